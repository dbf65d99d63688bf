"""Each export, read back by its own ecosystem's loader."""

import json
from dataclasses import replace

import numpy as np
import pytest
from kinds import KINDS, shown_labels
from numpy.testing import assert_array_equal as same
from pyarrow import csv

import igibench
from igibench import IgibenchError
from igibench.cli import main
from igibench.data.chemistry import ogb_features
from igibench.data.content import SPLITS
from igibench.data.formats import export as exports
from igibench.data.formats.export import export


@pytest.fixture(params=[*KINDS, "molecules"])
def data(request):
    if request.param in KINDS:
        return KINDS[request.param]
    request.getfixturevalue("mirror")
    return igibench.load("mol-fluoride-carbonyl")


def check_graphs(data, split, x, edges, attr, y, *, codes=True):
    """Lists with an item a graph, against the split."""
    graphs = data.graphs(split)
    coded = codes and data.content.x_levels
    same([len(each) for each in x], graphs.sizes)
    same(np.concatenate(x), graphs.x_codes if coded else graphs.x)
    shifted = [np.asarray(each) + start for each, start in zip(edges, graphs.ptr[:-1], strict=True)]
    same(np.hstack(shifted), graphs.edge_index)
    if graphs.edge_attr is not None:
        rows = [row for each in attr for row in each]
        same(rows, graphs.edge_codes if coded else graphs.edge_attr)
    same(y, shown_labels(data, split).astype(y.dtype))


def check_truth(data, split, column):
    """`column(name)` gives the split's rows of that column, joined."""
    content, nodes = data.content, data.select(split).nodes
    same(column("graph_id"), data.index(split))
    same(column("graph_truth"), content.y[data.index(split)])
    same(column("node_truth"), data.node_truth(split))
    if content.edge_truth is not None:
        same(column("edge_truth"), data.edge_truth(split))
    if content.subgraph is not None:
        pairs = np.stack([data.graphs(split).batch, column("subgraph")], axis=1)
        same(np.unique(pairs, axis=0, return_inverse=True)[1].ravel(), data.subgraphs(split))
    if content.new_nodes is not None:
        same(column("new_nodes"), content.new_nodes[nodes])
    if content.smiles is not None:
        assert list(column("smiles")) == [content.smiles[each] for each in data.index(split)]
        same(column("atom_index"), content.atom_index[nodes])


def check_links(data, shown, hidden):
    split = {graph: name for name in SPLITS for graph in data.index(name)}
    pairs = set(map(tuple, data.content.graphs.links.T))
    across = {(a, b) for a, b in pairs if split[a] != split[b] and data.setting == "new-graphs"}
    assert (set(map(tuple, shown)), set(map(tuple, hidden))) == (pairs - across, across)


def table(path):
    if not path.exists():
        return np.zeros((0, 2), dtype=int)
    options = csv.ReadOptions(autogenerate_column_names=True)
    return csv.read_csv(path, options).to_pandas().to_numpy()


def check_side_files(data, folder, suffix, splits, nodes, edges):
    ids = table(folder / f"extra/graph-id{suffix}")[:, 0]
    for split in SPLITS:
        index = table(folder / splits / f"{split}{suffix}")[:, 0]

        def column(name, index=index):
            group = "extra" if name in ("graph_id", "new_nodes") else "truth"
            values = table(folder / group / f"{name.replace('_', '-')}{suffix}")[:, 0]
            if name in ("graph_id", "graph_truth", "smiles"):
                return values[index]
            rows = np.split(values, np.cumsum(edges if name == "edge_truth" else nodes))
            return np.concatenate([rows[each] for each in index])

        check_truth(data, split, column)
    names = ("extra/links", "truth/hidden-links")
    check_links(data, *(ids[table(folder / f"{name}{suffix}")] for name in names))


def test_ogb(data, tmp_path):
    ogb_features()
    from ogb.io.read_graph_raw import read_csv_graph_raw

    export(data, "ogb", tmp_path)
    graphs = read_csv_graph_raw(str(tmp_path / "raw"))
    y = table(tmp_path / "raw/graph-label.csv.gz")[:, 0]
    for split in SPLITS:
        index = table(tmp_path / f"split/igibench/{split}.csv.gz")[:, 0]
        keys = ("node_feat", "edge_index", "edge_feat")
        check_graphs(data, split, *([graphs[i][key] for i in index] for key in keys), y[index])
    if graphs[0]["edge_feat"] is not None:
        assert graphs[0]["edge_feat"].dtype.kind == ("i" if data.content.edge_levels else "f")
    nodes, edges = zip(*((g["num_nodes"], g["edge_index"].shape[1]) for g in graphs), strict=True)
    check_side_files(data, tmp_path, ".csv.gz", "split/igibench", nodes, edges)


def test_tu(data, tmp_path):
    from torch_geometric.datasets import TUDataset

    export(data, "tu", tmp_path)
    # TUDataset would download what it does not find.
    for name in ("A", "graph_indicator"):
        assert (tmp_path / data.name / "raw" / f"{data.name}_{name}.txt").exists()
    graphs = list(TUDataset(str(tmp_path), data.name, use_node_attr=True, use_edge_attr=True))
    assert len(graphs) == len(data)

    def widened(values, levels):
        """PyG's one-hot form, with the columns of the values outside the range that occurs."""
        if values is None or not levels:
            return None if values is None else values.numpy()
        result = np.zeros((len(values), sum(levels)))
        result[:, kept[levels]] = values.numpy()
        return result

    content, kept = data.content, {}
    forms = {
        "x": (content.graphs.x_codes, content.x_levels),
        "edge_attr": (content.graphs.edge_codes, content.edge_levels),
    }
    for codes, levels in forms.values():
        if levels:
            spans = zip(np.cumsum((0, *levels[:-1])), codes.min(0), codes.max(0), strict=True)
            kept[levels] = np.concatenate([at + np.arange(a, b + 1) for at, a, b in spans])
    for split in SPLITS:
        part = [graphs[each] for each in table(tmp_path / f"split/{split}.txt")[:, 0]]
        x, attr = ([widened(getattr(g, key), forms[key][1]) for g in part] for key in forms)
        y = np.concatenate([g.y.numpy() for g in part])
        check_graphs(data, split, x, [g.edge_index.numpy() for g in part], attr, y, codes=False)
    nodes, edges = zip(*((g.num_nodes, g.num_edges) for g in graphs), strict=True)
    check_side_files(data, tmp_path, ".txt", "split", nodes, edges)


@pytest.fixture
def load_dataset(tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    return lambda folder, *config: datasets.load_dataset(
        str(folder), *config, cache_dir=str(tmp_path / "cache")
    )


def test_huggingface(data, tmp_path, load_dataset):
    export(data, "huggingface", tmp_path / "out")
    shown, truth = load_dataset(tmp_path / "out"), load_dataset(tmp_path / "out", "truth")
    in_memory, with_truth = data.to_huggingface(), data.to_huggingface(truth=True)
    links = {"links": [], "hidden_links": []}
    for split in SPLITS:
        assert set(shown[split].column_names) & set(truth[split].column_names) == {"graph_id"}
        rows = shown[split].to_dict()
        np.testing.assert_equal(in_memory[split]["y"][:], rows["y"])
        assert in_memory[split].remove_columns("y").to_dict() | {"y": rows["y"]} == rows
        rows |= truth[split].to_dict()
        assert set(with_truth[split].column_names) == set(rows)
        y = np.array(rows["y"])[:, 0]
        check_graphs(data, split, rows["node_feat"], rows["edge_index"], rows.get("edge_attr"), y)
        same(rows["num_nodes"], data.graphs(split).sizes)
        check_truth(data, split, lambda name, rows=rows: np.hstack(rows[name]))
        for name in links.keys() & rows.keys():
            pairs = zip(rows["graph_id"], rows[name], strict=True)
            links[name] += [(graph, other) for graph, others in pairs for other in others]
    check_links(data, *links.values())


def test_load_dataset_never_takes_one_export_for_another(tmp_path, load_dataset):
    for data in (KINDS["awkward"], KINDS["new-nodes"], KINDS["seen"]):
        export(data, "huggingface", tmp_path / "out", overwrite=True)
        same(np.ravel(load_dataset(tmp_path / "out")["test"]["y"][:]), shown_labels(data, "test"))


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("kind", exports.WRITERS)
def test_only_the_truth_folder_depends_on_what_is_hidden(kind, tmp_path):
    data = KINDS["awkward"]
    content, y = data.content, data.content.y.copy()
    y[data.index("test")] = 1
    scrambled = replace(
        content,
        graphs=replace(content.graphs, y=y),
        **{key: getattr(content, key)[::-1] for key in ("node_truth", "edge_truth", "subgraph")},
    )
    export(data, kind, tmp_path / "a")
    export(replace(data, content=scrambled), kind, tmp_path / "b")
    a, b = files(tmp_path / "a"), files(tmp_path / "b")
    differ = {path.parts[0] for path in a if a[path] != b[path]}
    assert differ == {"truth", "README.md", exports.RECORD}


def test_nothing_is_overwritten_unasked_or_left_half_written(tmp_path, monkeypatch):
    out, data = tmp_path / "out", KINDS["seen"]
    export(data, "ogb", out)
    before = files(tmp_path)
    with pytest.raises(IgibenchError, match="--overwrite"):
        export(data, "tu", out)
    for folder in (tmp_path, out / "README.md"):
        with pytest.raises(IgibenchError, match="new folder"):
            export(data, "tu", folder, overwrite=True)

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(exports, "_readme", full)
        for folder in (out, tmp_path / "new"):
            with pytest.raises(IgibenchError, match="No space"):
                export(data, "tu", folder, overwrite=True)
    assert files(tmp_path) == before
    export(data, "tu", out, overwrite=True)
    assert list(tmp_path.iterdir()) == [out] and not (out / "raw").exists()
    (out / "notes.txt").touch()
    with pytest.raises(IgibenchError, match=r"notes\.txt"):
        export(data, "tu", out, overwrite=True)


def test_a_dataset_without_edges_is_sent_to_the_format_that_holds_it(tmp_path):
    content = KINDS["seen"].content
    graphs = replace(content.graphs, edge_index=np.zeros((2, 0), dtype=np.int64))
    data = replace(KINDS["seen"], content=replace(content, graphs=graphs))
    for kind in ("ogb", "tu"):
        with pytest.raises(IgibenchError, match="huggingface"):
            export(data, kind, tmp_path / kind)
    assert data.to_huggingface()["test"][0]["edge_index"] == [[], []]


def test_the_command_keeps_a_users_text_as_text(tmp_path):
    saved, out = tmp_path / "saved", tmp_path / "out"
    KINDS["awkward"].save(saved, name="../<b>é", licence="one\n# two")
    arguments = ["export", f"{saved}[setting=seen]", "--format", "tu", "--to", str(out)]
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert not stop.value.code
    readme = (out / "README.md").read_text(encoding="utf-8")
    assert "\n    name: ../<b>é[setting=seen]\n    licence: one # two\n" in readme
    record = json.loads((out / exports.RECORD).read_text(encoding="utf-8"))
    assert (record["setting"], record["fingerprint"]) == ("seen", KINDS["awkward"].fingerprint)
    assert all(f"`{name}`" in readme for name in record["files"] if name != "README.md")
    assert set(tmp_path.iterdir()) == {saved, out}

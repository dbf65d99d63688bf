"""Tables, other ecosystems' folders, and objects, against the graphs that they were made from."""

import json
import shutil
from dataclasses import replace

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from toys import toy

import igibench
from igibench.data import chemistry
from igibench.data.formats.export import export
from igibench.data.readers import read
from igibench.errors import IgibenchError

SPLITS = ("train", "valid", "test")
DATA = toy(graphs=20, links=15)
GRAPHS = DATA.content.graphs
IDS = np.array(["007", "7", "1e5", "100000", "NA", *(f"g{at}" for at in range(15))])


def same(graphs, other=GRAPHS, names=("x", "edge_index", "ptr", "y")):
    for name in names:
        np.testing.assert_array_equal(getattr(graphs, name), getattr(other, name), name)


def frames():
    local = np.char.add("0", (np.arange(GRAPHS.num_nodes) - GRAPHS.ptr[GRAPHS.batch]).astype(str))
    start, end = GRAPHS.edge_index[:, GRAPHS.edge_index[0] < GRAPHS.edge_index[1]]
    x = {f"f{at}": column for at, column in enumerate(GRAPHS.x.T)}
    columns = {
        "graphs": {"graph": IDS, "verdict": np.where(GRAPHS.y, "true", "false")},
        "nodes": {"graph": IDS[GRAPHS.batch], "node": local, **x},
        "edges": {"graph": IDS[GRAPHS.batch[start]], "source": local[start], "target": local[end]},
        "links": {"source": IDS[GRAPHS.links[0]], "target": IDS[GRAPHS.links[1]]},
    }
    return {name: pd.DataFrame(each) for name, each in columns.items()}


def folder(path, tables, **options):
    for name, table in tables.items():
        table.to_csv(path / f"{name}.csv", **{"index": False} | options)
    return path


@pytest.mark.parametrize("form", ["csv", "german", "indexed", "parquet", "frames", "zip"])
def test_tables(tmp_path, form):
    source = frames()
    if form == "parquet":
        for name, table in source.items():
            table.to_parquet(tmp_path / f"{name.title()}.parquet")
        source = tmp_path
    elif form != "frames":
        (tmp_path / "in").mkdir()
        options = {"german": {"sep": ";", "decimal": ","}, "indexed": {"index": True}}
        source = folder(tmp_path / "in", source, **options.get(form, {}))
    result = read(shutil.make_archive(source, "zip", tmp_path, "in") if form == "zip" else source)
    same(result.graphs, names=("x", "edge_index", "ptr", "y", "links"))
    assert result.graph_ids.tolist() == IDS.tolist()
    assert result.node_ids[:2].tolist() == ["00", "01"]
    assert (result.task.rule, result.classes, result.unusable) == ("unknown", ("false", "true"), ())


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_rows_changes_nothing(seed):
    def facts(result):
        graphs = result.graphs
        names = [*zip(result.graph_ids[graphs.batch], result.node_ids, strict=True)]
        rows = zip(names, graphs.x.tolist(), graphs.y[graphs.batch], strict=True)
        return sorted(rows), sorted((names[a], names[b]) for a, b in graphs.edge_index.T)

    mixed = {name: each.sample(frac=1, random_state=seed) for name, each in frames().items()}
    assert facts(read(mixed)) == facts(read(frames()))


def test_unusable_rows_of_tables(tmp_path):
    tables = frames()
    extra = {
        "graphs": ["empty,true", "007,true", ",true"],
        "nodes": ["nowhere,00,1,1,1,1", "7,00,1,1,1,1"],
        "edges": ["7,00,0", "nowhere,00,01"],
        "links": ["7,nowhere"],
    }
    folder(tmp_path, tables)
    for name, rows in extra.items():
        with (tmp_path / f"{name}.csv").open("a", encoding="utf-8") as file:
            file.write("\n".join(rows))
    result = read(tmp_path)
    same(result.graphs)
    assert {row[:2] for row in result.unusable} == {
        (f"{name}.csv", len(tables[name]) + 2 + at)
        for name, rows in extra.items()
        for at in range(len(rows))
    }
    assert result.unusable[0].cause == "its node '0' is not in nodes.csv"


def test_what_becomes_a_feature():
    tables = frames()
    count = len(tables["nodes"])
    tables["nodes"] = tables["nodes"][["graph", "node"]].assign(
        age=np.resize([1, 3, np.nan], count),
        kind=np.resize(["a", " B", "b", None], count),
        code=np.resize([5, 7], count),
        text=[f"post {at}" for at in range(count)],
        user_id=1,
        Verdict=1,
        split="train",
        secret=1,
        culprit=DATA.content.node_truth,
    )
    tables["edges"]["weight"] = np.arange(len(tables["edges"]))
    result = read(tables, ignore="secret", categorical=["code"], node_truth="Culprit")
    names = ("age", "age is missing", "kind=a", "kind=B", "kind is missing", "code=5", "code=7")
    assert result.feature_names == names
    mean = tables["nodes"].age.mean()
    np.testing.assert_allclose(result.graphs.x[2], [mean, 1, 0, 1, 0, 1, 0], rtol=1e-6)
    forward = GRAPHS.edge_index[0] < GRAPHS.edge_index[1]
    assert result.graphs.edge_attr[forward, 0].tolist() == tables["edges"].weight.tolist()
    assert result.node_truth.tolist() == DATA.content.node_truth.tolist()
    with pytest.raises(IgibenchError, match="No node or edge has 'secrt'"):
        read(tables, ignore="secrt")
    with pytest.raises(IgibenchError, match="which graph an edge is in"):
        read(tables | {"edges": tables["edges"].drop(columns="graph")})


def test_truth_follows_the_positive_class_and_splits_are_kept():
    tables, truth = frames(), DATA.content.node_truth
    tables["nodes"]["z"] = np.where(truth, "TRUE", "false")
    tables["graphs"]["Split"] = ["Train"] * 12 + ["val"] * 4 + ["test"] * 4
    data = igibench.Dataset.read(tables, node_truth="z", rule="presence")
    assert data.fingerprint == DATA.fingerprint
    flipped = igibench.Dataset.read(tables, node_truth="z", positive=False).content
    assert (flipped.node_truth == 1 - truth).all() and (flipped.y == 1 - GRAPHS.y).all()
    tables["nodes"].loc[3, "z"] = "perhaps"
    with pytest.raises(IgibenchError, match="'perhaps' on line 4"):
        igibench.Dataset.read(tables, node_truth="z")


def networks():
    result = []
    for at, (start, end) in enumerate(zip(GRAPHS.ptr, GRAPHS.ptr[1:], strict=False)):
        graph = nx.DiGraph(label=GRAPHS.y[at])
        for node in range(start, end):
            graph.add_node(("n", node), x=GRAPHS.x[node], z=DATA.content.node_truth[node])
        edges = GRAPHS.edge_index[:, GRAPHS.edge_ptr[at] : GRAPHS.edge_ptr[at + 1]]
        graph.add_edges_from((("n", a), ("n", b)) for a, b in edges.T if a < b)
        result.append(graph)
    return result


def test_networkx():
    result = read(dict(zip(IDS, networks(), strict=True)), ignore="z")
    same(result.graphs)
    assert (result.graph_ids[0], result.node_ids[1]) == ("007", ("n", 1))


def test_twins_share_a_split_even_against_the_users():
    graphs = networks() + networks()
    data = igibench.Dataset.read(graphs, node_truth="z")
    assert all(np.bincount(data.index(split) % 20).max() == 2 for split in SPLITS)
    assert sum(len(set(data.index(split) % 20)) for split in SPLITS) == 20
    for at, graph in enumerate(graphs):
        graph.graph["split"] = "test" if at % 20 > 15 or at == 20 else "train"
    with pytest.warns(UserWarning, match="Moved 1 graphs"):
        data = igibench.Dataset.read(graphs, node_truth="z")
    assert set(data.index("test") % 20) == {16, 17, 18, 19}
    assert len(data.valid)


def test_pyg():
    graphs = list(GRAPHS)
    same(read(graphs).graphs)
    for graph, truth in zip(
        graphs, np.split(DATA.content.node_truth, GRAPHS.ptr[1:]), strict=False
    ):
        graph.z, graph.y = truth, graph.y.new_tensor([[graph.y.item(), 1 - graph.y.item()]])
    with pytest.raises(IgibenchError, match=r"from 'y\[0\]', 'y\[1\]'"):
        read(graphs)
    data = igibench.Dataset.read(graphs, label="y[0]", node_truth="z")
    same(data.content.graphs)
    assert data.content.node_truth.tolist() == DATA.content.node_truth.tolist()
    with pytest.raises(IgibenchError, match="methods are shown"):
        igibench.Dataset.read(graphs, node_truth="x")


def molecular():
    smiles = [f"{'C' * size}{end}" for size in range(10) for end in ("O", "N")]
    graphs = replace(chemistry.to_graphs(chemistry.parse(smiles)), y=np.arange(20) % 2)
    x_levels, edge_levels = chemistry.feature_levels()
    truth = (graphs.x_codes[:, 0] == 6).astype(np.int64)
    content = replace(
        DATA.content, graphs=graphs, node_truth=truth, x_levels=x_levels, edge_levels=edge_levels
    )
    return replace(DATA, content=content)


@pytest.mark.parametrize("kind", ["huggingface", "ogb", "tu"])
@pytest.mark.parametrize("name", ["linked", "molecular", "mean", "sum", "classes"])
def test_exports_read_back(tmp_path, kind, name):
    made = {"linked": lambda: DATA, "molecular": molecular, "classes": lambda: toy(classes=3)}
    data = made.get(name, lambda: toy(name, graphs=20))()
    export(data, kind, tmp_path / "out")
    assert (
        igibench.Dataset.read(tmp_path / "out", node_truth="node_truth").fingerprint
        == data.fingerprint
    )
    shutil.rmtree(tmp_path / "out" / "truth")
    result = read(tmp_path / "out")
    same(result.graphs, data.content.graphs, ("x", "edge_index", "ptr", "edge_attr"))
    np.testing.assert_array_equal(result.graphs.y, data.shown_labels)
    assert result.task.rule == data.rule


def test_a_tu_zip_as_published(tmp_path):
    inner = tmp_path / "in" / "TOY"
    inner.mkdir(parents=True)
    contents = {
        "A": [f"{a + 1}, {b + 1}" for a, b in GRAPHS.edge_index.T] + ["", "1, 9999", "1, 100"],
        "graph_indicator": GRAPHS.batch + 1,
        "graph_labels": GRAPHS.y * 2 - 1,
        "node_labels": DATA.content.node_truth * 4,
    }
    for name, rows in contents.items():
        (inner / f"TOY_{name}.txt").write_text("\r\n".join(map(str, rows)), encoding="utf-8")
    result = read(shutil.make_archive(tmp_path / "toy", "zip", tmp_path / "in"))
    same(result.graphs, names=("edge_index", "ptr", "y"))
    assert result.feature_names == ("node_labels=0", "node_labels=4")
    assert (result.graph_ids[0], result.node_ids[-1]) == (1, GRAPHS.num_nodes)
    assert [row.line - GRAPHS.num_edges for row in result.unusable] == [2, 3]
    (inner / "TOY_graph_labels.txt").write_text("1\n-1\n" * 9, encoding="utf-8")
    with pytest.raises(IgibenchError, match="has 18 rows where the other files call for 20"):
        read(inner)


def test_ogb_with_a_gap_in_its_labels(tmp_path):
    export(replace(DATA, setting="seen"), "ogb", tmp_path / "out")
    (tmp_path / "out" / "igibench-export.json").unlink()
    (tmp_path / "out" / "raw" / "graph-label.csv.gz").unlink()
    (tmp_path / "out" / "raw" / "graph-label.csv").write_text("\n1\n" + "0\n1\n" * 9, "utf-8")
    result = read(tmp_path / "out" / "raw")
    assert result.graphs.y.tolist() == [-1, *GRAPHS.y[1:]]
    assert result.split.tolist() == ["train"] * 12 + ["valid"] * 4 + ["test"] * 4


def test_hugging_face(tmp_path):
    splits = replace(DATA, setting="seen").to_huggingface()
    splits.save_to_disk(tmp_path / "disk")
    (tmp_path / "hub").mkdir()
    rows = [json.dumps(row) for split in splits.values() for row in split]
    (tmp_path / "hub" / "full.jsonl").write_text("\n".join(rows), encoding="utf-8")
    for source in (splits, tmp_path / "disk", tmp_path / "hub"):
        result = read(source)
        same(result.graphs.take(result.graph_ids.argsort()))
    same(read(splits["train"].select(range(11, -1, -1))).graphs, GRAPHS.take(range(11, -1, -1)))


@pytest.mark.parametrize("source", [None, [], [1], {}, nx.path_graph(3), "", "no-such-file.csv"])
def test_what_is_not_graphs(source):
    with pytest.raises(IgibenchError):
        read(source)


def test_links_between_graphs_are_never_taken_for_edges(tmp_path):
    """Graphs and nodes are both numbered from 0, so each link also names two nodes."""
    tables = {
        "graphs": pd.DataFrame({"graph": range(12), "label": [0, 1] * 6}),
        "nodes": pd.DataFrame({"graph": np.arange(36) // 3, "node": range(36)}),
        "links": pd.DataFrame({"source": [0, 3], "target": [1, 5]}),
    }
    for source in (tables, folder(tmp_path, tables)):
        with pytest.raises(IgibenchError, match=r"no table of edges, and .*links"):
            read(source)
    result = read(tables | {"edges": tables["links"][:0]})
    assert (result.graphs.num_edges, result.graphs.links.shape[1]) == (0, 4)


@pytest.mark.parametrize("table", ["nodes", "edges"])
@pytest.mark.parametrize("numbers", [False, True])
def test_a_copy_of_a_label_of_three_classes_is_a_leak(table, numbers):
    y, graph = np.arange(12) % 3, np.arange(24) // 2
    tables = {
        "graphs": pd.DataFrame({"graph": range(12), "label": y}),
        "nodes": pd.DataFrame({"graph": graph, "node": range(24), "tone": list("abab" * 6)}),
        "edges": pd.DataFrame({"graph": range(12), "source": range(0, 24, 2)}),
    }
    tables["edges"]["target"] = tables["edges"].source + 1
    own = tables[table]
    if numbers:
        own["weight"] = np.arange(len(own)) % 5
    assert read(tables).leaks == ()
    own["outcome"] = np.array(["low", "mid", "high"])[y[own.graph]]
    (leak,) = read(tables).leaks
    assert f"'outcome' gives away the label of every {table[:-1]}" in leak

import csv
import json
import subprocess
import sys
from html.parser import HTMLParser
from itertools import product

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from rdkit import Chem

import igibench
from igibench.cli import main
from igibench.errors import IgibenchError, NotApplicable
from igibench.identification import drawing, fits, fragments, output, report, wrapper
from igibench.identification.run import NothingLearnedWarning

NITRO = "[N+](=O)[O-]"
RINGS = ["c1ccccc1", "c1ccncc1", "c1ccsc1", "c1ccoc1", "c1cncnc1", "c1ccc2ccccc2c1"]
HEADS = ["C1CC1", "C1CCC1", "C1CCCC1C", "C1CCOCC1", "C1CCNCC1C"]


def assay():
    rows = [
        (head + ring + group, int(group == NITRO))
        for head, ring, group in product(HEADS, RINGS, [NITRO, "C(=O)OC", "C(C)C"])
    ]
    return pd.DataFrame(rows, columns=["smiles", "active"])


def threads(count=60, classes=("no", "yes"), name="role"):
    """Paths. Every class but the first has one node of a role of its own."""
    random, graphs = np.random.default_rng(0), {}
    for number in range(count):
        graph, kind = nx.path_graph([f"u{each}" for each in range(7)]), number % len(classes)
        for node in graph:
            graph.nodes[node].update({name: "reader", "age": random.normal()})
        if kind:
            graph.nodes[f"u{number % 7}"][name] = f"bot{kind}"
        graph.graph["label"] = classes[kind]
        graphs[f"t{number}"] = graph
    return graphs


class Linear:
    """A node scores by how its features go with the label. It has no `predict_graphs`."""

    def fit(self, train, valid, context):
        train = train.take(train.labelled)
        means = np.add.reduceat(train.x, train.ptr[:-1]) / train.sizes[:, None]
        y = np.eye(context.num_classes)[train.y] if context.num_classes else train.y
        design = means - means.mean(axis=0)
        ridge = design.T @ design + 0.01 * np.eye(design.shape[1])
        self.weights = np.linalg.solve(ridge, design.T @ (y - y.mean(axis=0)))

    def predict(self, graphs):
        assert graphs.y is None
        return graphs.x @ self.weights


def identify(source, **options):
    return igibench.identify(source, **{"method": Linear, "jobs": 0, "progress": False} | options)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        if data.strip() and self.lasttag not in ("style", "title"):
            self.texts.append(data.strip())


@pytest.fixture(scope="module", autouse=True)
def _few_draws():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("igibench.identification.trust.MAX_DRAWS", 40)
        yield


@pytest.fixture(scope="module")
def found():
    return identify(assay())


def test_auto_is_the_default():
    result = igibench.identify(threads(240), seeds=2, jobs=0, progress=False)
    assert result.method == "auto" and result.trust.verdict == "learned" and not result.trust.pooled
    assert result.motifs[0].motif == "role=bot1"


def test_a_methods_rule_is_stated_in_the_users_names():
    class Stating(Linear):
        def explain(self, node_names, edge_names):
            return [f"class 1 if it has {node_names[0]}"]

    result = identify(threads(), method=Stating)
    assert result.rule == ["label = yes if it has role=bot1"] and result.seeds_with_rule == 4
    assert result.rule[0] in Page(result.to_html()).texts


def test_the_first_motif_is_the_planted_one_and_counts_are_rdkits(found):
    frame = assay()
    molecules = list(map(Chem.MolFromSmiles, frame["smiles"]))
    assert found.motifs[0].motif == f"c{NITRO}"
    assert sum("[N+]" in each.motif for each in found.motifs) == 1
    for motif in found.motifs:
        query = Chem.MolFromSmarts(motif.smarts)
        has = np.array([each.HasSubstructMatch(query) for each in molecules])
        assert (motif.graphs_with, motif.graphs_without) == (has.sum(), (~has).sum())
        assert motif.rate_with == frame["active"][has].mean()
        assert motif.rate_without == frame["active"][~has].mean()


def test_the_command_writes_rows_and_atoms_as_the_user_numbers_them(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    frame = assay().astype({"active": object})
    frame.loc[1], frame.loc[2], frame.loc[3] = ("C1CC", 1), ("[Na+].[Cl-]", ""), ("C", 0)
    frame.to_csv("assay.csv", index=False)
    with pytest.raises(SystemExit, match="0"):
        main(["identify", "assay.csv", "--method", "degree", "--report", "r.html", "--seeds", "2"])
    said = capsys.readouterr().out
    assert "'1' is taken as positive" in said and "'presence'" in said
    assert "1 unusable row" in said and "assay.csv, line 3" in said
    expected = [
        [row, atom.GetIdx(), atom.GetDegree(), smiles, atom.GetSymbol()]
        for row, smiles in frame["smiles"].drop(1).items()
        for atom in Chem.MolFromSmiles(smiles).GetAtoms()
    ]
    scores = pd.read_csv("scores.csv")
    assert list(scores) == ["graph", "node", "score", "smiles", "element"]
    assert scores.to_numpy().tolist() == expected
    assert "Without a label" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_shuffled_labels_are_the_first_thing_said(tmp_path, capsys):
    frame = assay()
    frame["active"] = np.random.default_rng(0).permutation(frame["active"])
    with pytest.warns(NothingLearnedWarning):
        result = identify(frame)
    assert not result.motifs
    for first in str(result).splitlines()[0], Page(result.to_html()).texts[0]:
        assert first == "The scores mean nothing: nothing was learned."
    frame.to_csv(tmp_path / "in.csv", index=False)
    arguments = [tmp_path / "in.csv", "--out", tmp_path / "s.csv", "--method", "random"]
    with pytest.raises(SystemExit, match="0"):
        main(["identify", *map(str, arguments), "--jobs", "0", "--json"])
    assert json.loads(capsys.readouterr().out)["verdict"] == "nothing"


def test_other_graphs_keep_their_ids_and_feature_names():
    result = identify(threads())
    best = result.to_pandas().set_index("node").groupby("graph")["score"].idxmax()
    assert all(best[f"t{number}"] == f"u{number % 7}" for number in range(1, 60, 2))
    first = result.motifs[0]
    assert first.motif == "role=bot1"
    assert (first.graphs_with, first.rate_with, first.rate_without) == (30, 1, 0)


def test_a_motif_that_every_graph_has_is_counted_by_its_amount():
    graphs = threads()
    for number, graph in enumerate(graphs.values()):
        roles = ["bot"] * (5 if number % 2 else 2) + ["reader"] * 5
        nx.set_node_attributes(graph, dict(zip(graph, roles, strict=False)), "role")
    result = identify(graphs, rule="majority")
    first = result.motifs[0]
    assert (first.motif, first.least_share) == ("role=bot", 0.5)
    assert (first.graphs_with, first.rate_with, first.rate_without) == (30, 1, 0)
    assert "where it covers over 50%" in str(result)


@pytest.mark.parametrize("edges", [True, False])
def test_a_folder_with_unlabelled_graphs_and_with_or_without_edges(tmp_path, edges):
    graphs = threads()
    tables = {
        "graphs": [
            {"graph": name, "label": each.graph["label"] if at > 3 else None}
            for at, (name, each) in enumerate(graphs.items())
        ],
        "nodes": [
            {"graph": name, "node": node, **facts}
            for name, each in graphs.items()
            for node, facts in each.nodes(data=True)
        ],
    }
    if edges:
        tables["links"] = [{"source": f"t{at}", "target": f"t{at + 2}"} for at in range(58)]
        tables["edges"] = [
            {"graph": name, "source": start, "target": end, "kind": f"from {start}"}
            for name, each in graphs.items()
            for start, end in each.edges
        ]
    else:
        tables["edges"] = {"graph": [], "source": [], "target": []}
    for name, rows in tables.items():
        pd.DataFrame(rows).to_csv(tmp_path / f"{name}.csv", index=False)
    result = identify(tmp_path, out=tmp_path / "scores.csv")
    assert bool(result.reading.graphs.links.size) == edges and result.trust.held_out == 56
    scores = pd.read_csv(tmp_path / "scores.csv").set_index(["graph", "node"])["score"]
    assert (scores["t1"].idxmax(), scores["t3"].idxmax()) == ("u1", "u3")
    assert result.motifs[0].motif == "role=bot1" and "no label" in result.to_html()


def test_several_classes_get_a_column_each():
    result = identify(threads(90, ("a", "b", "c")))
    frame = result.to_pandas().set_index(["graph", "node"])
    assert list(frame) == ["score", "class", "score_a", "score_b", "score_c"]
    assert [frame.loc[each, "class"] for each in [("t1", "u1"), ("t2", "u2")]] == ["b", "c"]
    assert {("role=bot1", "label = b"), ("role=bot2", "label = c")} <= {
        (each.motif, each.towards) for each in result.motifs
    }
    assert "Towards label = c" in Page(result.to_html()).texts


def test_real_labels_give_means():
    frame = assay()
    frame["active"] = 3 * frame["active"] + np.random.default_rng(0).random(len(frame))
    result = identify(frame)
    first = result.motifs[0]
    assert result.trust.metric == "concordance" and first.towards == "higher active"
    assert first.rate_with == pytest.approx(frame["active"][frame["active"] > 2].mean())
    assert "mean active" in result.to_html()


def test_users_text_stays_text(tmp_path):
    tag = "<img src=x onerror=alert(1)>"
    ids = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "a\rb", 'a,"b"', "-7", "é", tag, (1, 2), 5]
    graphs = threads(classes=("no", tag), name=tag)
    graphs = dict(zip([*ids, *list(graphs)[len(ids) :]], graphs.values(), strict=True))
    result = identify(graphs, positive=tag, out=tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8", newline="") as file:
        written = [row["graph"] for row in csv.DictReader(file)][::7]
    assert written[: len(ids)] == [f"'{each}" for each in ids[:4]] + list(map(str, ids[4:]))
    assert result.to_pandas()["graph"][0] == "=1+1"
    for page in Page(result.to_html()), Page(result._repr_html_()):
        assert "svg" in page.tags and not {"img", "script", "link"} & set(page.tags)
        assert not {"src", "href", "onerror"} & page.attributes
        assert any(tag in each for each in page.texts)
    assert "html" not in Page(result._repr_html_()).tags


def test_an_sdfs_atoms_are_drawn_and_matched_in_its_own_order(tmp_path, found):
    with Chem.SDWriter(str(tmp_path / "in.sdf")) as writer:
        for smiles, active in assay().to_numpy():
            molecule = Chem.MolFromSmiles(smiles)
            order = np.random.default_rng(0).permutation(molecule.GetNumAtoms()).tolist()
            molecule = Chem.RenumberAtoms(molecule, order)
            molecule.SetProp("active", str(active))
            writer.write(molecule)
    first = identify(tmp_path / "in.sdf").motifs[0]
    assert "[N+]" in first.motif and first.top_share == pytest.approx(found.motifs[0].top_share)


@pytest.mark.parametrize(
    "smiles",
    ["Cl.Nc1cc[nH]c1", "[Na+].[O-]c1ccncc1", "C", "[2H]C1OC1*", "[SbH6+3]", "N->[Pt](Cl)Cl"],
)
def test_any_fragment_matches_its_molecule_and_can_be_drawn(smiles):
    molecule = Chem.MolFromSmiles(smiles)
    texts = fragments.around(molecule, range(molecule.GetNumAtoms()))
    assert texts
    for text in texts:
        assert molecule.HasSubstructMatch(fragments.query(text))
        assert "path" in Page(drawing.fragment_svg(text)).tags


def test_a_neutral_fragment_matches_no_ion():
    nitro, nitroso = map(Chem.MolFromSmiles, [f"c1ccccc1{NITRO}", "c1ccccc1N=O"])
    assert nitroso.HasSubstructMatch(fragments.query("cN=O"))
    assert not nitro.HasSubstructMatch(fragments.query("cN=O"))
    assert fragments.smarts("[Na+].[Sn]c[NH2]") == "[Na+].[Sn]c[NH2+0]"


class Broken(Linear):
    def __init__(self, error=RuntimeError):
        self.error = error

    def fit(self, train, valid, context):
        raise self.error("it broke")


@pytest.mark.parametrize("fault", ["method", "declined", "page", "disk"])
def test_a_failed_run_leaves_earlier_outputs(tmp_path, monkeypatch, fault):
    def full(*_, **__):
        raise OSError(28, "it broke")

    files = {"out": tmp_path / "s.csv", "report": tmp_path / "r.html"}
    for each in files.values():
        each.write_bytes(b"earlier")
    if fault in ("page", "disk"):
        monkeypatch.setattr(
            *((report, "render") if fault == "page" else (output, "write_csv")), full
        )
    method = {"method": Broken(), "declined": Broken(NotApplicable)}.get(fault, Linear)
    with pytest.raises((IgibenchError, OSError), match="it broke"):
        identify(threads(), method=method, **files)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"] * 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"out": "in.csv"}, "part of the input"),
        ({"report": "link.csv"}, "part of the input"),
        ({"out": "same", "report": "./same"}, "give each a name"),
        ({"out": "."}, "is a folder"),
        ({"out": "scores.XLSX"}, "written as CSV"),
        ({"report": "in.csv/r.html"}, "Cannot write"),
        ({"seeds": 1}, "seeds must be"),
        ({"method": "atuo"}, "did you mean 'auto'"),
        ({"method": ["gmm", "degree"]}, "only one"),
    ],
)
def test_mistakes_are_found_before_training(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    assay().to_csv("in.csv", index=False)
    (tmp_path / "link.csv").hardlink_to("in.csv")
    with pytest.raises(IgibenchError, match=message):
        identify("in.csv", **{"method": Broken} | options)


def test_a_folders_tables_are_never_overwritten(tmp_path):
    for name in ("nodes.csv", "scores.csv"):
        (tmp_path / name).touch()
    assert output.checked(tmp_path / "scores.csv", None, tmp_path)[0] == tmp_path / "scores.csv"
    with pytest.raises(IgibenchError, match="part of the input"):
        output.checked(tmp_path / "nodes.csv", None, tmp_path)


def test_workers_and_parts_change_no_score(found, monkeypatch):
    assert np.array_equal(identify(assay(), jobs=2).scores, found.scores)
    monkeypatch.setattr(wrapper, "PART_NODES", 100)
    assert np.allclose(identify(assay()).scores, found.scores, atol=1e-5)


def test_a_large_input_is_sampled_and_all_scored(found, monkeypatch):
    monkeypatch.setattr(fits, "TRAIN_NODES", 400)
    result = identify(assay())
    assert result.scores.shape == found.scores.shape and "sample" in result.notes[-1]


def test_identify_stays_a_function_whatever_is_imported():
    code = (
        "import sys, igibench; assert 'numpy' not in sys.modules\n"
        "import igibench.cli.identify, igibench.identification.run\n"
        "from igibench import identify\n"
        "assert identify is igibench.identify is igibench.identification.run.identify"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_feature_that_copies_the_label_comes_before_the_verdict(found):
    graphs = threads()
    for graph in graphs.values():
        nx.set_node_attributes(graph, graph.graph["label"], "outcome")
    result = identify(graphs, seeds=2)
    (leak,) = result.record()["leaks"]
    assert "'outcome' gives away the label" in leak
    assert str(result).splitlines()[:2] == Page(result.to_html()).texts[:2] == [report.LEAKED, leak]
    assert str(result).count(leak) == 1
    assert found.record()["leaks"] == [] and report.LEAKED not in str(found) + found.to_html()

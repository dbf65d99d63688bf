"""The audit finds planted shortcuts and twins, and its ceiling never sees test truth."""

import json
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from toys import toy

import igibench
from igibench.cli import main
from igibench.data.twins import graph_hashes
from igibench.graphs import Graphs, offsets, undirected
from igibench.runs import audit
from igibench.runs.audit import ceiling, shortcuts


@pytest.fixture(autouse=True)
def _small_ceiling(monkeypatch):
    small = [replace(each, steps=100, batch_nodes=300, depth=2) for each in ceiling.CANDIDATES]
    monkeypatch.setattr(ceiling, "CANDIDATES", small)


def changed(data, **fields):
    return replace(data, content=replace(data.content, **fields))


def by_sklearn(data, scores):
    pairs = zip(
        *(np.split(each, data.test.ptr[1:-1]) for each in (data.node_truth("test"), scores)),
        strict=True,
    )
    return np.mean([roc_auc_score(truth, each) for truth, each in pairs if np.ptp(truth)])


def test_shortcuts_agree_with_scikit_learn():
    data = toy(graphs=100)
    record = audit.audit(data)
    figures, test = record["audit"], data.test
    column = record["best_feature"]
    assert column in (0, 1)
    wanted = {
        "position": np.concatenate([np.arange(size) for size in test.sizes]),
        "degree": np.bincount(test.edge_index[1], minlength=test.num_nodes),
        "feature": test.x[:, column] * (1 if column else -1),
    }
    for name, scores in wanted.items():
        assert figures[name] == pytest.approx(by_sklearn(data, scores), abs=1e-4)
    assert figures["label_copy"] == 0.5 < figures["label_copy_pooled"]
    assert figures["ceiling_high"] >= figures["ceiling"] >= figures["ceiling_low"] > 0.95
    assert figures["shared_graphs"] == 0


@pytest.mark.parametrize("classes", [2, 3])
def test_truth_in_node_order_is_exposed(classes):
    data = toy("majority", graphs=90, classes=classes)
    truth = data.content.node_truth
    ordered = changed(data, node_truth=truth[np.lexsort((truth, data.content.graphs.batch))])
    assert audit.audit(ordered)["audit"]["position"] > 0.8


@pytest.mark.parametrize("rule", ["mean", "sum"])
def test_real_labels_and_truth(rule):
    figures = audit.audit(toy(rule, graphs=100))["audit"]
    assert figures["feature"] > 0.95
    assert figures["ceiling"] > 0.9


def test_the_ceiling_ignores_test_truth():
    data = toy(graphs=100)
    truth, nodes = data.content.node_truth.copy(), data.select("test").nodes
    truth[nodes] = 1 - truth[nodes]
    first, second = (
        ceiling.ceiling(each)[1]["test"] for each in (data, changed(data, node_truth=truth))
    )
    assert np.array_equal(first, second)


def test_hashes_match_isomorphism():
    atlas = nx.graph_atlas_g()[1:53]  # Every graph of up to five nodes.
    random = np.random.RandomState(0)
    both = atlas + [nx.relabel_nodes(g, dict(enumerate(random.permutation(len(g))))) for g in atlas]
    ptr = offsets([len(graph) for graph in both])
    pairs = [(a + at, b + at) for graph, at in zip(both, ptr, strict=False) for a, b in graph.edges]
    edge_index = undirected(np.transpose(pairs), ptr[-1])[0]
    hashes = graph_hashes(
        Graphs(x=np.ones((ptr[-1], 1), np.float32), edge_index=edge_index, ptr=ptr)
    )
    assert np.array_equal(hashes[:52], hashes[52:])
    assert len(set(hashes)) == 52


def test_a_reordered_twin_fails_the_command(tmp_path, capsys):
    data = toy()
    index = np.r_[:59, 1]
    content = replace(
        data.content,
        graphs=data.content.graphs.take(index),
        node_truth=data.content.node_truth[data.content.graphs.select(index).nodes],
    )
    replace(data, content=content.shuffled(np.random.RandomState(0))).save(tmp_path / "mine")
    with pytest.raises(SystemExit, match="1"):
        main(["audit", str(tmp_path / "mine"), "--json", "--save"])
    record = json.loads(capsys.readouterr().out)
    assert record["audit"]["shared_graphs"] == 1
    assert audit.stored(tmp_path / "mine") == record
    assert audit.stored(tmp_path / "mine", "another fingerprint") is None


def test_profile_count_counts_other_threads_once():
    x = np.zeros((6, 12), np.float32)
    x[:, 0] = [0, 0.01, 0.02, 5, 0.02, 9]
    graphs = Graphs(x=x, edge_index=np.zeros((2, 0), np.int64), ptr=np.array([0, 2, 4, 6]))
    assert shortcuts.profile_count(graphs).tolist() == [2, 2, 2, 0, 2, 0]


@pytest.mark.parametrize("name", igibench.list_datasets())
def test_published_audits_meet_the_rules(name):
    record = audit.stored(name)
    for figures in (record["audit"], record["audit_valid"]):
        assert figures["shared_graphs"] == 0
        if name.startswith("sbm-"):
            assert 0.44 <= figures["position"] <= 0.56
            assert 0.44 <= figures["degree"] <= 0.56
        if name in igibench.list_datasets("core") or name.startswith("sbm-"):
            assert figures["ceiling"] >= 0.85

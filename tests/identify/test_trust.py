from itertools import product

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import igibench
from igibench.data.readers import read
from igibench.identification.folds import divide
from igibench.identification.kinds import _triangles
from igibench.identification.run import NothingLearnedWarning
from igibench.identification.trust import agreement, interval


def molecules(smiles, labels=None):
    labels = np.arange(len(smiles)) % 2 if labels is None else labels
    return pd.DataFrame({"smiles": smiles, "active": labels})


def networks(labels, sizes=None):
    graphs = [nx.path_graph(size) for size in ([5] * len(labels) if sizes is None else sizes)]
    for number, (graph, label) in enumerate(zip(graphs, labels, strict=True)):
        graph.graph["label"] = label
        nx.set_node_attributes(graph, {node: number + node / 100 for node in graph}, "mark")
    return graphs


def identify(source, method):
    return igibench.identify(source, method=method, jobs=0, progress=False)


def test_no_scaffold_salt_or_stereoisomer_is_on_two_sides():
    families = [[f"C1{'C' * n}C1{tail}" for tail in ("O", "N.Cl", "CC", "F")] for n in range(1, 13)]
    families += [
        [f"{'C' * n}{tail}" for tail in ("[C@H](N)C(=O)O", "[C@@H](N)C(=O)[O-].[Na+]")]
        for n in range(1, 9)
    ]
    family = np.repeat(np.arange(len(families)), list(map(len, families)))
    reading = read(molecules([each for own in families for each in own], family % 2))
    folds = divide(reading, 4)
    assert folds.unit == "scaffolds" and set(folds.fold) == {0, 1, 2, 3}
    for seed in range(4):
        train, valid = folds.for_fit(reading.graphs.y, reading.graphs.labelled, seed)
        sides = [set(family[each]) for each in (train, valid, folds.fold == seed)]
        assert all(sides) and sum(map(len, sides)) == len(set().union(*sides)) == len(families)


def test_a_molecule_that_cannot_be_uncharged_still_gets_a_fold():
    smiles = ["[SbH6+3]", *("C" * n for n in range(1, 12))]
    assert (divide(read(molecules(smiles)), 2).fold >= 0).all()


def test_one_scaffold_falls_back_to_molecules():
    smiles = [f"{'C' * (n // 2 + 1)}c1ccccc1" for n in range(40)]
    folds = divide(read(molecules(smiles, np.arange(40) // 2 % 2)), 4)
    assert folds.unit == "molecules" and set(folds.fold) == {0, 1, 2, 3}
    assert (folds.fold[::2] == folds.fold[1::2]).all()


class Memory:
    """Knows the label of every graph that `fit` was shown, by its first node."""

    def fit(self, train, valid, context):
        self.known = {
            mark: y
            for each in (train, valid)
            for mark, y in zip(self.marks(each), each.y, strict=True)
        }

    def marks(self, graphs):
        return graphs.x[graphs.ptr[:-1], 0].tolist()

    def predict_graphs(self, graphs):
        return [self.known.get(each, 0.5) for each in self.marks(graphs)]

    def predict(self, graphs):
        return graphs.degree


def test_a_method_that_only_remembers_has_learned_nothing():
    graphs = networks(np.arange(40) % 2)
    with pytest.warns(NothingLearnedWarning):
        trust = identify(graphs * 3, Memory).trust
    assert (trust.score, trust.held_out, trust.verdict) == (0.5, 40, "nothing")


def test_random_scores_are_not_trusted_when_size_gives_the_label():
    labels = np.arange(80) % 2
    with pytest.warns(NothingLearnedWarning):
        trust = identify(networks(labels, 3 + 30 * labels), "random").trust
    assert trust.size_score == 1 and abs(trust.agreement) < 0.1


@pytest.mark.parametrize(
    "source",
    [
        molecules(["C" * n for n in range(1, 13)], [1] + [0] * 11),
        molecules(["CCO", "CCN"] * 6),
        molecules(["C", "N", "O", "S", "F", "Cl", "Br", "I", "P", "B"]),
        molecules(["C" * n for n in range(1, 11)], [*"aabbccddee"]),
    ],
    ids=["one positive", "two molecules", "single atoms", "tiny classes"],
)
def test_too_little_to_test_still_gives_scores_and_says_so(source):
    with pytest.warns(NothingLearnedWarning):
        result = identify(source, "degree")
    assert result.to_pandas()["graph"].nunique() == len(source)
    assert "The scores mean nothing" in result.to_html()


def test_the_figure_is_the_auroc_within_folds():
    random = np.random.default_rng(0)
    y, fold = np.arange(200) % 2, np.arange(200) // 50
    predictions = np.round(y + random.normal(size=200) + 10 * fold, 1)
    score, low, high = interval(predictions[:, None], y[:, None], fold, np.arange(200))
    each = [roc_auc_score(y[fold == at], predictions[fold == at]) for at in range(4)]
    assert score == pytest.approx(np.mean(each)) and 0.5 < low < score < high


@pytest.mark.parametrize(("count", "positives"), [(24, 12), (200, 4)])
def test_false_alarms_are_rare(count, positives, monkeypatch):
    monkeypatch.setattr("igibench.identification.trust.MAX_DRAWS", 40)
    random, alarms = np.random.default_rng(0), 0
    y, fold = np.arange(count) < positives, np.arange(count) % 4
    for _ in range(40):
        x, predictions = random.normal(size=(count, 30)), np.zeros((count, 1))
        for at in range(4):
            seen = fold != at
            predictions[~seen, 0] = x[~seen] @ (x[seen & y].mean(0) - x[seen & ~y].mean(0))
        alarms += interval(predictions, y[:, None], fold, np.arange(count))[1] > 0.5
    assert alarms <= 1


def test_a_rare_class_that_is_predicted_is_believed():
    y = np.arange(400) < 8
    assert interval(y[:, None] * 1.0, y[:, None], np.arange(400) % 4, np.arange(400))[1] > 0.5


def test_agreement_ignores_what_a_whole_graph_shares():
    graphs = read(networks([0, 1] * 200)).graphs
    random, everything = np.random.default_rng(0), np.arange(400)
    shared = 100 * random.normal(size=(400, 1))[graphs.batch]
    one, other = random.normal(size=(2, graphs.num_nodes, 1))
    assert abs(agreement(graphs, [shared + one, shared + other], everything)) < 0.1
    assert agreement(graphs, [shared + one, 3 * one], everything) == pytest.approx(1)
    assert agreement(graphs, [shared, shared], everything) is None


def test_triangles_are_networkxs():
    graphs = [nx.gnp_random_graph(12, p, seed) for p, seed in product((0.1, 0.5), range(5))]
    for number, graph in enumerate(graphs):
        graph.graph["label"] = number % 2
    expected = [count for graph in graphs for count in nx.triangles(graph).values()]
    assert _triangles(read(graphs).graphs).tolist() == expected

"""`auto` and its parts, against brute force and planted answers."""

from dataclasses import asdict, replace

import networkx as nx
import numpy as np
import pytest
from networkx.algorithms.isomorphism import GraphMatcher
from scipy.stats import ttest_rel
from sklearn.metrics import log_loss, roc_auc_score
from toys import toy

import igibench
from igibench import Context, Evaluator, Graphs
from igibench.graphs import offsets, undirected
from igibench.methods.auto import judge, links, method
from igibench.methods.auto.blocks import ClassField
from igibench.methods.auto.motifs import Space, Step, Vocabulary, edges_of
from igibench.methods.auto.rules import Rules
from igibench.task import Task

COLOURS = ["red", "green", "blue", "grey", "pink"]


def coloured(count, seed):
    """Sparse random graphs of 12 nodes, each node with one of five colours."""
    random, ptr = np.random.RandomState(seed), offsets(np.full(count, 12))
    pairs = np.hstack([random.randint(12, size=(2, 14)) + start for start in ptr[:-1]])
    x = np.eye(5, dtype=np.float32)[random.randint(5, size=ptr[-1])]
    return Graphs(x=x, edge_index=undirected(pairs, len(x))[0], ptr=ptr)


def ends(graphs, a, b):
    """The mask of the nodes on an edge between these colours."""
    near, far = graphs.edge_index
    edges = graphs.edge_index[:, (graphs.x[near, a] > 0) & (graphs.x[far, b] > 0)]
    return np.isin(np.arange(graphs.num_nodes), edges)


def planted(join, seed):
    """Graphs labelled by red-green and blue-grey edges, and the nodes of those edges."""
    graphs = coloured(400, seed)
    marks = ends(graphs, 0, 1), ends(graphs, 2, 3)
    y = join(*(np.maximum.reduceat(each, graphs.ptr[:-1]) for each in marks))
    return replace(graphs, y=y.astype(np.int64)), (marks[0] | marks[1]) & y[graphs.batch]


def context(**task):
    return Context(**asdict(Task(**task)), seed=0)


@pytest.fixture
def brief(monkeypatch):
    """Two short networks in place of five."""
    short = {
        name: lambda name=name, full=dict(method.NETWORKS): full[name](steps=100, batch_nodes=300)
        for name in ("nodes", "shapes")
    }
    monkeypatch.setattr(method, "NETWORKS", short)


@pytest.mark.parametrize("seed", range(8))
def test_matches_are_those_of_networkx(seed):
    graphs, random = coloured(30, seed), np.random.RandomState(seed)
    vocabulary = Vocabulary(graphs)
    values, conditions = vocabulary.values(graphs)[0], vocabulary.nodes.all
    wanted = [random.randint(1, len(conditions)), random.randint(1, len(conditions)), 0]
    motif = (Step("node", 0, wanted[0]), Step("grow", 0, wanted[1]), Step("grow", seed % 2, 0))
    motif += (Step("join", 2, 1 - seed % 2),) * (seed < 4)
    matcher = GraphMatcher(nx.Graph(graphs.edge_index.T.tolist()), nx.Graph(edges_of(motif)))
    found = (sorted(each, key=each.get) for each in matcher.subgraph_monomorphisms_iter())
    holds = [conditions[each].holds(values) for each in wanted]
    expected = sorted(each for each in found if holds[0][each[0]] and holds[1][each[1]])
    assert sorted(Space(graphs, vocabulary).match(motif).nodes.T.tolist()) == expected


@pytest.mark.parametrize("join", [np.logical_and, np.logical_or])
def test_rules_mark_every_motif_of_the_rule(join):
    (train, _), (test, truth) = planted(join, 0), planted(join, 1)
    rules = Rules()
    rules.fit(train, train, context(rule="presence"))
    assert np.array_equal(rules.predict_graphs(test).argmax(axis=1), test.y)
    inside = test.y[test.batch] == 1
    assert np.array_equal(rules.predict(test).argmax(axis=1)[inside], truth[inside])


def test_no_rule_is_found_in_shuffled_labels():
    train = planted(np.logical_and, 0)[0]
    train = replace(train, y=np.random.RandomState(0).permutation(train.y))
    rules = Rules()
    rules.fit(train, train, context(rule="presence"))
    assert not rules.clauses


@pytest.mark.parametrize("rule", ["presence", "unknown"])
def test_states_the_rule_in_the_users_names(brief, rule):
    auto = method.Auto()
    auto.fit(planted(np.logical_and, 0)[0], planted(np.logical_and, 1)[0], context(rule=rule))
    (sentence,) = auto.explain(COLOURS)
    assert all(f"({colour})" in sentence for colour in COLOURS[:4])
    assert "pink" not in sentence
    assert " and " in sentence


@pytest.mark.parametrize("homophily", [0.05, 0.95])
def test_the_block_model_gains_from_like_and_unlike_neighbours(homophily):
    data = igibench.load("sbm-heterophily", graphs=100, homophily=homophily)
    graphs, truth = data.train, data.node_truth("train")
    guess = np.outer(truth + np.random.RandomState(0).randn(len(truth)) - 0.5, [-0.5, 0.5])
    field = ClassField(graphs, 2, seed=0)
    field.fit(graphs, guess, np.zeros_like(guess))
    after = np.diff(field.predict(graphs, guess))[:, 0]
    assert roc_auc_score(truth, after) > roc_auc_score(truth, guess[:, 1]) + 0.1


def test_losses_and_the_judge_agree_with_scikit_learn_and_scipy():
    random = np.random.RandomState(0)
    y, chances = random.randint(3, size=400), random.dirichlet(np.ones(3), 400)
    losses = judge.graph_losses(np.log(chances) + 7, y)
    assert losses.mean() == pytest.approx(log_loss(y, chances))
    others = {str(gap): losses + random.normal(gap, 1, 400) for gap in (0.02, 0.08, 0.3, 1)}
    best = min([losses, *others.values()], key=np.mean)
    wanted = [name for name, each in others.items() if not ttest_rel(each, best).statistic > 2.5]
    assert judge.plausible(others | {"own": losses}) == [*wanted, "own"]
    assert 0 < len(wanted) < 4


@pytest.mark.parametrize(("agreement", "used"), [(0.85, True), (0.5, False)])
def test_labels_spread_only_along_links_that_join_likes(agreement, used):
    options = {"graphs": 500, "link_agreement": agreement}
    data = igibench.load("sbm-hierarchy", labelled=0.1, **options)
    assert links.links_join_likes(*data.for_fit) == used
    if used:
        y = igibench.load("sbm-hierarchy", labelled=1, **options).train.y
        spread = links.spread_labels(data.train, data.task)
        assert spread.labelled.mean() > 0.5
        assert (spread.y == y)[spread.labelled].mean() > 0.9
        assert np.array_equal(spread.y[data.train.labelled], y[data.train.labelled])


def test_needs_no_validation_labels_and_no_rule(brief):
    data, auto = toy("majority", graphs=150, classes=3), method.Auto()
    valid = replace(data.valid, y=np.full(len(data.valid), -1))
    auto.fit(data.train, valid, context(rule="unknown", num_classes=3))
    assert Evaluator(data).eval(auto.predict(data.test))["score"] > 0.95


def test_an_exact_rule_stands_against_a_surer_network():
    """On so few graphs the rule's odds stay modest, while a network's grow without bound."""
    ptr, y = offsets(np.full(120, 7)), np.arange(120) % 2
    truth = np.isin(np.arange(840), (ptr[:-1] + np.arange(120) % 7)[y == 1])
    near = np.flatnonzero(np.arange(840) % 7 < 6)
    x = np.column_stack([truth, np.random.RandomState(0).randn(840)]).astype(np.float32)
    paths = Graphs(x=x, edge_index=undirected([near, near + 1], 840)[0], ptr=ptr, y=y)
    auto = method.Auto()
    auto.fit(paths.take(slice(40)), paths.take(slice(40, None)), context(rule="unknown"))
    top = np.diff(auto.predict(paths)).reshape(120, 7).argmax(axis=1)
    assert np.array_equal(top[y == 1], (np.arange(120) % 7)[y == 1])
    assert auto.explain(["bot", "age"]) == [
        "class 1 if it has {a (bot)}: true of 20 of 20 such graphs"
    ]


def test_a_strong_class_is_not_taken_for_a_nuisance_cluster():
    data = igibench.load("sbm-presence", graphs=100, delta=6)
    graphs, truth = data.train, data.node_truth("train")
    guess = np.outer(truth + np.random.RandomState(0).randn(len(truth)) / 4 - 0.5, [-2, 2])
    field = ClassField(graphs, 2, seed=0)
    field.fit(graphs, guess, np.zeros_like(guess))
    assert field.mixture.n_components == 4  # The generator's topics.
    assert np.mean(field.predict(graphs, guess).argmax(axis=1) == truth) > 0.99


@pytest.mark.parametrize("real_columns", [0, 1])
def test_a_small_noisy_assay_is_not_left_to_the_block_model(mirror, brief, real_columns):
    data, random = igibench.load("mol-mutagenicity"), np.random.default_rng(6)

    def widened(graphs):
        noise = random.normal(size=(graphs.num_nodes, real_columns)).astype(np.float32)
        return replace(graphs, x=np.hstack([graphs.x, noise]), x_codes=None)

    y = data.train.y
    halves = [random.choice(np.flatnonzero(y == label), 120, replace=False) for label in (0, 1)]
    chosen = random.permutation(np.concatenate(halves))
    graphs, auto = widened(replace(data.train, y=y ^ (random.random(len(y)) < 0.1))), method.Auto()
    auto.fit(graphs.take(chosen[30:]), graphs.take(chosen[:30]), context(rule="presence"))
    assert Evaluator(data).eval(auto.predict(widened(data.valid)), "valid")["score"] > 0.9

"""Each generator makes what its options say."""

import networkx as nx
import numpy as np
import pytest
from numpy.random import RandomState

import igibench
from igibench.data.builders import sbm_edges
from igibench.data.builders.sbm_edges import Chances, draw_graph, even, mixed
from igibench.data.content import SPLITS
from igibench.data.recipe import Recipe
from igibench.data.registry import manifest
from igibench.errors import IgibenchError

GENERATED = [name for name in igibench.list_datasets() if name.startswith(("sbm-", "roles-"))]


def build(name, **options):
    return Recipe(manifest(name), options).build()


def pair_chances(sizes, classes, chances):
    """The chance of every pair of nodes, one pair at a time."""

    def chance(a, b):
        if a == b:
            return chances.inside[a]
        return chances.like[a] if classes[a] == classes[b] else chances.unlike

    community = np.repeat(np.arange(len(sizes)), sizes)
    return np.array([[chance(a, b) for b in community] for a in community]) * (
        1 - np.eye(len(community))
    )


@pytest.mark.parametrize("small_graph", [0, 256])
def test_both_draws_give_every_pair_its_chance(small_graph, monkeypatch):
    monkeypatch.setattr(sbm_edges, "SMALL_GRAPH", small_graph)
    sizes, classes = np.array([3, 1, 4, 2, 3]), np.array([1, 0, 1, 2, 0])
    chances = Chances(np.array([1, 0.5, 0.24, 0, 0.6]), np.array([0.2, 0.4, 0.2, 0, 0.4]), 0.08)
    random, seen, draws = RandomState(0), np.zeros((13, 13)), 4000
    for _ in range(draws):
        seen[tuple(draw_graph(sizes, classes, chances, random).pairs.T)] += 1
    expected = np.triu(pair_chances(sizes, classes, chances))
    assert (abs(seen / draws - expected) <= 4 * np.sqrt(expected * (1 - expected) / draws)).all()


def test_levelled_chances_give_all_nodes_one_expected_degree():
    random = RandomState(0)
    for _ in range(200):
        sizes = random.randint(1, 9, random.randint(1, 6))
        classes = random.randint(3, size=len(sizes))
        p, q, homophily = random.choice([0, 0.03, 0.3, 0.7, 1], 3)
        usual = pair_chances(sizes, classes, sbm_edges.plain(sizes, p, q)).sum(axis=1).mean()
        pairs = pair_chances(sizes, classes, mixed(sizes, classes, p, q, homophily))
        assert 0 <= pairs.min() <= pairs.max() <= 1
        np.testing.assert_allclose(pairs.sum(axis=1), usual, atol=1e-9)
        assert np.ptp(pair_chances(sizes, classes, even(sizes, p, q)).sum(axis=1)) < 1e-9


@pytest.mark.parametrize("homophily", [0, 0.25, 0.5, 0.75, 1])
def test_homophily_is_the_smaller_class_share_of_like_neighbours(homophily):
    content = build("sbm-majority", graphs=300, homophily=homophily)
    graphs, truth = content.graphs, content.node_truth
    start, end = graphs.edge_index
    smaller = (truth != content.y[graphs.batch])[start]
    assert (truth[start] == truth[end])[smaller].mean() == pytest.approx(homophily, abs=0.02)
    assert graphs.degree.mean() == pytest.approx(4.6, abs=0.1)


def test_heterophily_joins_unlike_nodes_and_can_be_turned_off():
    content = igibench.load("sbm-heterophily").content
    assert np.equal(*content.node_truth[content.graphs.edge_index]).mean() < 0.45
    data = igibench.load("sbm-heterophily", graphs=50, homophily=None)
    assert np.equal(*data.node_truth("train")[data.train.edge_index]).mean() > 0.5
    assert igibench.load(data.name).fingerprint == data.fingerprint


@pytest.mark.parametrize("name", GENERATED)
def test_fewer_labels_change_nothing_else(name):
    few, more, full = (build(name, graphs=100, labelled=share) for share in (0.2, 0.6, 1))
    train = full.split["train"]
    assert full.graphs.labelled.all()
    for content, count in ((few, 12), (more, 36)):
        shown = content.graphs.labelled
        assert shown[train].sum() == count
        assert np.delete(shown, train).all()
        assert np.array_equal(content.y[shown], full.y[shown])
        assert np.array_equal(content.graphs.x, full.graphs.x)
        assert np.array_equal(content.graphs.edge_index, full.graphs.edge_index)
    assert more.graphs.labelled[few.graphs.labelled].all()


def test_every_class_keeps_a_label():
    content = build("sbm-multiclass", graphs=40, labelled=1e-9)
    assert sorted(content.y[content.split["train"]])[-5:] == [-1, 0, 1, 2, 3]


@pytest.mark.parametrize("share", [1e-9, 0.5])
def test_positive_nodes_can_be_rarer_in_the_same_graphs(share):
    rare, usual = (build("sbm-presence", graphs=40, positive_share=each) for each in (share, 1))
    assert np.array_equal(rare.graphs.edge_index, usual.graphs.edge_index)
    found, size = (np.bincount(each.graphs.batch, each.node_truth) for each in (rare, usual))
    assert np.array_equal(found, np.maximum(rare.y, np.round(share * size)))
    part = igibench.Dataset(content=rare).subgraphs(None)
    assert set(np.bincount(part, rare.node_truth) / np.bincount(part)) == {0, 1}


def test_hierarchy_links_graphs_of_one_split_and_mostly_of_one_label():
    data, y = igibench.load("sbm-hierarchy"), build("sbm-hierarchy", labelled=1).y
    assert np.bincount(data.train.y + 1).tolist() == [570, 15, 15]
    assert data.valid.labelled.all()
    links = data.content.graphs.links
    assert sum(data.graphs(split).links.shape[1] for split in SPLITS) == links.shape[1]
    for split in SPLITS:
        own = data.graphs(split).links
        assert own.shape[1] / len(data.index(split)) == pytest.approx(8, abs=0.7)
        assert np.equal(*y[data.index(split)][own]).mean() == pytest.approx(0.85, abs=0.04)


def test_the_false_cue_follows_the_label_until_test():
    content = build("sbm-shift", topic_length=100)
    graphs = content.graphs
    signs = graphs.x @ graphs.x[np.unique(graphs.x.argmax(axis=1), return_index=True)[1]].T > 5000
    cue = signs[:, signs.sum(axis=0).argmin()]
    agrees = (np.bincount(graphs.batch, cue) > 0) == content.y
    train, valid, test = (agrees[content.split[split]].mean() for split in SPLITS)
    assert (train, valid) == pytest.approx((0.9, 0.9), abs=0.05)
    assert test == pytest.approx(0.5, abs=0.1)
    assert content.node_truth[cue & (content.y[graphs.batch] == 1)].mean() < 0.25


def test_one_node_of_each_cluster_shows_its_class():
    content = igibench.load("sbm-cluster").content
    signal = content.graphs.x.argmax(axis=1)
    community = content.graphs.batch * 3 + content.node_truth
    assert np.bincount(community[signal > 0]).tolist() == [1] * 6000
    assert np.array_equal(signal[signal > 0], content.node_truth[signal > 0] + 1)


def test_only_the_house_has_four_nodes_all_joined():
    content = igibench.load("roles-house").content
    graphs, truth = content.graphs, content.node_truth
    assert (graphs.x == 1).all()
    assert (truth.sum(), content.edge_truth.sum()) == (500 * 5, 500 * 8 * 2)
    cliques = [c for c in nx.find_cliques(nx.Graph(graphs.edge_index.T.tolist())) if len(c) > 3]
    assert len(cliques) == 500
    assert truth[cliques].all()


def test_noise_edges_are_added_to_the_shapes():
    fixed = {"graphs": 10, "max_cycle": 10, "max_star_leaves": 3, "max_fans": 3, "max_wheels": 1}
    graphs = build("roles-house", max_fan_leaves=6, **fixed).graphs
    assert set(graphs.sizes) == {10 + 4 + 3 * 7 + 5 + 5}
    assert set(np.diff(graphs.edge_ptr) // 2) == {10 + 6 + 3 + 3 * 10 + 8 + 8 + 12}


@pytest.mark.parametrize("homophily", [None, 0.3])
def test_large_graphs_have_their_expected_degree(homophily):
    sizes = {"min_size": 2500, "max_size": 2500, "min_communities": 8}
    graphs = build("sbm-majority", graphs=5, p=1e-3, q=1e-4, homophily=homophily, **sizes).graphs
    assert set(graphs.sizes) == {20_000}
    assert graphs.degree.mean() == pytest.approx(2.5 + 1.75, abs=0.05)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sbm-majority[labelled=0]", "greater than 0"),
        ("sbm-majority[homophily=2]", "less than or equal to 1"),
        ("sbm-majority[max_size=100000]", "smaller or sparser"),
        ("sbm-shift[topics=1]", "greater than or equal to 2"),
        ("sbm-cluster[min_size=25]", "no graph a majority"),
        ("roles-house[min_cycle=5]", "at least 9"),
        ("roles-house[min_fans=6]", "at most max_fans"),
        ("roles-house[graphs=5,noise_edges=5000]", "no room"),
    ],
)
def test_impossible_options_are_refused(name, message):
    with pytest.raises(IgibenchError, match=message):
        igibench.load(name)

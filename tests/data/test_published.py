"""The generators of published tasks, against the published counts."""

import networkx as nx
import numpy as np
import pytest

import igibench
from igibench.data.builders.published import (
    barbell,
    clustering,
    fan,
    house,
    matching,
    shapes_on_cycle,
    star,
)
from igibench.errors import IgibenchError

MIXED = [fan(6), star(10), house()] * 5


def network(graphs):
    return nx.Graph(graphs.edge_index.T.tolist())


def structural_classes(graphs):
    hashes = nx.weisfeiler_lehman_subgraph_hashes(network(graphs), iterations=8)
    return [hashes[node][-1] for node in range(graphs.num_nodes)]


@pytest.mark.parametrize(
    ("cycle", "shapes", "noise", "counts"),
    [
        (15, [house()] * 5, 0, (40, 60, 6)),
        (25, MIXED, 10, (140, 190, 14)),
        (25, MIXED, 0, (140, 180, 14)),
        (30, [house()] * 10, 0, (80, 120, 6)),
        (30, [house()] * 10, 11, (80, 131, 6)),
        (30, [star(10)] * 10, 0, (140, 140, 4)),
        (30, [fan(6)] * 10, 0, (100, 140, 6)),
    ],
)
@pytest.mark.parametrize("anywhere", [False, True])
def test_shapes_on_a_cycle_have_the_published_counts(cycle, shapes, noise, counts, anywhere):
    graph, roles = shapes_on_cycle(cycle, shapes, noise_edges=noise, random_anchors=anywhere)
    assert (graph.num_nodes, graph.num_edges // 2, roles.max() + 1) == counts
    assert len(roles) == graph.num_nodes
    assert nx.is_connected(network(graph))


@pytest.mark.filterwarnings("ignore:The hashes produced")
@pytest.mark.parametrize(
    ("made", "classes"),
    [
        (barbell(8, 5), 8),
        (shapes_on_cycle(30, [house()] * 10), 6),
        (shapes_on_cycle(30, [star(10)] * 10), 4),
        (shapes_on_cycle(30, [fan(6)] * 10), 7),
    ],
)
def test_nodes_of_one_structure_have_one_role(made, classes):
    graph, roles = made
    structure = structural_classes(graph)
    assert len(set(structure)) == len(set(zip(structure, roles, strict=True))) == classes


def test_the_barbell_is_that_of_networkx():
    graph, roles = barbell(8, 5)
    assert (graph.num_nodes, graph.num_edges // 2) == (27, 68)
    assert np.bincount(roles).tolist() == [14, 2, 2, 2, 2, 2, 2, 1]
    assert nx.is_isomorphic(network(graph), nx.barbell_graph(8, 11))


def test_shapes_and_noise_that_do_not_fit_are_refused():
    with pytest.raises(IgibenchError, match="cannot hold 4 shapes"):
        shapes_on_cycle(3, [house()] * 4)
    with pytest.raises(IgibenchError, match="no room"):
        shapes_on_cycle(3, [star(1)], noise_edges=6)


@pytest.mark.parametrize("communities", [2, 10])
def test_matching_plants_one_pattern_in_every_graph(communities):
    data = matching(communities, graphs=(200, 0, 10))
    assert data.train.sizes.mean() == pytest.approx(20 + 19.5 * communities, abs=1.5)
    assert data.train.num_features == 3
    assert not data.train.labelled.any()
    truth = data.node_truth("test")
    planted = data.test.keep_nodes(truth == 1)
    assert planted.sizes.tolist() == [20] * 10
    patterns = [planted.take(index) for index in range(10)]
    for pattern in patterns:
        one, other = network(patterns[0]), network(pattern)
        for graph, source in ((one, patterns[0]), (other, pattern)):
            nx.set_node_attributes(graph, dict(enumerate(source.x.argmax(axis=1))), "signal")
        assert nx.is_isomorphic(one, other, node_match=dict.__eq__)
    crossing = np.not_equal(*data.node_truth("train")[data.train.edge_index]).sum() / 2
    assert crossing / (20 * (data.train.sizes - 20)).sum() == pytest.approx(0.1, abs=0.003)
    assert igibench.Evaluator(data).eval(truth, split="test")["score"] == 1


def test_matching_has_the_published_number_of_graphs():
    data = matching()
    assert (len(data.train), len(data.valid), len(data.test)) == (5000, 0, 100)


def test_clustering_shows_each_community_once():
    data = clustering(graphs=(300, 0, 10))
    graphs, truth = data.train, data.node_truth("train")
    signal, community = graphs.x.argmax(axis=1), graphs.batch * 10 + truth
    sizes = np.bincount(community)
    assert (graphs.num_features, set(sizes)) == (11, set(range(5, 25)))
    assert np.bincount(community[signal > 0]).tolist() == [1] * 3000
    assert np.array_equal(signal[signal > 0], truth[signal > 0] + 1)
    inside = np.equal(*truth[graphs.edge_index])
    assert inside.sum() / (sizes * (sizes - 1)).sum() == pytest.approx(0.5, abs=0.005)
    across = (graphs.sizes**2).sum() - (sizes**2).sum()
    assert (~inside).sum() / across == pytest.approx(0.1, abs=0.002)

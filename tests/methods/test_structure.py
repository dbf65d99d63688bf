"""GraphWave, IGEL and the walk sampler, against their definitions."""

import subprocess
import sys
import tracemalloc
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from scipy.linalg import expm
from toys import toy

from igibench import IgibenchError, NotApplicable, graphwave, igel_embedding, igel_encoding
from igibench.methods.features import heat, igel
from igibench.methods.features.inputs import as_graphs
from igibench.methods.features.walks import random_walks

FUNCTIONS = [graphwave, lambda graphs: igel_encoding(graphs, 2, 9).toarray(), igel_embedding]


@pytest.mark.parametrize("dense_nodes", [0, 1000])
@pytest.mark.parametrize("scales", [[1e-20], [0.3, 2, 19], [1000]])
def test_graphwave_equals_its_definition(monkeypatch, dense_nodes, scales):
    monkeypatch.setattr(heat, "DENSE_NODES", dense_nodes)
    monkeypatch.setattr(heat, "BLOCK_ENTRIES", 100)
    graph = nx.gnm_random_graph(37, 45, seed=1)
    assert nx.number_of_isolates(graph)
    laplacian = nx.normalized_laplacian_matrix(graph).toarray()
    np.fill_diagonal(laplacian, 1)
    kernels = np.stack([expm(-scale * laplacian) for scale in scales], axis=1)
    values = np.exp(1j * kernels[..., None] * np.linspace(0, 100, 25)).mean(axis=2)
    expected = np.stack([values.real, values.imag], axis=-1).reshape(37, -1)
    assert np.abs(graphwave(graph, scales) - expected).max() < 1e-9


def test_graphwave_embeds_each_graph_alone():
    graphs = toy().train
    alone = [graphwave(graphs.take(index)) for index in range(len(graphs))]
    assert np.abs(graphwave(graphs) - np.concatenate(alone)).max() < 1e-12


def test_comparable_roles_ignore_the_size_of_the_graph():
    short, long = (graphwave(nx.lollipop_graph(4, tail), comparable=True) for tail in (20, 90))
    assert np.abs(short[:5] - long[:5]).max() < 1e-9
    assert np.abs(short[0] - short[4]).max() > 0.1


@pytest.mark.parametrize("radius", range(4))
@pytest.mark.parametrize("most", [2, 30])
def test_igel_counts_degrees_in_ego_graphs(monkeypatch, radius, most):
    monkeypatch.setattr(igel, "BLOCK_WORK", 1)
    graph = nx.disjoint_union(nx.gnm_random_graph(25, 30, seed=radius), nx.wheel_graph(9))
    expected = np.zeros((len(graph), radius + 1, most + 1))
    for node in graph:
        near = nx.single_source_shortest_path_length(graph, node, radius)
        for other, degree in graph.subgraph(near).degree:
            expected[node, near[other], min(degree, most)] += 1
    counts = igel_encoding(graph, radius, most).toarray()
    assert np.array_equal(counts, expected.reshape(len(graph), -1))


def test_a_hub_takes_little_memory_and_too_large_a_job_is_refused():
    star = as_graphs(nx.star_graph(60_000))
    igel_encoding(nx.star_graph(2))
    tracemalloc.start()
    counts = igel_encoding(star, 1, 8)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert counts[0, 10] == 60_000
    assert peak < 60e6
    with pytest.raises(NotApplicable, match="smaller radius"):
        igel_encoding(star, 2)
    with pytest.raises(NotApplicable, match="20,000 nodes"):
        graphwave(star)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_pyg_and_networkx_graphs_give_the_same_rows(function):
    graphs = toy().valid
    assert np.array_equal(function(next(iter(graphs.loader(100)))), function(graphs))
    one, named = graphs.take(0), nx.MultiDiGraph()
    named.add_nodes_from(f"n{-node}" for node in range(one.num_nodes))
    named.add_edges_from((f"n{-a}", f"n{-b}") for a, b in [*one.edge_index.T, (0, 0)] if a <= b)
    assert np.array_equal(function(named), function(one))
    assert np.array_equal(function(graphs[0]), function(one))


@pytest.mark.parametrize("function", FUNCTIONS)
def test_graphs_without_edges_or_nodes(function):
    for graphs in nx.empty_graph(0), nx.empty_graph(1), nx.empty_graph(3), toy().train.take([]):
        rows = function(graphs)
        assert len(rows) == len(graphs)
        assert np.isfinite(rows).all()


@pytest.mark.parametrize(
    ("function", "options"),
    [
        (graphwave, {"scales": []}),
        (graphwave, {"scales": [1, np.nan]}),
        (graphwave, {"scales": "auto"}),
        (graphwave, {"points": 1}),
        (igel_encoding, {"radius": -1}),
        (igel_encoding, {"max_degree": 2.5}),
        (igel_embedding, {"dimensions": 0}),
        (igel_embedding, {"learning_rate": -1}),
    ],
)
def test_bad_input_is_refused(function, options):
    with pytest.raises(IgibenchError, match=next(iter(options))):
        function(nx.path_graph(3), **options)
    with pytest.raises(IgibenchError, match="networkx"):
        function([[0, 1]])


def test_the_encodings_need_no_torch():
    code = """if True:
        import sys, igibench, networkx
        igibench.graphwave(networkx.path_graph(3)), igibench.igel_encoding(networkx.path_graph(3))
        sys.exit("torch" in sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_igel_embedding_learns_which_nodes_are_near():
    parts = nx.complete_graph(8), nx.cycle_graph(12), nx.star_graph(9)
    graph, part = nx.disjoint_union_all(parts), np.repeat(range(3), [8, 12, 10])
    vectors = igel_embedding(graph, 1, epochs=20)
    products, together = vectors @ vectors.T, part[:, None] == part
    assert products[together].min() > products[~together].max()
    assert np.allclose(igel_embedding(parts[1], 1, train=graph, epochs=20), vectors[8:20])
    assert not np.allclose(igel_embedding(graph, 1, epochs=20, seed=1), vectors)


@pytest.mark.parametrize(("p", "q"), [(1, 1), (1, 0.7), (0.25, 4), (5, 2)])
def test_walks_follow_node2vec(p, q):
    graph = as_graphs(nx.Graph([(0, 1), (1, 2), (0, 2), (1, 3), (1, 4), (5, 5)]))
    edges, starts = (graph.degree, graph.edge_index[1]), np.append(np.zeros(40_000, int), 5)
    nodes, taken = random_walks(*edges, starts, 3, np.arange(len(starts)), p, q)
    assert (nodes[:, -1] == 5).all()
    assert (taken[:, -1] == -1).all()
    assert np.array_equal(graph.edge_index[:, taken[:, :-1]], [nodes[:-1, :-1], nodes[1:, :-1]])
    seen = Counter(nodes[2, nodes[1] == 1])
    weights = np.array([1 / p, 0, 1, 1 / q, 1 / q])
    shares = [seen[node] / seen.total() for node in range(5)]
    assert shares == pytest.approx(weights / weights.sum(), abs=0.012)
    few = random_walks(*edges, starts[:9], 3, np.arange(100, 109), p, q)
    assert np.array_equal(few.nodes, nodes[:, 100:109])

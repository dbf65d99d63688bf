"""The rules that every dataset keeps, and those of the generators."""

import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import igibench
from igibench.data.builders.sbm import orthonormal
from igibench.data.content import SPLITS
from igibench.data.describe import describe
from igibench.data.registry import manifest

SBM = [name for name in igibench.list_datasets() if name.startswith("sbm-")]


def per_graph(graphs, values):
    return np.split(values, graphs.ptr[1:-1])


def within_graph_auroc(graphs, truth, scores):
    """By counting pairs of nodes whose truth differs."""
    figures = []
    for values, own in zip(per_graph(graphs, truth), per_graph(graphs, scores), strict=True):
        if (higher := values[:, None] > values).any():
            figures.append(np.sign(own[:, None] - own)[higher].mean() / 2 + 0.5)
    return np.mean(figures)


def targets(values, task):
    """What there is to predict: the values, or with several classes each of them in turn."""
    return [values] if task.num_classes <= 2 else [values == c for c in range(task.num_classes)]


def label_aurocs(content, scores):
    """How well a number for each graph predicts the given labels. Real ones are cut in halves."""
    shown = content.graphs.labelled
    y = content.y[shown]
    if content.task.label_kind == "real":
        y = y > np.median(y)
    return [roc_auc_score(target, scores[shown]) for target in targets(y, content.task)]


@pytest.mark.parametrize("name", igibench.list_datasets())
def test_every_dataset_is_pinned_simple_shuffled_and_stratified(name, request):
    record = manifest(name)
    if record.sources:
        request.getfixturevalue("mirror")
    data = igibench.load(name)
    content, graphs = data.content, data.content.graphs
    assert (data.name, data.version, data.setting) == (name, record.version, record.setting)
    assert data.fingerprint == record.fingerprint
    assert graphs.x.dtype == np.float32
    assert np.isfinite(graphs.x).all()
    for (a, b), count in ((graphs.edge_index, graphs.num_nodes), (graphs.links, len(graphs))):
        assert (a != b).all()
        assert (np.diff(a * count + b) > 0).all()
        assert np.array_equal(np.sort(b * count + a), a * count + b)
    assert np.array_equal(*graphs.batch[graphs.edge_index])

    position = np.arange(graphs.num_nodes) - graphs.ptr[graphs.batch]
    for truth in targets(content.node_truth, data.task):
        assert 0.44 < within_graph_auroc(graphs, truth, position) < 0.56
    by_chance = max(0.06, 1.5 / np.sqrt(graphs.labelled.sum()))
    for figure in label_aurocs(content, np.arange(len(graphs))):
        assert figure == pytest.approx(0.5, abs=by_chance)
    shown = (data.index(split)[graphs.labelled[data.index(split)]] for split in SPLITS)
    train, valid, test = (content.y[index].mean() for index in shown)
    scale = max(1, 2 * content.y[graphs.labelled].std())
    assert valid == pytest.approx(train, abs=0.01 * scale)
    assert test == pytest.approx(train, abs=0.03 * scale)

    truths = per_graph(graphs, content.node_truth)
    if data.rule == "mean":
        np.testing.assert_allclose(content.y, [truth.mean() for truth in truths])
    if data.rule == "majority":
        for graph in np.flatnonzero(graphs.labelled):
            votes = np.bincount(truths[graph])
            assert np.flatnonzero(votes == votes.max()).tolist() == [content.y[graph]]
    if data.rule == "presence":
        assert content.y.tolist() == [truth.max() for truth in truths]
    if content.edge_truth is not None:
        assert np.array_equal(content.edge_truth, content.edge_truth[graphs.reverse])
        assert content.node_truth[graphs.edge_index[:, content.edge_truth == 1]].all()
    assert (content.new_nodes is not None) == (data.rule == "majority")
    described = json.loads(json.dumps(describe(data)))
    assert described["edges"] == graphs.num_edges // 2
    assert described["splits"]["test"]["nodes"] == data.test.num_nodes


@pytest.mark.parametrize("name", SBM)
def test_block_models_have_no_shortcut(name):
    data = igibench.load(name)
    content, graphs = data.content, data.content.graphs
    assert [len(data.index(split)) / len(data) for split in SPLITS] == [0.6, 0.2, 0.2]
    commonest = np.array([np.bincount(t).argmax() for t in per_graph(graphs, content.node_truth)])
    in_majority = content.node_truth == commonest[graphs.batch]
    # As published, sbm-cluster gives its largest community the highest degree: its card says so.
    for truth in [
        *targets(content.node_truth, data.task),
        *[in_majority] * (name != "sbm-cluster"),
    ]:
        assert 0.44 < within_graph_auroc(graphs, truth, graphs.degree) < 0.56
    for count in (graphs.sizes, np.diff(graphs.edge_ptr)):
        assert all(0.45 < figure < 0.55 for figure in label_aurocs(content, count))
    community = data.subgraphs(None)
    assert len(np.unique(community * 100 + content.node_truth)) == community.max() + 1


def test_the_base_model_has_its_stated_parameters():
    data = igibench.load("sbm-presence")
    graphs, truth, community = data.content.graphs, data.content.node_truth, data.subgraphs(None)
    sizes = np.bincount(community)
    assert (len(graphs), graphs.num_features) == (1000, 16)
    assert set(sizes) == set(range(6, 15))
    assert {len(set(each)) for each in per_graph(graphs, community)} == {5, 6, 7, 8}
    assert len(set(community[truth == 1])) == 500
    inside = np.equal(*community[graphs.edge_index])
    assert inside.sum() / (sizes * (sizes - 1)).sum() == pytest.approx(0.3, abs=0.005)
    across = (graphs.sizes**2).sum() - (sizes**2).sum()
    assert (~inside).sum() / across == pytest.approx(0.03, abs=0.001)
    apart = graphs.x[truth == 1].mean(axis=0) - graphs.x[truth == 0].mean(axis=0)
    assert np.linalg.norm(apart) == pytest.approx(1.5, abs=0.05)
    assert (graphs.x**2).sum(axis=1).mean() == pytest.approx(16 + 3**2 + 1.5**2 / 2, abs=0.1)


def test_means_are_orthogonal():
    axes = orthonormal(6, 16, np.random.RandomState(0))
    np.testing.assert_allclose(axes @ axes.T, np.eye(6), atol=1e-12)


def test_positives_hold_one_pattern_and_negatives_only_its_edges():
    import networkx as nx

    content = igibench.load("sbm-pattern").content
    whole, signal = content.graphs, content.graphs.x.argmax(axis=1)
    planted = []
    for index in range(100):
        nodes = whole.ptr[index] + np.flatnonzero(per_graph(whole, content.subgraph)[index] == 0)
        graph = nx.Graph()
        graph.add_nodes_from((node, {"signal": signal[node]}) for node in nodes)
        edges = whole.edge_index[:, whole.edge_ptr[index] : whole.edge_ptr[index + 1]]
        graph.add_edges_from(edges.T[np.isin(edges, nodes).all(axis=0)])
        planted.append(graph)
    pattern = planted[content.y.argmax()]
    assert len(pattern) == 12
    assert nx.is_connected(pattern)
    assert content.edge_truth.sum() == 1000 * 2 * pattern.number_of_edges()
    for graph, label in zip(planted, content.y, strict=False):
        assert nx.is_isomorphic(graph, pattern)
        assert nx.is_isomorphic(graph, pattern, node_match=dict.__eq__) == label
    for column in whole.x.T:
        assert 0.48 < within_graph_auroc(whole, content.node_truth, column) < 0.52

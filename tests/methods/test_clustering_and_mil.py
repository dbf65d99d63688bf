"""The deep clusterers and the MIL baselines follow their definitions, and take awkward graphs."""

from dataclasses import asdict, replace

import networkx as nx
import numpy as np
import pytest
import torch
from sklearn.svm import LinearSVC
from torch_geometric.nn import APPNP
from toys import toy

from igibench import Context, NotApplicable
from igibench.graphs import undirected
from igibench.methods import dmon, sdcn, vgae
from igibench.methods.mi_svm import MiSVM
from igibench.methods.nn.batches import Source
from igibench.methods.nn.readouts import READOUTS
from igibench.methods.registry import BUILT_IN
from igibench.task import Task

CLUSTERERS = ["vgae", "sdcn", "dmon"]
NAMES = [*CLUSTERERS, "mi-svm", "mi-net", "dsmil", "gin-conjunctive", "sm-abmil"]


def awkward(graphs):
    """The same graphs, but the first has one node and the second no edge."""
    graphs = graphs.keep_nodes((graphs.batch > 0) | (np.arange(graphs.num_nodes) == 0))
    return replace(graphs, edge_index=graphs.edge_index[:, graphs.batch[graphs.edge_index[0]] != 1])


def whole(graphs):
    return Source(graphs, graphs.x, torch.device("cpu")).batch(np.arange(len(graphs)))


def fitted(name, train, classes=2, seed=0, **options):
    if name != "mi-svm":
        options = {"steps": 8, "batch_nodes": 100, **options}
    if name == "sdcn":
        options = {"pretraining": 8, **options}
    method = BUILT_IN[name].load()(**options)
    method.fit(train, train, Context(rule="presence", num_classes=classes, seed=seed))
    return method


@pytest.fixture
def graphs():
    torch.manual_seed(0)
    return awkward(toy("majority").valid)


def test_dmon_loss_is_the_dense_formula_for_each_graph(graphs):
    logits = torch.randn(graphs.num_nodes, 3, requires_grad=True)
    shares, batch, dense = logits.softmax(dim=1), whole(graphs), []
    for index, c in enumerate(shares.split(graphs.sizes.tolist())):
        a = torch.tensor(graphs.take(index).adjacency().toarray())
        d, ends = a.sum(dim=1), max(a.sum(), 1)
        trace = torch.trace(c.T @ (a - torch.outer(d, d) / ends) @ c)
        dense.append(-trace / ends + 3**0.5 / len(c) * c.sum(dim=0).norm() - 1)
    ours, dense = dmon.collapse(shares, batch) - dmon.modularity(shares, batch), torch.stack(dense)
    torch.testing.assert_close(ours, dense)
    torch.testing.assert_close(
        *(torch.autograd.grad(each.sum(), logits, retain_graph=True) for each in (ours, dense))
    )


def test_modularity_of_hard_clusters_is_networkxs(graphs):
    one = graphs.take(2)
    side = np.arange(one.num_nodes) % 2
    groups = [np.flatnonzero(side == each) for each in (0, 1)]
    wanted = nx.community.modularity(nx.from_scipy_sparse_array(one.adjacency()), groups)
    assert dmon.modularity(torch.eye(2)[side], whole(one)).item() == pytest.approx(wanted, abs=1e-6)


def test_vgae_draws_every_unjoined_pair_of_a_graph_and_no_other(graphs):
    batch, random = whole(graphs), np.random.default_rng(0)
    adjacency, drawn = graphs.adjacency().toarray() > 0, np.zeros((graphs.num_nodes,) * 2, bool)
    for _ in range(400):
        joined, apart = vgae.pairs(batch, random)
        drawn[tuple(apart)] = True
    assert np.array_equal(joined.T, np.argwhere(np.triu(adjacency)))
    together = (graphs.batch[:, None] == graphs.batch) & (graphs.batch > 1)
    assert np.array_equal(drawn, together & ~adjacency & ~np.eye(len(drawn), dtype=bool))


def test_sdcn_shares_and_targets():
    shares = sdcn.student_shares(torch.tensor([[0.0], [1.0]]), torch.tensor([[0.0], [2.0]]))
    torch.testing.assert_close(shares, torch.tensor([[5 / 6, 1 / 6], [1 / 2, 1 / 2]]))
    wanted = torch.tensor([[25 / 27, 2 / 27], [1 / 3, 2 / 3]])
    torch.testing.assert_close(sdcn.sharpened(shares), wanted)


def test_smoothing_is_appnp(graphs):
    batch = whole(graphs)
    wanted = APPNP(10, 0.5, add_self_loops=False)(batch.x, torch.tensor(graphs.edge_index))
    torch.testing.assert_close(READOUTS["smooth"](4, Task()).smooth(batch.x, batch), wanted)


def test_dual_follows_its_definition(graphs):
    batch, readout = whole(graphs), READOUTS["dual-max"](4, Task())
    output = readout(batch.x, batch)
    for logits, h in zip(output.graphs, batch.x.split(graphs.sizes.tolist()), strict=True):
        scores, queries = readout.instances.head(h).diff(dim=1), readout.query(h)
        bag = (queries @ queries[scores.argmax()] / 2).softmax(dim=0) @ h
        wanted = (scores.max() + readout.bags.head(bag).diff()) / 2
        torch.testing.assert_close(logits.diff(), wanted)


def test_mi_svm_on_merged_rows_is_the_plain_loop():
    train = toy().train
    train = replace(train, x=(train.x > 1.5).astype(np.float32))
    labels, svm = train.y[train.batch], LinearSVC(C=1 / train.num_nodes, dual=False, tol=1e-8)
    for _ in range(50):
        margins = svm.fit(train.x, labels).decision_function(train.x)
        parts = zip(np.split(margins, train.ptr[1:-1]), train.y, strict=True)
        labels = np.concatenate([y * ((each > 0) | (each == each.max())) for each, y in parts])
    ours = fitted("mi-svm", train, published=True).predict(train)
    np.testing.assert_allclose(ours, margins, atol=5e-3)


def test_mi_svm_declines_real_labels():
    data = toy("mean")
    with pytest.raises(NotApplicable, match="class labels"):
        MiSVM().fit(*data.for_fit, Context(**asdict(data.task)))


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("name", NAMES)
def test_scores_follow_the_nodes_and_ignore_other_graphs(name, classes):
    data = toy(classes=classes)
    train, test = awkward(data.train), awkward(data.test)
    train = replace(train, y=np.where(np.arange(len(train)) % 5 == 4, -1, train.y))
    method = fitted(name, train, classes)
    scores = method.predict(test)
    assert np.isfinite(scores).all()
    assert np.array_equal(scores, fitted(name, train, classes).predict(test))
    alone = np.concatenate([method.predict(test.take(index)) for index in range(len(test))])
    np.testing.assert_allclose(alone, scores, atol=1e-3)
    order = np.lexsort((np.random.default_rng(0).random(test.num_nodes), test.batch))
    edges = undirected(np.argsort(order)[test.edge_index], test.num_nodes)[0]
    moved = method.predict(replace(test, x=test.x[order], edge_index=edges))
    np.testing.assert_allclose(moved, scores[order], atol=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_learns_from_a_few_blank_edgeless_graphs(name):
    train = toy().train.take([0, 1])
    train = replace(train, x=np.ones_like(train.x), edge_index=train.edge_index[:, :0])
    assert np.isfinite(fitted(name, train).predict(train)).all()


@pytest.mark.parametrize("name", CLUSTERERS)
def test_labels_only_name_the_clusters(name):
    train = toy().train
    first, second = (fitted(name, replace(train, y=y)) for y in (train.y, 1 - train.y))
    assert np.array_equal(first.membership(train), second.membership(train))
    np.testing.assert_allclose(first.predict(train), second.predict(train)[:, ::-1])


@pytest.mark.parametrize("name", CLUSTERERS)
def test_published_settings_run_and_yield_to_given_options(name):
    train = toy().train.take(slice(4))
    method = BUILT_IN[name].load()(published=True, steps=2, width=8)
    method.fit(train, train, Context())
    assert (method.steps, method.width, method.averaging) == (2, 8, 0)
    assert np.isfinite(method.predict(train)).all()

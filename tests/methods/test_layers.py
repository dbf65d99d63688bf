"""Each fast layer equals the stock PyG one, forward and backward."""

import numpy as np
import pytest
import torch
from torch_geometric import nn as pyg
from torch_geometric.utils import add_self_loops, scatter, softmax
from toys import toy

from igibench.methods.nn import layers, wide_gat
from igibench.methods.nn.batches import Source
from igibench.methods.nn.mixture import GaussianMixtureLayer, Hierarchy
from igibench.methods.nn.norms import OwnNorm
from igibench.methods.nn.trainer import AdamW


@pytest.fixture(params=range(3))
def case(request):
    """A batch of reordered graphs, with isolated nodes among them, and its edges for PyG."""
    torch.manual_seed(request.param)
    graphs = toy("majority", seed=request.param, links=200).train
    index = np.random.RandomState(request.param).permutation(len(graphs))[:20]
    batch = Source(graphs, graphs.x, torch.device("cpu")).batch(index)
    assert (batch.edges.sizes == 0).any()
    return batch, torch.tensor(graphs.take(index).edge_index)


def assert_same(ours, theirs, x):
    """Compare two functions of `x`, which share their parameters, and all their gradients."""
    x = x.clone().requires_grad_()
    mine, stock = ours(x), theirs(x)
    torch.testing.assert_close(mine, stock, atol=1e-5, rtol=1e-4)
    leaves = [x, *(ours.parameters() if hasattr(ours, "parameters") else ())]
    probe = torch.randn_like(mine)
    for got, wanted in zip(
        torch.autograd.grad(mine, leaves, probe),
        torch.autograd.grad(stock, leaves, probe),
        strict=True,
    ):
        torch.testing.assert_close(got, wanted, atol=1e-4, rtol=1e-4)


class On(torch.nn.Module):
    def __init__(self, layer, edges):
        super().__init__()
        self.layer, self.edges = layer, edges
        with torch.no_grad():
            for each in layer.parameters():
                each.normal_(std=0.4)

    def forward(self, x):
        return self.layer(x, self.edges)


def stock_gat(layer, x, edge_index, root=None):
    inputs, (_, heads, width) = len(layer.weight), layer.attend.shape
    weights = {
        "lin.weight": layer.weight.T,
        "att_dst": layer.attend[:1],
        "att_src": layer.attend[1:],
        "bias": layer.bias,
    }
    if root is not None:
        weights["res.weight"] = root.T
    conv = pyg.GATConv(inputs, width, heads, residual=root is not None)
    return torch.func.functional_call(conv, weights, (x, edge_index))


def test_gcn(case):
    batch, edge_index = case
    layer = layers.GCN(4, 6)
    weights = {"lin.weight": layer.weight, "bias": layer.bias}
    assert_same(
        On(layer, batch.edges),
        lambda x: torch.func.functional_call(pyg.GCNConv(4, 6), weights, (x, edge_index)),
        batch.x,
    )


def test_gin(case):
    batch, edge_index = case
    layer = layers.GIN(4, 6)
    stock = pyg.GINConv(torch.nn.Sequential(layer.first, torch.nn.ReLU(), layer.second), 0, True)
    stock.eps = layer.eps
    assert_same(On(layer, batch.edges), lambda x: stock(x, edge_index), batch.x)


@pytest.mark.parametrize("heads", [1, 3])
def test_gat(case, heads):
    batch, edge_index = case
    layer = layers.GAT(4, 6, heads)
    assert_same(On(layer, batch.edges), lambda x: stock_gat(layer, x, edge_index), batch.x)


@pytest.mark.parametrize("root", [False, True])
def test_wide_gat_across_several_blocks(case, monkeypatch, root):
    batch, edge_index = case
    monkeypatch.setattr(wide_gat, "BLOCK_ROWS", 50)
    layer = wide_gat.WideGAT(4, 3, 8, 5, root)

    def stock(x):
        first = layer.roots[0].transpose(0, 1).flatten(1) if root else None
        second = layer.roots[1].flatten(0, 1) if root else None
        middle = torch.nn.functional.leaky_relu(stock_gat(layer.first, x, edge_index, first), 0.01)
        return stock_gat(layer.second, middle, edge_index, second)

    assert_same(On(layer, batch.edges), stock, batch.x)


def test_gated(case):
    batch, edge_index = case
    layer, looped = layers.Gated(4, 6), add_self_loops(edge_index, num_nodes=len(batch.x))[0]
    weights = {
        "lin_key.weight": layer.gate_near.weight,
        "lin_key.bias": layer.gate_near.bias,
        "lin_query.weight": layer.gate_far.weight,
        "lin_query.bias": torch.zeros(6),
        "lin_value.weight": layer.value.weight,
        "lin_value.bias": torch.zeros(6),
        "lin_skip.weight": layer.root.weight,
        "bias": layer.root.bias,
    }
    assert_same(
        On(layer, batch.edges),
        lambda x: torch.func.functional_call(pyg.ResGatedGraphConv(4, 6), weights, (x, looped)),
        batch.x,
    )


def test_lstm_follows_its_definition(case):
    batch, edge_index = case
    layer, joined = layers.LSTM(4, 6), torch.eye(len(batch.x))
    joined[edge_index[0], edge_index[1]] = 1

    def dense(x):
        h = cell = torch.zeros(len(x), 6)
        for _ in range(3):
            admit, emit, candidate = (layer.own(x) + layer.heard(joined @ h)).split(6, dim=1)
            forget = torch.sigmoid(layer.forget_near(x)[:, None] + layer.forget_far(h))
            kept = torch.einsum("ij,ijw,jw->iw", joined, forget, cell)
            cell = admit.sigmoid() * candidate.tanh() + kept
            h = emit.sigmoid() * cell.tanh()
        return h

    assert_same(On(layer, batch.edges), dense, batch.x)


@pytest.mark.parametrize("count", [1, 5])
def test_own_norm_is_instance_norm(case, count):
    batch, layer = case[0].source.batch(np.arange(count)), OwnNorm(4)
    weights, stock = dict(layer.named_parameters()), pyg.InstanceNorm(4, affine=True)
    assert_same(
        On(layer, batch.graphs),
        lambda x: torch.func.functional_call(stock, weights, (x, batch.graphs.owner)),
        batch.x,
    )


def test_hierarchy(case):
    source = case[0].source
    layer, links = Hierarchy(5, beta=0.7), torch.tensor(source.graphs.links)

    def stock(start):
        near, far = layer.attend.T[:, None, None]
        weights = {"lin.weight": torch.eye(5), "att_dst": near, "att_src": far}
        conv, vectors = pyg.GATConv(5, 5, bias=False), start
        for _ in range(3):
            vectors = (
                0.7 * torch.func.functional_call(conv, weights, (vectors, links)) + 0.3 * start
            )
        return vectors

    assert_same(On(layer, source.links), stock, torch.randn(len(source.graphs), 5))


@pytest.mark.parametrize("name", ["sum", "mean", "max", "softmax"])
def test_pooling(case, name):
    graphs = case[0].graphs

    def stock(x):
        return (
            softmax(x, graphs.owner)
            if name == "softmax"
            else scatter(x, graphs.owner, 0, None, name)
        )

    assert_same(getattr(graphs, name), stock, case[0].x)


def test_mixture_layer_follows_its_definition():
    torch.manual_seed(0)
    layer, h = GaussianMixtureLayer(4, 3, classes=2), torch.randn(5, 4)
    output, cosines = layer(h)
    for node in range(5):
        wanted = layer.root @ h[node] + layer.bias
        for k, project in enumerate(layer.project.split(3)):
            u, mean = project @ h[node], layer.means[k]
            wanted = wanted + u * torch.exp(-((u - mean) ** 2) / (2 * layer.spreads[k] ** 2))
            torch.testing.assert_close(cosines[node, k], torch.cosine_similarity(u, mean, dim=0))
        torch.testing.assert_close(output[node], wanted)
    torch.testing.assert_close(layer.consensus(output), -torch.cdist(output, layer.means) / 2**0.5)


def test_adamw_is_torchs_even_for_transposed_gradients():
    torch.manual_seed(0)
    x, start = torch.randn(7, 4), torch.randn(3, 4)
    ours, stock = start.clone().requires_grad_(), start.clone().requires_grad_()
    mine, theirs = AdamW([ours], 0.1, 0.2), torch.optim.AdamW([stock], 0.1, weight_decay=0.2)
    for _ in range(5):
        mine.step((ours.T.contiguous().T @ x.T).square().sum())
        theirs.zero_grad()
        (stock @ x.T).square().sum().backward()
        theirs.step()
    torch.testing.assert_close(ours, stock)

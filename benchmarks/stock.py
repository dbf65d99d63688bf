"""The peers of speed.py: our networks, layer for layer, on stock PyG."""

import copy

import torch
from torch import nn
from torch.nn.functional import cross_entropy, dropout, leaky_relu, one_hot
from torch_geometric import nn as pyg
from torch_geometric.utils import softmax


def gin(width):
    inner = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
    return pyg.GINConv(inner, train_eps=True)


LAYERS = {
    "gin": gin,
    "gat": lambda width: pyg.GATConv(width, width // 2, heads=2),
    "gcn": lambda width: pyg.GCNConv(width, width),
}


class Cam(nn.Module):
    """The training loss of a `Composed` method with the mean readout."""

    def __init__(self, method, inputs):
        super().__init__()
        width, depths, self.shrink = method.width, range(method.depth), method.shrink
        self.embed = nn.Linear(inputs, width)
        self.convs = nn.ModuleList(LAYERS[method.encoder](width) for _ in depths)
        self.norms = nn.ModuleList(nn.BatchNorm1d(width) for _ in depths)
        self.heads = nn.ModuleList(nn.Linear(width, method.context.num_classes) for _ in depths)

    def forward(self, batch):
        h, loss = self.embed(batch.x), 0
        for conv, norm, head in zip(self.convs, self.norms, self.heads, strict=True):
            h = h + norm(conv(h, batch.edge_index)).relu()
            nodes = head(h)
            graphs = pyg.global_mean_pool(nodes, batch.batch, batch.num_graphs)
            loss = loss + cross_entropy(graphs, batch.y) + self.shrink * nodes.square().mean()
        return loss


class GMGCN(nn.Module):
    """The training loss of a `GMGCN`. The layers that PyG lacks are copies of ours."""

    def __init__(self, method, inputs):
        super().__init__()
        self.dropout, self.margin = method.dropout, method.margin
        self.first = pyg.GATConv(inputs, method.head_width, method.heads)
        self.second = pyg.GATConv(method.heads * method.head_width, method.width)
        self.mixture = copy.deepcopy(method.network.mixture)
        self.attend = copy.deepcopy(method.network.attend)
        self.hierarchy = pyg.GATConv(method.mixture_width, method.mixture_width, bias=False)
        self.hierarchy.lin = nn.Identity()

    def forward(self, batch, links):
        h = self.second(leaky_relu(self.first(batch.x, batch.edge_index)), batch.edge_index)
        h, _ = self.mixture(dropout(h, self.dropout))
        graphs = pyg.global_add_pool(softmax(self.attend(h), batch.batch) * h, batch.batch)
        for _ in range(3 if links.numel() else 0):
            graphs = self.hierarchy(graphs, links)
        logits, y = self.mixture.consensus(graphs)[batch.y >= 0], batch.y[batch.y >= 0]
        return cross_entropy(logits * (1 + self.margin * one_hot(y, logits.shape[1])), y)


def stepper(model, method):
    """A function that takes one step of `torch.optim` on the model's loss for its arguments."""
    optimiser = torch.optim.AdamW(
        model.parameters(), method.learning_rate, weight_decay=method.weight_decay
    )

    def step(*inputs):
        optimiser.zero_grad()
        model(*inputs).backward()
        optimiser.step()

    return step

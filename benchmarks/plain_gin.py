"""The plain PyG script that `gin-cam` is timed against. It prints its score on `valid`.

    python benchmarks/plain_gin.py GRAPHS.pt

A GIN of our width and depth, with a mean readout, in batches of 32, stopping early on the
validation labels. Scikit-learn scores its class activation maps.
"""

import copy
import sys

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import nn
from torch.nn.functional import cross_entropy
from torch_geometric.data import Data
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GINConv, global_mean_pool

WIDTH, DEPTH, EPOCHS, PATIENCE = 32, 3, 100, 10


class GIN(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.embed, self.head = nn.Linear(inputs, WIDTH), nn.Linear(WIDTH, 2)
        self.convs, self.norms = nn.ModuleList(), nn.ModuleList()
        for _ in range(DEPTH):
            inner = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
            self.convs.append(GINConv(inner, train_eps=True))
            self.norms.append(nn.BatchNorm1d(WIDTH))

    def forward(self, batch):
        h = self.embed(batch.x)
        for conv, norm in zip(self.convs, self.norms, strict=True):
            h = h + norm(conv(h, batch.edge_index)).relu()
        return self.head(h)

    def loss(self, batch):
        return cross_entropy(global_mean_pool(self(batch), batch.batch), batch.y, reduction="sum")


def main():
    torch.manual_seed(0)
    train, valid = ([Data(**each) for each in split] for split in torch.load(sys.argv[1]))
    model = GIN(train[0].num_features)
    optimiser = torch.optim.Adam(model.parameters(), 3e-3)
    batches, checks = DataLoader(train, 32, shuffle=True), DataLoader(valid, 128)
    best, best_epoch, weights = float("inf"), 0, None
    for epoch in range(EPOCHS):
        model.train()
        for batch in batches:
            optimiser.zero_grad()
            (model.loss(batch) / batch.num_graphs).backward()
            optimiser.step()
        model.eval()
        with torch.no_grad():
            loss = sum(model.loss(batch).item() for batch in checks)
        if loss < best:
            best, best_epoch, weights = loss, epoch, copy.deepcopy(model.state_dict())
        if epoch - best_epoch == PATIENCE:
            break
    model.load_state_dict(weights)
    with torch.no_grad():
        mixed = [graph for graph in valid if graph.z.min() < graph.z.max()]
        print(np.mean([roc_auc_score(graph.z, model(graph).diff()[:, 0]) for graph in mixed]))


if __name__ == "__main__":
    main()

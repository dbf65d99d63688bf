"""A PyG module as a method. After `pip install examples/plugin`, its name is sage-cam."""

import torch
from torch_geometric.nn import SAGEConv

import igibench


class Sage(torch.nn.Module):
    def __init__(self, inputs, width):
        super().__init__()
        self.first, self.second = SAGEConv(inputs, width), SAGEConv(width, width)

    def forward(self, x, edge_index):
        return self.second(self.first(x, edge_index).relu(), edge_index).relu()


class SageCAM(igibench.Composed):
    encoder = Sage
    width = 48

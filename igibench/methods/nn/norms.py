"""Normalisations of node vectors, which are told each node's graph."""

import torch
from torch import Tensor, nn

from igibench.methods.nn.sparse import Segments


class BatchNorm(nn.BatchNorm1d):
    """By the batch's statistics in training, and by their running means afterwards."""

    def forward(self, h: Tensor, graphs: Segments) -> Tensor:  # type: ignore[override]
        return super().forward(h)


class OwnNorm(nn.Module):
    """Batch normalisation by each graph's own statistics, in training and afterwards."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(torch.ones(width)), nn.Parameter(torch.zeros(width))

    def forward(self, h: Tensor, graphs: Segments) -> Tensor:
        if len(graphs) == 1 and len(h) > 1:  # The same, in one kernel.
            return nn.functional.batch_norm(h, None, None, self.weight, self.bias, training=True)
        h = h - graphs.spread(graphs.mean(h))
        scale = (graphs.mean(h * h) + 1e-5).rsqrt() * self.weight
        return self.bias.addcmul(h, graphs.spread(scale))

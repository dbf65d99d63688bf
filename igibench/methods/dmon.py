"""Deep modularity networks (Tsitsulin et al. 2020, arXiv 2006.16904)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from torch import Tensor, nn
from torch.nn.functional import selu

from igibench.graphs import Graphs
from igibench.methods.deep_clustering import FULL_BATCH_ADAM, DeepClustering
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.layers import dropout
from igibench.methods.options import within
from igibench.methods.protocol import Context


class Network(nn.Module):
    """A GCN layer with a learned skip connection in place of self-loops, then cluster logits."""

    def __init__(self, inputs: int, width: int, clusters: int, rate: float) -> None:
        super().__init__()
        self.own, self.around = nn.Linear(inputs, width), nn.Linear(inputs, width, bias=False)
        self.assign, self.rate = nn.Linear(width, clusters), rate

    def forward(self, batch: Batch) -> Tensor:
        h = selu(self.own(batch.x) + self.around(batch.edges.normalised(batch.x)))
        return self.assign(dropout(h, self.rate, self.training))


def modularity(shares: Tensor, batch: Batch) -> Tensor:
    """Each graph's modularity under its nodes' shares of the clusters; 0 if it has no edge."""
    graphs, degree = batch.graphs, batch.edges.counts
    ends = graphs.sum(degree).clamp(min=1)
    inside = graphs.sum(shares * batch.edges.neighbours(shares)) / ends
    return (inside - (graphs.sum(shares * degree) / ends).square()).sum(dim=1)


def collapse(shares: Tensor, batch: Batch) -> Tensor:
    """For each graph, 0 if its clusters are equally large, and most if one holds every node."""
    return batch.graphs.mean(shares).norm(dim=1) * shares.shape[1] ** 0.5 - 1


@dataclass(kw_only=True, eq=False)
class DMoN(DeepClustering):
    """Raises each graph's modularity. `balance` weighs the penalty on clusters of unequal size.

    At the published 1, every graph must use every cluster, so no cluster can mark a class. The
    penalty fades in a graph too small to give each cluster `cluster_nodes` nodes.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = FULL_BATCH_ADAM | {
        "steps": 1000,
        "learning_rate": 1e-3,
        "balance": 1.0,
        "cluster_nodes": 1e-9,
    }

    clusters: int = within(16, 0, 1000)
    width: int = within(64, 1, 4096)
    dropout: float = within(0.5, 0, 0.99)
    balance: float = within(0.3)
    cluster_nodes: float = 3.0
    learning_rate: float = 1e-2

    def find(self, train: Graphs, count: int, context: Context) -> None:
        source = self.start(
            train, context, lambda inputs: Network(inputs, self.width, count, self.dropout)
        )
        self.minimise(self.loss, source)

    def loss(self, batch: Batch) -> Tensor:
        shares = self.network(batch).softmax(dim=1)
        room = batch.graphs.counts[:, 0] / (self.cluster_nodes * shares.shape[1])
        penalty = self.balance * room.clamp(max=1) * collapse(shares, batch)
        return (penalty - modularity(shares, batch)).mean()

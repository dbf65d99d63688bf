"""k-means on a variational graph autoencoder (Kipf and Welling 2016, arXiv 1611.07308)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from igibench.graphs import Array, Graphs, offsets
from igibench.methods.clustering import KMeans
from igibench.methods.deep_clustering import FULL_BATCH_ADAM, DeepClustering
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.layers import GCN
from igibench.methods.options import within
from igibench.methods.protocol import Context


class Encoder(nn.Module):
    """Two GCN layers, which give each node's mean and then its log standard deviation."""

    def __init__(self, inputs: int, width: int, latent: int) -> None:
        super().__init__()
        self.first, self.second = GCN(inputs, width), GCN(width, 2 * latent)

    def forward(self, batch: Batch) -> Tensor:
        return self.second(self.first(batch.x, batch.edges).relu_(), batch.edges)


def pairs(batch: Batch, random: np.random.Generator) -> tuple[Array, Array]:
    """Each edge once, and up to as many pairs of distinct, unjoined nodes of the same graph.

    Nodes of different graphs are never joined, so pairing them would teach which graph is which.
    """
    edges = np.stack([batch.edges.owners, batch.edges.sources])
    keys = edges[0] * len(batch.x) + edges[1]
    edges = edges.compress(edges[0] < edges[1], axis=1)
    graph = batch.graphs.owners[edges[0]]
    places = random.random(edges.shape) * batch.graphs.sizes[graph]
    drawn = offsets(batch.graphs.sizes)[graph] + places.astype(np.int64)
    drawn_keys = drawn[0] * len(batch.x) + drawn[1]
    joined = keys.take(np.searchsorted(keys, drawn_keys), mode="clip") == drawn_keys
    return edges, drawn.compress(~joined & (drawn[0] != drawn[1]), axis=1)


@dataclass(kw_only=True, eq=False)
class VGAE(KMeans, DeepClustering):
    """Learns `latent` numbers a node whose dot products predict edges, and clusters their means."""

    PUBLISHED: ClassVar[Mapping[str, Any]] = FULL_BATCH_ADAM | {"steps": 200, "clusters": 0}

    clusters: int = within(32, 0, 1000)
    width: int = within(32, 1, 4096)
    latent: int = within(16, 1, 4096)
    learning_rate: float = 1e-2

    def learn_embedding(self, train: Graphs, context: Context) -> None:
        source = self.start(train, context, lambda inputs: Encoder(inputs, self.width, self.latent))
        random = np.random.default_rng(context.seed)
        self.minimise(lambda batch: self.loss(batch, *pairs(batch, random)), source)

    def loss(self, batch: Batch, joined: Array, apart: Array) -> Tensor:
        """The balanced cross-entropy of the pairs, and the nodes' KL over their graphs' sizes."""
        mean, log_std = self.network(batch).chunk(2, dim=1)
        log_std = log_std.clamp(max=10)
        std = log_std.exp()
        z = mean + std * torch.randn_like(std)
        divergence = ((mean.square() + std.square() - 1) / 2 - log_std).sum(dim=1, keepdim=True)
        loss = (batch.graphs.mean(divergence) / batch.graphs.counts).mean()
        for sign, ends in (-1, joined), (1, apart):
            near, far = (z.index_select(0, end) for end in batch.tensor(ends))
            loss = loss + softplus(sign * (near * far).sum(dim=1)).sum() / max(2 * len(near), 1)
        return loss

    def embed(self, graphs: Graphs) -> Array:
        return self.outputs(graphs)[:, : self.latent].numpy()

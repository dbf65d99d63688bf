"""IGEL's unsupervised embedding: skip-gram on walks, with a vector for each structural count."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, softplus

from igibench.graphs import Array, Graphs
from igibench.methods.features.igel import igel_encoding
from igibench.methods.features.inputs import as_graphs
from igibench.methods.features.walks import random_walks
from igibench.methods.nn import trainer
from igibench.methods.options import Options, within

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class _Table(nn.Module):
    """A vector for each distance and degree. A node's embedding is their weighted mean."""

    def __init__(self, radius: int, most: int, width: int, random: np.random.Generator) -> None:
        super().__init__()
        by_degree = np.append(0, 1 / np.log1p(np.arange(1, most + 1)))
        spread = np.outer(np.exp(np.arange(radius + 1)), by_degree).reshape(-1, 1)
        spread[0] = 1
        table = random.uniform(-1, 1, (len(spread), width)) * spread
        table = (table - table.mean(axis=0)) / (table.std(axis=0) + 1e-12)
        self.table = nn.Parameter(torch.tensor(table, dtype=torch.float32))
        # A logarithm, because a scale that crossed 0 would push neighbours apart.
        self.log_scale = nn.Parameter(-torch.tensor(float(width)).log())
        self.shift = nn.Parameter(torch.tensor(0.0))

    def forward(self, counts: "csr_array") -> Tensor:
        weights = np.log2(1 + counts.data, dtype=np.float32)
        weights /= np.repeat(np.add.reduceat(weights, counts.indptr[:-1]), np.diff(counts.indptr))
        columns, starts = torch.tensor(counts.indices), torch.tensor(counts.indptr[:-1])
        shares = torch.from_numpy(weights)
        return embedding_bag(columns, self.table, starts, mode="sum", per_sample_weights=shares)


@dataclass(kw_only=True, eq=False)
class _SkipGram(Options):
    dimensions: int = within(32, 1, 4096)
    walk_length: int = within(20, 2, 10_000)
    window: int = 5
    negatives: int = within(5, 1, 1000)
    epochs: int = within(5)
    batch_pairs: int = 10_000
    seed: int = within(0)

    def losses(
        self, table: _Table, graphs: Graphs, counts: "csr_array", random: np.random.Generator
    ) -> Iterator[Tensor]:
        apart = np.abs(np.subtract.outer(*[np.arange(self.walk_length, dtype=np.int16)] * 2))
        here, there = np.nonzero((apart > 0) & (apart <= min(self.window, self.walk_length)))
        together = max(self.batch_pairs // (len(here) * (1 + self.negatives)), 1)
        prior = -float(np.log(self.negatives))
        for _ in range(self.epochs):
            starts = random.permutation(np.flatnonzero(graphs.degree))
            seeds = random.integers(2**63, size=len(starts))
            walks = random_walks(
                graphs.degree, graphs.edge_index[1], starts, self.walk_length, seeds
            ).nodes
            for start in range(0, len(starts), together):
                some = walks[:, start : start + together]
                source = some[here].reshape(-1, 1)
                drawn = random.integers(graphs.num_nodes - 1, size=(len(source), self.negatives))
                ends = np.hstack([source, some[there].reshape(-1, 1), drawn + (drawn >= source)])
                nodes, places = np.unique(ends.ravel(), return_inverse=True)
                vectors = table(counts[nodes]).index_select(0, torch.from_numpy(places))
                own, others = vectors.view(*ends.shape, -1).tensor_split([1], dim=1)
                logits = table.log_scale.exp() * (own * others).sum(dim=2) + table.shift + prior
                yield softplus(logits).mean() - logits[:, 0].sum() / logits.numel()


def igel_embedding(
    graphs: Any,
    radius: int = 2,
    *,
    train: Any = None,
    dimensions: int = 32,
    walk_length: int = 20,
    window: int = 5,
    negatives: int = 5,
    epochs: int = 5,
    learning_rate: float = 0.05,
    batch_pairs: int = 10_000,
    seed: int = 0,
) -> Array:
    """A float32 vector for each node, learned without labels from its `igel_encoding`.

    An epoch walks once from every node. Nodes within `window` steps on a walk learn to have a
    large dot product, and each such pair adds `negatives` random ones that learn the opposite.
    Learning happens on `train` if it is given, so calls with one `train` share one space.
    """
    options = _SkipGram(
        dimensions=dimensions,
        walk_length=walk_length,
        window=window,
        negatives=negatives,
        epochs=epochs,
        batch_pairs=batch_pairs,
        seed=seed,
    )
    schedule = trainer.Schedule(
        steps=sys.maxsize, learning_rate=learning_rate, weight_decay=0, averaging=0
    )
    graphs = as_graphs(graphs)
    train = graphs if train is None else as_graphs(train)
    most, random = int(train.degree.max(initial=0)), np.random.default_rng(seed)
    counts = igel_encoding(graphs, radius, most)
    known = counts if train is graphs else igel_encoding(train, radius, most)
    table = _Table(radius, most, dimensions, random)
    with torch.enable_grad():
        trainer.train(table, options.losses(table, train, known, random), schedule)
    return table(counts).detach().numpy()

"""Mini-batches, sliced from the flat arrays of `Graphs`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from igibench.graphs import Array, Graphs
from igibench.methods.nn.sparse import Adjacency, Segments

CHUNK_NODES = 4096


@dataclass(frozen=True, eq=False)
class Batch:
    """Some graphs of a `Source`.

    Attributes:
        edges: sums over each node's neighbours.
        graphs: sums over each graph's nodes.
        index, node_index, edge_index: where the graphs, nodes and edges are in the source.
    """

    source: Source
    x: Tensor
    edges: Adjacency
    graphs: Segments
    index: Array
    node_index: Array
    edge_index: Array

    def tensor(self, values: Array) -> Tensor:
        return self.graphs.tensor(values)

    @property
    def y(self) -> Tensor:
        assert self.source.graphs.y is not None
        return self.tensor(self.source.graphs.y[self.index])


@dataclass(frozen=True, eq=False)
class Source:
    """Graphs with the features that a network takes, and the device that batches go to."""

    graphs: Graphs
    x: Array
    device: torch.device

    @cached_property
    def links(self) -> Adjacency:
        """The links, as a graph whose nodes are the graphs."""
        near, far = self.graphs.links
        degree = np.bincount(near, minlength=len(self.graphs))
        return Adjacency(degree, far.copy(), lambda: np.lexsort((near, far)), self.device)

    def batch(self, index: Array) -> Batch:
        graphs = self.graphs
        nodes, edges, edge_index, _ = graphs.select(index)

        def reverse() -> Array:
            return graphs.reverse[edges] - edges + np.arange(len(edges))

        return Batch(
            source=self,
            x=torch.from_numpy(self.x.take(nodes, axis=0)).to(self.device),
            edges=Adjacency(graphs.degree[nodes], edge_index[1], reverse, self.device),
            graphs=Segments(graphs.sizes[index], self.device),
            index=index,
            node_index=nodes,
            edge_index=edges,
        )

    def chunks(self, index: Array | None = None) -> Iterator[Batch]:
        """These graphs (by default all) in order, in batches that stay in the processor's cache."""
        return map(self.batch, self.graphs.parts(CHUNK_NODES, index))

    def draws(self, groups: Sequence[Array], nodes: int, seed: int) -> Iterator[Batch]:
        """Endless batches of about `nodes` nodes, which take the groups of graphs in turn.

        Each group is gone through in a new order every time, so a rare class is seen as often as
        a common one.
        """
        random = np.random.default_rng(seed)
        pool = np.concatenate(groups)
        count = min(max(round(nodes / self.graphs.sizes[pool].mean()), 1), len(pool))
        share = -(-count // len(groups))
        streams = [_shuffled_forever(group, share, random) for group in groups]
        for parts in zip(*streams, strict=True):
            yield self.batch(np.concatenate(parts))


def _shuffled_forever(items: Array, count: int, random: np.random.Generator) -> Iterator[Array]:
    queue = items[:0]
    while True:
        while len(queue) < count:
            queue = np.concatenate([queue, random.permutation(items)])
        yield queue[:count]
        queue = queue[count:]

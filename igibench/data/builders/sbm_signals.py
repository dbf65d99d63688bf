"""Block models whose nodes carry one discrete signal, after Bresson and Laurent's two tasks."""

from dataclasses import replace
from typing import Annotated

import numpy as np
from numpy.random import RandomState
from pydantic import Field

from igibench.data.builders.generator import (
    MAX_DRAWS,
    Chance,
    Count,
    Drawn,
    GraphCount,
    Size,
    assemble,
    with_edge_truth,
)
from igibench.data.builders.sbm import BlockModel, Classes, with_majority
from igibench.data.builders.sbm_edges import draw_graph, even, plain
from igibench.data.content import Content, one_hot
from igibench.errors import IgibenchError
from igibench.graphs import Array
from igibench.task import Task


def with_signals(content: Content, signals: Array, levels: int) -> Content:
    """Make each node's signal its feature, in one-hot form."""
    codes = signals.reshape(-1, 1)
    graphs = replace(content.graphs, x=one_hot(codes, (levels,)), x_codes=codes)
    return replace(content, graphs=graphs, x_levels=(levels,))


def with_seeds(content: Content) -> Content:
    """Signal 0 everywhere, but 1 + its class on the first node of each unshuffled community."""
    truth, graphs = content.node_truth, content.graphs
    first = np.diff(truth, prepend=-1) != 0
    first[graphs.ptr[:-1]] = True
    return with_signals(content, first * (truth + 1), content.task.num_classes + 1)


def plant(edges: Array, sizes: Array, label: int, p: float, q: float, random: RandomState) -> Drawn:
    """A block model whose first community has exactly these edges, and the class `label`."""
    graph = draw_graph(sizes, label * (np.arange(len(sizes)) == 0), plain(sizes, p, q), random)
    outside = graph.pairs[graph.pairs[:, 1] >= sizes[0]]
    return graph._replace(pairs=np.concatenate([edges, outside]))


class Cluster(BlockModel):
    """Each class is one community, in which one node shows it. The label is the largest class.

    With `even_degree`, a node's degree says nothing of the size of its community.
    """

    graphs: GraphCount = 2000
    classes: Classes = 3
    min_size: Size = 5
    max_size: Size = 25
    p: Chance = 0.5
    q: Chance = 0.1
    even_degree: bool = False

    def bounds(self) -> tuple[int, int, int]:
        return self.classes, self.max_size, self.classes + 1

    def draw_one(self, label: int, random: RandomState) -> Drawn:
        count = self.classes
        sizes, classes = with_majority(
            label, lambda: (self.draw_sizes(count, count, random), np.arange(count))
        )
        chances = (even if self.even_degree else plain)(sizes, self.p, self.q)
        return draw_graph(sizes, classes, chances, random)

    def draw(self, random: RandomState) -> Content:
        drawn = (self.draw_one(each % self.classes, random) for each in range(self.graphs))
        return with_seeds(assemble(Task(rule="majority", num_classes=self.classes), drawn, random))


class Pattern(BlockModel):
    """A positive graph holds one fixed pattern; a negative one its edges with shuffled signals.

    The pattern has its expected number of edges and an even share of each signal, and the other
    communities are about its size, so neither a node's degree nor its signal gives it away.
    """

    graphs: GraphCount = 2000
    min_communities: Size = 3
    max_communities: Size = 5
    min_size: Size = 10
    max_size: Size = 14
    p: Chance = 0.5
    q: Chance = 0.05
    pattern_size: Annotated[Count, Field(ge=3)] = 12
    signals: Annotated[Count, Field(ge=2)] = 3

    def bounds(self) -> tuple[int, int, int]:
        return self.max_communities + 1, max(self.max_size, self.pattern_size), self.signals

    def draw(self, random: RandomState) -> Content:
        size = self.pattern_size
        possible = np.transpose(np.triu_indices(size, 1))
        edges = random.permutation(possible)[: round(self.p * len(possible))]
        signals = np.arange(size) % self.signals

        def draw_one(number: int) -> Drawn:
            others = self.draw_sizes(self.min_communities, self.max_communities, random)
            return plant(edges, np.append(size, others), number % 2, self.p, self.q, random)

        content = assemble(Task(rule="presence"), map(draw_one, range(self.graphs)), random)
        codes = random.randint(self.signals, size=content.graphs.num_nodes)
        for start, label in zip(content.graphs.ptr, content.y, strict=False):
            codes[start : start + size] = signals if label else decoy(signals, edges, random)
        return with_edge_truth(with_signals(content, codes, self.signals))


def decoy(signals: Array, edges: Array, random: RandomState) -> Array:
    """The signals in an order that is not the pattern, however its nodes are numbered."""

    def profile(values: Array) -> Array:
        """Each node's signal with its count of neighbours of each signal, sorted."""
        rows = np.zeros((len(values), signals.max() + 2), dtype=np.int64)
        rows[:, -1] = values
        np.add.at(rows, (edges.ravel(), values[edges[:, ::-1].ravel()]), 1)
        return rows[np.lexsort(rows.T)]

    original = profile(signals)
    for _ in range(MAX_DRAWS):
        shuffled = random.permutation(signals)
        if not np.array_equal(profile(shuffled), original):
            return shuffled
    raise IgibenchError(
        "This pattern is the same however its signals are shuffled, so it has no decoy: "
        "bring p nearer to 0.5, or raise pattern_size."
    )

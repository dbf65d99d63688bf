"""Stochastic block models: graphs made of communities, each of which has one class."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.random import RandomState
from pydantic import Field, model_validator

from igibench.data.builders import Builder, Files
from igibench.data.content import Content, one_hot
from igibench.data.splits import draw_new_nodes, standard_split
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, offsets, undirected
from igibench.task import Task

Count = Annotated[int, Field(ge=1, le=1000)]
Chance = Annotated[float, Field(ge=0, le=1)]
Length = Annotated[float, Field(ge=0, le=1000)]

MAX_GRAPH_NODES = 5_000
MAX_VALUES = 500_000_000
MAX_DRAWS = 10_000


class Drawn(NamedTuple):
    """One graph: each node's community and class, and its edges in one direction."""

    community: Array
    truth: Array
    pairs: Array


class BlockModel(Builder):
    """What all block models share. Edges have chance `p` inside a community and `q` across."""

    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    graphs: Annotated[int, Field(ge=10, le=1_000_000)] = 1000
    min_communities: Count = 5
    max_communities: Count = 8
    min_size: Count = 6
    max_size: Count = 14
    p: Chance = 0.3
    q: Chance = 0.03

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        for what in ("communities", "size"):
            low, high = getattr(self, f"min_{what}"), getattr(self, f"max_{what}")
            if low > high:
                raise ValueError(f"min_{what} ({low}) should be at most max_{what} ({high})")
        communities, size, width = self.bounds()
        nodes = communities * size
        if nodes > MAX_GRAPH_NODES:
            raise ValueError(f"a graph should have at most {MAX_GRAPH_NODES} nodes, not {nodes}")
        if self.graphs * nodes * (width + size * self.p + nodes * self.q) > MAX_VALUES:
            raise ValueError(
                f"features and edges could pass {MAX_VALUES:,} values, so ask for fewer graphs"
            )
        return self

    @abstractmethod
    def bounds(self) -> tuple[int, int, int]:
        """The most communities in a graph, nodes in a community and features on a node."""

    def draw_sizes(self, random: RandomState) -> Array:
        count = random.randint(self.min_communities, self.max_communities + 1)
        return random.randint(self.min_size, self.max_size + 1, count)

    def draw_graph(self, sizes: Array, classes: Array, random: RandomState) -> Drawn:
        """A graph whose communities have these sizes and classes."""
        community = np.repeat(np.arange(len(sizes)), sizes)
        chance = np.where(community[:, None] == community, self.p, self.q)
        pairs = np.argwhere(np.triu(random.random_sample(chance.shape) < chance, 1))
        return Drawn(community, classes[community], pairs)

    def assemble(self, task: Task, draw: Callable[[int], Drawn], random: RandomState) -> Content:
        """Equally many graphs of each label, drawn by `draw(label)`, as yet without features."""
        y = np.arange(self.graphs) % task.num_classes
        communities, truths, pairs = zip(*map(draw, y.tolist()), strict=True)
        ptr = offsets([len(each) for each in truths])
        edges = np.concatenate([each + start for each, start in zip(pairs, ptr, strict=False)])
        graphs = Graphs(
            x=np.zeros((ptr[-1], 0), dtype=np.float32),
            edge_index=undirected(edges.T, ptr[-1])[0],
            ptr=ptr,
            y=y,
        )
        return Content(
            graphs=graphs,
            task=task,
            split=standard_split(y, random),
            node_truth=np.concatenate(truths),
            subgraph=np.concatenate(communities),
            new_nodes=draw_new_nodes(graphs, random) if task.rule == "majority" else None,
        )


class Gaussian(BlockModel):
    """Features are unit noise, plus the mean of the community's topic, plus that of its class.

    All means are orthogonal. Topics have length `topic_length`, and classes are `delta` apart.
    """

    features: Count = 16
    topics: Count = 4
    topic_length: Length = 3.0
    delta: Length = 1.0

    @property
    @abstractmethod
    def task(self) -> Task: ...

    @abstractmethod
    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        """The sizes and classes of the communities of a graph with this label."""

    @model_validator(mode="after")
    def _check_room(self) -> Self:
        if self.features < (needed := self.topics + self.task.num_classes):
            raise ValueError(f"features should be at least {needed}, one a topic and one a class")
        return self

    def bounds(self) -> tuple[int, int, int]:
        return self.max_communities, self.max_size, self.features

    def build(self, files: Files) -> Content:
        random, task = RandomState(self.seed), self.task
        axes = orthonormal(self.topics + task.num_classes, self.features, random)
        content = self.assemble(
            task, lambda y: self.draw_graph(*self.draw_communities(y, random), random), random
        )
        graphs = content.graphs
        topics = random.randint(self.topics, size=(len(graphs), self.max_communities))
        x = random.standard_normal((graphs.num_nodes, self.features))
        x += self.topic_length * axes[topics[graphs.batch, content.subgraph]]
        x += self.delta / math.sqrt(2) * axes[self.topics + content.node_truth]
        graphs = replace(graphs, x=x.round(3).astype(np.float32))
        return replace(content, graphs=graphs).shuffled(random)


class Majority(Gaussian):
    """A graph's label is the class that most of its nodes have. A tie is drawn again."""

    classes: Annotated[int, Field(ge=2, le=100)] = 2

    @property
    def task(self) -> Task:
        return Task(rule="majority", num_classes=self.classes)

    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        for _ in range(MAX_DRAWS):
            sizes = self.draw_sizes(random)
            classes = random.randint(self.classes, size=len(sizes))
            votes = np.bincount(classes, sizes, self.classes)
            if (votes >= votes[label]).sum() == 1:
                return sizes, classes
        raise IgibenchError("These options give almost no graph a majority: use fewer classes.")


class Presence(Gaussian):
    """A positive graph has one community of class 1, and a negative graph has none."""

    min_communities: Annotated[Count, Field(ge=2)] = 5
    delta: Length = 1.5

    @property
    def task(self) -> Task:
        return Task(rule="presence")

    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        sizes = self.draw_sizes(random)
        return sizes, label * (np.arange(len(sizes)) == 0)


class Pattern(BlockModel):
    """A positive graph holds one fixed pattern; a negative one its edges with shuffled signals.

    The pattern has its expected number of edges and an even share of each signal, and the other
    communities are about its size, so neither a node's degree nor its signal gives it away.
    """

    graphs: Annotated[int, Field(ge=10, le=1_000_000)] = 2000
    min_communities: Count = 3
    max_communities: Count = 5
    min_size: Count = 10
    max_size: Count = 14
    p: Chance = 0.5
    q: Chance = 0.05
    pattern_size: Annotated[Count, Field(ge=3)] = 12
    signals: Annotated[Count, Field(ge=2)] = 3

    def bounds(self) -> tuple[int, int, int]:
        return self.max_communities + 1, max(self.max_size, self.pattern_size), self.signals

    def build(self, files: Files) -> Content:
        random, size = RandomState(self.seed), self.pattern_size
        possible = np.transpose(np.triu_indices(size, 1))
        edges = random.permutation(possible)[: round(self.p * len(possible))]
        signals = np.arange(size) % self.signals

        def draw(label: int) -> Drawn:
            sizes = np.append(size, self.draw_sizes(random))
            graph = self.draw_graph(sizes, label * (np.arange(len(sizes)) == 0), random)
            outside = graph.pairs[graph.pairs[:, 1] >= size]
            return graph._replace(pairs=np.concatenate([edges, outside]))

        content = self.assemble(Task(rule="presence"), draw, random)
        graphs = content.graphs
        codes = random.randint(self.signals, size=(graphs.num_nodes, 1))
        for start, label in zip(graphs.ptr, content.y, strict=False):
            codes[start : start + size, 0] = signals if label else decoy(signals, edges, random)
        return replace(
            content,
            graphs=replace(graphs, x=one_hot(codes, (self.signals,)), x_codes=codes),
            x_levels=(self.signals,),
            edge_truth=content.node_truth[graphs.edge_index].min(axis=0),
        ).shuffled(random)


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


def orthonormal(count: int, width: int, random: RandomState) -> Array:
    """Random orthogonal unit rows, by Gram-Schmidt with exact sums, which every CPU agrees on."""
    rows = random.standard_normal((count, width))
    for number, row in enumerate(rows):
        for earlier in rows[:number]:
            row -= math.fsum(row * earlier) * earlier
        row /= math.sqrt(math.fsum(row * row))
    return rows

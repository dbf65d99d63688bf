"""Stochastic block models with Gaussian features. Each community has a class and a topic."""

import math
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
from numpy.random import RandomState
from pydantic import BeforeValidator, Field, model_validator

from igibench.data.builders.generator import (
    MAX_DRAWS,
    Chance,
    Count,
    Drawn,
    Generator,
    Share,
    Size,
    assemble,
)
from igibench.data.builders.sbm_edges import draw_graph, mixed, plain
from igibench.data.content import Content
from igibench.errors import IgibenchError
from igibench.graphs import Array, undirected
from igibench.task import Task

Length = Annotated[float, Field(ge=0, le=1000)]
Classes = Annotated[int, Field(ge=2, le=100)]
ChanceOrNone = Annotated[
    Chance | None, BeforeValidator(lambda value: None if str(value).lower() == "none" else value)
]

ROWS_AT_ONCE = 2**14


class BlockModel(Generator):
    """What all block models share. Edges have chance `p` inside a community and `q` across."""

    min_size: Size = 6
    max_size: Size = 14
    p: Chance = 0.3
    q: Chance = 0.03

    @abstractmethod
    def bounds(self) -> tuple[int, int, int]:
        """The most communities in a graph, nodes in a community and features on a node."""

    def most_values(self) -> float:
        communities, size, width = self.bounds()
        return communities * size * (width + size * self.p + communities * size * self.q)

    def draw_sizes(self, low: int, high: int, random: RandomState) -> Array:
        """The sizes of `low` to `high` communities."""
        return random.randint(self.min_size, self.max_size + 1, random.randint(low, high + 1))


def with_majority(label: int, draw: Callable[[], tuple[Array, Array]]) -> tuple[Array, Array]:
    """Draw the sizes and classes of communities until `label` has more nodes than any other."""
    for _ in range(MAX_DRAWS):
        sizes, classes = draw()
        votes = np.bincount(classes, sizes, label + 1)
        if (votes >= votes[label]).sum() == 1:
            return sizes, classes
    raise IgibenchError(
        "These options give almost no graph a majority: use fewer classes, or sizes that vary more."
    )


class Gaussian(BlockModel):
    """Features are unit noise, plus the mean of the community's topic, plus that of its class.

    All means are orthogonal. Topics have length `topic_length`, and classes are `delta` apart.
    With a `homophily`, edges follow classes as `sbm_edges.mixed` describes.
    """

    min_communities: Size = 5
    max_communities: Size = 8
    homophily: ChanceOrNone = None
    features: Count = 16
    topics: Count = 4
    topic_length: Length = 3.0
    delta: Length = 1.0

    @property
    @abstractmethod
    def task(self) -> Task: ...

    @model_validator(mode="after")
    def _check_room(self) -> Self:
        if self.features < (needed := self.topics + self.task.num_classes):
            raise ValueError(f"features should be at least {needed}, one a topic and one a class")
        return self

    def bounds(self) -> tuple[int, int, int]:
        return self.max_communities, self.max_size, self.features

    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        """The sizes and classes of the communities of a graph with this label."""
        sizes = self.draw_sizes(self.min_communities, self.max_communities, random)
        return sizes, random.randint(self.task.num_classes, size=len(sizes))

    def draw_one(self, label: int, random: RandomState) -> Drawn:
        sizes, classes = self.draw_communities(label, random)
        if self.homophily is None:
            chances = plain(sizes, self.p, self.q)
        else:
            chances = mixed(sizes, classes, self.p, self.q, self.homophily)
        return draw_graph(sizes, classes, chances, random)

    def draw_topics(self, content: Content, random: RandomState) -> Array:
        """The topic of each community, `[graphs, max_communities]`."""
        return random.randint(self.topics, size=(self.graphs, self.max_communities))

    def draw(self, random: RandomState) -> Content:
        task = self.task
        axes = orthonormal(self.topics + task.num_classes, self.features, random)
        drawn = (self.draw_one(each % task.num_classes, random) for each in range(self.graphs))
        content = assemble(task, drawn, random)
        graphs = content.graphs
        topic = self.draw_topics(content, random)[graphs.batch, content.subgraph]
        x = np.empty((graphs.num_nodes, self.features), dtype=np.float32)
        for start in range(0, len(x), ROWS_AT_ONCE):
            rows = slice(start, start + ROWS_AT_ONCE)
            values = random.standard_normal(x[rows].shape)
            values += self.topic_length * axes[topic[rows]]
            values += self.delta / math.sqrt(2) * axes[self.topics + content.node_truth[rows]]
            x[rows] = values.round(3)
        return replace(content, graphs=replace(graphs, x=x))


class Proportion(Gaussian):
    """A graph's label is the share of its nodes that have class 1."""

    @property
    def task(self) -> Task:
        return Task(rule="mean", label_kind="real")


class Majority(Gaussian):
    """A graph's label is the class that most of its nodes have. A tie is drawn again."""

    classes: Classes = 2

    @property
    def task(self) -> Task:
        return Task(rule="majority", num_classes=self.classes)

    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        draw = super().draw_communities
        return with_majority(label, lambda: draw(label, random))


class Hierarchy(Majority):
    """A graph has about `links` links in its split, the share `link_agreement` to its own label."""

    labelled: Share = 0.05
    links: Annotated[float, Field(ge=0, le=100)] = 8.0
    link_agreement: Chance = 0.85

    def draw(self, random: RandomState) -> Content:
        content = super().draw(random)
        pairs = [
            index[self.draw_links(content.y[index], random)] for index in content.split.values()
        ]
        links = undirected(np.concatenate(pairs, axis=1), self.graphs)[0]
        return replace(content, graphs=replace(content.graphs, links=links))

    def draw_links(self, y: Array, random: RandomState) -> Array:
        """`[2, n]` links between graphs with these labels: a block model, a community a label."""
        sizes = np.unique(y, return_counts=True)[1]
        ends, alike = self.links * len(y), int((sizes * (sizes - 1)).sum())
        p = ends * self.link_agreement / max(alike, 1)
        q = ends * (1 - self.link_agreement) / max(len(y) * (len(y) - 1) - alike, 1)
        pairs = draw_graph(sizes, np.arange(len(sizes)), plain(sizes, p, q), random).pairs
        return np.argsort(y, kind="stable")[pairs.T]


class Presence(Gaussian):
    """A positive graph has one community of class 1, and a negative graph has none.

    Only the share `positive_share` of that community, and at least one node, keeps the class.
    """

    min_communities: Annotated[Size, Field(ge=2)] = 5
    delta: Length = 1.5
    positive_share: Share = 1.0

    @property
    def task(self) -> Task:
        return Task(rule="presence")

    def draw_communities(self, label: int, random: RandomState) -> tuple[Array, Array]:
        sizes = self.draw_sizes(self.min_communities, self.max_communities, random)
        return sizes, label * (np.arange(len(sizes)) == 0)

    def draw_one(self, label: int, random: RandomState) -> Drawn:
        graph = super().draw_one(label, random)
        graph.truth[max(1, round(self.positive_share * int(graph.truth.sum()))) :] = 0
        return graph

    def draw(self, random: RandomState) -> Content:
        """The rest of a partly positive community becomes a subgraph of its own."""
        content = super().draw(random)
        graphs, subgraph = content.graphs, content.subgraph
        assert subgraph is not None
        rest = (subgraph == 0) & (content.node_truth < content.y[graphs.batch])
        unused = subgraph[graphs.ptr[1:] - 1] + 1
        return replace(content, subgraph=np.where(rest, unused[graphs.batch], subgraph))


class Shift(Presence):
    """Topic 0 is a false cue. It is in at most one community of a graph, chosen at random.

    Whether a graph has it agrees with the label with chance `cue`, or `test_cue` in the test split.
    """

    topics: Annotated[Count, Field(ge=2)] = 4
    cue: Chance = 0.9
    test_cue: Chance = 0.5

    def draw_topics(self, content: Content, random: RandomState) -> Array:
        assert content.subgraph is not None
        topics = random.randint(1, self.topics, size=(self.graphs, self.max_communities))
        chance = np.full(self.graphs, self.cue)
        chance[content.split["test"]] = self.test_cue
        cued = (random.random_sample(self.graphs) < chance) == content.y
        community = random.randint(content.subgraph[content.graphs.ptr[1:] - 1] + 1)
        topics[cued, community[cued]] = 0
        return topics


def orthonormal(count: int, width: int, random: RandomState) -> Array:
    """Random orthogonal unit rows, by Gram-Schmidt with exact sums, which every CPU agrees on."""
    rows = random.standard_normal((count, width))
    for number, row in enumerate(rows):
        for earlier in rows[:number]:
            row -= math.fsum(row * earlier) * earlier
        row /= math.sqrt(math.fsum(row * row))
    return rows

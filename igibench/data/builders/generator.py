"""What all generators share: their common options, and the way from drawn graphs to a dataset."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.random import RandomState
from pydantic import Field, model_validator

from igibench.data.builders import Builder, Files
from igibench.data.content import Content
from igibench.data.splits import draw_new_nodes, standard_split
from igibench.graphs import Array, Graphs, offsets, undirected
from igibench.task import Task

Seed = Annotated[int, Field(ge=0, lt=2**32)]
GraphCount = Annotated[int, Field(ge=5, le=1_000_000)]
Size = Annotated[int, Field(ge=1, le=1_000_000)]
Count = Annotated[int, Field(ge=1, le=1000)]
Chance = Annotated[float, Field(ge=0, le=1)]
Share = Annotated[float, Field(gt=0, le=1)]

MAX_VALUES = 1_000_000_000
MAX_DRAWS = 10_000


class Drawn(NamedTuple):
    """One graph: each node's subgraph and class, and its `[n, 2]` edges in one direction."""

    subgraph: Array
    truth: Array
    pairs: Array


def join(drawn: Iterable[Drawn]) -> tuple[Graphs, Array, Array]:
    """The graphs end to end, with the one feature 1, then each node's subgraph and its class."""
    subgraphs, truths, pairs = zip(*drawn, strict=True)
    ptr = offsets([len(each) for each in truths])
    edges = np.concatenate([each + start for each, start in zip(pairs, ptr, strict=False)])
    graphs = Graphs(
        x=np.ones((ptr[-1], 1), dtype=np.float32),
        edge_index=undirected(edges.T, ptr[-1])[0],
        ptr=ptr,
    )
    return graphs, np.concatenate(subgraphs), np.concatenate(truths)


def assemble(task: Task, drawn: Iterable[Drawn], random: RandomState) -> Content:
    """Label the graphs by the task's rule, and split them. Classes must take turns, from 0."""
    graphs, subgraph, truth = join(drawn)
    y: Array
    if task.rule == "mean":
        y = np.add.reduceat(truth, graphs.ptr[:-1]) / graphs.sizes
    else:
        y = np.arange(len(graphs)) % task.num_classes
    return Content(
        graphs=replace(graphs, y=y),
        task=task,
        split=standard_split(y, random),
        node_truth=truth,
        subgraph=subgraph,
        new_nodes=draw_new_nodes(graphs, random) if task.rule == "majority" else None,
    )


def with_edge_truth(content: Content) -> Content:
    """Mark the edges that join two positive nodes."""
    return replace(content, edge_truth=content.node_truth[content.graphs.edge_index].min(axis=0))


class Generator(Builder):
    """Draws `graphs` graphs, and shows the labels of the share `labelled` of the training ones."""

    seed: Seed = 0
    graphs: GraphCount = 1000
    labelled: Share = 1.0

    @model_validator(mode="after")
    def _check_sizes(self) -> Self:
        for name, low in self:
            other = name.replace("min_", "max_")
            if name.startswith("min_") and low > (high := getattr(self, other)):
                raise ValueError(f"{name} ({low}) should be at most {other} ({high})")
        if self.graphs * self.most_values() > MAX_VALUES:
            raise ValueError(
                f"features and edges could pass {MAX_VALUES:,} values, "
                "so ask for fewer graphs, or smaller or sparser ones"
            )
        return self

    @abstractmethod
    def most_values(self) -> float:
        """About how many feature values and edges the largest graph has."""

    @abstractmethod
    def draw(self, random: RandomState) -> Content:
        """The dataset with every label, not yet shuffled."""

    def build(self, files: Files) -> Content:
        random = RandomState(self.seed)
        return hide_labels(self.draw(random).shuffled(random), self.labelled, random)


def hide_labels(content: Content, shown: float, random: RandomState) -> Content:
    """Leave the share `shown` of each class's training labels, and at least one.

    The draw does not depend on the share, so a larger share keeps all that a smaller one does.
    """
    y, train = content.y.copy(), random.permutation(content.split["train"])
    real = content.task.label_kind == "real"
    for group in [train] if real else [train[y[train] == each] for each in np.unique(y)]:
        y[group[max(1, round(shown * len(group))) :]] = np.nan if real else -1
    return replace(content, graphs=replace(content.graphs, y=y))

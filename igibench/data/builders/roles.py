"""Shapes on a cycle, after Donnat et al.'s GraphWave: nodes differ by structure alone."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, NamedTuple, Self

import numpy as np
from numpy.random import RandomState
from pydantic import Field, model_validator

from igibench.data.builders.generator import (
    MAX_DRAWS,
    Drawn,
    Generator,
    Size,
    assemble,
    with_edge_truth,
)
from igibench.data.content import Content
from igibench.errors import IgibenchError
from igibench.graphs import Array
from igibench.task import Task

Number = Annotated[int, Field(ge=0, le=1_000_000)]
Edges = list[tuple[int, int]]


class Shape(NamedTuple):
    """A small graph that hangs from its node 0, and the role of each of its nodes."""

    name: str
    edges: Edges
    roles: list[int]


def path(start: int, stop: int) -> Edges:
    """A path through the nodes from `start` up to `stop`."""
    return [(node, node + 1) for node in range(start, stop - 1)]


def house() -> Shape:
    """Four nodes that are all joined, and a roof on two of them."""
    return Shape("house", [*combinations(range(4), 2), (0, 4), (1, 4)], [0, 1, 2, 2, 3])


def star(leaves: int) -> Shape:
    """A hub and its leaves."""
    edges = [(0, leaf + 1) for leaf in range(leaves)]
    return Shape(f"star({leaves})", edges, [0] + [1] * leaves)


def fan(leaves: int) -> Shape:
    """A star with a path through all of its leaves but the last."""
    roles = [0] + [1 if leaf in (1, leaves - 1) else 2 for leaf in range(1, leaves)] + [3]
    return Shape(f"fan({leaves})", star(leaves).edges + path(1, leaves), roles)


def wheel() -> Shape:
    """A hub joined to a cycle of four. It has as many nodes and edges as a house."""
    return Shape("wheel", [*star(4).edges, *path(1, 5), (1, 4)], [0, 1, 1, 1, 1])


def hang(cycle: int, shapes: Sequence[Shape], anchors: Sequence[int]) -> tuple[Array, Edges]:
    """Join shapes to these nodes of a cycle. Returns each node's part (0, the cycle) and edges."""
    edges, start = [*path(0, cycle), (0, cycle - 1)], cycle
    for shape, anchor in zip(shapes, anchors, strict=True):
        edges += [(anchor, start), *((start + a, start + b) for a, b in shape.edges)]
        start += len(shape.roles)
    sizes = [cycle, *(len(shape.roles) for shape in shapes)]
    return np.repeat(np.arange(len(sizes)), sizes), edges


def noise(edges: Edges, nodes: int, count: int, random: RandomState, *, triangles: bool) -> Edges:
    """New edges between random nodes. Without `triangles`, their ends share no neighbour."""
    near = [{node} for node in range(nodes)]
    for a, b in edges:
        near[a].add(b)
        near[b].add(a)
    added = []
    for _ in range(count):
        for _ in range(MAX_DRAWS):
            a, b = int(random.randint(nodes)), int(random.randint(nodes))
            if b not in near[a] and (triangles or near[a].isdisjoint(near[b])):
                break
        else:
            raise IgibenchError(f"A graph has no room for {count} noise edges: ask for fewer.")
        near[a].add(b)
        near[b].add(a)
        added.append((a, b))
    return added


class House(Generator):
    """Stars, fans and wheels on a cycle, with a house in a positive graph and a wheel otherwise.

    No noise edge closes a triangle, so noise makes no house.
    """

    min_cycle: Annotated[Size, Field(ge=3)] = 10
    max_cycle: Size = 14
    stars: Number = 1
    min_star_leaves: Size = 3
    max_star_leaves: Size = 5
    min_fans: Number = 3
    max_fans: Number = 5
    min_fan_leaves: Annotated[Size, Field(ge=3)] = 6
    max_fan_leaves: Size = 9
    min_wheels: Number = 1
    max_wheels: Number = 2
    noise_edges: Number = 12

    @model_validator(mode="after")
    def _check_room(self) -> Self:
        if self.min_cycle < (shapes := self.stars + self.max_fans + self.max_wheels + 1):
            raise ValueError(f"min_cycle should be at least {shapes}, a node for each shape")
        return self

    def most_values(self) -> float:
        leaves = self.stars * self.max_star_leaves + self.max_fans * self.max_fan_leaves
        return 5 * (self.max_cycle + leaves + 5 * (self.max_wheels + 1)) + 2 * self.noise_edges

    def draw_one(self, label: int, random: RandomState) -> Drawn:
        def between(low: int, high: int) -> int:
            return int(random.randint(low, high + 1))

        cycle, fans = between(self.min_cycle, self.max_cycle), between(self.min_fans, self.max_fans)
        shapes = [
            house() if label else wheel(),
            *(star(between(self.min_star_leaves, self.max_star_leaves)) for _ in range(self.stars)),
            *(fan(between(self.min_fan_leaves, self.max_fan_leaves)) for _ in range(fans)),
            *[wheel()] * between(self.min_wheels, self.max_wheels),
        ]
        part, edges = hang(cycle, shapes, random.permutation(cycle)[: len(shapes)].tolist())
        edges += noise(edges, len(part), self.noise_edges, random, triangles=False)
        return Drawn(part, label * (part == 1), np.array(edges))

    def draw(self, random: RandomState) -> Content:
        drawn = (self.draw_one(each % 2, random) for each in range(self.graphs))
        return with_edge_truth(assemble(Task(rule="presence"), drawn, random))

"""Motifs, small connected patterns with conditions on their nodes and edges, and their matches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase as LETTERS
from typing import Literal, NamedTuple

import numpy as np

from igibench.graphs import Array, Graphs, offsets, ranges
from igibench.methods.auto.conditions import Conditions, meets

MAX_MATCHES = 3_000_000
Kind = Literal["node", "edge", "grow", "join"]


class Step(NamedTuple):
    """One way to make a motif more specific. A motif is a sequence of steps from a bare node.

    - `node`: node `at` meets condition `value`;
    - `edge`: edge `at` meets condition `value`;
    - `grow`: node `at` has a new neighbour, which meets condition `value`;
    - `join`: nodes `at` and `value` are neighbours.
    """

    kind: Kind
    at: int
    value: int


Motif = tuple[Step, ...]


class Vocabulary:
    """The conditions that motifs may use: on features and degree for nodes, features for edges."""

    def __init__(self, graphs: Graphs) -> None:
        self.columns = np.flatnonzero(graphs.x.max(axis=0) > graphs.x.min(axis=0))
        self.nodes, self.edges = map(Conditions, self.values(graphs))

    def values(self, graphs: Graphs) -> tuple[Array, Array]:
        nodes = np.column_stack([graphs.x.take(self.columns, 1), graphs.degree.astype(np.float32)])
        no_edges = np.zeros((graphs.num_edges, 0), dtype=np.float32)
        return nodes, no_edges if graphs.edge_attr is None else graphs.edge_attr

    def text(self, motif: Motif, node_names: Sequence[str], edge_names: Sequence[str]) -> str:
        """A motif in words, as in `{a (C), b (O): a-b (double)}`."""
        node_names = [*(node_names[column] for column in self.columns), "neighbours"]
        nodes: list[list[str]] = [[]]
        edges: list[list[str]] = [[] for _ in edges_of(motif)]
        for kind, at, value in motif:
            if kind == "grow":
                nodes.append([self.nodes.text(value, node_names)] if value else [])
            elif kind == "node":
                nodes[at].append(self.nodes.text(value, node_names))
            elif kind == "edge":
                edges[at].append(self.edges.text(value, edge_names))

        def listed(names: Sequence[str], facts: list[list[str]]) -> str:
            return ", ".join(
                f"{name} ({', '.join(each)})" if each else name
                for name, each in zip(names, facts, strict=False)
            )

        pairs = [f"{LETTERS[a]}-{LETTERS[b]}" for a, b in edges_of(motif)]
        return f"{{{listed(LETTERS, nodes)}{': ' * bool(pairs)}{listed(pairs, edges)}}}"


class Space:
    """Graphs in which to match motifs."""

    def __init__(self, graphs: Graphs, vocabulary: Vocabulary) -> None:
        nodes, edges = vocabulary.values(graphs)
        self.graphs, self.vocabulary = graphs, vocabulary
        self.node_bits = vocabulary.nodes.answers(nodes)
        self.edge_bits = vocabulary.edges.answers(edges)
        self.first_edge = offsets(graphs.degree)
        self.far = graphs.edge_index[1]

    def start(self, inside: Array | None = None) -> Matches:
        """The matches of a bare node, in the graphs of the mask `inside`."""
        graphs = self.graphs
        nodes = (
            np.arange(graphs.num_nodes) if inside is None else np.flatnonzero(inside[graphs.batch])
        )
        return Matches(self, (), nodes[None], np.zeros((0, len(nodes)), dtype=np.int64))

    def match(self, motif: Motif, inside: Array | None = None) -> Matches:
        matches = self.start(inside)
        for step in motif:
            matches = matches.after(step)
        return matches


@dataclass(frozen=True, eq=False)
class Matches:
    """A column for each match of a motif, in the order of the graphs: its nodes, and its edges."""

    space: Space
    motif: Motif
    nodes: Array
    edges: Array

    def __len__(self) -> int:
        return self.nodes.shape[1]

    @cached_property
    def graph(self) -> Array:
        return self.space.graphs.batch[self.nodes[0]]

    @property
    def present(self) -> Array:
        """The mask of the graphs that hold the motif."""
        return np.bincount(self.graph, minlength=len(self.space.graphs)) > 0

    def outward(self, at: int) -> tuple[Array, Array, Array]:
        """Every edge from node `at` of a match: the match, the edge, and its far end.

        Around hubs there can be too many. Then each match keeps an equal number of its edges.
        """
        space, near = self.space, self.nodes[at]
        degree = space.graphs.degree[near]
        if degree.sum() > MAX_MATCHES:
            degree = np.minimum(degree, max(MAX_MATCHES // len(self), 2))
        edge = ranges(space.first_edge[near], degree)
        return np.repeat(np.arange(len(self)), degree), edge, space.far[edge]

    def after(self, step: Step) -> Matches:
        kind, at, value = step
        space, motif = self.space, (*self.motif, step)
        if kind in ("node", "edge"):
            bits, items = (
                (space.node_bits, self.nodes) if kind == "node" else (space.edge_bits, self.edges)
            )
            kept = np.flatnonzero(meets(bits, items[at], value))
            return Matches(space, motif, self.nodes.take(kept, 1), self.edges.take(kept, 1))
        match, edge, far = self.outward(at)
        if kind == "join":
            kept = np.flatnonzero(far == self.nodes[value][match])
            nodes = self.nodes.take(match[kept], 1)
        else:
            kept = np.flatnonzero(meets(space.node_bits, far, value))
            nodes = self.nodes.take(match[kept], 1)
            new = np.flatnonzero((nodes != far[kept]).all(axis=0))
            kept = kept[new]
            nodes = np.vstack([nodes.take(new, 1), far[kept]])
        return Matches(
            space, motif, nodes, np.vstack([self.edges.take(match[kept], 1), edge[kept]])
        )


def edges_of(motif: Motif) -> list[tuple[int, int]]:
    """The two nodes of each of a motif's edges, in the order in which its steps add them."""
    edges, count = [], 1
    for kind, at, value in motif:
        if kind in ("grow", "join"):
            edges.append((at, count if kind == "grow" else value))
            count += kind == "grow"
    return edges

"""The words of nodes and edges. They are fixed on the training graphs, and depend on no batch."""

import warnings
from collections.abc import Callable

import numpy as np
from scipy.cluster.vq import kmeans2, vq

from igibench.graphs import Array, Graphs, offsets
from igibench.methods.features.raw import Standardiser

MAX_SAMPLE = 10_000


def _sample(rows: Array, random: np.random.Generator) -> Array:
    return rows[random.permutation(len(rows))[:MAX_SAMPLE]]


def _centres(rows: Array, count: int, random: np.random.Generator) -> Array:
    """k-means' centres, or the distinct rows if there are no more than `count`."""
    rows = rows.astype(np.float64)
    if len(distinct := np.unique(rows, axis=0)) <= count:
        return distinct
    with warnings.catch_warnings():  # An empty cluster is only a word that goes unused.
        warnings.filterwarnings("ignore", "One of the clusters is empty")
        return kmeans2(rows, random.permutation(distinct)[:count], minit="matrix")[0]


class AttributeWords:
    """A word for each column that varies: its category, or its cluster among `bins`."""

    def __init__(self, values: Array, bins: int | None, random: np.random.Generator) -> None:
        self.cuts = {}
        for column, own in enumerate(values.T):
            centres = np.unique(own)
            if bins is not None and len(centres) > bins:
                centres = np.sort(_centres(_sample(own, random)[:, None], bins, random)[:, 0])
            if len(centres) > 1:
                self.cuts[column] = centres[:-1] / 2 + centres[1:] / 2
        self.sizes = [len(cuts) + 1 for cuts in self.cuts.values()]

    def __call__(self, values: Array) -> Array:
        words = np.empty((len(values), len(self.cuts)), dtype=np.int64)
        for place, (column, cuts) in enumerate(self.cuts.items()):
            words[:, place] = np.searchsorted(cuts, values[:, column])
        return words


class StructureWords:
    """The cluster of an embedding, standardised and cut to its principal components."""

    def __init__(
        self, embedding: Array, count: int, components: int, random: np.random.Generator
    ) -> None:
        self.standardise = Standardiser(embedding)
        rows = self.standardise(_sample(embedding, random)).astype(np.float64)
        self.axes = np.linalg.svd(rows, full_matrices=False)[2][:components].T
        self.centres = _centres(rows @ self.axes, count, random) if rows.size else np.zeros((1, 0))

    def __call__(self, embedding: Array) -> Array:
        if len(self.centres) == 1:
            return np.zeros(len(embedding), dtype=np.int64)
        return vq(self.standardise(embedding) @ self.axes, self.centres)[0]


class Vocabulary:
    """Tokens for nodes and edges, with a range for each column. Token 0 stands for no edge."""

    def __init__(
        self,
        train: Graphs,
        embed: Callable[[Graphs], Array],
        *,
        roles: int,
        components: int,
        bins: int,
        seed: int,
    ) -> None:
        random, embedding = np.random.default_rng(seed), embed(train)
        self.embed, self.structure = embed, StructureWords(embedding, roles, components, random)
        self.train, self.train_roles = train, self.structure(embedding)
        self.coded = train.x_codes is not None, train.edge_codes is not None
        self.of_nodes, self.of_edges = (
            AttributeWords(values, None if coded else bins, random)
            for values, coded in zip(self._attributes(train), self.coded, strict=True)
        )
        starts = offsets([1, *self.of_edges.sizes, roles, *self.of_nodes.sizes])
        self.edge_starts, self.node_starts = np.split(starts[1:-1], [len(self.of_edges.sizes)])
        self.size = int(starts[-1])

    def _attributes(self, graphs: Graphs) -> tuple[Array, Array]:
        nodes = graphs.x_codes if self.coded[0] else graphs.x
        edges = graphs.edge_codes if self.coded[1] else graphs.edge_attr
        assert nodes is not None
        return nodes, np.zeros((graphs.num_edges, 0)) if edges is None else edges

    def __call__(self, graphs: Graphs) -> Array:
        """Each node's tokens: its structure word, then its attribute words."""
        roles = self.train_roles if graphs is self.train else self.structure(self.embed(graphs))
        attributes = self.of_nodes(self._attributes(graphs)[0])
        return np.column_stack([roles, attributes]) + self.node_starts

    def edge_tokens(self, graphs: Graphs) -> Array:
        return self.of_edges(self._attributes(graphs)[1]) + self.edge_starts

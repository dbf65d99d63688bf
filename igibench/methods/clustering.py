"""Clustering of nodes. Graph labels are used only afterwards, to name the clusters."""

import warnings
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.features.raw import RawFeatures
from igibench.methods.labels import balancing_weights, shown_labels
from igibench.methods.options import Options, within
from igibench.methods.protocol import Context

MAX_FITTED_NODES = 30_000


@dataclass(kw_only=True, eq=False)
class Clustering(Options, ABC):
    """Finds `clusters` groups of nodes (by default one a class), then names them.

    A cluster's name is soft: how its members are spread over the classes of training graphs, or
    the mean real label of their graphs. A node gets the mix of its clusters' names.
    """

    clusters: int = within(0, 0, 1000)

    @abstractmethod
    def find(self, train: Graphs, count: int, context: Context) -> None:
        """Learn `count` clusters from graphs whose labels are hidden."""

    @abstractmethod
    def membership(self, graphs: Graphs) -> Array:
        """`[num_nodes, count]` float64 probabilities."""

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        labels = shown_labels(train)
        self.find(train.without_labels(), self.clusters or max(context.num_classes, 2), context)
        shares = np.add.reduceat(self.membership(train), train.ptr[:-1]) / train.sizes[:, None]
        mass = (shares * balancing_weights(train, context)[:, None])[train.labelled] + 1e-12
        if context.label_kind == "class":
            labels = np.eye(context.num_classes)[labels]
        elif context.rule == "sum":
            labels = labels / train.sizes[train.labelled]
        self.names = (mass / mass.sum(axis=0)).T @ labels

    def predict(self, graphs: Graphs) -> Array:
        mixed = self.membership(graphs) @ self.names
        return np.log(mixed + 1e-300) if mixed.ndim == 2 else mixed


class KMeans(Clustering):
    """k-means with ten starts. Membership falls with the squared distance to a centre."""

    def learn_embedding(self, train: Graphs, context: Context) -> None:
        self.features = RawFeatures(train)

    def embed(self, graphs: Graphs) -> Array:
        return self.features(graphs)

    def find(self, train: Graphs, count: int, context: Context) -> None:
        self.learn_embedding(train, context)
        points = sample_rows(self.embed(train), context.seed)
        self.centres, self.spread = k_means(points, count, context.seed)

    def membership(self, graphs: Graphs) -> Array:
        closeness = 2 * self.embed(graphs) @ self.centres.T - (self.centres**2).sum(axis=1)
        weights = np.exp((closeness - closeness.max(axis=1, keepdims=True)) / self.spread)
        return weights / weights.sum(axis=1, keepdims=True)


class GaussianMixture(Clustering):
    """A mixture of Gaussians with full covariances."""

    def find(self, train: Graphs, count: int, context: Context) -> None:
        from sklearn import mixture

        self.features = RawFeatures(train)
        self.model = mixture.GaussianMixture(
            count, reg_covar=1e-2, tol=1e-2, random_state=context.seed
        ).fit(sample_rows(self.features(train), context.seed))

    def membership(self, graphs: Graphs) -> Array:
        return self.model.predict_proba(self.features(graphs).astype(np.float64))


def sample_rows(points: Array, seed: int) -> Array:
    """At most `MAX_FITTED_NODES` random rows, in float64: enough to place a few clusters."""
    rows = np.random.default_rng(seed).permutation(len(points))[:MAX_FITTED_NODES]
    return points[rows].astype(np.float64)


def k_means(points: Array, count: int, seed: int) -> tuple[Array, float]:
    """The centres, and the mean squared distance of a point from its own."""
    from sklearn.cluster import k_means as solve

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Number of distinct clusters")
        centres, _, inertia = solve(points, min(count, len(points)), n_init=10, random_state=seed)
    return centres, max(inertia / len(points), 1e-9)

"""Scores that learn nothing. A method that does not beat them has found nothing."""

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.protocol import Context


class Random:
    """A random score for each node."""

    samples = True

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.context = context

    def predict(self, graphs: Graphs) -> Array:
        classes = self.context.num_classes
        shape = (graphs.num_nodes, classes) if classes > 2 else (graphs.num_nodes,)
        return np.random.default_rng([self.context.seed, graphs.num_nodes]).random(shape)


class Degree:
    """The node's number of neighbours. Of several classes, a higher degree favours the last."""

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.classes = context.num_classes

    def predict(self, graphs: Graphs) -> Array:
        degree = graphs.degree.astype(np.float64)
        return np.outer(degree, np.arange(self.classes)) if self.classes > 2 else degree

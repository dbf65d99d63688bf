"""A dataset's own node features, made fit to learn from."""

import numpy as np

from igibench.graphs import Array, Graphs

MAX_DEGREE = 15


class Standardiser:
    """Drops constant columns, and centres and scales the rest by the rows that it was made from.

    Columns of 0s and 1s stay as they are: scaling would blow up the rare ones.
    """

    def __init__(self, x: Array) -> None:
        self.columns = np.flatnonzero(x.max(axis=0) > x.min(axis=0))
        x = x.take(self.columns, axis=1)
        self.mean = np.zeros(x.shape[1], dtype=np.float32)
        self.scale = np.ones(x.shape[1], dtype=np.float32)
        self.real = real = ~((x == 0) | (x == 1)).all(axis=0)
        self.mean[real] = x[:, real].mean(axis=0, dtype=np.float64)
        self.scale[real] = x[:, real].std(axis=0, dtype=np.float64)

    def __call__(self, x: Array) -> Array:
        x = x.take(self.columns, axis=1).astype(np.float32, copy=False)
        x -= self.mean
        x /= self.scale
        return x


class RawFeatures:
    """The standardised features; where no feature varies, the one-hot degree in their place."""

    def __init__(self, train: Graphs) -> None:
        self.standardise = Standardiser(train.x)

    def __call__(self, graphs: Graphs) -> Array:
        if len(self.standardise.columns):
            return self.standardise(graphs.x)
        return np.eye(MAX_DEGREE + 1, dtype=np.float32)[np.minimum(graphs.degree, MAX_DEGREE)]

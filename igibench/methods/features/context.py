"""A node's own features together with what lies right around it."""

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.features.igel import igel_encoding
from igibench.methods.features.raw import Standardiser

MAX_DEGREE = 8


def edge_totals(graphs: Graphs) -> Array:
    """The sum of the features of each node's edges."""
    from scipy.sparse import csr_array

    if graphs.edge_attr is None:
        return np.zeros((graphs.num_nodes, 0), dtype=np.float32)
    ends = graphs.edge_index[0], np.arange(graphs.num_edges)
    shape = graphs.num_nodes, graphs.num_edges
    return csr_array((np.ones(graphs.num_edges, np.float32), ends), shape=shape) @ graphs.edge_attr


class LocalFeatures:
    """The node's features, those of its edges, its degree, and how its neighbours are joined."""

    def __init__(self, train: Graphs) -> None:
        self.own, self.around = Standardiser(train.x), Standardiser(self._around(train))

    @staticmethod
    def _around(graphs: Graphs) -> Array:
        joined = igel_encoding(graphs, 1, MAX_DEGREE)[:, MAX_DEGREE + 1 :].toarray()
        counts = np.log1p(np.column_stack([graphs.degree, joined]), dtype=np.float32)
        return np.hstack([counts, edge_totals(graphs)])

    def __call__(self, graphs: Graphs) -> Array:
        constant = np.ones((graphs.num_nodes, 1), dtype=np.float32)
        return np.hstack([self.own(graphs.x), self.around(self._around(graphs)), constant])

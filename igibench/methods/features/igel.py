"""IGEL's structural encoding: the degrees inside a node's neighbourhood, counted by distance."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np

from igibench.errors import NotApplicable
from igibench.graphs import Array, Graphs, offsets, ranges
from igibench.methods.features.inputs import as_graphs
from igibench.methods.features.raw import MAX_DEGREE, Standardiser
from igibench.methods.options import Options, within

if TYPE_CHECKING:
    from scipy.sparse import csr_array

BLOCK_WORK = 2**18
MAX_WORK = 5e9


@dataclass(kw_only=True, eq=False)
class _Reach(Options):
    radius: int = within(1, 0, 100)
    max_degree: int = within(0, 0, 10**8)


def igel_encoding(graphs: Any, radius: int = 1, max_degree: int | None = None) -> "csr_array":
    """For each node, count the nodes within `radius` hops by their distance and their degree.

    `graphs` is `Graphs`, a networkx graph, or a PyG `Data` or `Batch`. Degrees are those inside
    that neighbourhood, clipped to `max_degree` (by default the largest in `graphs`). The count for
    `(distance, degree)` is in column `distance * (max_degree + 1) + degree`.
    """
    from scipy import sparse

    graphs = as_graphs(graphs)
    most = int(graphs.degree.max(initial=0)) if max_degree is None else max_degree
    _Reach(radius=radius, max_degree=most)
    # Each edge is listed at its end of lower degree, so a hub costs its neighbours nothing.
    start, end = graphs.edge_index
    rank = graphs.degree * graphs.num_nodes + np.arange(graphs.num_nodes)
    listed = rank[start] < rank[end]
    counts, ends = np.bincount(start[listed], minlength=graphs.num_nodes), end[listed]
    first = offsets(counts)
    itself = sparse.eye_array(graphs.num_nodes, dtype=np.float32, format="csr")
    step, width = graphs.adjacency() + itself, (radius + 1) * (most + 1)
    blocks = [sparse.csr_array((0, width), dtype=np.int64)]
    for low, high in pairwise(_cuts(graphs, step, counts, radius)):
        reached = nearness = itself[low:high]
        for _ in range(radius):
            reached = reached @ step
            reached.data[:] = 1
            nearness = nearness + reached
        nearness.sort_indices()
        degree = _inner_degrees(nearness, first, counts, ends)
        distance = radius + 1 - nearness.data.astype(np.int64)
        columns = distance * (most + 1) + np.minimum(degree, most)
        parts = np.ones_like(columns), columns, nearness.indptr
        blocks.append(sparse.csr_array(parts, shape=(high - low, width)))
        blocks[-1].sum_duplicates()
    return sparse.vstack(blocks, format="csr")


def _cuts(graphs: Graphs, step: "csr_array", counts: Array, radius: int) -> Array:
    """Bounds of blocks of nodes whose neighbourhoods hold about `BLOCK_WORK` nodes and edges."""
    work = counts + 1.0
    whole = np.bincount(graphs.batch, work, len(graphs))[graphs.batch]
    for _ in range(radius):
        work = np.minimum(step @ work, whole)
    if (largest := np.bincount(graphs.batch, work).max(initial=0)) > MAX_WORK:
        raise NotApplicable(
            f"At radius {radius}, one graph's neighbourhoods hold up to {largest:,.0f} nodes and "
            f"edges, and IGEL's limit is {MAX_WORK:,.0f}: use a smaller radius."
        )
    # A sparse product also takes time for each column, which larger blocks keep in proportion.
    block = np.cumsum(work) // max(BLOCK_WORK, graphs.num_nodes)
    return np.append(np.flatnonzero(np.diff(block, prepend=-1)), graphs.num_nodes)


def _inner_degrees(members: "csr_array", first: Array, counts: Array, ends: Array) -> Array:
    """For each entry, how many of its node's neighbours are in the same row."""
    rows, columns = members.shape
    row = np.repeat(np.arange(rows) * columns, np.diff(members.indptr))
    keys, counts = row + members.indices, counts[members.indices]
    near = np.repeat(np.arange(len(keys)), counts)
    sought = row[near] + ends[ranges(first[members.indices], counts)]
    far = np.searchsorted(keys, sought)
    inside = keys.take(far, mode="clip") == sought
    return np.bincount(np.concatenate([near[inside], far[inside]]), minlength=len(keys))


class IgelFeatures:
    """The node's features and the logarithms of its IGEL counts at radius 1."""

    def __init__(self, train: Graphs) -> None:
        self.own = Standardiser(train.x)

    def __call__(self, graphs: Graphs) -> Array:
        counts = igel_encoding(graphs, 1, MAX_DEGREE).astype(np.float32).toarray()
        return np.hstack([self.own(graphs.x), np.log2(1 + counts)])

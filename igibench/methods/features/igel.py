"""IGEL's structural encoding: the degrees inside a node's neighbourhood, counted by distance."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from igibench.graphs import Graphs

if TYPE_CHECKING:
    from scipy.sparse import csr_array

BLOCK_ROWS = 8192


def igel_encoding(graphs: Graphs, radius: int = 1, max_degree: int | None = None) -> csr_array:
    """For each node, count the nodes within `radius` hops by their distance and their degree.

    Degrees are those inside that neighbourhood, clipped to `max_degree` (by default the largest
    in `graphs`). The count for `(distance, degree)` is in column
    `distance * (max_degree + 1) + degree`.
    """
    from scipy import sparse

    most = int(graphs.degree.max(initial=0)) if max_degree is None else max_degree
    adjacency, blocks = graphs.adjacency(), []
    itself = sparse.eye_array(graphs.num_nodes, dtype=np.float32, format="csr")
    step = adjacency + itself
    for start in range(0, graphs.num_nodes, BLOCK_ROWS):
        reached = nearness = itself[start : start + BLOCK_ROWS]
        for _ in range(radius):
            reached = (reached @ step).sign()
            nearness = nearness + reached
        # One number holds both figures, so that neither matrix loses an entry that is 0.
        both = ((reached @ adjacency) * reached).astype(np.int64) * (radius + 2) + nearness.astype(
            np.int64
        )
        degree, near = np.divmod(both.data, radius + 2)
        columns = (radius + 1 - near) * (most + 1) + np.minimum(degree, most)
        shape = both.shape[0], (radius + 1) * (most + 1)
        blocks.append(sparse.csr_array((np.ones_like(columns), columns, both.indptr), shape=shape))
        blocks[-1].sum_duplicates()
    return sparse.vstack(blocks, format="csr")

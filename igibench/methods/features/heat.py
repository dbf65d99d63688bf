"""The heat kernel `exp(-scale * L)` of the normalised Laplacian, a block of rows at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from igibench.errors import NotApplicable
from igibench.graphs import Array, Graphs

DENSE_NODES = 1000
MAX_NODES = 20_000
MAX_EDGES = 500_000
BLOCK_ENTRIES = 2**16

# Some nodes, and their rows of their own graph's kernel: `[scales, nodes, graph size]`.
Block = tuple[Array, Array]


def check_size(graphs: Graphs) -> None:
    """Refuse graphs whose kernels would take too long: each has an entry for every two nodes."""
    nodes, edges = graphs.sizes.max(initial=0), np.diff(graphs.edge_ptr).max(initial=0) // 2
    if nodes > MAX_NODES or edges > MAX_EDGES:
        raise NotApplicable(
            f"Heat wavelets take graphs of up to {MAX_NODES:,} nodes and {MAX_EDGES:,} edges, and "
            f"these have up to {nodes:,} and {edges:,}: use IGEL, or split the graphs."
        )


def heat_rows(graphs: Graphs, scales_for: Callable[[int], Array]) -> Iterator[Block]:
    """Every node's row, at the scales that `scales_for` gives for its graph's size."""
    check_size(graphs)
    for size in np.unique(graphs.sizes[graphs.sizes > 0]).tolist():
        index, scales = np.flatnonzero(graphs.sizes == size), scales_for(size)
        together = max(BLOCK_ENTRIES // size**2, 1)
        for start in range(0, len(index), together):
            nodes, _, edge_index, _ = graphs.select(index[start : start + together])
            weight = graphs.degree[nodes][edge_index].prod(axis=0) ** -0.5
            solve = _by_eigenvectors if size <= DENSE_NODES else _by_chebyshev
            yield from solve(nodes, size, edge_index, weight, scales)


def _by_eigenvectors(
    nodes: Array, size: int, edge_index: Array, weight: Array, scales: Array
) -> Iterator[Block]:
    """Several graphs of one size at once."""
    adjacency = np.zeros((len(nodes), size))
    adjacency[edge_index[0], edge_index[1] % size] = weight
    values, vectors = np.linalg.eigh(adjacency.reshape(-1, size, size))
    decay = np.exp(np.multiply.outer(scales, values - 1))
    heat = ((vectors * decay[:, :, None]) @ vectors.mT).reshape(len(scales), -1, size)
    rows = max(BLOCK_ENTRIES // size, 1)
    for start in range(0, len(nodes), rows):
        yield nodes[start : start + rows], heat[:, start : start + rows]


def _by_chebyshev(
    nodes: Array, size: int, edge_index: Array, weight: Array, scales: Array
) -> Iterator[Block]:
    """One graph, by the series `exp(s A) = I_0(s) + 2 sum I_k(s) T_k(A)`, with `L = 1 - A`.

    The series runs until its terms are lost in rounding, so it is as exact as the dense way.
    """
    from scipy.sparse import csr_array
    from scipy.special import ive

    terms = 2 * ive(np.arange(int(20 + 9 * scales.max() ** 0.5))[:, None], scales)
    terms = terms[: max((terms.max(axis=1) > 1e-15).sum(), 2)]
    twice = csr_array((2 * weight, tuple(edge_index)), shape=(size, size))
    rows = max(BLOCK_ENTRIES // size, 16)
    for start in range(0, size, rows):
        before = np.eye(size, min(rows, size - start), -start)
        now = twice @ before / 2
        heat = np.multiply.outer(terms[0] / 2, before)
        for term in terms[1:]:
            heat += np.multiply.outer(term, now)
            before, now = now, np.subtract(twice @ now, before, out=before)
        yield nodes[start : start + rows], np.ascontiguousarray(heat.mT)

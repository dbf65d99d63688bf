"""Fixed draws of graphs and nodes."""

from collections.abc import Sequence

import numpy as np

from igibench.graphs import Array, Graphs, is_known


def stratified(y: Array, shares: Sequence[float], random: np.random.RandomState) -> list[Array]:
    """Divide the positions of `y` in these shares, with each part's labels spread like the whole's.

    Graphs are ordered by label, ties at random, and dealt out evenly. That serves real labels too.
    """
    order = np.lexsort((random.permutation(len(y)), np.where(is_known(y), y, np.inf)))
    ends = np.round(np.cumsum(shares) / np.sum(shares) * len(y)).astype(np.int64)
    counts = np.diff(ends, prepend=0)
    turns = np.concatenate([(np.arange(count) + 0.5) / max(count, 1) for count in counts])
    part = np.repeat(np.arange(len(counts)), counts)[np.argsort(turns, kind="stable")]
    return [np.sort(order[part == each]) for each in range(len(counts))]


def draw_new_nodes(graphs: Graphs, random: np.random.RandomState) -> Array:
    """The mask of a fifth of each graph's nodes, drawn without regard to truth."""
    order = np.lexsort((random.permutation(graphs.num_nodes), graphs.batch))
    return np.argsort(order) - graphs.ptr[graphs.batch] < ((graphs.sizes + 2) // 5)[graphs.batch]

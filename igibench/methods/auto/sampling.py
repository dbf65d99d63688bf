"""Parts of a set of graphs, which bound the experts' time and memory."""

from collections.abc import Callable, Sequence

import numpy as np

from igibench.graphs import Array, Graphs

PART_NODES = 50_000


def sample(graphs: Graphs, groups: Sequence[Array], nodes: int, seed: int) -> Graphs:
    """About that many nodes' worth of graphs, taken from each of the groups in turn."""
    random = np.random.default_rng(seed)
    turns = np.concatenate([random.permutation(len(group)) for group in groups])
    order = np.concatenate(groups)[np.argsort(turns, kind="stable")]
    count = np.searchsorted(np.cumsum(graphs.sizes[order]), nodes) + len(groups)
    return graphs.take(np.sort(order[:count]))


def in_parts(predict: Callable[[Graphs], Array], graphs: Graphs) -> Array:
    """`predict(graphs)`, asked of a few graphs at a time."""
    return np.concatenate([predict(graphs.take(part)) for part in graphs.parts(PART_NODES)])

"""Fixed draws of graphs and nodes."""

from collections.abc import Sequence

import numpy as np

from igibench.data.content import SPLITS
from igibench.graphs import Array, Graphs, is_known

STANDARD_SHARES = (3, 1, 1)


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


def standard_split(y: Array, random: np.random.RandomState) -> dict[str, Array]:
    """A stratified 60 / 20 / 20 split."""
    return dict(zip(SPLITS, stratified(y, STANDARD_SHARES, random), strict=True))


def grouped(
    y: Array, groups: Array, shares: Sequence[float], random: np.random.RandomState
) -> list[Array]:
    """Like `stratified`, but graphs with the same number in `groups` stay together.

    Groups are placed largest first, each in the part that it leaves least full of its classes.
    One that would fill over half of the smallest part goes to the first, so as not to dominate.
    Real labels are first cut into ten classes of equal size.
    """
    if y.dtype.kind == "f":
        y = np.searchsorted(np.sort(y), y) * 10 // len(y)
    group = np.unique(groups, return_inverse=True)[1]
    counts = np.zeros((group.max() + 1, y.max() + 1), dtype=np.int64)
    np.add.at(counts, (group, y), 1)
    held = np.zeros((len(shares), counts.shape[1]), dtype=np.int64)
    part, room = np.empty(len(counts), dtype=np.int64), np.asarray(shares)
    largest = max(1, len(y) * room.min() / room.sum() / 2)
    for each in np.lexsort((random.permutation(len(counts)), -counts.sum(axis=1))):
        own = counts[each]
        fullness = ((2 * held + own) * own).sum(axis=1) / room
        part[each] = 0 if own.sum() > largest else np.argmin(fullness)
        held[part[each]] += own
    return [np.flatnonzero(part[group] == each) for each in range(len(shares))]

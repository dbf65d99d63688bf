"""How well scores order items: AUROC, average precision and the concordance index.

Every function counts pairs in integers after a sort, so ties are exact and nothing is quadratic.
"""

from __future__ import annotations

import numpy as np

from igibench.graphs import Array, offsets


def dense_ranks(values: Array) -> Array:
    """Each value's place among the distinct values, from 0."""
    order = np.argsort(values)
    ordered = values[order]
    ranks = np.empty(len(values), dtype=np.int64)
    ranks[order] = offsets(ordered[1:] != ordered[:-1])[: len(values)]
    return ranks


def ratio(above: Array, below: Array) -> Array:
    """`above / below`, and NaN where `below` is 0."""
    return np.divide(above, below, out=np.full(below.shape, np.nan), where=below != 0)


def margins(logits: Array) -> Array:
    """Half of each column minus the log-sum-exp of the others, which orders items for that class.

    Halving keeps the difference of any two floats finite. Each row is summed in sorted order, so
    rows that hold the same numbers in different columns tie exactly.
    """
    half = logits / 2
    if half.shape[1] == 2:
        return half - half[:, ::-1]
    ordered = np.sort(half, axis=1)
    top, second = ordered[:, -1:], ordered[:, -2:-1]

    def weight(values: Array, largest: Array) -> Array:
        return np.exp(2 * np.maximum(values - largest, -1000))

    is_top = half == top
    below_top = weight(ordered[:, :-1], top).sum(axis=1, keepdims=True)
    below_second = weight(ordered[:, :-2], second).sum(axis=1, keepdims=True)
    # A class is compared with its strongest rival; the other rivals add up to `rest` times that.
    rest = np.where(is_top, below_second, below_top - weight(half, top))
    return half - np.where(is_top, second, top) - np.log1p(rest) / 2


def count_wins(ranks: Array, positive: Array, group: Array, count: int) -> tuple[Array, Array]:
    """For each of `count` groups: its (positive, negative) pairs won, and all such pairs.

    The positive wins a pair if it has the higher rank, and half wins it on a tie.
    """
    shift = int(ranks.max(initial=0)).bit_length() + 1
    keys = group << shift | ranks << 1 | positive
    keys.sort()
    bounds = np.searchsorted(keys, np.arange(count + 1) << shift)
    hits = np.flatnonzero((keys & 1).astype(bool))
    keys >>= 1
    starts = np.ones(len(keys) + 1, dtype=bool)
    starts[1:-1] = keys[1:] != keys[:-1]
    edges, run = np.flatnonzero(starts), np.cumsum(starts)[hits]
    # Mann and Whitney's rank sum: ties from `a` up to `b` have the mid-rank (a + b - 1) / 2.
    before = np.searchsorted(hits, bounds)
    positives = np.diff(before)
    doubled = np.diff(offsets(edges[run - 1] + edges[run])[before])
    wins = (doubled - positives * (2 * bounds[:-1] + positives)) / 2
    return wins, positives * (np.diff(bounds) - positives)


def auroc(ranks: Array, positive: Array, group: Array, count: int) -> Array:
    """Each group's AUROC, or NaN if it does not hold both kinds of item."""
    return ratio(*count_wins(ranks, positive, group, count))


def pooled(ranks: Array, positive: Array) -> tuple[float, float]:
    """The AUROC and the average precision of all items together. Both kinds must be present."""
    items = np.bincount(ranks)
    hits = np.bincount(ranks[positive], minlength=len(items))
    levels = np.flatnonzero(hits > 0)
    lower = offsets(items)[levels]
    items, hits = items[levels], hits[levels]
    lower_hits = offsets(hits)[:-1]
    positives = int(hits.sum())
    doubled_wins = int((hits * (2 * (lower - lower_hits) + items - hits)).sum())
    precision = (positives - lower_hits) / (len(ranks) - lower)
    return (
        doubled_wins / (2 * positives * (len(ranks) - positives)),
        float((hits * precision).sum() / positives),
    )


def concordance(ranks: Array, truth_ranks: Array, group: Array, count: int) -> Array:
    """Each group's concordance index, or NaN if its truth is constant.

    Number a group's distinct truths from 0. Two of them first differ at exactly one bit, so every
    pair is a (1, 0) pair once: at that bit, among the items that agree on all higher bits.
    """
    level = dense_ranks(group * len(ranks) + truth_ranks)
    owner = np.zeros(level.max(initial=-1) + 1, dtype=np.int64)
    owner[level] = group
    first = np.searchsorted(owner, np.arange(count + 1))
    inside = level - first[group]
    wins, pairs = np.zeros(count), np.zeros(count)
    for bit in range(int(inside.max(initial=0)).bit_length()):
        parts = (np.diff(first) >> (bit + 1)) + 1
        part = offsets(parts)[group] + (inside >> (bit + 1))
        found = count_wins(ranks, inside >> bit & 1, part, int(parts.sum()))
        for total, each in zip((wins, pairs), found, strict=True):
            total += np.add.reduceat(each, offsets(parts)[:-1])
    return ratio(wins, pairs)

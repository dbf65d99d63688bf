"""From nodes to edges and subgraphs, without letting rounding break a tie."""

from __future__ import annotations

import numpy as np

from igibench.graphs import Array, is_known

_BITS = 26


def midpoint(one: Array, other: Array) -> Array:
    """The mean of two scores: the same in either order, and finite."""
    return one / 2 + other / 2


def group_mean(values: Array, group: Array, count: int) -> Array:
    """The mean of `[n]` or `[n, k]` values in each of `count` groups; NaN for an empty group.

    A plain sum rounds differently for each size and order, which would let constant scores rank
    subgraphs by size. So values are cut into three digits of `_BITS` bits, whose sums are exact.
    """
    if values.ndim == 2:
        return np.stack([group_mean(column, group, count) for column in values.T], axis=1)
    largest = np.zeros(count)
    np.maximum.at(largest, group, np.abs(values))
    exponent = np.frexp(largest)[1] - _BITS
    rest, sums = np.ldexp(values, -exponent[group]), []
    for place in range(3):
        digit = np.rint(rest)
        sums.append(np.bincount(group, digit, count) / 2.0 ** (_BITS * place))
        rest = (rest - digit) * 2.0**_BITS
    sizes = np.bincount(group, minlength=count)
    sizes = np.where(sizes > 0, sizes, np.nan)
    whole = np.rint(sums[0] / sizes)
    return np.ldexp(whole + (sums[0] - whole * sizes + sums[1] + sums[2]) / sizes, exponent)


def group_truth(truth: Array, group: Array, count: int, classes: int) -> Array:
    """Each group's most common known class (-1 on a tie), or its mean if `classes` is 0."""
    known = is_known(truth)
    truth, group = truth[known], group[known]
    if not classes:
        return group_mean(truth, group, count)
    votes = np.bincount(group * classes + truth, minlength=count * classes).reshape(count, classes)
    leaders = (votes == votes.max(axis=1, keepdims=True)).sum(axis=1)
    return np.where(leaders == 1, votes.argmax(axis=1), -1)

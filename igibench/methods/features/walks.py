"""Random walks, all advanced together."""

from typing import NamedTuple

import numpy as np

from igibench.graphs import Array, offsets


class Walks(NamedTuple):
    """`nodes` is `[length, walks]`. `edges` has a row fewer, with -1 where a lone node stays."""

    nodes: Array
    edges: Array


def _scramble(state: Array) -> Array:
    """SplitMix64's output function."""
    state = (state ^ (state >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> 27)) * np.uint64(0x94D049BB133111EB)
    return state ^ (state >> 31)


def random_walks(
    degree: Array,
    neighbours: Array,
    starts: Array,
    length: int,
    seeds: Array,
    p: float = 1.0,
    q: float = 1.0,
) -> Walks:
    """node2vec's walks of `length` nodes, drawn by rejection, so that hubs cost nothing extra.

    A step back weighs `1 / p`, a step to a neighbour of the previous node 1, and any other `1 / q`.
    `neighbours` lists each node's neighbours in order. Each walk has a seed of its own, so it does
    not depend on which others are drawn with it.
    """
    nodes = np.tile(starts, (length, 1))
    edges = np.full((length - 1, len(starts)), -1)
    first, count = offsets(degree), len(degree)
    biased = not p == q == 1
    joined = np.repeat(np.arange(count) * count, degree) + neighbours if biased else neighbours
    state, moving = _scramble(seeds.astype(np.uint64)), np.flatnonzero(degree[starts])
    for step in range(1, length):
        waiting = moving
        while len(waiting):
            state[waiting] += np.uint64(0x9E3779B97F4A7C15)
            bits, here = _scramble(state[waiting]), nodes[step - 1, waiting]
            edge = first[here] + (bits >> 32).astype(np.int64) % degree[here]
            edges[step - 1, waiting] = edge
            nodes[step, waiting] = there = neighbours[edge]
            if step == 1 or not biased:
                break
            bar = bits.astype(np.uint32) * (max(1 / p, 1, 1 / q) / 2**32)
            unsure = bar >= min(1 / p, 1, 1 / q)
            waiting, there, bar = waiting[unsure], there[unsure], bar[unsure]
            before = nodes[step - 2, waiting]
            pair = before * count + there
            near = joined.take(np.searchsorted(joined, pair), mode="clip") == pair
            waiting = waiting[bar >= np.where(there == before, 1 / p, np.where(near, 1, 1 / q))]
    return Walks(nodes, edges)

"""The edges of a block model: their chances, and a draw that is linear in nodes plus edges."""

import math
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

from igibench.data.builders.generator import Drawn
from igibench.graphs import Array, offsets, ranges

SMALL_GRAPH = 256
DENSE = 0.25


class Chances(NamedTuple):
    """The chance of an edge between two nodes.

    Attributes:
        inside: for each community, when both nodes are in it.
        like: for each community, when the other node is in another community of its class.
        unlike: when their classes differ.
    """

    inside: Array
    like: Array
    unlike: float


def plain(sizes: Array, p: float, q: float) -> Chances:
    """`p` inside a community and `q` across."""
    return Chances(np.full(len(sizes), p), np.full(len(sizes), q), q)


def degrees(sizes: Array, p: float, q: float) -> Array:
    """The expected degree in each community of a plain block model."""
    return np.asarray(p * (sizes - 1) + q * (sizes.sum() - sizes))


def mean_degree(sizes: Array, p: float, q: float) -> float:
    """The same over all nodes, by an exact sum, which every CPU agrees on."""
    return math.fsum(sizes * degrees(sizes, p, q)) / int(sizes.sum())


def level(sizes: Array, degree: float, across: float) -> tuple[Array, float]:
    """Chances inside each group, and one across groups, that give all nodes this expected degree.

    The chance across is the nearest to `across` that keeps every chance between 0 and 1.
    """
    others = np.maximum(sizes.sum() - sizes, 1)
    least, most = ((degree - (sizes - 1)) / others).max(), degree / others.max()
    across = float(min(max(across, least), most, 1)) if len(sizes) > 1 else 0.0
    return ((degree - across * others) / np.maximum(sizes - 1, 1)).clip(0, 1), across


def even(sizes: Array, p: float, q: float) -> Chances:
    """`q` across, and inside each community the chance that gives all nodes one expected degree.

    That is the plain model's mean degree, or the most that the smallest community can reach.
    """
    degree = min(mean_degree(sizes, p, q), degrees(sizes, 1, q).min())
    inside, across = level(sizes, degree, q)
    return Chances(inside, np.full(len(sizes), across), across)


def mixed(sizes: Array, classes: Array, p: float, q: float, homophily: float) -> Chances:
    """Chances at which the smallest class has the share `homophily` of like neighbours.

    Every node expects the plain model's mean degree, so larger classes, which run out of unlike
    partners, have more like ones. Edges within a class favour communities as `p` and `q` do.
    """
    degree = mean_degree(sizes, p, q)
    group = np.unique(classes, return_inverse=True)[1]
    totals = np.bincount(group, sizes)
    wanted = (1 - homophily) * degree / max(totals.sum() - totals.min(), 1)
    within, unlike = level(totals, degree, wanted)
    inside, like = np.zeros((2, len(sizes)))
    for number, like_degree in enumerate(within * (totals - 1)):
        own = group == number
        scale = like_degree / (mean_degree(sizes[own], p, q) or 1)
        inside[own], like[own] = level(sizes[own], like_degree, q * scale)
    return Chances(inside, like, unlike)


def draw_graph(sizes: Array, classes: Array, chances: Chances, random: RandomState) -> Drawn:
    """A graph whose communities have these sizes and classes. Each edge has its lower end first."""
    community = np.repeat(np.arange(len(sizes)), sizes)
    draw = _every_pair if len(community) <= SMALL_GRAPH else _by_runs
    return Drawn(community, classes[community], draw(community, classes, chances, random))


def _every_pair(community: Array, classes: Array, chances: Chances, random: RandomState) -> Array:
    blocks = np.where(classes[:, None] == classes, chances.like, chances.unlike)
    np.fill_diagonal(blocks, chances.inside)
    chance = blocks[community][:, community]
    return np.argwhere(np.triu(random.random_sample(chance.shape) < chance, 1))


def _by_runs(community: Array, classes: Array, chances: Chances, random: RandomState) -> Array:
    """In order of class and community, a node's later partners are three runs of equal chance.

    A sparse run gets a Poisson number of hits, at the rate that misses each place with the right
    chance. An edge that is hit twice is returned twice.
    """
    order = np.argsort(classes[community], kind="stable")
    community, count = community[order], len(order)
    bounds = [np.arange(count) + 1]
    for group in (community, classes[community]):
        run = offsets(group[1:] != group[:-1])
        bounds.append(np.searchsorted(run, run, side="right"))
    start = np.concatenate(bounds)
    length = np.concatenate([*bounds[1:], np.full(count, count)]) - start
    chance = np.concatenate(
        [chances.inside[community], chances.like[community], np.full(count, chances.unlike)]
    )
    dense, sparse = np.flatnonzero(chance >= DENSE), np.flatnonzero(chance < DENSE)
    tried = np.repeat(dense, length[dense])
    kept = random.random_sample(len(tried)) < chance[tried]
    hit = np.repeat(sparse, random.poisson(-np.log1p(-chance[sparse]) * length[sparse]))
    places = start[hit] + (random.random_sample(len(hit)) * length[hit]).astype(np.int64)
    first = np.concatenate([tried[kept], hit]) % count
    second = np.concatenate([ranges(start[dense], length[dense])[kept], places])
    return np.sort(order[np.stack([first, second], axis=1)], axis=1)

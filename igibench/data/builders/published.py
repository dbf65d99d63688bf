"""Graphs from the literature with their node classes, to check methods against published figures.

These are supervised or unsupervised tasks, not IGI ones: no graph has a label.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from numpy.random import RandomState

from igibench.data.builders.generator import Drawn, join
from igibench.data.builders.roles import Shape, fan, hang, house, noise, path, star
from igibench.data.builders.sbm_edges import draw_graph, plain
from igibench.data.builders.sbm_signals import plant, with_seeds, with_signals
from igibench.data.content import SPLITS, Content
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.task import Task

__all__ = ["barbell", "clustering", "fan", "house", "matching", "shapes_on_cycle", "star"]

PATTERN_SIZE = 20
SIGNALS = 3


def matching(
    communities: int = 2,
    *,
    graphs: tuple[int, int, int] = (5000, 0, 100),
    p: float = 0.5,
    q: float = 0.1,
    seed: int = 0,
) -> Dataset:
    """Bresson and Laurent's subgraph matching: class 1 is a fixed 20-node pattern.

    Their code has 2 other communities and their paper 10. `graphs` counts train, valid and test.
    """
    random, one, none = RandomState(seed), np.array([PATTERN_SIZE]), np.zeros(1, dtype=np.int64)
    edges = draw_graph(one, none, plain(one, p, q), random).pairs
    signals = random.randint(SIGNALS, size=PATTERN_SIZE)
    sizes = random.randint(15, 25, (sum(graphs), communities))
    drawn = (plant(edges, np.append(one, each), 1, p, q, random) for each in sizes)
    content = _unlabelled(drawn, graphs, classes=2)
    codes = random.randint(SIGNALS, size=content.graphs.num_nodes)
    codes[content.node_truth == 1] = np.tile(signals, sum(graphs))
    return Dataset(content=with_signals(content, codes, SIGNALS).shuffled(random), name="matching")


def clustering(
    communities: int = 10,
    *,
    graphs: tuple[int, int, int] = (5000, 0, 100),
    p: float = 0.5,
    q: float = 0.1,
    seed: int = 0,
) -> Dataset:
    """Their clustering: a node's class is its community, which one node in each shows."""
    random, classes = RandomState(seed), np.arange(communities)
    sizes = random.randint(5, 25, (sum(graphs), communities))
    drawn = (draw_graph(each, classes, plain(each, p, q), random) for each in sizes)
    content = with_seeds(_unlabelled(drawn, graphs, communities))
    return Dataset(content=content.shuffled(random), name="clustering")


def _unlabelled(drawn: Iterable[Drawn], counts: Sequence[int], classes: int) -> Content:
    graphs, _, truth = join(drawn)
    parts = np.split(np.arange(len(graphs)), np.cumsum(counts)[:-1])
    return Content(
        graphs=replace(graphs, y=np.full(len(graphs), -1)),
        task=Task(num_classes=classes),
        split=dict(zip(SPLITS, parts, strict=True)),
        node_truth=truth,
    )


def barbell(clique: int = 8, half: int = 5) -> tuple[Graphs, Array]:
    """GraphWave's two cliques joined by a path of `2 * half + 1` nodes, and each node's role."""
    side = np.array([0] * (clique - 1) + list(range(1, half + 2)))
    roles = np.concatenate([side, [half + 2], side[::-1]])
    left = np.array([*combinations(range(clique), 2), *path(clique - 1, len(side) + 1)])
    graph, _, _ = join([Drawn(roles, roles, np.concatenate([left, len(roles) - 1 - left]))])
    return graph, roles


def shapes_on_cycle(
    cycle: int,
    shapes: Sequence[Shape],
    *,
    noise_edges: int = 0,
    random_anchors: bool = False,
    seed: int = 0,
) -> tuple[Graphs, Array]:
    """GraphWave's cycle with shapes such as `[house()] * 5`, and each node's role.

    Shapes hang in order from evenly spaced nodes, or from random ones. Noise changes no role.
    """
    if cycle < 3 or not 0 < len(shapes) <= cycle:
        raise IgibenchError(
            f"A cycle of {cycle} nodes cannot hold {len(shapes)} shapes: "
            "give it at least 3 nodes, and from one shape to one a node."
        )
    random, count = RandomState(seed), len(shapes)
    places = random.permutation(cycle) if random_anchors else np.arange(count) * (cycle // count)
    anchors = places[:count].tolist()
    part, edges = hang(cycle, shapes, anchors)
    edges += noise(edges, len(part), noise_edges, random, triangles=True)
    names = [""] * cycle + [f"{shape.name} {role}" for shape in shapes for role in shape.roles]
    for anchor, shape in zip(anchors, shapes, strict=True):
        names[anchor] = f"{shape.name} anchor"
    graph, _, roles = join([Drawn(part, np.unique(names, return_inverse=True)[1], np.array(edges))])
    return graph, roles

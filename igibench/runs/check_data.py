"""The tiny graphs on which `check` tries a method."""

from dataclasses import replace

import numpy as np

from igibench.graphs import Array, Graphs, Selection, offsets, undirected
from igibench.task import Task


def tiny(task: Task, count: int, seed: int, *, odd: bool = False) -> Graphs:
    """Labelled, linked graphs of 6 to 11 nodes, with feature `c` high on the nodes of class `c`.

    With `odd`, the first two graphs have one node, and the next two have no edge.
    """
    random, classes = np.random.default_rng(seed), max(task.num_classes, 2)
    y: Array = np.arange(count) % classes
    sizes = random.integers(6, 12, count)
    sizes[: 2 * odd] = 1
    ptr, batch = offsets(sizes), np.repeat(np.arange(count), sizes)
    plain = (np.arange(len(batch)) - ptr[batch]) % 3 == 2
    truth = np.where(plain, 0 if task.rule == "presence" else (y[batch] + 1) % classes, y[batch])
    x = random.normal(size=(len(batch), 5)) + 3 * np.eye(5)[truth]
    allowed = (batch[:, None] == batch) & (batch >= 4 * odd)
    pairs = np.argwhere(allowed & (random.random(allowed.shape) < 0.2)).T
    edge_index, origin = undirected(pairs, len(batch))
    if task.label_kind == "real":
        y = np.bincount(batch, x[:, 0]) if task.rule == "sum" else np.bincount(batch, truth) / sizes
    return Graphs(
        x=x.astype(np.float32),
        edge_index=edge_index,
        ptr=ptr,
        y=y,
        edge_attr=np.eye(2, dtype=np.float32)[origin % 2],
        links=undirected(random.integers(count, size=(2, count)), count)[0],
    )


def partly_labelled(graphs: Graphs) -> Graphs:
    """The graphs with two labels in five taken away."""
    assert graphs.y is not None
    missing = np.nan if graphs.y.dtype.kind == "f" else -1
    return replace(graphs, y=np.where(np.arange(len(graphs)) % 5 < 2, missing, graphs.y))


def reordered(graphs: Graphs) -> tuple[Graphs, dict[str, Array]]:
    """The graphs with each one's nodes shuffled, and the old place of each node and edge."""
    nodes = np.lexsort((np.random.default_rng(0).random(graphs.num_nodes), graphs.batch))
    ends = np.argsort(nodes)[graphs.edge_index]
    edges = np.lexsort(ends[::-1])
    shuffled = graphs.gather(Selection(nodes, edges, ends.take(edges, axis=1), graphs.ptr))
    return shuffled, {"node": nodes, "edge": edges, "graph": np.arange(len(graphs))}

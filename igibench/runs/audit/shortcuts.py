"""Scores that need no understanding. Where one is far from chance, a dataset has a shortcut."""

from collections.abc import Callable, Iterable

import numpy as np

from igibench.data.builders.pheme import PROFILE
from igibench.data.dataset import Dataset
from igibench.graphs import Array, Graphs, is_known
from igibench.scoring.level import Level

Shortcut = Callable[[Graphs], Array]
NEAR = 0.03


def position(graphs: Graphs) -> Array:
    return np.arange(graphs.num_nodes) - graphs.ptr[graphs.batch]


def node_level(data: Dataset, split: str) -> Level:
    graphs = data.graphs(split)
    scored = data.scored_nodes(split) | (split == "train")
    return Level(data.node_truth(split), graphs.batch, len(graphs), data.task.num_classes, scored)


def edge_level(data: Dataset, split: str) -> Level | None:
    graphs, truth = data.graphs(split), data.edge_truth(split)
    if truth is None:
        return None
    return Level(truth, graphs.batch[graphs.edge_index[0]], len(graphs), data.task.num_classes)


def facing(values: Array, train_values: Array, train: Level) -> Array:
    """A number for each item as a score for each class, if there are more than two.

    It counts for the classes whose training items have it above the average, and against the rest.
    """
    if train.classes <= 2:
        return values.astype(np.float64)
    kept = train_values[train.kept]
    lean = np.bincount(train.truth, kept - kept.mean(), train.classes)
    return np.outer(values, lean / np.maximum(np.abs(lean).max(), 1e-300))


def best_column(columns: Iterable[Array], train: Level) -> tuple[int, int]:
    """Which column ranks the training truth best, and with which sign."""
    scores = np.array(
        [
            (train.score(facing(column, column, train)) or 0.0) if np.ptp(column) else 0.5
            for column in columns
        ]
    )
    best = int(np.abs(scores - 0.5).argmax())
    return best, 1 if scores[best] >= 0.5 else -1


def touching(graphs: Graphs, column: int) -> Array:
    """For each edge, the larger value of a feature at its two ends."""
    return graphs.x[:, column][graphs.edge_index].max(axis=0, initial=-np.inf)


def nearby(graphs: Graphs, column: int) -> Array:
    """For each node, the largest value of a feature on it or on a neighbour."""
    values = graphs.x[:, column].copy()
    np.maximum.at(values, graphs.edge_index[0], values[graphs.edge_index[1]])
    return values


def label_copy(data: Dataset, split: str) -> Array:
    """Each node gets its graph's true label."""
    y = data.content.y[data.index(split)][data.graphs(split).batch]
    if data.task.num_classes > 2:
        return (y[:, None] == np.arange(data.task.num_classes)).astype(np.float64)
    return np.where(is_known(y), y, 0.5)


def graph_size(data: Dataset, split: str) -> float | None:
    """How well the better of the node and edge counts ranks the graphs' labels."""
    classes = data.task.num_classes if data.task.label_kind == "class" else 0

    def labels_and_counts(name: str) -> tuple[Level, list[Array]]:
        graphs, y = data.graphs(name), data.content.y[data.index(name)]
        together = np.zeros(len(y), dtype=np.int64)
        return Level(y, together, 1, classes), [graphs.sizes, np.diff(graphs.edge_ptr)]

    (train, known), (level, counts) = labels_and_counts("train"), labels_and_counts(split)
    best, sign = best_column(known, train)
    return level.score(facing(sign * counts[best], known[best], train))


def profile_count(graphs: Graphs) -> Array:
    """For each PHEME user, the number of other threads that hold a near-identical profile."""
    from scipy.spatial import KDTree

    pairs = KDTree(graphs.x[:, PROFILE]).query_pairs(NEAR, p=np.inf, output_type="ndarray")
    node, other = np.concatenate([pairs, pairs[:, ::-1]]).T
    keys = (node * len(graphs) + graphs.batch[other])[graphs.batch[node] != graphs.batch[other]]
    return np.bincount(np.unique(keys) // len(graphs), minlength=graphs.num_nodes)

"""Graph labels as every method that learns from them needs them."""

import numpy as np

from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.task import Task


def label_groups(graphs: Graphs, task: Task) -> list[Array]:
    """The numbers of the labelled graphs: a group for each class, or one for real labels."""
    if task.label_kind == "real":
        groups = [np.flatnonzero(graphs.labelled)]
    else:
        groups = [np.flatnonzero(graphs.y == label) for label in range(task.num_classes)]
    return [group for group in groups if len(group)]


def shown_labels(graphs: Graphs) -> Array:
    """The labels of the graphs that have one. It is an error if none has."""
    if graphs.y is None or not graphs.labelled.any():
        raise IgibenchError("No training graph has a label: label some graphs of each class.")
    return graphs.y[graphs.labelled]


def balancing_weights(graphs: Graphs, task: Task) -> Array:
    """A weight for each graph. They sum to 1, alike for each class, and are 0 without a label."""
    weights = np.zeros(len(graphs))
    groups = label_groups(graphs, task)
    for group in groups:
        weights[group] = 1 / (len(groups) * len(group))
    return weights

"""Check what users bring, in whatever container: arrays, splits, pairs, labels and truth."""

from collections.abc import Mapping
from typing import Any, get_args

import numpy as np

from igibench.data.content import SPLITS
from igibench.errors import IgibenchError, check_choice
from igibench.graphs import Array, is_known
from igibench.task import Rule, Task


def numbers(values: Any, what: str) -> Array:
    """A list, array or tensor as an array of numbers."""
    if hasattr(values, "detach"):
        values = values.detach().cpu().to_dense()
        # NumPy has no bfloat16.
        values = values.float() if values.is_floating_point() and values.itemsize < 4 else values
    try:
        array = np.asarray(values)
    except (ValueError, TypeError, RuntimeError):
        array = np.array(None)
    if array.dtype.kind not in "biuf":
        raise IgibenchError(f"Cannot read {what} as numbers: give a tensor, an array or a list.")
    return array


def read_index(values: Array, count: int, what: str, unit: str) -> Array:
    """`values` as int64, once each is shown to be the number of one of `count` things."""
    valid = (values >= 0) & (values < count) & (values == np.floor(values))
    if not valid.all():
        raise IgibenchError(
            f"There is no {unit} {values[~valid][0]}, as named in the {what}: "
            f"number the {unit}s from 0 to {count - 1}."
        )
    return values.astype(np.int64)


def read_pairs(values: Any, count: int, what: str, unit: str) -> Array:
    """`[2, n]` numbers of nodes or graphs."""
    pairs = numbers(values, f"the {what}")
    if pairs.size and (pairs.ndim != 2 or len(pairs) != 2):
        raise IgibenchError(f"The {what} have the shape {list(pairs.shape)}: give them as [2, n].")
    return read_index(pairs.reshape(2, -1), count, what, unit)


def read_split(split: Any, count: int) -> dict[str, Array]:
    """The graph numbers of each split, in the order given, from numbers or masks."""
    if isinstance(split, Mapping):
        for name in split:
            check_choice("split", name, SPLITS)
    if not isinstance(split, Mapping) or len(split) < len(SPLITS):
        raise IgibenchError(
            "Give split as a dictionary with all of 'train', 'valid' and 'test', or as None."
        )
    parts = {}
    for name in SPLITS:
        index = numbers(split[name], f"the {name} split").ravel()
        if index.dtype.kind == "b":
            if len(index) != count:
                raise IgibenchError(
                    f"The mask of the {name} split has {len(index)} values: "
                    f"give one for each of the {count} graphs."
                )
            index = np.flatnonzero(index)
        if not len(index):
            raise IgibenchError(f"The {name} split is empty: every split needs a graph or more.")
        parts[name] = read_index(index, count, f"{name} split", "graph")
    uses = np.bincount(np.concatenate([*parts.values()]))
    if uses[graph := uses.argmax()] > 1:
        where = " and ".join(name for name in SPLITS if graph in parts[name])
        raise IgibenchError(
            f"Graph {graph} is named {uses[graph]} times, in {where}: "
            "put each graph in at most one split, and give masks as booleans."
        )
    return parts


def infer_task(
    rule: Rule, y: Array, truth: Array, *, real: bool = False
) -> tuple[Task, Array, Array]:
    """The task that these labels and this node truth make, and both in `Content`'s types.

    `real` says that the labels are real values, even if they are whole.
    """
    check_choice("rule", rule, get_args(Rule))
    y, truth = y.astype(np.float64), truth.astype(np.float64)
    if np.isinf(y).any() or np.isinf(truth).any():
        raise IgibenchError("A label or a node's truth is infinite: use NaN where it is not known.")
    adds_up = rule in ("mean", "sum")
    if not (adds_up or real) and _whole(y):
        return _class_task(rule, y, truth)
    if rule in ("majority", "presence"):
        raise IgibenchError(
            f"The {rule} rule needs classes, and some labels are not whole numbers: "
            "use the rule 'mean', 'sum' or 'unknown'."
        )
    # Nodes of 0 and 1 cannot add up to less than 0, so there a label of -1 is a missing one.
    # Any other negative label shows that the -1s among the nodes are values.
    signed = adds_up and ((y < 0) & (y != -1)).any() and (truth == -1).any()
    if np.isin(truth[is_known(truth)], (-1, 0, 1)).all() and not signed:
        task, truth = Task(rule=rule, label_kind="real"), _classes(truth, "node truth")
        y = np.where(adds_up & (y == -1) & ~((y < 0) & (y != -1)).any(), np.nan, y)
    else:
        task = Task(rule=rule, label_kind="real", truth_kind="real", num_classes=0)
    for values, what in ((y, "graph labels"), (truth, "node truth")):
        _check_varies(values, what)
    return task, y, truth


def _class_task(rule: Rule, y: Array, truth: Array) -> tuple[Task, Array, Array]:
    if not _whole(truth):
        raise IgibenchError(
            "The labels are classes but the node truth is not whole numbers: give each node a "
            "class, or use the rule 'mean' or 'sum' for real values."
        )
    y, truth = _classes(y, "graph labels"), _classes(truth, "node truth")
    _check_varies(y, "graph labels")
    _check_varies(truth, "node truth")
    classes = np.unique(y[y >= 0])
    if classes[-1] >= len(classes):
        raise IgibenchError(
            f"No graph has the label {np.argmax(classes != np.arange(len(classes)))}: number the "
            "classes from 0 without gaps, or use the rule 'mean' or 'sum' for real values."
        )
    if truth.max() > classes[-1]:
        raise IgibenchError(
            f"The node truth has class {truth.max()}, which no graph has as its label: "
            f"give nodes the graphs' classes, 0 to {classes[-1]}."
        )
    return Task(rule=rule, num_classes=len(classes)), y, truth


def _whole(values: Array) -> bool:
    return bool((np.isnan(values) | (values == np.floor(values))).all())


def _classes(values: Array, what: str) -> Array:
    values = np.nan_to_num(values, nan=-1)
    if (wrong := (values < -1) | (values >= 2**31)).any():
        raise IgibenchError(
            f"There is a class {values[wrong][0]:g} in the {what}: number classes from 0, "
            "and use -1 where the class is not known."
        )
    return values.astype(np.int64)


def _check_varies(values: Array, what: str) -> None:
    known = values[is_known(values)]
    if not len(known) or known.min() == known.max():
        raise IgibenchError(
            f"There is only one class or value, or none, in the {what}: give at least two, "
            "such as 0 and 1 (a class of -1 means not known)."
        )

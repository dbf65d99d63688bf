"""The one door through which a method's output becomes a NumPy array."""

from __future__ import annotations

import numbers
from typing import Any, Literal

import numpy as np

from igibench.errors import IgibenchError
from igibench.graphs import Array
from igibench.task import Task

What = Literal["node", "edge", "subgraph", "graph"]


def num_classes(task: Task, what: What) -> int:
    """How many classes this level's truth has, or 0 if it is real-valued."""
    kind = task.label_kind if what == "graph" else task.truth_kind
    if kind == "class":
        return task.num_classes
    return 2 if what == "edge" else 0


def check(values: object, count: int, task: Task, what: What, where: str = "") -> Array:
    """A float64 copy of the scores for `count` items: `[count]` or `[count, num_classes]`.

    Takes lists, arrays, pandas objects and tensors. `[count, 1]` is read as `[count]`.
    Anything but finite real numbers in the right shape is an `IgibenchError`.
    """
    classes = num_classes(task, what)
    shapes: list[tuple[int, ...]] = []
    if classes <= 2:
        shapes.append((count,))
    if classes >= 2:
        shapes.append((count, classes))

    def refuse(found: str) -> IgibenchError:
        item = "column of edge_index" if what == "edge" else what
        return IgibenchError(
            f"Expected {what} scores as finite numbers of shape "
            f"{' or '.join(str(list(shape)) for shape in shapes)} "
            f"({'a logit for each class, ' if classes > 2 else ''}one row for each {item}{where}), "
            f"but got {found}."
        )

    try:
        array = _to_numpy(values)
    except (ValueError, TypeError, RuntimeError, OverflowError) as error:
        raise refuse(f"a {type(values).__name__} that is not a regular array of numbers") from error
    if array.ndim == 0:
        raise refuse("None" if values is None else f"a single {type(values).__name__}")
    if classes <= 2 and array.shape == (count, 1):
        array = array[:, 0]
    if array.shape not in shapes:
        raise refuse(f"shape {list(array.shape)}")
    if np.ma.is_masked(array):
        raise refuse(f"{np.ma.count_masked(array)} masked values")
    if array.dtype.kind not in "biuf":
        first = next((each for each in array.flat if not _is_number(each)), None)
        names = {"U": "text", "S": "text", "T": "text", "c": "complex numbers"}
        found = f"a value of type {type(first).__name__}"
        if array.dtype.kind == "O" and first is None:
            found = "None among them"
        raise refuse(names.get(array.dtype.kind, found))
    result = np.array(array, dtype=np.float64, order="C")
    finite = np.isfinite(result)
    if not finite.all():
        at = np.argwhere(~finite)
        name = "NaN" if np.isnan(result[tuple(at[0])]) else "infinity"
        raise refuse(f"{name} at row {at[0, 0]} ({len(at)} of {result.size} values are not finite)")
    return result


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real | np.bool_)


def _to_numpy(values: Any) -> Array:
    """`values` as an array that keeps any mask. Tensors are recognised without importing torch."""
    if hasattr(values, "detach"):
        tensor = values.detach().cpu()
        return (tensor.double() if tensor.is_floating_point() else tensor).numpy()
    if isinstance(values, list | tuple):
        kinds = set(map(type, values))
        if any(hasattr(kind, "detach") or hasattr(kind, "mask") for kind in kinds):
            rows = [_to_numpy(row) for row in values]
            return np.ma.stack(rows) if any(map(np.ma.is_masked, rows)) else np.stack(rows)
    array = values if np.ma.isMaskedArray(values) else np.asarray(values)
    if array.dtype.kind == "O" and all(map(_is_number, array.flat)):
        return array.astype(np.float64)
    return array

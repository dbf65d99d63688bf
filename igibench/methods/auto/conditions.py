"""Yes-or-no questions about a node or an edge, answered for all of them at once as packed bits."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from igibench.graphs import Array

MAX_CUTS = 7
MIN_ROWS = 4
SAMPLE_ROWS = 100_000


class Condition(NamedTuple):
    """`low < values[column] <= high`."""

    column: int
    low: float
    high: float

    def holds(self, values: Array) -> Array:
        column = values[:, self.column]
        return (self.low < column) & (column <= self.high)

    def text(self, names: Sequence[str], binary: bool) -> str:
        name = names[self.column]
        if binary:
            return name if self.high == np.inf else f"not {name}"
        if self.high == np.inf or self.low == -np.inf:
            return f"{name} > {self.low:g}" if self.high == np.inf else f"{name} <= {self.high:g}"
        return f"{self.low:g} < {name} <= {self.high:g}"


class Conditions:
    """The distinct conditions that divide the rows of `values`: each cut of a column, both ways.

    Condition 0 is always true.
    """

    def __init__(self, values: Array) -> None:
        values = np.asfortranarray(values[:: len(values) // SAMPLE_ROWS + 1])
        found: dict[bytes, Condition] = {}
        self.binary = ((values == 0) | (values == 1)).all(axis=0)
        for column in np.flatnonzero((values != values[:1]).any(axis=0)).tolist():
            for condition in _cuts(column, values[:, column]):
                answers = condition.holds(values)
                if MIN_ROWS <= answers.sum() < len(answers):
                    key = np.packbits(answers).tobytes()
                    if key not in found or found[key].low == -np.inf:  # Prefer "is" to "is not".
                        found[key] = condition
        self.all = [Condition(-1, -np.inf, np.inf), *found.values()]

    def __len__(self) -> int:
        return len(self.all)

    def answers(self, values: Array) -> Array:
        """`[rows, words]` of 64 bits, a bit for each condition."""
        used, inverse = np.unique([each.column for each in self.all[1:]], return_inverse=True)
        values = np.asfortranarray(values.take(used.astype(np.int64), axis=1))
        words = np.zeros((-(-len(self) // 64), len(values)), dtype="<u8")
        words[0] = 1
        for bit, (each, column) in enumerate(zip(self.all[1:], inverse, strict=True), start=1):
            answer = each._replace(column=column).holds(values)
            words[bit // 64] |= answer.astype(np.uint64) << np.uint64(bit % 64)
        return np.ascontiguousarray(words.T)

    def text(self, number: int, names: Sequence[str]) -> str:
        return self.all[number].text(names, bool(self.binary[self.all[number].column]))


def _cuts(column: int, values: Array) -> list[Condition]:
    levels = np.unique(values)
    few = len(levels) <= 4 * MAX_CUTS
    if not few:
        shares = np.array([0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98])
        levels = np.unique(np.append(np.quantile(values, shares, method="lower"), levels[-1]))
    cuts = levels[:-1].tolist()
    sides = [each for cut in cuts for each in ((cut, np.inf), (-np.inf, cut))]
    exact = list(zip(cuts, cuts[1:], strict=False)) if few else []
    return [Condition(column, low, high) for low, high in sides + exact]


def meets(words: Array, rows: Array, condition: int) -> Array:
    """Whether each of these rows of `Conditions.answers` meets one condition."""
    return words[rows, condition // 64] & np.uint64(1 << condition % 64) != 0

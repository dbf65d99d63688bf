"""The board's figures, arranged as the pages show them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor
from statistics import fmean
from typing import NamedTuple

from igibench import pictures
from igibench.board import tables
from igibench.board.cards_facts import FIGURES
from igibench.board.ranking import Board, Row

CHANCE = 0.5
_FAMILIES = ("floor", "clustering", "MIL", "graph MIL", "explainer", "IGI paper", "other", "ours")
_SHAPES = (
    *pictures.SHAPES,
    "m0-8l2 5h6l-5 4l2 6l-5-4l-5 4l2-6l-5-4h6",  # A star.
    "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4",  # A plus.
    "m-6-6h12l-12 12h12",  # An hourglass.
)
_COLOURS = (*pictures.COLOURS, (0, 0, 0))


def _place(family: str) -> int:
    return _FAMILIES.index(family if family in _FAMILIES else "other")


def mark(family: str) -> pictures.Mark:
    """Each family has a shape of its own, as well as a colour."""
    return pictures.Mark(_COLOURS[_place(family)], _SHAPES[_place(family)])


def families(board: Board, entries: Iterable[str]) -> list[str]:
    found = {board.entries[name].record.family for name in entries}
    return sorted(found, key=lambda family: (_place(family), family))


class Reference(NamedTuple):
    """A score to hold entries against. `kind` is `chance`, `floor` or `ceiling`."""

    kind: str
    label: str
    value: float


@dataclass(frozen=True, kw_only=True)
class Ranking:
    """One table.

    Attributes:
        rows: each with its cells, as `tables.grid` gives them.
        floors: by their headings. A suite has the means of those that all its datasets have.
        references: chance, the highest floor if it is above chance, and the ceiling.
        low, high: the ends of an axis that holds the intervals and the references.
    """

    on: str
    rows: list[tuple[Row, dict[str, str]]]
    floors: dict[str, float]
    references: list[Reference]
    low: float
    high: float

    def share(self, score: float) -> float:
        """How far along the axis a score is, from 0 to 1."""
        return (score - self.low) / (self.high - self.low)


def ranking(board: Board, on: str) -> Ranking:
    rows = [(board.cell(cells["Entry"], on), cells) for cells in tables.grid(board, on)]
    each = [board.datasets[n].floors for n in (board.counted(on) if on in board.suites else [on])]
    floors = {
        FIGURES[key][0]: fmean(known[key] for known in each)
        for key in each[0]
        if all(key in known for known in each)
    }
    references = [Reference("chance", "Chance", CHANCE)]
    if floors and floors[best := max(floors, key=floors.__getitem__)] > CHANCE + 0.02:
        references.append(Reference("floor", f"Best audit shortcut: {best.lower()}", floors[best]))
    if (ceiling := board.ceiling(on)) is not None:
        references.append(Reference("ceiling", "Ceiling", ceiling))
    ends = [end for row, _ in rows for end in (row.low, row.high) if end is not None]
    ends += [reference.value for reference in references]
    low, high = floor(20 * min(ends)) / 20, ceil(20 * max(*ends, 0.6)) / 20
    return Ranking(on=on, rows=rows, floors=floors, references=references, low=low, high=high)


class Matrix(NamedTuple):
    """The columns and rows of a table of scores."""

    datasets: list[str]
    entries: list[str]


def matrix(board: Board, suite: str) -> Matrix:
    """A suite without a mean also shows its datasets' other settings."""
    names = board.suites[suite]
    if suite not in board.overall:
        names = [on for on, e in board.datasets.items() if e.base in names and board.rows(on)]
    present = {row.entry for on in names for row in board.rows(on)}
    order = board.overall.get(suite, board.overall["core"])
    return Matrix(names, [row.entry for row in order if row.entry in present])


def shade(score: float) -> int:
    """From 0 at chance or below, to 9 near a perfect score."""
    return min(max(int(20 * (score - CHANCE)), 0), 9)

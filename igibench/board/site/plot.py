"""Score against CPU time: where each point, tick and label goes, in pixels."""

from __future__ import annotations

from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np

from igibench.board.ranking import Row
from igibench.board.site.views import Ranking
from igibench.graphs import Array

SHORTEST_TIME = 0.1  # Shorter runs are drawn here, or the floors would take half of the axis.
LONGEST_LABEL = 22
LETTER = 0.61  # The width of a monospaced letter, as a share of the font's size.
_MARK = 7
# Where a label may go: in 16 directions from its point, at each of these distances.
_DISTANCES = np.repeat([9, 16, 26, 38, 52, 70, 92, 120, 155, 200], 16)
_ANGLES = np.arange(len(_DISTANCES)) * np.pi / 8
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=1)


class Label(NamedTuple):
    """Text centred on `x` and `y`. A line from its point ends at `to_x` and `to_y`."""

    text: str
    x: int
    y: int
    to_x: int
    to_y: int


class Point(NamedTuple):
    row: Row
    x: int
    y: int
    label: Label | None


class Plot:
    """The ranked entries that were timed. A point has no label only if there is no room."""

    def __init__(self, ranking: Ranking, width: int, height: int, font: int) -> None:
        self.ranking, self.width, self.height, self.font = ranking, width, height, font
        self.left, self.right, self.top, self.bottom = 38, width - 4, 8, height - 44
        rows = [row for row, _ in ranking.rows if row.rank and row.cpu_seconds is not None]
        logs = [log10(max(row.cpu_seconds or 0, SHORTEST_TIME)) for row in rows]
        first, last = floor(min(logs, default=0)), ceil(max(logs, default=0))
        self._logs = first - 0.3, max(last, first + 1) + 0.3
        self.times = {
            f"{'≤' * (10.0**power <= SHORTEST_TIME)}{10.0**power:g}": self._x(power)
            for power in range(first, last + 1)
        }
        twentieths = range(round(20 * ranking.low), round(20 * ranking.high) + 1)
        self.scores = {f"{step / 20:.2f}": self.y(step / 20) for step in twentieths}
        places = [(self._x(x), self.y(row.score or 0)) for row, x in zip(rows, logs, strict=True)]
        labels = self._labels([_short(row.entry) for row in rows], np.array(places))
        self.points = [
            Point(row, x, y, label) for row, (x, y), label in zip(rows, places, labels, strict=True)
        ]

    @classmethod
    def wide_and_narrow(cls, ranking: Ranking) -> dict[str, Plot]:
        """One for a desk and one for a phone, or none if there is nothing to plot."""
        wide = cls(ranking, 1000, 560, 13)
        return {"wide": wide, "narrow": cls(ranking, 350, 640, 11)} if wide.points else {}

    def y(self, score: float) -> int:
        return round(self.bottom - 10 - (self.bottom - self.top - 20) * self.ranking.share(score))

    def _x(self, log: float) -> int:
        low, high = self._logs
        return round(self.left + (self.right - self.left) * (log - low) / (high - low))

    def _labels(self, texts: list[str], places: Array) -> list[Label | None]:
        """Each in turn takes the nearest free spot, avoiding lines. Later rounds untangle them."""
        count = len(texts)
        labels: list[Label | None] = [None] * count
        if not count:
            return labels
        halves = np.array([(len(text) * self.font * LETTER, self.font + 1) for text in texts]) / 2
        # The boxes of all the marks and then of all the labels. NaN touches nothing.
        centres = np.vstack([places, np.full((count, 2), np.nan)])
        sizes = np.vstack([np.full((count, 2), _MARK), halves + np.array([3, 0])])
        along = np.linspace(0.2, 1, 9)[:, None]
        lines = np.full((count, len(along), 2), np.nan)
        for each in 3 * list(range(count)):
            centres[count + each] = lines[each] = np.nan
            half, others = halves[each], np.arange(2 * count) != each
            ends = places[each] + _DISTANCES[:, None] * _DIRECTIONS
            spots = np.rint(ends + half * (2 * _DIRECTIONS).clip(-1, 1))
            free = ~_touch(spots, half, centres[others], sizes[others])
            free &= (spots - half >= (self.left + 2, self.top)).all(axis=1)
            free &= (spots + half <= (self.right, self.bottom)).all(axis=1)
            if not free.any():
                labels[each] = None
                continue
            ends, spots = ends[free], spots[free]
            paths = places[each] + along * (ends - places[each])[:, None]
            crosses = _touch(paths, 0, centres[others], sizes[others]).sum(axis=1)
            covers = _touch(spots, half, lines.reshape(-1, 2), 0)
            cost = (_DISTANCES + 4 * np.abs(_DIRECTIONS[:, 1]))[free] + 20 * crosses + 60 * covers
            best = cost.argmin()
            centres[count + each], lines[each] = spots[best], paths[best]
            labels[each] = Label(texts[each], *map(round, (*spots[best], *ends[best])))
        return labels


def _touch(centres: Array, half: Array | int, others: Array, halves: Array | int) -> Array:
    """Whether each box overlaps any of the others. Boxes are given by centres and half sizes."""
    near = np.abs(centres[..., None, :] - others) < half + halves
    return (near[..., 0] & near[..., 1]).any(axis=-1)


def _short(name: str) -> str:
    """Long names lose their middle, since variants differ at the end."""
    kept = LONGEST_LABEL // 2
    return name if len(name) <= LONGEST_LABEL else f"{name[: kept - 1]}…{name[-kept:]}"

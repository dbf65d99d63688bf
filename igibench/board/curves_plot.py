"""A curve as a picture. Nothing rests on hue: each method also has a marker of its own."""

from __future__ import annotations

import io
import math
import textwrap
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from igibench.board.curves import CEILING, Curve, Point
from igibench.text import printable

# Okabe and Ito's colours, without their yellow. With the markers, they make 42 styles.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
MARKERS = "os^DvPX"
_SETTINGS = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def picture(curve: Curve, kind: str) -> bytes:
    """An `svg` or a `png`. The same curve gives the same bytes, whatever the user's settings."""
    out = io.BytesIO()
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_SETTINGS | {"svg.hashsalt": curve.command})
        about = dict.fromkeys(("Creator", "Date", "Format", "Type")) | {"Title": _text(curve.title)}
        figure(curve).savefig(out, format=kind, dpi=150, metadata=about if kind == "svg" else None)
    content = out.getvalue()
    return content[content.index(b"<svg") :] if kind == "svg" else content


def figure(curve: Curve) -> Any:
    """The matplotlib figure."""
    series = curve.series()
    drawing = Figure(figsize=(6.4, 4.2 + 0.1 * len(series)), layout="constrained")
    axes = drawing.subplots()
    places = _x_axis(axes, [step.value for step in curve.steps])
    axes.axhline(0.5, color="#777777", linewidth=0.8, linestyle=":")
    handles, labels = [], []
    for number, (name, points) in enumerate(series.items()):
        scores, low, high = (_column(points, key) for key in ("score", "low", "high"))
        if name == CEILING:
            handles += axes.plot(places, scores, "_--", color="black")
            axes.fill_between(places, low, high, color="black", alpha=0.12, linewidth=0)
        else:
            colour, marker = COLOURS[number % len(COLOURS)], MARKERS[number % len(MARKERS)]
            # Side by side, so that no interval hides another.
            inches = (number - (len(curve.steps[0].methods) - 1) / 2) * min(0.04, 0.2 / len(series))
            beside = matplotlib.transforms.offset_copy(axes.transData, drawing, x=inches)
            line = axes.plot(places, scores, color=colour, marker=marker, markersize=5)[0]
            bars = axes.vlines(places, low, high, color=colour, linewidth=1)
            axes.autoscale_view()
            line.set_transform(beside)
            bars.set_transform(beside)
            handles.append(line)
        labels.append(_text(name + _gaps(curve, points), 38))
    axes.grid(axis="y", color="#e5e5e5")
    axes.set_ylim(top=1.01)
    axes.set_title(_text(curve.title))
    axes.set_xlabel(_text(f"{curve.option} of {curve.dataset}"))
    axes.set_ylabel(f"Score on {curve.split} (chance is 0.5)")
    columns = 3 if max(map(len, labels)) < 22 else 2
    drawing.legend(handles, labels, loc="outside lower center", ncols=columns, frameon=False)
    return drawing


def _x_axis(axes: Any, values: list[Any]) -> list[float]:
    """Mark the values, and return their places. Unless all are numbers, they are evenly spaced."""
    numeric = all(type(value) in (int, float) for value in values)
    places: list[Any] = values if numeric else list(range(len(values)))
    loggable = min(places) > 0 and len(set(places)) > 2
    if loggable and _closest(map(math.log, places)) > _closest(places):
        axes.set_xscale("log")
        axes.minorticks_off()
    axes.update_datalim([(place, 0.5) for place in places])
    axes.set_xticks(places, [f"{value:g}" if numeric else str(value) for value in values])
    return places


def _closest(places: Iterable[float]) -> float:
    """The smallest gap between places, as a share of their range."""
    ordered = sorted(places)
    return min(b - a for a, b in pairwise(ordered)) / (ordered[-1] - ordered[0])


def _column(points: list[Point], key: str) -> list[float]:
    """A missing figure is NaN, which breaks the line."""
    return [math.nan if (value := getattr(point, key)) is None else value for point in points]


def _gaps(curve: Curve, points: list[Point]) -> str:
    """Where a method has no score, for the legend."""
    gaps: dict[str, list[str]] = {}
    for step, point in zip(curve.steps, points, strict=True):
        if point.status != "ok":
            gaps.setdefault(point.status.replace("-", " "), []).append(str(step.value))
    return "".join(f" ({status} at {', '.join(values)})" for status, values in gaps.items())


def _text(text: str, width: int = 64) -> str:
    return textwrap.fill(printable(text), width, break_on_hyphens=False)

"""`igibench sweep`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from igibench.cli.output import AsJson, print_json, print_records, say
from igibench.errors import IgibenchError
from igibench.paths import atomic, probe
from igibench.text import printable

if TYPE_CHECKING:
    from igibench.board.curves import Point


class SeveralValues(TyperCommand):
    """A command that reads `--values 1 2` as `--values 1,2`. A value may be negative."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words: list[str] = []
        for word in args:
            listing = words[-2:-1] == ["--values"] or "".join(words[-1:]).startswith("--values=")
            if listing and not re.match(r"-[^\d.]", word):
                words[-1] += f",{word}"
            else:
                words.append(word)
        return super().parse_args(ctx, words)


def sweep(
    methods: Annotated[
        list[str],
        typer.Argument(metavar="METHOD", help="A name or file.py:Class, with any options."),
    ],
    on: Annotated[
        str, typer.Option(metavar="NAME", help="A generated dataset, with any fixed options.")
    ],
    option: Annotated[str, typer.Option(metavar="NAME", help="The generator's option to vary.")],
    values: Annotated[
        list[str], typer.Option(metavar="V...", help="Its values, with spaces or commas between.")
    ],
    seeds: Annotated[int, typer.Option(metavar="N", help="How many seeds, from 0.")] = 5,
    split: Annotated[str, typer.Option(metavar="valid|test", help="The split to score.")] = "test",
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Runs at once: one a core by default.")
    ] = None,
    ceiling: Annotated[bool, typer.Option(help="Find the ceiling at each value.")] = True,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.svg|png", help="Draw the curve there.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Keep its figures and command there.")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The plot's title.")] = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="Words to start the caption.")] = "",
    as_json: AsJson = False,
) -> None:
    """Vary one option of a generated dataset, and score methods at each value."""
    from igibench.board import curves, curves_sweep

    plot, save = _target("--plot", plot, ".svg", ".png"), _target("--save", save, ".json")
    curve, results = curves_sweep.sweep(
        methods,
        on,
        option,
        " ".join(values).replace(",", " ").split(),
        seeds=seeds,
        split=split,
        jobs=jobs,
        ceiling=ceiling,
        title=title,
        note=note,
        report=say,
    )
    for failure in {(each.method, each.error): each for each in results.failures}.values():
        say(f"{failure.method} failed on {failure.dataset}, seed {failure.seed}: {failure.error}")
    if as_json:
        print_json(curve.records())
    else:
        print(f"{printable(curve.caption)}\n")
        rows = [
            {curve.option: str(step.value)}
            | {name: _cell(points[place]) for name, points in curve.series().items()}
            for place, step in enumerate(curve.steps)
        ]
        print_records(rows, as_json=False)
    if save:
        curves.write(curve, save)
    if plot:
        from igibench.board.curves_plot import picture

        with atomic(plot) as draft:
            draft.write_bytes(picture(curve, plot.suffix[1:].lower()))
    if results.failures:
        raise typer.Exit(1)


def _target(flag: str, given: Path | None, *suffixes: str) -> Path | None:
    """The file to write, checked before anything trains."""
    if given is None:
        return None
    path = given.expanduser()
    if path.suffix.lower() not in suffixes or path.is_dir():
        raise IgibenchError(f"{flag} cannot write {path}: name a {' or '.join(suffixes)} file.")
    probe(path)
    return path


def _cell(point: Point) -> str:
    if point.score is None:
        return point.status
    interval = "" if point.low is None else f" ({point.low:.3f} to {point.high:.3f})"
    return f"{point.score:.3f}{interval}"

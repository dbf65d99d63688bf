"""The board's tables, as text, Markdown, LaTeX, CSV and JSON. Submitted text stays text in each."""

import csv
import io
import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from tabulate import tabulate

from igibench.board.cards_facts import FIGURES
from igibench.board.ranking import Board, Row
from igibench.errors import IgibenchError, check_choice
from igibench.text import markdown, no_formula, printable

FORMATS = ("text", "markdown", "csv", "json", "latex")
TIE = "="
LEGEND = (
    f"{TIE} marks the leader and the entries that it does not clearly beat. "
    "An entry whose seeds disagree can tie from far behind."
)
# The figures that a dataset's table shows beside the score, where an entry has them.
BESIDE = {
    "pooled_ap": "Pooled AP",
    "edge_score": "Edges",
    "subgraph_score": "Subgraphs",
    "paper_accuracy": "Paper accuracy",
    "constant_accuracy": "Constant answer's",
}
_TEXT_COLUMNS = (
    "Entry",
    "Family",
    "Checks",
    "Notes",
    "Authors",
    "Description",
    "Links",
    "Hardware",
)


def filled(board: Board) -> list[str]:
    """`core`, the other suites that rank an entry, and the datasets that have one."""
    suites = [on for on, rows in board.overall.items() if on == "core" or _ranks(rows)]
    return suites + [on for on, rows in board.rankings.items() if rows]


def headline(board: Board) -> list[str]:
    """`core`, and the tables that show the submitted entries which were not run on all of it."""
    tables = ["core"]
    unseen = {r.entry for r in board.rows("core") if r.status == "missing" and r.score is None}
    unseen -= {name for name, each in board.entries.items() if each.record.built_in}
    for on in filled(board):
        if present := unseen & {row.entry for row in board.rows(on) if row.status != "missing"}:
            tables.append(on)
            unseen -= present if on in board.overall else set()
    return tables


def chosen(board: Board, names: Sequence[str]) -> list[str]:
    """The tables of these datasets and suites. A suite gives its mean, then its datasets."""
    tables = []
    for name in names:
        check_choice("dataset or suite", name, [*board.suites, *board.datasets])
        tables += [name] * (name in board.overall) + board.suites.get(name, [name])
    if not (found := [on for on in dict.fromkeys(tables) if board.rows(on)]):
        raise IgibenchError(f"No entry has a result on {' or '.join(names)}: submit one first.")
    return found


def render(board: Board, tables: Sequence[str], form: str, *, legend: bool = True) -> str:
    """These tables in one of `FORMATS`, with a line break at the end."""
    check_choice("format", form, FORMATS)
    if form == "json":
        return json.dumps(records(board, tables), indent=2, allow_nan=False) + "\n"
    if form == "csv":
        return _csv(records(board, tables))
    write = {"text": _text, "markdown": _markdown, "latex": _latex}[form]
    parts = [write(board, on) for on in tables]
    if legend and form != "latex" and any(_ranks(board.rows(on)) for on in tables):
        parts.append(markdown(LEGEND) if form == "markdown" else LEGEND)
    return "\n\n".join(parts) + "\n"


def records(board: Board, tables: Sequence[str]) -> list[dict[str, Any]]:
    """A flat record for each row of these tables. All have the same keys."""
    found = []
    for row in (row for on in tables for row in board.rows(on)):
        entry, fields = board.entries[row.entry], asdict(row)
        metrics = fields.pop("metrics")
        about = {"checks": entry.checks, "family": entry.record.family}
        found.append(fields | {key: metrics.get(key) for key in BESIDE} | about)
    return found


def subject(board: Board, on: str) -> str:
    """What a table ranks."""
    if on not in board.overall:
        return f"Version {board.datasets[on].version}, setting {board.datasets[on].setting}"
    counted = board.counted(on)
    apart = "".join(f", without {name}" for name in board.suites[on] if name not in counted)
    return f"The mean test score on {len(counted)} datasets{apart}"


def caption(board: Board, on: str) -> str:
    """What a table ranks, and what to hold its scores against."""
    marks = {} if on in board.overall else board.datasets[on].floors
    against = [f"{FIGURES[key][0].lower()} {value:.3f}" for key, value in marks.items()]
    if (ceiling := board.ceiling(on)) is not None:
        against.append(f"ceiling {ceiling:.3f}")
    return f"{subject(board, on)}. {', '.join(['Chance 0.5', *against])}."


def grid(board: Board, on: str) -> list[dict[str, str]]:
    """A table's cells by their headings, as plain text. Empty columns are left out."""
    apart = [name for name in board.suites.get(on, ()) if name not in board.counted(on)]
    rows = []
    for row in board.rows(on):
        if on != "core" and row.status == "missing":
            continue
        entry = board.entries[row.entry]
        rows.append(
            {
                "Rank": f"{row.rank}{TIE * row.tied}" if row.rank else "-",
                "Entry": row.entry,
                "Family": entry.record.family if on in board.overall else "",
                "Score": figure(row.score),
                "95% interval": interval(row.low, row.high),
                "To ceiling": figure(row.to_ceiling),
                **{name: figure(board.cell(row.entry, name).score) for name in apart},
                **{heading: figure(row.metrics.get(key)) for key, heading in BESIDE.items()},
                "CPU s/run": seconds(row),
                "Checks": (", ".join(entry.checks) or "none") if on in board.overall else "",
                "Notes": "; ".join(filter(None, dict.fromkeys([row.note, *row.marks]))),
            }
        )
    used = {heading for row in rows for heading, text in row.items() if text}
    return [{key: printable(text) for key, text in row.items() if key in used} for row in rows]


def markdown_table(rows: Sequence[dict[str, str]]) -> str:
    """Cells that are already Markdown. They are not padded, so a new row changes one line."""
    rule = ["---" if heading in _TEXT_COLUMNS else "--:" for heading in rows[0]]
    lines = [list(rows[0]), rule, *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def figure(value: float | None) -> str:
    return "" if value is None else f"{round(value, 3) + 0.0:.3f}"


def interval(low: float | None, high: float | None) -> str:
    return "" if low is None else f"{low:.3f} to {high:.3f}"


def seconds(row: Row) -> str:
    return "" if row.cpu_seconds is None else f"{row.cpu_seconds:.1f}"


def _ranks(rows: Sequence[Row]) -> bool:
    return any(row.rank for row in rows)


def _text(board: Board, on: str) -> str:
    rows = grid(board, on)
    table = tabulate(rows, "keys", disable_numparse=True) if rows else "No entries yet."
    return f"{on}: {caption(board, on)}\n\n{table}"


def _markdown(board: Board, on: str) -> str:
    rows = [
        {key: markdown(text) if key in _TEXT_COLUMNS else text for key, text in row.items()}
        for row in grid(board, on)
    ]
    table = markdown_table(rows) if rows else "No entries yet."
    return f"## {markdown(on)}\n\n{caption(board, on)}\n\n{table}"


def _latex(board: Board, on: str) -> str:
    """A `table` for the booktabs package."""
    if not (rows := grid(board, on)):
        return f"% No entries on {on} yet."
    # tabulate escapes what LaTeX would run, but not hyphens that it would join into a dash.
    table = tabulate(rows, "keys", tablefmt="latex_booktabs", disable_numparse=True)
    body = re.sub(r"-(?=-)", "-{}", table)
    title = f"\\caption{{{on}: {caption(board, on)} {LEGEND}}}"
    return "\n".join([r"\begin{table}", r"\centering\small", title, body, r"\end{table}"])


def _csv(rows: list[dict[str, Any]]) -> str:
    def cell(value: object) -> object:
        value = "; ".join(value) if isinstance(value, tuple) else value
        return no_formula(printable(value)) if isinstance(value, str) else value

    if not rows:
        return ""
    out = io.StringIO()
    lines = [list(rows[0]), *(map(cell, row.values()) for row in rows)]
    csv.writer(out, lineterminator="\n").writerows(lines)
    return out.getvalue()

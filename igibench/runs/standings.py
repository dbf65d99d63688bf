"""Where the methods of some results would stand on the leaderboard that igibench ships."""

import json
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from tabulate import tabulate

from igibench.paths import shipped
from igibench.runs.results import Run
from igibench.runs.table import DATASETS_A_BLOCK, counts_in_mean
from igibench.scoring.evaluator import EVALUATOR_VERSION
from igibench.text import printable

FILE, FORMAT = "board.json", 1


def standings(runs: Sequence[Run]) -> str:
    """A table of the board's best and each method's place, or nothing if no dataset is on it."""
    if not (board := _board()):
        return ""
    ranked: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for row in board["rows"]:
        if "rank" in row:
            ranked[row["on"]].append(row)
    scores = _scores(runs, board)
    columns = [on for on in scores if ranked[on]]
    if not columns:
        return ""
    table = [
        ["", *columns],
        ["best entry", *(printable(ranked[on][0]["entry"]) for on in columns)],
        ["its score", *(f"{ranked[on][0]['score']:.3f}" for on in columns)],
    ]
    for method in dict.fromkeys(run.method for run in runs):
        places = [_place(method, scores[on].get(method), ranked[on]) for on in columns]
        table.append([printable(method), *places])
    parts = ["Place on the leaderboard, by mean score alone (its entries have 5 seeds):"]
    for start in range(1, len(columns) + 1, DATASETS_A_BLOCK):
        block = [[row[0], *row[start : start + DATASETS_A_BLOCK]] for row in table]
        parts.append(tabulate(block, "firstrow", disable_numparse=True))
    return "\n\n".join(parts)


def _board() -> dict[str, Any] | None:
    """Results still print when the board is absent, in mid-merge or of another version."""
    try:
        board = json.loads((shipped("leaderboard") / FILE).read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return None
    current = (board.get("format"), board.get("evaluator_version")) == (FORMAT, EVALUATOR_VERSION)
    return board if current else None


def _scores(runs: Sequence[Run], board: dict[str, Any]) -> dict[str, dict[str, float]]:
    """By the board's suites and datasets, the mean of each method whose runs are all `ok`."""
    names = {(e["fingerprint"], e["setting"]): name for name, e in board["datasets"].items()}
    cells: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        if name := names.get((run.fingerprint, run.setting)):
            cells[name, run.method].append(run)
    scores: dict[str, dict[str, float]] = defaultdict(dict)
    for (name, method), found in cells.items():
        if all(run.status == "ok" for run in found):
            scores[name][method] = fmean(run.score("test") for run in found)
    means: dict[str, dict[str, float]] = defaultdict(dict)
    for suite, datasets in board["suites"].items():
        for method in {run.method for run in runs}:
            if all(method in scores.get(name, ()) for name in datasets):
                counted = filter(counts_in_mean, datasets)
                means[suite][method] = fmean(scores[name][method] for name in counted)
    return means | scores


def _place(method: str, score: float | None, rows: list[dict[str, Any]]) -> str:
    """A method takes the place of the entry that has its name."""
    if score is None:
        return "-"
    others = [row["score"] for row in rows if row["entry"] != method]
    return f"{1 + sum(other > score + 1e-6 for other in others)} of {len(others) + 1}"

"""The table that `print(results)` shows."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from tabulate import tabulate

from igibench.errors import check_choice
from igibench.runs.results import Run
from igibench.text import printable

DATASETS_A_BLOCK = 4


def counts_in_mean(dataset: str) -> bool:
    """PHEME and its events are shown beside the overall mean, and left out of it."""
    return not re.match(r"pheme($|[-\[])", dataset)


def ranking(runs: Sequence[Run], split: str) -> str:
    check_choice("split in these results", split, runs[0].splits)
    cells: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        cells[run.method, run.dataset].append(run)
    methods = list(dict.fromkeys(run.method for run in runs))
    datasets = list(dict.fromkeys(run.dataset for run in runs))
    counted = list(filter(counts_in_mean, datasets)) or datasets
    # A run without a score is NaN, and so leaves its method without a mean or a rank.
    means = {
        method: np.mean([run.score(split) for name in counted for run in cells[method, name]])
        for method in methods
    }
    methods.sort(key=lambda method: math.inf if np.isnan(means[method]) else -means[method])
    summary = {
        method: [
            "-" if np.isnan(mean) else str(1 + sum(other > mean for other in means.values())),
            printable(method),
            _number(float(mean)),
            _seconds([run for name in datasets for run in cells[method, name]]),
        ]
        for method, mean in means.items()
    }
    seeds = len({run.seed for run in runs})
    spread = f"mean (standard deviation) of {seeds} seeds" if seeds > 1 else "1 seed"
    parts = [f"Score on the {split} split, where 0.5 is chance: {spread}."]
    for start in range(0, len(datasets), DATASETS_A_BLOCK):
        block = datasets[start : start + DATASETS_A_BLOCK]
        keep = slice(2 if start else None)
        rows = [
            summary[method][keep] + [_cell(cells[method, name], split) for name in block]
            for method in methods
        ]
        headers = ["rank", "method", "mean", "CPU s/run"][keep]
        headers += [printable(name) + "*" * (name not in counted) for name in block]
        parts.append(tabulate(rows, headers, disable_numparse=True))
    notes = ["* Left out of the mean."] if counted != datasets else []
    return "\n\n".join(filter(None, [*parts, "\n".join(notes + _problems(runs))]))


def _number(value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.3f}"


def _seconds(runs: list[Run]) -> str:
    seconds = [run.cpu_seconds or 0.0 for run in runs if run.status == "ok"]
    return f"{np.mean(seconds):.1f}" if seconds else "-"


def _cell(runs: list[Run], split: str) -> str:
    statuses = Counter(run.status for run in runs)
    for status in ("failed", "not-applicable"):
        if count := statuses[status]:
            return status if count == len(runs) else f"{count} of {len(runs)} {status}"
    scores = np.array([run.score(split) for run in runs])
    if np.isnan(scores).any():
        return "nothing to score"
    return _number(scores.mean()) + (f" ({scores.std(ddof=1):.3f})" if len(runs) > 1 else "")


def _problems(runs: Sequence[Run]) -> list[str]:
    """A line for each method and dataset with runs that gave no score."""
    lines: dict[tuple[str, str, str], str] = {}
    for run in runs:
        if run.status != "ok":
            line = f"{run.method} on {run.dataset}, seed {run.seed}, {run.status}: {run.error}"
            lines.setdefault((run.method, run.dataset, run.status), printable(line))
    return list(lines.values())

"""An entry of the leaderboard, as its folder holds it. Reading one loads no dataset."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from igibench.board import entry_checks, entry_files
from igibench.board import record as records
from igibench.board.entry_files import EXAMPLES, PER_GRAPH
from igibench.board.record import Record
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.graphs import Array, is_known
from igibench.runs.audit import stored
from igibench.runs.results import Run
from igibench.scoring.evaluator import Evaluator

STEPS = 10_000  # Per-graph scores are kept as whole ten-thousandths, and -1 if there is none.
Examples = Mapping[str, Mapping[int, Array]]


@dataclass(frozen=True, eq=False, kw_only=True)
class Entry:
    """One method's results.

    Attributes:
        runs: five for each dataset, as `evaluate` gives them, with the entry's name as `method`.
            An `ok` run has `metrics["test"]`, and `per_graph["test"]` rounded to four decimals,
            with NaN where a graph is not scorable. They hold no `predictions`.
        examples: by dataset and then by the numbers from `example_graphs`, the node scores of the
            first `ok` seed: `[nodes]` or `[nodes, classes]`. Datasets with no such seed are absent.
        passed: what the maintainers' `checks.json` says of this very content.
    """

    folder: Path
    record: Record
    runs: tuple[Run, ...]
    examples: Examples
    passed: entry_checks.Passed

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def checks(self) -> tuple[str, ...]:
        """Those passed, of `rescored`, and `rerun` or `rerun in part`."""
        done = self.passed.rerun
        whole = all(done.get(name) == len(records.SEEDS) for name in self.record.datasets)
        rerun = ("rerun" if whole else "rerun in part",) if done else ()
        return ("rescored",) * self.passed.rescored + rerun

    @property
    def above_ceiling(self) -> list[str]:
        """The datasets on which it beats the ceiling's whole interval by two standard errors."""
        found = []
        for name, each in self.record.datasets.items():
            audit = stored(name, each.fingerprint) if each.scored and "[" not in name else None
            if audit and "ceiling_high" in audit["audit"]:
                ours = [r for r in self.runs if r.dataset == name and r.status == "ok"]
                graphs = np.mean([run.per_graph["test"] for run in ours], axis=0)
                graphs = graphs[is_known(graphs)]
                low = graphs.mean() - 2 * graphs.std() / len(graphs) ** 0.5
                found += [name] * bool(low > audit["audit"]["ceiling_high"] + 0.005)
        return found


def scorable(data: Dataset) -> Array:
    """The mask of the test graphs that have a score."""
    nodes, classes = data.test.num_nodes, data.task.num_classes
    return is_known(Evaluator(data).per_graph(np.zeros((nodes, classes) if classes > 2 else nodes)))


def example_graphs(data: Dataset) -> list[int]:
    """Three scorable test graphs, by their numbers in the whole dataset, as `pictures.draw` takes.

    They are the first with 12 to 60 nodes, or else the nearest to that. Entries of format 1 hold
    predictions for these graphs, so the choice cannot change.
    """
    places = np.flatnonzero(scorable(data))
    sizes = data.test.sizes[places]
    chosen = places[np.argsort(np.abs(sizes - sizes.clip(12, 60)), kind="stable")[:3]]
    return sorted(data.index("test")[chosen].tolist())


def read(folder: str | os.PathLike[str]) -> Entry:
    """A well-formed entry, or an `IgibenchError`. Whether its scores are true is for `verify`."""
    folder = Path(os.path.abspath(Path(folder).expanduser()))  # noqa: PTH100
    files = entry_files.listing(folder)
    for name in files:
        entry_files.refuse_pickle(folder / name)
    record = records.read(folder / records.FILE)
    for name in (PER_GRAPH, EXAMPLES):
        if name not in files:
            raise IgibenchError(f"{name} is missing: submit the entry again.")
    return Entry(
        folder=folder,
        record=record,
        runs=_runs(record, folder / PER_GRAPH),
        examples=_examples(record, folder / EXAMPLES),
        passed=entry_checks.passed(folder.parent, record.name, entry_files.digest(folder)),
    )


def folders(parent: str | os.PathLike[str]) -> list[Path]:
    """The entries' folders, in order. Hidden ones are drafts."""
    paths = sorted(Path(parent).expanduser().glob("[!.]*"))
    return [path for path in paths if path.is_dir() or path.is_symlink()]


def check_place(folder: Path, name: str) -> None:
    """Raise unless `folder` is the one place for the entry of this name."""
    if folder.name != name:
        raise IgibenchError(f"The entry is named {name}, so its folder must be too.")
    for other in folders(folder.parent):
        if other.name != name and records.plain(other.name) == records.plain(name):
            raise IgibenchError(
                f"{name} differs from the entry {other.name} only in case or punctuation: "
                "choose another name."
            )


def read_all(parent: str | os.PathLike[str]) -> list[Entry]:
    """Every entry in a folder such as `submissions`, by name. One bad entry is an error."""
    entries = []
    for folder in folders(parent):
        try:
            entries.append(read(folder))
            check_place(folder, entries[-1].name)
        except IgibenchError as error:
            raise IgibenchError(f"{folder}: {error}") from error
    return entries


def _runs(record: Record, path: Path) -> tuple[Run, ...]:
    groups = entry_files.read_groups(path, ("dataset", "seed", "score"))
    wanted = {(name, seed) for name, each in record.datasets.items() for seed in each.scored}
    if odd := sorted(wanted ^ groups.keys()):
        raise IgibenchError(
            f"{path.name} and {records.FILE} disagree on whether seed {odd[0][1]} of "
            f"{odd[0][0][:80]} has a score: submit the entry again."
        )

    def whole(run: Run) -> Run:
        name, seeds = run.dataset, record.datasets[run.dataset].scored
        steps, first = groups[name, run.seed][0], groups[name, seeds[0]][0]
        where = f"seed {run.seed} of {name}"
        figures = _per_graph(steps, first, run.metrics["test"]["score"], where)
        return replace(run, per_graph={"test": figures})

    return tuple(whole(run) if run.status == "ok" else run for run in record.runs())


def _per_graph(steps: Array, first: Array, score: float, where: str) -> Array:
    if (
        steps.dtype.kind != "i"
        or not -1 <= steps.min() <= steps.max() <= STEPS
        or not np.array_equal(steps < 0, first < 0)
        or steps.max() < 0
    ):
        raise IgibenchError(f"{PER_GRAPH} has a wrong length or value for {where}: submit again.")
    values = np.where(steps < 0, np.nan, steps / STEPS)
    if abs(np.nanmean(values) - score) > 0.51 / STEPS:
        raise IgibenchError(
            f"The score of {where} is recorded as {score}, but its per-graph scores give "
            f"{np.nanmean(values):.4f}: scores cannot be edited, so submit the entry again."
        )
    return values


def _examples(record: Record, path: Path) -> Examples:
    found: dict[str, dict[int, Array]] = {}
    groups = entry_files.read_groups(path, ("dataset", "graph", "node", "score"))
    for (name, graph), (nodes, scores) in groups.items():
        width = max(int((nodes == 0).sum()), 1)
        whole = np.array_equal(nodes, np.arange(len(nodes) // width).repeat(width))
        if name not in record.datasets or not whole or not np.isfinite(scores).all():
            raise IgibenchError(f"{path.name} has NaN or stray rows for {name[:80]}: submit again.")
        values = scores.astype(np.float64)
        found.setdefault(name, {})[graph] = values.reshape(-1, width) if width > 1 else values
    return found

"""Write an entry, whole or not at all."""

from __future__ import annotations

import math
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from igibench.board import entry as entries
from igibench.board import entry_about, entry_files, record
from igibench.board.entry import Entry
from igibench.board.entry_outside import Outside
from igibench.board.entry_predictions import Sheet, as_steps, check_core_size, check_dataset
from igibench.board.record import METHOD_FILE, SEEDS, About, DatasetRecord, Record, RunRecord
from igibench.data import registry
from igibench.errors import IgibenchError
from igibench.graphs import Array
from igibench.paths import atomic_folder
from igibench.runs.results import Run
from igibench.runs.targets import expand


def submit(
    method: str | None,
    said: Mapping[str, Any],
    *,
    predictions: Path | None = None,
    on: Sequence[str] = (),
    to: Path = Path("submissions"),
    overwrite: bool = False,
    extend: bool = False,
    **running: Any,
) -> Entry:
    """Run a method, or score a folder of its predictions, and write its entry inside `to`.

    Args:
        method: a registered name or `file.py:Class`, with any options.
        said: the `name`, `authors`, `description` and any other fields of `About`.
        on: datasets and suites. By default `core`, or all those in `predictions`.
        overwrite: replace the entry of this name; with `extend`, only its results on `on`.
        extend: keep the results that the entry has, and add those that it lacks.
        running: `jobs`, `cache`, `device` and `progress`, for `evaluate`.
    """
    if (method is None) == (predictions is None):
        raise IgibenchError("Name a method to run, or give --predictions, and not both.")
    source = entry_about.Source() if method is None else entry_about.source(method)
    device = running.get("device", "cpu")
    parent = to.expanduser().absolute()
    said = _said_before(parent, said) if extend else said
    about = entry_about.about(source, said, ran_here=method is not None, device=device)
    folder = parent / about.name
    _check_free(folder, replace=overwrite or extend)
    old = entries.read(folder) if extend and folder.exists() else None
    outside = None if predictions is None else Outside(predictions.expanduser())
    names = [str(each) for each in expand(list(on) or (outside.datasets if outside else "core"))]
    for name in names:
        if isinstance(registry.locate(name)[0], Path):
            raise IgibenchError(f"{name} is a folder: an entry holds released datasets only.")
        check_dataset(name)
    sheets = {sheet.data.name: sheet for sheet in map(Sheet, names)}
    kept = []
    if old:
        about = _continued(old, about, source.code)
        kept = [name for name in old.record.datasets if not (overwrite and name in sheets)]
    sheets = {name: sheet for name, sheet in sheets.items() if name not in kept}
    if old and not sheets:
        return old
    if outside:
        runs = [run for sheet in sheets.values() for run in outside.runs(sheet)]
    else:
        from igibench.runs.evaluate import evaluate

        runs = evaluate(method, list(sheets), seeds=len(SEEDS), split="test", **running).runs
    _check_free(folder, replace=overwrite or extend)
    with atomic_folder(folder, replace=overwrite or extend) as path:
        draft = _Draft(path, about)
        for name in kept:
            assert old is not None
            draft.keep(old, name)
        for name, sheet in sheets.items():
            draft.add(sheet, [run for run in runs if run.dataset == name])
        if source.code is not None:
            (path / METHOD_FILE).write_bytes(source.code)
        draft.finish()
    return entries.read(folder)


def _said_before(parent: Path, said: Mapping[str, Any]) -> Mapping[str, Any]:
    """`said`, with the authors and description of the entry that it names as defaults."""
    for folder in entries.folders(parent):
        if folder.name == said.get("name"):
            before = dict(entries.read(folder).record)
            return {**said, **{k: said.get(k) or before[k] for k in ("authors", "description")}}
    return said


def _check_free(folder: Path, *, replace: bool) -> None:
    entries.check_place(folder, folder.name)
    if not folder.exists() and not folder.is_symlink():
        return
    if not replace:
        raise IgibenchError(
            f"{folder} exists: choose another name, or pass --overwrite to replace it or --extend "
            "to add datasets."
        )
    ours = (record.FILE, METHOD_FILE, entry_files.PER_GRAPH, entry_files.EXAMPLES)
    for name in entry_files.listing(folder):
        if name not in ours and not Path(name).match(f"{entry_files.PREDICTIONS}/*.parquet"):
            raise IgibenchError(f"{folder} holds {name}, which is no part of an entry: move it.")


def _continued(old: Entry, new: About, code: bytes | None) -> About:
    """The record of an extended entry. It loses no declaration, link or hardware."""
    before, file = old.record, old.folder / METHOD_FILE
    same = ("method", "options", "built_in", "evaluator_version")
    changed = [key for key in same if getattr(before, key) != getattr(new, key)]
    if changed or code != (file.read_bytes() if file.exists() else None):
        raise IgibenchError(
            f"{old.name} was made with another {changed[0] if changed else 'method file'}, so it "
            "cannot be extended: submit all its datasets again, with --overwrite alone."
        )
    declared = {key: True for key, value in before.declarations if value}
    known = new.hardware in before.hardware
    return new.model_copy(
        update={
            "declarations": new.declarations.model_copy(update=declared),
            "links": before.links.model_copy(update=new.links.model_dump(exclude_none=True)),
            "family": before.family if new.family == "other" else new.family,
            "hardware": before.hardware if known else f"{before.hardware}; {new.hardware}"[:500],
        }
    )


class _Draft:
    """An entry's folder while it is filled."""

    def __init__(self, folder: Path, about: About) -> None:
        self.folder, self.about = folder, about
        self.datasets: dict[str, DatasetRecord] = {}
        self.per_graph: dict[tuple[str, int], Array] = {}
        self.examples: dict[tuple[str, int], Array] = {}

    def keep(self, old: Entry, name: str) -> None:
        self.datasets[name] = old.record.datasets[name]
        scored = [run for run in old.runs if run.dataset == name and run.status == "ok"]
        self._note(name, scored, old.examples.get(name, {}))
        for path in (old.folder / entry_files.PREDICTIONS).glob("*.parquet"):
            if path.name.partition(".")[0] == name:
                (self.folder / entry_files.PREDICTIONS).mkdir(exist_ok=True)
                shutil.copyfile(path, self.folder / entry_files.PREDICTIONS / path.name)

    def add(self, sheet: Sheet, runs: Sequence[Run]) -> None:
        data, scored = sheet.data, [run for run in runs if run.status == "ok"]
        if scored and not self.about.built_in:
            # The record takes its figures from the files, exactly as `verify` will.
            sheet.write(self.folder, {run.seed: sheet.narrowed(run) for run in scored})
            scored = sheet.read(self.folder, [run.seed for run in scored])
        examples = sheet.examples(scored[0].predictions["test"]["node"]) if scored else {}
        self._note(data.name, scored, examples)
        metrics = {run.seed: run.metrics["test"] for run in scored}
        self.datasets[data.name] = DatasetRecord(
            version=data.version,
            fingerprint=data.fingerprint,
            setting=data.setting,
            runs=tuple(self._run(run, metrics.get(run.seed, {})) for run in runs),
        )

    def _run(self, run: Run, metrics: Mapping[str, float]) -> RunRecord:
        error = (run.error or "").replace(str(Path.home()), "~").encode("utf-8", "replace").decode()
        return RunRecord(
            seed=run.seed,
            status=run.status,
            cpu_seconds=None if run.cpu_seconds is None else round(run.cpu_seconds, 4),
            error=error.strip()[:300] or None,
            metrics={
                key: round(value, 6) if self.about.built_in else value
                for key, value in metrics.items()
                if math.isfinite(value)
            },
        )

    def _note(self, name: str, scored: Sequence[Run], examples: Mapping[int, Array]) -> None:
        self.per_graph |= {(name, run.seed): as_steps(run.per_graph["test"]) for run in scored}
        self.examples |= {(name, graph): values for graph, values in examples.items()}

    def finish(self) -> None:
        whole = Record(**dict(self.about), datasets=self.datasets)
        record.write(whole, self.folder / record.FILE)
        entry_files.write_groups(
            self.folder / entry_files.PER_GRAPH,
            {"seed": np.int8, "score": np.int16},
            {key: [steps] for key, steps in self.per_graph.items()},
        )
        entry_files.write_groups(
            self.folder / entry_files.EXAMPLES,
            {"graph": np.int32, "node": np.int32, "score": np.float32},
            {key: [np.indices(v.shape)[0].ravel(), v.ravel()] for key, v in self.examples.items()},
        )
        check_core_size(entry_files.listing(self.folder))
        entries.read(self.folder)

"""Check an entry against the released data. Nothing here imports torch or runs an entry's code."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np

from igibench.board import entry as entries
from igibench.board import entry_files, record
from igibench.board.entry import Entry, example_graphs
from igibench.board.entry_predictions import Sheet, check_core_size, stored_name
from igibench.errors import IgibenchError
from igibench.methods.registry import BUILT_IN
from igibench.runs.results import Run
from igibench.scoring.evaluator import EVALUATOR_VERSION

EXACT = 1e-12  # Sums of the same numbers differ by this little between processors.
AGAIN = "scores cannot be edited, so submit the entry again."


def verify(folder: Path) -> Entry:
    """The entry, if it is sound and all its predictions give its scores. Else an `IgibenchError`.

    A built-in entry has no predictions, so this shows only that it is consistent.
    """
    entry = entries.read(folder)
    about = entry.record
    if about.evaluator_version != EVALUATOR_VERSION:
        raise IgibenchError(
            f"It was scored by evaluator version {about.evaluator_version}, and this is version "
            f"{EVALUATOR_VERSION}: submit it again with the present igibench."
        )
    if about.built_in and about.family != BUILT_IN[about.name].family:
        raise IgibenchError(f"The family of {about.name} is {BUILT_IN[about.name].family}.")
    sheets = [_sheet(name, each) for name, each in about.datasets.items()]
    _check_files(entry, sheets)
    for sheet in sheets:
        _check_scores(entry, sheet)
    entries.check_place(entry.folder, entry.name)
    return entry


def _sheet(name: str, said: record.DatasetRecord) -> Sheet:
    sheet = Sheet(name)
    data = sheet.data
    if (said.version, said.fingerprint) != (data.version, data.fingerprint):
        raise IgibenchError(
            f"It is of another dataset version: {name} is version {data.version} with the "
            f"fingerprint {data.fingerprint}, not version {said.version} with {said.fingerprint}, "
            "so submit it again with the present igibench."
        )
    if (name, said.setting) != (data.name, data.setting):
        raise IgibenchError(f"{name} must be named {data.name}, with the setting {data.setting}.")
    return sheet


def _check_files(entry: Entry, sheets: list[Sheet]) -> None:
    about, files = entry.record, entry_files.listing(entry.folder)
    allowed = {record.FILE, entry_files.PER_GRAPH, entry_files.EXAMPLES}
    if about.method and about.method.startswith(f"{record.METHOD_FILE}:"):
        allowed.add(record.METHOD_FILE)
    if missing := allowed - files.keys():
        raise IgibenchError(f"{missing.pop()} is missing: submit the entry again.")
    for sheet in sheets:
        if about.datasets[sheet.name].scored and not about.built_in:
            allowed |= {stored_name(sheet.name, level) for level in sheet.counts}
    for name in files:
        if name not in allowed:
            raise IgibenchError(f"{name} is no part of this entry: remove it.")
    check_core_size(files)


def _check_scores(entry: Entry, sheet: Sheet) -> None:
    recorded = [run for run in entry.runs if run.dataset == sheet.name and run.status == "ok"]
    examples = entry.examples.get(sheet.name, {})
    data, wrong = sheet.data, f"{entry_files.EXAMPLES} is wrong for {sheet.name}: submit again."
    if sorted(examples) != (example_graphs(data) if recorded else []):
        raise IgibenchError(wrong)
    classes, sizes = data.task.num_classes, data.content.graphs.sizes
    for graph, values in examples.items():
        if values.shape not in [(sizes[graph], classes)] + [(sizes[graph],)] * (classes <= 2):
            raise IgibenchError(wrong)
    if not recorded:
        return
    if not np.array_equal(~np.isnan(recorded[0].per_graph["test"]), entries.scorable(data)):
        raise IgibenchError(
            f"{entry_files.PER_GRAPH} has the wrong length or graphs for {sheet.name}: {AGAIN}"
        )
    if entry.record.built_in:
        return
    rescored = sheet.read(entry.folder, [run.seed for run in recorded])
    for said, found in zip(recorded, rescored, strict=True):
        _compare(said, found)
    for graph, values in sheet.examples(rescored[0].predictions["test"]["node"]).items():
        if not np.array_equal(values, examples[graph]):
            raise IgibenchError(wrong)


def _compare(said: Run, found: Run) -> None:
    where = f"seed {said.seed} of {said.dataset}"
    real = {key: value for key, value in found.metrics["test"].items() if math.isfinite(value)}
    for key in {**real, **said.metrics["test"]}:
        claim, truth = said.metrics["test"].get(key), real.get(key)
        if claim is None or truth is None or abs(claim - truth) > EXACT * max(1, abs(truth)):
            raise IgibenchError(
                f"The {key} of {where} is recorded as {claim}, but its predictions give "
                f"{truth}: {AGAIN}"
            )
    if (np.abs(said.per_graph["test"] - found.per_graph["test"]) > 0.51 / entries.STEPS).any():
        raise IgibenchError(f"The per-graph scores of {where} are not its predictions': {AGAIN}")

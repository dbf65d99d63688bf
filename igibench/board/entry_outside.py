"""Predictions that were made without igibench's runner: a folder of Parquet or CSV files."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from igibench.board import entry_files
from igibench.board.entry_predictions import Sheet, check_dataset, stem
from igibench.board.record import SEEDS, Line, Seconds, validating
from igibench.data import manifest
from igibench.data.readers.files import read_table
from igibench.data.readers.reading import Request
from igibench.data.readers.table import Table
from igibench.errors import IgibenchError
from igibench.runs.results import Run
from igibench.runs.run import Status

RUNS = "runs"
MAX_BYTES = 200_000_000
_TEXT = ("dataset", "status", "error")  # Every other column holds numbers.
_ROW_NAMES = re.compile(r"|unnamed: \d+|__index_level_0__")  # What R and pandas add unasked.


class _Note(manifest.Record):
    """A row of `runs.csv`."""

    dataset: str
    seed: int
    status: Status = "ok"
    error: Line | None = None
    cpu_seconds: Seconds | None = None


class Outside:
    """The files `DATASET.csv`, `DATASET.edge.parquet` and so on, and an optional `runs.csv`."""

    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise IgibenchError(f"{folder} is no folder: name the one that holds the predictions.")
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("[!.]*")):
            is_table = path.suffix.lower() in (".csv", ".tsv", ".parquet")
            if is_table and self._files.setdefault(path.stem.lower(), path) != path:
                raise IgibenchError(f"{folder} has two files for {path.stem}: remove one.")
        self._notes = _notes(self._files.pop(RUNS)) if RUNS in self._files else {}
        named = [name.partition(".")[0] for name in self._files]
        self.datasets = sorted({*named, *(name for name, _ in self._notes)})
        if not self.datasets:
            raise IgibenchError(f"{folder} has no predictions: add one such as sbm-majority.csv.")
        for name in self.datasets:
            check_dataset(name)

    def runs(self, sheet: Sheet) -> list[Run]:
        name = sheet.name
        notes = [self._notes.get((name, seed), _Note(dataset=name, seed=seed)) for seed in SEEDS]
        seeds = [note.seed for note in notes if note.status == "ok"]
        if seeds and name not in self._files:
            raise IgibenchError(
                f"The node predictions on {name} are missing: add {name}.csv or {name}.parquet, "
                "or list its five runs as failed or not-applicable in runs.csv."
            )
        stems = {stem(name, level): level for level in sheet.counts}
        found = {}
        for key, path in self._files.items():
            if key in stems:
                table = _table(path, sheet.max_rows(stems[key]))
                found[str(stems[key])] = sheet.by_seed(table, path.name, stems[key], seeds)
            elif key.partition(".")[0] == name:
                raise IgibenchError(
                    f"{path.name} cannot be scored: the files of {name} are {', '.join(stems)}."
                )
        scored = dict(zip(seeds, sheet.score_all(found, seeds), strict=True))
        return [
            replace(
                scored.get(note.seed) or sheet.unscored(note.seed, note.status),
                error=note.error,
                cpu_seconds=note.cpu_seconds,
            )
            for note in notes
        ]


def _notes(path: Path) -> dict[tuple[str, int], _Note]:
    notes: dict[tuple[str, int], _Note] = {}
    for number, row in enumerate(_table(path, 10_000).to_pylist(), 1):
        cells = {key: str(value).strip() for key, value in row.items() if value is not None}
        given = {key: text for key, text in cells.items() if text}
        given |= {key: given[key].lower() for key in ("dataset", "status") if key in given}
        with validating(f"Row {number} of {path.name}"):
            note = _Note.model_validate(given)
        if note.seed not in SEEDS or (note.dataset, note.seed) in notes:
            raise IgibenchError(
                f"Seed {note.seed} is repeated or unknown in row {number} of {path.name}: give "
                "each dataset's seeds 0 to 4 at most once."
            )
        notes[note.dataset, note.seed] = note
    return notes


def _table(path: Path, max_rows: int) -> pa.Table:
    if path.stat().st_size > MAX_BYTES:
        raise IgibenchError(f"{path.name} is too large: the limit is {MAX_BYTES // 10**6} MB.")
    if path.suffix.lower() == ".parquet":
        table = entry_files.read_table(path, max_rows)
    else:
        table = _from_text(path)
    names = [name.strip().lower() for name in table.column_names]
    kept = [place for place, name in enumerate(names) if not _ROW_NAMES.fullmatch(name)]
    if len({names[place].removesuffix(" (2)") for place in kept}) < len(kept):
        raise IgibenchError(f"{path.name} has two columns of one name: remove one.")
    table, filled = table.rename_columns(names).select(kept), np.zeros(len(table), dtype=bool)
    for column in table.columns:
        filled |= column.is_valid().to_numpy()
    return table.filter(filled)


def _from_text(path: Path) -> pa.Table:
    """Rows are matched by their position, so one that cannot be read is never passed over."""
    request = Request()
    table = read_table(path, ("seed", "score", "score_0", "dataset"), request, "edges")
    if request.unusable:
        _, line, cause = request.unusable[0]
        raise IgibenchError(
            f"Cannot read line {line} of {path.name} ({cause}): give each row a cell for each "
            "column, with semicolons between them if numbers have decimal commas."
        )
    return pa.table({name: _column(table, name) for name in table.columns})


def _column(table: Table, name: str) -> pa.Array:
    """Text or numbers, with null where a cell is empty or says NA."""
    if name.lower() in _TEXT or _ROW_NAMES.fullmatch(name.lower()):
        return pa.array(table.text(name).to_pylist(), pa.string(), mask=table.words(name)[1] < 0)
    numbers, other = table.numbers(name)
    if other.any():
        raise IgibenchError(
            f"The column {name[:40]} must hold numbers, as in -0.5: "
            f"mend {table.first(other, name)}."
        )
    if not table.semicolons and (doubts := table.doubts(name, other)):
        raise IgibenchError(doubts[0])
    return pa.array(numbers, mask=np.isnan(numbers))

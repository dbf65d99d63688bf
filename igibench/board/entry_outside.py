"""Predictions that were made without igibench's runner: a folder of Parquet or CSV files."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from igibench.board import entry_files
from igibench.board.entry_predictions import Sheet, check_dataset, stem
from igibench.board.record import SEEDS, Line, Seconds, validating
from igibench.data import manifest
from igibench.errors import IgibenchError
from igibench.runs.results import Run
from igibench.runs.run import Status

RUNS = "runs"
MAX_BYTES = 200_000_000
_ROW_NAMES = ("", "unnamed: 0", "__index_level_0__")  # What R and pandas add unasked.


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
            is_table = path.suffix.lower() in (".csv", ".parquet")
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
        try:
            text = re.sub(rb"(?m)^[ \t]+\r?$", b"", path.read_bytes())  # Lines of spaces.
            options = pyarrow.csv.ConvertOptions(strings_can_be_null=True)
            table = pyarrow.csv.read_csv(pa.BufferReader(text), convert_options=options)
            table.validate(full=True)
            table = table.rename_columns(table.column_names)
        except (pa.ArrowException, UnicodeError) as error:
            raise IgibenchError(
                f"Cannot read {path.name} ({str(error)[:100]}): save it as CSV in UTF-8, with "
                "commas, and the header on the first line."
            ) from None
    names = [name.strip().lower() for name in table.column_names]
    kept = [place for place, name in enumerate(names) if name not in _ROW_NAMES]
    if len({names[place] for place in kept}) < len(kept):
        raise IgibenchError(f"{path.name} has two columns of one name: remove one.")
    table, filled = table.rename_columns(names).select(kept), pa.repeat(False, len(table))
    for column in table.columns:
        filled = pc.or_(filled, column.is_valid())
    return table.filter(filled)

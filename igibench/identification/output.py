"""The output files: checked before training, and replaced together or not at all."""

from __future__ import annotations

import csv
import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from igibench.errors import IgibenchError
from igibench.paths import atomic, probe
from igibench.text import no_formula

if TYPE_CHECKING:
    import pandas as pd

Place: TypeAlias = str | os.PathLike[str]
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".parquet", ".tsv", ".json", ".sdf", ".gz", ".zip")


def checked(scores: Place | None, report: Place | None, source: Path | None) -> list[Path | None]:
    """Where each output goes, once it is known to be writable and no part of the input."""
    paths = [
        None if each is None else Path(each).expanduser().resolve() for each in (scores, report)
    ]
    if paths[0] and paths[0].suffix.lower() in _OTHER_FORMATS:
        raise IgibenchError(f"The scores are written as CSV: end {paths[0].name} in .csv.")
    given = [each for each in paths if each is not None]
    if len(set(given)) < len(given):
        raise IgibenchError(f"The scores and the report are both {given[0]}: give each a name.")
    for path in given:
        if path.exists() and not path.is_file():
            raise IgibenchError(f"{path} is a folder or a device: name a file to write.")
        if path.exists() and source is not None and source.exists() and _is_input(path, source):
            raise IgibenchError(f"{path} is part of the input: write the results somewhere else.")
        try:
            probe(path)
        except OSError as error:
            raise _unwritable(path, error) from error
    return paths


def _is_input(path: Path, source: Path) -> bool:
    """In a folder any file may be input, but for pages and scores, which no reader takes."""
    if not source.is_dir():
        return path.samefile(source)
    ours = path.suffix.lower() in (".html", ".htm") or path.name.lower().startswith("scores")
    linked = any(each.exists() and path.samefile(each) for each in source.iterdir())
    return not ours and (linked or path.is_relative_to(source))


def write(writers: Mapping[Path, Callable[[Path], object]]) -> None:
    with ExitStack() as stack:
        for path, writer in writers.items():
            try:
                writer(stack.enter_context(atomic(path)))
            except OSError as error:
                raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> IgibenchError:
    return IgibenchError(
        f"Cannot write {path} ({error.strerror or error}): close it in other programs, free some "
        "space, or choose another place."
    )


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    safe, returns = {}, False
    for name in frame.select_dtypes(exclude="number"):
        texts = {each: no_formula(str(each)) for each in frame[name].unique()}
        returns |= any("\r" in each for each in texts.values())
        safe[str(name)] = frame[name].map(texts.get)
    # Python's writer does not quote a lone carriage return, at which a reader would end the row.
    frame.assign(**safe).to_csv(
        path,
        index=False,
        encoding="utf-8",
        errors="backslashreplace",
        lineterminator="\n",
        quoting=csv.QUOTE_NONNUMERIC if returns else csv.QUOTE_MINIMAL,
    )

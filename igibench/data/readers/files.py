"""Open a file of text, a workbook, Parquet or a DataFrame as a `Table`."""

import csv
import gzip
import io
import re
import tempfile
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from igibench.data.readers.reading import LIMITS, Request, Unusable, check_limit, listed
from igibench.data.readers.table import Table, key, to_arrow
from igibench.errors import IgibenchError

TEXT = (".csv", ".tsv", ".tab", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
PARQUET = (".parquet", ".pq")
Row: TypeAlias = tuple[int, list[str]]
_HEAD = 100
_BLOCK = 200_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_SNIFF = """SELECT Delimiter FROM sniff_csv(
    ?, all_varchar = true, quote = '"', comment = '', ignore_errors = ?)"""


def suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_bytes(path: Path) -> bytes:
    check_limit(path.stat().st_size, "bytes", path.name)
    if path.suffix.lower() != ".gz":
        return path.read_bytes()
    data = io.BytesIO()
    with gzip.open(path) as file:
        while data.tell() <= LIMITS["bytes"] and data.write(file.read(1 << 24)):
            pass
    check_limit(data.tell(), "bytes", path.name)
    return data.getvalue()


def read_text(path: Path, request: Request | None = None) -> str:
    """The file's text, with `\\n` for every line end."""
    from charset_normalizer import from_bytes

    # A table is not prose: ranking its decodings by "mess" garbles even valid UTF-8.
    found = from_bytes(read_bytes(path), cp_isolation=_ENCODINGS, threshold=100)
    best = min(found, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if best is None or "\0" in (text := str(best)):
        raise IgibenchError(f"{path.name} is not text, or has NUL characters: save it in UTF-8.")
    if request and not best.encoding.startswith("utf"):
        request.notes.append(
            f"{path.name} is read as Western European text; if it looks wrong, save it in UTF-8."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def read_table(path: Path, names: Sequence[str], request: Request, unit: str = "graphs") -> Table:
    """The header is the first row that has one of `names`, or else the first of full width.

    `unit` is what a row is, and so names its limit.
    """
    if suffix(path) in PARQUET:
        table = read_parquet(path, unit)
        return _named(path.name, table.column_names, table.columns, np.arange(len(table)) + 1)
    if suffix(path) in WORKBOOKS:
        return from_rows(path.name, _sheet(path, names, request), names, request, unit=unit)
    text = read_text(path, request)
    delimiter = _delimiter(path.name, text, names)
    rows = _records(path.name, text.encode("utf-8"), delimiter)
    del text
    return from_rows(path.name, rows, names, request, semicolons=delimiter != ",", unit=unit)


def read_parquet(path: Path, unit: str = "graphs") -> Any:
    import pyarrow.parquet as pq

    with path.open("rb") as file, pq.ParquetFile(file) as parquet:
        groups = map(parquet.metadata.row_group, range(parquet.num_row_groups))
        check_limit(sum(each.total_byte_size for each in groups), "bytes", path.name)
        check_limit(parquet.metadata.num_rows, unit, path.name)
        return parquet.read()


def from_frame(frame: Any, file: str = "the DataFrame") -> Table:
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    frame = frame.reset_index(named) if named else frame
    columns = [column for _, column in frame.items()]
    return _named(file, [*map(str, frame.columns)], columns, np.arange(len(frame)) + 1)


def from_rows(
    file: str,
    rows: Iterable[Row],
    names: Sequence[str],
    request: Request,
    semicolons: bool = False,
    unit: str = "graphs",
) -> Table:
    """Rows under a header. One with too many cells is emptied, and so keeps its place."""
    rows = (row for row in rows if "".join(row[1]).strip())
    head = list(islice(rows, _HEAD))
    at = _header(head, names)
    if at is None:
        widths = _widths(head)
        at = next((at for at, width in enumerate(widths) if width > max(widths) / 2), 0)
    if not head:
        raise IgibenchError(f"{file} is empty: give a header and a row for each item.")
    header = head[at][1]
    width = len(header)
    check_limit(width, "columns", file)
    rows = (row for row in chain(head[at + 1 :], rows) if row[1] != header)
    blocks: list[list[Any]] = []
    lines, short = array("q"), []
    while not blocks or len(blocks[-1][0]):
        # One flat list a block: a list for each row would keep the garbage collector busy.
        flat: list[str] = []
        for line, cells in islice(rows, _BLOCK // width):
            if len(cells) != width:
                short += [line] * (len(cells) < width)
                if "".join(cells[width:]).strip():
                    cause = f"it has {len(cells)} cells, and the header has {width}"
                    request.unusable.append(Unusable(file, line, cause))
                    cells = []
                cells = cells[:width] + [""] * (width - len(cells))
            lines.append(line)
            flat += cells
        check_limit(len(lines), unit, file)
        blocks.append([pa.array(flat[at::width], pa.large_string()) for at in range(width)])
    if short:
        request.notes.append(
            f"Rows of {file} with too few cells count as ending in empty ones: {len(short):,}, "
            f"such as line {short[0]}."
        )
    columns = [pa.concat_arrays(each) for each in zip(*blocks, strict=True)]
    return _named(file, header, columns, np.array(lines, dtype=np.int64), semicolons)


def _named(
    file: str, header: Sequence[str], columns: Sequence[Any], lines: Any, semicolons: bool = False
) -> Table:
    check_limit(len(header), "columns", file)
    named: dict[str, Any] = {}
    for number, (cell, values) in enumerate(zip(header, columns, strict=True)):
        name = " ".join(cell.split()) or f"Unnamed: {number}"
        while name in named:
            name += " (2)"
        named[name] = to_arrow(values)
    return Table(file, named, lines, semicolons)


def _widths(rows: Sequence[Row]) -> list[int]:
    return [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]


def _header(head: Sequence[Row], names: Sequence[str]) -> int | None:
    """The row with the most of `names`; of those, the first that is not a narrow title."""
    wanted = set(map(key, names)) - {""}
    widths = _widths(head)
    ranks = [
        (len(found), widths[at] > max(widths) / 2, -at)
        for at, (_, cells) in enumerate(head)
        if (found := wanted.intersection(map(key, cells)))
    ]
    return -max(ranks)[2] if ranks else None


def _delimiter(file: str, text: str, names: Sequence[str]) -> str:
    """What DuckDB finds, from the row that has `names` on, since a title can sway it."""
    import duckdb

    lines = [line for line in text[:200_000].split("\n")[:1000] if line.strip()]
    at = _header([(0, re.split('[,;|\t"]', line)) for line in lines[:_HEAD]], names)
    config: dict[str, Any] = {
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
        "threads": 1,
    }
    with tempfile.TemporaryDirectory() as folder, duckdb.connect(config=config) as database:
        # DuckDB sees only this copy, so no user's path is ever taken for a pattern or a URL.
        sample = Path(folder, "sample.csv")
        sample.write_text("\n".join(lines[at:]) + "\n", encoding="utf-8")
        # It skips a title only when it is strict, and a ragged row only when it is not.
        for lenient in (at is not None, True):
            with suppress(duckdb.Error):
                return database.execute(_SNIFF, [str(sample), lenient]).fetchall()[0][0]
    return ","


def _records(file: str, data: bytes, delimiter: str) -> Iterator[Row]:
    """Each record and the line on which it starts, which DuckDB's own reader does not tell."""
    lines = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise IgibenchError(
            f"Cannot read line {line} of {file} ({error}): "
            "close its quotation mark, right before a separator or the end of the line."
        ) from error


def _sheet(path: Path, names: Sequence[str], request: Request) -> list[Row]:
    """The sheet that was asked for, or else the first that has one of `names`."""
    from python_calamine import CalamineError, CalamineWorkbook

    def cell(value: object) -> str:
        return str(int(value) if isinstance(value, float) and value.is_integer() else value)

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        sheets = [each for each in book.sheet_names if key(request.sheet or each) == key(each)]
        if not sheets:
            raise IgibenchError(
                f"{path.name} has no sheet {request.sheet!r}: "
                f"choose from {listed(book.sheet_names)}."
            )
        chosen: tuple[str, list[Row]] = sheets[0], []
        for name in sheets:
            cells = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = [(line, [*map(cell, row)]) for line, row in enumerate(cells, 1)]
            named = _header(rows[:_HEAD], names) is not None
            chosen = (name, rows) if named or not chosen[1] else chosen
            if named:
                break
    except CalamineError as error:
        raise IgibenchError(f"{path.name} is not a workbook ({error}): save it again.") from error
    if len(sheets) > 1:
        request.notes.append(f"Read the sheet {chosen[0]!r} of {path.name} (see --sheet).")
    return chosen[1]

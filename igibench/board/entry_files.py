"""An entry's files, read as a stranger's: every size is checked before anything is unpacked."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from igibench.board import record
from igibench.errors import IgibenchError
from igibench.graphs import Array

PER_GRAPH, EXAMPLES, PREDICTIONS = "per-graph.parquet", "examples.parquet", "predictions"
MAX_BYTES, MAX_FILES, MAX_COLUMNS = 50_000_000, 500, 16
BATCH_ROWS = 65_536


def listing(folder: Path) -> dict[str, int]:
    """Each file's size, by its path inside the entry. Links and special files are refused."""
    if folder.is_symlink():
        raise IgibenchError(f"{folder} is a symbolic link: an entry is a real folder.")
    sizes = {}
    for path in islice(_walk(folder), MAX_FILES + 1):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or not path.is_file():
            raise IgibenchError(
                f"{name} is a symbolic link, a folder or a device: an entry holds plain files."
            )
        sizes[name] = path.stat().st_size
    if record.FILE not in sizes:
        raise IgibenchError(f"{folder} has no {record.FILE}: name a folder that `submit` wrote.")
    if len(sizes) > MAX_FILES or sum(sizes.values()) > MAX_BYTES:
        raise IgibenchError(
            f"The entry is too large: the limit is {MAX_BYTES // 10**6} MB in {MAX_FILES} files, "
            f"and the largest is {max(sizes, key=sizes.__getitem__)}."
        )
    return dict(sorted(sizes.items()))


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir() if folder.is_dir() else ():
        if path.name == PREDICTIONS and path.is_dir() and not path.is_symlink():
            yield from (each for each in path.iterdir() if each.name != ".DS_Store")
        elif path.name != ".DS_Store":
            yield path


def digest(folder: Path) -> str:
    """Changes with any name or byte in the entry."""
    whole = hashlib.sha256()
    for name in listing(folder):
        whole.update(hashlib.sha256(name.encode("utf-8", "surrogateescape")).digest())
        whole.update(hashlib.sha256((folder / name).read_bytes()).digest())
    return whole.hexdigest()


def refuse_pickle(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(1) == b"\x80" or path.suffix in (".pkl", ".pickle", ".pt", ".joblib"):
            raise IgibenchError(f"{path.name} is a pickle, which is never opened: remove it.")


def read_table(path: Path, max_rows: int) -> pa.Table:
    """A Parquet file of numbers, in which only a column `dataset` may be text."""
    refuse_pickle(path)
    with path.open("rb") as file:
        try:
            about = pq.read_metadata(file)
            _check_declared(path.name, about, max_rows)
            text = [name for name in about.schema.names if name == "dataset"]
            parquet = pq.ParquetFile(file, metadata=about, read_dictionary=text)
            return pa.Table.from_batches(
                list(_batches(path.name, parquet, max_rows)), parquet.schema_arrow
            )
        except (pa.ArrowException, OSError, UnicodeError) as error:
            raise IgibenchError(
                f"{path.name} is truncated, damaged or not Parquet: write it again."
            ) from error


def _batches(name: str, parquet: pq.ParquetFile, max_rows: int) -> Iterator[pa.RecordBatch]:
    """A footer can understate, so reading stops at the first batch that passes the limits."""
    rows, sizes = 0, np.zeros(len(parquet.schema_arrow), dtype=np.int64)
    for batch in parquet.iter_batches(BATCH_ROWS, use_threads=False):
        rows += len(batch)
        sizes += [column.nbytes for column in batch.columns]
        _check_size(name, rows, int(sizes.max()), max_rows)
        yield batch


def _check_declared(name: str, about: pq.FileMetaData, max_rows: int) -> None:
    fields = about.schema.to_arrow_schema()
    for each in fields:
        kind = each.type.value_type if pa.types.is_dictionary(each.type) else each.type
        text = pa.types.is_string(kind) and each.name == "dataset"
        if not (text or pa.types.is_integer(each.type) or pa.types.is_floating(each.type)):
            raise IgibenchError(f"{name} has a column {each.name[:40]!r} that is not of numbers.")
    if not 0 < len(fields) <= MAX_COLUMNS or len(set(fields.names)) < len(fields):
        raise IgibenchError(f"{name} must have 1 to {MAX_COLUMNS} columns, each named once.")
    groups = [about.row_group(number) for number in range(about.num_row_groups)]
    chunks = [[group.column(number) for group in groups] for number in range(len(fields))]
    rows = max(
        about.num_rows,
        sum(abs(group.num_rows) for group in groups),
        *(sum(abs(chunk.num_values) for chunk in column) for column in chunks),
    )
    size = max(sum(abs(chunk.total_uncompressed_size) for chunk in column) for column in chunks)
    _check_size(name, rows, size, max_rows)


def _check_size(name: str, rows: int, size: int, max_rows: int) -> None:
    if rows > max_rows or size > 32 * rows + 100_000:
        raise IgibenchError(
            f"{name} is too large when unpacked, at {rows:,} rows and {size:,} bytes in a column: "
            f"its length can be at most {max_rows:,} rows."
        )


def write_table(path: Path, columns: Mapping[str, Array | pa.Array]) -> None:
    table = pa.table(dict(columns))
    real = [each.name for each in table.schema if pa.types.is_floating(each.type)]
    path.parent.mkdir(exist_ok=True)
    pq.write_table(
        table,
        path,
        compression="zstd",
        compression_level=9,
        use_dictionary=[name for name in ("dataset", "seed", "graph") if name in columns],
        use_byte_stream_split=real,
        write_statistics=False,
        store_schema=False,
    )


def write_groups(
    path: Path, kinds: Mapping[str, type], groups: Mapping[tuple[str, int], Sequence[Array]]
) -> None:
    """The table that `read_groups` reads. `kinds` has the columns after `dataset`."""
    names = [name for (name, _), parts in groups.items() for _ in parts[0]]
    blocks = [[np.full(len(parts[0]), number), *parts] for (_, number), parts in groups.items()]
    columns: dict[str, Array] = {
        name: np.concatenate([np.zeros(0), *(block[place] for block in blocks)]).astype(kind)
        for place, (name, kind) in enumerate(kinds.items())
    }
    write_table(path, {"dataset": pa.array(names, pa.string()), **columns})


def read_groups(path: Path, names: tuple[str, ...]) -> dict[tuple[str, int], list[Array]]:
    """The columns after the first two, `dataset` and a number, for each pair of those two."""
    table = read_table(path, 500_000)
    kinds = [each.type for each in table.schema]
    if (
        table.column_names != list(names)
        or any(column.null_count for column in table.columns)
        or not (pa.types.is_dictionary(kinds[0]) and pa.types.is_integer(kinds[1]))
    ):
        raise IgibenchError(f"{path.name} must have the full columns {', '.join(names)}.")
    if not len(table):
        return {}
    datasets = table.unify_dictionaries()["dataset"].combine_chunks()
    codes, known = np.asarray(datasets.indices), datasets.dictionary.to_pylist()
    numbers, *rest = (column.to_numpy() for column in table.columns[1:])
    starts = np.flatnonzero(np.r_[True, (np.diff(codes) != 0) | (np.diff(numbers) != 0)])
    keys = [(known[codes[start]], int(numbers[start])) for start in starts[: 10 * MAX_FILES]]
    if len(set(keys)) < len(starts):
        raise IgibenchError(f"{path.name} has a repeated {names[1]}: submit the entry again.")
    parts = zip(*(np.split(column, starts[1:]) for column in rest), strict=True)
    return dict(zip(keys, map(list, parts), strict=True))

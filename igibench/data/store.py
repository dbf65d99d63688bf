"""Keep a `Content` in one Parquet file, and a cache of such files that mends itself.

The file has one row. Each array is a list in a column of its own, flat and in its narrowest type.
Shapes, types, the task and the fingerprint are JSON in the file's metadata.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import numpy as np

from igibench.data.coded import coded, no_features
from igibench.data.content import SPLITS, Content
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, read_only
from igibench.paths import atomic
from igibench.task import Task

FORMAT = 1
_GRAPHS = tuple(each.name for each in fields(Graphs))
_CODED = (("x", "x_codes", "x_levels"), ("edge_attr", "edge_codes", "edge_levels"))


def write(content: Content, path: Path) -> None:
    """Store `content`. The file appears whole or not at all."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    implied = {features for features, _, levels in _CODED if getattr(content, levels)}
    values = {name: getattr(content.graphs, name) for name in _GRAPHS if name not in implied}
    values |= dict(content.split)
    values |= {each.name: getattr(content, each.name) for each in fields(content)}
    arrays = {name: each for name, each in values.items() if isinstance(each, np.ndarray)}
    header = {
        "format": FORMAT,
        "fingerprint": content.fingerprint,
        "task": asdict(content.task),
        "arrays": {name: [each.dtype.name, each.shape] for name, each in arrays.items()},
        **{levels: values[levels] for _, _, levels in _CODED},
    }
    flat = {name: pa.array(_narrow(each).ravel()) for name, each in arrays.items()}
    if content.smiles is not None:
        flat["smiles"] = pa.array(content.smiles, pa.string())
    row = {name: pa.LargeListArray.from_arrays([0, len(each)], each) for name, each in flat.items()}
    table = pa.table(row, metadata={"igibench": json.dumps(header)})
    with atomic(path) as draft:
        pq.write_table(
            table, draft, compression="zstd", use_dictionary=False, write_page_checksum=True
        )


def read(path: Path) -> Content:
    """What `write` stored, once it is shown to have the fingerprint that it had then."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path, page_checksum_verification=True) as file:
            header = json.loads(file.schema_arrow.metadata[b"igibench"])
            if header["format"] != FORMAT:
                raise ValueError(f"it has format {header['format']}, and not {FORMAT}")
            content = _content(header, file)
        if content.fingerprint != header["fingerprint"]:
            raise ValueError("its content does not match its fingerprint")
    except (OSError, ValueError, LookupError, TypeError, pa.ArrowException) as error:
        raise IgibenchError(
            f"{path} is not a dataset that this igibench can read ({error}): write it again."
        ) from error
    return content


def cached(path: Path, build: Callable[[], Content], fingerprint: str | None = None) -> Content:
    """The content at `path`. If it is missing or wrong, one process builds it while others wait."""
    if content := _sound(path, fingerprint):
        return content
    from filelock import FileLock

    try:
        with FileLock(path.with_suffix(".lock")):
            if content := _sound(path, fingerprint):
                return content
            write(build(), path)
    except OSError as error:
        raise IgibenchError(
            f"Cannot write to the cache in {path.parent} ({error.strerror or error}): "
            "set IGIBENCH_HOME to a folder that is writable and has room."
        ) from error
    return read(path)


def _sound(path: Path, fingerprint: str | None) -> Content | None:
    with suppress(IgibenchError):
        content = read(path)
        if fingerprint in (None, content.fingerprint):
            return content
    return None


def _narrow(values: Array) -> Array:
    if values.dtype.kind == "f":
        return values
    low, high = int(values.min(initial=0)), int(values.max(initial=0))
    return values.astype(np.min_scalar_type(min(low, -high - 1)))


def _column(file: Any, name: str) -> Any:
    """Columns are read one at a time, since Arrow takes several times their size to decode them."""
    return file.read([name], use_threads=False)[name][0].values


def _content(header: dict[str, Any], file: Any) -> Content:
    import pyarrow as pa

    values: dict[str, Any] = {}
    for name, (dtype, shape) in header["arrays"].items():
        # DLPack, because Arrow's own conversion to NumPy imports pandas.
        stored = np.from_dlpack(_column(file, name))
        pa.default_memory_pool().release_unused()
        values[name] = read_only(stored.astype(dtype).reshape(shape))
        del stored
    for features, codes, levels in _CODED:
        values[levels] = tuple(header[levels])
        if values[levels]:
            values[features] = no_features(values[codes])
    if "smiles" in file.schema_arrow.names:
        values["smiles"] = tuple(_column(file, "smiles").to_pylist())
    graphs = Graphs(**{name: values.pop(name) for name in _GRAPHS if name in values})
    graphs = coded(graphs, {name: values[levels] for name, _, levels in _CODED if values[levels]})
    split = {name: values.pop(name) for name in SPLITS}
    return Content(graphs=graphs, task=Task(**header["task"]), split=split, **values)

"""TU's and OGB's folders: files of numbers without a header, whose rows go by position."""

import io
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv

from igibench.data.content import SPLITS
from igibench.data.formats.inputs import read_index
from igibench.data.readers.files import read_text
from igibench.data.readers.parts import Parts, from_counts
from igibench.data.readers.reading import Request, check_limit, listed
from igibench.data.readers.table import Table, mask, vectors
from igibench.errors import IgibenchError
from igibench.graphs import Array

INDICATOR = "_graph_indicator"
_FORM = "give rows of numbers with commas between them, and no header"


def stems(folder: Path) -> dict[str, Path]:
    """A folder's files by their names in lower case, without `.txt`, `.csv` or `.gz`."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return {
        path.name.lower().removesuffix(".gz").removesuffix(".csv").removesuffix(".txt"): path
        for path in paths
        if path.is_file() and not path.name.startswith(".")
    }


def from_tu(folder: Path, root: Path, record: Mapping[str, Any], request: Request) -> Parts:
    found = stems(folder)
    prefixes = [name.removesuffix(INDICATOR) for name in found if name.endswith(INDICATOR)]
    if len(prefixes) > 1:
        raise IgibenchError(f"{folder.name} holds {listed(prefixes)}: give each its own folder.")
    found = {name.removeprefix(f"{prefixes[0]}_"): path for name, path in found.items()}
    indicator, pairs = _need(found, "graph_indicator"), _need(found, "a", "_A.txt")
    owner = _whole(indicator, 1)[0][:, 0] - 1
    check_limit(owner.max(initial=0), "graphs", indicator.name)
    if owner.min(initial=0) < 0:
        raise IgibenchError(f"{indicator.name} has a graph below 1: count graphs from 1.")
    ends, lines = _whole(pairs, 2)
    count = int(owner.max(initial=-1)) + 1

    def columns(unit: str, rows: int) -> dict[str, Any]:
        names = [name for name in (f"{unit}_labels", f"{unit}_attributes") if name in found]
        return {
            name: vectors(_rows(found[name], rows, name.endswith("attributes"))) for name in names
        }

    labels = columns("graph", count)
    if not labels:
        _need(found, "graph_labels", "_graph_labels.txt")
    if request.label is None:
        labels = dict([*labels.items()][:1])
    parts = {
        "graphs": Table.of(found[next(iter(labels))].name, labels),
        "nodes": Table(indicator.name, columns("node", len(owner)), np.arange(len(owner)) + 1),
        "edges": Table(pairs.name, columns("edge", len(ends)), lines),
        "owner": owner,
        "pairs": ends.T - 1,
    }
    if not record:
        parts |= {"graph_ids": np.arange(count) + 1, "node_ids": np.arange(len(owner)) + 1}
    return _with_extras(parts, root, root / "split", record, request)


def from_ogb(folder: Path, root: Path, record: Mapping[str, Any], request: Request) -> Parts:
    found = stems(folder)
    sizes = _whole(_need(found, "num-node-list"), 1)[0][:, 0]
    counts = _whole(_need(found, "num-edge-list"), 1)[0][:, 0]
    ends, lines = _whole(_need(found, "edge"), 2)
    negative = min(sizes.min(initial=0), counts.min(initial=0)) < 0
    if negative or len(sizes) != len(counts) or counts.sum() != len(ends):
        raise IgibenchError(
            "num-node-list, num-edge-list and edge do not agree: give each graph a row in the "
            "first two, and as many rows in the last as it has edges."
        )
    shape = from_counts(sizes, counts, ends.T)
    total, labels = len(shape["owner"]), _need(found, "graph-label")

    def columns(rows: int, *names: str | None) -> dict[str, Any]:
        return {name: vectors(_rows(found[name], rows)) for name in names if name in found}

    truth = request.node_truth and request.node_truth.lower().replace("_", "-")
    parts = shape | {
        "graphs": Table.of(labels.name, columns(len(sizes), "graph-label")),
        "nodes": Table("the nodes", columns(total, "node-feat", truth), np.arange(total) + 1),
        "edges": Table(found["edge"].name, columns(len(ends), "edge-feat"), lines),
    }
    splits = [each for each in root.glob("split/*") if each.is_dir()]
    return _with_extras(parts, root, splits[0] if len(splits) == 1 else None, record, request)


def _with_extras(
    parts: dict[str, Any],
    root: Path,
    splits: Path | None,
    record: Mapping[str, Any],
    request: Request,
) -> Parts:
    """Add the splits, and an export's own files. Its `truth/` is opened only for node truth."""
    graphs, nodes = dict(parts["graphs"].columns), dict(parts["nodes"].columns)
    count = len(parts["graphs"])
    named = stems(splits) if splits else {}
    if named.keys() >= set(SPLITS):
        graphs["split"] = np.full(count, "", dtype=object)
        for name in SPLITS:
            index = read_index(_whole(named[name], 1)[0][:, 0], count, f"{name} split", "graph")
            graphs["split"][index] = name
    if record:
        extra = stems(root / "extra") | (stems(root / "truth") if request.node_truth else {})
        parts["graph_ids"] = _rows(_need(extra, "graph-id"), count)[:, 0]
        links = [_whole(extra[name], 2)[0] for name in ("links", "hidden-links") if name in extra]
        if links:
            parts["links"] = read_index(np.concatenate(links).T, count, "links", "graph")
        if request.node_truth:
            graphs[next(iter(graphs))] = vectors(_rows(_need(extra, "graph-truth"), count))
            nodes["node_truth"] = vectors(_rows(_need(extra, "node-truth"), len(parts["nodes"])))
    parts["graphs"] = Table.of(parts["graphs"].file, graphs)
    parts["nodes"] = Table(parts["nodes"].file, nodes, parts["nodes"].lines)
    return Parts(**parts, record=record)


def _need(found: Mapping[str, Path], name: str, shown: str | None = None) -> Path:
    if name not in found:
        raise IgibenchError(f"The folder has no file {shown or name}: add it beside the others.")
    return found[name]


def _parse(path: Path, text: str) -> Array:
    """The rows that are not blank. A separator at the end of every row is no column."""
    text = re.sub(r"(?m)^[ \t]+$", "", text)
    try:
        parsed = csv.read_csv(
            io.BytesIO(f"{text}\n".encode()),
            csv.ReadOptions(autogenerate_column_names=True, use_threads=False, block_size=1 << 24),
            convert_options=csv.ConvertOptions(true_values=[], false_values=[]),
        )
    except pa.ArrowInvalid as error:
        raise IgibenchError(f"Cannot read {path.name} ({str(error)[:200]}): {_FORM}.") from error
    table = Table.of(path.name, dict(zip(parsed.column_names, parsed.columns, strict=True)))
    columns = []
    for name, values in table.columns.items():
        if pa.types.is_integer(values.type) or pa.types.is_floating(values.type):
            columns.append(mask(values))
            continue
        numbers, other = table.numbers(name)
        if other.any():
            cell = replace(table, lines=_lines(text)).first(other, name)
            raise IgibenchError(f"{cell} is not a number: {_FORM}.")
        columns.append(numbers)
    padded = len(columns) > 1 and np.isnan(columns[-1]).all()
    return np.stack(columns[:-1] if padded else columns, axis=1)


def _lines(text: str) -> Array:
    return np.flatnonzero([bool(line.strip()) for line in text.split("\n")]) + 1


def _rows(path: Path, count: int, real: bool = False) -> Array:
    """Exactly `count` rows. A blank line is a missing value only if the count needs it."""
    text = read_text(path)
    values = _parse(path, text) if text.strip() else np.zeros((0, 1))
    if len(values) < count and len(lines := text.removesuffix("\n").split("\n")) == count:
        values = _parse(path, "\n".join(line.strip() or "nan" for line in lines))
    if len(values) != count:
        raise IgibenchError(
            f"{path.name} has {len(values):,} rows where the other files call for {count:,}: "
            "restore the file, since rows are matched by their position."
        )
    return values.astype(np.float64) if real else values


def _whole(path: Path, width: int) -> tuple[Array, Array]:
    """Rows of `width` whole numbers, and their lines."""
    text = read_text(path).rstrip()
    values = _parse(path, text) if text else np.zeros((0, width), dtype=np.int64)
    lines = np.arange(len(values)) + 1
    if text.count("\n") >= len(values):
        lines = _lines(text)
    wrong = ~(np.abs(values) < 2**53).all(axis=1) | (values != np.floor(values)).any(axis=1)
    if values.shape[1] != width or wrong.any():
        raise IgibenchError(
            f"Cannot read line {lines[wrong.argmax()]} of {path.name}: "
            f"give {'one whole number' if width == 1 else 'two whole numbers'} on each line."
        )
    return values.astype(np.int64), lines

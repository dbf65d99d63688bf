"""The Hugging Face Hub's graph columns, a row a graph: as files or as `datasets` objects."""

import io
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from igibench.data.readers import files
from igibench.data.readers.parts import Parts, from_counts
from igibench.data.readers.reading import Request
from igibench.data.readers.table import Table, is_list, mask
from igibench.errors import IgibenchError
from igibench.graphs import Array, offsets, ranges

SUFFIXES = (*files.PARQUET, ".jsonl", ".arrow")
_SPLIT = re.compile(r"(?<![a-z])(train|validation|valid|val|dev|test)(?![a-z])")
_NOT_LABELS = ("edge_index", "num_nodes", "graph_id", "links", "hidden_links", "graph_truth")


def read_file(path: Path) -> Any:
    if files.suffix(path) == ".arrow":
        return pa.ipc.open_stream(files.read_bytes(path)).read_all()
    if files.suffix(path) == ".jsonl":
        from pyarrow import json

        data = files.read_text(path).encode("utf-8")
        return json.read_json(io.BytesIO(data), json.ReadOptions(block_size=len(data) + 1))
    return files.read_parquet(path)


def from_folder(root: Path, record: Mapping[str, Any], request: Request) -> Table:
    """The files at the top, in `data/` or in a folder a split. Those named for a split win."""
    found = sorted(path for depth in ("*", "*/*") for path in root.glob(depth))
    named = []
    for path in found:
        name = path.relative_to(root).as_posix().lower()
        hidden = re.search(r"^truth/|(^|/)(\.|cache-)", name)
        if files.suffix(path) in SUFFIXES and not hidden:
            named.append(("".join(_SPLIT.findall(name)[-1:]), path))
    tables = []
    for split, path in [each for each in named if each[0]] or named:
        table = read_file(path)
        if record and request.node_truth:
            truth = read_file(root / "truth" / path.name)
            table = table.set_column(table.column_names.index("y"), "y", truth["graph_truth"])
            for name in {"node_truth", "hidden_links"}.intersection(truth.column_names):
                table = table.append_column(name, truth[name])
        tables.append((split, table))
    return joined(root.name, tables)


def from_object(source: Any) -> Table:
    splits = source.items() if isinstance(source, Mapping) else [("", source)]
    return joined("the dataset", [(str(k), each.with_format("arrow")[:]) for k, each in splits])


def joined(file: str, tables: list[tuple[str, Any]]) -> Table:
    """All splits' rows, one split after another."""
    if not tables:
        raise IgibenchError(f"{file} has no rows of data: give at least one split.")
    whole = pa.concat_tables([table for _, table in tables], promote_options="permissive")
    columns = dict(zip(whole.column_names, whole.columns, strict=True))
    if len({split for split, _ in tables}) > 1:
        columns["split"] = [split for split, table in tables for _ in range(len(table))]
    return Table.of(file, columns)


def to_parts(table: Table, record: Mapping[str, Any], request: Request) -> Parts:
    columns = table.columns
    index = columns[table.need(["edge_index"], "the edges")]
    counts, local = _edges(table, index)
    x = table.find(["node_feat", "x", "node_features", "node_attr"])
    truth = request.node_truth and table.need([request.node_truth], "the node truth")
    if (stated := table.find(["num_nodes"])) or not x:
        sizes = table.numbers(stated or table.need(["num_nodes"], "each graph's size"))[0]
        sizes = np.nan_to_num(sizes).clip(0, 2**40).astype(np.int64)
    else:
        sizes = _lengths(table, columns[x], x)
    shape = from_counts(sizes, counts, local)

    def flat(expected: Array, unit: str, *names: str | None) -> Table:
        result = {}
        for name in filter(None, names):
            if columns[name].null_count == len(table) and name != truth:
                continue
            if (wrong := _lengths(table, columns[name], name) != expected).any():
                row = wrong.argmax()
                raise IgibenchError(
                    f"Row {table.lines[row]} of {table.file} has {expected[row]} {unit}s: "
                    f"give its {name!r} one entry for each."
                )
            result[name] = columns[name].flatten()
        return Table(table.file, result, np.repeat(table.lines, expected))

    attr = table.find(["edge_attr", "edge_feat"])
    nodes, edges = flat(sizes, "node", x, truth), flat(counts, "edge", attr)
    labels = {
        name: values
        for name, values in columns.items()
        if name not in (x, truth, attr, *_NOT_LABELS)
        and (not is_list(values) or name in ("y", "label", (request.label or "").split("[")[0]))
    }
    more: dict[str, Any] = {}
    if "graph_id" in columns:
        more["graph_ids"] = mask(columns["graph_id"])
        links = [_links(table, name) for name in ("links", "hidden_links") if name in columns]
        more |= {"links": np.hstack(links)} if links else {}
    graphs = Table(table.file, labels, table.lines)
    return Parts(graphs=graphs, nodes=nodes, edges=edges, record=record, **shape, **more)


def _lengths(table: Table, lists: Any, name: str) -> Array:
    if not is_list(lists):
        raise IgibenchError(f"{name!r} of {table.file} does not hold lists: give one a graph.")
    return mask(pc.list_value_length(lists).fill_null(0)).astype(np.int64)


def _edges(table: Table, index: Any) -> tuple[Array, Array]:
    """Each graph's number of edges, and their ends."""
    halves = _lengths(table, index, "edge_index")
    lengths = _lengths(table, index.flatten(), "edge_index")
    if not np.isin(halves, (0, 2)).all() or (lengths[::2] != lengths[1::2]).any():
        raise IgibenchError(f"Give each edge_index of {table.file} as two lists of equal length.")
    counts = np.zeros(len(table), dtype=np.int64)
    counts[halves == 2] = lengths[::2]
    ends = mask(index.flatten().flatten().cast(pa.int64()).fill_null(-1))
    starts = ranges(2 * offsets(counts)[:-1], counts)
    return counts, np.stack([ends[starts], ends[starts + np.repeat(counts, counts)]])


def _links(table: Table, name: str) -> Array:
    start = np.repeat(np.arange(len(table)), _lengths(table, table.columns[name], name))
    end = mask(pc.index_in(table.columns[name].flatten(), table.columns["graph_id"]).fill_null(-1))
    return np.stack([start, end])[:, end >= 0]

"""The two formats of comma-separated text: OGB's raw folders and TU's."""

import gzip
import re
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.data.formats.columns import Column, Part, links
from igibench.errors import IgibenchError
from igibench.graphs import Array

OGB_READING = """\
```python
from ogb.io.read_graph_raw import read_csv_graph_raw

graphs = read_csv_graph_raw(f"{FOLDER}/raw", add_inverse_edge=False)
```

No file has a header. Graphs are numbered from 0."""
TU_READING = """\
```python
from torch_geometric.datasets import TUDataset

graphs = TUDataset(FOLDER, "{prefix}", use_node_attr=True, use_edge_attr=True)
```

No file has a header. `_A` and `_graph_indicator` count from 1, as TU does, and all other files
count from 0, as `graphs[i]` does. PyG turns `_node_labels` and `_edge_labels` into one-hot features
as wide as the values that occur. It would renumber classes to make room for -1, so where a label is
hidden or unknown, the labels are also in `_graph_attributes`, which it reads unchanged: use
`y.long()` for classes."""
_ROWS_AT_ONCE = 1 << 16


def write_ogb(dataset: Dataset, folder: Path) -> dict[str, str]:
    """Write OGB's raw files, and say what each is."""
    part = Part(dataset, np.arange(len(dataset)))
    files = {
        "raw/edge": Column("edge", part.local_edges.T, "its ends, from 0 in each graph"),
        "raw/num-node-list": Column("graph", np.diff(part.ptr["node"]), "its number of nodes"),
        "raw/num-edge-list": Column("graph", np.diff(part.ptr["edge"]), "its rows in `edge`"),
        "raw/graph-label": part.shown["y"],
        "raw/node-feat": part.shown["node_feat"],
    }
    if "edge_attr" in part.shown:
        files["raw/edge-feat"] = part.shown["edge_attr"]
    return _write(dataset, part, files, folder, ".csv.gz", "split/igibench")


def write_tu(dataset: Dataset, folder: Path) -> dict[str, str]:
    """Write TU's files where PyG's `TUDataset` looks for them, and say what each is."""
    # PyG's reader drops edgeless graphs that come last, so one with edges is moved behind them.
    order = np.arange(len(dataset))
    last = np.flatnonzero(np.diff(dataset.content.graphs.edge_ptr))[-1:]
    part = Part(dataset, np.concatenate([np.delete(order, last), last]))
    indicator, y = np.repeat(order + 1, np.diff(part.ptr["node"])), part.shown["y"]
    files = {
        "A": Column("edge", part.edge_index.T + 1, "its ends, numbered across all graphs"),
        "graph_indicator": Column("node", indicator, "its graph"),
    }
    classes = np.unique(y.values)
    if dataset.task.label_kind == "class":
        files["graph_labels"] = y
    if dataset.task.label_kind == "real" or (classes != np.arange(len(classes))).any():
        files["graph_attributes"] = y
    for name in part.shown.keys() & {"node_feat", "edge_attr"}:
        column = part.shown[name]
        kind = "attributes" if column.values.dtype.kind == "f" else "labels"
        files[f"{column.unit}_{kind}"] = column
    prefix = tu_prefix(dataset)
    files = {f"{prefix}/raw/{prefix}_{name}": files[name] for name in sorted(files)}
    return _write(dataset, part, files, folder, ".txt", "split")


def tu_prefix(dataset: Dataset) -> str:
    """The dataset's name, as it is safe in the name of a file."""
    prefix = re.sub(r"[^A-Za-z0-9-]+", "_", dataset.name)[:80].strip("_-")
    return "dataset" if prefix.lower() in ("", "split", "truth", "extra") else prefix


def _write(
    dataset: Dataset, part: Part, own: dict[str, Column], folder: Path, suffix: str, splits: str
) -> dict[str, str]:
    """Write a format's own files, and beside them all that the format has no place for."""
    if not part.edge_index.size:
        raise IgibenchError(
            f"{dataset.name} has no edges at all, which this format's loader cannot read: "
            "use the format huggingface."
        )
    extra = {name: part.shown[name] for name in ("graph_id", "new_nodes") if name in part.shown}
    columns = own | {
        f"{group}/{name.replace('_', '-')}": column
        for group, members in (("extra", extra), ("truth", part.truth))
        for name, column in members.items()
    }
    files = {
        name: (values, f"a row for each {unit}: {meaning}")
        for name, (unit, values, meaning) in columns.items()
    }
    place = np.argsort(part.index)
    for split in SPLITS:
        files[f"{splits}/{split}"] = place[dataset.index(split)], "the split's graphs, in order"
    for name, pairs in zip(("extra/links", "truth/hidden-links"), links(dataset), strict=True):
        if pairs.size:
            files[name] = place[pairs.T], "pairs of linked graphs, in both directions"
    for name, (values, _) in files.items():
        _write_rows(values, folder / f"{name}{suffix}")
    return {f"{name}{suffix}": meaning for name, (_, meaning) in files.items()}


def _write_rows(values: Array, path: Path) -> None:
    rows = values[:, None] if values.ndim == 1 else values
    rows = rows.astype(np.int8) if rows.dtype.kind == "b" else rows
    quoting = "needed" if rows.dtype.kind == "O" else "none"
    options = csv.WriteOptions(include_header=False, quoting_style=quoting)
    path.parent.mkdir(parents=True, exist_ok=True)
    with gzip.GzipFile(path, "wb", 1, mtime=0) if path.suffix == ".gz" else path.open("wb") as file:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            columns = [pa.array(each) for each in rows[start : start + _ROWS_AT_ONCE].T]
            if rows.dtype.kind == "f":
                # Arrow writes 1.0 as 1, and OGB takes whole numbers for categories.
                columns = [
                    pc.replace_substring_regex(each.cast(pa.string()), r"^(-?\d+)$", r"\1.0")
                    for each in columns
                ]
            csv.write_csv(pa.table(columns, names=[""] * len(columns)), file, options)

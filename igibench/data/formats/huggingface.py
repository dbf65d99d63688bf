"""A dataset in the Hugging Face Hub's graph columns: a row a graph."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.data.formats.columns import Column, Part, links
from igibench.graphs import Array, offsets, ranges

if TYPE_CHECKING:
    from datasets import DatasetDict

READING = """\
```python
import datasets

graphs = datasets.load_dataset(FOLDER)
truth = datasets.load_dataset(FOLDER, "truth")  # For scoring only. Its rows are in the same order.
```"""
_GROUPS = {"default": "data", "truth": "truth"}


def to_dataset_dict(dataset: Dataset, *, truth: bool) -> DatasetDict:
    """See `Dataset.to_huggingface`."""
    import datasets

    splits = {}
    for split in SPLITS:
        shown, hidden = _split(dataset, split)
        table = _table(shown | hidden if truth else shown)
        splits[split] = datasets.Dataset(table, split=datasets.NamedSplit(split))
    return datasets.DatasetDict(splits)


def write(dataset: Dataset, folder: Path) -> dict[str, str]:
    """Write a Parquet file for each split and group, and say what each column is."""
    contents: dict[str, str] = {}
    for split in SPLITS:
        for group, columns in zip(_GROUPS.values(), _split(dataset, split), strict=True):
            (folder / group).mkdir(exist_ok=True)
            table = _table(columns)
            pq.write_table(table, folder / group / f"{split}.parquet", 1000, compression="zstd")
            contents |= {f"{group}/*.parquet: {name}": each[1] for name, each in columns.items()}
    return contents


def front_matter(dataset: Dataset) -> str:
    """The head of the README, from which `load_dataset` learns the files."""
    configs = [
        {
            "config_name": config,
            # Without it, `load_dataset` takes a folder for another of that name that it has cached.
            "description": f"{dataset.fingerprint} {dataset.setting}",
            "data_files": [{"split": name, "path": f"{group}/{name}.parquet"} for name in SPLITS],
        }
        for config, group in _GROUPS.items()
    ]
    head = {"task_categories": ["graph-ml"], "configs": configs}
    return f"---\n{yaml.safe_dump(head, sort_keys=False)}---\n\n"


def _split(dataset: Dataset, split: str) -> list[dict[str, tuple[Any, str]]]:
    """The columns that a method may see, then the others, each with its meaning."""
    part = Part(dataset, dataset.index(split))
    count = len(part.index)

    def nested(column: Column) -> tuple[Any, str]:
        unit, values, meaning = column
        if unit == "graph":
            return pa.array(values), meaning
        array = pa.array(values.ravel())
        if values.ndim == 2:
            array = _lists(np.arange(len(values) + 1) * values.shape[1], array)
        return _lists(part.ptr[unit], array), f"for each {unit}: {meaning}"

    shown, truth = (
        {name: nested(column) for name, column in group.items()}
        for group in (part.shown, part.truth)
    )
    shown["y"] = _lists(np.arange(count + 1), shown["y"][0]), shown["y"][1]
    shown["num_nodes"] = pa.array(np.diff(part.ptr["node"])), "the number of nodes"
    shown["edge_index"] = _edge_index(part), "`[2, edges]`, in both directions, with nodes from 0"
    seen, unseen = links(dataset)
    if seen.size:
        shown["links"] = _linked(seen, part.index), "the `graph_id` of each linked graph"
    if unseen.size:
        truth["hidden_links"] = _linked(unseen, part.index), "links to graphs of other splits"
    return [shown, {"graph_id": shown["graph_id"]} | truth]


def _table(columns: dict[str, tuple[Any, str]]) -> Any:
    return pa.table({name: array for name, (array, _) in columns.items()})


def _lists(ptr: Array, values: Any) -> Any:
    return pa.ListArray.from_arrays(pa.array(ptr, pa.int32()), values)


def _edge_index(part: Part) -> Any:
    ptr = part.ptr["edge"]
    sizes = np.repeat(np.diff(ptr), 2)
    starts = np.stack([ptr[:-1], ptr[:-1] + ptr[-1]], axis=1).ravel()
    rows = _lists(offsets(sizes), pa.array(part.local_edges.ravel()[ranges(starts, sizes)]))
    return _lists(np.arange(len(ptr)) * 2, rows)


def _linked(pairs: Array, index: Array) -> Any:
    first, last = np.searchsorted(pairs[0], [index, index + 1])
    return _lists(offsets(last - first), pa.array(pairs[1][ranges(first, last - first)]))

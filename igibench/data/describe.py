"""A dataset's sizes and kind, as plain values."""

from dataclasses import asdict
from typing import Any

import numpy as np

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.graphs import Array, is_known


def describe(dataset: Dataset) -> dict[str, Any]:
    """A record that `json.dumps` accepts. Edges and links are counted once, not each way.

    `label_counts` has the number of graphs in each class, and is None for real-valued labels.
    """
    content, graphs = dataset.content, dataset.content.graphs
    return {
        "name": dataset.name,
        "version": dataset.version,
        "fingerprint": dataset.fingerprint,
        "setting": dataset.setting,
        **asdict(dataset.task),
        **_sizes(dataset, np.arange(len(graphs))),
        "features": graphs.num_features,
        "edge_features": sum(content.edge_levels)
        or (0 if graphs.edge_attr is None else graphs.edge_attr.shape[1]),
        "links": graphs.links.shape[1] // 2,
        "levels": ["node"]
        + ["edge"] * (content.edge_truth is not None)
        + ["subgraph"] * (content.subgraph is not None),
        "splits": {name: _sizes(dataset, content.split[name]) for name in SPLITS},
    }


def _sizes(dataset: Dataset, index: Array) -> dict[str, Any]:
    graphs, y, task = dataset.content.graphs, dataset.content.y[index], dataset.task
    known = y[is_known(y)]
    classes = task.label_kind == "class"
    return {
        "graphs": len(index),
        "nodes": int(graphs.sizes[index].sum()),
        "edges": int(np.diff(graphs.edge_ptr)[index].sum()) // 2,
        "unlabelled": len(y) - len(known),
        "label_counts": np.bincount(known, minlength=task.num_classes).tolist()
        if classes
        else None,
    }

"""A dataset as PyG's `Dataset`. Importing this module imports torch."""

from dataclasses import replace

import torch
from torch_geometric import data as pyg

from igibench.data.dataset import Dataset


class PygDataset(pyg.Dataset):  # type: ignore[misc]
    """One split, or every graph. It holds no node truth and no hidden label."""

    def __init__(self, dataset: Dataset, split: str | None) -> None:
        super().__init__()
        graphs, y = dataset.content.graphs, dataset.shown_labels
        new = dataset.content.new_nodes if dataset.setting == "new-nodes" else None
        if split is not None:
            graphs, y = dataset.graphs(split), y[dataset.index(split)]
            new = None if new is None else dataset.scored_nodes(split)
        self._graphs, self._new_nodes, self._task = replace(graphs, y=y), new, dataset.task

    @property
    def num_classes(self) -> int:
        """The number of the labels' classes, or 0 for real values. PyG would count -1 as one."""
        return self._task.num_classes if self._task.label_kind == "class" else 0

    def len(self) -> int:
        return len(self._graphs)

    def get(self, idx: int) -> pyg.Data:
        graph = self._graphs[idx]
        if self._new_nodes is not None:
            start = self._graphs.ptr[:-1][idx]
            graph.new_nodes = torch.tensor(self._new_nodes[start : start + graph.num_nodes])
        return graph

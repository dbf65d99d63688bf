"""`Graphs` as PyG objects. Importing this module imports torch."""

from functools import partial
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader
from torch_geometric.data import Batch, Data

from igibench.graphs import Array, Graphs, offsets


def _tensors(graphs: Graphs, index: Array) -> tuple[dict[str, torch.Tensor], Array]:
    nodes, edges, edge_index, ptr = graphs.select(index)
    rows = {"x": nodes, "x_codes": nodes, "edge_attr": edges, "edge_codes": edges, "y": index}
    tensors = {"edge_index": torch.from_numpy(edge_index)}
    for name, at in rows.items():
        if (values := getattr(graphs, name)) is not None:
            tensor = torch.from_numpy(values.take(at, axis=0))
            tensors[name] = tensor.float() if tensor.is_floating_point() else tensor.long()
    return tensors, ptr


def to_data(graphs: Graphs, index: int) -> Data:
    return Data(**_tensors(graphs, np.array([index]))[0])


def to_batch(graphs: Graphs, numbers: list[int]) -> Batch:
    """What `Batch.from_data_list` gives for these graphs, without visiting them one by one."""
    index = np.asarray(numbers)
    tensors, ptr = _tensors(graphs, index)
    node_ptr = torch.from_numpy(ptr)
    edge_ptr = torch.from_numpy(offsets(graphs.edge_ptr[index + 1] - graphs.edge_ptr[index]))
    batch = Batch(**tensors, batch=torch.repeat_interleave(node_ptr.diff()), ptr=node_ptr)
    # PyG reads these three to take a batch apart again (`batch[i]`, `to_data_list`).
    slices = {"x": node_ptr, "x_codes": node_ptr, "y": torch.arange(len(index) + 1)}
    unshifted = torch.zeros(len(index), dtype=torch.long)
    batch._num_graphs = len(index)
    batch._slice_dict = {name: slices.get(name, edge_ptr) for name in tensors}
    batch._inc_dict = dict.fromkeys(tensors, unshifted) | {"edge_index": node_ptr[:-1]}
    return batch


def loader(graphs: Graphs, batch_size: int, shuffle: bool) -> DataLoader[Batch]:
    numbers: Any = range(len(graphs))
    shuffle = shuffle and len(graphs) > 0  # torch refuses to shuffle nothing.
    return DataLoader(numbers, batch_size, shuffle, collate_fn=partial(to_batch, graphs))

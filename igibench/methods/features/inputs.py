"""What the public structural features accept as graphs."""

from typing import Any

import numpy as np

from igibench.errors import IgibenchError
from igibench.graphs import Graphs, undirected


def as_graphs(graphs: Any) -> Graphs:
    """`Graphs` as they are, or the undirected edges of a networkx graph or a PyG data or batch."""
    if isinstance(graphs, Graphs):
        return graphs
    if hasattr(graphs, "adjacency") and hasattr(graphs, "edges"):
        number = {node: place for place, node in enumerate(graphs)}
        pairs = np.array([(number[a], number[b]) for a, b in graphs.edges()]).T
        ptr = np.array([0, len(number)])
    elif hasattr(getattr(graphs, "edge_index", None), "cpu"):
        pairs = graphs.edge_index.cpu().numpy()
        ptr = np.array(graphs.ptr.tolist() if "ptr" in graphs else [0, graphs.num_nodes])
        if pairs.ndim != 2 or len(pairs) != 2 or ((pairs < 0) | (pairs >= ptr[-1])).any():
            raise IgibenchError(f"edge_index must be two rows of node numbers below {ptr[-1]}.")
    else:
        raise IgibenchError(
            f"Cannot read edges from this {type(graphs).__name__}: pass Graphs (such as "
            "data.train), a networkx graph, or a PyG Data or Batch with an edge_index."
        )
    count = int(ptr[-1])
    x = np.zeros((count, 0), dtype=np.float32)
    return Graphs(x=x, edge_index=undirected(pairs, count)[0], ptr=ptr)

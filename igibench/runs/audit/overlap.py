"""Find graphs that stand in more than one split, whatever the order of their nodes."""

import numpy as np

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.data.twins import graph_hashes
from igibench.graphs import Array


def shared_graphs(data: Dataset) -> Array:
    """The numbers of the `valid` and `test` graphs that have a twin in an earlier split."""
    hashes = graph_hashes(data.content.graphs)
    train, valid, test = map(data.index, SPLITS)
    return np.concatenate(
        [
            valid[np.isin(hashes[valid], hashes[train])],
            test[np.isin(hashes[test], hashes[np.concatenate([train, valid])])],
        ]
    )

"""Recognise graphs that are the same, whatever the order of their nodes."""

import numpy as np

from igibench.graphs import Array, Graphs, offsets

MAX_ROUNDS = 30


def _mix(values: Array) -> Array:
    for factor in (0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93):
        values = (values ^ values >> np.uint64(31)) * np.uint64(factor) + np.uint64(1)
    return values ^ values >> np.uint64(29)


def _rows(values: Array) -> Array:
    digest = np.zeros(len(values), dtype=np.uint64)
    for column in values.T:
        digest = _mix(digest + (column.astype(np.float64) + 0.0).view(np.uint64))
    return digest


def _sums(values: Array, ptr: Array) -> Array:
    """Sums of consecutive runs, modulo 2^64."""
    return np.diff(np.concatenate([np.zeros(1, np.uint64), values.cumsum()])[ptr])


def graph_hashes(graphs: Graphs) -> Array:
    """Weisfeiler-Lehman hashes over node and edge features. Isomorphic graphs have equal ones."""
    colours = _rows(graphs.x if graphs.x_codes is None else graphs.x_codes)
    bonds = np.uint64(0) if graphs.edge_attr is None else _rows(graphs.edge_attr)
    ptr, distinct = offsets(graphs.degree), 0
    for _ in range(MAX_ROUNDS):
        colours = _mix(colours + _mix(_sums(_mix(colours[graphs.edge_index[1]] + bonds), ptr)))
        before, distinct = distinct, int(np.count_nonzero(np.diff(np.sort(colours)))) + 1
        if distinct == before:
            break
    return _sums(colours, graphs.ptr)

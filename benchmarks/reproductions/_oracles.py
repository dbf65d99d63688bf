"""The small graph of tests/methods/oracles, and the figures that were worked out for it."""

from pathlib import Path

import numpy as np

from igibench.graphs import Array, Graphs, undirected

FOLDER = Path(__file__).parents[2] / "tests" / "methods" / "oracles"


def oracle(name: str, dtype: type = float) -> Array:
    return np.loadtxt(FOLDER / f"{name}.txt", dtype=dtype, encoding="utf-8")


def oracle_graph() -> Graphs:
    edges = undirected(oracle("graphwave_edges", int).T, 12)[0]
    return Graphs(x=np.zeros((12, 0), np.float32), edge_index=edges, ptr=np.array([0, 12]))

"""The synthetic set that the authors of the IGI paper released."""

import pickle
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
from numpy.random import RandomState

from igibench.data.builders import Builder, Files
from igibench.data.content import Content
from igibench.data.splits import stratified
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, offsets, undirected
from igibench.task import Task


class IgiSynthetic(Builder):
    """With the authors' test graphs and new nodes. A quarter of their training graphs validate."""

    def build(self, files: Files) -> Content:
        random, x = RandomState(0), np.array(read_lists(files["features"]))
        count, size, width = x.shape
        ptr, y = offsets([size] * count), np.ravel(read_lists(files["labels"]))
        edges = [np.add(*each) for each in zip(read_lists(files["edges"]), ptr, strict=False)]
        test = np.sort(read_numbers(files["test_graphs"]))
        rest = np.setdiff1d(np.arange(count), test)
        train, valid = stratified(y[rest], (3, 1), random)
        return Content(
            graphs=Graphs(
                x=x.reshape(-1, width).astype(np.float32),
                edge_index=undirected(np.hstack(edges), ptr[-1])[0],
                ptr=ptr,
                y=y,
                links=undirected(read_lists(files["links"]), count)[0],
            ),
            task=Task(rule="majority"),
            split={"train": rest[train], "valid": rest[valid], "test": test},
            node_truth=np.ravel(read_lists(files["truth"])),
            new_nodes=np.tile(np.isin(np.arange(size), read_numbers(files["new_nodes"])), count),
        ).shuffled(random)


class _ListsOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise IgibenchError(
            f"A source file asks for {module}.{name} where only lists of numbers belong: "
            "download the original file again."
        )


def read_lists(path: Path) -> Any:
    """A pickle of plain lists. It can name no class or function, so it can run no code."""
    with path.open("rb") as file:
        return _ListsOnly(file).load()


def read_numbers(path: Path) -> Array:
    """Whole numbers, which the authors wrote as floats."""
    return np.loadtxt(path, encoding="utf-8").astype(np.int64)

"""`Content`: everything that a dataset holds, whatever its name and setting."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property

import numpy as np

from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, Selection, is_known
from igibench.task import Task

SPLITS = ("train", "valid", "test")


def one_hot(codes: Array, levels: tuple[int, ...]) -> Array:
    """float32 indicators for `[n, len(levels)]` codes, column `j` having `levels[j]` values."""
    result = np.zeros((len(codes), sum(levels)), dtype=np.float32)
    np.put_along_axis(result, codes + np.cumsum((0, *levels[:-1])), 1, axis=1)
    return result


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Content:
    """What a builder returns and the store keeps. It holds the truth, so no method sees it.

    Classes are int64 with -1 for "not known"; real values are float64 with NaN.

    Attributes:
        graphs: every graph, with its label and all links.
        split: the numbers of the graphs in each of `SPLITS`. Each graph is in exactly one.
        node_truth: a value a node.
        edge_truth: a class for each column of `edge_index`, the same in both directions.
        subgraph: each node's community or fragment, by any number from 0, inside its graph.
        new_nodes: the mask of the nodes that the `new-nodes` setting holds back.
        x_levels: how many values each column of `graphs.x_codes` can take.
        edge_levels: the same for `graphs.edge_codes`.
        smiles: each graph's molecule.
        atom_index: each node's atom in RDKit's reading of that SMILES.
    """

    graphs: Graphs
    task: Task
    split: Mapping[str, Array]
    node_truth: Array
    edge_truth: Array | None = None
    subgraph: Array | None = None
    new_nodes: Array | None = None
    x_levels: tuple[int, ...] = ()
    edge_levels: tuple[int, ...] = ()
    smiles: tuple[str, ...] | None = None
    atom_index: Array | None = None

    def __post_init__(self) -> None:
        uses = np.bincount(
            np.concatenate([self.split[name] for name in SPLITS]), minlength=len(self.graphs)
        )
        if (uses != 1).any():
            graph = int(np.argmax(uses != 1))
            raise IgibenchError(
                f"Graph {graph} is named {uses[graph]} times in the splits: "
                "put each graph in exactly one."
            )
        for name in ("node_truth", "subgraph", "new_nodes", "edge_truth"):
            values, edges = getattr(self, name), name == "edge_truth"
            count = self.graphs.num_edges if edges else self.graphs.num_nodes
            if values is not None and values.shape != (count,):
                raise IgibenchError(
                    f"{name} has the shape {list(values.shape)}: give one value for each of the "
                    f"{count} {'columns of edge_index' if edges else 'nodes'}."
                )
        ids = self.subgraph
        if ids is not None and (ids.dtype.kind not in "iu" or ids.min(initial=0) < 0):
            raise IgibenchError(
                "Some subgraph ids are negative or not integers: give every node a whole number "
                "from 0, and a node outside every subgraph a number of its own."
            )

    @property
    def y(self) -> Array:
        """Every graph's label, the hidden ones included."""
        assert self.graphs.y is not None
        return self.graphs.y

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the values that can change a score. It is the same on every machine."""
        graphs = self.graphs
        arrays = {
            "x": graphs.x_codes if self.x_levels else graphs.x,
            "edge_attr": graphs.edge_codes if self.edge_levels else graphs.edge_attr,
            "x_codes": None if self.x_levels else graphs.x_codes,
            "edge_codes": None if self.edge_levels else graphs.edge_codes,
            **{name: getattr(graphs, name) for name in ("edge_index", "ptr", "y", "links")},
            **{name: self.split[name] for name in SPLITS},
            **{
                name: getattr(self, name)
                for name in ("node_truth", "edge_truth", "subgraph", "new_nodes")
            },
        }
        header = [asdict(self.task), self.x_levels, self.edge_levels]
        digest = hashlib.sha256(json.dumps(header, sort_keys=True).encode())
        for name, values in arrays.items():
            if values is not None:
                digest.update(f"{name}{values.shape}".encode())
                digest.update(_canonical(values))
        return digest.hexdigest()[:32]

    def shuffled(self, random: np.random.RandomState) -> Content:
        """The same dataset with its graphs, and the nodes inside each, in a random order."""
        order = random.permutation(len(self.graphs))
        moved, source = self.graphs.take(order), self.graphs.select(order)
        nodes = np.lexsort((random.permutation(moved.num_nodes), moved.batch))
        edge_index = np.argsort(nodes)[moved.edge_index]
        edges = np.argsort(edge_index[0] * moved.num_nodes + edge_index[1])
        rows = dict.fromkeys(
            ("node_truth", "subgraph", "new_nodes", "atom_index"), source.nodes[nodes]
        ) | {"edge_truth": source.edges[edges]}
        place = np.argsort(order)
        return replace(
            self,
            graphs=moved.gather(Selection(nodes, edges, edge_index.take(edges, axis=1), moved.ptr)),
            split={name: np.sort(place[index]) for name, index in self.split.items()},
            smiles=self.smiles and tuple(self.smiles[graph] for graph in order),
            **{
                name: values[at]
                for name, at in rows.items()
                if (values := getattr(self, name)) is not None
            },
        )


def _canonical(values: Array) -> memoryview:
    """Bytes that do not depend on the integer width, the byte order, or the sign of 0 or NaN."""
    if values.dtype.kind == "f":
        values = np.where(is_known(values), values + 0.0, np.nan)
        return np.ascontiguousarray(values, dtype=values.dtype.newbyteorder("<")).ravel().data
    return np.ascontiguousarray(values, dtype="<i8").ravel().data

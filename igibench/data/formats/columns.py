"""What every export holds, as named arrays: what a method may see, and what it may not."""

from typing import Literal, NamedTuple

import numpy as np

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.graphs import Array, offsets

Unit = Literal["graph", "node", "edge"]


class Column(NamedTuple):
    """A row for each graph, node or edge of a part, and a sentence on what the rows mean."""

    unit: Unit
    values: Array
    meaning: str


class Part:
    """The graphs numbered `index`, in that order, with their nodes and edges in their own order.

    Attributes:
        ptr: for nodes and for edges, where each graph's rows start.
        edge_index: in the part's own node numbers.
        shown: the columns that a method may see.
        truth: the columns that it may not.
    """

    def __init__(self, dataset: Dataset, index: Array) -> None:
        content, graphs = dataset.content, dataset.content.graphs
        nodes, edges, self.edge_index, ptr = graphs.select(index)
        self.index = index
        self.ptr = {"node": ptr, "edge": offsets(np.diff(graphs.edge_ptr)[index])}
        rows = {"graph": index, "node": nodes, "edge": edges}

        def columns(**given: tuple[Unit, Array | None, str]) -> dict[str, Column]:
            return {
                name: Column(unit, values.take(rows[unit], axis=0), meaning)
                for name, (unit, values, meaning) in given.items()
                if values is not None
            }

        x = graphs.x_codes if content.x_levels else graphs.x
        edge_attr = graphs.edge_codes if content.edge_levels else graphs.edge_attr
        subgraph = dataset.subgraphs(None)
        if subgraph is not None:
            subgraph = subgraph - subgraph[graphs.ptr[graphs.batch]]
        smiles = None if content.smiles is None else np.array(content.smiles, dtype=object)
        self.shown = columns(
            graph_id=("graph", np.arange(len(graphs)), "the graph's number in igibench"),
            y=("graph", dataset.shown_labels, "the label; -1 or NaN if it is hidden or unknown"),
            node_feat=("node", x, _features("node", content.x_levels)),
            edge_attr=("edge", edge_attr, _features("edge", content.edge_levels)),
            new_nodes=("node", content.new_nodes, "whether the `new-nodes` setting holds it back"),
        )
        self.truth = columns(
            graph_truth=("graph", content.y, "the label, hidden or not"),
            node_truth=("node", content.node_truth, "the answer; -1 or NaN if it is unknown"),
            edge_truth=("edge", content.edge_truth, "the answer at the edge level"),
            subgraph=("node", subgraph, "its subgraph, numbered from 0 in each graph"),
            smiles=("graph", smiles, "the molecule"),
            atom_index=("node", content.atom_index, "its atom in RDKit's reading of the SMILES"),
        )

    @property
    def local_edges(self) -> Array:
        """`edge_index` with each graph's nodes numbered from 0."""
        return self.edge_index - np.repeat(self.ptr["node"][:-1], np.diff(self.ptr["edge"]))


def links(dataset: Dataset) -> tuple[Array, Array]:
    """The links that the setting shows, and those that it hides: the ones between splits."""
    pairs, split = dataset.content.graphs.links, np.zeros(len(dataset), dtype=np.int64)
    if dataset.setting == "new-graphs":
        for number, name in enumerate(SPLITS):
            split[dataset.index(name)] = number
    shown = split[pairs[0]] == split[pairs[1]]
    return pairs[:, shown], pairs[:, ~shown]


def _features(unit: Unit, levels: tuple[int, ...]) -> str:
    if not levels:
        return f"{unit} features"
    return f"categorical {unit} features, with {', '.join(map(str, levels))} possible values"

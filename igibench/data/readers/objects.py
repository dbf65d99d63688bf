"""Graphs that are Python objects: PyG's and networkx's."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from igibench.data.formats import pyg
from igibench.data.readers.parts import Parts, from_counts
from igibench.data.readers.reading import Request, check_limit, listed
from igibench.data.readers.table import Table, to_arrow, vectors
from igibench.errors import IgibenchError
from igibench.graphs import Array


def from_pyg(graphs: Sequence[Any], ids: Array | None, request: Request) -> Parts:
    label = (request.label or "y").split("[")[0]
    pyg.check_apart("node_truth", request.node_truth, label)
    stored = [graph.to_dict() for graph in graphs]
    if not any(label in each for each in stored):
        raise IgibenchError(
            f"No graph has the attribute {label!r}: name one of {listed([*stored[0]])} as label."
        )
    read = [pyg.read_graph(each, at, request.node_truth, None) for at, each in enumerate(graphs)]
    xs, edges, attrs, _, truths = zip(*read, strict=True)
    numbers = np.arange(len(graphs))
    sizes, counts = np.array([len(x) for x in xs]), np.array([each.shape[1] for each in edges])

    def column(name: str, blocks: tuple[Array, ...]) -> dict[str, Any]:
        values = pyg.stack(blocks, numbers, name)
        if all(block.dtype.kind in "iu" for block in blocks if len(block)):
            values = values.astype(np.int64)
        return {name: vectors(values)} if values.size else {}

    nodes = column("x", xs) if any("x" in each for each in stored) else {}
    if request.node_truth:
        nodes[request.node_truth] = to_arrow(np.concatenate(truths))
    kept = [
        {name: _flat(each[name]) for name in (label, "split") if name in each} for each in stored
    ]
    return Parts(
        graphs=_table("the graphs", kept),
        nodes=Table("the graphs", nodes, np.repeat(numbers + 1, sizes)),
        edges=Table("the graphs", column("edge_attr", attrs), np.repeat(numbers + 1, counts)),
        graph_ids=ids,
        **from_counts(sizes, counts, np.hstack(edges)),
    )


def from_networkx(graphs: Sequence[Any], ids: Array | None) -> Parts:
    sizes = np.array([len(graph) for graph in graphs])
    check_limit(sizes.sum(), "nodes")
    names: list[Any] = []
    nodes, edges, pairs = [], [], []
    for graph in graphs:
        place = {name: at for at, name in enumerate(graph, len(names))}
        names += place
        nodes += [attributes for _, attributes in graph.nodes(data=True)]
        for start, end, attributes in graph.edges(data=True):
            pairs.append((place[start], place[end]))
            edges.append(attributes)
    return Parts(
        graphs=_table("the graphs", [graph.graph for graph in graphs]),
        nodes=_table("the nodes", nodes),
        edges=_table("the edges", edges),
        owner=np.repeat(np.arange(len(graphs)), sizes),
        pairs=np.array(pairs, dtype=np.int64).reshape(-1, 2).T,
        graph_ids=ids,
        node_ids=np.fromiter(names, dtype=object),
    )


def _flat(value: Any) -> Any:
    """An array or tensor as a flat list, or as its one value."""
    if not hasattr(value, "reshape"):
        return value
    values = value.reshape(-1).tolist()
    return values[0] if len(values) == 1 else values


def _table(file: str, rows: Sequence[Mapping[Any, Any]]) -> Table:
    names = dict.fromkeys(name for row in rows for name in row)
    check_limit(len(names), "columns", file)
    columns = {str(name): to_arrow([_flat(row.get(name)) for row in rows]) for name in names}
    return Table(file, columns, np.arange(len(rows)) + 1)

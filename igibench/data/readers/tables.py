"""Tables of graphs, nodes, edges and links, which refer to each other by the user's own ids."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from igibench.data.readers import files
from igibench.data.readers.parts import Parts
from igibench.data.readers.reading import Request, listed
from igibench.data.readers.table import SPLIT_NAMES, Table, distinct, key, mask
from igibench.errors import IgibenchError
from igibench.graphs import Array

_ROLES = {
    "graphs": ("graphs", "graph", "labels", "graphlabels"),
    "nodes": ("nodes", "node", "vertices"),
    "edges": ("edges", "edge", "edgelist"),
    "links": ("links", "link", "graphlinks"),
}
_GRAPH = ("graph", "graph_id", "gid")
_NODE = ("node", "node_id", "vertex", "vertex_id", "id")
_POINT = r"^(-?\d+)\.0+$"
_ENDS = (
    ("source", "target"),
    ("src", "dst"),
    ("from", "to"),
    ("source_id", "target_id"),
    ("src_id", "dst_id"),
    ("node1", "node2"),
    ("graph1", "graph2"),
    ("graph_a", "graph_b"),
    ("parent", "child"),
    ("u", "v"),
)


def role(name: object) -> str | None:
    return next((role for role, names in _ROLES.items() if key(name) in names), None)


def in_folder(paths: list[Path]) -> list[tuple[str, Path]]:
    """The tables among a folder's files, each with its role."""
    kinds = (*files.TEXT, *files.PARQUET, *files.WORKBOOKS)
    roles = [(role(path.name.split(".")[0]), path) for path in paths if files.suffix(path) in kinds]
    return [(name, path) for name, path in roles if name]


def from_folder(paths: list[Path], request: Request) -> Parts:
    ends = [name for pair in _ENDS for name in pair]
    names = {"graphs": [*_GRAPH, request.label or "label"], "nodes": [*_GRAPH, *_NODE]}
    tables: dict[str, Table] = {}
    for name, path in in_folder(paths):
        if name in tables:
            raise IgibenchError(f"Both {tables[name].file} and {path.name} hold {name}: keep one.")
        unit = "edges" if name == "links" else name
        tables[name] = files.read_table(path, names.get(name, [*_GRAPH, *ends]), request, unit)
    return from_tables(tables, request)


def from_tables(tables: Mapping[str, Table], request: Request) -> Parts:
    if "edges" not in tables and "links" in tables:
        raise IgibenchError(
            f"There is no table of edges, and {tables['links'].file} is for links between graphs: "
            "add one, such as edges.csv, or rename that table if it joins nodes."
        )
    for name in ("graphs", "nodes", "edges"):
        if name not in tables:
            raise IgibenchError(f"There is no table of {name}: add one, such as {name}.csv.")
    graphs, nodes, edges = tables["graphs"], tables["nodes"], tables["edges"]
    node_graph = nodes.find(_GRAPH) or _shared(graphs, nodes, request)
    graph_id = graphs.need([*_GRAPH, node_graph, "id"], "each graph's id")
    node_id = _without(nodes, node_graph).need(_NODE, "each node's id")

    graphs = graphs.take(_once(graphs, graph_id, distinct(graphs.text(graph_id))[1], request))
    ids = graphs.text(graph_id)
    owner = _graphs_named(nodes, node_graph, ids, graphs.file, request)
    nodes, owner = nodes.take(np.flatnonzero(owner >= 0)), owner[owner >= 0]
    names = nodes.text(node_id).unique()
    number = _place(nodes.text(node_id), names)
    rows = _once(nodes, node_id, owner * len(names) + number, request)
    nodes, owner, number = nodes.take(rows), owner[rows], number[rows]

    edge_graph, ends = edges.find([*_GRAPH, node_graph]), _ends(edges)
    inside = np.zeros(len(edges), dtype=np.int64)
    if edge_graph:
        inside = _graphs_named(edges, edge_graph, ids, graphs.file, request)
        number = owner * len(names) + number
    elif len(np.unique(number)) < len(number):
        raise IgibenchError(
            f"Graphs share node ids, and {edges.file} does not say which graph an edge is in: "
            f"give it the column {node_graph!r}."
        )
    pairs = []
    for end in ends:
        named = _named(edges.text(end), names)
        found = _place(np.where(named < 0, -1, inside * len(names) + named), pa.array(number))
        edges.reject(found < 0, f"its node {{}} is not in {nodes.file}", end, request)
        pairs.append(found)
    more: dict[str, Any] = {}
    if links := tables.get("links"):
        linked = [_graphs_named(links, end, ids, graphs.file, request) for end in _ends(links)]
        more["links"] = np.stack(linked)[:, (np.stack(linked) >= 0).all(axis=0)]
    return Parts(
        graphs=_without(graphs, graph_id),
        nodes=_without(nodes, node_graph, node_id),
        edges=_without(edges, edge_graph, *ends),
        owner=owner,
        pairs=np.stack(pairs),
        graph_ids=mask(ids),
        node_ids=mask(nodes.text(node_id)),
        **more,
    )


def _shared(graphs: Table, nodes: Table, request: Request) -> str:
    """The one column, such as `thread`, that both tables have."""
    others = {"id", "label", key(request.label), *SPLIT_NAMES}
    shared = [name for name in nodes.columns if key(name) not in others and graphs.find([name])]
    shared = [name for name in shared if not name.startswith("Unnamed: ")]
    return shared[0] if len(shared) == 1 else nodes.need(_GRAPH, "each node's graph")


def _ends(table: Table) -> tuple[str, str]:
    for start, end in _ENDS:
        if (first := table.find([start])) and (second := table.find([end])):
            return first, second
    raise IgibenchError(
        f"{table.file} has no columns 'source' and 'target': rename two of "
        f"{listed([*table.columns])}."
    )


def _without(table: Table, *names: str | None) -> Table:
    return replace(table, columns={k: v for k, v in table.columns.items() if k not in names})


def _place(values: Any, among: Any) -> Array:
    return mask(pc.index_in(values, value_set=among).fill_null(-1)).astype(np.int64)


def _named(values: Any, ids: Any) -> Array:
    """Each value's place among the ids. pandas writes 7 as 7.0 in a column that has a gap."""
    found = _place(values, ids)
    if (lost := found < 0).any():
        both = (values.filter(lost), ids)
        found[lost] = _place(*(pc.replace_substring_regex(each, _POINT, r"\1") for each in both))
    return found


def _graphs_named(table: Table, column: str, ids: Any, file: str, request: Request) -> Array:
    found = _named(table.text(column), ids)
    table.reject(found < 0, f"its graph {{}} is not in {file}", column, request)
    return found


def _once(table: Table, column: str, keys: Array, request: Request) -> Array:
    """The rows that have an id, and are the first with their key."""
    empty = mask(pc.equal(table.text(column), ""))
    repeated = np.ones(len(table), dtype=bool)
    repeated[np.unique(keys, return_index=True)[1]] = False
    table.reject(empty, "it has no id", column, request)
    table.reject(repeated, "an earlier row has its id, {}", column, request)
    return np.flatnonzero(~empty & ~repeated)

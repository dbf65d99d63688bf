"""`Parts`: graphs, nodes and edges as rows. Every source but molecules is read through it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pyarrow as pa

from igibench.data.readers.features import Features, features, leaks
from igibench.data.readers.labels import choose_label, finish, too_few
from igibench.data.readers.reading import Reading, Request, Unusable, check_limit, listed
from igibench.data.readers.table import Table
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, offsets, undirected


@dataclass(frozen=True, eq=False, kw_only=True)
class Parts:
    """Rows that refer to each other by their positions.

    Attributes:
        graphs: the candidates for the label, and perhaps the split.
        nodes: the candidates for features, and perhaps the truth.
        edges: the candidates for edge features.
        owner: each node's graph.
        pairs: `[2, len(edges)]` nodes, with -1 for one that does not exist.
        links: `[2, n]` graphs.
        graph_ids: None numbers the graphs from 0.
        node_ids: None numbers each graph's nodes from 0.
        record: what an export of igibench says of itself.
    """

    graphs: Table
    nodes: Table
    edges: Table
    owner: Array
    pairs: Array
    links: Array = field(default_factory=lambda: np.zeros((2, 0), dtype=np.int64))
    graph_ids: Array | None = None
    node_ids: Array | None = None
    record: Mapping[str, Any] = field(default_factory=dict)


def from_counts(sizes: Array, edge_counts: Array, local: Array) -> dict[str, Any]:
    """`owner` and `pairs` of graphs that lie end to end, each numbering its nodes from 0."""
    check_limit(sizes.sum(dtype=float), "nodes")
    exists = (local >= 0) & (local < np.repeat(sizes, edge_counts))
    pairs = np.where(exists, local + np.repeat(offsets(sizes)[:-1], edge_counts), -1)
    return {"owner": np.repeat(np.arange(len(sizes)), sizes), "pairs": pairs}


def assemble(parts: Parts, request: Request) -> Reading:
    for unit in ("graphs", "nodes", "edges"):
        check_limit(len(getattr(parts, unit)), unit)
    if not len(parts.nodes):
        raise too_few(0, request)
    pa.default_memory_pool().release_unused()
    table = parts.graphs.spread()
    label = choose_label(table, request)
    for name in (*request.ignore, *request.categorical):
        if not any(each.find([name]) for each in (parts.nodes, parts.edges, table)):
            known = [*parts.nodes.columns, *parts.edges.columns]
            raise IgibenchError(f"No node or edge has {name!r}: choose from {listed(known)}.")

    sizes = np.bincount(parts.owner, minlength=len(table))
    _reject(table, sizes == 0, "the graph has no nodes", request)
    kept = np.flatnonzero(sizes)
    kept = (
        kept
        if parts.graph_ids is None or not parts.record
        else kept[parts.graph_ids[kept].argsort()]
    )
    place = np.full(len(table), -1)
    place[kept] = np.arange(len(kept))
    order = np.argsort(place[parts.owner], kind="stable")
    ptr, nodes = offsets(sizes[kept]), parts.nodes.take(order)
    edge_index, source = _edges(parts, np.argsort(order), request)
    links = place[parts.links]

    truth = None
    if request.node_truth:
        name = nodes.need([request.node_truth], "the node truth")
        truth = replace(nodes, columns={name: nodes.columns[name]}).spread()
        if len(truth.columns) != 1:
            raise IgibenchError(f"{name!r} has several values for each node: give one.")
    x = features(nodes, "node", label, request, parts.record.get("x_levels", ()))
    if not x.names:
        request.notes.append("The nodes have no features, so only the edges tell them apart.")
        x = Features(np.ones((len(nodes), 1), dtype=np.float32), ("constant",))
    used, source = np.unique(source, return_inverse=True)
    edges = parts.edges.take(used)
    attr = features(edges, "edge", label, request, parts.record.get("edge_levels", ()))
    graphs = Graphs(
        x=x.values,
        x_codes=x.codes,
        edge_index=edge_index,
        edge_attr=attr.values[source] if attr.names else None,
        edge_codes=None if attr.codes is None else attr.codes[source],
        ptr=ptr,
        links=undirected(links[:, (links >= 0).all(axis=0)], len(kept))[0],
    )
    local = np.arange(len(nodes)) - ptr[graphs.batch]
    if not graphs.num_edges:
        request.notes.append("The graphs have no edges.")
    reading = finish(
        graphs,
        table.take(kept),
        label,
        request,
        truth,
        parts.record.get("rule"),
        graph_ids=kept if parts.graph_ids is None else parts.graph_ids[kept],
        node_ids=local if parts.node_ids is None else parts.node_ids[order],
        feature_names=x.names,
        edge_feature_names=attr.names,
        x_levels=x.levels,
        edge_levels=attr.levels,
        exported=bool(parts.record),
    )
    found = tuple(leaks(reading))
    return replace(reading, leaks=found, notes=(*reading.notes, *found))


def _edges(parts: Parts, place: Array, request: Request) -> tuple[Array, Array]:
    """`edge_index` between the nodes in their new places, and each edge's row."""
    pairs = parts.pairs
    unknown = (pairs.min(axis=0) < 0) | (pairs.max(axis=0) >= len(place))
    start, end = parts.owner[np.where(unknown, 0, pairs)]
    _reject(parts.edges, unknown, "an edge names a node that does not exist", request)
    _reject(parts.edges, start != end, "an edge joins two graphs", request)
    rows = np.flatnonzero(~unknown & (start == end))
    edge_index, source = undirected(place[pairs[:, rows]], len(place))
    return edge_index, rows[source]


def _reject(table: Table, rows: Array, cause: str, request: Request) -> None:
    request.unusable.extend(
        Unusable(table.file, each, cause) for each in table.lines[rows].tolist()
    )

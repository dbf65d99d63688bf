"""Make a `Content` from a user's PyG graphs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.random import RandomState
from numpy.typing import ArrayLike

from igibench.data.content import SPLITS, Content
from igibench.data.formats.inputs import infer_task, numbers, read_pairs, read_split
from igibench.data.splits import draw_new_nodes, standard_split
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, is_known, offsets, undirected
from igibench.task import Rule

if TYPE_CHECKING:
    from torch_geometric.data import Data


def content_from_pyg(
    graphs: Iterable[Data],
    *,
    node_truth: str,
    split: Mapping[str, ArrayLike] | None = None,
    rule: Rule = "unknown",
    label: str = "y",
    links: ArrayLike | None = None,
    subgraph: str | None = None,
    edge_truth: str | None = None,
) -> Content:
    """Copy `x`, `edge_index`, `edge_attr`, the label and the truth. Nodes keep their order.

    Edges become undirected, without loops or repeats. Graphs without `x` get a column of ones.

    Args:
        graphs: a list of `Data`, or a PyG dataset.
        node_truth: the attribute with a value a node. -1 or NaN is a class that is not known.
        split: graph numbers, or a mask, for each of `train`, `valid` and `test`. Their order is
            kept, and graphs in no split are left out. None draws a stratified 60 / 20 / 20.
        rule: how nodes make the label. Whole labels are classes unless it is `mean` or `sum`.
        label: the attribute with the graph's label. -1 or NaN marks an unlabelled graph.
        links: `[2, n]` numbers of linked graphs.
        subgraph: the attribute with each node's subgraph, as any whole number from 0.
        edge_truth: the attribute with a class for each column of `edge_index`.
    """
    for name in (node_truth, label):
        if not isinstance(name, str):
            raise IgibenchError(
                "node_truth and label name attributes of each graph, as in node_truth='z', "
                f"and cannot be a {type(name).__name__}."
            )
    for key, value in {"node_truth": node_truth, "edge_truth": edge_truth}.items():
        check_apart(key, value, label)
    given = _listed(graphs)
    parts = None if split is None else read_split(split, len(given))
    kept = np.arange(len(given)) if parts is None else np.sort(np.concatenate([*parts.values()]))
    xs, edges, attrs, labels, truths = zip(
        *(read_graph(given[each], each, node_truth, label) for each in kept.tolist()), strict=True
    )
    ptr = offsets([len(x) for x in xs])
    task, y, truth = infer_task(rule, np.concatenate(labels), np.concatenate(truths))
    pairs = np.hstack([each + start for each, start in zip(edges, ptr, strict=False)])
    edge_index, source = undirected(pairs, ptr[-1])
    edge_attr = stack(attrs, kept, "edge_attr")[source]
    linked = read_pairs([] if links is None else links, len(given), "links", "graph")
    linked = np.searchsorted(kept, linked[:, np.isin(linked, kept).all(axis=0)])
    whole = Graphs(
        x=stack(xs, kept, "x"),
        edge_index=edge_index,
        edge_attr=edge_attr if edge_attr.shape[1] else None,
        ptr=ptr,
        y=y,
        links=undirected(linked, len(kept))[0],
    )
    if parts is None:
        parts = read_split(standard_split(y, RandomState(0)), len(kept))
    parts = {name: np.searchsorted(kept, parts[name]) for name in SPLITS}
    if not is_known(y[parts["train"]]).any():
        raise IgibenchError("No training graph has a label: put labelled graphs in 'train'.")
    levels: dict[str, Any] = {}
    if subgraph is not None:
        levels["subgraph"] = _whole_numbers(given, kept, subgraph, whole.sizes, "node")
    if edge_truth is not None:
        counts = np.array([each.shape[1] for each in edges])
        values = _whole_numbers(given, kept, edge_truth, counts, "edge")
        classes = task.num_classes or 2
        if ((values < -1) | (values >= classes)).any():
            raise IgibenchError(
                f"{edge_truth!r} is not a class on every edge: use 0 to {classes - 1}, or -1."
            )
        levels["edge_truth"] = values[source]
    return Content(
        graphs=whole,
        task=task,
        split=parts,
        node_truth=truth,
        new_nodes=draw_new_nodes(whole, RandomState(0)) if rule == "majority" else None,
        **levels,
    )


def check_apart(option: str, truth: str | None, label: str) -> None:
    """Refuse truth that is in an attribute which methods see."""
    if isinstance(truth, str) and truth in ("x", "edge_attr", "edge_index", label):
        raise IgibenchError(
            f"{option}={truth!r} names something that methods are shown: keep the truth "
            "in an attribute of its own, apart from the features and the label."
        )


def _whole_numbers(graphs: list[Data], kept: Array, name: str, counts: Array, unit: str) -> Array:
    """An attribute with a whole number for each node or edge, joined over the kept graphs."""
    blocks = []
    for number, count in zip(kept.tolist(), counts, strict=True):
        stored = graphs[number].to_dict().get(name, []) if isinstance(name, str) else []
        values = numbers(stored, f"{name!r} of graph {number}").ravel()
        if len(values) != count or not (np.isfinite(values) & (values == np.floor(values))).all():
            raise IgibenchError(
                f"Graph {number} has {count} {unit}s: give it an attribute {name!r} with one whole "
                f"number for each."
            )
        blocks.append(values.astype(np.int64))
    return np.concatenate(blocks)


def _listed(graphs: Any) -> list[Data]:
    from torch_geometric.data import Batch, Data

    if isinstance(graphs, Batch):
        graphs = graphs.to_data_list()
    iterable = hasattr(graphs, "__iter__") or hasattr(graphs, "__getitem__")
    given = list(graphs) if iterable else []
    if not given or not all(isinstance(each, Data) for each in given):
        raise IgibenchError("Give the graphs as a list of PyG Data objects, or a PyG dataset.")
    return given


def read_graph(
    graph: Data, number: int, node_truth: str | None, label: str | None
) -> tuple[Array, ...]:
    """One graph's features, edges, edge features, and the label and truth if named, checked."""
    stored = graph.to_dict()

    def get(name: str, default: Array | None = None) -> Array:
        if stored.get(name) is not None:
            return numbers(stored[name], f"{name!r} of graph {number}")
        if default is None:
            raise IgibenchError(
                f"Graph {number} has no attribute {name!r}: set it (to -1 where a class is not "
                f"known), or name one of {', '.join(stored)}."
            )
        return default

    def rows(name: str, values: Array, count: int, unit: str) -> Array:
        values = values.reshape(-1, 1) if values.ndim < 2 else values
        if values.ndim > 2 or len(values) != count:
            raise IgibenchError(
                f"Graph {number} has {count} {unit}s, but its {name!r} has the shape "
                f"{list(values.shape)}: give one row for each {unit}."
            )
        return values

    truth = np.atleast_1d(np.zeros(graph.num_nodes or 0) if node_truth is None else get(node_truth))
    y = np.zeros(1) if label is None else get(label).ravel()
    x = np.atleast_1d(get("x", np.ones(stored.get("num_nodes") or len(truth))))
    size = stored.get("num_nodes") or len(x)
    if size == 0:
        raise IgibenchError(f"Graph {number} has no nodes: leave it out.")
    if truth.size != size or size not in truth.shape:
        raise IgibenchError(
            f"Graph {number} has {size} nodes, but its {node_truth!r} has the shape "
            f"{list(truth.shape)}: give one value for each node."
        )
    if len(y) != 1:
        raise IgibenchError(
            f"{label!r} of graph {number} has {len(y)} values: give one label for the whole "
            "graph, or name the attribute that has it with label=."
        )
    if "edge_index" not in stored and stored.keys() & {"adj_t", "adj"}:
        raise IgibenchError(f"Graph {number} has an adjacency matrix: give it an edge_index.")
    edges = read_pairs(get("edge_index", np.zeros(0)), size, f"edges of graph {number}", "node")
    count = edges.shape[1]
    attr = rows("edge_attr", get("edge_attr", np.zeros((count, 0))), count, "edge")
    x = rows("x", x, size, "node")
    return x if x.size else np.ones((size, 1)), edges, attr, y, truth.ravel()


def stack(blocks: tuple[Array, ...], graphs: Array, name: str) -> Array:
    """All graphs' features as float32, once they are shown to be finite and of one width."""
    filled = {graph: block for graph, block in zip(graphs, blocks, strict=True) if len(block)}
    if not filled:
        return np.zeros((0, 0), dtype=np.float32)
    widths = {block.shape[1]: graph for graph, block in reversed(filled.items())}
    if len(widths) > 1:
        found = " and ".join(f"{width} in graph {graph}" for width, graph in [*widths.items()][:2])
        raise IgibenchError(f"The columns of {name!r} number {found}: give every graph the same.")
    with np.errstate(over="ignore"):
        values = np.concatenate([*filled.values()], dtype=np.float32)
    if not (finite := np.isfinite(values).all(axis=1)).all():
        graph = np.repeat(graphs, [len(block) for block in blocks])[np.argmin(finite)]
        raise IgibenchError(
            f"{name!r} of graph {graph} has NaN, infinity or a value too large for float32: "
            "replace those values."
        )
    return values

"""`Evaluator`: from a method's scores to the protocol's figures. It needs NumPy alone."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.data.formats.inputs import numbers
from igibench.errors import IgibenchError, check_choice
from igibench.graphs import Array, is_known
from igibench.scoring.level import Level
from igibench.scoring.lifting import group_mean, group_truth, midpoint
from igibench.scoring.predictions import check, num_classes
from igibench.scoring.ranking import margins

# Raise it whenever the same predictions could get another figure: stored results depend on it.
EVALUATOR_VERSION = 1

_PAPER_METRICS = ("accuracy", "nmi", "ari", "macro_f1")


class Evaluator:
    """Scores predictions against a dataset's truth.

    Args:
        data: a `Dataset`, or a name or folder for `igibench.load`.
        options: what `load` takes with a name, such as `setting="seen"`.
    """

    eval_metric = "score"  # As in OGB, the key of the ranked figure.

    def __init__(self, data: Dataset | str | os.PathLike[str], **options: Any) -> None:
        if isinstance(data, str | os.PathLike):
            from igibench.data.registry import load

            data = load(data, **options)
        elif not isinstance(data, Dataset):
            raise IgibenchError(
                f"Evaluator got a {type(data).__name__}: give it a whole Dataset, or its name."
            )
        elif options:
            raise IgibenchError(
                f"Options ({', '.join(options)}) cannot change a Dataset that is already loaded: "
                "give them to igibench.load, or give Evaluator the dataset's name."
            )
        self.data = data
        self._splits = {split: _Split(data, split) for split in SPLITS}

    def __repr__(self) -> str:
        return f"Evaluator({self.data!r})"

    def eval(
        self,
        scores: object,
        split: str | None = None,
        *,
        edges: object = None,
        subgraphs: object = None,
        graphs: object = None,
    ) -> dict[str, float]:
        """Every figure that applies to these predictions. `score` is the ranked one.

        Each argument has a row for each of the split's own items, as in `data.graphs(split)`:
        one score (higher for class 1, or for a higher real value), or a logit for each class.

        Args:
            scores: for the nodes. Or OGB's `{"y_true": ..., "y_pred": ...}`, in which `y_true`
                must be the split's node truth.
            split: `train`, `valid` or `test`. By default `test`, or the one that `y_true` is from.
            edges: for the columns of `edge_index`; by default the mean of each edge's two nodes.
            subgraphs: for the subgraphs, as `Dataset.subgraphs(split)` numbers them; by default
                the mean of each one's nodes.
            graphs: for the graphs' labels. They count only in the `new-graphs` setting.
        """
        if isinstance(scores, Mapping):
            scores, split = self._from_ogb(scores, split)
        part, values = self._checked(scores, "test" if split is None else split)
        ranks = part.nodes.ranks(values)
        figures = part.per_graph(ranks)
        # Two logits are lifted as their difference, whose ties survive the mean.
        lifted = margins(values)[:, 1] if values.shape[1:] == (2,) else values
        result = {
            "score": float(np.nanmean(figures)),
            "scorable_graphs": int(is_known(figures).sum()),
            **part.nodes.pooled(ranks),
            **part.nodes.agreement(values),
            "edge_score": part.edge_score(lifted, edges),
            "subgraph_score": part.subgraph_score(lifted, subgraphs),
            **({} if graphs is None else part.graph_figures(graphs)),
        }
        return {name: value for name, value in result.items() if value is not None}

    def per_graph(self, scores: object, split: str = "test") -> Array:
        """Each graph's figure, NaN where it is not scorable. The mean of the rest is `score`."""
        part, values = self._checked(scores, split)
        return part.per_graph(part.nodes.ranks(values))

    def paper_metrics(self, scores: object, split: str = "test") -> dict[str, float]:
        """The IGI paper's means over graphs, without its flip, beside those of always answering 0.

        The `paper_*` figures need a score per class. Real-valued truth has none of them.
        """
        part, values = self._checked(scores, split)
        if not part.nodes.classes:
            return {}
        constant = np.zeros((len(values), part.nodes.classes))  # A tie goes to class 0.
        result: dict[str, float] = {}
        for prefix, answer in (("paper", values), ("constant", constant)):
            if figures := part.nodes.agreement(answer, per_graph=True):
                result |= {f"{prefix}_{name}": figures[name] for name in _PAPER_METRICS}
        return result

    def _from_ogb(self, given: Mapping[str, object], split: str | None) -> tuple[object, str]:
        if set(given) != {"y_true", "y_pred"}:
            raise IgibenchError(
                f"The dictionary has the keys {list(given)}: give exactly 'y_true' and 'y_pred'."
            )
        y_true = numbers(given["y_true"], "y_true")
        y_true = y_true[:, 0] if y_true.shape[1:] == (1,) else y_true
        names = SPLITS if split is None else (split,)
        found = [name for name in names if _is_truth(y_true, self.data.node_truth(name))]
        if not found:
            raise IgibenchError(
                f"y_true is not the node truth of {f'the {split}' if split else 'any'} split of "
                f"{self.data.name}: give data.node_truth(split), and y_pred for the same nodes "
                "in the same order, from a loader that does not shuffle."
            )
        if len(found) > 1:
            raise IgibenchError(f"y_true fits {' and '.join(found)}: name the one with split=.")
        return given["y_pred"], found[0]

    def _checked(self, scores: object, split: str) -> tuple[_Split, Array]:
        check_choice("split", split, SPLITS)
        part = self._splits[split]
        return part, check(scores, part.nodes.size, self.data.task, "node", f" of {split}")


def _is_truth(given: Array, truth: Array) -> bool:
    """Whether `given` is `truth`, which may have been through a float32 tensor."""
    if given.dtype == np.float32:
        truth = truth.astype(np.float32)
    return np.array_equal(given, truth, equal_nan=True)


@dataclass
class _Split:
    """One split's truth at each level, gathered on first use."""

    data: Dataset
    name: str

    @cached_property
    def nodes(self) -> Level:
        graphs, classes = self.data.graphs(self.name), num_classes(self.data.task, "node")
        truth, scored = self.data.node_truth(self.name), self.data.scored_nodes(self.name)
        return Level(truth, graphs.batch, len(graphs), classes, scored)

    @cached_property
    def edges(self) -> Level | None:
        truth = self.data.edge_truth(self.name)
        if truth is None:
            return None
        graphs, classes = self.data.graphs(self.name), num_classes(self.data.task, "edge")
        start, end = graphs.edge_index
        scored = self.data.scored_nodes(self.name)
        once = (start < end) & (scored[start] | scored[end])
        return Level(truth, graphs.batch[start], len(graphs), classes, once)

    @cached_property
    def subgraphs(self) -> tuple[Level, Array] | None:
        """The subgraphs, and each node's."""
        member = self.data.subgraphs(self.name)
        if member is None:
            return None
        graphs, classes = self.data.graphs(self.name), num_classes(self.data.task, "subgraph")
        count = int(member.max(initial=-1)) + 1
        truth = group_truth(self.data.node_truth(self.name), member, count, classes)
        graph = np.zeros(count, dtype=np.int64)
        graph[member] = graphs.batch
        touched = np.bincount(member[self.data.scored_nodes(self.name)], minlength=count) > 0
        return Level(truth, graph, len(graphs), classes, touched), member

    def per_graph(self, ranks: dict[int, Array]) -> Array:
        figures = self.nodes.per_graph(ranks)
        if not is_known(figures).any():
            raise IgibenchError(
                f"No graph in the {self.name} split of {self.data.name} has two scored nodes of "
                "different truth, so there is nothing to rank: score another split, or add such "
                "graphs to this one."
            )
        return figures

    def edge_score(self, nodes: Array, given: object) -> float | None:
        graphs = self.data.graphs(self.name)
        if given is not None:
            values = check(given, graphs.num_edges, self.data.task, "edge")
        if self.edges is None:
            return None
        if given is None:
            return self.edges.score(midpoint(*nodes.take(graphs.edge_index, axis=0)))
        return self.edges.score(midpoint(values, values.take(graphs.reverse, axis=0)))

    def subgraph_score(self, nodes: Array, given: object) -> float | None:
        if self.subgraphs is None:
            return None
        level, member = self.subgraphs
        if given is None:
            return level.score(group_mean(nodes, member, level.size))
        return level.score(check(given, level.size, self.data.task, "subgraph"))

    def graph_figures(self, given: object) -> dict[str, float | None]:
        labels = self.data.content.y[self.data.index(self.name)]
        values = check(given, len(labels), self.data.task, "graph")
        together = np.zeros(len(labels), dtype=np.int64)
        level = Level(labels, together, 1, num_classes(self.data.task, "graph"))
        if self.data.setting != "new-graphs" or not len(level.kept):
            return {}
        if level.classes:
            accuracy = level.agreement(values).get("accuracy")
            return {"graph_auroc": level.score(values), "graph_accuracy": accuracy}
        errors = values[level.kept] - level.truth
        varies = level.truth.min() < level.truth.max()
        return {
            "graph_r2": float(1 - np.mean(errors**2) / level.truth.var()) if varies else None,
            "graph_mae": float(np.abs(errors).mean()),
        }

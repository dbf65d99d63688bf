"""Compute a dataset's audit."""

from functools import partial
from typing import Any

import numpy as np

from igibench.data.dataset import Dataset
from igibench.data.describe import describe
from igibench.errors import IgibenchError
from igibench.graphs import Array
from igibench.runs.audit import shortcuts
from igibench.runs.audit.ceiling import ceiling, mixed_graphs
from igibench.runs.audit.overlap import shared_graphs
from igibench.runs.table import counts_in_mean
from igibench.scoring.evaluator import Evaluator

FORMAT = 1


class Audit:
    """What is chosen once with the training truth, and then scored on a split."""

    def __init__(self, data: Dataset) -> None:
        for split in ("train", "valid", "test"):
            if not len(mixed_graphs(data.graphs(split), data.node_truth(split))):
                raise IgibenchError(
                    f"No graph in the {split} split of {data.name} has nodes of different truth: "
                    "an audit needs such graphs in every split."
                )
        self.data, self.evaluator = data, Evaluator(data)
        self.train = shortcuts.node_level(data, "train")
        self.column, self.sign = shortcuts.best_column(data.train.x.T, self.train)
        nearby = (shortcuts.nearby(data.train, each) for each in range(data.train.num_features))
        self.near, self.near_sign = shortcuts.best_column(nearby, self.train)
        self.model, self.ceiling = ceiling(data)
        self.shared = len(shared_graphs(data))
        standard_pheme = data.version and not counts_in_mean(data.name)
        self.profiles = shortcuts.profile_count(data.content.graphs) if standard_pheme else None

    def record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "name": self.data.name,
            "version": self.data.version,
            "fingerprint": self.data.fingerprint,
            "sizes": describe(self.data),
            "audit": self.figures("test"),
            "audit_valid": self.figures("valid"),
            "best_feature": self.column,
            "ceiling_model": self.model,
        }

    def figures(self, split: str) -> dict[str, float]:
        data, evaluate = self.data, partial(self.evaluator.eval, split=split)

        def score(shortcut: shortcuts.Shortcut) -> float:
            values = shortcuts.facing(
                shortcut(data.graphs(split)), shortcut(data.train), self.train
            )
            return evaluate(values)["score"]

        copied, top = evaluate(shortcuts.label_copy(data, split)), evaluate(self.ceiling[split])
        low, high = interval(self.evaluator.per_graph(self.ceiling[split], split))
        figures = {
            "random": score(lambda graphs: np.random.RandomState(0).rand(graphs.num_nodes)),
            "position": score(shortcuts.position),
            "degree": score(lambda graphs: graphs.degree),
            "feature": score(lambda graphs: self.sign * graphs.x[:, self.column]),
            "nearby_feature": score(
                lambda graphs: self.near_sign * shortcuts.nearby(graphs, self.near)
            ),
            "label_copy": copied["score"],
            "label_copy_pooled": copied["pooled_auroc"],
            "graph_size": shortcuts.graph_size(data, split),
            "profile_count": None
            if self.profiles is None
            else evaluate(self.profiles[data.select(split).nodes])["score"],
            "edge_feature": self._edge_feature(split),
            "ceiling": top["score"],
            "ceiling_low": low,
            "ceiling_high": high,
            "edge_ceiling": top.get("edge_score"),
            "subgraph_ceiling": top.get("subgraph_score"),
            "shared_graphs": self.shared,
        }
        return {name: round(value, 4) for name, value in figures.items() if value is not None}

    def _edge_feature(self, split: str) -> float | None:
        data = self.data
        train, level = shortcuts.edge_level(data, "train"), shortcuts.edge_level(data, split)
        if train is None or level is None or not data.train.num_edges:
            return None
        known = partial(shortcuts.touching, data.train)
        column, sign = shortcuts.best_column(map(known, range(data.train.num_features)), train)
        values = sign * shortcuts.touching(data.graphs(split), column)
        return level.score(shortcuts.facing(values, known(column), train))


def interval(per_graph: Array) -> tuple[float, float]:
    """The normal 95% interval of the mean over scorable graphs."""
    figures = per_graph[~np.isnan(per_graph)]
    margin = 1.96 * figures.std() / max(len(figures) - 1, 1) ** 0.5
    return float(max(figures.mean() - margin, 0)), float(min(figures.mean() + margin, 1))

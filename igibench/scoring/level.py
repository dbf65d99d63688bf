"""`Level`: the truth of a split's nodes, edges, subgraphs or graphs, ready to be ranked against."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from igibench.graphs import Array, is_known
from igibench.scoring import ranking
from igibench.scoring.agreement import agreement


class Level:
    """Items of one kind. Only those that are `scored` and whose truth is known count.

    Attributes:
        size: how many items there are, and so how many rows of scores.
        kept: the numbers of the items that count.
        truth: their truth.
        graph: their graphs, out of `num_graphs`.
        classes: the number of classes, or 0 for real-valued truth.
    """

    def __init__(
        self, truth: Array, graph: Array, num_graphs: int, classes: int, scored: Array | bool = True
    ) -> None:
        self.size = len(truth)
        self.kept = np.flatnonzero(is_known(truth) & scored)
        self.truth = truth[self.kept].astype(np.int64 if classes else np.float64)
        self.graph = graph[self.kept]
        self.num_graphs = num_graphs
        self.classes = classes

    @cached_property
    def _positives(self) -> dict[int, Array]:
        """The items of each class that can be ranked against the rest. Of two, 1 is sought."""
        counts = np.bincount(self.truth, minlength=self.classes)
        sought = [1] if self.classes == 2 else range(self.classes)
        return {each: self.truth == each for each in sought if 0 < counts[each] < len(self.kept)}

    @cached_property
    def _truth_ranks(self) -> Array:
        return ranking.dense_ranks(self.truth)

    def ranks(self, scores: Array) -> dict[int, Array]:
        """The order of the kept items for each class; for real-valued truth, the one order."""
        scores = scores.take(self.kept, axis=0)
        if scores.ndim == 1:
            return {1: ranking.dense_ranks(scores)}
        margins = ranking.margins(scores)
        return {each: ranking.dense_ranks(margins[:, each]) for each in self._positives}

    def per_graph(self, ranks: dict[int, Array]) -> Array:
        """Each graph's AUROC or concordance index, or NaN if all its items have the same truth."""
        if not self.classes:
            return ranking.concordance(ranks[1], self._truth_ranks, self.graph, self.num_graphs)
        total, classes = np.zeros(self.num_graphs), np.zeros(self.num_graphs)
        for each, positive in self._positives.items():
            figures = ranking.auroc(ranks[each], positive, self.graph, self.num_graphs)
            total += np.nan_to_num(figures)
            classes += is_known(figures)
        return ranking.ratio(total, classes)

    def score(self, scores: Array) -> float | None:
        """The mean figure of the scorable graphs, or None if there are none."""
        figures = self.per_graph(self.ranks(scores))
        return float(np.nanmean(figures)) if is_known(figures).any() else None

    def pooled(self, ranks: dict[int, Array]) -> dict[str, float]:
        """The figures of all graphs' items together. Their truth must not be constant."""
        if not self.classes:
            index = ranking.concordance(ranks[1], self._truth_ranks, np.zeros_like(self.graph), 1)
            return {"pooled_auroc": float(index[0])}
        figures = [ranking.pooled(ranks[each], hit) for each, hit in self._positives.items()]
        auroc, precision = np.mean(figures, axis=0).tolist()
        return {"pooled_auroc": auroc, "pooled_ap": precision}

    def agreement(self, scores: Array, *, per_graph: bool = False) -> dict[str, float]:
        """The figures of the argmax of a score per class; nothing for a single score."""
        if scores.ndim == 1 or not len(self.kept):
            return {}
        group = self.graph if per_graph else np.zeros_like(self.graph)
        return agreement(self.truth, scores.argmax(axis=1)[self.kept], group, self.classes)

"""How far the scores can be trusted: held-out labels, and agreement between seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from igibench.graphs import Array, Graphs, offsets, ranges
from igibench.identification.fits import Fit
from igibench.identification.folds import Folds, Unit
from igibench.scoring.ranking import concordance, dense_ranks
from igibench.task import Rule

Verdict = Literal["nothing", "weak", "learned"]
# Standard errors on each side of a 98% interval. Every fold trains the others' models, which can
# double the variance of their mean.
WIDTH = 2.326 * 2**0.5
MIN_DRAWS, MAX_DRAWS = 40, 300
CLEAR, AGREED, UNRELATED = 0.6, 0.5, 0.1


@dataclass(frozen=True, kw_only=True)
class Trust:
    """The evidence for a method's scores. A figure is None where it cannot be measured.

    Attributes:
        metric: what `score` is. Chance is 0.5, and the best is 1.
        score: how well held-out labels are predicted; `low` and `high` bound its 98% interval.
        size_score: the same figure for the number of nodes alone, in its better direction.
        held_out: how many distinct graphs it rests on; `unit` says what was held out together.
        pooled: whether pooled node scores stood in for the method's own prediction of a graph.
        agreement: the correlation of two seeds' scores within graphs, as the mean over pairs.
    """

    metric: str
    score: float | None
    low: float | None
    high: float | None
    size_score: float | None
    held_out: int
    unit: Unit
    pooled: bool
    agreement: float | None

    @property
    def predicted(self) -> bool:
        """Whether held-out labels are predicted better than by chance."""
        return self.low is not None and self.low > 0.5

    @property
    def verdict(self) -> Verdict:
        if not self.predicted or (self.agreement is not None and self.agreement < UNRELATED):
            return "nothing"
        return "weak" if self.doubts else "learned"

    @property
    def doubts(self) -> list[str]:
        if self.low is None or self.size_score is None:
            return []
        found = {
            "the labels may be predicted only a little better than by chance": self.low < CLEAR,
            "size alone may predict the labels as well": self.low <= self.size_score,
            "the scores do not tell a graph's nodes apart": self.agreement is None,
            "the seeds disagree on the nodes": self.agreement is not None
            and self.agreement < AGREED,
        }
        return [text for text, holds in found.items() if holds]

    @property
    def headline(self) -> str:
        if self.verdict == "nothing":
            about = " about the nodes" if self.predicted else ""
            return f"The scores mean nothing: nothing was learned{about}."
        if self.verdict == "weak":
            return f"Treat the scores as hints: {'; '.join(self.doubts)}."
        return "The labels were learned, and the seeds agree on the nodes."

    @property
    def evidence(self) -> list[str]:
        """The figures in sentences."""
        if self.score is None or self.low is None:
            return [
                "No label could be tested on held-out graphs: give more graphs that differ, with "
                "several of each label."
            ]
        lines = [
            f"On held-out {self.unit} the labels are predicted with {self.metric} {self.score:.2f} "
            f"(98% interval {self.low:.2f} to {self.high:.2f}); chance gives 0.50, and size alone "
            f"{self.size_score:.2f}."
        ]
        if not self.predicted and self.score >= CLEAR:
            lines.append("With so few labelled examples, luck can do as well: label more graphs.")
        if self.agreement is not None:
            lines.append(
                f"Within graphs, two seeds' scores have a correlation of {self.agreement:.2f}."
            )
        return lines


def graph_predictions(graphs: Graphs, fits: Sequence[Fit], folds: Folds, rule: Rule) -> Array:
    """Each graph's place, from 0 to 1, by the seed that never saw its label, or else by all."""
    from scipy.stats import rankdata

    places = np.zeros((len(fits), len(graphs), fits[0].nodes.shape[1]))
    for seed, fit in enumerate(fits):
        seen = np.flatnonzero(graphs.labelled & (folds.fold != seed))
        own = _pooled(graphs, fit.nodes, seen, rule) if fit.graphs is None else fit.graphs
        unseen = folds.unseen(seed)
        places[seed, unseen] = rankdata(own[unseen], axis=0) / (len(unseen) + 1)
    held = places[folds.fold, np.arange(len(graphs))]
    return np.where(folds.fold[:, None] >= 0, held, places.mean(axis=0))


def _pooled(graphs: Graphs, nodes: Array, seen: Array, rule: Rule) -> Array:
    """The pooling of node scores that best orders the labels that the method has seen."""
    assert graphs.y is not None
    total = np.add.reduceat(nodes, graphs.ptr[:-1])
    options = [total / graphs.sizes[:, None]]
    if rule in ("presence", "unknown"):
        options.append(np.maximum.reduceat(nodes, graphs.ptr[:-1]))
    if rule in ("sum", "unknown"):
        options.append(total)
    truths, together = truth_columns(graphs.y[seen], nodes.shape[1]), np.zeros_like(seen)
    return max(options, key=lambda each: _ordering(_ranks(each[seen]), truths, together))


def truth_columns(y: Array, columns: int) -> Array:
    """What each column of scores should order."""
    return y[:, None] if columns == 1 else y[:, None] == np.arange(columns)


def assess(graphs: Graphs, fits: Sequence[Fit], folds: Folds, predictions: Array) -> Trust:
    assert graphs.y is not None
    held, columns = folds.tested, predictions.shape[1]
    truths, fold = truth_columns(graphs.y[held], columns), folds.fold[held]
    score = low = high = size_score = None
    if found := interval(predictions[held], truths, fold, folds.group[held]):
        score, low, high = found
        sizes = _ranks(graphs.sizes[held, None]).repeat(columns, axis=1)
        size_score = 0.5 + float(np.nanmean(np.abs(_orderings(sizes, truths, fold) - 0.5)))
    real = graphs.y.dtype.kind == "f"
    sought = np.arange(len(graphs)) if real or columns > 1 else np.flatnonzero(graphs.y == 1)
    return Trust(
        metric="concordance" if real else "AUROC" if columns == 1 else "mean AUROC",
        score=score,
        low=low,
        high=high,
        size_score=size_score,
        held_out=len(held),
        unit=folds.unit,
        pooled=fits[0].graphs is None,
        agreement=agreement(graphs, [each.nodes for each in fits], sought),
    )


def interval(
    predictions: Array, truths: Array, fold: Array, group: Array
) -> tuple[float, float, float] | None:
    """How well predictions order the truth within folds, and the ends of an interval for that.

    The standard error is the larger of two. Drawing whole groups anew allows for related graphs.
    Shuffling the truth allows for a rare class, whose few members may all rank high by luck.
    """
    if not len(fold) or np.isnan(score := _ordering(ranks := _ranks(predictions), truths, fold)):
        return None
    random = np.random.default_rng(0)
    members, sizes = np.argsort(group, kind="stable"), np.unique(group, return_counts=True)[1]
    starts, by_fold = offsets(sizes), np.argsort(fold, kind="stable")
    drawn, shuffled = [score], [0.5]
    for _ in range(int(np.clip(2_000_000 // truths.size, MIN_DRAWS, MAX_DRAWS))):
        groups = random.integers(len(sizes), size=len(sizes))
        rows = members[ranges(starts[groups], sizes[groups])]
        drawn.append(_ordering(ranks[rows], truths[rows], fold[rows]))
        rows = np.lexsort((random.random(len(fold)), fold))
        shuffled.append(_ordering(ranks[by_fold], truths[rows], fold[by_fold]))
    half = WIDTH * float(max(np.nanstd(drawn), np.nanstd(shuffled)))
    return score, max(score - half, 0.0), min(score + half, 1.0)


def _ranks(values: Array) -> Array:
    return np.column_stack([dense_ranks(column) for column in values.T])


def _orderings(ranks: Array, truths: Array, fold: Array) -> Array:
    """For each column, the share of pairs in the right order. Only one fold's graphs are paired."""
    count, found = int(fold.max()) + 1, []
    for column, truth in zip(ranks.T, truths.T, strict=True):
        level = dense_ranks(truth)
        cells, alike = np.unique(level * count + fold, return_counts=True)
        pairs = np.bincount(fold, minlength=count) ** 2 - np.bincount(
            cells % count, alike**2, count
        )
        each = np.nan_to_num(concordance(column, level, fold, count))
        found.append(each @ pairs / pairs.sum() if pairs.any() else np.nan)
    return np.array(found)


def _ordering(ranks: Array, truths: Array, fold: Array) -> float:
    found = _orderings(ranks, truths, fold)
    return float("nan") if np.isnan(found).all() else float(np.nanmean(found))


def agreement(graphs: Graphs, scores: Sequence[Array], index: Array) -> float | None:
    """The mean correlation of two seeds' scores on these graphs, each less its graph's mean."""
    sizes = graphs.sizes[index]
    nodes, starts = ranges(graphs.ptr[index], sizes), offsets(sizes)[:-1]
    units = []
    for each in scores:
        own = each[nodes] - each[nodes[starts]].repeat(
            sizes, axis=0
        )  # Equal scores give 0 exactly.
        own -= (np.add.reduceat(own, starts) / sizes[:, None]).repeat(sizes, axis=0)
        units.append(own.ravel() / (np.linalg.norm(own) or 1))
    if not any(each.any() for each in units):
        return None
    return float(np.mean([one @ other for one, other in combinations(units, 2)]))

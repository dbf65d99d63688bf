"""What recurs among the top nodes, and how the label differs with and without it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from igibench.data.readers import Reading
from igibench.graphs import Array, Graphs
from igibench.identification.trust import truth_columns

TOP_SHARE = 0.2
MIN_GRAPHS = 3
MAX_CLASSES = 8
# A motif's nodes must be top nodes this often, or this many times as often as other nodes are.
MIN_TOP, MIN_LIFT = 0.3, 3.0
# The share of its top nodes that must be in no better motif.
MIN_NEW = 0.5
# The standard errors by which the label must lean a motif's way.
MIN_LEAN = 2.0
# How much more a motif's amount must tell than its presence, to be reported in its place.
AMOUNT_GAIN = 1.3


@dataclass(frozen=True, eq=False)
class Target:
    """Something that nodes can point to: a class, or higher or lower values.

    Attributes:
        column: the column of scores that speaks of it, which `sign` turns to be higher for it.
        truth: for each graph, what the report averages: whether it has a class, or its label.
        members: the graphs that have the class, or that lie in this half of the labels.
        threshold: a top node's score, times `sign`, is above this.
        most: how many motifs to list.
    """

    name: str
    column: int
    sign: int
    truth: Array
    members: Array
    threshold: float
    most: int

    def scores(self, scores: Array) -> Array:
        return self.sign * scores[:, self.column]


class Pattern(NamedTuple):
    """A description, and the nodes of the sampled graphs that fit it.

    A graph has the pattern if over the share `least` of its nodes fit it.
    """

    text: str
    nodes: Array
    smarts: str | None = None
    least: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Motif:
    """A fragment, or a kind of node, that recurs among the top nodes.

    Attributes:
        motif: a fragment in the notation of SMILES, or a description in the user's feature names.
        smarts: for a fragment, the query that was counted.
        towards: what its nodes point to.
        top_share: the share of its nodes that are top nodes.
        least_share: a graph has the motif if it covers more than this share of its nodes. It is
            0, unless most graphs have some of it and the amount tells more.
        graphs_with: how many labelled graphs have it.
        rate_with: among those, the share of the positive class (of several classes, the share of
            `towards`), or the mean of a real label.
        example: the place among the graphs of one that shows it well.
    """

    motif: str
    smarts: str | None
    towards: str
    top_share: float
    least_share: float
    graphs_with: int
    graphs_without: int
    rate_with: float
    rate_without: float
    example: int = field(repr=False)


def targets(reading: Reading, scores: Array) -> list[Target]:
    graphs, y, label = reading.graphs, reading.graphs.y, reading.label
    assert y is not None
    truths = truth_columns(y, scores.shape[1])

    def target(name: str, column: int, sign: int, members: Array, most: int) -> Target:
        own = sign * scores[members[graphs.batch], column]
        cut = np.quantile(own, 1 - TOP_SHARE, method="lower")
        if cut == own.max() > own.min():  # Many nodes tie for the best score.
            cut = own[own < cut].max()
        return Target(name, column, sign, truths[:, column], members, float(cut), most)

    names = [f"{label} = {each}" for each in reading.classes]
    if not names:
        middle = np.nanmedian(y)
        higher = y > middle if middle < np.nanmax(y) else y >= middle
        return [
            target(f"higher {label}", 0, 1, higher, 8),
            target(f"lower {label}", 0, -1, graphs.labelled & ~higher, 6),
        ]
    if len(names) == 2:
        return [target(names[1], 0, 1, y == 1, 10), target(names[0], 0, -1, y == 0, 4)]
    counts = np.bincount(y[y >= 0])
    common = np.sort(np.argsort(-counts, kind="stable")[:MAX_CLASSES])
    return [target(names[each], each, 1, y == each, 4) for each in common if counts[each]]


def choose(
    patterns: Iterable[Pattern], part: Graphs, scores: Array, target: Target, index: Array
) -> list[Pattern]:
    """The patterns that best join top nodes to the label, without two that mark the same nodes.

    Args:
        part: the sampled graphs, which are numbered `index` among all.
        scores: their nodes' scores for the target.
    """
    top, truth = scores > target.threshold, target.sign * target.truth[index].astype(np.float64)
    ranked = []
    for pattern in patterns:
        amount = np.bincount(part.batch[pattern.nodes], minlength=len(part)) / part.sizes
        hits, size = int(top[pattern.nodes].sum()), len(pattern.nodes)
        if (amount > 0).sum() < MIN_GRAPHS or not hits:
            continue
        share, elsewhere = hits / size, (top.sum() - hits) / max(len(top) - size, 1)
        if share < min(MIN_TOP, MIN_LIFT * elsewhere):
            continue
        lean, usual = _lean(amount > 0, truth), float(f"{np.median(amount):.2g}")
        if (by_amount := _lean(amount > usual, truth)) > AMOUNT_GAIN * lean:
            lean, pattern = by_amount, pattern._replace(least=usual)
        if lean >= MIN_LEAN:
            ranked.append((lean * share, pattern))
    chosen, covered = [], np.zeros(part.num_nodes, dtype=bool)
    for _, pattern in sorted(ranked, key=lambda each: (-each[0], -len(each[1].nodes))):
        own = pattern.nodes[top[pattern.nodes]]
        if (~covered[own]).mean() > MIN_NEW:
            chosen.append(pattern)
            covered[pattern.nodes] = True
    return chosen[: target.most]


def _lean(values: Array, truth: Array) -> float:
    """Their correlation, in the standard errors that it has by chance."""
    values = values - values.mean()
    return float(values @ truth / ((values.std() * truth.std() * len(truth) ** 0.5) or 1))


def describe(
    pattern: Pattern,
    part: Graphs,
    scores: Array,
    target: Target,
    index: Array,
    labelled: Array,
    amounts: Array,
) -> Motif:
    """The pattern's counts over all labelled graphs, given the share of each that it covers."""
    has = amounts > pattern.least
    top = scores[pattern.nodes] > target.threshold
    marked = np.bincount(part.batch[pattern.nodes], top, len(part))
    shown = np.flatnonzero(marked)
    # The example: of the target, with the motif well marked, and of a size that reads well.
    share = marked[shown] / np.bincount(part.batch[pattern.nodes])[shown]
    size = np.abs(part.sizes[shown] - np.quantile(part.sizes[shown], 0.25))
    best = shown[np.lexsort((size, -share, ~target.members[index[shown]]))[0]]
    inside, outside = target.truth[labelled & has], target.truth[labelled & ~has]
    return Motif(
        motif=pattern.text,
        smarts=pattern.smarts,
        towards=target.name,
        top_share=float(top.mean()),
        least_share=pattern.least,
        graphs_with=len(inside),
        graphs_without=len(outside),
        rate_with=float(inside.mean()),
        rate_without=float(outside.mean()),
        example=int(index[best]),
    )

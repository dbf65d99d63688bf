"""Kinds of node that score high, in the user's own feature names. Small trees find them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from igibench.data.readers import Reading
from igibench.graphs import Array, Graphs, offsets
from igibench.identification.motifs import MIN_GRAPHS, Pattern, Target

MAX_COLUMNS, DEPTH = 40, 3
# A condition stays only if the kind is this much less distinct without it.
NEEDED = 0.85
_NONE = float(np.float32(-1e30))  # The largest of no neighbours' values.


class Condition(NamedTuple):
    column: int
    above: bool
    cut: float

    def holds(self, facts: Array) -> Array:
        return (facts[:, self.column] > self.cut) == self.above


class Kinds:
    """Proposes patterns from the graphs numbered `index`."""

    nodes = 40_000

    def __init__(self, reading: Reading, index: Array, scores: Array) -> None:
        self._reading, self._found = reading, dict[str, list[Condition]]()
        part = reading.graphs.take(index)
        self._columns = _related(part.x, scores)
        self._edge_columns = (
            np.arange(0)
            if part.edge_attr is None or not part.num_edges
            else _related(part.edge_attr, scores[part.edge_index[0]])
        )
        self._facts = self._measure(part)
        self._flags: Array = np.asarray(np.isin(self._facts, (0, 1, _NONE)).all(axis=0))
        own = [reading.feature_names[each] for each in self._columns] + ["neighbours", "triangles"]
        edges = [reading.edge_feature_names[each] for each in self._edge_columns]
        self._names = [
            *(("", name) for name in own),
            *(("neighbour", name) for name in own),
            *(("edge", name) for name in edges),
        ]
        self._flags[[len(own) - 2, len(own) - 1, 2 * len(own) - 2, 2 * len(own) - 1]] = False

    def _measure(self, graphs: Graphs) -> Array:
        """Each node's own facts, then the largest of each among its neighbours and its edges."""
        own = np.column_stack([graphs.x[:, self._columns], graphs.degree, _triangles(graphs)])
        own = own.astype(np.float32)
        around = [_largest(graphs, column[graphs.edge_index[1]]) for column in own.T]
        if graphs.edge_attr is not None:
            around += [_largest(graphs, graphs.edge_attr[:, each]) for each in self._edge_columns]
        return np.column_stack([own, *around])

    def propose(self, scores: Array, target: Target) -> Iterator[Pattern]:
        """The most distinct kind of node, then that of the nodes that are left, and so on."""
        left = np.ones(len(scores), dtype=bool)
        for _ in range(target.most):
            if not (scores[left] > target.threshold).any():
                return
            if not (conditions := _best_kind(self._facts[left], scores[left])):
                return
            text = " and ".join(map(self._text, sorted(conditions)))
            self._found[text], fits = conditions, _all(conditions, self._facts)
            left &= ~fits
            yield Pattern(text, np.flatnonzero(fits))

    def _text(self, condition: Condition) -> str:
        column, above, cut = condition
        place, name = self._names[column]
        if cut == _NONE:
            return "neighbours > 0" if above else "no neighbours"
        if place:
            article = "no" if not above else "an" if place == "edge" else "a"
            return f"{article} {place} with {name}{'' if self._flags[column] else f' > {cut:.12g}'}"
        if self._flags[column]:
            return name if above else f"not {name}"
        return f"{name} {'>' if above else '≤'} {cut:.12g}"

    def amounts(self, texts: Sequence[str]) -> dict[str, Array]:
        """For each kind, the share of each labelled graph's nodes that are of it."""
        graphs = self._reading.graphs
        shares = {text: np.zeros(len(graphs)) for text in texts}
        for index in graphs.parts(self.nodes, np.flatnonzero(graphs.labelled)) if texts else ():
            part = graphs.take(index)
            facts = self._measure(part)
            for text, own in shares.items():
                own[index] = np.bincount(part.batch, _all(self._found[text], facts)) / part.sizes
        return shares


def _largest(graphs: Graphs, values: Array) -> Array:
    result, some = np.full(graphs.num_nodes, _NONE, np.float32), graphs.degree > 0
    result[some] = np.maximum.reduceat(values, offsets(graphs.degree)[:-1][some])
    return result


def _triangles(graphs: Graphs) -> Array:
    """Edges point to the node of higher degree, so that a hub costs no more than other nodes."""
    from scipy.sparse import csr_array

    start, end = graphs.edge_index
    rank = np.argsort(np.argsort(graphs.degree, kind="stable"))
    up = rank[start] < rank[end]
    edges = csr_array((np.ones(up.sum()), (start[up], end[up])), (graphs.num_nodes,) * 2)
    outer, middle = (edges @ edges) * edges, (edges.T @ edges) * edges
    return outer.sum(axis=1) + outer.sum(axis=0) + middle.sum(axis=1)


def _related(values: Array, scores: Array) -> Array:
    """The columns that vary; of very many, those most correlated with the scores."""
    spread = values.std(axis=0, dtype=np.float64)
    strength = np.abs((scores - scores.mean(axis=0)).T @ values).max(axis=0, initial=0)
    varying = np.flatnonzero(spread > 0)
    return np.sort(varying[np.argsort(-strength[varying] / spread[varying])[:MAX_COLUMNS]])


def _all(conditions: Sequence[Condition], facts: Array) -> Array:
    fits = np.ones(len(facts), dtype=bool)
    for each in conditions:
        fits &= each.holds(facts)
    return fits


def _best_kind(facts: Array, scores: Array) -> list[Condition]:
    """The branch of a regression tree whose scores stand out most, less its idle conditions."""
    from sklearn.tree import DecisionTreeRegressor

    excess = (scores - scores.mean()) / (scores.std() or 1)
    model = DecisionTreeRegressor(max_depth=DEPTH, min_samples_leaf=MIN_GRAPHS, random_state=0)
    tree = model.fit(facts, excess).tree_

    def branches(at: int, path: list[Condition]) -> Iterator[list[Condition]]:
        yield path
        if (column := int(tree.feature[at])) >= 0:
            cut = _short(facts[:, column], tree.threshold[at])
            for child, above in ((tree.children_right, True), (tree.children_left, False)):
                yield from branches(child[at], [*path, Condition(column, above, cut)])

    def worth(conditions: list[Condition]) -> float:
        inside = excess[_all(conditions, facts)]
        return float(inside.sum() / max(len(inside), 1) ** 0.6) if conditions else 0.0

    best = max(branches(0, []), key=lambda each: worth(each) * NEEDED ** len(each))
    for condition in list(best):
        rest = [each for each in best if each != condition]
        if rest and worth(rest) >= NEEDED * worth(best):
            best = rest
    return [_plainest(each, facts) for each in best]


def _plainest(condition: Condition, facts: Array) -> Condition:
    """Of conditions that say the same, one without a "not", on the node itself if there is one."""
    same = ((facts > condition.cut) == condition.holds(facts)[:, None]).all(axis=0)
    return Condition(int(same.argmax()), True, condition.cut) if same.any() else condition


def _short(values: Array, cut: float) -> float:
    """A number of few digits that divides the values nearly as `cut` does."""
    below = values <= np.float64(cut)
    lower = values[below].max()
    if lower == _NONE:
        return _NONE
    for digits in range(1, 9):
        for short in (float(f"{lower:.{digits}g}"), float(f"{cut:.{digits}g}")):
            if ((values <= short) != below).sum() <= 0.02 * min(below.sum(), (~below).sum()):
                return short
    return float(lower)

"""The rule expert: a graph has its label when it holds all the motifs of some clause."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.auto.motifs import Motif, Space, Vocabulary
from igibench.methods.auto.sampling import in_parts, sample
from igibench.methods.auto.search import STEP_COST, Search
from igibench.methods.labels import label_groups, shown_labels
from igibench.methods.protocol import Context

MAX_CLAUSES = 12
MAX_MOTIFS = 4
MAX_NODES = 100_000
WORK = 4e8
# What a motif counts for where the rest of its clause is missing, and for the nodes beside it.
INCOMPLETE, BESIDE = 0.3, 0.05


class Clause(NamedTuple):
    """Motifs that together point to class `label`.

    Attributes:
        evidence: for each motif, the log of how much more often the class holds it than others do.
        counts: the training graphs of each class that this clause is the first to cover.
    """

    label: int
    motifs: list[Motif]
    evidence: list[float]
    counts: Array


class Rules:
    """A list of clauses, of which the first to cover a graph gives its odds. Class 0 has none."""

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.classes = classes = context.num_classes
        everyone = np.bincount(shown_labels(train), minlength=classes)
        train = sample(train, label_groups(train, context), MAX_NODES, context.seed)
        self.vocabulary, y = Vocabulary(train), shown_labels(train)
        space, left = Space(train, self.vocabulary), np.ones(len(train), dtype=bool)
        self.clauses: list[Clause] = []
        for label in range(1, classes):
            search = Search(space, y == label, left, WORK / (classes - 1))
            for _ in range(MAX_CLAUSES):
                if not (motifs := _find_motifs(search)):
                    break
                covered = _covered(space, motifs, left)
                evidence = [_evidence(space.match(each).present, search.y) for each in motifs]
                counts = np.bincount(y[covered], minlength=classes)
                self.clauses.append(Clause(label, motifs, evidence, counts))
                left &= ~covered
        counts = [*(each.counts for each in self.clauses), np.bincount(y[left], minlength=classes)]
        sampled = np.bincount(y, minlength=classes)
        self.logits = np.log((np.array(counts) + 0.5) * (everyone + 0.5) / (sampled + 0.5))

    def predict_graphs(self, graphs: Graphs) -> Array:
        return self.logits[in_parts(self._first_clause, graphs)]

    def predict(self, graphs: Graphs) -> Array:
        return in_parts(self._marks, graphs)

    def _first_clause(self, graphs: Graphs) -> Array:
        space, everyone = Space(graphs, self.vocabulary), np.ones(len(graphs), dtype=bool)
        covers = [_covered(space, clause.motifs, everyone) for clause in self.clauses]
        return np.argmax([*covers, everyone], axis=0)

    def _marks(self, graphs: Graphs) -> Array:
        """For each class, the evidence of the best motif that a node is part of.

        The least motif that explains the label may be part of a larger structure, so the nodes
        that touch it come next, those with the most such neighbours first.
        """
        space, marks = Space(graphs, self.vocabulary), np.zeros((graphs.num_nodes, self.classes))
        for label, motifs, evidence, _ in self.clauses:
            found = [space.match(motif) for motif in motifs]
            complete = np.all([each.present for each in found], axis=0)[graphs.batch]
            for matches, weight in zip(found, evidence, strict=True):
                nodes = np.unique(matches.nodes)
                worth = weight * np.where(complete[nodes], 1, INCOMPLETE)
                marks[nodes, label] = np.maximum(marks[nodes, label], worth)
        least = min((min(each.evidence) for each in self.clauses), default=1.0)
        beside = BESIDE * least * (graphs.adjacency() @ (marks > 0)).clip(max=5)
        marks = np.where(marks > 0, marks, beside)
        marks[:, 0] = least / 2
        return marks

    def statements(self, node_names: Sequence[str], edge_names: Sequence[str]) -> list[str]:
        """Each clause as a sentence, given names for the columns of `x` and of `edge_attr`."""
        return [
            f"class {label} if it has "
            + " and ".join(self.vocabulary.text(each, node_names, edge_names) for each in motifs)
            + f": true of {counts[label]} of {counts.sum()} such graphs"
            for label, motifs, _, counts in self.clauses
        ]


def _covered(space: Space, motifs: list[Motif], inside: Array) -> Array:
    for motif in motifs:
        inside = space.match(motif, inside).present
    return inside


def _evidence(present: Array, y: Array) -> float:
    among, elsewhere = ((present[each].sum() + 0.5) / (each.sum() + 1) for each in (y, ~y))
    return max(float(np.log(among / elsewhere)), 0.05)


def _find_motifs(search: Search) -> list[Motif]:
    """Add motifs while each pays its cost; then seek the earlier ones again, given the others."""

    def worth(motifs: list[Motif]) -> float:
        covered = _covered(search.space, motifs, search.left)
        return search.gain_of(covered) - STEP_COST * sum(len(each) + 1 for each in motifs)

    def with_best_at(motifs: list[Motif], at: int) -> list[Motif]:
        if search.work < 0 or not search.y[search.left].any():
            return motifs
        others = motifs[:at] + motifs[at + 1 :]
        found = search.best(_covered(search.space, others, search.left))
        return max(others, [*others[:at], found, *others[at:]], motifs, key=worth)

    motifs: list[Motif] = []
    for count in range(MAX_MOTIFS):
        if len(motifs := with_best_at(motifs, count)) == count:
            break
    for at in reversed(range(len(motifs) - 1)):
        motifs = with_best_at(motifs, at)
    return motifs

"""mi-SVM (Andrews, Tsochantaridis and Hofmann 2002): an SVM that picks its own node labels."""

from dataclasses import dataclass

import numpy as np

from igibench.errors import NotApplicable
from igibench.graphs import Array, Graphs
from igibench.methods.features.raw import RawFeatures
from igibench.methods.labels import label_groups, shown_labels
from igibench.methods.options import Options, within
from igibench.methods.protocol import Context


def relabel(margins: Array, graphs: Graphs, positive: Array) -> Array:
    """The positive nodes: in each positive graph, those with a positive or the top margin."""
    top = np.maximum.reduceat(margins, graphs.ptr[:-1])
    return positive[graphs.batch] & ((margins > 0) | (margins == top[graphs.batch]))


@dataclass(kw_only=True, eq=False)
class MiSVM(Options):
    """Gives nodes their graph's label, then fits a linear SVM and relabels them in turn.

    Of more than two classes, each is sought in turn against the rest.

    Attributes:
        cost: the weight of the nodes' mean loss against half the squared weights.
        rounds: the most SVMs to fit; it stops sooner once no label changes.
        max_nodes: about how many nodes to learn from, in whole graphs, alike for each class.
        published: a cost of 1, on every node, with no balancing of the classes.
    """

    cost: float = 100.0
    rounds: int = within(50, 1)
    max_nodes: int = 20_000
    published: bool = False

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        if context.label_kind != "class":
            raise NotApplicable("mi-SVM needs class labels, since it gives one to each node.")
        shown_labels(train)
        self.features = RawFeatures(train)
        graphs = train.take(train.labelled if self.published else self._sample(train, context))
        # Nodes with the same features are one weighted row to the solver.
        x = np.ascontiguousarray(self.features(graphs))
        _, first, kind = np.unique(
            x.view(f"V{x[0].nbytes}")[:, 0], return_index=True, return_inverse=True
        )
        rows = x[first].astype(np.float64)
        sought = range(context.num_classes) if context.num_classes > 2 else [1]
        planes = [
            self._plane(rows, kind, graphs, np.asarray(graphs.y) == label) for label in sought
        ]
        self.planes = np.column_stack(planes) if len(planes) > 1 else planes[0]

    def _sample(self, train: Graphs, context: Context) -> Array:
        random, groups = np.random.default_rng(context.seed), label_groups(train, context)
        most = max(round(self.max_nodes / train.sizes.mean() / len(groups)), 1)
        return np.concatenate([random.permutation(group)[:most] for group in groups])

    def _plane(self, rows: Array, kind: Array, graphs: Graphs, positive: Array) -> Array:
        """The weights, then the bias. Node `i` has the features `rows[kind[i]]`."""
        from sklearn.svm import LinearSVC

        if positive.all() or not positive.any():
            return np.append(np.zeros(rows.shape[1]), 1.0 if positive.any() else -1.0)
        svm = LinearSVC(C=1.0 if self.published else self.cost, dual=False, tol=1e-3)
        labels = positive[graphs.batch]
        for _ in range(self.rounds):
            counts = np.bincount(2 * kind + labels, minlength=2 * len(rows)).reshape(-1, 2)
            weights = counts / (len(labels) if self.published else 2 * counts.sum(axis=0))
            row, label = counts.nonzero()
            svm.fit(rows[row], label, sample_weight=weights[row, label])
            before, labels = labels, relabel(svm.decision_function(rows)[kind], graphs, positive)
            if np.array_equal(before, labels):
                break
        return np.append(svm.coef_[0], svm.intercept_)

    def predict(self, graphs: Graphs) -> Array:
        return self.features(graphs) @ self.planes[:-1] + self.planes[-1]

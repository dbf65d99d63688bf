"""The block expert: a `Field` whose states are pairs of a class and a nuisance cluster."""

import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.linalg import orth
from scipy.optimize import linear_sum_assignment
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.mixture import GaussianMixture
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from igibench.graphs import Array, Graphs
from igibench.methods.auto.field import Field
from igibench.methods.auto.sampling import in_parts, sample
from igibench.methods.clustering import sample_rows
from igibench.methods.features.raw import Standardiser
from igibench.methods.labels import label_groups, shown_labels
from igibench.methods.protocol import Context

MAX_NODES = 50_000
MAX_FEATURES = 256
MAX_STATES = 32
CLUSTER_COUNTS = (1, 2, 3, 4, 5, 6, 8, 12)
NEVER = -20.0


def suits(graphs: Graphs, classes: int) -> bool:
    """Whether most features are real-valued, and neither they nor the classes are too many.

    Among binary features, EM's classes drift away from the label, and a small validation set
    cannot refute them.
    """
    real = Standardiser(graphs.x).real
    mostly_real = 2 * int(real.sum()) > len(real)
    return mostly_real and len(real) <= MAX_FEATURES and 2 <= classes <= MAX_STATES


class ClassField:
    """Crosses classes with the clusters of the real-valued features, whose number BIC picks.

    Clusters take up the structure in the features that has nothing to do with the label. So they
    are sought without the directions in which the guessed classes differ: a strong class would
    otherwise become a cluster, and leave its own states to mean something else.
    """

    def __init__(self, graphs: Graphs, classes: int, seed: int) -> None:
        self.standardise, self.classes, self.seed = Standardiser(graphs.x), classes, seed
        self.real = self.standardise.real
        self.field, self.mixture = Field(~self.real), None

    def _find_clusters(self, x: Array, guess: Array) -> None:
        chances = softmax(guess, axis=1)
        self.apart = orth(x.T @ (chances - chances[0]), rcond=1e-3)
        points = sample_rows(self._nuisance(x), self.seed)[:4000]
        most = max(min(MAX_STATES // self.classes, len(points) // 20), 1)
        mixture = partial(
            GaussianMixture,
            covariance_type="tied",
            reg_covar=1e-3,
            n_init=2,
            random_state=self.seed,
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            mixtures = [mixture(count).fit(points) for count in CLUSTER_COUNTS if count <= most]
        self.mixture = min(mixtures, key=lambda each: each.bic(points))

    def _nuisance(self, x: Array) -> Array:
        return x - x @ self.apart @ self.apart.T

    def _start(self, graphs: Graphs, logits: Array) -> tuple[Array, Array]:
        x, clusters = self.standardise(graphs.x), np.ones((graphs.num_nodes, 1))
        if self.mixture is not None:
            clusters = self.mixture.predict_proba(self._nuisance(x[:, self.real]))
        states = softmax(logits, axis=1)[:, :, None] * clusters[:, None]
        return x, states.reshape(len(x), -1) + 1e-10

    def fit(self, graphs: Graphs, guess: Array, bias: Array) -> None:
        """Both are class logits for each node: `guess` starts EM, and `bias` holds throughout."""
        if self.real.any():
            self._find_clusters(self.standardise(graphs.x)[:, self.real], guess)
        x, start = self._start(graphs, guess + bias)
        self.field.fit(graphs, x, start, bias.repeat(start.shape[1] // self.classes, axis=1))

    def predict(self, graphs: Graphs, guess: Array) -> Array:
        states = self.field.infer(graphs, *self._start(graphs, guess))
        return states.view(graphs.num_nodes, self.classes, -1).logsumexp(dim=2).numpy()


class Blocks:
    """Refines a teacher's node scores with a `ClassField`. The classes' shares give the label."""

    def __init__(self, teacher: Callable[[Graphs], Array]) -> None:
        self.teacher = teacher

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        groups = [*label_groups(train, context), np.flatnonzero(~train.labelled)]
        train, self.context = sample(train, groups, MAX_NODES, context.seed), context
        assert train.y is not None
        classes, scores = context.num_classes, self._teacher_logits(train)
        self.centre, self.scale = scores.mean(axis=0), 1.5 / (scores.std() + 1e-9)
        bias = np.zeros_like(scores)
        if context.rule == "presence" and context.label_kind == "class":
            self.centre[1:] += 1.5 / self.scale
            bias[train.y[train.batch] == 0, 1:] = NEVER
        self.field = ClassField(train, classes, context.seed)
        self.field.fit(train, (scores - self.centre) * self.scale, bias)

        self.order, y = np.arange(classes), shown_labels(train)
        summary = self._summary(train)[train.labelled]
        if not bias.any():  # EM does not keep the classes' names, so the labels give them anew.
            wanted = np.eye(classes)[y] if context.label_kind == "class" else np.outer(y, [-1, 1])
            agreement = (wanted - wanted.mean(axis=0)).T @ summary[:, :classes]
            self.order = linear_sum_assignment(agreement, maximize=True)[1]
        model = LogisticRegression() if context.label_kind == "class" else Ridge()
        self.model = make_pipeline(StandardScaler(), model).fit(summary, y)

    def _teacher_logits(self, graphs: Graphs) -> Array:
        scores = self.teacher(graphs)
        return np.outer(scores, [-1, 1]) if scores.ndim == 1 else scores

    def _logits(self, graphs: Graphs) -> Array:
        def predict(part: Graphs) -> Array:
            return self.field.predict(part, (self._teacher_logits(part) - self.centre) * self.scale)

        return in_parts(predict, graphs)

    def _summary(self, graphs: Graphs) -> Array:
        """Each class's share of a graph's nodes, and its count, which class labels get logged."""
        counts = np.add.reduceat(np.exp(self._logits(graphs), dtype=np.float64), graphs.ptr[:-1])
        amounts = np.log(counts + 0.1) if self.context.label_kind == "class" else counts
        return np.hstack([counts / graphs.sizes[:, None], amounts])

    def predict(self, graphs: Graphs) -> Array:
        logits = self._logits(graphs)[:, self.order]
        return logits if self.context.label_kind == "class" else logits[:, 1] - logits[:, 0]

    def predict_graphs(self, graphs: Graphs) -> Array:
        if self.context.label_kind == "real":
            return self.model.predict(self._summary(graphs))
        chances = np.zeros((len(graphs), self.context.num_classes))
        chances[:, self.model.classes_] = self.model.predict_proba(self._summary(graphs))
        return np.log(chances + 1e-6)

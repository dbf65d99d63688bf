"""`Auto`: fit every expert that suits the task, and blend those that the labels do not refute."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.auto import judge
from igibench.methods.auto.blocks import Blocks, suits
from igibench.methods.auto.links import links_join_likes, spread_labels
from igibench.methods.auto.rules import Rules
from igibench.methods.composed import Composed
from igibench.methods.labels import shown_labels
from igibench.methods.protocol import Context

NETWORKS = {
    "nodes": partial(Composed, encoder="mlp", readout="instance"),
    "neighbours": partial(Composed, encoder="gin"),
    "shapes": partial(Composed, encoder="gin", features="local"),
    "gates": partial(Composed, encoder="gated-blocks", steps=400),
    "lstm": partial(Composed, encoder="lstm", depth=2, steps=400),
}
# A model of how nodes make the label outweighs the networks, which may fit it by other means.
# A rule with exceptions does not: its marks are all or nothing, and some are mere context.
STRUCTURED_WEIGHT = 4.0
# Refuted networks still order the nodes on which the other experts are silent.
TIE_BREAK = 0.02


class Auto:
    """The best method that igibench has, with no options.

    Attributes:
        losses: after `fit`, each expert's loss on each validation graph.
        weights: after `fit`, the share of each expert in a node's score.
    """

    # The ablations in benchmarks/auto.py leave some of these out.
    parts = frozenset({"links", "rules", "blocks", "judge", *NETWORKS})

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        classes = context.label_kind == "class"
        if not valid.labelled.any():
            train, valid = _hold_out(train, context.seed)
        if (
            "links" in self.parts
            and classes
            and not train.labelled.all()
            and links_join_likes(train, valid)
        ):
            train = spread_labels(train, context)
        self.experts: dict[str, Any] = {}
        self.losses: dict[str, Array] = {}
        self._scales: dict[str, float] = {}
        self._features = (
            train.num_features,
            0 if train.edge_attr is None else train.edge_attr.shape[1],
        )

        def add(name: str, expert: Any) -> None:
            if name in self.parts:
                expert.fit(train, valid, context)
                predictions = expert.predict_graphs(valid)[valid.labelled]
                self.experts[name] = expert
                self.losses[name] = judge.graph_losses(predictions, shown_labels(valid))
                self._scales[name] = float(_centred(expert.predict(valid)).std()) or 1.0

        if classes and context.rule in ("presence", "unknown"):
            add("rules", Rules())
        exact = "rules" in self.losses and judge.is_exact(self.losses["rules"], shown_labels(valid))
        for name in ["shapes"] if exact and "shapes" in self.parts else NETWORKS:
            add(name, NETWORKS[name]())
        plausible = judge.plausible if "judge" in self.parts else list
        networks = plausible({name: self.losses[name] for name in NETWORKS if name in self.losses})
        teacher = dict.fromkeys(networks, 1 / len(networks))
        if not exact and suits(train, context.num_classes) and np.ptp(shown_labels(train)) > 0:
            add("blocks", Blocks(partial(self._blend, teacher)))

        self.kept = plausible(self.losses)
        if exact and "rules" not in self.kept:  # A network can only be surer of the same answers.
            self.kept = ["rules"]
        share = 1.0 if set(networks) & set(self.kept) else TIE_BREAK
        weights = {name: share * weight for name, weight in teacher.items()}
        structured = {"blocks": STRUCTURED_WEIGHT, "rules": STRUCTURED_WEIGHT if exact else 0.5}
        weights |= {name: weight for name, weight in structured.items() if name in self.kept}
        self.weights = {name: weight / sum(weights.values()) for name, weight in weights.items()}

    def _blend(self, weights: Mapping[str, float], graphs: Graphs) -> Array:
        scores = [
            _centred(self.experts[name].predict(graphs)) * (weight / self._scales[name])
            for name, weight in weights.items()
        ]
        return np.sum(scores, axis=0)

    def predict(self, graphs: Graphs) -> Array:
        return self._blend(self.weights, graphs)

    def predict_graphs(self, graphs: Graphs) -> Array:
        return np.mean([self.experts[name].predict_graphs(graphs) for name in self.kept], axis=0)

    def explain(
        self, node_names: Sequence[str] | None = None, edge_names: Sequence[str] | None = None
    ) -> list[str]:
        """The rule that was found, a sentence a clause; nothing if none held on validation.

        The names are those of the columns of `x` and of `edge_attr`.
        """
        if "rules" not in self.kept:
            return []
        nodes, edges = self._features
        return self.experts["rules"].statements(
            node_names or [f"x[{each}]" for each in range(nodes)],
            edge_names or [f"edge_attr[{each}]" for each in range(edges)],
        )


def _centred(scores: Array) -> Array:
    scores = scores.astype(np.float64)
    return scores - scores.mean(axis=1, keepdims=True) if scores.ndim == 2 else scores


def _hold_out(train: Graphs, seed: int) -> tuple[Graphs, Graphs]:
    """Set aside a fifth of the labelled graphs; if there are too few, judge on them all."""
    held = np.zeros(len(train), dtype=bool)
    held[np.random.default_rng(seed).permutation(np.flatnonzero(train.labelled))[4::5]] = True
    return (train.take(~held), train.take(held)) if held.any() else (train, train)

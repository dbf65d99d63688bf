"""GSAT (Miao et al. 2022): stochastic attention on nodes, trained with the GIN that it masks."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from torch.nn.functional import softplus

from igibench.graphs import Array, Graphs
from igibench.methods.explainer import Explainer, with_messages
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.layers import dropout
from igibench.methods.nn.readouts import Output, seeks_witnesses
from igibench.methods.options import within


class Attended(nn.Module):
    """Runs the classifier's encoder to choose the attention, then the classifier under it."""

    def __init__(self, classifier: Any, options: "GSAT") -> None:
        super().__init__()
        self.classifier, self.options, self.step = classifier, options, 0
        width = options.width
        self.hidden = nn.ModuleList([nn.Linear(width, 2 * width), nn.Linear(2 * width, width)])
        self.last = nn.Linear(width, 1)

    def logits(self, batch: Batch) -> Tensor:
        """The logit of each node's attention, as a column."""
        h, graphs = self.classifier.encoder(batch)[-1], batch.graphs
        for layer in self.hidden:
            h = layer(h)
            h = h - graphs.spread(graphs.mean(h))
            h = h * graphs.spread((graphs.mean(h * h) + 1e-5).rsqrt())
            h = dropout(h.relu(), self.options.dropout, self.training)
        return self.last(h)

    def forward(self, batch: Batch) -> Output:
        logits = self.logits(batch)
        noise = torch.rand_like(logits).logit(1e-6) if self.training else 0.0
        kept = (logits + noise).sigmoid()
        masked = with_messages(batch, lambda h: kept * batch.edges.neighbours(kept * h))
        output: Output = self.classifier(masked)
        self.step += self.training
        rate = max(0.9 - 0.1 * (self.step // self.options.fall_every), self.options.keep)
        cost = self.options.information * _divergence(logits + noise, rate).mean()
        return output._replace(nodes=kept * output.nodes, penalty=output.penalty + cost)


def _divergence(logits: Tensor, rate: float) -> Tensor:
    """KL(Bernoulli(sigmoid(logits)) ‖ Bernoulli(rate))."""
    odds = math.log(rate / (1 - rate))
    return logits.sigmoid() * (logits - odds) - softplus(logits) - math.log(1 - rate)


@dataclass(kw_only=True, eq=False)
class GSAT(Explainer):
    """Scales each message by the attention at both its ends, and pays for certain attention.

    Where one witness makes a graph positive, the score is the attention. Elsewhere attention
    names no class, so it weighs the classifier's output on the node.

    Attributes:
        keep, fall_every: the prior attention starts at 0.9, and falls by 0.1 after each
            `fall_every` steps until it is `keep`.
        information: weighs the attention's divergence from that prior.
        dropout: in the MLP that gives the attention, which is normalised within each graph.
    """

    PUBLISHED: ClassVar = {
        "width": 64, "depth": 2, "steps": 1600, "batch_nodes": 4000, "learning_rate": 1e-3,
        "weight_decay": 0.0, "patience": 0, "fall_every": 160, "dropout": 0.5,
    }  # fmt: skip
    steps: int = 500
    keep: float = within(0.5, 0.01, 0.9)
    fall_every: int = 25
    information: float = within(1.0)
    dropout: float = within(0.0, 0, 0.9)

    def build(self, inputs: int) -> nn.Module:
        return Attended(super().build(inputs), self)

    def predict(self, graphs: Graphs) -> Array:
        if seeks_witnesses(self.context):
            return self.by_batch(self.network.logits, graphs)
        return super().predict(graphs)

    def predict_edges(self, graphs: Graphs) -> Array:
        """The log of the attention on each edge; where that names no class, its ends' mean."""
        scores = self.predict(graphs)
        if seeks_witnesses(self.context):
            return -softplus(-torch.from_numpy(scores)).numpy()[graphs.edge_index].sum(axis=0)
        return scores[graphs.edge_index].mean(axis=0)

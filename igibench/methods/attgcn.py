"""ATTGCN: GMGCN with a column of attention for each class in place of the mixture layer."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor, nn

from igibench.graphs import Array, Graphs
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.hierarchical import Hierarchical, attention_columns
from igibench.methods.nn.layers import dropout
from igibench.methods.nn.mixture import Hierarchy
from igibench.methods.nn.readouts import Output, seeks_witnesses
from igibench.methods.nn.sparse import Segments
from igibench.methods.nn.supervised import to_scores
from igibench.methods.nn.wide_gat import WideGAT
from igibench.methods.protocol import Context


class Network(nn.Module):
    """Gives each node's attention logits, and each graph's pooled vectors side by side."""

    def __init__(self, inputs: int, classes: int, shape: Hierarchical) -> None:
        super().__init__()
        self.dropout = shape.dropout
        self.encoder = WideGAT(inputs, shape.heads, shape.head_width, shape.width, shape.root)
        self.attend = attention_columns(shape.width, shape.attention_width, classes)
        self.hierarchy = Hierarchy(classes * shape.width, shape.beta)
        self.classify = nn.Linear(classes * shape.width, classes)

    def forward(self, batch: Batch) -> Output:
        h = dropout(self.encoder(batch.x, batch.edges), self.dropout, self.training)
        logits = self.attend(h)
        weighted = batch.graphs.softmax(logits)[:, :, None] * h[:, None]
        return Output(logits, batch.graphs.sum(weighted.flatten(1)))


@dataclass(kw_only=True, eq=False)
class ATTGCN(Hierarchical):
    """A node's score for a class is the log of its share of that class's attention.

    The loss ties no column to a class, so the columns are named after training. Where witnesses
    are sought, nothing marks class 0 and its column is noise, so an even share stands in for it
    (except with `published`).
    """

    def build(self, inputs: int) -> nn.Module:
        return Network(inputs, self.context.num_classes, self)

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        super().fit(train, valid, context)
        logits, graphs = self._logits(train)
        assert train.y is not None
        self.columns = name_columns(graphs.mean(logits).cpu().numpy(), train.y)

    def _logits(self, graphs: Graphs) -> tuple[Tensor, Segments]:
        logits = self.outputs(self.source(graphs)).nodes
        return logits, Segments(graphs.sizes, torch.device(self.context.device))

    def predict(self, graphs: Graphs) -> Array:
        logits, segments = self._logits(graphs)
        scores = to_scores(logits - segments.spread(segments.logsumexp(logits)))[:, self.columns]
        if seeks_witnesses(self.context) and not self.published:
            scores[:, 0] = -np.log(graphs.sizes)[graphs.batch]
        return scores


def name_columns(means: Array, y: Array) -> Array:
    """Each class's column, matched so that its graphs have the highest mean logits there."""
    members = y == np.arange(means.shape[1])[:, None]
    above = members @ (means - means[y >= 0].mean(axis=0))
    return linear_sum_assignment(above / members.sum(1, keepdims=True).clip(1), maximize=True)[1]

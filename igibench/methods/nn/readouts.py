"""Readouts: from node vectors to scores for the nodes and a prediction for each graph."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from igibench.methods.nn.batches import Batch
from igibench.task import Task


class Output(NamedTuple):
    """Scores for a batch's nodes and graphs: a column for each class, or a single one.

    In training, `penalty` is added to the loss on the graphs' labels, and `others` are further
    predictions of those labels, each with a loss of its own.
    """

    nodes: Tensor
    graphs: Tensor
    penalty: Tensor | float = 0.0
    others: tuple[Tensor, ...] = ()


def num_outputs(task: Task) -> int:
    return task.num_classes if task.label_kind == "class" else 1


def seeks_witnesses(task: Task) -> bool:
    """Whether to assume, as classical MIL does, that one positive node makes a positive graph."""
    two_classes = task.label_kind == "class" and task.num_classes == 2
    return two_classes and task.rule in ("presence", "unknown")


class Mean(nn.Module):
    """Class activation maps: a graph's logit is the mean of its nodes' (under `sum`, the sum)."""

    def __init__(self, width: int, task: Task) -> None:
        super().__init__()
        self.task = task
        self.head = nn.Linear(width, num_outputs(task))
        if task.rule == "sum":  # Random outputs would add up to far more than any label.
            nn.init.zeros_(self.head.weight)
            nn.init.zeros_(self.head.bias)

    def pool(self, nodes: Tensor, batch: Batch) -> Tensor:
        return batch.graphs.sum(nodes) if self.task.rule == "sum" else batch.graphs.mean(nodes)

    def forward(self, h: Tensor, batch: Batch) -> Output:
        nodes = self.head(h)
        return Output(nodes, self.pool(nodes, batch))


class Max(Mean):
    """A graph is as positive as its most positive node; of more classes, each takes its best."""

    def pool(self, nodes: Tensor, batch: Batch) -> Tensor:
        if nodes.shape[1] == 2:
            nodes = nodes - nodes[:, :1]
        return batch.graphs.max(nodes)


def instance(width: int, task: Task) -> nn.Module:
    """mi-Net's pooling of node predictions: the maximum where it seeks witnesses, else the mean."""
    return (Max if seeks_witnesses(task) else Mean)(width, task)


class Attention(Mean):
    """Gated attention pooling.

    Attention says that a node matters, but not for which class. The head is linear, so a graph's
    logit is the attention-weighted mean of the head's output on each node: that is the score.
    """

    def __init__(self, width: int, task: Task) -> None:
        super().__init__(width, task)
        self.gates, self.attend = nn.Linear(width, 2 * width), nn.Linear(width, 1, bias=False)

    def forward(self, h: Tensor, batch: Batch) -> Output:
        value, gate = self.gates(h).chunk(2, dim=1)
        logit, nodes = self.attend(torch.tanh(value) * torch.sigmoid(gate)), self.head(h)
        shares = batch.graphs.softmax(logit) * batch.graphs.spread(batch.graphs.counts)
        return Output(nodes, self.pool(shares * nodes, batch))


# Each takes the width of the node vectors and the task.
READOUTS: dict[str, Callable[[int, Task], nn.Module]] = {
    "mean": Mean,
    "max": Max,
    "instance": instance,
    "attention": Attention,
}

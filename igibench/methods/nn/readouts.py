"""Readouts: from node vectors to scores for the nodes and a prediction for each graph."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn

from igibench.methods.nn.batches import Batch
from igibench.task import Task

# Takes the width of the node vectors and the task.
Readout = Callable[[int, Task], nn.Module]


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

    def top(self, nodes: Tensor, batch: Batch) -> Tensor:
        return batch.graphs.max(nodes)

    def pool(self, nodes: Tensor, batch: Batch) -> Tensor:
        return self.top(nodes - nodes[:, :1] if nodes.shape[1] == 2 else nodes, batch)


class LogSumExp(Max):
    """A smooth maximum. A hard one trains one node a graph, and is content with one witness."""

    def top(self, nodes: Tensor, batch: Batch) -> Tensor:
        return batch.graphs.logsumexp(nodes) - batch.graphs.counts.log()


def instance(width: int, task: Task) -> nn.Module:
    """mi-Net's pooling of node predictions: log-sum-exp where it seeks witnesses, else the mean."""
    return (LogSumExp if seeks_witnesses(task) else Mean)(width, task)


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


class Smooth(Attention):
    """Sm (Castro-Macías et al. 2024): attention pooling of vectors smoothed along the edges.

    Each of ten steps mixes the neighbours' latest vectors with the node's first, by a learned
    share that starts at a half.
    """

    STEPS = 10

    def __init__(self, width: int, task: Task) -> None:
        super().__init__(width, task)
        self.mixing = nn.Parameter(torch.zeros(()))

    def smooth(self, h: Tensor, batch: Batch) -> Tensor:
        share = self.mixing.sigmoid()
        smoothed, kept = h, (1 - share) * h
        for _ in range(self.STEPS):
            smoothed = kept.addcmul(batch.edges.normalised(smoothed), share)
        return smoothed

    def forward(self, h: Tensor, batch: Batch) -> Output:
        return super().forward(self.smooth(h, batch), batch)


class Conjunctive(Mean):
    """MILLET's pooling (Early et al. 2024): a node's logits, times its own gate from 0 to 1."""

    def __init__(self, width: int, task: Task) -> None:
        super().__init__(width, task)
        self.gate = nn.Sequential(nn.Linear(width, 8), nn.Tanh(), nn.Linear(8, 1), nn.Sigmoid())

    def forward(self, h: Tensor, batch: Batch) -> Output:
        nodes = self.gate(h) * self.head(h)
        return Output(nodes, self.pool(nodes, batch))


class Dual(nn.Module):
    """DSMIL (Li et al. 2021): the mean of two predictions, each also with a loss of its own.

    One pools the nodes' scores, by `instances`. The other attends to the nodes that are like the
    top one. Of more than two classes, each has its own top node.
    """

    def __init__(self, width: int, task: Task, instances: Readout = instance) -> None:
        super().__init__()
        self.instances, self.bags = instances(width, task), Mean(width, task)
        self.query = nn.Linear(width, width)

    def forward(self, h: Tensor, batch: Batch) -> Output:
        graphs, first, queries = batch.graphs, self.instances(h, batch), self.query(h)
        scores = first.nodes.detach()
        if scores.shape[1] == 2:
            scores = scores.diff(dim=1)
        top = (scores == graphs.spread(graphs.max(scores))).to(h.dtype)
        top /= graphs.spread(graphs.sum(top))  # Tied nodes share the place, whatever their order.
        critical = graphs.spread(graphs.sum((top[:, :, None] * queries[:, None]).flatten(1)))
        likeness = (critical.view(*top.shape, -1) * queries[:, None]).sum(dim=2) / h.shape[1] ** 0.5
        shares = graphs.softmax(likeness) * graphs.spread(graphs.counts)
        second = self.bags.pool(shares * self.bags.head(h), batch)
        return Output(first.nodes, (first.graphs + second) / 2, others=(first.graphs, second))


READOUTS: dict[str, Readout] = {
    "mean": Mean,
    "max": Max,
    "instance": instance,
    "lse": LogSumExp,
    "attention": Attention,
    "smooth": Smooth,
    "conjunctive": Conjunctive,
    "dual": Dual,
    "dual-max": partial(Dual, instances=Max),
}

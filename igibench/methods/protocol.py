"""What a method is, and what it is told."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from numpy.typing import ArrayLike

from igibench.graphs import Graphs
from igibench.task import Task


@dataclass(frozen=True, kw_only=True)
class Context(Task):
    """The task, with the run's seed and torch device. It never names the dataset."""

    seed: int = 0
    device: str = "cpu"


@runtime_checkable
class Method(Protocol):
    """Learns from labels on whole graphs, then scores nodes.

    A method may also have any of these:

    - `predict_graphs(graphs)`: a score, a logit for each class, or a real label, for each graph;
    - `predict_edges(graphs)`: a score for each column of `edge_index`;
    - `predict_subgraphs(graphs, subgraph)`: a score for each subgraph, given each node's.
    """

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> object:
        """Learn from `train`, stop early on `valid`; raise `NotApplicable` to decline the task."""

    def predict(self, graphs: Graphs) -> ArrayLike:
        """`[num_nodes]`, higher for class 1, or logits of shape `[num_nodes, num_classes]`."""

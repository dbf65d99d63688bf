"""The floor that uses graph labels: pretend that every node has its graph's label."""

from typing import Any

from torch import Tensor

from igibench.methods.composed import Composed
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.readouts import Output


class LabelCopy(Composed):
    """An MLP trained on nodes. Under the `sum` rule a node gets its share of the label."""

    def __init__(self, encoder: str = "mlp", depth: int = 2, **options: Any) -> None:
        super().__init__(encoder, "mean", depth=depth, **options)

    def graph_errors(self, output: Output, batch: Batch) -> Tensor:
        graphs, nodes = batch.graphs, output.nodes
        if self.context.rule == "sum":
            nodes = nodes * graphs.spread(graphs.counts)
        return graphs.mean(self.errors(nodes, batch.y[graphs.owner])[:, None])[:, 0]

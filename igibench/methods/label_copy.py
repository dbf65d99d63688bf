"""The floor that uses graph labels: pretend that every node has its graph's label."""

from dataclasses import dataclass

from torch import Tensor

from igibench.methods.composed import Composed
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.readouts import Output


@dataclass(kw_only=True, eq=False)
class LabelCopy(Composed):
    """An MLP trained on nodes. Under the `sum` rule a node gets its share of the label."""

    encoder: str = "mlp"

    def graph_errors(self, output: Output, batch: Batch) -> Tensor:
        graphs, nodes = batch.graphs, output.nodes
        if self.context.rule == "sum":
            nodes = nodes * graphs.spread(graphs.counts)
        return graphs.mean(self.errors(nodes, batch.y[graphs.owner])[:, None])[:, 0]

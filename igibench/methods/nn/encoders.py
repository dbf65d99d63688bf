"""Encoders: from a batch to a vector for each node."""

from collections.abc import Callable
from functools import partial

from torch import Tensor, nn

from igibench.methods.nn import layers
from igibench.methods.nn.batches import Batch

Layer = Callable[[int, int], nn.Module]


class Stack(nn.Module):
    """A linear embedding, then `depth` residual layers."""

    def __init__(self, layer: Layer, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        self.embed = nn.Linear(inputs, width)
        self.layers = nn.ModuleList(layer(width, width) for _ in range(depth))

    def forward(self, batch: Batch) -> Tensor:
        h = self.embed(batch.x)
        for layer in self.layers:
            h = h + layer(h, batch.edges).relu_()
        return h


# Each takes the number of input features, the width and the depth.
ENCODERS: dict[str, Callable[[int, int, int], nn.Module]] = {
    "mlp": partial(Stack, layers.Dense),
    "gcn": partial(Stack, layers.GCN),
    "gin": partial(Stack, layers.GIN),
    "gat": partial(Stack, partial(layers.GAT, heads=2)),
}

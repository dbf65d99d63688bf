"""Encoders: from a batch to a vector for each node."""

from collections.abc import Callable
from functools import partial
from typing import Any

from torch import Tensor, nn

from igibench.methods.nn import layers
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.gated_blocks import GatedBlocks
from igibench.methods.nn.norms import BatchNorm, OwnNorm

Layer = Callable[[int, int], nn.Module]


class Stack(nn.Module):
    """A linear embedding, then `depth` residual layers with batch normalisation."""

    def __init__(self, layer: Layer, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        self.embed = nn.Linear(inputs, width)
        self.layers = nn.ModuleList(layer(width, width) for _ in range(depth))
        self.norms = nn.ModuleList(nn.BatchNorm1d(width) for _ in range(depth))
        self.num_states = depth

    def forward(self, batch: Batch) -> list[Tensor]:
        states = [self.embed(batch.x)]
        for layer, norm in zip(self.layers, self.norms, strict=True):
            states.append(states[-1] + norm(layer(states[-1], batch.edges)).relu_())
        return states[1:]


class MLP(nn.Sequential):
    """`depth` layers that see one node at a time."""

    num_states = 1

    def __init__(self, inputs: int, width: int, depth: int) -> None:
        sizes = [inputs] + [width] * (depth - 1)
        super().__init__(*(part for size in sizes for part in (nn.Linear(size, width), nn.ReLU())))

    def forward(self, batch: Batch) -> list[Tensor]:
        return [super().forward(batch.x)]


class GraphLSTM(nn.Module):
    """A linear embedding, then `depth` LSTM layers, each normalised for the next to read."""

    def __init__(
        self, inputs: int, width: int, depth: int, norm: type[nn.Module] = BatchNorm
    ) -> None:
        super().__init__()
        self.embed = nn.Linear(inputs, width, bias=False)
        self.layers = nn.ModuleList(layers.LSTM(width, width) for _ in range(depth))
        self.norms = nn.ModuleList(norm(width) for _ in range(depth))
        self.num_states = depth

    def forward(self, batch: Batch) -> list[Tensor]:
        states = [self.embed(batch.x)]
        for layer, norm in zip(self.layers, self.norms, strict=True):
            states.append(norm(layer(states[-1], batch.edges), batch.graphs))
        return states[1:]


# Each takes the number of input features, the width and the depth. It returns `num_states`
# matrices of node vectors, one for each distance over which it has passed messages.
ENCODERS: dict[str, Callable[[int, int, int], Any]] = {
    "mlp": MLP,
    "gcn": partial(Stack, layers.GCN),
    "gin": partial(Stack, layers.GIN),
    "gated": partial(Stack, layers.Gated),
    "gat": partial(Stack, partial(layers.GAT, heads=2)),
    "gated-blocks": GatedBlocks,
    "gated-blocks-2018": partial(GatedBlocks, published=True),
    "lstm": GraphLSTM,
    "lstm-2018": partial(GraphLSTM, norm=OwnNorm),
}

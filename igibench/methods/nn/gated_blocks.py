"""The residual gated graph ConvNet (Bresson and Laurent, arXiv 1711.07553)."""

from torch import Tensor, nn

from igibench.methods.nn.batches import Batch
from igibench.methods.nn.layers import Gated
from igibench.methods.nn.norms import BatchNorm, OwnNorm


class Block(nn.Module):
    """Two gated convolutions, each normalised, beside a learned shortcut."""

    def __init__(self, width: int, norm: type[nn.Module]) -> None:
        super().__init__()
        self.first, self.first_norm = Gated(width, width), norm(width)
        self.second, self.second_norm = Gated(width, width), norm(width)
        self.shortcut = nn.Linear(width, width, bias=False)

    def forward(self, h: Tensor, batch: Batch) -> Tensor:
        inner = self.first_norm(self.first(h, batch.edges), batch.graphs).relu_()
        inner = self.second_norm(self.second(inner, batch.edges), batch.graphs)
        return (inner + self.shortcut(h)).relu_()


class GatedBlocks(nn.Module):
    """An embedding, then `depth` convolutions, rounded up to whole blocks.

    The `published` form normalises each graph by itself, and starts from larger weights.
    """

    def __init__(self, inputs: int, width: int, depth: int, *, published: bool = False) -> None:
        super().__init__()
        self.num_states = (depth + 1) // 2
        self.embed = nn.Linear(inputs, width, bias=False)
        norm = OwnNorm if published else BatchNorm
        self.blocks = nn.ModuleList(Block(width, norm) for _ in range(self.num_states))
        if published:
            self.apply(start_as_published)

    def forward(self, batch: Batch) -> list[Tensor]:
        states = [self.embed(batch.x)]
        for block in self.blocks:
            states.append(block(states[-1], batch))
        return states[1:]


def start_as_published(module: nn.Module) -> None:
    """For `Module.apply`: weights uniform within `sqrt(2 / inputs)`, and biases of zero."""
    if isinstance(module, nn.Linear):
        bound = (2 / module.in_features) ** 0.5
        nn.init.uniform_(module.weight, -bound, bound)
        if module.bias is not None:
            nn.init.zeros_(module.bias)

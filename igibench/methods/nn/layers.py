"""Message-passing layers. Each that names a PyG layer equals it, forward and backward."""

import torch
from torch import Tensor, nn

from igibench.methods.nn.sparse import Adjacency


def glorot(*shape: int) -> nn.Parameter:
    """Uniform weights, scaled by the last two dimensions."""
    bound = (6 / (shape[-2] + shape[-1])) ** 0.5
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))


def dropout(x: Tensor, rate: float, training: bool) -> Tensor:
    """As torch's, whose Bernoulli draw is several times slower on a CPU than a uniform one."""
    return x * torch.rand_like(x).ge_(rate).div_(1 - rate) if training and rate else x


class GCN(nn.Linear):
    """`GCNConv`."""

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:  # type: ignore[override]
        return super().forward(edges.looped.normalised(x))


class GIN(nn.Module):
    """`GINConv` around a two-layer MLP, with a learned weight for the node itself."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.eps = nn.Parameter(torch.zeros(1))
        self.first, self.second = nn.Linear(inputs, outputs), nn.Linear(outputs, outputs)

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:
        return self.second(self.first(edges.neighbours(x).addcmul(x, 1 + self.eps)).relu_())


class Gated(nn.Module):
    """`ResGatedGraphConv` with self-loops, and one bias for the gate and one for the output."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.root, self.gate_near = nn.Linear(inputs, outputs), nn.Linear(inputs, outputs)
        self.gate_far = nn.Linear(inputs, outputs, bias=False)
        self.value = nn.Linear(inputs, outputs, bias=False)

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:
        edges = edges.looped
        gates = edges.spread(self.gate_near(x)) + edges.at_source(self.gate_far(x))
        return self.root(x) + edges.sum(gates.sigmoid_() * edges.at_source(self.value(x)))


class GAT(nn.Module):
    """`GATConv` with concatenated heads, `outputs` wide in all."""

    def __init__(self, inputs: int, outputs: int, heads: int = 1) -> None:
        super().__init__()
        self.heads, width = heads, outputs // heads
        self.weight = glorot(inputs, heads * width)
        self.attend = glorot(2, heads, width)
        self.bias = nn.Parameter(torch.zeros(heads * width))

    def sums(self, rows: Tensor, x: Tensor, edges: Adjacency) -> Tensor:
        """Sum `rows`, one for each node and head, by the attention that `x` gives."""
        reduced = (self.weight.view(len(self.weight), 1, self.heads, -1) * self.attend).sum(3)
        terms = (x @ reduced.flatten(1)).view(len(x), 2, -1).transpose(0, 1).flatten(1)
        return edges.looped.for_heads(self.heads).attended(rows, terms)

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:
        rows = (x @ self.weight).view(len(x) * self.heads, -1)
        return self.sums(rows, x, edges).view(len(x), -1) + self.bias


class LSTM(nn.Module):
    """The child-sum Tree-LSTM with self-loops, run on all nodes at once from a state of zero."""

    def __init__(self, inputs: int, outputs: int, rounds: int = 3) -> None:
        super().__init__()
        self.rounds = rounds
        # The input gate, the output gate and the candidate, side by side.
        self.own = nn.Linear(inputs, 3 * outputs)
        self.heard = nn.Linear(outputs, 3 * outputs, bias=False)
        self.forget_near = nn.Linear(inputs, outputs)
        self.forget_far = nn.Linear(outputs, outputs, bias=False)

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:
        edges, own = edges.looped, self.own(x)
        near = edges.spread(self.forget_near(x))
        h, cell = self._update(own, 0.0)
        for _ in range(self.rounds - 1):
            forget = (near + edges.at_source(self.forget_far(h))).sigmoid_()
            kept = edges.sum(forget * edges.at_source(cell))
            h, cell = self._update(own + self.heard(edges.neighbours(h)), kept)
        return h

    @staticmethod
    def _update(terms: Tensor, kept: Tensor | float) -> tuple[Tensor, Tensor]:
        admit, emit, candidate = terms.chunk(3, dim=1)
        cell = admit.sigmoid() * candidate.contiguous().tanh() + kept
        return emit.sigmoid() * cell.tanh(), cell

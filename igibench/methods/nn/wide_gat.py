"""GMGCN's encoder: two GAT layers with a very wide middle, which is never held whole."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu, leaky_relu_, pad

from igibench.methods.nn.layers import GAT, glorot
from igibench.methods.nn.sparse import Adjacency

SLOPE = 0.01
BLOCK_ROWS = 1024


class WideGAT(nn.Module):
    """`GATConv` with `heads` heads of `head_width`, a leaky ReLU, and `GATConv` with one head.

    Once its attention is known the first layer is linear, so neighbours are summed in the narrow
    input space and projected afterwards. With `root`, both are `residual`: each adds a linear map
    of the node's own vector, which attention would only average with its neighbours'.
    """

    def __init__(
        self, inputs: int, heads: int, head_width: int, outputs: int, root: bool = False
    ) -> None:
        super().__init__()
        self.first = GAT(inputs, heads * head_width, heads)
        self.second = GAT(heads * head_width, outputs)
        self.roots = nn.ParameterList(
            [glorot(heads, inputs, head_width), glorot(heads, head_width, outputs)] if root else []
        )

    def forward(self, x: Tensor, edges: Adjacency) -> Tensor:
        first, second, heads = self.first, self.second, self.first.heads
        # Attention sums to 1, so a column of ones stays one and can carry the bias.
        rows = pad(x, (0, 1), value=1.0).repeat_interleave(heads, dim=0)
        sums = first.sums(rows, x, edges).view(len(x), heads, -1).transpose(0, 1)
        widen = (
            torch.cat([first.weight, first.bias[None]]).unflatten(1, (heads, -1)).transpose(0, 1)
        )
        narrow, own = second.weight.unflatten(0, (heads, -1)), second.bias
        if self.roots:
            sums = torch.cat([sums, x.expand(heads, -1, -1)], dim=2)
            widen = torch.cat([widen, self.roots[0]], dim=1)
            narrow = torch.cat([narrow, self.roots[1]], dim=2)
        h = _Through.apply(sums.contiguous(), widen.contiguous(), narrow)
        if self.roots:
            h, kept = h.chunk(2, dim=1)
            own = own + kept
        return edges.looped.attended(h, second.attend[:, 0] @ h.T) + own


class _Through(torch.autograd.Function):
    """The sum over heads of `leaky_relu(x @ widen) @ narrow`, in blocks that fit the cache.

    The backward pass computes each block again, which is quicker than fetching it from memory.
    """

    @staticmethod
    def forward(ctx: Any, x: Tensor, widen: Tensor, narrow: Tensor) -> Tensor:
        ctx.save_for_backward(x, widen, narrow)
        result = x.new_zeros(x.shape[1], narrow.shape[2])
        for head, rows in _blocks(x):
            result[rows].addmm_(leaky_relu_(x[head, rows] @ widen[head], SLOPE), narrow[head])
        return result

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        x, widen, narrow = ctx.saved_tensors
        for_x, for_widen, for_narrow = map(torch.zeros_like, (x, widen, narrow))
        for head, rows in _blocks(x):
            middle = leaky_relu(x[head, rows] @ widen[head], SLOPE, inplace=True)
            for_narrow[head].addmm_(middle.T, grad[rows])
            inner = grad[rows] @ narrow[head].T
            torch.ops.aten.leaky_relu_backward(inner, middle, SLOPE, True, grad_input=inner)
            for_widen[head].addmm_(x[head, rows].T, inner)
            torch.mm(inner, widen[head].T, out=for_x[head, rows])
        return for_x, for_widen, for_narrow


def _blocks(x: Tensor) -> list[tuple[int, slice]]:
    heads, nodes, _ = x.shape
    size = BLOCK_ROWS if x.is_cpu else max(nodes, 1)
    return [(head, slice(at, at + size)) for at in range(0, nodes, size) for head in range(heads)]

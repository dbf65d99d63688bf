"""Sums over neighbours and over graphs.

Each is one `embedding_bag` call, which never builds a row for each edge. Edges are sorted and
go both ways, so every backward pass is such a call too, and no pass needs a scatter.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, leaky_relu_

from igibench.graphs import Array, offsets, ranges


class _Linear(torch.autograd.Function):
    """A linear map whose transpose is known."""

    @staticmethod
    def forward(
        ctx: Any, x: Tensor, apply: Callable[[Tensor], Tensor], back: Callable[[Tensor], Tensor]
    ) -> Tensor:
        ctx.back = back
        return apply(x.detach())

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None, None]:
        return ctx.back(grad), None, None


def _bags(
    rows: Tensor, picks: Tensor, ptr: Tensor, weight: Tensor | None = None, mode: str = "sum"
) -> Tensor:
    return embedding_bag(
        picks,
        rows.contiguous(),
        ptr,
        mode=mode,
        per_sample_weights=weight,
        include_last_offset=True,
    )


class Segments:
    """Consecutive runs of rows: the nodes of each graph, or the edges of each node.

    Methods take and return matrices.
    """

    def __init__(self, sizes: Array, device: torch.device) -> None:
        self.sizes, self.device = sizes, device
        self.ptr = self.tensor(offsets(sizes))

    def __len__(self) -> int:
        return len(self.sizes)

    def tensor(self, values: Array) -> Tensor:
        return torch.from_numpy(values).to(self.device)

    @cached_property
    def owners(self) -> Array:
        """Each row's segment."""
        return np.repeat(np.arange(len(self)), self.sizes)

    @cached_property
    def owner(self) -> Tensor:
        return self.tensor(self.owners)

    @cached_property
    def counts(self) -> Tensor:
        """The sizes as a column of floats."""
        return self.tensor(self.sizes.astype(np.float32)[:, None])

    @cached_property
    def _rows(self) -> Tensor:
        return torch.arange(len(self.owners), device=self.device)

    def _sum(self, rows: Tensor) -> Tensor:
        return _bags(rows, self._rows, self.ptr)

    def _spread(self, values: Tensor) -> Tensor:
        return values.index_select(0, self.owner)

    def sum(self, rows: Tensor) -> Tensor:
        return _Linear.apply(rows, self._sum, self._spread)

    def spread(self, values: Tensor) -> Tensor:
        """Each segment's value, on each of its rows."""
        return _Linear.apply(values, self._spread, self._sum)

    def mean(self, rows: Tensor) -> Tensor:
        return self.sum(rows) / self.counts.clamp(min=1)

    def max(self, rows: Tensor) -> Tensor:
        return _bags(rows, self._rows, self.ptr, mode="max")

    def softmax(self, rows: Tensor) -> Tensor:
        return _Softmax.apply(rows, self)

    def logsumexp(self, rows: Tensor) -> Tensor:
        top = self.max(rows.detach())
        return self.sum((rows - self._spread(top)).exp()).log() + top


class _Softmax(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, segments: Segments) -> Tensor:
        rows = rows.detach()
        shares = (rows - segments._spread(segments.max(rows))).exp_()
        shares /= segments._spread(segments._sum(shares))
        ctx.segments = segments
        ctx.save_for_backward(shares)
        return shares

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None]:
        shares, segments = ctx.saved_tensors[0].detach(), ctx.segments
        grad = grad * shares
        return grad.addcmul_(shares, segments._spread(segments._sum(grad)), value=-1), None


class Adjacency(Segments):
    """Undirected edges, as a segment for each node: the edges along which it receives.

    Args:
        degree: each node's number of edges.
        sources: the far end of each edge.
        reverse: gives the position of each edge's opposite, when something needs it.
    """

    def __init__(
        self, degree: Array, sources: Array, reverse: Callable[[], Array], device: torch.device
    ) -> None:
        super().__init__(degree, device)
        self.sources, self._find_reverse = sources, reverse
        self.source = self.tensor(sources)
        self._for_heads: dict[int, Adjacency] = {}

    @cached_property
    def reverse(self) -> Tensor:
        return self.tensor(self._find_reverse())

    @cached_property
    def looped(self) -> Adjacency:
        """The same graph with a self-loop as each node's first edge."""
        moved = np.arange(1, len(self.sources) + 1) + self.owners
        sources = np.repeat(np.arange(len(self)), self.sizes + 1)
        sources[moved] = self.sources
        find_reverse, count = self._find_reverse, len(sources)

        def reverse() -> Array:
            positions = np.arange(count)
            positions[moved] = moved[find_reverse()]
            return positions

        return Adjacency(self.sizes + 1, sources, reverse, self.device)

    @cached_property
    def _symmetric_weight(self) -> Tensor:
        scale = np.maximum(self.sizes, 1).astype(np.float32) ** -0.5
        return self.tensor(np.repeat(scale, self.sizes) * scale[self.sources])

    def _propagate(self, x: Tensor, weight: Tensor | None) -> Tensor:
        def apply(rows: Tensor) -> Tensor:
            return _bags(rows, self.source, self.ptr, weight)

        return _Linear.apply(x, apply, apply)

    def neighbours(self, x: Tensor) -> Tensor:
        """`A x`."""
        return self._propagate(x, None)

    def normalised(self, x: Tensor) -> Tensor:
        """`D^-1/2 A D^-1/2 x`."""
        return self._propagate(x, self._symmetric_weight)

    def at_source(self, x: Tensor) -> Tensor:
        """The row of each edge's far end. `spread` gives the row of its near end."""
        return _Linear.apply(
            x,
            lambda rows: rows.index_select(0, self.source),
            lambda grad: _bags(grad, self.reverse, self.ptr),
        )

    def weighted(self, x: Tensor, weight: Tensor) -> Tensor:
        """Sum the rows of the far ends, by a weight for each edge."""
        return _Weighted.apply(x, weight, self)

    def attended(self, x: Tensor, terms: Tensor) -> Tensor:
        """GAT's sum over edges, from a row of nodes' `terms` as receivers and one as senders."""
        return _Attended.apply(x, terms, self)

    def for_heads(self, heads: int) -> Adjacency:
        """That many copies of the graph, with the copies of each node side by side."""
        if heads == 1:
            return self
        if heads not in self._for_heads:
            sizes = np.repeat(self.sizes, heads)
            edges = ranges(np.repeat(offsets(self.sizes)[:-1], heads), sizes)
            head = np.repeat(np.tile(np.arange(heads), len(self)), sizes)
            sources = self.sources[edges] * heads + head
            find_reverse = self._find_reverse

            def reverse() -> Array:
                positions = np.empty_like(edges)
                positions[edges * heads + head] = np.arange(len(edges))
                return positions[find_reverse()[edges] * heads + head]

            self._for_heads[heads] = Adjacency(sizes, sources, reverse, self.device)
        return self._for_heads[heads]


class _Weighted(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, edges: Adjacency) -> Tensor:
        ctx.edges = edges
        ctx.save_for_backward(x, weight)
        return _bags(x.detach(), edges.source, edges.ptr, weight.detach())

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, Tensor, None]:
        x, weight = ctx.saved_tensors
        edges, grad, for_x = ctx.edges, grad.contiguous(), None
        if ctx.needs_input_grad[0]:
            opposite = weight.detach().index_select(0, edges.reverse)
            for_x = _bags(grad, edges.source, edges.ptr, opposite)
        # The kernel behind embedding_bag's own gradient for its weights: a dot product an edge.
        for_weight = torch.ops.aten._embedding_bag_per_sample_weights_backward(
            grad, x, edges.source, edges.ptr, edges.owner, 0
        )
        return for_x, for_weight, None


class _Attended(torch.autograd.Function):
    """The backward pass takes no dot product for each edge, which would be most of its cost.

    A logit's gradient is `share * (grad[near] . x[far] - grad[near] . output[near])`. Only its
    sums at either end are needed, and in those the node's own row can be taken outside the sum.
    """

    SLOPE = 0.2

    @staticmethod
    def forward(ctx: Any, x: Tensor, terms: Tensor, edges: Adjacency) -> Tensor:
        x, (near, far), owner = x.detach(), terms.detach(), edges.owner
        logits = near.index_select(0, owner).add_(far.index_select(0, edges.source))
        logits = leaky_relu_(logits, _Attended.SLOPE)
        top = torch.segment_reduce(logits, "max", offsets=edges.ptr, unsafe=True)
        shares = (logits - top.index_select(0, owner)).exp_()
        shares /= edges._sum(shares[:, None])[:, 0].index_select(0, owner)
        output = _bags(x, edges.source, edges.ptr, shares)
        ctx.edges = edges
        ctx.save_for_backward(x, logits, shares, output)
        return output

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, Tensor, None]:
        x, logits, shares, output = ctx.saved_tensors
        edges, grad, ones = ctx.edges, grad.contiguous(), x.new_ones(x.shape[1])
        gather = partial(_bags, picks=edges.source, ptr=edges.ptr)
        inward = torch.ops.aten.leaky_relu_backward(shares, logits, _Attended.SLOPE, True)
        outward = inward.index_select(0, edges.reverse)
        mean = (grad * output) @ ones
        for_near = gather(x, weight=inward).mul_(grad) @ ones
        for_near -= mean * edges._sum(inward[:, None])[:, 0]
        for_far = gather(grad, weight=outward).mul_(x) @ ones
        for_far -= gather(mean[:, None], weight=outward)[:, 0]
        for_x = None
        if ctx.needs_input_grad[0]:
            for_x = gather(grad, weight=shares.index_select(0, edges.reverse))
        return for_x, torch.stack([for_near, for_far]), None

"""GNNExplainer (Ying et al. 2019), for many graphs at once.

Each graph has its own loss and Adam treats each number apart, so a step on the sum of the losses
is a step on each of them.
"""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, softplus

from igibench.errors import NotApplicable
from igibench.graphs import Array, Graphs
from igibench.methods.explainer import Explainer, with_messages
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.readouts import seeks_witnesses
from igibench.methods.nn.sparse import Segments
from igibench.methods.nn.supervised import to_scores
from igibench.methods.nn.trainer import AdamW
from igibench.methods.options import within
from igibench.methods.protocol import Context


@dataclass(kw_only=True, eq=False)
class GNNExplainer(Explainer):
    """Learns small masks on nodes and edges under which the GIN predicts a class.

    A mask gives importance and no class. So each class gets masks of its own, and a node's score
    for a class is its logit in that class's mask, less the graph's mean. Where one witness makes
    a graph positive, only class 1 has anything to explain.

    Attributes:
        mask_steps, mask_rate: Adam's, for the masks.
        node_size, edge_size: weigh the mean of a graph's node mask, and the sum of its edge mask.
        node_entropy, edge_entropy: weigh the masks' mean entropies.
        node_start, edge_start: the masks' first logits. From 0, as published, a message has a
            quarter of its weight, and the GIN is asked about graphs unlike any that it has seen.
        random_start: add PyG's noise to those.
    """

    PUBLISHED: ClassVar = {
        "mask_steps": 100, "mask_rate": 0.01, "node_size": 1.0, "edge_entropy": 1.0,
        "node_start": 0.0, "edge_start": 0.0, "random_start": True,
    }  # fmt: skip
    mask_steps: int = 12
    mask_rate: float = 0.4
    node_size: float = within(3.0)
    node_entropy: float = within(0.1)
    edge_size: float = within(0.005)
    edge_entropy: float = within(0.0)
    node_start: float = within(2.0)
    edge_start: float = within(4.0)
    random_start: bool = False

    @property
    def samples(self) -> bool:
        return self.random_start

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        if context.label_kind != "class":
            raise NotApplicable("GNNExplainer needs graph labels that are classes.")
        super().fit(train, valid, context)
        self.network.requires_grad_(False)
        self._last: tuple[Graphs, Array, Array] | None = None

    def start(self, batch: Batch, random: np.random.Generator) -> tuple[Tensor, Tensor]:
        """The first logits of the node mask and of the edge mask, as columns."""
        sizes = batch.graphs.sizes[batch.graphs.owners]
        spreads = np.full(len(sizes), 0.1), np.sqrt(2 / sizes[batch.edges.owners])
        nodes, edges = (random.normal(0, each * self.random_start)[:, None] for each in spreads)
        return batch.tensor(nodes + self.node_start).float(), batch.tensor(
            edges + self.edge_start
        ).float()

    def masks(self, batch: Batch, target: Tensor, start: tuple[Tensor, Tensor]) -> list[Tensor]:
        """The logits of the node and edge masks that explain each graph's `target` class.

        Edge `k` masks the message from `edge_index[1, k]` to `edge_index[0, k]`. As in PyG, the
        first step has no penalty, and what has no gradient then is left out of the penalties.
        """
        nodes, edges = logits = [each.clone().requires_grad_() for each in start]
        optimiser = AdamW(logits, self.mask_rate)

        def error() -> Tensor:
            weight = edges.sigmoid()
            masked = with_messages(batch, lambda h: batch.edges.weighted(h, weight[:, 0]))
            h = self.network.encoder(replace(masked, x=batch.x * nodes.sigmoid()))[-1]
            return cross_entropy(
                self.network.readouts[-1](h, batch).graphs, target, reduction="sum"
            )

        loss = error()
        live_nodes, live_edges = (
            (slope != 0).float() for slope in torch.autograd.grad(loss, logits, retain_graph=True)
        )
        optimiser.step(loss)
        edge_ptr = batch.source.graphs.edge_ptr
        edge_counts = edge_ptr[batch.index + 1] - edge_ptr[batch.index]
        node_share = _shares(live_nodes, batch.graphs)
        edge_share = _shares(live_edges, Segments(edge_counts, batch.graphs.device))
        node_weights = self.node_size * node_share, self.node_entropy * node_share
        edge_weights = self.edge_size * live_edges, self.edge_entropy * edge_share
        for _ in range(self.mask_steps - 1):
            penalty = _penalty(nodes, *node_weights) + _penalty(edges, *edge_weights)
            optimiser.step(error() + penalty)
        return [each.detach() for each in logits]

    def _explain(self, graphs: Graphs) -> tuple[Graphs, Array, Array]:
        """Node and edge scores come from one search, so the last one is kept."""
        if self._last is None or self._last[0] is not graphs:
            classes = [1] if seeks_witnesses(self.context) else range(self.context.num_classes)
            random, parts = np.random.default_rng(self.context.seed), []
            for batch in self.source(graphs).chunks():
                start, ones = self.start(batch, random), batch.tensor(np.ones_like(batch.index))
                found = [self.masks(batch, each * ones, start) for each in classes]
                on_nodes, on_edges = (torch.cat(each, dim=1) for each in zip(*found, strict=True))
                # The class that a graph already has needs the least mask: levels do not compare.
                on_nodes -= batch.graphs.spread(batch.graphs.mean(on_nodes))
                parts.append((on_nodes, on_edges))
            nodes, edges = (to_scores(torch.cat(rows)) for rows in zip(*parts, strict=True))
            self._last = graphs, nodes, edges
        return self._last

    def predict(self, graphs: Graphs) -> Array:
        return self._explain(graphs)[1].copy()

    def predict_edges(self, graphs: Graphs) -> Array:
        return self._explain(graphs)[2].copy()


def _shares(live: Tensor, graphs: Segments) -> Tensor:
    """The weights that make a sum into each graph's mean over its live rows."""
    return live / graphs.spread(graphs.sum(live)).clamp(min=1)


def _penalty(logits: Tensor, size: Tensor, entropy: Tensor) -> Tensor:
    mask = logits.sigmoid()
    return (size * mask + entropy * (softplus(logits) - logits * mask)).sum()

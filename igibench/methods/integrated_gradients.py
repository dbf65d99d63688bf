"""Integrated gradients (Sundararajan et al. 2017) of a GIN's graph logits."""

from dataclasses import dataclass, replace
from typing import ClassVar

import torch
from torch import Tensor

from igibench.graphs import Array, Graphs
from igibench.methods.explainer import Explainer
from igibench.methods.nn.batches import Batch


@dataclass(kw_only=True, eq=False)
class IntegratedGradients(Explainer):
    """Averages the gradient over `points` points on the line from blank features to the graph's."""

    PUBLISHED: ClassVar = {"points": 50}
    points: int = 16

    def attributions(self, batch: Batch) -> Tensor:
        """Each node's share of the change in its graph's output, with a column for each.

        Logits are taken relative to class 0's, which says the same and saves a backward pass.
        """
        total = []
        for point in range(self.points):
            x = (batch.x * ((point + 0.5) / self.points)).requires_grad_()
            outputs = self.network(replace(batch, x=x)).graphs.sum(dim=0)
            outputs = outputs[1:] - outputs[0] if len(outputs) > 1 else outputs
            slopes = [torch.autograd.grad(each, x, retain_graph=True)[0] for each in outputs]
            total.append(torch.stack([(each * batch.x).sum(dim=1) for each in slopes], dim=1))
        shares = torch.stack(total).mean(dim=0)
        if self.context.label_kind == "class":
            return torch.nn.functional.pad(shares, (1, 0))
        return shares

    def predict(self, graphs: Graphs) -> Array:
        def score(batch: Batch) -> Tensor:
            if self.context.rule == "sum":
                return self.attributions(batch)
            # Shares of a mean shrink as the graph grows, and pooled metrics compare across graphs.
            return self.attributions(batch) * batch.graphs.spread(batch.graphs.counts)

        return self.by_batch(score, graphs) * self.scale

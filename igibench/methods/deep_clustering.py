"""The base of the clustering methods that train a network, which sees no label."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from igibench.graphs import Array, Graphs
from igibench.methods.clustering import Clustering
from igibench.methods.features.raw import RawFeatures
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.options import Published, within
from igibench.methods.protocol import Context

# The sources take plain Adam steps on all the data at once.
FULL_BATCH_ADAM = {"batch_nodes": 10**12, "averaging": 0.0}


@dataclass(kw_only=True, eq=False)
class DeepClustering(Published, Clustering, trainer.Schedule):
    """Takes all its `steps`: with no label to validate on, it never stops early.

    The network maps a `Batch` to a row for each node, by default the logits of its clusters.
    """

    steps: int = 400
    weight_decay: float = within(0.0)

    def start(self, train: Graphs, context: Context, build: Callable[[int], nn.Module]) -> Source:
        """Make the features, and the network for that many of them."""
        torch.manual_seed(context.seed)
        self.context, self.features = context, RawFeatures(train)
        source = self.source(train)
        self.network: Any = build(source.x.shape[1]).to(context.device)
        return source

    def source(self, graphs: Graphs) -> Source:
        return Source(graphs, self.features(graphs), torch.device(self.context.device))

    def draws(self, source: Source, nodes: int) -> Iterator[Batch]:
        return source.draws([np.arange(len(source.graphs))], nodes, self.context.seed)

    def minimise(self, loss: Callable[[Batch], Tensor], source: Source) -> None:
        trainer.train(self.network, map(loss, self.draws(source, self.batch_nodes)), self)

    def outputs(self, graphs: Graphs) -> Tensor:
        with torch.no_grad():
            parts = [self.network(batch).cpu() for batch in self.source(graphs).chunks()]
        return torch.cat(parts).double()

    def membership(self, graphs: Graphs) -> Array:
        return self.outputs(graphs).softmax(dim=1).numpy()

"""What GMGCN and ATTGCN share: their options, and training over the links between graphs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, repeat
from typing import Any, ClassVar

import numpy as np
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from igibench.errors import NotApplicable
from igibench.graphs import Array, Graphs, undirected
from igibench.methods.labels import balancing_weights
from igibench.methods.nn.batches import Source
from igibench.methods.nn.sparse import Adjacency
from igibench.methods.nn.supervised import Supervised
from igibench.methods.options import Published, within
from igibench.methods.protocol import Context

LINK_SAMPLES = 8


def attention_columns(inputs: int, width: int, columns: int) -> nn.Module:
    """From node vectors to the logits of attention pooling."""
    return nn.Sequential(
        nn.Linear(inputs, width, bias=False), nn.Tanh(), nn.Linear(width, columns, bias=False)
    )


def sample_links(links: Array, count: int, most: int, random: np.random.Generator) -> Array:
    """At most `most` links a graph on average. A link stays if either end has no more than that."""
    degree = np.bincount(links[0], minlength=count)
    pairs = links[:, links[0] < links[1]]
    kept = random.random(pairs.shape[1]) * degree[pairs].min(axis=0) < most
    return undirected(pairs[:, kept], count)[0]


@dataclass(kw_only=True, eq=False)
class Hierarchical(Published, Supervised):
    """Trains a network that gives graph vectors, and has a `hierarchy` and a `classify` for them.

    Attributes:
        heads, head_width: the first GAT layer's; `width` is the second's.
        root: add a map of the node's own vector to each GAT layer.
        beta: how much of a graph's vector each round of the hierarchy replaces.
        sampled_links: about how many of a graph's links a training step uses; 0 uses all.
        full_batch: every step sees every training graph, whatever `batch_nodes` is.
    """

    PUBLISHED: ClassVar[dict[str, Any]] = {
        "heads": 8,
        "head_width": 128,
        "width": 64,
        "attention_width": 64,
        "root": False,
        "dropout": 0.5,
        "beta": 1.0,
        "sampled_links": 0,
        "full_batch": True,
        "steps": 800,
        "learning_rate": 1e-3,
        "weight_decay": 0.0,
        "averaging": 0.0,
        "patience": 0,
    }

    heads: int = 2
    head_width: int = 32
    width: int = 32
    attention_width: int = 16
    root: bool = True
    dropout: float = within(0.5, 0, 0.99)
    hierarchy: bool = True
    beta: float = within(0.5, 0, 1)
    sampled_links: int = within(3)
    full_batch: bool = False
    steps: int = 800
    learning_rate: float = 5e-3

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        if context.label_kind != "class":
            raise NotApplicable(
                f"{type(self).__name__} needs class labels, since it has a component for each."
            )
        super().fit(train, valid, context)

    def errors(self, predictions: Tensor, y: Tensor) -> Tensor:
        return cross_entropy(self.network.classify(predictions), y, reduction="none")

    def _linked(self, source: Source) -> bool:
        return self.hierarchy and source.graphs.links.size > 0

    def _link_samples(self, source: Source, count: int) -> Iterator[Adjacency | None]:
        """The links for one step after another: `count` samples in turn."""
        if not self._linked(source):
            return repeat(None)
        if not self.sampled_links:
            return repeat(source.links)
        graphs, random = source.graphs, np.random.default_rng(self.context.seed)
        samples = (
            sample_links(graphs.links, len(graphs), self.sampled_links, random)
            for _ in range(count)
        )
        return cycle(replace(source, graphs=replace(graphs, links=each)).links for each in samples)

    def _whole_loss(self, source: Source, link_samples: int) -> Callable[[Tensor], Tensor]:
        """The loss over all the source's labels, from all its graphs' vectors."""
        graphs, samples = source.graphs, self._link_samples(source, link_samples)
        assert graphs.y is not None
        y = source.links.tensor(graphs.y.clip(min=0))
        weights = source.links.tensor(balancing_weights(graphs, self.context).astype(np.float32))

        def loss(vectors: Tensor) -> Tensor:
            if (links := next(samples)) is not None:
                vectors = self.network.hierarchy(vectors, links)
            return self.errors(vectors, y) @ weights

        return loss

    def losses(self, train: Source) -> Iterator[Tensor]:
        """With links, a batch's fresh vectors join the latest known vectors of all other graphs.

        So no link is lost to batching, and unlabelled graphs learn from labelled neighbours.
        """
        loss, everything = self._whole_loss(train, LINK_SAMPLES), np.arange(len(train.graphs))
        if self.full_batch:
            yield from (loss(self.network(each).graphs) for each in repeat(train.batch(everything)))
        if not self._linked(train):
            yield from super().losses(train)
        latest = self.outputs(train).graphs
        for batch in train.draws([everything], self.batch_nodes, self.context.seed):
            index, first = np.unique(batch.index, return_index=True)
            fresh = self.network(batch).graphs[batch.tensor(first)]
            latest = latest.detach().index_copy(0, batch.tensor(index), fresh)
            yield loss(latest)

    def validator(self, valid: Source) -> Callable[[], float]:
        if not self._linked(valid):
            return super().validator(valid)
        loss = self._whole_loss(valid, 1)
        return lambda: float(loss(self.outputs(valid).graphs))

    def graph_outputs(self, source: Source) -> Tensor:
        vectors = super().graph_outputs(source)
        if self._linked(source):
            vectors = self.network.hierarchy(vectors, source.links)
        return self.network.classify(vectors)

"""GMGCN: the method of the paper that posed the problem (Bian et al. 2020, arXiv 2007.05970)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot

from igibench.errors import NotApplicable
from igibench.graphs import Graphs
from igibench.methods.labels import balancing_weights
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.nn.layers import dropout
from igibench.methods.nn.mixture import GaussianMixtureLayer, Hierarchy
from igibench.methods.nn.readouts import Output
from igibench.methods.nn.supervised import Supervised
from igibench.methods.nn.wide_gat import WideGAT
from igibench.methods.options import within
from igibench.methods.protocol import Context


class Network(nn.Module):
    """Gives each node's scores and each graph's vector; `classify` makes logits of the vectors."""

    def __init__(self, inputs: int, classes: int, shape: "GMGCN") -> None:
        super().__init__()
        self.dropout = shape.dropout
        self.encoder = WideGAT(inputs, shape.heads, shape.head_width, shape.width)
        self.mixture = GaussianMixtureLayer(shape.width, shape.mixture_width, classes)
        if shape.spread_out:
            self.mixture.spread_out()
        self.attend = nn.Sequential(
            nn.Linear(shape.mixture_width, shape.attention_width, bias=False),
            nn.Tanh(),
            nn.Linear(shape.attention_width, 1, bias=False),
        )
        self.hierarchy = Hierarchy(shape.mixture_width, shape.beta)
        self.classify = self.mixture.consensus

    def forward(self, batch: Batch) -> Output:
        h = dropout(self.encoder(batch.x, batch.edges), self.dropout, self.training)
        h, cosines = self.mixture(h)
        return Output(cosines, batch.graphs.sum(batch.graphs.softmax(self.attend(h)) * h))


@dataclass(kw_only=True, eq=False)
class GMGCN(Supervised):
    """A GAT encoder, a Gaussian mixture layer, attention pooling, a hierarchy, a consensus loss.

    Attributes:
        heads, head_width: the first GAT layer's; `width` is the second's.
        beta: how much of a graph's vector each round of the hierarchy replaces.
        margin: how much more the consensus loss counts the distance to the true class.
        spread_out: start with means further apart and gates wider than Glorot's draw gives.
    """

    heads: int = 2
    head_width: int = 32
    width: int = 32
    mixture_width: int = 16
    attention_width: int = 16
    dropout: float = within(0.5, 0, 0.99)
    hierarchy: bool = True
    beta: float = within(0.5, 0, 1)
    margin: float = within(0.1)
    spread_out: bool = True
    learning_rate: float = 5e-3

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        if context.label_kind != "class":
            raise NotApplicable("GMGCN needs class labels, since it fits one Gaussian to each.")
        super().fit(train, valid, context)

    def build(self, inputs: int) -> nn.Module:
        return Network(inputs, self.context.num_classes, self)

    def errors(self, predictions: Tensor, y: Tensor) -> Tensor:
        """The consensus loss of graph vectors: the distance to the true class counts for more."""
        logits = self.network.classify(predictions)
        logits = logits * (1 + self.margin * one_hot(y, logits.shape[1]))
        return cross_entropy(logits, y, reduction="none")

    def _linked(self, source: Source) -> bool:
        return self.hierarchy and source.graphs.links.size > 0

    def _linked_loss(self, source: Source) -> Callable[[Tensor], Tensor]:
        """The loss over all the source's labels, from all its graphs' vectors."""
        graphs, links = source.graphs, source.links
        assert graphs.y is not None
        y = links.tensor(graphs.y.clip(min=0))
        weights = links.tensor(balancing_weights(graphs, self.context).astype(np.float32))
        return lambda vectors: self.errors(self.network.hierarchy(vectors, links), y) @ weights

    def losses(self, train: Source) -> Iterator[Tensor]:
        """With links, a batch's fresh vectors join the latest known vectors of all other graphs.

        So every link is used at every step, and unlabelled graphs learn from labelled neighbours.
        """
        if not self._linked(train):
            yield from super().losses(train)
        loss, latest = self._linked_loss(train), self.outputs(train).graphs
        everything = [np.arange(len(train.graphs))]
        for batch in train.draws(everything, self.batch_nodes, self.context.seed):
            index, first = np.unique(batch.index, return_index=True)
            fresh = self.network(batch).graphs[batch.tensor(first)]
            latest = latest.detach().index_copy(0, batch.tensor(index), fresh)
            yield loss(latest)

    def validator(self, valid: Source) -> Callable[[], float]:
        if not self._linked(valid):
            return super().validator(valid)
        loss = self._linked_loss(valid)
        return lambda: float(loss(self.outputs(valid).graphs))

    def graph_outputs(self, source: Source) -> Tensor:
        vectors = super().graph_outputs(source)
        if self._linked(source):
            vectors = self.network.hierarchy(vectors, source.links)
        return self.network.classify(vectors)

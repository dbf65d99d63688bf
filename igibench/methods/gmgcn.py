"""GMGCN: the method of the paper that posed the problem (Bian et al. 2020, arXiv 2007.05970)."""

from dataclasses import dataclass
from typing import Any, ClassVar

from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot

from igibench.methods.nn.batches import Batch
from igibench.methods.nn.hierarchical import Hierarchical, attention_columns
from igibench.methods.nn.layers import dropout
from igibench.methods.nn.mixture import GaussianMixtureLayer, Hierarchy
from igibench.methods.nn.readouts import Output
from igibench.methods.nn.wide_gat import WideGAT
from igibench.methods.options import within


class Network(nn.Module):
    """Gives each node's scores and each graph's vector; `classify` makes logits of the vectors."""

    def __init__(self, inputs: int, classes: int, shape: "GMGCN") -> None:
        super().__init__()
        self.dropout, self.consensus = shape.dropout, shape.consensus
        self.encoder = WideGAT(inputs, shape.heads, shape.head_width, shape.width, shape.root)
        self.mixture = GaussianMixtureLayer(shape.width, shape.mixture_width, classes, shape.bypass)
        if shape.spread_out:
            self.mixture.spread_out()
        self.attend = attention_columns(shape.mixture_width, shape.attention_width, 1)
        self.hierarchy = Hierarchy(shape.mixture_width, shape.beta)
        self.classify = (
            self.mixture.consensus if shape.consensus else nn.Linear(shape.mixture_width, classes)
        )

    def forward(self, batch: Batch) -> Output:
        h = dropout(self.encoder(batch.x, batch.edges), self.dropout, self.training)
        h, cosines = self.mixture(h)
        # Only the consensus loss ties a Gaussian to a class. Without it, the classifier must.
        nodes = cosines if self.consensus else self.classify(h.detach())
        return Output(nodes, batch.graphs.sum(batch.graphs.softmax(self.attend(h)) * h))


@dataclass(kw_only=True, eq=False)
class GMGCN(Hierarchical):
    """A GAT encoder, a Gaussian mixture layer, attention pooling, a hierarchy, a consensus loss.

    Attributes:
        bypass: the mixture layer also passes on an ungated projection of each node.
        consensus: if false, a linear classifier predicts the graphs and scores the nodes.
        margin: how much more the consensus loss counts the distance to the true class.
        spread_out: start with means further apart and gates wider than Glorot's draw gives.
    """

    PUBLISHED: ClassVar[dict[str, Any]] = Hierarchical.PUBLISHED | {
        "mixture_width": 16,
        "bypass": True,
        "margin": 0.5,
        "spread_out": False,
    }

    mixture_width: int = 16
    bypass: bool = False
    consensus: bool = True
    margin: float = within(0.1)
    spread_out: bool = True

    def build(self, inputs: int) -> nn.Module:
        return Network(inputs, self.context.num_classes, self)

    def errors(self, predictions: Tensor, y: Tensor) -> Tensor:
        """In the consensus loss, the distance to the true class counts for more."""
        logits = self.network.classify(predictions)
        if self.consensus:
            logits = logits * (1 + self.margin * one_hot(y, logits.shape[1]))
        return cross_entropy(logits, y, reduction="none")

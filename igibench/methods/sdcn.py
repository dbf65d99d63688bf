"""The structural deep clustering network (Bo et al. 2020, arXiv 2002.01633)."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from torch.nn.functional import kl_div, mse_loss

from igibench.graphs import Graphs
from igibench.methods.clustering import k_means, sample_rows
from igibench.methods.deep_clustering import FULL_BATCH_ADAM, DeepClustering
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.options import within
from igibench.methods.protocol import Context

PUBLISHED_PRETRAINING_EPOCHS, PUBLISHED_PRETRAINING_NODES = 30, 256
MAX_CENTRED_NODES = 8000


def _linears(sizes: list[int], bias: bool = True) -> nn.ModuleList:
    return nn.ModuleList(nn.Linear(*shape, bias=bias) for shape in pairwise(sizes))


def _states(layers: nn.ModuleList, x: Tensor) -> list[Tensor]:
    """Each layer's output. All but the last go through a ReLU."""
    states = [layers[0](x)]
    for layer in list(layers)[1:]:
        states.append(layer(states[-1].relu_()))
    return states


class Network(nn.Module):
    """An autoencoder, and a GCN whose every later layer also takes the autoencoder's state."""

    def __init__(self, sizes: list[int], clusters: int) -> None:
        super().__init__()
        self.encoder, self.decoder = _linears(sizes), _linears(sizes[::-1])
        self.gcn = _linears([*sizes, clusters], bias=False)
        self.centres = nn.Parameter(torch.zeros(clusters, sizes[-1]))

    def encode(self, x: Tensor) -> list[Tensor]:
        return _states(self.encoder, x)

    def reconstruction_error(self, code: Tensor, x: Tensor) -> Tensor:
        return mse_loss(_states(self.decoder, code)[-1], x)

    def forward(self, batch: Batch, states: list[Tensor] | None = None) -> Tensor:
        propagate = batch.edges.looped.normalised
        h = self.gcn[0](propagate(batch.x))
        for layer, state in zip(list(self.gcn)[1:], states or self.encode(batch.x), strict=True):
            h = propagate(layer(h.relu().lerp(state, 0.5)))
        return h


def student_shares(codes: Tensor, centres: Tensor) -> Tensor:
    """Q: each node's share of each cluster, by Student's t kernel."""
    squares = codes.square().sum(dim=1, keepdim=True) + centres.square().sum(dim=1)
    kernel = 1 / (1 + (squares - 2 * codes @ centres.T).clamp(min=0))
    return kernel / kernel.sum(dim=1, keepdim=True)


def sharpened(shares: Tensor) -> Tensor:
    """P: the shares squared, and divided by their cluster's size."""
    weights = shares.square() / shares.sum(dim=0)
    return weights / weights.sum(dim=1, keepdim=True)


@dataclass(kw_only=True, eq=False)
class SDCN(DeepClustering):
    """Pretrains the autoencoder and starts its centres by k-means. Then both halves learn from P.

    Attributes:
        width, latent: the encoder's layers are `width`, `width`, `4 * width` and `latent` wide.
        pretraining: the autoencoder's own steps; 0 takes 30 epochs, 256 nodes at a time.
        alpha, beta: the weights of KL(P, Q) and of the KL from P to the GCN's clusters.
    """

    PUBLISHED: ClassVar[Mapping[str, Any]] = FULL_BATCH_ADAM | {
        "width": 500,
        "latent": 10,
        "pretraining": 0,
        "alpha": 0.1,
        "steps": 200,
        "learning_rate": 1e-3,
        "clusters": 0,
    }

    clusters: int = within(32, 0, 1000)
    width: int = within(32, 1, 4096)
    latent: int = within(32, 1, 4096)
    pretraining: int = within(200)
    alpha: float = within(0.01)
    beta: float = within(0.01)
    batch_nodes: int = 700
    learning_rate: float = 1e-2

    def find(self, train: Graphs, count: int, context: Context) -> None:
        sizes = [self.width, self.width, 4 * self.width, self.latent]
        source = self.start(train, context, lambda inputs: Network([inputs, *sizes], count))
        self._pretrain(source)
        with torch.no_grad():
            rows = torch.from_numpy(sample_rows(source.x, context.seed)[:MAX_CENTRED_NODES]).float()
            codes = self.network.encode(rows.to(source.device))[-1].double().cpu().numpy()
            centres, _ = k_means(codes, count, context.seed)
            self.network.centres[: len(centres)] = torch.from_numpy(centres)
        self.minimise(self.loss, source)

    def _pretrain(self, source: Source) -> None:
        network, steps, nodes = self.network, self.pretraining, self.batch_nodes
        if not steps:
            nodes = PUBLISHED_PRETRAINING_NODES
            steps = PUBLISHED_PRETRAINING_EPOCHS * -(-len(source.x) // nodes)
        schedule = trainer.Schedule(
            steps=steps,
            learning_rate=self.learning_rate,
            weight_decay=self.weight_decay,
            averaging=self.averaging,
        )
        x = torch.from_numpy(source.x).to(source.device)
        draws = (x[torch.randint(len(x), (min(nodes, len(x)),))] for _ in range(steps))
        losses = (network.reconstruction_error(network.encode(rows)[-1], rows) for rows in draws)
        trainer.train(network, losses, schedule)

    def loss(self, batch: Batch) -> Tensor:
        states = self.network.encode(batch.x)
        shares = student_shares(states[-1], self.network.centres)
        target = sharpened(shares.detach())
        from_gcn = self.network(batch, states).log_softmax(dim=1)
        return (
            self.network.reconstruction_error(states[-1], batch.x)
            + self.alpha * kl_div(shares.log(), target, reduction="batchmean")
            + self.beta * kl_div(from_gcn, target, reduction="batchmean")
        )

"""The layers of GMGCN (Bian et al. 2020, arXiv 2007.05970), as its released code computes them."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, normalize

from igibench.methods.nn.layers import glorot
from igibench.methods.nn.sparse import Adjacency


class GaussianMixtureLayer(nn.Module):
    """Projects a node once for each class, and gates each projection by that class's Gaussian.

    With `bypass` it adds an ungated projection, through which a node can reach the output
    whatever its cosines are.
    """

    def __init__(self, inputs: int, width: int, classes: int, bypass: bool = True) -> None:
        super().__init__()
        self.project = glorot(classes * width, inputs)
        self.means, self.spreads = glorot(classes, width), glorot(classes, width)
        self.root = glorot(width, inputs) if bypass else None
        self.bias = nn.Parameter(torch.zeros(width))

    @torch.no_grad()
    def spread_out(self) -> None:
        """Move the means apart and open the gates, so that gradients flow from the first step."""
        self.means.mul_(3)
        self.spreads.fill_(1)

    def forward(self, h: Tensor) -> tuple[Tensor, Tensor]:
        """Each node's output, and its cosine with each class's mean."""
        u = linear(h, self.project).view(len(h), *self.means.shape)
        # Below e^-30 a gate is shut; going lower would only make slow subnormal numbers.
        closeness = ((u - self.means).square() / -(2 * self.spreads**2 + 1e-15)).clamp(min=-30)
        output = (u * closeness.exp()).sum(dim=1)
        output = output + (self.bias if self.root is None else linear(h, self.root, self.bias))
        with torch.no_grad():
            return output, (normalize(u, dim=2) * normalize(self.means, dim=1)).sum(dim=2)

    def consensus(self, graphs: Tensor) -> Tensor:
        """A logit for each class: minus the distance of a graph's vector from the class's mean."""
        return -(graphs[:, None] - self.means).norm(dim=2) / 2**0.5


class Hierarchy(nn.Module):
    """Three rounds of attention over the links between graphs, keeping `1 - beta` of the start."""

    def __init__(self, width: int, beta: float) -> None:
        super().__init__()
        self.attend, self.beta = glorot(width, 2), beta

    def forward(self, start: Tensor, links: Adjacency) -> Tensor:
        vectors, links = start, links.looped
        for _ in range(3):
            vectors = start.lerp(links.attended(vectors, self.attend.T @ vectors.T), self.beta)
        return vectors

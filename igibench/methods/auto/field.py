"""A block model with features, fitted by EM with belief propagation.

Each node has a hidden state. The state sets the distribution of its features, and two states set
how likely an edge is between their nodes, so like and unlike neighbours are handled alike.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from igibench.graphs import Array, Graphs
from igibench.methods.nn.batches import Source

# Short cycles make belief propagation count evidence twice, so messages are tempered.
TEMPER = 0.7
DAMPING = 0.5
# Each graph has its own mix of states. This is the prior's weight, in nodes for each state.
CONCENTRATION = 0.3
FIT_SWEEPS, SWEEPS = 30, 12


class Beliefs(NamedTuple):
    """Each node's state, and how many edges join each pair of states."""

    logits: Tensor
    states: Tensor
    pairs: Tensor


class Field:
    """Gaussian features with a shared covariance, and Bernoulli ones in the columns `binary`."""

    def __init__(self, binary: Array) -> None:
        self.binary = torch.from_numpy(binary)

    def fit(self, graphs: Graphs, x: Array, start: Array, bias: Array) -> None:
        """Begin from the states' probabilities `start`; `bias` is added to their logits."""
        view, states = _View(graphs, x), torch.from_numpy(start).float()
        self._update(view, states, states.T @ view.edges.neighbours(states))
        for beliefs in islice(
            self._sweeps(view, states, torch.from_numpy(bias).float()), FIT_SWEEPS
        ):
            self._update(view, beliefs.states, beliefs.pairs)

    def infer(self, graphs: Graphs, x: Array, start: Array) -> Tensor:
        """The log-probability of each node's states: the mean over sweeps, which may not settle."""
        sweeps = self._sweeps(_View(graphs, x), torch.from_numpy(start).float(), torch.zeros(1))
        return torch.stack([each.logits for each in islice(sweeps, SWEEPS)]).mean(0).log_softmax(1)

    def _update(self, view: "_View", states: Tensor, pairs: Tensor) -> None:
        counts = states.sum(dim=0)[:, None] + 1e-3
        real, binary = view.x[:, ~self.binary], view.x[:, self.binary]
        means = states.T @ real / counts
        covariance = (real.T @ real - means.T @ (means * counts)) / len(real)
        gaussian = torch.linalg.solve(covariance + 1e-3 * torch.eye(len(covariance)), means.T).T
        rates = (states.T @ binary + 0.01).div(counts + 0.02).clamp(max=1 - 1e-6)
        self.weights = torch.empty(len(counts), view.x.shape[1])
        self.weights[:, ~self.binary], self.weights[:, self.binary] = gaussian, rates.logit()
        self.offsets = (-rates).log1p().sum(dim=1) - (gaussian * means).sum(dim=1) / 2
        self.prior = CONCENTRATION * counts[:, 0] / counts.mean()
        # Edges between two states, over their number if each graph's edges were dealt at random.
        shares = view.shares(states)
        self.affinity = ((pairs + pairs.T) / 2 + 1) / ((shares * view.ends).T @ shares + 1)

    def _sweeps(self, view: "_View", states: Tensor, bias: Tensor) -> Iterator[Beliefs]:
        """Belief propagation, with the parameters as they are at each sweep."""
        edges, graphs = view.edges, view.graphs
        cavity = edges.spread(states)  # For each edge, its near end's state without its far end.
        while True:
            far = cavity.index_select(0, edges.reverse)
            messages = far @ self.affinity
            pairs = self.affinity * ((cavity / (cavity * messages).sum(1, keepdim=True)).T @ far)
            messages = messages.log_().mul_(TEMPER)
            missing_edges = edges.counts * graphs.spread(view.shares(states) @ self.affinity)
            mix = (graphs.spread(graphs.sum(states) + self.prior) - states).clamp_(min=1e-6).log_()
            logits = torch.addmm(self.offsets + bias, view.x, self.weights.T)
            logits += mix + edges.sum(messages) - TEMPER * missing_edges
            states = states.lerp(_softmax(logits), DAMPING)
            cavity.lerp_(_softmax(edges.spread(logits).sub_(messages)), DAMPING)
            yield Beliefs(logits, states, pairs)


class _View:
    def __init__(self, graphs: Graphs, x: Array) -> None:
        batch = Source(graphs, x, torch.device("cpu")).batch(np.arange(len(graphs)))
        self.x, self.edges, self.graphs = batch.x, batch.edges, batch.graphs
        self.ends = self.graphs.sum(self.edges.counts).clamp(min=1)

    def shares(self, states: Tensor) -> Tensor:
        """For each graph, the share of its edges' ends in each state."""
        return self.graphs.sum(states * self.edges.counts) / self.ends


def _softmax(logits: Tensor) -> Tensor:
    """Never below e^-25: zeros would stall the messages, and subnormal numbers are slow."""
    weights = (logits - logits.amax(dim=1, keepdim=True)).clamp_(min=-25).exp_()
    return weights.div_(weights.sum(dim=1, keepdim=True))

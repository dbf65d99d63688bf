"""The LSTM that reads walks, as a language model and as a classifier."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout

from igibench.methods.features.walks import Walks
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.readouts import Mean, Output, num_outputs
from igibench.task import Task

MAX_STATE_VALUES = 2**24


class Reader(nn.Module):
    """Reads each walk from its far end, so the node that it started from has the most context.

    If `spelled`, it takes a step for each word. If not, it takes one for each node, on the sum of
    that node's words and those of the edge that led to it.
    """

    def __init__(self, tokens: int, width: int, spelled: bool, drop: float) -> None:
        super().__init__()
        self.spelled, self.drop = spelled, drop
        self.embed, self.lstm = nn.Embedding(tokens, width), nn.LSTM(width, width)
        nn.init.normal_(self.embed.weight, std=0.1)
        self.bias = nn.Parameter(torch.zeros(tokens))

    @staticmethod
    def _edge_words(batch: Batch) -> Tensor:
        """The words of the batch's edges, then blanks for no edge."""
        words = batch.source.graphs.edge_codes
        assert words is not None
        return batch.tensor(np.pad(words[batch.edge_index], ((0, 1), (0, 0))))

    @staticmethod
    def _order(walks: Walks, batch: Batch) -> tuple[Tensor, Tensor]:
        """The nodes and the edges before them in reading order, each `[length, walks]`."""
        edges = np.vstack([np.full_like(walks.nodes[:1], -1), walks.edges[::-1]])
        rows = len(batch.edge_index) + 1
        return batch.tensor(walks.nodes[::-1].copy()), batch.tensor(edges % rows)

    def _sentences(self, walks: Walks, batch: Batch) -> Tensor:
        """Tokens as `[steps, walks, words in a step]`."""
        nodes, edges = self._order(walks, batch)
        tokens = torch.cat([self._edge_words(batch)[edges], batch.x[nodes]], dim=2)
        return tokens.transpose(1, 2).reshape(-1, tokens.shape[1], 1) if self.spelled else tokens

    def _bags(self, tokens: Tensor) -> Tensor:
        vectors = self.embed.weight.index_select(0, tokens.flatten())
        return vectors.view(*tokens.shape, self.embed.embedding_dim).sum(dim=-2)

    def _states(self, walks: Walks, batch: Batch) -> Tensor:
        if self.spelled:
            inputs = self._bags(self._sentences(walks, batch))
        else:  # Each node and edge is embedded once, however often it is visited.
            nodes, edges = self._order(walks, batch)
            inputs = self._bags(batch.x).index_select(0, nodes.flatten())
            if (words := self._edge_words(batch)).shape[1]:
                inputs = inputs + self._bags(words).index_select(0, edges.flatten())
            inputs = inputs.view(*nodes.shape, -1)
        return self.lstm(dropout(inputs, self.drop, self.training))[0]

    def walks_at_once(self, walks: Walks, batch: Batch) -> int:
        """How many walks to read together, so that long sentences still fit in memory."""
        words = batch.x.shape[1] + self._edge_words(batch).shape[1] if self.spelled else 1
        return max(MAX_STATE_VALUES // (len(walks.nodes) * words * self.embed.embedding_dim), 1)

    def surprise(self, walks: Walks, batch: Batch) -> Tensor:
        """The language model's loss on the next step's words. Its output weights are tied."""
        logits = self._states(walks, batch)[:-1] @ self.embed.weight.T + self.bias
        return -logits.log_softmax(dim=2).gather(2, self._sentences(walks, batch)[1:]).mean()

    def forward(self, walks: Walks, batch: Batch) -> Tensor:
        """The state after each node's last word: `[length, walks, width]`, in reading order."""
        states = self._states(walks, batch)
        steps = len(states) // len(walks.nodes)
        return states[steps - 1 :: steps]


class Classifier(nn.Module):
    """A node's vector is the mean state over its visits, and a graph's logit its nodes' mean.

    With `pooled`, the graph is predicted by the authors' head instead, from the last, largest and
    mean states. That head scores no node, so the linear one is still trained beside it.
    """

    def __init__(
        self,
        reader: Reader,
        walk: Callable[[Batch, bool], list[Walks]],
        task: Task,
        pooled: bool,
        shrink: float,
    ) -> None:
        super().__init__()
        self.walk = walk
        width = reader.embed.embedding_dim
        self.reader, self.readout, self.shrink = reader, Mean(width, task), shrink
        layers = nn.Linear(3 * width, 50), nn.ReLU(), nn.Linear(50, num_outputs(task))
        self.head = nn.Sequential(nn.LayerNorm(3 * width), *layers) if pooled else None

    def forward(self, batch: Batch) -> Output:
        rounds, count = self.walk(batch, self.training), len(batch.x)
        total = torch.zeros(count, self.reader.embed.embedding_dim, device=batch.x.device)
        last = torch.zeros_like(total)
        for walks in rounds:
            together = self.reader.walks_at_once(walks, batch)
            for start in range(0, count, together):
                some = Walks(*(each[:, start : start + together] for each in walks))
                states, seen = self.reader(some, batch), batch.tensor(some.nodes[::-1].flatten())
                total.index_add_(0, seen, states.flatten(0, 1))
                if self.head is not None:
                    last[start : start + together] += states[-1] / len(rounds)
        visits = sum(np.bincount(walks.nodes.ravel(), minlength=count) for walks in rounds)
        h = total / batch.tensor(np.asarray(visits, dtype=np.float32)[:, None])
        nodes, graphs, *_ = self.readout(h, batch)
        penalty = self.shrink * nodes.square().mean()
        if self.head is None:
            return Output(nodes, graphs, penalty)
        pools = batch.graphs.mean(last), batch.graphs.max(h), batch.graphs.mean(h)
        return Output(nodes, self.head(torch.cat(pools, dim=1)), penalty, (graphs,))

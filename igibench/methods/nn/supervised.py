"""The base of every method that trains a network on graph labels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from igibench.graphs import Array, Graphs
from igibench.methods.features.raw import RawFeatures
from igibench.methods.labels import label_groups, shown_labels
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.nn.readouts import Output
from igibench.methods.protocol import Context

MAX_CHECKED_GRAPHS = 600


@dataclass(kw_only=True, eq=False)
class Supervised(trainer.Schedule, ABC):
    """Trains the network from `build` on class-balanced batches, stopping early on `valid`."""

    @abstractmethod
    def build(self, inputs: int) -> nn.Module:
        """A network from a `Batch` with this many features to an `Output`."""

    def make_features(self, train: Graphs) -> Callable[[Graphs], Array]:
        return RawFeatures(train)

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.context = context
        self._study_labels(train)
        torch.manual_seed(context.seed)
        self.featurise = self.make_features(train)
        source = self.source(train)
        self.network: Any = self.build(source.x.shape[1]).to(context.device)
        validate = self.validator(self.source(valid)) if valid.labelled.any() else None
        self.valid_loss = trainer.train(self.network, self.losses(source), self, validate)

    def _study_labels(self, train: Graphs) -> None:
        """Set the map from the network's graph outputs to predictions: `output * scale + shift`."""
        labels = shown_labels(train)
        if self.context.label_kind == "real":
            self.scale = float(labels.std()) or 1.0
            self.shift = np.array(0.0 if self.context.rule == "sum" else labels.mean())
        else:  # Batches are balanced, so the logits lack the classes' prior.
            counts = np.bincount(labels, minlength=self.context.num_classes) + 0.5
            self.scale, self.shift = 1.0, np.log(counts / counts.sum())

    def source(self, graphs: Graphs) -> Source:
        return Source(graphs, self.featurise(graphs), torch.device(self.context.device))

    def errors(self, predictions: Tensor, y: Tensor) -> Tensor:
        """The loss of each row of predictions."""
        if self.context.label_kind == "class":
            return cross_entropy(predictions, y, reduction="none")
        return (predictions[:, 0] - ((y - float(self.shift)) / self.scale).float()) ** 2

    def graph_errors(self, output: Output, batch: Batch) -> Tensor:
        """The loss of each graph of a batch."""
        return self.errors(output.graphs, batch.y)

    def losses(self, train: Source) -> Iterator[Tensor]:
        """The loss of one training batch after another."""
        groups = label_groups(train.graphs, self.context)
        for batch in train.draws(groups, self.batch_nodes, self.context.seed):
            yield self.loss(self.network(batch), batch)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        loss = self.graph_errors(output, batch).mean() + output.penalty
        if not output.others:
            return loss
        errors = self.errors(torch.cat(output.others), batch.y.repeat(len(output.others)))
        return loss + errors.sum() / len(batch.y)

    def validator(self, valid: Source) -> Callable[[], float]:
        """The class-balanced loss on a fixed sample of the validation graphs."""
        random = np.random.default_rng(0)
        groups = label_groups(valid.graphs, self.context)
        most = max(MAX_CHECKED_GRAPHS // len(groups), 1)
        groups = [random.permutation(group)[:most] for group in groups]
        batches = list(valid.chunks(np.concatenate(groups)))

        def validate() -> float:
            errors = torch.cat([self.graph_errors(self.network(each), each) for each in batches])
            parts = errors.split([len(group) for group in groups])
            return float(sum(part.mean() for part in parts)) / len(groups)

        return validate

    def outputs(self, source: Source) -> Output:
        """The network's output for all the source's graphs."""
        with torch.no_grad():
            parts = [self.network(batch) for batch in source.chunks()]
        return Output(
            torch.cat([part.nodes for part in parts]), torch.cat([part.graphs for part in parts])
        )

    def graph_outputs(self, source: Source) -> Tensor:
        return self.outputs(source).graphs

    def predict(self, graphs: Graphs) -> Array:
        return to_scores(self.outputs(self.source(graphs)).nodes) * self.scale

    def predict_graphs(self, graphs: Graphs) -> Array:
        return to_scores(self.graph_outputs(self.source(graphs))) * self.scale + self.shift


def to_scores(columns: Tensor) -> Array:
    """A network's columns as scores: a matrix for classes, and a vector for a single column."""
    return columns.detach().squeeze(1).cpu().numpy()

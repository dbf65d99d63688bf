"""The ceiling: networks trained on node truth, which no method is ever given."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from igibench.data.dataset import Dataset
from igibench.graphs import Array, Graphs, is_known
from igibench.methods.features.context import LocalFeatures
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Batch, Source
from igibench.methods.nn.encoders import ENCODERS
from igibench.methods.nn.supervised import to_scores
from igibench.runs.seeding import Seeded
from igibench.scoring.evaluator import Evaluator

SOLVED = 0.9995
MAX_FOREST_ROWS = 100_000


@dataclass(kw_only=True, eq=False)
class Candidate(trainer.Schedule):
    encoder: str
    width: int
    depth: int
    steps: int = 2500
    learning_rate: float = 5e-3
    averaging: float = 0.99
    check_every: int = 100
    patience: int = 4
    min_gain: float = 5e-4


CANDIDATES = (
    Candidate(encoder="mlp", width=128, depth=3),
    Candidate(encoder="gin", width=32, depth=8),
    Candidate(encoder="gated", width=32, depth=6),
)


class NodeClassifier(nn.Module):
    def __init__(self, candidate: Candidate, inputs: int, outputs: int) -> None:
        super().__init__()
        self.encoder = ENCODERS[candidate.encoder](inputs, candidate.width, candidate.depth)
        self.head = nn.Linear(candidate.width, outputs)

    def forward(self, batch: Batch) -> Tensor:
        return self.head(self.encoder(batch)[-1])

    @torch.no_grad()
    def scores(self, source: Source) -> Array:
        return to_scores(torch.cat([self(batch) for batch in source.chunks()]))


def ceiling(data: Dataset) -> tuple[str, dict[str, Array]]:
    """The name of the model that is best on `valid`, and its node scores on `valid` and `test`.

    It is one model, or the mean of the best few. Each is trained on `train` alone.
    """
    features, evaluator = LocalFeatures(data.train), Evaluator(data)
    sources = {
        split: Source(data.graphs(split), features(data.graphs(split)), torch.device("cpu"))
        for split in ("train", "valid", "test")
    }

    def on_valid(scores: Array) -> float:
        return float(np.nanmean(evaluator.per_graph(scores, "valid")))

    def trained(candidate: Candidate) -> dict[str, Array]:
        with Seeded(0).active():
            network = NodeClassifier(
                candidate, sources["train"].x.shape[1], data.task.num_classes or 1
            )
            losses = _losses(network, sources["train"], data.node_truth("train"), candidate)
            trainer.train(
                network, losses, candidate, lambda: -on_valid(network.scores(sources["valid"]))
            )
            return {split: network.scores(sources[split]) for split in ("valid", "test")}

    models: dict[str, dict[str, Array]] = {}
    for candidate in CANDIDATES:
        models[candidate.encoder] = trained(candidate)
        if on_valid(models[candidate.encoder]["valid"]) > SOLVED:
            break
    else:
        if data.task.num_classes and not np.isin(data.train.x[:1000], (0, 1)).all():
            models["forest"] = _forest(data)
    ranked = sorted(models, key=lambda name: -on_valid(models[name]["valid"]))
    for count in range(2, len(ranked) + 1):
        models["+".join(ranked[:count])] = {
            split: np.mean([models[name][split] for name in ranked[:count]], axis=0)
            for split in ("valid", "test")
        }
    best = max(models, key=lambda name: on_valid(models[name]["valid"]))
    return best, models[best]


def _forest(data: Dataset) -> dict[str, Array]:
    """Extremely randomised trees, which can recognise a node that recurs; a network cannot."""
    from sklearn.ensemble import ExtraTreesClassifier

    x, truth = data.train.x, data.node_truth("train")
    rows = np.flatnonzero(is_known(truth))[:MAX_FOREST_ROWS]
    forest = ExtraTreesClassifier(100, random_state=0).fit(x[rows], truth[rows])
    scores = {}
    for split in ("valid", "test"):
        chances = np.zeros((data.graphs(split).num_nodes, data.task.num_classes))
        chances[:, forest.classes_] = forest.predict_proba(data.graphs(split).x)
        scores[split] = np.log(chances + 0.01)
    return scores


def _losses(
    network: nn.Module, train: Source, truth: Array, schedule: trainer.Schedule
) -> Iterator[Tensor]:
    known = is_known(truth)
    if truth.dtype.kind == "f":
        truth = ((truth - truth[known].mean()) / truth[known].std()).astype(np.float32)
    for batch in train.draws([mixed_graphs(train.graphs, truth)], schedule.batch_nodes, seed=0):
        kept = known[batch.node_index]
        outputs = network(batch)[batch.tensor(kept)]
        wanted = batch.tensor(truth[batch.node_index][kept])
        if wanted.is_floating_point():
            yield (outputs[:, 0] - wanted).abs().mean()
        else:
            yield cross_entropy(outputs, wanted)


def mixed_graphs(graphs: Graphs, truth: Array) -> Array:
    """The graphs whose nodes differ in truth. Only such graphs are scored, so only they teach."""
    values = np.where(is_known(truth), truth, np.nan)
    starts = graphs.ptr[:-1]
    return np.flatnonzero(np.fmax.reduceat(values, starts) > np.fmin.reduceat(values, starts))

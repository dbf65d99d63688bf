"""Residual gated graph ConvNet and Graph LSTM.

These are the two tasks of Bresson and Laurent (arXiv 1711.07553), trained on node labels by their
schedule: 5,000 steps of Adam, a new graph at each. Accuracy is the mean recall of a graph's
classes, in percent, over 300 new graphs and with one seed.

- The ConvNet is the encoder `gated-blocks-2018`, with ten convolutions of width 50. It normalises
  each graph by its own statistics at test time too, as the authors' code does.
- Matching has two communities beside the pattern, as in the authors' repository. Their paper and
  poster have ten, which is harder, so the poster's matching figures are lower.
- We take each node's largest logit. The repository first takes a softmax across the nodes, which
  lowers its clustering figure below the poster's.
- We had no code for the authors' Graph LSTM, so `lstm-2018` is a comparison and not a replica. It
  has the gates of the child-sum Tree-LSTM, three rounds in each of four layers of width 50, and the
  ConvNet's schedule. Each layer is normalised as the ConvNet's are: without that it was slow to
  leave chance. The poster's figures are for the same depths, read from its plots to about 0.5.
"""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from igibench.data.builders import published
from igibench.data.dataset import Dataset
from reproductions import Figure

PARAMETERS = {"matching": 114_752, "clustering": 115_560}
# The encoder, its depth, and for each task the source's accuracy and our bound.
MODELS = {
    "ConvNet": (
        "gated-blocks-2018",
        10,
        {
            "matching": ("99.39 (repository); 90 (poster)", 98),
            "clustering": ("76.07 (repository); 82 (poster)", 80),
        },
    ),
    "Graph LSTM": (
        "lstm-2018",
        4,
        {"matching": ("87 (poster)", None), "clustering": ("73.5 (poster)", None)},
    ),
}
# Two layers and 150 steps, where chance is 50 and 33.
SMALL_BOUNDS = {"matching": 65, "clustering": 55}


def network(encoder: str, depth: int, data: Dataset) -> Any:
    import torch

    from igibench.methods.nn.encoders import ENCODERS
    from igibench.methods.nn.gated_blocks import start_as_published

    torch.manual_seed(0)
    body = ENCODERS[encoder](data.train.num_features, 50, depth)
    head = torch.nn.Linear(50, data.task.num_classes).apply(start_as_published)
    return torch.nn.ModuleList([body, head])


def graph_by_graph(model: Any, data: Dataset, split: str) -> Iterator[tuple[Any, Any]]:
    """The logits and the truth of each graph's nodes."""
    import torch

    from igibench.methods.nn.batches import Source

    (body, head), graphs, truth = model, data.graphs(split), data.node_truth(split)
    source = Source(graphs, graphs.x, torch.device("cpu"))
    for batch in map(source.batch, np.arange(len(graphs))[:, None]):
        yield head(body(batch)[-1]), batch.tensor(truth[batch.node_index]).long()


def train(model: Any, data: Dataset, rate: float) -> None:
    """The authors' schedule, which lowers the rate when 100 steps gain less than 1%."""
    from torch.nn.functional import cross_entropy

    from igibench.methods.nn.trainer import AdamW

    optimiser, losses, before = AdamW(model.parameters(), rate), [], np.inf
    for logits, truth in graph_by_graph(model, data, "train"):
        weights = 1 - truth.bincount(minlength=logits.shape[1]) / len(truth)
        loss = cross_entropy(logits, truth, weights)
        optimiser.step(loss)
        losses.append(loss.item())
        if len(losses) == 100:
            if np.mean(losses) > 0.99 * before:
                optimiser.rate /= 1.25
            losses, before = [], np.mean(losses)


def accuracy(model: Any, data: Dataset) -> float:
    import torch

    with torch.no_grad():
        recalls = [
            (truth.bincount((logits.argmax(dim=1) == truth).double()) / truth.bincount()).mean()
            for logits, truth in graph_by_graph(model.eval(), data, "test")
        ]
    return 100 * float(np.mean(recalls))


def run(small: bool) -> Iterator[Figure]:
    sizes = (150, 0, 20) if small else (5000, 0, 300)
    for task, wanted in PARAMETERS.items():
        make = getattr(published, task)
        model = network("gated-blocks-2018", 10, make(graphs=(1, 0, 1)))
        count = sum(each.numel() for each in model.parameters())
        yield Figure(f"ConvNet, {task}: parameters", f"{count:,}", f"{wanted:,}", count == wanted)
        data = make(3, graphs=sizes) if small and task == "clustering" else make(graphs=sizes)
        for name, (encoder, depth, sources) in MODELS.items():
            source, least = ("", SMALL_BOUNDS[task]) if small else sources[task]
            model, start = network(encoder, 2 if small else depth, data), time.process_time()
            train(model, data, 3e-3 if small else 7.5e-4)
            seconds, ours = time.process_time() - start, accuracy(model, data)
            what = f"{name}, {task}: accuracy" + (f", at least {least}" if least else "")
            yield Figure(what, f"{ours:.1f}", source, ours >= least if least else None)
            yield Figure(f"{name}, {task}: seconds to train", f"{seconds:.0f}")

"""GMGCN.

The source figures are what the authors' released code (Bian et al. 2020, arXiv 2007.05970) scored
when we ran it, with one seed. They are not the paper's tables. Accuracy, NMI, ARI and macro F1 are
means over graphs, as the authors take them; AUROC is our `score`.

- On igi-synthetic we run `gmgcn[published=true]` as that code does: one training, on the graphs
  outside the test split, without their new nodes and with a random fifth of their links, serves
  all three settings. Its new nodes are those of the training graphs.
- The released code flips a graph's predictions when most of them disagree with its true label. We
  never do. It also shuffles the graphs without their links, which ours keeps attached, and weighs
  graphs alike, where ours weighs classes alike.
- Without the hierarchy we match the source; with it we fall short. The likely cause, which we have
  not tested, is that our links reach the graphs they belong to: at `beta=1` three rounds then mix
  a graph's vector with others of its class, and the loss asks less of each node.
- On PHEME we run the default `gmgcn` in the `seen` setting, and score the test split's threads.
  Always answering 0 does well by the authors' means, because many threads have one kind of user
  only. Our AUROC leaves those threads out, and gives a constant answer 0.5. The truth hardly
  depends on the threads' labels, so an event's AUROC can fall well to either side of chance.
- The source's PHEME run has the released size, uses no links, drops the threads with a gap in
  their user numbers, and reads the digits of each count as features. So its figures, and its
  constant answer's, are for other threads and features than ours, and have no bound here.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

import numpy as np

import igibench
from igibench.data.content import Content
from igibench.data.dataset import Dataset
from igibench.graphs import Graphs, undirected
from igibench.methods.registry import entry
from igibench.task import Task
from reproductions import Figure

METRICS = ("accuracy", "nmi", "ari", "macro_f1")
NAMES = "accuracy / NMI / ARI / macro F1"
# For each method: the setting, and the released code's METRICS and AUROC.
SYNTHETIC = {
    "gmgcn": [
        ("seen", (0.985, 0.882, 0.935, 0.977), ""),
        ("new-nodes", (0.992, 0.954, 0.965, 0.988), ""),
        ("new-graphs", (0.985, 0.885, 0.935, 0.977), "0.994"),
    ],
    "gmgcn-no-hierarchy": [("new-graphs", (0.993, 0.935, 0.966, 0.988), "")],
}
EVENTS = ("charliehebdo", "ferguson", "germanwings-crash", "ottawashooting", "sydneysiege")
GERMANWINGS = ("0.47", "0.540 / 0.564 / 0.551 / 0.462", "0.940 / 0.684 / 0.684 / 0.824")


def fitted(name: str, data: Dataset, train: Graphs, valid: Graphs, **options: Any) -> Any:
    method = entry(name).load()(**options)
    method.fit(train, valid, igibench.Context(**asdict(data.task)))
    return method


def measured(method: Any, data: Dataset, split: str) -> dict[str, float]:
    scores, evaluator = method.predict(data.graphs(split)), igibench.Evaluator(data)
    return evaluator.eval(scores, split) | evaluator.paper_metrics(scores, split)


def means(figures: dict[str, float], answer: str) -> str:
    return " / ".join(f"{figures[f'{answer}_{name}']:.3f}" for name in METRICS)


def synthetic() -> Iterator[Figure]:
    data = igibench.load("igi-synthetic")
    content, rest = data.content, np.union1d(data.index("train"), data.index("valid"))
    content = replace(content, split={**content.split, "train": rest, "valid": rest[:0]})
    old = ~content.new_nodes
    seen = replace(
        content,
        graphs=content.graphs.keep_nodes(old),
        node_truth=content.node_truth[old],
        new_nodes=None,
    )
    cases = {
        "seen": (Dataset(content=seen, setting="seen"), "train"),
        "new-nodes": (Dataset(content=content, setting="new-nodes"), "train"),
        "new-graphs": (data, "test"),
    }
    train = seen.graphs.take(rest)
    pairs = train.links[:, train.links[0] < train.links[1]]
    fifth = np.random.RandomState(0).permutation(pairs.T)[: pairs.shape[1] // 5].T
    train = replace(train, links=undirected(fifth, len(train))[0])
    for name, rows in SYNTHETIC.items():
        method = fitted(name, data, train, train.take([]), published=True)
        for setting, source, source_auroc in rows:
            figures, what = measured(method, *cases[setting]), f"`{name}`, igi-synthetic, {setting}"
            auroc = figures["score"]
            yield Figure(
                f"{what}: AUROC, at least 0.99", f"{auroc:.3f}", source_auroc, auroc >= 0.99
            )
            yield Figure(
                f"{what}: {NAMES}; accuracy within 0.02",
                means(figures, "paper"),
                " / ".join(f"{each:.3f}" for each in source),
                abs(figures["paper_accuracy"] - source[0]) <= 0.02,
            )


def pheme(event: str, sources: tuple[str, ...] = ("", "", ""), **options: int) -> Iterator[Figure]:
    data = igibench.load(f"pheme-{event}", setting="seen", **options)
    figures = measured(fitted("gmgcn", data, *data.for_fit), data, "test")
    yield Figure(f"{data.name}: AUROC", f"{figures['score']:.3f}", sources[0])
    yield Figure(f"{data.name}: {NAMES}", means(figures, "paper"), sources[1])
    yield Figure(
        f"{data.name}: the same, always answering 0", means(figures, "constant"), sources[2]
    )


def stand_in() -> Iterator[Figure]:
    """The released settings, narrower and shorter, on graphs like igi-synthetic's."""
    random, count, size = np.random.RandomState(0), 30, 20
    y = np.arange(count) % 2
    truth = (y[:, None] ^ (np.arange(size) < size // 5)).ravel()
    ring = np.arange(count * size).reshape(count, size)[:, size // 5 :]
    graphs = Graphs(
        x=(random.randn(len(truth), 8) + 2 * truth[:, None]).astype(np.float32),
        edge_index=undirected([ring.ravel(), np.roll(ring, 1, axis=1).ravel()], len(truth))[0],
        ptr=np.arange(count + 1) * size,
        y=y,
        links=undirected([np.arange(count - 2), np.arange(2, count)], count)[0],
    )
    split = {"train": np.arange(20), "valid": np.arange(0), "test": np.arange(20, count)}
    data = Dataset(content=Content(graphs=graphs, task=Task(), split=split, node_truth=truth))
    method = fitted("gmgcn", data, *data.for_fit, published=True, head_width=16, steps=150)
    figures = measured(method, data, "test")
    for name, least in (("score", 0.98), ("paper_accuracy", 0.95)):
        yield Figure(
            f"{name}, at least {least}", f"{figures[name]:.3f}", "", figures[name] >= least
        )


def run(small: bool) -> Iterator[Figure]:
    if small:
        yield from stand_in()
        return
    yield from synthetic()
    for event in EVENTS:
        yield from pheme(event)
    yield from pheme("germanwings-crash", GERMANWINGS, min_rumours=4)

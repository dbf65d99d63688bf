"""What the links of sbm-hierarchy are worth: `gcn-cam` on valid, before and after propagation.

The dataset's rule is a gain of at least 0.03 over five seeds. The exit status is 1 below that.
Run it as `python benchmarks/hierarchy_gain.py [NAME]`.
"""

import argparse
from dataclasses import asdict, replace

import numpy as np

import igibench
from igibench.data.dataset import Dataset
from igibench.graphs import Graphs
from igibench.methods.protocol import Context
from igibench.methods.registry import entry

SEEDS = 5
LEAST_GAIN = 0.03
STEPS = 10


def propagated(graphs: Graphs, classes: int) -> Graphs:
    """Label the unlabelled graphs by spreading the given labels along the links."""
    assert graphs.y is not None
    known, (start, end) = graphs.labelled, graphs.links
    given = np.eye(classes)[graphs.y] * known[:, None]
    degree = np.bincount(start, minlength=len(graphs)).clip(1)[:, None]
    belief = given
    for _ in range(STEPS):
        total = np.zeros_like(belief)
        np.add.at(total, start, belief[end])
        belief = np.where(known[:, None], given, total / degree)
    guess = np.where(belief.any(axis=1), (belief / belief.sum(axis=0)).argmax(axis=1), -1)
    return replace(graphs, y=guess)


def score(data: Dataset, train: Graphs, seed: int) -> float:
    method = entry("gcn-cam").load()()
    method.fit(train, data.valid, Context(**asdict(data.task), seed=seed))
    scores = method.predict(data.for_predict("valid"))
    return float(igibench.Evaluator(data).eval(scores, split="valid")["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="sbm-hierarchy")
    data = igibench.load(parser.parse_args().name)
    trains = {"given": data.train, "propagated": propagated(data.train, data.task.num_classes)}
    means = []
    for name, train in trains.items():
        scores = [score(data, train, seed) for seed in range(SEEDS)]
        means.append(np.mean(scores))
        print(f"{name} labels: {means[-1]:.3f} ({', '.join(f'{each:.3f}' for each in scores)})")
    gain = means[1] - means[0]
    print(f"gain: {gain:.3f}")
    raise SystemExit(int(gain < LEAST_GAIN))


if __name__ == "__main__":
    main()

"""WalkRNN.

The authors' accuracies are no targets. Their code runs GraphWave on unions of consecutive graphs,
from files that are sorted by class, and GraphWave's output depends on the size of the union. A
structure word thus partly names its batch, and so its class. Ours embeds each graph alone, and the
first rows check that neither its words nor its scores depend on other graphs.

The authors did not use Mutagenicity. Accuracy is on the validation graphs (mean of 3 seeds), whose
labels also stop training. The baseline is the best single threshold on a training graph's number
of nodes, which on the authors' AIDS and MUTAG sets does about as well as their model.
"""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

import igibench
from igibench.graphs import Graphs
from reproductions import Figure


def fitted(data: Any, seed: int = 0, **options: Any) -> Any:
    from igibench.methods.walkrnn.method import WalkRNN

    method = WalkRNN(**options)
    method.fit(*data.for_fit, igibench.Context(**asdict(data.task), seed=seed))
    return method


def independence(method: Any, graphs: Graphs) -> Iterator[Figure]:
    alone = [graphs.take(index) for index in range(len(graphs))]
    words = np.concatenate([method.vocabulary(each) for each in alone])
    changed = int((words != method.vocabulary(graphs)).sum())
    yield Figure("Words that change when each graph comes alone", str(changed), "", changed == 0)
    scores = np.concatenate([method.predict(each) for each in alone])
    change = np.abs(scores - method.predict(graphs)).max()
    yield Figure("The largest change in a node's score", f"{change:.0e}", "", change < 1e-4)


def size_accuracy(train: Graphs, valid: Graphs) -> float:
    rules = [(size, above) for size in np.unique(train.sizes) for above in (False, True)]

    def accuracy(graphs: Graphs, size: int, above: bool) -> float:
        return (((graphs.sizes >= size) == above) == graphs.y).mean()

    return accuracy(valid, *max(rules, key=lambda rule: accuracy(train, *rule)))


def run(small: bool) -> Iterator[Figure]:
    if small:
        data = igibench.load("roles-house", graphs=50)
        yield from independence(fitted(data, steps=10, pretrain_steps=5), data.valid)
        return
    data = igibench.load("mol-mutagenicity")
    methods, valid = [fitted(data, seed) for seed in range(3)], data.valid
    yield from independence(methods[0], valid.take(slice(100)))
    hidden = valid.without_labels()
    ours = np.mean([each.predict_graphs(hidden).argmax(axis=1) == valid.y for each in methods])
    baseline = size_accuracy(data.train, valid)
    yield Figure("mol-mutagenicity: graph accuracy", f"{ours:.3f}", "", ours > baseline)
    yield Figure("The same by a threshold on the node count", f"{baseline:.3f}")
    yield Figure(
        "The same by the commonest label", f"{np.bincount(valid.y).max() / len(valid):.3f}"
    )

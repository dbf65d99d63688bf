"""Multiple-instance learning.

The sources report on image and time-series bags that igibench does not carry, so no published
figure applies. Each method must instead find the witnesses in easy bags that it has not seen. A bag
is a path of 20 nodes with 8 features of unit noise. In half of the bags, 4 nodes in a row are
witnesses, whose first feature is higher by 4. The figure is the within-graph AUROC.
"""

from collections.abc import Iterator

from reproductions import Figure

METHODS = "mi-svm", "mi-net", "abmil", "dsmil", "gin-conjunctive", "sm-abmil"
NODES, WITNESSES, FEATURES, SHIFT = 20, 4, 8, 4
BOUND = 0.95


def bags(count: int, seed: int):
    """The bags, and which nodes of each are witnesses."""
    import numpy as np

    from igibench.graphs import Graphs, offsets, undirected

    random, y = np.random.default_rng(seed), np.arange(count) % 2
    place = np.arange(NODES) - random.integers(NODES - WITNESSES + 1, size=(count, 1))
    witness = (place >= 0) & (place < WITNESSES) & (y[:, None] == 1)
    x = random.normal(size=(count * NODES, FEATURES)).astype(np.float32)
    x[:, 0] += SHIFT * witness.ravel()
    starts = np.arange(len(x)).reshape(count, NODES)[:, :-1].ravel()
    edges = undirected([starts, starts + 1], len(x))[0]
    return Graphs(x=x, edge_index=edges, ptr=offsets([NODES] * count), y=y), witness


def run(small: bool) -> Iterator[Figure]:
    from sklearn.metrics import roc_auc_score

    from igibench import Context
    from igibench.methods.registry import entry

    (train, _), (valid, _), (test, witness) = (bags(200 if small else 600, s) for s in range(3))
    for name in METHODS:
        options = {"steps": 100, "batch_nodes": 400} if small and name != "mi-svm" else {}
        method = entry(name).load()(**options)
        method.fit(train, valid, Context(rule="presence"))
        scores = method.predict(test.without_labels())
        scores = (scores[:, 1] - scores[:, 0] if scores.ndim == 2 else scores).reshape(-1, NODES)
        auroc = roc_auc_score(witness[test.y == 1], scores[test.y == 1], average="samples")
        yield Figure(f"`{name}` (at least {BOUND})", f"{auroc:.3f}", holds=auroc >= BOUND)

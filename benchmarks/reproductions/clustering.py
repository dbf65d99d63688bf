"""Deep clustering: VGAE, SDCN and DMoN.

Their papers cluster single large graphs that igibench does not carry, so no published figure
applies. Each must instead recover planted communities in graphs that it has not seen. A graph has
three communities, with edges at 0.5 inside and 0.02 between them, and a node's features are its
community's one-hot code times 2, plus unit noise. Each method is asked for three clusters, with its
other options at their defaults. NMI is pooled over the graphs and uses the arithmetic mean.
k-means on the features alone shows what the edges add.
"""

from collections.abc import Iterator
from dataclasses import replace

from reproductions import Figure

COMMUNITIES = 3
BOUND = 0.8


def run(small: bool) -> Iterator[Figure]:
    import numpy as np
    from sklearn.metrics import normalized_mutual_info_score

    from igibench import Context
    from igibench.data.builders import published
    from igibench.methods.registry import entry

    count = 40 if small else 300
    data = published.clustering(COMMUNITIES, graphs=(count, 0, count), q=0.02)
    random = np.random.default_rng(0)

    def with_features(split: str):
        signal = 2 * np.eye(COMMUNITIES)[data.node_truth(split)]
        x = (signal + random.normal(size=signal.shape)).astype(np.float32)
        return replace(getattr(data, split), x=x, x_codes=None, y=None)

    train, test = with_features("train"), with_features("test")

    def recovery(name: str, **options: int) -> float:
        method = entry(name).load()(**options)
        method.find(train, COMMUNITIES, Context(num_classes=COMMUNITIES))
        found = method.membership(test).argmax(axis=1)
        return normalized_mutual_info_score(data.node_truth("test"), found)

    floor = recovery("kmeans")
    yield Figure("`kmeans`, NMI", f"{floor:.3f}")
    for name in "vgae", "sdcn", "dmon":
        nmi = recovery(name, **({"steps": 120, "batch_nodes": 400} if small else {}))
        what = f"`{name}`, NMI (at least {BOUND}, and above k-means)"
        yield Figure(what, f"{nmi:.3f}", holds=nmi >= BOUND and nmi > floor)

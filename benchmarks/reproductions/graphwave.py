"""GraphWave.

Donnat et al. 2018, as the authors' code computes it, with the normalised Laplacian. The oracle is
that definition worked out by a dense eigendecomposition. The authors' code also sets heat below
`1e-4 / n` to zero; ours keeps it.

Roles are recovered by the authors' protocol: standardise, keep 5 principal components, and run
k-means with a cluster for each role. Figures are homogeneity / completeness / silhouette, as means
over 20 seeds. "Source" is the authors' code under the same protocol. The noisy graphs are other
random draws than theirs, so those rows hold within 0.05. The fans have 7 structural classes and 6
labels, so no method is perfect there. The authors' time was measured in a separate run.
"""

import time
from collections.abc import Iterator

import numpy as np

import igibench
from igibench.data.builders.published import barbell, fan, house, shapes_on_cycle, star
from igibench.graphs import Array, Graphs, undirected
from reproductions import Figure
from reproductions._oracles import oracle, oracle_graph

MIXED = [fan(6)] * 5 + [star(10)] * 5 + [house()] * 5
# What, the cycle, its shapes, noise edges, scales, and the source's figures.
CYCLES = [
    ("5 houses, scales 19 and 20", 15, [house()] * 5, 0, (19, 20), (1, 1, 1)),
    ("10 houses", 30, [house()] * 10, 0, None, (1, 1, 1)),
    ("10 houses, 11 noise edges", 30, [house()] * 10, 11, None, (0.663, 0.678, 0.456)),
    ("10 stars", 30, [star(10)] * 10, 0, None, (1, 1, 1)),
    ("10 fans", 30, [fan(6)] * 10, 0, None, (0.887, 0.887, 0.885)),
    ("Fans, stars and houses", 25, MIXED, 0, None, (0.970, 0.981, 0.891)),
    ("Fans, stars and houses, 10 noise edges", 25, MIXED, 10, None, (0.807, 0.787, 0.576)),
]


def recovery(graph: Graphs, roles: Array, seed: int, scales: tuple | None = None) -> list[float]:
    from sklearn import cluster, decomposition, metrics, preprocessing

    rows = preprocessing.StandardScaler().fit_transform(igibench.graphwave(graph, scales))
    rows = decomposition.PCA(5, svd_solver="full").fit_transform(rows)
    found = cluster.KMeans(roles.max() + 1, n_init=10, random_state=seed).fit_predict(rows)
    agreement = metrics.homogeneity_completeness_v_measure(roles, found)[:2]
    return [*agreement, metrics.silhouette_score(rows, found)]


def compared(what: str, runs: list[list[float]], source: tuple, within: float) -> Figure:
    ours = np.mean(runs, axis=0)
    texts = (" / ".join(f"{value:.3f}" for value in each) for each in (ours, source))
    return Figure(what, *texts, bool(np.abs(ours - source).max() <= within))


def timed(count: int, size: int, source: str, most: float | None = None) -> Figure:
    import networkx as nx

    parts = [nx.barabasi_albert_graph(size, 2, seed).edges for seed in range(count)]
    pairs = np.concatenate([np.array(edges) + size * at for at, edges in enumerate(parts)])
    graphs = Graphs(
        x=np.zeros((count * size, 0), np.float32),
        edge_index=undirected(pairs.T, count * size)[0],
        ptr=np.arange(count + 1) * size,
    )
    start = time.process_time()
    igibench.graphwave(graphs)
    seconds = time.process_time() - start
    what = f"Seconds for Barabási-Albert graphs: {count:,} of {size:,} nodes"
    return Figure(what, f"{seconds:.2f}", source, None if most is None else seconds <= most)


def run(small: bool) -> Iterator[Figure]:
    error = np.abs(igibench.graphwave(oracle_graph()) - oracle("graphwave_embedding_exact")).max()
    yield Figure("Largest difference from the oracle", f"{error:.0e}", "below 1e-09", error < 1e-9)
    yield compared("Barbell", [recovery(*barbell(8, 5), 0)], (1, 1, 0.963), 0.005)
    for what, cycle, shapes, noise, scales, source in CYCLES[:2] if small else CYCLES:
        runs = [
            recovery(*shapes_on_cycle(cycle, shapes, noise_edges=noise, seed=seed), seed, scales)
            for seed in range(1 if small else 20)
        ]
        yield compared(what, runs, source, 0.05 if noise else 0.005)
    if not small:
        yield timed(1000, 25, "21.6", 1)
        yield timed(1, 1000, "2.2")
        yield timed(1, 2000, "10.1")
        yield timed(1, 5000, "not run: about 20 GB")

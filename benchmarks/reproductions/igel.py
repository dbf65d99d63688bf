"""IGEL.

The plain encoding of the authors' 2020 code, not the longer variant that their repository now uses
by default. The oracle's counts agree with that code. In the Les Misérables clone, one random edge
joins two copies of the graph, and a node's twin is its copy; the source's bridges are other draws.

For link prediction, half the edges are removed without disconnecting the graph, and the embedding
is learned on the rest with `igel_embedding`'s defaults. A logistic model on the product of two
nodes' vectors learns from half of the removed edges and as many non-edges, and is scored on the
other half (mean of 5 seeds). The authors report 0.976 on Facebook and 0.984 on AstroPh. Those far
larger graphs were not run here, so the check is only that ours is well above chance. On so small a
graph, most of that comes from the encoding: untrained vectors do nearly as well.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

import igibench
from reproductions import Figure
from reproductions._oracles import oracle, oracle_graph


def oracle_matches(radius: int) -> bool:
    rows = oracle("igel_encoding", int)
    _, node, distance, degree, count = rows[rows[:, 0] == radius].T
    expected = np.zeros((12, radius + 1, oracle_graph().degree.max() + 1))
    expected[node, distance, degree] = count
    ours = igibench.igel_encoding(oracle_graph(), radius).toarray()
    return np.array_equal(ours, expected.reshape(12, -1))


def equal_twins(graph: Any, radius: int, seed: int) -> int:
    import networkx as nx

    clone = nx.disjoint_union(graph, graph)
    clone.add_edge(
        *np.random.default_rng(seed).integers(len(graph), size=2) + np.array([0, len(graph)])
    )
    first, second = np.split(igibench.igel_encoding(clone, radius).toarray(), 2)
    return int((first == second).all(axis=1).sum())


def link_auroc(graph: Any, seed: int, **options: Any) -> float:
    import networkx as nx
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score
    from sklearn.preprocessing import scale

    random, rest = np.random.default_rng(seed), nx.convert_node_labels_to_integers(graph)
    absent, removed = random.permutation(sorted(nx.non_edges(rest))), []
    for a, b in random.permutation(list(rest.edges)).tolist():
        rest.remove_edge(a, b)
        if len(removed) < len(graph.edges) // 2 and nx.has_path(rest, a, b):
            removed.append((a, b))
        else:
            rest.add_edge(a, b)
    pairs = np.stack([removed, absent[: len(removed)]], axis=1).reshape(-1, 2)
    x = scale(igibench.igel_embedding(rest, seed=seed, **options)[pairs].prod(axis=1, dtype=float))
    y, half = np.tile([1, 0], len(removed)), len(removed)
    model = LogisticRegression(max_iter=1000).fit(x[:half], y[:half])
    return roc_auc_score(y[half:], model.decision_function(x[half:]))


def run(small: bool) -> Iterator[Figure]:
    import networkx as nx

    same = oracle_matches(1) and oracle_matches(2)
    yield Figure("The oracle's counts at radius 1 and 2", "equal" if same else "differ", "", same)
    graph = nx.les_miserables_graph()
    for radius, source in (1, 36), (2, 52):
        count = len(np.unique(igibench.igel_encoding(graph, radius).toarray(), axis=0))
        what = f"Les Misérables: distinct encodings at radius {radius}"
        yield Figure(what, str(count), str(source), count == source)
    bridges = range(3 if small else 50)
    twins = {equal_twins(graph, 1, seed) for seed in bridges}
    what = "Its clone: twins of 77 with equal encodings at radius"
    yield Figure(f"{what} 1", ", ".join(map(str, sorted(twins))), "75", twins == {75})
    far = [equal_twins(graph, 2, seed) for seed in bridges]
    ours = f"{min(far)} to {max(far)}, mean {np.mean(far):.0f}"
    yield Figure(f"{what} 2", ours, "39 to 77, mean 64")
    seeds = range(2 if small else 5)
    auroc = np.mean([link_auroc(graph, seed) for seed in seeds])
    yield Figure("Les Misérables: link prediction, AUROC", f"{auroc:.3f}", "", auroc > 0.65)
    auroc = np.mean([link_auroc(graph, seed, epochs=0) for seed in seeds])
    yield Figure("The same with untrained vectors", f"{auroc:.3f}")

import numpy as np
import pytest

import igibench
from igibench.data.builders.pheme import Pheme
from igibench.data.describe import describe
from igibench.runs.audit.overlap import shared_graphs

# Threads, rumours, nodes, edges, links, and positive nodes at 2, 3 and 4 rumours.
COUNTS = {
    "pheme-charliehebdo": (2079, 458, 24550, 23405, 25912, 2618, 1587, 1251),
    "pheme-ferguson": (1143, 284, 14489, 13952, 14699, 1598, 693, 424),
    "pheme-germanwings-crash": (469, 238, 3440, 3046, 2052, 410, 238, 144),
    "pheme-ottawashooting": (890, 470, 9411, 8725, 5742, 1478, 815, 566),
    "pheme-sydneysiege": (1221, 522, 15619, 15092, 9608, 2267, 1418, 1005),
}
COUNTS["pheme"] = tuple(map(sum, zip(*COUNTS.values(), strict=True)))


@pytest.mark.parametrize("name", COUNTS)
def test_counts(name, mirror):
    sizes = describe(igibench.load(name))
    positives = [igibench.load(name, min_rumours=n).content.node_truth.sum() for n in (2, 3, 4)]
    found = (sizes["graphs"], sizes["label_counts"][1], sizes["nodes"], sizes["edges"])
    assert (*found, sizes["links"], *positives) == COUNTS[name]


@pytest.mark.parametrize("name", COUNTS)
def test_no_thread_has_a_twin_in_another_split(name, mirror):
    assert not len(shared_graphs(igibench.load(name)))


def test_scorable_threads_and_features(mirror):
    content = igibench.load("pheme").content
    graphs = content.graphs
    positives = np.bincount(graphs.batch, content.node_truth)
    assert ((positives > 0) & (positives < graphs.sizes)).sum() == 3481
    np.testing.assert_allclose(graphs.x[:, :-1].mean(axis=0), 0, atol=1e-3)
    assert (np.bincount(graphs.batch, graphs.x[:, -1]) == 1).all()


def test_neither_ids_nor_the_truth_column_reach_the_content(tmp_path):
    def build(shift, last):
        # Thread, rumour, the number replied to, the user's number, the user's id.
        tweets = [(t, t % 2, 0, 1, 50 + t) for t in range(10)]
        tweets += [(1, 1, 1, 2, 7), (3, 1, 1, 2, 7), (3, 1, 9, 3, 8), (4, 0, 1, 2, 8)]
        rows = [
            [rumour, shift + thread, to, number, *range(at, at + 11), shift + user, last]
            for at, (thread, rumour, to, number, user) in enumerate(tweets)
        ]
        np.savetxt(tmp_path / "event.txt", rows, fmt="%d", delimiter="\t")
        return Pheme().build({"event": tmp_path / "event.txt"})

    content = build(0, 0)
    assert content.fingerprint == build(10**17, 1).fingerprint
    graphs = content.graphs
    assert (graphs.num_nodes, graphs.num_edges // 2, graphs.links.shape[1] // 2) == (14, 3, 2)
    assert content.node_truth.sum() == 2

"""GMGCN's and ATTGCN's options, their samples of links, and the naming of attention columns."""

from dataclasses import asdict
from itertools import combinations

import numpy as np
import pytest
from toys import toy

from igibench import Context, Evaluator
from igibench.graphs import undirected
from igibench.methods.attgcn import ATTGCN, name_columns
from igibench.methods.gmgcn import GMGCN
from igibench.methods.nn.hierarchical import sample_links


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("method", [ATTGCN, lambda **more: GMGCN(consensus=False, **more)])
def test_graph_labels_tie_scores_to_classes(method, seed):
    """Swapped names score below 0.5. The bound is low as ATTGCN fits this without attending."""
    data, method = toy("majority", graphs=150), method(steps=60, batch_nodes=300)
    method.fit(*data.for_fit, Context(**asdict(data.task), seed=seed))
    assert Evaluator(data).eval(method.predict(data.test))["score"] > 0.55


def test_columns_are_named_whatever_their_order_and_offsets():
    y = np.array([0, 0, 0, 1, 2, 2, -1])
    means = np.eye(3)[y][:, [2, 0, 1]] + [5, -3, 0]
    means[-1] = [0, 0, 100]
    assert name_columns(means, y).tolist() == [1, 2, 0]


def test_a_sample_thins_a_clique_and_keeps_the_links_of_leaves():
    leaves = [(0, leaf) for leaf in range(100, 120)]
    links = undirected(np.transpose([*combinations(range(100), 2), *leaves]), 120)[0]
    sample = sample_links(links, 120, 3, np.random.default_rng(0))
    pairs = set(map(tuple, sample.T.tolist()))
    assert set(leaves) <= pairs <= set(map(tuple, links.T.tolist()))
    assert 2 < (sample < 100).all(axis=0).sum() / 100 < 4

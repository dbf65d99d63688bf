"""What each setting shows to a method, and the draws behind the splits."""

from dataclasses import replace

import numpy as np
import pytest
from toys import toy

from igibench.data.content import SPLITS
from igibench.data.splits import grouped, stratified


def names(graphs):
    """Each graph's first feature, which no other graph shares."""
    return graphs.x[graphs.ptr[:-1], 0].tolist()


def named_links(graphs):
    name = names(graphs)
    return {(name[a], name[b]) for a, b in graphs.links.T}


def links_among(whole, part):
    return {link for link in named_links(whole) if set(link) <= set(names(part))}


def test_new_graphs_hides_labels_and_keeps_links_within_a_split():
    data = toy(links=200)
    whole = data.content.graphs
    for graphs, split in zip(data.for_fit, SPLITS, strict=False):
        assert np.array_equal(graphs.y, whole.y[data.index(split)])
    assert data.test.y is None
    for split in SPLITS:
        shown = data.for_predict(split)
        assert shown.y is None
        assert names(shown) == [names(whole)[graph] for graph in data.index(split)]
        assert named_links(shown) == links_among(whole, shown) != set()


def test_seen_shows_every_graph_whatever_the_splits():
    data = toy(links=200, setting="seen")
    whole, (train, valid) = data.content.graphs, data.for_fit
    assert sorted(names(train) + names(valid)) == sorted(names(whole))
    assert named_links(train) == links_among(whole, train)
    assert train.labelled.all()
    rotated = dict(zip(SPLITS, map(data.index, ("test", "train", "valid")), strict=True))
    other = replace(data, content=replace(data.content, split=rotated))
    assert names(other.for_fit[1]) == names(valid)
    shown = data.for_predict("test")
    assert np.array_equal(shown.y, whole.y)
    assert named_links(shown) == named_links(whole)


def test_new_nodes_are_missing_in_fit_and_alone_are_scored():
    data = toy("majority", setting="new-nodes")
    fitted = np.concatenate([graphs.x[:, 0] for graphs in data.for_fit])
    assert len(fitted) / data.for_predict("test").num_nodes == pytest.approx(0.8, abs=0.02)
    assert np.array_equal(data.scored_nodes("test"), ~np.isin(data.test.x[:, 0], fitted))


@pytest.mark.parametrize("seed", range(5))
def test_draws_are_stratified_partitions(seed):
    random = np.random.RandomState(seed)
    y, groups = random.choice(3, 600, p=[0.7, 0.2, 0.1]), random.randint(400, size=600)
    together = grouped(y, groups, (3, 1, 1), random)
    assert sum(len(set(groups[part])) for part in together) == len(set(groups))
    for parts in (together, stratified(y, (3, 1, 1), random)):
        assert sorted(np.concatenate(parts)) == list(range(600))
        for part, share in zip(parts, (0.6, 0.2, 0.2), strict=True):
            np.testing.assert_allclose(np.bincount(y[part]), share * np.bincount(y), atol=2)

"""Labels for unlabelled graphs, spread along the links between graphs."""

from dataclasses import replace

import numpy as np

from igibench.graphs import Graphs
from igibench.methods.labels import balancing_weights, shown_labels
from igibench.task import Task

ROUNDS, REACH, KEPT_SHARE = 10, 0.9, 0.6


def links_join_likes(*parts: Graphs) -> bool:
    """Whether links between labelled graphs join equal labels clearly more often than by chance."""
    ends = np.hstack([part.y[part.links] for part in parts if part.y is not None])
    ends = ends[:, (ends >= 0).all(axis=0)]
    if not ends.size:
        return False
    chance = ((np.bincount(ends[0]) / ends.shape[1]) ** 2).sum()
    error = (chance * (1 - chance) / (ends.shape[1] / 2)) ** 0.5
    return bool((ends[0] == ends[1]).mean() > chance + max(3 * error, 0.1))


def spread_labels(train: Graphs, task: Task) -> Graphs:
    """Give class labels to those unlabelled graphs on which label spreading is most certain."""
    from scipy.sparse import csr_array

    near, far = train.links
    degree = np.bincount(near, minlength=len(train))
    step = csr_array(((degree[near] * degree[far]) ** -0.5, (near, far)), shape=(len(train),) * 2)
    known = np.zeros((len(train), task.num_classes))
    known[train.labelled, shown_labels(train)] = balancing_weights(train, task)[train.labelled]
    votes = known
    for _ in range(ROUNDS):
        votes = REACH * (step @ votes) + known
    lead = np.diff(np.sort(votes, axis=1)[:, -2:])[:, 0]
    sure = ~train.labelled & (lead > 0)
    sure &= lead >= np.quantile(lead[~train.labelled], 1 - KEPT_SHARE)
    assert train.y is not None
    return replace(train, y=np.where(sure, votes.argmax(axis=1), train.y))

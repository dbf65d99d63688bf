"""PHEME: a graph is a Twitter thread, a node a user in it, and an edge a reply."""

import itertools
from collections import defaultdict
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
from numpy.random import RandomState
from pydantic import Field

from igibench.data.builders import Builder, Files
from igibench.data.content import SPLITS, Content
from igibench.data.splits import STANDARD_SHARES, grouped
from igibench.graphs import Array, Graphs, offsets, undirected
from igibench.task import Task

RUMOUR, THREAD, REPLIED_TO, NUMBER, USER = 0, 1, 2, 3, 15
FLAGS = [4, 5, 6, 7, 11]
COUNTS = [8, 9, 10, 12, 13, 14]
PROFILE = slice(10)  # The features that describe the user, and not the tweet.


class Event(NamedTuple):
    """One event, numbered from 0. `rumours` counts the rumour threads of each node's user."""

    x: Array
    sizes: Array
    y: Array
    replies: Array
    links: Array
    rumours: Array


class Pheme(Builder):
    """One event a source. A node is positive if its user is in `min_rumours` of its rumours.

    Each event is standardised and split by itself, so it is the same alone and among the others.
    """

    min_rumours: Annotated[int, Field(ge=2, le=4)] = 2

    def build(self, files: Files) -> Content:
        events = [read_event(files[name]) for name in sorted(files)]
        first_node = offsets([len(event.x) for event in events])
        first_graph = offsets([len(event.y) for event in events])
        splits = [split(event) for event in events]

        def joined(parts: list[Array], starts: Array) -> Array:
            return np.concatenate([a + b for a, b in zip(parts, starts, strict=False)], axis=-1)

        replies = joined([event.replies for event in events], first_node)
        links = joined([event.links for event in events], first_graph)
        rumours = np.concatenate([event.rumours for event in events])
        return Content(
            graphs=Graphs(
                x=np.concatenate([event.x for event in events]),
                edge_index=undirected(replies, first_node[-1])[0],
                ptr=offsets(np.concatenate([event.sizes for event in events])),
                y=np.concatenate([event.y for event in events]),
                links=undirected(links, first_graph[-1])[0],
            ),
            task=Task(rule="unknown"),
            split={name: joined([each[name] for each in splits], first_graph) for name in SPLITS},
            node_truth=(rumours >= self.min_rumours).astype(np.int64),
        ).shuffled(RandomState(0))


def split(event: Event) -> dict[str, Array]:
    """Threads with the same nodes stay together, as an account's unanswered tweets can be."""
    numbers: dict[bytes, int] = {}
    twins = [
        numbers.setdefault(b"".join(sorted(row.tobytes() for row in rows)), len(numbers))
        for rows in np.split(event.x + 0.0, offsets(event.sizes)[1:-1])
    ]
    parts = grouped(event.y, np.array(twins), STANDARD_SHARES, RandomState(0))
    return dict(zip(SPLITS, parts, strict=True))


def read_event(path: Path) -> Event:
    """Read a table of tweets. Its last column is the node truth, and is never read."""
    rows = np.loadtxt(path, dtype=np.int64, usecols=range(USER + 1), encoding="utf-8")
    _, first_tweet, thread = np.unique(rows[:, THREAD], return_index=True, return_inverse=True)
    width = rows[:, [REPLIED_TO, NUMBER]].max() + 1
    keys, first, author = np.unique(
        thread * width + rows[:, NUMBER], return_index=True, return_inverse=True
    )
    target = thread * width + rows[:, REPLIED_TO]
    is_reply = np.isin(target, keys)
    y, graph = rows[first_tweet, RUMOUR], thread[first]

    users = rows[first, USER].tolist()
    threads_of: dict[int, set[int]] = defaultdict(set)
    for user, each in zip(users, graph.tolist(), strict=True):
        threads_of[user].add(each)
    links = [pair for each in threads_of.values() for pair in itertools.combinations(each, 2)]
    rumours = {user: y[list(each)].sum() for user, each in threads_of.items()}

    profile = np.hstack([rows[first][:, FLAGS], np.log1p(rows[first][:, COUNTS])])
    spread = profile.std(axis=0)
    profile = (profile - profile.mean(axis=0)) / np.where(spread > 0, spread, 1)
    posted_source = np.isin(np.arange(len(keys)), author[rows[:, REPLIED_TO] == 0])
    return Event(
        x=np.column_stack([profile.round(3), posted_source]).astype(np.float32),
        sizes=np.bincount(graph),
        y=y,
        replies=np.stack([author[is_reply], np.searchsorted(keys, target[is_reply])]),
        links=np.array(links, dtype=np.int64).reshape(-1, 2).T,
        rumours=np.array([rumours[user] for user in users]),
    )

"""Toy datasets of every kind that a file format must carry."""

from dataclasses import replace

import numpy as np
from toys import toy

from igibench.data.content import one_hot


def awkward(setting):
    """Links, every level, unlabelled graphs, and one-node and edgeless graphs first and last."""
    data = toy("majority", graphs=20, classes=3, links=25, setting=setting)
    content, random = data.content, np.random.RandomState(1)
    graphs = content.graphs
    keep = ~np.isin(graphs.batch, (0, 7, 18, 19))
    keep[graphs.ptr[:-1]] = True
    graphs = graphs.keep_nodes(keep)
    truth = content.node_truth[keep]
    graphs = replace(
        graphs,
        y=np.where(np.arange(20) % 6 == 5, -1, graphs.y),
        edge_attr=graphs.edge_index.sum(axis=0)[:, None].astype(np.float32),
    )
    content = replace(
        content,
        graphs=graphs,
        split={name: random.permutation(index) for name, index in content.split.items()},
        node_truth=truth,
        edge_truth=truth[graphs.edge_index].min(axis=0),
        subgraph=random.randint(3, size=len(truth)) * 1000,
        new_nodes=content.new_nodes[keep],
    )
    return replace(data, content=content)


def coded():
    """Categorical features, as molecules have."""
    data = toy(graphs=20)
    graphs = data.content.graphs
    x_codes = np.random.RandomState(0).randint(0, (3, 4), (graphs.num_nodes, 2))
    edge_codes = graphs.edge_index.sum(axis=0)[:, None] % 2
    graphs = replace(
        graphs,
        x=one_hot(x_codes, (3, 4)),
        x_codes=x_codes,
        edge_attr=one_hot(edge_codes, (2,)),
        edge_codes=edge_codes,
    )
    content = replace(data.content, graphs=graphs, x_levels=(3, 4), edge_levels=(2,))
    return replace(data, content=content)


KINDS = {
    "seen": toy(graphs=20, setting="seen"),
    "mean": toy("mean", graphs=20),
    "sum": toy("sum", graphs=20),
    "coded": coded(),
    "awkward": awkward("new-graphs"),
    "new-nodes": awkward("new-nodes"),
}


def shown_labels(data, split):
    """What a method may know of a split's labels."""
    y = data.content.y[data.index(split)]
    if split == "test" and data.setting == "new-graphs":
        return np.full(len(y), np.nan if data.task.label_kind == "real" else -1)
    return y

"""Small datasets for tests, made without any of the package's generators."""

import numpy as np

from igibench.data.content import Content
from igibench.data.dataset import Dataset
from igibench.data.splits import draw_new_nodes
from igibench.graphs import Graphs, offsets, undirected
from igibench.task import Task


def toy(rule="presence", *, graphs=60, classes=2, seed=0, setting="new-graphs", links=0):
    """Graphs of 6 to 11 nodes. Feature `c` is high on nodes of class `c`; most edges join likes."""
    random = np.random.RandomState(seed)
    sizes = random.randint(6, 12, graphs)
    ptr = offsets(sizes)
    y = np.arange(graphs) % classes
    truth, pairs = [], []
    for start, size, label in zip(ptr, sizes, y, strict=False):
        other = (label + random.randint(1, classes)) % classes
        few, many = (label, 0) if rule == "presence" else (other, label)
        nodes = random.permutation(np.where(np.arange(size) < 2, few, many))
        chance = np.where(nodes[:, None] == nodes, 0.5, 0.05)
        pairs.append(np.argwhere(np.triu(random.rand(size, size) < chance)) + start)
        truth.append(nodes)
    truth = np.concatenate(truth)
    x = random.randn(len(truth), classes + 2)
    x[np.arange(len(truth)), truth] += 3
    task = Task(rule=rule, num_classes=classes)
    if rule == "mean":
        task, y = Task(rule=rule, label_kind="real"), np.add.reduceat(truth, ptr[:-1]) / sizes
    if rule == "sum":
        task = Task(rule=rule, label_kind="real", truth_kind="real", num_classes=0)
        truth = x[:, 0].round(1)
        y = np.add.reduceat(truth, ptr[:-1])
    whole = Graphs(
        x=x.astype(np.float32),
        edge_index=undirected(np.concatenate(pairs).T, len(x))[0],
        ptr=ptr,
        y=y,
        links=undirected(random.randint(graphs, size=(2, links)), graphs)[0],
    )
    train, valid, test = np.split(np.arange(graphs), [graphs * 3 // 5, graphs * 4 // 5])
    content = Content(
        graphs=whole,
        task=task,
        split={"train": train, "valid": valid, "test": test},
        node_truth=truth,
        new_nodes=draw_new_nodes(whole, random) if rule == "majority" else None,
    )
    return Dataset(content=content, name=f"toy-{rule}", setting=setting)

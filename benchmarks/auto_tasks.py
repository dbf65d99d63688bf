"""Tasks in no suite, written after `auto` was frozen. They need no download."""

from dataclasses import replace

import networkx as nx
import numpy as np
import torch
from torch_geometric.data import Data

import igibench
from igibench.data import chemistry
from igibench.data.builders.molecules import matches


def drawn(name, rule, draw, count=800):
    """`draw(random)` gives a networkx graph on nodes 0 to n - 1, features, truth and a label."""
    random, graphs = np.random.RandomState(0), []
    for _ in range(count):
        graph, x, truth, y = draw(random)
        order = random.permutation(len(x))
        edges = np.argsort(order)[np.array(graph.edges).T]
        x, truth = torch.tensor(x[order]).float(), torch.tensor(truth[order]).long()
        graphs.append(Data(x=x, edge_index=torch.tensor(edges), z=truth, y=torch.tensor([y])))
    return igibench.Dataset.from_pyg(graphs, node_truth="z", rule=rule, name=name)


def molecules(name, clauses, flipped=0.0):
    """NCI compounds, positive if they have every pattern of some clause."""
    content = igibench.load("mol-nci-amide").content
    parsed = chemistry.parse(content.smiles)
    graphs = chemistry.to_graphs(parsed)
    truth = np.max([matches(parsed, graphs, each)[0] for each in clauses], axis=0)
    y = np.maximum.reduceat(truth, graphs.ptr[:-1])
    y = y ^ (np.random.RandomState(0).rand(len(y)) < flipped)
    graphs = replace(graphs, y=y)
    content = replace(content, graphs=graphs, node_truth=truth, edge_truth=None, subgraph=None)
    return igibench.Dataset(content=content, name=name)


def ring_on_a_tree(random):
    """No features. Six nodes hang from a scale-free tree: as a ring, or else as a path."""
    size, y = random.randint(20, 31), random.randint(2)
    graph = nx.barabasi_albert_graph(size, 1, seed=random)
    nx.add_path(graph, [random.randint(size), *range(size, size + 6)])
    graph.add_edges_from([(size, size + 5)] * y)
    return graph, np.ones((size + 6, 1)), (np.arange(size + 6) >= size) * y, y


def rough_patch(random):
    """A grid of heavy-tailed noise. A patch of 3 by 3 has the same mean and twice the spread."""
    y, (top, left), truth = random.randint(2), random.randint(6, size=2), np.zeros((8, 8))
    truth[top : top + 3, left : left + 3] = y
    x = random.standard_t(5, size=(64, 4)) * (1 + truth.reshape(-1, 1))
    return nx.convert_node_labels_to_integers(nx.grid_2d_graph(8, 8)), x, truth.ravel(), y


def cascade(random):
    """A reply tree with word counts. A rumour runs down it, and the label is its share."""
    size = random.randint(30, 61)
    parents, truth = [random.randint(node) for node in range(1, size)], [random.randint(2)]
    for parent in parents:
        truth.append(truth[parent] ^ (random.rand() < 0.12))
    truth = np.array(truth)
    x = random.poisson(np.where(truth[:, None] * (np.arange(20) < 4), 1.0, 0.5))
    return nx.Graph(list(enumerate(parents, 1))), x, truth, truth.mean()


def territories(random):
    """Points in a square, held by three classes. A class's features have two opposite modes."""
    graph = nx.random_geometric_graph(60, 0.2, seed=random)
    places = np.array([graph.nodes[node]["pos"] for node in graph])
    nearest = np.linalg.norm(places[:, None] - random.rand(5, 2), axis=2).argmin(axis=1)
    truth = random.randint(3, size=5)[nearest]
    x = random.randn(60, 6) + 1.5 * np.eye(6)[truth] * random.choice([-1, 1], (60, 1))
    return graph, x, truth, int(np.bincount(truth).argmax())


def tasks():
    return [
        molecules("ester and benzene", [("C(=O)O[#6]", "c1ccccc1")]),
        molecules("phenol or C=S, 10% wrong labels", [("c[OH]",), ("C=S",)], flipped=0.1),
        drawn("a ring on a tree", "presence", ring_on_a_tree),
        drawn("a rough patch in a grid", "unknown", rough_patch),
        drawn("a rumour's share of a tree", "mean", cascade),
        drawn("three territories", "majority", territories),
    ]

import numpy as np
import pytest
import torch
from torch_geometric.data import Batch, Data
from torch_geometric.utils import remove_self_loops, to_undirected

from igibench import Dataset, IgibenchError
from igibench.data.content import SPLITS

SPLIT = {"train": [5, 0, 3, 2], "valid": [9, 6], "test": [8, 1, 7]}
NAN = float("nan")


def make(only=range(10), **changes):
    """Ten graphs of four nodes. A change is a value, or a function of the graph's number."""
    random = torch.Generator().manual_seed(0)
    graphs = []
    for index in range(10):
        values = {
            "x": torch.randn(4, 3, generator=random),
            "edge_index": torch.randint(4, (2, 6), generator=random),
            "y": torch.tensor([index % 2]),
            "z": torch.tensor([0, index % 2, 0, 0]).roll(index),
        }
        if index in only:
            values |= {k: v(index) if callable(v) else v for k, v in changes.items()}
        graphs.append(Data(**values))
    return graphs


def build(graphs, **options):
    return Dataset.from_pyg(graphs, **{"node_truth": "z", "split": SPLIT} | options)


def test_order_is_kept_and_edges_become_undirected():
    graphs = make()
    data = build(graphs, links=[[9, 4, 0], [6, 5, 2]])
    assert len(data) == 9
    for split, index in SPLIT.items():
        assert data.node_truth(split).tolist() == torch.cat([graphs[i].z for i in index]).tolist()
        for ours, theirs in zip(data.graphs(split), (graphs[i] for i in index), strict=True):
            assert torch.equal(ours.x, theirs.x)
            stock = to_undirected(remove_self_loops(theirs.edge_index)[0])
            assert torch.equal(ours.edge_index, stock)
            assert "z" not in ours
    assert data.train.y.tolist() == [1, 0, 1, 0]
    assert data.train.links.tolist() == [[1, 3], [3, 1]]
    assert data.valid.links.tolist() == [[0, 1], [1, 0]]


def test_containers_and_types_make_no_difference():
    split = {name: sorted(index) for name, index in SPLIT.items()}
    forms = [np.array, torch.tensor, lambda index: torch.tensor(np.isin(range(10), index))]
    others = [build(make(), split={k: form(v) for k, v in split.items()}) for form in forms]
    for graphs in (
        Batch.from_data_list(make()),
        iter(make()),
        make(y=lambda i: float(i % 2)),
        make(y=lambda i: torch.tensor([[i % 2]], dtype=torch.bfloat16)),
        [graph.update({"z": graph.z.bool()[:, None]}) for graph in make()],
        [graph.update({"x": graph.x.double().requires_grad_()}) for graph in make()],
    ):
        others.append(build(graphs, split=split))
    assert {data.fingerprint for data in others} == {build(make(), split=split).fingerprint}


def test_defaults():
    data = build(make(x=None, edge_index=None), split=None, rule="majority", setting="new-nodes")
    assert [data.graphs(name).y.mean() for name in SPLITS] == [0.5] * 3
    assert [len(data.index(name)) for name in SPLITS] == [6, 2, 2]
    assert data.train.x.tolist() == [[1]] * 24
    assert data.scored_nodes("test").sum() == 2


def test_edge_features_follow_their_edges():
    graphs = [graph.update({"edge_attr": graph.edge_index.sum(dim=0)}) for graph in make()]
    graphs[0].edge_index = graphs[0].edge_attr = None
    for graph in build(graphs).train:
        assert graph.edge_attr.ravel().tolist() == graph.edge_index.sum(dim=0).tolist()


@pytest.mark.parametrize(
    ("rule", "changes", "kinds", "unlabelled"),
    [
        ("presence", {"y": lambda i: {0: -1, 2: NAN}.get(i, i % 2)}, ("class", "class", 2), 2),
        ("unknown", {"y": lambda i: i % 3, "z": [0, 2, -1, NAN]}, ("class", "class", 3), 0),
        ("unknown", {"y": lambda i: i / 4 - 1}, ("real", "class", 2), 0),
        ("sum", {"y": lambda i: i - 1}, ("real", "class", 2), 1),
        ("sum", {"y": lambda i: i - 2, "z": [-1, -1, 0, 1]}, ("real", "real", 0), 0),
        ("mean", {"y": lambda i: i - 1, "z": [0.5, -1, 2, NAN]}, ("real", "real", 0), 0),
    ],
)
def test_the_task_is_inferred(rule, changes, kinds, unlabelled):
    data = build(make(**changes), rule=rule)
    assert (data.task.label_kind, data.task.truth_kind, data.task.num_classes) == kinds
    assert (~data.train.labelled).sum() == unlabelled


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"z": None}, "Graph 7 has no attribute 'z'"),
        ({"y": None}, "Graph 7 has no attribute 'y'"),
        ({"z": torch.zeros(3)}, "Graph 7 has 4 nodes"),
        ({"z": torch.zeros(2, 2)}, "one value for each node"),
        ({"y": torch.zeros(4)}, "one label for the whole graph"),
        ({"y": "active"}, "'y' of graph 7 as numbers"),
        ({"x": torch.full((4, 3), NAN)}, "'x' of graph 7 has NaN"),
        ({"x": np.full((4, 3), 1e300)}, "too large"),
        ({"x": torch.zeros(4, 5)}, "5 in graph 7"),
        ({"x": torch.zeros(0, 3)}, "Graph 7 has no nodes"),
        ({"edge_index": torch.tensor([[0], [4]])}, "no node 4, .* graph 7"),
        ({"edge_index": torch.tensor([[0], [-1]])}, "no node -1"),
        ({"edge_index": torch.zeros(3, 2)}, r"as \[2, n\]"),
        ({"edge_attr": torch.zeros(5)}, "Graph 7 has 6 edges"),
        ({"z": [0, 0, 0, 2]}, "class 2, which no graph has"),
        ({"z": [0, 0, 0, 0.5]}, "not whole numbers"),
        ({"y": 3}, "No graph has the label 2"),
        ({"y": -100}, "class -100"),
        ({"y": float("inf")}, "infinite"),
        ({"y": 0.5}, "presence rule needs classes"),
        ({"only": range(10), "y": 1}, "only one class .* graph labels"),
        ({"only": range(10), "z": [0] * 4}, "only one class .* node truth"),
        ({"only": SPLIT["train"], "y": -1}, "No training graph has a label"),
    ],
)
def test_bad_graphs_are_refused(changes, message):
    with pytest.raises(IgibenchError, match=message):
        build(make(**{"only": [7]} | changes), rule="presence")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"split": SPLIT | {"test": [8, 0]}}, "Graph 0 .* train and test"),
        ({"split": SPLIT | {"valid": []}}, "valid split is empty"),
        ({"split": SPLIT | {"test": [10]}}, "no graph 10"),
        ({"split": SPLIT | {"test": [True, False]}}, "mask of the test split"),
        ({"split": {"train": [0], "val": [1], "test": [2]}}, "did you mean 'valid'"),
        ({"split": {"train": [0], "test": [2]}}, "all of 'train'"),
        ({"node_truth": "x"}, "methods are shown"),
        ({"node_truth": "y"}, "methods are shown"),
        ({"node_truth": torch.zeros(40)}, "name attributes"),
        ({"rule": "presense"}, "did you mean 'presence'"),
        ({"links": [[0], [10]]}, "no graph 10"),
        ({"graphs": []}, "list of PyG Data"),
        ({"graphs": Data(x=torch.zeros(2, 1))}, "list of PyG Data"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(IgibenchError, match=message):
        build(**{"graphs": make()} | options)

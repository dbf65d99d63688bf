"""A dataset in the hands of PyG's and OGB's users."""

import pickle
from dataclasses import replace

import numpy as np
import pytest
import torch
from kinds import KINDS, shown_labels
from numpy.testing import assert_array_equal as same
from torch_geometric.loader import DataLoader

from igibench import Dataset, Evaluator, Graphs, IgibenchError, load
from igibench.data.content import SPLITS


@pytest.mark.parametrize("kind", KINDS)
def test_a_stock_loader_gives_each_split_in_order_and_nothing_hidden(kind):
    data = KINDS[kind]
    for split, index in data.get_idx_split().items():
        graphs = data.graphs(split)
        for part in (data.to_pyg(split), data[index], data[index.numpy().astype(np.int32)]):
            [batch] = DataLoader(part, batch_size=100)
            for name in ("x", "edge_index", "ptr"):
                same(batch[name], getattr(graphs, name))
            same(batch.y, shown_labels(data, split).astype(batch.y.numpy().dtype))
            extra = set(batch.keys()) - {*Graphs.__dataclass_fields__, "batch"}
            assert extra == ({"new_nodes"} if kind == "new-nodes" else set())
            if extra:
                same(batch.new_nodes, data.scored_nodes(split))


def test_indexing():
    data = KINDS["awkward"]
    assert data[-1].num_nodes == 1 and data[torch.tensor(19)].y == -1
    assert len(list(data)) == sum(map(len, DataLoader(data, batch_size=7))) == 20
    assert len(data[:3]) == len(data[[4, 1, 2]]) == len(data[[True] * 3 + [False] * 17]) == 3
    assert data.to_pyg().num_classes == 3
    with pytest.raises(IgibenchError, match="to_pyg"):
        data["train"]


@pytest.mark.parametrize("kind", ["seen", "sum"])
def test_ogbs_dictionary(kind):
    data = KINDS[kind]
    evaluator = Evaluator(data)
    for split in SPLITS:
        truth, scores = data.node_truth(split), data.graphs(split).x[:, 1]
        for y_true in (truth, truth.tolist(), torch.tensor(truth).float()[:, None]):
            given = {"y_true": y_true, "y_pred": scores[:, None]}
            assert evaluator.eval(given) == evaluator.eval(scores, split)
    for wrong in (truth[::-1], truth[1:], data.content.y[data.index("test")], None):
        with pytest.raises(IgibenchError, match="y_true"):
            evaluator.eval({"y_true": wrong, "y_pred": scores})
    with pytest.raises(IgibenchError, match="the valid split"):
        evaluator.eval(given, "valid")
    with pytest.raises(IgibenchError, match="exactly"):
        evaluator.eval({"y_pred": scores})


def test_subgraph_ids_may_be_any_whole_numbers():
    data = KINDS["seen"]
    graphs = list(data)
    for graph, start in zip(graphs, data.content.graphs.ptr, strict=False):
        graph.z = torch.tensor(data.content.node_truth[start : start + graph.num_nodes])
        graph.group, graph.bond = graph.z * 8, graph.z[graph.edge_index].prod(dim=0)
    own = Dataset.from_pyg(graphs, node_truth="z", subgraph="group", edge_truth="bond")
    for split in SPLITS:
        part, truth, member = own.graphs(split), own.node_truth(split), own.subgraphs(split)
        together = (part.batch[:, None] == part.batch) & (truth[:, None] == truth)
        same(member[:, None] == member, together)
        same(own.edge_truth(split), truth[part.edge_index].prod(axis=0))
    for wrong in (graphs[0].z - 1, graphs[0].z + 0.5, graphs[0].z[1:]):
        graphs[0].group = wrong
        with pytest.raises(IgibenchError, match="whole number"):
            Dataset.from_pyg(graphs, node_truth="z", subgraph="group")


def test_one_hot_features_are_built_only_for_the_graphs_in_use(tmp_path):
    data = KINDS["coded"]
    data.save(tmp_path)
    loaded = pickle.loads(pickle.dumps(load(tmp_path)))
    whole = loaded.content.graphs
    assert type(loaded.valid) is Graphs and whole.num_features == 7
    assert not vars(whole).keys() & {"x", "edge_attr"}
    assert type(replace(whole)) is Graphs
    for name in ("x", "edge_attr"):
        same(getattr(loaded.valid, name), getattr(data.valid, name))
        same(getattr(whole, name), getattr(data.content.graphs, name))
        assert not getattr(whole, name).flags.writeable

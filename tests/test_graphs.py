"""`Graphs` against graphs held one by one, and its batches against stock PyG's."""

import copy
import pickle
from dataclasses import fields, replace

import numpy as np
import pytest
import torch
from torch_geometric.data import Batch, Data
from toys import toy

from igibench.graphs import Graphs, offsets, ranges, undirected

SIZES = [4, 1, 7, 3, 2, 6]
LINKS = {(0, 2), (2, 5), (1, 3)}
NODE_KEYS, EDGE_KEYS = ("x", "x_codes"), ("edge_attr", "edge_codes")


def both_ways(pairs):
    return sorted({pair for u, v in pairs if u != v for pair in ((u, v), (v, u))})


def listed(edge_index):
    return list(map(tuple, edge_index.T.tolist()))


@pytest.fixture(scope="module")
def parts():
    """PyG graphs, one of them a single node and another without edges."""
    random, result = np.random.RandomState(0), []
    for number, size in enumerate(SIZES):
        pairs = both_ways(random.randint(size, size=(0 if size == 3 else 2 * size, 2)).tolist())
        result.append(
            Data(
                x=torch.tensor(random.randn(size, 3)).float(),
                x_codes=torch.tensor(random.randint(9, size=(size, 2))),
                edge_index=torch.tensor(pairs, dtype=torch.long).reshape(-1, 2).T,
                edge_attr=torch.tensor(random.randn(len(pairs), 2)).float(),
                edge_codes=torch.tensor(random.randint(9, size=(len(pairs), 1))),
                y=torch.tensor([number % 3 - 1]),
            )
        )
    return result


@pytest.fixture
def graphs(parts):
    batch = Batch.from_data_list(parts)
    arrays = {key: batch[key].numpy() for key in (*parts[0].keys(), "ptr")}
    return Graphs(**arrays, links=np.array(both_ways(LINKS)).T)


def assert_same(ours, stock):
    assert sorted(ours.keys()) == sorted(stock.keys())
    assert ours.num_nodes == stock.num_nodes
    for key, value in stock.to_dict().items():
        torch.testing.assert_close(ours[key], value, rtol=0, atol=0)


def assert_all_same(ours, stock):
    for pair in zip(ours, stock, strict=True):
        assert_same(*pair)


def test_offsets_and_ranges():
    assert offsets([2, 0, 3]).tolist() == [0, 2, 2, 5]
    assert offsets([]).tolist() == [0]
    assert ranges(np.array([7, 1, 3]), np.array([2, 0, 3])).tolist() == [7, 8, 3, 4, 5]


@pytest.mark.parametrize("count", [0, 1, 10, 200])
def test_undirected_sorts_mirrors_and_names_the_first_source(count):
    pairs = np.random.RandomState(count).randint(9, size=(2, count))
    edge_index, source = undirected(pairs, 9)
    assert listed(edge_index) == both_ways(listed(pairs))
    given = list(map(set, listed(pairs)))
    assert source.tolist() == [given.index(set(edge)) for edge in listed(edge_index)]


def test_derived_arrays(graphs, parts):
    edges = listed(graphs.edge_index)
    assert (len(graphs), graphs.num_nodes, graphs.num_features) == (6, sum(SIZES), 3)
    assert graphs.sizes.tolist() == SIZES
    assert graphs.batch.tolist() == Batch.from_data_list(parts).batch.tolist()
    assert np.diff(graphs.edge_ptr).tolist() == [part.num_edges for part in parts]
    assert graphs.degree.tolist() == [sum(u == n for u, _ in edges) for n in range(sum(SIZES))]
    assert graphs.reverse.tolist() == [edges.index((v, u)) for u, v in edges]
    assert graphs.labelled.tolist() == [False, True, True] * 2


def test_reverse_does_not_overflow_narrow_integers():
    size = 100_000
    path = undirected([np.arange(size - 1), np.arange(1, size)], size)[0].astype(np.int32)
    graphs = Graphs(x=np.zeros((size, 1), np.float32), edge_index=path, ptr=offsets([size]))
    np.testing.assert_array_equal(path[:, graphs.reverse], path[::-1])


def test_indexing_gives_back_each_graph(graphs, parts):
    assert_all_same(graphs, parts)
    assert_same(graphs[np.int64(-1)], parts[-1])
    with pytest.raises(IndexError):
        graphs[len(parts)]


@pytest.mark.parametrize(
    ("index", "numbers"),
    [
        ([5, 0, 2, 1], [5, 0, 2, 1]),
        ([-1, 2], [5, 2]),
        ([2, 0, 2, 5, 0], [2, 0, 2, 5, 0]),
        (slice(1, None, 2), [1, 3, 5]),
        ([True, False, True, True, False, False], [0, 2, 3]),
        (torch.tensor([3]), [3]),
        (3, [3]),
        ([], []),
    ],
)
def test_take_keeps_graphs_and_the_links_between_them(graphs, parts, index, numbers):
    taken = graphs.take(index)
    assert_all_same(taken, [parts[number] for number in numbers])
    places = list(enumerate(numbers))
    links = [(i, j) for i, u in places for j, v in places if (u, v) in LINKS]
    assert listed(taken.links) == both_ways(links)


def test_select_locates_nodes_and_edges(graphs, parts):
    found = graphs.select(np.array([5, 3, 0]))
    stock = Batch.from_data_list([parts[5], parts[3], parts[0]])
    np.testing.assert_array_equal(graphs.x[found.nodes], stock.x)
    np.testing.assert_array_equal(graphs.edge_attr[found.edges], stock.edge_attr)
    np.testing.assert_array_equal(found.edge_index, stock.edge_index)
    np.testing.assert_array_equal(found.ptr, stock.ptr)


@pytest.mark.parametrize("share", [0, 0.4, 0.8, 1])
def test_keep_nodes_induces_subgraphs(graphs, parts, share):
    keep = np.random.RandomState(0).rand(graphs.num_nodes) < share
    kept = graphs.keep_nodes(keep)
    for ours, part, mask in zip(kept, parts, torch.tensor(keep).split(SIZES), strict=True):
        edges = mask[part.edge_index].all(dim=0)
        stock = Data(
            **{key: part[key][mask] for key in NODE_KEYS},
            **{key: part[key][edges] for key in EDGE_KEYS},
            edge_index=(mask.cumsum(0) - 1)[part.edge_index[:, edges]],
            y=part.y,
        )
        assert_same(ours, stock)
    assert listed(kept.links) == both_ways(LINKS)


def test_hidden_labels_reach_no_copy_and_no_batch(graphs):
    hidden = graphs.without_labels()
    assert hidden.y is hidden.take([1]).y is hidden[1].y is next(iter(hidden.loader())).y is None
    assert not hidden.labelled.any()


@pytest.mark.parametrize(
    "via",
    [
        replace,
        copy.copy,
        copy.deepcopy,
        lambda graphs: pickle.loads(pickle.dumps(graphs)),
        lambda graphs: graphs.take(slice(None)),
        lambda graphs: graphs.keep_nodes(np.ones(graphs.num_nodes, dtype=bool)),
    ],
)
def test_every_array_is_read_only(graphs, via):
    names = [each.name for each in fields(Graphs)]
    names += ["sizes", "batch", "degree", "edge_ptr", "reverse"]
    before = {name: getattr(graphs, name) for name in names}
    other = via(graphs)
    for name, values in before.items():
        np.testing.assert_array_equal(getattr(other, name), values)
        with pytest.raises(ValueError, match="read-only"):
            getattr(other, name)[...] = 0
        with pytest.raises(AttributeError):
            setattr(other, name, None)


def test_editing_tensors_leaves_the_graphs_alone(graphs, parts):
    for data in (graphs[0], next(iter(graphs.loader(len(graphs))))):
        data.apply_(torch.Tensor.zero_)
    assert_all_same(graphs, parts)


@pytest.mark.parametrize("size", [1, 4, 32])
def test_batches_are_stock_batches(graphs, parts, size):
    groups = [parts[start : start + size] for start in range(0, len(parts), size)]
    assert len(graphs.loader(size)) == len(groups)
    for batch, group in zip(graphs.loader(size), groups, strict=True):
        stock = Batch.from_data_list(group)
        assert type(batch) is type(stock)
        assert batch.num_graphs == len(batch) == len(group)
        assert_same(batch, stock)
        assert_same(batch[len(group) - 1], group[-1])
        assert_all_same(batch[1::2], group[1::2])
        for each in (batch, batch.clone(), batch.to("cpu"), pickle.loads(pickle.dumps(batch))):
            assert_all_same(each.to_data_list(), group)


def test_shuffling_follows_the_torch_seed_and_differs_by_pass(graphs, parts):
    loader = graphs.loader(4, shuffle=True)

    def one_pass():
        found = [data for batch in loader for data in batch.to_data_list()]
        order = [SIZES.index(data.num_nodes) for data in found]
        assert_all_same(found, [parts[number] for number in order])
        return order

    torch.manual_seed(0)
    first, second = one_pass(), one_pass()
    torch.manual_seed(0)
    assert one_pass() == first != second
    assert sorted(first) == sorted(second) == list(range(len(parts)))


@pytest.mark.parametrize("shuffle", [False, True])
def test_no_graphs_make_no_batches(graphs, shuffle):
    assert list(graphs.take([]).loader(shuffle=shuffle)) == []


@pytest.mark.parametrize("index", [slice(3), [0, 1, 2], np.arange(3), np.arange(1000) < 3])
def test_several_graphs_are_graphs(index):
    graphs = toy().train
    some = graphs[index[: len(graphs)] if isinstance(index, np.ndarray) else index]
    assert np.array_equal(some.ptr, graphs.ptr[:4])
    assert np.array_equal(some.x, graphs.x[: graphs.ptr[3]])
    assert np.array_equal(some.y, graphs.y[:3])

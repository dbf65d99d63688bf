import re
from xml.etree import ElementTree

import numpy as np
import pytest

import igibench
from igibench import pictures
from igibench.data.content import SPLITS, Content
from igibench.graphs import Graphs, undirected
from igibench.task import Task

SVG = "{http://www.w3.org/2000/svg}"


def one_graph(size, edges):
    graphs = Graphs(
        x=np.ones((size, 1), np.float32),
        edge_index=undirected(edges, size)[0],
        ptr=np.array([0, size]),
        y=np.array([1]),
    )
    split = dict(zip(SPLITS, (np.arange(1), np.arange(0), np.arange(0)), strict=True))
    truth = np.arange(size) % 2
    return igibench.Dataset(
        content=Content(graphs=graphs, task=Task(), split=split, node_truth=truth)
    )


def path(size):
    return one_graph(size, [np.arange(size - 1), np.arange(1, size)])


def nodes(svg):
    """Each node's place, shape and colour."""
    found = [
        (*re.match(r"M(\d+) (\d+)(.*)", each.get("d")).groups(), each.get("fill"))
        for each in ElementTree.fromstring(svg).find(f"{SVG}g")
    ]
    x, y, shapes, colours = zip(*found, strict=True)
    return np.array([x, y], dtype=int).T, shapes, colours


def test_classes_differ_in_shape_and_scores_in_lightness():
    data = path(6)
    places, shapes, _ = nodes(pictures.draw(data, 0))
    assert shapes == shapes[:2] * 3 and shapes[0] != shapes[1]
    steps = np.linalg.norm(places - places[0], axis=1)
    np.testing.assert_allclose(steps / steps[-1], np.arange(6) / 5, atol=0.03)
    same, _, colours = nodes(pictures.draw(data, 0, np.linspace(-3, 2, 6)))
    assert np.array_equal(same, places)
    assert (np.diff([sum(bytes.fromhex(each[1:])) for each in colours]) < 0).all()
    assert pictures.draw(data, 0, np.eye(2)[np.arange(6) % 2]) == pictures.draw(data, 0)


@pytest.mark.parametrize("values", [[0.0] * 3, [np.nan, np.inf, 1], [-1, 0, 40], [True] * 3])
def test_odd_values_and_lone_nodes(values):
    assert len(np.unique(nodes(pictures.draw(one_graph(3, []), 0, values))[0], axis=0)) == 3
    assert len(nodes(pictures.draw(one_graph(1, []), 0, values[:1]))[0]) == 1


def test_a_large_graph_is_drawn_in_part(monkeypatch):
    monkeypatch.setattr(pictures, "MAX_NODES", 20)
    svg = pictures.draw(path(5000), 0)
    assert len(nodes(svg)[0]) == 20
    assert "20 of 5,000 nodes" in svg


@pytest.mark.parametrize(("graph", "values"), [(1, None), (-1, None), (0, [1]), (0, ["a", "b"])])
def test_mistakes(graph, values):
    with pytest.raises(igibench.IgibenchError):
        pictures.draw(path(2), graph, values)


@pytest.mark.parametrize("name", igibench.list_datasets("molecules"))
def test_a_score_lands_on_its_own_atom(name, request):
    if name != "mol-nci-amide":
        request.getfixturevalue("mirror")
    data = igibench.load(name)
    graph = pictures.example(data)
    atoms = data.content.atom_index[data.content.graphs.batch == graph]
    svg = pictures.draw(data, graph, (np.arange(len(atoms)) == 3).astype(float))
    circles = list(ElementTree.fromstring(svg).iter(f"{SVG}ellipse"))
    assert len(circles) == len(atoms)
    dark = [each.get("class") for each in circles if "fill:#FFFFFF" not in each.get("style")]
    assert dark == [f"atom-{atoms[3]}"]

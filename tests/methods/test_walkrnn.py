"""WalkRNN's words, sentences and language model."""

from dataclasses import asdict, replace

import numpy as np
import pytest
import torch
from toys import toy

from igibench import Context
from igibench.methods.walkrnn.method import WalkRNN
from igibench.methods.walkrnn.words import AttributeWords

DATA = toy()


def with_bonds(graphs):
    return replace(graphs, edge_attr=np.float32(graphs.edge_index.sum(axis=0)[:, None] % 3))


def fitted(change=with_bonds, seed=0, **options):
    method = WalkRNN(**{"steps": 3, "pretrain_steps": 3, "batch_nodes": 60, "roles": 8} | options)
    method.fit(*map(change, DATA.for_fit), Context(**asdict(DATA.task), seed=seed))
    return method


def test_categories_are_kept_and_real_values_are_clustered():
    random = np.random.default_rng(0)
    kind = np.arange(200) % 2
    values = np.column_stack([kind * 7, np.ones(200), kind * 50 + random.normal(size=200)])
    words = AttributeWords(values, 2, random)
    assert np.array_equal(words(values), np.column_stack([kind, kind]))
    assert AttributeWords(np.arange(40)[:, None], None, random).sizes == [40]


def test_each_column_has_its_own_tokens():
    vocabulary, graphs = fitted().vocabulary, with_bonds(DATA.test)
    columns = [set(each) for each in (*vocabulary(graphs).T, *vocabulary.edge_tokens(graphs).T)]
    every = set.union(*columns)
    assert len(columns) == 6
    assert len(every) == sum(map(len, columns))
    assert 0 < min(every) < max(every) < vocabulary.size


def test_a_published_sentence_alternates_node_and_edge_words():
    method = fitted(published=True, width=8, walk_length=3)
    assert (method.width, method.walks) == (8, 20)
    batch = method.source(with_bonds(DATA.test)).batch(np.array([2, 0]))
    walks, start = method.walk(batch, False)[0], batch.edges.sizes.argmax()
    c, b, a = batch.x[walks.nodes[:, start]].tolist()
    bc, ab = batch.source.graphs.edge_codes[batch.edge_index[walks.edges[:, start]]].tolist()
    sentence = method.network.reader._sentences(walks, batch)[:, start, 0]
    assert sentence.tolist() == [0, *a, *ab, *b, *bc, *c]


def test_pretraining_predicts_the_words_of_new_graphs():
    def surprise(steps):
        method = fitted(pretrain_steps=steps, steps=1)
        batch = next(method.source(with_bonds(DATA.test)).chunks())
        with torch.no_grad():
            return method.network.reader.surprise(method.walk(batch, False)[0], batch)

    assert surprise(60) < surprise(0) - 0.1


@pytest.mark.parametrize("options", [{}, {"published": True, "width": 8, "walk_length": 3}])
def test_scores_depend_on_the_seed_and_the_graph_alone(monkeypatch, options):
    graphs = with_bonds(DATA.test)
    method = fitted(**options)
    scores = method.predict(graphs)
    assert np.allclose(method.predict(graphs.take(3)), scores[graphs.batch == 3], atol=1e-5)
    assert np.array_equal(fitted(**options).predict(graphs), scores)
    assert not np.array_equal(fitted(seed=1, **options).predict(graphs), scores)
    monkeypatch.setattr("igibench.methods.walkrnn.network.MAX_STATE_VALUES", 5000)
    assert np.allclose(method.predict(graphs), scores, atol=1e-5)


def test_graphs_with_no_edges_and_no_features():
    def bare(graphs):
        return replace(graphs, x=graphs.x[:, :0], edge_index=graphs.edge_index[:, :0])

    scores = fitted(bare).predict(bare(DATA.test))
    assert np.allclose(scores, scores[0], atol=1e-6)

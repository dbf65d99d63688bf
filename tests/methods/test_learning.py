"""Methods find planted nodes, on every kind of task that they accept."""

from dataclasses import asdict, replace

import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score
from toys import toy

from igibench import Context, Evaluator, IgibenchError, NotApplicable
from igibench.graphs import undirected
from igibench.methods.nn import trainer
from igibench.methods.nn.batches import Source
from igibench.methods.registry import BUILT_IN

LEARNERS = [name for name in BUILT_IN if name not in ("random", "degree")]


def fitted(name, data, seed=0, **options):
    method = BUILT_IN[name].load()(**options)
    if hasattr(method, "steps") and "steps" not in options:
        method.steps, method.batch_nodes = min(method.steps, 150), 300
    method.fit(*data.for_fit, Context(**asdict(data.task), seed=seed))
    return method


def score(method, data):
    return Evaluator(data).eval(method.predict(data.test))["score"]


@pytest.mark.parametrize("name", LEARNERS)
@pytest.mark.parametrize(
    ("rule", "classes"), [("presence", 2), ("majority", 3), ("mean", 2), ("sum", 2)]
)
def test_finds_planted_nodes(name, rule, classes, brief_auto):
    brief_auto(steps=150, batch_nodes=300)
    data = toy(rule, graphs=150, classes=classes)
    try:
        method = fitted(name, data)
    except NotApplicable:
        assert data.task.label_kind == "real"
        return
    clusters_ignore_labels = BUILT_IN[name].family == "clustering" and rule == "sum"
    assert score(method, data) > (0.5 if clusters_ignore_labels else 0.7)


@pytest.mark.parametrize("name", ["gin-cam", "gmgcn"])
def test_predicts_hidden_graph_labels(name):
    data = toy("majority", graphs=150)
    logits = fitted(name, data).predict_graphs(data.test)
    assert roc_auc_score(data.content.y[data.index("test")], logits[:, 1] - logits[:, 0]) > 0.95


def test_real_labels_come_back_in_their_own_units():
    data = toy("sum", graphs=150)
    method = fitted("mi-net", data, steps=400)
    y = data.content.y[data.index("test")]
    assert np.abs(method.predict_graphs(data.test) - y).mean() < 0.2 * y.std()


def test_hierarchy_uses_links_that_cross_batches():
    """Only blank graphs are labelled, and each is linked to one that shows its class."""
    data = toy("majority", graphs=200)
    pairs = np.arange(200).reshape(-1, 2, 2).transpose(1, 0, 2).reshape(2, -1)
    blank = np.isin(np.arange(200), pairs[0])
    graphs = data.content.graphs
    graphs = replace(
        graphs,
        x=graphs.x * ~blank[graphs.batch, None],
        y=np.where(blank, graphs.y, -1),
        links=undirected(pairs, 200)[0],
    )
    data = replace(data, content=replace(data.content, graphs=graphs))
    shown = ~blank[data.index("test")][data.test.batch]

    linked, alone = (
        fitted("gmgcn", data, steps=200, batch_nodes=150, hierarchy=each) for each in (True, False)
    )
    scores = linked.predict(data.test)
    assert (
        roc_auc_score(data.node_truth("test")[shown], (scores[:, 1] - scores[:, 0])[shown]) > 0.85
    )
    assert linked.valid_loss < 0.4
    assert alone.valid_loss > 0.6


def test_a_seed_fixes_the_answer():
    data = toy()
    first, again, other = (
        fitted("gmgcn", data, seed, steps=20).predict(data.test) for seed in (0, 0, 1)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_training_stops_early_and_keeps_the_best_weights():
    network = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.zeros_(network.weight)
    steps = []

    def losses():
        while True:
            steps.append(1)
            yield -network.weight.sum()

    schedule = trainer.Schedule(
        learning_rate=0.1, weight_decay=0, averaging=0, check_every=1, patience=3
    )
    trainer.train(network, losses(), schedule, lambda: abs(network.weight.item() - 0.5))
    assert network.weight.item() == pytest.approx(0.5, abs=1e-4)
    assert len(steps) == 8


def test_batches_show_a_rare_class_as_often_as_a_common_one():
    graphs = toy().train
    draws = Source(graphs, graphs.x, torch.device("cpu")).draws(
        [np.arange(2), np.arange(2, 36)], 80, 0
    )
    index = np.concatenate([next(draws).index for _ in range(20)])
    assert (index < 2).mean() == 0.5
    assert set(index) == set(range(36))


@pytest.mark.parametrize(
    "options",
    [{"width": -3}, {"depth": 1.5}, {"steps": "many"}, {"learning_rate": 0}, {"encoder": "gim"}],
)
def test_bad_options_are_refused_at_once(options):
    with pytest.raises(IgibenchError, match=next(iter(options))):
        BUILT_IN["gin-cam"].load()(**options)

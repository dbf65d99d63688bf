"""Scrambling node truth and hidden graph labels changes no prediction of any method."""

import inspect
from dataclasses import replace

import numpy as np
import pytest
from toys import toy

import igibench
from igibench.data.dataset import Dataset
from igibench.methods.registry import entry

# Enough to pass through every stage of training, and to choose weights on `valid`.
BRIEF = {"steps": 6, "check_every": 2, "pretraining": 2, "pretrain_steps": 2}


def scrambled(data):
    """`data` with other node truth and, where they are hidden, other test labels."""
    content, random = data.content, np.random.RandomState(1)
    y = content.y.copy()
    if data.setting == "new-graphs":
        y[data.index("test")] = 1 - y[data.index("test")]
    graphs, truth = replace(content.graphs, y=y), random.permutation(content.node_truth)
    return replace(data, content=replace(content, graphs=graphs, node_truth=truth))


def leaks(method, data, **options):
    """Whether any of the method's predictions depend on what it must not see."""
    answers = []
    for each in (data, scrambled(data)):
        results = igibench.evaluate(method, each, seeds=1, jobs=0, options=options, progress=False)
        (run,) = results.runs
        assert run.status == "ok", run.traceback
        answers.append(
            {
                (split, level): values.tobytes()
                for split, levels in run.predictions.items()
                for level, values in levels.items()
            }
        )
    return answers[0] != answers[1]


@pytest.mark.parametrize("setting", ["new-graphs", "seen"])
@pytest.mark.parametrize("method", igibench.list_methods())
def test_no_method_leaks(method, setting, brief_auto):
    brief_auto(steps=6, check_every=2)
    taken = inspect.signature(entry(method).load()).parameters
    options = {name: value for name, value in BRIEF.items() if name in taken}
    assert not leaks(method, toy("majority", graphs=30, links=20, setting=setting), **options)


class CopiesWhatItSees:
    def fit(self, train, valid, context): ...

    def predict(self, graphs):
        return graphs.x[:, -1] + (0 if graphs.y is None else graphs.y[graphs.batch])


def shows_labels(data, split):
    return data.content.graphs.take(data.index(split))


def shows_truth(data, split):
    graphs = data.graphs(split).without_labels()
    return replace(graphs, x=np.column_stack([graphs.x, data.node_truth(split)]))


@pytest.mark.parametrize("fault", [shows_labels, shows_truth])
def test_a_method_that_is_made_to_leak_is_caught(monkeypatch, fault):
    assert not leaks(CopiesWhatItSees, toy("majority"))
    monkeypatch.setattr(Dataset, "for_predict", fault)
    assert leaks(CopiesWhatItSees, toy("majority"))

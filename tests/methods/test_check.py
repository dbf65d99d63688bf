"""`igibench check` passes the built-in methods, and catches a planted fault of each kind."""

import json
from pathlib import Path

import numpy as np
import pytest

from igibench import NotApplicable
from igibench.cli import main
from igibench.methods.floors import Degree
from igibench.methods.registry import BUILT_IN
from igibench.runs.check import STEPS, check

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_method.py"


def failures(method):
    return {each.check: each.message for each in check(method) if each.status == "failed"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_methods_pass(name, brief_auto):
    brief_auto(steps=STEPS)
    findings = check(name)
    assert [each for each in findings if each.status == "failed"] == []
    assert sum(each.status == "ok" for each in findings) >= 5


class WrongGraphShape(Degree):
    def predict_graphs(self, graphs):
        return self.predict(graphs)

    def fit(self, train, valid, context):
        if context.rule != "presence":
            raise NotApplicable("It looks for witnesses.")
        self.classes = 2


class Unseeded(Degree):
    def fit(self, train, valid, context):
        self.classes, self.factor = context.num_classes, np.random.default_rng().random()

    def predict(self, graphs):
        return super().predict(graphs) * self.factor


class DividesByEdges(Degree):
    def predict(self, graphs):
        return super().predict(graphs) * (1 / graphs.num_edges)


class NeedsTwoNodes(Degree):
    def fit(self, train, valid, context):
        self.classes = context.num_classes
        assert train.sizes.min() > 1


class TwoClassesOnly(Degree):
    def predict(self, graphs):
        return graphs.degree


class CountsAllLabels(Degree):
    def fit(self, train, valid, context):
        self.classes = context.num_classes
        if context.label_kind == "class":
            np.bincount(train.y)


class CountsRealLabels(Degree):
    def fit(self, train, valid, context):
        self.classes = context.num_classes
        np.bincount(train.y[train.labelled])


class ReadsPosition(Degree):
    def predict(self, graphs):
        return (super().predict(graphs).T + np.arange(graphs.num_nodes) / 100).T


class Noisy(Degree):
    def predict(self, graphs):
        scores = super().predict(graphs)
        return scores + np.random.normal(0, 0.02, scores.shape)


class Samples(Noisy):
    samples = True


class SamplesAndSorts(Samples):
    def predict(self, graphs):
        return np.sort(super().predict(graphs), axis=0)


@pytest.mark.parametrize(
    ("method", "expected", "remedy"),
    [
        (WrongGraphShape, ["shapes"], "one row for each graph"),
        (Unseeded, ["same seed"], "context.seed"),
        (DividesByEdges, ["one-node and edgeless graphs"], "no neighbour"),
        (NeedsTwoNodes, ["one-node and edgeless graphs"], "one node"),
        (TwoClassesOnly, ["several classes"], "a logit for each class"),
        (CountsAllLabels, ["unlabelled graphs"], "graphs.labelled"),
        (CountsRealLabels, ["real labels", "real truth"], "NotApplicable"),
        (ReadsPosition, ["node order"], "reordering"),
        (Noisy, ["node order"], "samples = True"),
        (SamplesAndSorts, ["node order"], "another seed"),
    ],
)
def test_a_planted_fault_fails_its_own_check_alone(method, expected, remedy):
    found = failures(method)
    assert list(found) == expected
    assert all(remedy in message for message in found.values())


def test_a_declared_sampler_passes():
    assert failures(Samples) == {}


def command(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["check", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_declining_a_task_is_a_pass(capsys):
    code, out, _ = command(capsys, f"{EXAMPLE}:MeanOfNodes", "--json")
    assert code == 0
    assert {row["check"]: row["status"] for row in json.loads(out)}["real labels"] == (
        "not-applicable"
    )


def test_the_command_takes_options_and_fails_on_a_fault(capsys, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "from igibench.methods.floors import Degree\n"
        "class Mine(Degree):\n"
        "    def __init__(self, drop=0): self.drop = drop\n"
        "    def predict(self, graphs):\n"
        "        print('chatter')\n"
        "        return super().predict(graphs)[self.drop:]\n",
        encoding="utf-8",
    )
    assert command(capsys, f"{file}:Mine")[0] == 0
    code, out, _ = command(capsys, f"{file}:Mine[drop=1]")
    assert code == 1
    assert "Mine[drop=1]" in out and "one row for each node" in out and "chatter" not in out
    code, _, error = command(capsys, f"{file}:Mine[drip=1]")
    assert code == 2 and "did you mean 'drop'" in error

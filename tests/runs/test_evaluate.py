"""What `evaluate` accepts, asks of a method, and reports. Isolation is in test_workers.py."""

import json
import random
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from toys import toy

import igibench
from igibench import Evaluator, IgibenchError, NotApplicable
from igibench.names import format_name, parse_name

evaluate = partial(igibench.evaluate, seeds=1, jobs=0, progress=False)
EXAMPLE = Path(__file__).parents[2] / "examples" / "my_method.py"


class Column:
    def __init__(self, column=1):
        self.column = column

    def fit(self, train, valid, context):
        self.seed = context.seed

    def predict(self, graphs):
        return graphs.x[:, self.column]


class Noisy(Column):
    def predict(self, graphs):
        return graphs.x[:, 1] + np.random.randn(graphs.num_nodes) * (1 + random.random())


def all_one_class(data):
    return replace(data, content=replace(data.content, node_truth=data.content.node_truth * 0))


def with_levels(data):
    """`data` with edge truth, and subgraphs that are its classes."""
    truth = data.content.node_truth
    edges = truth[data.content.graphs.edge_index].min(axis=0)
    return replace(data, content=replace(data.content, edge_truth=edges, subgraph=truth))


@pytest.mark.parametrize("setting", ["new-graphs", "seen", "new-nodes"])
def test_every_level_is_scored_on_its_own_split(setting):
    calls = []

    class AllLevels(Column):
        def predict_edges(self, graphs):
            calls.append("edges")
            return graphs.x[graphs.edge_index[0], 2]

        def predict_graphs(self, graphs):
            calls.append("graphs")
            assert graphs.y is None
            return graphs.x[graphs.ptr[:-1], 0]

        def predict_subgraphs(self, graphs, subgraph):
            calls.append("subgraphs")
            return np.bincount(subgraph, graphs.x[:, 3].astype(float))

    data = toy("majority", setting=setting)
    data = with_levels(replace(data, content=data.content.shuffled(np.random.RandomState(0))))
    (run,) = evaluate(AllLevels, data).runs
    apart = setting == "new-graphs"
    assert calls == (
        ["edges", "graphs"] * 2 + ["subgraphs"] * 2 if apart else ["edges", "subgraphs"]
    )
    for split in ("valid", "test"):
        graphs, method = data.graphs(split).without_labels(), AllLevels()
        levels = {
            "edges": method.predict_edges(graphs),
            "subgraphs": method.predict_subgraphs(graphs, data.subgraphs(split)),
            "graphs": method.predict_graphs(graphs) if apart else None,
        }
        assert run.metrics[split] == Evaluator(data).eval(graphs.x[:, 1], split, **levels)
        assert np.array_equal(run.predictions[split]["subgraph"], levels["subgraphs"])
        assert np.nanmean(run.per_graph[split]) == pytest.approx(run.score(split))


def test_subgraphs_cannot_change_earlier_answers():
    class Rewrites(Column):
        def predict(self, graphs):
            self.given = np.zeros(graphs.num_nodes)
            return self.given

        def predict_subgraphs(self, graphs, subgraph):
            self.given[: len(subgraph)] = subgraph[: len(self.given)]
            return np.zeros(subgraph.max() + 1)

    (run,) = evaluate(Rewrites, with_levels(toy("majority"))).runs
    assert run.status == "ok"
    assert not run.predictions["test"]["node"].any()


def test_a_split_scores_the_same_alone():
    class OwnGenerator(Column):
        def fit(self, train, valid, context):
            self.random = np.random.default_rng(context.seed)

        def predict(self, graphs):
            return self.random.random(graphs.num_nodes)

    both = evaluate([Noisy, OwnGenerator], toy(), seeds=2).runs
    assert both[0].score("test") != both[1].score("test")
    for split in ("valid", "test"):
        alone = evaluate([Noisy, OwnGenerator], toy(), seeds=2, split=split)
        assert [run.score(split) for run in alone.runs] == [run.score(split) for run in both]
        assert {row["split"] for row in alone.records()} == {split}
        assert f"on the {split} split" in str(alone)


def test_the_callers_instance_and_random_state_are_left_alone():
    method = Noisy()
    np.random.seed(5)
    evaluate(method, toy())
    assert np.random.rand() == np.random.RandomState(5).rand()
    assert not hasattr(method, "seed")


def test_variants_and_namesakes_stay_apart():
    degree = type("degree", (Column,), {})
    methods = [Column, Column, Column(0), partial(Column, column=2), degree, "degree", "degree"]
    data = [toy(), toy(), toy(seed=1), replace(toy(), name="sbm-presence")]
    runs = evaluate(methods, data).runs
    assert [run.method for run in runs[::3]] == [
        *("Column", "Column#2", "Column[column=2]", "user:degree", "degree")
    ]
    assert [run.dataset for run in runs[:3]] == [
        *("toy-presence", "toy-presence#2", "user:sbm-presence")
    ]
    assert runs[0].score("test") > 0.9 > 0.1 > runs[3].score("test")


def test_composed_instances_are_named_by_their_options():
    methods = [igibench.Composed(encoder=encoder, steps=1) for encoder in ("gcn", "mlp")]
    assert [run.method for run in evaluate(methods, toy()).runs] == [
        *("Composed[encoder=gcn,steps=1]", "Composed[encoder=mlp,steps=1]")
    ]


def test_only_a_registered_dataset_keeps_its_name():
    real = igibench.load("sbm-majority")
    runs = evaluate("degree", [real, replace(real, content=toy().content)], split="valid").runs
    assert [run.dataset for run in runs] == ["sbm-majority", "user:sbm-majority"]


@pytest.mark.parametrize(
    "value", [1, -0.5, True, None, "gin", "1", "true", "a, b=c", (1,), (1, 2), ["a", 2], ""]
)
def test_names_read_back(value):
    options = {"a": value, "b": 2}
    assert parse_name(format_name("x", options)) == ("x", options)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"method": "gin-can"}, "did you mean 'gin-cam'"),
        ({"method": "degree[x]"}, "Cannot read the options"),
        ({"method": "nowhere.py:Mine"}, "no file"),
        ({"method": str(EXAMPLE)}, "Name the class"),
        ({"method": f"{EXAMPLE}:MeanOfNode"}, "did you mean 'MeanOfNodes'"),
        ({"method": object}, "has no fit"),
        ({"method": None}, "has no fit"),
        ({"method": Column, "options": {"colum": 1}}, "did you mean 'column'"),
        ({"method": Column(), "options": {"column": 1}}, "instance"),
        ({"data": "quik"}, "did you mean 'quick'"),
        ({"data": []}, "at least one"),
        ({"data": toy().train}, "not Graphs"),
        ({"data": [toy(), "sbm-majority[sed=1]"]}, "sed"),
        ({"data": [toy(), all_one_class(toy())]}, "nothing to rank"),
        ({"seeds": 0}, "seeds must"),
        ({"seeds": 1.5}, "seeds must"),
        ({"jobs": -3}, "jobs must"),
        ({"split": "val"}, "did you mean 'valid'"),
        ({"device": "gpu"}, "device 'gpu'"),
        ({"timeout": 5}, "timeout must"),
    ],
)
def test_mistakes_are_refused_before_anything_trains(arguments, message):
    trained = []

    class First(Column):
        def fit(self, train, valid, context):
            trained.append(context)

    arguments = {"data": toy(), **arguments}
    methods = [First, arguments.pop("method", "degree")]
    with pytest.raises(IgibenchError, match=message):
        evaluate(methods, **arguments)
    assert not trained


@pytest.mark.parametrize(
    ("predict", "message"),
    [
        (lambda graphs: 1 / 0, "ZeroDivisionError"),
        (lambda graphs: sys.exit(0), "SystemExit"),
        (lambda graphs: np.zeros(len(graphs)), "shape"),
        (lambda graphs: np.full(graphs.num_nodes, np.nan), "NaN"),
    ],
)
def test_a_failed_seed_is_shown_and_never_averaged_away(predict, message):
    class Flaky(Column):
        def predict(self, graphs):
            return predict(graphs) if self.seed == 1 else super().predict(graphs)

    results = evaluate([Flaky, "random"], toy(), seeds=3)
    (failure,) = results.failures
    assert message in failure.error
    assert "Traceback" in failure.traceback
    rows = [line.split() for line in str(results).splitlines()[4:6]]
    assert rows[0][:2] == ["1", "random"]
    assert rows[1][:3] + rows[1][4:] == ["-", "Flaky", "-", "1", "of", "3", "failed"]
    frame = results.to_pandas()
    assert list(frame.columns[:6]) == ["method", "dataset", "split", "seed", "status", "score"]
    assert (frame.score.isna() == (frame.status == "failed")).all()
    assert len(json.loads(json.dumps(results.records(), allow_nan=False))) == len(frame) == 12


def test_a_method_may_decline():
    class Declines(Column):
        def fit(self, train, valid, context):
            raise NotApplicable("Only \x1b[31m[bold]real[/bold] labels.")

    results = evaluate(Declines, toy())
    assert [run.status for run in results.runs] == ["not-applicable"]
    assert not results.failures
    assert r"not-applicable: Only \x1b[31m[bold]real[/bold] labels." in str(results)


def test_pheme_is_shown_and_left_out_of_the_mean():
    runs = evaluate([Column(0), Column], [toy(seed=seed) for seed in range(6)]).runs
    renamed = {"toy-presence#5": "pheme", "toy-presence#6": "pheme-ferguson"}
    runs = [replace(run, dataset=renamed.get(run.dataset, run.dataset)) for run in runs]
    table = str(igibench.Results(runs))
    mean = np.mean([run.score("test") for run in runs[6:10]])
    assert table.splitlines()[4].split()[:3] == ["1", "Column#2", f"{mean:.3f}"]
    assert "pheme-ferguson*" in table
    assert f"{runs[-1].score('test'):.3f}" in table.split("pheme*")[1]


def test_the_example_is_short_and_learns():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) < 30
    data = ["sbm-majority", toy("majority", classes=3), toy("sum")]
    runs = evaluate(f"{EXAMPLE}:MeanOfNodes", data, split="valid").runs
    assert [run.status for run in runs] == ["ok", "ok", "not-applicable"]
    assert min(run.score("valid") for run in runs[:2]) > 0.7

"""The Evaluator against a slow reference: scikit-learn, fractions and a loop over pairs."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from scipy.special import logsumexp
from sklearn import metrics
from toys import toy

from igibench import Evaluator, IgibenchError
from igibench.graphs import is_known

pytestmark = [
    pytest.mark.filterwarnings("error::RuntimeWarning"),
    pytest.mark.filterwarnings("ignore::UserWarning:sklearn"),
]

CASES = {
    "presence": {"rule": "presence"},
    "seen": {"rule": "presence", "setting": "seen"},
    "new-nodes": {"rule": "majority", "setting": "new-nodes", "graphs": 300},
    "classes": {"rule": "majority", "classes": 4},
    "classes-new-nodes": {"rule": "majority", "classes": 3, "setting": "new-nodes", "graphs": 300},
    "mean": {"rule": "mean"},
    "real": {"rule": "sum"},
}
AGREEMENT = {
    "accuracy": metrics.accuracy_score,
    "macro_f1": partial(metrics.f1_score, average="macro"),
    "nmi": metrics.normalized_mutual_info_score,
    "ari": metrics.adjusted_rand_score,
}


def changed(data, **content):
    return replace(data, content=replace(data.content, **content))


def full(case, seed=0):
    """A toy with edge truth and subgraphs, where some truth and some labels are unknown."""
    data, random = toy(**CASES[case], seed=seed), np.random.RandomState(seed)
    graphs, truth = data.content.graphs, data.content.node_truth

    def with_gaps(values):
        gap = np.nan if values.dtype.kind == "f" else -1
        return np.where(random.rand(len(values)) < 0.1, gap, values)

    edges = with_gaps(random.randint(max(data.task.num_classes, 2), size=graphs.num_edges))
    return changed(
        data,
        graphs=replace(graphs, y=with_gaps(graphs.y)),
        node_truth=with_gaps(truth),
        edge_truth=edges[np.minimum(np.arange(graphs.num_edges), graphs.reverse)],
        subgraph=random.randint(5, size=graphs.num_nodes),
    )


def draw(random, count, columns, tied):
    shape = (count, columns) if columns > 1 else count
    return random.choice([0.1, 0.7, 2.3], shape) if tied else random.randn(*np.atleast_1d(shape))


def exact_mean(rows):
    if rows.ndim == 2:
        return [exact_mean(column) for column in rows.T]
    return float(sum(map(Fraction, rows.tolist())) / len(rows))


def by_pairs(truth, scores):
    marks = [
        (1 + np.sign(truth[i] - truth[j]) * np.sign(scores[i] - scores[j])) / 2
        for i, j in combinations(range(len(truth)), 2)
        if truth[i] != truth[j]
    ]
    return np.mean(marks)


def figure(truth, scores, metric=by_pairs):
    """One group's figure, as the protocol words it."""
    truth, scores = truth[is_known(truth)], scores[is_known(truth)]
    if len(set(truth)) < 2:
        return np.nan
    if scores.ndim == 1:
        return metric(truth, scores)
    figures = []
    for c in [1] if scores.shape[1] == 2 else set(truth):
        others = np.sort(np.delete(scores, c, axis=1), axis=1)
        # Rounding rejoins the ties that this plain formula splits.
        margin = (scores[:, c] - logsumexp(others, axis=1)).round(11)
        figures.append(metric((truth == c).astype(int), margin))
    return np.mean(figures)


def by_graph(truth, scores, graph, scored, count, metric=by_pairs):
    chosen = [scored & (graph == each) for each in range(count)]
    return np.array([figure(truth[at], scores[at], metric) for at in chosen])


def subgraph_truth(truth):
    known = truth[is_known(truth)]
    if truth.dtype.kind == "f":
        return exact_mean(known) if len(known) else np.nan
    (best, votes), (_, next_votes), *_ = [*Counter(known).most_common(), (-1, 0), (-1, 0)]
    return best if votes > next_votes else -1


def scorings(data, seed):
    """Random draws with and without ties, in each form that the task allows."""
    random, classes = np.random.RandomState(seed), data.task.num_classes
    for columns in {0: [1], 2: [1, 2]}.get(classes, [classes]):
        for tied in (False, True):
            yield partial(draw, random, columns=columns, tied=tied)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("case", CASES)
def test_node_figures_match_scikit_learn(case, seed):
    data = full(case, seed)
    evaluator, graphs, truth = Evaluator(data), data.test, data.node_truth("test")
    kept = data.scored_nodes("test") & is_known(truth)
    auroc = by_pairs if case == "real" else metrics.roc_auc_score
    for make in scorings(data, seed):
        scores = make(graphs.num_nodes)
        each = by_graph(truth, scores, graphs.batch, kept, len(graphs), auroc)
        expected = {
            "score": np.nanmean(each),
            "scorable_graphs": is_known(each).sum(),
            "pooled_auroc": figure(truth[kept], scores[kept], auroc),
        }
        if case != "real":
            precision = metrics.average_precision_score
            expected["pooled_ap"] = figure(truth[kept], scores[kept], precision)
        if scores.ndim == 2:
            pair = truth[kept], scores[kept].argmax(axis=1)
            expected |= {name: metric(*pair) for name, metric in AGREEMENT.items()}
            expected["mean_iou"] = metrics.jaccard_score(*pair, average="macro")
        result = evaluator.eval(scores)
        assert {type(value) for value in result.values()} == {int, float}
        del result["edge_score"], result["subgraph_score"]
        assert result == pytest.approx(expected, abs=1e-12)
        np.testing.assert_allclose(evaluator.per_graph(scores), each, atol=1e-12)
        assert np.nanmean(evaluator.per_graph(scores)) == result["score"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("case", CASES)
def test_edges_and_subgraphs_match_pair_counts(case, seed):
    data = full(case, seed)
    evaluator, graphs, scored = Evaluator(data), data.valid, data.scored_nodes("valid")
    pairs = list(map(tuple, graphs.edge_index.T))
    once = [at for at, (u, v) in enumerate(pairs) if u < v]
    back = [pairs.index(pairs[at][::-1]) for at in once]
    ends = graphs.edge_index.T[once]
    member = data.subgraphs("valid")
    parts = [np.flatnonzero(member == each) for each in range(member.max() + 1)]
    part_truth = np.array([subgraph_truth(data.node_truth("valid")[at]) for at in parts])

    def expected(truth, scores, items):
        graph = np.array([graphs.batch[at[0]] for at in items])
        touched = np.array([scored[at].any() for at in items])
        each = by_graph(truth, np.array(scores), graph, touched, len(graphs))
        return pytest.approx(np.nanmean(each), abs=1e-12)

    edge_truth = data.edge_truth("valid")[once]
    for make in scorings(data, seed):
        nodes, edges, own = make(graphs.num_nodes), make(graphs.num_edges), make(len(parts))
        if nodes.ndim == 2:  # A grid on which means of up to 8, and their differences, are exact.
            nodes, edges = nodes.round() * 105 / 256, edges.round()
        lifted = evaluator.eval(nodes, "valid")
        means = [exact_mean(nodes[at]) for at in ends]
        assert lifted["edge_score"] == expected(edge_truth, means, ends)
        means = [exact_mean(nodes[at]) for at in parts]
        assert lifted["subgraph_score"] == expected(part_truth, means, parts)
        given = evaluator.eval(nodes, "valid", edges=edges, subgraphs=own)
        assert given["edge_score"] == expected(edge_truth, (edges[once] + edges[back]) / 2, ends)
        assert given["subgraph_score"] == expected(part_truth, own, parts)
        assert given["score"] == lifted["score"]


@pytest.mark.parametrize("case", CASES)
def test_graph_figures_count_only_hidden_labels(case):
    data = full(case)
    labels = data.content.y[data.index("test")]
    known, real = is_known(labels), data.task.label_kind == "real"
    for make in scorings(data, 0):
        guess = make(len(labels), **({"columns": 1} if real else {}))
        result = Evaluator(data).eval(make(data.test.num_nodes), graphs=guess)
        pair, expected = (labels[known], guess[known]), {}
        if real:
            expected["graph_r2"] = metrics.r2_score(*pair)
            expected["graph_mae"] = metrics.mean_absolute_error(*pair)
        elif data.setting == "new-graphs":
            expected["graph_auroc"] = figure(*pair, metrics.roc_auc_score)
            if guess.ndim == 2:
                expected["graph_accuracy"] = metrics.accuracy_score(pair[0], pair[1].argmax(axis=1))
        found = {name: value for name, value in result.items() if name.startswith("graph_")}
        assert found == pytest.approx(expected)


@pytest.mark.parametrize(
    ("rule", "label", "keys"),
    [("presence", -1, []), ("presence", 1, []), ("mean", np.nan, []), ("mean", 0.1, ["graph_mae"])],
)
def test_undefined_graph_figures_are_absent(rule, label, keys):
    data = toy(rule)
    data = changed(data, graphs=replace(data.content.graphs, y=np.full(len(data), label)))
    result = Evaluator(data).eval(data.test.x[:, 1], graphs=np.arange(len(data.test)))
    assert list(result) == ["score", "scorable_graphs", "pooled_auroc", "pooled_ap", *keys]


@pytest.mark.parametrize("case", ["presence", "classes", "new-nodes"])
def test_paper_metrics_are_means_over_graphs(case):
    data = full(case)
    graphs, truth = data.test, data.node_truth("test")
    kept = data.scored_nodes("test") & is_known(truth)
    scores = graphs.x[:, : data.task.num_classes] + np.random.RandomState(0).randn(len(truth), 1)
    scores[::4] = scores[::4, ::-1]
    chosen = [at for each in range(len(graphs)) if (at := kept & (graphs.batch == each)).any()]
    expected = {
        f"{prefix}_{name}": np.mean([metric(truth[at], guess[at]) for at in chosen])
        for prefix, guess in {"paper": scores.argmax(axis=1), "constant": 0 * truth}.items()
        for name, metric in AGREEMENT.items()
    }
    assert Evaluator(data).paper_metrics(scores) == pytest.approx(expected, abs=1e-12)


def test_paper_metrics_use_no_flip_and_no_threshold():
    data = toy("majority")
    truth, evaluator = data.node_truth("test"), Evaluator(data)
    assert evaluator.paper_metrics(np.eye(2)[1 - truth])["paper_accuracy"] == 0
    assert set(evaluator.paper_metrics(truth)) == {f"constant_{name}" for name in AGREEMENT}
    assert Evaluator(toy("sum")).paper_metrics(toy("sum").node_truth("test")) == {}


@pytest.mark.parametrize("case", CASES)
def test_the_order_of_nodes_and_graphs_changes_nothing(case):
    data = full(case)
    for make in scorings(data, 1):
        x = make(data.content.graphs.num_nodes)
        before = changed(data, graphs=replace(data.content.graphs, x=x))
        after = replace(before, content=before.content.shuffled(np.random.RandomState(2)))
        results = [Evaluator(each).eval(each.test.x) for each in (before, after)]
        assert results[0] == pytest.approx(results[1], abs=1e-14)


@pytest.mark.parametrize("case", CASES)
def test_scores_that_are_constant_in_each_graph_get_exactly_a_half(case):
    data = full(case)
    for make in scorings(data, 0):
        for scale in (1, 1 / 3, 1e-310, 1e307):
            result = Evaluator(data).eval(scale * make(len(data.test))[data.test.batch])
            assert result["score"] == result["edge_score"] == result["subgraph_score"] == 0.5


def test_two_logits_rank_as_their_difference_at_every_level():
    data, random = full("new-nodes"), np.random.RandomState(0)
    difference, shift = random.randint([[2], [1000]], size=(2, data.train.num_nodes))
    single = Evaluator(data).eval(difference, "train")
    double = Evaluator(data).eval(np.stack([shift, shift + difference], axis=1), "train")
    assert single.items() < double.items()


def test_copying_the_label_fools_only_the_pooled_figure():
    data = toy("presence")
    result = Evaluator(data).eval(data.valid.y[data.valid.batch], "valid")
    assert result["score"] == 0.5
    assert result["pooled_auroc"] > 0.75


@pytest.mark.parametrize(("low", "high"), [(1, 1 + 2**-52), (0, 5e-324), (-1.7e308, 1.7e308)])
def test_the_nearest_and_the_furthest_scores_stay_in_order(low, high):
    data = toy("majority")
    truth = data.node_truth("test")
    assert Evaluator(data).eval(np.where(truth, high, low))["score"] == 1
    assert Evaluator(data).eval(np.where(truth, low, high))["score"] == 0


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(("low", "high"), [(1.5e308, 1.7e308), (-1.7e308, 1.7e308), (900, 901)])
def test_huge_logits_do_not_saturate(classes, low, high):
    data = toy("majority", classes=classes)
    data = changed(data, subgraph=data.content.node_truth)
    result = Evaluator(data).eval(np.where(np.eye(classes)[data.node_truth("test")], high, low))
    assert result["score"] == result["subgraph_score"] == result["accuracy"] == 1


def test_a_split_with_nothing_to_rank_is_an_error():
    data = toy()
    everything, none = np.arange(len(data)), np.arange(0)
    for each in (
        changed(data, node_truth=0 * data.content.node_truth),
        changed(data, node_truth=0 * data.content.node_truth - 1),
        changed(data, split={"train": everything, "valid": none, "test": none}),
        changed(toy("sum"), node_truth=toy("sum").content.node_truth * np.nan),
    ):
        for method in (Evaluator(each).eval, Evaluator(each).per_graph):
            with pytest.raises(IgibenchError, match="No graph in the test split of toy-"):
                method(each.test.x[:, 0])


def test_a_level_with_nothing_to_rank_is_absent():
    data = toy()
    graphs = data.content.graphs
    data = changed(data, edge_truth=np.zeros(graphs.num_edges, int), subgraph=0 * graphs.batch)
    assert not {"edge_score", "subgraph_score"} & set(Evaluator(data).eval(data.test.x[:, 1]))


def test_mistaken_calls_are_explained():
    data = full("presence")
    evaluator, scores = Evaluator(data), data.test.x[:, 1]
    with pytest.raises(IgibenchError, match="did you mean 'valid'"):
        evaluator.eval(scores, "validation")
    with pytest.raises(IgibenchError, match="whole Dataset"):
        Evaluator(data.test)
    with pytest.raises(IgibenchError, match="already loaded"):
        Evaluator(data, setting="seen")
    for what in ("edge", "subgraph", "graph"):
        with pytest.raises(IgibenchError, match=f"Expected {what} scores"):
            evaluator.eval(scores, **{f"{what}s": [0.5]})


def test_a_name_is_loaded_with_its_options():
    evaluator = Evaluator("sbm-majority", setting="new-nodes")
    assert evaluator.data.setting == "new-nodes"
    result = evaluator.eval(evaluator.data.node_truth("valid"), "valid")
    assert result["score"] == result["subgraph_score"] == 1


def test_scoring_imports_no_heavy_library():
    program = (
        "import json, sys, igibench, toys; data = toys.toy();"
        "igibench.Evaluator(data).eval(data.test.x[:, :2]); print(json.dumps(list(sys.modules)))"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[1])
    assert not {"torch", "sklearn", "scipy", "pandas"} & set(json.loads(output))

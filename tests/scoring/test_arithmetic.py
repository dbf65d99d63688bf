"""The functions under the Evaluator, on inputs that toy datasets do not reach."""

from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest
from scipy.special import logsumexp
from scipy.stats import kendalltau
from sklearn import metrics

from igibench.scoring import ranking
from igibench.scoring.agreement import agreement
from igibench.scoring.lifting import group_mean


@pytest.mark.parametrize("seed", range(30))
def test_concordance_counts_every_pair_once(seed):
    random = np.random.RandomState(seed)
    size, count = random.randint(1, 200), random.randint(1, 12)
    scores, truth = (random.randint(random.randint(1, 70), size=size) for _ in range(2))
    group = random.randint(count, size=size)
    higher = (truth[:, None] > truth) & (group[:, None] == group)
    marks = (1 + np.sign(scores[:, None] - scores)) / 2 * higher
    with np.errstate(invalid="ignore"):
        expected = np.bincount(group, marks.sum(1), count) / np.bincount(
            group, higher.sum(1), count
        )
    ranks = ranking.dense_ranks(scores), ranking.dense_ranks(truth)
    np.testing.assert_array_equal(ranking.concordance(*ranks, group, count), expected)


def test_one_large_graph_overflows_nothing():
    random = np.random.RandomState(0)
    real, noise = random.randn(2, 200_000)
    scores, truth, group = real + noise, (real > 0).astype(int), np.zeros(len(real), int)
    ranks, guess = ranking.dense_ranks(scores), (scores > 0).astype(int)
    auroc = metrics.roc_auc_score(truth, scores)
    assert ranking.auroc(ranks, truth == 1, group, 1) == pytest.approx([auroc], abs=1e-12)
    assert ranking.pooled(ranks, truth == 1)[0] == pytest.approx(auroc, abs=1e-12)
    index = ranking.concordance(ranks, ranking.dense_ranks(real), group, 1)
    assert index == pytest.approx([(1 + kendalltau(real, scores).statistic) / 2], abs=1e-12)
    ari = metrics.adjusted_rand_score(truth, guess)
    assert agreement(truth, guess, group, 2)["ari"] == pytest.approx(ari, abs=1e-12)


def test_the_sign_of_zero_is_a_tie():
    assert ranking.dense_ranks(np.array([0.0, -0.0, 1.0, -0.0])).tolist() == [0, 0, 1, 0]


@pytest.mark.parametrize("classes", [2, 3, 10])
@pytest.mark.parametrize("scale", [1e-3, 1, 50, 1e6])
def test_margins_are_one_against_the_rest(classes, scale):
    logits = np.random.RandomState(0).randn(100, classes) * scale
    expected = [logits[:, c] - logsumexp(np.delete(logits, c, 1), axis=1) for c in range(classes)]
    np.testing.assert_allclose(2 * ranking.margins(logits).T, expected, rtol=1e-12, atol=1e-13)


@pytest.mark.parametrize("row", [(0.1, 0.7, -1.3, 2.9, 0.3), (0.3, 0.3, 0.1, 0.1, -0.7)])
def test_margins_ignore_the_order_of_the_other_columns(row):
    rows = np.array(list(permutations(row)))
    margins = ranking.margins(rows)
    for value in row:
        assert len(set(margins[rows == value])) == 1


@pytest.mark.parametrize("seed", range(10))
def test_group_means_are_the_exact_means_rounded_once(seed):
    random = np.random.RandomState(seed)
    pool = random.randn(random.choice([1, 2, 3, 500])) * 10.0 ** random.randint(-200, 200)
    values, group = random.choice(pool, 1500), random.permutation(1500) % random.randint(100, 700)
    group = np.unique(np.sqrt(group * 100).astype(int), return_inverse=True)[1]
    members = [values[group == each].tolist() for each in range(group.max() + 1)]
    expected = [float(sum(map(Fraction, each)) / len(each)) for each in members]
    assert group_mean(values, group, len(members)).tolist() == expected

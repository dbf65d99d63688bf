"""Simulations in which the true scores are known."""

import numpy as np
import pytest
from scipy import stats

from igibench.scoring.intervals import Field, Sample

# The standard deviations of the seed's effect, the graph's, a graph's for one method, and noise.
MIXES = {
    "seeds": (0.03, 0, 0, 0),
    "graphs": (0, 0.1, 0.05, 0),
    "noise": (0, 0, 0, 0.1),
    "balanced": (0.015, 0.1, 0.03, 0.05),
    "all large": (0.03, 0.1, 0.1, 0.1),
}


def draw(random, mix, levels, *, same=False, graphs=40):
    """Five seeds of each method on a new test split. If `same`, they are all one method."""
    seed, graph, own, noise = MIXES[mix]
    count = len(levels)
    values = np.reshape(levels, (-1, 1, 1)) + graph * random.randn(graphs)
    values = values + own * random.randn(1 if same else count, 1, graphs)
    values = values + seed * random.randn(count, 5, 1) + noise * random.randn(count, 5, graphs)
    return [Sample.of(each) for each in values]


def near_95(outcomes, most=0.985):
    """At least 95%, give or take the simulation's own error, and not far more."""
    return 0.95 - 3 * (0.95 * 0.05 / len(outcomes)) ** 0.5 < np.mean(outcomes) <= most


@pytest.mark.parametrize("mix", MIXES)
def test_intervals_cover_and_a_method_ties_with_itself(mix):
    random, covered, tied = np.random.RandomState(0), [], []
    for _ in range(1200):
        field = Field({"d": draw(random, mix, [0.7, 0.7], same=True)})
        low, high = field.intervals()
        covered.append(low[0] <= 0.7 <= high[0])
        tied.append(field.ties().all())
    assert near_95(covered)
    assert near_95(tied, most=1 if mix == "graphs" else 0.985)  # There, the seeds are identical.


@pytest.mark.parametrize("mix", ["seeds", "graphs", "balanced"])
def test_all_the_truly_best_tie_at_once(mix):
    random, levels = np.random.RandomState(1), [0.7] * 6 + [0.3] * 4
    ties = np.array([Field({"d": draw(random, mix, levels)}).ties() for _ in range(400)])
    assert near_95(ties[:, :6].all(1), most=0.99)
    assert not ties[:, 6:].any()


def test_a_mean_of_datasets_covers_when_a_seed_acts_alike_on_all():
    random, covered = np.random.RandomState(2), []
    for _ in range(800):
        luck = 0.01 * random.randn(5, 1)
        parts = {on: [Sample.of(0.7 + luck + 0.05 * random.randn(40))] for on in "abc"}
        low, high = Field(parts).intervals()
        covered.append(low[0] <= 0.7 <= high[0])
    assert near_95(covered)


def test_intervals_cover_near_the_ceiling():
    random, covered = np.random.RandomState(3), []
    for _ in range(1000):
        figures = 1 - (random.rand(200) < 0.05) * random.rand(200) * 0.4
        low, high = Field({"d": [Sample.of(np.tile(figures, (5, 1)))]}).intervals()
        covered.append(low[0] <= 0.99 <= high[0] <= 1)
    assert near_95(covered)


def test_each_source_alone_gives_the_textbook_test():
    random = np.random.RandomState(4)
    for mix, part, test in (
        ("graphs", "graphs", stats.ttest_rel),
        ("seeds", "seeds", lambda a, b: stats.ttest_ind(a, b, equal_var=False)),
    ):
        a, b = draw(random, mix, [0.7, 0.68])
        low, high = test(getattr(a, part), getattr(b, part)).confidence_interval()
        assert Field({"d": [a, b]}).margins(0)[1] == pytest.approx((high - low) / 2)


def test_pairing_finds_a_lead_that_overlapping_intervals_hide():
    random = np.random.RandomState(5)
    hard = 0.1 * random.randn(100)
    samples = [Sample.of(x + hard + 0.01 * random.randn(5, 100)) for x in (0.71, 0.7, 0.7)]
    field = Field({"d": samples})
    low, high = field.intervals()
    assert low[0] < field.scores[1] < high[0]
    assert field.ties().tolist() == [True, False, False]
    assert field.ties([False, True, True]).tolist() == [False, True, True]


@pytest.mark.parametrize("graphs", [1, 7])
def test_scores_that_never_vary(graphs):
    field = Field({"d": [Sample.of(np.full((5, graphs), x)) for x in (1, 1, 1, 0.5, 0)]})
    assert field.ties().tolist() == [True, True, True, False, False]
    assert np.array_equal(field.intervals(), [field.scores] * 2)

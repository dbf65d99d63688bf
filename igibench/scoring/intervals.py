"""Intervals and ties for scores that vary with both the test graphs and the seed.

A figure is taken as a method's true score, plus an effect of the seed, an effect of the graph, and
noise that belongs to that seed on that graph. The spread of the seeds' means holds the first and
the last, and gets Student's t, because resampling five seeds would understate it. The spread of the
graphs' means holds the last two, so the noise is taken out of it.
"""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from igibench.graphs import Array

ALPHA = 0.05
RESAMPLES = 2000
_BLOCK = 100  # Resamples drawn at once, which bounds the memory.


@dataclass(frozen=True, eq=False)
class Sample:
    """All that is needed of one method's figures on one dataset.

    Attributes:
        seeds: each seed's mean over the scorable graphs.
        graphs: each scorable graph's mean over the seeds.
        noise: the variance that the noise gives the overall mean.
    """

    seeds: Array
    graphs: Array
    noise: float

    @classmethod
    def of(cls, figures: Array) -> Sample:
        """From a row for each of two or more seeds, and a column for each scorable graph."""
        figures = np.asarray(figures, np.float64)
        seeds, graphs = figures.mean(1), figures.mean(0)
        rest = figures - seeds[:, None] - graphs + seeds.mean()
        freedom = (len(seeds) - 1) * max(len(graphs) - 1, 1)
        return cls(seeds, graphs, float((rest**2).sum() / freedom / figures.size))


class Field:
    """Several methods on the same graphs, with the same number of seeds.

    Args:
        samples: for each dataset's name, a sample of each method. A method's score is its mean over
            the datasets. The name seeds the resampling.
    """

    def __init__(self, samples: dict[str, Sequence[Sample]]) -> None:
        share = 1 / len(samples)
        # Seed 0 on one dataset may resemble seed 0 on another, so a seed is averaged as a whole.
        seeds = np.mean([[each.seeds for each in part] for part in samples.values()], 0)
        self.scores: Array = seeds.mean(1)
        self._seed_variance = seeds.var(1, ddof=1) / seeds.shape[1]
        self._seed_freedom = seeds.shape[1] - 1
        noise = [[each.noise for each in part] for part in samples.values()]
        self._noise = np.sum(noise, 0) * share**2
        self._deviations: dict[str, Array] = {}
        self._covariance = np.zeros((len(seeds), len(seeds)))
        for name, part in samples.items():
            graphs = np.array([each.graphs for each in part])
            count = graphs.shape[1]
            centred = (graphs - graphs.mean(1, keepdims=True)) * share / count
            self._covariance += centred @ centred.T * count / max(count - 1, 1)
            self._deviations[name] = centred
        self._graph_freedom = max(min(each.shape[1] for each in self._deviations.values()) - 1, 1)

    def intervals(self) -> tuple[Array, Array]:
        """Each score's 95% interval. It is even in log-odds, as figures near 1 are skewed."""
        from scipy.special import expit, logit

        graph_variance = np.diag(self._covariance) - self._noise
        margin = self._margin(self._seed_variance, self._seed_freedom, graph_variance, ALPHA / 2)
        scores = self.scores.clip(1e-9, 1 - 1e-9)
        reach = margin / (scores * (1 - scores))
        low, high = expit(logit(scores) - reach), expit(logit(scores) + reach)
        exact = margin < 1e-9
        return np.where(exact, self.scores, low), np.where(exact, self.scores, high)

    def margins(self, first: int, tail: float = ALPHA / 2) -> Array:
        """How far chance puts `first` ahead of each method, with the probability `tail`."""
        own, others = self._seed_variance[first], self._seed_variance
        squares = own**2 + others**2
        welch = np.divide((own + others) ** 2, squares, np.ones(len(others)), where=squares > 0)
        variance = np.diag(self._covariance)
        paired = variance[first] + variance - 2 * self._covariance[first]
        graph_variance = paired - self._noise[first] - self._noise
        margin = self._margin(own + others, self._seed_freedom * welch, graph_variance, tail)
        return margin + 1e-9  # So that rounding error never separates equal scores.

    def ties(self, among: Sequence[bool] | None = None) -> Array:
        """Which of the methods `among` their leader does not clearly beat, the leader included.

        All the methods that are truly best are kept with a probability of 95%. Any of them could
        have led, so the bar is set by the widest gap between any two that are still kept. It is
        set anew whenever some drop out, so that weak entries do not hide real differences.
        """
        kept = np.ones(len(self.scores), bool) if among is None else np.array(among)
        leader = int(np.where(kept, self.scores, -np.inf).argmax())
        behind = self.scores[leader] - self.scores
        # No bar is higher than Bonferroni's, which clears the field before any resampling.
        for exact in (False, True):
            while (count := int(kept.sum())) > 1:
                tail = ALPHA / (count * (count - 1))
                if exact and count > 2:
                    tail = float(np.clip(self._tail(kept), tail, ALPHA / 2))
                kept &= behind <= self.margins(leader, tail)
                if kept.sum() == count:
                    break
        return kept

    def _margin(self, seeds: Array, freedom: Array | int, graphs: Array, tail: float) -> Array:
        """Each variance is widened by its own t (Banerjee 1961). One pooled t covers too seldom."""
        from scipy.special import stdtrit

        return np.sqrt(
            stdtrit(freedom, tail) ** 2 * seeds
            + stdtrit(self._graph_freedom, tail) ** 2 * graphs.clip(0)
        )

    def _tail(self, kept: Array) -> float:
        """The tail probability for one gap at which the widest exceeds it with `ALPHA`."""
        from scipy.special import ndtr

        errors = self._errors[kept]
        widest = np.zeros(RESAMPLES)
        for place in range(1, len(errors)):
            gaps = errors[:place] - errors[place]
            spread = np.maximum(gaps.std(1, keepdims=True), 1e-12)
            widest = np.maximum(widest, (np.abs(gaps) / spread).max(0))
        return float(ndtr(-np.quantile(widest, 1 - ALPHA)))

    @cached_property
    def _errors(self) -> Array:
        """Each method's error in each resample. All the methods get the same graphs."""
        # RandomState, unlike Generator, promises the same numbers in every version of NumPy.
        errors = np.random.RandomState(0).standard_normal((len(self.scores), RESAMPLES))
        errors *= np.sqrt((self._seed_variance - self._noise).clip(0))[:, None]
        for name, deviations in self._deviations.items():
            random, count = np.random.RandomState(zlib.crc32(name.encode())), deviations.shape[1]
            for start in range(0, RESAMPLES, _BLOCK):
                drawn = random.randint(count, size=(_BLOCK, count), dtype=np.int32)
                places = drawn + count * np.arange(_BLOCK)[:, None]
                times = np.bincount(places.ravel(), minlength=drawn.size).reshape(drawn.shape)
                errors[:, start : start + _BLOCK] += deviations @ times.T.astype(np.float64)
        return errors

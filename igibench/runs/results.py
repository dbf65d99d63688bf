"""`Results`: every run of one call to `evaluate`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from igibench.graphs import Array
from igibench.runs.run import Status

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = ("method", "dataset", "split", "seed", "status", "score", "cpu_seconds")


@dataclass(frozen=True, eq=False, kw_only=True)
class Run:
    """One method on one dataset with one seed. Unless `status` is `ok`, the mappings are empty.

    Attributes:
        metrics: for each split, what `Evaluator.eval` returned.
        per_graph: for each split, what `Evaluator.per_graph` returned.
        predictions: for each split, the arrays of its `node` scores and of any `edge`,
            `subgraph` and `graph` predictions.
        cpu_seconds: the CPU time of `fit` and the predictions, without imports.
        error: why the run failed or was not applicable.
        cached: whether it was read from the run cache.
    """

    method: str
    dataset: str
    seed: int
    status: Status
    splits: tuple[str, ...]
    setting: str
    version: int
    fingerprint: str
    metrics: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    per_graph: Mapping[str, Array] = field(default_factory=dict, repr=False)
    predictions: Mapping[str, Mapping[str, Array]] = field(default_factory=dict, repr=False)
    cpu_seconds: float | None = None
    error: str | None = None
    traceback: str | None = field(default=None, repr=False)
    cached: bool = False

    def score(self, split: str) -> float:
        """The ranked number, or NaN if there is none."""
        score = self.metrics.get(split, {}).get("score")
        return math.nan if score is None else score


@dataclass(repr=False, eq=False)
class Results:
    """`runs` are in the order of the methods, then the datasets, then the seeds."""

    runs: list[Run]

    @property
    def failures(self) -> list[Run]:
        """The runs that failed. Each has its `error`, and a `traceback` if the method raised."""
        return [run for run in self.runs if run.status == "failed"]

    def records(self) -> list[dict[str, Any]]:
        """A row for each run and split. All have the same keys, with None for a missing value."""
        metrics = _keys(each for run in self.runs for each in run.metrics.values())
        return [
            {
                "method": run.method,
                "dataset": run.dataset,
                "split": split,
                "seed": run.seed,
                "status": run.status,
                **{name: _plain(run.metrics.get(split, {}).get(name)) for name in metrics},
                "setting": run.setting,
                "cpu_seconds": run.cpu_seconds,
                "error": run.error,
                "traceback": run.traceback,
            }
            for run in self.runs
            for split in run.splits
        ]

    def to_pandas(self) -> pd.DataFrame:
        """`records` as a data frame."""
        import pandas as pd

        frame = pd.DataFrame(self.records(), columns=None if self.runs else _COLUMNS)
        return frame.astype({"score": float, "cpu_seconds": float})

    def table(self, split: str | None = None) -> str:
        """The ranking on one split: by default `test`, or `valid` if only that was run.

        On `test`, it also shows where each method would stand on the leaderboard.
        """
        from igibench.runs.standings import standings
        from igibench.runs.table import ranking

        if not self.runs:
            return "No runs."
        split = split or self.runs[0].splits[-1]
        parts = [ranking(self.runs, split), standings(self.runs) if split == "test" else ""]
        return "\n\n".join(filter(None, parts))

    def __repr__(self) -> str:
        return self.table()


def _keys(mappings: Iterable[Mapping[str, Any]]) -> list[str]:
    return list(dict.fromkeys(["score", *(key for each in mappings for key in each)]))


def _plain(value: Any) -> Any:
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and not math.isfinite(value) else value

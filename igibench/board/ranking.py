"""`Board`: entries ranked on each dataset and suite, with intervals and ties."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import TYPE_CHECKING, Any

from igibench.board import grounds
from igibench.board.entry import Entry
from igibench.board.grounds import Ground
from igibench.board.listing import Listing
from igibench.errors import IgibenchError
from igibench.runs.results import Results
from igibench.runs.table import counts_in_mean
from igibench.scoring.intervals import Field

if TYPE_CHECKING:
    import pandas as pd

# The suites that have a mean. That of `core` is the overall figure.
AVERAGED = ("core", "quick", "synthetic", "molecules")


@dataclass(frozen=True, kw_only=True)
class Row:
    """One entry on one dataset or suite. Its figures are None unless every seed has a score.

    Attributes:
        on: the dataset or suite.
        status: `ok`, `failed`, `not-applicable`, or `missing` if some of it was not run.
        rank: from 1, shared by equal scores. None if it is listed only, and then `note` says why.
        low, high: the 95% interval of `score`.
        tied: whether it is the leader, or not clearly worse than the leader.
        to_ceiling: the ceiling less the score.
        cpu_seconds: the mean for one run.
        metrics: on a dataset, the means over the seeds: `pooled_ap`, `edge_score` and so on.
        marks: the entry's declarations, and whether it is clearly above the ceiling.
    """

    entry: str
    on: str
    status: str
    rank: int | None = None
    score: float | None = None
    low: float | None = None
    high: float | None = None
    tied: bool = False
    to_ceiling: float | None = None
    cpu_seconds: float | None = None
    metrics: dict[str, float] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Board:
    """The leaderboard. `Board.of` makes one.

    Attributes:
        suites: each suite's datasets. `counted` gives those that its mean covers.
        datasets: every built-in dataset, and the other settings that entries have.
        entries: by name, in alphabetical order.
        rankings: for each dataset, a row for each entry that was run on it, the best first.
        overall: for each suite in `AVERAGED`, a row for each entry, the best first.
        sources: the entries that were read from folders, with their example predictions.
    """

    suites: dict[str, list[str]]
    datasets: dict[str, Ground]
    entries: dict[str, Listing]
    rankings: dict[str, list[Row]]
    overall: dict[str, list[Row]]
    sources: dict[str, Entry]

    @classmethod
    def of(cls, entries: Iterable[Entry | Listing]) -> Board:
        """Rank the entries, or raise an `IgibenchError` if one is of another version."""
        given = sorted(entries, key=lambda entry: entry.name.casefold())
        listed = [Listing.of(each) if isinstance(each, Entry) else each for each in given]
        if len(names := {each.name: each for each in listed}) < len(listed):
            raise IgibenchError("Two entries have the same name: submit one under another.")
        suites, datasets = grounds.suites(), grounds.grounds(listed)
        return cls(
            suites=suites,
            datasets=datasets,
            entries=names,
            rankings={
                name: _rank(name, [e for e in listed if name in e.record.datasets], [each])
                for name, each in datasets.items()
            },
            overall={
                suite: _rank(suite, listed, [datasets[name] for name in suites[suite]])
                for suite in AVERAGED
            },
            sources={each.name: each for each in given if isinstance(each, Entry)},
        )

    def cell(self, entry: str, on: str) -> Row:
        """An entry's row on a dataset or an averaged suite."""
        missing = Row(entry=entry, on=on, status="missing", note="not run")
        return next((row for row in self.rows(on) if row.entry == entry), missing)

    def rows(self, on: str) -> list[Row]:
        return self.overall[on] if on in self.overall else self.rankings[on]

    def counted(self, suite: str) -> list[str]:
        """The datasets in a suite's mean."""
        return list(filter(counts_in_mean, self.suites[suite]))

    def ceiling(self, on: str) -> float | None:
        """A dataset's ceiling, or the mean of a suite's."""
        names = self.counted(on) if on in self.suites else [on]
        return _ceiling([self.datasets[name] for name in names])

    def results(self) -> Results:
        """Every run of every entry, without arrays."""
        return Results([run for entry in self.entries.values() for run in entry.record.runs()])

    def to_pandas(self) -> pd.DataFrame:
        """A row for each run, as `Results.to_pandas` gives."""
        return self.results().to_pandas()


def field_of(entries: Sequence[Listing], datasets: Iterable[str]) -> Field:
    return Field({name: [entry.sample(name) for entry in entries] for name in datasets})


def _ceiling(datasets: Sequence[Ground]) -> float | None:
    known = [each.ceiling for each in datasets if each.ceiling is not None]
    return fmean(known) if len(known) == len(datasets) else None


def _rank(on: str, entries: Sequence[Listing], datasets: Sequence[Ground]) -> list[Row]:
    single = on == datasets[0].name
    counted = [each for each in datasets if single or counts_in_mean(each.name)]
    names, ceiling = [each.name for each in counted], _ceiling(counted)
    rows = {entry.name: _listed(on, entry, [each.name for each in datasets]) for entry in entries}
    scored = [entry for entry in entries if all(name in entry.per_graph for name in names)]
    if scored:
        together, ranked = field_of(scored, names), [not rows[each.name].note for each in scored]
        scores = [rounded(score) for score in together.scores]
        rivals = [score for score, counts in zip(scores, ranked, strict=True) if counts]
        (low, high), tied = together.intervals(), together.ties(ranked)
        for place, (entry, score) in enumerate(zip(scored, scores, strict=True)):
            rows[entry.name] = replace(
                rows[entry.name],
                rank=1 + sum(other > score for other in rivals) if ranked[place] else None,
                score=score,
                low=rounded(low[place]),
                high=rounded(high[place]),
                tied=bool(tied[place]),
                to_ceiling=None if ceiling is None else rounded(ceiling - score),
                cpu_seconds=entry.cpu_seconds(names),
                metrics=entry.metrics(on) if single else {},
            )
    return sorted(rows.values(), key=lambda r: (r.rank is None, r.score is None, -(r.score or 0)))


def _listed(on: str, entry: Listing, datasets: list[str]) -> Row:
    """A row without figures. It has a note if the entry cannot be ranked."""
    single = datasets == [on]
    row = Row(entry=entry.name, on=on, status="ok", marks=entry.marks(on if single else None))
    for status, words in (
        ("failed", "failed"),
        ("not-applicable", "not applicable"),
        ("missing", "incomplete: not run"),
    ):
        if names := [name for name in datasets if entry.status(name) == status]:
            if single:
                runs = entry.record.datasets[on].runs
                where = f"{sum(run.status == status for run in runs)} of {len(runs)} seeds"
            else:
                where = names[0] if len(names) == 1 else f"{len(names)} of {len(datasets)} datasets"
            return replace(row, status=status, note=f"{words} on {where}")
    return replace(row, note="used node truth") if entry.record.declarations.node_truth else row


def rounded(value: Any) -> float:
    return round(float(value), 6) + 0.0  # Adding zero turns -0.0 into 0.0.

"""The figures behind the findings: paired differences, and distances to the ceiling."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from igibench.board.compare import Difference, difference
from igibench.board.listing import Listing
from igibench.board.ranking import Board, Row
from igibench.runs.audit import stored
from igibench.runs.table import counts_in_mean
from igibench.scoring.intervals import ALPHA

SOLVED_WITHIN = 0.02
# Datasets under the name of their mean.
Groups = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Duel:
    """The best entries of two sides on a group of datasets, and how many each was picked from."""

    a: str
    b: str
    among_a: int
    among_b: int
    lead: Difference


@dataclass(frozen=True)
class Standing:
    """A dataset's ceiling, and the row of its best entry."""

    ceiling: float
    row: Row

    @property
    def state(self) -> str:
        """`solved` by the score, `open` by the whole interval, or else `unsettled`."""
        assert self.row.score is not None and self.row.high is not None
        bar = round(self.ceiling - SOLVED_WITHIN, 6)
        return "solved" if self.row.score >= bar else "open" if self.row.high < bar else "unsettled"


@dataclass(frozen=True)
class Level:
    """The best entry at one level, by its mean over some datasets. `seeds` has each seed's mean."""

    datasets: list[str]
    entry: str
    among: int
    seeds: list[float]
    nodes: float
    ceiling: float

    @property
    def score(self) -> float:
        return fmean(self.seeds)


def built_in(board: Board) -> list[Listing]:
    records = ((each, each.record) for each in board.entries.values())
    return [each for each, r in records if r.built_in and not r.declarations.node_truth]


def core_groups(board: Board) -> Groups:
    """The mean of `core`, of its two kinds of data, and each dataset that is left out of it."""
    counted = board.counted("core")
    kinds = {
        f"core ({kind})": [name for name in counted if name in board.suites[kind]]
        for kind in ("synthetic", "molecules")
    }
    return {"core": counted, **kinds, **alone(set(board.suites["core"]) - set(counted))}


def paper_groups(board: Board) -> Groups:
    """The `paper` suite in each setting. PHEME's events are never averaged with other data."""
    groups: dict[str, list[str]] = {}
    bases = board.suites["paper"]
    events = [name for name in bases if not counts_in_mean(name)]
    for setting in sorted({each.setting for each in board.datasets.values()}):
        names = {e.base: e.name for e in board.datasets.values() if e.setting == setting}
        groups |= {f"{b} ({setting})": [names[b]] for b in bases if b in names and b not in events}
        if all(base in names for base in events):
            groups[f"PHEME events ({setting})"] = [names[base] for base in events]
    return dict(sorted(groups.items(), key=lambda item: item[0].casefold()))


def alone(datasets: Collection[str]) -> Groups:
    return {name: [name] for name in sorted(datasets)}


def linked(datasets: Sequence[str]) -> list[str]:
    """Those with links between their graphs."""
    return [name for name in datasets if (audit := stored(name)) and audit["sizes"]["links"]]


def duels(a: Sequence[Listing], b: Sequence[Listing], groups: Groups) -> list[Duel]:
    """A duel on each group that both sides have finished. The intervals hold all together."""
    sides = {on: (_finished(a, names), _finished(b, names)) for on, names in groups.items()}
    met = {on: pair for on, pair in sides.items() if all(pair)}
    found = []
    for on, (ours, theirs) in met.items():
        names = list(groups[on])
        first, second = _best(ours, names), _best(theirs, names)
        lead = difference(first, second, on, names, ALPHA / len(met))
        found.append(Duel(first.name, second.name, len(ours), len(theirs), lead))
    return found


def standings(board: Board, entries: Sequence[Listing]) -> dict[str, Standing]:
    """For each dataset that has a ceiling, and a score from one of these entries."""
    return {
        name: Standing(ground.ceiling, board.cell(_best(done, [name]).name, name))
        for name, ground in board.datasets.items()
        if ground.ceiling is not None and (done := _finished(entries, [name]))
    }


def level(board: Board, entries: Sequence[Listing], kind: str) -> Level | None:
    """The `edge` or `subgraph` level, on the datasets in the mean of `core` that have its truth."""
    key, audits = f"{kind}_score", {on: board.datasets[on].audit for on in board.counted("core")}
    ceilings = {on: a[f"{kind}_ceiling"] for on, a in audits.items() if f"{kind}_ceiling" in a}
    names = list(ceilings)
    done = [e for e in _finished(entries, names) if all(key in e.metrics(on) for on in names)]
    if not names or not done:
        return None
    best = _best(done, names, key)
    runs = [sorted(best.record.datasets[on].runs, key=lambda run: run.seed) for on in names]
    seeds = [fmean(run.metrics[key] for run in same) for same in zip(*runs, strict=True)]
    return Level(names, best.name, len(done), seeds, _mean(best, names), fmean(ceilings.values()))


def _finished(entries: Sequence[Listing], datasets: Sequence[str]) -> list[Listing]:
    return [each for each in entries if all(name in each.per_graph for name in datasets)]


def _mean(entry: Listing, datasets: Sequence[str], key: str = "score") -> float:
    return fmean(entry.metrics(name)[key] for name in datasets)


def _best(entries: Sequence[Listing], datasets: Sequence[str], key: str = "score") -> Listing:
    return max(entries, key=lambda each: _mean(each, datasets, key))

"""Two entries, paired on the datasets that both have finished."""

from dataclasses import dataclass
from pathlib import Path

from igibench.board import entry, grounds, published
from igibench.board.listing import Listing
from igibench.board.ranking import AVERAGED, field_of, rounded
from igibench.errors import IgibenchError, unknown_name
from igibench.paths import shipped
from igibench.runs.table import counts_in_mean
from igibench.scoring.intervals import ALPHA


@dataclass(frozen=True, kw_only=True)
class Difference:
    """The scores of A and B on a dataset or suite, and A's lead with its interval.

    Attributes:
        better: `A` or `B` if the interval leaves out zero.
    """

    on: str
    a: float
    b: float
    difference: float
    low: float
    high: float
    better: str | None


def find(name: str) -> Listing:
    """The entry in this folder, or of this name in `submissions` or else on the shipped board."""
    given, local = Path(name).expanduser(), Path("submissions", name)
    if given.name != name or (given / "entry.yaml").is_file():
        return _read(given)
    if name and local.is_dir():
        return _read(local)
    known = {each.name: each for each in published.read(shipped("leaderboard"))}
    if name not in known:
        own = [folder.name for folder in entry.folders("submissions")]
        raise unknown_name("entry", name, sorted({*own, *known}))
    return known[name]


def compare(a: Listing, b: Listing) -> list[Difference]:
    """A row for each shared suite, then each shared dataset.

    A suite's interval is a 95% one. The datasets' hold all together with a probability of 95%.
    """
    shared = [on for on in grounds.grounds([a, b]) if on in a.per_graph and on in b.per_graph]
    if not shared:
        raise IgibenchError(
            f"{a.name} and {b.name} have no dataset on which both have every seed's score: "
            "submit them on the same one."
        )
    suites = grounds.suites()
    means = [
        difference(a, b, suite, list(filter(counts_in_mean, suites[suite])), ALPHA)
        for suite in AVERAGED
        if set(suites[suite]) <= set(shared)
    ]
    return means + [difference(a, b, on, [on], ALPHA / len(shared)) for on in shared]


def _read(folder: Path) -> Listing:
    try:
        return Listing.of(entry.read(folder))
    except IgibenchError as error:
        raise IgibenchError(f"{folder}: {error}") from error


def difference(a: Listing, b: Listing, on: str, datasets: list[str], alpha: float) -> Difference:
    pair = field_of([a, b], datasets)
    lead, margin = pair.scores[0] - pair.scores[1], pair.margins(0, alpha / 2)[1]
    return Difference(
        on=on,
        a=rounded(pair.scores[0]),
        b=rounded(pair.scores[1]),
        difference=rounded(lead),
        low=rounded(max(lead - margin, -1)),
        high=rounded(min(lead + margin, 1)),
        better="A" if lead > margin else "B" if -lead > margin else None,
    )

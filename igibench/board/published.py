"""The folder `leaderboard/`: a page, the ranking's data, and each entry's listing."""

import json
from collections.abc import Sequence
from pathlib import Path

from igibench.board import entry, tables
from igibench.board.entry import Entry
from igibench.board.listing import Listing
from igibench.board.ranking import Board
from igibench.errors import IgibenchError
from igibench.paths import shipped, write_generated
from igibench.runs import standings
from igibench.scoring.evaluator import EVALUATOR_VERSION
from igibench.text import markdown

MARK = "Written by igibench leaderboard"
PAGE, LISTINGS = "README.md", "entries.jsonl"
_HEADER = {"note": f"{MARK}: do not edit.", "format": standings.FORMAT}
_INTRODUCTION = f"""<!-- {MARK}: do not edit. -->
# Leaderboard

A score is AUROC within test graphs, averaged over 5 seeds. Its interval covers both the graphs and
the seeds. The overall ranking is on `core`. In a rank, {tables.LEGEND}
[The manual](../docs/leaderboard.md) explains each column, and what a tie does and does not show."""


def is_checkout(folder: Path) -> bool:
    """Whether this is a copy of igibench's repository, whose `submissions` is the whole board."""
    return (folder / "igibench" / "__init__.py").is_file() and (folder / "datasets").is_dir()


def read(folder: Path) -> list[Listing]:
    """The listings in a folder that `write` wrote. Any other folder has none."""
    if not (path := folder / LISTINGS).is_file():
        return []
    try:
        header, *lines = path.read_bytes().splitlines()
        if json.loads(header) == _HEADER:
            paths = [folder / _listing_file(json.loads(line)) for line in lines]
            return [Listing.model_validate_json(p.read_bytes().partition(b"\n")[2]) for p in paths]
    except (ValueError, FileNotFoundError):
        pass
    raise IgibenchError(
        f"{path} is damaged or of another format: in a checkout, write it anew with "
        "`igibench leaderboard --prune`, and elsewhere reinstall igibench."
    )


def around(folder: Path) -> list[Entry | Listing]:
    """The entries in `folder/submissions` and, outside a checkout, the other shipped ones."""
    own = entry.read_all(folder / "submissions")
    others = [] if is_checkout(folder) else read(shipped("leaderboard"))
    names = {each.name for each in own}
    return [*own, *(each for each in others if each.name not in names)]


def files(board: Board) -> dict[str, str]:
    """The text of each file. The same entries give the same bytes."""
    from igibench.board import findings  # It imports this module, through `compare`.

    listings = {
        _listing_file(name): _lines([each.model_dump(exclude_defaults=True)])
        for name, each in board.entries.items()
    }
    return listings | {
        PAGE: _page(board),
        findings.FILE: f"<!-- {MARK}: do not edit. -->\n{findings.markdown(board)}",
        standings.FILE: _data(board),
        LISTINGS: _lines(list(board.entries)),
    }


def write(board: Board, folder: Path, *, prune: bool = False) -> None:
    """Write the files, or none. A checkout's board loses an entry only with `prune`."""
    guarded = is_checkout(folder.resolve().parent) and not prune
    if guarded and (lost := [e.name for e in read(folder) if e.name not in board.entries]):
        raise IgibenchError(
            f"{folder} lists {len(lost)} more than were found, starting with {lost[0]}: restore "
            "them, write elsewhere with --to, or drop them with --prune."
        )
    new = {folder / name: text for name, text in files(board).items()}
    write_generated(new, MARK, "name another folder with --to")
    for path in set(folder.glob(_listing_file("*"))) - new.keys():
        if MARK.encode() in path.read_bytes():
            path.unlink()


def _listing_file(name: str) -> str:
    return f"entries/{name}.jsonl"


def _lines(values: Sequence[object]) -> str:
    return "\n".join([json.dumps(_HEADER), *map(_line, values)]) + "\n"


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _data(board: Board) -> str:
    """JSON with a line for each row, and without the keys that have no value."""
    shown = tables.filled(board)
    about = _HEADER | {
        "evaluator_version": EVALUATOR_VERSION,
        "suites": {on: board.suites[on] for on in shown if on in board.overall},
        "datasets": {
            name: {"version": e.version, "fingerprint": e.fingerprint, "setting": e.setting}
            for name, e in board.datasets.items()
            if name in shown
        },
    }
    rows = [
        {key: value for key, value in row.items() if value not in (None, "", ())}
        for row in tables.records(board, shown)
    ]
    head = "".join(f"{json.dumps(key)}: {json.dumps(value)},\n" for key, value in about.items())
    lines = ",\n".join(map(_line, rows))
    return f'{{\n{head}"rows": [\n{lines}\n]}}\n'


def _page(board: Board) -> str:
    ranked = tables.render(board, tables.filled(board), "markdown", legend=False)
    parts = [_INTRODUCTION, ranked.rstrip()]
    if entries := list(board.entries.values()):
        parts += ["## Entries", tables.markdown_table([_about(each) for each in entries])]
    if problems := _problems(board):
        parts += ["## Runs without a score", "\n".join(f"- {markdown(each)}" for each in problems)]
    return "\n\n".join(parts) + "\n"


def _problems(board: Board) -> list[str]:
    """A line for the seeds that ended alike."""
    found: dict[tuple[str, str], list[str]] = {}
    for run in board.results().runs:
        if run.status != "ok":
            ending = ": ".join(filter(None, [run.status, run.error]))
            found.setdefault((f"{run.method} on {run.dataset}", ending), []).append(str(run.seed))
    return [
        f"{where}, seed{'s' * (len(seeds) > 1)} {', '.join(seeds)}, {ending}"
        for (where, ending), seeds in found.items()
    ]


def _about(listing: Listing) -> dict[str, str]:
    record = listing.record
    # `Record` admits only http(s) addresses, with no space, bar, backslash or angle bracket.
    links = [f"[{kind}](<{address}>)" for kind, address in record.links if address]
    return {
        "Entry": markdown(record.name),
        "Authors": markdown(record.authors),
        "Description": markdown(record.description),
        "Links": ", ".join(links),
        "Hardware": markdown(record.hardware),
        "Checks": ", ".join(listing.checks) or "none",
    }

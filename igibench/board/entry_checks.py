"""`checks.json`: the checks that the maintainers saw each entry pass.

It stands beside the entries, in a file that an entry's pull request may not change, and each line
of it holds only while the entry's digest is the same. So an entry cannot vouch for itself.
"""

from pathlib import Path
from typing import Literal

from pydantic import Field

from igibench.board.record import validating
from igibench.data import manifest
from igibench.paths import atomic

FILE = "checks.json"


class Passed(manifest.Record):
    """`rerun` has, for each dataset, how many seeds were repeated, from 0."""

    digest: str
    rescored: bool = False
    rerun: dict[str, int] = Field(default_factory=dict)

    def plus(self, *, rescored: bool, rerun: dict[str, int]) -> "Passed":
        more = {name: max(seeds, self.rerun.get(name, 0)) for name, seeds in rerun.items()}
        return Passed(digest=self.digest, rescored=rescored, rerun=self.rerun | more)


class _Ledger(manifest.Record):
    format: Literal[1]
    entries: dict[str, Passed]


def _read(parent: Path) -> dict[str, Passed]:
    if not (parent / FILE).is_file():
        return {}
    with validating(str(parent / FILE)):
        return _Ledger.model_validate_json((parent / FILE).read_bytes()).entries


def passed(parent: Path, name: str, digest: str) -> Passed:
    """What this very content has passed."""
    found = _read(parent).get(name)
    return found if found and found.digest == digest else Passed(digest=digest)


def keep(parent: Path, name: str, checks: Passed) -> None:
    _write(parent, _read(parent) | {name: checks})


def forget(parent: Path, name: str) -> None:
    if (entries := _read(parent)).pop(name, None):
        _write(parent, entries)


def _write(parent: Path, entries: dict[str, Passed]) -> None:
    ledger = _Ledger(format=1, entries=dict(sorted(entries.items())))
    with atomic(parent / FILE) as file:
        file.write_text(ledger.model_dump_json(indent=1) + "\n", encoding="utf-8", newline="\n")

"""The datasets that entries are ranked on, and the check that entries can be ranked together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from igibench.board.listing import Listing
from igibench.data import registry
from igibench.errors import IgibenchError
from igibench.names import format_name, parse_name
from igibench.runs.audit import stored
from igibench.scoring.evaluator import EVALUATOR_VERSION

FLOORS = ("random", "degree", "feature", "profile_count")


@dataclass(frozen=True, kw_only=True)
class Ground:
    """A built-in dataset in one setting. Only its standard setting has suites and an audit.

    Attributes:
        name: as in results, such as `pheme[setting=new-graphs]`, where `base` is `pheme`.
        audit: the audit's figures on `test`, with `ceiling_low`, `ceiling_high` and the ceilings
            of the other levels.
    """

    name: str
    base: str
    setting: str
    version: int
    fingerprint: str
    summary: str
    suites: tuple[str, ...]
    audit: dict[str, float] = field(default_factory=dict)

    @property
    def ceiling(self) -> float | None:
        return self.audit.get("ceiling")

    @property
    def floors(self) -> dict[str, float]:
        """What shortcuts score, under the keys of `cards_facts.FIGURES`."""
        return {key: self.audit[key] for key in FLOORS if key in self.audit}


@cache
def _built_in() -> dict[str, Ground]:
    found = {}
    for name in registry.list_datasets("all"):
        about = registry.manifest(name)
        found[name] = Ground(
            **about.model_dump(include={"name", "setting", "version", "fingerprint", "summary"}),
            base=name,
            suites=about.suites,
            audit=(stored(name, about.fingerprint) or {}).get("audit", {}),
        )
    return found


def suites() -> dict[str, list[str]]:
    """Each suite's datasets."""
    return {
        suite: [name for name, each in _built_in().items() if suite in (*each.suites, "all")]
        for suite in registry.list_suites()
    }


def grounds(entries: Sequence[Listing]) -> dict[str, Ground]:
    """Every built-in dataset, each followed by the other settings that entries have.

    Raises an `IgibenchError` unless all the entries were scored on this igibench's terms.
    """
    found = _built_in() | {each.name: each for entry in entries for each in _grounds_of(entry)}
    for name in found:
        _check_paired(name, [entry for entry in entries if name in entry.per_graph])
    order = list(_built_in())
    return dict(sorted(found.items(), key=lambda item: (order.index(item[1].base), item[0])))


def _grounds_of(entry: Listing) -> Iterable[Ground]:
    remedy = "versions are never ranked together, so submit it again, or move its folder away."
    if (theirs := entry.record.evaluator_version) != EVALUATOR_VERSION:
        raise IgibenchError(
            f"{entry.name} was scored by evaluator version {theirs}, and this igibench has "
            f"version {EVALUATOR_VERSION}: {remedy}"
        )
    for name, claimed in entry.record.datasets.items():
        ground = _built_in().get(parse_name(name)[0])
        if ground and claimed.setting != ground.setting:
            other = format_name(ground.base, {"setting": claimed.setting})
            ground = replace(ground, name=other, setting=claimed.setting, suites=(), audit={})
        if not ground or ground.name != name:
            raise IgibenchError(
                f"{entry.name} has results on {name} in the setting {claimed.setting}, and this "
                "igibench has no such dataset: upgrade igibench, or submit the entry again."
            )
        if (claimed.version, claimed.fingerprint) != (ground.version, ground.fingerprint):
            raise IgibenchError(
                f"{entry.name} was run on version {claimed.version} of {name} "
                f"({claimed.fingerprint[:32]}), and this igibench has version {ground.version} "
                f"({ground.fingerprint}): {remedy}"
            )
        yield ground


def _check_paired(dataset: str, entries: list[Listing]) -> None:
    shapes = [(e.per_graph[dataset].scorable, len(e.per_graph[dataset].means)) for e in entries]
    for entry, shape in zip(entries, shapes, strict=True):
        if shape != shapes[0]:
            raise IgibenchError(
                f"{entries[0].name} and {entry.name} score different test graphs of {dataset}: "
                "`igibench verify` shows which is wrong."
            )

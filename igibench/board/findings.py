"""The page of findings. Every figure and verdict on it is computed from the built-in entries."""

from collections.abc import Sequence

import jinja2

from igibench.board import findings_evidence as evidence
from igibench.board.compare import Difference
from igibench.board.findings_evidence import Duel
from igibench.board.listing import Listing
from igibench.board.ranking import Board

FILE = "findings.md"
AUTO, GMGCN = "auto", "gmgcn"
# The methods that a practitioner would try first.
SIMPLE = ("degree", "label-copy", "kmeans", "gmm", "mi-svm", "abmil", "gcn-cam", "gin-cam")
# Each part of GMGCN, and the method that lacks it.
PARTS = {
    "mixture layer": "attgcn",
    "consensus loss": "gmgcn-no-consensus",
    "hierarchy": "gmgcn-no-hierarchy",
}


def markdown(board: Board) -> str:
    """The page. Only built-in names reach it, so nothing on it needs escaping."""
    entries = evidence.built_in(board)
    baselines = [each for each in entries if each.name != AUTO]
    core, paper = evidence.core_groups(board), evidence.paper_groups(board)

    def named(*names: str) -> list[Listing]:
        return [each for each in entries if each.name in names]

    def family(name: str) -> list[Listing]:
        return [each for each in baselines if each.record.family == name]

    def contest(a: list[Listing], b: list[Listing], groups: evidence.Groups) -> dict[str, object]:
        by_dataset = evidence.duels(a, b, evidence.alone(board.suites["all"]))
        return {"means": evidence.duels(a, b, groups), "datasets": by_dataset}

    learners = [e for e in baselines if e.record.family not in ("floor", "clustering")]
    groups = {**core, **evidence.alone(evidence.linked(board.suites["core"])), **paper}
    parts = {
        part: {duel.lead.on: duel for duel in evidence.duels(named(GMGCN), named(other), groups)}
        for part, other in PARTS.items()
    }
    return _template().render(
        labels=contest(learners + named("label-copy"), family("clustering"), core),
        edges=contest(family("graph MIL"), family("MIL"), core),
        simple=contest(named(GMGCN), named(*SIMPLE), {**core, **paper}),
        parts=parts,
        part_rows=[on for on in groups if any(on in duels for duels in parts.values())],
        without=evidence.standings(board, baselines),
        auto=evidence.standings(board, named(AUTO)),
        overall=evidence.standings(board, entries),
        datasets=board.suites["all"],
        levels={kind: evidence.level(board, entries, kind) for kind in ("edge", "subgraph")},
        SIMPLE=SIMPLE,
        PARTS=PARTS,
        SOLVED_WITHIN=evidence.SOLVED_WITHIN,
    )


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("igibench.board"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"figure": "{:.3f}".format, "lead": _lead, "won_by": _won_by}
    return environment.get_template("findings.md.j2")


def _won_by(duels: Sequence[Duel], side: str | None) -> list[Duel]:
    return [duel for duel in duels if duel.lead.better == side]


def _lead(lead: Difference) -> str:
    """A difference with its interval, in bold if that leaves out zero."""
    stars = "**" * bool(lead.better)
    return f"{stars}{lead.difference:+.3f}{stars} ({lead.low:+.3f} to {lead.high:+.3f})"

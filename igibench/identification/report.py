"""The report: one HTML page that needs no script, font or other file."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import jinja2
import numpy as np

from igibench import __version__, pictures
from igibench.data.readers import Reading
from igibench.graphs import Array
from igibench.identification import drawing
from igibench.identification.motifs import TOP_SHARE, Motif, Target
from igibench.text import printable

if TYPE_CHECKING:
    from igibench.identification.result import Identification

LISTED_ROWS = 500
LEAKED = "Do not trust these results: a feature copies the label."
# A smaller graph shows little and a larger molecule is hard to read, so such graphs come last.
TELLING_NODES, READABLE_ATOMS = 10, 60


class Figure(NamedTuple):
    svg: str
    graph: object
    label: str | None
    smiles: str | None
    top_nodes: list[object]
    size: int


def rate_name(reading: Reading, target: Target) -> str:
    """What a motif's rates measure."""
    if not reading.classes:
        return f"mean {reading.label}"
    name = reading.classes[1 if len(reading.classes) == 2 else target.column]
    return f"share with {reading.label} = {name}"


def rate(reading: Reading, value: float) -> str:
    return f"{value:.{1 if 0 < value < 0.1 else 0}%}" if reading.classes else f"{value:.3g}"


def sides(motif: Motif) -> tuple[str, str]:
    """What sets apart the graphs that have a motif, and the others."""
    if motif.least_share:
        return f"where it covers over {100 * motif.least_share:g}%", "where it covers less"
    return "with it", "without it"


def render(result: Identification, *, whole: bool) -> str:
    """The page, or without `whole` an element for a notebook."""
    reading, page = result.reading, _Page(result)
    molecules = reading.smiles is not None
    return _template().render(
        whole=whole,
        result=result,
        reading=reading,
        trust=result.trust,
        leaked=LEAKED,
        graphs="molecules" if molecules else "graphs",
        nodes="atoms" if molecules else "nodes",
        galleries=[each for each in page.galleries() if each[1]],
        figure=page.figure,
        scale=page.scales[result.targets[0].column],
        colours=[f"#{bytes(each).hex()}" for each in (drawing.LOW, drawing.MIDDLE, drawing.HIGH)],
        fragment=drawing.fragment_svg if molecules else None,
        rate=partial(rate, reading),
        rate_name=partial(rate_name, reading),
        sides=sides,
        top_share=TOP_SHARE,
        most_nodes=pictures.MAX_NODES,
        listed_rows=LISTED_ROWS,
        version=__version__,
    )


class _Page:
    def __init__(self, result: Identification) -> None:
        self.result, self.graphs = result, result.reading.graphs
        self.scales: dict[int, drawing.Scale] = {}
        for target in reversed(result.targets):
            scores = result.scores[:, target.column]
            sought = scores[target.members[self.graphs.batch]]
            self.scales[target.column] = drawing.Scale.of(scores, sought)

    def galleries(self) -> Iterator[tuple[str, list[Figure]]]:
        """The clearest cases of each target, then the worst mistakes, then unlabelled graphs."""
        targets, labelled = self.result.targets, self.graphs.labelled
        first, several = targets[0], self.result.scores.shape[1] > 1
        shown = np.zeros(len(self.graphs), dtype=bool)

        def best(among: Array, target: Target, count: int, sign: int = 1) -> list[Figure]:
            chosen = self._best(
                among & ~shown, sign * target.scores(self.result.predictions), count
            )
            shown[chosen] = True
            return [self.figure(each, target) for each in chosen]

        for target in targets:
            count = 8 if target is first and not several else 4
            yield f"The clearest cases of {target.name}", best(target.members, target, count)
        for target in targets[:1] if several else targets:
            ranks = target.scores(self.result.predictions)
            wrong = labelled & ~target.members & (ranks > np.median(ranks[target.members]))
            yield f"Mistaken for {target.name}", best(wrong, target, 4)
        yield f"Without a label, and likeliest to have {first.name}", best(~labelled, first, 4)

    def _best(self, among: Array, merit: Array, count: int) -> list[int]:
        """The graphs of most merit, with only one of each scaffold or set of twins."""
        index = np.flatnonzero(among)
        most = pictures.MAX_NODES if self.result.reading.smiles is None else READABLE_ATOMS
        sizes = self.graphs.sizes[index]
        awkward = (sizes > most) | (sizes < min(TELLING_NODES, np.median(self.graphs.sizes)))
        index = index[np.lexsort((-merit[index], awkward))]
        firsts = np.unique(self.result.folds.group[index], return_index=True)[1]
        return index[np.sort(firsts)[:count]].tolist()

    def figure(self, graph: int, target: Target) -> Figure:
        reading, y = self.result.reading, self.graphs.y
        assert y is not None
        nodes = slice(*self.graphs.ptr[graph : graph + 2])
        scores, label = self.result.scores[nodes, target.column], None
        if self.graphs.labelled[graph]:
            label = reading.classes[y[graph]] if reading.classes else f"{y[graph]:.4g}"
        return Figure(
            drawing.graph_svg(reading, graph, scores, self.scales[target.column]),
            reading.graph_ids[graph],
            label,
            (reading.smiles and reading.smiles[graph]) or None,
            list(reading.node_ids[nodes][np.argsort(-scores, kind="stable")[:3]]),
            len(scores),
        )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("igibench.identification"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_plain,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = "{:,}".format
    return environment.get_template("report.html.j2")


def _plain(value: Any) -> Any:
    """Users' text with control characters spelled out. Our own markup stays as it is."""
    return printable(value) if isinstance(value, str) and not hasattr(value, "__html__") else value

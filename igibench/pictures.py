"""One graph as an SVG picture, with a value on each node. Molecules are drawn as molecules.

Nothing rests on hue: real values run from light to dark, and each class has a shape of its own.
"""

from __future__ import annotations

from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from igibench.data import chemistry
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.graphs import Array, is_known
from igibench.text import printable

WIDTH, HEIGHT, MARGIN, LEGEND = 480, 360, 16, 28
MAX_NODES = 400
LIGHT, DARK, UNKNOWN = (255, 255, 255), (213, 94, 0), (187, 187, 187)
# White, then colours that the colour-blind can tell apart. With the shapes, they make 35 marks.
COLOURS = (
    LIGHT,
    DARK,
    (0, 114, 178),
    (240, 228, 66),
    (0, 158, 115),
    (204, 121, 167),
    (86, 180, 233),
)
CIRCLE, CROSS = "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0", "m-5-5l10 10m0-10l-10 10"
SHAPES = (CIRCLE, "m-5-5h10v10h-10", "m0-7l7 12h-14", "m0-7l7 7l-7 7l-7-7", "m0 7l7-12h-14")


class Mark(NamedTuple):
    """How a node looks: its colour, and an SVG path from its centre."""

    colour: tuple[int, ...]
    shape: str = CIRCLE

    def at(self, x: int, y: int) -> str:
        return f'<path d="M{x} {y}{self.shape}z" fill="#{bytes(self.colour).hex()}"/>'


def example(dataset: Dataset) -> int:
    """The number of a typical training graph: of those with the most truths, the median in size."""
    graphs, index = dataset.train, dataset.index("train")
    truths = np.split(dataset.node_truth("train"), graphs.ptr[1:-1])
    variety = np.array([len(np.unique(each[is_known(each)])) for each in truths])
    best = np.flatnonzero(variety >= min(variety.max(), dataset.task.num_classes or 2))
    return int(index[best[np.argsort(graphs.sizes[best], kind="stable")[len(best) // 2]]])


def draw(dataset: Dataset, graph_number: int, node_values: ArrayLike | None = None) -> str:
    """An `<svg>` element, fit for a file or a page. A graph's layout is the same for all values.

    Args:
        graph_number: its number in the whole dataset, as `Dataset.index` gives it.
        node_values: for that graph's nodes, their classes (integers), scores (floats) or a score
            for each class, of which the largest is shown. By default, the truth.
    """
    content, count = dataset.content, len(dataset)
    if not 0 <= graph_number < count:
        raise IgibenchError(f"There is no graph {graph_number}: choose from 0 to {count - 1}.")
    nodes, _, edge_index, _ = content.graphs.select(np.array([graph_number]))
    values = content.node_truth[nodes] if node_values is None else np.asarray(node_values)
    if values.ndim not in (1, 2) or len(values) != len(nodes) or values.dtype.kind not in "biuf":
        raise IgibenchError(
            f"Graph {graph_number} has {len(nodes)} nodes, but the values have the shape "
            f"{values.shape} and the type {values.dtype}: give a number for each of its nodes."
        )
    marks, legend = _marks(values.argmax(axis=1) if values.ndim == 2 else values)
    title, molecule = f"Graph {graph_number} of {dataset.name}", None
    if content.smiles is not None and content.atom_index is not None:
        molecule = chemistry.read_all_atoms(content.smiles[graph_number], len(nodes))
    if molecule is not None and content.atom_index is not None:
        body = molecule_body(
            molecule, dict(zip(content.atom_index[nodes].tolist(), marks, strict=True))
        )
        legend = {text: Mark(mark.colour) for text, mark in legend.items()}
    else:
        body = network_body(edge_index, marks)
        if len(nodes) > MAX_NODES:
            legend[f"{MAX_NODES} of {len(nodes):,} nodes"] = Mark(LIGHT, "")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{WIDTH}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT + LEGEND}" font-family="sans-serif" font-size="13">\n'
        f"<title>{escape(printable(title))}</title>\n"
        f'<rect width="100%" height="100%" fill="#fff"/>\n{body}\n{_legend(legend)}\n</svg>\n'
    )


def _marks(values: Array) -> tuple[list[Mark], dict[str, Mark]]:
    """Each node's mark, and what the marks mean."""
    known, unknown = is_known(values) & np.isfinite(values), Mark(UNKNOWN, CROSS)
    distinct = np.unique(values[known]).tolist()
    if values.dtype.kind == "f":
        low, high = min(distinct, default=0), max(distinct, default=0)
        shares = (np.array(distinct) / 2 - low / 2) / ((high / 2 - low / 2) or 1)
        colours = np.rint(LIGHT + np.outer(shares, np.subtract(DARK, LIGHT))).astype(np.int64)
        mark = {value: Mark(tuple(c)) for value, c in zip(distinct, colours.tolist(), strict=True)}
        legend = {f"{value:.3g}": mark[value] for value in distinct[:1] + distinct[-1:]}
    else:
        mark = {c: Mark(COLOURS[c % len(COLOURS)], SHAPES[c % len(SHAPES)]) for c in distinct}
        legend = {f"class {value:d}": mark[value] for value in distinct}
    if not known.all():
        legend["unknown"] = unknown
    return [mark.get(value, unknown) for value in values.tolist()], legend


def _legend(legend: dict[str, Mark]) -> str:
    step, y = min(110, (WIDTH - MARGIN) // len(legend)), HEIGHT + LEGEND // 2
    short = step < 70
    return "\n".join(
        f'<g stroke="#222">{mark.at(MARGIN + step * place, y)}</g>'
        f'<text x="{MARGIN + step * place + 10}" y="{y + 5}">'
        f"{text.removeprefix('class ') if short else text}</text>"
        for place, (text, mark) in enumerate(legend.items())
    )


def molecule_body(molecule: chemistry.Molecule, marks: dict[int, Mark]) -> str:
    from rdkit.Chem.Draw import rdMolDraw2D

    drawer = rdMolDraw2D.MolDraw2DSVG(WIDTH, HEIGHT)
    options = drawer.drawOptions()
    options.useBWAtomPalette()
    options.atomHighlightsAreCircles, options.highlightRadius = True, 0.4
    colours = {atom: tuple(each / 255 for each in mark.colour) for atom, mark in marks.items()}
    shown = rdMolDraw2D.PrepareMolForDrawing(molecule, addChiralHs=False)
    drawer.DrawMolecule(
        shown, highlightAtoms=list(colours), highlightAtomColors=colours, highlightBonds=[]
    )
    return drawn(drawer)


def drawn(drawer: Any) -> str:
    """Finish an RDKit drawing, and take what is inside its `<svg>` element."""
    drawer.FinishDrawing()
    text: str = drawer.GetDrawingText()
    return text.partition("<!-- END OF HEADER -->")[2].rpartition("</svg>")[0]


def network_body(edge_index: Array, marks: list[Mark]) -> str:
    """Of a larger graph, the `MAX_NODES` nodes nearest to its first."""
    from scipy.sparse import csr_matrix, triu
    from scipy.sparse.csgraph import shortest_path

    whole = csr_matrix((np.ones(edge_index.shape[1]), tuple(edge_index)), (len(marks),) * 2)
    shown = np.argsort(shortest_path(whole, indices=0), kind="stable")[:MAX_NODES]
    adjacency = whole[shown][:, shown]
    places = _layout(shortest_path(adjacency).tobytes(), len(shown))
    ends = np.hstack([places[each] for each in triu(adjacency).nonzero()])
    lines = "".join("M{} {}L{} {}".format(*each) for each in sorted(ends.tolist()))
    nodes = "\n".join(marks[node].at(*place) for node, place in zip(shown, places, strict=True))
    return f'<path d="{lines}" stroke="#aaa" fill="none"/>\n<g stroke="#222">\n{nodes}\n</g>'


@lru_cache(maxsize=1)  # One graph is often drawn many times running, with other values.
def _layout(distances: bytes, count: int) -> Array:
    """Pixels whose distances follow the graph's, by stress majorisation.

    It converges rather than wanders, and calls no BLAS, so every machine draws the same picture.
    """
    hops = np.frombuffer(distances).reshape(count, count)
    reachable = np.isfinite(hops)
    hops = np.where(reachable, hops, hops[reachable].max() / 2 + 1)
    weights = (hops > 0) / np.maximum(hops, 1) ** 2
    total = np.maximum(weights.sum(axis=1), 1e-9)
    places = np.random.RandomState(0).rand(2, len(hops))
    for step in range(150):
        apart = places[:, :, None] - places[:, None, :]
        lengths = np.maximum(np.sqrt((apart * apart).sum(axis=0)), 1e-9)
        # Equal weights first untangle the whole, and then near pairs count for more.
        pull = weights / total[:, None] if step >= 60 else 1 / len(hops)
        places = places + (pull * apart * (hops / lengths - 1)).sum(axis=2)
    places = places[np.argsort(-np.ptp(places, axis=1), kind="stable")].T
    middle, room = (places.max(axis=0) + places.min(axis=0)) / 2, np.array([WIDTH, HEIGHT])
    scale = ((room - 2 * MARGIN) / np.maximum(np.ptp(places, axis=0), 3)).min()
    return np.rint((places - middle) * scale + room / 2).astype(np.int64)

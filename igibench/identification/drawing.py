"""Pictures for the report. All graphs share one scale, so a graph with low scores looks so."""

from dataclasses import dataclass

import numpy as np

from igibench import pictures
from igibench.data.readers import Reading
from igibench.graphs import Array
from igibench.identification.fragments import molecule

# Blue, white and vermilion, which the colour-blind can tell apart, light enough to write on.
LOW, MIDDLE, HIGH = (70, 150, 205), (255, 255, 255), (230, 110, 20)


@dataclass(frozen=True)
class Scale:
    """Scores from `low` through `middle` to `high`, as colours."""

    low: float
    middle: float
    high: float

    @classmethod
    def of(cls, scores: Array, sought: Array) -> "Scale":
        """Around the median, and as wide on each side as the sought graphs' nodes need."""
        middle = float(np.median(scores))
        distances = np.abs(sought - middle)
        reach = float(np.quantile(distances, 0.97) or distances.max() or 1)
        return cls(middle - reach, middle, middle + reach)

    def marks(self, scores: Array) -> list[pictures.Mark]:
        stops = self.low, self.middle, self.high
        channels = [np.interp(scores, stops, each) for each in zip(LOW, MIDDLE, HIGH, strict=True)]
        return [pictures.Mark(tuple(each)) for each in np.rint(channels).astype(int).T.tolist()]


def graph_svg(reading: Reading, graph: int, scores: Array, scale: Scale) -> str:
    """One graph with its own nodes' scores. It holds none of the user's text."""
    marks = scale.marks(scores)
    if reading.smiles is not None:
        whole, atoms = molecule(reading, graph)
        body = pictures.molecule_body(whole, dict(zip(atoms.tolist(), marks, strict=True)))
    else:  # Of a large graph, the part around the first node is drawn, so the best goes first.
        order = np.argsort(-scores, kind="stable")
        edges = np.argsort(order)[reading.graphs.select(np.array([graph])).edge_index]
        r = int(np.clip(80 / len(order) ** 0.5, 5, 14))
        circle = f"m-{r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0"
        body = pictures.network_body(edges, [marks[each]._replace(shape=circle) for each in order])
    return _svg(body, pictures.WIDTH, pictures.HEIGHT, "A graph, coloured by score")


def fragment_svg(text: str) -> str:
    """A fragment alone. `Ar` stands for an aromatic carbon whose ring is not part of it."""
    from rdkit import Chem, rdBase
    from rdkit.Chem.Draw import rdMolDraw2D

    width, height = pictures.WIDTH // 2, pictures.HEIGHT // 2
    with rdBase.BlockLogs():
        fragment = Chem.MolFromSmiles(text, sanitize=False)
        fragment.UpdatePropertyCache(strict=False)
        Chem.GetSymmSSSR(fragment)
        for atom in fragment.GetAtoms():
            if atom.GetIsAromatic() and not atom.IsInRing():
                symbol = atom.GetSymbol()
                atom.SetProp("atomLabel", "Ar" if symbol == "C" else symbol.lower())
                atom.SetIsAromatic(False)
            elif atom.GetAtomicNum() != 6 or atom.GetDegree() == 0:
                atom.SetNoImplicit(not atom.GetIsAromatic())
            elif atom.GetDegree() == 1:
                atom.SetProp("atomLabel", "C")
        Chem.KekulizeIfPossible(fragment, clearAromaticFlags=True)
        shown = rdMolDraw2D.PrepareMolForDrawing(
            fragment, kekulize=False, addChiralHs=False, wedgeBonds=False
        )
        drawer = rdMolDraw2D.MolDraw2DSVG(width, height)
        options = drawer.drawOptions()
        options.useBWAtomPalette()
        options.prepareMolsBeforeDrawing, options.fixedBondLength = False, 36
        drawer.DrawMolecule(shown)
    return _svg(pictures.drawn(drawer), width, height, "The fragment")


def _svg(body: str, width: int, height: int, title: str) -> str:
    return f'<svg role="img" aria-label="{title}" viewBox="0 0 {width} {height}">{body}</svg>'

"""Which graphs each seed learns from, stops on, and never sees."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from igibench.data import chemistry
from igibench.data.readers import Reading
from igibench.data.readers.twins import graph_hashes
from igibench.data.splits import grouped
from igibench.graphs import Array
from igibench.scoring.ranking import dense_ranks

Unit = Literal["scaffolds", "molecules", "graphs"]
# Past this share of the labelled graphs in one fold, too little is left to learn from.
LARGEST_FOLD = 0.6
TRAIN_AND_VALID = (5, 1)


@dataclass(frozen=True, eq=False)
class Folds:
    """A division of the labelled graphs.

    Attributes:
        fold: the seed that never sees each graph's label, or -1 if there is none.
        group: graphs with the same number are never on two sides of a division.
        unit: what a group is.
    """

    fold: Array
    group: Array
    unit: Unit

    def for_fit(self, y: Array, labelled: Array, seed: int) -> tuple[Array, Array]:
        """The numbers of this seed's training graphs, with the unlabelled, and validation graphs."""
        own = np.flatnonzero(labelled & (self.fold != seed))
        parts = grouped(y[own], self.group[own], TRAIN_AND_VALID, np.random.RandomState(seed))
        train, valid = (own[part] for part in parts)
        if not (varies(y[train]) and varies(y[valid])):
            train = valid = own
        return np.union1d(train, np.flatnonzero(~labelled)), valid


def varies(values: Array) -> bool:
    return bool((values != values[:1]).any())


def divide(reading: Reading, count: int) -> Folds:
    """Folds of the widest groups that leave labels to learn from and to test on."""
    graphs = reading.graphs
    assert graphs.y is not None
    labelled = np.flatnonzero(graphs.labelled)
    y, fold = graphs.y[labelled], np.full(len(graphs), -1)
    for unit, group in _groupings(reading):
        part = _deal(y, group[labelled], count)
        for each in range(count):
            if not varies(y[part != each]):
                part[part == each] = -1
        fold[labelled], folds = part, Folds(fold, group, unit)
        tested = sum(varies(y[part == each]) for each in range(count))
        if tested >= 2 and np.bincount(part + 1).max() <= LARGEST_FOLD * len(y):
            break
    return folds


def _deal(y: Array, group: Array, count: int) -> Array:
    from sklearn.model_selection import StratifiedGroupKFold

    if y.dtype.kind == "f":
        y = np.searchsorted(np.sort(y), y) * min(10, len(y) // (2 * count) + 1) // len(y)
    part = np.zeros(len(y), dtype=np.int64)
    strata = y if np.bincount(y).max() >= count else np.zeros_like(y)
    shuffled = np.random.RandomState(0).permutation(group.max() + 1)[group]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class")
        splits = StratifiedGroupKFold(min(count, len(y))).split(y, strata, shuffled)
        for each, (_, held) in enumerate(splits):
            part[held] = each
    return part


def _groupings(reading: Reading) -> Iterator[tuple[Unit, Array]]:
    if reading.smiles is None:
        yield "graphs", dense_ranks(graph_hashes(reading.graphs))
    else:
        yield "scaffolds", _numbered(reading.smiles, scaffolds=True)
        yield "molecules", _numbered(reading.smiles, scaffolds=False)


def _numbered(smiles: tuple[str, ...], *, scaffolds: bool) -> Array:
    """Salts and stereoisomers share a number. A molecule without a ring is its own scaffold."""
    from rdkit import Chem, rdBase
    from rdkit.Chem.MolStandardize import rdMolStandardize
    from rdkit.Chem.Scaffolds.MurckoScaffold import MurckoScaffoldSmiles

    largest, uncharger = rdMolStandardize.LargestFragmentChooser(), rdMolStandardize.Uncharger()

    def key(text: str) -> str:
        (molecule,) = chemistry.parse([text])
        with rdBase.BlockLogs():
            parent = uncharger.uncharge(largest.choose(molecule))
            Chem.SanitizeMol(parent, catchErrors=True)
            scaffold = MurckoScaffoldSmiles(mol=parent) if scaffolds else ""
        return scaffold or Chem.MolToSmiles(parent, isomericSmiles=False)

    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key(each), len(numbers)) for each in smiles])

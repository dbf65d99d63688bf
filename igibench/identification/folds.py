"""Which graphs each seed learns from, stops on, and never sees."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from igibench.data import chemistry
from igibench.data.readers import Reading
from igibench.data.splits import grouped
from igibench.data.twins import graph_hashes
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
        tested: the graphs in a fold. Copies are one piece of evidence, so only the first is here.
    """

    fold: Array
    group: Array
    unit: Unit
    tested: Array

    def unseen(self, seed: int) -> Array:
        """The graphs whose labels this seed is to predict: its fold, and those in none."""
        return np.flatnonzero((self.fold == seed) | (self.fold < 0))

    def for_fit(self, y: Array, labelled: Array, seed: int) -> tuple[Array, Array]:
        """This seed's training graphs, with the unlabelled, and its validation graphs."""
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
    groupings = _groupings(reading)
    *_, twins = groupings.values()
    distinct = np.sort(labelled[np.unique(twins[labelled], return_index=True)[1]])
    for unit, group in groupings.items():
        part = _deal(y, group[labelled], count)
        for each in range(count):
            if not varies(y[part != each]):
                part[part == each] = -1
        fold[labelled] = part
        tested = distinct[fold[distinct] >= 0]
        folds = Folds(fold, group, unit, tested)
        telling = sum(varies(graphs.y[tested[fold[tested] == each]]) for each in range(count))
        if telling >= 2 and np.bincount(part + 1).max() <= LARGEST_FOLD * len(y):
            break
    return folds


def _deal(y: Array, group: Array, count: int) -> Array:
    from sklearn.model_selection import StratifiedGroupKFold

    if y.dtype.kind == "f":
        y = np.searchsorted(np.sort(y), y) * min(10, len(y) // (2 * count) + 1) // len(y)
    part = np.zeros(len(y), dtype=np.int64)
    strata = y if np.bincount(y).max() >= count else np.zeros_like(y)
    shuffled = np.random.RandomState(0).permutation(group.max() + 1)[group]
    if (count := min(count, len(np.unique(group)))) < 2:
        return part
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The least populated class")
        splits = StratifiedGroupKFold(count).split(y, strata, shuffled)
        for each, (_, held) in enumerate(splits):
            part[held] = each
    return part


def _groupings(reading: Reading) -> dict[Unit, Array]:
    """Each graph's group, from the widest kind of group to duplicates."""
    if reading.smiles is None:
        return {"graphs": dense_ranks(graph_hashes(reading.graphs))}
    numbers: dict[str, int] = {}
    keys = _keys(reading.smiles)
    groups = np.array([[numbers.setdefault(key, len(numbers)) for key in own] for own in keys])
    return {"scaffolds": groups[:, 0], "molecules": groups[:, 1]}


def _keys(smiles: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Each molecule's scaffold and parent: itself without salt, charge or stereochemistry.

    A parent without a ring is its own scaffold.
    """
    from rdkit import Chem, rdBase
    from rdkit.Chem.MolStandardize import rdMolStandardize

    largest, uncharger = rdMolStandardize.LargestFragmentChooser(), rdMolStandardize.Uncharger()
    for text in smiles:
        (parent,) = chemistry.parse([text])
        with rdBase.BlockLogs():
            if "." in text or "[" in text:  # Only then can it be a salt or an ion.
                parent = uncharger.uncharge(largest.choose(parent))
            own = _written(parent)
            scaffold = _written(Chem.MurckoDecompose(parent))
        yield scaffold or own, own


def _written(molecule: chemistry.Molecule) -> str:
    """A canonical SMILES, even where cutting or uncharging has left an atom an odd valence."""
    from rdkit import Chem

    Chem.SanitizeMol(molecule, Chem.SANITIZE_SYMMRINGS)
    return Chem.MolToSmiles(molecule, isomericSmiles=False)

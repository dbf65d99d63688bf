"""RDKit molecules as graphs with OGB's features, and what RDKit can say about their atoms."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np

from igibench.data.content import one_hot
from igibench.graphs import Array, Graphs, offsets, undirected

Molecule: TypeAlias = Any


@cache
def ogb_features() -> Any:
    """`ogb.utils.features`, imported without the threads in which OGB asks PyPI for updates."""
    before = sys.modules.get("outdated")
    sys.modules["outdated"] = None  # type: ignore[assignment]
    try:
        return import_module("ogb.utils.features")
    finally:
        del sys.modules["outdated"]
        if before is not None:
            sys.modules["outdated"] = before


def feature_levels() -> tuple[tuple[int, ...], tuple[int, ...]]:
    """How many values each of OGB's atom codes, and each of its bond codes, can take."""
    ogb = ogb_features()
    return tuple(ogb.get_atom_feature_dims()), tuple(ogb.get_bond_feature_dims())


def parse(smiles: Iterable[str]) -> list[Molecule | None]:
    """Each molecule, or None where RDKit cannot read it."""
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        return [Chem.MolFromSmiles(each) for each in smiles]


def to_graphs(molecules: Sequence[Molecule]) -> Graphs:
    """Unlabelled graphs whose nodes are in RDKit's atom order."""
    ogb, (atom_levels, bond_levels) = ogb_features(), feature_levels()
    ptr = offsets([molecule.GetNumAtoms() for molecule in molecules])
    atoms: list[int] = []
    bonds: list[int] = []
    ends: list[int] = []
    for start, molecule in zip(ptr.tolist(), molecules, strict=False):
        for atom in map(molecule.GetAtomWithIdx, range(molecule.GetNumAtoms())):
            atoms += ogb.atom_to_feature_vector(atom)
        for bond in map(molecule.GetBondWithIdx, range(molecule.GetNumBonds())):
            bonds += ogb.bond_to_feature_vector(bond)
            ends += (start + bond.GetBeginAtomIdx(), start + bond.GetEndAtomIdx())
    edge_index, source = undirected(np.reshape(ends, (-1, 2)).T, ptr[-1])
    x_codes = np.array(atoms, dtype=np.int64).reshape(-1, len(atom_levels))
    edge_codes = np.array(bonds, dtype=np.int64).reshape(-1, len(bond_levels))[source]
    return Graphs(
        x=one_hot(x_codes, atom_levels),
        x_codes=x_codes,
        edge_index=edge_index,
        edge_attr=one_hot(edge_codes, bond_levels),
        edge_codes=edge_codes,
        ptr=ptr,
    )


def fragments(molecule: Molecule) -> list[int]:
    """Each atom's BRICS fragment, numbered from 0."""
    from rdkit import Chem

    number = {
        atom: each
        for each, atoms in enumerate(Chem.GetMolFrags(Chem.FragmentOnBRICSBonds(molecule)))
        for atom in atoms
    }
    return [number[atom] for atom in range(molecule.GetNumAtoms())]


def fragments_with_hydrogens(molecule: Molecule) -> list[int]:
    """Like `fragments`, whose patterns count neighbours and so miss where hydrogens are atoms."""
    from rdkit import Chem, rdBase

    marked = Chem.Mol(molecule)
    for index in range(marked.GetNumAtoms()):
        marked.GetAtomWithIdx(index).SetIntProp("index", index)
    with rdBase.BlockLogs():
        heavy = Chem.RemoveHs(marked)
    kept = [heavy.GetAtomWithIdx(each).GetIntProp("index") for each in range(heavy.GetNumAtoms())]
    number = dict(zip(kept, fragments(heavy), strict=True))
    return [
        number[atom if atom in number else marked.GetAtomWithIdx(atom).GetNeighbors()[0].GetIdx()]
        for atom in range(marked.GetNumAtoms())
    ]


def written(molecules: Iterable[Molecule]) -> tuple[tuple[str, ...], Array]:
    """Each molecule's SMILES, and the place in it of each atom. `read_all_atoms` reads it back."""
    from rdkit import Chem

    smiles, places = [], []
    for molecule in molecules:
        smiles.append(Chem.MolToSmiles(molecule))
        order = molecule.GetProp("_smilesAtomOutputOrder").strip("[,]").split(",")
        places.append(np.argsort(np.array(order, dtype=np.int64)))
    return tuple(smiles), np.concatenate(places)


def read_all_atoms(smiles: str, count: int) -> Molecule | None:
    """The reading of `smiles` that has `count` atoms: RDKit's usual one, or with its hydrogens."""
    from rdkit import Chem, rdBase

    options = Chem.SmilesParserParams()
    for options.removeHs in (True, False):
        with rdBase.BlockLogs():
            molecule = Chem.MolFromSmiles(smiles, options)
        if molecule is not None and molecule.GetNumAtoms() == count:
            return molecule
    return None


def identities(molecules: Iterable[Molecule], *, scaffolds: bool = False) -> Array:
    """A number shared by molecules, or by Murcko scaffolds, that differ only in stereochemistry.

    Numbers follow first appearance, so they do not depend on how RDKit writes a SMILES.
    """
    from rdkit import Chem, rdBase
    from rdkit.Chem.Scaffolds.MurckoScaffold import MurckoScaffoldSmiles

    keys = [Chem.MolToSmiles(molecule, isomericSmiles=False) for molecule in molecules]
    if scaffolds:
        with rdBase.BlockLogs():
            keys = list(map(MurckoScaffoldSmiles, keys))
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])

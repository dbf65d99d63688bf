"""RDKit molecules as graphs with OGB's features, and what RDKit can say about their atoms."""

import sys
from array import array
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

import numpy as np

from igibench.data.coded import no_features
from igibench.data.content import one_hot
from igibench.graphs import Array, Graphs, undirected

Molecule: TypeAlias = Any
# Our names for OGB's codes, in its order. The element comes before these.
_ATOM_CODES = {
    "chirality": "chirality",
    "degree": "degree",
    "charge": "formal_charge",
    "hydrogens": "numH",
    "radicals": "number_radical_e",
    "hybridization": "hybridization",
    "aromatic": "is_aromatic",
    "ring": "is_in_ring",
}
_BOND_CODES = {"bond": "bond_type", "stereo": "bond_stereo", "conjugated": "is_conjugated"}
_ABSOLUTE = {"CHI_TETRAHEDRAL_CW": "R", "CHI_TETRAHEDRAL_CCW": "S"}
_CIP_STEPS = 1_250_000  # About a second: RDKit suggests it as a limit.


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


def code_names() -> tuple[list[list[str]], list[list[str]]]:
    """A name such as `element=N` for each value of each atom code, and of each bond code.

    They are those of molecules that have been through `make_stereo_absolute`.
    """
    from rdkit import Chem

    allowed = ogb_features().allowable_features
    symbols = map(
        Chem.GetPeriodicTable().GetElementSymbol, allowed["possible_atomic_num_list"][:-1]
    )
    atoms, bonds = (
        [
            [
                f"{name}={_ABSOLUTE.get(value, str(value).lower())}"
                for value in allowed[f"possible_{values}_list"]
            ]
            for name, values in codes.items()
        ]
        for codes in (_ATOM_CODES, _BOND_CODES)
    )
    return [[f"element={each}" for each in (*symbols, "*")], *atoms], bonds


def parse(smiles: Iterable[str], *, sanitize: bool = True) -> list[Molecule | None]:
    """Each molecule, or None where RDKit cannot read it."""
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        return [Chem.MolFromSmiles(each, sanitize) for each in smiles]


def make_stereo_absolute(molecule: Molecule) -> None:
    """Tag R centres as clockwise, S centres as anticlockwise, and double bonds as E or Z.

    RDKit's own tags depend on the order of the atoms. The result serves only for `to_codes`: it
    may no longer be the same stereoisomer.
    """
    from rdkit import Chem
    from rdkit.Chem import rdCIPLabeler

    def label(item: Any) -> str:
        return item.GetProp("_CIPCode").upper() if ranked and item.HasProp("_CIPCode") else ""

    try:
        rdCIPLabeler.AssignCIPLabels(molecule, maxRecursiveIterations=_CIP_STEPS)
        ranked = True
    except RuntimeError:  # A cage too symmetric to rank is left without stereochemistry.
        ranked = False
    tags = {"R": Chem.CHI_TETRAHEDRAL_CW, "S": Chem.CHI_TETRAHEDRAL_CCW}
    for atom in map(molecule.GetAtomWithIdx, range(molecule.GetNumAtoms())):
        if atom.GetChiralTag() in tags.values():
            atom.SetChiralTag(tags.get(label(atom), Chem.CHI_UNSPECIFIED))
    sides = {"E": Chem.BondStereo.STEREOE, "Z": Chem.BondStereo.STEREOZ}
    for bond in map(molecule.GetBondWithIdx, range(molecule.GetNumBonds())):
        if bond.GetStereo() != Chem.BondStereo.STEREONONE:
            bond.SetStereo(sides.get(label(bond), Chem.BondStereo.STEREOANY))


def to_graphs(molecules: Iterable[Molecule]) -> Graphs:
    """Unlabelled graphs whose nodes are in RDKit's atom order."""
    graphs, (atom_levels, bond_levels) = to_codes(molecules), feature_levels()
    assert graphs.x_codes is not None and graphs.edge_codes is not None
    x, edge_attr = one_hot(graphs.x_codes, atom_levels), one_hot(graphs.edge_codes, bond_levels)
    return replace(graphs, x=x, edge_attr=edge_attr)


def to_codes(molecules: Iterable[Molecule]) -> Graphs:
    """Like `to_graphs`, with OGB's codes and without their one-hot form."""
    ogb, (atom_levels, bond_levels) = ogb_features(), feature_levels()
    atoms, bonds, ends, ptr = array("B"), array("B"), array("q"), [0]
    for molecule in molecules:
        start, size = ptr[-1], molecule.GetNumAtoms()
        ptr.append(start + size)
        for atom in map(molecule.GetAtomWithIdx, range(size)):
            atoms.extend(ogb.atom_to_feature_vector(atom))
        for bond in map(molecule.GetBondWithIdx, range(molecule.GetNumBonds())):
            try:
                bonds.extend(ogb.bond_to_feature_vector(bond))
            except ValueError:  # OGB has no code for an atropisomer's bond.
                bond.SetStereo(type(bond.GetStereo()).STEREOANY)
                bonds.extend(ogb.bond_to_feature_vector(bond))
            ends.extend((start + bond.GetBeginAtomIdx(), start + bond.GetEndAtomIdx()))
    edge_index, source = undirected(np.reshape(ends, (-1, 2)).T, ptr[-1])
    x_codes = np.array(atoms, dtype=np.int64).reshape(-1, len(atom_levels))
    return Graphs(
        x=no_features(x_codes),
        x_codes=x_codes,
        edge_index=edge_index,
        edge_codes=np.array(bonds, dtype=np.int64).reshape(-1, len(bond_levels))[source],
        ptr=np.array(ptr, dtype=np.int64),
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

"""Fragments of molecules around top atoms. Each is written so that it reads as SMILES and SMARTS."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from igibench.data import chemistry
from igibench.data.chemistry import Molecule
from igibench.data.readers import Reading
from igibench.graphs import Array, offsets
from igibench.identification.motifs import MIN_GRAPHS, Pattern, Target

MAX_ATOMS = 18
MAX_MINED, MAX_CENTRES, MAX_CANDIDATES = 1200, 6, 160
_BARE = {"B", "C", "N", "O", "P", "S", "F", "Cl", "Br", "I", "*", "b", "c", "n", "o", "p", "s"}


def molecule(reading: Reading, graph: int) -> tuple[Molecule, Array]:
    """A graph's molecule, and each of its nodes' atom."""
    assert reading.smiles is not None and reading.atom_index is not None
    start, end = reading.graphs.ptr[graph : graph + 2]
    found = chemistry.read_all_atoms(reading.smiles[graph], end - start)
    return found, reading.atom_index[start:end]


@cache
def query(text: str) -> Molecule:
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        return Chem.MolFromSmarts(text)


class Fragments:
    """Proposes patterns from the molecules numbered `index`."""

    nodes = 90_000

    def __init__(self, reading: Reading, index: Array) -> None:
        self._reading, self._index = reading, index
        self._molecules, atoms = zip(*(molecule(reading, each) for each in index), strict=True)
        starts = offsets(reading.graphs.sizes[index])
        self._nodes = [start + np.argsort(each) for start, each in zip(starts, atoms, strict=False)]

    def propose(self, scores: Array, target: Target) -> Iterator[Pattern]:
        counts: Counter[str] = Counter()
        members = np.flatnonzero(target.members[self._index])
        for at in np.random.default_rng(0).permutation(members)[:MAX_MINED]:
            own = scores[self._nodes[at]]
            best = np.argsort(-own, kind="stable")[:MAX_CENTRES]
            if centres := best[own[best] > target.threshold].tolist():
                counts.update(_Atoms(self._molecules[at]).fragments(centres))
        for text, count in counts.most_common(MAX_CANDIDATES):
            if count >= MIN_GRAPHS and (pattern := query(text)) is not None:
                found = [
                    nodes[list({atom for match in matches for atom in match})]
                    for each, nodes in zip(self._molecules, self._nodes, strict=True)
                    if (matches := each.GetSubstructMatches(pattern))
                ]
                if found:
                    yield Pattern(text, np.concatenate(found))

    def holders(self, texts: Sequence[str]) -> dict[str, Array]:
        """For each fragment, which labelled molecules have it."""
        graphs, patterns = self._reading.graphs, [query(each) for each in texts]
        has = np.zeros((len(texts), len(graphs)), dtype=bool)
        for graph in np.flatnonzero(graphs.labelled) if texts else ():
            has[:, graph] = list(map(molecule(self._reading, graph)[0].HasSubstructMatch, patterns))
        return dict(zip(texts, has, strict=True))


class _Atoms:
    """One molecule, in the terms in which fragments are cut."""

    def __init__(self, whole: Molecule) -> None:
        self.whole = whole
        self.atoms = [whole.GetAtomWithIdx(each) for each in range(whole.GetNumAtoms())]
        self.aromatic = [each.GetIsAromatic() for each in self.atoms]
        self.carbon = [each.GetAtomicNum() == 6 for each in self.atoms]
        self.near: list[set[int]] = [set() for _ in self.atoms]
        self.multiple: list[set[int]] = [set() for _ in self.atoms]
        for bond in map(whole.GetBondWithIdx, range(whole.GetNumBonds())):
            ends = bond.GetBeginAtomIdx(), bond.GetEndAtomIdx()
            for one, other in (ends, ends[::-1]):
                self.near[one].add(other)
                if bond.GetBondTypeAsDouble() >= 2:
                    self.multiple[one].add(other)
        self.rings = sorted(map(set, whole.GetRingInfo().AtomRings()), key=len)

    def fragments(self, centres: Sequence[int]) -> list[str]:
        found = {frozenset(self._whole_groups(each)) for at in centres for each in self._around(at)}
        kept = sorted(sorted(each) for each in found if len(each) <= MAX_ATOMS)
        return sorted({self._text(each) for each in kept})

    def _around(self, centre: int) -> Iterator[set[int]]:
        """The atom's neighbourhood at two sizes, also with its rings; its ring; its ring system."""
        if not self.aromatic[centre]:
            first = {centre} | self.near[centre]
            yield first
            yield first.union(*(self.near[each] for each in first if not self.aromatic[each]))
            yield first.union(*map(self._ring, first))
        if ring := self._ring(centre):
            yield ring
            for _ in range(2):
                ring = ring.union(*(each for each in self.rings if len(each & ring) > 1))
                yield ring

    def _ring(self, atom: int) -> set[int]:
        return next((each for each in self.rings if atom in each), set())

    def _whole_groups(self, atoms: set[int]) -> set[int]:
        """Cut no multiple bond, and leave no hetero atom of a group with one behind.

        Such a group also keeps the atom that it hangs from, if there is only one.
        """
        atoms = atoms.union(*(self.multiple[each] for each in atoms))
        for atom in [each for each in atoms if self.multiple[each] and not self.aromatic[each]]:
            atoms |= {each for each in self.near[atom] if not self.carbon[each]}
            if len(rest := self.near[atom] - atoms) == 1 and not self.carbon[atom]:
                atoms |= rest
        return atoms

    def _text(self, atoms: list[int]) -> str:
        from rdkit import Chem

        symbols, inside = [""] * len(self.atoms), set(atoms)
        for each in atoms:
            symbols[each] = _symbol(self.atoms[each], closed=self.near[each] <= inside)
        return Chem.MolFragmentToSmiles(
            self.whole, atoms, atomSymbols=symbols, isomericSmiles=False
        )


def _symbol(atom: Any, *, closed: bool) -> str:
    """Hydrogens are stated for a hetero atom with all its neighbours in the fragment."""
    name = atom.GetSymbol().lower() if atom.GetIsAromatic() else atom.GetSymbol()
    count = atom.GetTotalNumHs() if closed and atom.GetAtomicNum() != 6 else 0
    charge = atom.GetFormalCharge()
    rest = ("", "H", f"H{count}")[min(count, 2)]
    rest += {0: "", 1: "+", -1: "-"}.get(charge, f"{charge:+d}")
    return name if name in _BARE and not rest else f"[{name}{rest}]"

"""Fragments of molecules around top atoms. Each is written like a SMILES, with its SMARTS."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from igibench.data import chemistry
from igibench.data.chemistry import Molecule
from igibench.data.readers import Reading
from igibench.graphs import Array, offsets
from igibench.identification.motifs import MIN_GRAPHS, Pattern, Target

MAX_ATOMS = 18
MAX_MINED, MAX_CENTRES, MAX_CANDIDATES = 1200, 6, 160
_NEUTRAL = re.compile(r"([NOSnos])|\[([NOSnos]H\d?)\]|\[.*?\]")
_BARE = {"B", "C", "N", "O", "P", "S", "F", "Cl", "Br", "I", "*", "b", "c", "n", "o", "p", "s"}


def molecule(reading: Reading, graph: int) -> tuple[Molecule, Array]:
    """A graph's molecule, and each of its nodes' atom."""
    assert reading.smiles is not None and reading.atom_index is not None
    start, end = reading.graphs.ptr[graph : graph + 2]
    found = chemistry.read_all_atoms(reading.smiles[graph], end - start)
    return found, reading.atom_index[start:end]


def smarts(text: str) -> str:
    """In SMILES an atom with no charge is neutral. In SMARTS it may have any, unless told `+0`."""
    return _NEUTRAL.sub(lambda atom: f"[{own}+0]" if (own := atom[1] or atom[2]) else atom[0], text)


def query(text: str) -> Molecule:
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        return Chem.MolFromSmarts(smarts(text))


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
                counts.update(around(self._molecules[at], centres))
        for text, count in counts.most_common(MAX_CANDIDATES):
            if count >= MIN_GRAPHS and (pattern := query(text)) is not None:
                found = [
                    nodes[atoms]
                    for each, nodes in zip(self._molecules, self._nodes, strict=True)
                    if (atoms := _matched(each, pattern))
                ]
                if found:
                    yield Pattern(text, np.concatenate(found), smarts(text))

    def amounts(self, texts: Sequence[str]) -> dict[str, Array]:
        """For each fragment, the share of each labelled molecule's atoms that it covers."""
        graphs, patterns = self._reading.graphs, [query(each) for each in texts]
        counts = np.zeros((len(texts), len(graphs)))
        for graph in np.flatnonzero(graphs.labelled).tolist() if texts else ():
            whole, _ = molecule(self._reading, graph)
            counts[:, graph] = [len(_matched(whole, each)) for each in patterns]
        return dict(zip(texts, counts / graphs.sizes, strict=True))


def _matched(whole: Molecule, pattern: Molecule) -> list[int]:
    return list({atom for match in whole.GetSubstructMatches(pattern) for atom in match})


def around(whole: Molecule, centres: Sequence[int]) -> list[str]:
    """The distinct fragments around these atoms, from each ion of a salt on its own."""
    from rdkit import Chem

    found: set[str] = set()
    numbers: list[tuple[int, ...]] = []
    pieces = Chem.GetMolFrags(whole, asMols=True, sanitizeFrags=False, fragsMolAtomMapping=numbers)
    for piece, atoms in zip(pieces, numbers, strict=True):
        if own := [atoms.index(each) for each in centres if each in atoms]:
            Chem.SanitizeMol(piece, Chem.SANITIZE_SYMMRINGS)
            found |= _Atoms(piece).fragments(own)
    return sorted(found)


class _Atoms:
    """One connected molecule, in the terms in which fragments are cut."""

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

    def fragments(self, centres: Sequence[int]) -> set[str]:
        found = {frozenset(self._whole_groups(each)) for at in centres for each in self._around(at)}
        return {self._text(sorted(each)) for each in found if len(each) <= MAX_ATOMS}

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
        # A substituent reads best from the ring that it hangs on.
        ends = [
            each for each in atoms if self.aromatic[each] and len(self.near[each] & inside) == 1
        ]
        root = ends[0] if len(ends) == 1 else -1
        return Chem.MolFragmentToSmiles(
            self.whole, atoms, atomSymbols=symbols, isomericSmiles=False, rootedAtAtom=root
        )


def _symbol(atom: Any, *, closed: bool) -> str:
    """Hydrogens are stated for a hetero atom with all its neighbours in the fragment."""
    name = atom.GetSymbol().lower() if atom.GetIsAromatic() else atom.GetSymbol()
    count = atom.GetTotalNumHs() if closed and atom.GetAtomicNum() != 6 else 0
    charge = atom.GetFormalCharge()
    rest = ("", "H", f"H{count}")[min(count, 2)]
    rest += {0: "", 1: "+", -1: "-"}.get(charge, f"{charge:+d}")
    return name if name in _BARE and not rest else f"[{name}{rest}]"

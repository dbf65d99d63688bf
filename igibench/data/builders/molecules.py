"""Real molecules, labelled by a rule, with OGB's features."""

import csv
import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple
from zipfile import ZipFile

import numpy as np
from numpy.random import RandomState

from igibench.data import chemistry
from igibench.data.builders import Builder, Files
from igibench.data.chemistry import Molecule
from igibench.data.content import SPLITS, Content
from igibench.data.splits import STANDARD_SHARES, grouped
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.task import Task


class Chosen(NamedTuple):
    """The molecules kept: their source rows, and a number shared by those that stay together."""

    rows: Array
    molecules: list[Molecule]
    groups: Array
    in_test: Array | None


class Molecules(Builder):
    """One molecule is never in two splits: its copies and stereoisomers stay together."""

    split_by: Literal["molecule", "scaffold"] = "molecule"

    def chosen(self, molecules: Sequence[Molecule | None], in_test: Array | None) -> Chosen:
        """Those that parse, less the copies outside an official test split of those inside it."""
        rows = np.flatnonzero([molecule is not None for molecule in molecules])
        by_scaffold = self.split_by == "scaffold"
        groups = chemistry.identities(
            (molecules[row] for row in rows.tolist()), scaffolds=by_scaffold
        )
        if in_test is not None and not by_scaffold:
            keep = in_test[rows] | ~np.isin(groups, groups[in_test[rows]])
            rows, groups = rows[keep], groups[keep]
        kept = [molecules[row] for row in rows.tolist()]
        return Chosen(rows, kept, groups, None if in_test is None else in_test[rows])

    def split(
        self,
        chosen: Chosen,
        y: Array,
        random: RandomState,
        shares: Sequence[float] = STANDARD_SHARES,
    ) -> dict[str, Array]:
        """Validation is as large as an official test split, up to a quarter of the rest."""
        if chosen.in_test is not None:
            test, rest = np.flatnonzero(chosen.in_test), np.flatnonzero(~chosen.in_test)
            valid = min(len(test), len(rest) // 4)
            shares = (len(rest) - valid, valid, len(test))
        if chosen.in_test is None or self.split_by == "scaffold":
            parts = grouped(y, chosen.groups, shares, random)
        else:
            halves = grouped(y[rest], chosen.groups[rest], shares[:2], random)
            parts = [*(rest[half] for half in halves), test]
        return dict(zip(SPLITS, parts, strict=True))

    def finish(self, chosen: Chosen, graphs: Graphs, y: Array, **more: Any) -> Content:
        """The shuffled content of `graphs` with OGB's features. `more` holds its other fields."""
        random, (x_levels, edge_levels) = RandomState(0), chemistry.feature_levels()
        return Content(
            graphs=replace(graphs, y=y),
            split=self.split(chosen, y, random),
            x_levels=x_levels,
            edge_levels=edge_levels,
            **more,
        ).shuffled(random)


class Substructures(Molecules):
    """A molecule that has every pattern is positive. Its truth is all of all their matches."""

    smarts: tuple[str, ...]

    def assemble(self, smiles: Sequence[str], in_test: Array | None = None) -> Content:
        """The dataset of those `smiles` that parse. `in_test` marks an official test split."""
        chosen = self.chosen(chemistry.parse(smiles), in_test)
        graphs = chemistry.to_graphs(chosen.molecules)
        node_truth, edge_truth = matches(chosen.molecules, graphs, self.smarts)
        return self.finish(
            chosen,
            graphs,
            np.maximum.reduceat(node_truth, graphs.ptr[:-1]),
            task=Task(rule="presence"),
            node_truth=node_truth,
            edge_truth=edge_truth,
            subgraph=np.concatenate([chemistry.fragments(each) for each in chosen.molecules]),
            smiles=tuple(smiles[row] for row in chosen.rows.tolist()),
            atom_index=np.arange(graphs.num_nodes) - graphs.ptr[graphs.batch],
        )


class Nci(Substructures):
    """The sample of NCI's compounds that RDKit installs, so nothing is downloaded."""

    sha256: str

    def build(self, files: Files) -> Content:
        from rdkit import RDConfig

        path = Path(RDConfig.RDDataDir, "NCI", "first_5K.smi")
        # Read as text, so that the line ends of a Windows build do not change the sum.
        text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
        if hashlib.sha256(text.encode()).hexdigest() != self.sha256:
            raise IgibenchError(
                f"RDKit's file {path} is missing or is not the pinned one: "
                "reinstall RDKit with pip, and leave RDBASE unset."
            )
        return self.assemble([line.split()[0] for line in text.splitlines()])


class Attribution(Substructures):
    """The ZINC sets of Sanchez-Lengeling et al. Their `label` column is wrong, so it is unread."""

    def build(self, files: Files) -> Content:
        return self.assemble(*read_attribution(files))


class Crippen(Molecules):
    """With explicit hydrogens. An atom's truth is its share of Crippen's logP, the label."""

    def build(self, files: Files) -> Content:
        from rdkit import Chem
        from rdkit.Chem import rdMolDescriptors

        source, in_test = read_attribution(files)
        chosen = self.chosen(chemistry.parse(source), in_test)
        molecules = [Chem.AddHs(each) for each in chosen.molecules]
        graphs = chemistry.to_graphs(molecules)
        shares = [logp for m in molecules for logp, _ in rdMolDescriptors._CalcCrippenContribs(m)]
        # Whole millionths, so that equal sums are equal on every machine.
        whole = np.rint(np.array(shares) * 1e6)
        smiles, atom_index = chemistry.written(molecules)
        return self.finish(
            chosen,
            graphs,
            np.add.reduceat(whole, graphs.ptr[:-1]) / 1e6,
            task=Task(rule="sum", label_kind="real", truth_kind="real", num_classes=0),
            node_truth=whole / 1e6,
            subgraph=np.concatenate([chemistry.fragments_with_hydrogens(m) for m in molecules]),
            smiles=smiles,
            atom_index=atom_index,
        )


class Pharmacophore(Molecules):
    """Matveieva and Polishchuk's SDF files, which name the true atoms of each active molecule."""

    def build(self, files: Files) -> Content:
        train, test = read_sdf(files["train"]), read_sdf(files["test"])
        chosen = self.chosen(train + test, np.arange(len(train) + len(test)) >= len(train))
        graphs = chemistry.to_graphs(chosen.molecules)
        y = np.array([each.GetIntProp("activity") for each in chosen.molecules])
        node_truth = np.zeros(graphs.num_nodes, dtype=np.int64)
        for graph in np.flatnonzero(y):
            from_one = np.array(chosen.molecules[graph].GetProp("ids").split(","), dtype=np.int64)
            node_truth[graphs.ptr[graph] + from_one - 1] = 1
        smiles, atom_index = chemistry.written(chosen.molecules)
        return self.finish(
            chosen,
            graphs,
            y,
            task=Task(rule="presence"),
            node_truth=node_truth,
            subgraph=np.concatenate([chemistry.fragments(each) for each in chosen.molecules]),
            smiles=smiles,
            atom_index=atom_index,
        )


def read_attribution(files: Files) -> tuple[list[str], Array]:
    """The SMILES of a graph-attribution folder, and the mask of its official test split."""
    with files["smiles"].open(encoding="utf-8", newline="") as file:
        smiles = [row["smiles"] for row in csv.DictReader(file)]
    with np.load(files["split"]) as split:
        return smiles, np.isin(np.arange(len(smiles)), split["test_index"])


def read_sdf(path: Path) -> list[Molecule | None]:
    """The molecules of the one SDF file in a zip archive."""
    from rdkit import Chem, rdBase

    with ZipFile(path) as archive, archive.open(archive.namelist()[0]) as file, rdBase.BlockLogs():
        return list(Chem.ForwardSDMolSupplier(file))


def matches(
    molecules: Sequence[Molecule], graphs: Graphs, smarts: Sequence[str]
) -> tuple[Array, Array]:
    """1 for each node, and each edge, that is in a match in a molecule that has every pattern."""
    from rdkit import Chem

    patterns = [Chem.MolFromSmarts(each) for each in smarts]
    bonds = [[(b.GetBeginAtomIdx(), b.GetEndAtomIdx()) for b in p.GetBonds()] for p in patterns]
    node_truth, size = np.zeros(graphs.num_nodes, dtype=np.int64), graphs.num_nodes
    keys = []
    for start, molecule in zip(graphs.ptr, molecules, strict=False):
        if not all(map(molecule.HasSubstructMatch, patterns)):
            continue
        for pattern, ends in zip(patterns, bonds, strict=True):
            found = molecule.GetSubstructMatches(pattern, uniquify=False, maxMatches=1_000_000)
            nodes = start + np.array(found)
            node_truth[nodes] = 1
            keys += [row[a] * size + row[b] for row in nodes.tolist() for a, b in ends]
    one_way = np.isin(graphs.edge_index[0] * size + graphs.edge_index[1], keys)
    return node_truth, (one_way | one_way[graphs.reverse]).astype(np.int64)

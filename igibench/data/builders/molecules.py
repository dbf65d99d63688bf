"""Real molecules, labelled by a rule: a molecule is positive if every pattern matches it."""

import csv
import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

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


class Substructures(Builder):
    """The truth of a positive molecule is all atoms, and all bonds, of all matches."""

    smarts: tuple[str, ...]
    split_by: Literal["molecule", "scaffold"] = "molecule"

    def assemble(self, smiles: Sequence[str], in_test: Array | None = None) -> Content:
        """The dataset of those `smiles` that parse. `in_test` marks an official test split.

        One molecule is never in two splits: its copies and stereoisomers stay together, and are
        dropped from the rest if one of them is in the official test split.
        """
        random, parsed = RandomState(0), chemistry.parse(smiles)
        rows = np.flatnonzero([molecule is not None for molecule in parsed])
        by_scaffold = self.split_by == "scaffold"
        groups = chemistry.identities((parsed[row] for row in rows), scaffolds=by_scaffold)
        if in_test is not None and not by_scaffold:
            keep = in_test[rows] | ~np.isin(groups, groups[in_test[rows]])
            rows, groups = rows[keep], groups[keep]
        molecules = [parsed[row] for row in rows]
        graphs = chemistry.to_graphs(molecules)
        node_truth, edge_truth = matches(molecules, graphs, self.smarts)
        y = np.maximum.reduceat(node_truth, graphs.ptr[:-1])

        if in_test is None:
            parts = grouped(y, groups, STANDARD_SHARES, random)
        else:
            test, rest = np.flatnonzero(in_test[rows]), np.flatnonzero(~in_test[rows])
            shares = (len(rest) - len(test), len(test), len(test))
            if by_scaffold:
                parts = grouped(y, groups, shares, random)
            else:
                halves = grouped(y[rest], groups[rest], shares[:2], random)
                parts = [*(rest[half] for half in halves), test]

        x_levels, edge_levels = chemistry.feature_levels()
        return Content(
            graphs=replace(graphs, y=y),
            task=Task(rule="presence"),
            split=dict(zip(SPLITS, parts, strict=True)),
            node_truth=node_truth,
            edge_truth=edge_truth,
            subgraph=np.concatenate([chemistry.fragments(each) for each in molecules]),
            x_levels=x_levels,
            edge_levels=edge_levels,
            smiles=tuple(smiles[row] for row in rows.tolist()),
            atom_index=np.arange(graphs.num_nodes) - graphs.ptr[graphs.batch],
        ).shuffled(random)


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
        with files["smiles"].open(encoding="utf-8", newline="") as file:
            smiles = [row["smiles"] for row in csv.DictReader(file)]
        with np.load(files["split"]) as split:
            return self.assemble(smiles, np.isin(np.arange(len(smiles)), split["test_index"]))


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

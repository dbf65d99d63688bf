"""Mutagenicity: real assay labels, in TU format, with NO2 and NH2 groups as the truth."""

from pathlib import Path
from zipfile import ZipFile

import numpy as np
from numpy.random import RandomState

from igibench.data import chemistry
from igibench.data.builders import Files
from igibench.data.builders.molecules import Molecules
from igibench.data.chemistry import Molecule
from igibench.data.content import Content, one_hot
from igibench.graphs import Array, Graphs, offsets, undirected
from igibench.task import Task

ELEMENTS = ("C", "O", "Cl", "H", "N", "F", "Br", "S", "P", "I", "Na", "K", "Li", "Ca")
BOND_ORDERS = (1, 2, 3)
# The file has no charges. These elements must have one when their bond orders add up to this.
CHARGES = {("N", 4): 1, ("O", 1): -1, ("O", 3): 1, ("P", 4): 1, ("S", 3): 1}
SHARES = (7, 1, 2)


class Mutagenicity(Molecules):
    """Non-mutagens, and the mutagens that have a marked bond. The true atoms are its ends.

    Features are the file's own. Molecules are rebuilt from them only to split, cut and draw.
    """

    def build(self, files: Files) -> Content:
        whole, marked = read_graphs(files["archive"])
        assert whole.y is not None
        owner = whole.batch[whole.edge_index[0]]
        kept = np.flatnonzero((whole.y == 0) | np.isin(np.arange(len(whole)), owner[marked == 1]))
        graphs = whole.take(kept)
        edge_truth = (marked * whole.y[owner])[whole.select(kept).edges]
        node_truth = np.zeros(graphs.num_nodes, dtype=np.int64)
        node_truth[graphs.edge_index[0, edge_truth == 1]] = 1

        molecules, random = rebuilt(graphs), RandomState(0)
        smiles, atom_index = chemistry.written(molecules)
        return Content(
            graphs=graphs,
            task=Task(rule="presence"),
            split=self.split(self.chosen(molecules, None), whole.y[kept], random, SHARES),
            node_truth=node_truth,
            edge_truth=edge_truth,
            subgraph=np.concatenate([chemistry.fragments_with_hydrogens(m) for m in molecules]),
            x_levels=(len(ELEMENTS),),
            edge_levels=(len(BOND_ORDERS),),
            smiles=smiles,
            atom_index=atom_index,
        ).shuffled(random)


def read_graphs(path: Path) -> tuple[Graphs, Array]:
    """All graphs, and the mark of each edge. A mutagen is 0 in the file, and 1 here."""

    def table(name: str) -> Array:
        with ZipFile(path) as archive:
            lines = archive.read(f"Mutagenicity_{name}.txt").decode("utf-8").splitlines()
        return np.loadtxt(lines, dtype=np.int64, delimiter=",")

    atoms = table("node_labels")[:, None]
    edge_index, source = undirected(table("A").T - 1, len(atoms))
    bonds = table("edge_labels")[source, None]
    graphs = Graphs(
        x=one_hot(atoms, (len(ELEMENTS),)),
        x_codes=atoms,
        edge_index=edge_index,
        edge_attr=one_hot(bonds, (len(BOND_ORDERS),)),
        edge_codes=bonds,
        ptr=offsets(np.bincount(table("graph_indicator") - 1)),
        y=1 - table("graph_labels"),
    )
    return graphs, table("edge_gt")[source]


def rebuilt(graphs: Graphs) -> list[Molecule]:
    """RDKit molecules whose atoms are the nodes, hydrogens included, in the same order."""
    from rdkit import Chem

    assert graphs.x_codes is not None and graphs.edge_codes is not None
    orders = np.take(BOND_ORDERS, graphs.edge_codes[:, 0])
    valence = np.bincount(graphs.edge_index[0], orders, graphs.num_nodes).astype(np.int64)
    molecules = [Chem.RWMol() for _ in range(len(graphs))]
    for graph, code, bonds in np.column_stack([graphs.batch, graphs.x_codes, valence]).tolist():
        atom = Chem.Atom(ELEMENTS[code])
        atom.SetNoImplicit(True)
        atom.SetFormalCharge(CHARGES.get((ELEMENTS[code], bonds), 0))
        molecules[graph].AddAtom(atom)
    owner, kinds = graphs.batch[graphs.edge_index[0]], Chem.BondType.values
    edges = np.vstack([owner, graphs.edge_index - graphs.ptr[owner], orders])
    for graph, start, end, order in edges[:, edges[1] < edges[2]].T.tolist():
        molecules[graph].AddBond(start, end, kinds[order])
    for molecule in molecules:
        Chem.SanitizeMol(molecule)
    return [molecule.GetMol() for molecule in molecules]

import csv
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from rdkit import Chem
from rdkit.Chem import BRICS
from rdkit.Chem.Scaffolds import MurckoScaffold

import igibench
from igibench.data import chemistry
from igibench.data.builders.molecules import Nci
from igibench.data.content import SPLITS
from igibench.data.download import fetch
from igibench.data.manifest import Source
from igibench.data.registry import manifest

# Molecules in the source, their percentage of positives, and the SHA-256 of `y_true.npz`.
ZINC = {
    "mol-benzene": (
        12000,
        50.0,
        "50d99b8c80ac19410029175787fd993d0634e7dc7b94fbc93739cd1110963d2e",
    ),
    "mol-fluoride-carbonyl": (
        4326,
        8.7,
        "20577c22a6975f20c033a2cf213df9108c10756e7971e83cdd6009f05f2896d5",
    ),
    "mol-alkane-carbonyl": (
        8671,
        17.6,
        "3e6a1b7e86dad945522fd9cf838d2366f785e16c73e8f37e608ef9d3d467d655",
    ),
    "mol-amine-ether-benzene": (
        8687,
        12.4,
        "638811fae7c573152dbac5bcde1e71d70b3731f3966cac4427859cab5f05c022",
    ),
}


def flat(molecule):
    Chem.RemoveStereochemistry(molecule)
    return Chem.MolToSmiles(molecule)


def assert_apart(content, key):
    keys = [key(Chem.MolFromSmiles(each)) for each in content.smiles]
    parts = [{keys[graph] for graph in content.split[name]} for name in SPLITS]
    assert sum(map(len, parts)) == len(set(keys))
    return keys


@pytest.mark.parametrize("name", ZINC)
def test_labels_and_test_split_are_the_published_ones(name, mirror):
    count, percent, sha256 = ZINC[name]
    sources, content = manifest(name).sources, igibench.load(name).content
    labels = Source(path=sources["smiles"].path.rpartition("/")[0] + "/y_true.npz", sha256=sha256)
    y = np.load(fetch(labels))["y"].ravel()
    rows = csv.DictReader(fetch(sources["smiles"]).read_text(encoding="utf-8").splitlines())
    smiles = [row["smiles"] for row in rows]
    assert (len(smiles), round(100 * float(y.mean()), 1)) == (count, percent)
    published = dict(zip(smiles, y, strict=True))
    assert content.y.tolist() == [published[each] for each in content.smiles]
    test = Counter(smiles[row] for row in np.load(fetch(sources["split"]))["test_index"])
    assert Counter(content.smiles[graph] for graph in content.split["test"]) == test

    keys = assert_apart(content, flat)
    dropped = {flat(Chem.MolFromSmiles(each)) for each in set(smiles) - set(content.smiles)}
    assert dropped <= {keys[graph] for graph in content.split["test"]}


def test_nci_keeps_every_molecule_and_its_copies_together():
    content = igibench.load("mol-nci-amide").content
    assert (len(content.graphs), content.y.sum()) == (4991, 668)
    assert len(set(assert_apart(content, flat))) < 4991


def test_a_scaffold_is_in_one_split():
    data = igibench.load("mol-nci-amide", split_by="scaffold")
    assert data.name == "mol-nci-amide[split_by=scaffold]"
    assert_apart(data.content, lambda molecule: flat(MurckoScaffold.GetScaffoldForMol(molecule)))
    for split, share in zip(SPLITS, (0.6, 0.2, 0.2), strict=True):
        assert len(data.index(split)) / 4991 == pytest.approx(share, abs=0.01)
        assert data.content.y[data.index(split)].mean() == pytest.approx(668 / 4991, abs=0.01)


@pytest.mark.parametrize("split_by", ["molecule", "scaffold"])
def test_stereoisomers_of_official_test_molecules(split_by):
    smiles = [f"C1{'C' * n}C1{end}" for n in range(1, 9) for end in ("", "C(N)=O")]
    smiles += ["C[C@H](N)O", "C[C@@H](N)O", "not a molecule"]
    builder = Nci(smarts=("[NX3][CX3]=O",), sha256="", split_by=split_by)
    content = builder.assemble(smiles, np.isin(np.arange(19), [0, 1, 2, 16]))
    assert_apart(content, flat)
    assert ("C[C@@H](N)O" in content.smiles) == (split_by == "scaffold")


def test_shuffled_graphs_agree_with_ogb_and_rdkit():
    content = igibench.load("mol-nci-amide").content
    chemistry.ogb_features()
    from ogb.utils import smiles2graph

    graphs, amide = content.graphs, Chem.MolFromSmarts("[NX3][CX3]=O")
    for index, smiles in enumerate(content.smiles[:200]):
        nodes, edges, *_ = graphs.select(np.array([index]))
        atoms, ends = content.atom_index[nodes], content.atom_index[graphs.edge_index[:, edges]]
        bonds, stock = list(map(tuple, ends.T)), smiles2graph(smiles)
        assert np.array_equal(graphs.x_codes[nodes], stock["node_feat"][atoms])
        assert dict(zip(bonds, graphs.edge_codes[edges].tolist(), strict=True)) == dict(
            zip(map(tuple, stock["edge_index"].T), stock["edge_feat"].tolist(), strict=True)
        )
        molecule = Chem.MolFromSmiles(smiles)
        found = molecule.GetSubstructMatches(amide)
        assert set(atoms[content.node_truth[nodes] == 1]) == {a for each in found for a in each}
        true_bonds = set(map(frozenset, ends.T[content.edge_truth[edges] == 1]))
        assert true_bonds == {frozenset(b) for n, c, o in found for b in ((n, c), (c, o))}
        cut = ends.T[np.not_equal(*content.subgraph[graphs.edge_index[:, edges]])]
        brics = {frozenset(bond) for bond, _ in BRICS.FindBRICSBonds(molecule)}
        assert set(map(frozenset, cut)) == brics


def test_another_nci_file_is_refused():
    with pytest.raises(igibench.IgibenchError, match="not the pinned one"):
        Nci(smarts=("C",), sha256="0" * 64).build({})


def test_importing_ogb_starts_no_thread():
    code = """
import sys, threading
threading.Thread.start = lambda self: sys.exit("a thread was started")
from igibench.data.chemistry import feature_levels
assert sum(feature_levels()[0]) == 174 and "outdated" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)

"""igi-synthetic and the molecule sets whose truth is not a SMARTS match."""

import csv
import pickle
from collections import Counter
from zipfile import ZipFile

import networkx as nx
import numpy as np
import pytest
from rdkit import Chem
from rdkit.Chem import BRICS, Crippen
from rdkit.Chem.Scaffolds.MurckoScaffold import MurckoScaffoldSmiles
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

import igibench
from igibench.data import chemistry
from igibench.data.builders.igi_synthetic import read_lists
from igibench.data.builders.mutagenicity import ELEMENTS
from igibench.data.content import SPLITS
from igibench.data.download import fetch
from igibench.data.manifest import Source
from igibench.data.registry import manifest

pytestmark = pytest.mark.usefixtures("mirror")


def source(name, key):
    return fetch(manifest(name).sources[key])


def sizes(content):
    return [len(content.split[name]) for name in SPLITS]


def assert_apart(content, keys):
    parts = [{keys[graph] for graph in content.split[name]} for name in SPLITS]
    assert sum(map(len, parts)) == len(set(keys))


def flat(smiles):
    return Chem.MolToSmiles(Chem.MolFromSmiles(smiles), isomericSmiles=False)


def molecules(content, count):
    """The first molecules, each with its nodes, their atoms, and its bonds as pairs of atoms."""
    for index in range(count):
        nodes, edges, *_ = content.graphs.select(np.array([index]))
        molecule = chemistry.read_all_atoms(content.smiles[index], len(nodes))
        atoms = [molecule.GetAtomWithIdx(each) for each in content.atom_index[nodes].tolist()]
        yield molecule, nodes, atoms, content.graphs.edge_index[:, edges]


def test_igi_synthetic_is_the_authors_set():
    content = igibench.load("igi-synthetic").content
    graphs, truth = content.graphs, content.node_truth.reshape(100, 100)
    assert (graphs.x.shape, sizes(content)) == ((10_000, 20), [60, 20, 20])
    assert ((truth == content.y[:, None]).sum(axis=1) == 80).all()

    x = np.float32(read_lists(source("igi-synthetic", "features"))).reshape(-1, 20)
    number = {row.tobytes(): node for node, row in enumerate(x)}
    old = np.array([number[row.tobytes()] for row in graphs.x])
    old_graph = old[::100] // 100
    assert np.array_equal(
        truth.ravel(), np.ravel(read_lists(source("igi-synthetic", "truth")))[old]
    )
    edges = read_lists(source("igi-synthetic", "edges"))
    pairs = [np.add(each, 100 * graph) for graph, each in enumerate(edges)]
    for ours, theirs in (
        (old[graphs.edge_index], np.hstack(pairs)),
        (old_graph[graphs.links], np.array(read_lists(source("igi-synthetic", "links")))),
    ):
        assert set(map(frozenset, ours.T)) == {frozenset((a, b)) for a, b in theirs.T if a != b}
    test = np.loadtxt(source("igi-synthetic", "test_graphs"))
    assert set(old_graph[content.split["test"]]) == set(test)
    assert set(old[content.new_nodes] % 100) == set(
        np.loadtxt(source("igi-synthetic", "new_nodes"))
    )


def test_igi_synthetic_holds_back_nodes_without_regard_to_truth():
    data = igibench.load("igi-synthetic", setting="new-nodes")
    content = data.content
    minority = content.node_truth != content.y[content.graphs.batch]
    assert minority[content.new_nodes].mean() == minority.mean() == 0.2
    assert sum(part.num_nodes for part in data.for_fit) == 8000


def test_a_mixture_solves_igi_synthetic():
    content = igibench.load("igi-synthetic").content
    clusters = GaussianMixture(2, random_state=0).fit_predict(content.graphs.x)
    assert adjusted_rand_score(content.node_truth, clusters) == 1


def test_a_pickle_that_names_a_class_is_refused(tmp_path):
    (tmp_path / "lists.txt").write_bytes(pickle.dumps([[1], Counter()]))
    with pytest.raises(igibench.IgibenchError, match=r"collections\.Counter"):
        read_lists(tmp_path / "lists.txt")


def test_crippen_labels_are_the_published_sums():
    content, path = igibench.load("mol-crippen").content, manifest("mol-crippen").sources["smiles"]
    sha256 = "cfdbe6dde298e916306ac5681410b80bf0641abccee81602f655574b8237e151"
    y = np.load(fetch(Source(path=path.path.rpartition("/")[0] + "/y_true.npz", sha256=sha256)))
    rows = csv.DictReader(fetch(path).read_text(encoding="utf-8").splitlines())
    theirs, ours = [flat(row["smiles"]) for row in rows], list(map(flat, content.smiles))
    published = dict(zip(theirs, y["y"].ravel(), strict=True))
    assert (len(theirs), set(ours)) == (1127, set(theirs))
    np.testing.assert_allclose(content.y, [published[each] for each in ours], atol=1e-5)
    np.testing.assert_allclose(content.y, np.bincount(content.graphs.batch, content.node_truth))
    test = np.load(source("mol-crippen", "split"))["test_index"]
    assert Counter(ours[i] for i in content.split["test"]) == Counter(theirs[i] for i in test)
    assert_apart(content, ours)

    for molecule, nodes, atoms, ends in molecules(content, 100):
        assert not any(atom.GetTotalNumHs() for atom in atoms)
        shares = np.array(Crippen._GetAtomContribs(molecule))[content.atom_index[nodes], 0]
        np.testing.assert_allclose(content.node_truth[nodes], shares, atol=1e-6)
        cuts = np.not_equal(*content.subgraph[ends]).sum() // 2
        assert cuts == len(list(BRICS.FindBRICSBonds(Chem.RemoveHs(molecule))))


def test_pharmacophore_truth_is_a_distant_pair():
    content, counts = igibench.load("mol-pharmacophore").content, []
    for key in ("train", "test"):
        with ZipFile(source("mol-pharmacophore", key)) as archive:
            counts.append(archive.read(archive.namelist()[0]).count(b"$$$$"))
    assert counts == [7000, 3000]
    assert (sizes(content)[2], content.y[content.split["test"]].sum()) == (3000, 1724)
    assert 9900 < len(content.y) <= 10_000
    assert np.array_equal(np.bincount(content.graphs.batch, content.node_truth), 2 * content.y)
    assert_apart(content, list(map(flat, content.smiles)))
    distances = []
    for molecule, nodes, _, _ in molecules(content, 300):
        if pair := content.atom_index[nodes][content.node_truth[nodes] == 1].tolist():
            assert "C" not in {molecule.GetAtomWithIdx(each).GetSymbol() for each in pair}
            distances.append(Chem.GetDistanceMatrix(molecule)[*pair])
    assert 8 <= np.median(distances) <= 12


def test_mutagenicity_truth_is_no2_and_nh2_in_mutagens():
    content = igibench.load("mol-mutagenicity").content
    assert (len(content.y), content.y.sum()) == (2951, 1015)
    assert np.array(sizes(content)) / 2951 == pytest.approx([0.7, 0.1, 0.2], abs=0.002)
    ends = content.graphs.edge_index[:, content.edge_truth == 1]
    elements = np.take(ELEMENTS, content.graphs.x_codes[ends, 0])
    assert set(map(frozenset, elements.T)) == {frozenset("NO"), frozenset("NH")}
    assert np.array_equal(np.unique(ends), np.flatnonzero(content.node_truth))


def test_no_mutagenicity_graph_is_isomorphic_to_one_in_another_split():
    content = igibench.load("mol-mutagenicity").content
    whole, hashes = content.graphs, []
    for index in range(len(whole)):
        nodes, edges, *_ = whole.select(np.array([index]))
        graph = nx.Graph(whole.edge_index[:, edges].T.tolist())
        codes = zip(nodes.tolist(), whole.x_codes[nodes, 0].tolist(), strict=True)
        graph.add_nodes_from((node, {"element": code}) for node, code in codes)
        hashes.append(nx.weisfeiler_lehman_graph_hash(graph, node_attr="element", iterations=8))
    assert_apart(content, hashes)


@pytest.mark.parametrize("name", igibench.list_datasets("molecules"))
def test_the_smiles_give_back_each_graph_atom_for_atom(name):
    content = igibench.load(name).content
    for molecule, nodes, atoms, ends in molecules(content, 200):
        codes = content.graphs.x_codes[nodes, 0].tolist()
        if name == "mol-mutagenicity":
            assert [atom.GetSymbol() for atom in atoms] == [ELEMENTS[code] for code in codes]
        else:
            assert [atom.GetAtomicNum() - 1 for atom in atoms] == codes
        bonds = {frozenset((b.GetBeginAtomIdx(), b.GetEndAtomIdx())) for b in molecule.GetBonds()}
        assert set(map(frozenset, content.atom_index[ends].T)) == bonds


@pytest.mark.parametrize("name", ["mol-crippen", "mol-mutagenicity"])
def test_scaffold_splits_of_molecules_with_hydrogens(name):
    content = igibench.load(name, split_by="scaffold").content
    assert_apart(content, [MurckoScaffoldSmiles(flat(each)) for each in content.smiles])
    assert min(sizes(content)) > 0.08 * len(content.y)

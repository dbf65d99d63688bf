version: 1
fingerprint: "b389af302074d6852fad0d5c72a91b83"
summary: 'ZINC molecules, labelled by a rule: they have a benzene ring.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has a benzene ring.
  All atoms and bonds of all matches are then true; a negative molecule has none. The subgraphs are
  BRICS fragments. The test split is the official one, and training molecules that recur in it are
  dropped.
weaknesses:
- The molecules are real, but a rule made the labels, and no assay did. A good score shows that a
  method recovers the rule, and says nothing of real activity.
- Every match is true, though one of each pattern is enough for the label. A method that finds one
  sufficient set of atoms loses by it.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
- The published scores of the source take the best of a molecule's valid explanations, and cannot
  be compared with these.
builder: igibench.data.builders.molecules:Attribution
arguments:
  smarts:
  - c1ccccc1
setting: new-graphs
suites:
- molecules
sources:
  smiles:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/benzene/benzene_smiles.csv
    sha256: aa52389639d0989dc5bb726c364fbc38ed520468d6606d67679d24b7e6720a28
  split:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/benzene/benzene_traintest_indices.npz
    sha256: fef8c8842e8faf33a427a54b3bf801834060d57a1991f2d96dcab641bbad41dd
licence: Apache-2.0. The source's notice says that the molecules are from ZINC12, distributed with
  John Irwin's permission.
citation: Sanchez-Lengeling et al. 2020; repository google-research/graph-attribution.

version: 1
fingerprint: "8e9b7c7b8e55ef5e95e706dd8f9b5fe9"
summary: 'ZINC molecules, labelled by a rule: they have a fluoride and a carbonyl.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has both a fluoride
  and a carbonyl. All atoms and bonds of all matches are then true; a negative molecule has none.
  The subgraphs are BRICS fragments. The test split is the official one, and training molecules that
  recur in it are dropped.
weaknesses:
- The molecules are real, but a rule made the labels, and no assay did. A good score shows that a
  method recovers the rule, and says nothing of real activity.
- Every match is true, though one of each pattern is enough for the label. A method that finds one
  sufficient set of atoms loses by it.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
- The published scores of the source take the best of a molecule's valid explanations, and cannot
  be compared with these.
- The label column of the source's CSV file is wrong. These labels come from the rule, and agree
  with the source's y_true.npz.
builder: igibench.data.builders.molecules:Attribution
arguments:
  smarts:
  - '[FX1]'
  - '[CX3]=O'
setting: new-graphs
suites:
- core
- molecules
sources:
  smiles:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic7/logic7_smiles.csv
    sha256: 7915107a397240cec3daf027d713db2bed107d19d9d941b6d36a4a334a5dfae8
  split:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic7/logic7_traintest_indices.npz
    sha256: 707780a49c4d2e9f971b1ef52f6db300c4e8b1080de33265cddc404627e86481
licence: Apache-2.0. The source's notice says that the molecules are from ZINC12, distributed with
  John Irwin's permission.
citation: Sanchez-Lengeling et al. 2020; repository google-research/graph-attribution.

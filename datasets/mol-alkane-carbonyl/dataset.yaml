version: 1
fingerprint: "61fcca6248faaa189840c1f6802fa29c"
summary: 'ZINC molecules, labelled by a rule: they have an unbranched chain and a carbonyl.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has both an unbranched
  chain of three atoms outside any ring and a carbonyl. All atoms and bonds of all matches are then
  true; a negative molecule has none. The subgraphs are BRICS fragments. The test split is the official
  one, and training molecules that recur in it are dropped.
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
  - '[R0;D2,D1][R0;D2][R0;D2,D1]'
  - '[CX3]=O'
setting: new-graphs
suites:
- core
- molecules
sources:
  smiles:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic8/logic8_smiles.csv
    sha256: 7c4d1863a2f6a026ef3dafc4c7f54519cdd75aa15ea1f298b08e64fa3b75d11d
  split:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic8/logic8_traintest_indices.npz
    sha256: 138a7fbf52c6940a01d3838a2c431da0530d1eb58df64e02c8d3719ff99073a0
licence: Apache-2.0. The source's notice says that the molecules are from ZINC12, distributed with
  John Irwin's permission.
citation: Sanchez-Lengeling et al. 2020; repository google-research/graph-attribution.

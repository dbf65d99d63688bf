version: 1
fingerprint: "3ad5c84ce8949103d6846b0368fa6d43"
summary: 'ZINC molecules, labelled by a rule: they have a primary amine, an ether and a phenyl group.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has a primary amine,
  an ether and a phenyl group, all three. All atoms and bonds of all matches are then true; a negative
  molecule has none. The subgraphs are BRICS fragments. The test split is the official one, and training
  molecules that recur in it are dropped.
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
  - '[NX3;H2]'
  - '[OD2](C)C'
  - '[cX3]1[cX3H][cX3H][cX3H][cX3H][cX3H]1'
setting: new-graphs
suites:
- core
- molecules
sources:
  smiles:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic10/logic10_smiles.csv
    sha256: a7bd976a7868bb6d1538909f2febb7ba80d3c39d65be852b3909bcc4eddb222e
  split:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/logic10/logic10_traintest_indices.npz
    sha256: 227703522209d2fe9173d1b102d840f5e0aee4ada7ab3cfcada793dfb5b9b9b5
licence: Apache-2.0. The source's notice says that the molecules are from ZINC12, distributed with
  John Irwin's permission.
citation: Sanchez-Lengeling et al. 2020; repository google-research/graph-attribution.

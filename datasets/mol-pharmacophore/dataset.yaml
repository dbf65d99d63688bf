version: 1
fingerprint: "96496b5ae2a76b2dcc7a2a8e2b0c0bd0"
summary: 'ChEMBL molecules, labelled by a rule: they have a donor and an acceptor far apart.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has the source's
  pharmacophore, a donor and an acceptor about 10 bonds apart, and those two atoms are true. Labels
  and truth are the source's. The subgraphs are BRICS fragments; there is no truth for bonds. The
  test split is the official one, and training molecules that recur in it are dropped.
weaknesses:
- The molecules are real, but a rule made the labels, and no assay did. A good score shows that a
  method recovers the rule, and says nothing of real activity.
- The source's molecules have 3D coordinates, which the graphs leave out, and the two true atoms
  are further apart than a shallow network can see.
- Only donors and acceptors can be true, so knowing the kind of an atom already ranks it well.
- A fragment is true only if most of its atoms are, so only fragments of one atom can be, and size
  gives the subgraph truth away.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
builder: igibench.data.builders.molecules:Pharmacophore
setting: new-graphs
suites:
- molecules
sources:
  train:
    path: ci-lab-cz/ibenchmark/4854b80aedbefdb07c292d2805e59a3de8f87c88/Datasets/pharmacophore_train.zip
    sha256: c5ce60310aac13a7b2d0b8654b3dd4ffec04544c7634bdef09cce3a16faefe71
  test:
    path: ci-lab-cz/ibenchmark/4854b80aedbefdb07c292d2805e59a3de8f87c88/Datasets/pharmacophore_test.zip
    sha256: d21989db49d82d6270961b3fd61db5bd92d281aceb8908804b115fb84434c8b6
licence: MIT; the molecules are from ChEMBL.
citation: Matveieva and Polishchuk 2021; repository ci-lab-cz/ibenchmark.

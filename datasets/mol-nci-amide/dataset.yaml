version: 1
fingerprint: "c27a25669f526549519b7d7f492f0ecd"
summary: 'NCI compounds, labelled by a rule: they have an amide group.'
task: A node is a heavy atom and an edge is a bond. A molecule is positive if it has an amide group.
  The nitrogen, carbon and oxygen of every such group, and the two bonds between them, are true.
  The subgraphs are BRICS fragments. The molecules are those of the sample in RDKit's data folder
  that RDKit can parse, so nothing is downloaded.
weaknesses:
- The molecules are real, but a rule made the labels, and no assay did. A good score shows that a
  method recovers the rule, and says nothing of real activity.
- Every match is true, though one of each pattern is enough for the label. A method that finds one
  sufficient set of atoms loses by it.
- The sample holds some molecules more than once. The copies are kept, in the same split.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
builder: igibench.data.builders.molecules:Nci
arguments:
  smarts:
  - '[NX3][CX3]=O'
  sha256: 91e71c015f14939837f2943dcc904f7c87e5a3a0124d82b05c28ad2f23004def
setting: new-graphs
suites:
- quick
- molecules
licence: The file is distributed with RDKit (BSD-3-Clause).
citation: NCI compounds, from the file NCI/first_5K.smi in RDKit's data folder.

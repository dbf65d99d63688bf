version: 1
fingerprint: "c27a25669f526549519b7d7f492f0ecd"
summary: 'NCI compounds, labelled by a rule: they have an amide group.'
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
citation: Compounds from the US National Cancer Institute's open database, as sampled in RDKit's data
  folder.

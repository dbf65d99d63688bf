version: 1
fingerprint: "8e9b7c7b8e55ef5e95e706dd8f9b5fe9"
summary: 'ZINC molecules, labelled by a rule: they have a fluoride and a carbonyl.'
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
licence: Apache-2.0; the molecules are from ZINC.
citation: Sanchez-Lengeling et al. 2020, Evaluating Attribution for Graph Neural Networks (NeurIPS).

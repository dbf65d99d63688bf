version: 1
fingerprint: "61fcca6248faaa189840c1f6802fa29c"
summary: 'ZINC molecules, labelled by a rule: they have an unbranched chain and a carbonyl.'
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
licence: Apache-2.0; the molecules are from ZINC.
citation: Sanchez-Lengeling et al. 2020, Evaluating Attribution for Graph Neural Networks (NeurIPS).

version: 1
fingerprint: "3ad5c84ce8949103d6846b0368fa6d43"
summary: 'ZINC molecules, labelled by a rule: they have a primary amine, an ether and a phenyl group.'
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
licence: Apache-2.0; the molecules are from ZINC.
citation: Sanchez-Lengeling et al. 2020, Evaluating Attribution for Graph Neural Networks (NeurIPS).

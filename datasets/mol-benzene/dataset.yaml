version: 1
fingerprint: "b389af302074d6852fad0d5c72a91b83"
summary: 'ZINC molecules, labelled by a rule: they have a benzene ring.'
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
licence: Apache-2.0; the molecules are from ZINC.
citation: Sanchez-Lengeling et al. 2020, Evaluating Attribution for Graph Neural Networks (NeurIPS).

version: 1
fingerprint: "376ff0947358c6cb2c12f3a3da4921f2"
summary: 'Molecules, labelled by a rule: the sum of their atoms'' contributions to Crippen''s logP.'
task: A node is an atom, hydrogens included, and an edge is a bond. An atom's truth is a real number,
  its contribution to Crippen's logP as RDKit computes it, and the label is their sum. The score
  is the concordance index. The subgraphs are BRICS fragments, whose truth is their atoms' mean.
  The test split is the official one, and training molecules that recur in it are dropped.
weaknesses:
- The molecules are real, but a formula made the labels. They are not the measured values in the
  source's Exp_logp column.
- A contribution is looked up from the atom and its near neighbours, so the task tests no long-range
  reasoning.
- Atom features count an atom's hydrogens, so the sum alone cannot tell a hydrogen's contribution
  from that of the atom that it is bound to.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
builder: igibench.data.builders.molecules:Crippen
setting: new-graphs
suites:
- molecules
sources:
  smiles:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/crippen/crippen_smiles.csv
    sha256: fb48ad52d320d2b39977c76073a788d172955d0e0ade44bc10087a08b724ddf0
  split:
    path: google-research/graph-attribution/03e7495379df26a21395b25c6a14d92dc27fc3b0/data/crippen/crippen_traintest_indices.npz
    sha256: 2e9bce35e25603cb74460827b1ab23d5628e0d77defe3ea3cb16509f442b3882
licence: Apache-2.0. The source's notice says that the molecules are from ZINC12, distributed with
  John Irwin's permission.
citation: Sanchez-Lengeling et al. 2020; repository google-research/graph-attribution.

version: 1
fingerprint: "0b990340e14be7aee9838d0e07f86224"
summary: Molecules with assay labels for mutagenicity; find the NO2 and NH2 groups of the mutagens.
task: A node is an atom, hydrogens included, with one of the source's 14 types, and an edge is a
  bond with its order. The label is a real assay result, and 1 is a mutagen (0 in the source file).
  In a mutagen, the bonds of NO2 and NH2 groups and the atoms at their ends are true. Non-mutagens
  have no true atom, and mutagens without such a group are left out. The subgraphs are BRICS fragments.
weaknesses:
- 'Every true bond touches a nitrogen, and every true atom is a nitrogen or bound to one. That rule
  needs no labels, and a method must beat it to show anything: see the audit.'
- 'The truth is a convention, and no measurement: it takes these groups for the cause wherever a
  mutagen has them. Some non-mutagens have them too, and count as false there.'
- Leaving out the mutagens without these groups makes the labels easier to predict than in the full
  assay.
- The source has no SMILES or charges, and some atoms have lost their bonds. The SMILES here are
  rebuilt from atoms and bond orders, and serve only for splits, fragments and pictures.
- The standard split keeps copies and stereoisomers together, but not scaffolds. The option split_by=scaffold
  tests on new ones.
- The source repository has no licence file.
builder: igibench.data.builders.mutagenicity:Mutagenicity
setting: new-graphs
suites:
- core
- molecules
sources:
  archive:
    path: flyingdoog/PGExplainer/51edc7b3000e980635f68618af027ae24297f6e5/dataset/Mutagenicity.zip
    sha256: 20c0134bad28fa23a1dd928c6cf5afa6b6f1db10758d8622cfac7245207a95ca
licence: 'None stated: the source repository has no licence file.'
citation: 'Labels: Kazius et al. 2005. Truth: Luo et al. 2020; repository flyingdoog/PGExplainer.'

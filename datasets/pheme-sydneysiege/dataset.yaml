version: 1
fingerprint: "8a742a461f356dd5e5d6e3c9aef5610e"
summary: Twitter threads on the Sydney siege; find the users who appear in several rumours.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- paper
sources:
  sydneysiege:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/sydneysiege.txt
    sha256: 327e309ee7d2ebab2069b73dfd059de79cb384f73a5798356e2db6a03bdba865
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016, Learning Reporting Dynamics during Breaking
  News for Rumour Detection in Social Media (arXiv 1610.07363). Tables: Bian et al. 2020, Inverse
  Graph Identification: Can We Identify Node Labels Given Graph Labels? (arXiv 2007.05970).'

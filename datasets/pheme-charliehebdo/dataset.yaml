version: 1
fingerprint: "5a67582d1d90b4b6ce720dc5b60a4913"
summary: Twitter threads on the Charlie Hebdo shooting; find the users who appear in several rumours.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- paper
sources:
  charliehebdo:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/charliehebdo.txt
    sha256: 1c29710b572fffaaa6e3549aaf31550f35f4592bfd9308b3b94ebf2e95c1371a
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016, Learning Reporting Dynamics during Breaking
  News for Rumour Detection in Social Media (arXiv 1610.07363). Tables: Bian et al. 2020, Inverse
  Graph Identification: Can We Identify Node Labels Given Graph Labels? (arXiv 2007.05970).'

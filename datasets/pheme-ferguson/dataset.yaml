version: 1
fingerprint: "7e6a30f236f04b2c7e946b31941c1371"
summary: Twitter threads on the Ferguson unrest; find the users who appear in several rumours.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- paper
sources:
  ferguson:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/ferguson.txt
    sha256: ad54625d27acd46fb6e513e6ede4a984c565d22ffde84cca95c063a8d19c41a9
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016, Learning Reporting Dynamics during Breaking
  News for Rumour Detection in Social Media (arXiv 1610.07363). Tables: Bian et al. 2020, Inverse
  Graph Identification: Can We Identify Node Labels Given Graph Labels? (arXiv 2007.05970).'

version: 1
fingerprint: "77786ec1fa1a0a66bb15fe77192835ae"
summary: Twitter threads on the Ottawa shooting; find the users who appear in several rumours.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- paper
sources:
  ottawashooting:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/ottawashooting.txt
    sha256: 126b5fdf1ab697df14b1ca7bc8c902ed754aec6f62f3e20201a33ecfb54d5f1d
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016, Learning Reporting Dynamics during Breaking
  News for Rumour Detection in Social Media (arXiv 1610.07363). Tables: Bian et al. 2020, Inverse
  Graph Identification: Can We Identify Node Labels Given Graph Labels? (arXiv 2007.05970).'

version: 1
fingerprint: "2757a02869c2a72f964337338882f318"
summary: Twitter threads on the Germanwings crash; find the users who appear in several rumours.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- paper
sources:
  germanwings-crash:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/germanwings-crash.txt
    sha256: 03207434693481372e1dd7b8325ee74a42ecf81ab903e3fc9eae5022ed7bdcb1
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016, Learning Reporting Dynamics during Breaking
  News for Rumour Detection in Social Media (arXiv 1610.07363). Tables: Bian et al. 2020, Inverse
  Graph Identification: Can We Identify Node Labels Given Graph Labels? (arXiv 2007.05970).'

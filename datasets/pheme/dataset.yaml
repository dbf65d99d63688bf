version: 1
fingerprint: "af3f448dcb63a6fd9f3ae27749674bb2"
summary: Twitter threads on five news events; find the users who appear in several rumours.
task: 'A graph is a Twitter thread, labelled as a rumour or not. A node is a user in it, with features
  of their profile, and an edge is a reply. Threads of an event are linked if they share a user.
  A node is positive if its user appears in at least min_rumours (2, or by option 3 or 4) rumour
  threads of the event. This truth is a count of appearances, and no judgement of any person: a user
  who debunks rumours is positive too. User ids are not kept.'
weaknesses:
- 'The truth hardly depends on the graph labels: it mostly marks users who are active in many threads.
  So PHEME has its own ranking, and stays out of the overall mean.'
- Counting the other threads in which a near-identical profile appears finds these users with no
  labels at all. The audit gives its score, beside those of one profile column and of degree.
- The same user appears in threads of several splits, so the ceiling, which is trained on node truth,
  gains largely by recognising users.
- Only threads with both kinds of user can be scored, and many have one kind. Means of NMI or accuracy
  over all threads reward a constant answer.
- The repository of the prepared tables has no licence file.
builder: igibench.data.builders.pheme:Pheme
setting: seen
suites:
- core
sources:
  charliehebdo:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/charliehebdo.txt
    sha256: 1c29710b572fffaaa6e3549aaf31550f35f4592bfd9308b3b94ebf2e95c1371a
  ferguson:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/ferguson.txt
    sha256: ad54625d27acd46fb6e513e6ede4a984c565d22ffde84cca95c063a8d19c41a9
  germanwings-crash:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/germanwings-crash.txt
    sha256: 03207434693481372e1dd7b8325ee74a42ecf81ab903e3fc9eae5022ed7bdcb1
  ottawashooting:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/ottawashooting.txt
    sha256: 126b5fdf1ab697df14b1ca7bc8c902ed754aec6f62f3e20201a33ecfb54d5f1d
  sydneysiege:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/sydneysiege.txt
    sha256: 327e309ee7d2ebab2069b73dfd059de79cb384f73a5798356e2db6a03bdba865
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016 (arXiv 1610.07363). Tables: Bian et al.
  2020 (arXiv 2007.05970); repository IGIproblem/IGIproblem.'

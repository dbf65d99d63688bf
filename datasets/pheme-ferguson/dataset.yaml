version: 1
fingerprint: "1bb05be85125afef25fdbcbcd1a63667"
summary: Twitter threads on the Ferguson unrest; find the users who appear in several rumours.
task: 'A graph is a Twitter thread, labelled as a rumour or not. A node is a user in it, with features
  of their profile, and an edge is a reply. Threads of an event are linked if they share a user.
  A node is positive if its user appears in at least min_rumours (2, or by option 3 or 4) rumour
  threads of the event. This truth is a count of appearances, and no judgement of any person: a user
  who debunks rumours is positive too. User ids are not kept.'
weaknesses:
- 'The truth hardly depends on the graph labels: it mostly marks users who are active in many threads.
  So PHEME events stay out of the overall mean.'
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
- paper
sources:
  ferguson:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/PHEME_data/ferguson.txt
    sha256: ad54625d27acd46fb6e513e6ede4a984c565d22ffde84cca95c063a8d19c41a9
licence: The rumour annotations are CC BY. The repository of the prepared tables has no licence file.
citation: 'Rumour labels: Zubiaga, Liakata and Procter 2016 (arXiv 1610.07363). Tables: Bian et al.
  2020 (arXiv 2007.05970); repository IGIproblem/IGIproblem.'

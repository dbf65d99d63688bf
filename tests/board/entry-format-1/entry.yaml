format: 1
name: entry-format-1
method: method.py:Coarse
options:
  steps: 2
family: other
built_in: false
authors: igibench contributors
description: An entry of format 1, which every later release must open.
links:
  code: null
  paper: null
declarations:
  tuned_per_dataset: true
  pretrained: false
  outside_data: false
  node_truth: false
created: '2027-01-05'
hardware: AMD EPYC, Linux
versions:
  igibench: 0.1.0
  python: 3.11.7
  numpy: 2.4.6
  scipy: 1.17.1
  scikit-learn: 1.9.1
  torch: 2.13.0+cpu
  torch-geometric: 2.8.1
evaluator_version: 1
datasets:
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.46134708907576266, scorable_graphs: 100, pooled_auroc: 0.4551701232274679, pooled_ap: 0.0704898264892887, accuracy: 0.6142139704763354, macro_f1: 0.42476292924828024, mean_iou: 0.3279733654716942, nmi: 0.002793462377801908, ari: -0.01287118065593159, subgraph_score: 0.4078928571428571, graph_auroc: 0.4797}
    - seed: 1
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.46134708907576266, scorable_graphs: 100, pooled_auroc: 0.4551701232274679, pooled_ap: 0.0704898264892887, accuracy: 0.6142139704763354, macro_f1: 0.42476292924828024, mean_iou: 0.3279733654716942, nmi: 0.002793462377801908, ari: -0.01287118065593159, subgraph_score: 0.4078928571428571, graph_auroc: 0.4797}
    - seed: 2
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.46134708907576266, scorable_graphs: 100, pooled_auroc: 0.4551701232274679, pooled_ap: 0.0704898264892887, accuracy: 0.6142139704763354, macro_f1: 0.42476292924828024, mean_iou: 0.3279733654716942, nmi: 0.002793462377801908, ari: -0.01287118065593159, subgraph_score: 0.4078928571428571, graph_auroc: 0.4797}
    - seed: 3
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.46134708907576266, scorable_graphs: 100, pooled_auroc: 0.4551701232274679, pooled_ap: 0.0704898264892887, accuracy: 0.6142139704763354, macro_f1: 0.42476292924828024, mean_iou: 0.3279733654716942, nmi: 0.002793462377801908, ari: -0.01287118065593159, subgraph_score: 0.4078928571428571, graph_auroc: 0.4797}
    - {seed: 4, status: failed, cpu_seconds: 0.0, error: 'RuntimeError: This seed fails on purpose.'}
  sbm-multiclass[setting=seen]:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: seen
    runs:
    - {seed: 0, status: not-applicable, error: It needs two classes.}
    - {seed: 1, status: not-applicable, error: It needs two classes.}
    - {seed: 2, status: not-applicable, error: It needs two classes.}
    - {seed: 3, status: not-applicable, error: It needs two classes.}
    - {seed: 4, status: not-applicable, error: It needs two classes.}

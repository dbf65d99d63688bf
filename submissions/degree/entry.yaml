format: 1
name: degree
method: degree
options: {}
family: floor
built_in: true
authors: igibench contributors
description: The node's number of neighbours
links:
  code: null
  paper: null
declarations:
  tuned_per_dataset: false
  pretrained: false
  outside_data: false
  node_truth: false
created: '2027-01-06'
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
  sbm-cluster:
    version: 1
    fingerprint: 44a0b17392dc3fb68c7bd18b78e28756
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0035
      metrics: {score: 0.518715, scorable_graphs: 400, pooled_auroc: 0.499571, pooled_ap: 0.332932, accuracy: 0.332734, macro_f1: 0.166541, mean_iou: 0.110955, nmi: 0.000143, ari: 1.0e-06, subgraph_score: 0.50375}
    - seed: 1
      status: ok
      cpu_seconds: 0.0035
      metrics: {score: 0.518715, scorable_graphs: 400, pooled_auroc: 0.499571, pooled_ap: 0.332932, accuracy: 0.332734, macro_f1: 0.166541, mean_iou: 0.110955, nmi: 0.000143, ari: 1.0e-06, subgraph_score: 0.50375}
    - seed: 2
      status: ok
      cpu_seconds: 0.0036
      metrics: {score: 0.518715, scorable_graphs: 400, pooled_auroc: 0.499571, pooled_ap: 0.332932, accuracy: 0.332734, macro_f1: 0.166541, mean_iou: 0.110955, nmi: 0.000143, ari: 1.0e-06, subgraph_score: 0.50375}
    - seed: 3
      status: ok
      cpu_seconds: 0.0044
      metrics: {score: 0.518715, scorable_graphs: 400, pooled_auroc: 0.499571, pooled_ap: 0.332932, accuracy: 0.332734, macro_f1: 0.166541, mean_iou: 0.110955, nmi: 0.000143, ari: 1.0e-06, subgraph_score: 0.50375}
    - seed: 4
      status: ok
      cpu_seconds: 0.0036
      metrics: {score: 0.518715, scorable_graphs: 400, pooled_auroc: 0.499571, pooled_ap: 0.332932, accuracy: 0.332734, macro_f1: 0.166541, mean_iou: 0.110955, nmi: 0.000143, ari: 1.0e-06, subgraph_score: 0.50375}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.002
      metrics: {score: 0.498329, scorable_graphs: 192, pooled_auroc: 0.4993, pooled_ap: 0.504561, subgraph_score: 0.486701}
    - seed: 1
      status: ok
      cpu_seconds: 0.0017
      metrics: {score: 0.498329, scorable_graphs: 192, pooled_auroc: 0.4993, pooled_ap: 0.504561, subgraph_score: 0.486701}
    - seed: 2
      status: ok
      cpu_seconds: 0.0017
      metrics: {score: 0.498329, scorable_graphs: 192, pooled_auroc: 0.4993, pooled_ap: 0.504561, subgraph_score: 0.486701}
    - seed: 3
      status: ok
      cpu_seconds: 0.0018
      metrics: {score: 0.498329, scorable_graphs: 192, pooled_auroc: 0.4993, pooled_ap: 0.504561, subgraph_score: 0.486701}
    - seed: 4
      status: ok
      cpu_seconds: 0.0017
      metrics: {score: 0.498329, scorable_graphs: 192, pooled_auroc: 0.4993, pooled_ap: 0.504561, subgraph_score: 0.486701}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.497528, scorable_graphs: 197, pooled_auroc: 0.500198, pooled_ap: 0.496289, subgraph_score: 0.482562}
    - seed: 1
      status: ok
      cpu_seconds: 0.0014
      metrics: {score: 0.497528, scorable_graphs: 197, pooled_auroc: 0.500198, pooled_ap: 0.496289, subgraph_score: 0.482562}
    - seed: 2
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.497528, scorable_graphs: 197, pooled_auroc: 0.500198, pooled_ap: 0.496289, subgraph_score: 0.482562}
    - seed: 3
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.497528, scorable_graphs: 197, pooled_auroc: 0.500198, pooled_ap: 0.496289, subgraph_score: 0.482562}
    - seed: 4
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.497528, scorable_graphs: 197, pooled_auroc: 0.500198, pooled_ap: 0.496289, subgraph_score: 0.482562}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0013
      metrics: {score: 0.499052, scorable_graphs: 195, pooled_auroc: 0.499433, pooled_ap: 0.508597, subgraph_score: 0.491408}
    - seed: 1
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.499052, scorable_graphs: 195, pooled_auroc: 0.499433, pooled_ap: 0.508597, subgraph_score: 0.491408}
    - seed: 2
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.499052, scorable_graphs: 195, pooled_auroc: 0.499433, pooled_ap: 0.508597, subgraph_score: 0.491408}
    - seed: 3
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.499052, scorable_graphs: 195, pooled_auroc: 0.499433, pooled_ap: 0.508597, subgraph_score: 0.491408}
    - seed: 4
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.499052, scorable_graphs: 195, pooled_auroc: 0.499433, pooled_ap: 0.508597, subgraph_score: 0.491408}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0031
      metrics: {score: 0.486863, scorable_graphs: 200, pooled_auroc: 0.472866, pooled_ap: 0.09154, edge_score: 0.421829, subgraph_score: 0.467792}
    - seed: 1
      status: ok
      cpu_seconds: 0.0031
      metrics: {score: 0.486863, scorable_graphs: 200, pooled_auroc: 0.472866, pooled_ap: 0.09154, edge_score: 0.421829, subgraph_score: 0.467792}
    - seed: 2
      status: ok
      cpu_seconds: 0.003
      metrics: {score: 0.486863, scorable_graphs: 200, pooled_auroc: 0.472866, pooled_ap: 0.09154, edge_score: 0.421829, subgraph_score: 0.467792}
    - seed: 3
      status: ok
      cpu_seconds: 0.003
      metrics: {score: 0.486863, scorable_graphs: 200, pooled_auroc: 0.472866, pooled_ap: 0.09154, edge_score: 0.421829, subgraph_score: 0.467792}
    - seed: 4
      status: ok
      cpu_seconds: 0.0031
      metrics: {score: 0.486863, scorable_graphs: 200, pooled_auroc: 0.472866, pooled_ap: 0.09154, edge_score: 0.421829, subgraph_score: 0.467792}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0014
      metrics: {score: 0.474268, scorable_graphs: 100, pooled_auroc: 0.483117, pooled_ap: 0.071156, subgraph_score: 0.489917}
    - seed: 1
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.474268, scorable_graphs: 100, pooled_auroc: 0.483117, pooled_ap: 0.071156, subgraph_score: 0.489917}
    - seed: 2
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.474268, scorable_graphs: 100, pooled_auroc: 0.483117, pooled_ap: 0.071156, subgraph_score: 0.489917}
    - seed: 3
      status: ok
      cpu_seconds: 0.0015
      metrics: {score: 0.474268, scorable_graphs: 100, pooled_auroc: 0.483117, pooled_ap: 0.071156, subgraph_score: 0.489917}
    - seed: 4
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.474268, scorable_graphs: 100, pooled_auroc: 0.483117, pooled_ap: 0.071156, subgraph_score: 0.489917}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.635288, scorable_graphs: 100, pooled_auroc: 0.631403, pooled_ap: 0.055573, edge_score: 0.467408, subgraph_score: 0.764554}
    - seed: 1
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.635288, scorable_graphs: 100, pooled_auroc: 0.631403, pooled_ap: 0.055573, edge_score: 0.467408, subgraph_score: 0.764554}
    - seed: 2
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.635288, scorable_graphs: 100, pooled_auroc: 0.631403, pooled_ap: 0.055573, edge_score: 0.467408, subgraph_score: 0.764554}
    - seed: 3
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.635288, scorable_graphs: 100, pooled_auroc: 0.631403, pooled_ap: 0.055573, edge_score: 0.467408, subgraph_score: 0.764554}
    - seed: 4
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.635288, scorable_graphs: 100, pooled_auroc: 0.631403, pooled_ap: 0.055573, edge_score: 0.467408, subgraph_score: 0.764554}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0014
      metrics: {score: 0.654274, scorable_graphs: 702, pooled_auroc: 0.601067, pooled_ap: 0.214444}
    - seed: 1
      status: ok
      cpu_seconds: 0.0014
      metrics: {score: 0.654274, scorable_graphs: 702, pooled_auroc: 0.601067, pooled_ap: 0.214444}
    - seed: 2
      status: ok
      cpu_seconds: 0.0018
      metrics: {score: 0.654274, scorable_graphs: 702, pooled_auroc: 0.601067, pooled_ap: 0.214444}
    - seed: 3
      status: ok
      cpu_seconds: 0.0015
      metrics: {score: 0.654274, scorable_graphs: 702, pooled_auroc: 0.601067, pooled_ap: 0.214444}
    - seed: 4
      status: ok
      cpu_seconds: 0.0014
      metrics: {score: 0.654274, scorable_graphs: 702, pooled_auroc: 0.601067, pooled_ap: 0.214444}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.416788, scorable_graphs: 184, pooled_auroc: 0.421283, pooled_ap: 0.054031, edge_score: 0.143936, subgraph_score: 0.197738}
    - seed: 1
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.416788, scorable_graphs: 184, pooled_auroc: 0.421283, pooled_ap: 0.054031, edge_score: 0.143936, subgraph_score: 0.197738}
    - seed: 2
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.416788, scorable_graphs: 184, pooled_auroc: 0.421283, pooled_ap: 0.054031, edge_score: 0.143936, subgraph_score: 0.197738}
    - seed: 3
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.416788, scorable_graphs: 184, pooled_auroc: 0.421283, pooled_ap: 0.054031, edge_score: 0.143936, subgraph_score: 0.197738}
    - seed: 4
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.416788, scorable_graphs: 184, pooled_auroc: 0.421283, pooled_ap: 0.054031, edge_score: 0.143936, subgraph_score: 0.197738}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.477823, scorable_graphs: 112, pooled_auroc: 0.479306, pooled_ap: 0.055579, edge_score: 0.332947, subgraph_score: 0.487564}
    - seed: 1
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.477823, scorable_graphs: 112, pooled_auroc: 0.479306, pooled_ap: 0.055579, edge_score: 0.332947, subgraph_score: 0.487564}
    - seed: 2
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.477823, scorable_graphs: 112, pooled_auroc: 0.479306, pooled_ap: 0.055579, edge_score: 0.332947, subgraph_score: 0.487564}
    - seed: 3
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.477823, scorable_graphs: 112, pooled_auroc: 0.479306, pooled_ap: 0.055579, edge_score: 0.332947, subgraph_score: 0.487564}
    - seed: 4
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.477823, scorable_graphs: 112, pooled_auroc: 0.479306, pooled_ap: 0.055579, edge_score: 0.332947, subgraph_score: 0.487564}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.274476, scorable_graphs: 47, pooled_auroc: 0.294852, pooled_ap: 0.01887, edge_score: 0.183443, subgraph_score: 0.3059}
    - seed: 1
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.274476, scorable_graphs: 47, pooled_auroc: 0.294852, pooled_ap: 0.01887, edge_score: 0.183443, subgraph_score: 0.3059}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.274476, scorable_graphs: 47, pooled_auroc: 0.294852, pooled_ap: 0.01887, edge_score: 0.183443, subgraph_score: 0.3059}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.274476, scorable_graphs: 47, pooled_auroc: 0.294852, pooled_ap: 0.01887, edge_score: 0.183443, subgraph_score: 0.3059}
    - seed: 4
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.274476, scorable_graphs: 47, pooled_auroc: 0.294852, pooled_ap: 0.01887, edge_score: 0.183443, subgraph_score: 0.3059}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.377806, scorable_graphs: 203, pooled_auroc: 0.407902, pooled_ap: 0.045169, edge_score: 0.138494, subgraph_score: 0.0}
    - seed: 1
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.377806, scorable_graphs: 203, pooled_auroc: 0.407902, pooled_ap: 0.045169, edge_score: 0.138494, subgraph_score: 0.0}
    - seed: 2
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.377806, scorable_graphs: 203, pooled_auroc: 0.407902, pooled_ap: 0.045169, edge_score: 0.138494, subgraph_score: 0.0}
    - seed: 3
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.377806, scorable_graphs: 203, pooled_auroc: 0.407902, pooled_ap: 0.045169, edge_score: 0.138494, subgraph_score: 0.0}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.377806, scorable_graphs: 203, pooled_auroc: 0.407902, pooled_ap: 0.045169, edge_score: 0.138494, subgraph_score: 0.0}

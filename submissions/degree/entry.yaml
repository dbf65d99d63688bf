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
created: '2027-01-07'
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
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 4
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 1
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 4
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0005
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 1
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 2
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 3
      status: ok
      cpu_seconds: 0.0005
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 4
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 4
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 1
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 2
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 3
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 4
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 1
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 2
      status: ok
      cpu_seconds: 0.0005
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 3
      status: ok
      cpu_seconds: 0.0005
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 4
      status: ok
      cpu_seconds: 0.0005
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 1
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 2
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 3
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
    - seed: 4
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.373219, scorable_graphs: 20, pooled_auroc: 0.314732, pooled_ap: 0.427925}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.369141, scorable_graphs: 20, pooled_auroc: 0.329863, pooled_ap: 0.428534}
    - seed: 1
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.369141, scorable_graphs: 20, pooled_auroc: 0.329863, pooled_ap: 0.428534}
    - seed: 2
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.369141, scorable_graphs: 20, pooled_auroc: 0.329863, pooled_ap: 0.428534}
    - seed: 3
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.369141, scorable_graphs: 20, pooled_auroc: 0.329863, pooled_ap: 0.428534}
    - seed: 4
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.369141, scorable_graphs: 20, pooled_auroc: 0.329863, pooled_ap: 0.428534}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 1
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 2
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 3
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
    - seed: 4
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.639961, scorable_graphs: 236, pooled_auroc: 0.595696, pooled_ap: 0.210238}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
    - seed: 4
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.680798, scorable_graphs: 145, pooled_auroc: 0.613571, pooled_ap: 0.209795}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
    - seed: 4
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.742054, scorable_graphs: 48, pooled_auroc: 0.691131, pooled_ap: 0.316981}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
    - seed: 4
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.652439, scorable_graphs: 118, pooled_auroc: 0.606715, pooled_ap: 0.240915}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 1
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 2
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 3
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
    - seed: 4
      status: ok
      cpu_seconds: 0.0002
      metrics: {score: 0.625469, scorable_graphs: 155, pooled_auroc: 0.578374, pooled_ap: 0.215146}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.002
      metrics: {score: 0.50828, scorable_graphs: 200, pooled_auroc: 0.498065, pooled_ap: 0.249324, accuracy: 0.244975, macro_f1: 0.10253, mean_iou: 0.063282, nmi: 0.000182, ari: -5.3e-05, subgraph_score: 0.51087}
    - seed: 1
      status: ok
      cpu_seconds: 0.002
      metrics: {score: 0.50828, scorable_graphs: 200, pooled_auroc: 0.498065, pooled_ap: 0.249324, accuracy: 0.244975, macro_f1: 0.10253, mean_iou: 0.063282, nmi: 0.000182, ari: -5.3e-05, subgraph_score: 0.51087}
    - seed: 2
      status: ok
      cpu_seconds: 0.0021
      metrics: {score: 0.50828, scorable_graphs: 200, pooled_auroc: 0.498065, pooled_ap: 0.249324, accuracy: 0.244975, macro_f1: 0.10253, mean_iou: 0.063282, nmi: 0.000182, ari: -5.3e-05, subgraph_score: 0.51087}
    - seed: 3
      status: ok
      cpu_seconds: 0.0022
      metrics: {score: 0.50828, scorable_graphs: 200, pooled_auroc: 0.498065, pooled_ap: 0.249324, accuracy: 0.244975, macro_f1: 0.10253, mean_iou: 0.063282, nmi: 0.000182, ari: -5.3e-05, subgraph_score: 0.51087}
    - seed: 4
      status: ok
      cpu_seconds: 0.002
      metrics: {score: 0.50828, scorable_graphs: 200, pooled_auroc: 0.498065, pooled_ap: 0.249324, accuracy: 0.244975, macro_f1: 0.10253, mean_iou: 0.063282, nmi: 0.000182, ari: -5.3e-05, subgraph_score: 0.51087}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.517521, scorable_graphs: 195, pooled_auroc: 0.510362, pooled_ap: 0.502621, subgraph_score: 0.548157}
    - seed: 1
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.517521, scorable_graphs: 195, pooled_auroc: 0.510362, pooled_ap: 0.502621, subgraph_score: 0.548157}
    - seed: 2
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.517521, scorable_graphs: 195, pooled_auroc: 0.510362, pooled_ap: 0.502621, subgraph_score: 0.548157}
    - seed: 3
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.517521, scorable_graphs: 195, pooled_auroc: 0.510362, pooled_ap: 0.502621, subgraph_score: 0.548157}
    - seed: 4
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.517521, scorable_graphs: 195, pooled_auroc: 0.510362, pooled_ap: 0.502621, subgraph_score: 0.548157}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.467088, scorable_graphs: 100, pooled_auroc: 0.479702, pooled_ap: 0.071918, subgraph_score: 0.448048}
    - seed: 1
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.467088, scorable_graphs: 100, pooled_auroc: 0.479702, pooled_ap: 0.071918, subgraph_score: 0.448048}
    - seed: 2
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.467088, scorable_graphs: 100, pooled_auroc: 0.479702, pooled_ap: 0.071918, subgraph_score: 0.448048}
    - seed: 3
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.467088, scorable_graphs: 100, pooled_auroc: 0.479702, pooled_ap: 0.071918, subgraph_score: 0.448048}
    - seed: 4
      status: ok
      cpu_seconds: 0.0012
      metrics: {score: 0.467088, scorable_graphs: 100, pooled_auroc: 0.479702, pooled_ap: 0.071918, subgraph_score: 0.448048}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0019
      metrics: {score: 0.635658, scorable_graphs: 999, pooled_auroc: 0.606797, pooled_ap: 0.239641, edge_score: 0.498698, subgraph_score: 0.8065}
    - seed: 1
      status: ok
      cpu_seconds: 0.0019
      metrics: {score: 0.635658, scorable_graphs: 999, pooled_auroc: 0.606797, pooled_ap: 0.239641, edge_score: 0.498698, subgraph_score: 0.8065}
    - seed: 2
      status: ok
      cpu_seconds: 0.0018
      metrics: {score: 0.635658, scorable_graphs: 999, pooled_auroc: 0.606797, pooled_ap: 0.239641, edge_score: 0.498698, subgraph_score: 0.8065}
    - seed: 3
      status: ok
      cpu_seconds: 0.0019
      metrics: {score: 0.635658, scorable_graphs: 999, pooled_auroc: 0.606797, pooled_ap: 0.239641, edge_score: 0.498698, subgraph_score: 0.8065}
    - seed: 4
      status: ok
      cpu_seconds: 0.0018
      metrics: {score: 0.635658, scorable_graphs: 999, pooled_auroc: 0.606797, pooled_ap: 0.239641, edge_score: 0.498698, subgraph_score: 0.8065}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.58888, scorable_graphs: 226, pooled_auroc: 0.557657, subgraph_score: 0.543665}
    - seed: 1
      status: ok
      cpu_seconds: 0.0003
      metrics: {score: 0.58888, scorable_graphs: 226, pooled_auroc: 0.557657, subgraph_score: 0.543665}
    - seed: 2
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.58888, scorable_graphs: 226, pooled_auroc: 0.557657, subgraph_score: 0.543665}
    - seed: 3
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.58888, scorable_graphs: 226, pooled_auroc: 0.557657, subgraph_score: 0.543665}
    - seed: 4
      status: ok
      cpu_seconds: 0.0004
      metrics: {score: 0.58888, scorable_graphs: 226, pooled_auroc: 0.557657, subgraph_score: 0.543665}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.523648, scorable_graphs: 133, pooled_auroc: 0.50367, pooled_ap: 0.038057, edge_score: 0.515435, subgraph_score: 0.406547}
    - seed: 1
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.523648, scorable_graphs: 133, pooled_auroc: 0.50367, pooled_ap: 0.038057, edge_score: 0.515435, subgraph_score: 0.406547}
    - seed: 2
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.523648, scorable_graphs: 133, pooled_auroc: 0.50367, pooled_ap: 0.038057, edge_score: 0.515435, subgraph_score: 0.406547}
    - seed: 3
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.523648, scorable_graphs: 133, pooled_auroc: 0.50367, pooled_ap: 0.038057, edge_score: 0.515435, subgraph_score: 0.406547}
    - seed: 4
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.523648, scorable_graphs: 133, pooled_auroc: 0.50367, pooled_ap: 0.038057, edge_score: 0.515435, subgraph_score: 0.406547}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0029
      metrics: {score: 0.271844, scorable_graphs: 1724, pooled_auroc: 0.273086, pooled_ap: 0.034156, subgraph_score: 0.33106}
    - seed: 1
      status: ok
      cpu_seconds: 0.0028
      metrics: {score: 0.271844, scorable_graphs: 1724, pooled_auroc: 0.273086, pooled_ap: 0.034156, subgraph_score: 0.33106}
    - seed: 2
      status: ok
      cpu_seconds: 0.0031
      metrics: {score: 0.271844, scorable_graphs: 1724, pooled_auroc: 0.273086, pooled_ap: 0.034156, subgraph_score: 0.33106}
    - seed: 3
      status: ok
      cpu_seconds: 0.003
      metrics: {score: 0.271844, scorable_graphs: 1724, pooled_auroc: 0.273086, pooled_ap: 0.034156, subgraph_score: 0.33106}
    - seed: 4
      status: ok
      cpu_seconds: 0.0037
      metrics: {score: 0.271844, scorable_graphs: 1724, pooled_auroc: 0.273086, pooled_ap: 0.034156, subgraph_score: 0.33106}

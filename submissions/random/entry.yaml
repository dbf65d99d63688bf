format: 1
name: random
method: random
options: {}
family: floor
built_in: true
authors: igibench contributors
description: A random score for each node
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
      cpu_seconds: 0.001
      metrics: {score: 0.497161, scorable_graphs: 400, pooled_auroc: 0.495976, pooled_ap: 0.332096, accuracy: 0.331497, macro_f1: 0.331497, mean_iou: 0.198681, nmi: 3.6e-05, ari: -7.3e-05, subgraph_score: 0.492083}
    - seed: 1
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.504209, scorable_graphs: 400, pooled_auroc: 0.503133, pooled_ap: 0.335325, accuracy: 0.336106, macro_f1: 0.336124, mean_iou: 0.202021, nmi: 0.000154, ari: 5.6e-05, subgraph_score: 0.512917}
    - seed: 2
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.504457, scorable_graphs: 400, pooled_auroc: 0.505079, pooled_ap: 0.336315, accuracy: 0.337118, macro_f1: 0.337096, mean_iou: 0.202723, nmi: 0.000136, ari: 3.6e-05, subgraph_score: 0.508333}
    - seed: 3
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.50115, scorable_graphs: 400, pooled_auroc: 0.500897, pooled_ap: 0.335037, accuracy: 0.335656, macro_f1: 0.335654, mean_iou: 0.201677, nmi: 6.4e-05, ari: -4.2e-05, subgraph_score: 0.505833}
    - seed: 4
      status: ok
      cpu_seconds: 0.0011
      metrics: {score: 0.502386, scorable_graphs: 400, pooled_auroc: 0.501249, pooled_ap: 0.334183, accuracy: 0.335375, macro_f1: 0.335374, mean_iou: 0.201471, nmi: 2.0e-05, ari: -9.1e-05, subgraph_score: 0.51625}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.496906, scorable_graphs: 192, pooled_auroc: 0.49776, pooled_ap: 0.505052, subgraph_score: 0.476992}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.499692, scorable_graphs: 192, pooled_auroc: 0.502887, pooled_ap: 0.509283, subgraph_score: 0.499646}
    - seed: 2
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.496726, scorable_graphs: 192, pooled_auroc: 0.499726, pooled_ap: 0.502303, subgraph_score: 0.481403}
    - seed: 3
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.514866, scorable_graphs: 192, pooled_auroc: 0.510995, pooled_ap: 0.517602, subgraph_score: 0.536081}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.504911, scorable_graphs: 192, pooled_auroc: 0.507436, pooled_ap: 0.516258, subgraph_score: 0.515481}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.493138, scorable_graphs: 197, pooled_auroc: 0.496017, pooled_ap: 0.493988, subgraph_score: 0.492779}
    - seed: 1
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.501304, scorable_graphs: 197, pooled_auroc: 0.498187, pooled_ap: 0.494737, subgraph_score: 0.516111}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.497739, scorable_graphs: 197, pooled_auroc: 0.495856, pooled_ap: 0.492845, subgraph_score: 0.486513}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.499096, scorable_graphs: 197, pooled_auroc: 0.498887, pooled_ap: 0.495526, subgraph_score: 0.510162}
    - seed: 4
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.49733, scorable_graphs: 197, pooled_auroc: 0.495626, pooled_ap: 0.493396, subgraph_score: 0.490513}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.498868, scorable_graphs: 195, pooled_auroc: 0.499684, pooled_ap: 0.504549, subgraph_score: 0.490953}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.498956, scorable_graphs: 195, pooled_auroc: 0.499296, pooled_ap: 0.505954, subgraph_score: 0.492332}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.499534, scorable_graphs: 195, pooled_auroc: 0.504798, pooled_ap: 0.511911, subgraph_score: 0.496538}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.495947, scorable_graphs: 195, pooled_auroc: 0.498853, pooled_ap: 0.505245, subgraph_score: 0.490719}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.498871, scorable_graphs: 195, pooled_auroc: 0.501457, pooled_ap: 0.507801, subgraph_score: 0.498826}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.494228, scorable_graphs: 200, pooled_auroc: 0.496076, pooled_ap: 0.098839, edge_score: 0.489869, subgraph_score: 0.514917}
    - seed: 1
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.509557, scorable_graphs: 200, pooled_auroc: 0.50516, pooled_ap: 0.102499, edge_score: 0.511785, subgraph_score: 0.531}
    - seed: 2
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.504315, scorable_graphs: 200, pooled_auroc: 0.50474, pooled_ap: 0.101609, edge_score: 0.501951, subgraph_score: 0.512417}
    - seed: 3
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.495334, scorable_graphs: 200, pooled_auroc: 0.496624, pooled_ap: 0.098853, edge_score: 0.493771, subgraph_score: 0.4775}
    - seed: 4
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.502633, scorable_graphs: 200, pooled_auroc: 0.501522, pooled_ap: 0.100286, edge_score: 0.501233, subgraph_score: 0.523}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.493851, scorable_graphs: 100, pooled_auroc: 0.50103, pooled_ap: 0.074631, subgraph_score: 0.492452}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.486837, scorable_graphs: 100, pooled_auroc: 0.48816, pooled_ap: 0.071643, subgraph_score: 0.446}
    - seed: 2
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.500532, scorable_graphs: 100, pooled_auroc: 0.508617, pooled_ap: 0.077157, subgraph_score: 0.50881}
    - seed: 3
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.522138, scorable_graphs: 100, pooled_auroc: 0.521967, pooled_ap: 0.080037, subgraph_score: 0.570286}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.478983, scorable_graphs: 100, pooled_auroc: 0.486231, pooled_ap: 0.071462, subgraph_score: 0.451476}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.491833, scorable_graphs: 100, pooled_auroc: 0.490668, pooled_ap: 0.040322, edge_score: 0.484434, subgraph_score: 0.451389}
    - seed: 1
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.538918, scorable_graphs: 100, pooled_auroc: 0.530499, pooled_ap: 0.043646, edge_score: 0.545867, subgraph_score: 0.585}
    - seed: 2
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.504589, scorable_graphs: 100, pooled_auroc: 0.504757, pooled_ap: 0.039885, edge_score: 0.50185, subgraph_score: 0.533214}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.482375, scorable_graphs: 100, pooled_auroc: 0.485228, pooled_ap: 0.040766, edge_score: 0.480524, subgraph_score: 0.446171}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.497375, scorable_graphs: 100, pooled_auroc: 0.493521, pooled_ap: 0.038994, edge_score: 0.495312, subgraph_score: 0.502718}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.505168, scorable_graphs: 702, pooled_auroc: 0.503292, pooled_ap: 0.123723}
    - seed: 1
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.496583, scorable_graphs: 702, pooled_auroc: 0.499136, pooled_ap: 0.125428}
    - seed: 2
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.490769, scorable_graphs: 702, pooled_auroc: 0.495762, pooled_ap: 0.123542}
    - seed: 3
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.501012, scorable_graphs: 702, pooled_auroc: 0.507835, pooled_ap: 0.128506}
    - seed: 4
      status: ok
      cpu_seconds: 0.001
      metrics: {score: 0.48865, scorable_graphs: 702, pooled_auroc: 0.49081, pooled_ap: 0.121393}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0009
      metrics: {score: 0.525904, scorable_graphs: 184, pooled_auroc: 0.512879, pooled_ap: 0.063817, edge_score: 0.529793, subgraph_score: 0.503952}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.513289, scorable_graphs: 184, pooled_auroc: 0.512825, pooled_ap: 0.064233, edge_score: 0.525607, subgraph_score: 0.460886}
    - seed: 2
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.493894, scorable_graphs: 184, pooled_auroc: 0.496901, pooled_ap: 0.06179, edge_score: 0.494673, subgraph_score: 0.496936}
    - seed: 3
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.510515, scorable_graphs: 184, pooled_auroc: 0.513313, pooled_ap: 0.064068, edge_score: 0.511677, subgraph_score: 0.53505}
    - seed: 4
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.497763, scorable_graphs: 184, pooled_auroc: 0.490831, pooled_ap: 0.059568, edge_score: 0.488254, subgraph_score: 0.502948}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.481926, scorable_graphs: 112, pooled_auroc: 0.492181, pooled_ap: 0.056137, edge_score: 0.476451, subgraph_score: 0.498038}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.483355, scorable_graphs: 112, pooled_auroc: 0.497211, pooled_ap: 0.056901, edge_score: 0.480876, subgraph_score: 0.466081}
    - seed: 2
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.472151, scorable_graphs: 112, pooled_auroc: 0.48629, pooled_ap: 0.053959, edge_score: 0.482832, subgraph_score: 0.434608}
    - seed: 3
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.509448, scorable_graphs: 112, pooled_auroc: 0.504595, pooled_ap: 0.057257, edge_score: 0.523392, subgraph_score: 0.494368}
    - seed: 4
      status: ok
      cpu_seconds: 0.0008
      metrics: {score: 0.51693, scorable_graphs: 112, pooled_auroc: 0.49982, pooled_ap: 0.056309, edge_score: 0.520731, subgraph_score: 0.514857}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.500859, scorable_graphs: 47, pooled_auroc: 0.498776, pooled_ap: 0.019892, edge_score: 0.494307, subgraph_score: 0.564986}
    - seed: 1
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.549071, scorable_graphs: 47, pooled_auroc: 0.537269, pooled_ap: 0.020867, edge_score: 0.565111, subgraph_score: 0.566352}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.537496, scorable_graphs: 47, pooled_auroc: 0.515262, pooled_ap: 0.022588, edge_score: 0.578843, subgraph_score: 0.557318}
    - seed: 3
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.465703, scorable_graphs: 47, pooled_auroc: 0.47782, pooled_ap: 0.017404, edge_score: 0.418158, subgraph_score: 0.440686}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.50077, scorable_graphs: 47, pooled_auroc: 0.509283, pooled_ap: 0.025322, edge_score: 0.500912, subgraph_score: 0.494748}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.495917, scorable_graphs: 203, pooled_auroc: 0.495475, pooled_ap: 0.049355, edge_score: 0.490508, subgraph_score: 0.5}
    - seed: 1
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.489555, scorable_graphs: 203, pooled_auroc: 0.501403, pooled_ap: 0.049057, edge_score: 0.480249, subgraph_score: 0.666667}
    - seed: 2
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.509699, scorable_graphs: 203, pooled_auroc: 0.509721, pooled_ap: 0.050765, edge_score: 0.521633, subgraph_score: 0.555556}
    - seed: 3
      status: ok
      cpu_seconds: 0.0006
      metrics: {score: 0.478476, scorable_graphs: 203, pooled_auroc: 0.493822, pooled_ap: 0.049013, edge_score: 0.460902, subgraph_score: 0.111111}
    - seed: 4
      status: ok
      cpu_seconds: 0.0007
      metrics: {score: 0.494551, scorable_graphs: 203, pooled_auroc: 0.50028, pooled_ap: 0.048489, edge_score: 0.485936, subgraph_score: 0.555556}

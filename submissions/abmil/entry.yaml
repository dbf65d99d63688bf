format: 1
name: abmil
method: abmil
options: {}
family: MIL
built_in: true
authors: igibench contributors
description: An MLP with gated attention pooling
links:
  code: null
  paper: null
declarations:
  tuned_per_dataset: false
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
  sbm-cluster:
    version: 1
    fingerprint: 44a0b17392dc3fb68c7bd18b78e28756
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7752
      metrics: {score: 0.499435, scorable_graphs: 400, pooled_auroc: 0.500818, pooled_ap: 0.348723, accuracy: 0.3356, macro_f1: 0.202054, mean_iou: 0.129125, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.66, graph_auroc: 0.526613, graph_accuracy: 0.3525}
    - seed: 1
      status: ok
      cpu_seconds: 1.7282
      metrics: {score: 0.502104, scorable_graphs: 400, pooled_auroc: 0.500589, pooled_ap: 0.348622, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.490833, graph_auroc: 0.486433, graph_accuracy: 0.3325}
    - seed: 2
      status: ok
      cpu_seconds: 1.5638
      metrics: {score: 0.512891, scorable_graphs: 400, pooled_auroc: 0.510471, pooled_ap: 0.354498, accuracy: 0.33279, macro_f1: 0.203292, mean_iou: 0.12947, nmi: 0.061838, ari: 0.002148, subgraph_score: 0.615833, graph_auroc: 0.474926, graph_accuracy: 0.3325}
    - seed: 3
      status: ok
      cpu_seconds: 2.0558
      metrics: {score: 0.486634, scorable_graphs: 400, pooled_auroc: 0.48889, pooled_ap: 0.331298, accuracy: 0.33279, macro_f1: 0.201049, mean_iou: 0.128206, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.318333, graph_auroc: 0.513661, graph_accuracy: 0.3325}
    - seed: 4
      status: ok
      cpu_seconds: 1.584
      metrics: {score: 0.495318, scorable_graphs: 400, pooled_auroc: 0.49778, pooled_ap: 0.333358, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.167917, graph_auroc: 0.525602, graph_accuracy: 0.3375}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.1202
      metrics: {score: 0.746876, scorable_graphs: 192, pooled_auroc: 0.748707, pooled_ap: 0.748169, accuracy: 0.677809, macro_f1: 0.676461, mean_iou: 0.511477, nmi: 0.097095, ari: 0.126395, subgraph_score: 0.979731, graph_auroc: 0.8992, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 3.6695
      metrics: {score: 0.750078, scorable_graphs: 192, pooled_auroc: 0.752291, pooled_ap: 0.752012, accuracy: 0.686088, macro_f1: 0.68577, mean_iou: 0.521892, nmi: 0.103818, ari: 0.138448, subgraph_score: 0.983905, graph_auroc: 0.9058, graph_accuracy: 0.845}
    - seed: 2
      status: ok
      cpu_seconds: 3.2435
      metrics: {score: 0.748456, scorable_graphs: 192, pooled_auroc: 0.75045, pooled_ap: 0.751671, accuracy: 0.683921, macro_f1: 0.683241, mean_iou: 0.51907, nmi: 0.102375, ari: 0.135241, subgraph_score: 0.982805, graph_auroc: 0.9036, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 4.0808
      metrics: {score: 0.748823, scorable_graphs: 192, pooled_auroc: 0.750883, pooled_ap: 0.749937, accuracy: 0.682529, macro_f1: 0.682275, mean_iou: 0.517838, nmi: 0.099589, ari: 0.133199, subgraph_score: 0.980961, graph_auroc: 0.9122, graph_accuracy: 0.845}
    - seed: 4
      status: ok
      cpu_seconds: 3.8386
      metrics: {score: 0.749327, scorable_graphs: 192, pooled_auroc: 0.751001, pooled_ap: 0.749909, accuracy: 0.683535, macro_f1: 0.683025, mean_iou: 0.518773, nmi: 0.101465, ari: 0.134672, subgraph_score: 0.981033, graph_auroc: 0.8973, graph_accuracy: 0.835}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.1444
      metrics: {score: 0.703421, scorable_graphs: 197, pooled_auroc: 0.703158, pooled_ap: 0.675795, accuracy: 0.651757, macro_f1: 0.651561, mean_iou: 0.483253, nmi: 0.067973, ari: 0.092051, subgraph_score: 0.870169, graph_auroc: 0.7573, graph_accuracy: 0.67}
    - seed: 1
      status: ok
      cpu_seconds: 2.2558
      metrics: {score: 0.703586, scorable_graphs: 197, pooled_auroc: 0.701658, pooled_ap: 0.67214, accuracy: 0.64859, macro_f1: 0.647908, mean_iou: 0.479383, nmi: 0.065053, ari: 0.088246, subgraph_score: 0.841696, graph_auroc: 0.7156, graph_accuracy: 0.6}
    - seed: 2
      status: ok
      cpu_seconds: 1.7232
      metrics: {score: 0.708043, scorable_graphs: 197, pooled_auroc: 0.705721, pooled_ap: 0.693773, accuracy: 0.649594, macro_f1: 0.643956, mean_iou: 0.476491, nmi: 0.070885, ari: 0.089446, subgraph_score: 0.87683, graph_auroc: 0.7077, graph_accuracy: 0.675}
    - seed: 3
      status: ok
      cpu_seconds: 1.5727
      metrics: {score: 0.726687, scorable_graphs: 197, pooled_auroc: 0.726927, pooled_ap: 0.712469, accuracy: 0.668752, macro_f1: 0.668203, mean_iou: 0.501884, nmi: 0.084231, ari: 0.113841, subgraph_score: 0.938312, graph_auroc: 0.7947, graph_accuracy: 0.715}
    - seed: 4
      status: ok
      cpu_seconds: 2.0484
      metrics: {score: 0.728414, scorable_graphs: 197, pooled_auroc: 0.727346, pooled_ap: 0.704968, accuracy: 0.665199, macro_f1: 0.662263, mean_iou: 0.495891, nmi: 0.083548, ari: 0.109095, subgraph_score: 0.916508, graph_auroc: 0.7325, graph_accuracy: 0.7}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.454
      metrics: {score: 0.74314, scorable_graphs: 195, pooled_auroc: 0.742601, pooled_ap: 0.74225, accuracy: 0.676138, macro_f1: 0.676075, mean_iou: 0.510677, nmi: 0.092034, ari: 0.124029, subgraph_score: 0.97701, graph_auroc: 0.9127, graph_accuracy: 0.825}
    - seed: 1
      status: ok
      cpu_seconds: 1.8595
      metrics: {score: 0.741776, scorable_graphs: 195, pooled_auroc: 0.741713, pooled_ap: 0.742606, accuracy: 0.672937, macro_f1: 0.672843, mean_iou: 0.507008, nmi: 0.088026, ari: 0.119561, subgraph_score: 0.975071, graph_auroc: 0.9096, graph_accuracy: 0.83}
    - seed: 2
      status: ok
      cpu_seconds: 2.0755
      metrics: {score: 0.7433, scorable_graphs: 195, pooled_auroc: 0.742873, pooled_ap: 0.740433, accuracy: 0.678011, macro_f1: 0.677888, mean_iou: 0.512766, nmi: 0.09428, ari: 0.126683, subgraph_score: 0.974339, graph_auroc: 0.9096, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 2.7118
      metrics: {score: 0.742357, scorable_graphs: 195, pooled_auroc: 0.741627, pooled_ap: 0.739639, accuracy: 0.675669, macro_f1: 0.675616, mean_iou: 0.510151, nmi: 0.090921, ari: 0.12337, subgraph_score: 0.975535, graph_auroc: 0.9087, graph_accuracy: 0.82}
    - seed: 4
      status: ok
      cpu_seconds: 4.0937
      metrics: {score: 0.742028, scorable_graphs: 195, pooled_auroc: 0.741074, pooled_ap: 0.740053, accuracy: 0.676996, macro_f1: 0.676623, mean_iou: 0.51139, nmi: 0.092394, ari: 0.125242, subgraph_score: 0.974039, graph_auroc: 0.9095, graph_accuracy: 0.82}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4326
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.492542, graph_auroc: 0.487075, graph_accuracy: 0.5025}
    - seed: 1
      status: ok
      cpu_seconds: 1.4306
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.463577, subgraph_score: 0.489125, graph_auroc: 0.4853, graph_accuracy: 0.47}
    - seed: 2
      status: ok
      cpu_seconds: 1.6376
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.527255, subgraph_score: 0.491042, graph_auroc: 0.495525, graph_accuracy: 0.505}
    - seed: 3
      status: ok
      cpu_seconds: 1.6638
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.497208, graph_auroc: 0.48755, graph_accuracy: 0.4925}
    - seed: 4
      status: ok
      cpu_seconds: 1.8404
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.494292, graph_auroc: 0.487337, graph_accuracy: 0.5025}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.4015
      metrics: {score: 0.832847, scorable_graphs: 100, pooled_auroc: 0.834131, pooled_ap: 0.399039, accuracy: 0.803759, macro_f1: 0.616685, mean_iou: 0.502092, nmi: 0.104798, ari: 0.194744, subgraph_score: 0.996071, graph_auroc: 0.9504, graph_accuracy: 0.86}
    - seed: 1
      status: ok
      cpu_seconds: 3.0674
      metrics: {score: 0.838019, scorable_graphs: 100, pooled_auroc: 0.838221, pooled_ap: 0.405026, accuracy: 0.814868, macro_f1: 0.626172, mean_iou: 0.512307, nmi: 0.111843, ari: 0.210511, subgraph_score: 0.9955, graph_auroc: 0.9531, graph_accuracy: 0.89}
    - seed: 2
      status: ok
      cpu_seconds: 3.0933
      metrics: {score: 0.844273, scorable_graphs: 100, pooled_auroc: 0.843488, pooled_ap: 0.409916, accuracy: 0.825902, macro_f1: 0.637364, mean_iou: 0.523855, nmi: 0.122394, ari: 0.2296, subgraph_score: 1.0, graph_auroc: 0.9603, graph_accuracy: 0.9}
    - seed: 3
      status: ok
      cpu_seconds: 1.697
      metrics: {score: 0.843341, scorable_graphs: 100, pooled_auroc: 0.843745, pooled_ap: 0.410229, accuracy: 0.804139, macro_f1: 0.620028, mean_iou: 0.504577, nmi: 0.111351, ari: 0.19996, subgraph_score: 1.0, graph_auroc: 0.9574, graph_accuracy: 0.89}
    - seed: 4
      status: ok
      cpu_seconds: 2.194
      metrics: {score: 0.841691, scorable_graphs: 100, pooled_auroc: 0.84218, pooled_ap: 0.407095, accuracy: 0.814716, macro_f1: 0.626842, mean_iou: 0.512741, nmi: 0.11339, ari: 0.211561, subgraph_score: 1.0, graph_auroc: 0.9523, graph_accuracy: 0.875}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0045
      metrics: {score: 0.583847, scorable_graphs: 100, pooled_auroc: 0.58242, pooled_ap: 0.060424, accuracy: 0.645477, macro_f1: 0.43186, mean_iou: 0.34161, nmi: 0.000897, ari: 0.006253, edge_score: 0.648846, subgraph_score: 0.713214, graph_auroc: 0.5157, graph_accuracy: 0.505}
    - seed: 1
      status: ok
      cpu_seconds: 2.1072
      metrics: {score: 0.583847, scorable_graphs: 100, pooled_auroc: 0.58242, pooled_ap: 0.060424, accuracy: 0.645477, macro_f1: 0.43186, mean_iou: 0.34161, nmi: 0.000897, ari: 0.006253, edge_score: 0.647756, subgraph_score: 0.712282, graph_auroc: 0.5173, graph_accuracy: 0.51}
    - seed: 2
      status: ok
      cpu_seconds: 2.3892
      metrics: {score: 0.582322, scorable_graphs: 100, pooled_auroc: 0.58071, pooled_ap: 0.058667, accuracy: 0.645477, macro_f1: 0.43186, mean_iou: 0.34161, nmi: 0.000897, ari: 0.006253, edge_score: 0.650459, subgraph_score: 0.725278, graph_auroc: 0.5137, graph_accuracy: 0.5}
    - seed: 3
      status: ok
      cpu_seconds: 2.6549
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.712024, macro_f1: 0.464695, mean_iou: 0.380195, nmi: 0.00424, ari: 0.020277, edge_score: 0.648775, subgraph_score: 0.72504, graph_auroc: 0.5142, graph_accuracy: 0.505}
    - seed: 4
      status: ok
      cpu_seconds: 2.8101
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.658159, subgraph_score: 0.729385, graph_auroc: 0.5159, graph_accuracy: 0.515}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.277
      metrics: {score: 0.639997, scorable_graphs: 702, pooled_auroc: 0.621179, pooled_ap: 0.366982, accuracy: 0.87747, macro_f1: 0.646102, mean_iou: 0.546288, nmi: 0.106709, ari: 0.254336}
    - seed: 1
      status: ok
      cpu_seconds: 6.7724
      metrics: {score: 0.604467, scorable_graphs: 702, pooled_auroc: 0.599258, pooled_ap: 0.324112, accuracy: 0.828846, macro_f1: 0.606449, mean_iou: 0.502919, nmi: 0.047674, ari: 0.166318}
    - seed: 2
      status: ok
      cpu_seconds: 8.2647
      metrics: {score: 0.617515, scorable_graphs: 702, pooled_auroc: 0.617146, pooled_ap: 0.206255, accuracy: 0.754493, macro_f1: 0.573219, mean_iou: 0.457134, nmi: 0.028676, ari: 0.105154}
    - seed: 3
      status: ok
      cpu_seconds: 4.1694
      metrics: {score: 0.611272, scorable_graphs: 702, pooled_auroc: 0.604991, pooled_ap: 0.359685, accuracy: 0.87926, macro_f1: 0.643806, mean_iou: 0.545173, nmi: 0.107857, ari: 0.252321}
    - seed: 4
      status: ok
      cpu_seconds: 4.5493
      metrics: {score: 0.613635, scorable_graphs: 702, pooled_auroc: 0.586916, pooled_ap: 0.344511, accuracy: 0.878589, macro_f1: 0.63859, mean_iou: 0.541191, nmi: 0.102977, ari: 0.24382}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.0128
      metrics: {score: 0.9048, scorable_graphs: 184, pooled_auroc: 0.881247, pooled_ap: 0.248244, accuracy: 0.80538, macro_f1: 0.620181, mean_iou: 0.505072, nmi: 0.150697, ari: 0.208541, edge_score: 0.948636, subgraph_score: 0.876876, graph_auroc: 0.907201, graph_accuracy: 0.852941}
    - seed: 1
      status: ok
      cpu_seconds: 5.1872
      metrics: {score: 0.882207, scorable_graphs: 184, pooled_auroc: 0.869529, pooled_ap: 0.235854, accuracy: 0.770587, macro_f1: 0.59459, mean_iou: 0.476406, nmi: 0.13999, ari: 0.168447, edge_score: 0.881024, subgraph_score: 0.809632, graph_auroc: 0.910393, graph_accuracy: 0.846405}
    - seed: 2
      status: ok
      cpu_seconds: 5.3804
      metrics: {score: 0.922553, scorable_graphs: 184, pooled_auroc: 0.893921, pooled_ap: 0.270211, accuracy: 0.818755, macro_f1: 0.632767, mean_iou: 0.518283, nmi: 0.162548, ari: 0.229363, edge_score: 0.961163, subgraph_score: 0.8797, graph_auroc: 0.909712, graph_accuracy: 0.856209}
    - seed: 3
      status: ok
      cpu_seconds: 5.2011
      metrics: {score: 0.926096, scorable_graphs: 184, pooled_auroc: 0.897005, pooled_ap: 0.27192, accuracy: 0.813323, macro_f1: 0.628752, mean_iou: 0.513686, nmi: 0.161454, ari: 0.222525, edge_score: 0.951465, subgraph_score: 0.865023, graph_auroc: 0.914732, graph_accuracy: 0.854031}
    - seed: 4
      status: ok
      cpu_seconds: 7.3686
      metrics: {score: 0.894434, scorable_graphs: 184, pooled_auroc: 0.87228, pooled_ap: 0.225869, accuracy: 0.775711, macro_f1: 0.598547, mean_iou: 0.48071, nmi: 0.142481, ari: 0.174376, edge_score: 0.887252, subgraph_score: 0.800806, graph_auroc: 0.912399, graph_accuracy: 0.858388}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0586
      metrics: {score: 0.76873, scorable_graphs: 112, pooled_auroc: 0.701476, pooled_ap: 0.113884, accuracy: 0.925438, macro_f1: 0.545078, mean_iou: 0.497015, nmi: 0.018661, ari: 0.08665, edge_score: 0.72926, subgraph_score: 0.661646, graph_auroc: 0.867915, graph_accuracy: 0.884417}
    - seed: 1
      status: ok
      cpu_seconds: 4.9422
      metrics: {score: 0.78301, scorable_graphs: 112, pooled_auroc: 0.718927, pooled_ap: 0.128557, accuracy: 0.906482, macro_f1: 0.573134, mean_iou: 0.507, nmi: 0.032028, ari: 0.130939, edge_score: 0.807783, subgraph_score: 0.752166, graph_auroc: 0.900067, graph_accuracy: 0.881321}
    - seed: 2
      status: ok
      cpu_seconds: 3.9134
      metrics: {score: 0.810212, scorable_graphs: 112, pooled_auroc: 0.738623, pooled_ap: 0.127376, accuracy: 0.928637, macro_f1: 0.548451, mean_iou: 0.50006, nmi: 0.022533, ari: 0.094306, edge_score: 0.738628, subgraph_score: 0.668833, graph_auroc: 0.876479, graph_accuracy: 0.883385}
    - seed: 3
      status: ok
      cpu_seconds: 4.7743
      metrics: {score: 0.779938, scorable_graphs: 112, pooled_auroc: 0.719355, pooled_ap: 0.128793, accuracy: 0.900422, macro_f1: 0.566589, mean_iou: 0.50097, nmi: 0.026909, ari: 0.118479, edge_score: 0.817177, subgraph_score: 0.786876, graph_auroc: 0.908339, graph_accuracy: 0.882353}
    - seed: 4
      status: ok
      cpu_seconds: 3.3559
      metrics: {score: 0.7806, scorable_graphs: 112, pooled_auroc: 0.723489, pooled_ap: 0.128598, accuracy: 0.640762, macro_f1: 0.481214, mean_iou: 0.365852, nmi: 0.039132, ari: 0.042045, edge_score: 0.784525, subgraph_score: 0.770464, graph_auroc: 0.907568, graph_accuracy: 0.882353}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7621
      metrics: {score: 0.978654, scorable_graphs: 47, pooled_auroc: 0.960943, pooled_ap: 0.331399, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.908041, subgraph_score: 0.930392, graph_auroc: 0.959725, graph_accuracy: 0.923868}
    - seed: 1
      status: ok
      cpu_seconds: 2.4531
      metrics: {score: 0.976219, scorable_graphs: 47, pooled_auroc: 0.958027, pooled_ap: 0.327563, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.904089, subgraph_score: 0.89895, graph_auroc: 0.958562, graph_accuracy: 0.923868}
    - seed: 2
      status: ok
      cpu_seconds: 1.2814
      metrics: {score: 0.984066, scorable_graphs: 47, pooled_auroc: 0.962797, pooled_ap: 0.334555, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.903392, subgraph_score: 0.966387, graph_auroc: 0.960258, graph_accuracy: 0.923868}
    - seed: 3
      status: ok
      cpu_seconds: 1.7686
      metrics: {score: 0.977101, scorable_graphs: 47, pooled_auroc: 0.957796, pooled_ap: 0.326666, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.907115, subgraph_score: 0.89895, graph_auroc: 0.956574, graph_accuracy: 0.923868}
    - seed: 4
      status: ok
      cpu_seconds: 1.5536
      metrics: {score: 0.981202, scorable_graphs: 47, pooled_auroc: 0.961597, pooled_ap: 0.333582, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.909826, subgraph_score: 0.976471, graph_auroc: 0.959434, graph_accuracy: 0.923868}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5263
      metrics: {score: 0.369439, scorable_graphs: 203, pooled_auroc: 0.437794, pooled_ap: 0.048364, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.199073, subgraph_score: 0.333333, graph_auroc: 0.819904, graph_accuracy: 0.737288}
    - seed: 1
      status: ok
      cpu_seconds: 2.9333
      metrics: {score: 0.529498, scorable_graphs: 203, pooled_auroc: 0.568133, pooled_ap: 0.141445, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.601481, subgraph_score: 0.444444, graph_auroc: 0.812464, graph_accuracy: 0.720339}
    - seed: 2
      status: ok
      cpu_seconds: 2.7771
      metrics: {score: 0.537831, scorable_graphs: 203, pooled_auroc: 0.575248, pooled_ap: 0.141783, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.397986, subgraph_score: 0.444444, graph_auroc: 0.808709, graph_accuracy: 0.728814}
    - seed: 3
      status: ok
      cpu_seconds: 4.3897
      metrics: {score: 0.354097, scorable_graphs: 203, pooled_auroc: 0.416994, pooled_ap: 0.046999, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.181267, subgraph_score: 0.444444, graph_auroc: 0.817123, graph_accuracy: 0.733898}
    - seed: 4
      status: ok
      cpu_seconds: 4.6211
      metrics: {score: 0.369439, scorable_graphs: 203, pooled_auroc: 0.437794, pooled_ap: 0.048364, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.203947, subgraph_score: 0.444444, graph_auroc: 0.813145, graph_accuracy: 0.728814}

format: 1
name: gin-cam
method: gin-cam
options: {}
family: graph MIL
built_in: true
authors: igibench contributors
description: A GIN read by class activation maps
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
      cpu_seconds: 5.6345
      metrics: {score: 0.931609, scorable_graphs: 400, pooled_auroc: 0.92936, pooled_ap: 0.885573, accuracy: 0.784173, macro_f1: 0.784231, mean_iou: 0.645117, nmi: 0.393186, ari: 0.45701, subgraph_score: 0.98, graph_auroc: 0.955052, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 4.9088
      metrics: {score: 0.929354, scorable_graphs: 400, pooled_auroc: 0.927996, pooled_ap: 0.882287, accuracy: 0.789681, macro_f1: 0.789668, mean_iou: 0.652444, nmi: 0.401446, ari: 0.468143, subgraph_score: 0.985417, graph_auroc: 0.959226, graph_accuracy: 0.8525}
    - seed: 2
      status: ok
      cpu_seconds: 5.5911
      metrics: {score: 0.929065, scorable_graphs: 400, pooled_auroc: 0.927014, pooled_ap: 0.879413, accuracy: 0.793559, macro_f1: 0.79354, mean_iou: 0.657781, nmi: 0.406973, ari: 0.476665, subgraph_score: 0.990417, graph_auroc: 0.9601, graph_accuracy: 0.8375}
    - seed: 3
      status: ok
      cpu_seconds: 2.7559
      metrics: {score: 0.932927, scorable_graphs: 400, pooled_auroc: 0.93182, pooled_ap: 0.888974, accuracy: 0.791704, macro_f1: 0.791842, mean_iou: 0.655533, nmi: 0.404802, ari: 0.472892, subgraph_score: 0.981667, graph_auroc: 0.957028, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 4.6791
      metrics: {score: 0.928963, scorable_graphs: 400, pooled_auroc: 0.927615, pooled_ap: 0.881681, accuracy: 0.792716, macro_f1: 0.792907, mean_iou: 0.657023, nmi: 0.406905, ari: 0.47504, subgraph_score: 0.981667, graph_auroc: 0.961546, graph_accuracy: 0.8525}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1699
      metrics: {score: 0.561579, scorable_graphs: 192, pooled_auroc: 0.660479, pooled_ap: 0.654023, accuracy: 0.60995, macro_f1: 0.609948, mean_iou: 0.438796, nmi: 0.035256, ari: 0.048283, subgraph_score: 0.70156, graph_auroc: 0.9165, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 2.8655
      metrics: {score: 0.533669, scorable_graphs: 192, pooled_auroc: 0.634866, pooled_ap: 0.628795, accuracy: 0.585964, macro_f1: 0.585932, mean_iou: 0.414369, nmi: 0.021547, ari: 0.029484, subgraph_score: 0.626663, graph_auroc: 0.8964, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 2.3719
      metrics: {score: 0.456244, scorable_graphs: 192, pooled_auroc: 0.576804, pooled_ap: 0.600222, accuracy: 0.532111, macro_f1: 0.531796, mean_iou: 0.362302, nmi: 0.00294, ari: 0.004047, subgraph_score: 0.395637, graph_auroc: 0.9004, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 1.8328
      metrics: {score: 0.440249, scorable_graphs: 192, pooled_auroc: 0.568778, pooled_ap: 0.569058, accuracy: 0.545574, macro_f1: 0.545514, mean_iou: 0.375074, nmi: 0.005986, ari: 0.008231, subgraph_score: 0.362781, graph_auroc: 0.9112, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 3.0435
      metrics: {score: 0.499208, scorable_graphs: 192, pooled_auroc: 0.607096, pooled_ap: 0.620272, accuracy: 0.559037, macro_f1: 0.558949, mean_iou: 0.387902, nmi: 0.010052, ari: 0.013865, subgraph_score: 0.514131, graph_auroc: 0.9015, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6186
      metrics: {score: 0.802373, scorable_graphs: 197, pooled_auroc: 0.811805, pooled_ap: 0.810676, accuracy: 0.731788, macro_f1: 0.731302, mean_iou: 0.576547, nmi: 0.163824, ari: 0.214843, subgraph_score: 0.891679, graph_auroc: 0.7973, graph_accuracy: 0.695}
    - seed: 1
      status: ok
      cpu_seconds: 1.7515
      metrics: {score: 0.793141, scorable_graphs: 197, pooled_auroc: 0.79822, pooled_ap: 0.79642, accuracy: 0.725299, macro_f1: 0.725151, mean_iou: 0.568852, nmi: 0.152048, ari: 0.202978, subgraph_score: 0.893695, graph_auroc: 0.7934, graph_accuracy: 0.73}
    - seed: 2
      status: ok
      cpu_seconds: 1.454
      metrics: {score: 0.828775, scorable_graphs: 197, pooled_auroc: 0.831682, pooled_ap: 0.832453, accuracy: 0.751024, macro_f1: 0.751023, mean_iou: 0.601311, nmi: 0.190396, ari: 0.251994, subgraph_score: 0.923952, graph_auroc: 0.7971, graph_accuracy: 0.705}
    - seed: 3
      status: ok
      cpu_seconds: 1.5611
      metrics: {score: 0.832436, scorable_graphs: 197, pooled_auroc: 0.83859, pooled_ap: 0.841369, accuracy: 0.758517, macro_f1: 0.75851, mean_iou: 0.61097, nmi: 0.202496, ari: 0.267267, subgraph_score: 0.935422, graph_auroc: 0.823, graph_accuracy: 0.725}
    - seed: 4
      status: ok
      cpu_seconds: 1.7374
      metrics: {score: 0.821534, scorable_graphs: 197, pooled_auroc: 0.831365, pooled_ap: 0.829808, accuracy: 0.752105, macro_f1: 0.752093, mean_iou: 0.602686, nmi: 0.192358, ari: 0.25417, subgraph_score: 0.922549, graph_auroc: 0.8131, graph_accuracy: 0.715}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.9222
      metrics: {score: 0.847466, scorable_graphs: 195, pooled_auroc: 0.863637, pooled_ap: 0.85989, accuracy: 0.789712, macro_f1: 0.789611, mean_iou: 0.652385, nmi: 0.257968, ari: 0.33568, subgraph_score: 0.959915, graph_auroc: 0.9105, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 2.5395
      metrics: {score: 0.850686, scorable_graphs: 195, pooled_auroc: 0.866471, pooled_ap: 0.865373, accuracy: 0.793225, macro_f1: 0.793196, mean_iou: 0.657277, nmi: 0.264684, ari: 0.343871, subgraph_score: 0.967379, graph_auroc: 0.9103, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 3.0927
      metrics: {score: 0.851683, scorable_graphs: 195, pooled_auroc: 0.868036, pooled_ap: 0.865715, accuracy: 0.7926, macro_f1: 0.79233, mean_iou: 0.656145, nmi: 0.264239, ari: 0.342408, subgraph_score: 0.96156, graph_auroc: 0.9084, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 2.8027
      metrics: {score: 0.850345, scorable_graphs: 195, pooled_auroc: 0.864994, pooled_ap: 0.863252, accuracy: 0.788775, macro_f1: 0.788717, mean_iou: 0.651156, nmi: 0.256113, ari: 0.333513, subgraph_score: 0.962657, graph_auroc: 0.9056, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 3.8072
      metrics: {score: 0.84387, scorable_graphs: 195, pooled_auroc: 0.860297, pooled_ap: 0.856728, accuracy: 0.786199, macro_f1: 0.785865, mean_iou: 0.647344, nmi: 0.252246, ari: 0.327588, subgraph_score: 0.961182, graph_auroc: 0.9074, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.5164
      metrics: {score: 0.938645, scorable_graphs: 200, pooled_auroc: 0.940479, pooled_ap: 0.737062, accuracy: 0.777062, macro_f1: 0.65813, mean_iou: 0.524891, nmi: 0.210781, ari: 0.236747, edge_score: 0.947094, subgraph_score: 0.99, graph_auroc: 0.9513, graph_accuracy: 0.8875}
    - seed: 1
      status: ok
      cpu_seconds: 9.7451
      metrics: {score: 0.927859, scorable_graphs: 200, pooled_auroc: 0.930006, pooled_ap: 0.70593, accuracy: 0.740744, macro_f1: 0.62479, mean_iou: 0.488568, nmi: 0.17358, ari: 0.180959, edge_score: 0.940833, subgraph_score: 0.99125, graph_auroc: 0.946625, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 11.1698
      metrics: {score: 0.926864, scorable_graphs: 200, pooled_auroc: 0.929728, pooled_ap: 0.692862, accuracy: 0.718305, macro_f1: 0.607556, mean_iou: 0.469258, nmi: 0.164366, ari: 0.153396, edge_score: 0.938721, subgraph_score: 0.98825, graph_auroc: 0.936575, graph_accuracy: 0.86}
    - seed: 3
      status: ok
      cpu_seconds: 10.5089
      metrics: {score: 0.923881, scorable_graphs: 200, pooled_auroc: 0.923675, pooled_ap: 0.680888, accuracy: 0.741658, macro_f1: 0.626113, mean_iou: 0.489821, nmi: 0.176901, ari: 0.18284, edge_score: 0.937424, subgraph_score: 0.99025, graph_auroc: 0.934075, graph_accuracy: 0.855}
    - seed: 4
      status: ok
      cpu_seconds: 11.1848
      metrics: {score: 0.9167, scorable_graphs: 200, pooled_auroc: 0.917182, pooled_ap: 0.672318, accuracy: 0.760981, macro_f1: 0.63978, mean_iou: 0.505885, nmi: 0.178359, ari: 0.206703, edge_score: 0.930939, subgraph_score: 0.98725, graph_auroc: 0.934275, graph_accuracy: 0.8625}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.402
      metrics: {score: 0.940029, scorable_graphs: 100, pooled_auroc: 0.950907, pooled_ap: 0.748525, accuracy: 0.810531, macro_f1: 0.657032, mean_iou: 0.534016, nmi: 0.212458, ari: 0.257909, subgraph_score: 0.998, graph_auroc: 0.9686, graph_accuracy: 0.92}
    - seed: 1
      status: ok
      cpu_seconds: 4.4103
      metrics: {score: 0.934959, scorable_graphs: 100, pooled_auroc: 0.945119, pooled_ap: 0.736943, accuracy: 0.811901, macro_f1: 0.657869, mean_iou: 0.535078, nmi: 0.211505, ari: 0.259523, subgraph_score: 0.996, graph_auroc: 0.9602, graph_accuracy: 0.88}
    - seed: 2
      status: ok
      cpu_seconds: 3.7463
      metrics: {score: 0.942215, scorable_graphs: 100, pooled_auroc: 0.951402, pooled_ap: 0.747913, accuracy: 0.823923, macro_f1: 0.670222, mean_iou: 0.548394, nmi: 0.225782, ari: 0.28174, subgraph_score: 0.998, graph_auroc: 0.9683, graph_accuracy: 0.92}
    - seed: 3
      status: ok
      cpu_seconds: 3.6038
      metrics: {score: 0.93706, scorable_graphs: 100, pooled_auroc: 0.947872, pooled_ap: 0.74764, accuracy: 0.797519, macro_f1: 0.644197, mean_iou: 0.520257, nmi: 0.197895, ari: 0.235605, subgraph_score: 0.998, graph_auroc: 0.9653, graph_accuracy: 0.92}
    - seed: 4
      status: ok
      cpu_seconds: 4.2548
      metrics: {score: 0.937616, scorable_graphs: 100, pooled_auroc: 0.947402, pooled_ap: 0.741261, accuracy: 0.803226, macro_f1: 0.649717, mean_iou: 0.526181, nmi: 0.203938, ari: 0.245117, subgraph_score: 0.998, graph_auroc: 0.9588, graph_accuracy: 0.9}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.112
      metrics: {score: 0.891487, scorable_graphs: 100, pooled_auroc: 0.895478, pooled_ap: 0.725667, accuracy: 0.740163, macro_f1: 0.526784, mean_iou: 0.423816, nmi: 0.080614, ari: 0.094074, edge_score: 0.873343, subgraph_score: 0.894683, graph_auroc: 0.8904, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 9.1665
      metrics: {score: 0.924897, scorable_graphs: 100, pooled_auroc: 0.92647, pooled_ap: 0.779677, accuracy: 0.713043, macro_f1: 0.512811, mean_iou: 0.406871, nmi: 0.082022, ari: 0.079946, edge_score: 0.92333, subgraph_score: 0.941111, graph_auroc: 0.9037, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 8.8747
      metrics: {score: 0.940523, scorable_graphs: 100, pooled_auroc: 0.94255, pooled_ap: 0.775184, accuracy: 0.672519, macro_f1: 0.489421, mean_iou: 0.380556, nmi: 0.075047, ari: 0.058069, edge_score: 0.944589, subgraph_score: 0.964841, graph_auroc: 0.8967, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 6.269
      metrics: {score: 0.857268, scorable_graphs: 100, pooled_auroc: 0.863956, pooled_ap: 0.706226, accuracy: 0.62259, macro_f1: 0.453191, mean_iou: 0.345058, nmi: 0.039607, ari: 0.029863, edge_score: 0.84667, subgraph_score: 0.859762, graph_auroc: 0.865, graph_accuracy: 0.785}
    - seed: 4
      status: ok
      cpu_seconds: 8.8862
      metrics: {score: 0.862226, scorable_graphs: 100, pooled_auroc: 0.866033, pooled_ap: 0.703747, accuracy: 0.647986, macro_f1: 0.46695, mean_iou: 0.360449, nmi: 0.042993, ari: 0.039023, edge_score: 0.85139, subgraph_score: 0.868948, graph_auroc: 0.8761, graph_accuracy: 0.805}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7253
      metrics: {score: 0.449054, scorable_graphs: 702, pooled_auroc: 0.586585, pooled_ap: 0.168036, accuracy: 0.592811, macro_f1: 0.485006, mean_iou: 0.352862, nmi: 0.008763, ari: 0.019679}
    - seed: 1
      status: ok
      cpu_seconds: 4.0346
      metrics: {score: 0.460275, scorable_graphs: 702, pooled_auroc: 0.615986, pooled_ap: 0.18466, accuracy: 0.615482, macro_f1: 0.500799, mean_iou: 0.368912, nmi: 0.012821, ari: 0.029889}
    - seed: 2
      status: ok
      cpu_seconds: 2.563
      metrics: {score: 0.430932, scorable_graphs: 702, pooled_auroc: 0.591566, pooled_ap: 0.176603, accuracy: 0.580133, macro_f1: 0.476978, mean_iou: 0.344449, nmi: 0.007326, ari: 0.015317}
    - seed: 3
      status: ok
      cpu_seconds: 3.0421
      metrics: {score: 0.438549, scorable_graphs: 702, pooled_auroc: 0.581017, pooled_ap: 0.179109, accuracy: 0.571184, macro_f1: 0.469395, mean_iou: 0.337508, nmi: 0.005271, ari: 0.011641}
    - seed: 4
      status: ok
      cpu_seconds: 2.3327
      metrics: {score: 0.454605, scorable_graphs: 702, pooled_auroc: 0.608148, pooled_ap: 0.183953, accuracy: 0.606906, macro_f1: 0.494733, mean_iou: 0.362756, nmi: 0.011132, ari: 0.025715}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.9792
      metrics: {score: 0.991313, scorable_graphs: 184, pooled_auroc: 0.975344, pooled_ap: 0.712147, accuracy: 0.843146, macro_f1: 0.674247, mean_iou: 0.557326, nmi: 0.263856, ari: 0.300178, edge_score: 0.961791, subgraph_score: 0.991806, graph_auroc: 0.98939, graph_accuracy: 0.934641}
    - seed: 1
      status: ok
      cpu_seconds: 9.2582
      metrics: {score: 0.986822, scorable_graphs: 184, pooled_auroc: 0.971995, pooled_ap: 0.710557, accuracy: 0.847502, macro_f1: 0.678497, mean_iou: 0.562028, nmi: 0.265087, ari: 0.308148, edge_score: 0.958534, subgraph_score: 0.991597, graph_auroc: 0.98725, graph_accuracy: 0.947712}
    - seed: 2
      status: ok
      cpu_seconds: 6.5316
      metrics: {score: 0.990497, scorable_graphs: 184, pooled_auroc: 0.971848, pooled_ap: 0.673281, accuracy: 0.849193, macro_f1: 0.680408, mean_iou: 0.564071, nmi: 0.267409, ari: 0.311702, edge_score: 0.974802, subgraph_score: 0.99176, graph_auroc: 0.984473, graph_accuracy: 0.934641}
    - seed: 3
      status: ok
      cpu_seconds: 7.3342
      metrics: {score: 0.989998, scorable_graphs: 184, pooled_auroc: 0.973859, pooled_ap: 0.700735, accuracy: 0.847399, macro_f1: 0.678382, mean_iou: 0.561905, nmi: 0.264948, ari: 0.307934, edge_score: 0.961094, subgraph_score: 0.991736, graph_auroc: 0.986398, graph_accuracy: 0.947712}
    - seed: 4
      status: ok
      cpu_seconds: 6.0379
      metrics: {score: 0.991762, scorable_graphs: 184, pooled_auroc: 0.975194, pooled_ap: 0.698503, accuracy: 0.867333, macro_f1: 0.702196, mean_iou: 0.587414, nmi: 0.29621, ari: 0.353061, edge_score: 0.966336, subgraph_score: 0.990992, graph_auroc: 0.984925, graph_accuracy: 0.945534}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.7609
      metrics: {score: 0.741264, scorable_graphs: 112, pooled_auroc: 0.817627, pooled_ap: 0.191226, accuracy: 0.675765, macro_f1: 0.510929, mean_iou: 0.393794, nmi: 0.067244, ari: 0.068487, edge_score: 0.627379, subgraph_score: 0.769444, graph_auroc: 0.968776, graph_accuracy: 0.940144}
    - seed: 1
      status: ok
      cpu_seconds: 10.688
      metrics: {score: 0.765141, scorable_graphs: 112, pooled_auroc: 0.822634, pooled_ap: 0.171522, accuracy: 0.734377, macro_f1: 0.5437, mean_iou: 0.432095, nmi: 0.072134, ari: 0.103518, edge_score: 0.631586, subgraph_score: 0.761188, graph_auroc: 0.966432, graph_accuracy: 0.930857}
    - seed: 2
      status: ok
      cpu_seconds: 9.9059
      metrics: {score: 0.734313, scorable_graphs: 112, pooled_auroc: 0.82191, pooled_ap: 0.168232, accuracy: 0.724293, macro_f1: 0.540191, mean_iou: 0.426716, nmi: 0.076436, ari: 0.099716, edge_score: 0.60622, subgraph_score: 0.712793, graph_auroc: 0.97262, graph_accuracy: 0.93808}
    - seed: 3
      status: ok
      cpu_seconds: 5.7032
      metrics: {score: 0.778052, scorable_graphs: 112, pooled_auroc: 0.829554, pooled_ap: 0.180777, accuracy: 0.712707, macro_f1: 0.534299, mean_iou: 0.419432, nmi: 0.077203, ari: 0.093099, edge_score: 0.676481, subgraph_score: 0.750051, graph_auroc: 0.970005, graph_accuracy: 0.930857}
    - seed: 4
      status: ok
      cpu_seconds: 9.1934
      metrics: {score: 0.698046, scorable_graphs: 112, pooled_auroc: 0.79746, pooled_ap: 0.155469, accuracy: 0.684297, macro_f1: 0.513534, mean_iou: 0.398033, nmi: 0.062293, ari: 0.070947, edge_score: 0.559687, subgraph_score: 0.641718, graph_auroc: 0.966651, graph_accuracy: 0.930857}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.5344
      metrics: {score: 0.854536, scorable_graphs: 47, pooled_auroc: 0.956475, pooled_ap: 0.201386, accuracy: 0.845027, macro_f1: 0.555261, mean_iou: 0.475427, nmi: 0.115675, ari: 0.135468, edge_score: 0.742636, subgraph_score: 0.855917, graph_auroc: 0.984055, graph_accuracy: 0.965021}
    - seed: 1
      status: ok
      cpu_seconds: 3.7694
      metrics: {score: 0.853215, scorable_graphs: 47, pooled_auroc: 0.954835, pooled_ap: 0.195374, accuracy: 0.847356, macro_f1: 0.557563, mean_iou: 0.477597, nmi: 0.119274, ari: 0.138764, edge_score: 0.736005, subgraph_score: 0.864216, graph_auroc: 0.978626, graph_accuracy: 0.958848}
    - seed: 2
      status: ok
      cpu_seconds: 3.6579
      metrics: {score: 0.871919, scorable_graphs: 47, pooled_auroc: 0.960235, pooled_ap: 0.2134, accuracy: 0.865987, macro_f1: 0.573455, mean_iou: 0.493567, nmi: 0.133149, ari: 0.161591, edge_score: 0.781842, subgraph_score: 0.91271, graph_auroc: 0.980274, graph_accuracy: 0.942387}
    - seed: 3
      status: ok
      cpu_seconds: 4.8604
      metrics: {score: 0.866798, scorable_graphs: 47, pooled_auroc: 0.958506, pooled_ap: 0.207927, accuracy: 0.845415, macro_f1: 0.555575, mean_iou: 0.475747, nmi: 0.115962, ari: 0.1359, edge_score: 0.773153, subgraph_score: 0.904132, graph_auroc: 0.980807, graph_accuracy: 0.954733}
    - seed: 4
      status: ok
      cpu_seconds: 6.8648
      metrics: {score: 0.857608, scorable_graphs: 47, pooled_auroc: 0.949652, pooled_ap: 0.207382, accuracy: 0.845415, macro_f1: 0.554773, mean_iou: 0.475264, nmi: 0.112515, ari: 0.134558, edge_score: 0.756388, subgraph_score: 0.865441, graph_auroc: 0.982746, graph_accuracy: 0.946502}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6898
      metrics: {score: 0.995264, scorable_graphs: 203, pooled_auroc: 0.993681, pooled_ap: 0.83195, accuracy: 0.771093, macro_f1: 0.580976, mean_iou: 0.467476, nmi: 0.167573, ari: 0.158418, edge_score: 0.994511, subgraph_score: 1.0, graph_auroc: 0.954558, graph_accuracy: 0.884746}
    - seed: 1
      status: ok
      cpu_seconds: 5.1298
      metrics: {score: 0.998614, scorable_graphs: 203, pooled_auroc: 0.994503, pooled_ap: 0.831522, accuracy: 0.751441, macro_f1: 0.565741, mean_iou: 0.451343, nmi: 0.154756, ari: 0.137435, edge_score: 0.995545, subgraph_score: 1.0, graph_auroc: 0.954774, graph_accuracy: 0.874576}
    - seed: 2
      status: ok
      cpu_seconds: 4.688
      metrics: {score: 0.98895, scorable_graphs: 203, pooled_auroc: 0.989487, pooled_ap: 0.78253, accuracy: 0.751556, macro_f1: 0.565828, mean_iou: 0.451436, nmi: 0.154827, ari: 0.137551, edge_score: 0.995016, subgraph_score: 1.0, graph_auroc: 0.952814, graph_accuracy: 0.886441}
    - seed: 3
      status: ok
      cpu_seconds: 4.3388
      metrics: {score: 0.987623, scorable_graphs: 203, pooled_auroc: 0.989597, pooled_ap: 0.792443, accuracy: 0.744179, macro_f1: 0.560309, mean_iou: 0.445572, nmi: 0.150415, ari: 0.130272, edge_score: 0.988069, subgraph_score: 1.0, graph_auroc: 0.952457, graph_accuracy: 0.883051}
    - seed: 4
      status: ok
      cpu_seconds: 5.5005
      metrics: {score: 0.99447, scorable_graphs: 203, pooled_auroc: 0.992285, pooled_ap: 0.829023, accuracy: 0.739857, macro_f1: 0.557121, mean_iou: 0.44218, nmi: 0.147923, ari: 0.126146, edge_score: 0.992781, subgraph_score: 1.0, graph_auroc: 0.952177, graph_accuracy: 0.888136}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5043
      metrics: {score: 0.996813, scorable_graphs: 20, pooled_auroc: 0.998058, pooled_ap: 0.99775, accuracy: 0.9775, macro_f1: 0.977489, mean_iou: 0.955969, nmi: 0.86679, ari: 0.911981, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9775, paper_nmi: 0.840504, paper_ari: 0.900422, paper_macro_f1: 0.965394, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.5305
      metrics: {score: 0.996844, scorable_graphs: 20, pooled_auroc: 0.997967, pooled_ap: 0.997578, accuracy: 0.975, macro_f1: 0.974984, mean_iou: 0.95119, nmi: 0.855769, ari: 0.902451, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.975, paper_nmi: 0.82921, paper_ari: 0.891019, paper_macro_f1: 0.96234, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.5335
      metrics: {score: 0.996219, scorable_graphs: 20, pooled_auroc: 0.997981, pooled_ap: 0.997806, accuracy: 0.9705, macro_f1: 0.970478, mean_iou: 0.94265, nmi: 0.830607, ari: 0.885424, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9705, paper_nmi: 0.804546, paper_ari: 0.871582, paper_macro_f1: 0.954938, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.8094
      metrics: {score: 0.996625, scorable_graphs: 20, pooled_auroc: 0.99816, pooled_ap: 0.99794, accuracy: 0.981, macro_f1: 0.980993, mean_iou: 0.962696, nmi: 0.882895, ari: 0.925407, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.981, paper_nmi: 0.857741, paper_ari: 0.915618, paper_macro_f1: 0.970984, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.7151
      metrics: {score: 0.996344, scorable_graphs: 20, pooled_auroc: 0.997081, pooled_ap: 0.996023, accuracy: 0.9845, macro_f1: 0.984496, mean_iou: 0.969466, nmi: 0.899928, ari: 0.93893, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9845, paper_nmi: 0.886285, paper_ari: 0.931486, paper_macro_f1: 0.976486, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7301
      metrics: {score: 0.505893, scorable_graphs: 236, pooled_auroc: 0.684239, pooled_ap: 0.242672, accuracy: 0.650395, macro_f1: 0.526553, mean_iou: 0.395037, nmi: 0.030393, ari: 0.05574, paper_accuracy: 0.663809, paper_nmi: 0.356645, paper_ari: 0.325894, paper_macro_f1: 0.550861, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 1.5791
      metrics: {score: 0.459341, scorable_graphs: 236, pooled_auroc: 0.669959, pooled_ap: 0.205021, accuracy: 0.653231, macro_f1: 0.523921, mean_iou: 0.394337, nmi: 0.025646, ari: 0.05341, paper_accuracy: 0.657142, paper_nmi: 0.342787, paper_ari: 0.311973, paper_macro_f1: 0.536427, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 1.6321
      metrics: {score: 0.553706, scorable_graphs: 236, pooled_auroc: 0.696284, pooled_ap: 0.243057, accuracy: 0.662548, macro_f1: 0.536712, mean_iou: 0.40504, nmi: 0.036088, ari: 0.065705, paper_accuracy: 0.677775, paper_nmi: 0.355811, paper_ari: 0.313364, paper_macro_f1: 0.562976, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 1.5291
      metrics: {score: 0.458475, scorable_graphs: 236, pooled_auroc: 0.684057, pooled_ap: 0.219733, accuracy: 0.645939, macro_f1: 0.52371, mean_iou: 0.391928, nmi: 0.029503, ari: 0.053042, paper_accuracy: 0.652901, paper_nmi: 0.351575, paper_ari: 0.322961, paper_macro_f1: 0.535226, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 1.5418
      metrics: {score: 0.490633, scorable_graphs: 236, pooled_auroc: 0.676717, pooled_ap: 0.217165, accuracy: 0.626291, macro_f1: 0.511404, mean_iou: 0.378467, nmi: 0.026043, ari: 0.04205, paper_accuracy: 0.640514, paper_nmi: 0.310552, paper_ari: 0.281717, paper_macro_f1: 0.514768, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7791
      metrics: {score: 0.515857, scorable_graphs: 145, pooled_auroc: 0.541634, pooled_ap: 0.171791, accuracy: 0.518438, macro_f1: 0.429522, mean_iou: 0.300239, nmi: 0.00124, ari: 0.001019, paper_accuracy: 0.536736, paper_nmi: 0.243193, paper_ari: 0.18899, paper_macro_f1: 0.414039, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 1.6695
      metrics: {score: 0.48882, scorable_graphs: 145, pooled_auroc: 0.510285, pooled_ap: 0.132352, accuracy: 0.538322, macro_f1: 0.435818, mean_iou: 0.309578, nmi: 0.000476, ari: 0.001833, paper_accuracy: 0.558893, paper_nmi: 0.242267, paper_ari: 0.186619, paper_macro_f1: 0.424649, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 1.6229
      metrics: {score: 0.491348, scorable_graphs: 145, pooled_auroc: 0.497508, pooled_ap: 0.124062, accuracy: 0.539046, macro_f1: 0.433263, mean_iou: 0.308496, nmi: 0.000107, ari: 0.000859, paper_accuracy: 0.565467, paper_nmi: 0.252487, paper_ari: 0.202545, paper_macro_f1: 0.426097, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 1.7239
      metrics: {score: 0.437961, scorable_graphs: 145, pooled_auroc: 0.500599, pooled_ap: 0.127372, accuracy: 0.518438, macro_f1: 0.423998, mean_iou: 0.29745, nmi: 0.000126, ari: 0.00034, paper_accuracy: 0.538791, paper_nmi: 0.227333, paper_ari: 0.169895, paper_macro_f1: 0.406051, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 1.6194
      metrics: {score: 0.566429, scorable_graphs: 145, pooled_auroc: 0.548751, pooled_ap: 0.175091, accuracy: 0.593275, macro_f1: 0.464851, mean_iou: 0.341939, nmi: 0.001666, ari: 0.009085, paper_accuracy: 0.605707, paper_nmi: 0.240011, paper_ari: 0.188018, paper_macro_f1: 0.456842, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5838
      metrics: {score: 0.775683, scorable_graphs: 48, pooled_auroc: 0.702919, pooled_ap: 0.234091, accuracy: 0.663029, macro_f1: 0.535568, mean_iou: 0.404485, nmi: 0.038297, ari: 0.066011, paper_accuracy: 0.619843, paper_nmi: 0.430963, paper_ari: 0.386312, paper_macro_f1: 0.516087, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 1.5269
      metrics: {score: 0.614253, scorable_graphs: 48, pooled_auroc: 0.57862, pooled_ap: 0.150113, accuracy: 0.527967, macro_f1: 0.443898, mean_iou: 0.310566, nmi: 0.009564, ari: 0.002576, paper_accuracy: 0.520588, paper_nmi: 0.359983, paper_ari: 0.30978, paper_macro_f1: 0.425283, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 1.5034
      metrics: {score: 0.680726, scorable_graphs: 48, pooled_auroc: 0.63626, pooled_ap: 0.177709, accuracy: 0.585266, macro_f1: 0.474106, mean_iou: 0.344462, nmi: 0.010655, ari: 0.017546, paper_accuracy: 0.573857, paper_nmi: 0.356874, paper_ari: 0.299363, paper_macro_f1: 0.472212, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 1.4558
      metrics: {score: 0.692961, scorable_graphs: 48, pooled_auroc: 0.609163, pooled_ap: 0.175061, accuracy: 0.603001, macro_f1: 0.48224, mean_iou: 0.354496, nmi: 0.010502, ari: 0.022129, paper_accuracy: 0.58458, paper_nmi: 0.353664, paper_ari: 0.316107, paper_macro_f1: 0.455046, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 1.5965
      metrics: {score: 0.593315, scorable_graphs: 48, pooled_auroc: 0.566678, pooled_ap: 0.139082, accuracy: 0.609823, macro_f1: 0.483039, mean_iou: 0.357078, nmi: 0.008827, ari: 0.022218, paper_accuracy: 0.59774, paper_nmi: 0.339763, paper_ari: 0.301161, paper_macro_f1: 0.470784, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4977
      metrics: {score: 0.455977, scorable_graphs: 118, pooled_auroc: 0.567062, pooled_ap: 0.224212, accuracy: 0.43659, macro_f1: 0.402432, mean_iou: 0.261996, nmi: 0.001989, ari: -0.00961, paper_accuracy: 0.459695, paper_nmi: 0.275413, paper_ari: 0.224111, paper_macro_f1: 0.380937, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 1.6181
      metrics: {score: 0.455707, scorable_graphs: 118, pooled_auroc: 0.609233, pooled_ap: 0.224545, accuracy: 0.466216, macro_f1: 0.427722, mean_iou: 0.283477, nmi: 0.007576, ari: -0.012865, paper_accuracy: 0.487682, paper_nmi: 0.25358, paper_ari: 0.190757, paper_macro_f1: 0.399292, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 1.423
      metrics: {score: 0.466867, scorable_graphs: 118, pooled_auroc: 0.586209, pooled_ap: 0.227365, accuracy: 0.54158, macro_f1: 0.46884, mean_iou: 0.328086, nmi: 0.005919, ari: 0.006003, paper_accuracy: 0.568244, paper_nmi: 0.277394, paper_ari: 0.21276, paper_macro_f1: 0.458754, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 1.5904
      metrics: {score: 0.413533, scorable_graphs: 118, pooled_auroc: 0.531308, pooled_ap: 0.188625, accuracy: 0.444387, macro_f1: 0.402574, mean_iou: 0.264392, nmi: 0.000255, ari: -0.003034, paper_accuracy: 0.45817, paper_nmi: 0.295541, paper_ari: 0.237653, paper_macro_f1: 0.377776, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 1.4285
      metrics: {score: 0.428639, scorable_graphs: 118, pooled_auroc: 0.544588, pooled_ap: 0.190439, accuracy: 0.489605, macro_f1: 0.43215, mean_iou: 0.292791, nmi: 0.00129, ari: -0.002095, paper_accuracy: 0.502942, paper_nmi: 0.292775, paper_ari: 0.237495, paper_macro_f1: 0.428389, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4391
      metrics: {score: 0.485176, scorable_graphs: 155, pooled_auroc: 0.62101, pooled_ap: 0.231976, accuracy: 0.548704, macro_f1: 0.478456, mean_iou: 0.335591, nmi: 0.013991, ari: 0.009199, paper_accuracy: 0.536966, paper_nmi: 0.214703, paper_ari: 0.183704, paper_macro_f1: 0.419208, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 1.5459
      metrics: {score: 0.594743, scorable_graphs: 155, pooled_auroc: 0.66577, pooled_ap: 0.280331, accuracy: 0.611348, macro_f1: 0.524997, mean_iou: 0.381984, nmi: 0.030407, ari: 0.040457, paper_accuracy: 0.595593, paper_nmi: 0.199429, paper_ari: 0.143874, paper_macro_f1: 0.457226, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 1.5569
      metrics: {score: 0.585869, scorable_graphs: 155, pooled_auroc: 0.685345, pooled_ap: 0.304299, accuracy: 0.554936, macro_f1: 0.493748, mean_iou: 0.346179, nmi: 0.030995, ari: 0.011654, paper_accuracy: 0.550593, paper_nmi: 0.217809, paper_ari: 0.172796, paper_macro_f1: 0.425522, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 2.0561
      metrics: {score: 0.477996, scorable_graphs: 155, pooled_auroc: 0.618172, pooled_ap: 0.229699, accuracy: 0.546737, macro_f1: 0.474418, mean_iou: 0.33274, nmi: 0.011004, ari: 0.008287, paper_accuracy: 0.551478, paper_nmi: 0.180081, paper_ari: 0.134884, paper_macro_f1: 0.409817, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 1.4491
      metrics: {score: 0.56927, scorable_graphs: 155, pooled_auroc: 0.668264, pooled_ap: 0.261512, accuracy: 0.592981, macro_f1: 0.514481, mean_iou: 0.369992, nmi: 0.029389, ari: 0.030712, paper_accuracy: 0.5758, paper_nmi: 0.226229, paper_ari: 0.175774, paper_macro_f1: 0.459534, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5385
      metrics: {score: 0.996875, scorable_graphs: 20, pooled_auroc: 0.998039, pooled_ap: 0.997734, accuracy: 0.9765, macro_f1: 0.976487, mean_iou: 0.954055, nmi: 0.862336, ari: 0.908163, paper_accuracy: 0.9765, paper_nmi: 0.836341, paper_ari: 0.896687, paper_macro_f1: 0.964217, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.5518
      metrics: {score: 0.996969, scorable_graphs: 20, pooled_auroc: 0.998069, pooled_ap: 0.997695, accuracy: 0.978, macro_f1: 0.977989, mean_iou: 0.956927, nmi: 0.86904, ari: 0.913893, paper_accuracy: 0.978, paper_nmi: 0.846978, paper_ari: 0.903954, paper_macro_f1: 0.966926, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 1.5624
      metrics: {score: 0.996906, scorable_graphs: 20, pooled_auroc: 0.998186, pooled_ap: 0.997983, accuracy: 0.9785, macro_f1: 0.97849, mean_iou: 0.957886, nmi: 0.871306, ari: 0.915807, paper_accuracy: 0.9785, paper_nmi: 0.848995, paper_ari: 0.904847, paper_macro_f1: 0.966955, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.7751
      metrics: {score: 0.996781, scorable_graphs: 20, pooled_auroc: 0.998369, pooled_ap: 0.99819, accuracy: 0.9805, macro_f1: 0.980493, mean_iou: 0.961732, nmi: 0.880542, ari: 0.923483, paper_accuracy: 0.9805, paper_nmi: 0.856301, paper_ari: 0.913816, paper_macro_f1: 0.970405, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.673
      metrics: {score: 0.996687, scorable_graphs: 20, pooled_auroc: 0.997559, pooled_ap: 0.996919, accuracy: 0.984, macro_f1: 0.983996, mean_iou: 0.968496, nmi: 0.89743, ari: 0.936993, paper_accuracy: 0.984, paper_nmi: 0.883208, paper_ari: 0.929254, paper_macro_f1: 0.97568, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6026
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.9974, pooled_ap: 0.996965, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931052, paper_accuracy: 0.9825, paper_nmi: 0.90442, paper_ari: 0.92662, paper_macro_f1: 0.975412, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.6071
      metrics: {score: 0.994531, scorable_graphs: 20, pooled_auroc: 0.995925, pooled_ap: 0.994719, accuracy: 0.98, macro_f1: 0.979992, mean_iou: 0.960769, nmi: 0.878206, ari: 0.921403, paper_accuracy: 0.98, paper_nmi: 0.898909, paper_ari: 0.915379, paper_macro_f1: 0.969694, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 1.7035
      metrics: {score: 0.996875, scorable_graphs: 20, pooled_auroc: 0.99785, pooled_ap: 0.997534, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.924867, paper_ari: 0.945269, paper_macro_f1: 0.981334, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.8301
      metrics: {score: 0.999219, scorable_graphs: 20, pooled_auroc: 0.99885, pooled_ap: 0.998797, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.6721
      metrics: {score: 0.995313, scorable_graphs: 20, pooled_auroc: 0.9955, pooled_ap: 0.993426, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931052, paper_accuracy: 0.9825, paper_nmi: 0.902713, paper_ari: 0.925578, paper_macro_f1: 0.974667, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4771
      metrics: {score: 0.917825, scorable_graphs: 200, pooled_auroc: 0.926449, pooled_ap: 0.84047, accuracy: 0.763451, macro_f1: 0.763287, mean_iou: 0.617269, nmi: 0.418475, ari: 0.468939, subgraph_score: 0.989583, graph_auroc: 0.9339, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 3.6848
      metrics: {score: 0.916753, scorable_graphs: 200, pooled_auroc: 0.925302, pooled_ap: 0.837914, accuracy: 0.76175, macro_f1: 0.761655, mean_iou: 0.615098, nmi: 0.416125, ari: 0.465665, subgraph_score: 0.993678, graph_auroc: 0.933133, graph_accuracy: 0.76}
    - seed: 2
      status: ok
      cpu_seconds: 3.623
      metrics: {score: 0.918001, scorable_graphs: 200, pooled_auroc: 0.926138, pooled_ap: 0.840559, accuracy: 0.764224, macro_f1: 0.764127, mean_iou: 0.618364, nmi: 0.420529, ari: 0.470182, subgraph_score: 0.991998, graph_auroc: 0.934067, graph_accuracy: 0.745}
    - seed: 3
      status: ok
      cpu_seconds: 3.2951
      metrics: {score: 0.918943, scorable_graphs: 200, pooled_auroc: 0.927136, pooled_ap: 0.843067, accuracy: 0.766079, macro_f1: 0.7659, mean_iou: 0.620684, nmi: 0.423354, ari: 0.4739, subgraph_score: 0.993959, graph_auroc: 0.933033, graph_accuracy: 0.745}
    - seed: 4
      status: ok
      cpu_seconds: 3.974
      metrics: {score: 0.914751, scorable_graphs: 200, pooled_auroc: 0.923378, pooled_ap: 0.835691, accuracy: 0.763837, macro_f1: 0.763631, mean_iou: 0.617707, nmi: 0.418994, ari: 0.469734, subgraph_score: 0.99028, graph_auroc: 0.933733, graph_accuracy: 0.77}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.2145
      metrics: {score: 0.866163, scorable_graphs: 195, pooled_auroc: 0.874308, pooled_ap: 0.87191, subgraph_score: 0.978769, graph_r2: 0.724831, graph_mae: 0.083462}
    - seed: 1
      status: ok
      cpu_seconds: 2.4347
      metrics: {score: 0.867917, scorable_graphs: 195, pooled_auroc: 0.878097, pooled_ap: 0.87507, subgraph_score: 0.97869, graph_r2: 0.740687, graph_mae: 0.081007}
    - seed: 2
      status: ok
      cpu_seconds: 2.0361
      metrics: {score: 0.871121, scorable_graphs: 195, pooled_auroc: 0.879975, pooled_ap: 0.879941, subgraph_score: 0.973592, graph_r2: 0.714424, graph_mae: 0.085101}
    - seed: 3
      status: ok
      cpu_seconds: 2.4853
      metrics: {score: 0.865517, scorable_graphs: 195, pooled_auroc: 0.875577, pooled_ap: 0.872046, subgraph_score: 0.977829, graph_r2: 0.747901, graph_mae: 0.080037}
    - seed: 4
      status: ok
      cpu_seconds: 1.9425
      metrics: {score: 0.869855, scorable_graphs: 195, pooled_auroc: 0.87969, pooled_ap: 0.878265, subgraph_score: 0.978498, graph_r2: 0.732784, graph_mae: 0.082934}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6204
      metrics: {score: 0.88575, scorable_graphs: 100, pooled_auroc: 0.903224, pooled_ap: 0.579423, accuracy: 0.728765, macro_f1: 0.582289, mean_iou: 0.455018, nmi: 0.131563, ari: 0.139685, subgraph_score: 0.955286, graph_auroc: 0.867, graph_accuracy: 0.76}
    - seed: 1
      status: ok
      cpu_seconds: 2.3627
      metrics: {score: 0.891175, scorable_graphs: 100, pooled_auroc: 0.910241, pooled_ap: 0.610974, accuracy: 0.718298, macro_f1: 0.576574, mean_iou: 0.447946, nmi: 0.13516, ari: 0.131265, subgraph_score: 0.968119, graph_auroc: 0.8866, graph_accuracy: 0.785}
    - seed: 2
      status: ok
      cpu_seconds: 2.5009
      metrics: {score: 0.887731, scorable_graphs: 100, pooled_auroc: 0.906864, pooled_ap: 0.563784, accuracy: 0.713328, macro_f1: 0.573111, mean_iou: 0.444106, nmi: 0.133793, ari: 0.126489, subgraph_score: 0.955286, graph_auroc: 0.8695, graph_accuracy: 0.745}
    - seed: 3
      status: ok
      cpu_seconds: 2.368
      metrics: {score: 0.890916, scorable_graphs: 100, pooled_auroc: 0.910615, pooled_ap: 0.635491, accuracy: 0.705497, macro_f1: 0.566761, mean_iou: 0.437502, nmi: 0.127636, ari: 0.118168, subgraph_score: 0.964452, graph_auroc: 0.8795, graph_accuracy: 0.73}
    - seed: 4
      status: ok
      cpu_seconds: 2.6119
      metrics: {score: 0.889022, scorable_graphs: 100, pooled_auroc: 0.909096, pooled_ap: 0.595873, accuracy: 0.723419, macro_f1: 0.579057, mean_iou: 0.451193, nmi: 0.132046, ari: 0.135006, subgraph_score: 0.956286, graph_auroc: 0.8794, graph_accuracy: 0.735}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0265
      metrics: {score: 0.996985, scorable_graphs: 999, pooled_auroc: 0.997621, pooled_ap: 0.990863, accuracy: 0.884422, macro_f1: 0.847467, mean_iou: 0.742704, nmi: 0.509904, ari: 0.568413, edge_score: 0.995168, subgraph_score: 1.0, graph_auroc: 0.99998, graph_accuracy: 0.9985}
    - seed: 1
      status: ok
      cpu_seconds: 3.4791
      metrics: {score: 0.994412, scorable_graphs: 999, pooled_auroc: 0.994613, pooled_ap: 0.985464, accuracy: 0.890276, macro_f1: 0.853992, mean_iou: 0.752257, nmi: 0.520941, ari: 0.586008, edge_score: 0.993422, subgraph_score: 1.0, graph_auroc: 0.99997, graph_accuracy: 0.9975}
    - seed: 2
      status: ok
      cpu_seconds: 3.6523
      metrics: {score: 0.996727, scorable_graphs: 999, pooled_auroc: 0.997112, pooled_ap: 0.992312, accuracy: 0.884956, macro_f1: 0.848105, mean_iou: 0.743625, nmi: 0.511886, ari: 0.570063, edge_score: 0.995005, subgraph_score: 0.999818, graph_auroc: 0.999966, graph_accuracy: 0.9985}
    - seed: 3
      status: ok
      cpu_seconds: 4.5464
      metrics: {score: 0.995419, scorable_graphs: 999, pooled_auroc: 0.995921, pooled_ap: 0.991796, accuracy: 0.890762, macro_f1: 0.854488, mean_iou: 0.752996, nmi: 0.520869, ari: 0.587421, edge_score: 0.994662, subgraph_score: 0.999818, graph_auroc: 0.999986, graph_accuracy: 0.9975}
    - seed: 4
      status: ok
      cpu_seconds: 3.7078
      metrics: {score: 0.996154, scorable_graphs: 999, pooled_auroc: 0.99621, pooled_ap: 0.990147, accuracy: 0.893993, macro_f1: 0.858282, mean_iou: 0.758574, nmi: 0.530375, ari: 0.597503, edge_score: 0.994663, subgraph_score: 0.999818, graph_auroc: 0.999995, graph_accuracy: 0.9985}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6973
      metrics: {score: 0.704689, scorable_graphs: 226, pooled_auroc: 0.768563, subgraph_score: 0.900247, graph_r2: 0.990627, graph_mae: 0.128683}
    - seed: 1
      status: ok
      cpu_seconds: 2.6587
      metrics: {score: 0.814524, scorable_graphs: 226, pooled_auroc: 0.841952, subgraph_score: 0.889066, graph_r2: 0.990208, graph_mae: 0.141044}
    - seed: 2
      status: ok
      cpu_seconds: 2.7968
      metrics: {score: 0.81398, scorable_graphs: 226, pooled_auroc: 0.827295, subgraph_score: 0.897849, graph_r2: 0.991453, graph_mae: 0.127651}
    - seed: 3
      status: ok
      cpu_seconds: 2.698
      metrics: {score: 0.800627, scorable_graphs: 226, pooled_auroc: 0.822092, subgraph_score: 0.896322, graph_r2: 0.982449, graph_mae: 0.179962}
    - seed: 4
      status: ok
      cpu_seconds: 3.5194
      metrics: {score: 0.847001, scorable_graphs: 226, pooled_auroc: 0.85042, subgraph_score: 0.895058, graph_r2: 0.988845, graph_mae: 0.140468}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.3177
      metrics: {score: 0.993388, scorable_graphs: 133, pooled_auroc: 0.999168, pooled_ap: 0.971427, accuracy: 0.922103, macro_f1: 0.704273, mean_iou: 0.605122, nmi: 0.308405, ari: 0.383881, edge_score: 0.989921, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.994985}
    - seed: 1
      status: ok
      cpu_seconds: 3.6837
      metrics: {score: 0.995509, scorable_graphs: 133, pooled_auroc: 0.999593, pooled_ap: 0.985162, accuracy: 0.930085, macro_f1: 0.71994, mean_iou: 0.620637, nmi: 0.331763, ari: 0.414533, edge_score: 0.992847, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.993982}
    - seed: 2
      status: ok
      cpu_seconds: 2.7271
      metrics: {score: 0.994729, scorable_graphs: 133, pooled_auroc: 0.999276, pooled_ap: 0.977837, accuracy: 0.922823, macro_f1: 0.705625, mean_iou: 0.606453, nmi: 0.310385, ari: 0.386506, edge_score: 0.991297, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.992979}
    - seed: 3
      status: ok
      cpu_seconds: 2.7701
      metrics: {score: 0.995406, scorable_graphs: 133, pooled_auroc: 0.99942, pooled_ap: 0.980082, accuracy: 0.923603, macro_f1: 0.707103, mean_iou: 0.60791, nmi: 0.312557, ari: 0.38938, edge_score: 0.992462, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.995988}
    - seed: 4
      status: ok
      cpu_seconds: 5.4507
      metrics: {score: 0.998135, scorable_graphs: 133, pooled_auroc: 0.999613, pooled_ap: 0.985752, accuracy: 0.931345, macro_f1: 0.72256, mean_iou: 0.623252, nmi: 0.335757, ari: 0.419705, edge_score: 0.996467, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.994985}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2259
      metrics: {score: 0.522351, scorable_graphs: 1724, pooled_auroc: 0.565567, pooled_ap: 0.055384, accuracy: 0.436631, macro_f1: 0.339205, mean_iou: 0.233022, nmi: 0.000248, ari: -0.001553, subgraph_score: 0.907253, graph_auroc: 0.809744, graph_accuracy: 0.745}
    - seed: 1
      status: ok
      cpu_seconds: 5.8735
      metrics: {score: 0.511988, scorable_graphs: 1724, pooled_auroc: 0.551843, pooled_ap: 0.056609, accuracy: 0.423801, macro_f1: 0.331952, mean_iou: 0.226044, nmi: 0.000134, ari: -0.001362, subgraph_score: 0.919892, graph_auroc: 0.825507, graph_accuracy: 0.763333}
    - seed: 2
      status: ok
      cpu_seconds: 5.2994
      metrics: {score: 0.543262, scorable_graphs: 1724, pooled_auroc: 0.591533, pooled_ap: 0.058661, accuracy: 0.437664, macro_f1: 0.342332, mean_iou: 0.234685, nmi: 0.001407, ari: -0.003725, subgraph_score: 0.91935, graph_auroc: 0.825326, graph_accuracy: 0.761667}
    - seed: 3
      status: ok
      cpu_seconds: 4.3033
      metrics: {score: 0.553838, scorable_graphs: 1724, pooled_auroc: 0.595115, pooled_ap: 0.065211, accuracy: 0.414509, macro_f1: 0.328271, mean_iou: 0.22169, nmi: 0.000541, ari: -0.003087, subgraph_score: 0.928777, graph_auroc: 0.818775, graph_accuracy: 0.761333}
    - seed: 4
      status: ok
      cpu_seconds: 5.0637
      metrics: {score: 0.525832, scorable_graphs: 1724, pooled_auroc: 0.566971, pooled_ap: 0.059902, accuracy: 0.444312, macro_f1: 0.343029, mean_iou: 0.237001, nmi: 0.000209, ari: -0.001255, subgraph_score: 0.9332, graph_auroc: 0.820527, graph_accuracy: 0.753667}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7633
      metrics: {score: 0.482615, scorable_graphs: 236, pooled_auroc: 0.675707, pooled_ap: 0.209921, accuracy: 0.628722, macro_f1: 0.517541, mean_iou: 0.382862, nmi: 0.032726, ari: 0.046745, graph_auroc: 0.697972, graph_accuracy: 0.787952, paper_accuracy: 0.634495, paper_nmi: 0.316917, paper_ari: 0.288848, paper_macro_f1: 0.517027, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 1.6666
      metrics: {score: 0.544676, scorable_graphs: 236, pooled_auroc: 0.696989, pooled_ap: 0.23426, accuracy: 0.646344, macro_f1: 0.527372, mean_iou: 0.394267, nmi: 0.034131, ari: 0.056189, graph_auroc: 0.730769, graph_accuracy: 0.79759, paper_accuracy: 0.64922, paper_nmi: 0.35248, paper_ari: 0.321239, paper_macro_f1: 0.535544, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 1.6184
      metrics: {score: 0.497715, scorable_graphs: 236, pooled_auroc: 0.671361, pooled_ap: 0.206188, accuracy: 0.641685, macro_f1: 0.521535, mean_iou: 0.389293, nmi: 0.029355, ari: 0.050974, graph_auroc: 0.732058, graph_accuracy: 0.807229, paper_accuracy: 0.650697, paper_nmi: 0.333182, paper_ari: 0.300576, paper_macro_f1: 0.532591, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 1.5919
      metrics: {score: 0.436656, scorable_graphs: 236, pooled_auroc: 0.664743, pooled_ap: 0.196961, accuracy: 0.609074, macro_f1: 0.502267, mean_iou: 0.367766, nmi: 0.025357, ari: 0.034343, graph_auroc: 0.730667, graph_accuracy: 0.804819, paper_accuracy: 0.619983, paper_nmi: 0.360437, paper_ari: 0.33646, paper_macro_f1: 0.516886, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 1.6973
      metrics: {score: 0.478448, scorable_graphs: 236, pooled_auroc: 0.675773, pooled_ap: 0.198343, accuracy: 0.62933, macro_f1: 0.512228, mean_iou: 0.379901, nmi: 0.025225, ari: 0.042853, graph_auroc: 0.695326, graph_accuracy: 0.809639, paper_accuracy: 0.630774, paper_nmi: 0.313163, paper_ari: 0.285665, paper_macro_f1: 0.502052, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5481
      metrics: {score: 0.540723, scorable_graphs: 145, pooled_auroc: 0.536376, pooled_ap: 0.142986, accuracy: 0.610268, macro_f1: 0.476551, mean_iou: 0.353634, nmi: 0.003248, ari: 0.014913, graph_auroc: 0.597001, graph_accuracy: 0.755459, paper_accuracy: 0.583804, paper_nmi: 0.242043, paper_ari: 0.193533, paper_macro_f1: 0.432552, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 1.6968
      metrics: {score: 0.470665, scorable_graphs: 145, pooled_auroc: 0.502853, pooled_ap: 0.129269, accuracy: 0.533623, macro_f1: 0.434508, mean_iou: 0.307455, nmi: 0.000643, ari: 0.001804, graph_auroc: 0.634741, graph_accuracy: 0.768559, paper_accuracy: 0.543096, paper_nmi: 0.227183, paper_ari: 0.173102, paper_macro_f1: 0.41003, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 1.5992
      metrics: {score: 0.407849, scorable_graphs: 145, pooled_auroc: 0.455912, pooled_ap: 0.112131, accuracy: 0.561822, macro_f1: 0.438079, mean_iou: 0.318042, nmi: 6.7e-05, ari: -0.001485, graph_auroc: 0.615973, graph_accuracy: 0.746725, paper_accuracy: 0.566208, paper_nmi: 0.244667, paper_ari: 0.205441, paper_macro_f1: 0.412863, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 1.4651
      metrics: {score: 0.358298, scorable_graphs: 145, pooled_auroc: 0.393761, pooled_ap: 0.099149, accuracy: 0.45047, macro_f1: 0.368601, mean_iou: 0.250224, nmi: 0.008381, ari: 0.008112, graph_auroc: 0.590983, graph_accuracy: 0.751092, paper_accuracy: 0.474275, paper_nmi: 0.265113, paper_ari: 0.202041, paper_macro_f1: 0.37663, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 1.5706
      metrics: {score: 0.515778, scorable_graphs: 145, pooled_auroc: 0.521227, pooled_ap: 0.152892, accuracy: 0.58496, macro_f1: 0.452118, mean_iou: 0.332568, nmi: 7.2e-05, ari: 0.001697, graph_auroc: 0.652489, graph_accuracy: 0.742358, paper_accuracy: 0.567722, paper_nmi: 0.22557, paper_ari: 0.161115, paper_macro_f1: 0.41948, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5186
      metrics: {score: 0.793659, scorable_graphs: 48, pooled_auroc: 0.671699, pooled_ap: 0.238011, accuracy: 0.668486, macro_f1: 0.529886, mean_iou: 0.402729, nmi: 0.027702, ari: 0.06055, graph_auroc: 0.592276, graph_accuracy: 0.591398, paper_accuracy: 0.637401, paper_nmi: 0.406075, paper_ari: 0.361497, paper_macro_f1: 0.514903, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 1.5238
      metrics: {score: 0.686463, scorable_graphs: 48, pooled_auroc: 0.618705, pooled_ap: 0.180528, accuracy: 0.533424, macro_f1: 0.451693, mean_iou: 0.316341, nmi: 0.015028, ari: 0.003853, graph_auroc: 0.579325, graph_accuracy: 0.548387, paper_accuracy: 0.520556, paper_nmi: 0.350988, paper_ari: 0.304347, paper_macro_f1: 0.420642, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 1.6351
      metrics: {score: 0.707363, scorable_graphs: 48, pooled_auroc: 0.625324, pooled_ap: 0.191597, accuracy: 0.555252, macro_f1: 0.459136, mean_iou: 0.327029, nmi: 0.010533, ari: 0.009595, graph_auroc: 0.578862, graph_accuracy: 0.516129, paper_accuracy: 0.543539, paper_nmi: 0.367754, paper_ari: 0.312605, paper_macro_f1: 0.448889, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 1.6652
      metrics: {score: 0.691112, scorable_graphs: 48, pooled_auroc: 0.618453, pooled_ap: 0.201421, accuracy: 0.648022, macro_f1: 0.517724, mean_iou: 0.389003, nmi: 0.024575, ari: 0.049091, graph_auroc: 0.560361, graph_accuracy: 0.505376, paper_accuracy: 0.591259, paper_nmi: 0.410346, paper_ari: 0.385193, paper_macro_f1: 0.478823, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 1.7337
      metrics: {score: 0.658975, scorable_graphs: 48, pooled_auroc: 0.608834, pooled_ap: 0.18263, accuracy: 0.693042, macro_f1: 0.538688, mean_iou: 0.415844, nmi: 0.025707, ari: 0.069188, graph_auroc: 0.574699, graph_accuracy: 0.548387, paper_accuracy: 0.693213, paper_nmi: 0.402183, paper_ari: 0.351414, paper_macro_f1: 0.571018, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6173
      metrics: {score: 0.445092, scorable_graphs: 118, pooled_auroc: 0.556283, pooled_ap: 0.210187, accuracy: 0.392412, macro_f1: 0.37174, mean_iou: 0.234351, nmi: 0.001331, ari: -0.012211, graph_auroc: 0.603343, graph_accuracy: 0.567416, paper_accuracy: 0.437103, paper_nmi: 0.254619, paper_ari: 0.193481, paper_macro_f1: 0.357059, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 1.8127
      metrics: {score: 0.428039, scorable_graphs: 118, pooled_auroc: 0.577151, pooled_ap: 0.215674, accuracy: 0.39605, macro_f1: 0.374888, mean_iou: 0.23688, nmi: 0.001744, ari: -0.013605, graph_auroc: 0.604483, graph_accuracy: 0.550562, paper_accuracy: 0.429196, paper_nmi: 0.241784, paper_ari: 0.183602, paper_macro_f1: 0.347645, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 1.8227
      metrics: {score: 0.432338, scorable_graphs: 118, pooled_auroc: 0.560995, pooled_ap: 0.186729, accuracy: 0.435551, macro_f1: 0.403801, mean_iou: 0.262355, nmi: 0.003436, ari: -0.013068, graph_auroc: 0.589159, graph_accuracy: 0.55618, paper_accuracy: 0.463442, paper_nmi: 0.244311, paper_ari: 0.195687, paper_macro_f1: 0.370731, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 1.5758
      metrics: {score: 0.375758, scorable_graphs: 118, pooled_auroc: 0.480933, pooled_ap: 0.17313, accuracy: 0.352391, macro_f1: 0.333249, mean_iou: 0.205477, nmi: 0.00315, ari: 0.022482, graph_auroc: 0.66578, graph_accuracy: 0.617978, paper_accuracy: 0.378914, paper_nmi: 0.276973, paper_ari: 0.228052, paper_macro_f1: 0.301821, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 1.5298
      metrics: {score: 0.415559, scorable_graphs: 118, pooled_auroc: 0.500975, pooled_ap: 0.168652, accuracy: 0.385135, macro_f1: 0.358929, mean_iou: 0.226367, nmi: 0.000732, ari: 0.00853, graph_auroc: 0.589412, graph_accuracy: 0.55618, paper_accuracy: 0.427686, paper_nmi: 0.265502, paper_ari: 0.209439, paper_macro_f1: 0.347896, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5478
      metrics: {score: 0.572285, scorable_graphs: 155, pooled_auroc: 0.65644, pooled_ap: 0.26325, accuracy: 0.487045, macro_f1: 0.447783, mean_iou: 0.300179, nmi: 0.024042, ari: -0.017364, graph_auroc: 0.621016, graph_accuracy: 0.581967, paper_accuracy: 0.478968, paper_nmi: 0.198373, paper_ari: 0.15542, paper_macro_f1: 0.373555, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 1.4965
      metrics: {score: 0.515905, scorable_graphs: 155, pooled_auroc: 0.634513, pooled_ap: 0.25772, accuracy: 0.567399, macro_f1: 0.487165, mean_iou: 0.346225, nmi: 0.012809, ari: 0.0153, graph_auroc: 0.614423, graph_accuracy: 0.610656, paper_accuracy: 0.548384, paper_nmi: 0.186752, paper_ari: 0.13237, paper_macro_f1: 0.412563, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 1.4672
      metrics: {score: 0.630442, scorable_graphs: 155, pooled_auroc: 0.683113, pooled_ap: 0.323509, accuracy: 0.505412, macro_f1: 0.460357, mean_iou: 0.312464, nmi: 0.025429, ari: -0.010253, graph_auroc: 0.629052, graph_accuracy: 0.622951, paper_accuracy: 0.514344, paper_nmi: 0.183139, paper_ari: 0.137335, paper_macro_f1: 0.398672, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 1.4798
      metrics: {score: 0.428737, scorable_graphs: 155, pooled_auroc: 0.590652, pooled_ap: 0.184613, accuracy: 0.52181, macro_f1: 0.458987, mean_iou: 0.316693, nmi: 0.009278, ari: 0.001062, graph_auroc: 0.616415, graph_accuracy: 0.647541, paper_accuracy: 0.509046, paper_nmi: 0.196748, paper_ari: 0.153099, paper_macro_f1: 0.384949, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 1.5509
      metrics: {score: 0.532823, scorable_graphs: 155, pooled_auroc: 0.647168, pooled_ap: 0.249111, accuracy: 0.577894, macro_f1: 0.503238, mean_iou: 0.35871, nmi: 0.025032, ari: 0.022455, graph_auroc: 0.633654, graph_accuracy: 0.610656, paper_accuracy: 0.555624, paper_nmi: 0.23806, paper_ari: 0.196854, paper_macro_f1: 0.444428, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

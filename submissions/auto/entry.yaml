format: 1
name: auto
method: auto
options: {}
family: ours
built_in: true
authors: igibench contributors
description: Motif rules, a block model and networks, judged by the labels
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
      cpu_seconds: 35.309
      metrics: {score: 0.967639, scorable_graphs: 400, pooled_auroc: 0.929734, pooled_ap: 0.886735, accuracy: 0.775124, macro_f1: 0.775119, mean_iou: 0.632824, nmi: 0.373434, ari: 0.439099, subgraph_score: 0.99125, graph_auroc: 0.974103, graph_accuracy: 0.8725}
    - seed: 1
      status: ok
      cpu_seconds: 34.0908
      metrics: {score: 0.971339, scorable_graphs: 400, pooled_auroc: 0.926087, pooled_ap: 0.879896, accuracy: 0.768154, macro_f1: 0.768096, mean_iou: 0.623525, nmi: 0.362049, ari: 0.425276, subgraph_score: 0.995833, graph_auroc: 0.969914, graph_accuracy: 0.865}
    - seed: 2
      status: ok
      cpu_seconds: 34.8463
      metrics: {score: 0.968451, scorable_graphs: 400, pooled_auroc: 0.922073, pooled_ap: 0.873615, accuracy: 0.760904, macro_f1: 0.760892, mean_iou: 0.614093, nmi: 0.349784, ari: 0.41134, subgraph_score: 0.995417, graph_auroc: 0.972937, graph_accuracy: 0.8875}
    - seed: 3
      status: ok
      cpu_seconds: 34.3562
      metrics: {score: 0.954459, scorable_graphs: 400, pooled_auroc: 0.924959, pooled_ap: 0.880521, accuracy: 0.763602, macro_f1: 0.763615, mean_iou: 0.617648, nmi: 0.353517, ari: 0.416621, subgraph_score: 0.98625, graph_auroc: 0.971055, graph_accuracy: 0.8675}
    - seed: 4
      status: ok
      cpu_seconds: 33.7598
      metrics: {score: 0.965411, scorable_graphs: 400, pooled_auroc: 0.921719, pooled_ap: 0.874179, accuracy: 0.765962, macro_f1: 0.766054, mean_iou: 0.620838, nmi: 0.359108, ari: 0.420922, subgraph_score: 0.992083, graph_auroc: 0.96828, graph_accuracy: 0.8575}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 32.6682
      metrics: {score: 0.952669, scorable_graphs: 192, pooled_auroc: 0.964461, pooled_ap: 0.96644, accuracy: 0.891984, macro_f1: 0.891979, mean_iou: 0.80502, nmi: 0.506213, ari: 0.614576, subgraph_score: 0.98936, graph_auroc: 0.9842, graph_accuracy: 0.94}
    - seed: 1
      status: ok
      cpu_seconds: 31.8171
      metrics: {score: 0.952486, scorable_graphs: 192, pooled_auroc: 0.966083, pooled_ap: 0.967977, accuracy: 0.896394, macro_f1: 0.896387, mean_iou: 0.812231, nmi: 0.519731, ari: 0.628485, subgraph_score: 0.989063, graph_auroc: 0.9836, graph_accuracy: 0.95}
    - seed: 2
      status: ok
      cpu_seconds: 30.3869
      metrics: {score: 0.951973, scorable_graphs: 192, pooled_auroc: 0.964428, pooled_ap: 0.966382, accuracy: 0.892758, macro_f1: 0.892751, mean_iou: 0.80628, nmi: 0.508534, ari: 0.617005, subgraph_score: 0.987277, graph_auroc: 0.9845, graph_accuracy: 0.945}
    - seed: 3
      status: ok
      cpu_seconds: 30.3208
      metrics: {score: 0.952478, scorable_graphs: 192, pooled_auroc: 0.966274, pooled_ap: 0.968235, accuracy: 0.897323, macro_f1: 0.897316, mean_iou: 0.813757, nmi: 0.522629, ari: 0.631433, subgraph_score: 0.990104, graph_auroc: 0.9831, graph_accuracy: 0.94}
    - seed: 4
      status: ok
      cpu_seconds: 30.4367
      metrics: {score: 0.948092, scorable_graphs: 192, pooled_auroc: 0.966754, pooled_ap: 0.969069, accuracy: 0.90212, macro_f1: 0.902115, mean_iou: 0.821686, nmi: 0.537889, ari: 0.646775, subgraph_score: 0.992448, graph_auroc: 0.9706, graph_accuracy: 0.915}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 22.2861
      metrics: {score: 0.926343, scorable_graphs: 197, pooled_auroc: 0.932775, pooled_ap: 0.927955, accuracy: 0.861027, macro_f1: 0.861018, mean_iou: 0.755956, nmi: 0.418447, ari: 0.521326, subgraph_score: 0.960408, graph_auroc: 0.936, graph_accuracy: 0.855}
    - seed: 1
      status: ok
      cpu_seconds: 22.5737
      metrics: {score: 0.92304, scorable_graphs: 197, pooled_auroc: 0.930816, pooled_ap: 0.926601, accuracy: 0.855929, macro_f1: 0.855914, mean_iou: 0.748124, nmi: 0.405214, ari: 0.506704, subgraph_score: 0.959097, graph_auroc: 0.9385, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 24.8437
      metrics: {score: 0.922418, scorable_graphs: 197, pooled_auroc: 0.930044, pooled_ap: 0.926076, accuracy: 0.854229, macro_f1: 0.854208, mean_iou: 0.745522, nmi: 0.400915, ari: 0.501875, subgraph_score: 0.958674, graph_auroc: 0.9344, graph_accuracy: 0.855}
    - seed: 3
      status: ok
      cpu_seconds: 24.1381
      metrics: {score: 0.924886, scorable_graphs: 197, pooled_auroc: 0.931918, pooled_ap: 0.927437, accuracy: 0.857319, macro_f1: 0.857313, mean_iou: 0.750262, nmi: 0.40877, ari: 0.510671, subgraph_score: 0.959287, graph_auroc: 0.9387, graph_accuracy: 0.86}
    - seed: 4
      status: ok
      cpu_seconds: 23.8864
      metrics: {score: 0.923966, scorable_graphs: 197, pooled_auroc: 0.931179, pooled_ap: 0.926388, accuracy: 0.857242, macro_f1: 0.857238, mean_iou: 0.750147, nmi: 0.408581, ari: 0.51045, subgraph_score: 0.95775, graph_auroc: 0.9353, graph_accuracy: 0.855}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 27.3572
      metrics: {score: 0.914376, scorable_graphs: 195, pooled_auroc: 0.920241, pooled_ap: 0.919597, accuracy: 0.844899, macro_f1: 0.844842, mean_iou: 0.731376, nmi: 0.377549, ari: 0.47578, subgraph_score: 0.960221, graph_auroc: 0.9191, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 26.0997
      metrics: {score: 0.913907, scorable_graphs: 195, pooled_auroc: 0.920133, pooled_ap: 0.919301, accuracy: 0.845289, macro_f1: 0.845233, mean_iou: 0.731962, nmi: 0.378503, ari: 0.476858, subgraph_score: 0.962743, graph_auroc: 0.9144, graph_accuracy: 0.845}
    - seed: 2
      status: ok
      cpu_seconds: 26.5837
      metrics: {score: 0.913263, scorable_graphs: 195, pooled_auroc: 0.919563, pooled_ap: 0.917637, accuracy: 0.844899, macro_f1: 0.844823, mean_iou: 0.731351, nmi: 0.377665, ari: 0.47578, subgraph_score: 0.961119, graph_auroc: 0.9137, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 25.3226
      metrics: {score: 0.914418, scorable_graphs: 195, pooled_auroc: 0.921131, pooled_ap: 0.920983, accuracy: 0.844821, macro_f1: 0.844748, mean_iou: 0.731239, nmi: 0.377449, ari: 0.475565, subgraph_score: 0.96349, graph_auroc: 0.9092, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 25.385
      metrics: {score: 0.914111, scorable_graphs: 195, pooled_auroc: 0.920264, pooled_ap: 0.918967, accuracy: 0.844587, macro_f1: 0.844491, mean_iou: 0.730858, nmi: 0.377052, ari: 0.474919, subgraph_score: 0.964467, graph_auroc: 0.9134, graph_accuracy: 0.83}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 31.9201
      metrics: {score: 0.978408, scorable_graphs: 200, pooled_auroc: 0.976268, pooled_ap: 0.876025, accuracy: 0.789985, macro_f1: 0.675624, mean_iou: 0.542774, nmi: 0.257009, ari: 0.265899, edge_score: 0.97866, subgraph_score: 0.999, graph_auroc: 0.976775, graph_accuracy: 0.92}
    - seed: 1
      status: ok
      cpu_seconds: 36.9284
      metrics: {score: 0.980959, scorable_graphs: 200, pooled_auroc: 0.978997, pooled_ap: 0.889942, accuracy: 0.74785, macro_f1: 0.637894, mean_iou: 0.500516, nmi: 0.22085, ari: 0.199027, edge_score: 0.978809, subgraph_score: 1.0, graph_auroc: 0.988225, graph_accuracy: 0.9425}
    - seed: 2
      status: ok
      cpu_seconds: 38.3658
      metrics: {score: 0.981446, scorable_graphs: 200, pooled_auroc: 0.980929, pooled_ap: 0.898675, accuracy: 0.752296, macro_f1: 0.641939, mean_iou: 0.504931, nmi: 0.226089, ari: 0.205754, edge_score: 0.981383, subgraph_score: 0.999, graph_auroc: 0.987125, graph_accuracy: 0.965}
    - seed: 3
      status: ok
      cpu_seconds: 37.4625
      metrics: {score: 0.977896, scorable_graphs: 200, pooled_auroc: 0.97614, pooled_ap: 0.874578, accuracy: 0.754457, macro_f1: 0.643538, mean_iou: 0.506802, nmi: 0.225593, ari: 0.208625, edge_score: 0.975281, subgraph_score: 1.0, graph_auroc: 0.986775, graph_accuracy: 0.95}
    - seed: 4
      status: ok
      cpu_seconds: 34.3601
      metrics: {score: 0.973914, scorable_graphs: 200, pooled_auroc: 0.968811, pooled_ap: 0.829311, accuracy: 0.769458, macro_f1: 0.656086, mean_iou: 0.521026, nmi: 0.232965, ari: 0.230801, edge_score: 0.975457, subgraph_score: 0.998, graph_auroc: 0.972925, graph_accuracy: 0.9075}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 28.7969
      metrics: {score: 0.980622, scorable_graphs: 100, pooled_auroc: 0.985193, pooled_ap: 0.877681, accuracy: 0.943692, macro_f1: 0.841309, mean_iou: 0.74723, nmi: 0.481451, ari: 0.637597, subgraph_score: 1.0, graph_auroc: 0.9736, graph_accuracy: 0.92}
    - seed: 1
      status: ok
      cpu_seconds: 27.3116
      metrics: {score: 0.981646, scorable_graphs: 100, pooled_auroc: 0.985697, pooled_ap: 0.880552, accuracy: 0.944453, macro_f1: 0.843345, mean_iou: 0.749841, nmi: 0.48736, ari: 0.642003, subgraph_score: 1.0, graph_auroc: 0.97, graph_accuracy: 0.91}
    - seed: 2
      status: ok
      cpu_seconds: 28.0679
      metrics: {score: 0.981166, scorable_graphs: 100, pooled_auroc: 0.985253, pooled_ap: 0.876774, accuracy: 0.94529, macro_f1: 0.844795, mean_iou: 0.751769, nmi: 0.488898, ari: 0.645371, subgraph_score: 1.0, graph_auroc: 0.97, graph_accuracy: 0.91}
    - seed: 3
      status: ok
      cpu_seconds: 27.2691
      metrics: {score: 0.980951, scorable_graphs: 100, pooled_auroc: 0.985003, pooled_ap: 0.875107, accuracy: 0.944453, macro_f1: 0.843345, mean_iou: 0.749841, nmi: 0.48736, ari: 0.642003, subgraph_score: 1.0, graph_auroc: 0.9697, graph_accuracy: 0.915}
    - seed: 4
      status: ok
      cpu_seconds: 28.666
      metrics: {score: 0.980821, scorable_graphs: 100, pooled_auroc: 0.985086, pooled_ap: 0.876533, accuracy: 0.943692, macro_f1: 0.842178, mean_iou: 0.748275, nmi: 0.48692, ari: 0.63923, subgraph_score: 1.0, graph_auroc: 0.9694, graph_accuracy: 0.905}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 29.5896
      metrics: {score: 0.997162, scorable_graphs: 100, pooled_auroc: 0.997772, pooled_ap: 0.935704, accuracy: 0.857971, macro_f1: 0.637905, mean_iou: 0.534221, nmi: 0.221557, ari: 0.255536, edge_score: 0.997431, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 27.1554
      metrics: {score: 1.0, scorable_graphs: 100, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.875764, macro_f1: 0.658863, mean_iou: 0.555252, nmi: 0.246743, ari: 0.292485, edge_score: 0.999924, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 26.4379
      metrics: {score: 0.999889, scorable_graphs: 100, pooled_auroc: 0.999867, pooled_ap: 0.996774, accuracy: 0.867221, macro_f1: 0.648484, mean_iou: 0.544849, nmi: 0.234047, ari: 0.273976, edge_score: 0.999394, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 24.9012
      metrics: {score: 0.999693, scorable_graphs: 100, pooled_auroc: 0.999302, pooled_ap: 0.981739, accuracy: 0.863458, macro_f1: 0.644103, mean_iou: 0.540452, nmi: 0.228819, ari: 0.266286, edge_score: 0.99854, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 26.6191
      metrics: {score: 0.999824, scorable_graphs: 100, pooled_auroc: 0.999648, pooled_ap: 0.99173, accuracy: 0.870277, macro_f1: 0.652127, mean_iou: 0.548502, nmi: 0.238453, ari: 0.280426, edge_score: 0.999052, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 24.4625
      metrics: {score: 0.571356, scorable_graphs: 702, pooled_auroc: 0.660928, pooled_ap: 0.260107, accuracy: 0.584831, macro_f1: 0.495748, mean_iou: 0.356493, nmi: 0.023223, ari: 0.024417}
    - seed: 1
      status: ok
      cpu_seconds: 24.8104
      metrics: {score: 0.579381, scorable_graphs: 702, pooled_auroc: 0.665919, pooled_ap: 0.252465, accuracy: 0.596465, macro_f1: 0.50256, mean_iou: 0.364028, nmi: 0.024167, ari: 0.029679}
    - seed: 2
      status: ok
      cpu_seconds: 24.931
      metrics: {score: 0.599347, scorable_graphs: 702, pooled_auroc: 0.666222, pooled_ap: 0.30857, accuracy: 0.602207, macro_f1: 0.505858, mean_iou: 0.36773, nmi: 0.024597, ari: 0.032339}
    - seed: 3
      status: ok
      cpu_seconds: 24.9377
      metrics: {score: 0.574927, scorable_graphs: 702, pooled_auroc: 0.662682, pooled_ap: 0.258445, accuracy: 0.591394, macro_f1: 0.499407, mean_iou: 0.360631, nmi: 0.023498, ari: 0.027273}
    - seed: 4
      status: ok
      cpu_seconds: 24.968
      metrics: {score: 0.595868, scorable_graphs: 702, pooled_auroc: 0.676537, pooled_ap: 0.265594, accuracy: 0.596689, macro_f1: 0.503667, mean_iou: 0.364743, nmi: 0.025486, ari: 0.030253}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.8431
      metrics: {score: 0.98803, scorable_graphs: 184, pooled_auroc: 0.991095, pooled_ap: 0.868699, accuracy: 0.972483, macro_f1: 0.900955, mean_iou: 0.830498, nmi: 0.653795, ari: 0.776759, edge_score: 0.956122, subgraph_score: 0.980999, graph_auroc: 1.0, graph_accuracy: 0.998911}
    - seed: 1
      status: ok
      cpu_seconds: 6.3742
      metrics: {score: 1.0, scorable_graphs: 184, pooled_auroc: 0.992085, pooled_ap: 0.886234, accuracy: 0.981399, macro_f1: 0.929588, mean_iou: 0.874408, nmi: 0.736462, ari: 0.840938, edge_score: 0.969541, subgraph_score: 0.993223, graph_auroc: 0.99993, graph_accuracy: 0.998911}
    - seed: 2
      status: ok
      cpu_seconds: 7.3145
      metrics: {score: 1.0, scorable_graphs: 184, pooled_auroc: 0.992087, pooled_ap: 0.886271, accuracy: 0.981399, macro_f1: 0.929588, mean_iou: 0.874408, nmi: 0.736462, ari: 0.840938, edge_score: 0.969541, subgraph_score: 0.993223, graph_auroc: 0.99993, graph_accuracy: 0.998911}
    - seed: 3
      status: ok
      cpu_seconds: 5.2338
      metrics: {score: 0.986149, scorable_graphs: 184, pooled_auroc: 0.991048, pooled_ap: 0.880404, accuracy: 0.97074, macro_f1: 0.895858, mean_iou: 0.823023, nmi: 0.642167, ari: 0.765328, edge_score: 0.95529, subgraph_score: 0.984041, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 7.1383
      metrics: {score: 0.988862, scorable_graphs: 184, pooled_auroc: 0.990803, pooled_ap: 0.878063, accuracy: 0.974942, macro_f1: 0.908428, mean_iou: 0.841635, nmi: 0.672389, ari: 0.793512, edge_score: 0.956518, subgraph_score: 0.980999, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.9046
      metrics: {score: 0.998573, scorable_graphs: 112, pooled_auroc: 0.982292, pooled_ap: 0.92514, accuracy: 0.994425, macro_f1: 0.972591, mean_iou: 0.947749, nmi: 0.874814, ari: 0.939324, edge_score: 0.996805, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 7.3519
      metrics: {score: 0.998573, scorable_graphs: 112, pooled_auroc: 0.982309, pooled_ap: 0.925157, accuracy: 0.994425, macro_f1: 0.972591, mean_iou: 0.947749, nmi: 0.874814, ari: 0.939324, edge_score: 0.984677, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 7.3415
      metrics: {score: 0.998573, scorable_graphs: 112, pooled_auroc: 0.982323, pooled_ap: 0.92517, accuracy: 0.994425, macro_f1: 0.972591, mean_iou: 0.947749, nmi: 0.874814, ari: 0.939324, edge_score: 0.985141, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 8.0518
      metrics: {score: 0.998573, scorable_graphs: 112, pooled_auroc: 0.982286, pooled_ap: 0.925133, accuracy: 0.994425, macro_f1: 0.972591, mean_iou: 0.947749, nmi: 0.874814, ari: 0.939324, edge_score: 0.983318, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 5.4793
      metrics: {score: 0.998573, scorable_graphs: 112, pooled_auroc: 0.982293, pooled_ap: 0.925141, accuracy: 0.994425, macro_f1: 0.972591, mean_iou: 0.947749, nmi: 0.874814, ari: 0.939324, edge_score: 0.994533, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.6219
      metrics: {score: 1.0, scorable_graphs: 47, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.992819, macro_f1: 0.919773, mean_iou: 0.860808, nmi: 0.733813, ari: 0.833325, edge_score: 0.910598, subgraph_score: 0.976471, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 4.5071
      metrics: {score: 1.0, scorable_graphs: 47, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.992819, macro_f1: 0.919773, mean_iou: 0.860808, nmi: 0.733813, ari: 0.833325, edge_score: 0.909585, subgraph_score: 0.976471, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 8.1956
      metrics: {score: 1.0, scorable_graphs: 47, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.992819, macro_f1: 0.919773, mean_iou: 0.860808, nmi: 0.733813, ari: 0.833325, edge_score: 0.909585, subgraph_score: 0.976471, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 7.2666
      metrics: {score: 1.0, scorable_graphs: 47, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.992819, macro_f1: 0.919773, mean_iou: 0.860808, nmi: 0.733813, ari: 0.833325, edge_score: 0.909585, subgraph_score: 0.976471, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 5.2798
      metrics: {score: 1.0, scorable_graphs: 47, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.992819, macro_f1: 0.919773, mean_iou: 0.860808, nmi: 0.733813, ari: 0.833325, edge_score: 0.909585, subgraph_score: 0.976471, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 23.3165
      metrics: {score: 0.980221, scorable_graphs: 203, pooled_auroc: 0.987943, pooled_ap: 0.761402, accuracy: 0.777663, macro_f1: 0.586267, mean_iou: 0.473057, nmi: 0.172246, ari: 0.166006, edge_score: 0.976083, subgraph_score: 1.0, graph_auroc: 0.965708, graph_accuracy: 0.90339}
    - seed: 1
      status: ok
      cpu_seconds: 23.8643
      metrics: {score: 0.982404, scorable_graphs: 203, pooled_auroc: 0.988668, pooled_ap: 0.766392, accuracy: 0.77893, macro_f1: 0.5873, mean_iou: 0.474146, nmi: 0.173173, ari: 0.167506, edge_score: 0.977735, subgraph_score: 1.0, graph_auroc: 0.964473, graph_accuracy: 0.90678}
    - seed: 2
      status: ok
      cpu_seconds: 21.7803
      metrics: {score: 0.983211, scorable_graphs: 203, pooled_auroc: 0.989339, pooled_ap: 0.780868, accuracy: 0.771842, macro_f1: 0.581574, mean_iou: 0.468107, nmi: 0.168095, ari: 0.159268, edge_score: 0.976955, subgraph_score: 1.0, graph_auroc: 0.965759, graph_accuracy: 0.911864}
    - seed: 3
      status: ok
      cpu_seconds: 21.8066
      metrics: {score: 0.990428, scorable_graphs: 203, pooled_auroc: 0.990597, pooled_ap: 0.804972, accuracy: 0.773628, macro_f1: 0.583005, mean_iou: 0.469618, nmi: 0.169352, ari: 0.161311, edge_score: 0.987344, subgraph_score: 1.0, graph_auroc: 0.964588, graph_accuracy: 0.898305}
    - seed: 4
      status: ok
      cpu_seconds: 22.9359
      metrics: {score: 0.979898, scorable_graphs: 203, pooled_auroc: 0.987969, pooled_ap: 0.761742, accuracy: 0.770459, macro_f1: 0.580471, mean_iou: 0.466943, nmi: 0.167133, ari: 0.157702, edge_score: 0.974526, subgraph_score: 1.0, graph_auroc: 0.962844, graph_accuracy: 0.905085}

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
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 29.7263
      metrics: {score: 0.962132, scorable_graphs: 200, pooled_auroc: 0.968392, pooled_ap: 0.924091, accuracy: 0.84663, macro_f1: 0.846564, mean_iou: 0.733964, nmi: 0.569445, ari: 0.632807, subgraph_score: 0.994281, graph_auroc: 0.9626, graph_accuracy: 0.795}
    - seed: 1
      status: ok
      cpu_seconds: 31.4849
      metrics: {score: 0.962339, scorable_graphs: 200, pooled_auroc: 0.968605, pooled_ap: 0.924589, accuracy: 0.847557, macro_f1: 0.847461, mean_iou: 0.735317, nmi: 0.571266, ari: 0.634846, subgraph_score: 0.994142, graph_auroc: 0.962367, graph_accuracy: 0.805}
    - seed: 2
      status: ok
      cpu_seconds: 33.5652
      metrics: {score: 0.962219, scorable_graphs: 200, pooled_auroc: 0.96843, pooled_ap: 0.924178, accuracy: 0.845857, macro_f1: 0.845771, mean_iou: 0.732779, nmi: 0.567916, ari: 0.631223, subgraph_score: 0.994295, graph_auroc: 0.9625, graph_accuracy: 0.8}
    - seed: 3
      status: ok
      cpu_seconds: 31.0772
      metrics: {score: 0.962343, scorable_graphs: 200, pooled_auroc: 0.968476, pooled_ap: 0.924263, accuracy: 0.847635, macro_f1: 0.847544, mean_iou: 0.735442, nmi: 0.571495, ari: 0.635004, subgraph_score: 0.994365, graph_auroc: 0.9618, graph_accuracy: 0.8}
    - seed: 4
      status: ok
      cpu_seconds: 30.6996
      metrics: {score: 0.963468, scorable_graphs: 200, pooled_auroc: 0.969735, pooled_ap: 0.927503, accuracy: 0.850959, macro_f1: 0.850858, mean_iou: 0.740444, nmi: 0.578211, ari: 0.642096, subgraph_score: 0.994267, graph_auroc: 0.962967, graph_accuracy: 0.795}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 26.8213
      metrics: {score: 0.92251, scorable_graphs: 195, pooled_auroc: 0.930255, pooled_ap: 0.930875, subgraph_score: 0.970913, graph_r2: 0.748436, graph_mae: 0.079622}
    - seed: 1
      status: ok
      cpu_seconds: 26.069
      metrics: {score: 0.923171, scorable_graphs: 195, pooled_auroc: 0.930849, pooled_ap: 0.931138, subgraph_score: 0.971789, graph_r2: 0.750599, graph_mae: 0.079386}
    - seed: 2
      status: ok
      cpu_seconds: 25.6745
      metrics: {score: 0.922535, scorable_graphs: 195, pooled_auroc: 0.929801, pooled_ap: 0.930655, subgraph_score: 0.972088, graph_r2: 0.740485, graph_mae: 0.080757}
    - seed: 3
      status: ok
      cpu_seconds: 26.221
      metrics: {score: 0.92219, scorable_graphs: 195, pooled_auroc: 0.929844, pooled_ap: 0.930297, subgraph_score: 0.973904, graph_r2: 0.749785, graph_mae: 0.079325}
    - seed: 4
      status: ok
      cpu_seconds: 26.1648
      metrics: {score: 0.925231, scorable_graphs: 195, pooled_auroc: 0.932185, pooled_ap: 0.933035, subgraph_score: 0.97102, graph_r2: 0.75021, graph_mae: 0.080122}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 28.4198
      metrics: {score: 0.936923, scorable_graphs: 100, pooled_auroc: 0.952991, pooled_ap: 0.689705, accuracy: 0.875452, macro_f1: 0.72396, mean_iou: 0.608663, nmi: 0.272654, ari: 0.387097, subgraph_score: 0.968643, graph_auroc: 0.8876, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 28.1127
      metrics: {score: 0.93791, scorable_graphs: 100, pooled_auroc: 0.9545, pooled_ap: 0.706094, accuracy: 0.873268, macro_f1: 0.721797, mean_iou: 0.606123, nmi: 0.271699, ari: 0.382535, subgraph_score: 0.97031, graph_auroc: 0.8866, graph_accuracy: 0.775}
    - seed: 2
      status: ok
      cpu_seconds: 27.4213
      metrics: {score: 0.934328, scorable_graphs: 100, pooled_auroc: 0.950871, pooled_ap: 0.667084, accuracy: 0.872892, macro_f1: 0.720493, mean_iou: 0.604859, nmi: 0.267689, ari: 0.380143, subgraph_score: 0.97031, graph_auroc: 0.8751, graph_accuracy: 0.765}
    - seed: 3
      status: ok
      cpu_seconds: 27.92
      metrics: {score: 0.936757, scorable_graphs: 100, pooled_auroc: 0.952932, pooled_ap: 0.689877, accuracy: 0.873946, macro_f1: 0.721995, mean_iou: 0.606489, nmi: 0.270047, ari: 0.38313, subgraph_score: 0.97031, graph_auroc: 0.8773, graph_accuracy: 0.74}
    - seed: 4
      status: ok
      cpu_seconds: 28.0933
      metrics: {score: 0.937656, scorable_graphs: 100, pooled_auroc: 0.953786, pooled_ap: 0.691927, accuracy: 0.876431, macro_f1: 0.725926, mean_iou: 0.610698, nmi: 0.277197, ari: 0.390882, subgraph_score: 0.97031, graph_auroc: 0.8868, graph_accuracy: 0.75}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.3036
      metrics: {score: 0.999921, scorable_graphs: 999, pooled_auroc: 0.999979, pooled_ap: 0.999918, accuracy: 0.990818, macro_f1: 0.98573, mean_iou: 0.972001, nmi: 0.910822, ari: 0.958311, edge_score: 0.998621, subgraph_score: 0.987591, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 7.4047
      metrics: {score: 0.99983, scorable_graphs: 999, pooled_auroc: 0.999892, pooled_ap: 0.999622, accuracy: 0.990939, macro_f1: 0.985888, mean_iou: 0.972305, nmi: 0.908464, ari: 0.958809, edge_score: 0.998261, subgraph_score: 0.99311, graph_auroc: 0.999998, graph_accuracy: 0.999}
    - seed: 2
      status: ok
      cpu_seconds: 5.9954
      metrics: {score: 0.999566, scorable_graphs: 999, pooled_auroc: 0.999604, pooled_ap: 0.998797, accuracy: 0.984964, macro_f1: 0.976808, mean_iou: 0.955021, nmi: 0.864824, ari: 0.932408, edge_score: 0.998074, subgraph_score: 0.992602, graph_auroc: 0.998987, graph_accuracy: 0.9985}
    - seed: 3
      status: ok
      cpu_seconds: 8.6963
      metrics: {score: 0.999588, scorable_graphs: 999, pooled_auroc: 0.999755, pooled_ap: 0.999248, accuracy: 0.990939, macro_f1: 0.985888, mean_iou: 0.972305, nmi: 0.908464, ari: 0.958809, edge_score: 0.998137, subgraph_score: 0.987863, graph_auroc: 0.999487, graph_accuracy: 0.999}
    - seed: 4
      status: ok
      cpu_seconds: 6.6371
      metrics: {score: 0.999582, scorable_graphs: 999, pooled_auroc: 0.999749, pooled_ap: 0.999236, accuracy: 0.990429, macro_f1: 0.985107, mean_iou: 0.970804, nmi: 0.904615, ari: 0.956535, edge_score: 0.998198, subgraph_score: 0.987863, graph_auroc: 0.999487, graph_accuracy: 0.999}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 26.1964
      metrics: {score: 0.806642, scorable_graphs: 226, pooled_auroc: 0.824649, subgraph_score: 0.917967, graph_r2: 0.993688, graph_mae: 0.108982}
    - seed: 1
      status: ok
      cpu_seconds: 21.6458
      metrics: {score: 0.819766, scorable_graphs: 226, pooled_auroc: 0.830667, subgraph_score: 0.905795, graph_r2: 0.993057, graph_mae: 0.116582}
    - seed: 2
      status: ok
      cpu_seconds: 24.4531
      metrics: {score: 0.788994, scorable_graphs: 226, pooled_auroc: 0.808689, subgraph_score: 0.887718, graph_r2: 0.993322, graph_mae: 0.11428}
    - seed: 3
      status: ok
      cpu_seconds: 24.2219
      metrics: {score: 0.838576, scorable_graphs: 226, pooled_auroc: 0.843216, subgraph_score: 0.890869, graph_r2: 0.992394, graph_mae: 0.118926}
    - seed: 4
      status: ok
      cpu_seconds: 27.2196
      metrics: {score: 0.713739, scorable_graphs: 226, pooled_auroc: 0.784515, subgraph_score: 0.919098, graph_r2: 0.993057, graph_mae: 0.116546}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.6684
      metrics: {score: 1.0, scorable_graphs: 133, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.99994, macro_f1: 0.999515, mean_iou: 0.999031, nmi: 0.99619, ari: 0.998966, edge_score: 0.998698, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 5.9253
      metrics: {score: 1.0, scorable_graphs: 133, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9994, macro_f1: 0.995189, mean_iou: 0.990465, nmi: 0.971829, ari: 0.989745, edge_score: 0.998788, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 3.6614
      metrics: {score: 1.0, scorable_graphs: 133, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 1.0, macro_f1: 1.0, mean_iou: 1.0, nmi: 1.0, ari: 1.0, edge_score: 0.998698, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 5.4347
      metrics: {score: 1.0, scorable_graphs: 133, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.99994, macro_f1: 0.999515, mean_iou: 0.999031, nmi: 0.99619, ari: 0.998966, edge_score: 0.998698, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 4.1905
      metrics: {score: 1.0, scorable_graphs: 133, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.99994, macro_f1: 0.999515, mean_iou: 0.999031, nmi: 0.99619, ari: 0.998966, edge_score: 0.998698, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 40.0558
      metrics: {score: 0.6812, scorable_graphs: 1724, pooled_auroc: 0.705885, pooled_ap: 0.190612, accuracy: 0.389895, macro_f1: 0.31881, mean_iou: 0.21037, nmi: 0.004663, ari: -0.011696, subgraph_score: 0.923548, graph_auroc: 0.874898, graph_accuracy: 0.812333}
    - seed: 1
      status: ok
      cpu_seconds: 34.1125
      metrics: {score: 0.518201, scorable_graphs: 1724, pooled_auroc: 0.560682, pooled_ap: 0.062375, accuracy: 0.428926, macro_f1: 0.335338, mean_iou: 0.229034, nmi: 0.0003, ari: -0.001911, subgraph_score: 0.91489, graph_auroc: 0.837562, graph_accuracy: 0.772667}
    - seed: 2
      status: ok
      cpu_seconds: 40.1116
      metrics: {score: 0.611803, scorable_graphs: 1724, pooled_auroc: 0.65254, pooled_ap: 0.079649, accuracy: 0.368679, macro_f1: 0.305171, mean_iou: 0.198471, nmi: 0.003129, ari: -0.011292, subgraph_score: 0.909613, graph_auroc: 0.869814, graph_accuracy: 0.806667}
    - seed: 3
      status: ok
      cpu_seconds: 41.9538
      metrics: {score: 0.590427, scorable_graphs: 1724, pooled_auroc: 0.638569, pooled_ap: 0.095373, accuracy: 0.356391, macro_f1: 0.29668, mean_iou: 0.191423, nmi: 0.00183, ari: -0.009411, subgraph_score: 0.913276, graph_auroc: 0.869853, graph_accuracy: 0.813667}
    - seed: 4
      status: ok
      cpu_seconds: 35.9882
      metrics: {score: 0.546966, scorable_graphs: 1724, pooled_auroc: 0.60194, pooled_ap: 0.080211, accuracy: 0.347036, macro_f1: 0.290572, mean_iou: 0.186243, nmi: 0.001428, ari: -0.00884, subgraph_score: 0.910472, graph_auroc: 0.876093, graph_accuracy: 0.803}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.554
      metrics: {score: 0.997094, scorable_graphs: 20, pooled_auroc: 0.998243, pooled_ap: 0.997916, accuracy: 0.978, macro_f1: 0.977989, mean_iou: 0.956927, nmi: 0.86904, ari: 0.913893, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.978, paper_nmi: 0.848811, paper_ari: 0.903212, paper_macro_f1: 0.966335, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 16.8409
      metrics: {score: 0.994781, scorable_graphs: 20, pooled_auroc: 0.995515, pooled_ap: 0.993357, accuracy: 0.968, macro_f1: 0.967967, mean_iou: 0.937925, nmi: 0.826704, ari: 0.876034, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.968, paper_nmi: 0.799478, paper_ari: 0.863365, paper_macro_f1: 0.952741, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 17.6618
      metrics: {score: 0.998437, scorable_graphs: 20, pooled_auroc: 0.999195, pooled_ap: 0.999113, accuracy: 0.988, macro_f1: 0.987998, mean_iou: 0.976281, nmi: 0.918102, ari: 0.952552, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.988, paper_nmi: 0.907883, paper_ari: 0.94623, paper_macro_f1: 0.981454, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 16.4983
      metrics: {score: 0.996375, scorable_graphs: 20, pooled_auroc: 0.998092, pooled_ap: 0.997819, accuracy: 0.9605, macro_f1: 0.960438, mean_iou: 0.923892, nmi: 0.797969, ari: 0.848166, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9605, paper_nmi: 0.75177, paper_ari: 0.827504, paper_macro_f1: 0.938603, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 16.4948
      metrics: {score: 0.99625, scorable_graphs: 20, pooled_auroc: 0.997744, pooled_ap: 0.997425, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931191, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9825, paper_nmi: 0.864794, paper_ari: 0.921775, paper_macro_f1: 0.973042, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.3993
      metrics: {score: 0.672836, scorable_graphs: 236, pooled_auroc: 0.757522, pooled_ap: 0.422887, accuracy: 0.844845, macro_f1: 0.657127, mean_iou: 0.544469, nmi: 0.10021, ari: 0.252711, paper_accuracy: 0.830787, paper_nmi: 0.464232, paper_ari: 0.43624, paper_macro_f1: 0.699229, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 17.3019
      metrics: {score: 0.681124, scorable_graphs: 236, pooled_auroc: 0.766738, pooled_ap: 0.428648, accuracy: 0.840794, macro_f1: 0.65808, mean_iou: 0.543967, nmi: 0.102378, ari: 0.252762, paper_accuracy: 0.829379, paper_nmi: 0.456487, paper_ari: 0.433131, paper_macro_f1: 0.699521, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 16.4305
      metrics: {score: 0.665183, scorable_graphs: 236, pooled_auroc: 0.75109, pooled_ap: 0.411822, accuracy: 0.838566, macro_f1: 0.651743, mean_iou: 0.538461, nmi: 0.09481, ari: 0.241829, paper_accuracy: 0.826147, paper_nmi: 0.457843, paper_ari: 0.430902, paper_macro_f1: 0.692231, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 16.5237
      metrics: {score: 0.673591, scorable_graphs: 236, pooled_auroc: 0.760796, pooled_ap: 0.427695, accuracy: 0.838971, macro_f1: 0.650827, mean_iou: 0.537893, nmi: 0.093574, ari: 0.2405, paper_accuracy: 0.826892, paper_nmi: 0.448151, paper_ari: 0.422312, paper_macro_f1: 0.692462, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 16.2721
      metrics: {score: 0.699334, scorable_graphs: 236, pooled_auroc: 0.770456, pooled_ap: 0.428592, accuracy: 0.82459, macro_f1: 0.64756, mean_iou: 0.531034, nmi: 0.093937, ari: 0.230806, paper_accuracy: 0.816608, paper_nmi: 0.443488, paper_ari: 0.41027, paper_macro_f1: 0.686363, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 15.98
      metrics: {score: 0.556937, scorable_graphs: 145, pooled_auroc: 0.589008, pooled_ap: 0.18393, accuracy: 0.753796, macro_f1: 0.55255, mean_iou: 0.443794, nmi: 0.017289, ari: 0.079727, paper_accuracy: 0.745197, paper_nmi: 0.356209, paper_ari: 0.333793, paper_macro_f1: 0.580701, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 16.4302
      metrics: {score: 0.393139, scorable_graphs: 145, pooled_auroc: 0.458256, pooled_ap: 0.121797, accuracy: 0.711858, macro_f1: 0.49979, mean_iou: 0.39909, nmi: 0.000757, ari: 0.014142, paper_accuracy: 0.707899, paper_nmi: 0.305539, paper_ari: 0.271974, paper_macro_f1: 0.520689, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 16.7125
      metrics: {score: 0.358012, scorable_graphs: 145, pooled_auroc: 0.461257, pooled_ap: 0.113019, accuracy: 0.70282, macro_f1: 0.487858, mean_iou: 0.389528, nmi: 5.0e-06, ari: 0.001032, paper_accuracy: 0.700408, paper_nmi: 0.288225, paper_ari: 0.254211, paper_macro_f1: 0.503128, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 17.2896
      metrics: {score: 0.418744, scorable_graphs: 145, pooled_auroc: 0.488132, pooled_ap: 0.125142, accuracy: 0.728127, macro_f1: 0.510629, mean_iou: 0.41053, nmi: 0.002041, ari: 0.024861, paper_accuracy: 0.718133, paper_nmi: 0.292065, paper_ari: 0.252025, paper_macro_f1: 0.523885, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 15.5761
      metrics: {score: 0.553106, scorable_graphs: 145, pooled_auroc: 0.574859, pooled_ap: 0.183083, accuracy: 0.66739, macro_f1: 0.51224, mean_iou: 0.391891, nmi: 0.009797, ari: 0.039289, paper_accuracy: 0.651717, paper_nmi: 0.24559, paper_ari: 0.201789, paper_macro_f1: 0.483859, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.4982
      metrics: {score: 0.707324, scorable_graphs: 48, pooled_auroc: 0.639434, pooled_ap: 0.158257, accuracy: 0.725784, macro_f1: 0.537074, mean_iou: 0.425303, nmi: 0.014726, ari: 0.063809, paper_accuracy: 0.711192, paper_nmi: 0.419967, paper_ari: 0.375001, paper_macro_f1: 0.572943, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 13.3166
      metrics: {score: 0.617201, scorable_graphs: 48, pooled_auroc: 0.603298, pooled_ap: 0.146672, accuracy: 0.729877, macro_f1: 0.534325, mean_iou: 0.424964, nmi: 0.012288, ari: 0.059541, paper_accuracy: 0.721189, paper_nmi: 0.413455, paper_ari: 0.375846, paper_macro_f1: 0.581338, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 14.6208
      metrics: {score: 0.600458, scorable_graphs: 48, pooled_auroc: 0.625111, pooled_ap: 0.151384, accuracy: 0.742156, macro_f1: 0.539886, mean_iou: 0.432281, nmi: 0.013415, ari: 0.065529, paper_accuracy: 0.7447, paper_nmi: 0.403448, paper_ari: 0.366877, paper_macro_f1: 0.598775, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 14.837
      metrics: {score: 0.717099, scorable_graphs: 48, pooled_auroc: 0.633163, pooled_ap: 0.154345, accuracy: 0.73397, macro_f1: 0.539977, mean_iou: 0.429695, nmi: 0.014932, ari: 0.066681, paper_accuracy: 0.742389, paper_nmi: 0.431887, paper_ari: 0.397448, paper_macro_f1: 0.607712, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 14.128
      metrics: {score: 0.571929, scorable_graphs: 48, pooled_auroc: 0.582627, pooled_ap: 0.139543, accuracy: 0.721692, macro_f1: 0.520214, mean_iou: 0.413966, nmi: 0.006496, ari: 0.041909, paper_accuracy: 0.719729, paper_nmi: 0.420517, paper_ari: 0.374683, paper_macro_f1: 0.574829, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.1262
      metrics: {score: 0.519965, scorable_graphs: 118, pooled_auroc: 0.675301, pooled_ap: 0.26876, accuracy: 0.554574, macro_f1: 0.494143, mean_iou: 0.346296, nmi: 0.025443, ari: 0.011578, paper_accuracy: 0.580362, paper_nmi: 0.281044, paper_ari: 0.231856, paper_macro_f1: 0.487792, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 15.6118
      metrics: {score: 0.656605, scorable_graphs: 118, pooled_auroc: 0.70713, pooled_ap: 0.369852, accuracy: 0.531705, macro_f1: 0.482915, mean_iou: 0.332929, nmi: 0.030281, ari: -0.000198, paper_accuracy: 0.562829, paper_nmi: 0.274104, paper_ari: 0.229822, paper_macro_f1: 0.469923, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 14.3235
      metrics: {score: 0.594199, scorable_graphs: 118, pooled_auroc: 0.679377, pooled_ap: 0.275281, accuracy: 0.553015, macro_f1: 0.495824, mean_iou: 0.346796, nmi: 0.029929, ari: 0.010537, paper_accuracy: 0.580033, paper_nmi: 0.298082, paper_ari: 0.245468, paper_macro_f1: 0.495671, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 16.0107
      metrics: {score: 0.651791, scorable_graphs: 118, pooled_auroc: 0.707149, pooled_ap: 0.333173, accuracy: 0.530665, macro_f1: 0.480663, mean_iou: 0.331341, nmi: 0.027049, ari: 7.6e-05, paper_accuracy: 0.543237, paper_nmi: 0.272994, paper_ari: 0.231943, paper_macro_f1: 0.448776, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 14.9789
      metrics: {score: 0.611918, scorable_graphs: 118, pooled_auroc: 0.688869, pooled_ap: 0.314972, accuracy: 0.54262, macro_f1: 0.488468, mean_iou: 0.3394, nmi: 0.027933, ari: 0.005621, paper_accuracy: 0.573146, paper_nmi: 0.294101, paper_ari: 0.242514, paper_macro_f1: 0.490056, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.3117
      metrics: {score: 0.710433, scorable_graphs: 155, pooled_auroc: 0.740204, pooled_ap: 0.400257, accuracy: 0.840603, macro_f1: 0.640404, mean_iou: 0.530637, nmi: 0.0809, ari: 0.224227, paper_accuracy: 0.831029, paper_nmi: 0.386634, paper_ari: 0.35545, paper_macro_f1: 0.667417, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 16.6643
      metrics: {score: 0.685269, scorable_graphs: 155, pooled_auroc: 0.712459, pooled_ap: 0.370271, accuracy: 0.801902, macro_f1: 0.606345, mean_iou: 0.494302, nmi: 0.045084, ari: 0.15649, paper_accuracy: 0.788042, paper_nmi: 0.270964, paper_ari: 0.226207, paper_macro_f1: 0.596691, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 16.7477
      metrics: {score: 0.661049, scorable_graphs: 155, pooled_auroc: 0.706724, pooled_ap: 0.348024, accuracy: 0.809118, macro_f1: 0.618578, mean_iou: 0.505103, nmi: 0.055317, ari: 0.176826, paper_accuracy: 0.805425, paper_nmi: 0.312416, paper_ari: 0.26644, paper_macro_f1: 0.626292, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 17.8382
      metrics: {score: 0.68869, scorable_graphs: 155, pooled_auroc: 0.7355, pooled_ap: 0.37496, accuracy: 0.844867, macro_f1: 0.632405, mean_iou: 0.52615, nmi: 0.076761, ari: 0.215111, paper_accuracy: 0.835687, paper_nmi: 0.393683, paper_ari: 0.367221, paper_macro_f1: 0.671106, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 16.6105
      metrics: {score: 0.571529, scorable_graphs: 155, pooled_auroc: 0.62571, pooled_ap: 0.204564, accuracy: 0.757953, macro_f1: 0.576112, mean_iou: 0.460116, nmi: 0.025503, ari: 0.10426, paper_accuracy: 0.742628, paper_nmi: 0.204981, paper_ari: 0.145949, paper_macro_f1: 0.541548, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 19.1781
      metrics: {score: 0.997563, scorable_graphs: 20, pooled_auroc: 0.998834, pooled_ap: 0.998732, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931191, paper_accuracy: 0.9825, paper_nmi: 0.873919, paper_ari: 0.922117, paper_macro_f1: 0.972854, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 15.8138
      metrics: {score: 0.996437, scorable_graphs: 20, pooled_auroc: 0.997785, pooled_ap: 0.997435, accuracy: 0.9715, macro_f1: 0.971477, mean_iou: 0.944537, nmi: 0.840931, ari: 0.889194, paper_accuracy: 0.9715, paper_nmi: 0.808773, paper_ari: 0.875217, paper_macro_f1: 0.956526, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 17.1331
      metrics: {score: 0.99675, scorable_graphs: 20, pooled_auroc: 0.998032, pooled_ap: 0.997496, accuracy: 0.979, macro_f1: 0.978991, mean_iou: 0.958846, nmi: 0.873589, ari: 0.917723, paper_accuracy: 0.979, paper_nmi: 0.849946, paper_ari: 0.907172, paper_macro_f1: 0.967922, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 16.1506
      metrics: {score: 0.998812, scorable_graphs: 20, pooled_auroc: 0.999382, pooled_ap: 0.999331, accuracy: 0.9885, macro_f1: 0.988498, mean_iou: 0.977259, nmi: 0.92081, ari: 0.954506, paper_accuracy: 0.9885, paper_nmi: 0.914157, paper_ari: 0.948883, paper_macro_f1: 0.982417, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 16.3528
      metrics: {score: 0.996375, scorable_graphs: 20, pooled_auroc: 0.998055, pooled_ap: 0.997825, accuracy: 0.982, macro_f1: 0.981994, mean_iou: 0.964625, nmi: 0.887659, ari: 0.929261, paper_accuracy: 0.982, paper_nmi: 0.864923, paper_ari: 0.920046, paper_macro_f1: 0.972453, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.19
      metrics: {score: 0.996875, scorable_graphs: 20, pooled_auroc: 0.9978, pooled_ap: 0.99753, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 15.9023
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.995975, pooled_ap: 0.995066, accuracy: 0.98, macro_f1: 0.979992, mean_iou: 0.960769, nmi: 0.878206, ari: 0.921403, paper_accuracy: 0.98, paper_nmi: 0.896951, paper_ari: 0.917667, paper_macro_f1: 0.97233, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 15.9874
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.997375, pooled_ap: 0.996991, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 15.4412
      metrics: {score: 0.997656, scorable_graphs: 20, pooled_auroc: 0.99895, pooled_ap: 0.998893, accuracy: 0.99, macro_f1: 0.989999, mean_iou: 0.980196, nmi: 0.929125, ari: 0.960301, paper_accuracy: 0.99, paper_nmi: 0.941259, paper_ari: 0.957049, paper_macro_f1: 0.985663, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 14.8852
      metrics: {score: 0.997656, scorable_graphs: 20, pooled_auroc: 0.997575, pooled_ap: 0.997088, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.9146
      metrics: {score: 0.652998, scorable_graphs: 236, pooled_auroc: 0.751921, pooled_ap: 0.422554, accuracy: 0.832692, macro_f1: 0.646942, mean_iou: 0.533049, nmi: 0.090316, ari: 0.232258, graph_auroc: 0.739825, graph_accuracy: 0.8, paper_accuracy: 0.824171, paper_nmi: 0.463759, paper_ari: 0.43174, paper_macro_f1: 0.699854, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 17.4036
      metrics: {score: 0.658689, scorable_graphs: 236, pooled_auroc: 0.754466, pooled_ap: 0.422374, accuracy: 0.835325, macro_f1: 0.64967, mean_iou: 0.535905, nmi: 0.093027, ari: 0.237439, graph_auroc: 0.74515, graph_accuracy: 0.812048, paper_accuracy: 0.826872, paper_nmi: 0.45565, paper_ari: 0.423902, paper_macro_f1: 0.699117, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 17.0123
      metrics: {score: 0.655257, scorable_graphs: 236, pooled_auroc: 0.746089, pooled_ap: 0.404427, accuracy: 0.789143, macro_f1: 0.615453, mean_iou: 0.496663, nmi: 0.067226, ari: 0.173773, graph_auroc: 0.741826, graph_accuracy: 0.809639, paper_accuracy: 0.785327, paper_nmi: 0.424729, paper_ari: 0.386472, paper_macro_f1: 0.662302, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 17.6904
      metrics: {score: 0.63532, scorable_graphs: 236, pooled_auroc: 0.74489, pooled_ap: 0.417638, accuracy: 0.817501, macro_f1: 0.633949, mean_iou: 0.518757, nmi: 0.078898, ari: 0.207587, graph_auroc: 0.745218, graph_accuracy: 0.812048, paper_accuracy: 0.810312, paper_nmi: 0.43694, paper_ari: 0.405418, paper_macro_f1: 0.68253, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 16.0131
      metrics: {score: 0.681884, scorable_graphs: 236, pooled_auroc: 0.760167, pooled_ap: 0.42486, accuracy: 0.817501, macro_f1: 0.637692, mean_iou: 0.521505, nmi: 0.083648, ari: 0.213425, graph_auroc: 0.736433, graph_accuracy: 0.8, paper_accuracy: 0.812966, paper_nmi: 0.441568, paper_ari: 0.409278, paper_macro_f1: 0.685119, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 16.5925
      metrics: {score: 0.540057, scorable_graphs: 145, pooled_auroc: 0.55689, pooled_ap: 0.160545, accuracy: 0.617137, macro_f1: 0.483488, mean_iou: 0.359626, nmi: 0.005022, ari: 0.019475, graph_auroc: 0.625765, graph_accuracy: 0.751092, paper_accuracy: 0.590044, paper_nmi: 0.225604, paper_ari: 0.174819, paper_macro_f1: 0.447095, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 14.1844
      metrics: {score: 0.352843, scorable_graphs: 145, pooled_auroc: 0.423542, pooled_ap: 0.106275, accuracy: 0.714389, macro_f1: 0.4859, mean_iou: 0.392255, nmi: 9.0e-05, ari: -0.005086, graph_auroc: 0.626173, graph_accuracy: 0.755459, paper_accuracy: 0.701962, paper_nmi: 0.273658, paper_ari: 0.233113, paper_macro_f1: 0.501163, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 16.0251
      metrics: {score: 0.345721, scorable_graphs: 145, pooled_auroc: 0.42833, pooled_ap: 0.102634, accuracy: 0.749096, macro_f1: 0.48541, mean_iou: 0.403508, nmi: 0.000693, ari: -0.015252, graph_auroc: 0.631783, graph_accuracy: 0.751092, paper_accuracy: 0.728574, paper_nmi: 0.310292, paper_ari: 0.277877, paper_macro_f1: 0.522926, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 15.5409
      metrics: {score: 0.351726, scorable_graphs: 145, pooled_auroc: 0.411431, pooled_ap: 0.099631, accuracy: 0.785973, macro_f1: 0.494725, mean_iou: 0.420947, nmi: 0.000144, ari: -0.00752, graph_auroc: 0.634231, graph_accuracy: 0.751092, paper_accuracy: 0.756846, paper_nmi: 0.307327, paper_ari: 0.283398, paper_macro_f1: 0.536195, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 14.7749
      metrics: {score: 0.350215, scorable_graphs: 145, pooled_auroc: 0.419505, pooled_ap: 0.103043, accuracy: 0.753796, macro_f1: 0.494513, mean_iou: 0.41001, nmi: 2.8e-05, ari: -0.003255, graph_auroc: 0.634435, graph_accuracy: 0.751092, paper_accuracy: 0.733699, paper_nmi: 0.317387, paper_ari: 0.285751, paper_macro_f1: 0.533356, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 13.1426
      metrics: {score: 0.721431, scorable_graphs: 48, pooled_auroc: 0.65337, pooled_ap: 0.201663, accuracy: 0.780355, macro_f1: 0.597573, mean_iou: 0.481506, nmi: 0.052458, ari: 0.147563, graph_auroc: 0.58395, graph_accuracy: 0.548387, paper_accuracy: 0.755942, paper_nmi: 0.459857, paper_ari: 0.429613, paper_macro_f1: 0.621952, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 12.5875
      metrics: {score: 0.637244, scorable_graphs: 48, pooled_auroc: 0.612027, pooled_ap: 0.153703, accuracy: 0.758527, macro_f1: 0.560535, mean_iou: 0.450307, nmi: 0.024089, ari: 0.093305, graph_auroc: 0.591351, graph_accuracy: 0.548387, paper_accuracy: 0.760867, paper_nmi: 0.431029, paper_ari: 0.407062, paper_macro_f1: 0.619253, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 12.7472
      metrics: {score: 0.693569, scorable_graphs: 48, pooled_auroc: 0.655692, pooled_ap: 0.201561, accuracy: 0.755798, macro_f1: 0.577723, mean_iou: 0.460487, nmi: 0.040361, ari: 0.117782, graph_auroc: 0.601064, graph_accuracy: 0.548387, paper_accuracy: 0.72398, paper_nmi: 0.454425, paper_ari: 0.422487, paper_macro_f1: 0.59553, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 13.8848
      metrics: {score: 0.705993, scorable_graphs: 48, pooled_auroc: 0.626273, pooled_ap: 0.158918, accuracy: 0.757162, macro_f1: 0.559519, mean_iou: 0.449229, nmi: 0.023624, ari: 0.091921, graph_auroc: 0.577475, graph_accuracy: 0.537634, paper_accuracy: 0.748927, paper_nmi: 0.409811, paper_ari: 0.382036, paper_macro_f1: 0.606424, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 13.2721
      metrics: {score: 0.605679, scorable_graphs: 48, pooled_auroc: 0.581659, pooled_ap: 0.142849, accuracy: 0.751705, macro_f1: 0.552581, mean_iou: 0.44314, nmi: 0.019755, ari: 0.082407, graph_auroc: 0.597364, graph_accuracy: 0.591398, paper_accuracy: 0.731305, paper_nmi: 0.419483, paper_ari: 0.397119, paper_macro_f1: 0.590328, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.5399
      metrics: {score: 0.609313, scorable_graphs: 118, pooled_auroc: 0.675564, pooled_ap: 0.316806, accuracy: 0.64657, macro_f1: 0.54587, mean_iou: 0.405797, nmi: 0.029651, ari: 0.059298, graph_auroc: 0.640578, graph_accuracy: 0.606742, paper_accuracy: 0.640212, paper_nmi: 0.297566, paper_ari: 0.233958, paper_macro_f1: 0.524972, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 14.5885
      metrics: {score: 0.627529, scorable_graphs: 118, pooled_auroc: 0.670717, pooled_ap: 0.347421, accuracy: 0.668919, macro_f1: 0.558252, mean_iou: 0.420616, nmi: 0.032161, ari: 0.07335, graph_auroc: 0.635638, graph_accuracy: 0.606742, paper_accuracy: 0.659016, paper_nmi: 0.247276, paper_ari: 0.18234, paper_macro_f1: 0.524019, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 14.4235
      metrics: {score: 0.566586, scorable_graphs: 118, pooled_auroc: 0.65553, pooled_ap: 0.279288, accuracy: 0.62422, macro_f1: 0.530668, mean_iou: 0.38942, nmi: 0.024481, ari: 0.044544, graph_auroc: 0.64805, graph_accuracy: 0.578652, paper_accuracy: 0.631867, paper_nmi: 0.288023, paper_ari: 0.221269, paper_macro_f1: 0.521285, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 14.2567
      metrics: {score: 0.658771, scorable_graphs: 118, pooled_auroc: 0.702253, pooled_ap: 0.411931, accuracy: 0.642412, macro_f1: 0.548899, mean_iou: 0.406439, nmi: 0.03597, ari: 0.060988, graph_auroc: 0.663121, graph_accuracy: 0.617978, paper_accuracy: 0.636105, paper_nmi: 0.282291, paper_ari: 0.215535, paper_macro_f1: 0.516005, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 14.3763
      metrics: {score: 0.69728, scorable_graphs: 118, pooled_auroc: 0.722587, pooled_ap: 0.413552, accuracy: 0.689189, macro_f1: 0.583266, mean_iou: 0.443442, nmi: 0.05241, ari: 0.101686, graph_auroc: 0.635385, graph_accuracy: 0.595506, paper_accuracy: 0.676591, paper_nmi: 0.289729, paper_ari: 0.228789, paper_macro_f1: 0.541237, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.8229
      metrics: {score: 0.686335, scorable_graphs: 155, pooled_auroc: 0.714309, pooled_ap: 0.390741, accuracy: 0.72286, macro_f1: 0.586711, mean_iou: 0.45616, nmi: 0.043226, ari: 0.114133, graph_auroc: 0.658104, graph_accuracy: 0.643443, paper_accuracy: 0.710294, paper_nmi: 0.33484, paper_ari: 0.290818, paper_macro_f1: 0.578417, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 15.9892
      metrics: {score: 0.676989, scorable_graphs: 155, pooled_auroc: 0.699929, pooled_ap: 0.350456, accuracy: 0.723516, macro_f1: 0.585354, mean_iou: 0.455446, nmi: 0.041481, ari: 0.112555, graph_auroc: 0.653503, graph_accuracy: 0.643443, paper_accuracy: 0.71103, paper_nmi: 0.333404, paper_ari: 0.28546, paper_macro_f1: 0.581538, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 16.3698
      metrics: {score: 0.692607, scorable_graphs: 155, pooled_auroc: 0.691516, pooled_ap: 0.358691, accuracy: 0.738931, macro_f1: 0.59016, mean_iou: 0.463494, nmi: 0.040913, ari: 0.120739, graph_auroc: 0.64897, graph_accuracy: 0.643443, paper_accuracy: 0.722609, paper_nmi: 0.333775, paper_ari: 0.278238, paper_macro_f1: 0.587755, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 15.8745
      metrics: {score: 0.685096, scorable_graphs: 155, pooled_auroc: 0.707359, pooled_ap: 0.388889, accuracy: 0.71794, macro_f1: 0.58379, mean_iou: 0.45266, nmi: 0.042078, ari: 0.109899, graph_auroc: 0.652404, graph_accuracy: 0.647541, paper_accuracy: 0.700309, paper_nmi: 0.329478, paper_ari: 0.284188, paper_macro_f1: 0.571013, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 15.1605
      metrics: {score: 0.698146, scorable_graphs: 155, pooled_auroc: 0.716413, pooled_ap: 0.364104, accuracy: 0.712693, macro_f1: 0.58242, mean_iou: 0.45011, nmi: 0.042871, ari: 0.107546, graph_auroc: 0.657624, graph_accuracy: 0.639344, paper_accuracy: 0.697673, paper_nmi: 0.335056, paper_ari: 0.28667, paper_macro_f1: 0.571843, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

format: 1
name: integrated-gradients
method: integrated-gradients
options: {}
family: explainer
built_in: true
authors: igibench contributors
description: A GIN's gradients, integrated from blank features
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
      cpu_seconds: 4.6583
      metrics: {score: 0.891873, scorable_graphs: 400, pooled_auroc: 0.850018, pooled_ap: 0.770008, accuracy: 0.601787, macro_f1: 0.593487, mean_iou: 0.422441, nmi: 0.232719, ari: 0.145421, subgraph_score: 0.957917, graph_auroc: 0.955052, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 5.5649
      metrics: {score: 0.892397, scorable_graphs: 400, pooled_auroc: 0.871152, pooled_ap: 0.781354, accuracy: 0.709251, macro_f1: 0.70926, mean_iou: 0.549509, nmi: 0.279974, ari: 0.315787, subgraph_score: 0.877083, graph_auroc: 0.959226, graph_accuracy: 0.8525}
    - seed: 2
      status: ok
      cpu_seconds: 6.2865
      metrics: {score: 0.94115, scorable_graphs: 400, pooled_auroc: 0.902702, pooled_ap: 0.849661, accuracy: 0.72201, macro_f1: 0.722041, mean_iou: 0.565037, nmi: 0.305878, ari: 0.335909, subgraph_score: 0.98, graph_auroc: 0.9601, graph_accuracy: 0.8375}
    - seed: 3
      status: ok
      cpu_seconds: 4.0002
      metrics: {score: 0.839527, scorable_graphs: 400, pooled_auroc: 0.815258, pooled_ap: 0.718744, accuracy: 0.565423, macro_f1: 0.508259, mean_iou: 0.364533, nmi: 0.151432, ari: 0.175043, subgraph_score: 0.98375, graph_auroc: 0.957028, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 5.675
      metrics: {score: 0.854511, scorable_graphs: 400, pooled_auroc: 0.867253, pooled_ap: 0.796359, accuracy: 0.582059, macro_f1: 0.532232, mean_iou: 0.37984, nmi: 0.194963, ari: 0.16321, subgraph_score: 0.98375, graph_auroc: 0.961546, graph_accuracy: 0.8525}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3209
      metrics: {score: 0.73942, scorable_graphs: 192, pooled_auroc: 0.728946, pooled_ap: 0.722984, accuracy: 0.679511, macro_f1: 0.679502, mean_iou: 0.514582, nmi: 0.095337, ari: 0.128829, subgraph_score: 0.968903, graph_auroc: 0.9165, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 3.3007
      metrics: {score: 0.740721, scorable_graphs: 192, pooled_auroc: 0.726723, pooled_ap: 0.729393, accuracy: 0.681677, macro_f1: 0.681658, mean_iou: 0.517063, nmi: 0.097774, ari: 0.13196, subgraph_score: 0.974769, graph_auroc: 0.8964, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 2.6225
      metrics: {score: 0.746612, scorable_graphs: 192, pooled_auroc: 0.737366, pooled_ap: 0.713583, accuracy: 0.68454, macro_f1: 0.68454, mean_iou: 0.520381, nmi: 0.100727, ari: 0.136154, subgraph_score: 0.97388, graph_auroc: 0.9004, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 2.3106
      metrics: {score: 0.74477, scorable_graphs: 192, pooled_auroc: 0.736986, pooled_ap: 0.705845, accuracy: 0.683612, macro_f1: 0.683592, mean_iou: 0.519291, nmi: 0.099924, ari: 0.134786, subgraph_score: 0.974849, graph_auroc: 0.9112, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 3.2404
      metrics: {score: 0.741893, scorable_graphs: 192, pooled_auroc: 0.729778, pooled_ap: 0.741474, accuracy: 0.680672, macro_f1: 0.680605, mean_iou: 0.515865, nmi: 0.096291, ari: 0.130502, subgraph_score: 0.971529, graph_auroc: 0.9015, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.124
      metrics: {score: 0.6811, scorable_graphs: 197, pooled_auroc: 0.681384, pooled_ap: 0.630035, accuracy: 0.637157, macro_f1: 0.636952, mean_iou: 0.467358, nmi: 0.055003, ari: 0.075177, subgraph_score: 0.908211, graph_auroc: 0.7973, graph_accuracy: 0.695}
    - seed: 1
      status: ok
      cpu_seconds: 2.0601
      metrics: {score: 0.665955, scorable_graphs: 197, pooled_auroc: 0.664884, pooled_ap: 0.662474, accuracy: 0.629278, macro_f1: 0.629256, mean_iou: 0.459068, nmi: 0.048868, ari: 0.066779, subgraph_score: 0.911248, graph_auroc: 0.7934, graph_accuracy: 0.73}
    - seed: 2
      status: ok
      cpu_seconds: 2.1873
      metrics: {score: 0.704109, scorable_graphs: 197, pooled_auroc: 0.701107, pooled_ap: 0.670264, accuracy: 0.654075, macro_f1: 0.654074, mean_iou: 0.485966, nmi: 0.069638, ari: 0.094886, subgraph_score: 0.942085, graph_auroc: 0.7971, graph_accuracy: 0.705}
    - seed: 3
      status: ok
      cpu_seconds: 2.1808
      metrics: {score: 0.701225, scorable_graphs: 197, pooled_auroc: 0.699611, pooled_ap: 0.688106, accuracy: 0.654616, macro_f1: 0.654614, mean_iou: 0.486562, nmi: 0.070177, ari: 0.095554, subgraph_score: 0.945552, graph_auroc: 0.823, graph_accuracy: 0.725}
    - seed: 4
      status: ok
      cpu_seconds: 2.0991
      metrics: {score: 0.703586, scorable_graphs: 197, pooled_auroc: 0.704348, pooled_ap: 0.682065, accuracy: 0.654461, macro_f1: 0.653322, mean_iou: 0.48546, nmi: 0.07083, ari: 0.095364, subgraph_score: 0.940564, graph_auroc: 0.8131, graph_accuracy: 0.715}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.9462
      metrics: {score: 0.716375, scorable_graphs: 195, pooled_auroc: 0.710448, pooled_ap: 0.711949, accuracy: 0.673874, macro_f1: 0.673019, mean_iou: 0.50742, nmi: 0.089479, ari: 0.120859, subgraph_score: 0.95765, graph_auroc: 0.9105, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 2.8899
      metrics: {score: 0.711611, scorable_graphs: 195, pooled_auroc: 0.703854, pooled_ap: 0.687243, accuracy: 0.673718, macro_f1: 0.673508, mean_iou: 0.507795, nmi: 0.088843, ari: 0.120643, subgraph_score: 0.966318, graph_auroc: 0.9103, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 2.6508
      metrics: {score: 0.714236, scorable_graphs: 195, pooled_auroc: 0.705695, pooled_ap: 0.652642, accuracy: 0.675201, macro_f1: 0.675115, mean_iou: 0.509589, nmi: 0.090402, ari: 0.122713, subgraph_score: 0.97443, graph_auroc: 0.9084, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 2.7873
      metrics: {score: 0.719514, scorable_graphs: 195, pooled_auroc: 0.713118, pooled_ap: 0.729494, accuracy: 0.662087, macro_f1: 0.660171, mean_iou: 0.49327, nmi: 0.078407, ari: 0.105018, subgraph_score: 0.965165, graph_auroc: 0.9056, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 2.98
      metrics: {score: 0.712115, scorable_graphs: 195, pooled_auroc: 0.70327, pooled_ap: 0.686272, accuracy: 0.671923, macro_f1: 0.671666, mean_iou: 0.505717, nmi: 0.086989, ari: 0.11816, subgraph_score: 0.965342, graph_auroc: 0.9074, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.7661
      metrics: {score: 0.761086, scorable_graphs: 200, pooled_auroc: 0.757204, pooled_ap: 0.483606, accuracy: 0.48448, macro_f1: 0.424844, mean_iou: 0.287515, nmi: 0.027649, ari: -0.01499, edge_score: 0.826062, subgraph_score: 0.995, graph_auroc: 0.9513, graph_accuracy: 0.8875}
    - seed: 1
      status: ok
      cpu_seconds: 7.7192
      metrics: {score: 0.672271, scorable_graphs: 200, pooled_auroc: 0.666208, pooled_ap: 0.358555, accuracy: 0.454103, macro_f1: 0.394014, mean_iou: 0.263174, nmi: 0.005956, ari: -0.010468, edge_score: 0.754095, subgraph_score: 0.98875, graph_auroc: 0.946625, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 8.3582
      metrics: {score: 0.600894, scorable_graphs: 200, pooled_auroc: 0.588942, pooled_ap: 0.164748, accuracy: 0.605901, macro_f1: 0.477916, mean_iou: 0.353011, nmi: 0.010172, ari: 0.022299, edge_score: 0.681101, subgraph_score: 0.95225, graph_auroc: 0.936575, graph_accuracy: 0.86}
    - seed: 3
      status: ok
      cpu_seconds: 8.0929
      metrics: {score: 0.659396, scorable_graphs: 200, pooled_auroc: 0.641865, pooled_ap: 0.194138, accuracy: 0.540162, macro_f1: 0.449257, mean_iou: 0.317125, nmi: 0.013919, ari: 0.006345, edge_score: 0.727909, subgraph_score: 0.971667, graph_auroc: 0.934075, graph_accuracy: 0.855}
    - seed: 4
      status: ok
      cpu_seconds: 8.3706
      metrics: {score: 0.677751, scorable_graphs: 200, pooled_auroc: 0.660895, pooled_ap: 0.24265, accuracy: 0.508456, macro_f1: 0.430248, mean_iou: 0.29755, nmi: 0.011806, ari: -0.002006, edge_score: 0.737443, subgraph_score: 0.987, graph_auroc: 0.934275, graph_accuracy: 0.8625}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8707
      metrics: {score: 0.866371, scorable_graphs: 100, pooled_auroc: 0.868438, pooled_ap: 0.649215, accuracy: 0.561939, macro_f1: 0.462743, mean_iou: 0.331036, nmi: 0.055664, ari: 0.015255, subgraph_score: 0.998, graph_auroc: 0.9686, graph_accuracy: 0.92}
    - seed: 1
      status: ok
      cpu_seconds: 3.1263
      metrics: {score: 0.851184, scorable_graphs: 100, pooled_auroc: 0.855678, pooled_ap: 0.63842, accuracy: 0.591386, macro_f1: 0.480948, mean_iou: 0.350151, nmi: 0.059559, ari: 0.029649, subgraph_score: 0.998, graph_auroc: 0.9602, graph_accuracy: 0.88}
    - seed: 2
      status: ok
      cpu_seconds: 3.2568
      metrics: {score: 0.862051, scorable_graphs: 100, pooled_auroc: 0.86505, pooled_ap: 0.666123, accuracy: 0.589332, macro_f1: 0.480599, mean_iou: 0.349317, nmi: 0.062289, ari: 0.028885, subgraph_score: 0.998, graph_auroc: 0.9683, graph_accuracy: 0.92}
    - seed: 3
      status: ok
      cpu_seconds: 3.2773
      metrics: {score: 0.87929, scorable_graphs: 100, pooled_auroc: 0.88428, pooled_ap: 0.685704, accuracy: 0.605692, macro_f1: 0.492338, mean_iou: 0.361013, nmi: 0.07009, ari: 0.038324, subgraph_score: 0.998, graph_auroc: 0.9653, graph_accuracy: 0.92}
    - seed: 4
      status: ok
      cpu_seconds: 3.4583
      metrics: {score: 0.866398, scorable_graphs: 100, pooled_auroc: 0.872428, pooled_ap: 0.65116, accuracy: 0.554177, macro_f1: 0.458044, mean_iou: 0.326112, nmi: 0.055142, ari: 0.011683, subgraph_score: 0.998, graph_auroc: 0.9588, graph_accuracy: 0.9}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.617
      metrics: {score: 0.772224, scorable_graphs: 100, pooled_auroc: 0.771928, pooled_ap: 0.45252, accuracy: 0.525866, macro_f1: 0.395259, mean_iou: 0.285742, nmi: 0.016182, ari: 0.002612, edge_score: 0.864465, subgraph_score: 0.916726, graph_auroc: 0.8904, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 5.8411
      metrics: {score: 0.586486, scorable_graphs: 100, pooled_auroc: 0.580726, pooled_ap: 0.278456, accuracy: 0.675106, macro_f1: 0.460279, mean_iou: 0.365731, nmi: 0.011778, ari: 0.027, edge_score: 0.790783, subgraph_score: 0.981468, graph_auroc: 0.9037, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 5.3952
      metrics: {score: 0.659028, scorable_graphs: 100, pooled_auroc: 0.656904, pooled_ap: 0.361614, accuracy: 0.713513, macro_f1: 0.487244, mean_iou: 0.392699, nmi: 0.024844, ari: 0.048492, edge_score: 0.797504, subgraph_score: 0.961329, graph_auroc: 0.8967, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 3.7396
      metrics: {score: 0.658128, scorable_graphs: 100, pooled_auroc: 0.656534, pooled_ap: 0.292112, accuracy: 0.534567, macro_f1: 0.392835, mean_iou: 0.287315, nmi: 0.006128, ari: 0.003077, edge_score: 0.798152, subgraph_score: 0.926687, graph_auroc: 0.865, graph_accuracy: 0.785}
    - seed: 4
      status: ok
      cpu_seconds: 5.0202
      metrics: {score: 0.654383, scorable_graphs: 100, pooled_auroc: 0.655288, pooled_ap: 0.276421, accuracy: 0.680279, macro_f1: 0.46446, mean_iou: 0.36961, nmi: 0.013926, ari: 0.030229, edge_score: 0.799154, subgraph_score: 0.939067, graph_auroc: 0.8761, graph_accuracy: 0.805}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9865
      metrics: {score: 0.646738, scorable_graphs: 702, pooled_auroc: 0.616466, pooled_ap: 0.312286, accuracy: 0.452979, macro_f1: 0.404221, mean_iou: 0.267768, nmi: 0.003919, ari: -0.009645}
    - seed: 1
      status: ok
      cpu_seconds: 4.0376
      metrics: {score: 0.672806, scorable_graphs: 702, pooled_auroc: 0.612346, pooled_ap: 0.297845, accuracy: 0.532404, macro_f1: 0.450865, mean_iou: 0.315589, nmi: 0.00557, ari: 0.00397}
    - seed: 2
      status: ok
      cpu_seconds: 3.1296
      metrics: {score: 0.686567, scorable_graphs: 702, pooled_auroc: 0.629249, pooled_ap: 0.306019, accuracy: 0.521665, macro_f1: 0.449222, mean_iou: 0.311433, nmi: 0.008776, ari: 0.001445}
    - seed: 3
      status: ok
      cpu_seconds: 3.6824
      metrics: {score: 0.632829, scorable_graphs: 702, pooled_auroc: 0.588047, pooled_ap: 0.291104, accuracy: 0.356775, macro_f1: 0.337032, mean_iou: 0.208388, nmi: 0.001088, ari: -0.012747}
    - seed: 4
      status: ok
      cpu_seconds: 3.3564
      metrics: {score: 0.692727, scorable_graphs: 702, pooled_auroc: 0.636915, pooled_ap: 0.319713, accuracy: 0.533373, macro_f1: 0.457029, mean_iou: 0.31917, nmi: 0.010158, ari: 0.004421}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.9032
      metrics: {score: 0.926582, scorable_graphs: 184, pooled_auroc: 0.927606, pooled_ap: 0.588075, accuracy: 0.080912, macro_f1: 0.07929, mean_iou: 0.041703, nmi: 0.002749, ari: -0.019975, edge_score: 0.928823, subgraph_score: 0.980773, graph_auroc: 0.98939, graph_accuracy: 0.934641}
    - seed: 1
      status: ok
      cpu_seconds: 7.5641
      metrics: {score: 0.951478, scorable_graphs: 184, pooled_auroc: 0.940431, pooled_ap: 0.598429, accuracy: 0.101307, macro_f1: 0.100912, mean_iou: 0.053241, nmi: 0.005195, ari: -0.033803, edge_score: 0.944236, subgraph_score: 0.974364, graph_auroc: 0.98725, graph_accuracy: 0.947712}
    - seed: 2
      status: ok
      cpu_seconds: 4.8248
      metrics: {score: 0.943844, scorable_graphs: 184, pooled_auroc: 0.935071, pooled_ap: 0.580753, accuracy: 0.063695, macro_f1: 0.060334, mean_iou: 0.031972, nmi: 0.000232, ari: -0.00212, edge_score: 0.94663, subgraph_score: 0.976432, graph_auroc: 0.984473, graph_accuracy: 0.934641}
    - seed: 3
      status: ok
      cpu_seconds: 7.361
      metrics: {score: 0.883697, scorable_graphs: 184, pooled_auroc: 0.876372, pooled_ap: 0.450818, accuracy: 0.098232, macro_f1: 0.097763, mean_iou: 0.051517, nmi: 0.001754, ari: -0.020972, edge_score: 0.922384, subgraph_score: 0.963935, graph_auroc: 0.986398, graph_accuracy: 0.947712}
    - seed: 4
      status: ok
      cpu_seconds: 6.6303
      metrics: {score: 0.970069, scorable_graphs: 184, pooled_auroc: 0.952955, pooled_ap: 0.608537, accuracy: 0.121035, macro_f1: 0.12103, mean_iou: 0.064414, nmi: 0.015883, ari: -0.054873, edge_score: 0.966714, subgraph_score: 0.978399, graph_auroc: 0.984925, graph_accuracy: 0.945534}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6297
      metrics: {score: 0.708325, scorable_graphs: 112, pooled_auroc: 0.69297, pooled_ap: 0.111837, accuracy: 0.36651, macro_f1: 0.321766, mean_iou: 0.20471, nmi: 0.037159, ari: -0.043043, edge_score: 0.594972, subgraph_score: 0.705861, graph_auroc: 0.968776, graph_accuracy: 0.940144}
    - seed: 1
      status: ok
      cpu_seconds: 6.6495
      metrics: {score: 0.798356, scorable_graphs: 112, pooled_auroc: 0.774895, pooled_ap: 0.148564, accuracy: 0.23571, macro_f1: 0.223371, mean_iou: 0.129156, nmi: 0.019002, ari: -0.055148, edge_score: 0.752465, subgraph_score: 0.759072, graph_auroc: 0.966432, graph_accuracy: 0.930857}
    - seed: 2
      status: ok
      cpu_seconds: 6.5793
      metrics: {score: 0.743297, scorable_graphs: 112, pooled_auroc: 0.737632, pooled_ap: 0.129429, accuracy: 0.219082, macro_f1: 0.209703, mean_iou: 0.119723, nmi: 0.018187, ari: -0.056352, edge_score: 0.667162, subgraph_score: 0.760321, graph_auroc: 0.97262, graph_accuracy: 0.93808}
    - seed: 3
      status: ok
      cpu_seconds: 4.2408
      metrics: {score: 0.752749, scorable_graphs: 112, pooled_auroc: 0.723426, pooled_ap: 0.117307, accuracy: 0.385369, macro_f1: 0.333329, mean_iou: 0.215174, nmi: 0.030113, ari: -0.035142, edge_score: 0.683853, subgraph_score: 0.772936, graph_auroc: 0.970005, graph_accuracy: 0.930857}
    - seed: 4
      status: ok
      cpu_seconds: 5.3593
      metrics: {score: 0.732659, scorable_graphs: 112, pooled_auroc: 0.713852, pooled_ap: 0.11143, accuracy: 0.528918, macro_f1: 0.426581, mean_iou: 0.301979, nmi: 0.056652, ari: 0.001948, edge_score: 0.553496, subgraph_score: 0.694674, graph_auroc: 0.966651, graph_accuracy: 0.930857}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9587
      metrics: {score: 0.855414, scorable_graphs: 47, pooled_auroc: 0.937779, pooled_ap: 0.278422, accuracy: 0.311111, macro_f1: 0.255773, mean_iou: 0.162375, nmi: 0.017787, ari: -0.02053, edge_score: 0.724335, subgraph_score: 0.876681, graph_auroc: 0.984055, graph_accuracy: 0.965021}
    - seed: 1
      status: ok
      cpu_seconds: 3.677
      metrics: {score: 0.92265, scorable_graphs: 47, pooled_auroc: 0.963725, pooled_ap: 0.359612, accuracy: 0.629985, macro_f1: 0.431, mean_iou: 0.33615, nmi: 0.048485, ari: 0.023352, edge_score: 0.807122, subgraph_score: 0.863165, graph_auroc: 0.978626, graph_accuracy: 0.958848}
    - seed: 2
      status: ok
      cpu_seconds: 3.2363
      metrics: {score: 0.917147, scorable_graphs: 47, pooled_auroc: 0.958554, pooled_ap: 0.321998, accuracy: 0.752838, macro_f1: 0.494909, mean_iou: 0.409907, nmi: 0.073517, ari: 0.066963, edge_score: 0.838999, subgraph_score: 0.939216, graph_auroc: 0.980274, graph_accuracy: 0.942387}
    - seed: 3
      status: ok
      cpu_seconds: 3.6102
      metrics: {score: 0.950709, scorable_graphs: 47, pooled_auroc: 0.944153, pooled_ap: 0.302298, accuracy: 0.602038, macro_f1: 0.416772, mean_iou: 0.320149, nmi: 0.042614, ari: 0.016643, edge_score: 0.924206, subgraph_score: 0.942157, graph_auroc: 0.980807, graph_accuracy: 0.954733}
    - seed: 4
      status: ok
      cpu_seconds: 5.0952
      metrics: {score: 0.825336, scorable_graphs: 47, pooled_auroc: 0.848124, pooled_ap: 0.220422, accuracy: 0.703736, macro_f1: 0.46093, mean_iou: 0.375492, nmi: 0.033982, ari: 0.036892, edge_score: 0.806553, subgraph_score: 0.878676, graph_auroc: 0.982746, graph_accuracy: 0.946502}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7851
      metrics: {score: 0.837032, scorable_graphs: 203, pooled_auroc: 0.904299, pooled_ap: 0.472346, accuracy: 0.498156, macro_f1: 0.402199, mean_iou: 0.280492, nmi: 0.068214, ari: -0.008409, edge_score: 0.972505, subgraph_score: 1.0, graph_auroc: 0.954558, graph_accuracy: 0.884746}
    - seed: 1
      status: ok
      cpu_seconds: 4.2971
      metrics: {score: 0.953519, scorable_graphs: 203, pooled_auroc: 0.950646, pooled_ap: 0.560114, accuracy: 0.415629, macro_f1: 0.349833, mean_iou: 0.231343, nmi: 0.053994, ari: -0.03107, edge_score: 0.998968, subgraph_score: 0.833333, graph_auroc: 0.954774, graph_accuracy: 0.874576}
    - seed: 2
      status: ok
      cpu_seconds: 3.4222
      metrics: {score: 0.857677, scorable_graphs: 203, pooled_auroc: 0.909352, pooled_ap: 0.505987, accuracy: 0.166033, macro_f1: 0.162099, mean_iou: 0.089261, nmi: 0.022454, ari: -0.059453, edge_score: 0.972209, subgraph_score: 1.0, graph_auroc: 0.952814, graph_accuracy: 0.886441}
    - seed: 3
      status: ok
      cpu_seconds: 3.4917
      metrics: {score: 0.338311, scorable_graphs: 203, pooled_auroc: 0.33953, pooled_ap: 0.302875, accuracy: 0.135431, macro_f1: 0.126174, mean_iou: 0.069799, nmi: 0.114919, ari: 0.225501, edge_score: 0.938943, subgraph_score: 0.833333, graph_auroc: 0.952457, graph_accuracy: 0.883051}
    - seed: 4
      status: ok
      cpu_seconds: 4.7921
      metrics: {score: 0.417231, scorable_graphs: 203, pooled_auroc: 0.39398, pooled_ap: 0.321373, accuracy: 0.398917, macro_f1: 0.305972, mean_iou: 0.207766, nmi: 0.014563, ari: 0.017577, edge_score: 0.938064, subgraph_score: 0.833333, graph_auroc: 0.952177, graph_accuracy: 0.888136}

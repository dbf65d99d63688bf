format: 1
name: walkrnn
method: walkrnn
options: {}
family: other
built_in: true
authors: igibench contributors
description: An LSTM language model of random walks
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
      cpu_seconds: 7.1663
      metrics: {score: 0.581968, scorable_graphs: 400, pooled_auroc: 0.571646, pooled_ap: 0.40277, accuracy: 0.372977, macro_f1: 0.343094, mean_iou: 0.21386, nmi: 0.008874, ari: 0.011387, subgraph_score: 0.674583, graph_auroc: 0.513005, graph_accuracy: 0.32}
    - seed: 1
      status: ok
      cpu_seconds: 10.0087
      metrics: {score: 0.65241, scorable_graphs: 400, pooled_auroc: 0.687398, pooled_ap: 0.542369, accuracy: 0.499719, macro_f1: 0.489583, mean_iou: 0.325601, nmi: 0.069687, ari: 0.065127, subgraph_score: 0.77875, graph_auroc: 0.820899, graph_accuracy: 0.6675}
    - seed: 2
      status: ok
      cpu_seconds: 10.0728
      metrics: {score: 0.570267, scorable_graphs: 400, pooled_auroc: 0.605361, pooled_ap: 0.434769, accuracy: 0.409622, macro_f1: 0.402924, mean_iou: 0.255179, nmi: 0.023168, ari: 0.027363, subgraph_score: 0.58125, graph_auroc: 0.728092, graph_accuracy: 0.52}
    - seed: 3
      status: ok
      cpu_seconds: 7.2052
      metrics: {score: 0.530031, scorable_graphs: 400, pooled_auroc: 0.519134, pooled_ap: 0.356568, accuracy: 0.337624, macro_f1: 0.322839, mean_iou: 0.194755, nmi: 0.000363, ari: 0.000203, subgraph_score: 0.62, graph_auroc: 0.468346, graph_accuracy: 0.2925}
    - seed: 4
      status: ok
      cpu_seconds: 6.9824
      metrics: {score: 0.494741, scorable_graphs: 400, pooled_auroc: 0.492316, pooled_ap: 0.33065, accuracy: 0.33931, macro_f1: 0.300017, mean_iou: 0.183492, nmi: 0.002506, ari: 0.001839, subgraph_score: 0.48, graph_auroc: 0.476408, graph_accuracy: 0.3175}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.545
      metrics: {score: 0.655575, scorable_graphs: 192, pooled_auroc: 0.699251, pooled_ap: 0.68916, accuracy: 0.645621, macro_f1: 0.645559, mean_iou: 0.476642, nmi: 0.062034, ari: 0.084751, subgraph_score: 0.897629, graph_auroc: 0.8588, graph_accuracy: 0.79}
    - seed: 1
      status: ok
      cpu_seconds: 8.7767
      metrics: {score: 0.6411, scorable_graphs: 192, pooled_auroc: 0.691519, pooled_ap: 0.684727, accuracy: 0.639972, macro_f1: 0.639779, mean_iou: 0.470405, nmi: 0.057225, ari: 0.078297, subgraph_score: 0.878351, graph_auroc: 0.8611, graph_accuracy: 0.78}
    - seed: 2
      status: ok
      cpu_seconds: 7.6388
      metrics: {score: 0.65499, scorable_graphs: 192, pooled_auroc: 0.698491, pooled_ap: 0.690407, accuracy: 0.642371, macro_f1: 0.642111, mean_iou: 0.472949, nmi: 0.059243, ari: 0.081007, subgraph_score: 0.894418, graph_auroc: 0.8633, graph_accuracy: 0.79}
    - seed: 3
      status: ok
      cpu_seconds: 7.8566
      metrics: {score: 0.652459, scorable_graphs: 192, pooled_auroc: 0.701903, pooled_ap: 0.696883, accuracy: 0.64887, macro_f1: 0.648757, mean_iou: 0.480151, nmi: 0.064861, ari: 0.088579, subgraph_score: 0.885225, graph_auroc: 0.8906, graph_accuracy: 0.81}
    - seed: 4
      status: ok
      cpu_seconds: 8.2894
      metrics: {score: 0.640643, scorable_graphs: 192, pooled_auroc: 0.69278, pooled_ap: 0.683338, accuracy: 0.638502, macro_f1: 0.638433, mean_iou: 0.468916, nmi: 0.056031, ari: 0.07666, subgraph_score: 0.8635, graph_auroc: 0.8446, graph_accuracy: 0.755}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.8874
      metrics: {score: 0.686956, scorable_graphs: 197, pooled_auroc: 0.693151, pooled_ap: 0.670888, accuracy: 0.629818, macro_f1: 0.628514, mean_iou: 0.458648, nmi: 0.049781, ari: 0.06734, subgraph_score: 0.794419, graph_auroc: 0.6853, graph_accuracy: 0.645}
    - seed: 1
      status: ok
      cpu_seconds: 6.7687
      metrics: {score: 0.677214, scorable_graphs: 197, pooled_auroc: 0.663156, pooled_ap: 0.639073, accuracy: 0.61236, macro_f1: 0.609314, mean_iou: 0.439025, nmi: 0.038981, ari: 0.050427, subgraph_score: 0.753511, graph_auroc: 0.5918, graph_accuracy: 0.58}
    - seed: 2
      status: ok
      cpu_seconds: 6.6768
      metrics: {score: 0.719524, scorable_graphs: 197, pooled_auroc: 0.710274, pooled_ap: 0.684177, accuracy: 0.651448, macro_f1: 0.649978, mean_iou: 0.481876, nmi: 0.068338, ari: 0.091677, subgraph_score: 0.809439, graph_auroc: 0.6853, graph_accuracy: 0.65}
    - seed: 3
      status: ok
      cpu_seconds: 6.6931
      metrics: {score: 0.677353, scorable_graphs: 197, pooled_auroc: 0.661502, pooled_ap: 0.63969, accuracy: 0.609115, macro_f1: 0.605335, mean_iou: 0.435137, nmi: 0.036018, ari: 0.047552, subgraph_score: 0.745834, graph_auroc: 0.5803, graph_accuracy: 0.53}
    - seed: 4
      status: ok
      cpu_seconds: 6.5339
      metrics: {score: 0.690836, scorable_graphs: 197, pooled_auroc: 0.690906, pooled_ap: 0.658891, accuracy: 0.642101, macro_f1: 0.640652, mean_iou: 0.471709, nmi: 0.059969, ari: 0.0807, subgraph_score: 0.77452, graph_auroc: 0.6424, graph_accuracy: 0.595}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.8329
      metrics: {score: 0.798956, scorable_graphs: 195, pooled_auroc: 0.816284, pooled_ap: 0.81771, accuracy: 0.739599, macro_f1: 0.739477, mean_iou: 0.586675, nmi: 0.172592, ari: 0.22957, subgraph_score: 0.939246, graph_auroc: 0.8734, graph_accuracy: 0.79}
    - seed: 1
      status: ok
      cpu_seconds: 8.4658
      metrics: {score: 0.801694, scorable_graphs: 195, pooled_auroc: 0.81912, pooled_ap: 0.822286, accuracy: 0.743189, macro_f1: 0.743099, mean_iou: 0.591238, nmi: 0.17803, ari: 0.236505, subgraph_score: 0.943803, graph_auroc: 0.875, graph_accuracy: 0.79}
    - seed: 2
      status: ok
      cpu_seconds: 9.3472
      metrics: {score: 0.790322, scorable_graphs: 195, pooled_auroc: 0.810401, pooled_ap: 0.809595, accuracy: 0.727344, macro_f1: 0.727333, mean_iou: 0.571506, nmi: 0.155234, ari: 0.206679, subgraph_score: 0.935997, graph_auroc: 0.879, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 7.8347
      metrics: {score: 0.808665, scorable_graphs: 195, pooled_auroc: 0.824588, pooled_ap: 0.820497, accuracy: 0.749512, macro_f1: 0.749203, mean_iou: 0.599059, nmi: 0.188282, ari: 0.248966, subgraph_score: 0.933284, graph_auroc: 0.87, graph_accuracy: 0.785}
    - seed: 4
      status: ok
      cpu_seconds: 9.451
      metrics: {score: 0.791759, scorable_graphs: 195, pooled_auroc: 0.813958, pooled_ap: 0.814174, accuracy: 0.73913, macro_f1: 0.739014, mean_iou: 0.58609, nmi: 0.171883, ari: 0.228673, subgraph_score: 0.925664, graph_auroc: 0.871, graph_accuracy: 0.8}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.018
      metrics: {score: 0.600018, scorable_graphs: 200, pooled_auroc: 0.603652, pooled_ap: 0.162137, accuracy: 0.522585, macro_f1: 0.429927, mean_iou: 0.301719, nmi: 0.004524, ari: 0.002004, edge_score: 0.625256, subgraph_score: 0.741167, graph_auroc: 0.612675, graph_accuracy: 0.56}
    - seed: 1
      status: ok
      cpu_seconds: 11.8887
      metrics: {score: 0.690047, scorable_graphs: 200, pooled_auroc: 0.683953, pooled_ap: 0.17583, accuracy: 0.602244, macro_f1: 0.492142, mean_iou: 0.359828, nmi: 0.027981, ari: 0.031197, edge_score: 0.709264, subgraph_score: 0.876583, graph_auroc: 0.63745, graph_accuracy: 0.6025}
    - seed: 2
      status: ok
      cpu_seconds: 12.6673
      metrics: {score: 0.581429, scorable_graphs: 200, pooled_auroc: 0.576062, pooled_ap: 0.131858, accuracy: 0.515604, macro_f1: 0.423338, mean_iou: 0.296247, nmi: 0.00275, ari: 0.000959, edge_score: 0.593524, subgraph_score: 0.662333, graph_auroc: 0.5646, graph_accuracy: 0.5475}
    - seed: 3
      status: ok
      cpu_seconds: 12.2346
      metrics: {score: 0.673917, scorable_graphs: 200, pooled_auroc: 0.668871, pooled_ap: 0.192237, accuracy: 0.591315, macro_f1: 0.483918, mean_iou: 0.351787, nmi: 0.024226, ari: 0.025531, edge_score: 0.705068, subgraph_score: 0.851667, graph_auroc: 0.64045, graph_accuracy: 0.605}
    - seed: 4
      status: ok
      cpu_seconds: 12.1575
      metrics: {score: 0.625556, scorable_graphs: 200, pooled_auroc: 0.628762, pooled_ap: 0.15579, accuracy: 0.53958, macro_f1: 0.447844, mean_iou: 0.316203, nmi: 0.012625, ari: 0.006115, edge_score: 0.659196, subgraph_score: 0.768, graph_auroc: 0.6429, graph_accuracy: 0.6}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.3036
      metrics: {score: 0.87943, scorable_graphs: 100, pooled_auroc: 0.89692, pooled_ap: 0.483252, accuracy: 0.709481, macro_f1: 0.568049, mean_iou: 0.439587, nmi: 0.122958, ari: 0.120292, subgraph_score: 0.988143, graph_auroc: 0.9122, graph_accuracy: 0.825}
    - seed: 1
      status: ok
      cpu_seconds: 8.6678
      metrics: {score: 0.882389, scorable_graphs: 100, pooled_auroc: 0.895367, pooled_ap: 0.458094, accuracy: 0.749962, macro_f1: 0.59752, mean_iou: 0.47196, nmi: 0.138823, ari: 0.161948, subgraph_score: 0.982, graph_auroc: 0.8782, graph_accuracy: 0.765}
    - seed: 2
      status: ok
      cpu_seconds: 9.2475
      metrics: {score: 0.894157, scorable_graphs: 100, pooled_auroc: 0.907336, pooled_ap: 0.476264, accuracy: 0.735504, macro_f1: 0.58797, mean_iou: 0.460943, nmi: 0.137369, ari: 0.147651, subgraph_score: 0.9905, graph_auroc: 0.9224, graph_accuracy: 0.84}
    - seed: 3
      status: ok
      cpu_seconds: 9.7604
      metrics: {score: 0.879692, scorable_graphs: 100, pooled_auroc: 0.894427, pooled_ap: 0.466103, accuracy: 0.735428, macro_f1: 0.585909, mean_iou: 0.459527, nmi: 0.129728, ari: 0.14512, subgraph_score: 0.989571, graph_auroc: 0.9058, graph_accuracy: 0.81}
    - seed: 4
      status: ok
      cpu_seconds: 10.0624
      metrics: {score: 0.88162, scorable_graphs: 100, pooled_auroc: 0.896202, pooled_ap: 0.44286, accuracy: 0.720667, macro_f1: 0.575512, mean_iou: 0.447982, nmi: 0.1251, ari: 0.130488, subgraph_score: 0.989643, graph_auroc: 0.8852, graph_accuracy: 0.8}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.102
      metrics: {score: 0.951802, scorable_graphs: 100, pooled_auroc: 0.954103, pooled_ap: 0.834313, accuracy: 0.667111, macro_f1: 0.486891, mean_iou: 0.377415, nmi: 0.076511, ari: 0.055944, edge_score: 0.962376, subgraph_score: 0.972798, graph_auroc: 0.9405, graph_accuracy: 0.875}
    - seed: 1
      status: ok
      cpu_seconds: 9.4033
      metrics: {score: 0.931668, scorable_graphs: 100, pooled_auroc: 0.933597, pooled_ap: 0.874516, accuracy: 0.530647, macro_f1: 0.406123, mean_iou: 0.292424, nmi: 0.040553, ari: 0.003717, edge_score: 0.939352, subgraph_score: 0.939325, graph_auroc: 0.9548, graph_accuracy: 0.895}
    - seed: 2
      status: ok
      cpu_seconds: 9.0669
      metrics: {score: 0.856072, scorable_graphs: 100, pooled_auroc: 0.861582, pooled_ap: 0.720726, accuracy: 0.51795, macro_f1: 0.395071, mean_iou: 0.283192, nmi: 0.025585, ari: 0.00093, edge_score: 0.875119, subgraph_score: 0.911091, graph_auroc: 0.913, graph_accuracy: 0.84}
    - seed: 3
      status: ok
      cpu_seconds: 9.2215
      metrics: {score: 0.949569, scorable_graphs: 100, pooled_auroc: 0.948296, pooled_ap: 0.878482, accuracy: 0.544913, macro_f1: 0.415009, mean_iou: 0.301197, nmi: 0.045782, ari: 0.007691, edge_score: 0.959236, subgraph_score: 0.962976, graph_auroc: 0.949, graph_accuracy: 0.88}
    - seed: 4
      status: ok
      cpu_seconds: 8.9646
      metrics: {score: 0.962188, scorable_graphs: 100, pooled_auroc: 0.961313, pooled_ap: 0.875451, accuracy: 0.531823, macro_f1: 0.408309, mean_iou: 0.293848, nmi: 0.047683, ari: 0.003987, edge_score: 0.975149, subgraph_score: 0.989365, graph_auroc: 0.9777, graph_accuracy: 0.92}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.9154
      metrics: {score: 0.584913, scorable_graphs: 702, pooled_auroc: 0.644119, pooled_ap: 0.183204, accuracy: 0.563428, macro_f1: 0.48176, mean_iou: 0.341954, nmi: 0.019868, ari: 0.015079}
    - seed: 1
      status: ok
      cpu_seconds: 7.4831
      metrics: {score: 0.619375, scorable_graphs: 702, pooled_auroc: 0.656182, pooled_ap: 0.206792, accuracy: 0.609963, macro_f1: 0.506273, mean_iou: 0.370376, nmi: 0.020441, ari: 0.033533}
    - seed: 2
      status: ok
      cpu_seconds: 8.8551
      metrics: {score: 0.60978, scorable_graphs: 702, pooled_auroc: 0.653025, pooled_ap: 0.205137, accuracy: 0.636737, macro_f1: 0.519846, mean_iou: 0.386736, nmi: 0.021308, ari: 0.044976}
    - seed: 3
      status: ok
      cpu_seconds: 8.7193
      metrics: {score: 0.542431, scorable_graphs: 702, pooled_auroc: 0.638089, pooled_ap: 0.178178, accuracy: 0.622418, macro_f1: 0.50994, mean_iou: 0.376398, nmi: 0.018071, ari: 0.036756}
    - seed: 4
      status: ok
      cpu_seconds: 8.882
      metrics: {score: 0.554962, scorable_graphs: 702, pooled_auroc: 0.647589, pooled_ap: 0.184794, accuracy: 0.608174, macro_f1: 0.503922, mean_iou: 0.368448, nmi: 0.018852, ari: 0.031892}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.321
      metrics: {score: 0.979712, scorable_graphs: 184, pooled_auroc: 0.96745, pooled_ap: 0.639898, accuracy: 0.86928, macro_f1: 0.702166, mean_iou: 0.587952, nmi: 0.283215, ari: 0.353531, edge_score: 0.975784, subgraph_score: 0.986988, graph_auroc: 0.974144, graph_accuracy: 0.892157}
    - seed: 1
      status: ok
      cpu_seconds: 10.6733
      metrics: {score: 0.974494, scorable_graphs: 184, pooled_auroc: 0.965136, pooled_ap: 0.650047, accuracy: 0.852063, macro_f1: 0.680307, mean_iou: 0.56484, nmi: 0.251024, ari: 0.312163, edge_score: 0.967702, subgraph_score: 0.984179, graph_auroc: 0.969487, graph_accuracy: 0.883442}
    - seed: 2
      status: ok
      cpu_seconds: 10.7316
      metrics: {score: 0.985043, scorable_graphs: 184, pooled_auroc: 0.969674, pooled_ap: 0.639584, accuracy: 0.851499, macro_f1: 0.682127, mean_iou: 0.566146, nmi: 0.264449, ari: 0.315089, edge_score: 0.981256, subgraph_score: 0.992342, graph_auroc: 0.975099, graph_accuracy: 0.882353}
    - seed: 3
      status: ok
      cpu_seconds: 11.278
      metrics: {score: 0.983879, scorable_graphs: 184, pooled_auroc: 0.970217, pooled_ap: 0.65202, accuracy: 0.862004, macro_f1: 0.693275, mean_iou: 0.578383, nmi: 0.272319, ari: 0.336403, edge_score: 0.974516, subgraph_score: 0.992481, graph_auroc: 0.977654, graph_accuracy: 0.895425}
    - seed: 4
      status: ok
      cpu_seconds: 11.056
      metrics: {score: 0.97885, scorable_graphs: 184, pooled_auroc: 0.965159, pooled_ap: 0.627509, accuracy: 0.8598, macro_f1: 0.689582, mean_iou: 0.574684, nmi: 0.263199, ari: 0.329582, edge_score: 0.970632, subgraph_score: 0.987314, graph_auroc: 0.968924, graph_accuracy: 0.880174}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.3285
      metrics: {score: 0.875301, scorable_graphs: 112, pooled_auroc: 0.8671, pooled_ap: 0.240037, accuracy: 0.727445, macro_f1: 0.551966, mean_iou: 0.434989, nmi: 0.105945, ari: 0.114228, edge_score: 0.937126, subgraph_score: 0.901733, graph_auroc: 0.927061, graph_accuracy: 0.891641}
    - seed: 1
      status: ok
      cpu_seconds: 11.7991
      metrics: {score: 0.877789, scorable_graphs: 112, pooled_auroc: 0.865411, pooled_ap: 0.220113, accuracy: 0.709362, macro_f1: 0.54238, mean_iou: 0.423289, nmi: 0.109704, ari: 0.102487, edge_score: 0.930918, subgraph_score: 0.925765, graph_auroc: 0.938844, graph_accuracy: 0.901961}
    - seed: 2
      status: ok
      cpu_seconds: 10.6332
      metrics: {score: 0.884341, scorable_graphs: 112, pooled_auroc: 0.879144, pooled_ap: 0.260933, accuracy: 0.683037, macro_f1: 0.52646, mean_iou: 0.405262, nmi: 0.108109, ari: 0.084127, edge_score: 0.924924, subgraph_score: 0.913812, graph_auroc: 0.933999, graph_accuracy: 0.901961}
    - seed: 3
      status: ok
      cpu_seconds: 11.3689
      metrics: {score: 0.901453, scorable_graphs: 112, pooled_auroc: 0.876755, pooled_ap: 0.247807, accuracy: 0.72473, macro_f1: 0.552744, mean_iou: 0.434611, nmi: 0.11472, ari: 0.11513, edge_score: 0.931432, subgraph_score: 0.927064, graph_auroc: 0.929509, graph_accuracy: 0.894737}
    - seed: 4
      status: ok
      cpu_seconds: 11.1901
      metrics: {score: 0.894796, scorable_graphs: 112, pooled_auroc: 0.87154, pooled_ap: 0.251603, accuracy: 0.716149, macro_f1: 0.546329, mean_iou: 0.427886, nmi: 0.109507, ari: 0.107259, edge_score: 0.930992, subgraph_score: 0.914985, graph_auroc: 0.929134, graph_accuracy: 0.894737}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.5612
      metrics: {score: 0.836833, scorable_graphs: 47, pooled_auroc: 0.924853, pooled_ap: 0.334523, accuracy: 0.705095, macro_f1: 0.466432, mean_iou: 0.378805, nmi: 0.048972, ari: 0.043059, edge_score: 0.661143, subgraph_score: 0.793838, graph_auroc: 0.966316, graph_accuracy: 0.923868}
    - seed: 1
      status: ok
      cpu_seconds: 8.3169
      metrics: {score: 0.912814, scorable_graphs: 47, pooled_auroc: 0.955354, pooled_ap: 0.372842, accuracy: 0.74556, macro_f1: 0.490244, mean_iou: 0.404938, nmi: 0.068304, ari: 0.062572, edge_score: 0.783333, subgraph_score: 0.884314, graph_auroc: 0.967625, graph_accuracy: 0.919753}
    - seed: 2
      status: ok
      cpu_seconds: 8.5065
      metrics: {score: 0.907431, scorable_graphs: 47, pooled_auroc: 0.954713, pooled_ap: 0.367906, accuracy: 0.732848, macro_f1: 0.483776, mean_iou: 0.397211, nmi: 0.067355, ari: 0.057388, edge_score: 0.777986, subgraph_score: 0.866141, graph_auroc: 0.96176, graph_accuracy: 0.923868}
    - seed: 3
      status: ok
      cpu_seconds: 8.6558
      metrics: {score: 0.934893, scorable_graphs: 47, pooled_auroc: 0.96335, pooled_ap: 0.379552, accuracy: 0.767589, macro_f1: 0.503439, mean_iou: 0.419531, nmi: 0.078674, ari: 0.074938, edge_score: 0.837608, subgraph_score: 0.914461, graph_auroc: 0.96714, graph_accuracy: 0.923868}
    - seed: 4
      status: ok
      cpu_seconds: 8.6803
      metrics: {score: 0.948697, scorable_graphs: 47, pooled_auroc: 0.972459, pooled_ap: 0.411999, accuracy: 0.735177, macro_f1: 0.485592, mean_iou: 0.398963, nmi: 0.071611, ari: 0.059143, edge_score: 0.852768, subgraph_score: 0.898144, graph_auroc: 0.969466, graph_accuracy: 0.930041}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.736
      metrics: {score: 0.994048, scorable_graphs: 203, pooled_auroc: 0.990763, pooled_ap: 0.83476, accuracy: 0.762275, macro_f1: 0.574037, mean_iou: 0.460139, nmi: 0.161618, ari: 0.1487, edge_score: 0.99639, subgraph_score: 1.0, graph_auroc: 0.951108, graph_accuracy: 0.862712}
    - seed: 1
      status: ok
      cpu_seconds: 9.6469
      metrics: {score: 0.98972, scorable_graphs: 203, pooled_auroc: 0.985101, pooled_ap: 0.842108, accuracy: 0.726487, macro_f1: 0.547455, mean_iou: 0.431878, nmi: 0.140612, ari: 0.113995, edge_score: 0.992688, subgraph_score: 0.5, graph_auroc: 0.961037, graph_accuracy: 0.90339}
    - seed: 2
      status: ok
      cpu_seconds: 9.619
      metrics: {score: 0.989371, scorable_graphs: 203, pooled_auroc: 0.986255, pooled_ap: 0.828884, accuracy: 0.744122, macro_f1: 0.559589, mean_iou: 0.445098, nmi: 0.144847, ari: 0.12934, edge_score: 0.989909, subgraph_score: 0.833333, graph_auroc: 0.955003, graph_accuracy: 0.881356}
    - seed: 3
      status: ok
      cpu_seconds: 8.8379
      metrics: {score: 0.991987, scorable_graphs: 203, pooled_auroc: 0.991183, pooled_ap: 0.834435, accuracy: 0.736515, macro_f1: 0.554678, mean_iou: 0.439578, nmi: 0.14604, ari: 0.123024, edge_score: 0.991, subgraph_score: 0.611111, graph_auroc: 0.952699, graph_accuracy: 0.876271}
    - seed: 4
      status: ok
      cpu_seconds: 9.0082
      metrics: {score: 0.991817, scorable_graphs: 203, pooled_auroc: 0.988155, pooled_ap: 0.827183, accuracy: 0.754149, macro_f1: 0.567792, mean_iou: 0.453521, nmi: 0.156427, ari: 0.140185, edge_score: 0.993156, subgraph_score: 0.666667, graph_auroc: 0.950726, graph_accuracy: 0.877966}

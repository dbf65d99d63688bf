format: 1
name: gin-conjunctive
method: gin-conjunctive
options: {}
family: graph MIL
built_in: true
authors: igibench contributors
description: A GIN with conjunctive pooling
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
      cpu_seconds: 7.5516
      metrics: {score: 0.925483, scorable_graphs: 400, pooled_auroc: 0.92507, pooled_ap: 0.878211, accuracy: 0.784397, macro_f1: 0.784216, mean_iou: 0.645094, nmi: 0.392194, ari: 0.457767, subgraph_score: 0.981667, graph_auroc: 0.94999, graph_accuracy: 0.8325}
    - seed: 1
      status: ok
      cpu_seconds: 10.075
      metrics: {score: 0.915526, scorable_graphs: 400, pooled_auroc: 0.924497, pooled_ap: 0.879533, accuracy: 0.780295, macro_f1: 0.780279, mean_iou: 0.639728, nmi: 0.384181, ari: 0.449603, subgraph_score: 0.96875, graph_auroc: 0.964216, graph_accuracy: 0.8425}
    - seed: 2
      status: ok
      cpu_seconds: 7.5511
      metrics: {score: 0.916958, scorable_graphs: 400, pooled_auroc: 0.922926, pooled_ap: 0.875375, accuracy: 0.779058, macro_f1: 0.779209, mean_iou: 0.638664, nmi: 0.384294, ari: 0.448507, subgraph_score: 0.975833, graph_auroc: 0.960829, graph_accuracy: 0.8375}
    - seed: 3
      status: ok
      cpu_seconds: 8.2295
      metrics: {score: 0.924302, scorable_graphs: 400, pooled_auroc: 0.922744, pooled_ap: 0.875611, accuracy: 0.776079, macro_f1: 0.775875, mean_iou: 0.634021, nmi: 0.377882, ari: 0.441486, subgraph_score: 0.975417, graph_auroc: 0.959595, graph_accuracy: 0.8275}
    - seed: 4
      status: ok
      cpu_seconds: 10.676
      metrics: {score: 0.911364, scorable_graphs: 400, pooled_auroc: 0.915064, pooled_ap: 0.862514, accuracy: 0.760004, macro_f1: 0.760015, mean_iou: 0.612933, nmi: 0.348966, ari: 0.410178, subgraph_score: 0.97125, graph_auroc: 0.963223, graph_accuracy: 0.8375}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 13.4825
      metrics: {score: 0.496801, scorable_graphs: 192, pooled_auroc: 0.61398, pooled_ap: 0.632049, accuracy: 0.577221, macro_f1: 0.577149, mean_iou: 0.40565, nmi: 0.017245, ari: 0.023777, subgraph_score: 0.492585, graph_auroc: 0.9243, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 8.2945
      metrics: {score: 0.515702, scorable_graphs: 192, pooled_auroc: 0.622011, pooled_ap: 0.618315, accuracy: 0.568477, macro_f1: 0.56829, mean_iou: 0.396986, nmi: 0.013521, ari: 0.018681, subgraph_score: 0.567431, graph_auroc: 0.9019, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 9.5773
      metrics: {score: 0.513109, scorable_graphs: 192, pooled_auroc: 0.631324, pooled_ap: 0.63426, accuracy: 0.576137, macro_f1: 0.575991, mean_iou: 0.404529, nmi: 0.01698, ari: 0.023112, subgraph_score: 0.572005, graph_auroc: 0.9279, graph_accuracy: 0.86}
    - seed: 3
      status: ok
      cpu_seconds: 8.4222
      metrics: {score: 0.492045, scorable_graphs: 192, pooled_auroc: 0.614263, pooled_ap: 0.625051, accuracy: 0.575596, macro_f1: 0.575575, mean_iou: 0.404081, nmi: 0.016639, ari: 0.022783, subgraph_score: 0.502703, graph_auroc: 0.9322, graph_accuracy: 0.86}
    - seed: 4
      status: ok
      cpu_seconds: 6.7345
      metrics: {score: 0.531545, scorable_graphs: 192, pooled_auroc: 0.634829, pooled_ap: 0.627275, accuracy: 0.581476, macro_f1: 0.581476, mean_iou: 0.409916, nmi: 0.019287, ari: 0.026478, subgraph_score: 0.609548, graph_auroc: 0.9109, graph_accuracy: 0.835}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.9924
      metrics: {score: 0.799567, scorable_graphs: 197, pooled_auroc: 0.805858, pooled_ap: 0.805958, accuracy: 0.725454, macro_f1: 0.725321, mean_iou: 0.569057, nmi: 0.152232, ari: 0.203256, subgraph_score: 0.891234, graph_auroc: 0.7877, graph_accuracy: 0.68}
    - seed: 1
      status: ok
      cpu_seconds: 2.3814
      metrics: {score: 0.806863, scorable_graphs: 197, pooled_auroc: 0.807484, pooled_ap: 0.80008, accuracy: 0.730398, macro_f1: 0.729947, mean_iou: 0.574856, nmi: 0.160132, ari: 0.212272, subgraph_score: 0.898158, graph_auroc: 0.7845, graph_accuracy: 0.69}
    - seed: 2
      status: ok
      cpu_seconds: 2.3351
      metrics: {score: 0.822337, scorable_graphs: 197, pooled_auroc: 0.824075, pooled_ap: 0.824938, accuracy: 0.742526, macro_f1: 0.742239, mean_iou: 0.590202, nmi: 0.177779, ari: 0.235217, subgraph_score: 0.902581, graph_auroc: 0.7826, graph_accuracy: 0.705}
    - seed: 3
      status: ok
      cpu_seconds: 2.9159
      metrics: {score: 0.835208, scorable_graphs: 197, pooled_auroc: 0.840318, pooled_ap: 0.841203, accuracy: 0.763924, macro_f1: 0.763775, mean_iou: 0.617866, nmi: 0.211937, ari: 0.278568, subgraph_score: 0.930404, graph_auroc: 0.8135, graph_accuracy: 0.745}
    - seed: 4
      status: ok
      cpu_seconds: 2.8619
      metrics: {score: 0.826538, scorable_graphs: 197, pooled_auroc: 0.833344, pooled_ap: 0.83285, accuracy: 0.754654, macro_f1: 0.754636, mean_iou: 0.60596, nmi: 0.196164, ari: 0.259338, subgraph_score: 0.913609, graph_auroc: 0.8163, graph_accuracy: 0.72}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9382
      metrics: {score: 0.848445, scorable_graphs: 195, pooled_auroc: 0.864106, pooled_ap: 0.860157, accuracy: 0.787995, macro_f1: 0.787898, mean_iou: 0.65005, nmi: 0.254687, ari: 0.331712, subgraph_score: 0.962009, graph_auroc: 0.9131, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 4.2049
      metrics: {score: 0.847965, scorable_graphs: 195, pooled_auroc: 0.864451, pooled_ap: 0.86307, accuracy: 0.78698, macro_f1: 0.786835, mean_iou: 0.648615, nmi: 0.252903, ari: 0.329378, subgraph_score: 0.96334, graph_auroc: 0.9071, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 4.6817
      metrics: {score: 0.848601, scorable_graphs: 195, pooled_auroc: 0.86347, pooled_ap: 0.855835, accuracy: 0.791585, macro_f1: 0.791536, mean_iou: 0.655005, nmi: 0.261488, ari: 0.340037, subgraph_score: 0.963932, graph_auroc: 0.9047, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 5.5975
      metrics: {score: 0.842029, scorable_graphs: 195, pooled_auroc: 0.856992, pooled_ap: 0.85308, accuracy: 0.785419, macro_f1: 0.785363, mean_iou: 0.646596, nmi: 0.24978, ari: 0.325803, subgraph_score: 0.966866, graph_auroc: 0.91, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 5.7298
      metrics: {score: 0.847214, scorable_graphs: 195, pooled_auroc: 0.862153, pooled_ap: 0.857228, accuracy: 0.792912, macro_f1: 0.792739, mean_iou: 0.656684, nmi: 0.264385, ari: 0.343139, subgraph_score: 0.967066, graph_auroc: 0.9102, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 15.3125
      metrics: {score: 0.920284, scorable_graphs: 200, pooled_auroc: 0.924479, pooled_ap: 0.688601, accuracy: 0.698899, macro_f1: 0.591365, mean_iou: 0.451968, nmi: 0.148801, ari: 0.129893, edge_score: 0.931442, subgraph_score: 0.9885, graph_auroc: 0.940225, graph_accuracy: 0.865}
    - seed: 1
      status: ok
      cpu_seconds: 14.8852
      metrics: {score: 0.906694, scorable_graphs: 200, pooled_auroc: 0.911708, pooled_ap: 0.68184, accuracy: 0.674631, macro_f1: 0.570601, mean_iou: 0.430464, nmi: 0.126095, ari: 0.102525, edge_score: 0.92288, subgraph_score: 0.988, graph_auroc: 0.945775, graph_accuracy: 0.865}
    - seed: 2
      status: ok
      cpu_seconds: 11.7622
      metrics: {score: 0.924397, scorable_graphs: 200, pooled_auroc: 0.928342, pooled_ap: 0.705974, accuracy: 0.727114, macro_f1: 0.613488, mean_iou: 0.476192, nmi: 0.164118, ari: 0.163096, edge_score: 0.937536, subgraph_score: 0.99275, graph_auroc: 0.9457, graph_accuracy: 0.865}
    - seed: 3
      status: ok
      cpu_seconds: 12.7172
      metrics: {score: 0.920727, scorable_graphs: 200, pooled_auroc: 0.920252, pooled_ap: 0.705359, accuracy: 0.73102, macro_f1: 0.615266, mean_iou: 0.478663, nmi: 0.160205, ari: 0.166515, edge_score: 0.93945, subgraph_score: 0.992, graph_auroc: 0.944475, graph_accuracy: 0.875}
    - seed: 4
      status: ok
      cpu_seconds: 13.1106
      metrics: {score: 0.930035, scorable_graphs: 200, pooled_auroc: 0.930763, pooled_ap: 0.710049, accuracy: 0.70534, macro_f1: 0.597746, mean_iou: 0.458375, nmi: 0.159184, ari: 0.138458, edge_score: 0.946968, subgraph_score: 0.998, graph_auroc: 0.952275, graph_accuracy: 0.89}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.3498
      metrics: {score: 0.936127, scorable_graphs: 100, pooled_auroc: 0.94672, pooled_ap: 0.720057, accuracy: 0.780323, macro_f1: 0.62974, mean_iou: 0.504244, nmi: 0.188416, ari: 0.211001, subgraph_score: 1.0, graph_auroc: 0.9615, graph_accuracy: 0.895}
    - seed: 1
      status: ok
      cpu_seconds: 6.6189
      metrics: {score: 0.939586, scorable_graphs: 100, pooled_auroc: 0.948915, pooled_ap: 0.746069, accuracy: 0.825673, macro_f1: 0.670738, mean_iou: 0.549326, nmi: 0.221845, ari: 0.283017, subgraph_score: 0.998, graph_auroc: 0.9598, graph_accuracy: 0.895}
    - seed: 2
      status: ok
      cpu_seconds: 5.0982
      metrics: {score: 0.94432, scorable_graphs: 100, pooled_auroc: 0.954188, pooled_ap: 0.747738, accuracy: 0.825826, macro_f1: 0.672829, mean_iou: 0.551044, nmi: 0.231043, ari: 0.286355, subgraph_score: 0.998, graph_auroc: 0.964, graph_accuracy: 0.895}
    - seed: 3
      status: ok
      cpu_seconds: 7.3435
      metrics: {score: 0.932284, scorable_graphs: 100, pooled_auroc: 0.941496, pooled_ap: 0.724081, accuracy: 0.809161, macro_f1: 0.65417, mean_iou: 0.53139, nmi: 0.204091, ari: 0.253227, subgraph_score: 1.0, graph_auroc: 0.9522, graph_accuracy: 0.9}
    - seed: 4
      status: ok
      cpu_seconds: 7.8621
      metrics: {score: 0.937823, scorable_graphs: 100, pooled_auroc: 0.948553, pooled_ap: 0.734524, accuracy: 0.794628, macro_f1: 0.641626, mean_iou: 0.517441, nmi: 0.195785, ari: 0.23118, subgraph_score: 0.998, graph_auroc: 0.966, graph_accuracy: 0.88}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.0191
      metrics: {score: 0.851151, scorable_graphs: 100, pooled_auroc: 0.856263, pooled_ap: 0.698877, accuracy: 0.728406, macro_f1: 0.514623, mean_iou: 0.412909, nmi: 0.063742, ari: 0.080054, edge_score: 0.831357, subgraph_score: 0.859286, graph_auroc: 0.8776, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 17.9677
      metrics: {score: 0.939232, scorable_graphs: 100, pooled_auroc: 0.940823, pooled_ap: 0.797065, accuracy: 0.738831, macro_f1: 0.530718, mean_iou: 0.425708, nmi: 0.096154, ari: 0.099405, edge_score: 0.934946, subgraph_score: 0.956687, graph_auroc: 0.9106, graph_accuracy: 0.85}
    - seed: 2
      status: ok
      cpu_seconds: 5.1716
      metrics: {score: 0.851317, scorable_graphs: 100, pooled_auroc: 0.857014, pooled_ap: 0.690711, accuracy: 0.743142, macro_f1: 0.525819, mean_iou: 0.42422, nmi: 0.073462, ari: 0.092349, edge_score: 0.826475, subgraph_score: 0.852103, graph_auroc: 0.8678, graph_accuracy: 0.795}
    - seed: 3
      status: ok
      cpu_seconds: 9.525
      metrics: {score: 0.9082, scorable_graphs: 100, pooled_auroc: 0.909991, pooled_ap: 0.735311, accuracy: 0.734363, macro_f1: 0.525621, mean_iou: 0.421245, nmi: 0.086755, ari: 0.093328, edge_score: 0.902699, subgraph_score: 0.909385, graph_auroc: 0.8797, graph_accuracy: 0.82}
    - seed: 4
      status: ok
      cpu_seconds: 4.3511
      metrics: {score: 0.826378, scorable_graphs: 100, pooled_auroc: 0.83142, pooled_ap: 0.698693, accuracy: 0.727935, macro_f1: 0.512876, mean_iou: 0.411752, nmi: 0.060003, ari: 0.077895, edge_score: 0.79622, subgraph_score: 0.819643, graph_auroc: 0.8672, graph_accuracy: 0.8}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8387
      metrics: {score: 0.429799, scorable_graphs: 702, pooled_auroc: 0.586522, pooled_ap: 0.168173, accuracy: 0.592363, macro_f1: 0.480557, mean_iou: 0.350238, nmi: 0.006112, ari: 0.016888}
    - seed: 1
      status: ok
      cpu_seconds: 2.1567
      metrics: {score: 0.47051, scorable_graphs: 702, pooled_auroc: 0.61589, pooled_ap: 0.187153, accuracy: 0.611082, macro_f1: 0.497732, mean_iou: 0.365775, nmi: 0.011976, ari: 0.027741}
    - seed: 2
      status: ok
      cpu_seconds: 2.341
      metrics: {score: 0.428813, scorable_graphs: 702, pooled_auroc: 0.584886, pooled_ap: 0.168066, accuracy: 0.565814, macro_f1: 0.468194, mean_iou: 0.335189, nmi: 0.00605, ari: 0.011138}
    - seed: 3
      status: ok
      cpu_seconds: 3.4467
      metrics: {score: 0.461776, scorable_graphs: 702, pooled_auroc: 0.601777, pooled_ap: 0.172588, accuracy: 0.576478, macro_f1: 0.476074, mean_iou: 0.342816, nmi: 0.007875, ari: 0.014858}
    - seed: 4
      status: ok
      cpu_seconds: 3.0719
      metrics: {score: 0.42699, scorable_graphs: 702, pooled_auroc: 0.582253, pooled_ap: 0.1627, accuracy: 0.588336, macro_f1: 0.479077, mean_iou: 0.348162, nmi: 0.006298, ari: 0.016222}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.8944
      metrics: {score: 0.992284, scorable_graphs: 184, pooled_auroc: 0.973197, pooled_ap: 0.684371, accuracy: 0.869383, macro_f1: 0.703745, mean_iou: 0.589321, nmi: 0.292337, ari: 0.356287, edge_score: 0.972585, subgraph_score: 0.992225, graph_auroc: 0.977994, graph_accuracy: 0.921569}
    - seed: 1
      status: ok
      cpu_seconds: 11.7811
      metrics: {score: 0.984882, scorable_graphs: 184, pooled_auroc: 0.971496, pooled_ap: 0.698226, accuracy: 0.853241, macro_f1: 0.684948, mean_iou: 0.568955, nmi: 0.272382, ari: 0.320215, edge_score: 0.961354, subgraph_score: 0.984983, graph_auroc: 0.98705, graph_accuracy: 0.936819}
    - seed: 2
      status: ok
      cpu_seconds: 6.5104
      metrics: {score: 0.991436, scorable_graphs: 184, pooled_auroc: 0.972722, pooled_ap: 0.670338, accuracy: 0.859544, macro_f1: 0.692367, mean_iou: 0.576911, nmi: 0.281672, ari: 0.334252, edge_score: 0.97236, subgraph_score: 0.990849, graph_auroc: 0.982281, graph_accuracy: 0.930283}
    - seed: 3
      status: ok
      cpu_seconds: 5.2316
      metrics: {score: 0.990802, scorable_graphs: 184, pooled_auroc: 0.970989, pooled_ap: 0.664, accuracy: 0.858468, macro_f1: 0.691793, mean_iou: 0.57612, nmi: 0.285509, ari: 0.333012, edge_score: 0.969944, subgraph_score: 0.984075, graph_auroc: 0.980445, graph_accuracy: 0.930283}
    - seed: 4
      status: ok
      cpu_seconds: 7.0017
      metrics: {score: 0.989583, scorable_graphs: 184, pooled_auroc: 0.972568, pooled_ap: 0.696146, accuracy: 0.854368, macro_f1: 0.686662, mean_iou: 0.570689, nmi: 0.277, ari: 0.323359, edge_score: 0.967665, subgraph_score: 0.989316, graph_auroc: 0.988131, graph_accuracy: 0.95098}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.0998
      metrics: {score: 0.763107, scorable_graphs: 112, pooled_auroc: 0.830025, pooled_ap: 0.177561, accuracy: 0.737383, macro_f1: 0.547889, mean_iou: 0.435634, nmi: 0.078265, ari: 0.108764, edge_score: 0.643435, subgraph_score: 0.770642, graph_auroc: 0.972568, graph_accuracy: 0.937049}
    - seed: 1
      status: ok
      cpu_seconds: 4.1167
      metrics: {score: 0.763693, scorable_graphs: 112, pooled_auroc: 0.822825, pooled_ap: 0.175585, accuracy: 0.710622, macro_f1: 0.531967, mean_iou: 0.417359, nmi: 0.073993, ari: 0.090426, edge_score: 0.640799, subgraph_score: 0.75079, graph_auroc: 0.967401, graph_accuracy: 0.934985}
    - seed: 2
      status: ok
      cpu_seconds: 6.4217
      metrics: {score: 0.77054, scorable_graphs: 112, pooled_auroc: 0.836518, pooled_ap: 0.178208, accuracy: 0.731032, macro_f1: 0.547293, mean_iou: 0.433231, nmi: 0.085483, ari: 0.108325, edge_score: 0.671972, subgraph_score: 0.782416, graph_auroc: 0.975621, graph_accuracy: 0.936017}
    - seed: 3
      status: ok
      cpu_seconds: 5.0056
      metrics: {score: 0.753076, scorable_graphs: 112, pooled_auroc: 0.814191, pooled_ap: 0.177544, accuracy: 0.717361, macro_f1: 0.535112, mean_iou: 0.421413, nmi: 0.07292, ari: 0.093851, edge_score: 0.648639, subgraph_score: 0.76947, graph_auroc: 0.966515, graph_accuracy: 0.928793}
    - seed: 4
      status: ok
      cpu_seconds: 5.7527
      metrics: {score: 0.757698, scorable_graphs: 112, pooled_auroc: 0.815793, pooled_ap: 0.175969, accuracy: 0.732147, macro_f1: 0.534126, mean_iou: 0.425577, nmi: 0.054742, ari: 0.091266, edge_score: 0.664864, subgraph_score: 0.775765, graph_auroc: 0.969776, graph_accuracy: 0.920537}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.6785
      metrics: {score: 0.871522, scorable_graphs: 47, pooled_auroc: 0.959341, pooled_ap: 0.211778, accuracy: 0.843377, macro_f1: 0.55512, mean_iou: 0.47479, nmi: 0.120381, ari: 0.135631, edge_score: 0.775691, subgraph_score: 0.903256, graph_auroc: 0.985412, graph_accuracy: 0.958848}
    - seed: 1
      status: ok
      cpu_seconds: 9.1347
      metrics: {score: 0.865889, scorable_graphs: 47, pooled_auroc: 0.956346, pooled_ap: 0.213269, accuracy: 0.831538, macro_f1: 0.544762, mean_iou: 0.464636, nmi: 0.106416, ari: 0.121461, edge_score: 0.767712, subgraph_score: 0.894048, graph_auroc: 0.983764, graph_accuracy: 0.940329}
    - seed: 2
      status: ok
      cpu_seconds: 7.3948
      metrics: {score: 0.866509, scorable_graphs: 47, pooled_auroc: 0.957416, pooled_ap: 0.206137, accuracy: 0.851917, macro_f1: 0.56178, mean_iou: 0.481683, nmi: 0.124858, ari: 0.144795, edge_score: 0.770699, subgraph_score: 0.896604, graph_auroc: 0.982213, graph_accuracy: 0.954733}
    - seed: 3
      status: ok
      cpu_seconds: 7.1975
      metrics: {score: 0.857863, scorable_graphs: 47, pooled_auroc: 0.953716, pooled_ap: 0.209182, accuracy: 0.821543, macro_f1: 0.538187, mean_iou: 0.457412, nmi: 0.103855, ari: 0.113373, edge_score: 0.736386, subgraph_score: 0.864216, graph_auroc: 0.984733, graph_accuracy: 0.958848}
    - seed: 4
      status: ok
      cpu_seconds: 13.4267
      metrics: {score: 0.86164, scorable_graphs: 47, pooled_auroc: 0.955754, pooled_ap: 0.208424, accuracy: 0.824454, macro_f1: 0.539548, mean_iou: 0.459187, nmi: 0.102048, ari: 0.114813, edge_score: 0.753222, subgraph_score: 0.885714, graph_auroc: 0.987011, graph_accuracy: 0.958848}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1937
      metrics: {score: 0.99332, scorable_graphs: 203, pooled_auroc: 0.991002, pooled_ap: 0.802167, accuracy: 0.748502, macro_f1: 0.56353, mean_iou: 0.448996, nmi: 0.152975, ari: 0.1345, edge_score: 0.991242, subgraph_score: 1.0, graph_auroc: 0.954328, graph_accuracy: 0.874576}
    - seed: 1
      status: ok
      cpu_seconds: 5.9817
      metrics: {score: 0.985952, scorable_graphs: 203, pooled_auroc: 0.987431, pooled_ap: 0.753854, accuracy: 0.771842, macro_f1: 0.581574, mean_iou: 0.468107, nmi: 0.168095, ari: 0.159268, edge_score: 0.986506, subgraph_score: 1.0, graph_auroc: 0.954939, graph_accuracy: 0.889831}
    - seed: 2
      status: ok
      cpu_seconds: 3.9395
      metrics: {score: 0.997106, scorable_graphs: 203, pooled_auroc: 0.993496, pooled_ap: 0.825716, accuracy: 0.752709, macro_f1: 0.566699, mean_iou: 0.452361, nmi: 0.155535, ari: 0.138717, edge_score: 0.996492, subgraph_score: 1.0, graph_auroc: 0.950892, graph_accuracy: 0.876271}
    - seed: 3
      status: ok
      cpu_seconds: 5.9339
      metrics: {score: 0.98647, scorable_graphs: 203, pooled_auroc: 0.989832, pooled_ap: 0.784792, accuracy: 0.734325, macro_f1: 0.553087, mean_iou: 0.437883, nmi: 0.144827, ari: 0.121009, edge_score: 0.983729, subgraph_score: 1.0, graph_auroc: 0.954138, graph_accuracy: 0.881356}
    - seed: 4
      status: ok
      cpu_seconds: 5.1833
      metrics: {score: 0.99402, scorable_graphs: 203, pooled_auroc: 0.991335, pooled_ap: 0.792131, accuracy: 0.754149, macro_f1: 0.567792, mean_iou: 0.453521, nmi: 0.156427, ari: 0.140185, edge_score: 0.993375, subgraph_score: 1.0, graph_auroc: 0.950624, graph_accuracy: 0.881356}

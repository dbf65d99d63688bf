format: 1
name: mi-net
method: mi-net
options: {}
family: MIL
built_in: true
authors: igibench contributors
description: An MLP whose node predictions are pooled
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
      cpu_seconds: 0.5752
      metrics: {score: 0.499435, scorable_graphs: 400, pooled_auroc: 0.500818, pooled_ap: 0.348723, accuracy: 0.3356, macro_f1: 0.202054, mean_iou: 0.129125, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.655833, graph_auroc: 0.525844, graph_accuracy: 0.3525}
    - seed: 1
      status: ok
      cpu_seconds: 0.6431
      metrics: {score: 0.502104, scorable_graphs: 400, pooled_auroc: 0.500589, pooled_ap: 0.348622, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.504167, graph_auroc: 0.485741, graph_accuracy: 0.3325}
    - seed: 2
      status: ok
      cpu_seconds: 0.6174
      metrics: {score: 0.512891, scorable_graphs: 400, pooled_auroc: 0.510471, pooled_ap: 0.354498, accuracy: 0.33279, macro_f1: 0.203292, mean_iou: 0.12947, nmi: 0.061838, ari: 0.002148, subgraph_score: 0.617083, graph_auroc: 0.474016, graph_accuracy: 0.3325}
    - seed: 3
      status: ok
      cpu_seconds: 0.5618
      metrics: {score: 0.486634, scorable_graphs: 400, pooled_auroc: 0.48889, pooled_ap: 0.331298, accuracy: 0.33279, macro_f1: 0.201049, mean_iou: 0.128206, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.31875, graph_auroc: 0.512844, graph_accuracy: 0.3325}
    - seed: 4
      status: ok
      cpu_seconds: 0.5862
      metrics: {score: 0.495318, scorable_graphs: 400, pooled_auroc: 0.49778, pooled_ap: 0.333358, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.1675, graph_auroc: 0.525533, graph_accuracy: 0.3375}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5153
      metrics: {score: 0.745713, scorable_graphs: 192, pooled_auroc: 0.749147, pooled_ap: 0.749655, accuracy: 0.681987, macro_f1: 0.681967, mean_iou: 0.517418, nmi: 0.09812, ari: 0.13241, subgraph_score: 0.978704, graph_auroc: 0.9078, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 1.2607
      metrics: {score: 0.748294, scorable_graphs: 192, pooled_auroc: 0.751198, pooled_ap: 0.751804, accuracy: 0.683999, macro_f1: 0.683999, mean_iou: 0.519755, nmi: 0.100137, ari: 0.135355, subgraph_score: 0.981221, graph_auroc: 0.9091, graph_accuracy: 0.85}
    - seed: 2
      status: ok
      cpu_seconds: 1.7305
      metrics: {score: 0.746103, scorable_graphs: 192, pooled_auroc: 0.749565, pooled_ap: 0.751153, accuracy: 0.678505, macro_f1: 0.678386, mean_iou: 0.513334, nmi: 0.094724, ari: 0.127389, subgraph_score: 0.980896, graph_auroc: 0.9101, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 2.3299
      metrics: {score: 0.746352, scorable_graphs: 192, pooled_auroc: 0.748624, pooled_ap: 0.749429, accuracy: 0.680053, macro_f1: 0.680047, mean_iou: 0.515207, nmi: 0.09572, ari: 0.129608, subgraph_score: 0.978689, graph_auroc: 0.9104, graph_accuracy: 0.83}
    - seed: 4
      status: ok
      cpu_seconds: 1.3901
      metrics: {score: 0.747518, scorable_graphs: 192, pooled_auroc: 0.750871, pooled_ap: 0.751371, accuracy: 0.681832, macro_f1: 0.681747, mean_iou: 0.517183, nmi: 0.09825, ari: 0.132185, subgraph_score: 0.982321, graph_auroc: 0.9092, graph_accuracy: 0.83}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0
      metrics: {score: 0.726986, scorable_graphs: 197, pooled_auroc: 0.726856, pooled_ap: 0.708897, accuracy: 0.667671, macro_f1: 0.667285, mean_iou: 0.500804, nmi: 0.083669, ari: 0.112386, subgraph_score: 0.956861, graph_auroc: 0.8779, graph_accuracy: 0.79}
    - seed: 1
      status: ok
      cpu_seconds: 1.2987
      metrics: {score: 0.726254, scorable_graphs: 197, pooled_auroc: 0.726481, pooled_ap: 0.702649, accuracy: 0.66798, macro_f1: 0.667942, mean_iou: 0.501446, nmi: 0.083002, ari: 0.1128, subgraph_score: 0.954936, graph_auroc: 0.8571, graph_accuracy: 0.77}
    - seed: 2
      status: ok
      cpu_seconds: 1.3463
      metrics: {score: 0.728052, scorable_graphs: 197, pooled_auroc: 0.728454, pooled_ap: 0.717881, accuracy: 0.666435, macro_f1: 0.664678, mean_iou: 0.498261, nmi: 0.083309, ari: 0.110734, subgraph_score: 0.958363, graph_auroc: 0.8478, graph_accuracy: 0.77}
    - seed: 3
      status: ok
      cpu_seconds: 1.1432
      metrics: {score: 0.731886, scorable_graphs: 197, pooled_auroc: 0.731749, pooled_ap: 0.716959, accuracy: 0.670606, macro_f1: 0.670603, mean_iou: 0.504443, nmi: 0.085768, ari: 0.116358, subgraph_score: 0.966238, graph_auroc: 0.8764, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 1.1758
      metrics: {score: 0.73461, scorable_graphs: 197, pooled_auroc: 0.735207, pooled_ap: 0.720296, accuracy: 0.673001, macro_f1: 0.672164, mean_iou: 0.506445, nmi: 0.088992, ari: 0.11965, subgraph_score: 0.969657, graph_auroc: 0.8683, graph_accuracy: 0.78}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4109
      metrics: {score: 0.747571, scorable_graphs: 195, pooled_auroc: 0.746393, pooled_ap: 0.745559, accuracy: 0.679884, macro_f1: 0.679869, mean_iou: 0.515005, nmi: 0.095511, ari: 0.129366, subgraph_score: 0.977457, graph_auroc: 0.9191, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 1.1398
      metrics: {score: 0.746134, scorable_graphs: 195, pooled_auroc: 0.745225, pooled_ap: 0.744977, accuracy: 0.678636, macro_f1: 0.678393, mean_iou: 0.513377, nmi: 0.094083, ari: 0.127574, subgraph_score: 0.976005, graph_auroc: 0.9138, graph_accuracy: 0.82}
    - seed: 2
      status: ok
      cpu_seconds: 1.2135
      metrics: {score: 0.74542, scorable_graphs: 195, pooled_auroc: 0.744329, pooled_ap: 0.742842, accuracy: 0.677231, macro_f1: 0.677229, mean_iou: 0.511978, nmi: 0.092826, ari: 0.125574, subgraph_score: 0.974638, graph_auroc: 0.914, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 0.9899
      metrics: {score: 0.746897, scorable_graphs: 195, pooled_auroc: 0.744977, pooled_ap: 0.742768, accuracy: 0.678636, macro_f1: 0.678525, mean_iou: 0.513491, nmi: 0.094059, ari: 0.127574, subgraph_score: 0.976404, graph_auroc: 0.9111, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 1.3445
      metrics: {score: 0.745427, scorable_graphs: 195, pooled_auroc: 0.744106, pooled_ap: 0.743634, accuracy: 0.677699, macro_f1: 0.677689, mean_iou: 0.512506, nmi: 0.093425, ari: 0.126239, subgraph_score: 0.974296, graph_auroc: 0.9169, graph_accuracy: 0.83}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8081
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958, graph_auroc: 0.486563, graph_accuracy: 0.495}
    - seed: 1
      status: ok
      cpu_seconds: 0.8308
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.463577, subgraph_score: 0.489125, graph_auroc: 0.4858, graph_accuracy: 0.4725}
    - seed: 2
      status: ok
      cpu_seconds: 0.9985
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.527255, subgraph_score: 0.493042, graph_auroc: 0.495125, graph_accuracy: 0.505}
    - seed: 3
      status: ok
      cpu_seconds: 0.8952
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.497208, graph_auroc: 0.488963, graph_accuracy: 0.4925}
    - seed: 4
      status: ok
      cpu_seconds: 0.918
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.505307, subgraph_score: 0.498208, graph_auroc: 0.491825, graph_accuracy: 0.4875}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.1507
      metrics: {score: 0.823516, scorable_graphs: 100, pooled_auroc: 0.822246, pooled_ap: 0.37503, accuracy: 0.902983, macro_f1: 0.676662, mean_iou: 0.577238, nmi: 0.134958, ari: 0.313298, subgraph_score: 0.998571, graph_auroc: 0.8972, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 1.8452
      metrics: {score: 0.815995, scorable_graphs: 100, pooled_auroc: 0.817054, pooled_ap: 0.361428, accuracy: 0.913179, macro_f1: 0.665767, mean_iou: 0.572012, nmi: 0.125196, ari: 0.298717, subgraph_score: 1.0, graph_auroc: 0.9018, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 1.5774
      metrics: {score: 0.836688, scorable_graphs: 100, pooled_auroc: 0.834417, pooled_ap: 0.39787, accuracy: 0.908157, macro_f1: 0.68311, mean_iou: 0.583863, nmi: 0.144033, ari: 0.326966, subgraph_score: 1.0, graph_auroc: 0.9247, graph_accuracy: 0.845}
    - seed: 3
      status: ok
      cpu_seconds: 1.945
      metrics: {score: 0.82555, scorable_graphs: 100, pooled_auroc: 0.824579, pooled_ap: 0.382092, accuracy: 0.912418, macro_f1: 0.673662, mean_iou: 0.577793, nmi: 0.133789, ari: 0.312257, subgraph_score: 0.996571, graph_auroc: 0.9119, graph_accuracy: 0.805}
    - seed: 4
      status: ok
      cpu_seconds: 1.573
      metrics: {score: 0.818235, scorable_graphs: 100, pooled_auroc: 0.817153, pooled_ap: 0.3872, accuracy: 0.9042, macro_f1: 0.674067, mean_iou: 0.575593, nmi: 0.131636, ari: 0.309193, subgraph_score: 0.996, graph_auroc: 0.9064, graph_accuracy: 0.825}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.1291
      metrics: {score: 0.583847, scorable_graphs: 100, pooled_auroc: 0.58242, pooled_ap: 0.060424, accuracy: 0.752469, macro_f1: 0.473334, mean_iou: 0.398239, nmi: 0.001895, ari: 0.016341, edge_score: 0.651659, subgraph_score: 0.731111, graph_auroc: 0.5137, graph_accuracy: 0.505}
    - seed: 1
      status: ok
      cpu_seconds: 1.5222
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.648603, subgraph_score: 0.723294, graph_auroc: 0.514, graph_accuracy: 0.485}
    - seed: 2
      status: ok
      cpu_seconds: 1.1659
      metrics: {score: 0.578388, scorable_graphs: 100, pooled_auroc: 0.576686, pooled_ap: 0.059789, accuracy: 0.740633, macro_f1: 0.468985, mean_iou: 0.391985, nmi: 0.001765, ari: 0.014966, edge_score: 0.624557, subgraph_score: 0.712302, graph_auroc: 0.5093, graph_accuracy: 0.49}
    - seed: 3
      status: ok
      cpu_seconds: 1.0466
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.752469, macro_f1: 0.473334, mean_iou: 0.398239, nmi: 0.001895, ari: 0.016341, edge_score: 0.639962, subgraph_score: 0.728849, graph_auroc: 0.5122, graph_accuracy: 0.495}
    - seed: 4
      status: ok
      cpu_seconds: 1.7013
      metrics: {score: 0.579286, scorable_graphs: 100, pooled_auroc: 0.57761, pooled_ap: 0.060006, accuracy: 0.739693, macro_f1: 0.477562, mean_iou: 0.396175, nmi: 0.005852, ari: 0.027317, edge_score: 0.632212, subgraph_score: 0.728651, graph_auroc: 0.5116, graph_accuracy: 0.5}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.1482
      metrics: {score: 0.639747, scorable_graphs: 702, pooled_auroc: 0.635484, pooled_ap: 0.364397, accuracy: 0.75688, macro_f1: 0.575644, mean_iou: 0.45947, nmi: 0.030102, ari: 0.108639}
    - seed: 1
      status: ok
      cpu_seconds: 2.618
      metrics: {score: 0.639965, scorable_graphs: 702, pooled_auroc: 0.621189, pooled_ap: 0.364906, accuracy: 0.777537, macro_f1: 0.586046, mean_iou: 0.472871, nmi: 0.034452, ari: 0.125001}
    - seed: 2
      status: ok
      cpu_seconds: 3.3559
      metrics: {score: 0.643357, scorable_graphs: 702, pooled_auroc: 0.628009, pooled_ap: 0.358796, accuracy: 0.762175, macro_f1: 0.575351, mean_iou: 0.460961, nmi: 0.028779, ari: 0.108478}
    - seed: 3
      status: ok
      cpu_seconds: 3.5019
      metrics: {score: 0.617019, scorable_graphs: 702, pooled_auroc: 0.618744, pooled_ap: 0.349949, accuracy: 0.761578, macro_f1: 0.572927, mean_iou: 0.459197, nmi: 0.027044, ari: 0.105016}
    - seed: 4
      status: ok
      cpu_seconds: 3.0597
      metrics: {score: 0.619045, scorable_graphs: 702, pooled_auroc: 0.617385, pooled_ap: 0.355983, accuracy: 0.787978, macro_f1: 0.584297, mean_iou: 0.475041, nmi: 0.031631, ari: 0.123635}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6111
      metrics: {score: 0.826794, scorable_graphs: 184, pooled_auroc: 0.822141, pooled_ap: 0.211467, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.882998, subgraph_score: 0.816504, graph_auroc: 0.820549, graph_accuracy: 0.799564}
    - seed: 1
      status: ok
      cpu_seconds: 1.5125
      metrics: {score: 0.805646, scorable_graphs: 184, pooled_auroc: 0.799575, pooled_ap: 0.202474, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.869891, subgraph_score: 0.807799, graph_auroc: 0.820089, graph_accuracy: 0.799564}
    - seed: 2
      status: ok
      cpu_seconds: 1.4726
      metrics: {score: 0.795139, scorable_graphs: 184, pooled_auroc: 0.789558, pooled_ap: 0.192741, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.876377, subgraph_score: 0.818429, graph_auroc: 0.819727, graph_accuracy: 0.799564}
    - seed: 3
      status: ok
      cpu_seconds: 1.2095
      metrics: {score: 0.834045, scorable_graphs: 184, pooled_auroc: 0.815461, pooled_ap: 0.207975, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.90663, subgraph_score: 0.840874, graph_auroc: 0.819349, graph_accuracy: 0.799564}
    - seed: 4
      status: ok
      cpu_seconds: 1.1125
      metrics: {score: 0.835323, scorable_graphs: 184, pooled_auroc: 0.824556, pooled_ap: 0.216755, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.862134, subgraph_score: 0.811546, graph_auroc: 0.819704, graph_accuracy: 0.799564}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3383
      metrics: {score: 0.720724, scorable_graphs: 112, pooled_auroc: 0.665576, pooled_ap: 0.103443, accuracy: 0.929752, macro_f1: 0.549672, mean_iou: 0.501149, nmi: 0.024096, ari: 0.097112, edge_score: 0.709046, subgraph_score: 0.416794, graph_auroc: 0.753605, graph_accuracy: 0.879257}
    - seed: 1
      status: ok
      cpu_seconds: 1.4921
      metrics: {score: 0.604059, scorable_graphs: 112, pooled_auroc: 0.632523, pooled_ap: 0.095365, accuracy: 0.929752, macro_f1: 0.549672, mean_iou: 0.501149, nmi: 0.024096, ari: 0.097112, edge_score: 0.537075, subgraph_score: 0.367737, graph_auroc: 0.755069, graph_accuracy: 0.879257}
    - seed: 2
      status: ok
      cpu_seconds: 1.0924
      metrics: {score: 0.54377, scorable_graphs: 112, pooled_auroc: 0.577227, pooled_ap: 0.086763, accuracy: 0.929752, macro_f1: 0.549672, mean_iou: 0.501149, nmi: 0.024096, ari: 0.097112, edge_score: 0.443072, subgraph_score: 0.334786, graph_auroc: 0.7571, graph_accuracy: 0.879257}
    - seed: 3
      status: ok
      cpu_seconds: 1.2869
      metrics: {score: 0.676539, scorable_graphs: 112, pooled_auroc: 0.627871, pooled_ap: 0.093339, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.49896, subgraph_score: 0.330683, graph_auroc: 0.748594, graph_accuracy: 0.879257}
    - seed: 4
      status: ok
      cpu_seconds: 1.8665
      metrics: {score: 0.72632, scorable_graphs: 112, pooled_auroc: 0.663514, pooled_ap: 0.102328, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.693701, subgraph_score: 0.403364, graph_auroc: 0.75324, graph_accuracy: 0.879257}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.195
      metrics: {score: 0.949956, scorable_graphs: 47, pooled_auroc: 0.939242, pooled_ap: 0.326723, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.89155, subgraph_score: 0.826891, graph_auroc: 0.957883, graph_accuracy: 0.915638}
    - seed: 1
      status: ok
      cpu_seconds: 1.1786
      metrics: {score: 0.949315, scorable_graphs: 47, pooled_auroc: 0.938046, pooled_ap: 0.31835, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.895861, subgraph_score: 0.840126, graph_auroc: 0.958053, graph_accuracy: 0.917695}
    - seed: 2
      status: ok
      cpu_seconds: 0.9329
      metrics: {score: 0.972499, scorable_graphs: 47, pooled_auroc: 0.955475, pooled_ap: 0.323287, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.886526, subgraph_score: 0.830042, graph_auroc: 0.958077, graph_accuracy: 0.919753}
    - seed: 3
      status: ok
      cpu_seconds: 0.8192
      metrics: {score: 0.954527, scorable_graphs: 47, pooled_auroc: 0.942129, pooled_ap: 0.311778, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.89901, subgraph_score: 0.82416, graph_auroc: 0.95798, graph_accuracy: 0.917695}
    - seed: 4
      status: ok
      cpu_seconds: 1.1037
      metrics: {score: 0.94123, scorable_graphs: 47, pooled_auroc: 0.928902, pooled_ap: 0.320796, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.904456, subgraph_score: 0.857283, graph_auroc: 0.958174, graph_accuracy: 0.919753}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0878
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701334, pooled_ap: 0.195131, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.920258, subgraph_score: 0.833333, graph_auroc: 0.768651, graph_accuracy: 0.70339}
    - seed: 1
      status: ok
      cpu_seconds: 1.4812
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701412, pooled_ap: 0.195224, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.920258, subgraph_score: 0.833333, graph_auroc: 0.768212, graph_accuracy: 0.70339}
    - seed: 2
      status: ok
      cpu_seconds: 1.5021
      metrics: {score: 0.535357, scorable_graphs: 203, pooled_auroc: 0.572775, pooled_ap: 0.141659, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.868974, subgraph_score: 0.833333, graph_auroc: 0.768708, graph_accuracy: 0.705085}
    - seed: 3
      status: ok
      cpu_seconds: 1.2735
      metrics: {score: 0.533298, scorable_graphs: 203, pooled_auroc: 0.571182, pooled_ap: 0.141466, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.868341, subgraph_score: 0.833333, graph_auroc: 0.768607, graph_accuracy: 0.70339}
    - seed: 4
      status: ok
      cpu_seconds: 1.3207
      metrics: {score: 0.535004, scorable_graphs: 203, pooled_auroc: 0.572732, pooled_ap: 0.141657, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.869326, subgraph_score: 0.833333, graph_auroc: 0.768963, graph_accuracy: 0.701695}

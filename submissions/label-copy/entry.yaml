format: 1
name: label-copy
method: label-copy
options: {}
family: floor
built_in: true
authors: igibench contributors
description: An MLP trained on nodes, each given its graph's label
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
      cpu_seconds: 0.6814
      metrics: {score: 0.526237, scorable_graphs: 400, pooled_auroc: 0.522416, pooled_ap: 0.368252, accuracy: 0.33161, macro_f1: 0.202405, mean_iou: 0.128822, nmi: 0.061838, ari: 0.002148, subgraph_score: 0.760417, graph_auroc: 0.487175, graph_accuracy: 0.3325}
    - seed: 1
      status: ok
      cpu_seconds: 0.6719
      metrics: {score: 0.487692, scorable_graphs: 400, pooled_auroc: 0.489655, pooled_ap: 0.346191, accuracy: 0.3356, macro_f1: 0.201539, mean_iou: 0.127937, nmi: 0.029203, ari: 0.002028, subgraph_score: 0.49, graph_auroc: 0.512535, graph_accuracy: 0.3325}
    - seed: 2
      status: ok
      cpu_seconds: 0.681
      metrics: {score: 0.488708, scorable_graphs: 400, pooled_auroc: 0.490411, pooled_ap: 0.346363, accuracy: 0.3356, macro_f1: 0.201539, mean_iou: 0.127937, nmi: 0.029203, ari: 0.002028, subgraph_score: 0.57, graph_auroc: 0.513678, graph_accuracy: 0.3325}
    - seed: 3
      status: ok
      cpu_seconds: 0.6804
      metrics: {score: 0.487656, scorable_graphs: 400, pooled_auroc: 0.489649, pooled_ap: 0.331478, accuracy: 0.3356, macro_f1: 0.202164, mean_iou: 0.129187, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.49, graph_auroc: 0.513088, graph_accuracy: 0.3325}
    - seed: 4
      status: ok
      cpu_seconds: 0.6835
      metrics: {score: 0.495318, scorable_graphs: 400, pooled_auroc: 0.49778, pooled_ap: 0.333358, accuracy: 0.3356, macro_f1: 0.202054, mean_iou: 0.129125, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.194167, graph_auroc: 0.525628, graph_accuracy: 0.3325}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6342
      metrics: {score: 0.74638, scorable_graphs: 192, pooled_auroc: 0.748053, pooled_ap: 0.748474, accuracy: 0.679898, macro_f1: 0.679769, mean_iou: 0.514922, nmi: 0.096275, ari: 0.129385, subgraph_score: 0.975839, graph_auroc: 0.8907, graph_accuracy: 0.795}
    - seed: 1
      status: ok
      cpu_seconds: 0.6782
      metrics: {score: 0.749099, scorable_graphs: 192, pooled_auroc: 0.750386, pooled_ap: 0.748757, accuracy: 0.682529, macro_f1: 0.68252, mean_iou: 0.518052, nmi: 0.098644, ari: 0.1332, subgraph_score: 0.977481, graph_auroc: 0.8957, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 0.6755
      metrics: {score: 0.742885, scorable_graphs: 192, pooled_auroc: 0.744339, pooled_ap: 0.746063, accuracy: 0.677577, macro_f1: 0.677576, mean_iou: 0.512375, nmi: 0.093108, ari: 0.126066, subgraph_score: 0.965726, graph_auroc: 0.879, graph_accuracy: 0.8}
    - seed: 3
      status: ok
      cpu_seconds: 0.6199
      metrics: {score: 0.749902, scorable_graphs: 192, pooled_auroc: 0.750994, pooled_ap: 0.750138, accuracy: 0.685701, macro_f1: 0.685663, mean_iou: 0.52169, nmi: 0.102368, ari: 0.137873, subgraph_score: 0.977199, graph_auroc: 0.8894, graph_accuracy: 0.82}
    - seed: 4
      status: ok
      cpu_seconds: 0.6256
      metrics: {score: 0.749826, scorable_graphs: 192, pooled_auroc: 0.75081, pooled_ap: 0.752563, accuracy: 0.683535, macro_f1: 0.683534, mean_iou: 0.519219, nmi: 0.099607, ari: 0.134673, subgraph_score: 0.980454, graph_auroc: 0.8883, graph_accuracy: 0.79}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6172
      metrics: {score: 0.644735, scorable_graphs: 197, pooled_auroc: 0.642646, pooled_ap: 0.612921, accuracy: 0.601236, macro_f1: 0.599464, mean_iou: 0.428542, nmi: 0.030198, ari: 0.040921, subgraph_score: 0.727377, graph_auroc: 0.6748, graph_accuracy: 0.565}
    - seed: 1
      status: ok
      cpu_seconds: 0.6105
      metrics: {score: 0.655003, scorable_graphs: 197, pooled_auroc: 0.65192, pooled_ap: 0.620765, accuracy: 0.607879, macro_f1: 0.605064, mean_iou: 0.434577, nmi: 0.034777, ari: 0.046479, subgraph_score: 0.745676, graph_auroc: 0.6531, graph_accuracy: 0.575}
    - seed: 2
      status: ok
      cpu_seconds: 0.6103
      metrics: {score: 0.651884, scorable_graphs: 197, pooled_auroc: 0.648178, pooled_ap: 0.621768, accuracy: 0.60448, macro_f1: 0.602983, mean_iou: 0.432058, nmi: 0.032097, ari: 0.043591, subgraph_score: 0.737682, graph_auroc: 0.6198, graph_accuracy: 0.565}
    - seed: 3
      status: ok
      cpu_seconds: 0.6208
      metrics: {score: 0.682846, scorable_graphs: 197, pooled_auroc: 0.680445, pooled_ap: 0.650131, accuracy: 0.633372, macro_f1: 0.633194, mean_iou: 0.463317, nmi: 0.051957, ari: 0.071081, subgraph_score: 0.783279, graph_auroc: 0.7072, graph_accuracy: 0.61}
    - seed: 4
      status: ok
      cpu_seconds: 0.6222
      metrics: {score: 0.694351, scorable_graphs: 197, pooled_auroc: 0.692292, pooled_ap: 0.662171, accuracy: 0.64156, macro_f1: 0.641297, mean_iou: 0.472067, nmi: 0.058675, ari: 0.080086, subgraph_score: 0.797867, graph_auroc: 0.6823, graph_accuracy: 0.64}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6769
      metrics: {score: 0.746713, scorable_graphs: 195, pooled_auroc: 0.745599, pooled_ap: 0.744429, accuracy: 0.679338, macro_f1: 0.679338, mean_iou: 0.514392, nmi: 0.095069, ari: 0.128581, subgraph_score: 0.964003, graph_auroc: 0.9059, graph_accuracy: 0.825}
    - seed: 1
      status: ok
      cpu_seconds: 0.6284
      metrics: {score: 0.744921, scorable_graphs: 195, pooled_auroc: 0.743793, pooled_ap: 0.742377, accuracy: 0.676372, macro_f1: 0.676255, mean_iou: 0.510898, nmi: 0.091634, ari: 0.12436, subgraph_score: 0.968505, graph_auroc: 0.9046, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 0.6744
      metrics: {score: 0.748582, scorable_graphs: 195, pooled_auroc: 0.747038, pooled_ap: 0.742408, accuracy: 0.682929, macro_f1: 0.682789, mean_iou: 0.518398, nmi: 0.098748, ari: 0.133784, subgraph_score: 0.966303, graph_auroc: 0.9018, graph_accuracy: 0.84}
    - seed: 3
      status: ok
      cpu_seconds: 0.6685
      metrics: {score: 0.747117, scorable_graphs: 195, pooled_auroc: 0.744693, pooled_ap: 0.743059, accuracy: 0.676918, macro_f1: 0.676914, mean_iou: 0.511619, nmi: 0.092374, ari: 0.125132, subgraph_score: 0.967571, graph_auroc: 0.8971, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 0.6667
      metrics: {score: 0.749457, scorable_graphs: 195, pooled_auroc: 0.74777, pooled_ap: 0.749406, accuracy: 0.682226, macro_f1: 0.682107, mean_iou: 0.517607, nmi: 0.097972, ari: 0.132758, subgraph_score: 0.974067, graph_auroc: 0.9038, graph_accuracy: 0.82}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6809
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.494292, graph_auroc: 0.487563, graph_accuracy: 0.4975}
    - seed: 1
      status: ok
      cpu_seconds: 0.675
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.463577, subgraph_score: 0.489125, graph_auroc: 0.4858, graph_accuracy: 0.4775}
    - seed: 2
      status: ok
      cpu_seconds: 0.6784
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958, graph_auroc: 0.486113, graph_accuracy: 0.485}
    - seed: 3
      status: ok
      cpu_seconds: 0.6879
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.492542, graph_auroc: 0.486725, graph_accuracy: 0.5025}
    - seed: 4
      status: ok
      cpu_seconds: 0.6867
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.505307, subgraph_score: 0.497208, graph_auroc: 0.487862, graph_accuracy: 0.5}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.7221
      metrics: {score: 0.810261, scorable_graphs: 100, pooled_auroc: 0.808558, pooled_ap: 0.375009, accuracy: 0.734972, macro_f1: 0.566619, mean_iou: 0.446676, nmi: 0.077053, ari: 0.120812, subgraph_score: 0.990857, graph_auroc: 0.8971, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 0.7177
      metrics: {score: 0.809652, scorable_graphs: 100, pooled_auroc: 0.808064, pooled_ap: 0.388557, accuracy: 0.725765, macro_f1: 0.558438, mean_iou: 0.438529, nmi: 0.070044, ari: 0.110336, subgraph_score: 0.996571, graph_auroc: 0.9066, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 0.6731
      metrics: {score: 0.835749, scorable_graphs: 100, pooled_auroc: 0.833823, pooled_ap: 0.389424, accuracy: 0.709938, macro_f1: 0.555282, mean_iou: 0.431525, nmi: 0.082115, ari: 0.106055, subgraph_score: 0.991214, graph_auroc: 0.9189, graph_accuracy: 0.815}
    - seed: 3
      status: ok
      cpu_seconds: 0.7188
      metrics: {score: 0.81213, scorable_graphs: 100, pooled_auroc: 0.809661, pooled_ap: 0.381718, accuracy: 0.742124, macro_f1: 0.571357, mean_iou: 0.452004, nmi: 0.079082, ari: 0.127104, subgraph_score: 0.989714, graph_auroc: 0.9103, graph_accuracy: 0.83}
    - seed: 4
      status: ok
      cpu_seconds: 0.7186
      metrics: {score: 0.831055, scorable_graphs: 100, pooled_auroc: 0.829688, pooled_ap: 0.393862, accuracy: 0.719906, macro_f1: 0.560859, mean_iou: 0.438219, nmi: 0.082374, ari: 0.113159, subgraph_score: 0.995143, graph_auroc: 0.9094, graph_accuracy: 0.84}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6058
      metrics: {score: 0.614359, scorable_graphs: 100, pooled_auroc: 0.610225, pooled_ap: 0.062863, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.677576, subgraph_score: 0.772401, graph_auroc: 0.5133, graph_accuracy: 0.51}
    - seed: 1
      status: ok
      cpu_seconds: 0.6088
      metrics: {score: 0.587521, scorable_graphs: 100, pooled_auroc: 0.58577, pooled_ap: 0.060125, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.657919, subgraph_score: 0.741746, graph_auroc: 0.5119, graph_accuracy: 0.515}
    - seed: 2
      status: ok
      cpu_seconds: 0.6078
      metrics: {score: 0.606593, scorable_graphs: 100, pooled_auroc: 0.603032, pooled_ap: 0.062341, accuracy: 0.562, macro_f1: 0.409086, mean_iou: 0.303681, nmi: 0.010075, ari: 0.007631, edge_score: 0.646669, subgraph_score: 0.747956, graph_auroc: 0.5102, graph_accuracy: 0.495}
    - seed: 3
      status: ok
      cpu_seconds: 0.6036
      metrics: {score: 0.606752, scorable_graphs: 100, pooled_auroc: 0.603195, pooled_ap: 0.062764, accuracy: 0.479542, macro_f1: 0.36399, mean_iou: 0.257001, nmi: 0.004164, ari: -0.002407, edge_score: 0.664166, subgraph_score: 0.771151, graph_auroc: 0.5147, graph_accuracy: 0.5}
    - seed: 4
      status: ok
      cpu_seconds: 0.6116
      metrics: {score: 0.614971, scorable_graphs: 100, pooled_auroc: 0.610831, pooled_ap: 0.063002, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.676155, subgraph_score: 0.761131, graph_auroc: 0.5143, graph_accuracy: 0.49}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.8227
      metrics: {score: 0.585233, scorable_graphs: 702, pooled_auroc: 0.60242, pooled_ap: 0.245487, accuracy: 0.632262, macro_f1: 0.508729, mean_iou: 0.378763, nmi: 0.013207, ari: 0.035602}
    - seed: 1
      status: ok
      cpu_seconds: 2.0948
      metrics: {score: 0.602594, scorable_graphs: 702, pooled_auroc: 0.610597, pooled_ap: 0.256697, accuracy: 0.613991, macro_f1: 0.498397, mean_iou: 0.367064, nmi: 0.01148, ari: 0.028138}
    - seed: 2
      status: ok
      cpu_seconds: 2.228
      metrics: {score: 0.599658, scorable_graphs: 702, pooled_auroc: 0.606109, pooled_ap: 0.271139, accuracy: 0.628458, macro_f1: 0.506447, mean_iou: 0.376241, nmi: 0.012727, ari: 0.033865}
    - seed: 3
      status: ok
      cpu_seconds: 2.0799
      metrics: {score: 0.571583, scorable_graphs: 702, pooled_auroc: 0.599121, pooled_ap: 0.25259, accuracy: 0.653069, macro_f1: 0.519956, mean_iou: 0.391915, nmi: 0.015056, ari: 0.044682}
    - seed: 4
      status: ok
      cpu_seconds: 2.5636
      metrics: {score: 0.585274, scorable_graphs: 702, pooled_auroc: 0.601291, pooled_ap: 0.219538, accuracy: 0.622716, macro_f1: 0.50257, mean_iou: 0.372195, nmi: 0.011706, ari: 0.030979}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8928
      metrics: {score: 0.903014, scorable_graphs: 184, pooled_auroc: 0.892478, pooled_ap: 0.264602, accuracy: 0.740149, macro_f1: 0.573885, mean_iou: 0.453028, nmi: 0.134212, ari: 0.138688, edge_score: 0.924355, subgraph_score: 0.827962, graph_auroc: 0.879539, graph_accuracy: 0.799564}
    - seed: 1
      status: ok
      cpu_seconds: 0.8831
      metrics: {score: 0.905143, scorable_graphs: 184, pooled_auroc: 0.893212, pooled_ap: 0.269502, accuracy: 0.739636, macro_f1: 0.57376, mean_iou: 0.452784, nmi: 0.135048, ari: 0.138491, edge_score: 0.92294, subgraph_score: 0.824897, graph_auroc: 0.882153, graph_accuracy: 0.799564}
    - seed: 2
      status: ok
      cpu_seconds: 0.9564
      metrics: {score: 0.901643, scorable_graphs: 184, pooled_auroc: 0.891894, pooled_ap: 0.263419, accuracy: 0.743582, macro_f1: 0.576528, mean_iou: 0.455843, nmi: 0.136245, ari: 0.142313, edge_score: 0.921031, subgraph_score: 0.810792, graph_auroc: 0.884122, graph_accuracy: 0.799564}
    - seed: 3
      status: ok
      cpu_seconds: 1.0676
      metrics: {score: 0.905264, scorable_graphs: 184, pooled_auroc: 0.89358, pooled_ap: 0.269532, accuracy: 0.716987, macro_f1: 0.560362, mean_iou: 0.43698, nmi: 0.139675, ari: 0.120275, edge_score: 0.924038, subgraph_score: 0.821227, graph_auroc: 0.886943, graph_accuracy: 0.799564}
    - seed: 4
      status: ok
      cpu_seconds: 0.8487
      metrics: {score: 0.902515, scorable_graphs: 184, pooled_auroc: 0.892644, pooled_ap: 0.263799, accuracy: 0.745837, macro_f1: 0.578637, mean_iou: 0.457942, nmi: 0.139139, ari: 0.145198, edge_score: 0.925034, subgraph_score: 0.813438, graph_auroc: 0.88524, graph_accuracy: 0.799564}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0109
      metrics: {score: 0.761519, scorable_graphs: 112, pooled_auroc: 0.726462, pooled_ap: 0.12487, accuracy: 0.522568, macro_f1: 0.415773, mean_iou: 0.29463, nmi: 0.030529, ari: 0.00123, edge_score: 0.755511, subgraph_score: 0.746101, graph_auroc: 0.884158, graph_accuracy: 0.884417}
    - seed: 1
      status: ok
      cpu_seconds: 0.8623
      metrics: {score: 0.75606, scorable_graphs: 112, pooled_auroc: 0.725302, pooled_ap: 0.12374, accuracy: 0.510738, macro_f1: 0.408978, mean_iou: 0.287647, nmi: 0.029856, ari: -0.002116, edge_score: 0.678014, subgraph_score: 0.706753, graph_auroc: 0.886158, graph_accuracy: 0.884417}
    - seed: 2
      status: ok
      cpu_seconds: 0.7287
      metrics: {score: 0.684844, scorable_graphs: 112, pooled_auroc: 0.688803, pooled_ap: 0.115702, accuracy: 0.510254, macro_f1: 0.40868, mean_iou: 0.287352, nmi: 0.029777, ari: -0.002245, edge_score: 0.677637, subgraph_score: 0.722808, graph_auroc: 0.874917, graph_accuracy: 0.884417}
    - seed: 3
      status: ok
      cpu_seconds: 0.7291
      metrics: {score: 0.751891, scorable_graphs: 112, pooled_auroc: 0.723305, pooled_ap: 0.12322, accuracy: 0.520774, macro_f1: 0.414793, mean_iou: 0.293592, nmi: 0.030551, ari: 0.000707, edge_score: 0.670598, subgraph_score: 0.676223, graph_auroc: 0.875052, graph_accuracy: 0.884417}
    - seed: 4
      status: ok
      cpu_seconds: 0.8352
      metrics: {score: 0.75435, scorable_graphs: 112, pooled_auroc: 0.723805, pooled_ap: 0.123707, accuracy: 0.523101, macro_f1: 0.416218, mean_iou: 0.295014, nmi: 0.030945, ari: 0.001361, edge_score: 0.680648, subgraph_score: 0.719343, graph_auroc: 0.881647, graph_accuracy: 0.884417}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8342
      metrics: {score: 0.959857, scorable_graphs: 47, pooled_auroc: 0.95899, pooled_ap: 0.3447, accuracy: 0.704027, macro_f1: 0.468856, mean_iou: 0.379724, nmi: 0.063196, ari: 0.046187, edge_score: 0.83936, subgraph_score: 0.777171, graph_auroc: 0.961809, graph_accuracy: 0.903292}
    - seed: 1
      status: ok
      cpu_seconds: 0.7793
      metrics: {score: 0.964295, scorable_graphs: 47, pooled_auroc: 0.960356, pooled_ap: 0.34504, accuracy: 0.689762, macro_f1: 0.461408, mean_iou: 0.371126, nmi: 0.059861, ari: 0.041029, edge_score: 0.83936, subgraph_score: 0.779622, graph_auroc: 0.958319, graph_accuracy: 0.903292}
    - seed: 2
      status: ok
      cpu_seconds: 0.7414
      metrics: {score: 0.969623, scorable_graphs: 47, pooled_auroc: 0.963516, pooled_ap: 0.348449, accuracy: 0.698981, macro_f1: 0.466208, mean_iou: 0.376669, nmi: 0.061983, ari: 0.044312, edge_score: 0.849662, subgraph_score: 0.916772, graph_auroc: 0.958852, graph_accuracy: 0.903292}
    - seed: 3
      status: ok
      cpu_seconds: 0.7
      metrics: {score: 0.966807, scorable_graphs: 47, pooled_auroc: 0.963362, pooled_ap: 0.34842, accuracy: 0.705968, macro_f1: 0.469878, mean_iou: 0.380904, nmi: 0.063672, ari: 0.046923, edge_score: 0.851948, subgraph_score: 0.77423, graph_auroc: 0.961663, graph_accuracy: 0.903292}
    - seed: 4
      status: ok
      cpu_seconds: 0.7463
      metrics: {score: 0.969291, scorable_graphs: 47, pooled_auroc: 0.963037, pooled_ap: 0.347895, accuracy: 0.84687, macro_f1: 0.558367, mean_iou: 0.477921, nmi: 0.125673, ari: 0.140228, edge_score: 0.843492, subgraph_score: 0.773739, graph_auroc: 0.964571, graph_accuracy: 0.903292}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6583
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701514, pooled_ap: 0.195288, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556, graph_auroc: 0.804031, graph_accuracy: 0.655932}
    - seed: 1
      status: ok
      cpu_seconds: 0.6939
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701514, pooled_ap: 0.195288, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.666667, graph_auroc: 0.801625, graph_accuracy: 0.655932}
    - seed: 2
      status: ok
      cpu_seconds: 0.6859
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556, graph_auroc: 0.799614, graph_accuracy: 0.655932}
    - seed: 3
      status: ok
      cpu_seconds: 0.6652
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701514, pooled_ap: 0.195288, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556, graph_auroc: 0.801702, graph_accuracy: 0.655932}
    - seed: 4
      status: ok
      cpu_seconds: 0.661
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701514, pooled_ap: 0.195288, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556, graph_auroc: 0.800811, graph_accuracy: 0.655932}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6171
      metrics: {score: 0.999844, scorable_graphs: 20, pooled_auroc: 0.999729, pooled_ap: 0.99969, accuracy: 0.995, macro_f1: 0.995, mean_iou: 0.99005, nmi: 0.959566, ari: 0.98009, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.995, paper_nmi: 0.95781, paper_ari: 0.977532, paper_macro_f1: 0.992353, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 0.6139
      metrics: {score: 0.99925, scorable_graphs: 20, pooled_auroc: 0.999193, pooled_ap: 0.998943, accuracy: 0.99, macro_f1: 0.989999, mean_iou: 0.980196, nmi: 0.929125, ari: 0.96038, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.99, paper_nmi: 0.916553, paper_ari: 0.954884, paper_macro_f1: 0.984556, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 0.6115
      metrics: {score: 0.999938, scorable_graphs: 20, pooled_auroc: 0.999968, pooled_ap: 0.999968, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97021, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9925, paper_nmi: 0.934733, paper_ari: 0.966072, paper_macro_f1: 0.988396, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 0.6115
      metrics: {score: 0.999906, scorable_graphs: 20, pooled_auroc: 0.999946, pooled_ap: 0.999946, accuracy: 0.989, macro_f1: 0.988999, mean_iou: 0.978237, nmi: 0.923548, ari: 0.956462, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.989, paper_nmi: 0.909679, paper_ari: 0.950633, paper_macro_f1: 0.983056, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 0.6167
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999982, pooled_ap: 0.999982, accuracy: 0.9935, macro_f1: 0.9935, mean_iou: 0.987083, nmi: 0.949895, ari: 0.974156, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9935, paper_nmi: 0.945667, paper_ari: 0.970776, paper_macro_f1: 0.990015, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6079
      metrics: {score: 0.645149, scorable_graphs: 236, pooled_auroc: 0.657231, pooled_ap: 0.37777, accuracy: 0.461616, macro_f1: 0.410407, mean_iou: 0.273399, nmi: 0.012357, ari: -0.015465, paper_accuracy: 0.496523, paper_nmi: 0.117863, paper_ari: 0.033946, paper_macro_f1: 0.408078, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 0.7417
      metrics: {score: 0.655659, scorable_graphs: 236, pooled_auroc: 0.669841, pooled_ap: 0.384433, accuracy: 0.507393, macro_f1: 0.44262, mean_iou: 0.303613, nmi: 0.019775, ari: -0.005231, paper_accuracy: 0.543281, paper_nmi: 0.136741, paper_ari: 0.052378, paper_macro_f1: 0.444704, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 0.6302
      metrics: {score: 0.635179, scorable_graphs: 236, pooled_auroc: 0.650093, pooled_ap: 0.38356, accuracy: 0.537168, macro_f1: 0.451617, mean_iou: 0.31745, nmi: 0.009805, ari: 0.005329, paper_accuracy: 0.563723, paper_nmi: 0.144428, paper_ari: 0.065392, paper_macro_f1: 0.451829, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 0.6942
      metrics: {score: 0.637215, scorable_graphs: 236, pooled_auroc: 0.653087, pooled_ap: 0.375209, accuracy: 0.490379, macro_f1: 0.427601, mean_iou: 0.2907, nmi: 0.012102, ari: -0.007543, paper_accuracy: 0.526019, paper_nmi: 0.133306, paper_ari: 0.054293, paper_macro_f1: 0.428698, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 0.8684
      metrics: {score: 0.633888, scorable_graphs: 236, pooled_auroc: 0.662537, pooled_ap: 0.380449, accuracy: 0.507191, macro_f1: 0.435256, mean_iou: 0.29973, nmi: 0.009718, ari: -0.002207, paper_accuracy: 0.534578, paper_nmi: 0.134351, paper_ari: 0.057337, paper_macro_f1: 0.42643, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6169
      metrics: {score: 0.394096, scorable_graphs: 145, pooled_auroc: 0.432972, pooled_ap: 0.106824, accuracy: 0.341287, macro_f1: 0.311643, mean_iou: 0.193125, nmi: 0.004989, ari: 0.027043, paper_accuracy: 0.361788, paper_nmi: 0.224009, paper_ari: 0.176048, paper_macro_f1: 0.310137, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 0.6042
      metrics: {score: 0.303096, scorable_graphs: 145, pooled_auroc: 0.351761, pooled_ap: 0.087339, accuracy: 0.189805, macro_f1: 0.187119, mean_iou: 0.10395, nmi: 0.05608, ari: 0.172501, paper_accuracy: 0.251559, paper_nmi: 0.285942, paper_ari: 0.26527, paper_macro_f1: 0.229993, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 0.591
      metrics: {score: 0.29047, scorable_graphs: 145, pooled_auroc: 0.323281, pooled_ap: 0.081172, accuracy: 0.323572, macro_f1: 0.288393, mean_iou: 0.178563, nmi: 0.026633, ari: 0.064934, paper_accuracy: 0.359533, paper_nmi: 0.24274, paper_ari: 0.197629, paper_macro_f1: 0.307522, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 0.5957
      metrics: {score: 0.321657, scorable_graphs: 145, pooled_auroc: 0.336853, pooled_ap: 0.086801, accuracy: 0.201012, macro_f1: 0.197144, mean_iou: 0.110412, nmi: 0.049417, ari: 0.156534, paper_accuracy: 0.263201, paper_nmi: 0.281478, paper_ari: 0.255367, paper_macro_f1: 0.239188, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 0.6048
      metrics: {score: 0.401185, scorable_graphs: 145, pooled_auroc: 0.431121, pooled_ap: 0.117285, accuracy: 0.287057, macro_f1: 0.269901, mean_iou: 0.160861, nmi: 0.014064, ari: 0.060373, paper_accuracy: 0.325731, paper_nmi: 0.227806, paper_ari: 0.188332, paper_macro_f1: 0.282647, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.586
      metrics: {score: 0.534333, scorable_graphs: 48, pooled_auroc: 0.560775, pooled_ap: 0.184241, accuracy: 0.515689, macro_f1: 0.424335, mean_iou: 0.296774, nmi: 0.001189, ari: 0.000367, paper_accuracy: 0.500519, paper_nmi: 0.248969, paper_ari: 0.175553, paper_macro_f1: 0.385929, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 0.5964
      metrics: {score: 0.503014, scorable_graphs: 48, pooled_auroc: 0.509445, pooled_ap: 0.161468, accuracy: 0.571623, macro_f1: 0.446044, mean_iou: 0.325215, nmi: 0.000352, ari: 0.00273, paper_accuracy: 0.544993, paper_nmi: 0.306775, paper_ari: 0.241325, paper_macro_f1: 0.411931, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 0.5932
      metrics: {score: 0.510822, scorable_graphs: 48, pooled_auroc: 0.534471, pooled_ap: 0.174225, accuracy: 0.536153, macro_f1: 0.429441, mean_iou: 0.30566, nmi: 0.000213, ari: 0.000722, paper_accuracy: 0.517604, paper_nmi: 0.263722, paper_ari: 0.212531, paper_macro_f1: 0.398257, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 0.5951
      metrics: {score: 0.525668, scorable_graphs: 48, pooled_auroc: 0.539097, pooled_ap: 0.158102, accuracy: 0.466576, macro_f1: 0.393783, mean_iou: 0.26683, nmi: 6.0e-05, ari: -0.0012, paper_accuracy: 0.464199, paper_nmi: 0.265761, paper_ari: 0.197763, paper_macro_f1: 0.366795, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 0.5799
      metrics: {score: 0.519709, scorable_graphs: 48, pooled_auroc: 0.549839, pooled_ap: 0.16739, accuracy: 0.579809, macro_f1: 0.452932, mean_iou: 0.331379, nmi: 0.000986, ari: 0.005424, paper_accuracy: 0.547513, paper_nmi: 0.281756, paper_ari: 0.225109, paper_macro_f1: 0.411173, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6497
      metrics: {score: 0.619703, scorable_graphs: 118, pooled_auroc: 0.628396, pooled_ap: 0.327529, accuracy: 0.494802, macro_f1: 0.450554, mean_iou: 0.303989, nmi: 0.013848, ari: -0.009422, paper_accuracy: 0.520491, paper_nmi: 0.182843, paper_ari: 0.09645, paper_macro_f1: 0.446089, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 0.6986
      metrics: {score: 0.601896, scorable_graphs: 118, pooled_auroc: 0.624005, pooled_ap: 0.273668, accuracy: 0.47817, macro_f1: 0.43497, mean_iou: 0.290795, nmi: 0.007356, ari: -0.009714, paper_accuracy: 0.506402, paper_nmi: 0.169183, paper_ari: 0.089184, paper_macro_f1: 0.428501, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 0.6416
      metrics: {score: 0.611006, scorable_graphs: 118, pooled_auroc: 0.615711, pooled_ap: 0.264988, accuracy: 0.505198, macro_f1: 0.452677, mean_iou: 0.308263, nmi: 0.0089, ari: -0.003678, paper_accuracy: 0.53294, paper_nmi: 0.184653, paper_ari: 0.095619, paper_macro_f1: 0.451599, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 0.688
      metrics: {score: 0.622882, scorable_graphs: 118, pooled_auroc: 0.609987, pooled_ap: 0.302187, accuracy: 0.483368, macro_f1: 0.434422, mean_iou: 0.292077, nmi: 0.004233, ari: -0.005786, paper_accuracy: 0.519707, paper_nmi: 0.190552, paper_ari: 0.09926, paper_macro_f1: 0.444599, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 0.6372
      metrics: {score: 0.643121, scorable_graphs: 118, pooled_auroc: 0.6228, pooled_ap: 0.3162, accuracy: 0.483368, macro_f1: 0.434422, mean_iou: 0.292077, nmi: 0.004233, ari: -0.005786, paper_accuracy: 0.516041, paper_nmi: 0.178773, paper_ari: 0.09714, paper_macro_f1: 0.442425, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8239
      metrics: {score: 0.694417, scorable_graphs: 155, pooled_auroc: 0.705213, pooled_ap: 0.421633, accuracy: 0.60446, macro_f1: 0.522218, mean_iou: 0.378177, nmi: 0.031673, ari: 0.03729, paper_accuracy: 0.617994, paper_nmi: 0.149875, paper_ari: 0.078681, paper_macro_f1: 0.499281, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 0.8778
      metrics: {score: 0.684845, scorable_graphs: 155, pooled_auroc: 0.682888, pooled_ap: 0.397096, accuracy: 0.593309, macro_f1: 0.51318, mean_iou: 0.369315, nmi: 0.027252, ari: 0.030307, paper_accuracy: 0.61491, paper_nmi: 0.154166, paper_ari: 0.084863, paper_macro_f1: 0.496233, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 0.7887
      metrics: {score: 0.714501, scorable_graphs: 155, pooled_auroc: 0.694523, pooled_ap: 0.418996, accuracy: 0.599541, macro_f1: 0.517697, mean_iou: 0.373935, nmi: 0.028922, ari: 0.033893, paper_accuracy: 0.614193, paper_nmi: 0.147304, paper_ari: 0.079189, paper_macro_f1: 0.493841, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 0.7235
      metrics: {score: 0.703809, scorable_graphs: 155, pooled_auroc: 0.687735, pooled_ap: 0.387743, accuracy: 0.608068, macro_f1: 0.520988, mean_iou: 0.378541, nmi: 0.027288, ari: 0.037551, paper_accuracy: 0.622902, paper_nmi: 0.14896, paper_ari: 0.083715, paper_macro_f1: 0.499939, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 0.9166
      metrics: {score: 0.71535, scorable_graphs: 155, pooled_auroc: 0.705076, pooled_ap: 0.413989, accuracy: 0.600853, macro_f1: 0.522665, mean_iou: 0.377342, nmi: 0.035474, ari: 0.036374, paper_accuracy: 0.617804, paper_nmi: 0.162757, paper_ari: 0.090303, paper_macro_f1: 0.502423, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6344
      metrics: {score: 0.999719, scorable_graphs: 20, pooled_auroc: 0.999606, pooled_ap: 0.999524, accuracy: 0.9945, macro_f1: 0.9945, mean_iou: 0.98906, nmi: 0.956278, ari: 0.97811, paper_accuracy: 0.9945, paper_nmi: 0.951729, paper_ari: 0.975181, paper_macro_f1: 0.991559, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 0.6288
      metrics: {score: 0.99975, scorable_graphs: 20, pooled_auroc: 0.999921, pooled_ap: 0.99992, accuracy: 0.995, macro_f1: 0.995, mean_iou: 0.99005, nmi: 0.959566, ari: 0.98009, paper_accuracy: 0.995, paper_nmi: 0.956103, paper_ari: 0.977312, paper_macro_f1: 0.992237, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 0.627
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999993, pooled_ap: 0.999993, accuracy: 0.996, macro_f1: 0.996, mean_iou: 0.992032, nmi: 0.966365, ari: 0.984056, paper_accuracy: 0.996, paper_nmi: 0.962503, paper_ari: 0.98171, paper_macro_f1: 0.993747, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 0.6225
      metrics: {score: 0.999625, scorable_graphs: 20, pooled_auroc: 0.999686, pooled_ap: 0.999632, accuracy: 0.9935, macro_f1: 0.9935, mean_iou: 0.987083, nmi: 0.949895, ari: 0.974156, paper_accuracy: 0.9935, paper_nmi: 0.942355, paper_ari: 0.970609, paper_macro_f1: 0.989995, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 0.6233
      metrics: {score: 0.999938, scorable_graphs: 20, pooled_auroc: 0.999956, pooled_ap: 0.999956, accuracy: 0.996, macro_f1: 0.996, mean_iou: 0.992032, nmi: 0.966365, ari: 0.984056, paper_accuracy: 0.996, paper_nmi: 0.967376, paper_ari: 0.982009, paper_macro_f1: 0.993823, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6231
      metrics: {score: 0.997656, scorable_graphs: 20, pooled_auroc: 0.997475, pooled_ap: 0.996765, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 0.6094
      metrics: {score: 0.999219, scorable_graphs: 20, pooled_auroc: 0.999925, pooled_ap: 0.999926, accuracy: 0.99, macro_f1: 0.99, mean_iou: 0.980198, nmi: 0.921073, ari: 0.960301, paper_accuracy: 0.99, paper_nmi: 0.938997, paper_ari: 0.956277, paper_macro_f1: 0.984274, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 0.613
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.995, macro_f1: 0.995, mean_iou: 0.99005, nmi: 0.959566, ari: 0.98005, paper_accuracy: 0.995, paper_nmi: 0.968923, paper_ari: 0.977482, paper_macro_f1: 0.992087, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 0.6068
      metrics: {score: 0.999219, scorable_graphs: 20, pooled_auroc: 0.999725, pooled_ap: 0.999724, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.932084, paper_ari: 0.947053, paper_macro_f1: 0.981836, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 0.6117
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.943401, paper_ari: 0.951309, paper_macro_f1: 0.983427, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.781
      metrics: {score: 0.811601, scorable_graphs: 200, pooled_auroc: 0.807693, pooled_ap: 0.606204, accuracy: 0.566017, macro_f1: 0.56586, mean_iou: 0.3946, nmi: 0.162451, ari: 0.177522, subgraph_score: 0.993667, graph_auroc: 0.9128, graph_accuracy: 0.75}
    - seed: 1
      status: ok
      cpu_seconds: 0.9144
      metrics: {score: 0.806865, scorable_graphs: 200, pooled_auroc: 0.80397, pooled_ap: 0.599055, accuracy: 0.559678, macro_f1: 0.559579, mean_iou: 0.388497, nmi: 0.156388, ari: 0.170343, subgraph_score: 0.993291, graph_auroc: 0.9153, graph_accuracy: 0.75}
    - seed: 2
      status: ok
      cpu_seconds: 0.8298
      metrics: {score: 0.810464, scorable_graphs: 200, pooled_auroc: 0.807187, pooled_ap: 0.605827, accuracy: 0.565708, macro_f1: 0.565601, mean_iou: 0.394341, nmi: 0.162415, ari: 0.17716, subgraph_score: 0.993191, graph_auroc: 0.916733, graph_accuracy: 0.76}
    - seed: 3
      status: ok
      cpu_seconds: 0.9316
      metrics: {score: 0.80831, scorable_graphs: 200, pooled_auroc: 0.805784, pooled_ap: 0.604527, accuracy: 0.565244, macro_f1: 0.565035, mean_iou: 0.39381, nmi: 0.161956, ari: 0.176627, subgraph_score: 0.993799, graph_auroc: 0.921567, graph_accuracy: 0.77}
    - seed: 4
      status: ok
      cpu_seconds: 1.1294
      metrics: {score: 0.807247, scorable_graphs: 200, pooled_auroc: 0.803861, pooled_ap: 0.598441, accuracy: 0.561302, macro_f1: 0.561245, mean_iou: 0.390105, nmi: 0.158258, ari: 0.172264, subgraph_score: 0.99326, graph_auroc: 0.918867, graph_accuracy: 0.78}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.9794
      metrics: {score: 0.759623, scorable_graphs: 195, pooled_auroc: 0.758554, pooled_ap: 0.74426, subgraph_score: 0.979246, graph_r2: 0.060384, graph_mae: 0.15818}
    - seed: 1
      status: ok
      cpu_seconds: 0.6935
      metrics: {score: 0.757813, scorable_graphs: 195, pooled_auroc: 0.758655, pooled_ap: 0.745132, subgraph_score: 0.982252, graph_r2: 0.05912, graph_mae: 0.15835}
    - seed: 2
      status: ok
      cpu_seconds: 0.7283
      metrics: {score: 0.758063, scorable_graphs: 195, pooled_auroc: 0.757681, pooled_ap: 0.742807, subgraph_score: 0.9779, graph_r2: 0.060529, graph_mae: 0.158241}
    - seed: 3
      status: ok
      cpu_seconds: 0.6576
      metrics: {score: 0.759739, scorable_graphs: 195, pooled_auroc: 0.757918, pooled_ap: 0.74295, subgraph_score: 0.982323, graph_r2: 0.055917, graph_mae: 0.158589}
    - seed: 4
      status: ok
      cpu_seconds: 1.11
      metrics: {score: 0.76102, scorable_graphs: 195, pooled_auroc: 0.75945, pooled_ap: 0.746768, subgraph_score: 0.980528, graph_r2: 0.058156, graph_mae: 0.158434}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.7961
      metrics: {score: 0.752473, scorable_graphs: 100, pooled_auroc: 0.763006, pooled_ap: 0.167097, accuracy: 0.764985, macro_f1: 0.577304, mean_iou: 0.463128, nmi: 0.068202, ari: 0.135112, subgraph_score: 0.90831, graph_auroc: 0.6509, graph_accuracy: 0.51}
    - seed: 1
      status: ok
      cpu_seconds: 0.8547
      metrics: {score: 0.752845, scorable_graphs: 100, pooled_auroc: 0.765762, pooled_ap: 0.167426, accuracy: 0.758509, macro_f1: 0.577303, mean_iou: 0.461071, nmi: 0.073946, ari: 0.13522, subgraph_score: 0.907238, graph_auroc: 0.6556, graph_accuracy: 0.52}
    - seed: 2
      status: ok
      cpu_seconds: 0.769
      metrics: {score: 0.760869, scorable_graphs: 100, pooled_auroc: 0.772027, pooled_ap: 0.169395, accuracy: 0.754669, macro_f1: 0.572424, mean_iou: 0.456673, nmi: 0.068563, ari: 0.128477, subgraph_score: 0.908905, graph_auroc: 0.6516, graph_accuracy: 0.52}
    - seed: 3
      status: ok
      cpu_seconds: 0.7663
      metrics: {score: 0.757484, scorable_graphs: 100, pooled_auroc: 0.766899, pooled_ap: 0.168073, accuracy: 0.756401, macro_f1: 0.573466, mean_iou: 0.457899, nmi: 0.068885, ari: 0.12989, subgraph_score: 0.903571, graph_auroc: 0.6566, graph_accuracy: 0.515}
    - seed: 4
      status: ok
      cpu_seconds: 0.7979
      metrics: {score: 0.764608, scorable_graphs: 100, pooled_auroc: 0.777626, pooled_ap: 0.17256, accuracy: 0.762801, macro_f1: 0.579199, mean_iou: 0.463675, nmi: 0.073447, ari: 0.137852, subgraph_score: 0.909738, graph_auroc: 0.6562, graph_accuracy: 0.52}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.9993
      metrics: {score: 0.96046, scorable_graphs: 999, pooled_auroc: 0.936778, pooled_ap: 0.664302, accuracy: 0.783929, macro_f1: 0.74521, mean_iou: 0.603942, nmi: 0.358303, ari: 0.314858, edge_score: 0.979226, subgraph_score: 0.990414, graph_auroc: 0.905271, graph_accuracy: 0.8075}
    - seed: 1
      status: ok
      cpu_seconds: 0.8543
      metrics: {score: 0.939932, scorable_graphs: 999, pooled_auroc: 0.927322, pooled_ap: 0.650884, accuracy: 0.744237, macro_f1: 0.708501, mean_iou: 0.55832, nmi: 0.314331, ari: 0.236097, edge_score: 0.973582, subgraph_score: 0.984223, graph_auroc: 0.903208, graph_accuracy: 0.8095}
    - seed: 2
      status: ok
      cpu_seconds: 1.2889
      metrics: {score: 0.953039, scorable_graphs: 999, pooled_auroc: 0.933973, pooled_ap: 0.660138, accuracy: 0.728593, macro_f1: 0.694402, mean_iou: 0.541313, nmi: 0.298967, ari: 0.20785, edge_score: 0.976831, subgraph_score: 0.990232, graph_auroc: 0.909921, graph_accuracy: 0.8185}
    - seed: 3
      status: ok
      cpu_seconds: 0.9391
      metrics: {score: 0.942985, scorable_graphs: 999, pooled_auroc: 0.928331, pooled_ap: 0.652236, accuracy: 0.785411, macro_f1: 0.746611, mean_iou: 0.605723, nmi: 0.360103, ari: 0.318008, edge_score: 0.974552, subgraph_score: 0.9872, graph_auroc: 0.906345, graph_accuracy: 0.8155}
    - seed: 4
      status: ok
      cpu_seconds: 1.2222
      metrics: {score: 0.96046, scorable_graphs: 999, pooled_auroc: 0.936778, pooled_ap: 0.664302, accuracy: 0.717152, macro_f1: 0.684194, mean_iou: 0.529174, nmi: 0.288328, ari: 0.188126, edge_score: 0.979226, subgraph_score: 0.987255, graph_auroc: 0.90504, graph_accuracy: 0.81}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0408
      metrics: {score: 0.755732, scorable_graphs: 226, pooled_auroc: 0.778997, subgraph_score: 0.727747, graph_r2: 0.288951, graph_mae: 1.093963}
    - seed: 1
      status: ok
      cpu_seconds: 0.8354
      metrics: {score: 0.753502, scorable_graphs: 226, pooled_auroc: 0.773082, subgraph_score: 0.720975, graph_r2: 0.2928, graph_mae: 1.090912}
    - seed: 2
      status: ok
      cpu_seconds: 0.8653
      metrics: {score: 0.769385, scorable_graphs: 226, pooled_auroc: 0.793814, subgraph_score: 0.760187, graph_r2: 0.290105, graph_mae: 1.092309}
    - seed: 3
      status: ok
      cpu_seconds: 1.0373
      metrics: {score: 0.754043, scorable_graphs: 226, pooled_auroc: 0.772595, subgraph_score: 0.700384, graph_r2: 0.28198, graph_mae: 1.096461}
    - seed: 4
      status: ok
      cpu_seconds: 1.1532
      metrics: {score: 0.752172, scorable_graphs: 226, pooled_auroc: 0.771858, subgraph_score: 0.704141, graph_r2: 0.289105, graph_mae: 1.090696}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0776
      metrics: {score: 0.97834, scorable_graphs: 133, pooled_auroc: 0.955356, pooled_ap: 0.347634, accuracy: 0.878473, macro_f1: 0.638739, mean_iou: 0.541261, nmi: 0.220712, ari: 0.262477, edge_score: 0.937626, subgraph_score: 0.991886, graph_auroc: 0.918233, graph_accuracy: 0.8666}
    - seed: 1
      status: ok
      cpu_seconds: 1.2166
      metrics: {score: 0.978221, scorable_graphs: 133, pooled_auroc: 0.955486, pooled_ap: 0.353869, accuracy: 0.86371, macro_f1: 0.621659, mean_iou: 0.524506, nmi: 0.200654, ari: 0.233268, edge_score: 0.939392, subgraph_score: 0.991886, graph_auroc: 0.912041, graph_accuracy: 0.8666}
    - seed: 2
      status: ok
      cpu_seconds: 1.2007
      metrics: {score: 0.97834, scorable_graphs: 133, pooled_auroc: 0.955202, pooled_ap: 0.352587, accuracy: 0.835324, macro_f1: 0.593226, mean_iou: 0.496143, nmi: 0.170043, ari: 0.187631, edge_score: 0.940899, subgraph_score: 0.98136, graph_auroc: 0.907007, graph_accuracy: 0.8666}
    - seed: 3
      status: ok
      cpu_seconds: 0.9698
      metrics: {score: 0.97834, scorable_graphs: 133, pooled_auroc: 0.955405, pooled_ap: 0.356451, accuracy: 0.868331, macro_f1: 0.626806, mean_iou: 0.529573, nmi: 0.20657, ari: 0.241941, edge_score: 0.941354, subgraph_score: 0.991886, graph_auroc: 0.9145, graph_accuracy: 0.8666}
    - seed: 4
      status: ok
      cpu_seconds: 1.0385
      metrics: {score: 0.97834, scorable_graphs: 133, pooled_auroc: 0.955388, pooled_ap: 0.356507, accuracy: 0.845706, macro_f1: 0.603059, mean_iou: 0.506032, nmi: 0.180225, ari: 0.202955, edge_score: 0.94173, subgraph_score: 0.991886, graph_auroc: 0.914535, graph_accuracy: 0.8666}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2768
      metrics: {score: 0.857303, scorable_graphs: 1724, pooled_auroc: 0.86326, pooled_ap: 0.288357, accuracy: 0.54549, macro_f1: 0.420233, mean_iou: 0.303952, nmi: 0.046734, ari: 0.008052, subgraph_score: 0.944716, graph_auroc: 0.741377, graph_accuracy: 0.574667}
    - seed: 1
      status: ok
      cpu_seconds: 0.8078
      metrics: {score: 0.870894, scorable_graphs: 1724, pooled_auroc: 0.87333, pooled_ap: 0.291462, accuracy: 0.516632, macro_f1: 0.403226, mean_iou: 0.286679, nmi: 0.041751, ari: -0.00032, subgraph_score: 0.941993, graph_auroc: 0.725351, graph_accuracy: 0.574667}
    - seed: 2
      status: ok
      cpu_seconds: 1.2164
      metrics: {score: 0.871158, scorable_graphs: 1724, pooled_auroc: 0.876292, pooled_ap: 0.28903, accuracy: 0.55035, macro_f1: 0.422353, mean_iou: 0.306522, nmi: 0.044653, ari: 0.009478, subgraph_score: 0.931916, graph_auroc: 0.737393, graph_accuracy: 0.574667}
    - seed: 3
      status: ok
      cpu_seconds: 0.8023
      metrics: {score: 0.891491, scorable_graphs: 1724, pooled_auroc: 0.891055, pooled_ap: 0.302252, accuracy: 0.52255, macro_f1: 0.406662, mean_iou: 0.29017, nmi: 0.042465, ari: 0.001318, subgraph_score: 0.943978, graph_auroc: 0.728641, graph_accuracy: 0.574667}
    - seed: 4
      status: ok
      cpu_seconds: 0.7857
      metrics: {score: 0.911204, scorable_graphs: 1724, pooled_auroc: 0.911783, pooled_ap: 0.313291, accuracy: 0.512968, macro_f1: 0.401199, mean_iou: 0.284571, nmi: 0.041778, ari: -0.001343, subgraph_score: 0.950856, graph_auroc: 0.726666, graph_accuracy: 0.574667}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.7105
      metrics: {score: 0.641786, scorable_graphs: 236, pooled_auroc: 0.643302, pooled_ap: 0.377979, accuracy: 0.474782, macro_f1: 0.41502, mean_iou: 0.279653, nmi: 0.007911, ari: -0.008892, graph_auroc: 0.722968, graph_accuracy: 0.780723, paper_accuracy: 0.510842, paper_nmi: 0.124514, paper_ari: 0.046592, paper_macro_f1: 0.418632, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 0.7412
      metrics: {score: 0.647075, scorable_graphs: 236, pooled_auroc: 0.649569, pooled_ap: 0.371162, accuracy: 0.480049, macro_f1: 0.419878, mean_iou: 0.283671, nmi: 0.009974, ari: -0.009052, graph_auroc: 0.730735, graph_accuracy: 0.780723, paper_accuracy: 0.518411, paper_nmi: 0.126443, paper_ari: 0.048747, paper_macro_f1: 0.422614, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 0.7492
      metrics: {score: 0.639168, scorable_graphs: 236, pooled_auroc: 0.640539, pooled_ap: 0.372286, accuracy: 0.501519, macro_f1: 0.429699, mean_iou: 0.295154, nmi: 0.007318, ari: -0.00272, graph_auroc: 0.720221, graph_accuracy: 0.780723, paper_accuracy: 0.535132, paper_nmi: 0.125981, paper_ari: 0.042627, paper_macro_f1: 0.430149, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 0.7952
      metrics: {score: 0.653614, scorable_graphs: 236, pooled_auroc: 0.653414, pooled_ap: 0.37732, accuracy: 0.502532, macro_f1: 0.435524, mean_iou: 0.298449, nmi: 0.013239, ari: -0.004622, graph_auroc: 0.742199, graph_accuracy: 0.780723, paper_accuracy: 0.542773, paper_nmi: 0.131467, paper_ari: 0.05512, paper_macro_f1: 0.441035, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 0.7276
      metrics: {score: 0.662796, scorable_graphs: 236, pooled_auroc: 0.660479, pooled_ap: 0.372343, accuracy: 0.474175, macro_f1: 0.418066, mean_iou: 0.280989, nmi: 0.012289, ari: -0.012043, graph_auroc: 0.737417, graph_accuracy: 0.780723, paper_accuracy: 0.512243, paper_nmi: 0.120613, paper_ari: 0.041935, paper_macro_f1: 0.421862, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6568
      metrics: {score: 0.317465, scorable_graphs: 145, pooled_auroc: 0.367258, pooled_ap: 0.092486, accuracy: 0.243673, macro_f1: 0.234302, mean_iou: 0.135309, nmi: 0.02733, ari: 0.100636, graph_auroc: 0.542024, graph_accuracy: 0.751092, paper_accuracy: 0.275802, paper_nmi: 0.275828, paper_ari: 0.249252, paper_macro_f1: 0.243619, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 0.6552
      metrics: {score: 0.346138, scorable_graphs: 145, pooled_auroc: 0.392607, pooled_ap: 0.103281, accuracy: 0.34671, macro_f1: 0.311323, mean_iou: 0.194568, nmi: 0.009885, ari: 0.035771, graph_auroc: 0.540596, graph_accuracy: 0.751092, paper_accuracy: 0.360983, paper_nmi: 0.224075, paper_ari: 0.170939, paper_macro_f1: 0.306472, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 0.6224
      metrics: {score: 0.31361, scorable_graphs: 145, pooled_auroc: 0.363695, pooled_ap: 0.090953, accuracy: 0.312364, macro_f1: 0.287371, mean_iou: 0.17493, nmi: 0.013568, ari: 0.051771, graph_auroc: 0.560894, graph_accuracy: 0.751092, paper_accuracy: 0.324987, paper_nmi: 0.248591, paper_ari: 0.202375, paper_macro_f1: 0.278413, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 0.6512
      metrics: {score: 0.292276, scorable_graphs: 145, pooled_auroc: 0.334495, pooled_ap: 0.085263, accuracy: 0.245119, macro_f1: 0.2334, mean_iou: 0.135386, nmi: 0.036727, ari: 0.114999, graph_auroc: 0.543146, graph_accuracy: 0.751092, paper_accuracy: 0.267788, paper_nmi: 0.275817, paper_ari: 0.247196, paper_macro_f1: 0.23396, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 0.6205
      metrics: {score: 0.346599, scorable_graphs: 145, pooled_auroc: 0.390332, pooled_ap: 0.100905, accuracy: 0.294288, macro_f1: 0.274749, mean_iou: 0.164797, nmi: 0.014555, ari: 0.059135, graph_auroc: 0.531518, graph_accuracy: 0.751092, paper_accuracy: 0.317642, paper_nmi: 0.251717, paper_ari: 0.206173, paper_macro_f1: 0.277007, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.647
      metrics: {score: 0.608701, scorable_graphs: 48, pooled_auroc: 0.58522, pooled_ap: 0.211805, accuracy: 0.540246, macro_f1: 0.440102, mean_iou: 0.312376, nmi: 0.002635, ari: 0.003646, graph_auroc: 0.591813, graph_accuracy: 0.569892, paper_accuracy: 0.505121, paper_nmi: 0.260579, paper_ari: 0.191523, paper_macro_f1: 0.388551, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 0.6814
      metrics: {score: 0.524483, scorable_graphs: 48, pooled_auroc: 0.520884, pooled_ap: 0.178542, accuracy: 0.544338, macro_f1: 0.436216, mean_iou: 0.311645, nmi: 0.00073, ari: 0.002214, graph_auroc: 0.593201, graph_accuracy: 0.548387, paper_accuracy: 0.527224, paper_nmi: 0.306282, paper_ari: 0.241415, paper_macro_f1: 0.410136, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 0.622
      metrics: {score: 0.570483, scorable_graphs: 48, pooled_auroc: 0.561239, pooled_ap: 0.186031, accuracy: 0.55116, macro_f1: 0.44217, mean_iou: 0.316827, nmi: 0.001485, ari: 0.003871, graph_auroc: 0.584875, graph_accuracy: 0.55914, paper_accuracy: 0.53522, paper_nmi: 0.251674, paper_ari: 0.196749, paper_macro_f1: 0.403676, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 0.6142
      metrics: {score: 0.520064, scorable_graphs: 48, pooled_auroc: 0.535226, pooled_ap: 0.179852, accuracy: 0.469304, macro_f1: 0.388817, mean_iou: 0.265301, nmi: 0.000596, ari: 0.001131, graph_auroc: 0.617253, graph_accuracy: 0.602151, paper_accuracy: 0.45776, paper_nmi: 0.276286, paper_ari: 0.211789, paper_macro_f1: 0.359956, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 0.6076
      metrics: {score: 0.573396, scorable_graphs: 48, pooled_auroc: 0.55073, pooled_ap: 0.182863, accuracy: 0.567531, macro_f1: 0.448975, mean_iou: 0.325464, nmi: 0.001324, ari: 0.005168, graph_auroc: 0.601064, graph_accuracy: 0.55914, paper_accuracy: 0.535809, paper_nmi: 0.251019, paper_ari: 0.195876, paper_macro_f1: 0.404083, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6247
      metrics: {score: 0.467815, scorable_graphs: 118, pooled_auroc: 0.481644, pooled_ap: 0.136838, accuracy: 0.459459, macro_f1: 0.409429, mean_iou: 0.272269, nmi: 3.7e-05, ari: -0.001018, graph_auroc: 0.545466, graph_accuracy: 0.544944, paper_accuracy: 0.480703, paper_nmi: 0.158088, paper_ari: 0.078736, paper_macro_f1: 0.40442, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 0.6335
      metrics: {score: 0.514152, scorable_graphs: 118, pooled_auroc: 0.50814, pooled_ap: 0.176129, accuracy: 0.39501, macro_f1: 0.366524, mean_iou: 0.23272, nmi: 0.000346, ari: 0.005333, graph_auroc: 0.55965, graph_accuracy: 0.544944, paper_accuracy: 0.429869, paper_nmi: 0.167159, paper_ari: 0.087263, paper_macro_f1: 0.373502, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 0.6292
      metrics: {score: 0.457626, scorable_graphs: 118, pooled_auroc: 0.476594, pooled_ap: 0.13484, accuracy: 0.427755, macro_f1: 0.385774, mean_iou: 0.251367, nmi: 0.00055, ari: 0.004495, graph_auroc: 0.549392, graph_accuracy: 0.550562, paper_accuracy: 0.460029, paper_nmi: 0.172116, paper_ari: 0.080749, paper_macro_f1: 0.388712, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 0.6175
      metrics: {score: 0.600587, scorable_graphs: 118, pooled_auroc: 0.57507, pooled_ap: 0.262401, accuracy: 0.428274, macro_f1: 0.394877, mean_iou: 0.255862, nmi: 0.000873, ari: -0.006952, graph_auroc: 0.587639, graph_accuracy: 0.539326, paper_accuracy: 0.462813, paper_nmi: 0.171259, paper_ari: 0.086896, paper_macro_f1: 0.395569, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 0.6206
      metrics: {score: 0.632405, scorable_graphs: 118, pooled_auroc: 0.62177, pooled_ap: 0.33177, accuracy: 0.41684, macro_f1: 0.395683, mean_iou: 0.25286, nmi: 0.009576, ari: -0.027853, graph_auroc: 0.575988, graph_accuracy: 0.550562, paper_accuracy: 0.46157, paper_nmi: 0.153084, paper_ari: 0.058828, paper_macro_f1: 0.402234, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.7158
      metrics: {score: 0.682827, scorable_graphs: 155, pooled_auroc: 0.677385, pooled_ap: 0.386628, accuracy: 0.584454, macro_f1: 0.50462, mean_iou: 0.361532, nmi: 0.022153, ari: 0.024749, graph_auroc: 0.647802, graph_accuracy: 0.586066, paper_accuracy: 0.607259, paper_nmi: 0.145501, paper_ari: 0.073967, paper_macro_f1: 0.488223, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 1.0545
      metrics: {score: 0.657803, scorable_graphs: 155, pooled_auroc: 0.649136, pooled_ap: 0.381388, accuracy: 0.566743, macro_f1: 0.487332, mean_iou: 0.346117, nmi: 0.013286, ari: 0.015232, graph_auroc: 0.651099, graph_accuracy: 0.57377, paper_accuracy: 0.585483, paper_nmi: 0.132374, paper_ari: 0.053141, paper_macro_f1: 0.473275, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 0.7608
      metrics: {score: 0.694717, scorable_graphs: 155, pooled_auroc: 0.670494, pooled_ap: 0.395334, accuracy: 0.574943, macro_f1: 0.494074, mean_iou: 0.352487, nmi: 0.015782, ari: 0.018938, graph_auroc: 0.628915, graph_accuracy: 0.586066, paper_accuracy: 0.589144, paper_nmi: 0.13817, paper_ari: 0.071605, paper_macro_f1: 0.475948, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 0.8602
      metrics: {score: 0.683296, scorable_graphs: 155, pooled_auroc: 0.668931, pooled_ap: 0.376387, accuracy: 0.567727, macro_f1: 0.494126, mean_iou: 0.350303, nmi: 0.02025, ari: 0.017169, graph_auroc: 0.650618, graph_accuracy: 0.586066, paper_accuracy: 0.586744, paper_nmi: 0.152388, paper_ari: 0.076232, paper_macro_f1: 0.482146, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 0.7983
      metrics: {score: 0.691281, scorable_graphs: 155, pooled_auroc: 0.682599, pooled_ap: 0.384622, accuracy: 0.559856, macro_f1: 0.490204, mean_iou: 0.345644, nmi: 0.020794, ari: 0.013943, graph_auroc: 0.666277, graph_accuracy: 0.590164, paper_accuracy: 0.584848, paper_nmi: 0.145268, paper_ari: 0.072513, paper_macro_f1: 0.47991, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

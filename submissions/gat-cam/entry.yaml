format: 1
name: gat-cam
method: gat-cam
options: {}
family: graph MIL
built_in: true
authors: igibench contributors
description: A GAT read by class activation maps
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
      cpu_seconds: 5.8437
      metrics: {score: 0.909584, scorable_graphs: 400, pooled_auroc: 0.914674, pooled_ap: 0.862553, accuracy: 0.774056, macro_f1: 0.774075, mean_iou: 0.631658, nmi: 0.374378, ari: 0.437946, subgraph_score: 0.979583, graph_auroc: 0.933243, graph_accuracy: 0.78}
    - seed: 1
      status: ok
      cpu_seconds: 9.5454
      metrics: {score: 0.912535, scorable_graphs: 400, pooled_auroc: 0.914487, pooled_ap: 0.862965, accuracy: 0.771583, macro_f1: 0.771272, mean_iou: 0.627811, nmi: 0.375521, ari: 0.431157, subgraph_score: 0.990833, graph_auroc: 0.94481, graph_accuracy: 0.785}
    - seed: 2
      status: ok
      cpu_seconds: 4.1254
      metrics: {score: 0.943243, scorable_graphs: 400, pooled_auroc: 0.939965, pooled_ap: 0.899953, accuracy: 0.819357, macro_f1: 0.819405, mean_iou: 0.694079, nmi: 0.457289, ari: 0.531578, subgraph_score: 0.997917, graph_auroc: 0.914778, graph_accuracy: 0.7475}
    - seed: 3
      status: ok
      cpu_seconds: 8.6756
      metrics: {score: 0.929525, scorable_graphs: 400, pooled_auroc: 0.929954, pooled_ap: 0.886827, accuracy: 0.791536, macro_f1: 0.791621, mean_iou: 0.65516, nmi: 0.417846, ari: 0.469655, subgraph_score: 0.991667, graph_auroc: 0.946343, graph_accuracy: 0.7825}
    - seed: 4
      status: ok
      cpu_seconds: 8.659
      metrics: {score: 0.925935, scorable_graphs: 400, pooled_auroc: 0.926673, pooled_ap: 0.880742, accuracy: 0.787826, macro_f1: 0.788007, mean_iou: 0.650183, nmi: 0.405193, ari: 0.462996, subgraph_score: 0.99375, graph_auroc: 0.960124, graph_accuracy: 0.8225}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4836
      metrics: {score: 0.509753, scorable_graphs: 192, pooled_auroc: 0.616439, pooled_ap: 0.609622, accuracy: 0.575054, macro_f1: 0.574942, mean_iou: 0.403485, nmi: 0.016274, ari: 0.022457, subgraph_score: 0.547189, graph_auroc: 0.9059, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 3.4482
      metrics: {score: 0.480958, scorable_graphs: 192, pooled_auroc: 0.599592, pooled_ap: 0.599633, accuracy: 0.558805, macro_f1: 0.558794, mean_iou: 0.38773, nmi: 0.010006, ari: 0.013756, subgraph_score: 0.445997, graph_auroc: 0.9066, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 3.6572
      metrics: {score: 0.51821, scorable_graphs: 192, pooled_auroc: 0.617676, pooled_ap: 0.619469, accuracy: 0.57606, macro_f1: 0.576052, mean_iou: 0.404548, nmi: 0.016769, ari: 0.023065, subgraph_score: 0.552867, graph_auroc: 0.9004, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 3.2609
      metrics: {score: 0.490815, scorable_graphs: 192, pooled_auroc: 0.601811, pooled_ap: 0.604397, accuracy: 0.564067, macro_f1: 0.563799, mean_iou: 0.392642, nmi: 0.011818, ari: 0.016342, subgraph_score: 0.483779, graph_auroc: 0.9076, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 3.6717
      metrics: {score: 0.501758, scorable_graphs: 192, pooled_auroc: 0.612524, pooled_ap: 0.615551, accuracy: 0.572037, macro_f1: 0.571845, mean_iou: 0.400465, nmi: 0.014971, ari: 0.020681, subgraph_score: 0.503541, graph_auroc: 0.9078, graph_accuracy: 0.83}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5186
      metrics: {score: 0.816698, scorable_graphs: 197, pooled_auroc: 0.821573, pooled_ap: 0.813228, accuracy: 0.745384, macro_f1: 0.74538, mean_iou: 0.59411, nmi: 0.181493, ari: 0.240795, subgraph_score: 0.938851, graph_auroc: 0.8359, graph_accuracy: 0.73}
    - seed: 1
      status: ok
      cpu_seconds: 2.7397
      metrics: {score: 0.817754, scorable_graphs: 197, pooled_auroc: 0.829619, pooled_ap: 0.818808, accuracy: 0.756199, macro_f1: 0.756096, mean_iou: 0.607867, nmi: 0.198878, ari: 0.262495, subgraph_score: 0.934385, graph_auroc: 0.8448, graph_accuracy: 0.775}
    - seed: 2
      status: ok
      cpu_seconds: 3.0556
      metrics: {score: 0.822152, scorable_graphs: 197, pooled_auroc: 0.828386, pooled_ap: 0.817327, accuracy: 0.7528, macro_f1: 0.752798, mean_iou: 0.60359, nmi: 0.193336, ari: 0.255574, subgraph_score: 0.941506, graph_auroc: 0.8342, graph_accuracy: 0.755}
    - seed: 3
      status: ok
      cpu_seconds: 2.5144
      metrics: {score: 0.800415, scorable_graphs: 197, pooled_auroc: 0.809458, pooled_ap: 0.801876, accuracy: 0.73735, macro_f1: 0.737216, mean_iou: 0.583837, nmi: 0.169475, ari: 0.225281, subgraph_score: 0.902462, graph_auroc: 0.8446, graph_accuracy: 0.73}
    - seed: 4
      status: ok
      cpu_seconds: 2.7206
      metrics: {score: 0.822216, scorable_graphs: 197, pooled_auroc: 0.82557, pooled_ap: 0.806629, accuracy: 0.752337, macro_f1: 0.752199, mean_iou: 0.602855, nmi: 0.193722, ari: 0.254638, subgraph_score: 0.937826, graph_auroc: 0.825, graph_accuracy: 0.76}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4797
      metrics: {score: 0.849787, scorable_graphs: 195, pooled_auroc: 0.864118, pooled_ap: 0.86101, accuracy: 0.790336, macro_f1: 0.790219, mean_iou: 0.65322, nmi: 0.259208, ari: 0.337129, subgraph_score: 0.969886, graph_auroc: 0.9114, graph_accuracy: 0.845}
    - seed: 1
      status: ok
      cpu_seconds: 3.4502
      metrics: {score: 0.852276, scorable_graphs: 195, pooled_auroc: 0.866839, pooled_ap: 0.865811, accuracy: 0.792522, macro_f1: 0.792312, mean_iou: 0.656107, nmi: 0.263789, ari: 0.342225, subgraph_score: 0.965614, graph_auroc: 0.9136, graph_accuracy: 0.83}
    - seed: 2
      status: ok
      cpu_seconds: 3.8144
      metrics: {score: 0.848771, scorable_graphs: 195, pooled_auroc: 0.862671, pooled_ap: 0.860209, accuracy: 0.785653, macro_f1: 0.785604, mean_iou: 0.646921, nmi: 0.250219, ari: 0.326338, subgraph_score: 0.965214, graph_auroc: 0.9084, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 3.6532
      metrics: {score: 0.850278, scorable_graphs: 195, pooled_auroc: 0.863827, pooled_ap: 0.861682, accuracy: 0.790571, macro_f1: 0.790305, mean_iou: 0.653372, nmi: 0.260277, ari: 0.337673, subgraph_score: 0.969095, graph_auroc: 0.9039, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 3.2832
      metrics: {score: 0.846228, scorable_graphs: 195, pooled_auroc: 0.862155, pooled_ap: 0.858587, accuracy: 0.786746, macro_f1: 0.786615, mean_iou: 0.648313, nmi: 0.252416, ari: 0.32884, subgraph_score: 0.964161, graph_auroc: 0.9083, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.9562
      metrics: {score: 0.895887, scorable_graphs: 200, pooled_auroc: 0.901312, pooled_ap: 0.632801, accuracy: 0.717889, macro_f1: 0.602946, mean_iou: 0.46586, nmi: 0.144655, ari: 0.148457, edge_score: 0.916932, subgraph_score: 0.970417, graph_auroc: 0.895425, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 13.4387
      metrics: {score: 0.882923, scorable_graphs: 200, pooled_auroc: 0.886296, pooled_ap: 0.619177, accuracy: 0.72167, macro_f1: 0.602022, mean_iou: 0.466366, nmi: 0.131834, ari: 0.148716, edge_score: 0.906482, subgraph_score: 0.977833, graph_auroc: 0.897225, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 13.351
      metrics: {score: 0.863533, scorable_graphs: 200, pooled_auroc: 0.872573, pooled_ap: 0.581674, accuracy: 0.748681, macro_f1: 0.619525, mean_iou: 0.487124, nmi: 0.133819, ari: 0.177217, edge_score: 0.892447, subgraph_score: 0.98125, graph_auroc: 0.90975, graph_accuracy: 0.84}
    - seed: 3
      status: ok
      cpu_seconds: 13.4958
      metrics: {score: 0.890599, scorable_graphs: 200, pooled_auroc: 0.896446, pooled_ap: 0.574698, accuracy: 0.681363, macro_f1: 0.576217, mean_iou: 0.436279, nmi: 0.131756, ari: 0.109711, edge_score: 0.911945, subgraph_score: 0.9695, graph_auroc: 0.8853, graph_accuracy: 0.795}
    - seed: 4
      status: ok
      cpu_seconds: 13.475
      metrics: {score: 0.876684, scorable_graphs: 200, pooled_auroc: 0.883294, pooled_ap: 0.558981, accuracy: 0.662123, macro_f1: 0.559993, mean_iou: 0.419648, nmi: 0.114835, ari: 0.089618, edge_score: 0.903161, subgraph_score: 0.973583, graph_auroc: 0.902725, graph_accuracy: 0.82}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.2338
      metrics: {score: 0.938273, scorable_graphs: 100, pooled_auroc: 0.949834, pooled_ap: 0.692107, accuracy: 0.722721, macro_f1: 0.584494, mean_iou: 0.454619, nmi: 0.160163, ari: 0.141098, subgraph_score: 0.998, graph_auroc: 0.9686, graph_accuracy: 0.885}
    - seed: 1
      status: ok
      cpu_seconds: 3.3629
      metrics: {score: 0.937504, scorable_graphs: 100, pooled_auroc: 0.949057, pooled_ap: 0.693358, accuracy: 0.700883, macro_f1: 0.567354, mean_iou: 0.43645, nmi: 0.145019, ari: 0.117831, subgraph_score: 0.996, graph_auroc: 0.9622, graph_accuracy: 0.91}
    - seed: 2
      status: ok
      cpu_seconds: 3.9247
      metrics: {score: 0.938839, scorable_graphs: 100, pooled_auroc: 0.950727, pooled_ap: 0.696785, accuracy: 0.704992, macro_f1: 0.570982, mean_iou: 0.440107, nmi: 0.150318, ari: 0.122485, subgraph_score: 0.998, graph_auroc: 0.9666, graph_accuracy: 0.915}
    - seed: 3
      status: ok
      cpu_seconds: 3.6118
      metrics: {score: 0.938602, scorable_graphs: 100, pooled_auroc: 0.949523, pooled_ap: 0.686181, accuracy: 0.694491, macro_f1: 0.563099, mean_iou: 0.43169, nmi: 0.144547, ari: 0.112104, subgraph_score: 0.998, graph_auroc: 0.9674, graph_accuracy: 0.91}
    - seed: 4
      status: ok
      cpu_seconds: 3.8938
      metrics: {score: 0.939076, scorable_graphs: 100, pooled_auroc: 0.95156, pooled_ap: 0.699725, accuracy: 0.727363, macro_f1: 0.587691, mean_iou: 0.458222, nmi: 0.160587, ari: 0.145761, subgraph_score: 0.998, graph_auroc: 0.9718, graph_accuracy: 0.905}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.8157
      metrics: {score: 0.958289, scorable_graphs: 100, pooled_auroc: 0.955565, pooled_ap: 0.743543, accuracy: 0.739536, macro_f1: 0.533994, mean_iou: 0.427889, nmi: 0.107922, ari: 0.103597, edge_score: 0.962584, subgraph_score: 0.977579, graph_auroc: 0.8943, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 8.5135
      metrics: {score: 0.944947, scorable_graphs: 100, pooled_auroc: 0.94348, pooled_ap: 0.765429, accuracy: 0.696661, macro_f1: 0.504578, mean_iou: 0.396856, nmi: 0.084182, ari: 0.0721, edge_score: 0.956404, subgraph_score: 0.972798, graph_auroc: 0.9, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 10.566
      metrics: {score: 0.889364, scorable_graphs: 100, pooled_auroc: 0.891557, pooled_ap: 0.702957, accuracy: 0.620395, macro_f1: 0.453999, mean_iou: 0.344777, nmi: 0.044976, ari: 0.030551, edge_score: 0.890466, subgraph_score: 0.905119, graph_auroc: 0.8756, graph_accuracy: 0.815}
    - seed: 3
      status: ok
      cpu_seconds: 11.1633
      metrics: {score: 0.932912, scorable_graphs: 100, pooled_auroc: 0.934579, pooled_ap: 0.727216, accuracy: 0.709594, macro_f1: 0.51095, mean_iou: 0.404682, nmi: 0.081954, ari: 0.078118, edge_score: 0.933969, subgraph_score: 0.948274, graph_auroc: 0.8812, graph_accuracy: 0.8}
    - seed: 4
      status: ok
      cpu_seconds: 10.8926
      metrics: {score: 0.929362, scorable_graphs: 100, pooled_auroc: 0.931408, pooled_ap: 0.715071, accuracy: 0.772143, macro_f1: 0.552798, mean_iou: 0.449883, nmi: 0.107752, ari: 0.125827, edge_score: 0.932699, subgraph_score: 0.946845, graph_auroc: 0.8926, graph_accuracy: 0.83}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5466
      metrics: {score: 0.548082, scorable_graphs: 702, pooled_auroc: 0.672652, pooled_ap: 0.209255, accuracy: 0.60273, macro_f1: 0.512299, mean_iou: 0.37169, nmi: 0.033535, ari: 0.035674}
    - seed: 1
      status: ok
      cpu_seconds: 5.9615
      metrics: {score: 0.679395, scorable_graphs: 702, pooled_auroc: 0.709669, pooled_ap: 0.359991, accuracy: 0.636587, macro_f1: 0.534561, mean_iou: 0.39564, nmi: 0.040427, ari: 0.056448}
    - seed: 2
      status: ok
      cpu_seconds: 4.2409
      metrics: {score: 0.67508, scorable_graphs: 702, pooled_auroc: 0.706021, pooled_ap: 0.330035, accuracy: 0.647998, macro_f1: 0.540181, mean_iou: 0.402664, nmi: 0.040013, ari: 0.062745}
    - seed: 3
      status: ok
      cpu_seconds: 5.8223
      metrics: {score: 0.583236, scorable_graphs: 702, pooled_auroc: 0.675911, pooled_ap: 0.214148, accuracy: 0.640465, macro_f1: 0.532495, mean_iou: 0.395568, nmi: 0.034342, ari: 0.055523}
    - seed: 4
      status: ok
      cpu_seconds: 4.0724
      metrics: {score: 0.592572, scorable_graphs: 702, pooled_auroc: 0.679633, pooled_ap: 0.223323, accuracy: 0.642703, macro_f1: 0.534011, mean_iou: 0.397195, nmi: 0.034897, ari: 0.057018}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.7601
      metrics: {score: 0.993461, scorable_graphs: 184, pooled_auroc: 0.976154, pooled_ap: 0.712406, accuracy: 0.863336, macro_f1: 0.69736, mean_iou: 0.582179, nmi: 0.290574, ari: 0.343715, edge_score: 0.973505, subgraph_score: 0.997393, graph_auroc: 0.980771, graph_accuracy: 0.944444}
    - seed: 1
      status: ok
      cpu_seconds: 6.8241
      metrics: {score: 0.989624, scorable_graphs: 184, pooled_auroc: 0.976484, pooled_ap: 0.730081, accuracy: 0.854163, macro_f1: 0.686928, mean_iou: 0.570847, nmi: 0.280873, ari: 0.323757, edge_score: 0.96804, subgraph_score: 0.994437, graph_auroc: 0.985221, graph_accuracy: 0.946623}
    - seed: 2
      status: ok
      cpu_seconds: 8.9496
      metrics: {score: 0.990233, scorable_graphs: 184, pooled_auroc: 0.974426, pooled_ap: 0.724728, accuracy: 0.854266, macro_f1: 0.68634, mean_iou: 0.570395, nmi: 0.275326, ari: 0.322794, edge_score: 0.969579, subgraph_score: 0.992024, graph_auroc: 0.981052, graph_accuracy: 0.942266}
    - seed: 3
      status: ok
      cpu_seconds: 8.194
      metrics: {score: 0.994017, scorable_graphs: 184, pooled_auroc: 0.976807, pooled_ap: 0.720444, accuracy: 0.861747, macro_f1: 0.695732, mean_iou: 0.580354, nmi: 0.290544, ari: 0.340528, edge_score: 0.973315, subgraph_score: 0.993529, graph_auroc: 0.983222, graph_accuracy: 0.940087}
    - seed: 4
      status: ok
      cpu_seconds: 9.0284
      metrics: {score: 0.992711, scorable_graphs: 184, pooled_auroc: 0.976413, pooled_ap: 0.726253, accuracy: 0.858519, macro_f1: 0.692056, mean_iou: 0.576353, nmi: 0.287349, ari: 0.333471, edge_score: 0.971133, subgraph_score: 0.99702, graph_auroc: 0.980512, graph_accuracy: 0.938998}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.6101
      metrics: {score: 0.693323, scorable_graphs: 112, pooled_auroc: 0.795182, pooled_ap: 0.178921, accuracy: 0.711398, macro_f1: 0.520546, mean_iou: 0.410831, nmi: 0.04826, ari: 0.076659, edge_score: 0.591477, subgraph_score: 0.72184, graph_auroc: 0.973683, graph_accuracy: 0.942208}
    - seed: 1
      status: ok
      cpu_seconds: 6.4339
      metrics: {score: 0.740437, scorable_graphs: 112, pooled_auroc: 0.819453, pooled_ap: 0.186498, accuracy: 0.728996, macro_f1: 0.539055, mean_iou: 0.427535, nmi: 0.067945, ari: 0.097961, edge_score: 0.646171, subgraph_score: 0.743374, graph_auroc: 0.971964, graph_accuracy: 0.933953}
    - seed: 2
      status: ok
      cpu_seconds: 9.5234
      metrics: {score: 0.717974, scorable_graphs: 112, pooled_auroc: 0.812374, pooled_ap: 0.17437, accuracy: 0.726814, macro_f1: 0.535492, mean_iou: 0.424679, nmi: 0.062652, ari: 0.093608, edge_score: 0.616827, subgraph_score: 0.718017, graph_auroc: 0.977611, graph_accuracy: 0.944272}
    - seed: 3
      status: ok
      cpu_seconds: 8.0395
      metrics: {score: 0.73137, scorable_graphs: 112, pooled_auroc: 0.819381, pooled_ap: 0.187814, accuracy: 0.728947, macro_f1: 0.532254, mean_iou: 0.423423, nmi: 0.05416, ari: 0.089221, edge_score: 0.625983, subgraph_score: 0.741922, graph_auroc: 0.973756, graph_accuracy: 0.940144}
    - seed: 4
      status: ok
      cpu_seconds: 5.6348
      metrics: {score: 0.744854, scorable_graphs: 112, pooled_auroc: 0.817809, pooled_ap: 0.171824, accuracy: 0.736074, macro_f1: 0.538874, mean_iou: 0.429705, nmi: 0.060109, ari: 0.097045, edge_score: 0.64602, subgraph_score: 0.740902, graph_auroc: 0.972537, graph_accuracy: 0.939112}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.2116
      metrics: {score: 0.843647, scorable_graphs: 47, pooled_auroc: 0.951513, pooled_ap: 0.279913, accuracy: 0.831926, macro_f1: 0.544673, mean_iou: 0.464714, nmi: 0.104988, ari: 0.121217, edge_score: 0.68007, subgraph_score: 0.808088, graph_auroc: 0.983037, graph_accuracy: 0.94856}
    - seed: 1
      status: ok
      cpu_seconds: 6.6487
      metrics: {score: 0.843074, scorable_graphs: 47, pooled_auroc: 0.949883, pooled_ap: 0.244866, accuracy: 0.82164, macro_f1: 0.537163, mean_iou: 0.456845, nmi: 0.098777, ari: 0.111707, edge_score: 0.672966, subgraph_score: 0.829692, graph_auroc: 0.98357, graph_accuracy: 0.962963}
    - seed: 2
      status: ok
      cpu_seconds: 6.7436
      metrics: {score: 0.817131, scorable_graphs: 47, pooled_auroc: 0.940935, pooled_ap: 0.208512, accuracy: 0.810869, macro_f1: 0.52721, mean_iou: 0.44746, nmi: 0.083315, ari: 0.098791, edge_score: 0.641214, subgraph_score: 0.766877, graph_auroc: 0.983425, graph_accuracy: 0.954733}
    - seed: 3
      status: ok
      cpu_seconds: 7.5635
      metrics: {score: 0.826221, scorable_graphs: 47, pooled_auroc: 0.948391, pooled_ap: 0.196964, accuracy: 0.839107, macro_f1: 0.549771, mean_iou: 0.470152, nmi: 0.108078, ari: 0.127792, edge_score: 0.692336, subgraph_score: 0.828466, graph_auroc: 0.983473, graph_accuracy: 0.954733}
    - seed: 4
      status: ok
      cpu_seconds: 8.3647
      metrics: {score: 0.838494, scorable_graphs: 47, pooled_auroc: 0.948269, pooled_ap: 0.282814, accuracy: 0.837846, macro_f1: 0.548402, mean_iou: 0.468913, nmi: 0.105641, ari: 0.125846, edge_score: 0.688489, subgraph_score: 0.811029, graph_auroc: 0.98294, graph_accuracy: 0.958848}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.0245
      metrics: {score: 0.990274, scorable_graphs: 203, pooled_auroc: 0.9892, pooled_ap: 0.787958, accuracy: 0.730348, macro_f1: 0.550218, mean_iou: 0.434825, nmi: 0.142664, ari: 0.117413, edge_score: 0.994761, subgraph_score: 1.0, graph_auroc: 0.947251, graph_accuracy: 0.871186}
    - seed: 1
      status: ok
      cpu_seconds: 4.3224
      metrics: {score: 0.983942, scorable_graphs: 203, pooled_auroc: 0.98628, pooled_ap: 0.76374, accuracy: 0.743027, macro_f1: 0.559456, mean_iou: 0.444664, nmi: 0.149744, ari: 0.129162, edge_score: 0.993294, subgraph_score: 1.0, graph_auroc: 0.942427, graph_accuracy: 0.879661}
    - seed: 2
      status: ok
      cpu_seconds: 3.9942
      metrics: {score: 0.978949, scorable_graphs: 203, pooled_auroc: 0.986634, pooled_ap: 0.769639, accuracy: 0.770286, macro_f1: 0.580334, mean_iou: 0.466797, nmi: 0.167013, ari: 0.157507, edge_score: 0.992416, subgraph_score: 1.0, graph_auroc: 0.946437, graph_accuracy: 0.869492}
    - seed: 3
      status: ok
      cpu_seconds: 6.2895
      metrics: {score: 0.979744, scorable_graphs: 203, pooled_auroc: 0.985996, pooled_ap: 0.768644, accuracy: 0.718937, macro_f1: 0.542115, mean_iou: 0.426178, nmi: 0.136732, ari: 0.107514, edge_score: 0.984894, subgraph_score: 1.0, graph_auroc: 0.947862, graph_accuracy: 0.883051}
    - seed: 4
      status: ok
      cpu_seconds: 8.6658
      metrics: {score: 0.993773, scorable_graphs: 203, pooled_auroc: 0.991345, pooled_ap: 0.809033, accuracy: 0.774781, macro_f1: 0.583933, mean_iou: 0.470597, nmi: 0.170171, ari: 0.16264, edge_score: 0.99512, subgraph_score: 1.0, graph_auroc: 0.945609, graph_accuracy: 0.872881}

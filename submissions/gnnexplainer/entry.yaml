format: 1
name: gnnexplainer
method: gnnexplainer
options: {}
family: explainer
built_in: true
authors: igibench contributors
description: Masks that keep a GIN's prediction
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
      cpu_seconds: 6.4637
      metrics: {score: 0.872614, scorable_graphs: 400, pooled_auroc: 0.90102, pooled_ap: 0.823158, accuracy: 0.766468, macro_f1: 0.766435, mean_iou: 0.621361, nmi: 0.359896, ari: 0.421983, subgraph_score: 0.954583, graph_auroc: 0.955052, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 8.0324
      metrics: {score: 0.791923, scorable_graphs: 400, pooled_auroc: 0.844281, pooled_ap: 0.737954, accuracy: 0.680362, macro_f1: 0.680586, mean_iou: 0.516973, nmi: 0.23835, ari: 0.277125, subgraph_score: 0.89125, graph_auroc: 0.959226, graph_accuracy: 0.8525}
    - seed: 2
      status: ok
      cpu_seconds: 8.0843
      metrics: {score: 0.897469, scorable_graphs: 400, pooled_auroc: 0.907381, pooled_ap: 0.841709, accuracy: 0.766693, macro_f1: 0.76612, mean_iou: 0.621382, nmi: 0.362896, ari: 0.424649, subgraph_score: 0.97, graph_auroc: 0.9601, graph_accuracy: 0.8375}
    - seed: 3
      status: ok
      cpu_seconds: 5.7998
      metrics: {score: 0.847432, scorable_graphs: 400, pooled_auroc: 0.890891, pooled_ap: 0.812439, accuracy: 0.74511, macro_f1: 0.743705, mean_iou: 0.595155, nmi: 0.345829, ari: 0.396167, subgraph_score: 0.961667, graph_auroc: 0.957028, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 7.7303
      metrics: {score: 0.850686, scorable_graphs: 400, pooled_auroc: 0.898339, pooled_ap: 0.82693, accuracy: 0.766075, macro_f1: 0.766069, mean_iou: 0.620897, nmi: 0.361173, ari: 0.420835, subgraph_score: 0.94375, graph_auroc: 0.961546, graph_accuracy: 0.8525}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.8748
      metrics: {score: 0.628107, scorable_graphs: 192, pooled_auroc: 0.612075, pooled_ap: 0.585824, accuracy: 0.609331, macro_f1: 0.609128, mean_iou: 0.438006, nmi: 0.035164, ari: 0.04774, subgraph_score: 0.810917, graph_auroc: 0.9165, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 4.1144
      metrics: {score: 0.666816, scorable_graphs: 192, pooled_auroc: 0.641368, pooled_ap: 0.606096, accuracy: 0.649567, macro_f1: 0.649314, mean_iou: 0.480801, nmi: 0.066334, ari: 0.08941, subgraph_score: 0.907129, graph_auroc: 0.8964, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 3.3086
      metrics: {score: 0.706079, scorable_graphs: 192, pooled_auroc: 0.679044, pooled_ap: 0.64215, accuracy: 0.679898, macro_f1: 0.679885, mean_iou: 0.515023, nmi: 0.09552, ari: 0.129386, subgraph_score: 0.961222, graph_auroc: 0.9004, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 2.9858
      metrics: {score: 0.722291, scorable_graphs: 192, pooled_auroc: 0.693583, pooled_ap: 0.660371, accuracy: 0.69073, macro_f1: 0.690715, mean_iou: 0.527556, nmi: 0.107677, ari: 0.145446, subgraph_score: 0.967567, graph_auroc: 0.9112, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 3.9078
      metrics: {score: 0.689918, scorable_graphs: 192, pooled_auroc: 0.666743, pooled_ap: 0.639986, accuracy: 0.662179, macro_f1: 0.662176, mean_iou: 0.494965, nmi: 0.077444, ari: 0.105139, subgraph_score: 0.93205, graph_auroc: 0.9015, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5053
      metrics: {score: 0.67704, scorable_graphs: 197, pooled_auroc: 0.656187, pooled_ap: 0.608659, accuracy: 0.651294, macro_f1: 0.651269, mean_iou: 0.482883, nmi: 0.067224, ari: 0.091489, subgraph_score: 0.897042, graph_auroc: 0.7973, graph_accuracy: 0.695}
    - seed: 1
      status: ok
      cpu_seconds: 2.5252
      metrics: {score: 0.645954, scorable_graphs: 197, pooled_auroc: 0.621305, pooled_ap: 0.604233, accuracy: 0.619699, macro_f1: 0.619698, mean_iou: 0.448958, nmi: 0.041758, ari: 0.057238, subgraph_score: 0.873775, graph_auroc: 0.7934, graph_accuracy: 0.73}
    - seed: 2
      status: ok
      cpu_seconds: 2.5652
      metrics: {score: 0.696452, scorable_graphs: 197, pooled_auroc: 0.675408, pooled_ap: 0.631028, accuracy: 0.655697, macro_f1: 0.655697, mean_iou: 0.48776, nmi: 0.071159, ari: 0.096897, subgraph_score: 0.928149, graph_auroc: 0.7971, graph_accuracy: 0.705}
    - seed: 3
      status: ok
      cpu_seconds: 2.5245
      metrics: {score: 0.681129, scorable_graphs: 197, pooled_auroc: 0.662333, pooled_ap: 0.631978, accuracy: 0.650444, macro_f1: 0.650441, mean_iou: 0.481966, nmi: 0.066334, ari: 0.090464, subgraph_score: 0.923433, graph_auroc: 0.823, graph_accuracy: 0.725}
    - seed: 4
      status: ok
      cpu_seconds: 2.5467
      metrics: {score: 0.69545, scorable_graphs: 197, pooled_auroc: 0.667271, pooled_ap: 0.636839, accuracy: 0.654461, macro_f1: 0.653973, mean_iou: 0.485993, nmi: 0.070239, ari: 0.095363, subgraph_score: 0.93182, graph_auroc: 0.8131, graph_accuracy: 0.715}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4057
      metrics: {score: 0.65413, scorable_graphs: 195, pooled_auroc: 0.636289, pooled_ap: 0.57621, accuracy: 0.673796, macro_f1: 0.673228, mean_iou: 0.507577, nmi: 0.089141, ari: 0.120751, subgraph_score: 0.929817, graph_auroc: 0.9105, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 3.2847
      metrics: {score: 0.63075, scorable_graphs: 195, pooled_auroc: 0.610985, pooled_ap: 0.571082, accuracy: 0.644602, macro_f1: 0.6438, mean_iou: 0.474938, nmi: 0.061316, ari: 0.083567, subgraph_score: 0.906321, graph_auroc: 0.9103, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 3.2058
      metrics: {score: 0.643794, scorable_graphs: 195, pooled_auroc: 0.631988, pooled_ap: 0.583832, accuracy: 0.666927, macro_f1: 0.666814, mean_iou: 0.500197, nmi: 0.081883, ari: 0.111389, subgraph_score: 0.930553, graph_auroc: 0.9084, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 3.2312
      metrics: {score: 0.665189, scorable_graphs: 195, pooled_auroc: 0.637818, pooled_ap: 0.582701, accuracy: 0.671845, macro_f1: 0.670813, mean_iou: 0.504969, nmi: 0.087513, ari: 0.118052, subgraph_score: 0.947858, graph_auroc: 0.9056, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 3.4596
      metrics: {score: 0.629961, scorable_graphs: 195, pooled_auroc: 0.60889, pooled_ap: 0.564664, accuracy: 0.637265, macro_f1: 0.636875, mean_iou: 0.467328, nmi: 0.055003, ari: 0.075294, subgraph_score: 0.909731, graph_auroc: 0.9074, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.6572
      metrics: {score: 0.825782, scorable_graphs: 200, pooled_auroc: 0.754952, pooled_ap: 0.274808, edge_score: 0.731627, subgraph_score: 0.989833, graph_auroc: 0.9513, graph_accuracy: 0.8875}
    - seed: 1
      status: ok
      cpu_seconds: 8.0994
      metrics: {score: 0.746722, scorable_graphs: 200, pooled_auroc: 0.685965, pooled_ap: 0.210971, edge_score: 0.70722, subgraph_score: 0.968917, graph_auroc: 0.946625, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 8.4717
      metrics: {score: 0.738059, scorable_graphs: 200, pooled_auroc: 0.681658, pooled_ap: 0.177934, edge_score: 0.717153, subgraph_score: 0.951, graph_auroc: 0.936575, graph_accuracy: 0.86}
    - seed: 3
      status: ok
      cpu_seconds: 8.2181
      metrics: {score: 0.797072, scorable_graphs: 200, pooled_auroc: 0.713736, pooled_ap: 0.214288, edge_score: 0.765892, subgraph_score: 0.961667, graph_auroc: 0.934075, graph_accuracy: 0.855}
    - seed: 4
      status: ok
      cpu_seconds: 8.1954
      metrics: {score: 0.799192, scorable_graphs: 200, pooled_auroc: 0.71371, pooled_ap: 0.208194, edge_score: 0.748089, subgraph_score: 0.976083, graph_auroc: 0.934275, graph_accuracy: 0.8625}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8865
      metrics: {score: 0.856594, scorable_graphs: 100, pooled_auroc: 0.79728, pooled_ap: 0.174134, subgraph_score: 0.998, graph_auroc: 0.9686, graph_accuracy: 0.92}
    - seed: 1
      status: ok
      cpu_seconds: 3.1202
      metrics: {score: 0.857281, scorable_graphs: 100, pooled_auroc: 0.78296, pooled_ap: 0.162732, subgraph_score: 0.998571, graph_auroc: 0.9602, graph_accuracy: 0.88}
    - seed: 2
      status: ok
      cpu_seconds: 3.2628
      metrics: {score: 0.862875, scorable_graphs: 100, pooled_auroc: 0.796248, pooled_ap: 0.178281, subgraph_score: 0.998, graph_auroc: 0.9683, graph_accuracy: 0.92}
    - seed: 3
      status: ok
      cpu_seconds: 3.1917
      metrics: {score: 0.87246, scorable_graphs: 100, pooled_auroc: 0.811458, pooled_ap: 0.191588, subgraph_score: 0.998, graph_auroc: 0.9653, graph_accuracy: 0.92}
    - seed: 4
      status: ok
      cpu_seconds: 3.4242
      metrics: {score: 0.860674, scorable_graphs: 100, pooled_auroc: 0.786839, pooled_ap: 0.167001, subgraph_score: 1.0, graph_auroc: 0.9588, graph_accuracy: 0.9}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5885
      metrics: {score: 0.770044, scorable_graphs: 100, pooled_auroc: 0.718315, pooled_ap: 0.111891, edge_score: 0.765893, subgraph_score: 0.934167, graph_auroc: 0.8904, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 5.8532
      metrics: {score: 0.692504, scorable_graphs: 100, pooled_auroc: 0.686961, pooled_ap: 0.112517, edge_score: 0.758718, subgraph_score: 0.908095, graph_auroc: 0.9037, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 5.4384
      metrics: {score: 0.725148, scorable_graphs: 100, pooled_auroc: 0.747523, pooled_ap: 0.115435, edge_score: 0.806056, subgraph_score: 0.938611, graph_auroc: 0.8967, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 3.7025
      metrics: {score: 0.684368, scorable_graphs: 100, pooled_auroc: 0.646549, pooled_ap: 0.149447, edge_score: 0.693136, subgraph_score: 0.894067, graph_auroc: 0.865, graph_accuracy: 0.785}
    - seed: 4
      status: ok
      cpu_seconds: 5.0519
      metrics: {score: 0.696392, scorable_graphs: 100, pooled_auroc: 0.700087, pooled_ap: 0.086857, edge_score: 0.752222, subgraph_score: 0.890714, graph_auroc: 0.8761, graph_accuracy: 0.805}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.8843
      metrics: {score: 0.672288, scorable_graphs: 702, pooled_auroc: 0.618807, pooled_ap: 0.268149}
    - seed: 1
      status: ok
      cpu_seconds: 3.9394
      metrics: {score: 0.664874, scorable_graphs: 702, pooled_auroc: 0.612572, pooled_ap: 0.27834}
    - seed: 2
      status: ok
      cpu_seconds: 2.9851
      metrics: {score: 0.681688, scorable_graphs: 702, pooled_auroc: 0.625854, pooled_ap: 0.256272}
    - seed: 3
      status: ok
      cpu_seconds: 3.4344
      metrics: {score: 0.686189, scorable_graphs: 702, pooled_auroc: 0.629614, pooled_ap: 0.248368}
    - seed: 4
      status: ok
      cpu_seconds: 3.2281
      metrics: {score: 0.69101, scorable_graphs: 702, pooled_auroc: 0.629533, pooled_ap: 0.27941}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7393
      metrics: {score: 0.817751, scorable_graphs: 184, pooled_auroc: 0.799601, pooled_ap: 0.402758, edge_score: 0.741506, subgraph_score: 0.859591, graph_auroc: 0.98939, graph_accuracy: 0.934641}
    - seed: 1
      status: ok
      cpu_seconds: 7.2559
      metrics: {score: 0.872873, scorable_graphs: 184, pooled_auroc: 0.793975, pooled_ap: 0.320527, edge_score: 0.773325, subgraph_score: 0.880283, graph_auroc: 0.98725, graph_accuracy: 0.947712}
    - seed: 2
      status: ok
      cpu_seconds: 4.7291
      metrics: {score: 0.827454, scorable_graphs: 184, pooled_auroc: 0.795869, pooled_ap: 0.339282, edge_score: 0.670079, subgraph_score: 0.84461, graph_auroc: 0.984473, graph_accuracy: 0.934641}
    - seed: 3
      status: ok
      cpu_seconds: 7.1089
      metrics: {score: 0.752659, scorable_graphs: 184, pooled_auroc: 0.701727, pooled_ap: 0.250475, edge_score: 0.708284, subgraph_score: 0.790661, graph_auroc: 0.986398, graph_accuracy: 0.947712}
    - seed: 4
      status: ok
      cpu_seconds: 6.6179
      metrics: {score: 0.896877, scorable_graphs: 184, pooled_auroc: 0.806567, pooled_ap: 0.362829, edge_score: 0.747604, subgraph_score: 0.902057, graph_auroc: 0.984925, graph_accuracy: 0.945534}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6304
      metrics: {score: 0.786871, scorable_graphs: 112, pooled_auroc: 0.629803, pooled_ap: 0.074284, edge_score: 0.598875, subgraph_score: 0.823471, graph_auroc: 0.968776, graph_accuracy: 0.940144}
    - seed: 1
      status: ok
      cpu_seconds: 6.2614
      metrics: {score: 0.805022, scorable_graphs: 112, pooled_auroc: 0.661161, pooled_ap: 0.096074, edge_score: 0.615638, subgraph_score: 0.835805, graph_auroc: 0.966432, graph_accuracy: 0.930857}
    - seed: 2
      status: ok
      cpu_seconds: 6.3694
      metrics: {score: 0.749105, scorable_graphs: 112, pooled_auroc: 0.569286, pooled_ap: 0.061414, edge_score: 0.532459, subgraph_score: 0.804179, graph_auroc: 0.97262, graph_accuracy: 0.93808}
    - seed: 3
      status: ok
      cpu_seconds: 4.149
      metrics: {score: 0.782378, scorable_graphs: 112, pooled_auroc: 0.645502, pooled_ap: 0.101247, edge_score: 0.62912, subgraph_score: 0.814679, graph_auroc: 0.970005, graph_accuracy: 0.930857}
    - seed: 4
      status: ok
      cpu_seconds: 5.277
      metrics: {score: 0.819554, scorable_graphs: 112, pooled_auroc: 0.591668, pooled_ap: 0.062587, edge_score: 0.65422, subgraph_score: 0.831065, graph_auroc: 0.966651, graph_accuracy: 0.930857}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.8699
      metrics: {score: 0.755377, scorable_graphs: 47, pooled_auroc: 0.68419, pooled_ap: 0.027585, edge_score: 0.717886, subgraph_score: 0.866527, graph_auroc: 0.984055, graph_accuracy: 0.965021}
    - seed: 1
      status: ok
      cpu_seconds: 3.5851
      metrics: {score: 0.896554, scorable_graphs: 47, pooled_auroc: 0.753336, pooled_ap: 0.035547, edge_score: 0.751269, subgraph_score: 0.880602, graph_auroc: 0.978626, graph_accuracy: 0.958848}
    - seed: 2
      status: ok
      cpu_seconds: 3.1467
      metrics: {score: 0.855973, scorable_graphs: 47, pooled_auroc: 0.744808, pooled_ap: 0.035031, edge_score: 0.784455, subgraph_score: 0.860084, graph_auroc: 0.980274, graph_accuracy: 0.942387}
    - seed: 3
      status: ok
      cpu_seconds: 3.4156
      metrics: {score: 0.900187, scorable_graphs: 47, pooled_auroc: 0.682284, pooled_ap: 0.027568, edge_score: 0.860527, subgraph_score: 0.89951, graph_auroc: 0.980807, graph_accuracy: 0.954733}
    - seed: 4
      status: ok
      cpu_seconds: 4.7976
      metrics: {score: 0.83521, scorable_graphs: 47, pooled_auroc: 0.710556, pooled_ap: 0.030103, edge_score: 0.692983, subgraph_score: 0.92451, graph_auroc: 0.982746, graph_accuracy: 0.946502}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.3196
      metrics: {score: 0.800633, scorable_graphs: 203, pooled_auroc: 0.737533, pooled_ap: 0.086998, edge_score: 0.878196, subgraph_score: 0.277778, graph_auroc: 0.954558, graph_accuracy: 0.884746}
    - seed: 1
      status: ok
      cpu_seconds: 4.161
      metrics: {score: 0.718151, scorable_graphs: 203, pooled_auroc: 0.627092, pooled_ap: 0.064186, edge_score: 0.747172, subgraph_score: 0.5, graph_auroc: 0.954774, graph_accuracy: 0.874576}
    - seed: 2
      status: ok
      cpu_seconds: 3.2527
      metrics: {score: 0.757949, scorable_graphs: 203, pooled_auroc: 0.713519, pooled_ap: 0.093878, edge_score: 0.851495, subgraph_score: 0.555556, graph_auroc: 0.952814, graph_accuracy: 0.886441}
    - seed: 3
      status: ok
      cpu_seconds: 3.3638
      metrics: {score: 0.468548, scorable_graphs: 203, pooled_auroc: 0.456053, pooled_ap: 0.041047, edge_score: 0.597333, subgraph_score: 0.0, graph_auroc: 0.952457, graph_accuracy: 0.883051}
    - seed: 4
      status: ok
      cpu_seconds: 4.4047
      metrics: {score: 0.743411, scorable_graphs: 203, pooled_auroc: 0.62792, pooled_ap: 0.061339, edge_score: 0.809731, subgraph_score: 0.555556, graph_auroc: 0.952177, graph_accuracy: 0.888136}

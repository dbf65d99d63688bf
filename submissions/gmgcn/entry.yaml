format: 1
name: gmgcn
method: gmgcn
options: {}
family: IGI paper
built_in: true
authors: igibench contributors
description: GAT, Gaussian mixture layer, hierarchy and consensus loss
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
      cpu_seconds: 10.7527
      metrics: {score: 0.932393, scorable_graphs: 400, pooled_auroc: 0.937121, pooled_ap: 0.892641, accuracy: 0.839197, macro_f1: 0.839206, mean_iou: 0.722964, nmi: 0.497598, ari: 0.575689, subgraph_score: 0.997083, graph_auroc: 0.949124, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 13.0194
      metrics: {score: 0.926293, scorable_graphs: 400, pooled_auroc: 0.930686, pooled_ap: 0.884324, accuracy: 0.824696, macro_f1: 0.824628, mean_iou: 0.701608, nmi: 0.468078, ari: 0.543181, subgraph_score: 0.9975, graph_auroc: 0.949453, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 10.0605
      metrics: {score: 0.802358, scorable_graphs: 400, pooled_auroc: 0.794857, pooled_ap: 0.692986, accuracy: 0.622358, macro_f1: 0.620494, mean_iou: 0.450858, nmi: 0.208534, ari: 0.183244, subgraph_score: 0.99125, graph_auroc: 0.93173, graph_accuracy: 0.7725}
    - seed: 3
      status: ok
      cpu_seconds: 10.2312
      metrics: {score: 0.932358, scorable_graphs: 400, pooled_auroc: 0.937092, pooled_ap: 0.896541, accuracy: 0.8365, macro_f1: 0.836492, mean_iou: 0.718973, nmi: 0.492168, ari: 0.569741, subgraph_score: 0.9975, graph_auroc: 0.944313, graph_accuracy: 0.7875}
    - seed: 4
      status: ok
      cpu_seconds: 10.9818
      metrics: {score: 0.929431, scorable_graphs: 400, pooled_auroc: 0.936273, pooled_ap: 0.893549, accuracy: 0.84004, macro_f1: 0.839995, mean_iou: 0.724149, nmi: 0.500516, ari: 0.577617, subgraph_score: 0.997083, graph_auroc: 0.95008, graph_accuracy: 0.8225}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.7157
      metrics: {score: 0.537132, scorable_graphs: 192, pooled_auroc: 0.626661, pooled_ap: 0.631792, accuracy: 0.590065, macro_f1: 0.587606, mean_iou: 0.416756, nmi: 0.025022, ari: 0.03237, subgraph_score: 0.63017, graph_auroc: 0.8832, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 6.4941
      metrics: {score: 0.514001, scorable_graphs: 192, pooled_auroc: 0.60705, pooled_ap: 0.609374, accuracy: 0.575518, macro_f1: 0.574084, mean_iou: 0.403029, nmi: 0.017247, ari: 0.022736, subgraph_score: 0.576546, graph_auroc: 0.8911, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 5.8179
      metrics: {score: 0.528196, scorable_graphs: 192, pooled_auroc: 0.622142, pooled_ap: 0.629599, accuracy: 0.585036, macro_f1: 0.585007, mean_iou: 0.413443, nmi: 0.020957, ari: 0.028849, subgraph_score: 0.582077, graph_auroc: 0.8905, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 8.3546
      metrics: {score: 0.541657, scorable_graphs: 192, pooled_auroc: 0.631822, pooled_ap: 0.621919, accuracy: 0.587512, macro_f1: 0.586659, mean_iou: 0.415336, nmi: 0.022864, ari: 0.030557, subgraph_score: 0.627991, graph_auroc: 0.882, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 7.3408
      metrics: {score: 0.524788, scorable_graphs: 192, pooled_auroc: 0.61773, pooled_ap: 0.619021, accuracy: 0.583024, macro_f1: 0.581242, mean_iou: 0.410207, nmi: 0.020032, ari: 0.027496, subgraph_score: 0.569099, graph_auroc: 0.8946, graph_accuracy: 0.83}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 13.3442
      metrics: {score: 0.833119, scorable_graphs: 197, pooled_auroc: 0.841777, pooled_ap: 0.829074, accuracy: 0.764233, macro_f1: 0.764127, mean_iou: 0.618316, nmi: 0.212296, ari: 0.279221, subgraph_score: 0.939068, graph_auroc: 0.9524, graph_accuracy: 0.88}
    - seed: 1
      status: ok
      cpu_seconds: 13.7608
      metrics: {score: 0.817966, scorable_graphs: 197, pooled_auroc: 0.828763, pooled_ap: 0.824289, accuracy: 0.752105, macro_f1: 0.751535, mean_iou: 0.602113, nmi: 0.196122, ari: 0.25417, subgraph_score: 0.927723, graph_auroc: 0.9508, graph_accuracy: 0.885}
    - seed: 2
      status: ok
      cpu_seconds: 17.0671
      metrics: {score: 0.787414, scorable_graphs: 197, pooled_auroc: 0.78723, pooled_ap: 0.757535, accuracy: 0.503283, macro_f1: 0.334789, mean_iou: 0.251642, nmi: 0.0, ari: 0.0, subgraph_score: 0.915188, graph_auroc: 0.904, graph_accuracy: 0.78}
    - seed: 3
      status: ok
      cpu_seconds: 13.809
      metrics: {score: 0.826526, scorable_graphs: 197, pooled_auroc: 0.836849, pooled_ap: 0.815896, accuracy: 0.757513, macro_f1: 0.756881, mean_iou: 0.609016, nmi: 0.205605, ari: 0.265194, subgraph_score: 0.932321, graph_auroc: 0.9548, graph_accuracy: 0.88}
    - seed: 4
      status: ok
      cpu_seconds: 12.5761
      metrics: {score: 0.810904, scorable_graphs: 197, pooled_auroc: 0.82072, pooled_ap: 0.806942, accuracy: 0.748011, macro_f1: 0.747931, mean_iou: 0.597376, nmi: 0.185672, ari: 0.245979, subgraph_score: 0.91521, graph_auroc: 0.9157, graph_accuracy: 0.825}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.8141
      metrics: {score: 0.834437, scorable_graphs: 195, pooled_auroc: 0.847596, pooled_ap: 0.841531, accuracy: 0.776676, macro_f1: 0.77658, mean_iou: 0.634785, nmi: 0.233773, ari: 0.306145, subgraph_score: 0.956453, graph_auroc: 0.9004, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 5.9663
      metrics: {score: 0.831932, scorable_graphs: 195, pooled_auroc: 0.849645, pooled_ap: 0.841437, accuracy: 0.775505, macro_f1: 0.775227, mean_iou: 0.633024, nmi: 0.232223, ari: 0.303558, subgraph_score: 0.944118, graph_auroc: 0.9009, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 5.0689
      metrics: {score: 0.822459, scorable_graphs: 195, pooled_auroc: 0.843677, pooled_ap: 0.823282, accuracy: 0.778394, macro_f1: 0.778371, mean_iou: 0.637163, nmi: 0.236893, ari: 0.309958, subgraph_score: 0.950321, graph_auroc: 0.9066, graph_accuracy: 0.815}
    - seed: 3
      status: ok
      cpu_seconds: 5.9979
      metrics: {score: 0.829317, scorable_graphs: 195, pooled_auroc: 0.845991, pooled_ap: 0.84012, accuracy: 0.772227, macro_f1: 0.772174, mean_iou: 0.628909, nmi: 0.225819, ari: 0.296375, subgraph_score: 0.947786, graph_auroc: 0.9094, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 6.3548
      metrics: {score: 0.830105, scorable_graphs: 195, pooled_auroc: 0.846479, pooled_ap: 0.832174, accuracy: 0.771993, macro_f1: 0.77105, mean_iou: 0.627638, nmi: 0.229022, ari: 0.295865, subgraph_score: 0.955164, graph_auroc: 0.9027, graph_accuracy: 0.84}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.0735
      metrics: {score: 0.582309, scorable_graphs: 200, pooled_auroc: 0.593501, pooled_ap: 0.215362, accuracy: 0.890754, macro_f1: 0.606246, mean_iou: 0.522793, nmi: 0.067274, ari: 0.191513, edge_score: 0.649051, subgraph_score: 0.904667, graph_auroc: 0.824325, graph_accuracy: 0.765}
    - seed: 1
      status: ok
      cpu_seconds: 10.9879
      metrics: {score: 0.550036, scorable_graphs: 200, pooled_auroc: 0.558118, pooled_ap: 0.215227, accuracy: 0.888386, macro_f1: 0.616836, mean_iou: 0.529123, nmi: 0.072994, ari: 0.206988, edge_score: 0.626994, subgraph_score: 0.895333, graph_auroc: 0.812325, graph_accuracy: 0.7375}
    - seed: 2
      status: ok
      cpu_seconds: 9.7886
      metrics: {score: 0.541648, scorable_graphs: 200, pooled_auroc: 0.553446, pooled_ap: 0.221326, accuracy: 0.88851, macro_f1: 0.604592, mean_iou: 0.520964, nmi: 0.063651, ari: 0.187305, edge_score: 0.607822, subgraph_score: 0.893333, graph_auroc: 0.82345, graph_accuracy: 0.7475}
    - seed: 3
      status: ok
      cpu_seconds: 10.906
      metrics: {score: 0.543937, scorable_graphs: 200, pooled_auroc: 0.555561, pooled_ap: 0.212137, accuracy: 0.889632, macro_f1: 0.609059, mean_iou: 0.524295, nmi: 0.068179, ari: 0.195254, edge_score: 0.607498, subgraph_score: 0.892, graph_auroc: 0.81935, graph_accuracy: 0.7375}
    - seed: 4
      status: ok
      cpu_seconds: 11.8266
      metrics: {score: 0.582936, scorable_graphs: 200, pooled_auroc: 0.596526, pooled_ap: 0.229813, accuracy: 0.887596, macro_f1: 0.615511, mean_iou: 0.527968, nmi: 0.071207, ari: 0.204332, edge_score: 0.646378, subgraph_score: 0.89525, graph_auroc: 0.8201, graph_accuracy: 0.7475}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.127
      metrics: {score: 0.904346, scorable_graphs: 100, pooled_auroc: 0.916226, pooled_ap: 0.618061, accuracy: 0.926191, macro_f1: 0.782646, mean_iou: 0.67824, nmi: 0.32194, ari: 0.516563, subgraph_score: 0.992571, graph_auroc: 0.9611, graph_accuracy: 0.885}
    - seed: 1
      status: ok
      cpu_seconds: 4.489
      metrics: {score: 0.926324, scorable_graphs: 100, pooled_auroc: 0.935854, pooled_ap: 0.655965, accuracy: 0.937148, macro_f1: 0.798448, mean_iou: 0.697381, nmi: 0.345244, ari: 0.552908, subgraph_score: 1.0, graph_auroc: 0.9509, graph_accuracy: 0.88}
    - seed: 2
      status: ok
      cpu_seconds: 6.4869
      metrics: {score: 0.926359, scorable_graphs: 100, pooled_auroc: 0.940338, pooled_ap: 0.617862, accuracy: 0.939279, macro_f1: 0.803529, mean_iou: 0.703317, nmi: 0.35545, ari: 0.563837, subgraph_score: 0.998, graph_auroc: 0.9505, graph_accuracy: 0.865}
    - seed: 3
      status: ok
      cpu_seconds: 7.8496
      metrics: {score: 0.924113, scorable_graphs: 100, pooled_auroc: 0.940609, pooled_ap: 0.64108, accuracy: 0.938061, macro_f1: 0.795048, mean_iou: 0.694016, nmi: 0.336112, ari: 0.547281, subgraph_score: 0.995714, graph_auroc: 0.9609, graph_accuracy: 0.89}
    - seed: 4
      status: ok
      cpu_seconds: 7.7828
      metrics: {score: 0.920199, scorable_graphs: 100, pooled_auroc: 0.932692, pooled_ap: 0.645375, accuracy: 0.930832, macro_f1: 0.786375, mean_iou: 0.683223, nmi: 0.323396, ari: 0.526347, subgraph_score: 0.998, graph_auroc: 0.9583, graph_accuracy: 0.88}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.2439
      metrics: {score: 0.943605, scorable_graphs: 100, pooled_auroc: 0.937768, pooled_ap: 0.676045, accuracy: 0.970136, macro_f1: 0.80454, mean_iou: 0.711765, nmi: 0.382363, ari: 0.589387, edge_score: 0.972571, subgraph_score: 0.986706, graph_auroc: 0.8503, graph_accuracy: 0.79}
    - seed: 1
      status: ok
      cpu_seconds: 9.1474
      metrics: {score: 0.851823, scorable_graphs: 100, pooled_auroc: 0.843651, pooled_ap: 0.333045, accuracy: 0.960887, macro_f1: 0.653222, mean_iou: 0.577837, nmi: 0.147653, ari: 0.296157, edge_score: 0.895146, subgraph_score: 0.957123, graph_auroc: 0.8318, graph_accuracy: 0.78}
    - seed: 2
      status: ok
      cpu_seconds: 7.5585
      metrics: {score: 0.816447, scorable_graphs: 100, pooled_auroc: 0.81861, pooled_ap: 0.58839, accuracy: 0.973899, macro_f1: 0.799867, mean_iou: 0.707779, nmi: 0.389609, ari: 0.583339, edge_score: 0.837065, subgraph_score: 0.86873, graph_auroc: 0.8418, graph_accuracy: 0.76}
    - seed: 3
      status: ok
      cpu_seconds: 6.4028
      metrics: {score: 0.869074, scorable_graphs: 100, pooled_auroc: 0.864382, pooled_ap: 0.377359, accuracy: 0.967471, macro_f1: 0.670945, mean_iou: 0.592814, nmi: 0.216415, ari: 0.335069, edge_score: 0.899375, subgraph_score: 0.939226, graph_auroc: 0.8806, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 10.8223
      metrics: {score: 0.893909, scorable_graphs: 100, pooled_auroc: 0.887254, pooled_ap: 0.391461, accuracy: 0.963944, macro_f1: 0.65448, mean_iou: 0.579715, nmi: 0.165999, ari: 0.301087, edge_score: 0.935924, subgraph_score: 0.977817, graph_auroc: 0.8697, graph_accuracy: 0.8}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 15.3071
      metrics: {score: 0.603629, scorable_graphs: 702, pooled_auroc: 0.66977, pooled_ap: 0.311253, accuracy: 0.611157, macro_f1: 0.512219, mean_iou: 0.374246, nmi: 0.026917, ari: 0.037344}
    - seed: 1
      status: ok
      cpu_seconds: 13.8188
      metrics: {score: 0.533899, scorable_graphs: 702, pooled_auroc: 0.658274, pooled_ap: 0.19963, accuracy: 0.497427, macro_f1: 0.445203, mean_iou: 0.301946, nmi: 0.023052, ari: -0.010945}
    - seed: 2
      status: ok
      cpu_seconds: 14.2472
      metrics: {score: 0.415537, scorable_graphs: 702, pooled_auroc: 0.597048, pooled_ap: 0.149663, accuracy: 0.42464, macro_f1: 0.395956, mean_iou: 0.255302, nmi: 0.021135, ari: -0.035849}
    - seed: 3
      status: ok
      cpu_seconds: 16.5163
      metrics: {score: 0.633449, scorable_graphs: 702, pooled_auroc: 0.673585, pooled_ap: 0.226354, accuracy: 0.62995, macro_f1: 0.523188, mean_iou: 0.386633, nmi: 0.028876, ari: 0.047153}
    - seed: 4
      status: ok
      cpu_seconds: 14.1266
      metrics: {score: 0.514803, scorable_graphs: 702, pooled_auroc: 0.655088, pooled_ap: 0.202457, accuracy: 0.296368, macro_f1: 0.292464, mean_iou: 0.172389, nmi: 0.010198, ari: -0.050408}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.0467
      metrics: {score: 0.963327, scorable_graphs: 184, pooled_auroc: 0.951277, pooled_ap: 0.630383, accuracy: 0.957161, macro_f1: 0.788302, mean_iou: 0.691766, nmi: 0.347325, ari: 0.549671, edge_score: 0.947282, subgraph_score: 0.973972, graph_auroc: 0.981163, graph_accuracy: 0.929194}
    - seed: 1
      status: ok
      cpu_seconds: 10.418
      metrics: {score: 0.733605, scorable_graphs: 184, pooled_auroc: 0.757827, pooled_ap: 0.385248, accuracy: 0.94681, macro_f1: 0.664169, mean_iou: 0.58131, nmi: 0.182894, ari: 0.315997, edge_score: 0.931205, subgraph_score: 0.812586, graph_auroc: 0.983014, graph_accuracy: 0.932462}
    - seed: 2
      status: ok
      cpu_seconds: 14.5066
      metrics: {score: 0.954164, scorable_graphs: 184, pooled_auroc: 0.950147, pooled_ap: 0.630461, accuracy: 0.958391, macro_f1: 0.79713, mean_iou: 0.701154, nmi: 0.363334, ari: 0.567135, edge_score: 0.931849, subgraph_score: 0.972332, graph_auroc: 0.983274, graph_accuracy: 0.93573}
    - seed: 3
      status: ok
      cpu_seconds: 12.1288
      metrics: {score: 0.959528, scorable_graphs: 184, pooled_auroc: 0.949203, pooled_ap: 0.617034, accuracy: 0.955983, macro_f1: 0.776919, mean_iou: 0.680078, nmi: 0.329217, ari: 0.527602, edge_score: 0.942157, subgraph_score: 0.975664, graph_auroc: 0.982696, graph_accuracy: 0.934641}
    - seed: 4
      status: ok
      cpu_seconds: 13.2605
      metrics: {score: 0.960517, scorable_graphs: 184, pooled_auroc: 0.952351, pooled_ap: 0.641182, accuracy: 0.957674, macro_f1: 0.794547, mean_iou: 0.698297, nmi: 0.356929, ari: 0.561699, edge_score: 0.949954, subgraph_score: 0.967498, graph_auroc: 0.98217, graph_accuracy: 0.940087}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.8502
      metrics: {score: 0.772343, scorable_graphs: 112, pooled_auroc: 0.827002, pooled_ap: 0.164423, accuracy: 0.703495, macro_f1: 0.534045, mean_iou: 0.416335, nmi: 0.091503, ari: 0.092956, edge_score: 0.725196, subgraph_score: 0.833486, graph_auroc: 0.966869, graph_accuracy: 0.924665}
    - seed: 1
      status: ok
      cpu_seconds: 10.2001
      metrics: {score: 0.846495, scorable_graphs: 112, pooled_auroc: 0.84191, pooled_ap: 0.17677, accuracy: 0.706598, macro_f1: 0.534017, mean_iou: 0.417308, nmi: 0.085896, ari: 0.092921, edge_score: 0.772918, subgraph_score: 0.868298, graph_auroc: 0.96041, graph_accuracy: 0.910217}
    - seed: 2
      status: ok
      cpu_seconds: 9.0898
      metrics: {score: 0.75592, scorable_graphs: 112, pooled_auroc: 0.820897, pooled_ap: 0.169493, accuracy: 0.810588, macro_f1: 0.564759, mean_iou: 0.46984, nmi: 0.046967, ari: 0.124354, edge_score: 0.608227, subgraph_score: 0.7329, graph_auroc: 0.958618, graph_accuracy: 0.921569}
    - seed: 3
      status: ok
      cpu_seconds: 9.102
      metrics: {score: 0.784604, scorable_graphs: 112, pooled_auroc: 0.838287, pooled_ap: 0.17315, accuracy: 0.743637, macro_f1: 0.558608, mean_iou: 0.444323, nmi: 0.097593, ari: 0.122546, edge_score: 0.713606, subgraph_score: 0.867533, graph_auroc: 0.957139, graph_accuracy: 0.915377}
    - seed: 4
      status: ok
      cpu_seconds: 11.8864
      metrics: {score: 0.829873, scorable_graphs: 112, pooled_auroc: 0.836644, pooled_ap: 0.18552, accuracy: 0.734814, macro_f1: 0.551038, mean_iou: 0.436762, nmi: 0.090067, ari: 0.112964, edge_score: 0.749312, subgraph_score: 0.852829, graph_auroc: 0.968797, graph_accuracy: 0.930857}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.4892
      metrics: {score: 0.741489, scorable_graphs: 47, pooled_auroc: 0.761017, pooled_ap: 0.251001, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.494706, subgraph_score: 0.745833, graph_auroc: 0.95512, graph_accuracy: 0.923868}
    - seed: 1
      status: ok
      cpu_seconds: 9.6439
      metrics: {score: 0.724207, scorable_graphs: 47, pooled_auroc: 0.777967, pooled_ap: 0.191469, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.471594, subgraph_score: 0.751085, graph_auroc: 0.956429, graph_accuracy: 0.923868}
    - seed: 2
      status: ok
      cpu_seconds: 9.189
      metrics: {score: 0.781913, scorable_graphs: 47, pooled_auroc: 0.826283, pooled_ap: 0.280256, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.545284, subgraph_score: 0.784349, graph_auroc: 0.955799, graph_accuracy: 0.923868}
    - seed: 3
      status: ok
      cpu_seconds: 10.1501
      metrics: {score: 0.441612, scorable_graphs: 47, pooled_auroc: 0.467874, pooled_ap: 0.243596, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.006023, subgraph_score: 0.213235, graph_auroc: 0.956574, graph_accuracy: 0.923868}
    - seed: 4
      status: ok
      cpu_seconds: 9.2086
      metrics: {score: 0.783151, scorable_graphs: 47, pooled_auroc: 0.829217, pooled_ap: 0.220145, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.551246, subgraph_score: 0.764496, graph_auroc: 0.954975, graph_accuracy: 0.923868}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.0339
      metrics: {score: 0.881092, scorable_graphs: 203, pooled_auroc: 0.922361, pooled_ap: 0.52702, accuracy: 0.952282, macro_f1: 0.775702, mean_iou: 0.677926, nmi: 0.316775, ari: 0.522414, edge_score: 0.907292, subgraph_score: 1.0, graph_auroc: 0.948168, graph_accuracy: 0.886441}
    - seed: 1
      status: ok
      cpu_seconds: 10.2327
      metrics: {score: 0.99832, scorable_graphs: 203, pooled_auroc: 0.994442, pooled_ap: 0.834239, accuracy: 0.985362, macro_f1: 0.930861, mean_iou: 0.876851, nmi: 0.745075, ari: 0.847749, edge_score: 0.998877, subgraph_score: 1.0, graph_auroc: 0.949797, graph_accuracy: 0.889831}
    - seed: 2
      status: ok
      cpu_seconds: 10.0295
      metrics: {score: 0.997711, scorable_graphs: 203, pooled_auroc: 0.993987, pooled_ap: 0.828806, accuracy: 0.984267, macro_f1: 0.926365, mean_iou: 0.869746, nmi: 0.732774, ari: 0.837874, edge_score: 0.99875, subgraph_score: 1.0, graph_auroc: 0.9472, graph_accuracy: 0.884746}
    - seed: 3
      status: ok
      cpu_seconds: 9.5199
      metrics: {score: 0.924504, scorable_graphs: 203, pooled_auroc: 0.9594, pooled_ap: 0.567438, accuracy: 0.951302, macro_f1: 0.773167, mean_iou: 0.675186, nmi: 0.312277, ari: 0.517052, edge_score: 0.913977, subgraph_score: 1.0, graph_auroc: 0.947048, graph_accuracy: 0.883051}
    - seed: 4
      status: ok
      cpu_seconds: 8.0227
      metrics: {score: 0.993759, scorable_graphs: 203, pooled_auroc: 0.991322, pooled_ap: 0.798608, accuracy: 0.959486, macro_f1: 0.842357, mean_iou: 0.751784, nmi: 0.538002, ari: 0.654758, edge_score: 0.998027, subgraph_score: 0.833333, graph_auroc: 0.953094, graph_accuracy: 0.891525}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.134
      metrics: {score: 0.999313, scorable_graphs: 20, pooled_auroc: 0.999449, pooled_ap: 0.999509, accuracy: 0.9825, macro_f1: 0.982496, mean_iou: 0.965595, nmi: 0.882767, ari: 0.931191, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9825, paper_nmi: 0.866554, paper_ari: 0.920658, paper_macro_f1: 0.972032, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.53
      metrics: {score: 0.999563, scorable_graphs: 20, pooled_auroc: 0.999684, pooled_ap: 0.999704, accuracy: 0.986, macro_f1: 0.985998, mean_iou: 0.972383, nmi: 0.900746, ari: 0.944756, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.986, paper_nmi: 0.885511, paper_ari: 0.936251, paper_macro_f1: 0.977694, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 5.6656
      metrics: {score: 0.999812, scorable_graphs: 20, pooled_auroc: 0.999837, pooled_ap: 0.999841, accuracy: 0.986, macro_f1: 0.985998, mean_iou: 0.972383, nmi: 0.900746, ari: 0.944756, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.986, paper_nmi: 0.892316, paper_ari: 0.936675, paper_macro_f1: 0.977894, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.8532
      metrics: {score: 0.984969, scorable_graphs: 20, pooled_auroc: 0.991695, pooled_ap: 0.976601, accuracy: 0.979, macro_f1: 0.978995, mean_iou: 0.958855, nmi: 0.861352, ari: 0.917723, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.979, paper_nmi: 0.836648, paper_ari: 0.904399, paper_macro_f1: 0.966126, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 5.9299
      metrics: {score: 0.997812, scorable_graphs: 20, pooled_auroc: 0.99846, pooled_ap: 0.998564, accuracy: 0.979, macro_f1: 0.978998, mean_iou: 0.95886, nmi: 0.856468, ari: 0.917723, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.979, paper_nmi: 0.831865, paper_ari: 0.904964, paper_macro_f1: 0.96649, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.2666
      metrics: {score: 0.664419, scorable_graphs: 236, pooled_auroc: 0.720523, pooled_ap: 0.25908, accuracy: 0.681791, macro_f1: 0.553005, mean_iou: 0.42125, nmi: 0.046108, ari: 0.083251, paper_accuracy: 0.687249, paper_nmi: 0.261119, paper_ari: 0.218024, paper_macro_f1: 0.537037, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 8.4311
      metrics: {score: 0.647532, scorable_graphs: 236, pooled_auroc: 0.725366, pooled_ap: 0.267521, accuracy: 0.67774, macro_f1: 0.552737, mean_iou: 0.419817, nmi: 0.048842, ari: 0.08257, paper_accuracy: 0.676226, paper_nmi: 0.211275, paper_ari: 0.153513, paper_macro_f1: 0.511113, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 6.4871
      metrics: {score: 0.672817, scorable_graphs: 236, pooled_auroc: 0.74819, pooled_ap: 0.323359, accuracy: 0.644116, macro_f1: 0.538708, mean_iou: 0.400543, nmi: 0.05558, ari: 0.064744, paper_accuracy: 0.642095, paper_nmi: 0.260677, paper_ari: 0.205443, paper_macro_f1: 0.511336, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 7.5716
      metrics: {score: 0.678264, scorable_graphs: 236, pooled_auroc: 0.749279, pooled_ap: 0.375846, accuracy: 0.700628, macro_f1: 0.569186, mean_iou: 0.437569, nmi: 0.05705, ari: 0.10254, paper_accuracy: 0.705401, paper_nmi: 0.339034, paper_ari: 0.295321, paper_macro_f1: 0.577182, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 8.6622
      metrics: {score: 0.649962, scorable_graphs: 236, pooled_auroc: 0.749647, pooled_ap: 0.273502, accuracy: 0.651003, macro_f1: 0.542298, mean_iou: 0.404919, nmi: 0.055221, ari: 0.069001, paper_accuracy: 0.649926, paper_nmi: 0.285746, paper_ari: 0.235267, paper_macro_f1: 0.514929, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.1654
      metrics: {score: 0.31188, scorable_graphs: 145, pooled_auroc: 0.381268, pooled_ap: 0.088562, accuracy: 0.404194, macro_f1: 0.345859, mean_iou: 0.226187, nmi: 0.00793, ari: 0.018842, paper_accuracy: 0.446923, paper_nmi: 0.306125, paper_ari: 0.265419, paper_macro_f1: 0.342437, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 6.9354
      metrics: {score: 0.334334, scorable_graphs: 145, pooled_auroc: 0.443699, pooled_ap: 0.097234, accuracy: 0.551699, macro_f1: 0.425597, mean_iou: 0.308561, nmi: 0.001474, ari: -0.005867, paper_accuracy: 0.562676, paper_nmi: 0.242805, paper_ari: 0.199986, paper_macro_f1: 0.408859, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 6.3654
      metrics: {score: 0.351826, scorable_graphs: 145, pooled_auroc: 0.396732, pooled_ap: 0.089688, accuracy: 0.477585, macro_f1: 0.384228, mean_iou: 0.265668, nmi: 0.006038, ari: 0.001833, paper_accuracy: 0.511456, paper_nmi: 0.262863, paper_ari: 0.218119, paper_macro_f1: 0.378585, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 8.4469
      metrics: {score: 0.50472, scorable_graphs: 145, pooled_auroc: 0.500071, pooled_ap: 0.121892, accuracy: 0.511208, macro_f1: 0.41535, mean_iou: 0.290919, nmi: 0.000121, ari: -0.000518, paper_accuracy: 0.528804, paper_nmi: 0.241695, paper_ari: 0.196619, paper_macro_f1: 0.39521, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 7.4183
      metrics: {score: 0.459392, scorable_graphs: 145, pooled_auroc: 0.49356, pooled_ap: 0.109388, accuracy: 0.66269, macro_f1: 0.469563, mean_iou: 0.366586, nmi: 0.000355, ari: -0.007921, paper_accuracy: 0.653714, paper_nmi: 0.257165, paper_ari: 0.209017, paper_macro_f1: 0.469856, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0234
      metrics: {score: 0.292129, scorable_graphs: 48, pooled_auroc: 0.530484, pooled_ap: 0.118611, accuracy: 0.637108, macro_f1: 0.468319, mean_iou: 0.35769, nmi: 9.4e-05, ari: 0.002777, paper_accuracy: 0.597254, paper_nmi: 0.413564, paper_ari: 0.376243, paper_macro_f1: 0.467707, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 3.3366
      metrics: {score: 0.484655, scorable_graphs: 48, pooled_auroc: 0.585066, pooled_ap: 0.131179, accuracy: 0.575716, macro_f1: 0.459405, mean_iou: 0.333528, nmi: 0.003912, ari: 0.009921, paper_accuracy: 0.566004, paper_nmi: 0.304304, paper_ari: 0.261918, paper_macro_f1: 0.43852, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 3.6294
      metrics: {score: 0.586653, scorable_graphs: 48, pooled_auroc: 0.641176, pooled_ap: 0.155559, accuracy: 0.60573, macro_f1: 0.487555, mean_iou: 0.358322, nmi: 0.013927, ari: 0.025649, paper_accuracy: 0.594811, paper_nmi: 0.315749, paper_ari: 0.266097, paper_macro_f1: 0.481335, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.7066
      metrics: {score: 0.685235, scorable_graphs: 48, pooled_auroc: 0.636182, pooled_ap: 0.163851, accuracy: 0.574352, macro_f1: 0.477939, mean_iou: 0.343191, nmi: 0.020611, ari: 0.018198, paper_accuracy: 0.557989, paper_nmi: 0.347806, paper_ari: 0.295218, paper_macro_f1: 0.463753, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 3.1918
      metrics: {score: 0.530843, scorable_graphs: 48, pooled_auroc: 0.55851, pooled_ap: 0.139217, accuracy: 0.690314, macro_f1: 0.497571, mean_iou: 0.390846, nmi: 0.002008, ari: 0.020008, paper_accuracy: 0.676184, paper_nmi: 0.397445, paper_ari: 0.357931, paper_macro_f1: 0.530337, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.2567
      metrics: {score: 0.427415, scorable_graphs: 118, pooled_auroc: 0.567614, pooled_ap: 0.160066, accuracy: 0.725052, macro_f1: 0.485392, mean_iou: 0.395498, nmi: 0.000958, ari: -0.017898, paper_accuracy: 0.693884, paper_nmi: 0.309918, paper_ari: 0.252435, paper_macro_f1: 0.530633, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.971
      metrics: {score: 0.398728, scorable_graphs: 118, pooled_auroc: 0.57899, pooled_ap: 0.171081, accuracy: 0.399688, macro_f1: 0.386026, mean_iou: 0.243181, nmi: 0.018373, ari: -0.045042, paper_accuracy: 0.447415, paper_nmi: 0.206818, paper_ari: 0.169008, paper_macro_f1: 0.367591, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 5.7028
      metrics: {score: 0.513486, scorable_graphs: 118, pooled_auroc: 0.655785, pooled_ap: 0.208038, accuracy: 0.496362, macro_f1: 0.46097, mean_iou: 0.310072, nmi: 0.033188, ari: -0.018661, paper_accuracy: 0.525662, paper_nmi: 0.237423, paper_ari: 0.174753, paper_macro_f1: 0.44092, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 4.6354
      metrics: {score: 0.466216, scorable_graphs: 118, pooled_auroc: 0.619954, pooled_ap: 0.18947, accuracy: 0.349792, macro_f1: 0.345762, mean_iou: 0.210182, nmi: 0.025209, ari: -0.068093, paper_accuracy: 0.371026, paper_nmi: 0.168165, paper_ari: 0.119502, paper_macro_f1: 0.299269, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 4.4971
      metrics: {score: 0.442781, scorable_graphs: 118, pooled_auroc: 0.59219, pooled_ap: 0.183712, accuracy: 0.589917, macro_f1: 0.501841, mean_iou: 0.361589, nmi: 0.012565, ari: 0.022978, paper_accuracy: 0.580617, paper_nmi: 0.216329, paper_ari: 0.1475, paper_macro_f1: 0.450119, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.1427
      metrics: {score: 0.475937, scorable_graphs: 155, pooled_auroc: 0.593142, pooled_ap: 0.165418, accuracy: 0.466054, macro_f1: 0.433302, mean_iou: 0.286297, nmi: 0.023161, ari: -0.025259, paper_accuracy: 0.493667, paper_nmi: 0.166294, paper_ari: 0.102955, paper_macro_f1: 0.393441, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 6.2873
      metrics: {score: 0.706828, scorable_graphs: 155, pooled_auroc: 0.733559, pooled_ap: 0.31621, accuracy: 0.607412, macro_f1: 0.536303, mean_iou: 0.387761, nmi: 0.055042, ari: 0.043899, paper_accuracy: 0.616133, paper_nmi: 0.23608, paper_ari: 0.174716, paper_macro_f1: 0.49665, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 7.476
      metrics: {score: 0.686122, scorable_graphs: 155, pooled_auroc: 0.7116, pooled_ap: 0.327338, accuracy: 0.397179, macro_f1: 0.384179, mean_iou: 0.241568, nmi: 0.030166, ari: -0.057386, paper_accuracy: 0.433716, paper_nmi: 0.139689, paper_ari: 0.088107, paper_macro_f1: 0.342712, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 7.1711
      metrics: {score: 0.631353, scorable_graphs: 155, pooled_auroc: 0.706085, pooled_ap: 0.265275, accuracy: 0.449328, macro_f1: 0.424112, mean_iou: 0.276591, nmi: 0.031275, ari: -0.037846, paper_accuracy: 0.480764, paper_nmi: 0.194576, paper_ari: 0.146375, paper_macro_f1: 0.370663, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 5.0264
      metrics: {score: 0.664144, scorable_graphs: 155, pooled_auroc: 0.732318, pooled_ap: 0.343636, accuracy: 0.737291, macro_f1: 0.602843, mean_iou: 0.471737, nmi: 0.055713, ari: 0.136718, paper_accuracy: 0.73025, paper_nmi: 0.299013, paper_ari: 0.246406, paper_macro_f1: 0.586429, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.3436
      metrics: {score: 0.99975, scorable_graphs: 20, pooled_auroc: 0.999676, pooled_ap: 0.999694, accuracy: 0.9895, macro_f1: 0.9895, mean_iou: 0.979218, nmi: 0.91807, ari: 0.95842, paper_accuracy: 0.9895, paper_nmi: 0.914962, paper_ari: 0.951635, paper_macro_f1: 0.982887, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 5.8974
      metrics: {score: 0.999531, scorable_graphs: 20, pooled_auroc: 0.9995, pooled_ap: 0.999552, accuracy: 0.9865, macro_f1: 0.986499, mean_iou: 0.973358, nmi: 0.900914, ari: 0.946702, paper_accuracy: 0.9865, paper_nmi: 0.890538, paper_ari: 0.938022, paper_macro_f1: 0.978133, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 6.5735
      metrics: {score: 0.999094, scorable_graphs: 20, pooled_auroc: 0.999289, pooled_ap: 0.999403, accuracy: 0.984, macro_f1: 0.983998, mean_iou: 0.968501, nmi: 0.886423, ari: 0.936992, paper_accuracy: 0.984, paper_nmi: 0.874226, paper_ari: 0.926861, paper_macro_f1: 0.974065, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 6.3047
      metrics: {score: 0.995563, scorable_graphs: 20, pooled_auroc: 0.998, pooled_ap: 0.997476, accuracy: 0.9805, macro_f1: 0.980496, mean_iou: 0.961738, nmi: 0.869914, ari: 0.923483, paper_accuracy: 0.9805, paper_nmi: 0.851517, paper_ari: 0.910194, paper_macro_f1: 0.967514, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.8548
      metrics: {score: 0.997875, scorable_graphs: 20, pooled_auroc: 0.998437, pooled_ap: 0.998719, accuracy: 0.9835, macro_f1: 0.983499, mean_iou: 0.967534, nmi: 0.880551, ari: 0.935057, paper_accuracy: 0.9835, paper_nmi: 0.867015, paper_ari: 0.924662, paper_macro_f1: 0.973406, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.8629
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999975, pooled_ap: 0.999975, accuracy: 0.99, macro_f1: 0.989999, mean_iou: 0.980196, nmi: 0.929125, ari: 0.960301, paper_accuracy: 0.99, paper_nmi: 0.939552, paper_ari: 0.956007, paper_macro_f1: 0.984918, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.6064
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.963161, paper_ari: 0.969571, paper_macro_f1: 0.989749, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.9778
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9975, macro_f1: 0.9975, mean_iou: 0.995012, nmi: 0.977283, ari: 0.99, paper_accuracy: 0.9975, paper_nmi: 0.985315, paper_ari: 0.989262, paper_macro_f1: 0.996416, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 5.3917
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999775, pooled_ap: 0.999773, accuracy: 0.99, macro_f1: 0.989999, mean_iou: 0.980196, nmi: 0.929125, ari: 0.960301, paper_accuracy: 0.99, paper_nmi: 0.939552, paper_ari: 0.956007, paper_macro_f1: 0.984918, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.2535
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.4108
      metrics: {score: 0.894125, scorable_graphs: 200, pooled_auroc: 0.906329, pooled_ap: 0.801188, accuracy: 0.737245, macro_f1: 0.736905, mean_iou: 0.583508, nmi: 0.379123, ari: 0.421881, subgraph_score: 0.986401, graph_auroc: 0.9188, graph_accuracy: 0.725}
    - seed: 1
      status: ok
      cpu_seconds: 5.241
      metrics: {score: 0.900587, scorable_graphs: 200, pooled_auroc: 0.91092, pooled_ap: 0.8105, accuracy: 0.750696, macro_f1: 0.750413, mean_iou: 0.600665, nmi: 0.399031, ari: 0.445969, subgraph_score: 0.987954, graph_auroc: 0.9231, graph_accuracy: 0.73}
    - seed: 2
      status: ok
      cpu_seconds: 6.2102
      metrics: {score: 0.882164, scorable_graphs: 200, pooled_auroc: 0.896141, pooled_ap: 0.776565, accuracy: 0.719465, macro_f1: 0.718985, mean_iou: 0.561372, nmi: 0.352952, ari: 0.391837, subgraph_score: 0.984772, graph_auroc: 0.917867, graph_accuracy: 0.71}
    - seed: 3
      status: ok
      cpu_seconds: 6.9646
      metrics: {score: 0.891273, scorable_graphs: 200, pooled_auroc: 0.903634, pooled_ap: 0.796333, accuracy: 0.735853, macro_f1: 0.735742, mean_iou: 0.581973, nmi: 0.376398, ari: 0.419277, subgraph_score: 0.98442, graph_auroc: 0.925333, graph_accuracy: 0.75}
    - seed: 4
      status: ok
      cpu_seconds: 4.7639
      metrics: {score: 0.892423, scorable_graphs: 200, pooled_auroc: 0.904034, pooled_ap: 0.795503, accuracy: 0.734617, macro_f1: 0.734322, mean_iou: 0.580302, nmi: 0.375431, ari: 0.417607, subgraph_score: 0.989454, graph_auroc: 0.926833, graph_accuracy: 0.755}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 1, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 2, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 3, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 4, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4127
      metrics: {score: 0.839425, scorable_graphs: 100, pooled_auroc: 0.857218, pooled_ap: 0.350254, accuracy: 0.83253, macro_f1: 0.64368, mean_iou: 0.530565, nmi: 0.127751, ari: 0.240701, subgraph_score: 0.910738, graph_auroc: 0.7288, graph_accuracy: 0.655}
    - seed: 1
      status: ok
      cpu_seconds: 5.2502
      metrics: {score: 0.825805, scorable_graphs: 100, pooled_auroc: 0.852025, pooled_ap: 0.251179, accuracy: 0.884337, macro_f1: 0.679144, mean_iou: 0.57355, nmi: 0.144914, ari: 0.311399, subgraph_score: 0.906452, graph_auroc: 0.6975, graph_accuracy: 0.62}
    - seed: 2
      status: ok
      cpu_seconds: 5.587
      metrics: {score: 0.841456, scorable_graphs: 100, pooled_auroc: 0.852752, pooled_ap: 0.383646, accuracy: 0.834563, macro_f1: 0.637716, mean_iou: 0.526793, nmi: 0.113776, ari: 0.231139, subgraph_score: 0.934167, graph_auroc: 0.7706, graph_accuracy: 0.67}
    - seed: 3
      status: ok
      cpu_seconds: 4.1135
      metrics: {score: 0.842327, scorable_graphs: 100, pooled_auroc: 0.849753, pooled_ap: 0.365526, accuracy: 0.847063, macro_f1: 0.65034, mean_iou: 0.540008, nmi: 0.12526, ari: 0.253823, subgraph_score: 0.944786, graph_auroc: 0.7749, graph_accuracy: 0.69}
    - seed: 4
      status: ok
      cpu_seconds: 4.3498
      metrics: {score: 0.814465, scorable_graphs: 100, pooled_auroc: 0.835731, pooled_ap: 0.204206, accuracy: 0.837801, macro_f1: 0.642632, mean_iou: 0.531412, nmi: 0.11987, ari: 0.239659, subgraph_score: 0.90881, graph_auroc: 0.704, graph_accuracy: 0.655}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.6841
      metrics: {score: 0.986578, scorable_graphs: 999, pooled_auroc: 0.984915, pooled_ap: 0.95328, accuracy: 0.965944, macro_f1: 0.948367, mean_iou: 0.903366, nmi: 0.738892, ari: 0.851222, edge_score: 0.992137, subgraph_score: 0.997939, graph_auroc: 0.999994, graph_accuracy: 0.999}
    - seed: 1
      status: ok
      cpu_seconds: 7.329
      metrics: {score: 0.982625, scorable_graphs: 999, pooled_auroc: 0.978526, pooled_ap: 0.952054, accuracy: 0.986033, macro_f1: 0.978082, mean_iou: 0.957431, nmi: 0.859951, ari: 0.936563, edge_score: 0.991242, subgraph_score: 1.0, graph_auroc: 0.999995, graph_accuracy: 0.9985}
    - seed: 2
      status: ok
      cpu_seconds: 7.343
      metrics: {score: 0.988103, scorable_graphs: 999, pooled_auroc: 0.987941, pooled_ap: 0.956423, accuracy: 0.985814, macro_f1: 0.9776, mean_iou: 0.956525, nmi: 0.856704, ari: 0.935369, edge_score: 0.992958, subgraph_score: 0.999818, graph_auroc: 0.999996, graph_accuracy: 0.999}
    - seed: 3
      status: ok
      cpu_seconds: 7.38
      metrics: {score: 0.993486, scorable_graphs: 999, pooled_auroc: 0.992465, pooled_ap: 0.957455, accuracy: 0.986494, macro_f1: 0.978815, mean_iou: 0.958815, nmi: 0.86388, ari: 0.938644, edge_score: 0.994017, subgraph_score: 0.999818, graph_auroc: 1.0, graph_accuracy: 0.999}
    - seed: 4
      status: ok
      cpu_seconds: 7.3394
      metrics: {score: 0.982318, scorable_graphs: 999, pooled_auroc: 0.980462, pooled_ap: 0.949319, accuracy: 0.985644, macro_f1: 0.977462, mean_iou: 0.956262, nmi: 0.856641, ari: 0.934808, edge_score: 0.992202, subgraph_score: 1.0, graph_auroc: 0.99999, graph_accuracy: 0.998}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 1, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 2, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 3, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
    - {seed: 4, status: not-applicable, error: 'GMGCN needs class labels, since it has a component for each.'}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.5723
      metrics: {score: 0.983247, scorable_graphs: 133, pooled_auroc: 0.980614, pooled_ap: 0.654145, accuracy: 0.978455, macro_f1: 0.742035, mean_iou: 0.653599, nmi: 0.372507, ari: 0.475878, edge_score: 0.988265, subgraph_score: 0.942751, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 6.235
      metrics: {score: 0.974398, scorable_graphs: 133, pooled_auroc: 0.997227, pooled_ap: 0.924679, accuracy: 0.988718, macro_f1: 0.891721, mean_iou: 0.820163, nmi: 0.64867, ari: 0.774334, edge_score: 0.963367, subgraph_score: 0.959539, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 6.4324
      metrics: {score: 0.890579, scorable_graphs: 133, pooled_auroc: 0.934996, pooled_ap: 0.460024, accuracy: 0.978635, macro_f1: 0.74313, mean_iou: 0.654617, nmi: 0.383137, ari: 0.478159, edge_score: 0.895264, subgraph_score: 0.910653, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 7.9571
      metrics: {score: 0.788055, scorable_graphs: 133, pooled_auroc: 0.796556, pooled_ap: 0.438313, accuracy: 0.978635, macro_f1: 0.74313, mean_iou: 0.654617, nmi: 0.383137, ari: 0.478159, edge_score: 0.96552, subgraph_score: 0.594864, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 6.7611
      metrics: {score: 0.913838, scorable_graphs: 133, pooled_auroc: 0.957463, pooled_ap: 0.510407, accuracy: 0.978635, macro_f1: 0.74313, mean_iou: 0.654617, nmi: 0.383137, ari: 0.478159, edge_score: 0.914134, subgraph_score: 0.89996, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.7509
      metrics: {score: 0.703298, scorable_graphs: 1724, pooled_auroc: 0.733756, pooled_ap: 0.094903, accuracy: 0.735206, macro_f1: 0.505359, mean_iou: 0.409866, nmi: 0.030257, ari: 0.062934, subgraph_score: 0.866727, graph_auroc: 0.80925, graph_accuracy: 0.765667}
    - seed: 1
      status: ok
      cpu_seconds: 7.9164
      metrics: {score: 0.867829, scorable_graphs: 1724, pooled_auroc: 0.874624, pooled_ap: 0.30134, accuracy: 0.857965, macro_f1: 0.584283, mean_iou: 0.497733, nmi: 0.065389, ari: 0.159764, subgraph_score: 0.905981, graph_auroc: 0.802762, graph_accuracy: 0.76}
    - seed: 2
      status: ok
      cpu_seconds: 7.8325
      metrics: {score: 0.71635, scorable_graphs: 1724, pooled_auroc: 0.740857, pooled_ap: 0.154634, accuracy: 0.796774, macro_f1: 0.541932, mean_iou: 0.451372, nmi: 0.044082, ari: 0.101465, subgraph_score: 0.892005, graph_auroc: 0.807005, graph_accuracy: 0.764667}
    - seed: 3
      status: ok
      cpu_seconds: 7.7358
      metrics: {score: 0.675443, scorable_graphs: 1724, pooled_auroc: 0.72351, pooled_ap: 0.07831, accuracy: 0.771215, macro_f1: 0.522868, mean_iou: 0.431729, nmi: 0.033127, ari: 0.078618, subgraph_score: 0.842856, graph_auroc: 0.804016, graph_accuracy: 0.766333}
    - seed: 4
      status: ok
      cpu_seconds: 7.7159
      metrics: {score: 0.675928, scorable_graphs: 1724, pooled_auroc: 0.709406, pooled_ap: 0.088378, accuracy: 0.750718, macro_f1: 0.513124, mean_iou: 0.41937, nmi: 0.031763, ari: 0.069748, subgraph_score: 0.846165, graph_auroc: 0.801879, graph_accuracy: 0.758333}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.3369
      metrics: {score: 0.648493, scorable_graphs: 236, pooled_auroc: 0.728911, pooled_ap: 0.395321, accuracy: 0.755114, macro_f1: 0.594694, mean_iou: 0.471628, nmi: 0.057586, ari: 0.139808, graph_auroc: 0.750034, graph_accuracy: 0.8, paper_accuracy: 0.748647, paper_nmi: 0.328059, paper_ari: 0.281333, paper_macro_f1: 0.593781, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 8.9038
      metrics: {score: 0.644464, scorable_graphs: 236, pooled_auroc: 0.720122, pooled_ap: 0.255326, accuracy: 0.716427, macro_f1: 0.569996, mean_iou: 0.443031, nmi: 0.047075, ari: 0.104843, graph_auroc: 0.750916, graph_accuracy: 0.79759, paper_accuracy: 0.716044, paper_nmi: 0.280969, paper_ari: 0.225711, paper_macro_f1: 0.560114, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 8.7783
      metrics: {score: 0.668608, scorable_graphs: 236, pooled_auroc: 0.729256, pooled_ap: 0.25449, accuracy: 0.647559, macro_f1: 0.541439, mean_iou: 0.403314, nmi: 0.057326, ari: 0.067568, graph_auroc: 0.75909, graph_accuracy: 0.780723, paper_accuracy: 0.664079, paper_nmi: 0.307555, paper_ari: 0.248304, paper_macro_f1: 0.546827, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 8.4925
      metrics: {score: 0.491035, scorable_graphs: 236, pooled_auroc: 0.697843, pooled_ap: 0.18805, accuracy: 0.647964, macro_f1: 0.538433, mean_iou: 0.401565, nmi: 0.05088, ari: 0.065372, graph_auroc: 0.734229, graph_accuracy: 0.780723, paper_accuracy: 0.655823, paper_nmi: 0.266858, paper_ari: 0.202248, paper_macro_f1: 0.521734, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 6.4608
      metrics: {score: 0.524524, scorable_graphs: 236, pooled_auroc: 0.689948, pooled_ap: 0.189575, accuracy: 0.610087, macro_f1: 0.510594, mean_iou: 0.372954, nmi: 0.037231, ari: 0.039247, graph_auroc: 0.763872, graph_accuracy: 0.780723, paper_accuracy: 0.604166, paper_nmi: 0.202501, paper_ari: 0.136053, paper_macro_f1: 0.458249, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.4857
      metrics: {score: 0.455119, scorable_graphs: 145, pooled_auroc: 0.494503, pooled_ap: 0.112808, accuracy: 0.553145, macro_f1: 0.433299, mean_iou: 0.312896, nmi: 0.000159, ari: -0.001949, graph_auroc: 0.671053, graph_accuracy: 0.751092, paper_accuracy: 0.556195, paper_nmi: 0.229635, paper_ari: 0.175646, paper_macro_f1: 0.401549, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 7.91
      metrics: {score: 0.491437, scorable_graphs: 145, pooled_auroc: 0.511334, pooled_ap: 0.115614, accuracy: 0.633406, macro_f1: 0.474207, mean_iou: 0.359681, nmi: 0.000465, ari: 0.007089, graph_auroc: 0.621481, graph_accuracy: 0.71179, paper_accuracy: 0.616114, paper_nmi: 0.287576, paper_ari: 0.24763, paper_macro_f1: 0.451259, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 5.6696
      metrics: {score: 0.593939, scorable_graphs: 145, pooled_auroc: 0.567733, pooled_ap: 0.133789, accuracy: 0.428778, macro_f1: 0.388243, mean_iou: 0.252841, nmi: 0.00848, ari: -0.019847, graph_auroc: 0.672685, graph_accuracy: 0.742358, paper_accuracy: 0.443121, paper_nmi: 0.27308, paper_ari: 0.23086, paper_macro_f1: 0.356152, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 7.185
      metrics: {score: 0.452251, scorable_graphs: 145, pooled_auroc: 0.495768, pooled_ap: 0.110083, accuracy: 0.533261, macro_f1: 0.430062, mean_iou: 0.30508, nmi: 6.3e-05, ari: 0.000516, graph_auroc: 0.661363, graph_accuracy: 0.742358, paper_accuracy: 0.537913, paper_nmi: 0.244018, paper_ari: 0.19248, paper_macro_f1: 0.393469, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 4.1009
      metrics: {score: 0.415088, scorable_graphs: 145, pooled_auroc: 0.462278, pooled_ap: 0.106331, accuracy: 0.583153, macro_f1: 0.440408, mean_iou: 0.325931, nmi: 0.000823, ari: -0.006595, graph_auroc: 0.6939, graph_accuracy: 0.724891, paper_accuracy: 0.582007, paper_nmi: 0.236682, paper_ari: 0.175492, paper_macro_f1: 0.425014, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.168
      metrics: {score: 0.326244, scorable_graphs: 48, pooled_auroc: 0.520226, pooled_ap: 0.111377, accuracy: 0.590723, macro_f1: 0.447709, mean_iou: 0.332083, nmi: 7.0e-06, ari: -0.001101, graph_auroc: 0.58025, graph_accuracy: 0.505376, paper_accuracy: 0.537942, paper_nmi: 0.381878, paper_ari: 0.344221, paper_macro_f1: 0.420272, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 3.0352
      metrics: {score: 0.583039, scorable_graphs: 48, pooled_auroc: 0.612801, pooled_ap: 0.135454, accuracy: 0.533424, macro_f1: 0.454376, mean_iou: 0.317767, nmi: 0.018741, ari: 0.003616, graph_auroc: 0.5821, graph_accuracy: 0.580645, paper_accuracy: 0.501578, paper_nmi: 0.335167, paper_ari: 0.289394, paper_macro_f1: 0.407521, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 4.4528
      metrics: {score: 0.730404, scorable_graphs: 48, pooled_auroc: 0.686815, pooled_ap: 0.184, accuracy: 0.686221, macro_f1: 0.527314, mean_iou: 0.406785, nmi: 0.017976, ari: 0.056574, graph_auroc: 0.601989, graph_accuracy: 0.580645, paper_accuracy: 0.644967, paper_nmi: 0.369452, paper_ari: 0.323152, paper_macro_f1: 0.51438, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.0533
      metrics: {score: 0.643998, scorable_graphs: 48, pooled_auroc: 0.606705, pooled_ap: 0.138124, accuracy: 0.663029, macro_f1: 0.500639, mean_iou: 0.383817, nmi: 0.00643, ari: 0.030206, graph_auroc: 0.598751, graph_accuracy: 0.580645, paper_accuracy: 0.64575, paper_nmi: 0.370715, paper_ari: 0.332766, paper_macro_f1: 0.521045, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 3.1032
      metrics: {score: 0.640234, scorable_graphs: 48, pooled_auroc: 0.588975, pooled_ap: 0.134088, accuracy: 0.664393, macro_f1: 0.496824, mean_iou: 0.38209, nmi: 0.004515, ari: 0.025708, graph_auroc: 0.608464, graph_accuracy: 0.591398, paper_accuracy: 0.644302, paper_nmi: 0.372569, paper_ari: 0.325938, paper_macro_f1: 0.507185, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.26
      metrics: {score: 0.344136, scorable_graphs: 118, pooled_auroc: 0.464731, pooled_ap: 0.142481, accuracy: 0.555094, macro_f1: 0.448456, mean_iou: 0.321321, nmi: 0.000338, ari: -0.003451, graph_auroc: 0.669959, graph_accuracy: 0.651685, paper_accuracy: 0.546865, paper_nmi: 0.232366, paper_ari: 0.17885, paper_macro_f1: 0.421575, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 5.0101
      metrics: {score: 0.40728, scorable_graphs: 118, pooled_auroc: 0.564683, pooled_ap: 0.167758, accuracy: 0.438669, macro_f1: 0.412239, mean_iou: 0.267445, nmi: 0.011639, ari: -0.02489, graph_auroc: 0.669706, graph_accuracy: 0.640449, paper_accuracy: 0.481977, paper_nmi: 0.188373, paper_ari: 0.140441, paper_macro_f1: 0.381932, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 5.3088
      metrics: {score: 0.473707, scorable_graphs: 118, pooled_auroc: 0.602104, pooled_ap: 0.184748, accuracy: 0.524948, macro_f1: 0.471472, mean_iou: 0.32447, nmi: 0.017528, ari: -3.3e-05, graph_auroc: 0.658181, graph_accuracy: 0.640449, paper_accuracy: 0.528443, paper_nmi: 0.209675, paper_ari: 0.154819, paper_macro_f1: 0.417854, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 5.8189
      metrics: {score: 0.499203, scorable_graphs: 118, pooled_auroc: 0.5618, pooled_ap: 0.158119, accuracy: 0.467256, macro_f1: 0.430143, mean_iou: 0.285029, nmi: 0.009724, ari: -0.014755, graph_auroc: 0.673886, graph_accuracy: 0.629213, paper_accuracy: 0.503177, paper_nmi: 0.208185, paper_ari: 0.147916, paper_macro_f1: 0.396596, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 6.2285
      metrics: {score: 0.41833, scorable_graphs: 118, pooled_auroc: 0.567742, pooled_ap: 0.164861, accuracy: 0.544179, macro_f1: 0.470667, mean_iou: 0.329885, nmi: 0.006241, ari: 0.006696, graph_auroc: 0.673632, graph_accuracy: 0.640449, paper_accuracy: 0.552894, paper_nmi: 0.238003, paper_ari: 0.179043, paper_macro_f1: 0.443694, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.9328
      metrics: {score: 0.443874, scorable_graphs: 155, pooled_auroc: 0.614647, pooled_ap: 0.174656, accuracy: 0.595277, macro_f1: 0.510481, mean_iou: 0.368315, nmi: 0.022391, ari: 0.029605, graph_auroc: 0.64375, graph_accuracy: 0.627049, paper_accuracy: 0.599117, paper_nmi: 0.277118, paper_ari: 0.23229, paper_macro_f1: 0.495131, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 7.0737
      metrics: {score: 0.604555, scorable_graphs: 155, pooled_auroc: 0.701801, pooled_ap: 0.258522, accuracy: 0.57691, macro_f1: 0.513469, mean_iou: 0.364474, nmi: 0.044566, ari: 0.023496, graph_auroc: 0.677404, graph_accuracy: 0.647541, paper_accuracy: 0.583277, paper_nmi: 0.271594, paper_ari: 0.222739, paper_macro_f1: 0.483889, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 5.7895
      metrics: {score: 0.665375, scorable_graphs: 155, pooled_auroc: 0.690511, pooled_ap: 0.318203, accuracy: 0.443752, macro_f1: 0.417354, mean_iou: 0.271514, nmi: 0.022166, ari: -0.032962, graph_auroc: 0.660302, graph_accuracy: 0.631148, paper_accuracy: 0.476512, paper_nmi: 0.199271, paper_ari: 0.141783, paper_macro_f1: 0.383585, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 7.7793
      metrics: {score: 0.613197, scorable_graphs: 155, pooled_auroc: 0.682184, pooled_ap: 0.285654, accuracy: 0.374877, macro_f1: 0.364533, mean_iou: 0.225905, nmi: 0.020422, ari: -0.053838, graph_auroc: 0.56717, graph_accuracy: 0.54918, paper_accuracy: 0.388288, paper_nmi: 0.207449, paper_ari: 0.178298, paper_macro_f1: 0.291429, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 7.0255
      metrics: {score: 0.684009, scorable_graphs: 155, pooled_auroc: 0.727268, pooled_ap: 0.31478, accuracy: 0.56084, macro_f1: 0.506228, mean_iou: 0.355271, nmi: 0.051586, ari: 0.013231, graph_auroc: 0.678365, graph_accuracy: 0.663934, paper_accuracy: 0.572825, paper_nmi: 0.207384, paper_ari: 0.135065, paper_macro_f1: 0.453913, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

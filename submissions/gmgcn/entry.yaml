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

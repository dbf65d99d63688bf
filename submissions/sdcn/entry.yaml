format: 1
name: sdcn
method: sdcn
options: {}
family: clustering
built_in: true
authors: igibench contributors
description: An autoencoder and a GCN that cluster together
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
      cpu_seconds: 2.9088
      metrics: {score: 0.205491, scorable_graphs: 400, pooled_auroc: 0.234088, pooled_ap: 0.219596, accuracy: 0.285409, macro_f1: 0.154785, mean_iou: 0.100523, nmi: 0.073258, ari: 0.00586, subgraph_score: 0.00125}
    - seed: 1
      status: ok
      cpu_seconds: 3.0933
      metrics: {score: 0.277036, scorable_graphs: 400, pooled_auroc: 0.28285, pooled_ap: 0.235275, accuracy: 0.251349, macro_f1: 0.143938, mean_iou: 0.09015, nmi: 0.073182, ari: 0.020773, subgraph_score: 0.017083}
    - seed: 2
      status: ok
      cpu_seconds: 2.9761
      metrics: {score: 0.507815, scorable_graphs: 400, pooled_auroc: 0.504389, pooled_ap: 0.334519, accuracy: 0.331778, macro_f1: 0.20574, mean_iou: 0.130541, nmi: 3.0e-06, ari: -1.2e-05, subgraph_score: 0.500833}
    - seed: 3
      status: ok
      cpu_seconds: 2.93
      metrics: {score: 0.31716, scorable_graphs: 400, pooled_auroc: 0.324587, pooled_ap: 0.248198, accuracy: 0.238422, macro_f1: 0.173245, mean_iou: 0.10267, nmi: 0.053664, ari: 0.032399, subgraph_score: 0.055}
    - seed: 4
      status: ok
      cpu_seconds: 2.9226
      metrics: {score: 0.290805, scorable_graphs: 400, pooled_auroc: 0.315318, pooled_ap: 0.243661, accuracy: 0.300528, macro_f1: 0.162854, mean_iou: 0.107027, nmi: 0.061646, ari: 0.003644, subgraph_score: 0.000417}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4707
      metrics: {score: 0.512086, scorable_graphs: 192, pooled_auroc: 0.575708, pooled_ap: 0.575781, accuracy: 0.551919, macro_f1: 0.551916, mean_iou: 0.381136, nmi: 0.007806, ari: 0.010706, subgraph_score: 0.527082}
    - seed: 1
      status: ok
      cpu_seconds: 3.4765
      metrics: {score: 0.494149, scorable_graphs: 192, pooled_auroc: 0.535274, pooled_ap: 0.53532, accuracy: 0.527004, macro_f1: 0.526204, mean_iou: 0.357277, nmi: 0.002055, ari: 0.002839, subgraph_score: 0.497292}
    - seed: 2
      status: ok
      cpu_seconds: 3.4315
      metrics: {score: 0.567405, scorable_graphs: 192, pooled_auroc: 0.585406, pooled_ap: 0.569685, accuracy: 0.565846, macro_f1: 0.56583, mean_iou: 0.39454, nmi: 0.012548, ari: 0.017267, subgraph_score: 0.590551}
    - seed: 3
      status: ok
      cpu_seconds: 3.3446
      metrics: {score: 0.526339, scorable_graphs: 192, pooled_auroc: 0.586066, pooled_ap: 0.593354, accuracy: 0.556561, macro_f1: 0.556011, mean_iou: 0.385215, nmi: 0.009182, ari: 0.01272, subgraph_score: 0.552251}
    - seed: 4
      status: ok
      cpu_seconds: 3.444
      metrics: {score: 0.707926, scorable_graphs: 192, pooled_auroc: 0.769264, pooled_ap: 0.771369, accuracy: 0.697694, macro_f1: 0.697681, mean_iou: 0.535725, nmi: 0.116246, ari: 0.156267, subgraph_score: 0.827209}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4535
      metrics: {score: 0.548388, scorable_graphs: 197, pooled_auroc: 0.54509, pooled_ap: 0.525474, accuracy: 0.500966, macro_f1: 0.479189, mean_iou: 0.321569, nmi: 0.0, ari: -6.8e-05, subgraph_score: 0.56321}
    - seed: 1
      status: ok
      cpu_seconds: 3.3354
      metrics: {score: 0.656687, scorable_graphs: 197, pooled_auroc: 0.660604, pooled_ap: 0.64119, accuracy: 0.579452, macro_f1: 0.572098, mean_iou: 0.402821, nmi: 0.019649, ari: 0.025177, subgraph_score: 0.700035}
    - seed: 2
      status: ok
      cpu_seconds: 3.3382
      metrics: {score: 0.544889, scorable_graphs: 197, pooled_auroc: 0.544168, pooled_ap: 0.531658, accuracy: 0.520355, macro_f1: 0.504239, mean_iou: 0.341904, nmi: 0.001275, ari: 0.001585, subgraph_score: 0.56381}
    - seed: 3
      status: ok
      cpu_seconds: 3.3215
      metrics: {score: 0.541673, scorable_graphs: 197, pooled_auroc: 0.538154, pooled_ap: 0.521433, accuracy: 0.514948, macro_f1: 0.500602, mean_iou: 0.338133, nmi: 0.000649, ari: 0.00082, subgraph_score: 0.551262}
    - seed: 4
      status: ok
      cpu_seconds: 3.3602
      metrics: {score: 0.541335, scorable_graphs: 197, pooled_auroc: 0.542677, pooled_ap: 0.520103, accuracy: 0.494554, macro_f1: 0.471422, mean_iou: 0.315289, nmi: 0.000171, ari: 4.7e-05, subgraph_score: 0.558134}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6736
      metrics: {score: 0.616957, scorable_graphs: 195, pooled_auroc: 0.625499, pooled_ap: 0.592021, accuracy: 0.589806, macro_f1: 0.588786, mean_iou: 0.417518, nmi: 0.024231, ari: 0.032183, subgraph_score: 0.65164}
    - seed: 1
      status: ok
      cpu_seconds: 3.3891
      metrics: {score: 0.584478, scorable_graphs: 195, pooled_auroc: 0.589731, pooled_ap: 0.580268, accuracy: 0.567559, macro_f1: 0.565971, mean_iou: 0.395139, nmi: 0.013911, ari: 0.018179, subgraph_score: 0.60605}
    - seed: 2
      status: ok
      cpu_seconds: 3.2896
      metrics: {score: 0.590404, scorable_graphs: 195, pooled_auroc: 0.59939, pooled_ap: 0.577125, accuracy: 0.553821, macro_f1: 0.547476, mean_iou: 0.37879, nmi: 0.009725, ari: 0.011504, subgraph_score: 0.618737}
    - seed: 3
      status: ok
      cpu_seconds: 3.3353
      metrics: {score: 0.658599, scorable_graphs: 195, pooled_auroc: 0.677845, pooled_ap: 0.648102, accuracy: 0.630162, macro_f1: 0.630081, mean_iou: 0.459964, nmi: 0.049821, ari: 0.067695, subgraph_score: 0.713019}
    - seed: 4
      status: ok
      cpu_seconds: 3.3255
      metrics: {score: 0.616356, scorable_graphs: 195, pooled_auroc: 0.640437, pooled_ap: 0.649392, accuracy: 0.596753, macro_f1: 0.596567, mean_iou: 0.425131, nmi: 0.027108, ari: 0.037369, subgraph_score: 0.646894}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.9204
      metrics: {score: 0.551543, scorable_graphs: 200, pooled_auroc: 0.545922, pooled_ap: 0.103191, accuracy: 0.587243, macro_f1: 0.449306, mean_iou: 0.331816, nmi: 0.000569, ari: 0.004814, edge_score: 0.597361, subgraph_score: 0.587917}
    - seed: 1
      status: ok
      cpu_seconds: 3.0103
      metrics: {score: 0.508965, scorable_graphs: 200, pooled_auroc: 0.506329, pooled_ap: 0.098434, accuracy: 0.448577, macro_f1: 0.379158, mean_iou: 0.254507, nmi: 2.0e-05, ari: -0.000571, edge_score: 0.532824, subgraph_score: 0.498667}
    - seed: 2
      status: ok
      cpu_seconds: 2.9508
      metrics: {score: 0.485385, scorable_graphs: 200, pooled_auroc: 0.483366, pooled_ap: 0.089931, accuracy: 0.434822, macro_f1: 0.368364, mean_iou: 0.245401, nmi: 0.00022, ari: 0.002244, edge_score: 0.508212, subgraph_score: 0.446083}
    - seed: 3
      status: ok
      cpu_seconds: 2.9285
      metrics: {score: 0.547439, scorable_graphs: 200, pooled_auroc: 0.540427, pooled_ap: 0.101771, accuracy: 0.587451, macro_f1: 0.446841, mean_iou: 0.330601, nmi: 0.000212, ari: 0.002982, edge_score: 0.591388, subgraph_score: 0.587333}
    - seed: 4
      status: ok
      cpu_seconds: 2.9374
      metrics: {score: 0.521826, scorable_graphs: 200, pooled_auroc: 0.520787, pooled_ap: 0.100338, accuracy: 0.579514, macro_f1: 0.450748, mean_iou: 0.33014, nmi: 0.00172, ari: 0.007355, edge_score: 0.554146, subgraph_score: 0.571167}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.2881
      metrics: {score: 0.566732, scorable_graphs: 100, pooled_auroc: 0.545197, pooled_ap: 0.101571, accuracy: 0.571602, macro_f1: 0.434665, mean_iou: 0.319367, nmi: 0.003129, ari: 0.007465, subgraph_score: 0.599738}
    - seed: 1
      status: ok
      cpu_seconds: 3.6221
      metrics: {score: 0.556825, scorable_graphs: 100, pooled_auroc: 0.539462, pooled_ap: 0.089182, accuracy: 0.629356, macro_f1: 0.453219, mean_iou: 0.347239, nmi: 0.001078, ari: 0.008533, subgraph_score: 0.589143}
    - seed: 2
      status: ok
      cpu_seconds: 3.3752
      metrics: {score: 0.553816, scorable_graphs: 100, pooled_auroc: 0.540829, pooled_ap: 0.085438, accuracy: 0.642444, macro_f1: 0.455314, mean_iou: 0.352539, nmi: 0.000498, ari: 0.006441, subgraph_score: 0.592095}
    - seed: 3
      status: ok
      cpu_seconds: 3.4117
      metrics: {score: 0.537991, scorable_graphs: 100, pooled_auroc: 0.534133, pooled_ap: 0.096416, accuracy: 0.453051, macro_f1: 0.37134, mean_iou: 0.252254, nmi: 0.000897, ari: -0.003147, subgraph_score: 0.551381}
    - seed: 4
      status: ok
      cpu_seconds: 3.2718
      metrics: {score: 0.525664, scorable_graphs: 100, pooled_auroc: 0.499046, pooled_ap: 0.077674, accuracy: 0.434257, macro_f1: 0.357091, mean_iou: 0.240147, nmi: 9.0e-06, ari: -0.000436, subgraph_score: 0.535452}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.7818
      metrics: {score: 0.699922, scorable_graphs: 100, pooled_auroc: 0.690566, pooled_ap: 0.112578, accuracy: 0.543972, macro_f1: 0.398632, mean_iou: 0.293002, nmi: 0.007634, ari: 0.004513, edge_score: 0.766594, subgraph_score: 0.795198}
    - seed: 1
      status: ok
      cpu_seconds: 2.7821
      metrics: {score: 0.714802, scorable_graphs: 100, pooled_auroc: 0.711813, pooled_ap: 0.125394, accuracy: 0.629487, macro_f1: 0.44033, mean_iou: 0.340669, nmi: 0.011062, ari: 0.0186, edge_score: 0.79088, subgraph_score: 0.837004}
    - seed: 2
      status: ok
      cpu_seconds: 2.7407
      metrics: {score: 0.610559, scorable_graphs: 100, pooled_auroc: 0.609302, pooled_ap: 0.065993, accuracy: 0.620003, macro_f1: 0.424018, mean_iou: 0.329474, nmi: 0.001676, ari: 0.006953, edge_score: 0.640655, subgraph_score: 0.666369}
    - seed: 3
      status: ok
      cpu_seconds: 2.7592
      metrics: {score: 0.733823, scorable_graphs: 100, pooled_auroc: 0.730868, pooled_ap: 0.143205, accuracy: 0.66084, macro_f1: 0.460948, mean_iou: 0.361434, nmi: 0.019934, ari: 0.031234, edge_score: 0.782031, subgraph_score: 0.811845}
    - seed: 4
      status: ok
      cpu_seconds: 3.0401
      metrics: {score: 0.652, scorable_graphs: 100, pooled_auroc: 0.645207, pooled_ap: 0.080256, accuracy: 0.595861, macro_f1: 0.415131, mean_iou: 0.317373, nmi: 0.002183, ari: 0.006225, edge_score: 0.64894, subgraph_score: 0.689345}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5841
      metrics: {score: 0.632171, scorable_graphs: 702, pooled_auroc: 0.637389, pooled_ap: 0.349424, accuracy: 0.694981, macro_f1: 0.544274, mean_iou: 0.419904, nmi: 0.021201, ari: 0.068547}
    - seed: 1
      status: ok
      cpu_seconds: 3.3174
      metrics: {score: 0.617171, scorable_graphs: 702, pooled_auroc: 0.613474, pooled_ap: 0.308427, accuracy: 0.475427, macro_f1: 0.418152, mean_iou: 0.28141, nmi: 0.004436, ari: -0.006433}
    - seed: 2
      status: ok
      cpu_seconds: 3.2839
      metrics: {score: 0.636423, scorable_graphs: 702, pooled_auroc: 0.633237, pooled_ap: 0.329119, accuracy: 0.751883, macro_f1: 0.578366, mean_iou: 0.459671, nmi: 0.033627, ari: 0.11218}
    - seed: 3
      status: ok
      cpu_seconds: 3.3061
      metrics: {score: 0.59928, scorable_graphs: 702, pooled_auroc: 0.599491, pooled_ap: 0.313325, accuracy: 0.628906, macro_f1: 0.498742, mean_iou: 0.371933, nmi: 0.007552, ari: 0.027162}
    - seed: 4
      status: ok
      cpu_seconds: 3.2172
      metrics: {score: 0.611939, scorable_graphs: 702, pooled_auroc: 0.615697, pooled_ap: 0.325349, accuracy: 0.556194, macro_f1: 0.464764, mean_iou: 0.330353, nmi: 0.006859, ari: 0.009478}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.2
      metrics: {score: 0.922744, scorable_graphs: 184, pooled_auroc: 0.90434, pooled_ap: 0.360766, accuracy: 0.706277, macro_f1: 0.550885, mean_iou: 0.427598, nmi: 0.125569, ari: 0.108558, edge_score: 0.914648, subgraph_score: 0.889237}
    - seed: 1
      status: ok
      cpu_seconds: 3.2622
      metrics: {score: 0.905761, scorable_graphs: 184, pooled_auroc: 0.894244, pooled_ap: 0.318542, accuracy: 0.696695, macro_f1: 0.542887, mean_iou: 0.419585, nmi: 0.1156, ari: 0.099036, edge_score: 0.926625, subgraph_score: 0.835172}
    - seed: 2
      status: ok
      cpu_seconds: 3.1204
      metrics: {score: 0.922835, scorable_graphs: 184, pooled_auroc: 0.907805, pooled_ap: 0.381625, accuracy: 0.718114, macro_f1: 0.561863, mean_iou: 0.438296, nmi: 0.144086, ari: 0.122116, edge_score: 0.919967, subgraph_score: 0.902929}
    - seed: 3
      status: ok
      cpu_seconds: 3.1842
      metrics: {score: 0.914572, scorable_graphs: 184, pooled_auroc: 0.90117, pooled_ap: 0.347577, accuracy: 0.706482, macro_f1: 0.554148, mean_iou: 0.429718, nmi: 0.142965, ari: 0.112125, edge_score: 0.905541, subgraph_score: 0.882949}
    - seed: 4
      status: ok
      cpu_seconds: 3.0859
      metrics: {score: 0.922146, scorable_graphs: 184, pooled_auroc: 0.905943, pooled_ap: 0.343132, accuracy: 0.728363, macro_f1: 0.566357, mean_iou: 0.444419, nmi: 0.133643, ari: 0.128427, edge_score: 0.922965, subgraph_score: 0.858957}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.1391
      metrics: {score: 0.776347, scorable_graphs: 112, pooled_auroc: 0.736412, pooled_ap: 0.130766, accuracy: 0.52567, macro_f1: 0.416413, mean_iou: 0.295905, nmi: 0.027758, ari: 0.00226, edge_score: 0.69645, subgraph_score: 0.669699}
    - seed: 1
      status: ok
      cpu_seconds: 3.1223
      metrics: {score: 0.758356, scorable_graphs: 112, pooled_auroc: 0.712717, pooled_ap: 0.146564, accuracy: 0.523828, macro_f1: 0.41078, mean_iou: 0.292569, nmi: 0.017763, ari: 0.002167, edge_score: 0.740456, subgraph_score: 0.639704}
    - seed: 2
      status: ok
      cpu_seconds: 3.0929
      metrics: {score: 0.773769, scorable_graphs: 112, pooled_auroc: 0.738135, pooled_ap: 0.126923, accuracy: 0.497309, macro_f1: 0.399296, mean_iou: 0.278836, nmi: 0.023947, ari: -0.004924, edge_score: 0.72809, subgraph_score: 0.657467}
    - seed: 3
      status: ok
      cpu_seconds: 3.07
      metrics: {score: 0.777333, scorable_graphs: 112, pooled_auroc: 0.7384, pooled_ap: 0.140526, accuracy: 0.553401, macro_f1: 0.430997, mean_iou: 0.311809, nmi: 0.0272, ari: 0.010108, edge_score: 0.751724, subgraph_score: 0.705989}
    - seed: 4
      status: ok
      cpu_seconds: 3.083
      metrics: {score: 0.790833, scorable_graphs: 112, pooled_auroc: 0.746921, pooled_ap: 0.129584, accuracy: 0.515199, macro_f1: 0.410848, mean_iou: 0.289935, nmi: 0.0282, ari: -0.000697, edge_score: 0.761414, subgraph_score: 0.698216}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8755
      metrics: {score: 0.965075, scorable_graphs: 47, pooled_auroc: 0.957095, pooled_ap: 0.204491, accuracy: 0.849782, macro_f1: 0.560791, mean_iou: 0.480367, nmi: 0.12799, ari: 0.143621, edge_score: 0.868003, subgraph_score: 0.964566}
    - seed: 1
      status: ok
      cpu_seconds: 2.9001
      metrics: {score: 0.967274, scorable_graphs: 47, pooled_auroc: 0.954468, pooled_ap: 0.195509, accuracy: 0.731781, macro_f1: 0.483728, mean_iou: 0.39683, nmi: 0.070607, ari: 0.057602, edge_score: 0.884142, subgraph_score: 0.915196}
    - seed: 2
      status: ok
      cpu_seconds: 2.9236
      metrics: {score: 0.953747, scorable_graphs: 47, pooled_auroc: 0.956983, pooled_ap: 0.236247, accuracy: 0.833673, macro_f1: 0.547894, mean_iou: 0.467211, nmi: 0.116041, ari: 0.12605, edge_score: 0.840711, subgraph_score: 0.920693}
    - seed: 3
      status: ok
      cpu_seconds: 2.8849
      metrics: {score: 0.944536, scorable_graphs: 47, pooled_auroc: 0.943724, pooled_ap: 0.206075, accuracy: 0.829209, macro_f1: 0.544524, mean_iou: 0.463714, nmi: 0.113073, ari: 0.121658, edge_score: 0.824878, subgraph_score: 0.781933}
    - seed: 4
      status: ok
      cpu_seconds: 2.9112
      metrics: {score: 0.954446, scorable_graphs: 47, pooled_auroc: 0.95251, pooled_ap: 0.200875, accuracy: 0.760796, macro_f1: 0.499766, mean_iou: 0.415231, nmi: 0.077916, ari: 0.071571, edge_score: 0.850824, subgraph_score: 0.966772}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8087
      metrics: {score: 0.749672, scorable_graphs: 203, pooled_auroc: 0.746022, pooled_ap: 0.271409, accuracy: 0.481904, macro_f1: 0.371153, mean_iou: 0.260963, nmi: 0.002689, ari: -0.001957, edge_score: 0.859943, subgraph_score: 0.555556}
    - seed: 1
      status: ok
      cpu_seconds: 2.802
      metrics: {score: 0.740603, scorable_graphs: 203, pooled_auroc: 0.72024, pooled_ap: 0.270253, accuracy: 0.502132, macro_f1: 0.382988, mean_iou: 0.272629, nmi: 0.00404, ari: -0.000447, edge_score: 0.916112, subgraph_score: 0.666667}
    - seed: 2
      status: ok
      cpu_seconds: 2.8442
      metrics: {score: 0.755, scorable_graphs: 203, pooled_auroc: 0.746309, pooled_ap: 0.215595, accuracy: 0.50657, macro_f1: 0.385502, mean_iou: 0.27517, nmi: 0.004312, ari: -1.5e-05, edge_score: 0.911548, subgraph_score: 0.666667}
    - seed: 3
      status: ok
      cpu_seconds: 2.8999
      metrics: {score: 0.773892, scorable_graphs: 203, pooled_auroc: 0.776215, pooled_ap: 0.228376, accuracy: 0.536941, macro_f1: 0.405915, mean_iou: 0.294285, nmi: 0.010269, ari: 0.004352, edge_score: 0.9178, subgraph_score: 0.833333}
    - seed: 4
      status: ok
      cpu_seconds: 2.7907
      metrics: {score: 0.746465, scorable_graphs: 203, pooled_auroc: 0.720603, pooled_ap: 0.233762, accuracy: 0.512852, macro_f1: 0.388973, mean_iou: 0.278737, nmi: 0.004643, ari: 0.000647, edge_score: 0.913393, subgraph_score: 0.666667}

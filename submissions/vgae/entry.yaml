format: 1
name: vgae
method: vgae
options: {}
family: clustering
built_in: true
authors: igibench contributors
description: k-means on a variational graph autoencoder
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
      cpu_seconds: 3.0547
      metrics: {score: 0.549559, scorable_graphs: 400, pooled_auroc: 0.588497, pooled_ap: 0.422715, accuracy: 0.436545, macro_f1: 0.436758, mean_iou: 0.281227, nmi: 0.038284, ari: 0.041508, subgraph_score: 0.575417}
    - seed: 1
      status: ok
      cpu_seconds: 2.988
      metrics: {score: 0.508867, scorable_graphs: 400, pooled_auroc: 0.512163, pooled_ap: 0.343231, accuracy: 0.346673, macro_f1: 0.331731, mean_iou: 0.20143, nmi: 0.001468, ari: 0.001441, subgraph_score: 0.512083}
    - seed: 2
      status: ok
      cpu_seconds: 3.0607
      metrics: {score: 0.542707, scorable_graphs: 400, pooled_auroc: 0.568568, pooled_ap: 0.393989, accuracy: 0.367581, macro_f1: 0.32528, mean_iou: 0.203712, nmi: 0.014434, ari: 0.012605, subgraph_score: 0.555417}
    - seed: 3
      status: ok
      cpu_seconds: 3.2775
      metrics: {score: 0.616444, scorable_graphs: 400, pooled_auroc: 0.675018, pooled_ap: 0.50134, accuracy: 0.451383, macro_f1: 0.423387, mean_iou: 0.278179, nmi: 0.067854, ari: 0.076176, subgraph_score: 0.66}
    - seed: 4
      status: ok
      cpu_seconds: 3.183
      metrics: {score: 0.574912, scorable_graphs: 400, pooled_auroc: 0.62943, pooled_ap: 0.450569, accuracy: 0.467289, macro_f1: 0.445543, mean_iou: 0.293795, nmi: 0.069767, ari: 0.075313, subgraph_score: 0.522083}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7889
      metrics: {score: 0.498767, scorable_graphs: 192, pooled_auroc: 0.504633, pooled_ap: 0.513672, accuracy: 0.5, macro_f1: 0.495094, mean_iou: 0.330442, nmi: 4.0e-06, ari: -7.9e-05, subgraph_score: 0.479832}
    - seed: 1
      status: ok
      cpu_seconds: 4.2402
      metrics: {score: 0.534531, scorable_graphs: 192, pooled_auroc: 0.528337, pooled_ap: 0.529858, accuracy: 0.520504, macro_f1: 0.513069, mean_iou: 0.347259, nmi: 0.001539, ari: 0.0016, subgraph_score: 0.581667}
    - seed: 2
      status: ok
      cpu_seconds: 4.3703
      metrics: {score: 0.527036, scorable_graphs: 192, pooled_auroc: 0.528633, pooled_ap: 0.535021, accuracy: 0.52182, macro_f1: 0.519897, mean_iou: 0.351827, nmi: 0.001518, ari: 0.001826, subgraph_score: 0.559883}
    - seed: 3
      status: ok
      cpu_seconds: 4.5201
      metrics: {score: 0.491778, scorable_graphs: 192, pooled_auroc: 0.500927, pooled_ap: 0.503495, accuracy: 0.505648, macro_f1: 0.500897, mean_iou: 0.33554, nmi: 6.3e-05, ari: 4.8e-05, subgraph_score: 0.486931}
    - seed: 4
      status: ok
      cpu_seconds: 4.7294
      metrics: {score: 0.498613, scorable_graphs: 192, pooled_auroc: 0.510755, pooled_ap: 0.514179, accuracy: 0.510446, macro_f1: 0.510384, mean_iou: 0.342646, nmi: 0.000311, ari: 0.000359, subgraph_score: 0.504742}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.3534
      metrics: {score: 0.523909, scorable_graphs: 197, pooled_auroc: 0.528912, pooled_ap: 0.523981, accuracy: 0.514407, macro_f1: 0.513986, mean_iou: 0.346007, nmi: 0.000621, ari: 0.000753, subgraph_score: 0.529644}
    - seed: 1
      status: ok
      cpu_seconds: 4.1933
      metrics: {score: 0.668703, scorable_graphs: 197, pooled_auroc: 0.679341, pooled_ap: 0.648, accuracy: 0.628969, macro_f1: 0.627474, mean_iou: 0.457598, nmi: 0.049234, ari: 0.06646, subgraph_score: 0.726352}
    - seed: 2
      status: ok
      cpu_seconds: 5.9074
      metrics: {score: 0.676923, scorable_graphs: 197, pooled_auroc: 0.680708, pooled_ap: 0.664087, accuracy: 0.632908, macro_f1: 0.631829, mean_iou: 0.462116, nmi: 0.052081, ari: 0.070587, subgraph_score: 0.75726}
    - seed: 3
      status: ok
      cpu_seconds: 4.2428
      metrics: {score: 0.623366, scorable_graphs: 197, pooled_auroc: 0.622712, pooled_ap: 0.592984, accuracy: 0.581151, macro_f1: 0.579714, mean_iou: 0.408589, nmi: 0.019237, ari: 0.026267, subgraph_score: 0.665332}
    - seed: 4
      status: ok
      cpu_seconds: 5.039
      metrics: {score: 0.637328, scorable_graphs: 197, pooled_auroc: 0.649319, pooled_ap: 0.616336, accuracy: 0.609811, macro_f1: 0.608065, mean_iou: 0.437356, nmi: 0.036385, ari: 0.048161, subgraph_score: 0.678516}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3341
      metrics: {score: 0.73618, scorable_graphs: 195, pooled_auroc: 0.746214, pooled_ap: 0.735633, accuracy: 0.680119, macro_f1: 0.679847, mean_iou: 0.515052, nmi: 0.095706, ari: 0.129703, subgraph_score: 0.809219}
    - seed: 1
      status: ok
      cpu_seconds: 4.8
      metrics: {score: 0.669832, scorable_graphs: 195, pooled_auroc: 0.684907, pooled_ap: 0.677176, accuracy: 0.635001, macro_f1: 0.633886, mean_iou: 0.464327, nmi: 0.053439, ari: 0.072828, subgraph_score: 0.735502}
    - seed: 2
      status: ok
      cpu_seconds: 4.2089
      metrics: {score: 0.722683, scorable_graphs: 195, pooled_auroc: 0.729395, pooled_ap: 0.726608, accuracy: 0.66521, macro_f1: 0.664863, mean_iou: 0.498071, nmi: 0.08022, ari: 0.109107, subgraph_score: 0.820772}
    - seed: 3
      status: ok
      cpu_seconds: 4.5074
      metrics: {score: 0.707463, scorable_graphs: 195, pooled_auroc: 0.706388, pooled_ap: 0.712647, accuracy: 0.640153, macro_f1: 0.639354, mean_iou: 0.470119, nmi: 0.057529, ari: 0.078499, subgraph_score: 0.771633}
    - seed: 4
      status: ok
      cpu_seconds: 5.7306
      metrics: {score: 0.741657, scorable_graphs: 195, pooled_auroc: 0.759117, pooled_ap: 0.756114, accuracy: 0.692374, macro_f1: 0.691652, mean_iou: 0.528844, nmi: 0.110052, ari: 0.147964, subgraph_score: 0.824517}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5787
      metrics: {score: 0.595065, scorable_graphs: 200, pooled_auroc: 0.579708, pooled_ap: 0.111598, accuracy: 0.423852, macro_f1: 0.37544, mean_iou: 0.24537, nmi: 0.005732, ari: -0.015475, edge_score: 0.613065, subgraph_score: 0.621083}
    - seed: 1
      status: ok
      cpu_seconds: 3.7891
      metrics: {score: 0.595113, scorable_graphs: 200, pooled_auroc: 0.575853, pooled_ap: 0.111176, accuracy: 0.422979, macro_f1: 0.374384, mean_iou: 0.244622, nmi: 0.005138, ari: -0.014727, edge_score: 0.611289, subgraph_score: 0.620083}
    - seed: 2
      status: ok
      cpu_seconds: 3.6493
      metrics: {score: 0.590184, scorable_graphs: 200, pooled_auroc: 0.572523, pooled_ap: 0.109012, accuracy: 0.425805, macro_f1: 0.377885, mean_iou: 0.247087, nmi: 0.007303, ari: -0.017274, edge_score: 0.604882, subgraph_score: 0.620167}
    - seed: 3
      status: ok
      cpu_seconds: 3.4382
      metrics: {score: 0.599752, scorable_graphs: 200, pooled_auroc: 0.577534, pooled_ap: 0.111859, accuracy: 0.432246, macro_f1: 0.380193, mean_iou: 0.250086, nmi: 0.005235, ari: -0.013354, edge_score: 0.617199, subgraph_score: 0.624}
    - seed: 4
      status: ok
      cpu_seconds: 3.7796
      metrics: {score: 0.587452, scorable_graphs: 200, pooled_auroc: 0.567942, pooled_ap: 0.107048, accuracy: 0.430044, macro_f1: 0.379936, mean_iou: 0.249308, nmi: 0.006518, ari: -0.015465, edge_score: 0.601979, subgraph_score: 0.602917}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.192
      metrics: {score: 0.861855, scorable_graphs: 100, pooled_auroc: 0.873288, pooled_ap: 0.45263, accuracy: 0.656978, macro_f1: 0.527993, mean_iou: 0.397968, nmi: 0.090664, ari: 0.072843, subgraph_score: 0.944476}
    - seed: 1
      status: ok
      cpu_seconds: 4.9522
      metrics: {score: 0.916939, scorable_graphs: 100, pooled_auroc: 0.925071, pooled_ap: 0.60693, accuracy: 0.675088, macro_f1: 0.546396, mean_iou: 0.414982, nmi: 0.121642, ari: 0.092094, subgraph_score: 0.987476}
    - seed: 2
      status: ok
      cpu_seconds: 5.0938
      metrics: {score: 0.906552, scorable_graphs: 100, pooled_auroc: 0.9105, pooled_ap: 0.556957, accuracy: 0.692817, macro_f1: 0.557737, mean_iou: 0.427714, nmi: 0.12301, ari: 0.106498, subgraph_score: 0.983143}
    - seed: 3
      status: ok
      cpu_seconds: 4.1744
      metrics: {score: 0.89462, scorable_graphs: 100, pooled_auroc: 0.909891, pooled_ap: 0.516468, accuracy: 0.639857, macro_f1: 0.522128, mean_iou: 0.389078, nmi: 0.109717, ari: 0.064374, subgraph_score: 0.986405}
    - seed: 4
      status: ok
      cpu_seconds: 4.4869
      metrics: {score: 0.903674, scorable_graphs: 100, pooled_auroc: 0.915971, pooled_ap: 0.609493, accuracy: 0.65226, macro_f1: 0.529445, mean_iou: 0.397374, nmi: 0.108139, ari: 0.072857, subgraph_score: 0.979452}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.9053
      metrics: {score: 0.767713, scorable_graphs: 100, pooled_auroc: 0.772275, pooled_ap: 0.294124, accuracy: 0.551889, macro_f1: 0.410208, mean_iou: 0.301042, nmi: 0.020157, ari: 0.007861, edge_score: 0.776952, subgraph_score: 0.790952}
    - seed: 1
      status: ok
      cpu_seconds: 2.759
      metrics: {score: 0.778862, scorable_graphs: 100, pooled_auroc: 0.77915, pooled_ap: 0.267211, accuracy: 0.552594, macro_f1: 0.411434, mean_iou: 0.301858, nmi: 0.022061, ari: 0.008234, edge_score: 0.776295, subgraph_score: 0.791111}
    - seed: 2
      status: ok
      cpu_seconds: 2.9193
      metrics: {score: 0.718287, scorable_graphs: 100, pooled_auroc: 0.728193, pooled_ap: 0.20667, accuracy: 0.551967, macro_f1: 0.406633, mean_iou: 0.299339, nmi: 0.013459, ari: 0.006868, edge_score: 0.732276, subgraph_score: 0.791627}
    - seed: 3
      status: ok
      cpu_seconds: 2.6861
      metrics: {score: 0.746333, scorable_graphs: 100, pooled_auroc: 0.756449, pooled_ap: 0.361305, accuracy: 0.575404, macro_f1: 0.42172, mean_iou: 0.314086, nmi: 0.02015, ari: 0.012691, edge_score: 0.761996, subgraph_score: 0.804524}
    - seed: 4
      status: ok
      cpu_seconds: 2.9177
      metrics: {score: 0.630297, scorable_graphs: 100, pooled_auroc: 0.633371, pooled_ap: 0.109501, accuracy: 0.52955, macro_f1: 0.387499, mean_iou: 0.283249, nmi: 0.003374, ari: 0.002018, edge_score: 0.630959, subgraph_score: 0.624583}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5844
      metrics: {score: 0.51065, scorable_graphs: 702, pooled_auroc: 0.541906, pooled_ap: 0.169052, accuracy: 0.35066, macro_f1: 0.328536, mean_iou: 0.202952, nmi: 0.000106, ari: 0.003997}
    - seed: 1
      status: ok
      cpu_seconds: 2.8606
      metrics: {score: 0.4926, scorable_graphs: 702, pooled_auroc: 0.515734, pooled_ap: 0.162233, accuracy: 0.333209, macro_f1: 0.317155, mean_iou: 0.193082, nmi: 5.0e-06, ari: -0.00098}
    - seed: 2
      status: ok
      cpu_seconds: 2.4015
      metrics: {score: 0.497595, scorable_graphs: 702, pooled_auroc: 0.521895, pooled_ap: 0.166035, accuracy: 0.322694, macro_f1: 0.307518, mean_iou: 0.186048, nmi: 0.000415, ari: 0.0093}
    - seed: 3
      status: ok
      cpu_seconds: 2.4657
      metrics: {score: 0.515245, scorable_graphs: 702, pooled_auroc: 0.53865, pooled_ap: 0.161872, accuracy: 0.355135, macro_f1: 0.331796, mean_iou: 0.20565, nmi: 7.7e-05, ari: 0.003316}
    - seed: 4
      status: ok
      cpu_seconds: 2.4081
      metrics: {score: 0.486399, scorable_graphs: 702, pooled_auroc: 0.526036, pooled_ap: 0.157104, accuracy: 0.484674, macro_f1: 0.411404, mean_iou: 0.280862, nmi: 3.8e-05, ari: -0.000306}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6167
      metrics: {score: 0.813073, scorable_graphs: 184, pooled_auroc: 0.820007, pooled_ap: 0.197065, accuracy: 0.645657, macro_f1: 0.505856, mean_iou: 0.381302, nmi: 0.085693, ari: 0.059485, edge_score: 0.796852, subgraph_score: 0.766272}
    - seed: 1
      status: ok
      cpu_seconds: 2.7617
      metrics: {score: 0.840283, scorable_graphs: 184, pooled_auroc: 0.840822, pooled_ap: 0.225391, accuracy: 0.635255, macro_f1: 0.502351, mean_iou: 0.376002, nmi: 0.097202, ari: 0.055241, edge_score: 0.806964, subgraph_score: 0.792914}
    - seed: 2
      status: ok
      cpu_seconds: 2.6728
      metrics: {score: 0.838579, scorable_graphs: 184, pooled_auroc: 0.83464, pooled_ap: 0.199809, accuracy: 0.634179, macro_f1: 0.500775, mean_iou: 0.374756, nmi: 0.092557, ari: 0.053987, edge_score: 0.810363, subgraph_score: 0.775793}
    - seed: 3
      status: ok
      cpu_seconds: 2.3667
      metrics: {score: 0.853244, scorable_graphs: 184, pooled_auroc: 0.855116, pooled_ap: 0.249587, accuracy: 0.671381, macro_f1: 0.524035, mean_iou: 0.40012, nmi: 0.0991, ari: 0.077901, edge_score: 0.846525, subgraph_score: 0.778277}
    - seed: 4
      status: ok
      cpu_seconds: 2.4921
      metrics: {score: 0.822295, scorable_graphs: 184, pooled_auroc: 0.832214, pooled_ap: 0.189453, accuracy: 0.650628, macro_f1: 0.510661, mean_iou: 0.385664, nmi: 0.093748, ari: 0.063896, edge_score: 0.793371, subgraph_score: 0.77818}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5366
      metrics: {score: 0.778948, scorable_graphs: 112, pooled_auroc: 0.776224, pooled_ap: 0.15796, accuracy: 0.582974, macro_f1: 0.453194, mean_iou: 0.332509, nmi: 0.043531, ari: 0.021648, edge_score: 0.776686, subgraph_score: 0.780173}
    - seed: 1
      status: ok
      cpu_seconds: 2.3153
      metrics: {score: 0.692215, scorable_graphs: 112, pooled_auroc: 0.72366, pooled_ap: 0.140945, accuracy: 0.592815, macro_f1: 0.449373, mean_iou: 0.333608, nmi: 0.023868, ari: 0.020645, edge_score: 0.700762, subgraph_score: 0.679536}
    - seed: 2
      status: ok
      cpu_seconds: 2.4429
      metrics: {score: 0.778277, scorable_graphs: 112, pooled_auroc: 0.771505, pooled_ap: 0.152873, accuracy: 0.559461, macro_f1: 0.439072, mean_iou: 0.317813, nmi: 0.039382, ari: 0.012914, edge_score: 0.791025, subgraph_score: 0.812156}
    - seed: 3
      status: ok
      cpu_seconds: 2.5174
      metrics: {score: 0.731078, scorable_graphs: 112, pooled_auroc: 0.739723, pooled_ap: 0.146661, accuracy: 0.566297, macro_f1: 0.441153, mean_iou: 0.321019, nmi: 0.035103, ari: 0.014828, edge_score: 0.728343, subgraph_score: 0.718043}
    - seed: 4
      status: ok
      cpu_seconds: 2.5712
      metrics: {score: 0.764721, scorable_graphs: 112, pooled_auroc: 0.767932, pooled_ap: 0.151412, accuracy: 0.564018, macro_f1: 0.441339, mean_iou: 0.320402, nmi: 0.038832, ari: 0.014423, edge_score: 0.783545, subgraph_score: 0.834659}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.3421
      metrics: {score: 0.849499, scorable_graphs: 47, pooled_auroc: 0.893093, pooled_ap: 0.187633, accuracy: 0.61116, macro_f1: 0.420583, mean_iou: 0.324939, nmi: 0.039309, ari: 0.018146, edge_score: 0.687874, subgraph_score: 0.833193}
    - seed: 1
      status: ok
      cpu_seconds: 2.3626
      metrics: {score: 0.875449, scorable_graphs: 47, pooled_auroc: 0.897654, pooled_ap: 0.120343, accuracy: 0.596507, macro_f1: 0.41344, mean_iou: 0.31676, nmi: 0.038336, ari: 0.01511, edge_score: 0.788871, subgraph_score: 0.865476}
    - seed: 2
      status: ok
      cpu_seconds: 2.1801
      metrics: {score: 0.912867, scorable_graphs: 47, pooled_auroc: 0.924957, pooled_ap: 0.225132, accuracy: 0.575255, macro_f1: 0.402594, mean_iou: 0.304773, nmi: 0.03468, ari: 0.0108, edge_score: 0.797898, subgraph_score: 0.931373}
    - seed: 3
      status: ok
      cpu_seconds: 2.4788
      metrics: {score: 0.862563, scorable_graphs: 47, pooled_auroc: 0.904895, pooled_ap: 0.196512, accuracy: 0.647065, macro_f1: 0.437492, mean_iou: 0.344935, nmi: 0.040018, ari: 0.025932, edge_score: 0.721614, subgraph_score: 0.822514}
    - seed: 4
      status: ok
      cpu_seconds: 2.4411
      metrics: {score: 0.836204, scorable_graphs: 47, pooled_auroc: 0.862141, pooled_ap: 0.103798, accuracy: 0.609122, macro_f1: 0.417062, mean_iou: 0.322568, nmi: 0.028669, ari: 0.015952, edge_score: 0.730952, subgraph_score: 0.852801}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.801
      metrics: {score: 0.984812, scorable_graphs: 203, pooled_auroc: 0.982722, pooled_ap: 0.723239, accuracy: 0.593073, macro_f1: 0.460608, mean_iou: 0.339605, nmi: 0.090081, ari: 0.028423, edge_score: 0.992648, subgraph_score: 0.666667}
    - seed: 1
      status: ok
      cpu_seconds: 1.7992
      metrics: {score: 0.898774, scorable_graphs: 203, pooled_auroc: 0.954192, pooled_ap: 0.592753, accuracy: 0.603446, macro_f1: 0.467018, mean_iou: 0.346304, nmi: 0.092986, ari: 0.033375, edge_score: 0.876104, subgraph_score: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 1.7472
      metrics: {score: 0.990805, scorable_graphs: 203, pooled_auroc: 0.985883, pooled_ap: 0.715944, accuracy: 0.593764, macro_f1: 0.461034, mean_iou: 0.34005, nmi: 0.090271, ari: 0.028746, edge_score: 0.988205, subgraph_score: 0.833333}
    - seed: 3
      status: ok
      cpu_seconds: 1.6992
      metrics: {score: 0.982351, scorable_graphs: 203, pooled_auroc: 0.97732, pooled_ap: 0.682768, accuracy: 0.579126, macro_f1: 0.451624, mean_iou: 0.330478, nmi: 0.082375, ari: 0.021982, edge_score: 0.989479, subgraph_score: 0.722222}
    - seed: 4
      status: ok
      cpu_seconds: 1.7504
      metrics: {score: 0.943776, scorable_graphs: 203, pooled_auroc: 0.971599, pooled_ap: 0.65016, accuracy: 0.597222, macro_f1: 0.463169, mean_iou: 0.342278, nmi: 0.091228, ari: 0.030378, edge_score: 0.948658, subgraph_score: 1.0}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3887
      metrics: {score: 0.958937, scorable_graphs: 20, pooled_auroc: 0.973696, pooled_ap: 0.95876, accuracy: 0.9275, macro_f1: 0.927472, mean_iou: 0.864757, nmi: 0.628189, ari: 0.730891, paper_accuracy: 0.9275, paper_nmi: 0.569384, paper_ari: 0.700934, paper_macro_f1: 0.89082, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.3721
      metrics: {score: 0.978406, scorable_graphs: 20, pooled_auroc: 0.985571, pooled_ap: 0.969565, accuracy: 0.9565, macro_f1: 0.956491, mean_iou: 0.916611, nmi: 0.745216, ari: 0.833486, paper_accuracy: 0.9565, paper_nmi: 0.698102, paper_ari: 0.812348, paper_macro_f1: 0.93275, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 1.3653
      metrics: {score: 0.962938, scorable_graphs: 20, pooled_auroc: 0.975924, pooled_ap: 0.965103, accuracy: 0.927, macro_f1: 0.926934, mean_iou: 0.863826, nmi: 0.631064, ari: 0.729181, paper_accuracy: 0.927, paper_nmi: 0.558115, paper_ari: 0.696422, paper_macro_f1: 0.888621, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.3992
      metrics: {score: 0.961625, scorable_graphs: 20, pooled_auroc: 0.975729, pooled_ap: 0.942759, accuracy: 0.937, macro_f1: 0.936918, mean_iou: 0.881331, nmi: 0.675054, ari: 0.763758, paper_accuracy: 0.937, paper_nmi: 0.615486, paper_ari: 0.735977, paper_macro_f1: 0.904759, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.4471
      metrics: {score: 0.968156, scorable_graphs: 20, pooled_auroc: 0.973893, pooled_ap: 0.949105, accuracy: 0.9335, macro_f1: 0.933472, mean_iou: 0.875247, nmi: 0.651416, ari: 0.751565, paper_accuracy: 0.9335, paper_nmi: 0.598531, paper_ari: 0.724236, paper_macro_f1: 0.899954, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.8704
      metrics: {score: 0.513194, scorable_graphs: 236, pooled_auroc: 0.574691, pooled_ap: 0.173229, accuracy: 0.42617, macro_f1: 0.379498, mean_iou: 0.247948, nmi: 0.002214, ari: -0.009732, paper_accuracy: 0.41086, paper_nmi: 0.180294, paper_ari: 0.130207, paper_macro_f1: 0.324828, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 1.864
      metrics: {score: 0.535225, scorable_graphs: 236, pooled_auroc: 0.593603, pooled_ap: 0.178003, accuracy: 0.310107, macro_f1: 0.298576, mean_iou: 0.17878, nmi: 0.002188, ari: -0.021921, paper_accuracy: 0.314868, paper_nmi: 0.206878, paper_ari: 0.171101, paper_macro_f1: 0.265217, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 1.8058
      metrics: {score: 0.482135, scorable_graphs: 236, pooled_auroc: 0.565709, pooled_ap: 0.166179, accuracy: 0.375532, macro_f1: 0.347574, mean_iou: 0.218481, nmi: 0.003144, ari: -0.018447, paper_accuracy: 0.363194, paper_nmi: 0.220968, paper_ari: 0.191415, paper_macro_f1: 0.297156, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 1.9749
      metrics: {score: 0.484543, scorable_graphs: 236, pooled_auroc: 0.546425, pooled_ap: 0.148674, accuracy: 0.518331, macro_f1: 0.429189, mean_iou: 0.300037, nmi: 0.001568, ari: 0.001139, paper_accuracy: 0.475207, paper_nmi: 0.220363, paper_ari: 0.178339, paper_macro_f1: 0.36425, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 1.8598
      metrics: {score: 0.531449, scorable_graphs: 236, pooled_auroc: 0.591716, pooled_ap: 0.173094, accuracy: 0.563905, macro_f1: 0.458762, mean_iou: 0.329509, nmi: 0.00513, ari: 0.009615, paper_accuracy: 0.52682, paper_nmi: 0.200854, paper_ari: 0.162639, paper_macro_f1: 0.406985, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4315
      metrics: {score: 0.466713, scorable_graphs: 145, pooled_auroc: 0.472791, pooled_ap: 0.139959, accuracy: 0.28778, macro_f1: 0.276191, mean_iou: 0.163506, nmi: 0.002141, ari: 0.02388, paper_accuracy: 0.353116, paper_nmi: 0.254837, paper_ari: 0.20431, paper_macro_f1: 0.310699, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 1.57
      metrics: {score: 0.468112, scorable_graphs: 145, pooled_auroc: 0.475738, pooled_ap: 0.138879, accuracy: 0.265365, macro_f1: 0.258192, mean_iou: 0.150249, nmi: 0.002672, ari: 0.02917, paper_accuracy: 0.33408, paper_nmi: 0.24813, paper_ari: 0.202335, paper_macro_f1: 0.297111, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 1.5697
      metrics: {score: 0.442898, scorable_graphs: 145, pooled_auroc: 0.44766, pooled_ap: 0.127048, accuracy: 0.249096, macro_f1: 0.243637, mean_iou: 0.140243, nmi: 0.005957, ari: 0.046269, paper_accuracy: 0.32562, paper_nmi: 0.276704, paper_ari: 0.23881, paper_macro_f1: 0.291114, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 1.4462
      metrics: {score: 0.47714, scorable_graphs: 145, pooled_auroc: 0.479955, pooled_ap: 0.119422, accuracy: 0.256688, macro_f1: 0.252042, mean_iou: 0.145495, nmi: 0.000769, ari: 0.015984, paper_accuracy: 0.325154, paper_nmi: 0.253203, paper_ari: 0.199076, paper_macro_f1: 0.290805, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 1.4973
      metrics: {score: 0.479948, scorable_graphs: 145, pooled_auroc: 0.477818, pooled_ap: 0.149052, accuracy: 0.270065, macro_f1: 0.260474, mean_iou: 0.15244, nmi: 0.00599, ari: 0.042956, paper_accuracy: 0.349548, paper_nmi: 0.289277, paper_ari: 0.247494, paper_macro_f1: 0.304446, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.1569
      metrics: {score: 0.500846, scorable_graphs: 48, pooled_auroc: 0.536649, pooled_ap: 0.143179, accuracy: 0.728513, macro_f1: 0.544355, mean_iou: 0.430615, nmi: 0.019107, ari: 0.073222, paper_accuracy: 0.648458, paper_nmi: 0.386966, paper_ari: 0.34996, paper_macro_f1: 0.504092, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 1.1814
      metrics: {score: 0.503981, scorable_graphs: 48, pooled_auroc: 0.563562, pooled_ap: 0.158511, accuracy: 0.638472, macro_f1: 0.497744, mean_iou: 0.374376, nmi: 0.010409, ari: 0.031409, paper_accuracy: 0.58333, paper_nmi: 0.35337, paper_ari: 0.309279, paper_macro_f1: 0.451445, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 1.154
      metrics: {score: 0.522512, scorable_graphs: 48, pooled_auroc: 0.539301, pooled_ap: 0.144342, accuracy: 0.594816, macro_f1: 0.471565, mean_iou: 0.346056, nmi: 0.005809, ari: 0.015515, paper_accuracy: 0.565129, paper_nmi: 0.346285, paper_ari: 0.308678, paper_macro_f1: 0.450241, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 1.152
      metrics: {score: 0.533178, scorable_graphs: 48, pooled_auroc: 0.592875, pooled_ap: 0.15859, accuracy: 0.697135, macro_f1: 0.532483, mean_iou: 0.413365, nmi: 0.018707, ari: 0.061495, paper_accuracy: 0.614713, paper_nmi: 0.347575, paper_ari: 0.299567, paper_macro_f1: 0.462599, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 1.1014
      metrics: {score: 0.452496, scorable_graphs: 48, pooled_auroc: 0.509049, pooled_ap: 0.130439, accuracy: 0.729877, macro_f1: 0.534325, mean_iou: 0.424964, nmi: 0.012288, ari: 0.059541, paper_accuracy: 0.649551, paper_nmi: 0.351943, paper_ari: 0.311628, paper_macro_f1: 0.489175, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.245
      metrics: {score: 0.494049, scorable_graphs: 118, pooled_auroc: 0.543308, pooled_ap: 0.203806, accuracy: 0.307173, macro_f1: 0.302408, mean_iou: 0.1795, nmi: 0.00013, ari: 0.00578, paper_accuracy: 0.324413, paper_nmi: 0.269782, paper_ari: 0.222373, paper_macro_f1: 0.277947, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 1.2572
      metrics: {score: 0.520685, scorable_graphs: 118, pooled_auroc: 0.52782, pooled_ap: 0.214806, accuracy: 0.317568, macro_f1: 0.309576, mean_iou: 0.185424, nmi: 0.001139, ari: 0.016688, paper_accuracy: 0.337336, paper_nmi: 0.252188, paper_ari: 0.209111, paper_macro_f1: 0.289911, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 1.3215
      metrics: {score: 0.533304, scorable_graphs: 118, pooled_auroc: 0.543192, pooled_ap: 0.207854, accuracy: 0.344595, macro_f1: 0.333062, mean_iou: 0.203135, nmi: 1.0e-06, ari: 0.000204, paper_accuracy: 0.363041, paper_nmi: 0.27224, paper_ari: 0.223913, paper_macro_f1: 0.31325, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 1.3192
      metrics: {score: 0.507209, scorable_graphs: 118, pooled_auroc: 0.525861, pooled_ap: 0.2003, accuracy: 0.346154, macro_f1: 0.333413, mean_iou: 0.203738, nmi: 0.000117, ari: 0.004466, paper_accuracy: 0.359615, paper_nmi: 0.267163, paper_ari: 0.20224, paper_macro_f1: 0.309843, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 1.3938
      metrics: {score: 0.469904, scorable_graphs: 118, pooled_auroc: 0.489661, pooled_ap: 0.200966, accuracy: 0.306133, macro_f1: 0.299799, mean_iou: 0.178139, nmi: 0.001859, ari: 0.022489, paper_accuracy: 0.327619, paper_nmi: 0.265565, paper_ari: 0.218098, paper_macro_f1: 0.282562, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4786
      metrics: {score: 0.460603, scorable_graphs: 155, pooled_auroc: 0.519152, pooled_ap: 0.167955, accuracy: 0.581174, macro_f1: 0.465169, mean_iou: 0.338323, nmi: 0.000164, ari: 0.002773, paper_accuracy: 0.531919, paper_nmi: 0.149522, paper_ari: 0.080586, paper_macro_f1: 0.392804, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 1.4852
      metrics: {score: 0.507231, scorable_graphs: 155, pooled_auroc: 0.537638, pooled_ap: 0.176352, accuracy: 0.718268, macro_f1: 0.532499, mean_iou: 0.420131, nmi: 0.006397, ari: 0.045502, paper_accuracy: 0.644943, paper_nmi: 0.180647, paper_ari: 0.124007, paper_macro_f1: 0.461853, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 1.4757
      metrics: {score: 0.455738, scorable_graphs: 155, pooled_auroc: 0.51213, pooled_ap: 0.170553, accuracy: 0.471302, macro_f1: 0.409694, mean_iou: 0.275968, nmi: 6.4e-05, ari: 0.000478, paper_accuracy: 0.418511, paper_nmi: 0.201128, paper_ari: 0.146756, paper_macro_f1: 0.329478, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 1.4761
      metrics: {score: 0.472635, scorable_graphs: 155, pooled_auroc: 0.528672, pooled_ap: 0.181151, accuracy: 0.602493, macro_f1: 0.475787, mean_iou: 0.350771, nmi: 0.000435, ari: 0.005795, paper_accuracy: 0.526944, paper_nmi: 0.186439, paper_ari: 0.123679, paper_macro_f1: 0.387428, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 1.5402
      metrics: {score: 0.51175, scorable_graphs: 155, pooled_auroc: 0.542655, pooled_ap: 0.174717, accuracy: 0.623811, macro_f1: 0.494073, mean_iou: 0.36767, nmi: 0.00271, ari: 0.017131, paper_accuracy: 0.536794, paper_nmi: 0.181071, paper_ari: 0.127109, paper_macro_f1: 0.392572, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5244
      metrics: {score: 0.991844, scorable_graphs: 20, pooled_auroc: 0.994476, pooled_ap: 0.992945, accuracy: 0.9675, macro_f1: 0.967493, mean_iou: 0.937034, nmi: 0.797849, ari: 0.874162, paper_accuracy: 0.9675, paper_nmi: 0.76951, paper_ari: 0.860077, paper_macro_f1: 0.95121, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.61
      metrics: {score: 0.984594, scorable_graphs: 20, pooled_auroc: 0.986192, pooled_ap: 0.964728, accuracy: 0.953, macro_f1: 0.952973, mean_iou: 0.910172, nmi: 0.735142, ari: 0.820747, paper_accuracy: 0.953, paper_nmi: 0.712007, paper_ari: 0.805615, paper_macro_f1: 0.931729, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 1.5518
      metrics: {score: 0.988906, scorable_graphs: 20, pooled_auroc: 0.991012, pooled_ap: 0.990557, accuracy: 0.9575, macro_f1: 0.957488, mean_iou: 0.918445, nmi: 0.750819, ari: 0.837144, paper_accuracy: 0.9575, paper_nmi: 0.728633, paper_ari: 0.81961, paper_macro_f1: 0.936805, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.5992
      metrics: {score: 0.979469, scorable_graphs: 20, pooled_auroc: 0.985561, pooled_ap: 0.968489, accuracy: 0.955, macro_f1: 0.954965, mean_iou: 0.913814, nmi: 0.747949, ari: 0.828014, paper_accuracy: 0.955, paper_nmi: 0.707635, paper_ari: 0.80889, paper_macro_f1: 0.932095, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.4924
      metrics: {score: 0.978656, scorable_graphs: 20, pooled_auroc: 0.983073, pooled_ap: 0.980864, accuracy: 0.94, macro_f1: 0.939971, mean_iou: 0.886744, nmi: 0.67796, ari: 0.774287, paper_accuracy: 0.94, paper_nmi: 0.629003, paper_ari: 0.749436, paper_macro_f1: 0.910625, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4233
      metrics: {score: 0.951562, scorable_graphs: 20, pooled_auroc: 0.97455, pooled_ap: 0.967295, accuracy: 0.925, macro_f1: 0.924983, mean_iou: 0.860438, nmi: 0.617594, ari: 0.721803, paper_accuracy: 0.925, paper_nmi: 0.649111, paper_ari: 0.70153, paper_macro_f1: 0.889324, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 1.3735
      metrics: {score: 0.930469, scorable_graphs: 20, pooled_auroc: 0.957825, pooled_ap: 0.914127, accuracy: 0.915, macro_f1: 0.914947, mean_iou: 0.843235, nmi: 0.585043, ari: 0.68812, paper_accuracy: 0.915, paper_nmi: 0.582162, paper_ari: 0.656283, paper_macro_f1: 0.870344, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 1.425
      metrics: {score: 0.960938, scorable_graphs: 20, pooled_auroc: 0.97975, pooled_ap: 0.967989, accuracy: 0.9525, macro_f1: 0.952476, mean_iou: 0.909266, nmi: 0.731781, ari: 0.818571, paper_accuracy: 0.9525, paper_nmi: 0.7495, paper_ari: 0.790563, paper_macro_f1: 0.920254, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 1.4227
      metrics: {score: 0.990625, scorable_graphs: 20, pooled_auroc: 0.993975, pooled_ap: 0.993755, accuracy: 0.95, macro_f1: 0.949899, mean_iou: 0.904587, nmi: 0.747156, ari: 0.809526, paper_accuracy: 0.95, paper_nmi: 0.736267, paper_ari: 0.781105, paper_macro_f1: 0.915024, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 1.3878
      metrics: {score: 0.978125, scorable_graphs: 20, pooled_auroc: 0.97465, pooled_ap: 0.93869, accuracy: 0.955, macro_f1: 0.954972, mean_iou: 0.913826, nmi: 0.745186, ari: 0.827669, paper_accuracy: 0.955, paper_nmi: 0.764529, paper_ari: 0.810764, paper_macro_f1: 0.931719, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4792
      metrics: {score: 0.731358, scorable_graphs: 200, pooled_auroc: 0.74201, pooled_ap: 0.477661, accuracy: 0.480133, macro_f1: 0.478114, mean_iou: 0.314612, nmi: 0.100682, ari: 0.102495, subgraph_score: 0.81075}
    - seed: 1
      status: ok
      cpu_seconds: 4.5436
      metrics: {score: 0.683846, scorable_graphs: 200, pooled_auroc: 0.692833, pooled_ap: 0.438829, accuracy: 0.439935, macro_f1: 0.437909, mean_iou: 0.281207, nmi: 0.070645, ari: 0.06923, subgraph_score: 0.744547}
    - seed: 2
      status: ok
      cpu_seconds: 4.8208
      metrics: {score: 0.730998, scorable_graphs: 200, pooled_auroc: 0.74604, pooled_ap: 0.496663, accuracy: 0.489564, macro_f1: 0.489736, mean_iou: 0.324765, nmi: 0.110334, ari: 0.10786, subgraph_score: 0.814021}
    - seed: 3
      status: ok
      cpu_seconds: 4.8978
      metrics: {score: 0.703114, scorable_graphs: 200, pooled_auroc: 0.716566, pooled_ap: 0.455312, accuracy: 0.463899, macro_f1: 0.464798, mean_iou: 0.304511, nmi: 0.090899, ari: 0.090349, subgraph_score: 0.77329}
    - seed: 4
      status: ok
      cpu_seconds: 4.6506
      metrics: {score: 0.690868, scorable_graphs: 200, pooled_auroc: 0.704767, pooled_ap: 0.442388, accuracy: 0.450989, macro_f1: 0.445976, mean_iou: 0.288797, nmi: 0.079479, ari: 0.080938, subgraph_score: 0.755568}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1271
      metrics: {score: 0.699897, scorable_graphs: 195, pooled_auroc: 0.706097, pooled_ap: 0.695798, subgraph_score: 0.778966}
    - seed: 1
      status: ok
      cpu_seconds: 4.8954
      metrics: {score: 0.704857, scorable_graphs: 195, pooled_auroc: 0.705686, pooled_ap: 0.690269, subgraph_score: 0.790547}
    - seed: 2
      status: ok
      cpu_seconds: 4.8225
      metrics: {score: 0.749356, scorable_graphs: 195, pooled_auroc: 0.744886, pooled_ap: 0.727073, subgraph_score: 0.844638}
    - seed: 3
      status: ok
      cpu_seconds: 4.545
      metrics: {score: 0.717136, scorable_graphs: 195, pooled_auroc: 0.712162, pooled_ap: 0.693978, subgraph_score: 0.802172}
    - seed: 4
      status: ok
      cpu_seconds: 4.8055
      metrics: {score: 0.711353, scorable_graphs: 195, pooled_auroc: 0.72293, pooled_ap: 0.70987, subgraph_score: 0.802094}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7942
      metrics: {score: 0.699193, scorable_graphs: 100, pooled_auroc: 0.715603, pooled_ap: 0.135089, accuracy: 0.791792, macro_f1: 0.571392, mean_iou: 0.467907, nmi: 0.043585, ari: 0.124563, subgraph_score: 0.772667}
    - seed: 1
      status: ok
      cpu_seconds: 4.8468
      metrics: {score: 0.74918, scorable_graphs: 100, pooled_auroc: 0.739623, pooled_ap: 0.162442, accuracy: 0.732681, macro_f1: 0.552261, mean_iou: 0.436843, nmi: 0.052567, ari: 0.102184, subgraph_score: 0.832619}
    - seed: 2
      status: ok
      cpu_seconds: 5.5143
      metrics: {score: 0.666266, scorable_graphs: 100, pooled_auroc: 0.656691, pooled_ap: 0.10889, accuracy: 0.720256, macro_f1: 0.518769, mean_iou: 0.412658, nmi: 0.018631, ari: 0.059884, subgraph_score: 0.725786}
    - seed: 3
      status: ok
      cpu_seconds: 4.2053
      metrics: {score: 0.741213, scorable_graphs: 100, pooled_auroc: 0.73462, pooled_ap: 0.144437, accuracy: 0.751807, macro_f1: 0.55719, mean_iou: 0.446047, nmi: 0.046793, ari: 0.107388, subgraph_score: 0.80231}
    - seed: 4
      status: ok
      cpu_seconds: 4.3289
      metrics: {score: 0.726615, scorable_graphs: 100, pooled_auroc: 0.722315, pooled_ap: 0.145299, accuracy: 0.786145, macro_f1: 0.575392, mean_iou: 0.468653, nmi: 0.051158, ari: 0.131182, subgraph_score: 0.821071}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6787
      metrics: {score: 0.952015, scorable_graphs: 999, pooled_auroc: 0.952747, pooled_ap: 0.835493, accuracy: 0.749071, macro_f1: 0.708433, mean_iou: 0.559584, nmi: 0.262598, ari: 0.242624, edge_score: 0.960411, subgraph_score: 0.979645}
    - seed: 1
      status: ok
      cpu_seconds: 2.6471
      metrics: {score: 0.927423, scorable_graphs: 999, pooled_auroc: 0.936367, pooled_ap: 0.788028, accuracy: 0.776884, macro_f1: 0.732973, mean_iou: 0.590112, nmi: 0.282934, ari: 0.29577, edge_score: 0.944481, subgraph_score: 0.989821}
    - seed: 2
      status: ok
      cpu_seconds: 2.5354
      metrics: {score: 0.955685, scorable_graphs: 999, pooled_auroc: 0.954417, pooled_ap: 0.83744, accuracy: 0.763937, macro_f1: 0.723018, mean_iou: 0.577154, nmi: 0.287242, ari: 0.27155, edge_score: 0.963328, subgraph_score: 0.990446}
    - seed: 3
      status: ok
      cpu_seconds: 2.5897
      metrics: {score: 0.957384, scorable_graphs: 999, pooled_auroc: 0.959191, pooled_ap: 0.85572, accuracy: 0.74086, macro_f1: 0.703113, mean_iou: 0.552499, nmi: 0.275651, ari: 0.228787, edge_score: 0.964015, subgraph_score: 0.993172}
    - seed: 4
      status: ok
      cpu_seconds: 2.704
      metrics: {score: 0.948346, scorable_graphs: 999, pooled_auroc: 0.949463, pooled_ap: 0.827725, accuracy: 0.767119, macro_f1: 0.724796, mean_iou: 0.579691, nmi: 0.279843, ari: 0.27695, edge_score: 0.959136, subgraph_score: 0.991165}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4756
      metrics: {score: 0.745022, scorable_graphs: 226, pooled_auroc: 0.754778, subgraph_score: 0.828652}
    - seed: 1
      status: ok
      cpu_seconds: 1.5162
      metrics: {score: 0.70949, scorable_graphs: 226, pooled_auroc: 0.735881, subgraph_score: 0.825347}
    - seed: 2
      status: ok
      cpu_seconds: 1.5074
      metrics: {score: 0.63721, scorable_graphs: 226, pooled_auroc: 0.726828, subgraph_score: 0.84248}
    - seed: 3
      status: ok
      cpu_seconds: 1.4896
      metrics: {score: 0.677606, scorable_graphs: 226, pooled_auroc: 0.713984, subgraph_score: 0.821691}
    - seed: 4
      status: ok
      cpu_seconds: 1.4623
      metrics: {score: 0.725374, scorable_graphs: 226, pooled_auroc: 0.745892, subgraph_score: 0.777145}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.98
      metrics: {score: 0.928082, scorable_graphs: 133, pooled_auroc: 0.901068, pooled_ap: 0.154461, accuracy: 0.666687, macro_f1: 0.475814, mean_iou: 0.371232, nmi: 0.078357, ari: 0.050122, edge_score: 0.938127, subgraph_score: 0.935389}
    - seed: 1
      status: ok
      cpu_seconds: 2.149
      metrics: {score: 0.933841, scorable_graphs: 133, pooled_auroc: 0.895564, pooled_ap: 0.153319, accuracy: 0.721779, macro_f1: 0.506813, mean_iou: 0.406286, nmi: 0.086586, ari: 0.077342, edge_score: 0.948467, subgraph_score: 0.924652}
    - seed: 2
      status: ok
      cpu_seconds: 2.1233
      metrics: {score: 0.91958, scorable_graphs: 133, pooled_auroc: 0.894534, pooled_ap: 0.151094, accuracy: 0.711637, macro_f1: 0.501138, mean_iou: 0.399774, nmi: 0.085499, ari: 0.071976, edge_score: 0.927974, subgraph_score: 0.937076}
    - seed: 3
      status: ok
      cpu_seconds: 2.0954
      metrics: {score: 0.913818, scorable_graphs: 133, pooled_auroc: 0.895328, pooled_ap: 0.172623, accuracy: 0.723459, macro_f1: 0.507156, mean_iou: 0.40703, nmi: 0.08418, ari: 0.077505, edge_score: 0.926239, subgraph_score: 0.914036}
    - seed: 4
      status: ok
      cpu_seconds: 2.1274
      metrics: {score: 0.9335, scorable_graphs: 133, pooled_auroc: 0.902542, pooled_ap: 0.167083, accuracy: 0.689852, macro_f1: 0.488603, mean_iou: 0.385711, nmi: 0.08095, ari: 0.060666, edge_score: 0.934311, subgraph_score: 0.948202}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6405
      metrics: {score: 0.641894, scorable_graphs: 1724, pooled_auroc: 0.659083, pooled_ap: 0.064971, accuracy: 0.324348, macro_f1: 0.282483, mean_iou: 0.176452, nmi: 0.021993, ari: -0.036445, subgraph_score: 0.713491}
    - seed: 1
      status: ok
      cpu_seconds: 2.8834
      metrics: {score: 0.663125, scorable_graphs: 1724, pooled_auroc: 0.675287, pooled_ap: 0.066535, accuracy: 0.336271, macro_f1: 0.290165, mean_iou: 0.182946, nmi: 0.019849, ari: -0.032988, subgraph_score: 0.721835}
    - seed: 2
      status: ok
      cpu_seconds: 2.7002
      metrics: {score: 0.652128, scorable_graphs: 1724, pooled_auroc: 0.671877, pooled_ap: 0.0958, accuracy: 0.360055, macro_f1: 0.304663, mean_iou: 0.19573, nmi: 0.015145, ari: -0.025649, subgraph_score: 0.863372}
    - seed: 3
      status: ok
      cpu_seconds: 2.7012
      metrics: {score: 0.758555, scorable_graphs: 1724, pooled_auroc: 0.774646, pooled_ap: 0.135568, accuracy: 0.409486, macro_f1: 0.338432, mean_iou: 0.224532, nmi: 0.02919, ari: -0.023948, subgraph_score: 0.859042}
    - seed: 4
      status: ok
      cpu_seconds: 2.734
      metrics: {score: 0.699394, scorable_graphs: 1724, pooled_auroc: 0.711948, pooled_ap: 0.099255, accuracy: 0.440345, macro_f1: 0.352586, mean_iou: 0.239983, nmi: 0.014422, ari: -0.012157, subgraph_score: 0.889486}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.8641
      metrics: {score: 0.552585, scorable_graphs: 236, pooled_auroc: 0.588736, pooled_ap: 0.186666, accuracy: 0.425765, macro_f1: 0.380391, mean_iou: 0.248244, nmi: 0.003052, ari: -0.011603, paper_accuracy: 0.416047, paper_nmi: 0.178959, paper_ari: 0.127341, paper_macro_f1: 0.337248, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 1.7354
      metrics: {score: 0.515899, scorable_graphs: 236, pooled_auroc: 0.585823, pooled_ap: 0.204354, accuracy: 0.282358, macro_f1: 0.274244, mean_iou: 0.161208, nmi: 3.2e-05, ari: -0.003056, paper_accuracy: 0.295469, paper_nmi: 0.201171, paper_ari: 0.167918, paper_macro_f1: 0.249941, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 1.7731
      metrics: {score: 0.544103, scorable_graphs: 236, pooled_auroc: 0.590244, pooled_ap: 0.19939, accuracy: 0.364189, macro_f1: 0.337998, mean_iou: 0.210969, nmi: 0.00148, ari: -0.013571, paper_accuracy: 0.368882, paper_nmi: 0.18644, paper_ari: 0.145343, paper_macro_f1: 0.306929, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 1.8607
      metrics: {score: 0.516545, scorable_graphs: 236, pooled_auroc: 0.558886, pooled_ap: 0.179005, accuracy: 0.303828, macro_f1: 0.290687, mean_iou: 0.173805, nmi: 8.0e-06, ari: 0.001267, paper_accuracy: 0.325141, paper_nmi: 0.188526, paper_ari: 0.142404, paper_macro_f1: 0.277245, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 1.7638
      metrics: {score: 0.491112, scorable_graphs: 236, pooled_auroc: 0.57289, pooled_ap: 0.17908, accuracy: 0.520762, macro_f1: 0.43207, mean_iou: 0.302249, nmi: 0.002224, ari: 0.001519, paper_accuracy: 0.503336, paper_nmi: 0.186347, paper_ari: 0.132147, paper_macro_f1: 0.390872, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6438
      metrics: {score: 0.539398, scorable_graphs: 145, pooled_auroc: 0.504016, pooled_ap: 0.162372, accuracy: 0.311641, macro_f1: 0.29377, mean_iou: 0.177279, nmi: 0.002315, ari: 0.022173, paper_accuracy: 0.357239, paper_nmi: 0.251776, paper_ari: 0.20267, paper_macro_f1: 0.317055, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 1.609
      metrics: {score: 0.519762, scorable_graphs: 145, pooled_auroc: 0.494948, pooled_ap: 0.170102, accuracy: 0.315618, macro_f1: 0.296584, mean_iou: 0.179554, nmi: 0.002346, ari: 0.021861, paper_accuracy: 0.381269, paper_nmi: 0.258576, paper_ari: 0.215479, paper_macro_f1: 0.330518, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 1.5303
      metrics: {score: 0.523044, scorable_graphs: 145, pooled_auroc: 0.489602, pooled_ap: 0.142238, accuracy: 0.254158, macro_f1: 0.247663, mean_iou: 0.143152, nmi: 0.006387, ari: 0.047101, paper_accuracy: 0.319658, paper_nmi: 0.267254, paper_ari: 0.229131, paper_macro_f1: 0.28541, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 1.5464
      metrics: {score: 0.50476, scorable_graphs: 145, pooled_auroc: 0.489683, pooled_ap: 0.146887, accuracy: 0.338395, macro_f1: 0.313767, mean_iou: 0.193168, nmi: 0.001214, ari: 0.013857, paper_accuracy: 0.394648, paper_nmi: 0.246756, paper_ari: 0.191766, paper_macro_f1: 0.340771, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 1.51
      metrics: {score: 0.555197, scorable_graphs: 145, pooled_auroc: 0.506409, pooled_ap: 0.150476, accuracy: 0.255965, macro_f1: 0.248808, mean_iou: 0.144085, nmi: 0.007404, ari: 0.050406, paper_accuracy: 0.324133, paper_nmi: 0.255879, paper_ari: 0.213522, paper_macro_f1: 0.287849, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3339
      metrics: {score: 0.603989, scorable_graphs: 48, pooled_auroc: 0.60953, pooled_ap: 0.193955, accuracy: 0.686221, macro_f1: 0.529551, mean_iou: 0.408129, nmi: 0.019847, ari: 0.059149, paper_accuracy: 0.623907, paper_nmi: 0.369168, paper_ari: 0.333456, paper_macro_f1: 0.490565, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 1.235
      metrics: {score: 0.570725, scorable_graphs: 48, pooled_auroc: 0.591482, pooled_ap: 0.183815, accuracy: 0.620737, macro_f1: 0.488211, mean_iou: 0.363396, nmi: 0.009083, ari: 0.025179, paper_accuracy: 0.586005, paper_nmi: 0.330504, paper_ari: 0.303914, paper_macro_f1: 0.462529, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 1.2205
      metrics: {score: 0.582775, scorable_graphs: 48, pooled_auroc: 0.625373, pooled_ap: 0.193622, accuracy: 0.693042, macro_f1: 0.536484, mean_iou: 0.414495, nmi: 0.023587, ari: 0.066617, paper_accuracy: 0.652297, paper_nmi: 0.358997, paper_ari: 0.334096, paper_macro_f1: 0.512713, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 1.2408
      metrics: {score: 0.55663, scorable_graphs: 48, pooled_auroc: 0.511236, pooled_ap: 0.139335, accuracy: 0.566166, macro_f1: 0.448126, mean_iou: 0.324594, nmi: 0.001255, ari: 0.004909, paper_accuracy: 0.556064, paper_nmi: 0.28501, paper_ari: 0.254925, paper_macro_f1: 0.421929, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 1.2402
      metrics: {score: 0.584366, scorable_graphs: 48, pooled_auroc: 0.579182, pooled_ap: 0.216809, accuracy: 0.57708, macro_f1: 0.462009, mean_iou: 0.335347, nmi: 0.00494, ari: 0.011242, paper_accuracy: 0.541754, paper_nmi: 0.298177, paper_ari: 0.235778, paper_macro_f1: 0.419223, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3513
      metrics: {score: 0.492302, scorable_graphs: 118, pooled_auroc: 0.455806, pooled_ap: 0.173987, accuracy: 0.310811, macro_f1: 0.301169, mean_iou: 0.180035, nmi: 0.005702, ari: 0.038291, paper_accuracy: 0.33719, paper_nmi: 0.237057, paper_ari: 0.169151, paper_macro_f1: 0.294212, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 1.3834
      metrics: {score: 0.501818, scorable_graphs: 118, pooled_auroc: 0.475176, pooled_ap: 0.187021, accuracy: 0.256237, macro_f1: 0.254263, mean_iou: 0.146201, nmi: 0.012895, ari: 0.071528, paper_accuracy: 0.287143, paper_nmi: 0.25772, paper_ari: 0.203821, paper_macro_f1: 0.250958, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 1.3443
      metrics: {score: 0.493682, scorable_graphs: 118, pooled_auroc: 0.487778, pooled_ap: 0.190771, accuracy: 0.330042, macro_f1: 0.315861, mean_iou: 0.191626, nmi: 0.005042, ari: 0.032491, paper_accuracy: 0.343979, paper_nmi: 0.243512, paper_ari: 0.178963, paper_macro_f1: 0.290979, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 1.3023
      metrics: {score: 0.468851, scorable_graphs: 118, pooled_auroc: 0.468324, pooled_ap: 0.192901, accuracy: 0.410603, macro_f1: 0.374869, mean_iou: 0.241168, nmi: 0.000766, ari: 0.006689, paper_accuracy: 0.399069, paper_nmi: 0.236828, paper_ari: 0.176771, paper_macro_f1: 0.332764, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 1.3253
      metrics: {score: 0.513816, scorable_graphs: 118, pooled_auroc: 0.518478, pooled_ap: 0.24117, accuracy: 0.275468, macro_f1: 0.273879, mean_iou: 0.159116, nmi: 0.001292, ari: 0.020967, paper_accuracy: 0.300693, paper_nmi: 0.266884, paper_ari: 0.226296, paper_macro_f1: 0.258433, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4041
      metrics: {score: 0.473186, scorable_graphs: 155, pooled_auroc: 0.523413, pooled_ap: 0.169027, accuracy: 0.551328, macro_f1: 0.455882, mean_iou: 0.324078, nmi: 0.000533, ari: 0.003018, paper_accuracy: 0.501527, paper_nmi: 0.172006, paper_ari: 0.111465, paper_macro_f1: 0.385191, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 1.5091
      metrics: {score: 0.487759, scorable_graphs: 155, pooled_auroc: 0.506717, pooled_ap: 0.17534, accuracy: 0.66612, macro_f1: 0.492607, mean_iou: 0.380274, nmi: 0.000165, ari: 0.005729, paper_accuracy: 0.617089, paper_nmi: 0.16652, paper_ari: 0.096109, paper_macro_f1: 0.43965, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 1.5383
      metrics: {score: 0.449435, scorable_graphs: 155, pooled_auroc: 0.502088, pooled_ap: 0.154796, accuracy: 0.524434, macro_f1: 0.436405, mean_iou: 0.305598, nmi: 1.9e-05, ari: -0.000479, paper_accuracy: 0.473043, paper_nmi: 0.147052, paper_ari: 0.082936, paper_macro_f1: 0.357622, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 1.5061
      metrics: {score: 0.478243, scorable_graphs: 155, pooled_auroc: 0.538131, pooled_ap: 0.167865, accuracy: 0.618235, macro_f1: 0.4922, mean_iou: 0.364858, nmi: 0.002767, ari: 0.016468, paper_accuracy: 0.533892, paper_nmi: 0.196575, paper_ari: 0.140667, paper_macro_f1: 0.388912, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 1.5265
      metrics: {score: 0.505775, scorable_graphs: 155, pooled_auroc: 0.539669, pooled_ap: 0.165592, accuracy: 0.578878, macro_f1: 0.473705, mean_iou: 0.342255, nmi: 0.001908, ari: 0.008888, paper_accuracy: 0.507829, paper_nmi: 0.186225, paper_ari: 0.129981, paper_macro_f1: 0.381333, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

format: 1
name: attgcn
method: attgcn
options: {}
family: IGI paper
built_in: true
authors: igibench contributors
description: GMGCN with attention in place of the mixture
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
      cpu_seconds: 6.6306
      metrics: {score: 0.600232, scorable_graphs: 400, pooled_auroc: 0.5389, pooled_ap: 0.376022, accuracy: 0.456329, macro_f1: 0.425043, mean_iou: 0.279807, nmi: 0.049031, ari: 0.058071, subgraph_score: 0.618333, graph_auroc: 0.943378, graph_accuracy: 0.7925}
    - seed: 1
      status: ok
      cpu_seconds: 6.5304
      metrics: {score: 0.500053, scorable_graphs: 400, pooled_auroc: 0.512014, pooled_ap: 0.344734, accuracy: 0.326158, macro_f1: 0.24778, mean_iou: 0.152531, nmi: 0.037048, ari: 0.009748, subgraph_score: 0.526667, graph_auroc: 0.943217, graph_accuracy: 0.7925}
    - seed: 2
      status: ok
      cpu_seconds: 6.7646
      metrics: {score: 0.632381, scorable_graphs: 400, pooled_auroc: 0.585294, pooled_ap: 0.422838, accuracy: 0.440254, macro_f1: 0.370121, mean_iou: 0.245357, nmi: 0.064466, ari: 0.056691, subgraph_score: 0.72, graph_auroc: 0.92298, graph_accuracy: 0.765}
    - seed: 3
      status: ok
      cpu_seconds: 7.1284
      metrics: {score: 0.590249, scorable_graphs: 400, pooled_auroc: 0.586164, pooled_ap: 0.429803, accuracy: 0.428732, macro_f1: 0.41729, mean_iou: 0.265636, nmi: 0.061941, ari: 0.043661, subgraph_score: 0.747917, graph_auroc: 0.932945, graph_accuracy: 0.765}
    - seed: 4
      status: ok
      cpu_seconds: 6.5424
      metrics: {score: 0.597274, scorable_graphs: 400, pooled_auroc: 0.571588, pooled_ap: 0.432557, accuracy: 0.402765, macro_f1: 0.366602, mean_iou: 0.228186, nmi: 0.053037, ari: 0.015341, subgraph_score: 0.667917, graph_auroc: 0.951089, graph_accuracy: 0.7975}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.0244
      metrics: {score: 0.576613, scorable_graphs: 192, pooled_auroc: 0.562239, pooled_ap: 0.555233, accuracy: 0.549907, macro_f1: 0.549751, mean_iou: 0.379119, nmi: 0.007163, ari: 0.009886, subgraph_score: 0.712609, graph_auroc: 0.8918, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 2.9497
      metrics: {score: 0.400555, scorable_graphs: 192, pooled_auroc: 0.415503, pooled_ap: 0.44183, accuracy: 0.442201, macro_f1: 0.442124, mean_iou: 0.283822, nmi: 0.009609, ari: 0.013287, subgraph_score: 0.266514, graph_auroc: 0.9028, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 2.9403
      metrics: {score: 0.436286, scorable_graphs: 192, pooled_auroc: 0.438543, pooled_ap: 0.45449, accuracy: 0.45667, macro_f1: 0.4564, mean_iou: 0.295752, nmi: 0.005482, ari: 0.007433, subgraph_score: 0.380341, graph_auroc: 0.8997, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 2.7552
      metrics: {score: 0.481027, scorable_graphs: 192, pooled_auroc: 0.480537, pooled_ap: 0.486105, accuracy: 0.487929, macro_f1: 0.487472, mean_iou: 0.322425, nmi: 0.000442, ari: 0.000505, subgraph_score: 0.459352, graph_auroc: 0.8906, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 3.6602
      metrics: {score: 0.512665, scorable_graphs: 192, pooled_auroc: 0.505338, pooled_ap: 0.501178, accuracy: 0.502631, macro_f1: 0.501556, mean_iou: 0.335037, nmi: 1.4e-05, ari: -5.0e-05, subgraph_score: 0.540892, graph_auroc: 0.9038, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3739
      metrics: {score: 0.809312, scorable_graphs: 197, pooled_auroc: 0.774956, pooled_ap: 0.764308, accuracy: 0.708922, macro_f1: 0.708461, mean_iou: 0.548665, nmi: 0.130617, ari: 0.174531, subgraph_score: 0.958519, graph_auroc: 0.9379, graph_accuracy: 0.855}
    - seed: 1
      status: ok
      cpu_seconds: 4.9277
      metrics: {score: 0.582127, scorable_graphs: 197, pooled_auroc: 0.571643, pooled_ap: 0.562022, accuracy: 0.550483, macro_f1: 0.550462, mean_iou: 0.379756, nmi: 0.00739, ari: 0.010118, subgraph_score: 0.665307, graph_auroc: 0.9509, graph_accuracy: 0.88}
    - seed: 2
      status: ok
      cpu_seconds: 6.7646
      metrics: {score: 0.826624, scorable_graphs: 197, pooled_auroc: 0.79344, pooled_ap: 0.774409, accuracy: 0.726535, macro_f1: 0.726232, mean_iou: 0.570225, nmi: 0.154167, ari: 0.205212, subgraph_score: 0.951883, graph_auroc: 0.931, graph_accuracy: 0.84}
    - seed: 3
      status: ok
      cpu_seconds: 4.9956
      metrics: {score: 0.607046, scorable_graphs: 197, pooled_auroc: 0.596718, pooled_ap: 0.582287, accuracy: 0.571109, macro_f1: 0.571075, mean_iou: 0.399663, nmi: 0.014627, ari: 0.02015, subgraph_score: 0.662814, graph_auroc: 0.9379, graph_accuracy: 0.845}
    - seed: 4
      status: ok
      cpu_seconds: 5.0241
      metrics: {score: 0.643585, scorable_graphs: 197, pooled_auroc: 0.627718, pooled_ap: 0.606091, accuracy: 0.591039, macro_f1: 0.590286, mean_iou: 0.418948, nmi: 0.024504, ari: 0.033078, subgraph_score: 0.69296, graph_auroc: 0.9561, graph_accuracy: 0.895}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.286
      metrics: {score: 0.532356, scorable_graphs: 195, pooled_auroc: 0.524389, pooled_ap: 0.517273, accuracy: 0.512997, macro_f1: 0.512997, mean_iou: 0.344987, nmi: 0.000494, ari: 0.000598, subgraph_score: 0.529016, graph_auroc: 0.9077, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 3.2496
      metrics: {score: 0.593164, scorable_graphs: 195, pooled_auroc: 0.583379, pooled_ap: 0.550067, accuracy: 0.561236, macro_f1: 0.561027, mean_iou: 0.389942, nmi: 0.010791, ari: 0.014923, subgraph_score: 0.642928, graph_auroc: 0.9019, graph_accuracy: 0.805}
    - seed: 2
      status: ok
      cpu_seconds: 3.2803
      metrics: {score: 0.554473, scorable_graphs: 195, pooled_auroc: 0.545816, pooled_ap: 0.540281, accuracy: 0.528062, macro_f1: 0.528017, mean_iou: 0.358725, nmi: 0.002267, ari: 0.003072, subgraph_score: 0.58392, graph_auroc: 0.8949, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 3.3131
      metrics: {score: 0.537758, scorable_graphs: 195, pooled_auroc: 0.532014, pooled_ap: 0.537906, accuracy: 0.52049, macro_f1: 0.519908, mean_iou: 0.35144, nmi: 0.001173, ari: 0.001601, subgraph_score: 0.552309, graph_auroc: 0.9028, graph_accuracy: 0.79}
    - seed: 4
      status: ok
      cpu_seconds: 2.7937
      metrics: {score: 0.56954, scorable_graphs: 195, pooled_auroc: 0.55636, pooled_ap: 0.582908, accuracy: 0.539927, macro_f1: 0.539913, mean_iou: 0.369786, nmi: 0.004646, ari: 0.006299, subgraph_score: 0.61194, graph_auroc: 0.9068, graph_accuracy: 0.81}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.4144
      metrics: {score: 0.674955, scorable_graphs: 200, pooled_auroc: 0.571691, pooled_ap: 0.197615, accuracy: 0.794556, macro_f1: 0.567254, mean_iou: 0.466177, nmi: 0.025029, ari: 0.105675, edge_score: 0.70311, subgraph_score: 0.887167, graph_auroc: 0.829325, graph_accuracy: 0.7425}
    - seed: 1
      status: ok
      cpu_seconds: 6.4386
      metrics: {score: 0.69496, scorable_graphs: 200, pooled_auroc: 0.593001, pooled_ap: 0.192549, accuracy: 0.790775, macro_f1: 0.563106, mean_iou: 0.462341, nmi: 0.022706, ari: 0.099406, edge_score: 0.720984, subgraph_score: 0.877167, graph_auroc: 0.799775, graph_accuracy: 0.7375}
    - seed: 2
      status: ok
      cpu_seconds: 6.0426
      metrics: {score: 0.671733, scorable_graphs: 200, pooled_auroc: 0.574606, pooled_ap: 0.191794, accuracy: 0.791024, macro_f1: 0.56264, mean_iou: 0.46213, nmi: 0.022347, ari: 0.098681, edge_score: 0.688373, subgraph_score: 0.875333, graph_auroc: 0.835125, graph_accuracy: 0.75}
    - seed: 3
      status: ok
      cpu_seconds: 6.2615
      metrics: {score: 0.687997, scorable_graphs: 200, pooled_auroc: 0.594399, pooled_ap: 0.200101, accuracy: 0.780636, macro_f1: 0.563959, mean_iou: 0.459589, nmi: 0.025136, ari: 0.101161, edge_score: 0.70999, subgraph_score: 0.879833, graph_auroc: 0.809525, graph_accuracy: 0.7275}
    - seed: 4
      status: ok
      cpu_seconds: 6.5379
      metrics: {score: 0.695894, scorable_graphs: 200, pooled_auroc: 0.590135, pooled_ap: 0.190289, accuracy: 0.794307, macro_f1: 0.565737, mean_iou: 0.46514, nmi: 0.023989, ari: 0.103341, edge_score: 0.716533, subgraph_score: 0.880417, graph_auroc: 0.817025, graph_accuracy: 0.7375}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9053
      metrics: {score: 0.926679, scorable_graphs: 100, pooled_auroc: 0.892032, pooled_ap: 0.381815, accuracy: 0.823771, macro_f1: 0.662401, mean_iou: 0.542174, nmi: 0.194118, ari: 0.269374, subgraph_score: 0.994571, graph_auroc: 0.9625, graph_accuracy: 0.905}
    - seed: 1
      status: ok
      cpu_seconds: 3.9323
      metrics: {score: 0.927748, scorable_graphs: 100, pooled_auroc: 0.885411, pooled_ap: 0.409735, accuracy: 0.85124, macro_f1: 0.687495, mean_iou: 0.570453, nmi: 0.210967, ari: 0.317104, subgraph_score: 0.998, graph_auroc: 0.9682, graph_accuracy: 0.895}
    - seed: 2
      status: ok
      cpu_seconds: 2.771
      metrics: {score: 0.932431, scorable_graphs: 100, pooled_auroc: 0.884755, pooled_ap: 0.419457, accuracy: 0.858926, macro_f1: 0.696363, mean_iou: 0.580061, nmi: 0.221111, ari: 0.33423, subgraph_score: 0.998, graph_auroc: 0.9655, graph_accuracy: 0.885}
    - seed: 3
      status: ok
      cpu_seconds: 3.2752
      metrics: {score: 0.923058, scorable_graphs: 100, pooled_auroc: 0.882609, pooled_ap: 0.381101, accuracy: 0.836174, macro_f1: 0.670201, mean_iou: 0.552028, nmi: 0.190356, ari: 0.284744, subgraph_score: 0.996, graph_auroc: 0.9633, graph_accuracy: 0.89}
    - seed: 4
      status: ok
      cpu_seconds: 3.4863
      metrics: {score: 0.926168, scorable_graphs: 100, pooled_auroc: 0.888677, pooled_ap: 0.396493, accuracy: 0.828717, macro_f1: 0.664599, mean_iou: 0.545379, nmi: 0.18939, ari: 0.273993, subgraph_score: 0.998, graph_auroc: 0.9668, graph_accuracy: 0.91}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7506
      metrics: {score: 0.910894, scorable_graphs: 100, pooled_auroc: 0.773298, pooled_ap: 0.30371, accuracy: 0.89097, macro_f1: 0.608846, mean_iou: 0.52459, nmi: 0.086631, ari: 0.202609, edge_score: 0.950012, subgraph_score: 0.968909, graph_auroc: 0.8771, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 4.895
      metrics: {score: 0.927667, scorable_graphs: 100, pooled_auroc: 0.846996, pooled_ap: 0.284879, accuracy: 0.862126, macro_f1: 0.567661, mean_iou: 0.488696, nmi: 0.048141, ari: 0.13341, edge_score: 0.936356, subgraph_score: 0.948571, graph_auroc: 0.8755, graph_accuracy: 0.82}
    - seed: 2
      status: ok
      cpu_seconds: 5.4785
      metrics: {score: 0.913204, scorable_graphs: 100, pooled_auroc: 0.770797, pooled_ap: 0.315515, accuracy: 0.896849, macro_f1: 0.604669, mean_iou: 0.523752, nmi: 0.076835, ari: 0.194532, edge_score: 0.953267, subgraph_score: 0.976429, graph_auroc: 0.9399, graph_accuracy: 0.855}
    - seed: 3
      status: ok
      cpu_seconds: 4.2144
      metrics: {score: 0.87247, scorable_graphs: 100, pooled_auroc: 0.68146, pooled_ap: 0.254611, accuracy: 0.863301, macro_f1: 0.560438, mean_iou: 0.484688, nmi: 0.039343, ari: 0.120522, edge_score: 0.930707, subgraph_score: 0.966627, graph_auroc: 0.867, graph_accuracy: 0.775}
    - seed: 4
      status: ok
      cpu_seconds: 4.8049
      metrics: {score: 0.913686, scorable_graphs: 100, pooled_auroc: 0.838743, pooled_ap: 0.283694, accuracy: 0.842687, macro_f1: 0.571562, mean_iou: 0.484651, nmi: 0.065433, ari: 0.14392, edge_score: 0.936203, subgraph_score: 0.948909, graph_auroc: 0.868, graph_accuracy: 0.805}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.675
      metrics: {score: 0.32425, scorable_graphs: 702, pooled_auroc: 0.392889, pooled_ap: 0.101509, accuracy: 0.386009, macro_f1: 0.339224, mean_iou: 0.217907, nmi: 0.008906, ari: 0.025325}
    - seed: 1
      status: ok
      cpu_seconds: 12.3453
      metrics: {score: 0.37149, scorable_graphs: 702, pooled_auroc: 0.424582, pooled_ap: 0.104199, accuracy: 0.349467, macro_f1: 0.316849, mean_iou: 0.197668, nmi: 0.009965, ari: 0.036581}
    - seed: 2
      status: ok
      cpu_seconds: 14.1309
      metrics: {score: 0.506902, scorable_graphs: 702, pooled_auroc: 0.50496, pooled_ap: 0.126265, accuracy: 0.473563, macro_f1: 0.405468, mean_iou: 0.274582, nmi: 2.8e-05, ari: -0.000427}
    - seed: 3
      status: ok
      cpu_seconds: 13.6572
      metrics: {score: 0.449069, scorable_graphs: 702, pooled_auroc: 0.457466, pooled_ap: 0.115703, accuracy: 0.488254, macro_f1: 0.396972, mean_iou: 0.27495, nmi: 0.004049, ari: 0.000132}
    - seed: 4
      status: ok
      cpu_seconds: 11.7144
      metrics: {score: 0.368876, scorable_graphs: 702, pooled_auroc: 0.420946, pooled_ap: 0.115307, accuracy: 0.470356, macro_f1: 0.386751, mean_iou: 0.264648, nmi: 0.005226, ari: 0.00338}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.6277
      metrics: {score: 0.504017, scorable_graphs: 184, pooled_auroc: 0.319746, pooled_ap: 0.205182, accuracy: 0.495158, macro_f1: 0.355941, mean_iou: 0.258241, nmi: 0.015766, ari: -0.002117, edge_score: 0.657513, subgraph_score: 0.605082, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 5.9777
      metrics: {score: 0.976606, scorable_graphs: 184, pooled_auroc: 0.344724, pooled_ap: 0.205611, accuracy: 0.831617, macro_f1: 0.529372, mean_iou: 0.455706, nmi: 0.008745, ari: 0.058224, edge_score: 0.993046, subgraph_score: 0.933939, graph_auroc: 1.0, graph_accuracy: 0.998911}
    - seed: 2
      status: ok
      cpu_seconds: 5.8056
      metrics: {score: 0.990605, scorable_graphs: 184, pooled_auroc: 0.5035, pooled_ap: 0.307751, accuracy: 0.837971, macro_f1: 0.576047, mean_iou: 0.485917, nmi: 0.042371, ari: 0.135641, edge_score: 0.969412, subgraph_score: 0.979148, graph_auroc: 1.0, graph_accuracy: 0.998911}
    - seed: 3
      status: ok
      cpu_seconds: 4.3678
      metrics: {score: 0.853022, scorable_graphs: 184, pooled_auroc: 0.611159, pooled_ap: 0.417272, accuracy: 0.781706, macro_f1: 0.558679, mean_iou: 0.45663, nmi: 0.048196, ari: 0.115317, edge_score: 0.865834, subgraph_score: 0.903483, graph_auroc: 0.98294, graph_accuracy: 0.933551}
    - seed: 4
      status: ok
      cpu_seconds: 5.8062
      metrics: {score: 0.80403, scorable_graphs: 184, pooled_auroc: 0.606684, pooled_ap: 0.372851, accuracy: 0.784166, macro_f1: 0.56067, mean_iou: 0.45867, nmi: 0.049438, ari: 0.117999, edge_score: 0.82594, subgraph_score: 0.884931, graph_auroc: 0.982415, graph_accuracy: 0.943355}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7442
      metrics: {score: 0.569182, scorable_graphs: 112, pooled_auroc: 0.498986, pooled_ap: 0.071259, accuracy: 0.686382, macro_f1: 0.482658, mean_iou: 0.381328, nmi: 0.012823, ari: 0.036206, edge_score: 0.414029, subgraph_score: 0.582416, graph_auroc: 0.994926, graph_accuracy: 0.987616}
    - seed: 1
      status: ok
      cpu_seconds: 5.8737
      metrics: {score: 0.616119, scorable_graphs: 112, pooled_auroc: 0.48337, pooled_ap: 0.073249, accuracy: 0.734959, macro_f1: 0.510607, mean_iou: 0.412755, nmi: 0.020561, ari: 0.059281, edge_score: 0.479115, subgraph_score: 0.660347, graph_auroc: 0.99577, graph_accuracy: 0.98452}
    - seed: 2
      status: ok
      cpu_seconds: 6.0677
      metrics: {score: 0.702368, scorable_graphs: 112, pooled_auroc: 0.495607, pooled_ap: 0.084134, accuracy: 0.783391, macro_f1: 0.541856, mean_iou: 0.446911, nmi: 0.03302, ari: 0.093373, edge_score: 0.526044, subgraph_score: 0.683614, graph_auroc: 0.995926, graph_accuracy: 0.983488}
    - seed: 3
      status: ok
      cpu_seconds: 5.9615
      metrics: {score: 0.731219, scorable_graphs: 112, pooled_auroc: 0.566085, pooled_ap: 0.086021, accuracy: 0.78087, macro_f1: 0.551248, mean_iou: 0.451773, nmi: 0.045969, ari: 0.108142, edge_score: 0.630947, subgraph_score: 0.700637, graph_auroc: 0.995666, graph_accuracy: 0.981424}
    - seed: 4
      status: ok
      cpu_seconds: 6.0693
      metrics: {score: 0.738854, scorable_graphs: 112, pooled_auroc: 0.508156, pooled_ap: 0.084545, accuracy: 0.778931, macro_f1: 0.538722, mean_iou: 0.443572, nmi: 0.031534, ari: 0.089544, edge_score: 0.558807, subgraph_score: 0.689348, graph_auroc: 0.995478, graph_accuracy: 0.988648}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.1171
      metrics: {score: 0.955444, scorable_graphs: 47, pooled_auroc: 0.497999, pooled_ap: 0.189782, accuracy: 0.675594, macro_f1: 0.426948, mean_iou: 0.349098, nmi: 0.001575, ari: 0.006983, edge_score: 0.804839, subgraph_score: 0.821113, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 4.2604
      metrics: {score: 0.942436, scorable_graphs: 47, pooled_auroc: 0.475392, pooled_ap: 0.173695, accuracy: 0.78884, macro_f1: 0.477437, mean_iou: 0.412744, nmi: 0.008555, ari: 0.029244, edge_score: 0.785513, subgraph_score: 0.834349, graph_auroc: 0.958658, graph_accuracy: 0.909465}
    - seed: 2
      status: ok
      cpu_seconds: 5.3456
      metrics: {score: 0.956331, scorable_graphs: 47, pooled_auroc: 0.512751, pooled_ap: 0.217274, accuracy: 0.812227, macro_f1: 0.488957, mean_iou: 0.426828, nmi: 0.011504, ari: 0.037718, edge_score: 0.806972, subgraph_score: 0.930392, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 5.2133
      metrics: {score: 0.956331, scorable_graphs: 47, pooled_auroc: 0.48507, pooled_ap: 0.192194, accuracy: 0.828433, macro_f1: 0.497445, mean_iou: 0.436936, nmi: 0.014119, ari: 0.044966, edge_score: 0.806972, subgraph_score: 0.840126, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 5.8609
      metrics: {score: 0.956331, scorable_graphs: 47, pooled_auroc: 0.48051, pooled_ap: 0.165804, accuracy: 0.662882, macro_f1: 0.421443, mean_iou: 0.342222, nmi: 0.001217, ari: 0.005661, edge_score: 0.806972, subgraph_score: 0.840126, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1906
      metrics: {score: 0.999662, scorable_graphs: 203, pooled_auroc: 0.983283, pooled_ap: 0.629775, accuracy: 0.833103, macro_f1: 0.636313, mean_iou: 0.525315, nmi: 0.222199, ari: 0.244925, edge_score: 0.999571, subgraph_score: 1.0, graph_auroc: 0.947188, graph_accuracy: 0.894915}
    - seed: 1
      status: ok
      cpu_seconds: 5.0168
      metrics: {score: 0.999453, scorable_graphs: 203, pooled_auroc: 0.989962, pooled_ap: 0.705859, accuracy: 0.857192, macro_f1: 0.6623, mean_iou: 0.552193, nmi: 0.252216, ari: 0.29041, edge_score: 1.0, subgraph_score: 1.0, graph_auroc: 0.966612, graph_accuracy: 0.898305}
    - seed: 2
      status: ok
      cpu_seconds: 5.3883
      metrics: {score: 0.99841, scorable_graphs: 203, pooled_auroc: 0.973457, pooled_ap: 0.574185, accuracy: 0.848778, macro_f1: 0.650895, mean_iou: 0.540951, nmi: 0.227296, ari: 0.270271, edge_score: 0.998877, subgraph_score: 1.0, graph_auroc: 0.946997, graph_accuracy: 0.894915}
    - seed: 3
      status: ok
      cpu_seconds: 4.4612
      metrics: {score: 0.998697, scorable_graphs: 203, pooled_auroc: 0.99085, pooled_ap: 0.740178, accuracy: 0.802271, macro_f1: 0.607144, mean_iou: 0.494969, nmi: 0.191821, ari: 0.197411, edge_score: 0.999003, subgraph_score: 1.0, graph_auroc: 0.965084, graph_accuracy: 0.898305}
    - seed: 4
      status: ok
      cpu_seconds: 3.4232
      metrics: {score: 0.999576, scorable_graphs: 203, pooled_auroc: 0.989818, pooled_ap: 0.712442, accuracy: 0.805613, macro_f1: 0.610127, mean_iou: 0.498086, nmi: 0.194765, ari: 0.202082, edge_score: 0.999571, subgraph_score: 1.0, graph_auroc: 0.962551, graph_accuracy: 0.898305}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6372
      metrics: {score: 0.978125, scorable_graphs: 20, pooled_auroc: 0.947917, pooled_ap: 0.916465, accuracy: 0.908, macro_f1: 0.908, mean_iou: 0.831501, nmi: 0.556916, ari: 0.665689, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.908, paper_nmi: 0.556503, paper_ari: 0.644039, paper_macro_f1: 0.875276, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.0006
      metrics: {score: 0.547094, scorable_graphs: 20, pooled_auroc: 0.542803, pooled_ap: 0.467962, accuracy: 0.535, macro_f1: 0.534998, mean_iou: 0.365187, nmi: 0.003538, ari: 0.004402, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.535, paper_nmi: 0.022455, paper_ari: 0.014473, paper_macro_f1: 0.48394, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 2.8891
      metrics: {score: 0.99475, scorable_graphs: 20, pooled_auroc: 0.987918, pooled_ap: 0.979008, accuracy: 0.986, macro_f1: 0.985999, mean_iou: 0.972385, nmi: 0.897177, ari: 0.944756, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.986, paper_nmi: 0.890697, paper_ari: 0.938097, paper_macro_f1: 0.978818, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 2.5473
      metrics: {score: 0.99125, scorable_graphs: 20, pooled_auroc: 0.961601, pooled_ap: 0.940463, accuracy: 0.9385, macro_f1: 0.938413, mean_iou: 0.883981, nmi: 0.682743, ari: 0.769014, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9385, paper_nmi: 0.691181, paper_ari: 0.761207, paper_macro_f1: 0.916272, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 2.928
      metrics: {score: 0.618, scorable_graphs: 20, pooled_auroc: 0.567724, pooled_ap: 0.484255, accuracy: 0.5605, macro_f1: 0.559813, mean_iou: 0.388911, nmi: 0.010679, ari: 0.014151, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.5605, paper_nmi: 0.04165, paper_ari: 0.017747, paper_macro_f1: 0.520651, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6076
      metrics: {score: 0.52843, scorable_graphs: 236, pooled_auroc: 0.52303, pooled_ap: 0.116478, accuracy: 0.417257, macro_f1: 0.370464, mean_iou: 0.241112, nmi: 0.000483, ari: -0.004898, paper_accuracy: 0.448886, paper_nmi: 0.127186, paper_ari: 0.057899, paper_macro_f1: 0.373836, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 6.8593
      metrics: {score: 0.599756, scorable_graphs: 236, pooled_auroc: 0.552097, pooled_ap: 0.128003, accuracy: 0.457565, macro_f1: 0.40035, mean_iou: 0.267265, nmi: 0.003664, ari: -0.008067, paper_accuracy: 0.487722, paper_nmi: 0.123515, paper_ari: 0.05136, paper_macro_f1: 0.408851, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 7.9384
      metrics: {score: 0.674292, scorable_graphs: 236, pooled_auroc: 0.633242, pooled_ap: 0.170891, accuracy: 0.497266, macro_f1: 0.432222, mean_iou: 0.29515, nmi: 0.012905, ari: -0.005993, paper_accuracy: 0.525511, paper_nmi: 0.127045, paper_ari: 0.045976, paper_macro_f1: 0.438072, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 6.9984
      metrics: {score: 0.381927, scorable_graphs: 236, pooled_auroc: 0.424988, pooled_ap: 0.101258, accuracy: 0.443994, macro_f1: 0.374081, mean_iou: 0.250778, nmi: 0.001986, ari: 0.00554, paper_accuracy: 0.454435, paper_nmi: 0.128214, paper_ari: 0.067321, paper_macro_f1: 0.359954, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 8.151
      metrics: {score: 0.461818, scorable_graphs: 236, pooled_auroc: 0.483204, pooled_ap: 0.103096, accuracy: 0.428195, macro_f1: 0.371231, mean_iou: 0.244727, nmi: 0.000185, ari: 0.00236, paper_accuracy: 0.44564, paper_nmi: 0.116203, paper_ari: 0.043759, paper_macro_f1: 0.364213, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.237
      metrics: {score: 0.42721, scorable_graphs: 145, pooled_auroc: 0.449291, pooled_ap: 0.102854, accuracy: 0.585322, macro_f1: 0.437768, mean_iou: 0.325268, nmi: 0.001603, ari: -0.009503, paper_accuracy: 0.549203, paper_nmi: 0.221084, paper_ari: 0.157437, paper_macro_f1: 0.41646, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 5.759
      metrics: {score: 0.642682, scorable_graphs: 145, pooled_auroc: 0.58566, pooled_ap: 0.186174, accuracy: 0.600145, macro_f1: 0.475595, mean_iou: 0.349929, nmi: 0.00467, ari: 0.015793, paper_accuracy: 0.587354, paper_nmi: 0.222132, paper_ari: 0.166617, paper_macro_f1: 0.477185, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.614
      metrics: {score: 0.569067, scorable_graphs: 145, pooled_auroc: 0.542904, pooled_ap: 0.124522, accuracy: 0.624006, macro_f1: 0.473177, mean_iou: 0.356134, nmi: 0.000828, ari: 0.008762, paper_accuracy: 0.598481, paper_nmi: 0.221684, paper_ari: 0.157069, paper_macro_f1: 0.463944, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 6.4837
      metrics: {score: 0.552478, scorable_graphs: 145, pooled_auroc: 0.513684, pooled_ap: 0.13578, accuracy: 0.5282, macro_f1: 0.424744, mean_iou: 0.300834, nmi: 1.8e-05, ari: -0.000463, paper_accuracy: 0.521975, paper_nmi: 0.210539, paper_ari: 0.150064, paper_macro_f1: 0.421359, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 3.9778
      metrics: {score: 0.365145, scorable_graphs: 145, pooled_auroc: 0.408707, pooled_ap: 0.098869, accuracy: 0.507592, macro_f1: 0.39621, mean_iou: 0.280527, nmi: 0.006656, ari: -0.004492, paper_accuracy: 0.489477, paper_nmi: 0.231434, paper_ari: 0.169875, paper_macro_f1: 0.38502, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.7062
      metrics: {score: 0.602591, scorable_graphs: 48, pooled_auroc: 0.519297, pooled_ap: 0.10957, accuracy: 0.503411, macro_f1: 0.416422, mean_iou: 0.289057, nmi: 0.000681, ari: -0.000572, paper_accuracy: 0.545156, paper_nmi: 0.258784, paper_ari: 0.185422, paper_macro_f1: 0.456158, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 2.648
      metrics: {score: 0.365455, scorable_graphs: 48, pooled_auroc: 0.393295, pooled_ap: 0.082948, accuracy: 0.474761, macro_f1: 0.367374, mean_iou: 0.25706, nmi: 0.017272, ari: 0.001062, paper_accuracy: 0.479095, paper_nmi: 0.234267, paper_ari: 0.153786, paper_macro_f1: 0.377927, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 2.6607
      metrics: {score: 0.244004, scorable_graphs: 48, pooled_auroc: 0.308172, pooled_ap: 0.08318, accuracy: 0.416098, macro_f1: 0.335702, mean_iou: 0.225334, nmi: 0.024723, ari: 0.022921, paper_accuracy: 0.412992, paper_nmi: 0.245235, paper_ari: 0.180856, paper_macro_f1: 0.329015, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 2.5377
      metrics: {score: 0.335909, scorable_graphs: 48, pooled_auroc: 0.40067, pooled_ap: 0.090009, accuracy: 0.496589, macro_f1: 0.383448, mean_iou: 0.271133, nmi: 0.010498, ari: -0.003707, paper_accuracy: 0.471231, paper_nmi: 0.2305, paper_ari: 0.149211, paper_macro_f1: 0.36655, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 2.5644
      metrics: {score: 0.382499, scorable_graphs: 48, pooled_auroc: 0.397728, pooled_ap: 0.092871, accuracy: 0.472033, macro_f1: 0.374056, mean_iou: 0.259267, nmi: 0.009564, ari: 0.002576, paper_accuracy: 0.500507, paper_nmi: 0.236914, paper_ari: 0.165238, paper_macro_f1: 0.394534, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3406
      metrics: {score: 0.404334, scorable_graphs: 118, pooled_auroc: 0.432471, pooled_ap: 0.142692, accuracy: 0.407484, macro_f1: 0.368507, mean_iou: 0.237313, nmi: 0.002915, ari: 0.013073, paper_accuracy: 0.419155, paper_nmi: 0.164451, paper_ari: 0.084478, paper_macro_f1: 0.359801, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.7299
      metrics: {score: 0.356231, scorable_graphs: 118, pooled_auroc: 0.403593, pooled_ap: 0.135798, accuracy: 0.409563, macro_f1: 0.363421, mean_iou: 0.235612, nmi: 0.007624, ari: 0.019195, paper_accuracy: 0.421817, paper_nmi: 0.163387, paper_ari: 0.079233, paper_macro_f1: 0.35538, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 3.5691
      metrics: {score: 0.502669, scorable_graphs: 118, pooled_auroc: 0.514579, pooled_ap: 0.148889, accuracy: 0.493243, macro_f1: 0.430416, mean_iou: 0.293005, nmi: 0.000365, ari: -0.000853, paper_accuracy: 0.506983, paper_nmi: 0.146533, paper_ari: 0.044989, paper_macro_f1: 0.423663, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 4.5121
      metrics: {score: 0.363813, scorable_graphs: 118, pooled_auroc: 0.413028, pooled_ap: 0.133464, accuracy: 0.398649, macro_f1: 0.357121, mean_iou: 0.229537, nmi: 0.007867, ari: 0.02235, paper_accuracy: 0.409482, paper_nmi: 0.16354, paper_ari: 0.08969, paper_macro_f1: 0.346418, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 2.9503
      metrics: {score: 0.342292, scorable_graphs: 118, pooled_auroc: 0.374924, pooled_ap: 0.115997, accuracy: 0.387214, macro_f1: 0.343401, mean_iou: 0.220083, nmi: 0.016226, ari: 0.033887, paper_accuracy: 0.399022, paper_nmi: 0.163254, paper_ari: 0.081642, paper_macro_f1: 0.33755, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4452
      metrics: {score: 0.447174, scorable_graphs: 155, pooled_auroc: 0.478868, pooled_ap: 0.142788, accuracy: 0.429321, macro_f1: 0.383766, mean_iou: 0.250887, nmi: 0.00052, ari: 0.004262, paper_accuracy: 0.435457, paper_nmi: 0.134857, paper_ari: 0.069766, paper_macro_f1: 0.366401, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.601
      metrics: {score: 0.344633, scorable_graphs: 155, pooled_auroc: 0.407878, pooled_ap: 0.122482, accuracy: 0.528698, macro_f1: 0.419582, mean_iou: 0.298411, nmi: 0.004894, ari: -0.008438, paper_accuracy: 0.513398, paper_nmi: 0.156695, paper_ari: 0.075989, paper_macro_f1: 0.387612, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 4.3951
      metrics: {score: 0.707807, scorable_graphs: 155, pooled_auroc: 0.642319, pooled_ap: 0.258224, accuracy: 0.589046, macro_f1: 0.498424, mean_iou: 0.359337, nmi: 0.013201, ari: 0.022764, paper_accuracy: 0.618255, paper_nmi: 0.169277, paper_ari: 0.112427, paper_macro_f1: 0.508292, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 3.6682
      metrics: {score: 0.51201, scorable_graphs: 155, pooled_auroc: 0.524904, pooled_ap: 0.166738, accuracy: 0.410298, macro_f1: 0.377979, mean_iou: 0.242524, nmi: 0.00016, ari: -0.003482, paper_accuracy: 0.436881, paper_nmi: 0.133445, paper_ari: 0.05824, paper_macro_f1: 0.379869, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 6.1803
      metrics: {score: 0.672929, scorable_graphs: 155, pooled_auroc: 0.612092, pooled_ap: 0.236683, accuracy: 0.499508, macro_f1: 0.445319, mean_iou: 0.302637, nmi: 0.00836, ari: -0.004618, paper_accuracy: 0.525177, paper_nmi: 0.152932, paper_ari: 0.074086, paper_macro_f1: 0.450734, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.8343
      metrics: {score: 0.967594, scorable_graphs: 20, pooled_auroc: 0.876722, pooled_ap: 0.84646, accuracy: 0.8025, macro_f1: 0.802316, mean_iou: 0.669932, nmi: 0.285045, ari: 0.365709, paper_accuracy: 0.8025, paper_nmi: 0.366571, paper_ari: 0.363615, paper_macro_f1: 0.763484, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 2.8621
      metrics: {score: 0.973094, scorable_graphs: 20, pooled_auroc: 0.920004, pooled_ap: 0.871813, accuracy: 0.9025, macro_f1: 0.90188, mean_iou: 0.821386, nmi: 0.585281, ari: 0.647853, paper_accuracy: 0.9025, paper_nmi: 0.619969, paper_ari: 0.662152, paper_macro_f1: 0.877176, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.466
      metrics: {score: 0.992531, scorable_graphs: 20, pooled_auroc: 0.96015, pooled_ap: 0.924534, accuracy: 0.9565, macro_f1: 0.956445, mean_iou: 0.91653, nmi: 0.764819, ari: 0.833486, paper_accuracy: 0.9565, paper_nmi: 0.769409, paper_ari: 0.825212, paper_macro_f1: 0.939664, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 2.6353
      metrics: {score: 0.91625, scorable_graphs: 20, pooled_auroc: 0.846092, pooled_ap: 0.719229, accuracy: 0.8705, macro_f1: 0.869591, mean_iou: 0.769435, nmi: 0.476436, ari: 0.548862, paper_accuracy: 0.8705, paper_nmi: 0.485236, paper_ari: 0.550448, paper_macro_f1: 0.835642, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 2.8454
      metrics: {score: 0.979125, scorable_graphs: 20, pooled_auroc: 0.952583, pooled_ap: 0.951388, accuracy: 0.8845, macro_f1: 0.884436, mean_iou: 0.792826, nmi: 0.486431, ari: 0.591157, paper_accuracy: 0.8845, paper_nmi: 0.499426, paper_ari: 0.568844, paper_macro_f1: 0.847683, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5002
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.980725, pooled_ap: 0.963143, accuracy: 0.985, macro_f1: 0.985, mean_iou: 0.970443, nmi: 0.888843, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.911888, paper_ari: 0.935574, paper_macro_f1: 0.978495, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 2.6322
      metrics: {score: 0.985156, scorable_graphs: 20, pooled_auroc: 0.891925, pooled_ap: 0.834816, accuracy: 0.8375, macro_f1: 0.837051, mean_iou: 0.719859, nmi: 0.368075, ari: 0.454272, paper_accuracy: 0.8375, paper_nmi: 0.471369, paper_ari: 0.455679, paper_macro_f1: 0.805381, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 2.8095
      metrics: {score: 0.998437, scorable_graphs: 20, pooled_auroc: 0.98175, pooled_ap: 0.963883, accuracy: 0.98, macro_f1: 0.979992, mean_iou: 0.960769, nmi: 0.878206, ari: 0.921403, paper_accuracy: 0.98, paper_nmi: 0.896951, paper_ari: 0.917667, paper_macro_f1: 0.97233, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 2.6638
      metrics: {score: 0.964063, scorable_graphs: 20, pooled_auroc: 0.8431, pooled_ap: 0.756195, accuracy: 0.815, macro_f1: 0.813315, mean_iou: 0.685744, nmi: 0.332192, ari: 0.39544, paper_accuracy: 0.815, paper_nmi: 0.448884, paper_ari: 0.425426, paper_macro_f1: 0.783578, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 2.6735
      metrics: {score: 0.591406, scorable_graphs: 20, pooled_auroc: 0.597325, pooled_ap: 0.512672, accuracy: 0.6125, macro_f1: 0.612304, mean_iou: 0.441295, nmi: 0.036938, ari: 0.048244, paper_accuracy: 0.6125, paper_nmi: 0.120942, paper_ari: 0.063646, paper_macro_f1: 0.555832, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.0364
      metrics: {score: 0.731581, scorable_graphs: 200, pooled_auroc: 0.697755, pooled_ap: 0.440018, accuracy: 0.415121, macro_f1: 0.384021, mean_iou: 0.247896, nmi: 0.108431, ari: 0.104732, subgraph_score: 0.830477, graph_auroc: 0.914533, graph_accuracy: 0.75}
    - seed: 1
      status: ok
      cpu_seconds: 2.8976
      metrics: {score: 0.651379, scorable_graphs: 200, pooled_auroc: 0.630025, pooled_ap: 0.348154, accuracy: 0.360003, macro_f1: 0.357906, mean_iou: 0.220613, nmi: 0.049159, ari: 0.045959, subgraph_score: 0.75685, graph_auroc: 0.9139, graph_accuracy: 0.72}
    - seed: 2
      status: ok
      cpu_seconds: 3.3525
      metrics: {score: 0.68606, scorable_graphs: 200, pooled_auroc: 0.65935, pooled_ap: 0.392827, accuracy: 0.38876, macro_f1: 0.38712, mean_iou: 0.242226, nmi: 0.086764, ari: 0.073102, subgraph_score: 0.779747, graph_auroc: 0.915133, graph_accuracy: 0.745}
    - seed: 3
      status: ok
      cpu_seconds: 3.123
      metrics: {score: 0.709577, scorable_graphs: 200, pooled_auroc: 0.680324, pooled_ap: 0.433664, accuracy: 0.428417, macro_f1: 0.404933, mean_iou: 0.265314, nmi: 0.109506, ari: 0.106747, subgraph_score: 0.799936, graph_auroc: 0.917867, graph_accuracy: 0.75}
    - seed: 4
      status: ok
      cpu_seconds: 4.4002
      metrics: {score: 0.657073, scorable_graphs: 200, pooled_auroc: 0.634165, pooled_ap: 0.380241, accuracy: 0.401979, macro_f1: 0.374386, mean_iou: 0.238889, nmi: 0.102937, ari: 0.100522, subgraph_score: 0.728599, graph_auroc: 0.916767, graph_accuracy: 0.735}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 1, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 2, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 3, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 4, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9462
      metrics: {score: 0.732675, scorable_graphs: 100, pooled_auroc: 0.708511, pooled_ap: 0.144057, accuracy: 0.740964, macro_f1: 0.554018, mean_iou: 0.440587, nmi: 0.049291, ari: 0.103942, subgraph_score: 0.855167, graph_auroc: 0.8812, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 4.464
      metrics: {score: 0.768, scorable_graphs: 100, pooled_auroc: 0.745582, pooled_ap: 0.150538, accuracy: 0.753614, macro_f1: 0.562901, mean_iou: 0.450229, nmi: 0.053805, ari: 0.115246, subgraph_score: 0.884714, graph_auroc: 0.877, graph_accuracy: 0.75}
    - seed: 2
      status: ok
      cpu_seconds: 3.5545
      metrics: {score: 0.8628, scorable_graphs: 100, pooled_auroc: 0.845678, pooled_ap: 0.290054, accuracy: 0.710919, macro_f1: 0.565368, mean_iou: 0.438294, nmi: 0.109765, ari: 0.11754, subgraph_score: 0.93469, graph_auroc: 0.8002, graph_accuracy: 0.695}
    - seed: 3
      status: ok
      cpu_seconds: 3.6851
      metrics: {score: 0.886195, scorable_graphs: 100, pooled_auroc: 0.866052, pooled_ap: 0.371394, accuracy: 0.712425, macro_f1: 0.566723, mean_iou: 0.439645, nmi: 0.111316, ari: 0.119261, subgraph_score: 0.981238, graph_auroc: 0.8371, graph_accuracy: 0.71}
    - seed: 4
      status: ok
      cpu_seconds: 3.9658
      metrics: {score: 0.805728, scorable_graphs: 100, pooled_auroc: 0.807208, pooled_ap: 0.190027, accuracy: 0.720407, macro_f1: 0.569594, mean_iou: 0.444015, nmi: 0.105275, ari: 0.123553, subgraph_score: 0.90581, graph_auroc: 0.8524, graph_accuracy: 0.74}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.7336
      metrics: {score: 0.992806, scorable_graphs: 999, pooled_auroc: 0.943133, pooled_ap: 0.654092, accuracy: 0.860544, macro_f1: 0.819784, mean_iou: 0.703589, nmi: 0.437911, ari: 0.497992, edge_score: 0.994284, subgraph_score: 0.99902, graph_auroc: 0.999984, graph_accuracy: 0.9985}
    - seed: 1
      status: ok
      cpu_seconds: 6.6134
      metrics: {score: 0.994865, scorable_graphs: 999, pooled_auroc: 0.945681, pooled_ap: 0.661633, accuracy: 0.86426, macro_f1: 0.824055, mean_iou: 0.709504, nmi: 0.448557, ari: 0.508617, edge_score: 0.995627, subgraph_score: 0.998221, graph_auroc: 0.999958, graph_accuracy: 0.999}
    - seed: 2
      status: ok
      cpu_seconds: 5.7197
      metrics: {score: 0.994054, scorable_graphs: 999, pooled_auroc: 0.946465, pooled_ap: 0.670603, accuracy: 0.869167, macro_f1: 0.829089, mean_iou: 0.716649, nmi: 0.454081, ari: 0.522063, edge_score: 0.994723, subgraph_score: 0.999237, graph_auroc: 0.999957, graph_accuracy: 0.9985}
    - seed: 3
      status: ok
      cpu_seconds: 6.4219
      metrics: {score: 0.993757, scorable_graphs: 999, pooled_auroc: 0.944408, pooled_ap: 0.65466, accuracy: 0.867952, macro_f1: 0.827904, mean_iou: 0.714948, nmi: 0.453566, ari: 0.518794, edge_score: 0.994539, subgraph_score: 0.999237, graph_auroc: 0.999978, graph_accuracy: 0.998}
    - seed: 4
      status: ok
      cpu_seconds: 5.4065
      metrics: {score: 0.993967, scorable_graphs: 999, pooled_auroc: 0.942295, pooled_ap: 0.649913, accuracy: 0.871718, macro_f1: 0.831846, mean_iou: 0.720557, nmi: 0.458669, ari: 0.529289, edge_score: 0.994608, subgraph_score: 0.998529, graph_auroc: 0.999959, graph_accuracy: 0.9975}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 1, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 2, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 3, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
    - {seed: 4, status: not-applicable, error: 'ATTGCN needs class labels, since it has a component for each.'}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9017
      metrics: {score: 0.996528, scorable_graphs: 133, pooled_auroc: 0.458976, pooled_ap: 0.384281, accuracy: 0.787373, macro_f1: 0.493764, mean_iou: 0.420903, nmi: 0.010268, ari: 0.040643, edge_score: 0.996687, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 3.9459
      metrics: {score: 0.986167, scorable_graphs: 133, pooled_auroc: 0.586148, pooled_ap: 0.474931, accuracy: 0.797936, macro_f1: 0.516171, mean_iou: 0.436828, nmi: 0.028664, ari: 0.071788, edge_score: 0.987692, subgraph_score: 0.954812, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 3.9844
      metrics: {score: 0.999582, scorable_graphs: 133, pooled_auroc: 0.911101, pooled_ap: 0.613656, accuracy: 0.830043, macro_f1: 0.578831, mean_iou: 0.485088, nmi: 0.123896, ari: 0.164672, edge_score: 0.998478, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 4.7508
      metrics: {score: 0.974771, scorable_graphs: 133, pooled_auroc: 0.380842, pooled_ap: 0.346116, accuracy: 0.81732, macro_f1: 0.500974, mean_iou: 0.435014, nmi: 0.008188, ari: 0.040716, edge_score: 0.982221, subgraph_score: 0.922287, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 4.2062
      metrics: {score: 0.913151, scorable_graphs: 133, pooled_auroc: 0.363442, pooled_ap: 0.34451, accuracy: 0.805497, macro_f1: 0.494482, mean_iou: 0.427464, nmi: 0.006612, ari: 0.034812, edge_score: 0.992554, subgraph_score: 0.948672, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.8063
      metrics: {score: 0.755476, scorable_graphs: 1724, pooled_auroc: 0.682557, pooled_ap: 0.265836, accuracy: 0.823605, macro_f1: 0.554168, mean_iou: 0.467621, nmi: 0.044965, ari: 0.115101, subgraph_score: 0.859325, graph_auroc: 0.870506, graph_accuracy: 0.809}
    - seed: 1
      status: ok
      cpu_seconds: 6.6483
      metrics: {score: 0.756547, scorable_graphs: 1724, pooled_auroc: 0.672381, pooled_ap: 0.244563, accuracy: 0.816277, macro_f1: 0.548154, mean_iou: 0.461561, nmi: 0.041229, ari: 0.106909, subgraph_score: 0.890912, graph_auroc: 0.861985, graph_accuracy: 0.808}
    - seed: 2
      status: ok
      cpu_seconds: 6.9652
      metrics: {score: 0.739037, scorable_graphs: 1724, pooled_auroc: 0.658096, pooled_ap: 0.230692, accuracy: 0.809466, macro_f1: 0.543562, mean_iou: 0.456552, nmi: 0.039036, ari: 0.101088, subgraph_score: 0.833773, graph_auroc: 0.86537, graph_accuracy: 0.802333}
    - seed: 3
      status: ok
      cpu_seconds: 6.8371
      metrics: {score: 0.728212, scorable_graphs: 1724, pooled_auroc: 0.663351, pooled_ap: 0.23064, accuracy: 0.809831, macro_f1: 0.543785, mean_iou: 0.456806, nmi: 0.039125, ari: 0.101359, subgraph_score: 0.80559, graph_auroc: 0.860452, graph_accuracy: 0.801667}
    - seed: 4
      status: ok
      cpu_seconds: 6.6687
      metrics: {score: 0.830257, scorable_graphs: 1724, pooled_auroc: 0.690126, pooled_ap: 0.277791, accuracy: 0.814275, macro_f1: 0.547093, mean_iou: 0.460259, nmi: 0.040949, ari: 0.105649, subgraph_score: 0.898333, graph_auroc: 0.859011, graph_accuracy: 0.805}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.0838
      metrics: {score: 0.428373, scorable_graphs: 236, pooled_auroc: 0.460446, pooled_ap: 0.104126, accuracy: 0.427588, macro_f1: 0.367035, mean_iou: 0.242627, nmi: 0.001277, ari: 0.006072, graph_auroc: 0.739961, graph_accuracy: 0.790361, paper_accuracy: 0.446512, paper_nmi: 0.135099, paper_ari: 0.079635, paper_macro_f1: 0.356054, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 7.7811
      metrics: {score: 0.44593, scorable_graphs: 236, pooled_auroc: 0.495277, pooled_ap: 0.104799, accuracy: 0.470731, macro_f1: 0.396449, mean_iou: 0.269364, nmi: 2.0e-06, ari: 1.9e-05, graph_auroc: 0.744268, graph_accuracy: 0.785542, paper_accuracy: 0.478416, paper_nmi: 0.121367, paper_ari: 0.050743, paper_macro_f1: 0.37779, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 7.0774
      metrics: {score: 0.636332, scorable_graphs: 236, pooled_auroc: 0.597289, pooled_ap: 0.178078, accuracy: 0.487746, macro_f1: 0.419388, mean_iou: 0.285759, nmi: 0.005047, ari: -0.004349, graph_auroc: 0.740809, graph_accuracy: 0.8, paper_accuracy: 0.519934, paper_nmi: 0.135904, paper_ari: 0.066288, paper_macro_f1: 0.427485, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 7.8704
      metrics: {score: 0.346969, scorable_graphs: 236, pooled_auroc: 0.396306, pooled_ap: 0.09481, accuracy: 0.522179, macro_f1: 0.400255, mean_iou: 0.286972, nmi: 0.007183, ari: -0.007713, graph_auroc: 0.746337, graph_accuracy: 0.790361, paper_accuracy: 0.518749, paper_nmi: 0.130919, paper_ari: 0.056063, paper_macro_f1: 0.386868, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 8.5561
      metrics: {score: 0.461461, scorable_graphs: 236, pooled_auroc: 0.488986, pooled_ap: 0.105009, accuracy: 0.441361, macro_f1: 0.379132, mean_iou: 0.252324, nmi: 0.000104, ari: 0.001414, graph_auroc: 0.731787, graph_accuracy: 0.792771, paper_accuracy: 0.45511, paper_nmi: 0.135783, paper_ari: 0.071505, paper_macro_f1: 0.361878, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.639
      metrics: {score: 0.580641, scorable_graphs: 145, pooled_auroc: 0.55958, pooled_ap: 0.134417, accuracy: 0.526392, macro_f1: 0.437417, mean_iou: 0.306721, nmi: 0.00279, ari: 0.002302, graph_auroc: 0.586801, graph_accuracy: 0.746725, paper_accuracy: 0.52793, paper_nmi: 0.198375, paper_ari: 0.123691, paper_macro_f1: 0.438058, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 5.741
      metrics: {score: 0.415996, scorable_graphs: 145, pooled_auroc: 0.431197, pooled_ap: 0.097832, accuracy: 0.409255, macro_f1: 0.352029, mean_iou: 0.230413, nmi: 0.004888, ari: 0.014388, graph_auroc: 0.642901, graph_accuracy: 0.746725, paper_accuracy: 0.431201, paper_nmi: 0.206737, paper_ari: 0.144971, paper_macro_f1: 0.362771, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 4.2372
      metrics: {score: 0.391132, scorable_graphs: 145, pooled_auroc: 0.398322, pooled_ap: 0.092768, accuracy: 0.486623, macro_f1: 0.389341, mean_iou: 0.270829, nmi: 0.00535, ari: 0.000144, graph_auroc: 0.618319, graph_accuracy: 0.742358, paper_accuracy: 0.471877, paper_nmi: 0.226417, paper_ari: 0.15972, paper_macro_f1: 0.373223, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 5.8185
      metrics: {score: 0.589926, scorable_graphs: 145, pooled_auroc: 0.578751, pooled_ap: 0.144226, accuracy: 0.539046, macro_f1: 0.446111, mean_iou: 0.31513, nmi: 0.004027, ari: 0.004603, graph_auroc: 0.631783, graph_accuracy: 0.751092, paper_accuracy: 0.532118, paper_nmi: 0.209024, paper_ari: 0.137195, paper_macro_f1: 0.441213, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 4.1788
      metrics: {score: 0.510264, scorable_graphs: 145, pooled_auroc: 0.504212, pooled_ap: 0.124313, accuracy: 0.474693, macro_f1: 0.398046, mean_iou: 0.271332, nmi: 8.5e-05, ari: 0.000425, graph_auroc: 0.607507, graph_accuracy: 0.746725, paper_accuracy: 0.474806, paper_nmi: 0.204855, paper_ari: 0.130201, paper_macro_f1: 0.396941, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.7964
      metrics: {score: 0.837204, scorable_graphs: 48, pooled_auroc: 0.7461, pooled_ap: 0.457384, accuracy: 0.695771, macro_f1: 0.566754, mean_iou: 0.434467, nmi: 0.062529, ari: 0.100737, graph_auroc: 0.597364, graph_accuracy: 0.602151, paper_accuracy: 0.715726, paper_nmi: 0.324265, paper_ari: 0.299446, paper_macro_f1: 0.59322, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 2.8872
      metrics: {score: 0.176661, scorable_graphs: 48, pooled_auroc: 0.252603, pooled_ap: 0.06816, accuracy: 0.451569, macro_f1: 0.3349, mean_iou: 0.235713, nmi: 0.053493, ari: 0.007132, graph_auroc: 0.600601, graph_accuracy: 0.591398, paper_accuracy: 0.450725, paper_nmi: 0.237367, paper_ari: 0.153619, paper_macro_f1: 0.340191, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 2.9758
      metrics: {score: 0.378767, scorable_graphs: 48, pooled_auroc: 0.452928, pooled_ap: 0.118785, accuracy: 0.547067, macro_f1: 0.420084, mean_iou: 0.304371, nmi: 0.001601, ari: -0.005849, graph_auroc: 0.537234, graph_accuracy: 0.505376, paper_accuracy: 0.507452, paper_nmi: 0.267431, paper_ari: 0.207702, paper_macro_f1: 0.394334, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.2438
      metrics: {score: 0.638939, scorable_graphs: 48, pooled_auroc: 0.576549, pooled_ap: 0.133875, accuracy: 0.547067, macro_f1: 0.452227, mean_iou: 0.320822, nmi: 0.008121, ari: 0.006947, graph_auroc: 0.640379, graph_accuracy: 0.623656, paper_accuracy: 0.590974, paper_nmi: 0.233494, paper_ari: 0.157827, paper_macro_f1: 0.488035, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 2.9917
      metrics: {score: 0.457479, scorable_graphs: 48, pooled_auroc: 0.453528, pooled_ap: 0.114173, accuracy: 0.493861, macro_f1: 0.40297, mean_iou: 0.279548, nmi: 0.000207, ari: -0.000385, graph_auroc: 0.588575, graph_accuracy: 0.580645, paper_accuracy: 0.530112, paper_nmi: 0.241316, paper_ari: 0.166623, paper_macro_f1: 0.4314, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.7219
      metrics: {score: 0.359496, scorable_graphs: 118, pooled_auroc: 0.391506, pooled_ap: 0.127309, accuracy: 0.426195, macro_f1: 0.370988, mean_iou: 0.244017, nmi: 0.008659, ari: 0.015501, graph_auroc: 0.676672, graph_accuracy: 0.657303, paper_accuracy: 0.425242, paper_nmi: 0.176294, paper_ari: 0.096647, paper_macro_f1: 0.344891, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.4814
      metrics: {score: 0.350283, scorable_graphs: 118, pooled_auroc: 0.399594, pooled_ap: 0.12839, accuracy: 0.432432, macro_f1: 0.374398, mean_iou: 0.247452, nmi: 0.008444, ari: 0.013634, graph_auroc: 0.645137, graph_accuracy: 0.595506, paper_accuracy: 0.437065, paper_nmi: 0.169795, paper_ari: 0.083645, paper_macro_f1: 0.360053, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 3.2231
      metrics: {score: 0.438279, scorable_graphs: 118, pooled_auroc: 0.44278, pooled_ap: 0.130064, accuracy: 0.50104, macro_f1: 0.415508, mean_iou: 0.287879, nmi: 0.003045, ari: -0.002125, graph_auroc: 0.64767, graph_accuracy: 0.595506, paper_accuracy: 0.496081, paper_nmi: 0.157092, paper_ari: 0.055314, paper_macro_f1: 0.400619, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 2.9461
      metrics: {score: 0.686656, scorable_graphs: 118, pooled_auroc: 0.640972, pooled_ap: 0.323849, accuracy: 0.582121, macro_f1: 0.497897, mean_iou: 0.356898, nmi: 0.012437, ari: 0.020261, graph_auroc: 0.654382, graph_accuracy: 0.58427, paper_accuracy: 0.589278, paper_nmi: 0.1695, paper_ari: 0.085361, paper_macro_f1: 0.496263, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.0434
      metrics: {score: 0.326329, scorable_graphs: 118, pooled_auroc: 0.373301, pooled_ap: 0.115517, accuracy: 0.516112, macro_f1: 0.405142, mean_iou: 0.287442, nmi: 0.012419, ari: -0.012065, graph_auroc: 0.659574, graph_accuracy: 0.61236, paper_accuracy: 0.503901, paper_nmi: 0.145531, paper_ari: 0.035891, paper_macro_f1: 0.389243, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6208
      metrics: {score: 0.552616, scorable_graphs: 155, pooled_auroc: 0.550168, pooled_ap: 0.156484, accuracy: 0.501148, macro_f1: 0.437167, mean_iou: 0.298877, nmi: 0.002136, ari: -0.001135, graph_auroc: 0.63544, graph_accuracy: 0.647541, paper_accuracy: 0.515094, paper_nmi: 0.124386, paper_ari: 0.048155, paper_macro_f1: 0.429776, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 4.6851
      metrics: {score: 0.410448, scorable_graphs: 155, pooled_auroc: 0.460578, pooled_ap: 0.13933, accuracy: 0.479173, macro_f1: 0.406489, mean_iou: 0.276781, nmi: 0.001547, ari: 0.001409, graph_auroc: 0.57864, graph_accuracy: 0.586066, paper_accuracy: 0.473521, paper_nmi: 0.136708, paper_ari: 0.061733, paper_macro_f1: 0.38072, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.5375
      metrics: {score: 0.679137, scorable_graphs: 155, pooled_auroc: 0.625882, pooled_ap: 0.240219, accuracy: 0.57691, macro_f1: 0.491597, mean_iou: 0.351672, nmi: 0.01246, ari: 0.018309, graph_auroc: 0.568338, graph_accuracy: 0.594262, paper_accuracy: 0.604354, paper_nmi: 0.16598, paper_ari: 0.101705, paper_macro_f1: 0.498638, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 5.4963
      metrics: {score: 0.703808, scorable_graphs: 155, pooled_auroc: 0.64702, pooled_ap: 0.212626, accuracy: 0.566415, macro_f1: 0.49494, mean_iou: 0.350371, nmi: 0.022283, ari: 0.016887, graph_auroc: 0.639286, graph_accuracy: 0.622951, paper_accuracy: 0.584734, paper_nmi: 0.140598, paper_ari: 0.060971, paper_macro_f1: 0.483894, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 4.1574
      metrics: {score: 0.504046, scorable_graphs: 155, pooled_auroc: 0.525084, pooled_ap: 0.14786, accuracy: 0.460807, macro_f1: 0.409967, mean_iou: 0.272939, nmi: 0.000468, ari: -0.002864, graph_auroc: 0.579121, graph_accuracy: 0.561475, paper_accuracy: 0.480719, paper_nmi: 0.137548, paper_ari: 0.060604, paper_macro_f1: 0.401554, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

format: 1
name: gmgcn-no-consensus
method: gmgcn-no-consensus
options: {}
family: IGI paper
built_in: true
authors: igibench contributors
description: GMGCN with a linear classifier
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
      cpu_seconds: 7.4712
      metrics: {score: 0.931437, scorable_graphs: 400, pooled_auroc: 0.943481, pooled_ap: 0.898647, accuracy: 0.844818, macro_f1: 0.844765, mean_iou: 0.731273, nmi: 0.512884, ari: 0.588354, subgraph_score: 0.996667, graph_auroc: 0.958757, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 7.2799
      metrics: {score: 0.893595, scorable_graphs: 400, pooled_auroc: 0.893799, pooled_ap: 0.82724, accuracy: 0.755339, macro_f1: 0.755364, mean_iou: 0.607738, nmi: 0.357426, ari: 0.401179, subgraph_score: 0.997917, graph_auroc: 0.947472, graph_accuracy: 0.8}
    - seed: 2
      status: ok
      cpu_seconds: 7.4853
      metrics: {score: 0.814277, scorable_graphs: 400, pooled_auroc: 0.810369, pooled_ap: 0.690496, accuracy: 0.572729, macro_f1: 0.568354, mean_iou: 0.397213, nmi: 0.154987, ari: 0.120406, subgraph_score: 0.995, graph_auroc: 0.932113, graph_accuracy: 0.7725}
    - seed: 3
      status: ok
      cpu_seconds: 7.3483
      metrics: {score: 0.843399, scorable_graphs: 400, pooled_auroc: 0.847142, pooled_ap: 0.757829, accuracy: 0.674798, macro_f1: 0.671667, mean_iou: 0.507896, nmi: 0.23939, ari: 0.275262, subgraph_score: 0.991667, graph_auroc: 0.935035, graph_accuracy: 0.77}
    - seed: 4
      status: ok
      cpu_seconds: 7.37
      metrics: {score: 0.933347, scorable_graphs: 400, pooled_auroc: 0.944963, pooled_ap: 0.903644, accuracy: 0.850888, macro_f1: 0.850875, mean_iou: 0.740479, nmi: 0.523017, ari: 0.60272, subgraph_score: 0.995417, graph_auroc: 0.943619, graph_accuracy: 0.805}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3537
      metrics: {score: 0.538329, scorable_graphs: 192, pooled_auroc: 0.62239, pooled_ap: 0.608188, accuracy: 0.591535, macro_f1: 0.591513, mean_iou: 0.41997, nmi: 0.024308, ari: 0.03344, subgraph_score: 0.637318, graph_auroc: 0.8861, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 3.5697
      metrics: {score: 0.555146, scorable_graphs: 192, pooled_auroc: 0.633517, pooled_ap: 0.626963, accuracy: 0.596565, macro_f1: 0.595591, mean_iou: 0.424371, nmi: 0.027925, ari: 0.037224, subgraph_score: 0.669381, graph_auroc: 0.8936, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 3.3381
      metrics: {score: 0.556097, scorable_graphs: 192, pooled_auroc: 0.63743, pooled_ap: 0.633818, accuracy: 0.593005, macro_f1: 0.59234, mean_iou: 0.420992, nmi: 0.025719, ari: 0.034525, subgraph_score: 0.670603, graph_auroc: 0.9031, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 3.1679
      metrics: {score: 0.531694, scorable_graphs: 192, pooled_auroc: 0.618069, pooled_ap: 0.600398, accuracy: 0.589214, macro_f1: 0.589189, mean_iou: 0.417631, nmi: 0.023081, ari: 0.031762, subgraph_score: 0.61227, graph_auroc: 0.8967, graph_accuracy: 0.845}
    - seed: 4
      status: ok
      cpu_seconds: 3.4003
      metrics: {score: 0.527809, scorable_graphs: 192, pooled_auroc: 0.608351, pooled_ap: 0.588094, accuracy: 0.581786, macro_f1: 0.581762, mean_iou: 0.410208, nmi: 0.019382, ari: 0.02668, subgraph_score: 0.595902, graph_auroc: 0.9032, graph_accuracy: 0.835}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.0152
      metrics: {score: 0.795897, scorable_graphs: 197, pooled_auroc: 0.811461, pooled_ap: 0.789668, accuracy: 0.76462, macro_f1: 0.76454, mean_iou: 0.61885, nmi: 0.212858, ari: 0.280038, subgraph_score: 0.936522, graph_auroc: 0.9512, graph_accuracy: 0.895}
    - seed: 1
      status: ok
      cpu_seconds: 7.9745
      metrics: {score: 0.797927, scorable_graphs: 197, pooled_auroc: 0.81377, pooled_ap: 0.783919, accuracy: 0.758517, macro_f1: 0.758511, mean_iou: 0.61097, nmi: 0.20272, ari: 0.267267, subgraph_score: 0.941168, graph_auroc: 0.9444, graph_accuracy: 0.895}
    - seed: 2
      status: ok
      cpu_seconds: 5.4256
      metrics: {score: 0.782819, scorable_graphs: 197, pooled_auroc: 0.805432, pooled_ap: 0.754396, accuracy: 0.760757, macro_f1: 0.759406, mean_iou: 0.612472, nmi: 0.21615, ari: 0.271921, subgraph_score: 0.941592, graph_auroc: 0.9612, graph_accuracy: 0.9}
    - seed: 3
      status: ok
      cpu_seconds: 5.4864
      metrics: {score: 0.718519, scorable_graphs: 197, pooled_auroc: 0.740786, pooled_ap: 0.679461, accuracy: 0.728389, macro_f1: 0.723964, mean_iou: 0.568531, nmi: 0.176461, ari: 0.208587, subgraph_score: 0.899633, graph_auroc: 0.9513, graph_accuracy: 0.88}
    - seed: 4
      status: ok
      cpu_seconds: 7.6695
      metrics: {score: 0.788856, scorable_graphs: 197, pooled_auroc: 0.807337, pooled_ap: 0.790618, accuracy: 0.759367, macro_f1: 0.758462, mean_iou: 0.611134, nmi: 0.207773, ari: 0.269028, subgraph_score: 0.942478, graph_auroc: 0.957, graph_accuracy: 0.91}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3402
      metrics: {score: 0.814585, scorable_graphs: 195, pooled_auroc: 0.830595, pooled_ap: 0.811966, accuracy: 0.772851, macro_f1: 0.772829, mean_iou: 0.62977, nmi: 0.227974, ari: 0.297737, subgraph_score: 0.959858, graph_auroc: 0.909, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 3.2938
      metrics: {score: 0.805081, scorable_graphs: 195, pooled_auroc: 0.826455, pooled_ap: 0.810089, accuracy: 0.771759, macro_f1: 0.771604, mean_iou: 0.628178, nmi: 0.227747, ari: 0.295356, subgraph_score: 0.951346, graph_auroc: 0.9064, graph_accuracy: 0.82}
    - seed: 2
      status: ok
      cpu_seconds: 5.686
      metrics: {score: 0.779754, scorable_graphs: 195, pooled_auroc: 0.803663, pooled_ap: 0.770244, accuracy: 0.761923, macro_f1: 0.761579, mean_iou: 0.615046, nmi: 0.208747, ari: 0.274358, subgraph_score: 0.940684, graph_auroc: 0.9104, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 3.2311
      metrics: {score: 0.812076, scorable_graphs: 195, pooled_auroc: 0.830876, pooled_ap: 0.817806, accuracy: 0.772227, macro_f1: 0.772202, mean_iou: 0.628938, nmi: 0.225866, ari: 0.296375, subgraph_score: 0.955563, graph_auroc: 0.9139, graph_accuracy: 0.845}
    - seed: 4
      status: ok
      cpu_seconds: 3.1747
      metrics: {score: 0.82297, scorable_graphs: 195, pooled_auroc: 0.840239, pooled_ap: 0.826644, accuracy: 0.774725, macro_f1: 0.774698, mean_iou: 0.632258, nmi: 0.230286, ari: 0.30184, subgraph_score: 0.959395, graph_auroc: 0.9063, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.0571
      metrics: {score: 0.641013, scorable_graphs: 200, pooled_auroc: 0.641082, pooled_ap: 0.250743, accuracy: 0.851195, macro_f1: 0.606971, mean_iou: 0.510433, nmi: 0.051128, ari: 0.174916, edge_score: 0.687643, subgraph_score: 0.939167, graph_auroc: 0.82995, graph_accuracy: 0.745}
    - seed: 1
      status: ok
      cpu_seconds: 6.9979
      metrics: {score: 0.659672, scorable_graphs: 200, pooled_auroc: 0.660722, pooled_ap: 0.248254, accuracy: 0.866944, macro_f1: 0.606271, mean_iou: 0.51505, nmi: 0.052863, ari: 0.178839, edge_score: 0.70057, subgraph_score: 0.921917, graph_auroc: 0.834425, graph_accuracy: 0.7625}
    - seed: 2
      status: ok
      cpu_seconds: 7.0811
      metrics: {score: 0.624717, scorable_graphs: 200, pooled_auroc: 0.627408, pooled_ap: 0.221142, accuracy: 0.851901, macro_f1: 0.590052, mean_iou: 0.499459, nmi: 0.03784, ari: 0.147546, edge_score: 0.656924, subgraph_score: 0.884083, graph_auroc: 0.827225, graph_accuracy: 0.7575}
    - seed: 3
      status: ok
      cpu_seconds: 6.9519
      metrics: {score: 0.642744, scorable_graphs: 200, pooled_auroc: 0.64938, pooled_ap: 0.250611, accuracy: 0.870102, macro_f1: 0.60839, mean_iou: 0.517494, nmi: 0.055502, ari: 0.183582, edge_score: 0.697428, subgraph_score: 0.90875, graph_auroc: 0.830525, graph_accuracy: 0.75}
    - seed: 4
      status: ok
      cpu_seconds: 6.888
      metrics: {score: 0.625574, scorable_graphs: 200, pooled_auroc: 0.630022, pooled_ap: 0.25406, accuracy: 0.873717, macro_f1: 0.613176, mean_iou: 0.521894, nmi: 0.0607, ari: 0.192994, edge_score: 0.686799, subgraph_score: 0.927833, graph_auroc: 0.818175, graph_accuracy: 0.7575}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6674
      metrics: {score: 0.923068, scorable_graphs: 100, pooled_auroc: 0.937732, pooled_ap: 0.649222, accuracy: 0.922234, macro_f1: 0.781286, mean_iou: 0.675858, nmi: 0.327588, ari: 0.511702, subgraph_score: 0.998, graph_auroc: 0.9763, graph_accuracy: 0.9}
    - seed: 1
      status: ok
      cpu_seconds: 3.9784
      metrics: {score: 0.916351, scorable_graphs: 100, pooled_auroc: 0.92741, pooled_ap: 0.635748, accuracy: 0.933496, macro_f1: 0.791943, mean_iou: 0.689649, nmi: 0.333719, ari: 0.538373, subgraph_score: 1.0, graph_auroc: 0.9581, graph_accuracy: 0.885}
    - seed: 2
      status: ok
      cpu_seconds: 3.2177
      metrics: {score: 0.918194, scorable_graphs: 100, pooled_auroc: 0.931947, pooled_ap: 0.634926, accuracy: 0.924517, macro_f1: 0.778201, mean_iou: 0.673308, nmi: 0.312886, ari: 0.507382, subgraph_score: 0.998, graph_auroc: 0.9721, graph_accuracy: 0.885}
    - seed: 3
      status: ok
      cpu_seconds: 3.4898
      metrics: {score: 0.926861, scorable_graphs: 100, pooled_auroc: 0.940797, pooled_ap: 0.665621, accuracy: 0.919875, macro_f1: 0.775807, mean_iou: 0.669715, nmi: 0.316649, ari: 0.500293, subgraph_score: 1.0, graph_auroc: 0.9654, graph_accuracy: 0.895}
    - seed: 4
      status: ok
      cpu_seconds: 4.0046
      metrics: {score: 0.915446, scorable_graphs: 100, pooled_auroc: 0.931837, pooled_ap: 0.624733, accuracy: 0.920256, macro_f1: 0.777252, mean_iou: 0.671266, nmi: 0.320169, ari: 0.503157, subgraph_score: 1.0, graph_auroc: 0.9645, graph_accuracy: 0.9}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.3701
      metrics: {score: 0.843442, scorable_graphs: 100, pooled_auroc: 0.835877, pooled_ap: 0.450062, accuracy: 0.967393, macro_f1: 0.705895, mean_iou: 0.619858, nmi: 0.240702, ari: 0.399887, edge_score: 0.934431, subgraph_score: 0.982996, graph_auroc: 0.8856, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 6.6419
      metrics: {score: 0.885554, scorable_graphs: 100, pooled_auroc: 0.877799, pooled_ap: 0.441327, accuracy: 0.964806, macro_f1: 0.68715, mean_iou: 0.604255, nmi: 0.203091, ari: 0.362569, edge_score: 0.928222, subgraph_score: 0.967044, graph_auroc: 0.8616, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 6.3694
      metrics: {score: 0.773606, scorable_graphs: 100, pooled_auroc: 0.779826, pooled_ap: 0.590523, accuracy: 0.88713, macro_f1: 0.632438, mean_iou: 0.539518, nmi: 0.132029, ari: 0.245462, edge_score: 0.770873, subgraph_score: 0.777877, graph_auroc: 0.8663, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 6.5996
      metrics: {score: 0.701205, scorable_graphs: 100, pooled_auroc: 0.700464, pooled_ap: 0.36959, accuracy: 0.96802, macro_f1: 0.695272, mean_iou: 0.61157, nmi: 0.238934, ari: 0.380693, edge_score: 0.785041, subgraph_score: 0.92879, graph_auroc: 0.8858, graph_accuracy: 0.83}
    - seed: 4
      status: ok
      cpu_seconds: 5.5532
      metrics: {score: 0.894801, scorable_graphs: 100, pooled_auroc: 0.880068, pooled_ap: 0.380603, accuracy: 0.963709, macro_f1: 0.655653, mean_iou: 0.580478, nmi: 0.165384, ari: 0.30304, edge_score: 0.935549, subgraph_score: 0.97246, graph_auroc: 0.8642, graph_accuracy: 0.805}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.7607
      metrics: {score: 0.574208, scorable_graphs: 702, pooled_auroc: 0.673382, pooled_ap: 0.227154, accuracy: 0.536953, macro_f1: 0.470509, mean_iou: 0.32759, nmi: 0.025576, ari: 0.004366}
    - seed: 1
      status: ok
      cpu_seconds: 10.3349
      metrics: {score: 0.515411, scorable_graphs: 702, pooled_auroc: 0.657912, pooled_ap: 0.188866, accuracy: 0.579834, macro_f1: 0.496433, mean_iou: 0.355349, nmi: 0.028126, ari: 0.023342}
    - seed: 2
      status: ok
      cpu_seconds: 10.7552
      metrics: {score: 0.563484, scorable_graphs: 702, pooled_auroc: 0.670005, pooled_ap: 0.212467, accuracy: 0.535238, macro_f1: 0.469855, mean_iou: 0.326707, nmi: 0.02623, ari: 0.003549}
    - seed: 3
      status: ok
      cpu_seconds: 5.1335
      metrics: {score: 0.641028, scorable_graphs: 702, pooled_auroc: 0.692992, pooled_ap: 0.293606, accuracy: 0.500261, macro_f1: 0.449768, mean_iou: 0.305219, nmi: 0.029252, ari: -0.012248}
    - seed: 4
      status: ok
      cpu_seconds: 11.1041
      metrics: {score: 0.476589, scorable_graphs: 702, pooled_auroc: 0.624962, pooled_ap: 0.166847, accuracy: 0.577523, macro_f1: 0.487494, mean_iou: 0.349528, nmi: 0.017736, ari: 0.019881}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.8982
      metrics: {score: 0.794374, scorable_graphs: 184, pooled_auroc: 0.796131, pooled_ap: 0.376252, accuracy: 0.946554, macro_f1: 0.66474, mean_iou: 0.581651, nmi: 0.181338, ari: 0.316736, edge_score: 0.839309, subgraph_score: 0.82094, graph_auroc: 0.982415, graph_accuracy: 0.928105}
    - seed: 1
      status: ok
      cpu_seconds: 7.0912
      metrics: {score: 0.958587, scorable_graphs: 184, pooled_auroc: 0.948417, pooled_ap: 0.621423, accuracy: 0.956751, macro_f1: 0.788759, mean_iou: 0.692129, nmi: 0.345908, ari: 0.550149, edge_score: 0.949946, subgraph_score: 0.961826, graph_auroc: 0.983318, graph_accuracy: 0.934641}
    - seed: 2
      status: ok
      cpu_seconds: 6.8375
      metrics: {score: 0.961001, scorable_graphs: 184, pooled_auroc: 0.951695, pooled_ap: 0.636307, accuracy: 0.957469, macro_f1: 0.789821, mean_iou: 0.693391, nmi: 0.350538, ari: 0.552759, edge_score: 0.944658, subgraph_score: 0.984727, graph_auroc: 0.983414, graph_accuracy: 0.942266}
    - seed: 3
      status: ok
      cpu_seconds: 6.1816
      metrics: {score: 0.881668, scorable_graphs: 184, pooled_auroc: 0.877016, pooled_ap: 0.411953, accuracy: 0.9464, macro_f1: 0.666332, mean_iou: 0.582781, nmi: 0.181297, ari: 0.319382, edge_score: 0.900501, subgraph_score: 0.863825, graph_auroc: 0.975514, graph_accuracy: 0.921569}
    - seed: 4
      status: ok
      cpu_seconds: 6.6751
      metrics: {score: 0.871654, scorable_graphs: 184, pooled_auroc: 0.876317, pooled_ap: 0.397742, accuracy: 0.946144, macro_f1: 0.664541, mean_iou: 0.581375, nmi: 0.17831, ari: 0.315968, edge_score: 0.9245, subgraph_score: 0.878788, graph_auroc: 0.982096, graph_accuracy: 0.930283}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.2828
      metrics: {score: 0.781626, scorable_graphs: 112, pooled_auroc: 0.814169, pooled_ap: 0.156736, accuracy: 0.757308, macro_f1: 0.554088, mean_iou: 0.445881, nmi: 0.06916, ari: 0.11552, edge_score: 0.694651, subgraph_score: 0.817125, graph_auroc: 0.965348, graph_accuracy: 0.930857}
    - seed: 1
      status: ok
      cpu_seconds: 6.5472
      metrics: {score: 0.632604, scorable_graphs: 112, pooled_auroc: 0.77531, pooled_ap: 0.129303, accuracy: 0.724439, macro_f1: 0.529107, mean_iou: 0.420092, nmi: 0.052391, ari: 0.085731, edge_score: 0.559516, subgraph_score: 0.702268, graph_auroc: 0.962629, graph_accuracy: 0.925697}
    - seed: 2
      status: ok
      cpu_seconds: 6.2878
      metrics: {score: 0.891677, scorable_graphs: 112, pooled_auroc: 0.845485, pooled_ap: 0.199618, accuracy: 0.824066, macro_f1: 0.606858, mean_iou: 0.501675, nmi: 0.104932, ari: 0.191314, edge_score: 0.852556, subgraph_score: 0.935703, graph_auroc: 0.966942, graph_accuracy: 0.931889}
    - seed: 3
      status: ok
      cpu_seconds: 6.2838
      metrics: {score: 0.802966, scorable_graphs: 112, pooled_auroc: 0.821874, pooled_ap: 0.165208, accuracy: 0.787705, macro_f1: 0.577924, mean_iou: 0.470791, nmi: 0.085749, ari: 0.147648, edge_score: 0.722234, subgraph_score: 0.873547, graph_auroc: 0.962098, graph_accuracy: 0.923633}
    - seed: 4
      status: ok
      cpu_seconds: 6.2885
      metrics: {score: 0.818625, scorable_graphs: 112, pooled_auroc: 0.834511, pooled_ap: 0.175695, accuracy: 0.79362, macro_f1: 0.583548, mean_iou: 0.476354, nmi: 0.090949, ari: 0.15581, edge_score: 0.735078, subgraph_score: 0.889857, graph_auroc: 0.966661, graph_accuracy: 0.920537}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3078
      metrics: {score: 0.78578, scorable_graphs: 47, pooled_auroc: 0.849937, pooled_ap: 0.283357, accuracy: 0.979525, macro_f1: 0.720758, mean_iou: 0.635648, nmi: 0.248967, ari: 0.432141, edge_score: 0.650714, subgraph_score: 0.754027, graph_auroc: 0.955993, graph_accuracy: 0.923868}
    - seed: 1
      status: ok
      cpu_seconds: 2.9354
      metrics: {score: 0.864608, scorable_graphs: 47, pooled_auroc: 0.931382, pooled_ap: 0.17766, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.724724, subgraph_score: 0.826996, graph_auroc: 0.955363, graph_accuracy: 0.923868}
    - seed: 2
      status: ok
      cpu_seconds: 5.6279
      metrics: {score: 0.758347, scorable_graphs: 47, pooled_auroc: 0.844519, pooled_ap: 0.138654, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.554563, subgraph_score: 0.728782, graph_auroc: 0.95672, graph_accuracy: 0.923868}
    - seed: 3
      status: ok
      cpu_seconds: 3.579
      metrics: {score: 0.743647, scorable_graphs: 47, pooled_auroc: 0.816184, pooled_ap: 0.127592, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.514122, subgraph_score: 0.680987, graph_auroc: 0.955944, graph_accuracy: 0.923868}
    - seed: 4
      status: ok
      cpu_seconds: 4.3923
      metrics: {score: 0.837562, scorable_graphs: 47, pooled_auroc: 0.92662, pooled_ap: 0.175117, accuracy: 0.970888, macro_f1: 0.676095, mean_iou: 0.597723, nmi: 0.174298, ari: 0.341831, edge_score: 0.662155, subgraph_score: 0.820343, graph_auroc: 0.95672, graph_accuracy: 0.923868}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.5365
      metrics: {score: 0.998121, scorable_graphs: 203, pooled_auroc: 0.994543, pooled_ap: 0.844161, accuracy: 0.984613, macro_f1: 0.927776, mean_iou: 0.871966, nmi: 0.736607, ari: 0.840972, edge_score: 0.99875, subgraph_score: 1.0, graph_auroc: 0.949288, graph_accuracy: 0.888136}
    - seed: 1
      status: ok
      cpu_seconds: 4.1584
      metrics: {score: 0.998648, scorable_graphs: 203, pooled_auroc: 0.993944, pooled_ap: 0.832814, accuracy: 0.985074, macro_f1: 0.929602, mean_iou: 0.874854, nmi: 0.739926, ari: 0.844999, edge_score: 0.999571, subgraph_score: 1.0, graph_auroc: 0.947506, graph_accuracy: 0.889831}
    - seed: 2
      status: ok
      cpu_seconds: 5.8373
      metrics: {score: 0.996442, scorable_graphs: 203, pooled_auroc: 0.993683, pooled_ap: 0.829144, accuracy: 0.974297, macro_f1: 0.847905, mean_iou: 0.76148, nmi: 0.483572, ari: 0.676418, edge_score: 0.996287, subgraph_score: 1.0, graph_auroc: 0.950446, graph_accuracy: 0.89661}
    - seed: 3
      status: ok
      cpu_seconds: 6.0701
      metrics: {score: 0.936335, scorable_graphs: 203, pooled_auroc: 0.977501, pooled_ap: 0.572388, accuracy: 0.96012, macro_f1: 0.823683, mean_iou: 0.730303, nmi: 0.429935, ari: 0.619019, edge_score: 0.944171, subgraph_score: 1.0, graph_auroc: 0.953017, graph_accuracy: 0.891525}
    - seed: 4
      status: ok
      cpu_seconds: 5.0743
      metrics: {score: 0.99859, scorable_graphs: 203, pooled_auroc: 0.993883, pooled_ap: 0.830721, accuracy: 0.982769, macro_f1: 0.918017, mean_iou: 0.856878, nmi: 0.686734, ari: 0.820079, edge_score: 0.999571, subgraph_score: 1.0, graph_auroc: 0.948855, graph_accuracy: 0.891525}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.4628
      metrics: {score: 0.999031, scorable_graphs: 20, pooled_auroc: 0.999267, pooled_ap: 0.999139, accuracy: 0.9945, macro_f1: 0.9945, mean_iou: 0.98906, nmi: 0.950835, ari: 0.97811, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9945, paper_nmi: 0.95196, paper_ari: 0.97469, paper_macro_f1: 0.991204, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 5.0097
      metrics: {score: 0.997875, scorable_graphs: 20, pooled_auroc: 0.99878, pooled_ap: 0.998406, accuracy: 0.9905, macro_f1: 0.9905, mean_iou: 0.981179, nmi: 0.923015, ari: 0.962342, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9905, paper_nmi: 0.91927, paper_ari: 0.956937, paper_macro_f1: 0.985123, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.5125
      metrics: {score: 0.999406, scorable_graphs: 20, pooled_auroc: 0.999692, pooled_ap: 0.999693, accuracy: 0.993, macro_f1: 0.993, mean_iou: 0.986097, nmi: 0.940778, ari: 0.972182, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.993, paper_nmi: 0.939661, paper_ari: 0.968073, paper_macro_f1: 0.988989, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.4196
      metrics: {score: 0.999094, scorable_graphs: 20, pooled_auroc: 0.99948, pooled_ap: 0.999503, accuracy: 0.992, macro_f1: 0.992, mean_iou: 0.984127, nmi: 0.93314, ari: 0.96824, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.992, paper_nmi: 0.931625, paper_ari: 0.963547, paper_macro_f1: 0.987394, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 3.7337
      metrics: {score: 0.998719, scorable_graphs: 20, pooled_auroc: 0.999316, pooled_ap: 0.999232, accuracy: 0.9945, macro_f1: 0.9945, mean_iou: 0.98906, nmi: 0.951648, ari: 0.97811, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9945, paper_nmi: 0.95244, paper_ari: 0.974913, paper_macro_f1: 0.991351, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.5258
      metrics: {score: 0.632127, scorable_graphs: 236, pooled_auroc: 0.730784, pooled_ap: 0.267641, accuracy: 0.685031, macro_f1: 0.561289, mean_iou: 0.427575, nmi: 0.057057, ari: 0.092098, paper_accuracy: 0.685471, paper_nmi: 0.274623, paper_ari: 0.215808, paper_macro_f1: 0.548834, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 5.9911
      metrics: {score: 0.647172, scorable_graphs: 236, pooled_auroc: 0.744871, pooled_ap: 0.281005, accuracy: 0.646344, macro_f1: 0.539624, mean_iou: 0.401804, nmi: 0.05495, ari: 0.065935, paper_accuracy: 0.660766, paper_nmi: 0.344493, paper_ari: 0.299675, paper_macro_f1: 0.551675, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 3.8842
      metrics: {score: 0.615899, scorable_graphs: 236, pooled_auroc: 0.715303, pooled_ap: 0.218625, accuracy: 0.663358, macro_f1: 0.544619, mean_iou: 0.41021, nmi: 0.047496, ari: 0.073092, paper_accuracy: 0.678904, paper_nmi: 0.275025, paper_ari: 0.216556, paper_macro_f1: 0.538609, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 6.0763
      metrics: {score: 0.571483, scorable_graphs: 236, pooled_auroc: 0.713996, pooled_ap: 0.205491, accuracy: 0.673688, macro_f1: 0.553171, mean_iou: 0.418833, nmi: 0.053051, ari: 0.082471, paper_accuracy: 0.690041, paper_nmi: 0.350282, paper_ari: 0.300346, paper_macro_f1: 0.578546, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 5.0516
      metrics: {score: 0.632287, scorable_graphs: 236, pooled_auroc: 0.731163, pooled_ap: 0.235988, accuracy: 0.51347, macro_f1: 0.456293, mean_iou: 0.312707, nmi: 0.043482, ari: -0.009218, paper_accuracy: 0.545739, paper_nmi: 0.311096, paper_ari: 0.278107, paper_macro_f1: 0.45481, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9262
      metrics: {score: 0.477009, scorable_graphs: 145, pooled_auroc: 0.478884, pooled_ap: 0.109219, accuracy: 0.548807, macro_f1: 0.41987, mean_iou: 0.304809, nmi: 0.003005, ari: -0.008239, paper_accuracy: 0.541866, paper_nmi: 0.226498, paper_ari: 0.170545, paper_macro_f1: 0.396686, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 5.8788
      metrics: {score: 0.468161, scorable_graphs: 145, pooled_auroc: 0.498531, pooled_ap: 0.111968, accuracy: 0.585683, macro_f1: 0.451002, mean_iou: 0.332211, nmi: 1.4e-05, ari: 0.000676, paper_accuracy: 0.596752, paper_nmi: 0.238849, paper_ari: 0.18824, paper_macro_f1: 0.443771, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 4.8777
      metrics: {score: 0.406779, scorable_graphs: 145, pooled_auroc: 0.471208, pooled_ap: 0.104891, accuracy: 0.483008, macro_f1: 0.399025, mean_iou: 0.274332, nmi: 0.000572, ari: 0.00067, paper_accuracy: 0.514729, paper_nmi: 0.279577, paper_ari: 0.237347, paper_macro_f1: 0.382733, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 5.9622
      metrics: {score: 0.478519, scorable_graphs: 145, pooled_auroc: 0.479593, pooled_ap: 0.103654, accuracy: 0.744035, macro_f1: 0.473912, mean_iou: 0.395704, nmi: 0.00293, ari: -0.030317, paper_accuracy: 0.714321, paper_nmi: 0.281346, paper_ari: 0.240756, paper_macro_f1: 0.498677, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 6.1162
      metrics: {score: 0.449763, scorable_graphs: 145, pooled_auroc: 0.445838, pooled_ap: 0.099345, accuracy: 0.624367, macro_f1: 0.450135, mean_iou: 0.34404, nmi: 0.001789, ari: -0.014028, paper_accuracy: 0.625636, paper_nmi: 0.262733, paper_ari: 0.20037, paper_macro_f1: 0.457946, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.9653
      metrics: {score: 0.337324, scorable_graphs: 48, pooled_auroc: 0.511671, pooled_ap: 0.10745, accuracy: 0.618008, macro_f1: 0.472478, mean_iou: 0.353854, nmi: 0.002054, ari: 0.012203, paper_accuracy: 0.573434, paper_nmi: 0.394443, paper_ari: 0.364825, paper_macro_f1: 0.441112, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 2.8271
      metrics: {score: 0.31859, scorable_graphs: 48, pooled_auroc: 0.480142, pooled_ap: 0.10964, accuracy: 0.553888, macro_f1: 0.443889, mean_iou: 0.318565, nmi: 0.001635, ari: 0.004337, paper_accuracy: 0.531077, paper_nmi: 0.260196, paper_ari: 0.212024, paper_macro_f1: 0.399554, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 2.9563
      metrics: {score: 0.66146, scorable_graphs: 48, pooled_auroc: 0.664421, pooled_ap: 0.182107, accuracy: 0.657572, macro_f1: 0.531718, mean_iou: 0.400419, nmi: 0.036609, ari: 0.06209, paper_accuracy: 0.642232, paper_nmi: 0.377225, paper_ari: 0.343539, paper_macro_f1: 0.529898, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 2.8498
      metrics: {score: 0.43322, scorable_graphs: 48, pooled_auroc: 0.564123, pooled_ap: 0.131735, accuracy: 0.594816, macro_f1: 0.466012, mean_iou: 0.343047, nmi: 0.003116, ari: 0.011662, paper_accuracy: 0.541527, paper_nmi: 0.387907, paper_ari: 0.350093, paper_macro_f1: 0.435468, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 2.8319
      metrics: {score: 0.598746, scorable_graphs: 48, pooled_auroc: 0.647892, pooled_ap: 0.147643, accuracy: 0.626194, macro_f1: 0.514977, mean_iou: 0.38055, nmi: 0.035254, ari: 0.045582, paper_accuracy: 0.586711, paper_nmi: 0.383129, paper_ari: 0.334158, paper_macro_f1: 0.487388, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.2363
      metrics: {score: 0.642444, scorable_graphs: 118, pooled_auroc: 0.698023, pooled_ap: 0.377545, accuracy: 0.56185, macro_f1: 0.50159, mean_iou: 0.352845, nmi: 0.030844, ari: 0.01501, paper_accuracy: 0.591527, paper_nmi: 0.253329, paper_ari: 0.193919, paper_macro_f1: 0.488312, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 2.957
      metrics: {score: 0.469859, scorable_graphs: 118, pooled_auroc: 0.597962, pooled_ap: 0.189562, accuracy: 0.528586, macro_f1: 0.47799, mean_iou: 0.329207, nmi: 0.024459, ari: -0.000249, paper_accuracy: 0.566217, paper_nmi: 0.276415, paper_ari: 0.216787, paper_macro_f1: 0.471368, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 2.8256
      metrics: {score: 0.374995, scorable_graphs: 118, pooled_auroc: 0.521135, pooled_ap: 0.161128, accuracy: 0.483888, macro_f1: 0.419449, mean_iou: 0.284619, nmi: 6.2e-05, ari: 8.3e-05, paper_accuracy: 0.504739, paper_nmi: 0.314337, paper_ari: 0.263579, paper_macro_f1: 0.417296, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.2833
      metrics: {score: 0.441431, scorable_graphs: 118, pooled_auroc: 0.573527, pooled_ap: 0.178885, accuracy: 0.511435, macro_f1: 0.444469, mean_iou: 0.305811, nmi: 0.001548, ari: 0.000217, paper_accuracy: 0.527865, paper_nmi: 0.331034, paper_ari: 0.295423, paper_macro_f1: 0.434665, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.5747
      metrics: {score: 0.38771, scorable_graphs: 118, pooled_auroc: 0.554279, pooled_ap: 0.177329, accuracy: 0.508316, macro_f1: 0.438131, mean_iou: 0.301558, nmi: 0.000371, ari: 9.0e-06, paper_accuracy: 0.526705, paper_nmi: 0.356569, paper_ari: 0.321326, paper_macro_f1: 0.440936, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.8403
      metrics: {score: 0.639328, scorable_graphs: 155, pooled_auroc: 0.656226, pooled_ap: 0.2432, accuracy: 0.44244, macro_f1: 0.415117, mean_iou: 0.270003, nmi: 0.018619, ari: -0.030232, paper_accuracy: 0.473837, paper_nmi: 0.209866, paper_ari: 0.154348, paper_macro_f1: 0.372814, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.1458
      metrics: {score: 0.44642, scorable_graphs: 155, pooled_auroc: 0.59211, pooled_ap: 0.17192, accuracy: 0.465726, macro_f1: 0.431121, mean_iou: 0.285074, nmi: 0.018588, ari: -0.022045, paper_accuracy: 0.476916, paper_nmi: 0.169884, paper_ari: 0.109894, paper_macro_f1: 0.368709, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.3849
      metrics: {score: 0.465415, scorable_graphs: 155, pooled_auroc: 0.600781, pooled_ap: 0.175717, accuracy: 0.468022, macro_f1: 0.435955, mean_iou: 0.288261, nmi: 0.026648, ari: -0.02682, paper_accuracy: 0.492976, paper_nmi: 0.210241, paper_ari: 0.156221, paper_macro_f1: 0.391209, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 7.0876
      metrics: {score: 0.632376, scorable_graphs: 155, pooled_auroc: 0.684775, pooled_ap: 0.24538, accuracy: 0.505084, macro_f1: 0.465884, mean_iou: 0.315384, nmi: 0.040458, ari: -0.016302, paper_accuracy: 0.511945, paper_nmi: 0.152135, paper_ari: 0.092386, paper_macro_f1: 0.395243, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.0748
      metrics: {score: 0.599381, scorable_graphs: 155, pooled_auroc: 0.666946, pooled_ap: 0.237291, accuracy: 0.498524, macro_f1: 0.455398, mean_iou: 0.307705, nmi: 0.024305, ari: -0.012711, paper_accuracy: 0.495887, paper_nmi: 0.250316, paper_ari: 0.191142, paper_macro_f1: 0.409327, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.912
      metrics: {score: 0.999156, scorable_graphs: 20, pooled_auroc: 0.999402, pooled_ap: 0.999402, accuracy: 0.991, macro_f1: 0.991, mean_iou: 0.98216, nmi: 0.926232, ari: 0.964306, paper_accuracy: 0.991, paper_nmi: 0.922337, paper_ari: 0.958793, paper_macro_f1: 0.985679, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.2312
      metrics: {score: 0.9985, scorable_graphs: 20, pooled_auroc: 0.998833, pooled_ap: 0.998722, accuracy: 0.9905, macro_f1: 0.9905, mean_iou: 0.981179, nmi: 0.923015, ari: 0.962342, paper_accuracy: 0.9905, paper_nmi: 0.919292, paper_ari: 0.956986, paper_macro_f1: 0.985124, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.5178
      metrics: {score: 0.999563, scorable_graphs: 20, pooled_auroc: 0.999573, pooled_ap: 0.99959, accuracy: 0.9885, macro_f1: 0.9885, mean_iou: 0.977261, nmi: 0.912197, ari: 0.954506, paper_accuracy: 0.9885, paper_nmi: 0.905979, paper_ari: 0.947274, paper_macro_f1: 0.981524, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.5358
      metrics: {score: 0.996906, scorable_graphs: 20, pooled_auroc: 0.998571, pooled_ap: 0.99827, accuracy: 0.991, macro_f1: 0.991, mean_iou: 0.98216, nmi: 0.926232, ari: 0.964306, paper_accuracy: 0.991, paper_nmi: 0.920817, paper_ari: 0.958985, paper_macro_f1: 0.985778, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.282
      metrics: {score: 0.994188, scorable_graphs: 20, pooled_auroc: 0.996357, pooled_ap: 0.988599, accuracy: 0.9915, macro_f1: 0.9915, mean_iou: 0.983143, nmi: 0.929857, ari: 0.966272, paper_accuracy: 0.9915, paper_nmi: 0.923909, paper_ari: 0.961067, paper_macro_f1: 0.986516, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1959
      metrics: {score: 0.998437, scorable_graphs: 20, pooled_auroc: 0.999375, pooled_ap: 0.999338, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.9961
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999875, pooled_ap: 0.999875, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985112, nmi: 0.936886, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.8586
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999825, pooled_ap: 0.999823, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 3.6489
      metrics: {score: 0.998437, scorable_graphs: 20, pooled_auroc: 0.998175, pooled_ap: 0.998086, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.2976
      metrics: {score: 0.996875, scorable_graphs: 20, pooled_auroc: 0.9951, pooled_ap: 0.985535, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1196
      metrics: {score: 0.895611, scorable_graphs: 200, pooled_auroc: 0.908358, pooled_ap: 0.795251, accuracy: 0.742579, macro_f1: 0.742327, mean_iou: 0.590323, nmi: 0.386777, ari: 0.431286, subgraph_score: 0.988374, graph_auroc: 0.932233, graph_accuracy: 0.75}
    - seed: 1
      status: ok
      cpu_seconds: 5.0357
      metrics: {score: 0.895316, scorable_graphs: 200, pooled_auroc: 0.906827, pooled_ap: 0.792495, accuracy: 0.736008, macro_f1: 0.735339, mean_iou: 0.581678, nmi: 0.376587, ari: 0.42096, subgraph_score: 0.988271, graph_auroc: 0.928067, graph_accuracy: 0.755}
    - seed: 2
      status: ok
      cpu_seconds: 4.0805
      metrics: {score: 0.903763, scorable_graphs: 200, pooled_auroc: 0.913829, pooled_ap: 0.804686, accuracy: 0.740569, macro_f1: 0.740454, mean_iou: 0.587992, nmi: 0.385276, ari: 0.42762, subgraph_score: 0.991735, graph_auroc: 0.927967, graph_accuracy: 0.745}
    - seed: 3
      status: ok
      cpu_seconds: 5.3287
      metrics: {score: 0.896541, scorable_graphs: 200, pooled_auroc: 0.909528, pooled_ap: 0.79651, accuracy: 0.74428, macro_f1: 0.744213, mean_iou: 0.592651, nmi: 0.390934, ari: 0.433874, subgraph_score: 0.992152, graph_auroc: 0.9376, graph_accuracy: 0.785}
    - seed: 4
      status: ok
      cpu_seconds: 4.7175
      metrics: {score: 0.894814, scorable_graphs: 200, pooled_auroc: 0.906737, pooled_ap: 0.791302, accuracy: 0.732993, macro_f1: 0.732877, mean_iou: 0.578425, nmi: 0.37262, ari: 0.414207, subgraph_score: 0.991267, graph_auroc: 0.9345, graph_accuracy: 0.76}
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
      cpu_seconds: 4.7354
      metrics: {score: 0.85432, scorable_graphs: 100, pooled_auroc: 0.867298, pooled_ap: 0.474083, accuracy: 0.765813, macro_f1: 0.600412, mean_iou: 0.47889, nmi: 0.117131, ari: 0.167764, subgraph_score: 0.961619, graph_auroc: 0.8655, graph_accuracy: 0.715}
    - seed: 1
      status: ok
      cpu_seconds: 3.5741
      metrics: {score: 0.833087, scorable_graphs: 100, pooled_auroc: 0.845766, pooled_ap: 0.399161, accuracy: 0.820783, macro_f1: 0.629505, mean_iou: 0.516547, nmi: 0.112009, ari: 0.21635, subgraph_score: 0.923524, graph_auroc: 0.7364, graph_accuracy: 0.67}
    - seed: 2
      status: ok
      cpu_seconds: 4.5471
      metrics: {score: 0.854923, scorable_graphs: 100, pooled_auroc: 0.873981, pooled_ap: 0.420351, accuracy: 0.83253, macro_f1: 0.649225, mean_iou: 0.534715, nmi: 0.139911, ari: 0.24978, subgraph_score: 0.946548, graph_auroc: 0.8276, graph_accuracy: 0.73}
    - seed: 3
      status: ok
      cpu_seconds: 3.5602
      metrics: {score: 0.854285, scorable_graphs: 100, pooled_auroc: 0.865792, pooled_ap: 0.473575, accuracy: 0.827108, macro_f1: 0.642741, mean_iou: 0.5282, nmi: 0.13244, ari: 0.238442, subgraph_score: 0.949286, graph_auroc: 0.8112, graph_accuracy: 0.695}
    - seed: 4
      status: ok
      cpu_seconds: 3.373
      metrics: {score: 0.827801, scorable_graphs: 100, pooled_auroc: 0.847559, pooled_ap: 0.36615, accuracy: 0.833208, macro_f1: 0.6457, mean_iou: 0.532279, nmi: 0.131221, ari: 0.244107, subgraph_score: 0.921405, graph_auroc: 0.728, graph_accuracy: 0.65}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.1661
      metrics: {score: 0.987918, scorable_graphs: 999, pooled_auroc: 0.988189, pooled_ap: 0.951222, accuracy: 0.985279, macro_f1: 0.976935, mean_iou: 0.95527, nmi: 0.854447, ari: 0.933248, edge_score: 0.992461, subgraph_score: 0.999728, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 7.2995
      metrics: {score: 0.984756, scorable_graphs: 999, pooled_auroc: 0.9824, pooled_ap: 0.953063, accuracy: 0.984332, macro_f1: 0.975526, mean_iou: 0.952622, nmi: 0.848289, ari: 0.929137, edge_score: 0.991047, subgraph_score: 0.999728, graph_auroc: 0.999995, graph_accuracy: 0.999}
    - seed: 2
      status: ok
      cpu_seconds: 7.3613
      metrics: {score: 0.982408, scorable_graphs: 999, pooled_auroc: 0.979938, pooled_ap: 0.954959, accuracy: 0.984162, macro_f1: 0.975255, mean_iou: 0.952114, nmi: 0.84682, ari: 0.928371, edge_score: 0.990973, subgraph_score: 0.999728, graph_auroc: 0.999998, graph_accuracy: 0.9995}
    - seed: 3
      status: ok
      cpu_seconds: 7.5861
      metrics: {score: 0.986792, scorable_graphs: 999, pooled_auroc: 0.987047, pooled_ap: 0.954522, accuracy: 0.984696, macro_f1: 0.976079, mean_iou: 0.953659, nmi: 0.850852, ari: 0.930734, edge_score: 0.991669, subgraph_score: 1.0, graph_auroc: 0.999999, graph_accuracy: 0.9995}
    - seed: 4
      status: ok
      cpu_seconds: 7.3723
      metrics: {score: 0.986158, scorable_graphs: 999, pooled_auroc: 0.986559, pooled_ap: 0.954855, accuracy: 0.986203, macro_f1: 0.97838, mean_iou: 0.957992, nmi: 0.861901, ari: 0.937373, edge_score: 0.991846, subgraph_score: 1.0, graph_auroc: 0.999999, graph_accuracy: 0.9995}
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
      cpu_seconds: 4.9506
      metrics: {score: 0.972211, scorable_graphs: 133, pooled_auroc: 0.973695, pooled_ap: 0.65747, accuracy: 0.978635, macro_f1: 0.74313, mean_iou: 0.654617, nmi: 0.383137, ari: 0.478159, edge_score: 0.996338, subgraph_score: 0.966917, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 4.1666
      metrics: {score: 0.981047, scorable_graphs: 133, pooled_auroc: 0.998676, pooled_ap: 0.960574, accuracy: 0.989978, macro_f1: 0.911425, mean_iou: 0.848116, nmi: 0.671288, ari: 0.814157, edge_score: 0.973363, subgraph_score: 0.965241, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 4.3218
      metrics: {score: 0.941619, scorable_graphs: 133, pooled_auroc: 0.967605, pooled_ap: 0.54095, accuracy: 0.978335, macro_f1: 0.74131, mean_iou: 0.652925, nmi: 0.366978, ari: 0.474368, edge_score: 0.956749, subgraph_score: 0.941205, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 4.7007
      metrics: {score: 0.922705, scorable_graphs: 133, pooled_auroc: 0.950274, pooled_ap: 0.487609, accuracy: 0.978635, macro_f1: 0.74313, mean_iou: 0.654617, nmi: 0.383137, ari: 0.478159, edge_score: 0.994334, subgraph_score: 0.948218, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 4.875
      metrics: {score: 0.913644, scorable_graphs: 133, pooled_auroc: 0.951167, pooled_ap: 0.487727, accuracy: 0.978575, macro_f1: 0.742764, mean_iou: 0.654276, nmi: 0.378928, ari: 0.477397, edge_score: 0.994668, subgraph_score: 0.941566, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.0257
      metrics: {score: 0.691899, scorable_graphs: 1724, pooled_auroc: 0.743717, pooled_ap: 0.084621, accuracy: 0.737384, macro_f1: 0.50502, mean_iou: 0.410392, nmi: 0.028533, ari: 0.061931, subgraph_score: 0.726944, graph_auroc: 0.807483, graph_accuracy: 0.761333}
    - seed: 1
      status: ok
      cpu_seconds: 7.3212
      metrics: {score: 0.782792, scorable_graphs: 1724, pooled_auroc: 0.788404, pooled_ap: 0.171032, accuracy: 0.859715, macro_f1: 0.585108, mean_iou: 0.498836, nmi: 0.065436, ari: 0.160945, subgraph_score: 0.867688, graph_auroc: 0.756941, graph_accuracy: 0.750333}
    - seed: 2
      status: ok
      cpu_seconds: 7.2731
      metrics: {score: 0.770331, scorable_graphs: 1724, pooled_auroc: 0.798722, pooled_ap: 0.133697, accuracy: 0.815018, macro_f1: 0.549393, mean_iou: 0.461887, nmi: 0.043505, ari: 0.109206, subgraph_score: 0.870911, graph_auroc: 0.807416, graph_accuracy: 0.766}
    - seed: 3
      status: ok
      cpu_seconds: 7.7048
      metrics: {score: 0.741153, scorable_graphs: 1724, pooled_auroc: 0.767429, pooled_ap: 0.128647, accuracy: 0.859513, macro_f1: 0.584964, mean_iou: 0.498678, nmi: 0.065363, ari: 0.160724, subgraph_score: 0.86474, graph_auroc: 0.735734, graph_accuracy: 0.744333}
    - seed: 4
      status: ok
      cpu_seconds: 6.1444
      metrics: {score: 0.823864, scorable_graphs: 1724, pooled_auroc: 0.832739, pooled_ap: 0.280873, accuracy: 0.878248, macro_f1: 0.604166, mean_iou: 0.517325, nmi: 0.080543, ari: 0.192405, subgraph_score: 0.892243, graph_auroc: 0.735319, graph_accuracy: 0.744667}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7728
      metrics: {score: 0.577464, scorable_graphs: 236, pooled_auroc: 0.695247, pooled_ap: 0.201509, accuracy: 0.602795, macro_f1: 0.505931, mean_iou: 0.367954, nmi: 0.035976, ari: 0.035215, graph_auroc: 0.741182, graph_accuracy: 0.80241, paper_accuracy: 0.615615, paper_nmi: 0.171204, paper_ari: 0.10641, paper_macro_f1: 0.463985, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 4.6454
      metrics: {score: 0.511313, scorable_graphs: 236, pooled_auroc: 0.699746, pooled_ap: 0.193345, accuracy: 0.647559, macro_f1: 0.535, mean_iou: 0.399313, nmi: 0.045058, ari: 0.062597, graph_auroc: 0.743454, graph_accuracy: 0.795181, paper_accuracy: 0.669271, paper_nmi: 0.369392, paper_ari: 0.331257, paper_macro_f1: 0.561994, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 7.298
      metrics: {score: 0.66102, scorable_graphs: 236, pooled_auroc: 0.727991, pooled_ap: 0.251054, accuracy: 0.650192, macro_f1: 0.539562, mean_iou: 0.402958, nmi: 0.05076, ari: 0.066685, graph_auroc: 0.753663, graph_accuracy: 0.8, paper_accuracy: 0.657251, paper_nmi: 0.292925, paper_ari: 0.236722, paper_macro_f1: 0.53619, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 4.5225
      metrics: {score: 0.607773, scorable_graphs: 236, pooled_auroc: 0.723143, pooled_ap: 0.220085, accuracy: 0.621633, macro_f1: 0.522555, mean_iou: 0.383674, nmi: 0.047881, ari: 0.048647, graph_auroc: 0.740571, graph_accuracy: 0.795181, paper_accuracy: 0.646195, paper_nmi: 0.32908, paper_ari: 0.282338, paper_macro_f1: 0.533154, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 6.1707
      metrics: {score: 0.567709, scorable_graphs: 236, pooled_auroc: 0.710819, pooled_ap: 0.20803, accuracy: 0.635204, macro_f1: 0.527156, mean_iou: 0.390669, nmi: 0.042725, ari: 0.054588, graph_auroc: 0.748949, graph_accuracy: 0.79759, paper_accuracy: 0.648374, paper_nmi: 0.328577, paper_ari: 0.275149, paper_macro_f1: 0.533208, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.0144
      metrics: {score: 0.432293, scorable_graphs: 145, pooled_auroc: 0.476607, pooled_ap: 0.103975, accuracy: 0.637383, macro_f1: 0.458089, mean_iou: 0.352359, nmi: 0.000931, ari: -0.011021, graph_auroc: 0.666565, graph_accuracy: 0.759825, paper_accuracy: 0.636812, paper_nmi: 0.27229, paper_ari: 0.235049, paper_macro_f1: 0.466556, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 4.0864
      metrics: {score: 0.369151, scorable_graphs: 145, pooled_auroc: 0.42973, pooled_ap: 0.095037, accuracy: 0.486623, macro_f1: 0.392653, mean_iou: 0.272394, nmi: 0.003508, ari: 0.000432, graph_auroc: 0.628621, graph_accuracy: 0.746725, paper_accuracy: 0.50626, paper_nmi: 0.245575, paper_ari: 0.175946, paper_macro_f1: 0.391412, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.2117
      metrics: {score: 0.411709, scorable_graphs: 145, pooled_auroc: 0.409078, pooled_ap: 0.090331, accuracy: 0.334056, macro_f1: 0.306225, mean_iou: 0.188796, nmi: 0.005874, ari: 0.030638, graph_auroc: 0.639637, graph_accuracy: 0.751092, paper_accuracy: 0.354312, paper_nmi: 0.288593, paper_ari: 0.234079, paper_macro_f1: 0.283428, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 3.9672
      metrics: {score: 0.420839, scorable_graphs: 145, pooled_auroc: 0.459417, pooled_ap: 0.101405, accuracy: 0.522415, macro_f1: 0.412816, mean_iou: 0.293128, nmi: 0.0017, ari: -0.003251, graph_auroc: 0.612097, graph_accuracy: 0.724891, paper_accuracy: 0.527483, paper_nmi: 0.263108, paper_ari: 0.208405, paper_macro_f1: 0.387253, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 4.4758
      metrics: {score: 0.528317, scorable_graphs: 145, pooled_auroc: 0.518993, pooled_ap: 0.118627, accuracy: 0.543745, macro_f1: 0.43796, mean_iou: 0.312356, nmi: 0.000421, ari: 0.002016, graph_auroc: 0.658303, graph_accuracy: 0.751092, paper_accuracy: 0.547149, paper_nmi: 0.206844, paper_ari: 0.143952, paper_macro_f1: 0.413625, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0587
      metrics: {score: 0.553875, scorable_graphs: 48, pooled_auroc: 0.600608, pooled_ap: 0.123799, accuracy: 0.598909, macro_f1: 0.472336, mean_iou: 0.347759, nmi: 0.005242, ari: 0.015579, graph_auroc: 0.589963, graph_accuracy: 0.569892, paper_accuracy: 0.594415, paper_nmi: 0.361638, paper_ari: 0.330934, paper_macro_f1: 0.478626, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 3.0747
      metrics: {score: 0.449597, scorable_graphs: 48, pooled_auroc: 0.522878, pooled_ap: 0.117223, accuracy: 0.527967, macro_f1: 0.429128, mean_iou: 0.302972, nmi: 0.000859, ari: 0.001204, graph_auroc: 0.61494, graph_accuracy: 0.591398, paper_accuracy: 0.52794, paper_nmi: 0.352278, paper_ari: 0.323644, paper_macro_f1: 0.422716, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 3.0375
      metrics: {score: 0.609954, scorable_graphs: 48, pooled_auroc: 0.631247, pooled_ap: 0.138204, accuracy: 0.612551, macro_f1: 0.503927, mean_iou: 0.369811, nmi: 0.029168, ari: 0.036581, graph_auroc: 0.567761, graph_accuracy: 0.548387, paper_accuracy: 0.560649, paper_nmi: 0.420412, paper_ari: 0.382572, paper_macro_f1: 0.467729, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.1973
      metrics: {score: 0.539924, scorable_graphs: 48, pooled_auroc: 0.598905, pooled_ap: 0.130933, accuracy: 0.574352, macro_f1: 0.463659, mean_iou: 0.335383, nmi: 0.006709, ari: 0.012234, graph_auroc: 0.577937, graph_accuracy: 0.55914, paper_accuracy: 0.544424, paper_nmi: 0.402596, paper_ari: 0.356878, paper_macro_f1: 0.440191, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 3.1082
      metrics: {score: 0.646222, scorable_graphs: 48, pooled_auroc: 0.600898, pooled_ap: 0.136026, accuracy: 0.562074, macro_f1: 0.469646, mean_iou: 0.334826, nmi: 0.01824, ari: 0.013348, graph_auroc: 0.608002, graph_accuracy: 0.645161, paper_accuracy: 0.552931, paper_nmi: 0.34963, paper_ari: 0.302855, paper_macro_f1: 0.447552, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.1592
      metrics: {score: 0.328542, scorable_graphs: 118, pooled_auroc: 0.402432, pooled_ap: 0.143243, accuracy: 0.41632, macro_f1: 0.365806, mean_iou: 0.238704, nmi: 0.008717, ari: 0.018323, graph_auroc: 0.661981, graph_accuracy: 0.578652, paper_accuracy: 0.441702, paper_nmi: 0.207944, paper_ari: 0.139974, paper_macro_f1: 0.351118, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.2212
      metrics: {score: 0.425179, scorable_graphs: 118, pooled_auroc: 0.544889, pooled_ap: 0.170633, accuracy: 0.483888, macro_f1: 0.426839, mean_iou: 0.288348, nmi: 0.000649, ari: -0.00185, graph_auroc: 0.679331, graph_accuracy: 0.601124, paper_accuracy: 0.517245, paper_nmi: 0.258407, paper_ari: 0.208981, paper_macro_f1: 0.41658, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 3.3616
      metrics: {score: 0.438499, scorable_graphs: 118, pooled_auroc: 0.563853, pooled_ap: 0.177553, accuracy: 0.504158, macro_f1: 0.436195, mean_iou: 0.29929, nmi: 0.000396, ari: -0.000237, graph_auroc: 0.666033, graph_accuracy: 0.601124, paper_accuracy: 0.528457, paper_nmi: 0.263585, paper_ari: 0.202465, paper_macro_f1: 0.423983, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.4694
      metrics: {score: 0.403693, scorable_graphs: 118, pooled_auroc: 0.569243, pooled_ap: 0.176565, accuracy: 0.476611, macro_f1: 0.433105, mean_iou: 0.289362, nmi: 0.006459, ari: -0.009271, graph_auroc: 0.653242, graph_accuracy: 0.589888, paper_accuracy: 0.508966, paper_nmi: 0.252683, paper_ari: 0.21071, paper_macro_f1: 0.412401, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.489
      metrics: {score: 0.371772, scorable_graphs: 118, pooled_auroc: 0.574706, pooled_ap: 0.173602, accuracy: 0.539501, macro_f1: 0.468316, mean_iou: 0.327163, nmi: 0.006275, ari: 0.005593, graph_auroc: 0.669453, graph_accuracy: 0.61236, paper_accuracy: 0.528967, paper_nmi: 0.280252, paper_ari: 0.208694, paper_macro_f1: 0.425452, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5569
      metrics: {score: 0.607704, scorable_graphs: 155, pooled_auroc: 0.649984, pooled_ap: 0.320077, accuracy: 0.476222, macro_f1: 0.438118, mean_iou: 0.291844, nmi: 0.01863, ari: -0.018287, graph_auroc: 0.595398, graph_accuracy: 0.590164, paper_accuracy: 0.497066, paper_nmi: 0.267026, paper_ari: 0.221725, paper_macro_f1: 0.412885, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.5985
      metrics: {score: 0.403124, scorable_graphs: 155, pooled_auroc: 0.57738, pooled_ap: 0.172011, accuracy: 0.496556, macro_f1: 0.431418, mean_iou: 0.294523, nmi: 0.000959, ari: -0.000979, graph_auroc: 0.601717, graph_accuracy: 0.561475, paper_accuracy: 0.503469, paper_nmi: 0.311025, paper_ari: 0.27957, paper_macro_f1: 0.42439, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.2997
      metrics: {score: 0.446801, scorable_graphs: 155, pooled_auroc: 0.59516, pooled_ap: 0.168452, accuracy: 0.49426, macro_f1: 0.451316, mean_iou: 0.304232, nmi: 0.021553, ari: -0.01313, graph_auroc: 0.617239, graph_accuracy: 0.581967, paper_accuracy: 0.507602, paper_nmi: 0.224744, paper_ari: 0.16807, paper_macro_f1: 0.409659, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 3.2841
      metrics: {score: 0.611132, scorable_graphs: 155, pooled_auroc: 0.661703, pooled_ap: 0.273951, accuracy: 0.547721, macro_f1: 0.486866, mean_iou: 0.340036, nmi: 0.026315, ari: 0.008516, graph_auroc: 0.608791, graph_accuracy: 0.594262, paper_accuracy: 0.560759, paper_nmi: 0.274087, paper_ari: 0.214105, paper_macro_f1: 0.472777, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.4152
      metrics: {score: 0.400739, scorable_graphs: 155, pooled_auroc: 0.579668, pooled_ap: 0.168376, accuracy: 0.481797, macro_f1: 0.429767, mean_iou: 0.28921, nmi: 0.003981, ari: -0.005546, graph_auroc: 0.623146, graph_accuracy: 0.577869, paper_accuracy: 0.487718, paper_nmi: 0.297984, paper_ari: 0.260653, paper_macro_f1: 0.410454, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

format: 1
name: igel
method: igel
options: {}
family: other
built_in: true
authors: igibench contributors
description: An MLP on IGEL's structural counts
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
      cpu_seconds: 2.8566
      metrics: {score: 0.471581, scorable_graphs: 400, pooled_auroc: 0.494252, pooled_ap: 0.336822, accuracy: 0.331947, macro_f1: 0.291414, mean_iou: 0.177834, nmi: 0.000259, ari: 0.000208, subgraph_score: 0.273333, graph_auroc: 0.863309, graph_accuracy: 0.68}
    - seed: 1
      status: ok
      cpu_seconds: 2.674
      metrics: {score: 0.489131, scorable_graphs: 400, pooled_auroc: 0.504867, pooled_ap: 0.355354, accuracy: 0.337905, macro_f1: 0.267822, mean_iou: 0.16387, nmi: 0.002199, ari: 0.000634, subgraph_score: 0.428333, graph_auroc: 0.874093, graph_accuracy: 0.7275}
    - seed: 2
      status: ok
      cpu_seconds: 2.4027
      metrics: {score: 0.491612, scorable_graphs: 400, pooled_auroc: 0.511688, pooled_ap: 0.357451, accuracy: 0.338635, macro_f1: 0.221878, mean_iou: 0.138228, nmi: 0.016802, ari: 0.000812, subgraph_score: 0.462917, graph_auroc: 0.879096, graph_accuracy: 0.7025}
    - seed: 3
      status: ok
      cpu_seconds: 2.4203
      metrics: {score: 0.488082, scorable_graphs: 400, pooled_auroc: 0.501474, pooled_ap: 0.353488, accuracy: 0.336668, macro_f1: 0.255426, mean_iou: 0.156797, nmi: 0.000182, ari: 4.7e-05, subgraph_score: 0.375833, graph_auroc: 0.874633, graph_accuracy: 0.7075}
    - seed: 4
      status: ok
      cpu_seconds: 3.1778
      metrics: {score: 0.496758, scorable_graphs: 400, pooled_auroc: 0.508317, pooled_ap: 0.351941, accuracy: 0.339366, macro_f1: 0.231328, mean_iou: 0.144121, nmi: 0.013834, ari: 0.000689, subgraph_score: 0.490833, graph_auroc: 0.880728, graph_accuracy: 0.6925}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.1432
      metrics: {score: 0.73745, scorable_graphs: 192, pooled_auroc: 0.739367, pooled_ap: 0.734889, accuracy: 0.677809, macro_f1: 0.677808, mean_iou: 0.51264, nmi: 0.09335, ari: 0.126396, subgraph_score: 0.977799, graph_auroc: 0.9225, graph_accuracy: 0.825}
    - seed: 1
      status: ok
      cpu_seconds: 1.9756
      metrics: {score: 0.737015, scorable_graphs: 192, pooled_auroc: 0.739045, pooled_ap: 0.732855, accuracy: 0.67866, macro_f1: 0.67818, mean_iou: 0.513199, nmi: 0.095932, ari: 0.127609, subgraph_score: 0.977988, graph_auroc: 0.9248, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 1.9201
      metrics: {score: 0.741132, scorable_graphs: 192, pooled_auroc: 0.742458, pooled_ap: 0.739269, accuracy: 0.681755, macro_f1: 0.681754, mean_iou: 0.517167, nmi: 0.097704, ari: 0.132072, subgraph_score: 0.977865, graph_auroc: 0.9237, graph_accuracy: 0.845}
    - seed: 3
      status: ok
      cpu_seconds: 2.5671
      metrics: {score: 0.736617, scorable_graphs: 192, pooled_auroc: 0.739248, pooled_ap: 0.73271, accuracy: 0.678969, macro_f1: 0.678754, mean_iou: 0.513782, nmi: 0.095538, ari: 0.128052, subgraph_score: 0.977011, graph_auroc: 0.9226, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 1.845
      metrics: {score: 0.739035, scorable_graphs: 192, pooled_auroc: 0.740787, pooled_ap: 0.733081, accuracy: 0.680207, macro_f1: 0.68016, mean_iou: 0.515349, nmi: 0.096303, ari: 0.129831, subgraph_score: 0.981236, graph_auroc: 0.9257, graph_accuracy: 0.86}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.796
      metrics: {score: 0.731827, scorable_graphs: 197, pooled_auroc: 0.730424, pooled_ap: 0.717922, accuracy: 0.667671, macro_f1: 0.667278, mean_iou: 0.500798, nmi: 0.082964, ari: 0.112386, subgraph_score: 0.964764, graph_auroc: 0.8299, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 0.8032
      metrics: {score: 0.729416, scorable_graphs: 197, pooled_auroc: 0.728722, pooled_ap: 0.71539, accuracy: 0.670993, macro_f1: 0.670816, mean_iou: 0.504732, nmi: 0.086151, ari: 0.116886, subgraph_score: 0.960703, graph_auroc: 0.8291, graph_accuracy: 0.765}
    - seed: 2
      status: ok
      cpu_seconds: 0.7975
      metrics: {score: 0.730264, scorable_graphs: 197, pooled_auroc: 0.729841, pooled_ap: 0.714805, accuracy: 0.670761, macro_f1: 0.670385, mean_iou: 0.5043, nmi: 0.086105, ari: 0.116569, subgraph_score: 0.96726, graph_auroc: 0.825, graph_accuracy: 0.75}
    - seed: 3
      status: ok
      cpu_seconds: 0.8529
      metrics: {score: 0.722682, scorable_graphs: 197, pooled_auroc: 0.723028, pooled_ap: 0.705443, accuracy: 0.665971, macro_f1: 0.665971, mean_iou: 0.499218, nmi: 0.081046, ari: 0.110117, subgraph_score: 0.954365, graph_auroc: 0.8242, graph_accuracy: 0.74}
    - seed: 4
      status: ok
      cpu_seconds: 0.814
      metrics: {score: 0.730147, scorable_graphs: 197, pooled_auroc: 0.729412, pooled_ap: 0.712635, accuracy: 0.668598, macro_f1: 0.668147, mean_iou: 0.501794, nmi: 0.083966, ari: 0.113633, subgraph_score: 0.966075, graph_auroc: 0.8256, graph_accuracy: 0.765}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.9854
      metrics: {score: 0.745233, scorable_graphs: 195, pooled_auroc: 0.743661, pooled_ap: 0.742739, accuracy: 0.679416, macro_f1: 0.679399, mean_iou: 0.514467, nmi: 0.094998, ari: 0.128693, subgraph_score: 0.977194, graph_auroc: 0.9088, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 0.9814
      metrics: {score: 0.742046, scorable_graphs: 195, pooled_auroc: 0.740552, pooled_ap: 0.740935, accuracy: 0.677543, macro_f1: 0.677515, mean_iou: 0.512313, nmi: 0.092954, ari: 0.126017, subgraph_score: 0.974481, graph_auroc: 0.9079, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 1.197
      metrics: {score: 0.743148, scorable_graphs: 195, pooled_auroc: 0.741673, pooled_ap: 0.741423, accuracy: 0.677699, macro_f1: 0.677692, mean_iou: 0.512509, nmi: 0.093189, ari: 0.126239, subgraph_score: 0.975286, graph_auroc: 0.9099, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 0.9911
      metrics: {score: 0.745828, scorable_graphs: 195, pooled_auroc: 0.743905, pooled_ap: 0.742938, accuracy: 0.678245, macro_f1: 0.678243, mean_iou: 0.513138, nmi: 0.093938, ari: 0.127017, subgraph_score: 0.97619, graph_auroc: 0.9105, graph_accuracy: 0.805}
    - seed: 4
      status: ok
      cpu_seconds: 1.3702
      metrics: {score: 0.741184, scorable_graphs: 195, pooled_auroc: 0.739157, pooled_ap: 0.738666, accuracy: 0.674889, macro_f1: 0.674887, mean_iou: 0.509306, nmi: 0.090344, ari: 0.122276, subgraph_score: 0.97087, graph_auroc: 0.9095, graph_accuracy: 0.81}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.29
      metrics: {score: 0.72646, scorable_graphs: 200, pooled_auroc: 0.726164, pooled_ap: 0.264335, accuracy: 0.633659, macro_f1: 0.510281, mean_iou: 0.380109, nmi: 0.031149, ari: 0.046175, edge_score: 0.76151, subgraph_score: 0.99175, graph_auroc: 0.87375, graph_accuracy: 0.7775}
    - seed: 1
      status: ok
      cpu_seconds: 3.2241
      metrics: {score: 0.727067, scorable_graphs: 200, pooled_auroc: 0.727318, pooled_ap: 0.226578, accuracy: 0.558238, macro_f1: 0.471695, mean_iou: 0.334767, nmi: 0.034279, ari: 0.013502, edge_score: 0.778743, subgraph_score: 0.985333, graph_auroc: 0.851375, graph_accuracy: 0.7725}
    - seed: 2
      status: ok
      cpu_seconds: 3.2855
      metrics: {score: 0.731875, scorable_graphs: 200, pooled_auroc: 0.730115, pooled_ap: 0.258676, accuracy: 0.604779, macro_f1: 0.501206, mean_iou: 0.365817, nmi: 0.04142, ari: 0.036315, edge_score: 0.782125, subgraph_score: 0.991667, graph_auroc: 0.851825, graph_accuracy: 0.77}
    - seed: 3
      status: ok
      cpu_seconds: 2.6541
      metrics: {score: 0.717506, scorable_graphs: 200, pooled_auroc: 0.716508, pooled_ap: 0.245565, accuracy: 0.635861, macro_f1: 0.508337, mean_iou: 0.379662, nmi: 0.027018, ari: 0.044716, edge_score: 0.757876, subgraph_score: 0.98675, graph_auroc: 0.856425, graph_accuracy: 0.78}
    - seed: 4
      status: ok
      cpu_seconds: 3.0206
      metrics: {score: 0.709772, scorable_graphs: 200, pooled_auroc: 0.711116, pooled_ap: 0.241007, accuracy: 0.561396, macro_f1: 0.471742, mean_iou: 0.335766, nmi: 0.030769, ari: 0.014718, edge_score: 0.7528, subgraph_score: 0.984417, graph_auroc: 0.845975, graph_accuracy: 0.77}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3941
      metrics: {score: 0.838471, scorable_graphs: 100, pooled_auroc: 0.839194, pooled_ap: 0.411545, accuracy: 0.753386, macro_f1: 0.586901, mean_iou: 0.465814, nmi: 0.100684, ari: 0.148291, subgraph_score: 0.996571, graph_auroc: 0.9501, graph_accuracy: 0.86}
    - seed: 1
      status: ok
      cpu_seconds: 1.8415
      metrics: {score: 0.833062, scorable_graphs: 100, pooled_auroc: 0.835227, pooled_ap: 0.401723, accuracy: 0.777355, macro_f1: 0.60295, mean_iou: 0.484249, nmi: 0.106742, ari: 0.172347, subgraph_score: 1.0, graph_auroc: 0.948, graph_accuracy: 0.855}
    - seed: 2
      status: ok
      cpu_seconds: 1.4422
      metrics: {score: 0.833956, scorable_graphs: 100, pooled_auroc: 0.834812, pooled_ap: 0.409575, accuracy: 0.747527, macro_f1: 0.580001, mean_iou: 0.459376, nmi: 0.091872, ari: 0.138724, subgraph_score: 0.996, graph_auroc: 0.9518, graph_accuracy: 0.87}
    - seed: 3
      status: ok
      cpu_seconds: 1.4374
      metrics: {score: 0.837891, scorable_graphs: 100, pooled_auroc: 0.838121, pooled_ap: 0.411255, accuracy: 0.749886, macro_f1: 0.584656, mean_iou: 0.463212, nmi: 0.100018, ari: 0.145051, subgraph_score: 0.998, graph_auroc: 0.9502, graph_accuracy: 0.855}
    - seed: 4
      status: ok
      cpu_seconds: 1.3847
      metrics: {score: 0.836899, scorable_graphs: 100, pooled_auroc: 0.836684, pooled_ap: 0.408102, accuracy: 0.775148, macro_f1: 0.601235, mean_iou: 0.482376, nmi: 0.105635, ari: 0.169718, subgraph_score: 0.998, graph_auroc: 0.9465, graph_accuracy: 0.87}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0404
      metrics: {score: 0.948343, scorable_graphs: 100, pooled_auroc: 0.949654, pooled_ap: 0.829914, accuracy: 0.883838, macro_f1: 0.659956, mean_iou: 0.558564, nmi: 0.213995, ari: 0.294811, edge_score: 0.99907, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 1.2063
      metrics: {score: 0.964967, scorable_graphs: 100, pooled_auroc: 0.965278, pooled_ap: 0.835541, accuracy: 0.908528, macro_f1: 0.696038, mean_iou: 0.59435, nmi: 0.259727, ari: 0.362533, edge_score: 0.999578, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 1.2606
      metrics: {score: 0.94707, scorable_graphs: 100, pooled_auroc: 0.948498, pooled_ap: 0.830956, accuracy: 0.894419, macro_f1: 0.674461, mean_iou: 0.572921, nmi: 0.231753, ari: 0.321565, edge_score: 0.999135, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 1.8694
      metrics: {score: 0.9682, scorable_graphs: 100, pooled_auroc: 0.968678, pooled_ap: 0.838829, accuracy: 0.862361, macro_f1: 0.64032, mean_iou: 0.537346, nmi: 0.211575, ari: 0.259736, edge_score: 0.999647, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 2.1043
      metrics: {score: 0.968983, scorable_graphs: 100, pooled_auroc: 0.969318, pooled_ap: 0.839558, accuracy: 0.861577, macro_f1: 0.639431, mean_iou: 0.536456, nmi: 0.210558, ari: 0.258196, edge_score: 0.999593, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.2343
      metrics: {score: 0.588799, scorable_graphs: 702, pooled_auroc: 0.592409, pooled_ap: 0.311286, accuracy: 0.481915, macro_f1: 0.421166, mean_iou: 0.284883, nmi: 0.003931, ari: -0.004874}
    - seed: 1
      status: ok
      cpu_seconds: 2.5924
      metrics: {score: 0.590397, scorable_graphs: 702, pooled_auroc: 0.59593, pooled_ap: 0.31799, accuracy: 0.492952, macro_f1: 0.428276, mean_iou: 0.291825, nmi: 0.004567, ari: -0.003399}
    - seed: 2
      status: ok
      cpu_seconds: 1.9849
      metrics: {score: 0.626178, scorable_graphs: 702, pooled_auroc: 0.621105, pooled_ap: 0.334806, accuracy: 0.565068, macro_f1: 0.473858, mean_iou: 0.338064, nmi: 0.010464, ari: 0.013264}
    - seed: 3
      status: ok
      cpu_seconds: 2.656
      metrics: {score: 0.593871, scorable_graphs: 702, pooled_auroc: 0.594444, pooled_ap: 0.315306, accuracy: 0.487434, macro_f1: 0.422119, mean_iou: 0.287034, nmi: 0.002644, ari: -0.002992}
    - seed: 4
      status: ok
      cpu_seconds: 2.666
      metrics: {score: 0.620293, scorable_graphs: 702, pooled_auroc: 0.611007, pooled_ap: 0.328957, accuracy: 0.595272, macro_f1: 0.485846, mean_iou: 0.354099, nmi: 0.008566, ari: 0.02013}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.227
      metrics: {score: 0.8509, scorable_graphs: 184, pooled_auroc: 0.838691, pooled_ap: 0.255751, accuracy: 0.780989, macro_f1: 0.603386, mean_iou: 0.485688, nmi: 0.147707, ari: 0.181682, edge_score: 0.921538, subgraph_score: 0.84105, graph_auroc: 0.918582, graph_accuracy: 0.852941}
    - seed: 1
      status: ok
      cpu_seconds: 1.8911
      metrics: {score: 0.849283, scorable_graphs: 184, pooled_auroc: 0.834744, pooled_ap: 0.255581, accuracy: 0.795849, macro_f1: 0.613157, mean_iou: 0.497137, nmi: 0.148079, ari: 0.197151, edge_score: 0.905462, subgraph_score: 0.833368, graph_auroc: 0.917834, graph_accuracy: 0.851852}
    - seed: 2
      status: ok
      cpu_seconds: 1.7944
      metrics: {score: 0.854752, scorable_graphs: 184, pooled_auroc: 0.83801, pooled_ap: 0.25923, accuracy: 0.780938, macro_f1: 0.603342, mean_iou: 0.485641, nmi: 0.147669, ari: 0.181616, edge_score: 0.912117, subgraph_score: 0.830342, graph_auroc: 0.917101, graph_accuracy: 0.848584}
    - seed: 3
      status: ok
      cpu_seconds: 2.3639
      metrics: {score: 0.856804, scorable_graphs: 184, pooled_auroc: 0.839975, pooled_ap: 0.259301, accuracy: 0.778632, macro_f1: 0.601292, mean_iou: 0.483507, nmi: 0.145632, ari: 0.1785, edge_score: 0.917717, subgraph_score: 0.838179, graph_auroc: 0.917886, graph_accuracy: 0.850763}
    - seed: 4
      status: ok
      cpu_seconds: 1.6614
      metrics: {score: 0.855407, scorable_graphs: 184, pooled_auroc: 0.83854, pooled_ap: 0.259302, accuracy: 0.782065, macro_f1: 0.604203, mean_iou: 0.486589, nmi: 0.148137, ari: 0.182942, edge_score: 0.916726, subgraph_score: 0.841826, graph_auroc: 0.916953, graph_accuracy: 0.851852}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0852
      metrics: {score: 0.755624, scorable_graphs: 112, pooled_auroc: 0.714876, pooled_ap: 0.1217, accuracy: 0.611383, macro_f1: 0.465693, mean_iou: 0.348098, nmi: 0.03763, ari: 0.030721, edge_score: 0.621549, subgraph_score: 0.637819, graph_auroc: 0.917445, graph_accuracy: 0.886481}
    - seed: 1
      status: ok
      cpu_seconds: 1.6157
      metrics: {score: 0.747783, scorable_graphs: 112, pooled_auroc: 0.708363, pooled_ap: 0.11901, accuracy: 0.599506, macro_f1: 0.458854, mean_iou: 0.3407, nmi: 0.035942, ari: 0.026106, edge_score: 0.563876, subgraph_score: 0.583359, graph_auroc: 0.919039, graph_accuracy: 0.891641}
    - seed: 2
      status: ok
      cpu_seconds: 2.6492
      metrics: {score: 0.74991, scorable_graphs: 112, pooled_auroc: 0.709267, pooled_ap: 0.119846, accuracy: 0.602754, macro_f1: 0.46075, mean_iou: 0.342731, nmi: 0.036454, ari: 0.027359, edge_score: 0.5905, subgraph_score: 0.606855, graph_auroc: 0.918841, graph_accuracy: 0.892673}
    - seed: 3
      status: ok
      cpu_seconds: 2.3749
      metrics: {score: 0.752935, scorable_graphs: 112, pooled_auroc: 0.711336, pooled_ap: 0.120826, accuracy: 0.602754, macro_f1: 0.460823, mean_iou: 0.34277, nmi: 0.036618, ari: 0.027401, edge_score: 0.589938, subgraph_score: 0.600815, graph_auroc: 0.919362, graph_accuracy: 0.894737}
    - seed: 4
      status: ok
      cpu_seconds: 2.5915
      metrics: {score: 0.755344, scorable_graphs: 112, pooled_auroc: 0.714524, pooled_ap: 0.119968, accuracy: 0.611383, macro_f1: 0.465767, mean_iou: 0.348138, nmi: 0.037796, ari: 0.030768, edge_score: 0.590166, subgraph_score: 0.616488, graph_auroc: 0.918976, graph_accuracy: 0.894737}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.1338
      metrics: {score: 0.982864, scorable_graphs: 47, pooled_auroc: 0.968431, pooled_ap: 0.362616, accuracy: 0.686754, macro_f1: 0.459851, mean_iou: 0.369327, nmi: 0.059193, ari: 0.039994, edge_score: 0.885896, subgraph_score: 0.906373, graph_auroc: 0.968982, graph_accuracy: 0.919753}
    - seed: 1
      status: ok
      cpu_seconds: 1.2911
      metrics: {score: 0.980583, scorable_graphs: 47, pooled_auroc: 0.966822, pooled_ap: 0.364391, accuracy: 0.735177, macro_f1: 0.485051, mean_iou: 0.398672, nmi: 0.068029, ari: 0.058438, edge_score: 0.898913, subgraph_score: 0.906373, graph_auroc: 0.967964, graph_accuracy: 0.921811}
    - seed: 2
      status: ok
      cpu_seconds: 0.992
      metrics: {score: 0.923698, scorable_graphs: 47, pooled_auroc: 0.92119, pooled_ap: 0.334161, accuracy: 0.691412, macro_f1: 0.462264, mean_iou: 0.372114, nmi: 0.060232, ari: 0.041603, edge_score: 0.864728, subgraph_score: 0.906373, graph_auroc: 0.967964, graph_accuracy: 0.917695}
    - seed: 3
      status: ok
      cpu_seconds: 1.4789
      metrics: {score: 0.978658, scorable_graphs: 47, pooled_auroc: 0.966414, pooled_ap: 0.358875, accuracy: 0.691024, macro_f1: 0.462062, mean_iou: 0.371882, nmi: 0.060144, ari: 0.041468, edge_score: 0.878925, subgraph_score: 0.917157, graph_auroc: 0.967576, graph_accuracy: 0.917695}
    - seed: 4
      status: ok
      cpu_seconds: 1.4601
      metrics: {score: 0.980559, scorable_graphs: 47, pooled_auroc: 0.967072, pooled_ap: 0.36038, accuracy: 0.681805, macro_f1: 0.457297, mean_iou: 0.366378, nmi: 0.05812, ari: 0.038331, edge_score: 0.882621, subgraph_score: 0.917157, graph_auroc: 0.969079, graph_accuracy: 0.91358}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.6377
      metrics: {score: 0.719678, scorable_graphs: 203, pooled_auroc: 0.730301, pooled_ap: 0.282609, accuracy: 0.640099, macro_f1: 0.460105, mean_iou: 0.35429, nmi: 0.017788, ari: 0.02811, edge_score: 0.947182, subgraph_score: 0.833333, graph_auroc: 0.870184, graph_accuracy: 0.8}
    - seed: 1
      status: ok
      cpu_seconds: 2.2731
      metrics: {score: 0.719678, scorable_graphs: 203, pooled_auroc: 0.730079, pooled_ap: 0.281564, accuracy: 0.642347, macro_f1: 0.461375, mean_iou: 0.355682, nmi: 0.018126, ari: 0.028879, edge_score: 0.947182, subgraph_score: 0.833333, graph_auroc: 0.872348, graph_accuracy: 0.791525}
    - seed: 2
      status: ok
      cpu_seconds: 2.4348
      metrics: {score: 0.719678, scorable_graphs: 203, pooled_auroc: 0.730358, pooled_ap: 0.282854, accuracy: 0.639004, macro_f1: 0.459486, mean_iou: 0.353613, nmi: 0.017625, ari: 0.02774, edge_score: 0.947182, subgraph_score: 0.833333, graph_auroc: 0.869204, graph_accuracy: 0.791525}
    - seed: 3
      status: ok
      cpu_seconds: 2.2064
      metrics: {score: 0.719678, scorable_graphs: 203, pooled_auroc: 0.730117, pooled_ap: 0.281723, accuracy: 0.640099, macro_f1: 0.460105, mean_iou: 0.35429, nmi: 0.017788, ari: 0.02811, edge_score: 0.947182, subgraph_score: 0.833333, graph_auroc: 0.869464, graph_accuracy: 0.79322}
    - seed: 4
      status: ok
      cpu_seconds: 1.7453
      metrics: {score: 0.721333, scorable_graphs: 203, pooled_auroc: 0.731334, pooled_ap: 0.28163, accuracy: 0.643499, macro_f1: 0.462027, mean_iou: 0.356397, nmi: 0.018302, ari: 0.029278, edge_score: 0.947182, subgraph_score: 0.833333, graph_auroc: 0.870973, graph_accuracy: 0.798305}

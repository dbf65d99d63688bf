format: 1
name: graph-lstm
method: graph-lstm
options: {}
family: other
built_in: true
authors: igibench contributors
description: A graph LSTM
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
      cpu_seconds: 16.1827
      metrics: {score: 0.966172, scorable_graphs: 400, pooled_auroc: 0.921061, pooled_ap: 0.872358, accuracy: 0.764388, macro_f1: 0.7644, mean_iou: 0.618658, nmi: 0.354868, ari: 0.417989, subgraph_score: 0.991667, graph_auroc: 0.976483, graph_accuracy: 0.88}
    - seed: 1
      status: ok
      cpu_seconds: 18.7207
      metrics: {score: 0.968604, scorable_graphs: 400, pooled_auroc: 0.925583, pooled_ap: 0.879131, accuracy: 0.768154, macro_f1: 0.768096, mean_iou: 0.623525, nmi: 0.362049, ari: 0.425276, subgraph_score: 0.994583, graph_auroc: 0.969914, graph_accuracy: 0.865}
    - seed: 2
      status: ok
      cpu_seconds: 20.9958
      metrics: {score: 0.965769, scorable_graphs: 400, pooled_auroc: 0.92145, pooled_ap: 0.872826, accuracy: 0.760904, macro_f1: 0.760892, mean_iou: 0.614093, nmi: 0.349784, ari: 0.41134, subgraph_score: 0.9925, graph_auroc: 0.972937, graph_accuracy: 0.8875}
    - seed: 3
      status: ok
      cpu_seconds: 14.8482
      metrics: {score: 0.961692, scorable_graphs: 400, pooled_auroc: 0.919293, pooled_ap: 0.870133, accuracy: 0.762927, macro_f1: 0.762854, mean_iou: 0.616673, nmi: 0.352322, ari: 0.415387, subgraph_score: 0.988333, graph_auroc: 0.972535, graph_accuracy: 0.87}
    - seed: 4
      status: ok
      cpu_seconds: 14.9071
      metrics: {score: 0.96279, scorable_graphs: 400, pooled_auroc: 0.921479, pooled_ap: 0.873653, accuracy: 0.765962, macro_f1: 0.766054, mean_iou: 0.620838, nmi: 0.359108, ari: 0.420922, subgraph_score: 0.98875, graph_auroc: 0.96828, graph_accuracy: 0.8575}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.7192
      metrics: {score: 0.723285, scorable_graphs: 192, pooled_auroc: 0.767293, pooled_ap: 0.758738, accuracy: 0.709301, macro_f1: 0.709048, mean_iou: 0.549312, nmi: 0.130445, ari: 0.175163, subgraph_score: 0.916799, graph_auroc: 0.9011, graph_accuracy: 0.805}
    - seed: 1
      status: ok
      cpu_seconds: 15.0078
      metrics: {score: 0.717122, scorable_graphs: 192, pooled_auroc: 0.762396, pooled_ap: 0.75397, accuracy: 0.701795, macro_f1: 0.701483, mean_iou: 0.540304, nmi: 0.121023, ari: 0.16282, subgraph_score: 0.913051, graph_auroc: 0.888, graph_accuracy: 0.79}
    - seed: 2
      status: ok
      cpu_seconds: 13.1284
      metrics: {score: 0.725617, scorable_graphs: 192, pooled_auroc: 0.765302, pooled_ap: 0.766007, accuracy: 0.696379, macro_f1: 0.696171, mean_iou: 0.534, nmi: 0.114316, ari: 0.154193, subgraph_score: 0.915048, graph_auroc: 0.905, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 12.6066
      metrics: {score: 0.714573, scorable_graphs: 192, pooled_auroc: 0.762396, pooled_ap: 0.762955, accuracy: 0.70489, macro_f1: 0.704881, mean_iou: 0.544263, nmi: 0.125082, ari: 0.167855, subgraph_score: 0.911336, graph_auroc: 0.8963, graph_accuracy: 0.82}
    - seed: 4
      status: ok
      cpu_seconds: 13.3458
      metrics: {score: 0.716789, scorable_graphs: 192, pooled_auroc: 0.762765, pooled_ap: 0.753645, accuracy: 0.710616, macro_f1: 0.710596, mean_iou: 0.551109, nmi: 0.132066, ari: 0.177373, subgraph_score: 0.909419, graph_auroc: 0.9006, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.8965
      metrics: {score: 0.8455, scorable_graphs: 197, pooled_auroc: 0.8429, pooled_ap: 0.843123, accuracy: 0.760757, macro_f1: 0.759726, mean_iou: 0.612807, nmi: 0.21083, ari: 0.271921, subgraph_score: 0.925158, graph_auroc: 0.8341, graph_accuracy: 0.75}
    - seed: 1
      status: ok
      cpu_seconds: 8.4308
      metrics: {score: 0.823295, scorable_graphs: 197, pooled_auroc: 0.819761, pooled_ap: 0.82072, accuracy: 0.743917, macro_f1: 0.743277, mean_iou: 0.591606, nmi: 0.181214, ari: 0.237923, subgraph_score: 0.900941, graph_auroc: 0.8028, graph_accuracy: 0.745}
    - seed: 2
      status: ok
      cpu_seconds: 10.87
      metrics: {score: 0.836901, scorable_graphs: 197, pooled_auroc: 0.835167, pooled_ap: 0.836753, accuracy: 0.756122, macro_f1: 0.755969, mean_iou: 0.607716, nmi: 0.19892, ari: 0.262337, subgraph_score: 0.916225, graph_auroc: 0.8232, graph_accuracy: 0.76}
    - seed: 3
      status: ok
      cpu_seconds: 8.8593
      metrics: {score: 0.847824, scorable_graphs: 197, pooled_auroc: 0.8433, pooled_ap: 0.845288, accuracy: 0.766319, macro_f1: 0.766241, mean_iou: 0.621082, nmi: 0.215757, ari: 0.283648, subgraph_score: 0.921329, graph_auroc: 0.8385, graph_accuracy: 0.765}
    - seed: 4
      status: ok
      cpu_seconds: 11.1903
      metrics: {score: 0.84274, scorable_graphs: 197, pooled_auroc: 0.840909, pooled_ap: 0.837288, accuracy: 0.762688, macro_f1: 0.762622, mean_iou: 0.616337, nmi: 0.209544, ari: 0.275965, subgraph_score: 0.920647, graph_auroc: 0.833, graph_accuracy: 0.765}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.6866
      metrics: {score: 0.860112, scorable_graphs: 195, pooled_auroc: 0.873615, pooled_ap: 0.86613, accuracy: 0.798298, macro_f1: 0.798147, mean_iou: 0.664132, nmi: 0.274897, ari: 0.355877, subgraph_score: 0.951639, graph_auroc: 0.9009, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 13.5181
      metrics: {score: 0.862528, scorable_graphs: 195, pooled_auroc: 0.874212, pooled_ap: 0.866994, accuracy: 0.797752, macro_f1: 0.797408, mean_iou: 0.663154, nmi: 0.274852, ari: 0.354574, subgraph_score: 0.949168, graph_auroc: 0.9024, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 12.0948
      metrics: {score: 0.865763, scorable_graphs: 195, pooled_auroc: 0.879235, pooled_ap: 0.874952, accuracy: 0.803528, macro_f1: 0.803252, mean_iou: 0.671259, nmi: 0.286149, ari: 0.368468, subgraph_score: 0.95364, graph_auroc: 0.907, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 14.8427
      metrics: {score: 0.863833, scorable_graphs: 195, pooled_auroc: 0.877044, pooled_ap: 0.875357, accuracy: 0.802123, macro_f1: 0.801934, mean_iou: 0.669401, nmi: 0.282771, ari: 0.365064, subgraph_score: 0.947337, graph_auroc: 0.8972, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 14.3039
      metrics: {score: 0.856446, scorable_graphs: 195, pooled_auroc: 0.870503, pooled_ap: 0.856635, accuracy: 0.800016, macro_f1: 0.799704, mean_iou: 0.666328, nmi: 0.279209, ari: 0.359987, subgraph_score: 0.954745, graph_auroc: 0.9046, graph_accuracy: 0.825}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 17.0171
      metrics: {score: 0.939416, scorable_graphs: 200, pooled_auroc: 0.934664, pooled_ap: 0.663206, accuracy: 0.669645, macro_f1: 0.57234, mean_iou: 0.430091, nmi: 0.152311, ari: 0.101545, edge_score: 0.949429, subgraph_score: 0.982417, graph_auroc: 0.88685, graph_accuracy: 0.8075}
    - seed: 1
      status: ok
      cpu_seconds: 18.3191
      metrics: {score: 0.924384, scorable_graphs: 200, pooled_auroc: 0.918848, pooled_ap: 0.591073, accuracy: 0.615333, macro_f1: 0.531777, mean_iou: 0.38737, nmi: 0.126398, ari: 0.051999, edge_score: 0.94028, subgraph_score: 0.979583, graph_auroc: 0.86165, graph_accuracy: 0.7775}
    - seed: 2
      status: ok
      cpu_seconds: 19.7612
      metrics: {score: 0.883366, scorable_graphs: 200, pooled_auroc: 0.877153, pooled_ap: 0.496011, accuracy: 0.719343, macro_f1: 0.601283, mean_iou: 0.465134, nmi: 0.134502, ari: 0.147177, edge_score: 0.905075, subgraph_score: 0.964083, graph_auroc: 0.8305, graph_accuracy: 0.7075}
    - seed: 3
      status: ok
      cpu_seconds: 21.1019
      metrics: {score: 0.888062, scorable_graphs: 200, pooled_auroc: 0.883213, pooled_ap: 0.490127, accuracy: 0.665157, macro_f1: 0.563008, mean_iou: 0.422547, nmi: 0.119443, ari: 0.092995, edge_score: 0.913213, subgraph_score: 0.976417, graph_auroc: 0.83765, graph_accuracy: 0.7325}
    - seed: 4
      status: ok
      cpu_seconds: 17.6167
      metrics: {score: 0.90776, scorable_graphs: 200, pooled_auroc: 0.903844, pooled_ap: 0.473604, accuracy: 0.61978, macro_f1: 0.535092, mean_iou: 0.39079, nmi: 0.128647, ari: 0.055671, edge_score: 0.926156, subgraph_score: 0.974, graph_auroc: 0.819775, graph_accuracy: 0.7675}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.4601
      metrics: {score: 0.944405, scorable_graphs: 100, pooled_auroc: 0.953091, pooled_ap: 0.770876, accuracy: 0.712449, macro_f1: 0.575365, mean_iou: 0.445322, nmi: 0.147482, ari: 0.128784, subgraph_score: 0.998, graph_auroc: 0.9698, graph_accuracy: 0.925}
    - seed: 1
      status: ok
      cpu_seconds: 12.7969
      metrics: {score: 0.951738, scorable_graphs: 100, pooled_auroc: 0.95802, pooled_ap: 0.799907, accuracy: 0.730026, macro_f1: 0.589457, mean_iou: 0.460249, nmi: 0.160461, ari: 0.148385, subgraph_score: 0.998, graph_auroc: 0.9668, graph_accuracy: 0.915}
    - seed: 2
      status: ok
      cpu_seconds: 12.4693
      metrics: {score: 0.944802, scorable_graphs: 100, pooled_auroc: 0.953312, pooled_ap: 0.787062, accuracy: 0.734211, macro_f1: 0.591767, mean_iou: 0.463122, nmi: 0.157904, ari: 0.151986, subgraph_score: 0.998, graph_auroc: 0.9661, graph_accuracy: 0.9}
    - seed: 3
      status: ok
      cpu_seconds: 15.8646
      metrics: {score: 0.942291, scorable_graphs: 100, pooled_auroc: 0.949687, pooled_ap: 0.76198, accuracy: 0.723862, macro_f1: 0.5834, mean_iou: 0.454237, nmi: 0.150319, ari: 0.140104, subgraph_score: 0.998, graph_auroc: 0.9568, graph_accuracy: 0.9}
    - seed: 4
      status: ok
      cpu_seconds: 12.5213
      metrics: {score: 0.94513, scorable_graphs: 100, pooled_auroc: 0.952944, pooled_ap: 0.760873, accuracy: 0.693045, macro_f1: 0.560979, mean_iou: 0.429869, nmi: 0.137947, ari: 0.109709, subgraph_score: 0.998, graph_auroc: 0.9647, graph_accuracy: 0.9}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.2433
      metrics: {score: 0.864769, scorable_graphs: 100, pooled_auroc: 0.86843, pooled_ap: 0.718499, accuracy: 0.634896, macro_f1: 0.461182, mean_iou: 0.353187, nmi: 0.04481, ari: 0.035256, edge_score: 0.850897, subgraph_score: 0.87627, graph_auroc: 0.9014, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 11.5986
      metrics: {score: 0.86308, scorable_graphs: 100, pooled_auroc: 0.86481, pooled_ap: 0.742545, accuracy: 0.598997, macro_f1: 0.440523, mean_iou: 0.331006, nmi: 0.037001, ari: 0.022252, edge_score: 0.851303, subgraph_score: 0.86127, graph_auroc: 0.8929, graph_accuracy: 0.835}
    - seed: 2
      status: ok
      cpu_seconds: 14.2678
      metrics: {score: 0.812888, scorable_graphs: 100, pooled_auroc: 0.814196, pooled_ap: 0.706009, accuracy: 0.644694, macro_f1: 0.460919, mean_iou: 0.356197, nmi: 0.032671, ari: 0.034034, edge_score: 0.798181, subgraph_score: 0.805754, graph_auroc: 0.8653, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 13.6637
      metrics: {score: 0.878399, scorable_graphs: 100, pooled_auroc: 0.885344, pooled_ap: 0.723339, accuracy: 0.661781, macro_f1: 0.478824, mean_iou: 0.371279, nmi: 0.057197, ari: 0.048633, edge_score: 0.857773, subgraph_score: 0.886052, graph_auroc: 0.9007, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 13.0833
      metrics: {score: 0.818403, scorable_graphs: 100, pooled_auroc: 0.824878, pooled_ap: 0.717911, accuracy: 0.662878, macro_f1: 0.4723, mean_iou: 0.368111, nmi: 0.038645, ari: 0.042191, edge_score: 0.801132, subgraph_score: 0.81131, graph_auroc: 0.8966, graph_accuracy: 0.825}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 9.7214
      metrics: {score: 0.548572, scorable_graphs: 702, pooled_auroc: 0.669214, pooled_ap: 0.290223, accuracy: 0.548736, macro_f1: 0.474151, mean_iou: 0.333204, nmi: 0.02054, ari: 0.009468}
    - seed: 1
      status: ok
      cpu_seconds: 9.7013
      metrics: {score: 0.561545, scorable_graphs: 702, pooled_auroc: 0.65803, pooled_ap: 0.292281, accuracy: 0.613916, macro_f1: 0.509788, mean_iou: 0.373665, nmi: 0.022207, ari: 0.036162}
    - seed: 2
      status: ok
      cpu_seconds: 8.3666
      metrics: {score: 0.558783, scorable_graphs: 702, pooled_auroc: 0.659737, pooled_ap: 0.265197, accuracy: 0.60713, macro_f1: 0.508077, mean_iou: 0.370555, nmi: 0.024223, ari: 0.034317}
    - seed: 3
      status: ok
      cpu_seconds: 9.9075
      metrics: {score: 0.572133, scorable_graphs: 702, pooled_auroc: 0.666347, pooled_ap: 0.307589, accuracy: 0.572302, macro_f1: 0.488777, mean_iou: 0.348647, nmi: 0.022866, ari: 0.019111}
    - seed: 4
      status: ok
      cpu_seconds: 9.1254
      metrics: {score: 0.610782, scorable_graphs: 702, pooled_auroc: 0.675385, pooled_ap: 0.324883, accuracy: 0.626147, macro_f1: 0.52076, mean_iou: 0.38399, nmi: 0.028185, ari: 0.044956}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 10.4092
      metrics: {score: 0.96615, scorable_graphs: 184, pooled_auroc: 0.971577, pooled_ap: 0.726116, accuracy: 0.827671, macro_f1: 0.657187, mean_iou: 0.539303, nmi: 0.240214, ari: 0.269463, edge_score: 0.93169, subgraph_score: 0.965012, graph_auroc: 0.983851, graph_accuracy: 0.954248}
    - seed: 1
      status: ok
      cpu_seconds: 11.8915
      metrics: {score: 0.967672, scorable_graphs: 184, pooled_auroc: 0.973918, pooled_ap: 0.744995, accuracy: 0.828183, macro_f1: 0.657912, mean_iou: 0.540016, nmi: 0.242233, ari: 0.270713, edge_score: 0.92649, subgraph_score: 0.971913, graph_auroc: 0.991344, graph_accuracy: 0.954248}
    - seed: 2
      status: ok
      cpu_seconds: 10.6288
      metrics: {score: 0.967687, scorable_graphs: 184, pooled_auroc: 0.973464, pooled_ap: 0.743486, accuracy: 0.820805, macro_f1: 0.650721, mean_iou: 0.532273, nmi: 0.23613, ari: 0.257999, edge_score: 0.938769, subgraph_score: 0.971902, graph_auroc: 0.989138, graph_accuracy: 0.961874}
    - seed: 3
      status: ok
      cpu_seconds: 12.0487
      metrics: {score: 0.967564, scorable_graphs: 184, pooled_auroc: 0.9717, pooled_ap: 0.733881, accuracy: 0.82885, macro_f1: 0.658204, mean_iou: 0.540443, nmi: 0.240202, ari: 0.271302, edge_score: 0.934522, subgraph_score: 0.965555, graph_auroc: 0.981748, graph_accuracy: 0.949891}
    - seed: 4
      status: ok
      cpu_seconds: 11.0639
      metrics: {score: 0.966961, scorable_graphs: 184, pooled_auroc: 0.971622, pooled_ap: 0.738203, accuracy: 0.825929, macro_f1: 0.655404, mean_iou: 0.537405, nmi: 0.238216, ari: 0.266307, edge_score: 0.928443, subgraph_score: 0.964251, graph_auroc: 0.984288, graph_accuracy: 0.958606}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.5457
      metrics: {score: 0.743304, scorable_graphs: 112, pooled_auroc: 0.819291, pooled_ap: 0.193513, accuracy: 0.728075, macro_f1: 0.53626, mean_iou: 0.425548, nmi: 0.062927, ari: 0.094469, edge_score: 0.647651, subgraph_score: 0.755607, graph_auroc: 0.973308, graph_accuracy: 0.927761}
    - seed: 1
      status: ok
      cpu_seconds: 11.9789
      metrics: {score: 0.760844, scorable_graphs: 112, pooled_auroc: 0.825913, pooled_ap: 0.188875, accuracy: 0.729869, macro_f1: 0.543241, mean_iou: 0.430367, nmi: 0.076659, ari: 0.103236, edge_score: 0.67412, subgraph_score: 0.775765, graph_auroc: 0.972673, graph_accuracy: 0.929825}
    - seed: 2
      status: ok
      cpu_seconds: 14.1345
      metrics: {score: 0.767841, scorable_graphs: 112, pooled_auroc: 0.83452, pooled_ap: 0.189283, accuracy: 0.73525, macro_f1: 0.546759, mean_iou: 0.434253, nmi: 0.078273, ari: 0.107426, edge_score: 0.666518, subgraph_score: 0.770438, graph_auroc: 0.971912, graph_accuracy: 0.930857}
    - seed: 3
      status: ok
      cpu_seconds: 11.4796
      metrics: {score: 0.76583, scorable_graphs: 112, pooled_auroc: 0.825196, pooled_ap: 0.198537, accuracy: 0.727735, macro_f1: 0.53857, mean_iou: 0.426836, nmi: 0.068312, ari: 0.097444, edge_score: 0.682963, subgraph_score: 0.798981, graph_auroc: 0.974464, graph_accuracy: 0.936017}
    - seed: 4
      status: ok
      cpu_seconds: 9.0857
      metrics: {score: 0.738564, scorable_graphs: 112, pooled_auroc: 0.820145, pooled_ap: 0.189897, accuracy: 0.726233, macro_f1: 0.5347, mean_iou: 0.424015, nmi: 0.061611, ari: 0.092656, edge_score: 0.645416, subgraph_score: 0.745642, graph_auroc: 0.973819, graph_accuracy: 0.931889}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.2181
      metrics: {score: 0.82476, scorable_graphs: 47, pooled_auroc: 0.952602, pooled_ap: 0.186436, accuracy: 0.813392, macro_f1: 0.533166, mean_iou: 0.451748, nmi: 0.10355, ari: 0.107493, edge_score: 0.659915, subgraph_score: 0.821569, graph_auroc: 0.984249, graph_accuracy: 0.94856}
    - seed: 1
      status: ok
      cpu_seconds: 11.2931
      metrics: {score: 0.847443, scorable_graphs: 47, pooled_auroc: 0.956355, pooled_ap: 0.217415, accuracy: 0.830374, macro_f1: 0.545395, mean_iou: 0.464621, nmi: 0.113834, ari: 0.122785, edge_score: 0.668299, subgraph_score: 0.866947, graph_auroc: 0.981777, graph_accuracy: 0.94856}
    - seed: 2
      status: ok
      cpu_seconds: 9.6919
      metrics: {score: 0.834756, scorable_graphs: 47, pooled_auroc: 0.952973, pooled_ap: 0.189752, accuracy: 0.820281, macro_f1: 0.538009, mean_iou: 0.456884, nmi: 0.10752, ari: 0.113411, edge_score: 0.66601, subgraph_score: 0.845098, graph_auroc: 0.984152, graph_accuracy: 0.95679}
    - seed: 3
      status: ok
      cpu_seconds: 7.8629
      metrics: {score: 0.813516, scorable_graphs: 47, pooled_auroc: 0.95041, pooled_ap: 0.188097, accuracy: 0.814459, macro_f1: 0.533907, mean_iou: 0.452537, nmi: 0.104148, ari: 0.108386, edge_score: 0.651965, subgraph_score: 0.853817, graph_auroc: 0.984152, graph_accuracy: 0.958848}
    - seed: 4
      status: ok
      cpu_seconds: 9.0864
      metrics: {score: 0.828063, scorable_graphs: 47, pooled_auroc: 0.951826, pooled_ap: 0.179161, accuracy: 0.815332, macro_f1: 0.534515, mean_iou: 0.453184, nmi: 0.104642, ari: 0.109123, edge_score: 0.668084, subgraph_score: 0.86348, graph_auroc: 0.983522, graph_accuracy: 0.958848}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 8.9847
      metrics: {score: 0.974221, scorable_graphs: 203, pooled_auroc: 0.98383, pooled_ap: 0.702579, accuracy: 0.759163, macro_f1: 0.571629, mean_iou: 0.457589, nmi: 0.159597, ari: 0.145391, edge_score: 0.97229, subgraph_score: 1.0, graph_auroc: 0.955754, graph_accuracy: 0.89661}
    - seed: 1
      status: ok
      cpu_seconds: 13.0033
      metrics: {score: 0.970513, scorable_graphs: 203, pooled_auroc: 0.980999, pooled_ap: 0.689568, accuracy: 0.775876, macro_f1: 0.584817, mean_iou: 0.471529, nmi: 0.170955, ari: 0.163912, edge_score: 0.967713, subgraph_score: 1.0, graph_auroc: 0.953781, graph_accuracy: 0.889831}
    - seed: 2
      status: ok
      cpu_seconds: 14.4135
      metrics: {score: 0.993738, scorable_graphs: 203, pooled_auroc: 0.990266, pooled_ap: 0.762691, accuracy: 0.75876, macro_f1: 0.571318, mean_iou: 0.45726, nmi: 0.159338, ari: 0.144966, edge_score: 0.993563, subgraph_score: 1.0, graph_auroc: 0.951146, graph_accuracy: 0.891525}
    - seed: 3
      status: ok
      cpu_seconds: 12.5662
      metrics: {score: 0.9974, scorable_graphs: 203, pooled_auroc: 0.993081, pooled_ap: 0.827285, accuracy: 0.805728, macro_f1: 0.610231, mean_iou: 0.498194, nmi: 0.194868, ari: 0.202244, edge_score: 0.996398, subgraph_score: 1.0, graph_auroc: 0.955869, graph_accuracy: 0.859322}
    - seed: 4
      status: ok
      cpu_seconds: 16.6999
      metrics: {score: 0.998294, scorable_graphs: 203, pooled_auroc: 0.992508, pooled_ap: 0.817102, accuracy: 0.77651, macro_f1: 0.585331, mean_iou: 0.47207, nmi: 0.171411, ari: 0.164653, edge_score: 0.996935, subgraph_score: 1.0, graph_auroc: 0.95541, graph_accuracy: 0.89322}

format: 1
name: gated-gcn
method: gated-gcn
options: {}
family: other
built_in: true
authors: igibench contributors
description: The residual gated graph ConvNet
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
      cpu_seconds: 13.0877
      metrics: {score: 0.94779, scorable_graphs: 400, pooled_auroc: 0.929639, pooled_ap: 0.887773, accuracy: 0.779845, macro_f1: 0.779832, mean_iou: 0.639147, nmi: 0.381717, ari: 0.448681, subgraph_score: 0.970833, graph_auroc: 0.965668, graph_accuracy: 0.86}
    - seed: 1
      status: ok
      cpu_seconds: 12.7509
      metrics: {score: 0.954715, scorable_graphs: 400, pooled_auroc: 0.93604, pooled_ap: 0.897113, accuracy: 0.793446, macro_f1: 0.793171, mean_iou: 0.657333, nmi: 0.40813, ari: 0.476643, subgraph_score: 0.982083, graph_auroc: 0.967211, graph_accuracy: 0.84}
    - seed: 2
      status: ok
      cpu_seconds: 12.6082
      metrics: {score: 0.956279, scorable_graphs: 400, pooled_auroc: 0.9343, pooled_ap: 0.893981, accuracy: 0.792941, macro_f1: 0.79289, mean_iou: 0.656865, nmi: 0.405435, ari: 0.475263, subgraph_score: 0.984583, graph_auroc: 0.965893, graph_accuracy: 0.845}
    - seed: 3
      status: ok
      cpu_seconds: 12.7024
      metrics: {score: 0.954124, scorable_graphs: 400, pooled_auroc: 0.930147, pooled_ap: 0.888393, accuracy: 0.781587, macro_f1: 0.781654, mean_iou: 0.641597, nmi: 0.386417, ari: 0.451832, subgraph_score: 0.984167, graph_auroc: 0.956547, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 12.4606
      metrics: {score: 0.954512, scorable_graphs: 400, pooled_auroc: 0.930324, pooled_ap: 0.888422, accuracy: 0.785184, macro_f1: 0.785205, mean_iou: 0.646372, nmi: 0.391532, ari: 0.459321, subgraph_score: 0.97875, graph_auroc: 0.966649, graph_accuracy: 0.8575}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 14.0663
      metrics: {score: 0.678659, scorable_graphs: 192, pooled_auroc: 0.740126, pooled_ap: 0.737844, accuracy: 0.677654, macro_f1: 0.677545, mean_iou: 0.512369, nmi: 0.093018, ari: 0.126176, subgraph_score: 0.911272, graph_auroc: 0.9052, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 16.7568
      metrics: {score: 0.736729, scorable_graphs: 192, pooled_auroc: 0.785578, pooled_ap: 0.782745, accuracy: 0.721139, macro_f1: 0.721139, mean_iou: 0.563892, nmi: 0.146265, ari: 0.195548, subgraph_score: 0.95458, graph_auroc: 0.9033, graph_accuracy: 0.8}
    - seed: 2
      status: ok
      cpu_seconds: 15.8837
      metrics: {score: 0.71203, scorable_graphs: 192, pooled_auroc: 0.766618, pooled_ap: 0.760516, accuracy: 0.70164, macro_f1: 0.701537, mean_iou: 0.540311, nmi: 0.12066, ari: 0.162571, subgraph_score: 0.945393, graph_auroc: 0.902, graph_accuracy: 0.805}
    - seed: 3
      status: ok
      cpu_seconds: 14.4918
      metrics: {score: 0.76711, scorable_graphs: 192, pooled_auroc: 0.803216, pooled_ap: 0.79857, accuracy: 0.751161, macro_f1: 0.751127, mean_iou: 0.601453, nmi: 0.191393, ari: 0.252269, subgraph_score: 0.960542, graph_auroc: 0.9044, graph_accuracy: 0.805}
    - seed: 4
      status: ok
      cpu_seconds: 13.0014
      metrics: {score: 0.712408, scorable_graphs: 192, pooled_auroc: 0.76607, pooled_ap: 0.755471, accuracy: 0.701718, macro_f1: 0.701704, mean_iou: 0.540485, nmi: 0.120831, ari: 0.162695, subgraph_score: 0.944136, graph_auroc: 0.8984, graph_accuracy: 0.805}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 11.413
      metrics: {score: 0.792024, scorable_graphs: 197, pooled_auroc: 0.792877, pooled_ap: 0.79657, accuracy: 0.694708, macro_f1: 0.68999, mean_iou: 0.528008, nmi: 0.125533, ari: 0.151582, subgraph_score: 0.871747, graph_auroc: 0.7592, graph_accuracy: 0.655}
    - seed: 1
      status: ok
      cpu_seconds: 9.4152
      metrics: {score: 0.798597, scorable_graphs: 197, pooled_auroc: 0.797999, pooled_ap: 0.799788, accuracy: 0.704056, macro_f1: 0.700664, mean_iou: 0.540174, nmi: 0.134615, ari: 0.166492, subgraph_score: 0.879918, graph_auroc: 0.7821, graph_accuracy: 0.66}
    - seed: 2
      status: ok
      cpu_seconds: 8.9302
      metrics: {score: 0.819007, scorable_graphs: 197, pooled_auroc: 0.81725, pooled_ap: 0.816634, accuracy: 0.733797, macro_f1: 0.733303, mean_iou: 0.579039, nmi: 0.166853, ari: 0.218584, subgraph_score: 0.909062, graph_auroc: 0.7764, graph_accuracy: 0.67}
    - seed: 3
      status: ok
      cpu_seconds: 10.302
      metrics: {score: 0.824374, scorable_graphs: 197, pooled_auroc: 0.827575, pooled_ap: 0.82575, accuracy: 0.742681, macro_f1: 0.74138, mean_iou: 0.589379, nmi: 0.184812, ari: 0.235517, subgraph_score: 0.911919, graph_auroc: 0.8202, graph_accuracy: 0.705}
    - seed: 4
      status: ok
      cpu_seconds: 9.8301
      metrics: {score: 0.810986, scorable_graphs: 197, pooled_auroc: 0.813784, pooled_ap: 0.814757, accuracy: 0.733411, macro_f1: 0.73341, mean_iou: 0.579043, nmi: 0.163569, ari: 0.217862, subgraph_score: 0.887533, graph_auroc: 0.7799, graph_accuracy: 0.69}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 12.1209
      metrics: {score: 0.854501, scorable_graphs: 195, pooled_auroc: 0.869754, pooled_ap: 0.869284, accuracy: 0.793381, macro_f1: 0.793283, mean_iou: 0.657413, nmi: 0.26503, ari: 0.344238, subgraph_score: 0.963811, graph_auroc: 0.9076, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 11.1099
      metrics: {score: 0.863363, scorable_graphs: 195, pooled_auroc: 0.877049, pooled_ap: 0.880152, accuracy: 0.799859, macro_f1: 0.799789, mean_iou: 0.66639, nmi: 0.277745, ari: 0.359613, subgraph_score: 0.961318, graph_auroc: 0.9071, graph_accuracy: 0.84}
    - seed: 2
      status: ok
      cpu_seconds: 9.7588
      metrics: {score: 0.854854, scorable_graphs: 195, pooled_auroc: 0.868541, pooled_ap: 0.865553, accuracy: 0.792132, macro_f1: 0.791906, mean_iou: 0.655554, nmi: 0.263107, ari: 0.341312, subgraph_score: 0.961454, graph_auroc: 0.9019, graph_accuracy: 0.815}
    - seed: 3
      status: ok
      cpu_seconds: 11.5239
      metrics: {score: 0.86372, scorable_graphs: 195, pooled_auroc: 0.877538, pooled_ap: 0.877814, accuracy: 0.801265, macro_f1: 0.801068, mean_iou: 0.668196, nmi: 0.281071, ari: 0.362991, subgraph_score: 0.965641, graph_auroc: 0.9109, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 10.7778
      metrics: {score: 0.863281, scorable_graphs: 195, pooled_auroc: 0.876923, pooled_ap: 0.879346, accuracy: 0.796893, macro_f1: 0.796774, mean_iou: 0.662225, nmi: 0.271984, ari: 0.352532, subgraph_score: 0.956745, graph_auroc: 0.8991, graph_accuracy: 0.81}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 21.1958
      metrics: {score: 0.983877, scorable_graphs: 200, pooled_auroc: 0.977436, pooled_ap: 0.879083, accuracy: 0.783545, macro_f1: 0.669459, mean_iou: 0.535864, nmi: 0.249696, ari: 0.254603, edge_score: 0.984603, subgraph_score: 0.998, graph_auroc: 0.97365, graph_accuracy: 0.9125}
    - seed: 1
      status: ok
      cpu_seconds: 18.8136
      metrics: {score: 0.982179, scorable_graphs: 200, pooled_auroc: 0.97546, pooled_ap: 0.86783, accuracy: 0.765344, macro_f1: 0.653022, mean_iou: 0.5174, nmi: 0.233963, ari: 0.225093, edge_score: 0.983903, subgraph_score: 0.998, graph_auroc: 0.97245, graph_accuracy: 0.9275}
    - seed: 2
      status: ok
      cpu_seconds: 9.3011
      metrics: {score: 0.977401, scorable_graphs: 200, pooled_auroc: 0.973191, pooled_ap: 0.820948, accuracy: 0.760565, macro_f1: 0.649154, mean_iou: 0.512962, nmi: 0.232799, ari: 0.218156, edge_score: 0.976372, subgraph_score: 0.99875, graph_auroc: 0.967275, graph_accuracy: 0.91}
    - seed: 3
      status: ok
      cpu_seconds: 7.6096
      metrics: {score: 0.978672, scorable_graphs: 200, pooled_auroc: 0.971588, pooled_ap: 0.846362, accuracy: 0.752878, macro_f1: 0.641823, mean_iou: 0.505016, nmi: 0.221668, ari: 0.205884, edge_score: 0.979911, subgraph_score: 0.9945, graph_auroc: 0.97175, graph_accuracy: 0.92}
    - seed: 4
      status: ok
      cpu_seconds: 8.0212
      metrics: {score: 0.973914, scorable_graphs: 200, pooled_auroc: 0.968811, pooled_ap: 0.829311, accuracy: 0.769458, macro_f1: 0.656086, mean_iou: 0.521026, nmi: 0.232965, ari: 0.230801, edge_score: 0.975457, subgraph_score: 0.998, graph_auroc: 0.972925, graph_accuracy: 0.9075}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7928
      metrics: {score: 0.948152, scorable_graphs: 100, pooled_auroc: 0.958217, pooled_ap: 0.773027, accuracy: 0.795921, macro_f1: 0.645419, mean_iou: 0.520699, nmi: 0.209794, ari: 0.237026, subgraph_score: 0.998, graph_auroc: 0.969, graph_accuracy: 0.905}
    - seed: 1
      status: ok
      cpu_seconds: 5.8866
      metrics: {score: 0.950021, scorable_graphs: 100, pooled_auroc: 0.960226, pooled_ap: 0.782617, accuracy: 0.797595, macro_f1: 0.646375, mean_iou: 0.521931, nmi: 0.208193, ari: 0.238829, subgraph_score: 0.998, graph_auroc: 0.9559, graph_accuracy: 0.875}
    - seed: 2
      status: ok
      cpu_seconds: 6.517
      metrics: {score: 0.951932, scorable_graphs: 100, pooled_auroc: 0.961278, pooled_ap: 0.783491, accuracy: 0.820119, macro_f1: 0.667859, mean_iou: 0.545382, nmi: 0.228949, ari: 0.27703, subgraph_score: 0.998, graph_auroc: 0.9659, graph_accuracy: 0.905}
    - seed: 3
      status: ok
      cpu_seconds: 6.7982
      metrics: {score: 0.94657, scorable_graphs: 100, pooled_auroc: 0.957163, pooled_ap: 0.766551, accuracy: 0.793487, macro_f1: 0.642786, mean_iou: 0.517969, nmi: 0.205581, ari: 0.232609, subgraph_score: 0.998, graph_auroc: 0.9643, graph_accuracy: 0.895}
    - seed: 4
      status: ok
      cpu_seconds: 6.3232
      metrics: {score: 0.949733, scorable_graphs: 100, pooled_auroc: 0.959921, pooled_ap: 0.780119, accuracy: 0.792878, macro_f1: 0.642466, mean_iou: 0.517543, nmi: 0.206289, ari: 0.232, subgraph_score: 0.998, graph_auroc: 0.9644, graph_accuracy: 0.905}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.5765
      metrics: {score: 0.923892, scorable_graphs: 100, pooled_auroc: 0.925183, pooled_ap: 0.770774, accuracy: 0.763051, macro_f1: 0.545278, mean_iou: 0.442325, nmi: 0.099752, ari: 0.116237, edge_score: 0.919525, subgraph_score: 0.928095, graph_auroc: 0.8984, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 5.7792
      metrics: {score: 0.925345, scorable_graphs: 100, pooled_auroc: 0.926535, pooled_ap: 0.757869, accuracy: 0.742515, macro_f1: 0.531605, mean_iou: 0.427431, nmi: 0.092031, ari: 0.100133, edge_score: 0.925546, subgraph_score: 0.924782, graph_auroc: 0.8954, graph_accuracy: 0.845}
    - seed: 2
      status: ok
      cpu_seconds: 5.3265
      metrics: {score: 0.907368, scorable_graphs: 100, pooled_auroc: 0.907958, pooled_ap: 0.755676, accuracy: 0.707007, macro_f1: 0.506677, mean_iou: 0.401401, nmi: 0.072084, ari: 0.073395, edge_score: 0.900491, subgraph_score: 0.905813, graph_auroc: 0.9026, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 5.2692
      metrics: {score: 0.936816, scorable_graphs: 100, pooled_auroc: 0.939507, pooled_ap: 0.760411, accuracy: 0.695955, macro_f1: 0.503979, mean_iou: 0.396288, nmi: 0.083293, ari: 0.071498, edge_score: 0.931689, subgraph_score: 0.939206, graph_auroc: 0.8997, graph_accuracy: 0.83}
    - seed: 4
      status: ok
      cpu_seconds: 7.1108
      metrics: {score: 0.926673, scorable_graphs: 100, pooled_auroc: 0.928046, pooled_ap: 0.76827, accuracy: 0.683806, macro_f1: 0.494296, mean_iou: 0.386909, nmi: 0.071028, ari: 0.062132, edge_score: 0.924616, subgraph_score: 0.930258, graph_auroc: 0.9207, graph_accuracy: 0.835}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.8492
      metrics: {score: 0.440751, scorable_graphs: 702, pooled_auroc: 0.612828, pooled_ap: 0.205416, accuracy: 0.568722, macro_f1: 0.476581, mean_iou: 0.340697, nmi: 0.011237, ari: 0.014625}
    - seed: 1
      status: ok
      cpu_seconds: 4.8784
      metrics: {score: 0.582338, scorable_graphs: 702, pooled_auroc: 0.664575, pooled_ap: 0.284599, accuracy: 0.609292, macro_f1: 0.510086, mean_iou: 0.372408, nmi: 0.025376, ari: 0.035801}
    - seed: 2
      status: ok
      cpu_seconds: 5.0467
      metrics: {score: 0.418314, scorable_graphs: 702, pooled_auroc: 0.61796, pooled_ap: 0.20778, accuracy: 0.541278, macro_f1: 0.464618, mean_iou: 0.325688, nmi: 0.013612, ari: 0.00677}
    - seed: 3
      status: ok
      cpu_seconds: 4.9404
      metrics: {score: 0.477924, scorable_graphs: 702, pooled_auroc: 0.641343, pooled_ap: 0.215797, accuracy: 0.568797, macro_f1: 0.483355, mean_iou: 0.344503, nmi: 0.018248, ari: 0.016806}
    - seed: 4
      status: ok
      cpu_seconds: 5.4811
      metrics: {score: 0.524629, scorable_graphs: 702, pooled_auroc: 0.651962, pooled_ap: 0.26391, accuracy: 0.591468, macro_f1: 0.497402, mean_iou: 0.359496, nmi: 0.020927, ari: 0.02637}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.3213
      metrics: {score: 0.985449, scorable_graphs: 184, pooled_auroc: 0.978482, pooled_ap: 0.758592, accuracy: 0.852985, macro_f1: 0.685056, mean_iou: 0.568968, nmi: 0.275003, ari: 0.320337, edge_score: 0.951644, subgraph_score: 0.987911, graph_auroc: 0.986561, graph_accuracy: 0.946623}
    - seed: 1
      status: ok
      cpu_seconds: 5.2389
      metrics: {score: 0.984569, scorable_graphs: 184, pooled_auroc: 0.976911, pooled_ap: 0.7348, accuracy: 0.860876, macro_f1: 0.694171, mean_iou: 0.578799, nmi: 0.285194, ari: 0.337651, edge_score: 0.95828, subgraph_score: 0.985898, graph_auroc: 0.983622, graph_accuracy: 0.955338}
    - seed: 2
      status: ok
      cpu_seconds: 5.8673
      metrics: {score: 0.980923, scorable_graphs: 184, pooled_auroc: 0.976098, pooled_ap: 0.755605, accuracy: 0.856162, macro_f1: 0.687643, mean_iou: 0.572021, nmi: 0.271775, ari: 0.325436, edge_score: 0.946781, subgraph_score: 0.97713, graph_auroc: 0.989434, graph_accuracy: 0.928105}
    - seed: 3
      status: ok
      cpu_seconds: 5.036
      metrics: {score: 0.984052, scorable_graphs: 184, pooled_auroc: 0.976978, pooled_ap: 0.747318, accuracy: 0.848937, macro_f1: 0.680218, mean_iou: 0.563842, nmi: 0.267789, ari: 0.311328, edge_score: 0.949294, subgraph_score: 0.982245, graph_auroc: 0.988968, graph_accuracy: 0.949891}
    - seed: 4
      status: ok
      cpu_seconds: 5.2689
      metrics: {score: 0.982323, scorable_graphs: 184, pooled_auroc: 0.977904, pooled_ap: 0.751071, accuracy: 0.830848, macro_f1: 0.661067, mean_iou: 0.543263, nmi: 0.248421, ari: 0.276264, edge_score: 0.945232, subgraph_score: 0.980276, graph_auroc: 0.989449, graph_accuracy: 0.955338}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9203
      metrics: {score: 0.78557, scorable_graphs: 112, pooled_auroc: 0.855131, pooled_ap: 0.195002, accuracy: 0.709507, macro_f1: 0.539499, mean_iou: 0.421569, nmi: 0.098505, ari: 0.099207, edge_score: 0.687655, subgraph_score: 0.784608, graph_auroc: 0.977642, graph_accuracy: 0.942208}
    - seed: 1
      status: ok
      cpu_seconds: 5.1372
      metrics: {score: 0.841206, scorable_graphs: 112, pooled_auroc: 0.865247, pooled_ap: 0.219288, accuracy: 0.722645, macro_f1: 0.549312, mean_iou: 0.431805, nmi: 0.106438, ari: 0.11094, edge_score: 0.764373, subgraph_score: 0.808716, graph_auroc: 0.976027, graph_accuracy: 0.944272}
    - seed: 2
      status: ok
      cpu_seconds: 5.0095
      metrics: {score: 0.765368, scorable_graphs: 112, pooled_auroc: 0.856627, pooled_ap: 0.198767, accuracy: 0.681485, macro_f1: 0.524063, mean_iou: 0.403338, nmi: 0.10137, ari: 0.081657, edge_score: 0.659933, subgraph_score: 0.756881, graph_auroc: 0.978819, graph_accuracy: 0.952528}
    - seed: 3
      status: ok
      cpu_seconds: 4.9724
      metrics: {score: 0.824788, scorable_graphs: 112, pooled_auroc: 0.864077, pooled_ap: 0.212684, accuracy: 0.725651, macro_f1: 0.550495, mean_iou: 0.433499, nmi: 0.104453, ari: 0.112409, edge_score: 0.733271, subgraph_score: 0.837309, graph_auroc: 0.97386, graph_accuracy: 0.942208}
    - seed: 4
      status: ok
      cpu_seconds: 6.8274
      metrics: {score: 0.771797, scorable_graphs: 112, pooled_auroc: 0.844762, pooled_ap: 0.183364, accuracy: 0.738934, macro_f1: 0.552779, mean_iou: 0.439165, nmi: 0.088611, ari: 0.115063, edge_score: 0.635698, subgraph_score: 0.758665, graph_auroc: 0.973287, graph_accuracy: 0.931889}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7383
      metrics: {score: 0.81402, scorable_graphs: 47, pooled_auroc: 0.947603, pooled_ap: 0.174068, accuracy: 0.815138, macro_f1: 0.53438, mean_iou: 0.45304, nmi: 0.104532, ari: 0.108959, edge_score: 0.638847, subgraph_score: 0.821569, graph_auroc: 0.984442, graph_accuracy: 0.954733}
    - seed: 1
      status: ok
      cpu_seconds: 6.4207
      metrics: {score: 0.797183, scorable_graphs: 47, pooled_auroc: 0.940957, pooled_ap: 0.187358, accuracy: 0.804755, macro_f1: 0.525589, mean_iou: 0.444475, nmi: 0.089833, ari: 0.097918, edge_score: 0.595057, subgraph_score: 0.764951, graph_auroc: 0.983618, graph_accuracy: 0.95679}
    - seed: 2
      status: ok
      cpu_seconds: 6.8692
      metrics: {score: 0.779104, scorable_graphs: 47, pooled_auroc: 0.930519, pooled_ap: 0.225579, accuracy: 0.796895, macro_f1: 0.51812, mean_iou: 0.437579, nmi: 0.07694, ari: 0.088575, edge_score: 0.539846, subgraph_score: 0.684944, graph_auroc: 0.981534, graph_accuracy: 0.95679}
    - seed: 3
      status: ok
      cpu_seconds: 7.1098
      metrics: {score: 0.820085, scorable_graphs: 47, pooled_auroc: 0.94532, pooled_ap: 0.20629, accuracy: 0.813974, macro_f1: 0.532157, mean_iou: 0.451358, nmi: 0.09612, ari: 0.105749, edge_score: 0.608994, subgraph_score: 0.785539, graph_auroc: 0.984006, graph_accuracy: 0.952675}
    - seed: 4
      status: ok
      cpu_seconds: 7.3449
      metrics: {score: 0.785477, scorable_graphs: 47, pooled_auroc: 0.936227, pooled_ap: 0.168852, accuracy: 0.822416, macro_f1: 0.535875, mean_iou: 0.456355, nmi: 0.091913, ari: 0.109436, edge_score: 0.574651, subgraph_score: 0.727661, graph_auroc: 0.984249, graph_accuracy: 0.958848}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.185
      metrics: {score: 0.936613, scorable_graphs: 203, pooled_auroc: 0.976945, pooled_ap: 0.570348, accuracy: 0.81201, macro_f1: 0.615948, mean_iou: 0.504157, nmi: 0.200617, ari: 0.211323, edge_score: 0.923661, subgraph_score: 1.0, graph_auroc: 0.961113, graph_accuracy: 0.891525}
    - seed: 1
      status: ok
      cpu_seconds: 7.222
      metrics: {score: 0.923909, scorable_graphs: 203, pooled_auroc: 0.974302, pooled_ap: 0.490239, accuracy: 0.807054, macro_f1: 0.611425, mean_iou: 0.499441, nmi: 0.196058, ari: 0.204128, edge_score: 0.915942, subgraph_score: 1.0, graph_auroc: 0.956276, graph_accuracy: 0.881356}
    - seed: 2
      status: ok
      cpu_seconds: 7.1993
      metrics: {score: 0.957012, scorable_graphs: 203, pooled_auroc: 0.980623, pooled_ap: 0.681822, accuracy: 0.823421, macro_f1: 0.626725, mean_iou: 0.515369, nmi: 0.211824, ari: 0.228866, edge_score: 0.954377, subgraph_score: 1.0, graph_auroc: 0.960222, graph_accuracy: 0.891525}
    - seed: 3
      status: ok
      cpu_seconds: 5.2693
      metrics: {score: 0.980305, scorable_graphs: 203, pooled_auroc: 0.988061, pooled_ap: 0.756135, accuracy: 0.826475, macro_f1: 0.629704, mean_iou: 0.518461, nmi: 0.215006, ari: 0.23381, edge_score: 0.976662, subgraph_score: 1.0, graph_auroc: 0.958173, graph_accuracy: 0.869492}
    - seed: 4
      status: ok
      cpu_seconds: 5.5074
      metrics: {score: 0.934436, scorable_graphs: 203, pooled_auroc: 0.975122, pooled_ap: 0.565671, accuracy: 0.801003, macro_f1: 0.606023, mean_iou: 0.493797, nmi: 0.190723, ari: 0.195666, edge_score: 0.919809, subgraph_score: 1.0, graph_auroc: 0.955678, graph_accuracy: 0.9}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5593
      metrics: {score: 0.997, scorable_graphs: 20, pooled_auroc: 0.998517, pooled_ap: 0.998401, accuracy: 0.986, macro_f1: 0.985997, mean_iou: 0.972381, nmi: 0.907561, ari: 0.944756, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.986, paper_nmi: 0.894347, paper_ari: 0.937368, paper_macro_f1: 0.978295, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.7226
      metrics: {score: 0.99575, scorable_graphs: 20, pooled_auroc: 0.997172, pooled_ap: 0.996523, accuracy: 0.974, macro_f1: 0.973982, mean_iou: 0.949285, nmi: 0.851463, ari: 0.898653, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.974, paper_nmi: 0.815965, paper_ari: 0.885419, paper_macro_f1: 0.960301, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.5216
      metrics: {score: 0.996156, scorable_graphs: 20, pooled_auroc: 0.997666, pooled_ap: 0.99726, accuracy: 0.978, macro_f1: 0.977989, mean_iou: 0.956927, nmi: 0.86904, ari: 0.913893, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.978, paper_nmi: 0.845242, paper_ari: 0.903238, paper_macro_f1: 0.966583, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 3.6311
      metrics: {score: 0.996719, scorable_graphs: 20, pooled_auroc: 0.998174, pooled_ap: 0.997912, accuracy: 0.9695, macro_f1: 0.969472, mean_iou: 0.940754, nmi: 0.832732, ari: 0.881662, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9695, paper_nmi: 0.796185, paper_ari: 0.866491, paper_macro_f1: 0.953411, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 3.6171
      metrics: {score: 0.99625, scorable_graphs: 20, pooled_auroc: 0.997744, pooled_ap: 0.997425, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931191, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9825, paper_nmi: 0.864794, paper_ari: 0.921775, paper_macro_f1: 0.973042, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6263
      metrics: {score: 0.551277, scorable_graphs: 236, pooled_auroc: 0.707651, pooled_ap: 0.274564, accuracy: 0.667409, macro_f1: 0.539085, mean_iou: 0.408025, nmi: 0.036134, ari: 0.068263, paper_accuracy: 0.678216, paper_nmi: 0.376043, paper_ari: 0.343844, paper_macro_f1: 0.563749, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 3.5208
      metrics: {score: 0.64386, scorable_graphs: 236, pooled_auroc: 0.737185, pooled_ap: 0.33921, accuracy: 0.680373, macro_f1: 0.553863, mean_iou: 0.421355, nmi: 0.048535, ari: 0.083989, paper_accuracy: 0.687066, paper_nmi: 0.39515, paper_ari: 0.365688, paper_macro_f1: 0.579432, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 3.8092
      metrics: {score: 0.454428, scorable_graphs: 236, pooled_auroc: 0.679983, pooled_ap: 0.221053, accuracy: 0.69921, macro_f1: 0.550449, mean_iou: 0.425095, nmi: 0.0324, ari: 0.081062, paper_accuracy: 0.69048, paper_nmi: 0.345147, paper_ari: 0.301949, paper_macro_f1: 0.554449, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 3.5541
      metrics: {score: 0.641432, scorable_graphs: 236, pooled_auroc: 0.73977, pooled_ap: 0.289592, accuracy: 0.713389, macro_f1: 0.575467, mean_iou: 0.445682, nmi: 0.057087, ari: 0.11117, paper_accuracy: 0.71365, paper_nmi: 0.41244, paper_ari: 0.379345, paper_macro_f1: 0.60434, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 3.2618
      metrics: {score: 0.665753, scorable_graphs: 236, pooled_auroc: 0.754032, pooled_ap: 0.381793, accuracy: 0.624468, macro_f1: 0.527232, mean_iou: 0.387391, nmi: 0.05446, ari: 0.052092, paper_accuracy: 0.638343, paper_nmi: 0.377921, paper_ari: 0.341866, paper_macro_f1: 0.54176, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.7154
      metrics: {score: 0.484951, scorable_graphs: 145, pooled_auroc: 0.556949, pooled_ap: 0.161151, accuracy: 0.542299, macro_f1: 0.447848, mean_iou: 0.317044, nmi: 0.004101, ari: 0.005176, paper_accuracy: 0.559935, paper_nmi: 0.261494, paper_ari: 0.214017, paper_macro_f1: 0.422375, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 3.6767
      metrics: {score: 0.505797, scorable_graphs: 145, pooled_auroc: 0.523458, pooled_ap: 0.147865, accuracy: 0.553507, macro_f1: 0.442332, mean_iou: 0.31764, nmi: 0.000424, ari: 0.002547, paper_accuracy: 0.583317, paper_nmi: 0.264236, paper_ari: 0.2251, paper_macro_f1: 0.435658, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.5885
      metrics: {score: 0.453261, scorable_graphs: 145, pooled_auroc: 0.507428, pooled_ap: 0.134735, accuracy: 0.572307, macro_f1: 0.450807, mean_iou: 0.327914, nmi: 0.000485, ari: 0.003796, paper_accuracy: 0.588435, paper_nmi: 0.257645, paper_ari: 0.214274, paper_macro_f1: 0.433849, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 3.6852
      metrics: {score: 0.56651, scorable_graphs: 145, pooled_auroc: 0.555595, pooled_ap: 0.154076, accuracy: 0.615329, macro_f1: 0.479756, mean_iou: 0.356991, nmi: 0.003702, ari: 0.016644, paper_accuracy: 0.627232, paper_nmi: 0.252223, paper_ari: 0.215805, paper_macro_f1: 0.467865, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 3.4439
      metrics: {score: 0.446817, scorable_graphs: 145, pooled_auroc: 0.490252, pooled_ap: 0.128876, accuracy: 0.645698, macro_f1: 0.481668, mean_iou: 0.367676, nmi: 0.000975, ari: 0.011204, paper_accuracy: 0.657225, paper_nmi: 0.272165, paper_ari: 0.248558, paper_macro_f1: 0.482898, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.096
      metrics: {score: 0.638366, scorable_graphs: 48, pooled_auroc: 0.624608, pooled_ap: 0.186657, accuracy: 0.608458, macro_f1: 0.496205, mean_iou: 0.364081, nmi: 0.021666, ari: 0.031371, paper_accuracy: 0.567851, paper_nmi: 0.357461, paper_ari: 0.318912, paper_macro_f1: 0.444414, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 3.1052
      metrics: {score: 0.631138, scorable_graphs: 48, pooled_auroc: 0.592072, pooled_ap: 0.164808, accuracy: 0.628922, macro_f1: 0.497368, mean_iou: 0.371153, nmi: 0.01323, ari: 0.032054, paper_accuracy: 0.634109, paper_nmi: 0.390113, paper_ari: 0.349374, paper_macro_f1: 0.510624, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 3.1345
      metrics: {score: 0.722096, scorable_graphs: 48, pooled_auroc: 0.644002, pooled_ap: 0.161871, accuracy: 0.656207, macro_f1: 0.513496, mean_iou: 0.389084, nmi: 0.01678, ari: 0.04467, paper_accuracy: 0.656266, paper_nmi: 0.429739, paper_ari: 0.381997, paper_macro_f1: 0.540777, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.2589
      metrics: {score: 0.702006, scorable_graphs: 48, pooled_auroc: 0.62246, pooled_ap: 0.161438, accuracy: 0.624829, macro_f1: 0.496552, mean_iou: 0.369401, nmi: 0.014084, ari: 0.031653, paper_accuracy: 0.639742, paper_nmi: 0.40371, paper_ari: 0.346197, paper_macro_f1: 0.525241, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 3.2494
      metrics: {score: 0.60898, scorable_graphs: 48, pooled_auroc: 0.586924, pooled_ap: 0.167553, accuracy: 0.547067, macro_f1: 0.449182, mean_iou: 0.319216, nmi: 0.005844, ari: 0.006236, paper_accuracy: 0.556594, paper_nmi: 0.380154, paper_ari: 0.337628, paper_macro_f1: 0.442733, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5191
      metrics: {score: 0.44033, scorable_graphs: 118, pooled_auroc: 0.630519, pooled_ap: 0.252287, accuracy: 0.54262, macro_f1: 0.479928, mean_iou: 0.334559, nmi: 0.015256, ari: 0.006962, paper_accuracy: 0.544313, paper_nmi: 0.264983, paper_ari: 0.213286, paper_macro_f1: 0.428033, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.2943
      metrics: {score: 0.692395, scorable_graphs: 118, pooled_auroc: 0.718012, pooled_ap: 0.380203, accuracy: 0.504678, macro_f1: 0.467402, mean_iou: 0.316098, nmi: 0.035455, ari: -0.015509, paper_accuracy: 0.539096, paper_nmi: 0.239288, paper_ari: 0.189185, paper_macro_f1: 0.446432, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 3.3605
      metrics: {score: 0.469595, scorable_graphs: 118, pooled_auroc: 0.653681, pooled_ap: 0.222485, accuracy: 0.54262, macro_f1: 0.486905, mean_iou: 0.338507, nmi: 0.025163, ari: 0.006022, paper_accuracy: 0.538941, paper_nmi: 0.265333, paper_ari: 0.21355, paper_macro_f1: 0.439337, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.428
      metrics: {score: 0.654816, scorable_graphs: 118, pooled_auroc: 0.690192, pooled_ap: 0.326732, accuracy: 0.5421, macro_f1: 0.492953, mean_iou: 0.341821, nmi: 0.038112, ari: 0.003586, paper_accuracy: 0.553521, paper_nmi: 0.282819, paper_ari: 0.230096, paper_macro_f1: 0.471522, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.3633
      metrics: {score: 0.587983, scorable_graphs: 118, pooled_auroc: 0.676998, pooled_ap: 0.272987, accuracy: 0.489085, macro_f1: 0.455625, mean_iou: 0.304989, nmi: 0.03213, ari: -0.02165, paper_accuracy: 0.523903, paper_nmi: 0.266349, paper_ari: 0.212891, paper_macro_f1: 0.445547, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9914
      metrics: {score: 0.678923, scorable_graphs: 155, pooled_auroc: 0.747842, pooled_ap: 0.394624, accuracy: 0.64513, macro_f1: 0.555523, mean_iou: 0.411528, nmi: 0.050496, ari: 0.068541, paper_accuracy: 0.643539, paper_nmi: 0.226092, paper_ari: 0.17326, paper_macro_f1: 0.503482, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.4223
      metrics: {score: 0.696305, scorable_graphs: 155, pooled_auroc: 0.724018, pooled_ap: 0.390557, accuracy: 0.641194, macro_f1: 0.548586, mean_iou: 0.405865, nmi: 0.042326, ari: 0.062533, paper_accuracy: 0.633074, paper_nmi: 0.286579, paper_ari: 0.235461, paper_macro_f1: 0.515742, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.5065
      metrics: {score: 0.618221, scorable_graphs: 155, pooled_auroc: 0.692832, pooled_ap: 0.307553, accuracy: 0.567399, macro_f1: 0.501852, mean_iou: 0.35469, nmi: 0.03238, ari: 0.017986, paper_accuracy: 0.549591, paper_nmi: 0.230449, paper_ari: 0.188855, paper_macro_f1: 0.422537, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 3.7796
      metrics: {score: 0.658775, scorable_graphs: 155, pooled_auroc: 0.723923, pooled_ap: 0.363506, accuracy: 0.651033, macro_f1: 0.557971, mean_iou: 0.414925, nmi: 0.049259, ari: 0.07202, paper_accuracy: 0.638548, paper_nmi: 0.254865, paper_ari: 0.2025, paper_macro_f1: 0.508107, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.79
      metrics: {score: 0.664277, scorable_graphs: 155, pooled_auroc: 0.72875, pooled_ap: 0.348641, accuracy: 0.673663, macro_f1: 0.572, mean_iou: 0.431097, nmi: 0.053085, ari: 0.089552, paper_accuracy: 0.65253, paper_nmi: 0.255826, paper_ari: 0.204257, paper_macro_f1: 0.512837, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9717
      metrics: {score: 0.998094, scorable_graphs: 20, pooled_auroc: 0.999161, pooled_ap: 0.999123, accuracy: 0.98, macro_f1: 0.979993, mean_iou: 0.960771, nmi: 0.874866, ari: 0.921561, paper_accuracy: 0.98, paper_nmi: 0.854204, paper_ari: 0.911057, paper_macro_f1: 0.968952, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.0501
      metrics: {score: 0.996437, scorable_graphs: 20, pooled_auroc: 0.997785, pooled_ap: 0.997435, accuracy: 0.9715, macro_f1: 0.971477, mean_iou: 0.944537, nmi: 0.840931, ari: 0.889194, paper_accuracy: 0.9715, paper_nmi: 0.808773, paper_ari: 0.875217, paper_macro_f1: 0.956526, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.9832
      metrics: {score: 0.99675, scorable_graphs: 20, pooled_auroc: 0.998032, pooled_ap: 0.997496, accuracy: 0.979, macro_f1: 0.978991, mean_iou: 0.958846, nmi: 0.873589, ari: 0.917723, paper_accuracy: 0.979, paper_nmi: 0.849946, paper_ari: 0.907172, paper_macro_f1: 0.967922, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.1471
      metrics: {score: 0.996687, scorable_graphs: 20, pooled_auroc: 0.998285, pooled_ap: 0.998019, accuracy: 0.9705, macro_f1: 0.970474, mean_iou: 0.942644, nmi: 0.836808, ari: 0.885424, paper_accuracy: 0.9705, paper_nmi: 0.803853, paper_ari: 0.871281, paper_macro_f1: 0.955286, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.1793
      metrics: {score: 0.996375, scorable_graphs: 20, pooled_auroc: 0.998055, pooled_ap: 0.997825, accuracy: 0.982, macro_f1: 0.981994, mean_iou: 0.964625, nmi: 0.887659, ari: 0.929261, paper_accuracy: 0.982, paper_nmi: 0.864923, paper_ari: 0.920046, paper_macro_f1: 0.972453, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.0115
      metrics: {score: 0.997656, scorable_graphs: 20, pooled_auroc: 0.99835, pooled_ap: 0.998186, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.963
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.995975, pooled_ap: 0.995066, accuracy: 0.98, macro_f1: 0.979992, mean_iou: 0.960769, nmi: 0.878206, ari: 0.921403, paper_accuracy: 0.98, paper_nmi: 0.896951, paper_ari: 0.917667, paper_macro_f1: 0.97233, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.6927
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.997375, pooled_ap: 0.996991, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 3.4846
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.99765, pooled_ap: 0.997334, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.910181, paper_ari: 0.934531, paper_macro_f1: 0.97775, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 3.5369
      metrics: {score: 0.997656, scorable_graphs: 20, pooled_auroc: 0.997575, pooled_ap: 0.997088, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.919105, paper_ari: 0.937358, paper_macro_f1: 0.978996, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6387
      metrics: {score: 0.922381, scorable_graphs: 200, pooled_auroc: 0.931276, pooled_ap: 0.849005, accuracy: 0.770408, macro_f1: 0.770211, mean_iou: 0.626332, nmi: 0.430034, ari: 0.481714, subgraph_score: 0.988607, graph_auroc: 0.9342, graph_accuracy: 0.77}
    - seed: 1
      status: ok
      cpu_seconds: 5.925
      metrics: {score: 0.928751, scorable_graphs: 200, pooled_auroc: 0.935043, pooled_ap: 0.857786, accuracy: 0.7735, macro_f1: 0.773294, mean_iou: 0.630435, nmi: 0.43523, ari: 0.487521, subgraph_score: 0.990355, graph_auroc: 0.936533, graph_accuracy: 0.745}
    - seed: 2
      status: ok
      cpu_seconds: 5.9732
      metrics: {score: 0.925107, scorable_graphs: 200, pooled_auroc: 0.932415, pooled_ap: 0.852211, accuracy: 0.769403, macro_f1: 0.7693, mean_iou: 0.625112, nmi: 0.428306, ari: 0.479713, subgraph_score: 0.988016, graph_auroc: 0.937633, graph_accuracy: 0.76}
    - seed: 3
      status: ok
      cpu_seconds: 6.062
      metrics: {score: 0.926745, scorable_graphs: 200, pooled_auroc: 0.934086, pooled_ap: 0.855196, accuracy: 0.771722, macro_f1: 0.771621, mean_iou: 0.628184, nmi: 0.431951, ari: 0.483986, subgraph_score: 0.989519, graph_auroc: 0.9355, graph_accuracy: 0.76}
    - seed: 4
      status: ok
      cpu_seconds: 5.8371
      metrics: {score: 0.929953, scorable_graphs: 200, pooled_auroc: 0.937176, pooled_ap: 0.861039, accuracy: 0.779994, macro_f1: 0.779797, mean_iou: 0.639122, nmi: 0.445748, ari: 0.49961, subgraph_score: 0.990051, graph_auroc: 0.9412, graph_accuracy: 0.745}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.8622
      metrics: {score: 0.865874, scorable_graphs: 195, pooled_auroc: 0.878821, pooled_ap: 0.8719, subgraph_score: 0.973705, graph_r2: 0.743467, graph_mae: 0.08152}
    - seed: 1
      status: ok
      cpu_seconds: 5.8864
      metrics: {score: 0.877325, scorable_graphs: 195, pooled_auroc: 0.887608, pooled_ap: 0.886425, subgraph_score: 0.98025, graph_r2: 0.742067, graph_mae: 0.080966}
    - seed: 2
      status: ok
      cpu_seconds: 6.1121
      metrics: {score: 0.868156, scorable_graphs: 195, pooled_auroc: 0.879416, pooled_ap: 0.876745, subgraph_score: 0.980799, graph_r2: 0.745477, graph_mae: 0.080992}
    - seed: 3
      status: ok
      cpu_seconds: 6.1122
      metrics: {score: 0.860328, scorable_graphs: 195, pooled_auroc: 0.871327, pooled_ap: 0.863396, subgraph_score: 0.978712, graph_r2: 0.730515, graph_mae: 0.08326}
    - seed: 4
      status: ok
      cpu_seconds: 6.0462
      metrics: {score: 0.870852, scorable_graphs: 195, pooled_auroc: 0.882918, pooled_ap: 0.878764, subgraph_score: 0.977323, graph_r2: 0.755234, graph_mae: 0.079976}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.7168
      metrics: {score: 0.886694, scorable_graphs: 100, pooled_auroc: 0.910403, pooled_ap: 0.555892, accuracy: 0.700602, macro_f1: 0.563428, mean_iou: 0.43381, nmi: 0.126458, ari: 0.113751, subgraph_score: 0.935619, graph_auroc: 0.8851, graph_accuracy: 0.79}
    - seed: 1
      status: ok
      cpu_seconds: 6.295
      metrics: {score: 0.895364, scorable_graphs: 100, pooled_auroc: 0.912466, pooled_ap: 0.614282, accuracy: 0.705572, macro_f1: 0.567143, mean_iou: 0.437775, nmi: 0.129082, ari: 0.118586, subgraph_score: 0.963143, graph_auroc: 0.8511, graph_accuracy: 0.755}
    - seed: 2
      status: ok
      cpu_seconds: 6.1166
      metrics: {score: 0.88841, scorable_graphs: 100, pooled_auroc: 0.909831, pooled_ap: 0.590185, accuracy: 0.67387, macro_f1: 0.544416, mean_iou: 0.413362, nmi: 0.11569, ari: 0.090073, subgraph_score: 0.947452, graph_auroc: 0.8618, graph_accuracy: 0.76}
    - seed: 3
      status: ok
      cpu_seconds: 6.1905
      metrics: {score: 0.87678, scorable_graphs: 100, pooled_auroc: 0.900708, pooled_ap: 0.523232, accuracy: 0.722892, macro_f1: 0.578425, mean_iou: 0.450607, nmi: 0.130839, ari: 0.134186, subgraph_score: 0.934524, graph_auroc: 0.849, graph_accuracy: 0.715}
    - seed: 4
      status: ok
      cpu_seconds: 6.6686
      metrics: {score: 0.884802, scorable_graphs: 100, pooled_auroc: 0.906532, pooled_ap: 0.543752, accuracy: 0.69375, macro_f1: 0.558247, mean_iou: 0.428332, nmi: 0.122487, ari: 0.107167, subgraph_score: 0.936452, graph_auroc: 0.861, graph_accuracy: 0.735}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3747
      metrics: {score: 0.998191, scorable_graphs: 999, pooled_auroc: 0.999101, pooled_ap: 0.994958, accuracy: 0.883523, macro_f1: 0.846816, mean_iou: 0.741693, nmi: 0.516936, ari: 0.56618, edge_score: 0.99506, subgraph_score: 0.99705, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 4.8019
      metrics: {score: 0.998288, scorable_graphs: 999, pooled_auroc: 0.999246, pooled_ap: 0.996579, accuracy: 0.866519, macro_f1: 0.828171, mean_iou: 0.714963, nmi: 0.483412, ari: 0.516968, edge_score: 0.992621, subgraph_score: 0.993373, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 5.0603
      metrics: {score: 0.998618, scorable_graphs: 999, pooled_auroc: 0.999319, pooled_ap: 0.99724, accuracy: 0.877572, macro_f1: 0.840226, mean_iou: 0.732158, nmi: 0.505248, ari: 0.548637, edge_score: 0.994971, subgraph_score: 0.996387, graph_auroc: 1.0, graph_accuracy: 0.9995}
    - seed: 3
      status: ok
      cpu_seconds: 5.2577
      metrics: {score: 0.995505, scorable_graphs: 999, pooled_auroc: 0.997966, pooled_ap: 0.990811, accuracy: 0.860859, macro_f1: 0.822102, mean_iou: 0.70642, nmi: 0.47282, ari: 0.501218, edge_score: 0.988974, subgraph_score: 0.985122, graph_auroc: 1.0, graph_accuracy: 0.9995}
    - seed: 4
      status: ok
      cpu_seconds: 4.9338
      metrics: {score: 0.99627, scorable_graphs: 999, pooled_auroc: 0.998186, pooled_ap: 0.99194, accuracy: 0.869191, macro_f1: 0.83101, mean_iou: 0.718994, nmi: 0.48686, ari: 0.524451, edge_score: 0.990847, subgraph_score: 0.989924, graph_auroc: 0.999998, graph_accuracy: 0.999}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2845
      metrics: {score: 0.840955, scorable_graphs: 226, pooled_auroc: 0.840305, subgraph_score: 0.926376, graph_r2: 0.992534, graph_mae: 0.118701}
    - seed: 1
      status: ok
      cpu_seconds: 4.4727
      metrics: {score: 0.847852, scorable_graphs: 226, pooled_auroc: 0.845821, subgraph_score: 0.904764, graph_r2: 0.988211, graph_mae: 0.158149}
    - seed: 2
      status: ok
      cpu_seconds: 4.5336
      metrics: {score: 0.83595, scorable_graphs: 226, pooled_auroc: 0.834716, subgraph_score: 0.904332, graph_r2: 0.990149, graph_mae: 0.138031}
    - seed: 3
      status: ok
      cpu_seconds: 4.2364
      metrics: {score: 0.815992, scorable_graphs: 226, pooled_auroc: 0.819598, subgraph_score: 0.890449, graph_r2: 0.990862, graph_mae: 0.136632}
    - seed: 4
      status: ok
      cpu_seconds: 4.0715
      metrics: {score: 0.811364, scorable_graphs: 226, pooled_auroc: 0.829886, subgraph_score: 0.901951, graph_r2: 0.991162, graph_mae: 0.135315}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2412
      metrics: {score: 0.968376, scorable_graphs: 133, pooled_auroc: 0.996465, pooled_ap: 0.826408, accuracy: 0.950669, macro_f1: 0.769006, mean_iou: 0.670976, nmi: 0.410827, ari: 0.513172, edge_score: 0.960571, subgraph_score: 0.987807, graph_auroc: 1.0, graph_accuracy: 0.995988}
    - seed: 1
      status: ok
      cpu_seconds: 4.409
      metrics: {score: 0.970102, scorable_graphs: 133, pooled_auroc: 0.996236, pooled_ap: 0.816361, accuracy: 0.950489, macro_f1: 0.768509, mean_iou: 0.670449, nmi: 0.40998, ari: 0.512157, edge_score: 0.963032, subgraph_score: 0.983016, graph_auroc: 1.0, graph_accuracy: 0.996991}
    - seed: 2
      status: ok
      cpu_seconds: 4.309
      metrics: {score: 0.969521, scorable_graphs: 133, pooled_auroc: 0.996287, pooled_ap: 0.816443, accuracy: 0.940767, macro_f1: 0.743606, mean_iou: 0.644522, nmi: 0.368766, ari: 0.461673, edge_score: 0.96434, subgraph_score: 0.990034, graph_auroc: 1.0, graph_accuracy: 0.995988}
    - seed: 3
      status: ok
      cpu_seconds: 4.628
      metrics: {score: 0.939089, scorable_graphs: 133, pooled_auroc: 0.994557, pooled_ap: 0.726575, accuracy: 0.947248, macro_f1: 0.759799, mean_iou: 0.661273, nmi: 0.395294, ari: 0.49441, edge_score: 0.939691, subgraph_score: 0.971613, graph_auroc: 1.0, graph_accuracy: 0.996991}
    - seed: 4
      status: ok
      cpu_seconds: 4.5865
      metrics: {score: 0.963635, scorable_graphs: 133, pooled_auroc: 0.995917, pooled_ap: 0.806273, accuracy: 0.946048, macro_f1: 0.756682, mean_iou: 0.658018, nmi: 0.390109, ari: 0.488081, edge_score: 0.955847, subgraph_score: 0.987841, graph_auroc: 1.0, graph_accuracy: 0.996991}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3268
      metrics: {score: 0.635679, scorable_graphs: 1724, pooled_auroc: 0.671412, pooled_ap: 0.106284, accuracy: 0.428976, macro_f1: 0.339356, mean_iou: 0.230776, nmi: 0.002763, ari: -0.005971, subgraph_score: 0.897508, graph_auroc: 0.830006, graph_accuracy: 0.763}
    - seed: 1
      status: ok
      cpu_seconds: 5.1534
      metrics: {score: 0.550843, scorable_graphs: 1724, pooled_auroc: 0.594813, pooled_ap: 0.060378, accuracy: 0.457444, macro_f1: 0.350631, mean_iou: 0.24431, nmi: 0.00046, ari: -0.001452, subgraph_score: 0.901055, graph_auroc: 0.822076, graph_accuracy: 0.755}
    - seed: 2
      status: ok
      cpu_seconds: 5.2056
      metrics: {score: 0.577905, scorable_graphs: 1724, pooled_auroc: 0.624514, pooled_ap: 0.065919, accuracy: 0.374232, macro_f1: 0.308051, mean_iou: 0.201285, nmi: 0.002576, ari: -0.009839, subgraph_score: 0.882662, graph_auroc: 0.829589, graph_accuracy: 0.759667}
    - seed: 3
      status: ok
      cpu_seconds: 5.2163
      metrics: {score: 0.641092, scorable_graphs: 1724, pooled_auroc: 0.667728, pooled_ap: 0.134509, accuracy: 0.4306, macro_f1: 0.340917, mean_iou: 0.23194, nmi: 0.003453, ari: -0.006564, subgraph_score: 0.935202, graph_auroc: 0.827343, graph_accuracy: 0.759667}
    - seed: 4
      status: ok
      cpu_seconds: 5.1816
      metrics: {score: 0.632529, scorable_graphs: 1724, pooled_auroc: 0.664609, pooled_ap: 0.130871, accuracy: 0.408957, macro_f1: 0.329066, mean_iou: 0.220364, nmi: 0.003665, ari: -0.008687, subgraph_score: 0.930426, graph_auroc: 0.82911, graph_accuracy: 0.762667}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4771
      metrics: {score: 0.616321, scorable_graphs: 236, pooled_auroc: 0.723018, pooled_ap: 0.349478, accuracy: 0.620012, macro_f1: 0.517801, mean_iou: 0.380313, nmi: 0.040517, ari: 0.045481, graph_auroc: 0.726597, graph_accuracy: 0.790361, paper_accuracy: 0.629411, paper_nmi: 0.340466, paper_ari: 0.307269, paper_macro_f1: 0.511404, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 3.3701
      metrics: {score: 0.66115, scorable_graphs: 236, pooled_auroc: 0.742057, pooled_ap: 0.389389, accuracy: 0.638242, macro_f1: 0.530976, mean_iou: 0.393945, nmi: 0.046676, ari: 0.057893, graph_auroc: 0.729243, graph_accuracy: 0.80241, paper_accuracy: 0.647609, paper_nmi: 0.378827, paper_ari: 0.347863, paper_macro_f1: 0.548592, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 3.3262
      metrics: {score: 0.453943, scorable_graphs: 236, pooled_auroc: 0.676807, pooled_ap: 0.217205, accuracy: 0.612923, macro_f1: 0.507284, mean_iou: 0.371886, nmi: 0.029581, ari: 0.03788, graph_auroc: 0.723172, graph_accuracy: 0.787952, paper_accuracy: 0.619879, paper_nmi: 0.358243, paper_ari: 0.326444, paper_macro_f1: 0.516169, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 3.3858
      metrics: {score: 0.660269, scorable_graphs: 236, pooled_auroc: 0.737644, pooled_ap: 0.331741, accuracy: 0.605834, macro_f1: 0.512629, mean_iou: 0.372843, nmi: 0.04559, ari: 0.039096, graph_auroc: 0.710962, graph_accuracy: 0.785542, paper_accuracy: 0.615402, paper_nmi: 0.354785, paper_ari: 0.319196, paper_macro_f1: 0.515631, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 3.3834
      metrics: {score: 0.686519, scorable_graphs: 236, pooled_auroc: 0.751199, pooled_ap: 0.36037, accuracy: 0.607859, macro_f1: 0.516401, mean_iou: 0.375717, nmi: 0.05133, ari: 0.041381, graph_auroc: 0.723681, graph_accuracy: 0.790361, paper_accuracy: 0.622781, paper_nmi: 0.377775, paper_ari: 0.340881, paper_macro_f1: 0.529106, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.5677
      metrics: {score: 0.44291, scorable_graphs: 145, pooled_auroc: 0.464234, pooled_ap: 0.114394, accuracy: 0.430947, macro_f1: 0.369421, mean_iou: 0.244721, nmi: 0.001493, ari: 0.006186, graph_auroc: 0.604957, graph_accuracy: 0.755459, paper_accuracy: 0.465934, paper_nmi: 0.271278, paper_ari: 0.218567, paper_macro_f1: 0.364357, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 3.3563
      metrics: {score: 0.466647, scorable_graphs: 145, pooled_auroc: 0.475115, pooled_ap: 0.130482, accuracy: 0.44577, macro_f1: 0.377333, mean_iou: 0.252815, nmi: 0.001465, ari: 0.00465, graph_auroc: 0.616075, graph_accuracy: 0.759825, paper_accuracy: 0.469465, paper_nmi: 0.253288, paper_ari: 0.203508, paper_macro_f1: 0.358664, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.2515
      metrics: {score: 0.497928, scorable_graphs: 145, pooled_auroc: 0.506329, pooled_ap: 0.137144, accuracy: 0.631598, macro_f1: 0.476077, mean_iou: 0.360123, nmi: 0.000855, ari: 0.009464, graph_auroc: 0.629029, graph_accuracy: 0.759825, paper_accuracy: 0.611881, paper_nmi: 0.262411, paper_ari: 0.232491, paper_macro_f1: 0.448372, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 3.4265
      metrics: {score: 0.424196, scorable_graphs: 145, pooled_auroc: 0.447293, pooled_ap: 0.111736, accuracy: 0.544107, macro_f1: 0.42781, mean_iou: 0.307305, nmi: 0.000361, ari: -0.00247, graph_auroc: 0.590269, graph_accuracy: 0.755459, paper_accuracy: 0.556524, paper_nmi: 0.272281, paper_ari: 0.228342, paper_macro_f1: 0.421224, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 3.6335
      metrics: {score: 0.363294, scorable_graphs: 145, pooled_auroc: 0.434478, pooled_ap: 0.108057, accuracy: 0.479754, macro_f1: 0.388804, mean_iou: 0.268476, nmi: 0.003882, ari: 0.001493, graph_auroc: 0.627397, graph_accuracy: 0.751092, paper_accuracy: 0.476157, paper_nmi: 0.289099, paper_ari: 0.246868, paper_macro_f1: 0.348779, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4122
      metrics: {score: 0.699864, scorable_graphs: 48, pooled_auroc: 0.645008, pooled_ap: 0.196407, accuracy: 0.642565, macro_f1: 0.512138, mean_iou: 0.383991, nmi: 0.021245, ari: 0.044167, graph_auroc: 0.583025, graph_accuracy: 0.55914, paper_accuracy: 0.600343, paper_nmi: 0.400526, paper_ari: 0.360396, paper_macro_f1: 0.482474, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 3.2838
      metrics: {score: 0.636733, scorable_graphs: 48, pooled_auroc: 0.600163, pooled_ap: 0.171974, accuracy: 0.57708, macro_f1: 0.472, mean_iou: 0.340762, nmi: 0.012327, ari: 0.016223, graph_auroc: 0.564986, graph_accuracy: 0.55914, paper_accuracy: 0.568002, paper_nmi: 0.414371, paper_ari: 0.379856, paper_macro_f1: 0.447335, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 3.368
      metrics: {score: 0.737785, scorable_graphs: 48, pooled_auroc: 0.654183, pooled_ap: 0.222394, accuracy: 0.540246, macro_f1: 0.454927, mean_iou: 0.320155, nmi: 0.014432, ari: 0.005928, graph_auroc: 0.5895, graph_accuracy: 0.537634, paper_accuracy: 0.502778, paper_nmi: 0.41328, paper_ari: 0.354765, paper_macro_f1: 0.402063, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 3.4722
      metrics: {score: 0.653067, scorable_graphs: 48, pooled_auroc: 0.606434, pooled_ap: 0.156931, accuracy: 0.57708, macro_f1: 0.470386, mean_iou: 0.339879, nmi: 0.01086, ari: 0.015487, graph_auroc: 0.567299, graph_accuracy: 0.548387, paper_accuracy: 0.590593, paper_nmi: 0.439931, paper_ari: 0.390347, paper_macro_f1: 0.490139, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 3.6011
      metrics: {score: 0.592066, scorable_graphs: 48, pooled_auroc: 0.578156, pooled_ap: 0.164857, accuracy: 0.518417, macro_f1: 0.433355, mean_iou: 0.302186, nmi: 0.004974, ari: 0.000776, graph_auroc: 0.614015, graph_accuracy: 0.591398, paper_accuracy: 0.515148, paper_nmi: 0.386854, paper_ari: 0.345802, paper_macro_f1: 0.40061, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.7341
      metrics: {score: 0.430606, scorable_graphs: 118, pooled_auroc: 0.623168, pooled_ap: 0.239716, accuracy: 0.438669, macro_f1: 0.412509, mean_iou: 0.26758, nmi: 0.012148, ari: -0.025507, graph_auroc: 0.625633, graph_accuracy: 0.606742, paper_accuracy: 0.464889, paper_nmi: 0.236089, paper_ari: 0.195039, paper_macro_f1: 0.371362, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.6614
      metrics: {score: 0.702728, scorable_graphs: 118, pooled_auroc: 0.696983, pooled_ap: 0.335804, accuracy: 0.41684, macro_f1: 0.400035, mean_iou: 0.25497, nmi: 0.021318, ari: -0.042911, graph_auroc: 0.631459, graph_accuracy: 0.589888, paper_accuracy: 0.471622, paper_nmi: 0.209916, paper_ari: 0.183103, paper_macro_f1: 0.380037, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 3.5227
      metrics: {score: 0.415035, scorable_graphs: 118, pooled_auroc: 0.605406, pooled_ap: 0.213898, accuracy: 0.427235, macro_f1: 0.402429, mean_iou: 0.259214, nmi: 0.00846, ari: -0.023558, graph_auroc: 0.628799, graph_accuracy: 0.589888, paper_accuracy: 0.463842, paper_nmi: 0.265497, paper_ari: 0.225398, paper_macro_f1: 0.371101, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.7448
      metrics: {score: 0.503886, scorable_graphs: 118, pooled_auroc: 0.632716, pooled_ap: 0.256875, accuracy: 0.52079, macro_f1: 0.470302, mean_iou: 0.322563, nmi: 0.019525, ari: -0.002227, graph_auroc: 0.631839, graph_accuracy: 0.61236, paper_accuracy: 0.522867, paper_nmi: 0.263799, paper_ari: 0.205293, paper_macro_f1: 0.430511, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.8368
      metrics: {score: 0.537148, scorable_graphs: 118, pooled_auroc: 0.644364, pooled_ap: 0.231855, accuracy: 0.47869, macro_f1: 0.443627, mean_iou: 0.295472, nmi: 0.019821, ari: -0.018963, graph_auroc: 0.599797, graph_accuracy: 0.601124, paper_accuracy: 0.512885, paper_nmi: 0.259424, paper_ari: 0.226467, paper_macro_f1: 0.416516, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.708
      metrics: {score: 0.683701, scorable_graphs: 155, pooled_auroc: 0.718036, pooled_ap: 0.359587, accuracy: 0.622499, macro_f1: 0.53988, mean_iou: 0.394618, nmi: 0.044582, ari: 0.051672, graph_auroc: 0.638462, graph_accuracy: 0.610656, paper_accuracy: 0.589661, paper_nmi: 0.280925, paper_ari: 0.236722, paper_macro_f1: 0.476915, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.4762
      metrics: {score: 0.673293, scorable_graphs: 155, pooled_auroc: 0.707194, pooled_ap: 0.364935, accuracy: 0.660544, macro_f1: 0.558108, mean_iou: 0.417938, nmi: 0.041869, ari: 0.07432, graph_auroc: 0.621497, graph_accuracy: 0.602459, paper_accuracy: 0.63798, paper_nmi: 0.292426, paper_ari: 0.256334, paper_macro_f1: 0.514251, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.5865
      metrics: {score: 0.495034, scorable_graphs: 155, pooled_auroc: 0.65563, pooled_ap: 0.247471, accuracy: 0.598885, macro_f1: 0.514684, mean_iou: 0.371926, nmi: 0.025299, ari: 0.032351, graph_auroc: 0.632143, graph_accuracy: 0.622951, paper_accuracy: 0.579673, paper_nmi: 0.244745, paper_ari: 0.204579, paper_macro_f1: 0.450946, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 3.5313
      metrics: {score: 0.652247, scorable_graphs: 155, pooled_auroc: 0.708077, pooled_ap: 0.336767, accuracy: 0.637914, macro_f1: 0.547152, mean_iou: 0.403945, nmi: 0.042785, ari: 0.060694, graph_auroc: 0.636126, graph_accuracy: 0.581967, paper_accuracy: 0.614253, paper_nmi: 0.244849, paper_ari: 0.190386, paper_macro_f1: 0.480808, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.7277
      metrics: {score: 0.695793, scorable_graphs: 155, pooled_auroc: 0.713171, pooled_ap: 0.359577, accuracy: 0.61758, macro_f1: 0.535607, mean_iou: 0.390436, nmi: 0.041809, ari: 0.047805, graph_auroc: 0.630907, graph_accuracy: 0.606557, paper_accuracy: 0.601171, paper_nmi: 0.240565, paper_ari: 0.185435, paper_macro_f1: 0.475198, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

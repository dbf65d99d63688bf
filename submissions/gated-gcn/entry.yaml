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

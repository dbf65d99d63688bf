format: 1
name: gcn-cam
method: gcn-cam
options: {}
family: graph MIL
built_in: true
authors: igibench contributors
description: A GCN read by class activation maps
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
      cpu_seconds: 4.4049
      metrics: {score: 0.927636, scorable_graphs: 400, pooled_auroc: 0.930618, pooled_ap: 0.892215, accuracy: 0.785578, macro_f1: 0.785904, mean_iou: 0.647463, nmi: 0.39956, ari: 0.459571, subgraph_score: 0.975, graph_auroc: 0.94886, graph_accuracy: 0.805}
    - seed: 1
      status: ok
      cpu_seconds: 3.1152
      metrics: {score: 0.757344, scorable_graphs: 400, pooled_auroc: 0.78926, pooled_ap: 0.707048, accuracy: 0.594649, macro_f1: 0.589696, mean_iou: 0.419611, nmi: 0.142469, ari: 0.15891, subgraph_score: 0.8, graph_auroc: 0.943671, graph_accuracy: 0.7575}
    - seed: 2
      status: ok
      cpu_seconds: 2.1974
      metrics: {score: 0.897583, scorable_graphs: 400, pooled_auroc: 0.900656, pooled_ap: 0.852074, accuracy: 0.738815, macro_f1: 0.738789, mean_iou: 0.5858, nmi: 0.317913, ari: 0.369084, subgraph_score: 0.958333, graph_auroc: 0.953143, graph_accuracy: 0.8325}
    - seed: 3
      status: ok
      cpu_seconds: 4.535
      metrics: {score: 0.870264, scorable_graphs: 400, pooled_auroc: 0.884258, pooled_ap: 0.830264, accuracy: 0.698067, macro_f1: 0.697969, mean_iou: 0.53638, nmi: 0.280326, ari: 0.295458, subgraph_score: 0.936667, graph_auroc: 0.965027, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 2.6169
      metrics: {score: 0.83976, scorable_graphs: 400, pooled_auroc: 0.859217, pooled_ap: 0.800938, accuracy: 0.681655, macro_f1: 0.682808, mean_iou: 0.518879, nmi: 0.256512, ari: 0.275887, subgraph_score: 0.892083, graph_auroc: 0.959774, graph_accuracy: 0.83}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.8535
      metrics: {score: 0.488645, scorable_graphs: 192, pooled_auroc: 0.61302, pooled_ap: 0.623293, accuracy: 0.570257, macro_f1: 0.570202, mean_iou: 0.398815, nmi: 0.014268, ari: 0.019668, subgraph_score: 0.477926, graph_auroc: 0.9086, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 3.8135
      metrics: {score: 0.50095, scorable_graphs: 192, pooled_auroc: 0.619616, pooled_ap: 0.622534, accuracy: 0.575905, macro_f1: 0.575903, mean_iou: 0.404399, nmi: 0.016712, ari: 0.022971, subgraph_score: 0.508973, graph_auroc: 0.9034, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 1.5386
      metrics: {score: 0.463065, scorable_graphs: 192, pooled_auroc: 0.602221, pooled_ap: 0.607204, accuracy: 0.563525, macro_f1: 0.562894, mean_iou: 0.391872, nmi: 0.011603, ari: 0.016065, subgraph_score: 0.401298, graph_auroc: 0.9109, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 1.5522
      metrics: {score: 0.502907, scorable_graphs: 192, pooled_auroc: 0.618282, pooled_ap: 0.623257, accuracy: 0.581244, macro_f1: 0.581244, mean_iou: 0.409686, nmi: 0.019171, ari: 0.026327, subgraph_score: 0.528461, graph_auroc: 0.913, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 2.3328
      metrics: {score: 0.436236, scorable_graphs: 192, pooled_auroc: 0.572659, pooled_ap: 0.574652, accuracy: 0.544491, macro_f1: 0.544385, mean_iou: 0.374021, nmi: 0.005694, ari: 0.007841, subgraph_score: 0.347155, graph_auroc: 0.9007, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3636
      metrics: {score: 0.821379, scorable_graphs: 197, pooled_auroc: 0.829487, pooled_ap: 0.822603, accuracy: 0.758208, macro_f1: 0.758181, mean_iou: 0.610547, nmi: 0.20245, ari: 0.266628, subgraph_score: 0.937508, graph_auroc: 0.8672, graph_accuracy: 0.765}
    - seed: 1
      status: ok
      cpu_seconds: 1.3649
      metrics: {score: 0.834814, scorable_graphs: 197, pooled_auroc: 0.840957, pooled_ap: 0.830769, accuracy: 0.76153, macro_f1: 0.760862, mean_iou: 0.614193, nmi: 0.210298, ari: 0.273535, subgraph_score: 0.948902, graph_auroc: 0.8441, graph_accuracy: 0.74}
    - seed: 2
      status: ok
      cpu_seconds: 1.3645
      metrics: {score: 0.837707, scorable_graphs: 197, pooled_auroc: 0.844648, pooled_ap: 0.835446, accuracy: 0.769873, macro_f1: 0.769831, mean_iou: 0.625803, nmi: 0.221792, ari: 0.29127, subgraph_score: 0.943698, graph_auroc: 0.8548, graph_accuracy: 0.78}
    - seed: 3
      status: ok
      cpu_seconds: 1.3657
      metrics: {score: 0.8389, scorable_graphs: 197, pooled_auroc: 0.847133, pooled_ap: 0.839247, accuracy: 0.770877, macro_f1: 0.770776, mean_iou: 0.627068, nmi: 0.223755, ari: 0.293442, subgraph_score: 0.961662, graph_auroc: 0.8603, graph_accuracy: 0.775}
    - seed: 4
      status: ok
      cpu_seconds: 1.3459
      metrics: {score: 0.836243, scorable_graphs: 197, pooled_auroc: 0.843311, pooled_ap: 0.833617, accuracy: 0.765624, macro_f1: 0.765606, mean_iou: 0.620233, nmi: 0.214831, ari: 0.282169, subgraph_score: 0.947808, graph_auroc: 0.8544, graph_accuracy: 0.755}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.3657
      metrics: {score: 0.847869, scorable_graphs: 195, pooled_auroc: 0.863595, pooled_ap: 0.860458, accuracy: 0.790727, macro_f1: 0.790502, mean_iou: 0.653631, nmi: 0.260383, ari: 0.338036, subgraph_score: 0.966019, graph_auroc: 0.9165, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 2.0111
      metrics: {score: 0.851855, scorable_graphs: 195, pooled_auroc: 0.866867, pooled_ap: 0.865599, accuracy: 0.795098, macro_f1: 0.795015, mean_iou: 0.659791, nmi: 0.268346, ari: 0.34828, subgraph_score: 0.971895, graph_auroc: 0.9121, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 1.9744
      metrics: {score: 0.853023, scorable_graphs: 195, pooled_auroc: 0.868249, pooled_ap: 0.865083, accuracy: 0.796503, macro_f1: 0.796465, mean_iou: 0.661781, nmi: 0.27107, ari: 0.351606, subgraph_score: 0.971724, graph_auroc: 0.9131, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 2.5393
      metrics: {score: 0.848845, scorable_graphs: 195, pooled_auroc: 0.864784, pooled_ap: 0.863021, accuracy: 0.791429, macro_f1: 0.791306, mean_iou: 0.654708, nmi: 0.261327, ari: 0.339672, subgraph_score: 0.969224, graph_auroc: 0.9128, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 2.0781
      metrics: {score: 0.853828, scorable_graphs: 195, pooled_auroc: 0.868459, pooled_ap: 0.867448, accuracy: 0.792834, macro_f1: 0.792765, mean_iou: 0.656694, nmi: 0.263914, ari: 0.342956, subgraph_score: 0.971254, graph_auroc: 0.9199, graph_accuracy: 0.84}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7585
      metrics: {score: 0.862532, scorable_graphs: 200, pooled_auroc: 0.853791, pooled_ap: 0.470778, accuracy: 0.522709, macro_f1: 0.460583, mean_iou: 0.317829, nmi: 0.068299, ari: -0.00753, edge_score: 0.882768, subgraph_score: 0.942583, graph_auroc: 0.804, graph_accuracy: 0.7425}
    - seed: 1
      status: ok
      cpu_seconds: 5.9253
      metrics: {score: 0.833574, scorable_graphs: 200, pooled_auroc: 0.827632, pooled_ap: 0.504083, accuracy: 0.75828, macro_f1: 0.617181, mean_iou: 0.488364, nmi: 0.111692, ari: 0.176514, edge_score: 0.844338, subgraph_score: 0.914667, graph_auroc: 0.803675, graph_accuracy: 0.715}
    - seed: 2
      status: ok
      cpu_seconds: 5.2842
      metrics: {score: 0.828269, scorable_graphs: 200, pooled_auroc: 0.827329, pooled_ap: 0.47505, accuracy: 0.624268, macro_f1: 0.525507, mean_iou: 0.386278, nmi: 0.074319, ari: 0.054165, edge_score: 0.841005, subgraph_score: 0.927167, graph_auroc: 0.8191, graph_accuracy: 0.735}
    - seed: 3
      status: ok
      cpu_seconds: 5.9451
      metrics: {score: 0.875636, scorable_graphs: 200, pooled_auroc: 0.869809, pooled_ap: 0.517501, accuracy: 0.682319, macro_f1: 0.572138, mean_iou: 0.43385, nmi: 0.112835, ari: 0.106636, edge_score: 0.888106, subgraph_score: 0.945167, graph_auroc: 0.8334, graph_accuracy: 0.78}
    - seed: 4
      status: ok
      cpu_seconds: 4.8954
      metrics: {score: 0.880103, scorable_graphs: 200, pooled_auroc: 0.864655, pooled_ap: 0.534648, accuracy: 0.614918, macro_f1: 0.524115, mean_iou: 0.382546, nmi: 0.089285, ari: 0.049556, edge_score: 0.900714, subgraph_score: 0.9555, graph_auroc: 0.805325, graph_accuracy: 0.735}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.3412
      metrics: {score: 0.94504, scorable_graphs: 100, pooled_auroc: 0.955318, pooled_ap: 0.731543, accuracy: 0.790062, macro_f1: 0.639872, mean_iou: 0.514737, nmi: 0.203698, ari: 0.22759, subgraph_score: 0.998, graph_auroc: 0.9615, graph_accuracy: 0.925}
    - seed: 1
      status: ok
      cpu_seconds: 1.8918
      metrics: {score: 0.940948, scorable_graphs: 100, pooled_auroc: 0.951127, pooled_ap: 0.731387, accuracy: 0.76967, macro_f1: 0.621594, mean_iou: 0.495041, nmi: 0.185678, ari: 0.197462, subgraph_score: 0.998, graph_auroc: 0.9563, graph_accuracy: 0.89}
    - seed: 2
      status: ok
      cpu_seconds: 2.7717
      metrics: {score: 0.943472, scorable_graphs: 100, pooled_auroc: 0.952707, pooled_ap: 0.730813, accuracy: 0.797367, macro_f1: 0.646161, mean_iou: 0.521699, nmi: 0.207975, ari: 0.23846, subgraph_score: 0.998, graph_auroc: 0.9611, graph_accuracy: 0.9}
    - seed: 3
      status: ok
      cpu_seconds: 2.6983
      metrics: {score: 0.940102, scorable_graphs: 100, pooled_auroc: 0.951234, pooled_ap: 0.725264, accuracy: 0.801552, macro_f1: 0.64962, mean_iou: 0.525601, nmi: 0.209518, ari: 0.244574, subgraph_score: 0.998, graph_auroc: 0.964, graph_accuracy: 0.905}
    - seed: 4
      status: ok
      cpu_seconds: 2.338
      metrics: {score: 0.943768, scorable_graphs: 100, pooled_auroc: 0.953196, pooled_ap: 0.726386, accuracy: 0.790975, macro_f1: 0.640467, mean_iou: 0.515461, nmi: 0.203263, ari: 0.228662, subgraph_score: 0.998, graph_auroc: 0.9664, graph_accuracy: 0.92}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7249
      metrics: {score: 0.84619, scorable_graphs: 100, pooled_auroc: 0.853171, pooled_ap: 0.680878, accuracy: 0.639677, macro_f1: 0.461183, mean_iou: 0.354723, nmi: 0.038687, ari: 0.034849, edge_score: 0.835968, subgraph_score: 0.843294, graph_auroc: 0.8661, graph_accuracy: 0.83}
    - seed: 1
      status: ok
      cpu_seconds: 3.1396
      metrics: {score: 0.869412, scorable_graphs: 100, pooled_auroc: 0.874948, pooled_ap: 0.697568, accuracy: 0.602524, macro_f1: 0.44317, mean_iou: 0.333481, nmi: 0.039497, ari: 0.023798, edge_score: 0.8664, subgraph_score: 0.867817, graph_auroc: 0.8505, graph_accuracy: 0.795}
    - seed: 2
      status: ok
      cpu_seconds: 3.9033
      metrics: {score: 0.884913, scorable_graphs: 100, pooled_auroc: 0.890765, pooled_ap: 0.707497, accuracy: 0.60903, macro_f1: 0.448313, mean_iou: 0.338199, nmi: 0.045135, ari: 0.026942, edge_score: 0.880887, subgraph_score: 0.888135, graph_auroc: 0.8729, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 2.4516
      metrics: {score: 0.899899, scorable_graphs: 100, pooled_auroc: 0.903532, pooled_ap: 0.692653, accuracy: 0.621571, macro_f1: 0.456838, mean_iou: 0.346639, nmi: 0.052202, ari: 0.032539, edge_score: 0.890384, subgraph_score: 0.911984, graph_auroc: 0.8579, graph_accuracy: 0.805}
    - seed: 4
      status: ok
      cpu_seconds: 3.4752
      metrics: {score: 0.895883, scorable_graphs: 100, pooled_auroc: 0.902336, pooled_ap: 0.711749, accuracy: 0.620944, macro_f1: 0.456476, mean_iou: 0.346249, nmi: 0.052063, ari: 0.032293, edge_score: 0.898418, subgraph_score: 0.910595, graph_auroc: 0.8785, graph_accuracy: 0.85}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0125
      metrics: {score: 0.394125, scorable_graphs: 702, pooled_auroc: 0.503273, pooled_ap: 0.150873, accuracy: 0.562607, macro_f1: 0.455101, mean_iou: 0.327157, nmi: 0.001129, ari: 0.005181}
    - seed: 1
      status: ok
      cpu_seconds: 2.6157
      metrics: {score: 0.396091, scorable_graphs: 702, pooled_auroc: 0.511377, pooled_ap: 0.151093, accuracy: 0.59736, macro_f1: 0.472587, mean_iou: 0.34741, nmi: 0.001881, ari: 0.010606}
    - seed: 2
      status: ok
      cpu_seconds: 2.4436
      metrics: {score: 0.421369, scorable_graphs: 702, pooled_auroc: 0.552106, pooled_ap: 0.16042, accuracy: 0.567082, macro_f1: 0.46262, mean_iou: 0.332564, nmi: 0.002925, ari: 0.008517}
    - seed: 3
      status: ok
      cpu_seconds: 2.5298
      metrics: {score: 0.372967, scorable_graphs: 702, pooled_auroc: 0.507955, pooled_ap: 0.147378, accuracy: 0.57357, macro_f1: 0.459924, mean_iou: 0.333136, nmi: 0.001148, ari: 0.00623}
    - seed: 4
      status: ok
      cpu_seconds: 2.3784
      metrics: {score: 0.435477, scorable_graphs: 702, pooled_auroc: 0.564503, pooled_ap: 0.1668, accuracy: 0.563204, macro_f1: 0.465122, mean_iou: 0.332713, nmi: 0.004981, ari: 0.009835}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.6974
      metrics: {score: 0.986624, scorable_graphs: 184, pooled_auroc: 0.967975, pooled_ap: 0.661671, accuracy: 0.835204, macro_f1: 0.665155, mean_iou: 0.547762, nmi: 0.249897, ari: 0.283701, edge_score: 0.967201, subgraph_score: 0.982686, graph_auroc: 0.970375, graph_accuracy: 0.908497}
    - seed: 1
      status: ok
      cpu_seconds: 3.3871
      metrics: {score: 0.983808, scorable_graphs: 184, pooled_auroc: 0.965952, pooled_ap: 0.643019, accuracy: 0.832642, macro_f1: 0.662449, mean_iou: 0.544878, nmi: 0.246782, ari: 0.278831, edge_score: 0.961153, subgraph_score: 0.986546, graph_auroc: 0.965703, graph_accuracy: 0.898693}
    - seed: 2
      status: ok
      cpu_seconds: 4.7
      metrics: {score: 0.984655, scorable_graphs: 184, pooled_auroc: 0.965476, pooled_ap: 0.653864, accuracy: 0.839252, macro_f1: 0.669095, mean_iou: 0.552073, nmi: 0.252142, ari: 0.290919, edge_score: 0.963917, subgraph_score: 0.980164, graph_auroc: 0.965703, graph_accuracy: 0.908497}
    - seed: 3
      status: ok
      cpu_seconds: 4.3261
      metrics: {score: 0.987697, scorable_graphs: 184, pooled_auroc: 0.968029, pooled_ap: 0.654109, accuracy: 0.836382, macro_f1: 0.666211, mean_iou: 0.548943, nmi: 0.249931, ari: 0.285647, edge_score: 0.969108, subgraph_score: 0.982989, graph_auroc: 0.967895, graph_accuracy: 0.898693}
    - seed: 4
      status: ok
      cpu_seconds: 2.7052
      metrics: {score: 0.982865, scorable_graphs: 184, pooled_auroc: 0.963291, pooled_ap: 0.629292, accuracy: 0.832437, macro_f1: 0.661638, mean_iou: 0.544186, nmi: 0.242425, ari: 0.277485, edge_score: 0.964275, subgraph_score: 0.978493, graph_auroc: 0.956907, graph_accuracy: 0.90305}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2453
      metrics: {score: 0.725279, scorable_graphs: 112, pooled_auroc: 0.810746, pooled_ap: 0.166274, accuracy: 0.711543, macro_f1: 0.526958, mean_iou: 0.414662, nmi: 0.060939, ari: 0.084403, edge_score: 0.607833, subgraph_score: 0.690087, graph_auroc: 0.966442, graph_accuracy: 0.936017}
    - seed: 1
      status: ok
      cpu_seconds: 3.1882
      metrics: {score: 0.713065, scorable_graphs: 112, pooled_auroc: 0.801342, pooled_ap: 0.167345, accuracy: 0.704077, macro_f1: 0.517488, mean_iou: 0.406685, nmi: 0.049187, ari: 0.073847, edge_score: 0.609133, subgraph_score: 0.653823, graph_auroc: 0.968213, graph_accuracy: 0.936017}
    - seed: 2
      status: ok
      cpu_seconds: 4.8308
      metrics: {score: 0.821453, scorable_graphs: 112, pooled_auroc: 0.852219, pooled_ap: 0.193466, accuracy: 0.721385, macro_f1: 0.546555, mean_iou: 0.429693, nmi: 0.09941, ari: 0.107602, edge_score: 0.735836, subgraph_score: 0.790469, graph_auroc: 0.968589, graph_accuracy: 0.933953}
    - seed: 3
      status: ok
      cpu_seconds: 3.2499
      metrics: {score: 0.761538, scorable_graphs: 112, pooled_auroc: 0.82765, pooled_ap: 0.179927, accuracy: 0.718379, macro_f1: 0.538946, mean_iou: 0.424064, nmi: 0.081499, ari: 0.098456, edge_score: 0.658459, subgraph_score: 0.727854, graph_auroc: 0.96988, graph_accuracy: 0.936017}
    - seed: 4
      status: ok
      cpu_seconds: 3.1793
      metrics: {score: 0.769806, scorable_graphs: 112, pooled_auroc: 0.827433, pooled_ap: 0.179242, accuracy: 0.736123, macro_f1: 0.546991, mean_iou: 0.434676, nmi: 0.07771, ari: 0.107673, edge_score: 0.666871, subgraph_score: 0.747579, graph_auroc: 0.971902, graph_accuracy: 0.934985}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0427
      metrics: {score: 0.912136, scorable_graphs: 47, pooled_auroc: 0.964067, pooled_ap: 0.272573, accuracy: 0.835517, macro_f1: 0.548545, mean_iou: 0.468217, nmi: 0.112691, ari: 0.126662, edge_score: 0.792557, subgraph_score: 0.902136, graph_auroc: 0.976252, graph_accuracy: 0.940329}
    - seed: 1
      status: ok
      cpu_seconds: 3.2503
      metrics: {score: 0.913166, scorable_graphs: 47, pooled_auroc: 0.962627, pooled_ap: 0.265034, accuracy: 0.847065, macro_f1: 0.556921, mean_iou: 0.477111, nmi: 0.117195, ari: 0.137757, edge_score: 0.792619, subgraph_score: 0.919293, graph_auroc: 0.978723, graph_accuracy: 0.930041}
    - seed: 2
      status: ok
      cpu_seconds: 1.842
      metrics: {score: 0.907197, scorable_graphs: 47, pooled_auroc: 0.957913, pooled_ap: 0.259571, accuracy: 0.84163, macro_f1: 0.552145, mean_iou: 0.472417, nmi: 0.111482, ari: 0.131104, edge_score: 0.783836, subgraph_score: 0.896254, graph_auroc: 0.9763, graph_accuracy: 0.934156}
    - seed: 3
      status: ok
      cpu_seconds: 2.6306
      metrics: {score: 0.911787, scorable_graphs: 47, pooled_auroc: 0.961014, pooled_ap: 0.266893, accuracy: 0.854051, macro_f1: 0.562362, mean_iou: 0.482752, nmi: 0.120862, ari: 0.145282, edge_score: 0.79523, subgraph_score: 0.905812, graph_auroc: 0.978626, graph_accuracy: 0.934156}
    - seed: 4
      status: ok
      cpu_seconds: 2.1642
      metrics: {score: 0.890645, scorable_graphs: 47, pooled_auroc: 0.958093, pooled_ap: 0.257791, accuracy: 0.825813, macro_f1: 0.540163, mean_iou: 0.460004, nmi: 0.10122, ari: 0.115454, edge_score: 0.772012, subgraph_score: 0.893312, graph_auroc: 0.979305, graph_accuracy: 0.938272}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.4911
      metrics: {score: 0.987217, scorable_graphs: 203, pooled_auroc: 0.98868, pooled_ap: 0.762521, accuracy: 0.735247, macro_f1: 0.553756, mean_iou: 0.438596, nmi: 0.145336, ari: 0.121855, edge_score: 0.981753, subgraph_score: 1.0, graph_auroc: 0.949326, graph_accuracy: 0.881356}
    - seed: 1
      status: ok
      cpu_seconds: 2.9411
      metrics: {score: 0.998348, scorable_graphs: 203, pooled_auroc: 0.994345, pooled_ap: 0.830209, accuracy: 0.73784, macro_f1: 0.555644, mean_iou: 0.440608, nmi: 0.146782, ari: 0.124255, edge_score: 0.996557, subgraph_score: 1.0, graph_auroc: 0.946347, graph_accuracy: 0.857627}
    - seed: 2
      status: ok
      cpu_seconds: 4.8233
      metrics: {score: 0.999158, scorable_graphs: 203, pooled_auroc: 0.994784, pooled_ap: 0.843638, accuracy: 0.722914, macro_f1: 0.544918, mean_iou: 0.42917, nmi: 0.138754, ari: 0.110895, edge_score: 0.996859, subgraph_score: 1.0, graph_auroc: 0.948295, graph_accuracy: 0.886441}
    - seed: 3
      status: ok
      cpu_seconds: 3.5438
      metrics: {score: 0.987906, scorable_graphs: 203, pooled_auroc: 0.989303, pooled_ap: 0.786966, accuracy: 0.743891, macro_f1: 0.560096, mean_iou: 0.445344, nmi: 0.150247, ari: 0.129994, edge_score: 0.989584, subgraph_score: 1.0, graph_auroc: 0.943827, graph_accuracy: 0.866102}
    - seed: 4
      status: ok
      cpu_seconds: 2.5955
      metrics: {score: 0.995677, scorable_graphs: 203, pooled_auroc: 0.993257, pooled_ap: 0.82252, accuracy: 0.734267, macro_f1: 0.553045, mean_iou: 0.437839, nmi: 0.144795, ari: 0.120957, edge_score: 0.995405, subgraph_score: 1.0, graph_auroc: 0.946016, graph_accuracy: 0.881356}

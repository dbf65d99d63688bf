format: 1
name: gmgcn-no-hierarchy
method: gmgcn-no-hierarchy
options: {}
family: IGI paper
built_in: true
authors: igibench contributors
description: GMGCN without links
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
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.7311
      metrics: {score: 0.790622, scorable_graphs: 197, pooled_auroc: 0.796753, pooled_ap: 0.777716, accuracy: 0.733333, macro_f1: 0.733048, mean_iou: 0.578667, nmi: 0.165136, ari: 0.217717, subgraph_score: 0.93758, graph_auroc: 0.8432, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 2.7333
      metrics: {score: 0.813401, scorable_graphs: 197, pooled_auroc: 0.824705, pooled_ap: 0.817121, accuracy: 0.751255, macro_f1: 0.750593, mean_iou: 0.600929, nmi: 0.193058, ari: 0.252459, subgraph_score: 0.94769, graph_auroc: 0.8566, graph_accuracy: 0.765}
    - seed: 2
      status: ok
      cpu_seconds: 2.7434
      metrics: {score: 0.788265, scorable_graphs: 197, pooled_auroc: 0.797176, pooled_ap: 0.79085, accuracy: 0.725995, macro_f1: 0.723416, mean_iou: 0.567367, nmi: 0.160608, ari: 0.204234, subgraph_score: 0.906642, graph_auroc: 0.8497, graph_accuracy: 0.765}
    - seed: 3
      status: ok
      cpu_seconds: 2.8321
      metrics: {score: 0.774307, scorable_graphs: 197, pooled_auroc: 0.783674, pooled_ap: 0.768117, accuracy: 0.706605, macro_f1: 0.702398, mean_iou: 0.542452, nmi: 0.136979, ari: 0.17068, subgraph_score: 0.903286, graph_auroc: 0.8033, graph_accuracy: 0.695}
    - seed: 4
      status: ok
      cpu_seconds: 3.0211
      metrics: {score: 0.776911, scorable_graphs: 197, pooled_auroc: 0.786526, pooled_ap: 0.772227, accuracy: 0.713326, macro_f1: 0.71283, mean_iou: 0.553929, nmi: 0.137778, ari: 0.181968, subgraph_score: 0.908908, graph_auroc: 0.8072, graph_accuracy: 0.705}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.9511
      metrics: {score: 0.421182, scorable_graphs: 702, pooled_auroc: 0.617355, pooled_ap: 0.184949, accuracy: 0.624357, macro_f1: 0.499764, mean_iou: 0.371091, nmi: 0.009293, ari: 0.028539}
    - seed: 1
      status: ok
      cpu_seconds: 5.8584
      metrics: {score: 0.56602, scorable_graphs: 702, pooled_auroc: 0.662328, pooled_ap: 0.200054, accuracy: 0.641509, macro_f1: 0.531308, mean_iou: 0.395163, nmi: 0.03202, ari: 0.054706}
    - seed: 2
      status: ok
      cpu_seconds: 5.9679
      metrics: {score: 0.612414, scorable_graphs: 702, pooled_auroc: 0.682582, pooled_ap: 0.25784, accuracy: 0.583041, macro_f1: 0.499144, mean_iou: 0.357904, nmi: 0.029633, ari: 0.025107}
    - seed: 3
      status: ok
      cpu_seconds: 5.9391
      metrics: {score: 0.401952, scorable_graphs: 702, pooled_auroc: 0.620387, pooled_ap: 0.166391, accuracy: 0.662018, macro_f1: 0.530085, mean_iou: 0.400817, nmi: 0.02038, ari: 0.054318}
    - seed: 4
      status: ok
      cpu_seconds: 5.8089
      metrics: {score: 0.552565, scorable_graphs: 702, pooled_auroc: 0.675049, pooled_ap: 0.202634, accuracy: 0.584533, macro_f1: 0.500862, mean_iou: 0.359361, nmi: 0.031097, ari: 0.026087}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.484
      metrics: {score: 0.999406, scorable_graphs: 20, pooled_auroc: 0.99968, pooled_ap: 0.999709, accuracy: 0.9935, macro_f1: 0.9935, mean_iou: 0.987084, nmi: 0.943456, ari: 0.974156, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9935, paper_nmi: 0.942768, paper_ari: 0.970257, paper_macro_f1: 0.989671, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.4699
      metrics: {score: 0.99975, scorable_graphs: 20, pooled_auroc: 0.999851, pooled_ap: 0.999857, accuracy: 0.9955, macro_f1: 0.9955, mean_iou: 0.99104, nmi: 0.958481, ari: 0.982072, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9955, paper_nmi: 0.95884, paper_ari: 0.97931, paper_macro_f1: 0.99286, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.6205
      metrics: {score: 0.999656, scorable_graphs: 20, pooled_auroc: 0.999849, pooled_ap: 0.999854, accuracy: 0.9945, macro_f1: 0.9945, mean_iou: 0.98906, nmi: 0.951099, ari: 0.97811, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9945, paper_nmi: 0.951062, paper_ari: 0.974916, paper_macro_f1: 0.991354, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 3.1117
      metrics: {score: 0.994531, scorable_graphs: 20, pooled_auroc: 0.996807, pooled_ap: 0.992329, accuracy: 0.987, macro_f1: 0.987, mean_iou: 0.974334, nmi: 0.900137, ari: 0.94865, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.987, paper_nmi: 0.889845, paper_ari: 0.941003, paper_macro_f1: 0.97945, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 3.3449
      metrics: {score: 0.995125, scorable_graphs: 20, pooled_auroc: 0.997448, pooled_ap: 0.99791, accuracy: 0.987, macro_f1: 0.987, mean_iou: 0.974334, nmi: 0.899918, ari: 0.94865, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.987, paper_nmi: 0.8912, paper_ari: 0.940722, paper_macro_f1: 0.979292, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9621
      metrics: {score: 0.48942, scorable_graphs: 236, pooled_auroc: 0.685481, pooled_ap: 0.207751, accuracy: 0.680575, macro_f1: 0.541948, mean_iou: 0.413926, nmi: 0.032039, ari: 0.071573, paper_accuracy: 0.695476, paper_nmi: 0.306235, paper_ari: 0.273522, paper_macro_f1: 0.545429, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 3.8599
      metrics: {score: 0.473456, scorable_graphs: 236, pooled_auroc: 0.645877, pooled_ap: 0.163383, accuracy: 0.712781, macro_f1: 0.541592, mean_iou: 0.423893, nmi: 0.019303, ari: 0.069478, paper_accuracy: 0.716013, paper_nmi: 0.32248, paper_ari: 0.281703, paper_macro_f1: 0.570977, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 4.1155
      metrics: {score: 0.673732, scorable_graphs: 236, pooled_auroc: 0.752752, pooled_ap: 0.420891, accuracy: 0.677334, macro_f1: 0.555072, mean_iou: 0.421181, nmi: 0.053093, ari: 0.084822, paper_accuracy: 0.683738, paper_nmi: 0.25877, paper_ari: 0.208849, paper_macro_f1: 0.533585, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 3.8115
      metrics: {score: 0.667966, scorable_graphs: 236, pooled_auroc: 0.735525, pooled_ap: 0.243094, accuracy: 0.618189, macro_f1: 0.522075, mean_iou: 0.382319, nmi: 0.050903, ari: 0.047412, paper_accuracy: 0.624039, paper_nmi: 0.207505, paper_ari: 0.149795, paper_macro_f1: 0.482112, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 4.4451
      metrics: {score: 0.624989, scorable_graphs: 236, pooled_auroc: 0.723801, pooled_ap: 0.225422, accuracy: 0.545676, macro_f1: 0.474767, mean_iou: 0.332609, nmi: 0.039179, ari: 0.007254, paper_accuracy: 0.546837, paper_nmi: 0.161239, paper_ari: 0.100835, paper_macro_f1: 0.407295, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.8941
      metrics: {score: 0.368004, scorable_graphs: 145, pooled_auroc: 0.417857, pooled_ap: 0.096253, accuracy: 0.491323, macro_f1: 0.393889, mean_iou: 0.27442, nmi: 0.003956, ari: -0.000394, paper_accuracy: 0.521544, paper_nmi: 0.242981, paper_ari: 0.198448, paper_macro_f1: 0.398361, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 3.3244
      metrics: {score: 0.418295, scorable_graphs: 145, pooled_auroc: 0.447923, pooled_ap: 0.107626, accuracy: 0.59906, macro_f1: 0.446835, mean_iou: 0.334268, nmi: 0.000696, ari: -0.007099, paper_accuracy: 0.608114, paper_nmi: 0.277867, paper_ari: 0.228507, paper_macro_f1: 0.458903, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.4836
      metrics: {score: 0.532279, scorable_graphs: 145, pooled_auroc: 0.52464, pooled_ap: 0.133999, accuracy: 0.673174, macro_f1: 0.490577, mean_iou: 0.381409, nmi: 0.000977, ari: 0.013315, paper_accuracy: 0.652748, paper_nmi: 0.234936, paper_ari: 0.186092, paper_macro_f1: 0.471909, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 3.5746
      metrics: {score: 0.341639, scorable_graphs: 145, pooled_auroc: 0.430527, pooled_ap: 0.098915, accuracy: 0.390456, macro_f1: 0.341244, mean_iou: 0.220098, nmi: 0.00518, ari: 0.018315, paper_accuracy: 0.437518, paper_nmi: 0.222054, paper_ari: 0.175073, paper_macro_f1: 0.346147, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 3.4193
      metrics: {score: 0.354939, scorable_graphs: 145, pooled_auroc: 0.426379, pooled_ap: 0.100547, accuracy: 0.549892, macro_f1: 0.418965, mean_iou: 0.3047, nmi: 0.003543, ari: -0.009192, paper_accuracy: 0.580416, paper_nmi: 0.253656, paper_ari: 0.196213, paper_macro_f1: 0.436112, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.3486
      metrics: {score: 0.246553, scorable_graphs: 48, pooled_auroc: 0.465451, pooled_ap: 0.100568, accuracy: 0.537517, macro_f1: 0.418152, mean_iou: 0.300439, nmi: 0.001058, ari: -0.003998, paper_accuracy: 0.484285, paper_nmi: 0.357146, paper_ari: 0.313962, paper_macro_f1: 0.371346, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 2.3931
      metrics: {score: 0.710987, scorable_graphs: 48, pooled_auroc: 0.639744, pooled_ap: 0.153824, accuracy: 0.717599, macro_f1: 0.502464, mean_iou: 0.402465, nmi: 0.001407, ari: 0.019014, paper_accuracy: 0.693144, paper_nmi: 0.403735, paper_ari: 0.36548, paper_macro_f1: 0.543188, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 2.3404
      metrics: {score: 0.71301, scorable_graphs: 48, pooled_auroc: 0.702667, pooled_ap: 0.177411, accuracy: 0.649386, macro_f1: 0.536287, mean_iou: 0.400676, nmi: 0.051159, ari: 0.06502, paper_accuracy: 0.582484, paper_nmi: 0.38217, paper_ari: 0.337982, paper_macro_f1: 0.480456, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 2.7928
      metrics: {score: 0.712646, scorable_graphs: 48, pooled_auroc: 0.691964, pooled_ap: 0.16478, accuracy: 0.425648, macro_f1: 0.394599, mean_iou: 0.254947, nmi: 0.045852, ari: -0.049344, paper_accuracy: 0.403904, paper_nmi: 0.285401, paper_ari: 0.214713, paper_macro_f1: 0.335978, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 2.507
      metrics: {score: 0.716413, scorable_graphs: 48, pooled_auroc: 0.653505, pooled_ap: 0.169378, accuracy: 0.738063, macro_f1: 0.511822, mean_iou: 0.414464, nmi: 0.002376, ari: 0.02695, paper_accuracy: 0.708717, paper_nmi: 0.360113, paper_ari: 0.326908, paper_macro_f1: 0.534818, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5683
      metrics: {score: 0.431417, scorable_graphs: 118, pooled_auroc: 0.559027, pooled_ap: 0.17399, accuracy: 0.586279, macro_f1: 0.465701, mean_iou: 0.340205, nmi: 1.0e-06, ari: -0.000546, paper_accuracy: 0.590073, paper_nmi: 0.295469, paper_ari: 0.238307, paper_macro_f1: 0.47472, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 2.6106
      metrics: {score: 0.460642, scorable_graphs: 118, pooled_auroc: 0.582632, pooled_ap: 0.189199, accuracy: 0.411642, macro_f1: 0.394471, mean_iou: 0.25074, nmi: 0.015906, ari: -0.038243, paper_accuracy: 0.463149, paper_nmi: 0.198663, paper_ari: 0.156579, paper_macro_f1: 0.380717, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 2.7487
      metrics: {score: 0.407417, scorable_graphs: 118, pooled_auroc: 0.546343, pooled_ap: 0.167762, accuracy: 0.486486, macro_f1: 0.436699, mean_iou: 0.294196, nmi: 0.004557, ari: -0.005463, paper_accuracy: 0.512743, paper_nmi: 0.208296, paper_ari: 0.145787, paper_macro_f1: 0.401249, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.0743
      metrics: {score: 0.372576, scorable_graphs: 118, pooled_auroc: 0.500247, pooled_ap: 0.170451, accuracy: 0.447505, macro_f1: 0.393319, mean_iou: 0.260859, nmi: 0.001662, ari: 0.005226, paper_accuracy: 0.468756, paper_nmi: 0.300261, paper_ari: 0.26095, paper_macro_f1: 0.37722, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.0042
      metrics: {score: 0.461001, scorable_graphs: 118, pooled_auroc: 0.604123, pooled_ap: 0.183175, accuracy: 0.66684, macro_f1: 0.511484, mean_iou: 0.391275, nmi: 0.00285, ari: 0.024205, paper_accuracy: 0.640209, paper_nmi: 0.284406, paper_ari: 0.223288, paper_macro_f1: 0.509181, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.6286
      metrics: {score: 0.506263, scorable_graphs: 155, pooled_auroc: 0.668586, pooled_ap: 0.223531, accuracy: 0.648409, macro_f1: 0.544734, mean_iou: 0.405647, nmi: 0.03192, ari: 0.060893, paper_accuracy: 0.648181, paper_nmi: 0.220917, paper_ari: 0.159199, paper_macro_f1: 0.502141, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.7317
      metrics: {score: 0.660713, scorable_graphs: 155, pooled_auroc: 0.728708, pooled_ap: 0.318015, accuracy: 0.74877, macro_f1: 0.606095, mean_iou: 0.477556, nmi: 0.054502, ari: 0.143252, paper_accuracy: 0.747596, paper_nmi: 0.330171, paper_ari: 0.272612, paper_macro_f1: 0.621112, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 4.1548
      metrics: {score: 0.675332, scorable_graphs: 155, pooled_auroc: 0.709253, pooled_ap: 0.342663, accuracy: 0.743194, macro_f1: 0.593564, mean_iou: 0.467141, nmi: 0.042945, ari: 0.125808, paper_accuracy: 0.725895, paper_nmi: 0.217433, paper_ari: 0.178464, paper_macro_f1: 0.549416, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 4.3546
      metrics: {score: 0.650118, scorable_graphs: 155, pooled_auroc: 0.706791, pooled_ap: 0.296042, accuracy: 0.657593, macro_f1: 0.556625, mean_iou: 0.41607, nmi: 0.041838, ari: 0.072469, paper_accuracy: 0.657558, paper_nmi: 0.204773, paper_ari: 0.142594, paper_macro_f1: 0.512148, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.6494
      metrics: {score: 0.568311, scorable_graphs: 155, pooled_auroc: 0.670632, pooled_ap: 0.222536, accuracy: 0.763857, macro_f1: 0.578145, mean_iou: 0.463319, nmi: 0.026255, ari: 0.107806, paper_accuracy: 0.755214, paper_nmi: 0.309225, paper_ari: 0.260287, paper_macro_f1: 0.595204, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.6552
      metrics: {score: 0.99975, scorable_graphs: 20, pooled_auroc: 0.999784, pooled_ap: 0.999794, accuracy: 0.993, macro_f1: 0.993, mean_iou: 0.986097, nmi: 0.940242, ari: 0.972182, paper_accuracy: 0.993, paper_nmi: 0.940226, paper_ari: 0.967717, paper_macro_f1: 0.988722, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.9371
      metrics: {score: 0.999344, scorable_graphs: 20, pooled_auroc: 0.999512, pooled_ap: 0.999569, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985112, nmi: 0.936303, ari: 0.97021, paper_accuracy: 0.9925, paper_nmi: 0.934661, paper_ari: 0.965632, paper_macro_f1: 0.988104, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 3.3778
      metrics: {score: 0.999594, scorable_graphs: 20, pooled_auroc: 0.999698, pooled_ap: 0.999718, accuracy: 0.992, macro_f1: 0.992, mean_iou: 0.984127, nmi: 0.93314, ari: 0.96824, paper_accuracy: 0.992, paper_nmi: 0.932781, paper_ari: 0.963453, paper_macro_f1: 0.987333, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.2408
      metrics: {score: 0.994062, scorable_graphs: 20, pooled_auroc: 0.997358, pooled_ap: 0.998224, accuracy: 0.984, macro_f1: 0.984, mean_iou: 0.968503, nmi: 0.882774, ari: 0.936992, paper_accuracy: 0.984, paper_nmi: 0.869321, paper_ari: 0.926928, paper_macro_f1: 0.974295, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 3.601
      metrics: {score: 0.998906, scorable_graphs: 20, pooled_auroc: 0.998897, pooled_ap: 0.999023, accuracy: 0.9875, macro_f1: 0.9875, mean_iou: 0.975308, nmi: 0.903761, ari: 0.9506, paper_accuracy: 0.9875, paper_nmi: 0.895249, paper_ari: 0.942758, paper_macro_f1: 0.979937, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.0017
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9975, macro_f1: 0.9975, mean_iou: 0.995012, nmi: 0.977283, ari: 0.99, paper_accuracy: 0.9975, paper_nmi: 0.985315, paper_ari: 0.989262, paper_macro_f1: 0.996416, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.8625
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999975, pooled_ap: 0.999975, accuracy: 0.995, macro_f1: 0.995, mean_iou: 0.99005, nmi: 0.959566, ari: 0.98005, paper_accuracy: 0.995, paper_nmi: 0.970629, paper_ari: 0.978525, paper_macro_f1: 0.992832, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.1024
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.995, macro_f1: 0.995, mean_iou: 0.99005, nmi: 0.959566, ari: 0.98005, paper_accuracy: 0.995, paper_nmi: 0.970629, paper_ari: 0.978525, paper_macro_f1: 0.992832, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 3.8599
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 0.999975, pooled_ap: 0.999975, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.924867, paper_ari: 0.945269, paper_macro_f1: 0.981334, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.3261
      metrics: {score: 1.0, scorable_graphs: 20, pooled_auroc: 1.0, pooled_ap: 1.0, accuracy: 0.9925, macro_f1: 0.9925, mean_iou: 0.985111, nmi: 0.943734, ari: 0.97015, paper_accuracy: 0.9925, paper_nmi: 0.955944, paper_ari: 0.967787, paper_macro_f1: 0.989247, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.8306
      metrics: {score: 0.495796, scorable_graphs: 236, pooled_auroc: 0.686887, pooled_ap: 0.185437, accuracy: 0.748835, macro_f1: 0.547977, mean_iou: 0.439372, nmi: 0.015905, ari: 0.074612, graph_auroc: 0.739486, graph_accuracy: 0.80241, paper_accuracy: 0.745749, paper_nmi: 0.380977, paper_ari: 0.343102, paper_macro_f1: 0.605938, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 1
      status: ok
      cpu_seconds: 4.1045
      metrics: {score: 0.565968, scorable_graphs: 236, pooled_auroc: 0.718516, pooled_ap: 0.227691, accuracy: 0.570995, macro_f1: 0.488468, mean_iou: 0.348069, nmi: 0.036521, ari: 0.019641, graph_auroc: 0.751662, graph_accuracy: 0.79759, paper_accuracy: 0.54668, paper_nmi: 0.189561, paper_ari: 0.1323, paper_macro_f1: 0.411289, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 2
      status: ok
      cpu_seconds: 3.708
      metrics: {score: 0.661124, scorable_graphs: 236, pooled_auroc: 0.733464, pooled_ap: 0.251816, accuracy: 0.636419, macro_f1: 0.529909, mean_iou: 0.392726, nmi: 0.046509, ari: 0.05677, graph_auroc: 0.748508, graph_accuracy: 0.80241, paper_accuracy: 0.634608, paper_nmi: 0.281011, paper_ari: 0.226689, paper_macro_f1: 0.507597, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 3
      status: ok
      cpu_seconds: 4.0957
      metrics: {score: 0.63787, scorable_graphs: 236, pooled_auroc: 0.734708, pooled_ap: 0.247526, accuracy: 0.651003, macro_f1: 0.541107, mean_iou: 0.404174, nmi: 0.052877, ari: 0.068066, graph_auroc: 0.744031, graph_accuracy: 0.785542, paper_accuracy: 0.650407, paper_nmi: 0.245759, paper_ari: 0.188128, paper_macro_f1: 0.502273, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
    - seed: 4
      status: ok
      cpu_seconds: 3.88
      metrics: {score: 0.615033, scorable_graphs: 236, pooled_auroc: 0.713499, pooled_ap: 0.270198, accuracy: 0.619202, macro_f1: 0.514929, mean_iou: 0.378348, nmi: 0.036336, ari: 0.043577, graph_auroc: 0.747795, graph_accuracy: 0.795181, paper_accuracy: 0.605222, paper_nmi: 0.200095, paper_ari: 0.141287, paper_macro_f1: 0.45678, constant_accuracy: 0.867701, constant_nmi: 0.431325, constant_ari: 0.431325, constant_macro_f1: 0.669206}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0769
      metrics: {score: 0.415138, scorable_graphs: 145, pooled_auroc: 0.446299, pooled_ap: 0.09969, accuracy: 0.619667, macro_f1: 0.446867, mean_iou: 0.34085, nmi: 0.002281, ari: -0.015348, graph_auroc: 0.694716, graph_accuracy: 0.737991, paper_accuracy: 0.606425, paper_nmi: 0.265057, paper_ari: 0.217455, paper_macro_f1: 0.439322, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 1
      status: ok
      cpu_seconds: 3.6625
      metrics: {score: 0.514068, scorable_graphs: 145, pooled_auroc: 0.511219, pooled_ap: 0.123115, accuracy: 0.437093, macro_f1: 0.379151, mean_iou: 0.251052, nmi: 9.0e-06, ari: 0.000355, graph_auroc: 0.658201, graph_accuracy: 0.707424, paper_accuracy: 0.465581, paper_nmi: 0.197142, paper_ari: 0.143049, paper_macro_f1: 0.352919, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 2
      status: ok
      cpu_seconds: 3.2407
      metrics: {score: 0.553617, scorable_graphs: 145, pooled_auroc: 0.517508, pooled_ap: 0.115841, accuracy: 0.501808, macro_f1: 0.415668, mean_iou: 0.288193, nmi: 9.7e-05, ari: -0.000141, graph_auroc: 0.667483, graph_accuracy: 0.707424, paper_accuracy: 0.505757, paper_nmi: 0.209047, paper_ari: 0.144085, paper_macro_f1: 0.384845, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 3
      status: ok
      cpu_seconds: 3.7921
      metrics: {score: 0.546457, scorable_graphs: 145, pooled_auroc: 0.527588, pooled_ap: 0.11376, accuracy: 0.736081, macro_f1: 0.485671, mean_iou: 0.399307, nmi: 0.000425, ari: -0.011619, graph_auroc: 0.655141, graph_accuracy: 0.733624, paper_accuracy: 0.71356, paper_nmi: 0.274482, paper_ari: 0.226089, paper_macro_f1: 0.507, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
    - seed: 4
      status: ok
      cpu_seconds: 2.9861
      metrics: {score: 0.608122, scorable_graphs: 145, pooled_auroc: 0.563735, pooled_ap: 0.135468, accuracy: 0.84671, macro_f1: 0.50895, mean_iou: 0.44947, nmi: 0.001488, ari: 0.023105, graph_auroc: 0.642799, graph_accuracy: 0.733624, paper_accuracy: 0.798623, paper_nmi: 0.315243, paper_ari: 0.29044, paper_macro_f1: 0.558886, constant_accuracy: 0.82804, constant_nmi: 0.366812, constant_ari: 0.366812, constant_macro_f1: 0.590195}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.418
      metrics: {score: 0.595647, scorable_graphs: 48, pooled_auroc: 0.637924, pooled_ap: 0.136446, accuracy: 0.593452, macro_f1: 0.486115, mean_iou: 0.353684, nmi: 0.018588, ari: 0.024344, graph_auroc: 0.599214, graph_accuracy: 0.55914, paper_accuracy: 0.544802, paper_nmi: 0.366156, paper_ari: 0.31249, paper_macro_f1: 0.444217, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 1
      status: ok
      cpu_seconds: 2.411
      metrics: {score: 0.616037, scorable_graphs: 48, pooled_auroc: 0.647254, pooled_ap: 0.15973, accuracy: 0.60573, macro_f1: 0.482219, mean_iou: 0.355339, nmi: 0.009547, ari: 0.02195, graph_auroc: 0.600139, graph_accuracy: 0.602151, paper_accuracy: 0.554778, paper_nmi: 0.382187, paper_ari: 0.327499, paper_macro_f1: 0.447874, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 2
      status: ok
      cpu_seconds: 2.5275
      metrics: {score: 0.841426, scorable_graphs: 48, pooled_auroc: 0.707196, pooled_ap: 0.187272, accuracy: 0.572988, macro_f1: 0.493745, mean_iou: 0.351697, nmi: 0.053353, ari: 0.020766, graph_auroc: 0.576549, graph_accuracy: 0.526882, paper_accuracy: 0.513831, paper_nmi: 0.309831, paper_ari: 0.281646, paper_macro_f1: 0.406091, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 3
      status: ok
      cpu_seconds: 2.4748
      metrics: {score: 0.550609, scorable_graphs: 48, pooled_auroc: 0.590059, pooled_ap: 0.134131, accuracy: 0.435198, macro_f1: 0.391225, mean_iou: 0.256175, nmi: 0.012096, ari: -0.022056, graph_auroc: 0.546485, graph_accuracy: 0.569892, paper_accuracy: 0.410712, paper_nmi: 0.316539, paper_ari: 0.279688, paper_macro_f1: 0.321712, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
    - seed: 4
      status: ok
      cpu_seconds: 2.3546
      metrics: {score: 0.667736, scorable_graphs: 48, pooled_auroc: 0.612318, pooled_ap: 0.160714, accuracy: 0.665757, macro_f1: 0.504682, mean_iou: 0.386999, nmi: 0.007989, ari: 0.0341, graph_auroc: 0.592276, graph_accuracy: 0.580645, paper_accuracy: 0.641106, paper_nmi: 0.35888, paper_ari: 0.304641, paper_macro_f1: 0.51001, constant_accuracy: 0.847993, constant_nmi: 0.483871, constant_ari: 0.483871, constant_macro_f1: 0.673774}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.2841
      metrics: {score: 0.498329, scorable_graphs: 118, pooled_auroc: 0.582889, pooled_ap: 0.171874, accuracy: 0.608628, macro_f1: 0.50178, mean_iou: 0.367345, nmi: 0.006925, ari: 0.023012, graph_auroc: 0.627026, graph_accuracy: 0.61236, paper_accuracy: 0.617112, paper_nmi: 0.262613, paper_ari: 0.182599, paper_macro_f1: 0.494817, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 1
      status: ok
      cpu_seconds: 3.0635
      metrics: {score: 0.433061, scorable_graphs: 118, pooled_auroc: 0.584124, pooled_ap: 0.195858, accuracy: 0.516632, macro_f1: 0.461823, mean_iou: 0.316655, nmi: 0.011519, ari: -0.001282, graph_auroc: 0.650583, graph_accuracy: 0.606742, paper_accuracy: 0.551537, paper_nmi: 0.237879, paper_ari: 0.176426, paper_macro_f1: 0.444745, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 2
      status: ok
      cpu_seconds: 2.84
      metrics: {score: 0.463291, scorable_graphs: 118, pooled_auroc: 0.578224, pooled_ap: 0.166951, accuracy: 0.581601, macro_f1: 0.492278, mean_iou: 0.353507, nmi: 0.008401, ari: 0.017496, graph_auroc: 0.643364, graph_accuracy: 0.61236, paper_accuracy: 0.595483, paper_nmi: 0.226598, paper_ari: 0.153882, paper_macro_f1: 0.469933, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 3
      status: ok
      cpu_seconds: 3.3787
      metrics: {score: 0.36107, scorable_graphs: 118, pooled_auroc: 0.509063, pooled_ap: 0.165758, accuracy: 0.41736, macro_f1: 0.375702, mean_iou: 0.243559, nmi: 0.002096, ari: 0.0099, graph_auroc: 0.671859, graph_accuracy: 0.646067, paper_accuracy: 0.451065, paper_nmi: 0.28098, paper_ari: 0.24697, paper_macro_f1: 0.361479, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
    - seed: 4
      status: ok
      cpu_seconds: 3.4173
      metrics: {score: 0.438394, scorable_graphs: 118, pooled_auroc: 0.591263, pooled_ap: 0.193315, accuracy: 0.386694, macro_f1: 0.37323, mean_iou: 0.233363, nmi: 0.009704, ari: -0.035319, graph_auroc: 0.689463, graph_accuracy: 0.662921, paper_accuracy: 0.407508, paper_nmi: 0.195751, paper_ari: 0.133043, paper_macro_f1: 0.327933, constant_accuracy: 0.800571, constant_nmi: 0.337079, constant_ari: 0.337079, constant_macro_f1: 0.584256}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3166
      metrics: {score: 0.667836, scorable_graphs: 155, pooled_auroc: 0.714179, pooled_ap: 0.347232, accuracy: 0.510987, macro_f1: 0.467426, mean_iou: 0.318013, nmi: 0.033564, ari: -0.010772, graph_auroc: 0.629464, graph_accuracy: 0.598361, paper_accuracy: 0.51713, paper_nmi: 0.174557, paper_ari: 0.108823, paper_macro_f1: 0.401499, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 1
      status: ok
      cpu_seconds: 3.3142
      metrics: {score: 0.719557, scorable_graphs: 155, pooled_auroc: 0.741971, pooled_ap: 0.353477, accuracy: 0.583142, macro_f1: 0.522573, mean_iou: 0.371879, nmi: 0.057911, ari: 0.02748, graph_auroc: 0.659135, graph_accuracy: 0.622951, paper_accuracy: 0.583447, paper_nmi: 0.237307, paper_ari: 0.170181, paper_macro_f1: 0.469723, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 2
      status: ok
      cpu_seconds: 3.7006
      metrics: {score: 0.671494, scorable_graphs: 155, pooled_auroc: 0.715786, pooled_ap: 0.327403, accuracy: 0.634634, macro_f1: 0.544053, mean_iou: 0.400972, nmi: 0.040594, ari: 0.05774, graph_auroc: 0.637912, graph_accuracy: 0.590164, paper_accuracy: 0.621752, paper_nmi: 0.220353, paper_ari: 0.16169, paper_macro_f1: 0.481148, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 3
      status: ok
      cpu_seconds: 4.1939
      metrics: {score: 0.609311, scorable_graphs: 155, pooled_auroc: 0.686634, pooled_ap: 0.230757, accuracy: 0.498852, macro_f1: 0.459469, mean_iou: 0.310005, nmi: 0.033795, ari: -0.016773, graph_auroc: 0.622596, graph_accuracy: 0.594262, paper_accuracy: 0.503919, paper_nmi: 0.1787, paper_ari: 0.12949, paper_macro_f1: 0.38216, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}
    - seed: 4
      status: ok
      cpu_seconds: 3.3053
      metrics: {score: 0.705368, scorable_graphs: 155, pooled_auroc: 0.729853, pooled_ap: 0.3852, accuracy: 0.662184, macro_f1: 0.569121, mean_iou: 0.425664, nmi: 0.058582, ari: 0.083946, graph_auroc: 0.648352, graph_accuracy: 0.618852, paper_accuracy: 0.65641, paper_nmi: 0.237639, paper_ari: 0.177909, paper_macro_f1: 0.521959, constant_accuracy: 0.833037, constant_nmi: 0.364754, constant_ari: 0.364754, constant_macro_f1: 0.622304}

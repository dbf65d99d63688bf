format: 1
name: dmon
method: dmon
options: {}
family: clustering
built_in: true
authors: igibench contributors
description: A GCN trained for modularity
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
      cpu_seconds: 1.3106
      metrics: {score: 0.489884, scorable_graphs: 400, pooled_auroc: 0.536571, pooled_ap: 0.398589, accuracy: 0.435645, macro_f1: 0.443211, mean_iou: 0.28593, nmi: 0.091651, ari: 0.059124, subgraph_score: 0.452083}
    - seed: 1
      status: ok
      cpu_seconds: 1.3045
      metrics: {score: 0.550891, scorable_graphs: 400, pooled_auroc: 0.602844, pooled_ap: 0.443112, accuracy: 0.463186, macro_f1: 0.456154, mean_iou: 0.298926, nmi: 0.080529, ari: 0.055807, subgraph_score: 0.592083}
    - seed: 2
      status: ok
      cpu_seconds: 1.297
      metrics: {score: 0.672017, scorable_graphs: 400, pooled_auroc: 0.698732, pooled_ap: 0.574625, accuracy: 0.522819, macro_f1: 0.519947, mean_iou: 0.351488, nmi: 0.117436, ari: 0.079923, subgraph_score: 0.87375}
    - seed: 3
      status: ok
      cpu_seconds: 1.2748
      metrics: {score: 0.276504, scorable_graphs: 400, pooled_auroc: 0.313748, pooled_ap: 0.241614, accuracy: 0.270571, macro_f1: 0.245539, mean_iou: 0.145905, nmi: 0.039214, ari: 0.029911, subgraph_score: 0.01375}
    - seed: 4
      status: ok
      cpu_seconds: 1.2753
      metrics: {score: 0.255805, scorable_graphs: 400, pooled_auroc: 0.288189, pooled_ap: 0.233169, accuracy: 0.228923, macro_f1: 0.190785, mean_iou: 0.112776, nmi: 0.074535, ari: 0.042304, subgraph_score: 0.000833}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2196
      metrics: {score: 0.497873, scorable_graphs: 192, pooled_auroc: 0.49908, pooled_ap: 0.501533, accuracy: 0.497601, macro_f1: 0.496713, mean_iou: 0.330681, nmi: 1.0e-05, ari: -5.5e-05, subgraph_score: 0.505773}
    - seed: 1
      status: ok
      cpu_seconds: 1.1932
      metrics: {score: 0.502343, scorable_graphs: 192, pooled_auroc: 0.500575, pooled_ap: 0.507316, accuracy: 0.497447, macro_f1: 0.49705, mean_iou: 0.330834, nmi: 1.3e-05, ari: -5.2e-05, subgraph_score: 0.518111}
    - seed: 2
      status: ok
      cpu_seconds: 1.197
      metrics: {score: 0.504761, scorable_graphs: 192, pooled_auroc: 0.506216, pooled_ap: 0.50866, accuracy: 0.509827, macro_f1: 0.504556, mean_iou: 0.338959, nmi: 0.000229, ari: 0.000307, subgraph_score: 0.512518}
    - seed: 3
      status: ok
      cpu_seconds: 1.2233
      metrics: {score: 0.50526, scorable_graphs: 192, pooled_auroc: 0.504595, pooled_ap: 0.509291, accuracy: 0.500155, macro_f1: 0.500068, mean_iou: 0.33342, nmi: 0.0, ari: -7.7e-05, subgraph_score: 0.525983}
    - seed: 4
      status: ok
      cpu_seconds: 1.2786
      metrics: {score: 0.497779, scorable_graphs: 192, pooled_auroc: 0.500493, pooled_ap: 0.509165, accuracy: 0.49853, macro_f1: 0.498478, mean_iou: 0.331997, nmi: 7.0e-06, ari: -6.9e-05, subgraph_score: 0.500478}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2269
      metrics: {score: 0.604503, scorable_graphs: 197, pooled_auroc: 0.601727, pooled_ap: 0.586738, accuracy: 0.572422, macro_f1: 0.570491, mean_iou: 0.39965, nmi: 0.015353, ari: 0.020905, subgraph_score: 0.670209}
    - seed: 1
      status: ok
      cpu_seconds: 1.2165
      metrics: {score: 0.700526, scorable_graphs: 197, pooled_auroc: 0.708271, pooled_ap: 0.651177, accuracy: 0.664117, macro_f1: 0.664117, mean_iou: 0.497138, nmi: 0.079205, ari: 0.107669, subgraph_score: 0.808601}
    - seed: 2
      status: ok
      cpu_seconds: 1.1995
      metrics: {score: 0.732288, scorable_graphs: 197, pooled_auroc: 0.741996, pooled_ap: 0.732107, accuracy: 0.690691, macro_f1: 0.690466, mean_iou: 0.527323, nmi: 0.108485, ari: 0.145387, subgraph_score: 0.833847}
    - seed: 3
      status: ok
      cpu_seconds: 1.1903
      metrics: {score: 0.673962, scorable_graphs: 197, pooled_auroc: 0.67752, pooled_ap: 0.665792, accuracy: 0.614755, macro_f1: 0.614748, mean_iou: 0.443783, nmi: 0.038386, ari: 0.052601, subgraph_score: 0.750438}
    - seed: 4
      status: ok
      cpu_seconds: 1.2336
      metrics: {score: 0.730897, scorable_graphs: 197, pooled_auroc: 0.740423, pooled_ap: 0.726063, accuracy: 0.663577, macro_f1: 0.663148, mean_iou: 0.496172, nmi: 0.078909, ari: 0.10696, subgraph_score: 0.831152}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2199
      metrics: {score: 0.721987, scorable_graphs: 195, pooled_auroc: 0.733333, pooled_ap: 0.718321, accuracy: 0.688393, macro_f1: 0.687561, mean_iou: 0.52411, nmi: 0.105534, ari: 0.1419, subgraph_score: 0.882299}
    - seed: 1
      status: ok
      cpu_seconds: 1.2729
      metrics: {score: 0.758124, scorable_graphs: 195, pooled_auroc: 0.772767, pooled_ap: 0.758603, accuracy: 0.707907, macro_f1: 0.707305, mean_iou: 0.547319, nmi: 0.129072, ari: 0.172837, subgraph_score: 0.921306}
    - seed: 2
      status: ok
      cpu_seconds: 1.2737
      metrics: {score: 0.751665, scorable_graphs: 195, pooled_auroc: 0.767384, pooled_ap: 0.754786, accuracy: 0.696277, macro_f1: 0.694223, mean_iou: 0.532219, nmi: 0.116903, ari: 0.15403, subgraph_score: 0.919081}
    - seed: 3
      status: ok
      cpu_seconds: 1.2187
      metrics: {score: 0.718851, scorable_graphs: 195, pooled_auroc: 0.733788, pooled_ap: 0.715849, accuracy: 0.682617, macro_f1: 0.677097, mean_iou: 0.513367, nmi: 0.106156, ari: 0.133322, subgraph_score: 0.878467}
    - seed: 4
      status: ok
      cpu_seconds: 1.2045
      metrics: {score: 0.745253, scorable_graphs: 195, pooled_auroc: 0.751864, pooled_ap: 0.74929, accuracy: 0.679104, macro_f1: 0.679038, mean_iou: 0.514066, nmi: 0.094584, ari: 0.128245, subgraph_score: 0.917929}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2947
      metrics: {score: 0.613896, scorable_graphs: 200, pooled_auroc: 0.608179, pooled_ap: 0.131533, accuracy: 0.426678, macro_f1: 0.377499, mean_iou: 0.247168, nmi: 0.006092, ari: -0.015496, edge_score: 0.624252, subgraph_score: 0.766333}
    - seed: 1
      status: ok
      cpu_seconds: 1.2902
      metrics: {score: 0.621932, scorable_graphs: 200, pooled_auroc: 0.612989, pooled_ap: 0.131327, accuracy: 0.483607, macro_f1: 0.416223, mean_iou: 0.282923, nmi: 0.011989, ari: -0.008409, edge_score: 0.635003, subgraph_score: 0.791}
    - seed: 2
      status: ok
      cpu_seconds: 1.303
      metrics: {score: 0.604499, scorable_graphs: 200, pooled_auroc: 0.597381, pooled_ap: 0.129453, accuracy: 0.514689, macro_f1: 0.42914, mean_iou: 0.298895, nmi: 0.007065, ari: 0.000405, edge_score: 0.611929, subgraph_score: 0.748667}
    - seed: 3
      status: ok
      cpu_seconds: 1.2948
      metrics: {score: 0.614559, scorable_graphs: 200, pooled_auroc: 0.606117, pooled_ap: 0.133681, accuracy: 0.499273, macro_f1: 0.422889, mean_iou: 0.291022, nmi: 0.009171, ari: -0.003433, edge_score: 0.628682, subgraph_score: 0.780667}
    - seed: 4
      status: ok
      cpu_seconds: 1.2843
      metrics: {score: 0.590511, scorable_graphs: 200, pooled_auroc: 0.585441, pooled_ap: 0.126798, accuracy: 0.421193, macro_f1: 0.37183, mean_iou: 0.242911, nmi: 0.003658, ari: -0.012514, edge_score: 0.599671, subgraph_score: 0.724667}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.1896
      metrics: {score: 0.806538, scorable_graphs: 100, pooled_auroc: 0.820467, pooled_ap: 0.306117, accuracy: 0.659184, macro_f1: 0.53005, mean_iou: 0.399908, nmi: 0.093433, ari: 0.074929, subgraph_score: 0.917}
    - seed: 1
      status: ok
      cpu_seconds: 1.181
      metrics: {score: 0.815511, scorable_graphs: 100, pooled_auroc: 0.830152, pooled_ap: 0.290808, accuracy: 0.661543, macro_f1: 0.529821, mean_iou: 0.400508, nmi: 0.087741, ari: 0.075186, subgraph_score: 0.94131}
    - seed: 2
      status: ok
      cpu_seconds: 1.1827
      metrics: {score: 0.813058, scorable_graphs: 100, pooled_auroc: 0.824227, pooled_ap: 0.312743, accuracy: 0.630345, macro_f1: 0.507377, mean_iou: 0.377374, nmi: 0.072897, ari: 0.052609, subgraph_score: 0.964167}
    - seed: 3
      status: ok
      cpu_seconds: 1.1814
      metrics: {score: 0.849809, scorable_graphs: 100, pooled_auroc: 0.857568, pooled_ap: 0.412509, accuracy: 0.712296, macro_f1: 0.559686, mean_iou: 0.43507, nmi: 0.090213, ari: 0.111284, subgraph_score: 0.978548}
    - seed: 4
      status: ok
      cpu_seconds: 1.1793
      metrics: {score: 0.794557, scorable_graphs: 100, pooled_auroc: 0.807014, pooled_ap: 0.269594, accuracy: 0.679653, macro_f1: 0.536477, mean_iou: 0.410262, nmi: 0.076754, ari: 0.083671, subgraph_score: 0.9295}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.1491
      metrics: {score: 0.663216, scorable_graphs: 100, pooled_auroc: 0.668471, pooled_ap: 0.146718, accuracy: 0.627528, macro_f1: 0.44264, mean_iou: 0.34121, nmi: 0.014945, ari: 0.020941, edge_score: 0.689969, subgraph_score: 0.67621}
    - seed: 1
      status: ok
      cpu_seconds: 1.1891
      metrics: {score: 0.682037, scorable_graphs: 100, pooled_auroc: 0.685024, pooled_ap: 0.167479, accuracy: 0.583634, macro_f1: 0.420972, mean_iou: 0.316327, nmi: 0.012522, ari: 0.011886, edge_score: 0.684882, subgraph_score: 0.660813}
    - seed: 2
      status: ok
      cpu_seconds: 1.1691
      metrics: {score: 0.683206, scorable_graphs: 100, pooled_auroc: 0.685506, pooled_ap: 0.167446, accuracy: 0.480796, macro_f1: 0.365212, mean_iou: 0.257935, nmi: 0.004798, ari: -0.002496, edge_score: 0.694201, subgraph_score: 0.672778}
    - seed: 3
      status: ok
      cpu_seconds: 1.1751
      metrics: {score: 0.677654, scorable_graphs: 100, pooled_auroc: 0.680304, pooled_ap: 0.129725, accuracy: 0.519831, macro_f1: 0.386819, mean_iou: 0.2799, nmi: 0.007391, ari: 0.001479, edge_score: 0.671397, subgraph_score: 0.676528}
    - seed: 4
      status: ok
      cpu_seconds: 1.1842
      metrics: {score: 0.667318, scorable_graphs: 100, pooled_auroc: 0.669027, pooled_ap: 0.159003, accuracy: 0.621806, macro_f1: 0.441056, mean_iou: 0.338565, nmi: 0.016298, ari: 0.02063, edge_score: 0.679026, subgraph_score: 0.664405}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3774
      metrics: {score: 0.482527, scorable_graphs: 702, pooled_auroc: 0.395235, pooled_ap: 0.097636, accuracy: 0.197852, macro_f1: 0.197852, mean_iou: 0.109787, nmi: 0.00964, ari: 0.067661}
    - seed: 1
      status: ok
      cpu_seconds: 1.3743
      metrics: {score: 0.449834, scorable_graphs: 702, pooled_auroc: 0.367983, pooled_ap: 0.093963, accuracy: 0.168767, macro_f1: 0.167993, mean_iou: 0.091909, nmi: 0.02115, ari: 0.10402}
    - seed: 2
      status: ok
      cpu_seconds: 1.4602
      metrics: {score: 0.4789, scorable_graphs: 702, pooled_auroc: 0.498984, pooled_ap: 0.117814, accuracy: 0.358118, macro_f1: 0.335611, mean_iou: 0.208164, nmi: 6.5e-05, ari: -0.003072}
    - seed: 3
      status: ok
      cpu_seconds: 1.4171
      metrics: {score: 0.533294, scorable_graphs: 702, pooled_auroc: 0.473095, pooled_ap: 0.115203, accuracy: 0.358416, macro_f1: 0.331969, mean_iou: 0.206681, nmi: 0.000743, ari: 0.01}
    - seed: 4
      status: ok
      cpu_seconds: 1.4178
      metrics: {score: 0.493251, scorable_graphs: 702, pooled_auroc: 0.444071, pooled_ap: 0.111104, accuracy: 0.199866, macro_f1: 0.199658, mean_iou: 0.110957, nmi: 0.000895, ari: 0.019322}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4854
      metrics: {score: 0.780223, scorable_graphs: 184, pooled_auroc: 0.773591, pooled_ap: 0.168803, accuracy: 0.545734, macro_f1: 0.44565, mean_iou: 0.316954, nmi: 0.078769, ari: 0.007816, edge_score: 0.739784, subgraph_score: 0.710931}
    - seed: 1
      status: ok
      cpu_seconds: 1.4324
      metrics: {score: 0.839585, scorable_graphs: 184, pooled_auroc: 0.836882, pooled_ap: 0.188401, accuracy: 0.66226, macro_f1: 0.522192, mean_iou: 0.39614, nmi: 0.116928, ari: 0.07502, edge_score: 0.864894, subgraph_score: 0.816837}
    - seed: 2
      status: ok
      cpu_seconds: 1.4001
      metrics: {score: 0.797697, scorable_graphs: 184, pooled_auroc: 0.792872, pooled_ap: 0.166049, accuracy: 0.530003, macro_f1: 0.435434, mean_iou: 0.306813, nmi: 0.074391, ari: 0.001021, edge_score: 0.746268, subgraph_score: 0.701042}
    - seed: 3
      status: ok
      cpu_seconds: 1.4005
      metrics: {score: 0.849509, scorable_graphs: 184, pooled_auroc: 0.82848, pooled_ap: 0.196081, accuracy: 0.716884, macro_f1: 0.553191, mean_iou: 0.432401, nmi: 0.108649, ari: 0.111988, edge_score: 0.808539, subgraph_score: 0.822491}
    - seed: 4
      status: ok
      cpu_seconds: 1.3804
      metrics: {score: 0.784943, scorable_graphs: 184, pooled_auroc: 0.781917, pooled_ap: 0.15846, accuracy: 0.53031, macro_f1: 0.435633, mean_iou: 0.307009, nmi: 0.074467, ari: 0.001149, edge_score: 0.734342, subgraph_score: 0.695654}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4438
      metrics: {score: 0.811883, scorable_graphs: 112, pooled_auroc: 0.750236, pooled_ap: 0.13685, accuracy: 0.519659, macro_f1: 0.413224, mean_iou: 0.292476, nmi: 0.027997, ari: 0.000564, edge_score: 0.877601, subgraph_score: 0.832212}
    - seed: 1
      status: ok
      cpu_seconds: 1.4995
      metrics: {score: 0.801962, scorable_graphs: 112, pooled_auroc: 0.746346, pooled_ap: 0.135844, accuracy: 0.516556, macro_f1: 0.411621, mean_iou: 0.290732, nmi: 0.028265, ari: -0.000324, edge_score: 0.875284, subgraph_score: 0.828772}
    - seed: 2
      status: ok
      cpu_seconds: 1.4566
      metrics: {score: 0.802984, scorable_graphs: 112, pooled_auroc: 0.747468, pooled_ap: 0.136127, accuracy: 0.518059, macro_f1: 0.412364, mean_iou: 0.29156, nmi: 0.028045, ari: 0.000114, edge_score: 0.875, subgraph_score: 0.834913}
    - seed: 3
      status: ok
      cpu_seconds: 1.4685
      metrics: {score: 0.80804, scorable_graphs: 112, pooled_auroc: 0.749788, pooled_ap: 0.136611, accuracy: 0.518107, macro_f1: 0.412453, mean_iou: 0.291618, nmi: 0.028207, ari: 0.000115, edge_score: 0.880555, subgraph_score: 0.829918}
    - seed: 4
      status: ok
      cpu_seconds: 1.4512
      metrics: {score: 0.804284, scorable_graphs: 112, pooled_auroc: 0.747593, pooled_ap: 0.136291, accuracy: 0.514811, macro_f1: 0.410201, mean_iou: 0.289499, nmi: 0.027067, ari: -0.000702, edge_score: 0.876749, subgraph_score: 0.834735}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.4242
      metrics: {score: 0.74666, scorable_graphs: 47, pooled_auroc: 0.768017, pooled_ap: 0.082731, accuracy: 0.524503, macro_f1: 0.370019, mean_iou: 0.273663, nmi: 0.007796, ari: 0.001617, edge_score: 0.927619, subgraph_score: 0.849055}
    - seed: 1
      status: ok
      cpu_seconds: 1.3245
      metrics: {score: 0.781953, scorable_graphs: 47, pooled_auroc: 0.810753, pooled_ap: 0.090575, accuracy: 0.545172, macro_f1: 0.380244, mean_iou: 0.28481, nmi: 0.008995, ari: 0.003597, edge_score: 0.940669, subgraph_score: 0.839111}
    - seed: 2
      status: ok
      cpu_seconds: 1.3294
      metrics: {score: 0.746862, scorable_graphs: 47, pooled_auroc: 0.766218, pooled_ap: 0.07789, accuracy: 0.52557, macro_f1: 0.370551, mean_iou: 0.274238, nmi: 0.007855, ari: 0.001713, edge_score: 0.925629, subgraph_score: 0.83778}
    - seed: 3
      status: ok
      cpu_seconds: 1.323
      metrics: {score: 0.744511, scorable_graphs: 47, pooled_auroc: 0.768433, pooled_ap: 0.082534, accuracy: 0.525376, macro_f1: 0.370454, mean_iou: 0.274133, nmi: 0.007844, ari: 0.001695, edge_score: 0.936171, subgraph_score: 0.824965}
    - seed: 4
      status: ok
      cpu_seconds: 1.3371
      metrics: {score: 0.741473, scorable_graphs: 47, pooled_auroc: 0.768203, pooled_ap: 0.077869, accuracy: 0.524115, macro_f1: 0.369826, mean_iou: 0.273455, nmi: 0.007774, ari: 0.001583, edge_score: 0.917712, subgraph_score: 0.83631}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2917
      metrics: {score: 0.932186, scorable_graphs: 203, pooled_auroc: 0.914837, pooled_ap: 0.486993, accuracy: 0.742739, macro_f1: 0.559243, mean_iou: 0.444437, nmi: 0.149577, ari: 0.128886, edge_score: 0.958965, subgraph_score: 0.833333}
    - seed: 1
      status: ok
      cpu_seconds: 1.2596
      metrics: {score: 0.858281, scorable_graphs: 203, pooled_auroc: 0.892518, pooled_ap: 0.275362, accuracy: 0.715076, macro_f1: 0.539415, mean_iou: 0.423293, nmi: 0.134811, ari: 0.104299, edge_score: 0.811812, subgraph_score: 0.833333}
    - seed: 2
      status: ok
      cpu_seconds: 1.285
      metrics: {score: 0.968489, scorable_graphs: 203, pooled_auroc: 0.942541, pooled_ap: 0.365553, accuracy: 0.829414, macro_f1: 0.632609, mean_iou: 0.521476, nmi: 0.218146, ari: 0.238672, edge_score: 0.98091, subgraph_score: 0.833333}
    - seed: 3
      status: ok
      cpu_seconds: 1.2746
      metrics: {score: 0.854835, scorable_graphs: 203, pooled_auroc: 0.886364, pooled_ap: 0.271538, accuracy: 0.698767, macro_f1: 0.52821, mean_iou: 0.411316, nmi: 0.12714, ari: 0.091411, edge_score: 0.855963, subgraph_score: 0.833333}
    - seed: 4
      status: ok
      cpu_seconds: 1.2726
      metrics: {score: 0.978401, scorable_graphs: 203, pooled_auroc: 0.963482, pooled_ap: 0.470925, accuracy: 0.847337, macro_f1: 0.651264, mean_iou: 0.540786, nmi: 0.239131, ari: 0.27076, edge_score: 0.995852, subgraph_score: 0.833333}

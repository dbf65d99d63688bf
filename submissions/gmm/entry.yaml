format: 1
name: gmm
method: gmm
options: {}
family: clustering
built_in: true
authors: igibench contributors
description: A Gaussian mixture on node features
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
      cpu_seconds: 0.269
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 1
      status: ok
      cpu_seconds: 0.2687
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 2
      status: ok
      cpu_seconds: 0.2698
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 3
      status: ok
      cpu_seconds: 0.2709
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 4
      status: ok
      cpu_seconds: 0.2707
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6458
      metrics: {score: 0.691172, scorable_graphs: 192, pooled_auroc: 0.693015, pooled_ap: 0.673511, accuracy: 0.651578, macro_f1: 0.651127, mean_iou: 0.482848, nmi: 0.067375, ari: 0.091834, subgraph_score: 0.85461}
    - seed: 1
      status: ok
      cpu_seconds: 0.5986
      metrics: {score: 0.682635, scorable_graphs: 192, pooled_auroc: 0.685255, pooled_ap: 0.678153, accuracy: 0.643067, macro_f1: 0.643061, mean_iou: 0.473907, nmi: 0.060047, ari: 0.081802, subgraph_score: 0.841028}
    - seed: 2
      status: ok
      cpu_seconds: 0.5789
      metrics: {score: 0.689708, scorable_graphs: 192, pooled_auroc: 0.694235, pooled_ap: 0.679776, accuracy: 0.648019, macro_f1: 0.647624, mean_iou: 0.478991, nmi: 0.064166, ari: 0.087568, subgraph_score: 0.854176}
    - seed: 3
      status: ok
      cpu_seconds: 0.651
      metrics: {score: 0.68811, scorable_graphs: 192, pooled_auroc: 0.691787, pooled_ap: 0.684866, accuracy: 0.642448, macro_f1: 0.642443, mean_iou: 0.473236, nmi: 0.059405, ari: 0.081095, subgraph_score: 0.850251}
    - seed: 4
      status: ok
      cpu_seconds: 0.6651
      metrics: {score: 0.68047, scorable_graphs: 192, pooled_auroc: 0.685625, pooled_ap: 0.675629, accuracy: 0.640359, macro_f1: 0.640227, mean_iou: 0.470871, nmi: 0.057547, ari: 0.078731, subgraph_score: 0.832487}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6936
      metrics: {score: 0.608215, scorable_graphs: 197, pooled_auroc: 0.606294, pooled_ap: 0.584858, accuracy: 0.562766, macro_f1: 0.559898, mean_iou: 0.389636, nmi: 0.011591, ari: 0.015683, subgraph_score: 0.671788}
    - seed: 1
      status: ok
      cpu_seconds: 0.6447
      metrics: {score: 0.614984, scorable_graphs: 197, pooled_auroc: 0.613168, pooled_ap: 0.594536, accuracy: 0.581769, macro_f1: 0.580121, mean_iou: 0.409054, nmi: 0.019572, ari: 0.02667, subgraph_score: 0.676398}
    - seed: 2
      status: ok
      cpu_seconds: 0.6389
      metrics: {score: 0.601217, scorable_graphs: 197, pooled_auroc: 0.595008, pooled_ap: 0.570887, accuracy: 0.541908, macro_f1: 0.536999, mean_iou: 0.368506, nmi: 0.005195, ari: 0.00695, subgraph_score: 0.664785}
    - seed: 3
      status: ok
      cpu_seconds: 0.616
      metrics: {score: 0.599617, scorable_graphs: 197, pooled_auroc: 0.596507, pooled_ap: 0.580294, accuracy: 0.546543, macro_f1: 0.541683, mean_iou: 0.372882, nmi: 0.00643, ari: 0.00859, subgraph_score: 0.656325}
    - seed: 4
      status: ok
      cpu_seconds: 0.6412
      metrics: {score: 0.60074, scorable_graphs: 197, pooled_auroc: 0.59782, pooled_ap: 0.580356, accuracy: 0.551101, macro_f1: 0.547931, mean_iou: 0.378282, nmi: 0.007662, ari: 0.01037, subgraph_score: 0.655796}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.7101
      metrics: {score: 0.691158, scorable_graphs: 195, pooled_auroc: 0.690846, pooled_ap: 0.691192, accuracy: 0.639763, macro_f1: 0.639429, mean_iou: 0.470066, nmi: 0.058018, ari: 0.078062, subgraph_score: 0.855434}
    - seed: 1
      status: ok
      cpu_seconds: 0.6223
      metrics: {score: 0.698237, scorable_graphs: 195, pooled_auroc: 0.694253, pooled_ap: 0.685204, accuracy: 0.642729, macro_f1: 0.642629, mean_iou: 0.473465, nmi: 0.059536, ari: 0.081414, subgraph_score: 0.852287}
    - seed: 2
      status: ok
      cpu_seconds: 0.6327
      metrics: {score: 0.693456, scorable_graphs: 195, pooled_auroc: 0.692001, pooled_ap: 0.681012, accuracy: 0.643275, macro_f1: 0.643159, mean_iou: 0.474046, nmi: 0.060588, ari: 0.082039, subgraph_score: 0.848944}
    - seed: 3
      status: ok
      cpu_seconds: 0.667
      metrics: {score: 0.694605, scorable_graphs: 195, pooled_auroc: 0.689427, pooled_ap: 0.674545, accuracy: 0.642261, macro_f1: 0.642191, mean_iou: 0.472981, nmi: 0.059156, ari: 0.080881, subgraph_score: 0.844395}
    - seed: 4
      status: ok
      cpu_seconds: 0.6138
      metrics: {score: 0.696783, scorable_graphs: 195, pooled_auroc: 0.693923, pooled_ap: 0.67964, accuracy: 0.640309, macro_f1: 0.640083, mean_iou: 0.470743, nmi: 0.057486, ari: 0.078675, subgraph_score: 0.848648}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.3013
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 1
      status: ok
      cpu_seconds: 0.3087
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 2
      status: ok
      cpu_seconds: 0.3064
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 3
      status: ok
      cpu_seconds: 0.3079
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 4
      status: ok
      cpu_seconds: 0.3065
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6968
      metrics: {score: 0.66787, scorable_graphs: 100, pooled_auroc: 0.6637, pooled_ap: 0.151078, accuracy: 0.552047, macro_f1: 0.440167, mean_iou: 0.316068, nmi: 0.016768, ari: 0.009393, subgraph_score: 0.732405}
    - seed: 1
      status: ok
      cpu_seconds: 0.6752
      metrics: {score: 0.641532, scorable_graphs: 100, pooled_auroc: 0.643393, pooled_ap: 0.167598, accuracy: 0.572287, macro_f1: 0.444301, mean_iou: 0.324519, nmi: 0.009804, ari: 0.012204, subgraph_score: 0.687786}
    - seed: 2
      status: ok
      cpu_seconds: 0.6571
      metrics: {score: 0.630828, scorable_graphs: 100, pooled_auroc: 0.628962, pooled_ap: 0.152917, accuracy: 0.551895, macro_f1: 0.433747, mean_iou: 0.312734, nmi: 0.00921, ari: 0.007812, subgraph_score: 0.674548}
    - seed: 3
      status: ok
      cpu_seconds: 0.6604
      metrics: {score: 0.622116, scorable_graphs: 100, pooled_auroc: 0.618804, pooled_ap: 0.136836, accuracy: 0.543144, macro_f1: 0.428506, mean_iou: 0.307357, nmi: 0.00834, ari: 0.005889, subgraph_score: 0.637595}
    - seed: 4
      status: ok
      cpu_seconds: 0.6821
      metrics: {score: 0.651281, scorable_graphs: 100, pooled_auroc: 0.649507, pooled_ap: 0.145394, accuracy: 0.545579, macro_f1: 0.435377, mean_iou: 0.311601, nmi: 0.014774, ari: 0.007456, subgraph_score: 0.70069}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.3701
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 1
      status: ok
      cpu_seconds: 0.3855
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 2
      status: ok
      cpu_seconds: 0.3922
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 3
      status: ok
      cpu_seconds: 0.3874
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 4
      status: ok
      cpu_seconds: 0.3877
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.9985
      metrics: {score: 0.582196, scorable_graphs: 702, pooled_auroc: 0.565204, pooled_ap: 0.24539, accuracy: 0.614886, macro_f1: 0.481292, mean_iou: 0.3577, nmi: 0.002405, ari: 0.0142}
    - seed: 1
      status: ok
      cpu_seconds: 1.1603
      metrics: {score: 0.536972, scorable_graphs: 702, pooled_auroc: 0.531998, pooled_ap: 0.289784, accuracy: 0.568946, macro_f1: 0.452642, mean_iou: 0.32783, nmi: 0.000228, ari: 0.002693}
    - seed: 2
      status: ok
      cpu_seconds: 1.1956
      metrics: {score: 0.533969, scorable_graphs: 702, pooled_auroc: 0.529856, pooled_ap: 0.286963, accuracy: 0.554329, macro_f1: 0.446745, mean_iou: 0.320189, nmi: 0.000262, ari: 0.002242}
    - seed: 3
      status: ok
      cpu_seconds: 1.0623
      metrics: {score: 0.588593, scorable_graphs: 702, pooled_auroc: 0.569148, pooled_ap: 0.246542, accuracy: 0.566933, macro_f1: 0.458516, mean_iou: 0.330318, nmi: 0.001533, ari: 0.006406}
    - seed: 4
      status: ok
      cpu_seconds: 1.1198
      metrics: {score: 0.542949, scorable_graphs: 702, pooled_auroc: 0.53733, pooled_ap: 0.288349, accuracy: 0.523082, macro_f1: 0.433268, mean_iou: 0.303574, nmi: 0.00036, ari: 0.000994}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0064
      metrics: {score: 0.876623, scorable_graphs: 184, pooled_auroc: 0.858568, pooled_ap: 0.241316, accuracy: 0.726979, macro_f1: 0.564801, mean_iou: 0.442979, nmi: 0.130542, ari: 0.126437, edge_score: 0.915931, subgraph_score: 0.890994}
    - seed: 1
      status: ok
      cpu_seconds: 1.6827
      metrics: {score: 0.885645, scorable_graphs: 184, pooled_auroc: 0.87477, pooled_ap: 0.237431, accuracy: 0.728158, macro_f1: 0.562873, mean_iou: 0.442114, nmi: 0.119643, ari: 0.124192, edge_score: 0.903527, subgraph_score: 0.813811}
    - seed: 2
      status: ok
      cpu_seconds: 1.9812
      metrics: {score: 0.876822, scorable_graphs: 184, pooled_auroc: 0.863707, pooled_ap: 0.235135, accuracy: 0.681578, macro_f1: 0.535843, mean_iou: 0.41048, nmi: 0.127208, ari: 0.090174, edge_score: 0.91388, subgraph_score: 0.848374}
    - seed: 3
      status: ok
      cpu_seconds: 1.4989
      metrics: {score: 0.889606, scorable_graphs: 184, pooled_auroc: 0.874126, pooled_ap: 0.239007, accuracy: 0.713092, macro_f1: 0.551836, mean_iou: 0.430349, nmi: 0.111966, ari: 0.110193, edge_score: 0.899629, subgraph_score: 0.831762}
    - seed: 4
      status: ok
      cpu_seconds: 1.6292
      metrics: {score: 0.896209, scorable_graphs: 184, pooled_auroc: 0.876766, pooled_ap: 0.25351, accuracy: 0.717243, macro_f1: 0.557682, mean_iou: 0.435353, nmi: 0.125718, ari: 0.117227, edge_score: 0.923734, subgraph_score: 0.88062}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6903
      metrics: {score: 0.724162, scorable_graphs: 112, pooled_auroc: 0.70063, pooled_ap: 0.112739, accuracy: 0.490861, macro_f1: 0.396097, mean_iou: 0.27533, nmi: 0.025025, ari: -0.006776, edge_score: 0.719821, subgraph_score: 0.688851}
    - seed: 1
      status: ok
      cpu_seconds: 1.8968
      metrics: {score: 0.754034, scorable_graphs: 112, pooled_auroc: 0.710737, pooled_ap: 0.113037, accuracy: 0.474572, macro_f1: 0.386034, mean_iou: 0.265594, nmi: 0.022802, ari: -0.010335, edge_score: 0.747709, subgraph_score: 0.702841}
    - seed: 2
      status: ok
      cpu_seconds: 1.6004
      metrics: {score: 0.727855, scorable_graphs: 112, pooled_auroc: 0.701424, pooled_ap: 0.106261, accuracy: 0.474669, macro_f1: 0.386042, mean_iou: 0.265628, nmi: 0.022673, ari: -0.010276, edge_score: 0.65676, subgraph_score: 0.661799}
    - seed: 3
      status: ok
      cpu_seconds: 1.72
      metrics: {score: 0.753723, scorable_graphs: 112, pooled_auroc: 0.714119, pooled_ap: 0.119374, accuracy: 0.496922, macro_f1: 0.399281, mean_iou: 0.27871, nmi: 0.024463, ari: -0.005112, edge_score: 0.772197, subgraph_score: 0.712169}
    - seed: 4
      status: ok
      cpu_seconds: 1.5523
      metrics: {score: 0.692462, scorable_graphs: 112, pooled_auroc: 0.672223, pooled_ap: 0.087864, accuracy: 0.455277, macro_f1: 0.373886, mean_iou: 0.254095, nmi: 0.020026, ari: -0.01395, edge_score: 0.697094, subgraph_score: 0.635398}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3436
      metrics: {score: 0.955882, scorable_graphs: 47, pooled_auroc: 0.948851, pooled_ap: 0.229404, accuracy: 0.849588, macro_f1: 0.558189, mean_iou: 0.478723, nmi: 0.115624, ari: 0.139283, edge_score: 0.832761, subgraph_score: 0.952906}
    - seed: 1
      status: ok
      cpu_seconds: 1.1888
      metrics: {score: 0.958766, scorable_graphs: 47, pooled_auroc: 0.948062, pooled_ap: 0.208164, accuracy: 0.694323, macro_f1: 0.463778, mean_iou: 0.373862, nmi: 0.060896, ari: 0.042631, edge_score: 0.837356, subgraph_score: 0.923494}
    - seed: 2
      status: ok
      cpu_seconds: 1.2066
      metrics: {score: 0.954087, scorable_graphs: 47, pooled_auroc: 0.945521, pooled_ap: 0.229507, accuracy: 0.680155, macro_f1: 0.456449, mean_iou: 0.365398, nmi: 0.057769, ari: 0.037787, edge_score: 0.839605, subgraph_score: 0.914811}
    - seed: 3
      status: ok
      cpu_seconds: 1.1688
      metrics: {score: 0.955047, scorable_graphs: 47, pooled_auroc: 0.949617, pooled_ap: 0.208687, accuracy: 0.857836, macro_f1: 0.567744, mean_iou: 0.487314, nmi: 0.134813, ari: 0.153578, edge_score: 0.813897, subgraph_score: 0.948074}
    - seed: 4
      status: ok
      cpu_seconds: 1.7265
      metrics: {score: 0.957232, scorable_graphs: 47, pooled_auroc: 0.944747, pooled_ap: 0.208849, accuracy: 0.65114, macro_f1: 0.441665, mean_iou: 0.348361, nmi: 0.052099, ari: 0.028979, edge_score: 0.833213, subgraph_score: 0.945063}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.454
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 1
      status: ok
      cpu_seconds: 0.4423
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 2
      status: ok
      cpu_seconds: 0.4312
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 3
      status: ok
      cpu_seconds: 0.4252
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 4
      status: ok
      cpu_seconds: 0.4291
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}

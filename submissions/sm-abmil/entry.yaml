format: 1
name: sm-abmil
method: sm-abmil
options: {}
family: graph MIL
built_in: true
authors: igibench contributors
description: Attention MIL on vectors smoothed along edges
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
      cpu_seconds: 7.1576
      metrics: {score: 0.841157, scorable_graphs: 400, pooled_auroc: 0.84023, pooled_ap: 0.751365, accuracy: 0.412545, macro_f1: 0.318863, mean_iou: 0.201142, nmi: 0.103356, ari: 0.012141, subgraph_score: 0.998333, graph_auroc: 0.744695, graph_accuracy: 0.5675}
    - seed: 1
      status: ok
      cpu_seconds: 5.6902
      metrics: {score: 0.81749, scorable_graphs: 400, pooled_auroc: 0.809979, pooled_ap: 0.706165, accuracy: 0.376574, macro_f1: 0.255944, mean_iou: 0.160632, nmi: 0.074901, ari: 0.002921, subgraph_score: 0.998333, graph_auroc: 0.743113, graph_accuracy: 0.575}
    - seed: 2
      status: ok
      cpu_seconds: 5.8263
      metrics: {score: 0.911585, scorable_graphs: 400, pooled_auroc: 0.90693, pooled_ap: 0.833023, accuracy: 0.632644, macro_f1: 0.564547, mean_iou: 0.424899, nmi: 0.272348, ari: 0.272906, subgraph_score: 1.0, graph_auroc: 0.74373, graph_accuracy: 0.555}
    - seed: 3
      status: ok
      cpu_seconds: 4.8275
      metrics: {score: 0.884366, scorable_graphs: 400, pooled_auroc: 0.87864, pooled_ap: 0.800086, accuracy: 0.379946, macro_f1: 0.260672, mean_iou: 0.1636, nmi: 0.077385, ari: 0.003444, subgraph_score: 1.0, graph_auroc: 0.741469, graph_accuracy: 0.56}
    - seed: 4
      status: ok
      cpu_seconds: 3.2232
      metrics: {score: 0.904352, scorable_graphs: 400, pooled_auroc: 0.899802, pooled_ap: 0.822629, accuracy: 0.396808, macro_f1: 0.29365, mean_iou: 0.18379, nmi: 0.091227, ari: 0.006584, subgraph_score: 1.0, graph_auroc: 0.745268, graph_accuracy: 0.5625}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.7699
      metrics: {score: 0.696411, scorable_graphs: 192, pooled_auroc: 0.727131, pooled_ap: 0.721774, accuracy: 0.676106, macro_f1: 0.67582, mean_iou: 0.510449, nmi: 0.092634, ari: 0.123986, subgraph_score: 0.956076, graph_auroc: 0.9022, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 2.9024
      metrics: {score: 0.701668, scorable_graphs: 192, pooled_auroc: 0.731147, pooled_ap: 0.723853, accuracy: 0.677731, macro_f1: 0.677726, mean_iou: 0.512548, nmi: 0.093377, ari: 0.126286, subgraph_score: 0.959122, graph_auroc: 0.9091, graph_accuracy: 0.845}
    - seed: 2
      status: ok
      cpu_seconds: 3.2844
      metrics: {score: 0.699842, scorable_graphs: 192, pooled_auroc: 0.729725, pooled_ap: 0.726534, accuracy: 0.677422, macro_f1: 0.67728, mean_iou: 0.512075, nmi: 0.093626, ari: 0.125846, subgraph_score: 0.96072, graph_auroc: 0.9086, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 2.5129
      metrics: {score: 0.697401, scorable_graphs: 192, pooled_auroc: 0.727589, pooled_ap: 0.721653, accuracy: 0.675487, macro_f1: 0.675487, mean_iou: 0.509989, nmi: 0.090899, ari: 0.123116, subgraph_score: 0.954102, graph_auroc: 0.9082, graph_accuracy: 0.835}
    - seed: 4
      status: ok
      cpu_seconds: 2.6384
      metrics: {score: 0.700677, scorable_graphs: 192, pooled_auroc: 0.73089, pooled_ap: 0.726526, accuracy: 0.677035, macro_f1: 0.676374, mean_iou: 0.511185, nmi: 0.094605, ari: 0.125297, subgraph_score: 0.959404, graph_auroc: 0.9027, graph_accuracy: 0.825}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.8865
      metrics: {score: 0.778975, scorable_graphs: 197, pooled_auroc: 0.787621, pooled_ap: 0.787522, accuracy: 0.708304, macro_f1: 0.708304, mean_iou: 0.548352, nmi: 0.129141, ari: 0.173499, subgraph_score: 0.950029, graph_auroc: 0.8225, graph_accuracy: 0.755}
    - seed: 1
      status: ok
      cpu_seconds: 1.8895
      metrics: {score: 0.771056, scorable_graphs: 197, pooled_auroc: 0.777035, pooled_ap: 0.762784, accuracy: 0.70027, macro_f1: 0.699072, mean_iou: 0.537691, nmi: 0.121135, ari: 0.160368, subgraph_score: 0.938474, graph_auroc: 0.7833, graph_accuracy: 0.7}
    - seed: 2
      status: ok
      cpu_seconds: 1.8689
      metrics: {score: 0.782338, scorable_graphs: 197, pooled_auroc: 0.787859, pooled_ap: 0.774676, accuracy: 0.69579, macro_f1: 0.691941, mean_iou: 0.530043, nmi: 0.121242, ari: 0.153271, subgraph_score: 0.955853, graph_auroc: 0.7924, graph_accuracy: 0.71}
    - seed: 3
      status: ok
      cpu_seconds: 1.7476
      metrics: {score: 0.772957, scorable_graphs: 197, pooled_auroc: 0.77813, pooled_ap: 0.773779, accuracy: 0.705987, macro_f1: 0.705931, mean_iou: 0.545527, nmi: 0.126146, ari: 0.169658, subgraph_score: 0.905324, graph_auroc: 0.7904, graph_accuracy: 0.695}
    - seed: 4
      status: ok
      cpu_seconds: 1.744
      metrics: {score: 0.773883, scorable_graphs: 197, pooled_auroc: 0.777675, pooled_ap: 0.75413, accuracy: 0.690151, macro_f1: 0.687337, mean_iou: 0.524399, nmi: 0.111835, ari: 0.144564, subgraph_score: 0.892997, graph_auroc: 0.7231, graph_accuracy: 0.7}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9421
      metrics: {score: 0.802512, scorable_graphs: 195, pooled_auroc: 0.812453, pooled_ap: 0.820796, accuracy: 0.720084, macro_f1: 0.720027, mean_iou: 0.562548, nmi: 0.145534, ari: 0.193685, subgraph_score: 0.975606, graph_auroc: 0.909, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 2.8804
      metrics: {score: 0.804469, scorable_graphs: 195, pooled_auroc: 0.814791, pooled_ap: 0.826068, accuracy: 0.725392, macro_f1: 0.725304, mean_iou: 0.569025, nmi: 0.151921, ari: 0.203144, subgraph_score: 0.975008, graph_auroc: 0.9082, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 4.7166
      metrics: {score: 0.807248, scorable_graphs: 195, pooled_auroc: 0.817024, pooled_ap: 0.822646, accuracy: 0.724768, macro_f1: 0.724715, mean_iou: 0.568291, nmi: 0.152005, ari: 0.20202, subgraph_score: 0.97171, graph_auroc: 0.9056, graph_accuracy: 0.82}
    - seed: 3
      status: ok
      cpu_seconds: 2.4022
      metrics: {score: 0.800156, scorable_graphs: 195, pooled_auroc: 0.809776, pooled_ap: 0.819553, accuracy: 0.719226, macro_f1: 0.719226, mean_iou: 0.561555, nmi: 0.143695, ari: 0.192177, subgraph_score: 0.975407, graph_auroc: 0.9036, graph_accuracy: 0.805}
    - seed: 4
      status: ok
      cpu_seconds: 4.1911
      metrics: {score: 0.813509, scorable_graphs: 195, pooled_auroc: 0.826375, pooled_ap: 0.831401, accuracy: 0.73351, macro_f1: 0.733502, mean_iou: 0.57916, nmi: 0.164093, ari: 0.218047, subgraph_score: 0.972437, graph_auroc: 0.9089, graph_accuracy: 0.835}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5472
      metrics: {score: 0.541839, scorable_graphs: 200, pooled_auroc: 0.537747, pooled_ap: 0.098532, accuracy: 0.341741, macro_f1: 0.321445, mean_iou: 0.197354, nmi: 0.009635, ari: -0.037227, edge_score: 0.547209, subgraph_score: 0.549833, graph_auroc: 0.5251, graph_accuracy: 0.525}
    - seed: 1
      status: ok
      cpu_seconds: 3.2061
      metrics: {score: 0.533702, scorable_graphs: 200, pooled_auroc: 0.530114, pooled_ap: 0.097331, accuracy: 0.338417, macro_f1: 0.317612, mean_iou: 0.194779, nmi: 0.006031, ari: -0.030033, edge_score: 0.542646, subgraph_score: 0.54175, graph_auroc: 0.52065, graph_accuracy: 0.515}
    - seed: 2
      status: ok
      cpu_seconds: 4.8814
      metrics: {score: 0.533916, scorable_graphs: 200, pooled_auroc: 0.530622, pooled_ap: 0.097015, accuracy: 0.604322, macro_f1: 0.447159, mean_iou: 0.336105, nmi: 5.3e-05, ari: -0.00185, edge_score: 0.545243, subgraph_score: 0.545917, graph_auroc: 0.63165, graph_accuracy: 0.605}
    - seed: 3
      status: ok
      cpu_seconds: 5.3996
      metrics: {score: 0.530085, scorable_graphs: 200, pooled_auroc: 0.526777, pooled_ap: 0.096435, accuracy: 0.605028, macro_f1: 0.447152, mean_iou: 0.336326, nmi: 6.7e-05, ari: -0.002096, edge_score: 0.542781, subgraph_score: 0.544667, graph_auroc: 0.631, graph_accuracy: 0.6175}
    - seed: 4
      status: ok
      cpu_seconds: 3.5635
      metrics: {score: 0.533149, scorable_graphs: 200, pooled_auroc: 0.529613, pooled_ap: 0.097531, accuracy: 0.31016, macro_f1: 0.296378, mean_iou: 0.177905, nmi: 0.006622, ari: -0.035781, edge_score: 0.541567, subgraph_score: 0.542667, graph_auroc: 0.516425, graph_accuracy: 0.5075}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.2628
      metrics: {score: 0.90033, scorable_graphs: 100, pooled_auroc: 0.907863, pooled_ap: 0.616425, accuracy: 0.824304, macro_f1: 0.654225, mean_iou: 0.536009, nmi: 0.166361, ari: 0.25649, subgraph_score: 0.998, graph_auroc: 0.9589, graph_accuracy: 0.9}
    - seed: 1
      status: ok
      cpu_seconds: 2.1455
      metrics: {score: 0.90139, scorable_graphs: 100, pooled_auroc: 0.907328, pooled_ap: 0.608614, accuracy: 0.85611, macro_f1: 0.684457, mean_iou: 0.569402, nmi: 0.191021, ari: 0.313282, subgraph_score: 0.998, graph_auroc: 0.9546, graph_accuracy: 0.905}
    - seed: 2
      status: ok
      cpu_seconds: 2.3863
      metrics: {score: 0.908315, scorable_graphs: 100, pooled_auroc: 0.913695, pooled_ap: 0.599821, accuracy: 0.857784, macro_f1: 0.686272, mean_iou: 0.571376, nmi: 0.192845, ari: 0.316795, subgraph_score: 1.0, graph_auroc: 0.963, graph_accuracy: 0.905}
    - seed: 3
      status: ok
      cpu_seconds: 2.2577
      metrics: {score: 0.902942, scorable_graphs: 100, pooled_auroc: 0.909005, pooled_ap: 0.618246, accuracy: 0.848501, macro_f1: 0.679061, mean_iou: 0.562779, nmi: 0.19079, ari: 0.302297, subgraph_score: 0.998, graph_auroc: 0.9603, graph_accuracy: 0.9}
    - seed: 4
      status: ok
      cpu_seconds: 2.4148
      metrics: {score: 0.906221, scorable_graphs: 100, pooled_auroc: 0.913301, pooled_ap: 0.605259, accuracy: 0.847588, macro_f1: 0.676064, mean_iou: 0.560101, nmi: 0.183952, ari: 0.297073, subgraph_score: 1.0, graph_auroc: 0.9639, graph_accuracy: 0.895}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.2564
      metrics: {score: 0.915277, scorable_graphs: 100, pooled_auroc: 0.90519, pooled_ap: 0.231455, accuracy: 0.723389, macro_f1: 0.523346, mean_iou: 0.416349, nmi: 0.101526, ari: 0.091661, edge_score: 0.91059, subgraph_score: 0.947718, graph_auroc: 0.8255, graph_accuracy: 0.76}
    - seed: 1
      status: ok
      cpu_seconds: 7.1516
      metrics: {score: 0.755244, scorable_graphs: 100, pooled_auroc: 0.753244, pooled_ap: 0.077667, accuracy: 0.723311, macro_f1: 0.487905, mean_iou: 0.396286, nmi: 0.020416, ari: 0.046665, edge_score: 0.823995, subgraph_score: 0.857083, graph_auroc: 0.8331, graph_accuracy: 0.765}
    - seed: 2
      status: ok
      cpu_seconds: 7.1927
      metrics: {score: 0.92192, scorable_graphs: 100, pooled_auroc: 0.911764, pooled_ap: 0.244554, accuracy: 0.775905, macro_f1: 0.55885, mean_iou: 0.454855, nmi: 0.122228, ari: 0.134147, edge_score: 0.905747, subgraph_score: 0.944802, graph_auroc: 0.8216, graph_accuracy: 0.785}
    - seed: 3
      status: ok
      cpu_seconds: 6.6111
      metrics: {score: 0.916139, scorable_graphs: 100, pooled_auroc: 0.905807, pooled_ap: 0.254788, accuracy: 0.875451, macro_f1: 0.619896, mean_iou: 0.527044, nmi: 0.121304, ari: 0.223606, edge_score: 0.92317, subgraph_score: 0.954385, graph_auroc: 0.8176, graph_accuracy: 0.745}
    - seed: 4
      status: ok
      cpu_seconds: 7.3989
      metrics: {score: 0.925757, scorable_graphs: 100, pooled_auroc: 0.914116, pooled_ap: 0.244591, accuracy: 0.775357, macro_f1: 0.55901, mean_iou: 0.454777, nmi: 0.12431, ari: 0.134432, edge_score: 0.908261, subgraph_score: 0.950119, graph_auroc: 0.8216, graph_accuracy: 0.77}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 7.0617
      metrics: {score: 0.619837, scorable_graphs: 702, pooled_auroc: 0.651226, pooled_ap: 0.327143, accuracy: 0.705869, macro_f1: 0.555151, mean_iou: 0.43016, nmi: 0.027062, ari: 0.081242}
    - seed: 1
      status: ok
      cpu_seconds: 7.1152
      metrics: {score: 0.648151, scorable_graphs: 702, pooled_auroc: 0.661527, pooled_ap: 0.325975, accuracy: 0.7709, macro_f1: 0.593724, mean_iou: 0.475917, nmi: 0.042655, ari: 0.135353}
    - seed: 2
      status: ok
      cpu_seconds: 6.9867
      metrics: {score: 0.607648, scorable_graphs: 702, pooled_auroc: 0.639905, pooled_ap: 0.310299, accuracy: 0.715042, macro_f1: 0.555956, mean_iou: 0.433564, nmi: 0.024801, ari: 0.082102}
    - seed: 3
      status: ok
      cpu_seconds: 6.9834
      metrics: {score: 0.632836, scorable_graphs: 702, pooled_auroc: 0.661644, pooled_ap: 0.341497, accuracy: 0.787904, macro_f1: 0.598558, mean_iou: 0.484556, nmi: 0.043282, ari: 0.144667}
    - seed: 4
      status: ok
      cpu_seconds: 7.0208
      metrics: {score: 0.64324, scorable_graphs: 702, pooled_auroc: 0.665611, pooled_ap: 0.350053, accuracy: 0.732866, macro_f1: 0.573352, mean_iou: 0.450385, nmi: 0.034831, ari: 0.104588}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.764
      metrics: {score: 0.839978, scorable_graphs: 184, pooled_auroc: 0.836024, pooled_ap: 0.43996, accuracy: 0.888957, macro_f1: 0.664506, mean_iou: 0.563588, nmi: 0.135936, ari: 0.29108, edge_score: 0.88869, subgraph_score: 0.867185, graph_auroc: 0.956529, graph_accuracy: 0.918301}
    - seed: 1
      status: ok
      cpu_seconds: 4.3051
      metrics: {score: 0.82164, scorable_graphs: 184, pooled_auroc: 0.818309, pooled_ap: 0.433573, accuracy: 0.88947, macro_f1: 0.665376, mean_iou: 0.564409, nmi: 0.137009, ari: 0.29273, edge_score: 0.862879, subgraph_score: 0.853273, graph_auroc: 0.955766, graph_accuracy: 0.916122}
    - seed: 2
      status: ok
      cpu_seconds: 3.9721
      metrics: {score: 0.813061, scorable_graphs: 184, pooled_auroc: 0.809443, pooled_ap: 0.435095, accuracy: 0.890956, macro_f1: 0.667423, mean_iou: 0.56643, nmi: 0.139312, ari: 0.296673, edge_score: 0.859965, subgraph_score: 0.855492, graph_auroc: 0.955759, graph_accuracy: 0.917211}
    - seed: 3
      status: ok
      cpu_seconds: 5.2465
      metrics: {score: 0.851553, scorable_graphs: 184, pooled_auroc: 0.848918, pooled_ap: 0.449728, accuracy: 0.889777, macro_f1: 0.665797, mean_iou: 0.564825, nmi: 0.137481, ari: 0.29354, edge_score: 0.897869, subgraph_score: 0.8725, graph_auroc: 0.957284, graph_accuracy: 0.913943}
    - seed: 4
      status: ok
      cpu_seconds: 3.3369
      metrics: {score: 0.833845, scorable_graphs: 184, pooled_auroc: 0.828006, pooled_ap: 0.442633, accuracy: 0.887779, macro_f1: 0.663076, mean_iou: 0.562139, nmi: 0.134453, ari: 0.288319, edge_score: 0.889577, subgraph_score: 0.861669, graph_auroc: 0.956351, graph_accuracy: 0.916122}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4528
      metrics: {score: 0.461383, scorable_graphs: 112, pooled_auroc: 0.522344, pooled_ap: 0.103971, accuracy: 0.818006, macro_f1: 0.523622, mean_iou: 0.447817, nmi: 0.009227, ari: 0.05565, edge_score: 0.318636, subgraph_score: 0.438685, graph_auroc: 0.897327, graph_accuracy: 0.891641}
    - seed: 1
      status: ok
      cpu_seconds: 6.7703
      metrics: {score: 0.892995, scorable_graphs: 112, pooled_auroc: 0.802698, pooled_ap: 0.191791, accuracy: 0.797547, macro_f1: 0.567669, mean_iou: 0.46741, nmi: 0.058845, ari: 0.13087, edge_score: 0.921515, subgraph_score: 0.90581, graph_auroc: 0.948752, graph_accuracy: 0.911249}
    - seed: 2
      status: ok
      cpu_seconds: 7.0348
      metrics: {score: 0.676959, scorable_graphs: 112, pooled_auroc: 0.722231, pooled_ap: 0.139363, accuracy: 0.92185, macro_f1: 0.561887, mean_iou: 0.505511, nmi: 0.027823, ari: 0.11485, edge_score: 0.515225, subgraph_score: 0.565392, graph_auroc: 0.883991, graph_accuracy: 0.894737}
    - seed: 3
      status: ok
      cpu_seconds: 4.7176
      metrics: {score: 0.540513, scorable_graphs: 112, pooled_auroc: 0.600861, pooled_ap: 0.120853, accuracy: 0.913996, macro_f1: 0.577727, mean_iou: 0.512362, nmi: 0.036691, ari: 0.140673, edge_score: 0.398025, subgraph_score: 0.470438, graph_auroc: 0.888877, graph_accuracy: 0.893705}
    - seed: 4
      status: ok
      cpu_seconds: 4.0139
      metrics: {score: 0.921747, scorable_graphs: 112, pooled_auroc: 0.826578, pooled_ap: 0.176965, accuracy: 0.763174, macro_f1: 0.554452, mean_iou: 0.448, nmi: 0.064222, ari: 0.115405, edge_score: 0.966288, subgraph_score: 0.964424, graph_auroc: 0.898848, graph_accuracy: 0.885449}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0567
      metrics: {score: 0.772733, scorable_graphs: 47, pooled_auroc: 0.831897, pooled_ap: 0.287733, accuracy: 0.979913, macro_f1: 0.72323, mean_iou: 0.63783, nmi: 0.253723, ari: 0.437172, edge_score: 0.57295, subgraph_score: 0.808123, graph_auroc: 0.960064, graph_accuracy: 0.923868}
    - seed: 1
      status: ok
      cpu_seconds: 1.9992
      metrics: {score: 0.828322, scorable_graphs: 47, pooled_auroc: 0.895703, pooled_ap: 0.298912, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.65536, subgraph_score: 0.846254, graph_auroc: 0.960306, graph_accuracy: 0.925926}
    - seed: 2
      status: ok
      cpu_seconds: 3.0085
      metrics: {score: 0.862474, scorable_graphs: 47, pooled_auroc: 0.925021, pooled_ap: 0.348027, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.728569, subgraph_score: 0.859489, graph_auroc: 0.964135, graph_accuracy: 0.921811}
    - seed: 3
      status: ok
      cpu_seconds: 2.1174
      metrics: {score: 0.85364, scorable_graphs: 47, pooled_auroc: 0.890407, pooled_ap: 0.322216, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.763313, subgraph_score: 0.84993, graph_auroc: 0.959579, graph_accuracy: 0.923868}
    - seed: 4
      status: ok
      cpu_seconds: 3.3051
      metrics: {score: 0.884833, scorable_graphs: 47, pooled_auroc: 0.932294, pooled_ap: 0.340291, accuracy: 0.973217, macro_f1: 0.686488, mean_iou: 0.606329, nmi: 0.190018, ari: 0.36272, edge_score: 0.725079, subgraph_score: 0.890126, graph_auroc: 0.959289, graph_accuracy: 0.917695}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.8163
      metrics: {score: 0.98484, scorable_graphs: 203, pooled_auroc: 0.981956, pooled_ap: 0.610124, accuracy: 0.96352, macro_f1: 0.854096, mean_iou: 0.766829, nmi: 0.562066, ari: 0.680122, edge_score: 0.991962, subgraph_score: 0.833333, graph_auroc: 0.896628, graph_accuracy: 0.835593}
    - seed: 1
      status: ok
      cpu_seconds: 6.7265
      metrics: {score: 0.61255, scorable_graphs: 203, pooled_auroc: 0.687724, pooled_ap: 0.108922, accuracy: 0.879092, macro_f1: 0.573197, mean_iou: 0.497791, nmi: 0.037593, ari: 0.133728, edge_score: 0.694433, subgraph_score: 0.666667, graph_auroc: 0.941319, graph_accuracy: 0.898305}
    - seed: 2
      status: ok
      cpu_seconds: 6.7701
      metrics: {score: 0.987347, scorable_graphs: 203, pooled_auroc: 0.985316, pooled_ap: 0.656196, accuracy: 0.931247, macro_f1: 0.774494, mean_iou: 0.671316, nmi: 0.413436, ari: 0.510652, edge_score: 0.992742, subgraph_score: 0.833333, graph_auroc: 0.904864, graph_accuracy: 0.854237}
    - seed: 3
      status: ok
      cpu_seconds: 6.1003
      metrics: {score: 0.986059, scorable_graphs: 203, pooled_auroc: 0.983112, pooled_ap: 0.621867, accuracy: 0.94358, macro_f1: 0.801454, mean_iou: 0.702125, nmi: 0.460184, ari: 0.567291, edge_score: 0.992455, subgraph_score: 0.833333, graph_auroc: 0.899212, graph_accuracy: 0.838983}
    - seed: 4
      status: ok
      cpu_seconds: 5.4131
      metrics: {score: 0.983479, scorable_graphs: 203, pooled_auroc: 0.98216, pooled_ap: 0.624878, accuracy: 0.952282, macro_f1: 0.822851, mean_iou: 0.727606, nmi: 0.499784, ari: 0.61285, edge_score: 0.992742, subgraph_score: 0.833333, graph_auroc: 0.914652, graph_accuracy: 0.867797}

format: 1
name: mi-svm
method: mi-svm
options: {}
family: MIL
built_in: true
authors: igibench contributors
description: A linear SVM that relabels nodes until they settle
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
      cpu_seconds: 0.0392
      metrics: {score: 0.501628, scorable_graphs: 400, pooled_auroc: 0.500229, pooled_ap: 0.333436, accuracy: 0.3356, macro_f1: 0.202164, mean_iou: 0.129187, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.510417}
    - seed: 1
      status: ok
      cpu_seconds: 0.0412
      metrics: {score: 0.498392, scorable_graphs: 400, pooled_auroc: 0.500054, pooled_ap: 0.333358, accuracy: 0.3356, macro_f1: 0.202054, mean_iou: 0.129125, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.507083}
    - seed: 2
      status: ok
      cpu_seconds: 0.0397
      metrics: {score: 0.501608, scorable_graphs: 400, pooled_auroc: 0.499946, pooled_ap: 0.333309, accuracy: 0.33279, macro_f1: 0.201049, mean_iou: 0.128206, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.492917}
    - seed: 3
      status: ok
      cpu_seconds: 0.0403
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200208, mean_iou: 0.127586, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 4
      status: ok
      cpu_seconds: 0.0396
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200208, mean_iou: 0.127586, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8826
      metrics: {score: 0.750447, scorable_graphs: 192, pooled_auroc: 0.752243, pooled_ap: 0.754481, subgraph_score: 0.967731}
    - seed: 1
      status: ok
      cpu_seconds: 0.605
      metrics: {score: 0.755121, scorable_graphs: 192, pooled_auroc: 0.755998, pooled_ap: 0.757165, subgraph_score: 0.985606}
    - seed: 2
      status: ok
      cpu_seconds: 0.7627
      metrics: {score: 0.747998, scorable_graphs: 192, pooled_auroc: 0.748825, pooled_ap: 0.750435, subgraph_score: 0.965126}
    - seed: 3
      status: ok
      cpu_seconds: 0.8459
      metrics: {score: 0.747151, scorable_graphs: 192, pooled_auroc: 0.749468, pooled_ap: 0.75131, subgraph_score: 0.976982}
    - seed: 4
      status: ok
      cpu_seconds: 0.6483
      metrics: {score: 0.752667, scorable_graphs: 192, pooled_auroc: 0.752677, pooled_ap: 0.752816, subgraph_score: 0.981011}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0777
      metrics: {score: 0.680545, scorable_graphs: 197, pooled_auroc: 0.678352, pooled_ap: 0.663199, subgraph_score: 0.797895}
    - seed: 1
      status: ok
      cpu_seconds: 0.0765
      metrics: {score: 0.680545, scorable_graphs: 197, pooled_auroc: 0.678352, pooled_ap: 0.663199, subgraph_score: 0.797895}
    - seed: 2
      status: ok
      cpu_seconds: 0.0764
      metrics: {score: 0.680545, scorable_graphs: 197, pooled_auroc: 0.678352, pooled_ap: 0.663199, subgraph_score: 0.797895}
    - seed: 3
      status: ok
      cpu_seconds: 0.0766
      metrics: {score: 0.680545, scorable_graphs: 197, pooled_auroc: 0.678352, pooled_ap: 0.663199, subgraph_score: 0.797895}
    - seed: 4
      status: ok
      cpu_seconds: 0.0773
      metrics: {score: 0.680545, scorable_graphs: 197, pooled_auroc: 0.678352, pooled_ap: 0.663199, subgraph_score: 0.797895}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6112
      metrics: {score: 0.735403, scorable_graphs: 195, pooled_auroc: 0.731156, pooled_ap: 0.727839, subgraph_score: 0.922347}
    - seed: 1
      status: ok
      cpu_seconds: 0.5894
      metrics: {score: 0.734432, scorable_graphs: 195, pooled_auroc: 0.731063, pooled_ap: 0.729218, subgraph_score: 0.923878}
    - seed: 2
      status: ok
      cpu_seconds: 0.498
      metrics: {score: 0.746194, scorable_graphs: 195, pooled_auroc: 0.745735, pooled_ap: 0.742801, subgraph_score: 0.95993}
    - seed: 3
      status: ok
      cpu_seconds: 0.9471
      metrics: {score: 0.726453, scorable_graphs: 195, pooled_auroc: 0.724622, pooled_ap: 0.717874, subgraph_score: 0.930238}
    - seed: 4
      status: ok
      cpu_seconds: 0.8134
      metrics: {score: 0.741743, scorable_graphs: 195, pooled_auroc: 0.737793, pooled_ap: 0.736078, subgraph_score: 0.944775}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.033
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, edge_score: 0.463577, subgraph_score: 0.492458}
    - seed: 1
      status: ok
      cpu_seconds: 0.0328
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, edge_score: 0.505307, subgraph_score: 0.492792}
    - seed: 2
      status: ok
      cpu_seconds: 0.0324
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, edge_score: 0.463577, subgraph_score: 0.492458}
    - seed: 3
      status: ok
      cpu_seconds: 0.033
      metrics: {score: 0.501313, scorable_graphs: 200, pooled_auroc: 0.500015, pooled_ap: 0.099807, edge_score: 0.463577, subgraph_score: 0.492458}
    - seed: 4
      status: ok
      cpu_seconds: 0.0329
      metrics: {score: 0.502198, scorable_graphs: 200, pooled_auroc: 0.501631, pooled_ap: 0.100025, edge_score: 0.450607, subgraph_score: 0.508292}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6412
      metrics: {score: 0.821003, scorable_graphs: 100, pooled_auroc: 0.81924, pooled_ap: 0.341019, subgraph_score: 0.965762}
    - seed: 1
      status: ok
      cpu_seconds: 0.5071
      metrics: {score: 0.846576, scorable_graphs: 100, pooled_auroc: 0.84643, pooled_ap: 0.404331, subgraph_score: 0.998}
    - seed: 2
      status: ok
      cpu_seconds: 0.6621
      metrics: {score: 0.818283, scorable_graphs: 100, pooled_auroc: 0.820826, pooled_ap: 0.362443, subgraph_score: 0.96969}
    - seed: 3
      status: ok
      cpu_seconds: 0.6807
      metrics: {score: 0.819889, scorable_graphs: 100, pooled_auroc: 0.819332, pooled_ap: 0.350013, subgraph_score: 0.967524}
    - seed: 4
      status: ok
      cpu_seconds: 0.6663
      metrics: {score: 0.81788, scorable_graphs: 100, pooled_auroc: 0.821434, pooled_ap: 0.362184, subgraph_score: 0.975833}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0281
      metrics: {score: 0.580966, scorable_graphs: 100, pooled_auroc: 0.579109, pooled_ap: 0.047516, edge_score: 0.655162, subgraph_score: 0.803472}
    - seed: 1
      status: ok
      cpu_seconds: 0.0262
      metrics: {score: 0.550842, scorable_graphs: 100, pooled_auroc: 0.551505, pooled_ap: 0.045129, edge_score: 0.598857, subgraph_score: 0.736508}
    - seed: 2
      status: ok
      cpu_seconds: 0.0275
      metrics: {score: 0.561891, scorable_graphs: 100, pooled_auroc: 0.559697, pooled_ap: 0.044776, edge_score: 0.607785, subgraph_score: 0.76371}
    - seed: 3
      status: ok
      cpu_seconds: 0.0278
      metrics: {score: 0.534942, scorable_graphs: 100, pooled_auroc: 0.536792, pooled_ap: 0.042834, edge_score: 0.531345, subgraph_score: 0.501845}
    - seed: 4
      status: ok
      cpu_seconds: 0.0299
      metrics: {score: 0.550842, scorable_graphs: 100, pooled_auroc: 0.551505, pooled_ap: 0.045129, edge_score: 0.590833, subgraph_score: 0.71002}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.0349
      metrics: {score: 0.696016, scorable_graphs: 702, pooled_auroc: 0.673599, pooled_ap: 0.255143}
    - seed: 1
      status: ok
      cpu_seconds: 0.9751
      metrics: {score: 0.727029, scorable_graphs: 702, pooled_auroc: 0.682936, pooled_ap: 0.276036}
    - seed: 2
      status: ok
      cpu_seconds: 1.1079
      metrics: {score: 0.669569, scorable_graphs: 702, pooled_auroc: 0.658107, pooled_ap: 0.247615}
    - seed: 3
      status: ok
      cpu_seconds: 0.8181
      metrics: {score: 0.639907, scorable_graphs: 702, pooled_auroc: 0.630367, pooled_ap: 0.231481}
    - seed: 4
      status: ok
      cpu_seconds: 0.9253
      metrics: {score: 0.581333, scorable_graphs: 702, pooled_auroc: 0.581928, pooled_ap: 0.200878}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0937
      metrics: {score: 0.859718, scorable_graphs: 184, pooled_auroc: 0.848033, pooled_ap: 0.220629, edge_score: 0.885574, subgraph_score: 0.816676}
    - seed: 1
      status: ok
      cpu_seconds: 0.0694
      metrics: {score: 0.861193, scorable_graphs: 184, pooled_auroc: 0.850854, pooled_ap: 0.206987, edge_score: 0.877632, subgraph_score: 0.80766}
    - seed: 2
      status: ok
      cpu_seconds: 0.067
      metrics: {score: 0.86585, scorable_graphs: 184, pooled_auroc: 0.855822, pooled_ap: 0.223692, edge_score: 0.878687, subgraph_score: 0.817933}
    - seed: 3
      status: ok
      cpu_seconds: 0.0679
      metrics: {score: 0.877608, scorable_graphs: 184, pooled_auroc: 0.866782, pooled_ap: 0.235611, edge_score: 0.893456, subgraph_score: 0.797212}
    - seed: 4
      status: ok
      cpu_seconds: 0.0698
      metrics: {score: 0.860103, scorable_graphs: 184, pooled_auroc: 0.851524, pooled_ap: 0.20994, edge_score: 0.879131, subgraph_score: 0.840224}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0728
      metrics: {score: 0.745551, scorable_graphs: 112, pooled_auroc: 0.685926, pooled_ap: 0.10491, edge_score: 0.734033, subgraph_score: 0.618909}
    - seed: 1
      status: ok
      cpu_seconds: 0.0715
      metrics: {score: 0.770231, scorable_graphs: 112, pooled_auroc: 0.698377, pooled_ap: 0.095709, edge_score: 0.809873, subgraph_score: 0.770668}
    - seed: 2
      status: ok
      cpu_seconds: 0.0713
      metrics: {score: 0.738138, scorable_graphs: 112, pooled_auroc: 0.687487, pooled_ap: 0.09666, edge_score: 0.779539, subgraph_score: 0.735245}
    - seed: 3
      status: ok
      cpu_seconds: 0.0705
      metrics: {score: 0.733781, scorable_graphs: 112, pooled_auroc: 0.677679, pooled_ap: 0.100774, edge_score: 0.717531, subgraph_score: 0.598063}
    - seed: 4
      status: ok
      cpu_seconds: 0.0708
      metrics: {score: 0.664815, scorable_graphs: 112, pooled_auroc: 0.645733, pooled_ap: 0.09547, edge_score: 0.726799, subgraph_score: 0.611595}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0555
      metrics: {score: 0.970134, scorable_graphs: 47, pooled_auroc: 0.947474, pooled_ap: 0.200382, edge_score: 0.961736, subgraph_score: 0.994118}
    - seed: 1
      status: ok
      cpu_seconds: 0.0589
      metrics: {score: 0.96966, scorable_graphs: 47, pooled_auroc: 0.954463, pooled_ap: 0.288904, edge_score: 0.963977, subgraph_score: 0.975105}
    - seed: 2
      status: ok
      cpu_seconds: 0.0556
      metrics: {score: 0.970226, scorable_graphs: 47, pooled_auroc: 0.964822, pooled_ap: 0.355517, edge_score: 0.936084, subgraph_score: 0.957703}
    - seed: 3
      status: ok
      cpu_seconds: 0.0551
      metrics: {score: 0.977122, scorable_graphs: 47, pooled_auroc: 0.952266, pooled_ap: 0.201521, edge_score: 0.961097, subgraph_score: 0.994118}
    - seed: 4
      status: ok
      cpu_seconds: 0.0556
      metrics: {score: 0.969452, scorable_graphs: 47, pooled_auroc: 0.946385, pooled_ap: 0.194778, edge_score: 0.963977, subgraph_score: 0.975105}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0329
      metrics: {score: 0.528658, scorable_graphs: 203, pooled_auroc: 0.567008, pooled_ap: 0.141392, edge_score: 0.600536, subgraph_score: 0.444444}
    - seed: 1
      status: ok
      cpu_seconds: 0.0328
      metrics: {score: 0.692363, scorable_graphs: 203, pooled_auroc: 0.695156, pooled_ap: 0.194988, edge_score: 0.651468, subgraph_score: 0.444444}
    - seed: 2
      status: ok
      cpu_seconds: 0.0331
      metrics: {score: 0.692363, scorable_graphs: 203, pooled_auroc: 0.695156, pooled_ap: 0.194988, edge_score: 0.651468, subgraph_score: 0.444444}
    - seed: 3
      status: ok
      cpu_seconds: 0.0333
      metrics: {score: 0.692363, scorable_graphs: 203, pooled_auroc: 0.695156, pooled_ap: 0.194988, edge_score: 0.651286, subgraph_score: 0.444444}
    - seed: 4
      status: ok
      cpu_seconds: 0.0327
      metrics: {score: 0.692363, scorable_graphs: 203, pooled_auroc: 0.695156, pooled_ap: 0.194988, edge_score: 0.651468, subgraph_score: 0.444444}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0472
      metrics: {score: 0.977719, scorable_graphs: 20, pooled_auroc: 0.978006, pooled_ap: 0.948683}
    - seed: 1
      status: ok
      cpu_seconds: 0.0477
      metrics: {score: 0.977719, scorable_graphs: 20, pooled_auroc: 0.978006, pooled_ap: 0.948683}
    - seed: 2
      status: ok
      cpu_seconds: 0.0491
      metrics: {score: 0.977719, scorable_graphs: 20, pooled_auroc: 0.978006, pooled_ap: 0.948683}
    - seed: 3
      status: ok
      cpu_seconds: 0.0477
      metrics: {score: 0.977719, scorable_graphs: 20, pooled_auroc: 0.978006, pooled_ap: 0.948683}
    - seed: 4
      status: ok
      cpu_seconds: 0.0478
      metrics: {score: 0.977719, scorable_graphs: 20, pooled_auroc: 0.978006, pooled_ap: 0.948683}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8051
      metrics: {score: 0.485703, scorable_graphs: 236, pooled_auroc: 0.520625, pooled_ap: 0.131064}
    - seed: 1
      status: ok
      cpu_seconds: 0.2425
      metrics: {score: 0.551475, scorable_graphs: 236, pooled_auroc: 0.573247, pooled_ap: 0.210522}
    - seed: 2
      status: ok
      cpu_seconds: 0.4492
      metrics: {score: 0.551491, scorable_graphs: 236, pooled_auroc: 0.572634, pooled_ap: 0.213955}
    - seed: 3
      status: ok
      cpu_seconds: 0.7486
      metrics: {score: 0.486944, scorable_graphs: 236, pooled_auroc: 0.519968, pooled_ap: 0.128545}
    - seed: 4
      status: ok
      cpu_seconds: 0.5854
      metrics: {score: 0.551311, scorable_graphs: 236, pooled_auroc: 0.572543, pooled_ap: 0.213304}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.3506
      metrics: {score: 0.417671, scorable_graphs: 145, pooled_auroc: 0.416281, pooled_ap: 0.092569}
    - seed: 1
      status: ok
      cpu_seconds: 0.3421
      metrics: {score: 0.417671, scorable_graphs: 145, pooled_auroc: 0.416281, pooled_ap: 0.092569}
    - seed: 2
      status: ok
      cpu_seconds: 0.3466
      metrics: {score: 0.417671, scorable_graphs: 145, pooled_auroc: 0.416281, pooled_ap: 0.092569}
    - seed: 3
      status: ok
      cpu_seconds: 0.3496
      metrics: {score: 0.417671, scorable_graphs: 145, pooled_auroc: 0.416281, pooled_ap: 0.092569}
    - seed: 4
      status: ok
      cpu_seconds: 0.3524
      metrics: {score: 0.417671, scorable_graphs: 145, pooled_auroc: 0.416281, pooled_ap: 0.092569}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0637
      metrics: {score: 0.690071, scorable_graphs: 48, pooled_auroc: 0.671757, pooled_ap: 0.204062}
    - seed: 1
      status: ok
      cpu_seconds: 0.0646
      metrics: {score: 0.690071, scorable_graphs: 48, pooled_auroc: 0.671757, pooled_ap: 0.204062}
    - seed: 2
      status: ok
      cpu_seconds: 0.0637
      metrics: {score: 0.690071, scorable_graphs: 48, pooled_auroc: 0.671757, pooled_ap: 0.204062}
    - seed: 3
      status: ok
      cpu_seconds: 0.0646
      metrics: {score: 0.690071, scorable_graphs: 48, pooled_auroc: 0.671757, pooled_ap: 0.204062}
    - seed: 4
      status: ok
      cpu_seconds: 0.0645
      metrics: {score: 0.690071, scorable_graphs: 48, pooled_auroc: 0.671757, pooled_ap: 0.204062}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.3989
      metrics: {score: 0.546401, scorable_graphs: 118, pooled_auroc: 0.562604, pooled_ap: 0.181324}
    - seed: 1
      status: ok
      cpu_seconds: 0.3892
      metrics: {score: 0.546401, scorable_graphs: 118, pooled_auroc: 0.562604, pooled_ap: 0.181324}
    - seed: 2
      status: ok
      cpu_seconds: 0.395
      metrics: {score: 0.546401, scorable_graphs: 118, pooled_auroc: 0.562604, pooled_ap: 0.181324}
    - seed: 3
      status: ok
      cpu_seconds: 0.39
      metrics: {score: 0.546401, scorable_graphs: 118, pooled_auroc: 0.562604, pooled_ap: 0.181324}
    - seed: 4
      status: ok
      cpu_seconds: 0.3895
      metrics: {score: 0.546401, scorable_graphs: 118, pooled_auroc: 0.562604, pooled_ap: 0.181324}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.355
      metrics: {score: 0.698401, scorable_graphs: 155, pooled_auroc: 0.666827, pooled_ap: 0.298706}
    - seed: 1
      status: ok
      cpu_seconds: 0.3556
      metrics: {score: 0.698401, scorable_graphs: 155, pooled_auroc: 0.666827, pooled_ap: 0.298706}
    - seed: 2
      status: ok
      cpu_seconds: 0.3599
      metrics: {score: 0.698401, scorable_graphs: 155, pooled_auroc: 0.666827, pooled_ap: 0.298706}
    - seed: 3
      status: ok
      cpu_seconds: 0.3569
      metrics: {score: 0.698401, scorable_graphs: 155, pooled_auroc: 0.666827, pooled_ap: 0.298706}
    - seed: 4
      status: ok
      cpu_seconds: 0.355
      metrics: {score: 0.698401, scorable_graphs: 155, pooled_auroc: 0.666827, pooled_ap: 0.298706}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0804
      metrics: {score: 0.978719, scorable_graphs: 20, pooled_auroc: 0.9787, pooled_ap: 0.949876}
    - seed: 1
      status: ok
      cpu_seconds: 0.0824
      metrics: {score: 0.978719, scorable_graphs: 20, pooled_auroc: 0.9787, pooled_ap: 0.949876}
    - seed: 2
      status: ok
      cpu_seconds: 0.0824
      metrics: {score: 0.978719, scorable_graphs: 20, pooled_auroc: 0.9787, pooled_ap: 0.949876}
    - seed: 3
      status: ok
      cpu_seconds: 0.0814
      metrics: {score: 0.978719, scorable_graphs: 20, pooled_auroc: 0.9787, pooled_ap: 0.949876}
    - seed: 4
      status: ok
      cpu_seconds: 0.0846
      metrics: {score: 0.978719, scorable_graphs: 20, pooled_auroc: 0.9787, pooled_ap: 0.949876}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0582
      metrics: {score: 0.98125, scorable_graphs: 20, pooled_auroc: 0.982375, pooled_ap: 0.953703}
    - seed: 1
      status: ok
      cpu_seconds: 0.0581
      metrics: {score: 0.98125, scorable_graphs: 20, pooled_auroc: 0.982375, pooled_ap: 0.953703}
    - seed: 2
      status: ok
      cpu_seconds: 0.056
      metrics: {score: 0.98125, scorable_graphs: 20, pooled_auroc: 0.982375, pooled_ap: 0.953703}
    - seed: 3
      status: ok
      cpu_seconds: 0.0563
      metrics: {score: 0.98125, scorable_graphs: 20, pooled_auroc: 0.982375, pooled_ap: 0.953703}
    - seed: 4
      status: ok
      cpu_seconds: 0.0562
      metrics: {score: 0.98125, scorable_graphs: 20, pooled_auroc: 0.982375, pooled_ap: 0.953703}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.9317
      metrics: {score: 0.81129, scorable_graphs: 200, pooled_auroc: 0.807409, pooled_ap: 0.603877, accuracy: 0.558673, macro_f1: 0.558568, mean_iou: 0.387545, nmi: 0.155974, ari: 0.169576, subgraph_score: 0.99615}
    - seed: 1
      status: ok
      cpu_seconds: 2.0026
      metrics: {score: 0.808905, scorable_graphs: 200, pooled_auroc: 0.805308, pooled_ap: 0.599457, accuracy: 0.555195, macro_f1: 0.554765, mean_iou: 0.383943, nmi: 0.152262, ari: 0.165943, subgraph_score: 0.994416}
    - seed: 2
      status: ok
      cpu_seconds: 1.7647
      metrics: {score: 0.798935, scorable_graphs: 200, pooled_auroc: 0.797049, pooled_ap: 0.587697, accuracy: 0.548315, macro_f1: 0.548063, mean_iou: 0.377569, nmi: 0.146002, ari: 0.158554, subgraph_score: 0.986643}
    - seed: 3
      status: ok
      cpu_seconds: 1.9093
      metrics: {score: 0.809222, scorable_graphs: 200, pooled_auroc: 0.806209, pooled_ap: 0.601554, accuracy: 0.557205, macro_f1: 0.556677, mean_iou: 0.385836, nmi: 0.154073, ari: 0.168328, subgraph_score: 0.991879}
    - seed: 4
      status: ok
      cpu_seconds: 2.4705
      metrics: {score: 0.809734, scorable_graphs: 200, pooled_auroc: 0.807536, pooled_ap: 0.6036, accuracy: 0.564703, macro_f1: 0.564379, mean_iou: 0.393209, nmi: 0.161412, ari: 0.176406, subgraph_score: 0.991513}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 1, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 2, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 3, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 4, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.8634
      metrics: {score: 0.702129, scorable_graphs: 100, pooled_auroc: 0.707697, pooled_ap: 0.145966, subgraph_score: 0.88081}
    - seed: 1
      status: ok
      cpu_seconds: 0.9194
      metrics: {score: 0.730821, scorable_graphs: 100, pooled_auroc: 0.739141, pooled_ap: 0.166561, subgraph_score: 0.902976}
    - seed: 2
      status: ok
      cpu_seconds: 0.5049
      metrics: {score: 0.737405, scorable_graphs: 100, pooled_auroc: 0.743914, pooled_ap: 0.171241, subgraph_score: 0.90381}
    - seed: 3
      status: ok
      cpu_seconds: 0.7022
      metrics: {score: 0.737545, scorable_graphs: 100, pooled_auroc: 0.746269, pooled_ap: 0.173414, subgraph_score: 0.900024}
    - seed: 4
      status: ok
      cpu_seconds: 0.61
      metrics: {score: 0.724776, scorable_graphs: 100, pooled_auroc: 0.732246, pooled_ap: 0.160208, subgraph_score: 0.901786}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.106
      metrics: {score: 0.936466, scorable_graphs: 999, pooled_auroc: 0.923741, pooled_ap: 0.646232, edge_score: 0.973211, subgraph_score: 0.967986}
    - seed: 1
      status: ok
      cpu_seconds: 0.0824
      metrics: {score: 0.963514, scorable_graphs: 999, pooled_auroc: 0.937788, pooled_ap: 0.665841, edge_score: 0.980079, subgraph_score: 0.969629}
    - seed: 2
      status: ok
      cpu_seconds: 0.1076
      metrics: {score: 0.958568, scorable_graphs: 999, pooled_auroc: 0.934866, pooled_ap: 0.661445, edge_score: 0.978772, subgraph_score: 0.957532}
    - seed: 3
      status: ok
      cpu_seconds: 0.0868
      metrics: {score: 0.963514, scorable_graphs: 999, pooled_auroc: 0.937788, pooled_ap: 0.665841, edge_score: 0.980079, subgraph_score: 0.968812}
    - seed: 4
      status: ok
      cpu_seconds: 0.0824
      metrics: {score: 0.963514, scorable_graphs: 999, pooled_auroc: 0.937788, pooled_ap: 0.665841, edge_score: 0.980197, subgraph_score: 0.975576}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - {seed: 0, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 1, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 2, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 3, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
    - {seed: 4, status: not-applicable, error: 'mi-SVM needs class labels, since it gives one to each node.'}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0646
      metrics: {score: 0.970113, scorable_graphs: 133, pooled_auroc: 0.943461, pooled_ap: 0.278349, edge_score: 0.978546, subgraph_score: 0.980702}
    - seed: 1
      status: ok
      cpu_seconds: 0.0596
      metrics: {score: 0.980794, scorable_graphs: 133, pooled_auroc: 0.954512, pooled_ap: 0.32537, edge_score: 0.988144, subgraph_score: 0.972368}
    - seed: 2
      status: ok
      cpu_seconds: 0.0593
      metrics: {score: 0.977054, scorable_graphs: 133, pooled_auroc: 0.954096, pooled_ap: 0.325055, edge_score: 0.985649, subgraph_score: 0.980702}
    - seed: 3
      status: ok
      cpu_seconds: 0.0631
      metrics: {score: 0.978856, scorable_graphs: 133, pooled_auroc: 0.95305, pooled_ap: 0.318792, edge_score: 0.989051, subgraph_score: 0.972368}
    - seed: 4
      status: ok
      cpu_seconds: 0.0624
      metrics: {score: 0.978856, scorable_graphs: 133, pooled_auroc: 0.953045, pooled_ap: 0.318784, edge_score: 0.989844, subgraph_score: 0.972368}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.115
      metrics: {score: 0.894018, scorable_graphs: 1724, pooled_auroc: 0.891195, pooled_ap: 0.245519, subgraph_score: 0.954071}
    - seed: 1
      status: ok
      cpu_seconds: 0.0837
      metrics: {score: 0.891104, scorable_graphs: 1724, pooled_auroc: 0.887547, pooled_ap: 0.20763, subgraph_score: 0.948986}
    - seed: 2
      status: ok
      cpu_seconds: 0.0919
      metrics: {score: 0.758277, scorable_graphs: 1724, pooled_auroc: 0.766461, pooled_ap: 0.174212, subgraph_score: 0.904801}
    - seed: 3
      status: ok
      cpu_seconds: 0.0827
      metrics: {score: 0.902858, scorable_graphs: 1724, pooled_auroc: 0.899367, pooled_ap: 0.22865, subgraph_score: 0.953068}
    - seed: 4
      status: ok
      cpu_seconds: 0.0832
      metrics: {score: 0.872797, scorable_graphs: 1724, pooled_auroc: 0.875769, pooled_ap: 0.210586, subgraph_score: 0.944715}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6993
      metrics: {score: 0.546993, scorable_graphs: 236, pooled_auroc: 0.570916, pooled_ap: 0.216282}
    - seed: 1
      status: ok
      cpu_seconds: 0.746
      metrics: {score: 0.730513, scorable_graphs: 236, pooled_auroc: 0.696932, pooled_ap: 0.261193}
    - seed: 2
      status: ok
      cpu_seconds: 0.3085
      metrics: {score: 0.665942, scorable_graphs: 236, pooled_auroc: 0.656072, pooled_ap: 0.261776}
    - seed: 3
      status: ok
      cpu_seconds: 0.3138
      metrics: {score: 0.66768, scorable_graphs: 236, pooled_auroc: 0.660336, pooled_ap: 0.27117}
    - seed: 4
      status: ok
      cpu_seconds: 0.5562
      metrics: {score: 0.629936, scorable_graphs: 236, pooled_auroc: 0.627896, pooled_ap: 0.252317}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.2464
      metrics: {score: 0.407817, scorable_graphs: 145, pooled_auroc: 0.411183, pooled_ap: 0.090429}
    - seed: 1
      status: ok
      cpu_seconds: 0.2547
      metrics: {score: 0.407817, scorable_graphs: 145, pooled_auroc: 0.411183, pooled_ap: 0.090429}
    - seed: 2
      status: ok
      cpu_seconds: 0.2353
      metrics: {score: 0.407817, scorable_graphs: 145, pooled_auroc: 0.411183, pooled_ap: 0.090429}
    - seed: 3
      status: ok
      cpu_seconds: 0.2535
      metrics: {score: 0.407817, scorable_graphs: 145, pooled_auroc: 0.411183, pooled_ap: 0.090429}
    - seed: 4
      status: ok
      cpu_seconds: 0.2403
      metrics: {score: 0.407817, scorable_graphs: 145, pooled_auroc: 0.411183, pooled_ap: 0.090429}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.085
      metrics: {score: 0.750375, scorable_graphs: 48, pooled_auroc: 0.703074, pooled_ap: 0.224741}
    - seed: 1
      status: ok
      cpu_seconds: 0.077
      metrics: {score: 0.750375, scorable_graphs: 48, pooled_auroc: 0.703074, pooled_ap: 0.224741}
    - seed: 2
      status: ok
      cpu_seconds: 0.0777
      metrics: {score: 0.750375, scorable_graphs: 48, pooled_auroc: 0.703074, pooled_ap: 0.224741}
    - seed: 3
      status: ok
      cpu_seconds: 0.0785
      metrics: {score: 0.750375, scorable_graphs: 48, pooled_auroc: 0.703074, pooled_ap: 0.224741}
    - seed: 4
      status: ok
      cpu_seconds: 0.0777
      metrics: {score: 0.750375, scorable_graphs: 48, pooled_auroc: 0.703074, pooled_ap: 0.224741}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.1806
      metrics: {score: 0.587573, scorable_graphs: 118, pooled_auroc: 0.590341, pooled_ap: 0.22621}
    - seed: 1
      status: ok
      cpu_seconds: 0.1917
      metrics: {score: 0.587573, scorable_graphs: 118, pooled_auroc: 0.590341, pooled_ap: 0.22621}
    - seed: 2
      status: ok
      cpu_seconds: 0.1782
      metrics: {score: 0.587573, scorable_graphs: 118, pooled_auroc: 0.590341, pooled_ap: 0.22621}
    - seed: 3
      status: ok
      cpu_seconds: 0.1821
      metrics: {score: 0.587573, scorable_graphs: 118, pooled_auroc: 0.590341, pooled_ap: 0.22621}
    - seed: 4
      status: ok
      cpu_seconds: 0.1783
      metrics: {score: 0.587573, scorable_graphs: 118, pooled_auroc: 0.590341, pooled_ap: 0.22621}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.1774
      metrics: {score: 0.692721, scorable_graphs: 155, pooled_auroc: 0.661643, pooled_ap: 0.286529}
    - seed: 1
      status: ok
      cpu_seconds: 0.1734
      metrics: {score: 0.692721, scorable_graphs: 155, pooled_auroc: 0.661643, pooled_ap: 0.286529}
    - seed: 2
      status: ok
      cpu_seconds: 0.1708
      metrics: {score: 0.692721, scorable_graphs: 155, pooled_auroc: 0.661643, pooled_ap: 0.286529}
    - seed: 3
      status: ok
      cpu_seconds: 0.1724
      metrics: {score: 0.692721, scorable_graphs: 155, pooled_auroc: 0.661643, pooled_ap: 0.286529}
    - seed: 4
      status: ok
      cpu_seconds: 0.1707
      metrics: {score: 0.692721, scorable_graphs: 155, pooled_auroc: 0.661643, pooled_ap: 0.286529}

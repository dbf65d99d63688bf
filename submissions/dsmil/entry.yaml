format: 1
name: dsmil
method: dsmil
options: {}
family: MIL
built_in: true
authors: igibench contributors
description: An MLP with attention around its top node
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
      cpu_seconds: 1.3473
      metrics: {score: 0.526399, scorable_graphs: 400, pooled_auroc: 0.522652, pooled_ap: 0.368538, accuracy: 0.3356, macro_f1: 0.202054, mean_iou: 0.129125, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.719583, graph_auroc: 0.525245, graph_accuracy: 0.3475}
    - seed: 1
      status: ok
      cpu_seconds: 1.343
      metrics: {score: 0.503119, scorable_graphs: 400, pooled_auroc: 0.501345, pooled_ap: 0.352343, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.540417, graph_auroc: 0.486782, graph_accuracy: 0.335}
    - seed: 2
      status: ok
      cpu_seconds: 1.3391
      metrics: {score: 0.486968, scorable_graphs: 400, pooled_auroc: 0.489298, pooled_ap: 0.334864, accuracy: 0.33161, macro_f1: 0.202405, mean_iou: 0.128822, nmi: 0.061838, ari: 0.002148, subgraph_score: 0.465, graph_auroc: 0.486819, graph_accuracy: 0.3325}
    - seed: 3
      status: ok
      cpu_seconds: 1.3573
      metrics: {score: 0.47591, scorable_graphs: 400, pooled_auroc: 0.479031, pooled_ap: 0.343694, accuracy: 0.33161, macro_f1: 0.20236, mean_iou: 0.127931, nmi: 0.076276, ari: 0.003482, subgraph_score: 0.387917, graph_auroc: 0.486407, graph_accuracy: 0.3325}
    - seed: 4
      status: ok
      cpu_seconds: 1.3567
      metrics: {score: 0.487109, scorable_graphs: 400, pooled_auroc: 0.489529, pooled_ap: 0.346084, accuracy: 0.3356, macro_f1: 0.201415, mean_iou: 0.127867, nmi: 0.029074, ari: 0.001862, subgraph_score: 0.4625, graph_auroc: 0.525233, graph_accuracy: 0.3325}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5095
      metrics: {score: 0.743411, scorable_graphs: 192, pooled_auroc: 0.74684, pooled_ap: 0.745187, accuracy: 0.681213, macro_f1: 0.681107, mean_iou: 0.516453, nmi: 0.097643, ari: 0.131286, subgraph_score: 0.978053, graph_auroc: 0.9037, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 3.2205
      metrics: {score: 0.74354, scorable_graphs: 192, pooled_auroc: 0.747176, pooled_ap: 0.742115, accuracy: 0.681291, macro_f1: 0.681286, mean_iou: 0.51663, nmi: 0.097077, ari: 0.131398, subgraph_score: 0.978791, graph_auroc: 0.9004, graph_accuracy: 0.825}
    - seed: 2
      status: ok
      cpu_seconds: 3.411
      metrics: {score: 0.741226, scorable_graphs: 192, pooled_auroc: 0.74574, pooled_ap: 0.742536, accuracy: 0.680517, macro_f1: 0.680469, mean_iou: 0.515703, nmi: 0.096648, ari: 0.130278, subgraph_score: 0.977973, graph_auroc: 0.9037, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 2.6216
      metrics: {score: 0.74618, scorable_graphs: 192, pooled_auroc: 0.748416, pooled_ap: 0.744404, accuracy: 0.680826, macro_f1: 0.680825, mean_iou: 0.516099, nmi: 0.096598, ari: 0.130725, subgraph_score: 0.980027, graph_auroc: 0.9095, graph_accuracy: 0.85}
    - seed: 4
      status: ok
      cpu_seconds: 2.6637
      metrics: {score: 0.743988, scorable_graphs: 192, pooled_auroc: 0.747122, pooled_ap: 0.74436, accuracy: 0.681755, macro_f1: 0.681501, mean_iou: 0.516947, nmi: 0.098727, ari: 0.132072, subgraph_score: 0.980114, graph_auroc: 0.9063, graph_accuracy: 0.82}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2182
      metrics: {score: 0.672199, scorable_graphs: 197, pooled_auroc: 0.670685, pooled_ap: 0.628924, accuracy: 0.632908, macro_f1: 0.631602, mean_iou: 0.461939, nmi: 0.053124, ari: 0.070587, subgraph_score: 0.80554, graph_auroc: 0.6932, graph_accuracy: 0.615}
    - seed: 1
      status: ok
      cpu_seconds: 1.1274
      metrics: {score: 0.617286, scorable_graphs: 197, pooled_auroc: 0.610812, pooled_ap: 0.588588, accuracy: 0.574585, macro_f1: 0.563466, mean_iou: 0.395522, nmi: 0.018044, ari: 0.022179, subgraph_score: 0.670155, graph_auroc: 0.558, graph_accuracy: 0.545}
    - seed: 2
      status: ok
      cpu_seconds: 1.219
      metrics: {score: 0.7093, scorable_graphs: 197, pooled_auroc: 0.706787, pooled_ap: 0.695444, accuracy: 0.650212, macro_f1: 0.647124, mean_iou: 0.479213, nmi: 0.068776, ari: 0.090186, subgraph_score: 0.884944, graph_auroc: 0.6831, graph_accuracy: 0.655}
    - seed: 3
      status: ok
      cpu_seconds: 1.1842
      metrics: {score: 0.71365, scorable_graphs: 197, pooled_auroc: 0.713831, pooled_ap: 0.699853, accuracy: 0.655697, macro_f1: 0.655689, mean_iou: 0.487754, nmi: 0.071207, ari: 0.096897, subgraph_score: 0.89069, graph_auroc: 0.6777, graph_accuracy: 0.64}
    - seed: 4
      status: ok
      cpu_seconds: 1.1778
      metrics: {score: 0.727945, scorable_graphs: 197, pooled_auroc: 0.727245, pooled_ap: 0.705799, accuracy: 0.670143, macro_f1: 0.669281, mean_iou: 0.503189, nmi: 0.086029, ari: 0.115726, subgraph_score: 0.93397, graph_auroc: 0.7169, graph_accuracy: 0.69}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.7719
      metrics: {score: 0.74321, scorable_graphs: 195, pooled_auroc: 0.741931, pooled_ap: 0.74, accuracy: 0.675825, macro_f1: 0.675816, mean_iou: 0.510367, nmi: 0.091181, ari: 0.12359, subgraph_score: 0.972095, graph_auroc: 0.9167, graph_accuracy: 0.815}
    - seed: 1
      status: ok
      cpu_seconds: 2.3799
      metrics: {score: 0.744275, scorable_graphs: 195, pooled_auroc: 0.743359, pooled_ap: 0.734973, accuracy: 0.67887, macro_f1: 0.678591, mean_iou: 0.513614, nmi: 0.094353, ari: 0.127909, subgraph_score: 0.97295, graph_auroc: 0.9078, graph_accuracy: 0.805}
    - seed: 2
      status: ok
      cpu_seconds: 3.2815
      metrics: {score: 0.744755, scorable_graphs: 195, pooled_auroc: 0.743671, pooled_ap: 0.739854, accuracy: 0.678089, macro_f1: 0.678089, mean_iou: 0.512961, nmi: 0.093674, ari: 0.126795, subgraph_score: 0.972095, graph_auroc: 0.9152, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 2.3893
      metrics: {score: 0.744142, scorable_graphs: 195, pooled_auroc: 0.743088, pooled_ap: 0.737898, accuracy: 0.679572, macro_f1: 0.679327, mean_iou: 0.514448, nmi: 0.095098, ari: 0.128917, subgraph_score: 0.972928, graph_auroc: 0.9057, graph_accuracy: 0.815}
    - seed: 4
      status: ok
      cpu_seconds: 2.4758
      metrics: {score: 0.745377, scorable_graphs: 195, pooled_auroc: 0.744081, pooled_ap: 0.74219, accuracy: 0.679728, macro_f1: 0.679634, mean_iou: 0.514758, nmi: 0.095245, ari: 0.129141, subgraph_score: 0.974082, graph_auroc: 0.9171, graph_accuracy: 0.815}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.2421
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.527255, subgraph_score: 0.489792, graph_auroc: 0.4863, graph_accuracy: 0.4975}
    - seed: 1
      status: ok
      cpu_seconds: 1.2527
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.492792, graph_auroc: 0.486187, graph_accuracy: 0.5}
    - seed: 2
      status: ok
      cpu_seconds: 1.2595
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.527255, subgraph_score: 0.489792, graph_auroc: 0.494812, graph_accuracy: 0.4975}
    - seed: 3
      status: ok
      cpu_seconds: 1.2684
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.630501, macro_f1: 0.458123, mean_iou: 0.350169, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.527255, subgraph_score: 0.489792, graph_auroc: 0.493225, graph_accuracy: 0.5}
    - seed: 4
      status: ok
      cpu_seconds: 1.2502
      metrics: {score: 0.500885, scorable_graphs: 200, pooled_auroc: 0.501616, pooled_ap: 0.100021, accuracy: 0.369499, macro_f1: 0.332136, mean_iou: 0.209993, nmi: 4.0e-06, ari: -0.000669, edge_score: 0.472745, subgraph_score: 0.505542, graph_auroc: 0.48395, graph_accuracy: 0.5025}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6594
      metrics: {score: 0.825529, scorable_graphs: 100, pooled_auroc: 0.824515, pooled_ap: 0.381487, accuracy: 0.902755, macro_f1: 0.67795, mean_iou: 0.578173, nmi: 0.136683, ari: 0.315492, subgraph_score: 0.995143, graph_auroc: 0.9281, graph_accuracy: 0.865}
    - seed: 1
      status: ok
      cpu_seconds: 1.669
      metrics: {score: 0.82753, scorable_graphs: 100, pooled_auroc: 0.828242, pooled_ap: 0.378694, accuracy: 0.905266, macro_f1: 0.672263, mean_iou: 0.574527, nmi: 0.129493, ari: 0.306445, subgraph_score: 0.996071, graph_auroc: 0.9209, graph_accuracy: 0.84}
    - seed: 2
      status: ok
      cpu_seconds: 1.769
      metrics: {score: 0.837858, scorable_graphs: 100, pooled_auroc: 0.835553, pooled_ap: 0.393661, accuracy: 0.904429, macro_f1: 0.682155, mean_iou: 0.581983, nmi: 0.142404, ari: 0.323647, subgraph_score: 1.0, graph_auroc: 0.9299, graph_accuracy: 0.85}
    - seed: 3
      status: ok
      cpu_seconds: 1.5824
      metrics: {score: 0.829735, scorable_graphs: 100, pooled_auroc: 0.827586, pooled_ap: 0.388864, accuracy: 0.906483, macro_f1: 0.682386, mean_iou: 0.582786, nmi: 0.142831, ari: 0.324933, subgraph_score: 0.9975, graph_auroc: 0.9444, graph_accuracy: 0.86}
    - seed: 4
      status: ok
      cpu_seconds: 1.4933
      metrics: {score: 0.828662, scorable_graphs: 100, pooled_auroc: 0.830037, pooled_ap: 0.391465, accuracy: 0.896972, macro_f1: 0.671208, mean_iou: 0.571178, nmi: 0.127973, ari: 0.301362, subgraph_score: 1.0, graph_auroc: 0.92, graph_accuracy: 0.84}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.8693
      metrics: {score: 0.583847, scorable_graphs: 100, pooled_auroc: 0.58242, pooled_ap: 0.060424, accuracy: 0.739693, macro_f1: 0.477562, mean_iou: 0.396175, nmi: 0.005852, ari: 0.027317, edge_score: 0.653068, subgraph_score: 0.740933, graph_auroc: 0.5102, graph_accuracy: 0.485}
    - seed: 1
      status: ok
      cpu_seconds: 1.8743
      metrics: {score: 0.583811, scorable_graphs: 100, pooled_auroc: 0.582329, pooled_ap: 0.060404, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.646351, subgraph_score: 0.715099, graph_auroc: 0.514, graph_accuracy: 0.495}
    - seed: 2
      status: ok
      cpu_seconds: 2.1978
      metrics: {score: 0.583184, scorable_graphs: 100, pooled_auroc: 0.581543, pooled_ap: 0.058864, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.645803, subgraph_score: 0.734365, graph_auroc: 0.5154, graph_accuracy: 0.515}
    - seed: 3
      status: ok
      cpu_seconds: 2.0447
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.647874, subgraph_score: 0.725357, graph_auroc: 0.5116, graph_accuracy: 0.485}
    - seed: 4
      status: ok
      cpu_seconds: 1.7713
      metrics: {score: 0.583786, scorable_graphs: 100, pooled_auroc: 0.582398, pooled_ap: 0.060422, accuracy: 0.727857, macro_f1: 0.472787, mean_iou: 0.3897, nmi: 0.005552, ari: 0.025136, edge_score: 0.651247, subgraph_score: 0.730298, graph_auroc: 0.5154, graph_accuracy: 0.495}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.1558
      metrics: {score: 0.65325, scorable_graphs: 702, pooled_auroc: 0.641993, pooled_ap: 0.379719, accuracy: 0.832948, macro_f1: 0.622382, mean_iou: 0.515266, nmi: 0.061314, ari: 0.192281}
    - seed: 1
      status: ok
      cpu_seconds: 5.1127
      metrics: {score: 0.651063, scorable_graphs: 702, pooled_auroc: 0.635322, pooled_ap: 0.365028, accuracy: 0.805951, macro_f1: 0.605604, mean_iou: 0.495071, nmi: 0.046936, ari: 0.158602}
    - seed: 2
      status: ok
      cpu_seconds: 5.0889
      metrics: {score: 0.635919, scorable_graphs: 702, pooled_auroc: 0.622207, pooled_ap: 0.365167, accuracy: 0.794541, macro_f1: 0.592309, mean_iou: 0.482446, nmi: 0.037067, ari: 0.136462}
    - seed: 3
      status: ok
      cpu_seconds: 3.2698
      metrics: {score: 0.631641, scorable_graphs: 702, pooled_auroc: 0.621596, pooled_ap: 0.372377, accuracy: 0.794839, macro_f1: 0.600038, mean_iou: 0.487754, nmi: 0.043444, ari: 0.148019}
    - seed: 4
      status: ok
      cpu_seconds: 2.804
      metrics: {score: 0.637633, scorable_graphs: 702, pooled_auroc: 0.619895, pooled_ap: 0.366634, accuracy: 0.820494, macro_f1: 0.607481, mean_iou: 0.500965, nmi: 0.047957, ari: 0.165217}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.1173
      metrics: {score: 0.886667, scorable_graphs: 184, pooled_auroc: 0.87259, pooled_ap: 0.250917, accuracy: 0.912119, macro_f1: 0.638505, mean_iou: 0.551775, nmi: 0.093114, ari: 0.249401, edge_score: 0.917846, subgraph_score: 0.845315, graph_auroc: 0.921581, graph_accuracy: 0.839869}
    - seed: 1
      status: ok
      cpu_seconds: 3.3486
      metrics: {score: 0.893041, scorable_graphs: 184, pooled_auroc: 0.876994, pooled_ap: 0.254015, accuracy: 0.911299, macro_f1: 0.642975, mean_iou: 0.554689, nmi: 0.098084, ari: 0.257213, edge_score: 0.927861, subgraph_score: 0.860298, graph_auroc: 0.922358, graph_accuracy: 0.843137}
    - seed: 2
      status: ok
      cpu_seconds: 4.742
      metrics: {score: 0.793476, scorable_graphs: 184, pooled_auroc: 0.774559, pooled_ap: 0.188596, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.876846, subgraph_score: 0.771383, graph_auroc: 0.887965, graph_accuracy: 0.840959}
    - seed: 3
      status: ok
      cpu_seconds: 2.9887
      metrics: {score: 0.765752, scorable_graphs: 184, pooled_auroc: 0.764862, pooled_ap: 0.184525, accuracy: 0.91258, macro_f1: 0.632434, mean_iou: 0.547664, nmi: 0.086575, ari: 0.238615, edge_score: 0.835388, subgraph_score: 0.791603, graph_auroc: 0.87945, graph_accuracy: 0.826797}
    - seed: 4
      status: ok
      cpu_seconds: 4.3398
      metrics: {score: 0.874561, scorable_graphs: 184, pooled_auroc: 0.864512, pooled_ap: 0.238592, accuracy: 0.912119, macro_f1: 0.638505, mean_iou: 0.551775, nmi: 0.093114, ari: 0.249401, edge_score: 0.906147, subgraph_score: 0.843655, graph_auroc: 0.924209, graph_accuracy: 0.851852}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.0719
      metrics: {score: 0.760799, scorable_graphs: 112, pooled_auroc: 0.681588, pooled_ap: 0.107391, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.736341, subgraph_score: 0.557977, graph_auroc: 0.918195, graph_accuracy: 0.884417}
    - seed: 1
      status: ok
      cpu_seconds: 2.166
      metrics: {score: 0.729032, scorable_graphs: 112, pooled_auroc: 0.668737, pooled_ap: 0.1132, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.689636, subgraph_score: 0.579613, graph_auroc: 0.918413, graph_accuracy: 0.881321}
    - seed: 2
      status: ok
      cpu_seconds: 2.1672
      metrics: {score: 0.499653, scorable_graphs: 112, pooled_auroc: 0.519292, pooled_ap: 0.078404, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.368044, subgraph_score: 0.249363, graph_auroc: 0.748594, graph_accuracy: 0.884417}
    - seed: 3
      status: ok
      cpu_seconds: 1.4317
      metrics: {score: 0.452889, scorable_graphs: 112, pooled_auroc: 0.499069, pooled_ap: 0.078918, accuracy: 0.929171, macro_f1: 0.549032, mean_iou: 0.500579, nmi: 0.023265, ari: 0.095639, edge_score: 0.368234, subgraph_score: 0.307467, graph_auroc: 0.753402, graph_accuracy: 0.884417}
    - seed: 4
      status: ok
      cpu_seconds: 2.6372
      metrics: {score: 0.662557, scorable_graphs: 112, pooled_auroc: 0.591954, pooled_ap: 0.086271, accuracy: 0.929752, macro_f1: 0.549672, mean_iou: 0.501149, nmi: 0.024096, ari: 0.097112, edge_score: 0.576227, subgraph_score: 0.328823, graph_auroc: 0.847172, graph_accuracy: 0.884417}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.3641
      metrics: {score: 0.979873, scorable_graphs: 47, pooled_auroc: 0.960065, pooled_ap: 0.331672, accuracy: 0.981853, macro_f1: 0.73638, mean_iou: 0.649609, nmi: 0.280433, ari: 0.46397, edge_score: 0.90669, subgraph_score: 0.930392, graph_auroc: 0.956284, graph_accuracy: 0.921811}
    - seed: 1
      status: ok
      cpu_seconds: 1.3101
      metrics: {score: 0.977018, scorable_graphs: 47, pooled_auroc: 0.959146, pooled_ap: 0.330518, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.897452, subgraph_score: 0.864636, graph_auroc: 0.958271, graph_accuracy: 0.923868}
    - seed: 2
      status: ok
      cpu_seconds: 1.3405
      metrics: {score: 0.952649, scorable_graphs: 47, pooled_auroc: 0.935191, pooled_ap: 0.311547, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.887539, subgraph_score: 0.832773, graph_auroc: 0.956865, graph_accuracy: 0.925926}
    - seed: 3
      status: ok
      cpu_seconds: 1.3052
      metrics: {score: 0.97398, scorable_graphs: 47, pooled_auroc: 0.957318, pooled_ap: 0.325653, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.903392, subgraph_score: 0.857283, graph_auroc: 0.95735, graph_accuracy: 0.925926}
    - seed: 4
      status: ok
      cpu_seconds: 1.3087
      metrics: {score: 0.970056, scorable_graphs: 47, pooled_auroc: 0.954862, pooled_ap: 0.328653, accuracy: 0.981951, macro_f1: 0.737074, mean_iou: 0.650239, nmi: 0.281916, ari: 0.465386, edge_score: 0.907115, subgraph_score: 0.930392, graph_auroc: 0.958513, graph_accuracy: 0.923868}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5481
      metrics: {score: 0.701537, scorable_graphs: 203, pooled_auroc: 0.703442, pooled_ap: 0.195352, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.920904, subgraph_score: 0.833333, graph_auroc: 0.854979, graph_accuracy: 0.788136}
    - seed: 1
      status: ok
      cpu_seconds: 2.4696
      metrics: {score: 0.70178, scorable_graphs: 203, pooled_auroc: 0.703812, pooled_ap: 0.19534, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.921256, subgraph_score: 0.833333, graph_auroc: 0.85538, graph_accuracy: 0.777966}
    - seed: 2
      status: ok
      cpu_seconds: 2.1537
      metrics: {score: 0.695813, scorable_graphs: 203, pooled_auroc: 0.697138, pooled_ap: 0.190723, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.918921, subgraph_score: 0.833333, graph_auroc: 0.785211, graph_accuracy: 0.715254}
    - seed: 3
      status: ok
      cpu_seconds: 2.4456
      metrics: {score: 0.537586, scorable_graphs: 203, pooled_auroc: 0.574916, pooled_ap: 0.141745, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.869973, subgraph_score: 0.833333, graph_auroc: 0.852637, graph_accuracy: 0.786441}
    - seed: 4
      status: ok
      cpu_seconds: 2.2478
      metrics: {score: 0.522724, scorable_graphs: 203, pooled_auroc: 0.559428, pooled_ap: 0.140617, accuracy: 0.932457, macro_f1: 0.644668, mean_iou: 0.562645, nmi: 0.106789, ari: 0.267758, edge_score: 0.867989, subgraph_score: 0.833333, graph_auroc: 0.788655, graph_accuracy: 0.708475}

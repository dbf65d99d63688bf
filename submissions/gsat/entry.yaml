format: 1
name: gsat
method: gsat
options: {}
family: explainer
built_in: true
authors: igibench contributors
description: Stochastic attention, trained with its GIN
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
      cpu_seconds: 4.7252
      metrics: {score: 0.822014, scorable_graphs: 400, pooled_auroc: 0.811992, pooled_ap: 0.740107, accuracy: 0.598752, macro_f1: 0.598253, mean_iou: 0.426814, nmi: 0.140557, ari: 0.156945, subgraph_score: 0.878333, graph_auroc: 0.947225, graph_accuracy: 0.8175}
    - seed: 1
      status: ok
      cpu_seconds: 6.0264
      metrics: {score: 0.810624, scorable_graphs: 400, pooled_auroc: 0.800504, pooled_ap: 0.717157, accuracy: 0.601281, macro_f1: 0.594311, mean_iou: 0.423276, nmi: 0.189818, ari: 0.14985, subgraph_score: 0.8825, graph_auroc: 0.971291, graph_accuracy: 0.85}
    - seed: 2
      status: ok
      cpu_seconds: 6.1969
      metrics: {score: 0.815031, scorable_graphs: 400, pooled_auroc: 0.797599, pooled_ap: 0.713069, accuracy: 0.605497, macro_f1: 0.597207, mean_iou: 0.426364, nmi: 0.21001, ari: 0.152948, subgraph_score: 0.911667, graph_auroc: 0.9639, graph_accuracy: 0.85}
    - seed: 3
      status: ok
      cpu_seconds: 4.2785
      metrics: {score: 0.838771, scorable_graphs: 400, pooled_auroc: 0.817923, pooled_ap: 0.741573, accuracy: 0.608363, macro_f1: 0.608528, mean_iou: 0.437345, nmi: 0.15304, ari: 0.169013, subgraph_score: 0.892917, graph_auroc: 0.94134, graph_accuracy: 0.825}
    - seed: 4
      status: ok
      cpu_seconds: 5.6582
      metrics: {score: 0.810312, scorable_graphs: 400, pooled_auroc: 0.787143, pooled_ap: 0.700644, accuracy: 0.568739, macro_f1: 0.561929, mean_iou: 0.392412, nmi: 0.172418, ari: 0.118754, subgraph_score: 0.876667, graph_auroc: 0.956566, graph_accuracy: 0.85}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6515
      metrics: {score: 0.606881, scorable_graphs: 192, pooled_auroc: 0.681154, pooled_ap: 0.688038, accuracy: 0.623414, macro_f1: 0.62282, mean_iou: 0.452414, nmi: 0.044399, ari: 0.060851, subgraph_score: 0.820797, graph_auroc: 0.9289, graph_accuracy: 0.84}
    - seed: 1
      status: ok
      cpu_seconds: 5.6234
      metrics: {score: 0.617791, scorable_graphs: 192, pooled_auroc: 0.680512, pooled_ap: 0.688832, accuracy: 0.621944, macro_f1: 0.62188, mean_iou: 0.451271, nmi: 0.043605, ari: 0.059408, subgraph_score: 0.820827, graph_auroc: 0.899, graph_accuracy: 0.815}
    - seed: 2
      status: ok
      cpu_seconds: 5.2754
      metrics: {score: 0.611688, scorable_graphs: 192, pooled_auroc: 0.683858, pooled_ap: 0.70325, accuracy: 0.620783, macro_f1: 0.620601, mean_iou: 0.44996, nmi: 0.042443, ari: 0.058281, subgraph_score: 0.832205, graph_auroc: 0.9304, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 5.5262
      metrics: {score: 0.594743, scorable_graphs: 192, pooled_auroc: 0.673156, pooled_ap: 0.661979, accuracy: 0.619313, macro_f1: 0.619298, mean_iou: 0.448542, nmi: 0.041478, ari: 0.056869, subgraph_score: 0.771538, graph_auroc: 0.9287, graph_accuracy: 0.865}
    - seed: 4
      status: ok
      cpu_seconds: 5.2792
      metrics: {score: 0.616946, scorable_graphs: 192, pooled_auroc: 0.685562, pooled_ap: 0.68774, accuracy: 0.632776, macro_f1: 0.632586, mean_iou: 0.46267, nmi: 0.051413, ari: 0.070446, subgraph_score: 0.819909, graph_auroc: 0.9191, graph_accuracy: 0.82}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.514
      metrics: {score: 0.796794, scorable_graphs: 197, pooled_auroc: 0.804872, pooled_ap: 0.800328, accuracy: 0.725608, macro_f1: 0.724527, mean_iou: 0.568333, nmi: 0.157324, ari: 0.203535, subgraph_score: 0.885356, graph_auroc: 0.7922, graph_accuracy: 0.71}
    - seed: 1
      status: ok
      cpu_seconds: 3.5483
      metrics: {score: 0.77893, scorable_graphs: 197, pooled_auroc: 0.786839, pooled_ap: 0.768083, accuracy: 0.71433, macro_f1: 0.713729, mean_iou: 0.555044, nmi: 0.138067, ari: 0.183686, subgraph_score: 0.889229, graph_auroc: 0.7932, graph_accuracy: 0.715}
    - seed: 2
      status: ok
      cpu_seconds: 3.4507
      metrics: {score: 0.816652, scorable_graphs: 197, pooled_auroc: 0.822867, pooled_ap: 0.819542, accuracy: 0.736346, macro_f1: 0.734613, mean_iou: 0.580999, nmi: 0.176769, ari: 0.223379, subgraph_score: 0.91561, graph_auroc: 0.8123, graph_accuracy: 0.695}
    - seed: 3
      status: ok
      cpu_seconds: 3.6523
      metrics: {score: 0.813457, scorable_graphs: 197, pooled_auroc: 0.822576, pooled_ap: 0.819962, accuracy: 0.741754, macro_f1: 0.740471, mean_iou: 0.588228, nmi: 0.183209, ari: 0.233721, subgraph_score: 0.927412, graph_auroc: 0.8074, graph_accuracy: 0.725}
    - seed: 4
      status: ok
      cpu_seconds: 3.6522
      metrics: {score: 0.8176, scorable_graphs: 197, pooled_auroc: 0.828267, pooled_ap: 0.823684, accuracy: 0.740827, macro_f1: 0.738935, mean_iou: 0.586453, nmi: 0.184886, ari: 0.231931, subgraph_score: 0.922867, graph_auroc: 0.822, graph_accuracy: 0.725}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.8284
      metrics: {score: 0.798173, scorable_graphs: 195, pooled_auroc: 0.824846, pooled_ap: 0.81592, accuracy: 0.759972, macro_f1: 0.75997, mean_iou: 0.612864, nmi: 0.205089, ari: 0.270285, subgraph_score: 0.956611, graph_auroc: 0.9087, graph_accuracy: 0.835}
    - seed: 1
      status: ok
      cpu_seconds: 5.295
      metrics: {score: 0.805702, scorable_graphs: 195, pooled_auroc: 0.828457, pooled_ap: 0.819014, accuracy: 0.763094, macro_f1: 0.763019, mean_iou: 0.616859, nmi: 0.211727, ari: 0.276818, subgraph_score: 0.970036, graph_auroc: 0.9074, graph_accuracy: 0.82}
    - seed: 2
      status: ok
      cpu_seconds: 4.279
      metrics: {score: 0.84474, scorable_graphs: 195, pooled_auroc: 0.861701, pooled_ap: 0.85929, accuracy: 0.785341, macro_f1: 0.785058, mean_iou: 0.646236, nmi: 0.250375, ari: 0.325624, subgraph_score: 0.969658, graph_auroc: 0.9074, graph_accuracy: 0.825}
    - seed: 3
      status: ok
      cpu_seconds: 4.0937
      metrics: {score: 0.835072, scorable_graphs: 195, pooled_auroc: 0.853605, pooled_ap: 0.857515, accuracy: 0.777691, macro_f1: 0.777596, mean_iou: 0.636143, nmi: 0.235602, ari: 0.308395, subgraph_score: 0.962892, graph_auroc: 0.9032, graph_accuracy: 0.84}
    - seed: 4
      status: ok
      cpu_seconds: 5.6341
      metrics: {score: 0.804311, scorable_graphs: 195, pooled_auroc: 0.829499, pooled_ap: 0.817047, accuracy: 0.765436, macro_f1: 0.765325, mean_iou: 0.619888, nmi: 0.214084, ari: 0.281769, subgraph_score: 0.960698, graph_auroc: 0.9123, graph_accuracy: 0.85}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.0357
      metrics: {score: 0.674691, scorable_graphs: 200, pooled_auroc: 0.651642, pooled_ap: 0.224785, edge_score: 0.699101, subgraph_score: 0.916, graph_auroc: 0.813775, graph_accuracy: 0.705}
    - seed: 1
      status: ok
      cpu_seconds: 5.8508
      metrics: {score: 0.627756, scorable_graphs: 200, pooled_auroc: 0.609631, pooled_ap: 0.182845, edge_score: 0.666022, subgraph_score: 0.8555, graph_auroc: 0.7371, graph_accuracy: 0.55}
    - seed: 2
      status: ok
      cpu_seconds: 5.6834
      metrics: {score: 0.530136, scorable_graphs: 200, pooled_auroc: 0.525864, pooled_ap: 0.117371, edge_score: 0.57316, subgraph_score: 0.623417, graph_auroc: 0.7501, graph_accuracy: 0.67}
    - seed: 3
      status: ok
      cpu_seconds: 5.7126
      metrics: {score: 0.588739, scorable_graphs: 200, pooled_auroc: 0.574047, pooled_ap: 0.131053, edge_score: 0.649282, subgraph_score: 0.7525, graph_auroc: 0.70995, graph_accuracy: 0.6}
    - seed: 4
      status: ok
      cpu_seconds: 5.8032
      metrics: {score: 0.607301, scorable_graphs: 200, pooled_auroc: 0.595446, pooled_ap: 0.17864, edge_score: 0.609503, subgraph_score: 0.800583, graph_auroc: 0.80875, graph_accuracy: 0.7375}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.3668
      metrics: {score: 0.892447, scorable_graphs: 100, pooled_auroc: 0.853225, pooled_ap: 0.452513, subgraph_score: 0.990071, graph_auroc: 0.9644, graph_accuracy: 0.895}
    - seed: 1
      status: ok
      cpu_seconds: 4.3782
      metrics: {score: 0.881523, scorable_graphs: 100, pooled_auroc: 0.811181, pooled_ap: 0.537845, subgraph_score: 0.984405, graph_auroc: 0.9664, graph_accuracy: 0.905}
    - seed: 2
      status: ok
      cpu_seconds: 4.1042
      metrics: {score: 0.904711, scorable_graphs: 100, pooled_auroc: 0.863051, pooled_ap: 0.526603, subgraph_score: 0.981833, graph_auroc: 0.964, graph_accuracy: 0.855}
    - seed: 3
      status: ok
      cpu_seconds: 4.3154
      metrics: {score: 0.885159, scorable_graphs: 100, pooled_auroc: 0.824957, pooled_ap: 0.516338, subgraph_score: 0.977333, graph_auroc: 0.958, graph_accuracy: 0.885}
    - seed: 4
      status: ok
      cpu_seconds: 4.3617
      metrics: {score: 0.892874, scorable_graphs: 100, pooled_auroc: 0.817934, pooled_ap: 0.525869, subgraph_score: 0.996, graph_auroc: 0.9663, graph_accuracy: 0.905}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9983
      metrics: {score: 0.924944, scorable_graphs: 100, pooled_auroc: 0.935263, pooled_ap: 0.691242, edge_score: 0.935748, subgraph_score: 0.938909, graph_auroc: 0.8594, graph_accuracy: 0.81}
    - seed: 1
      status: ok
      cpu_seconds: 5.6971
      metrics: {score: 0.8314, scorable_graphs: 100, pooled_auroc: 0.845258, pooled_ap: 0.603598, edge_score: 0.846246, subgraph_score: 0.882302, graph_auroc: 0.8653, graph_accuracy: 0.82}
    - seed: 2
      status: ok
      cpu_seconds: 5.1125
      metrics: {score: 0.815208, scorable_graphs: 100, pooled_auroc: 0.825223, pooled_ap: 0.59878, edge_score: 0.811082, subgraph_score: 0.886012, graph_auroc: 0.8591, graph_accuracy: 0.7}
    - seed: 3
      status: ok
      cpu_seconds: 5.4363
      metrics: {score: 0.709015, scorable_graphs: 100, pooled_auroc: 0.713668, pooled_ap: 0.319824, edge_score: 0.76744, subgraph_score: 0.825238, graph_auroc: 0.7555, graph_accuracy: 0.705}
    - seed: 4
      status: ok
      cpu_seconds: 4.9286
      metrics: {score: 0.907406, scorable_graphs: 100, pooled_auroc: 0.909071, pooled_ap: 0.601856, edge_score: 0.917713, subgraph_score: 0.946806, graph_auroc: 0.8015, graph_accuracy: 0.735}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.317
      metrics: {score: 0.638579, scorable_graphs: 702, pooled_auroc: 0.608929, pooled_ap: 0.249029}
    - seed: 1
      status: ok
      cpu_seconds: 5.38
      metrics: {score: 0.628449, scorable_graphs: 702, pooled_auroc: 0.597851, pooled_ap: 0.267738}
    - seed: 2
      status: ok
      cpu_seconds: 4.9632
      metrics: {score: 0.6644, scorable_graphs: 702, pooled_auroc: 0.634191, pooled_ap: 0.245766}
    - seed: 3
      status: ok
      cpu_seconds: 5.1505
      metrics: {score: 0.649348, scorable_graphs: 702, pooled_auroc: 0.616828, pooled_ap: 0.245518}
    - seed: 4
      status: ok
      cpu_seconds: 5.067
      metrics: {score: 0.595323, scorable_graphs: 702, pooled_auroc: 0.584409, pooled_ap: 0.217419}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9853
      metrics: {score: 0.841531, scorable_graphs: 184, pooled_auroc: 0.735265, pooled_ap: 0.411238, edge_score: 0.855529, subgraph_score: 0.82583, graph_auroc: 0.987724, graph_accuracy: 0.973856}
    - seed: 1
      status: ok
      cpu_seconds: 5.3667
      metrics: {score: 0.932058, scorable_graphs: 184, pooled_auroc: 0.781461, pooled_ap: 0.420761, edge_score: 0.941895, subgraph_score: 0.890154, graph_auroc: 0.996513, graph_accuracy: 0.981481}
    - seed: 2
      status: ok
      cpu_seconds: 4.2377
      metrics: {score: 0.929092, scorable_graphs: 184, pooled_auroc: 0.819023, pooled_ap: 0.365651, edge_score: 0.935587, subgraph_score: 0.898034, graph_auroc: 0.982726, graph_accuracy: 0.949891}
    - seed: 3
      status: ok
      cpu_seconds: 5.5403
      metrics: {score: 0.955073, scorable_graphs: 184, pooled_auroc: 0.778254, pooled_ap: 0.534334, edge_score: 0.958507, subgraph_score: 0.937547, graph_auroc: 0.994195, graph_accuracy: 0.976035}
    - seed: 4
      status: ok
      cpu_seconds: 5.6532
      metrics: {score: 0.906895, scorable_graphs: 184, pooled_auroc: 0.728399, pooled_ap: 0.351891, edge_score: 0.893383, subgraph_score: 0.852964, graph_auroc: 0.998564, graph_accuracy: 0.990196}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.6584
      metrics: {score: 0.889763, scorable_graphs: 112, pooled_auroc: 0.679849, pooled_ap: 0.165872, edge_score: 0.922874, subgraph_score: 0.980428, graph_auroc: 0.994624, graph_accuracy: 0.983488}
    - seed: 1
      status: ok
      cpu_seconds: 5.3142
      metrics: {score: 0.904906, scorable_graphs: 112, pooled_auroc: 0.708437, pooled_ap: 0.145532, edge_score: 0.925655, subgraph_score: 0.992355, graph_auroc: 0.998771, graph_accuracy: 0.988648}
    - seed: 2
      status: ok
      cpu_seconds: 5.3004
      metrics: {score: 0.86975, scorable_graphs: 112, pooled_auroc: 0.65031, pooled_ap: 0.237942, edge_score: 0.884423, subgraph_score: 0.987232, graph_auroc: 0.999771, graph_accuracy: 0.995872}
    - seed: 3
      status: ok
      cpu_seconds: 5.2267
      metrics: {score: 0.939611, scorable_graphs: 112, pooled_auroc: 0.681639, pooled_ap: 0.391225, edge_score: 0.975594, subgraph_score: 0.997324, graph_auroc: 0.999219, graph_accuracy: 0.988648}
    - seed: 4
      status: ok
      cpu_seconds: 5.6214
      metrics: {score: 0.893462, scorable_graphs: 112, pooled_auroc: 0.667179, pooled_ap: 0.228572, edge_score: 0.947178, subgraph_score: 0.990214, graph_auroc: 0.998864, graph_accuracy: 0.987616}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3927
      metrics: {score: 0.918765, scorable_graphs: 47, pooled_auroc: 0.532329, pooled_ap: 0.037464, edge_score: 0.920895, subgraph_score: 0.89993, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 1
      status: ok
      cpu_seconds: 5.3325
      metrics: {score: 0.966614, scorable_graphs: 47, pooled_auroc: 0.925041, pooled_ap: 0.438782, edge_score: 0.977325, subgraph_score: 0.990196, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 4.5997
      metrics: {score: 0.937308, scorable_graphs: 47, pooled_auroc: 0.841518, pooled_ap: 0.447843, edge_score: 0.976264, subgraph_score: 0.922899, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 4.6712
      metrics: {score: 0.884359, scorable_graphs: 47, pooled_auroc: 0.755374, pooled_ap: 0.052236, edge_score: 0.833316, subgraph_score: 0.871744, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 4
      status: ok
      cpu_seconds: 5.3986
      metrics: {score: 0.921818, scorable_graphs: 47, pooled_auroc: 0.579382, pooled_ap: 0.039757, edge_score: 0.930124, subgraph_score: 0.870518, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4989
      metrics: {score: 0.98326, scorable_graphs: 203, pooled_auroc: 0.92819, pooled_ap: 0.596928, edge_score: 0.989322, subgraph_score: 1.0, graph_auroc: 0.958274, graph_accuracy: 0.89661}
    - seed: 1
      status: ok
      cpu_seconds: 5.5603
      metrics: {score: 0.919486, scorable_graphs: 203, pooled_auroc: 0.806531, pooled_ap: 0.448077, edge_score: 0.925857, subgraph_score: 1.0, graph_auroc: 0.964143, graph_accuracy: 0.901695}
    - seed: 2
      status: ok
      cpu_seconds: 5.0915
      metrics: {score: 0.699664, scorable_graphs: 203, pooled_auroc: 0.718291, pooled_ap: 0.078287, edge_score: 0.674057, subgraph_score: 0.277778, graph_auroc: 0.968216, graph_accuracy: 0.905085}
    - seed: 3
      status: ok
      cpu_seconds: 5.1088
      metrics: {score: 0.982862, scorable_graphs: 203, pooled_auroc: 0.969898, pooled_ap: 0.617916, edge_score: 0.981167, subgraph_score: 1.0, graph_auroc: 0.957434, graph_accuracy: 0.90339}
    - seed: 4
      status: ok
      cpu_seconds: 5.6793
      metrics: {score: 0.790679, scorable_graphs: 203, pooled_auroc: 0.776395, pooled_ap: 0.140782, edge_score: 0.768956, subgraph_score: 0.611111, graph_auroc: 0.969654, graph_accuracy: 0.905085}
  igi-synthetic:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2867
      metrics: {score: 0.99625, scorable_graphs: 20, pooled_auroc: 0.997145, pooled_ap: 0.995778, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931191, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9825, paper_nmi: 0.876195, paper_ari: 0.922805, paper_macro_f1: 0.973301, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.0461
      metrics: {score: 0.995969, scorable_graphs: 20, pooled_auroc: 0.997422, pooled_ap: 0.996511, accuracy: 0.9795, macro_f1: 0.979491, mean_iou: 0.959807, nmi: 0.875889, ari: 0.919641, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9795, paper_nmi: 0.851329, paper_ari: 0.909786, paper_macro_f1: 0.969056, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.19
      metrics: {score: 0.996063, scorable_graphs: 20, pooled_auroc: 0.997456, pooled_ap: 0.996903, accuracy: 0.9815, macro_f1: 0.981494, mean_iou: 0.96366, nmi: 0.885267, ari: 0.927333, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9815, paper_nmi: 0.867482, paper_ari: 0.918875, paper_macro_f1: 0.97218, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.0833
      metrics: {score: 0.99625, scorable_graphs: 20, pooled_auroc: 0.997568, pooled_ap: 0.996999, accuracy: 0.9805, macro_f1: 0.980493, mean_iou: 0.961732, nmi: 0.880542, ari: 0.923483, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9805, paper_nmi: 0.85418, paper_ari: 0.913743, paper_macro_f1: 0.970449, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.0765
      metrics: {score: 0.995625, scorable_graphs: 20, pooled_auroc: 0.996656, pooled_ap: 0.995321, accuracy: 0.9775, macro_f1: 0.977489, mean_iou: 0.955969, nmi: 0.86679, ari: 0.911981, graph_auroc: 1.0, graph_accuracy: 1.0, paper_accuracy: 0.9775, paper_nmi: 0.845052, paper_ari: 0.901841, paper_macro_f1: 0.96614, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  pheme-charliehebdo:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5119
      metrics: {score: 0.668089, scorable_graphs: 236, pooled_auroc: 0.664795, pooled_ap: 0.22896}
    - seed: 1
      status: ok
      cpu_seconds: 4.3999
      metrics: {score: 0.677813, scorable_graphs: 236, pooled_auroc: 0.609017, pooled_ap: 0.296303}
    - seed: 2
      status: ok
      cpu_seconds: 5.5027
      metrics: {score: 0.668465, scorable_graphs: 236, pooled_auroc: 0.650613, pooled_ap: 0.207869}
    - seed: 3
      status: ok
      cpu_seconds: 4.5035
      metrics: {score: 0.623872, scorable_graphs: 236, pooled_auroc: 0.618962, pooled_ap: 0.228842}
    - seed: 4
      status: ok
      cpu_seconds: 4.9362
      metrics: {score: 0.649813, scorable_graphs: 236, pooled_auroc: 0.593863, pooled_ap: 0.274778}
  pheme-ferguson:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9658
      metrics: {score: 0.628863, scorable_graphs: 145, pooled_auroc: 0.600936, pooled_ap: 0.221532}
    - seed: 1
      status: ok
      cpu_seconds: 4.2852
      metrics: {score: 0.54981, scorable_graphs: 145, pooled_auroc: 0.543407, pooled_ap: 0.189539}
    - seed: 2
      status: ok
      cpu_seconds: 4.1625
      metrics: {score: 0.559869, scorable_graphs: 145, pooled_auroc: 0.534516, pooled_ap: 0.149021}
    - seed: 3
      status: ok
      cpu_seconds: 4.3832
      metrics: {score: 0.638776, scorable_graphs: 145, pooled_auroc: 0.603013, pooled_ap: 0.22969}
    - seed: 4
      status: ok
      cpu_seconds: 4.2904
      metrics: {score: 0.655376, scorable_graphs: 145, pooled_auroc: 0.615659, pooled_ap: 0.227532}
  pheme-germanwings-crash:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.9503
      metrics: {score: 0.557343, scorable_graphs: 48, pooled_auroc: 0.543065, pooled_ap: 0.161539}
    - seed: 1
      status: ok
      cpu_seconds: 3.7844
      metrics: {score: 0.521293, scorable_graphs: 48, pooled_auroc: 0.592788, pooled_ap: 0.182719}
    - seed: 2
      status: ok
      cpu_seconds: 3.4508
      metrics: {score: 0.541948, scorable_graphs: 48, pooled_auroc: 0.505458, pooled_ap: 0.127904}
    - seed: 3
      status: ok
      cpu_seconds: 3.7908
      metrics: {score: 0.417731, scorable_graphs: 48, pooled_auroc: 0.478903, pooled_ap: 0.125883}
    - seed: 4
      status: ok
      cpu_seconds: 3.8284
      metrics: {score: 0.558209, scorable_graphs: 48, pooled_auroc: 0.517962, pooled_ap: 0.131539}
  pheme-ottawashooting:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.2942
      metrics: {score: 0.60979, scorable_graphs: 118, pooled_auroc: 0.598892, pooled_ap: 0.257045}
    - seed: 1
      status: ok
      cpu_seconds: 4.0386
      metrics: {score: 0.660192, scorable_graphs: 118, pooled_auroc: 0.638921, pooled_ap: 0.293426}
    - seed: 2
      status: ok
      cpu_seconds: 4.0675
      metrics: {score: 0.636872, scorable_graphs: 118, pooled_auroc: 0.611876, pooled_ap: 0.27545}
    - seed: 3
      status: ok
      cpu_seconds: 3.9373
      metrics: {score: 0.608575, scorable_graphs: 118, pooled_auroc: 0.603381, pooled_ap: 0.250162}
    - seed: 4
      status: ok
      cpu_seconds: 4.2391
      metrics: {score: 0.629984, scorable_graphs: 118, pooled_auroc: 0.609215, pooled_ap: 0.294298}
  pheme-sydneysiege:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5575
      metrics: {score: 0.649027, scorable_graphs: 155, pooled_auroc: 0.635966, pooled_ap: 0.228742}
    - seed: 1
      status: ok
      cpu_seconds: 3.9515
      metrics: {score: 0.610604, scorable_graphs: 155, pooled_auroc: 0.596004, pooled_ap: 0.189631}
    - seed: 2
      status: ok
      cpu_seconds: 4.2831
      metrics: {score: 0.659695, scorable_graphs: 155, pooled_auroc: 0.611877, pooled_ap: 0.221626}
    - seed: 3
      status: ok
      cpu_seconds: 3.7207
      metrics: {score: 0.660052, scorable_graphs: 155, pooled_auroc: 0.593412, pooled_ap: 0.192522}
    - seed: 4
      status: ok
      cpu_seconds: 4.027
      metrics: {score: 0.533586, scorable_graphs: 155, pooled_auroc: 0.544094, pooled_ap: 0.166595}
  igi-synthetic[setting=seen]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.7393
      metrics: {score: 0.99625, scorable_graphs: 20, pooled_auroc: 0.997503, pooled_ap: 0.996692, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931191, paper_accuracy: 0.9825, paper_nmi: 0.874418, paper_ari: 0.922949, paper_macro_f1: 0.973493, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 4.1679
      metrics: {score: 0.996625, scorable_graphs: 20, pooled_auroc: 0.997881, pooled_ap: 0.997363, accuracy: 0.9855, macro_f1: 0.985497, mean_iou: 0.971409, nmi: 0.904992, ari: 0.942812, paper_accuracy: 0.9855, paper_nmi: 0.889519, paper_ari: 0.935647, paper_macro_f1: 0.977988, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.086
      metrics: {score: 0.995594, scorable_graphs: 20, pooled_auroc: 0.997392, pooled_ap: 0.996902, accuracy: 0.979, macro_f1: 0.978991, mean_iou: 0.958846, nmi: 0.873589, ari: 0.917723, paper_accuracy: 0.979, paper_nmi: 0.855756, paper_ari: 0.908816, paper_macro_f1: 0.968741, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.3464
      metrics: {score: 0.996375, scorable_graphs: 20, pooled_auroc: 0.998035, pooled_ap: 0.997714, accuracy: 0.9795, macro_f1: 0.979491, mean_iou: 0.959807, nmi: 0.875889, ari: 0.919641, paper_accuracy: 0.9795, paper_nmi: 0.849552, paper_ari: 0.909664, paper_macro_f1: 0.969036, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.3248
      metrics: {score: 0.995875, scorable_graphs: 20, pooled_auroc: 0.997088, pooled_ap: 0.996157, accuracy: 0.978, macro_f1: 0.977989, mean_iou: 0.956927, nmi: 0.86904, ari: 0.913893, paper_accuracy: 0.978, paper_nmi: 0.846302, paper_ari: 0.903426, paper_macro_f1: 0.966625, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  igi-synthetic[setting=new-nodes]:
    version: 1
    fingerprint: 26456bf02563d9a75e801794349d6c09
    setting: new-nodes
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.6463
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.995775, pooled_ap: 0.993082, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.926573, paper_ari: 0.946312, paper_macro_f1: 0.982079, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 1
      status: ok
      cpu_seconds: 3.9824
      metrics: {score: 0.99375, scorable_graphs: 20, pooled_auroc: 0.994975, pooled_ap: 0.992497, accuracy: 0.9875, macro_f1: 0.987498, mean_iou: 0.975305, nmi: 0.915425, ari: 0.950501, paper_accuracy: 0.9875, paper_nmi: 0.924867, paper_ari: 0.945269, paper_macro_f1: 0.981334, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 2
      status: ok
      cpu_seconds: 4.33
      metrics: {score: 0.994531, scorable_graphs: 20, pooled_auroc: 0.996075, pooled_ap: 0.994642, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.908475, paper_ari: 0.933488, paper_macro_f1: 0.977005, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 3
      status: ok
      cpu_seconds: 4.0591
      metrics: {score: 0.996094, scorable_graphs: 20, pooled_auroc: 0.998, pooled_ap: 0.997789, accuracy: 0.985, macro_f1: 0.984997, mean_iou: 0.970437, nmi: 0.902448, ari: 0.940752, paper_accuracy: 0.985, paper_nmi: 0.910181, paper_ari: 0.934531, paper_macro_f1: 0.97775, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
    - seed: 4
      status: ok
      cpu_seconds: 4.3481
      metrics: {score: 0.994531, scorable_graphs: 20, pooled_auroc: 0.99475, pooled_ap: 0.99112, accuracy: 0.9825, macro_f1: 0.982495, mean_iou: 0.965592, nmi: 0.890071, ari: 0.931052, paper_accuracy: 0.9825, paper_nmi: 0.902713, paper_ari: 0.925578, paper_macro_f1: 0.974667, constant_accuracy: 0.5, constant_nmi: 0.0, constant_ari: 0.0, constant_macro_f1: 0.305556}
  sbm-multiclass:
    version: 1
    fingerprint: c3354b98585aa8b389ccb4ddf8fcbaeb
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3948
      metrics: {score: 0.88245, scorable_graphs: 200, pooled_auroc: 0.896322, pooled_ap: 0.775829, accuracy: 0.725263, macro_f1: 0.724758, mean_iou: 0.568452, nmi: 0.359989, ari: 0.402072, subgraph_score: 0.980354, graph_auroc: 0.928067, graph_accuracy: 0.73}
    - seed: 1
      status: ok
      cpu_seconds: 5.8517
      metrics: {score: 0.855974, scorable_graphs: 200, pooled_auroc: 0.873281, pooled_ap: 0.736301, accuracy: 0.695192, macro_f1: 0.694872, mean_iou: 0.532476, nmi: 0.316998, ari: 0.352438, subgraph_score: 0.971807, graph_auroc: 0.9306, graph_accuracy: 0.765}
    - seed: 2
      status: ok
      cpu_seconds: 5.8936
      metrics: {score: 0.834595, scorable_graphs: 200, pooled_auroc: 0.858159, pooled_ap: 0.708494, accuracy: 0.683519, macro_f1: 0.683351, mean_iou: 0.519032, nmi: 0.303275, ari: 0.333157, subgraph_score: 0.955708, graph_auroc: 0.930233, graph_accuracy: 0.785}
    - seed: 3
      status: ok
      cpu_seconds: 5.7286
      metrics: {score: 0.862331, scorable_graphs: 200, pooled_auroc: 0.880831, pooled_ap: 0.747049, accuracy: 0.71359, macro_f1: 0.713302, mean_iou: 0.554415, nmi: 0.342602, ari: 0.381942, subgraph_score: 0.976918, graph_auroc: 0.935933, graph_accuracy: 0.795}
    - seed: 4
      status: ok
      cpu_seconds: 5.806
      metrics: {score: 0.866817, scorable_graphs: 200, pooled_auroc: 0.88394, pooled_ap: 0.754398, accuracy: 0.707947, macro_f1: 0.707575, mean_iou: 0.547567, nmi: 0.335249, ari: 0.372916, subgraph_score: 0.972737, graph_auroc: 0.928867, graph_accuracy: 0.765}
  sbm-proportion:
    version: 1
    fingerprint: 59faff967a873f87c85307f3b7682066
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.9181
      metrics: {score: 0.856721, scorable_graphs: 195, pooled_auroc: 0.869445, pooled_ap: 0.862424, subgraph_score: 0.974431, graph_r2: 0.737781, graph_mae: 0.081586}
    - seed: 1
      status: ok
      cpu_seconds: 4.4459
      metrics: {score: 0.843867, scorable_graphs: 195, pooled_auroc: 0.862633, pooled_ap: 0.850656, subgraph_score: 0.97518, graph_r2: 0.741726, graph_mae: 0.08237}
    - seed: 2
      status: ok
      cpu_seconds: 4.9682
      metrics: {score: 0.827189, scorable_graphs: 195, pooled_auroc: 0.848071, pooled_ap: 0.827497, subgraph_score: 0.96889, graph_r2: 0.739028, graph_mae: 0.081098}
    - seed: 3
      status: ok
      cpu_seconds: 4.1296
      metrics: {score: 0.84806, scorable_graphs: 195, pooled_auroc: 0.865688, pooled_ap: 0.861438, subgraph_score: 0.970485, graph_r2: 0.722155, graph_mae: 0.086172}
    - seed: 4
      status: ok
      cpu_seconds: 4.6114
      metrics: {score: 0.855593, scorable_graphs: 195, pooled_auroc: 0.872273, pooled_ap: 0.85934, subgraph_score: 0.976824, graph_r2: 0.747227, graph_mae: 0.080806}
  sbm-shift:
    version: 1
    fingerprint: dab31a22ba00499ded80c6be0c8cba33
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.734
      metrics: {score: 0.862291, scorable_graphs: 100, pooled_auroc: 0.839147, pooled_ap: 0.334945, subgraph_score: 0.96531, graph_auroc: 0.9157, graph_accuracy: 0.725}
    - seed: 1
      status: ok
      cpu_seconds: 5.7989
      metrics: {score: 0.735711, scorable_graphs: 100, pooled_auroc: 0.716421, pooled_ap: 0.283301, subgraph_score: 0.806548, graph_auroc: 0.9117, graph_accuracy: 0.855}
    - seed: 2
      status: ok
      cpu_seconds: 5.1947
      metrics: {score: 0.857067, scorable_graphs: 100, pooled_auroc: 0.846715, pooled_ap: 0.349614, subgraph_score: 0.943738, graph_auroc: 0.887, graph_accuracy: 0.725}
    - seed: 3
      status: ok
      cpu_seconds: 5.522
      metrics: {score: 0.797042, scorable_graphs: 100, pooled_auroc: 0.771583, pooled_ap: 0.290639, subgraph_score: 0.901071, graph_auroc: 0.9024, graph_accuracy: 0.72}
    - seed: 4
      status: ok
      cpu_seconds: 5.792
      metrics: {score: 0.773744, scorable_graphs: 100, pooled_auroc: 0.760367, pooled_ap: 0.263415, subgraph_score: 0.862976, graph_auroc: 0.8781, graph_accuracy: 0.725}
  mol-benzene:
    version: 1
    fingerprint: b389af302074d6852fad0d5c72a91b83
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.2481
      metrics: {score: 0.994479, scorable_graphs: 999, pooled_auroc: 0.946626, pooled_ap: 0.814092, edge_score: 0.99241, subgraph_score: 0.998729, graph_auroc: 0.999954, graph_accuracy: 0.982}
    - seed: 1
      status: ok
      cpu_seconds: 5.3281
      metrics: {score: 0.991895, scorable_graphs: 999, pooled_auroc: 0.953704, pooled_ap: 0.86032, edge_score: 0.990794, subgraph_score: 0.99882, graph_auroc: 0.999964, graph_accuracy: 0.991}
    - seed: 2
      status: ok
      cpu_seconds: 4.9915
      metrics: {score: 0.986739, scorable_graphs: 999, pooled_auroc: 0.941081, pooled_ap: 0.845302, edge_score: 0.988097, subgraph_score: 0.998003, graph_auroc: 0.999973, graph_accuracy: 0.9975}
    - seed: 3
      status: ok
      cpu_seconds: 5.1656
      metrics: {score: 0.994943, scorable_graphs: 999, pooled_auroc: 0.94859, pooled_ap: 0.817166, edge_score: 0.991104, subgraph_score: 0.998275, graph_auroc: 0.99989, graph_accuracy: 0.98}
    - seed: 4
      status: ok
      cpu_seconds: 4.8219
      metrics: {score: 0.986768, scorable_graphs: 999, pooled_auroc: 0.920139, pooled_ap: 0.801155, edge_score: 0.987674, subgraph_score: 0.998956, graph_auroc: 0.999973, graph_accuracy: 0.998}
  mol-crippen:
    version: 1
    fingerprint: 376ff0947358c6cb2c12f3a3da4921f2
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 5.3497
      metrics: {score: 0.82648, scorable_graphs: 226, pooled_auroc: 0.828327, subgraph_score: 0.879842, graph_r2: 0.977101, graph_mae: 0.212574}
    - seed: 1
      status: ok
      cpu_seconds: 5.2972
      metrics: {score: 0.841178, scorable_graphs: 226, pooled_auroc: 0.839738, subgraph_score: 0.880497, graph_r2: 0.969797, graph_mae: 0.25292}
    - seed: 2
      status: ok
      cpu_seconds: 4.6897
      metrics: {score: 0.703968, scorable_graphs: 226, pooled_auroc: 0.761672, subgraph_score: 0.871001, graph_r2: 0.971474, graph_mae: 0.246457}
    - seed: 3
      status: ok
      cpu_seconds: 5.699
      metrics: {score: 0.847723, scorable_graphs: 226, pooled_auroc: 0.85441, subgraph_score: 0.881935, graph_r2: 0.971907, graph_mae: 0.253348}
    - seed: 4
      status: ok
      cpu_seconds: 5.7049
      metrics: {score: 0.731726, scorable_graphs: 226, pooled_auroc: 0.7876, subgraph_score: 0.901284, graph_r2: 0.962322, graph_mae: 0.258135}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.0096
      metrics: {score: 0.995658, scorable_graphs: 133, pooled_auroc: 0.865578, pooled_ap: 0.662035, edge_score: 0.99495, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.998997}
    - seed: 1
      status: ok
      cpu_seconds: 5.3003
      metrics: {score: 0.987545, scorable_graphs: 133, pooled_auroc: 0.909972, pooled_ap: 0.703388, edge_score: 0.990718, subgraph_score: 0.998496, graph_auroc: 0.999974, graph_accuracy: 0.995988}
    - seed: 2
      status: ok
      cpu_seconds: 5.1737
      metrics: {score: 0.977914, scorable_graphs: 133, pooled_auroc: 0.899011, pooled_ap: 0.63129, edge_score: 0.986305, subgraph_score: 0.995865, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 4.8147
      metrics: {score: 0.976317, scorable_graphs: 133, pooled_auroc: 0.901201, pooled_ap: 0.651877, edge_score: 0.987187, subgraph_score: 0.99411, graph_auroc: 0.999643, graph_accuracy: 0.992979}
    - seed: 4
      status: ok
      cpu_seconds: 5.0155
      metrics: {score: 0.987545, scorable_graphs: 133, pooled_auroc: 0.89474, pooled_ap: 0.599813, edge_score: 0.990962, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
  mol-pharmacophore:
    version: 1
    fingerprint: 96496b5ae2a76b2dcc7a2a8e2b0c0bd0
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 6.9461
      metrics: {score: 0.542271, scorable_graphs: 1724, pooled_auroc: 0.52501, pooled_ap: 0.047682, subgraph_score: 0.598989, graph_auroc: 0.793396, graph_accuracy: 0.723333}
    - seed: 1
      status: ok
      cpu_seconds: 6.9407
      metrics: {score: 0.541297, scorable_graphs: 1724, pooled_auroc: 0.551877, pooled_ap: 0.052447, subgraph_score: 0.620904, graph_auroc: 0.818782, graph_accuracy: 0.758}
    - seed: 2
      status: ok
      cpu_seconds: 6.4382
      metrics: {score: 0.600073, scorable_graphs: 1724, pooled_auroc: 0.595102, pooled_ap: 0.064828, subgraph_score: 0.644508, graph_auroc: 0.810254, graph_accuracy: 0.747667}
    - seed: 3
      status: ok
      cpu_seconds: 6.3391
      metrics: {score: 0.463118, scorable_graphs: 1724, pooled_auroc: 0.4713, pooled_ap: 0.037242, subgraph_score: 0.528695, graph_auroc: 0.825655, graph_accuracy: 0.768667}
    - seed: 4
      status: ok
      cpu_seconds: 6.3413
      metrics: {score: 0.634693, scorable_graphs: 1724, pooled_auroc: 0.619769, pooled_ap: 0.060938, subgraph_score: 0.816673, graph_auroc: 0.817814, graph_accuracy: 0.76}
  pheme-charliehebdo[setting=new-graphs]:
    version: 1
    fingerprint: 6cc07e462ff55bee4e02f54abfe5c94f
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.1078
      metrics: {score: 0.640107, scorable_graphs: 236, pooled_auroc: 0.614864, pooled_ap: 0.244047, graph_auroc: 0.700889, graph_accuracy: 0.804819}
    - seed: 1
      status: ok
      cpu_seconds: 4.227
      metrics: {score: 0.674824, scorable_graphs: 236, pooled_auroc: 0.643682, pooled_ap: 0.254418, graph_auroc: 0.729175, graph_accuracy: 0.792771}
    - seed: 2
      status: ok
      cpu_seconds: 4.5166
      metrics: {score: 0.658559, scorable_graphs: 236, pooled_auroc: 0.633251, pooled_ap: 0.248042, graph_auroc: 0.73389, graph_accuracy: 0.814458}
    - seed: 3
      status: ok
      cpu_seconds: 4.6217
      metrics: {score: 0.623098, scorable_graphs: 236, pooled_auroc: 0.608796, pooled_ap: 0.224458, graph_auroc: 0.726631, graph_accuracy: 0.809639}
    - seed: 4
      status: ok
      cpu_seconds: 4.3502
      metrics: {score: 0.629242, scorable_graphs: 236, pooled_auroc: 0.618132, pooled_ap: 0.269929, graph_auroc: 0.703059, graph_accuracy: 0.790361}
  pheme-ferguson[setting=new-graphs]:
    version: 1
    fingerprint: 1bb05be85125afef25fdbcbcd1a63667
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.5922
      metrics: {score: 0.581363, scorable_graphs: 145, pooled_auroc: 0.554226, pooled_ap: 0.228618, graph_auroc: 0.623011, graph_accuracy: 0.746725}
    - seed: 1
      status: ok
      cpu_seconds: 4.2814
      metrics: {score: 0.633599, scorable_graphs: 145, pooled_auroc: 0.608801, pooled_ap: 0.231243, graph_auroc: 0.617707, graph_accuracy: 0.751092}
    - seed: 2
      status: ok
      cpu_seconds: 4.5799
      metrics: {score: 0.592791, scorable_graphs: 145, pooled_auroc: 0.566192, pooled_ap: 0.184454, graph_auroc: 0.618523, graph_accuracy: 0.742358}
    - seed: 3
      status: ok
      cpu_seconds: 3.9426
      metrics: {score: 0.494115, scorable_graphs: 145, pooled_auroc: 0.465568, pooled_ap: 0.112712, graph_auroc: 0.570991, graph_accuracy: 0.751092}
    - seed: 4
      status: ok
      cpu_seconds: 4.3057
      metrics: {score: 0.677684, scorable_graphs: 145, pooled_auroc: 0.625199, pooled_ap: 0.235446, graph_auroc: 0.660853, graph_accuracy: 0.759825}
  pheme-germanwings-crash[setting=new-graphs]:
    version: 1
    fingerprint: 2056641e29a3c1ba01d76fbb6f82b5e8
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.0412
      metrics: {score: 0.70474, scorable_graphs: 48, pooled_auroc: 0.686719, pooled_ap: 0.243769, graph_auroc: 0.590888, graph_accuracy: 0.591398}
    - seed: 1
      status: ok
      cpu_seconds: 3.7977
      metrics: {score: 0.726286, scorable_graphs: 48, pooled_auroc: 0.628189, pooled_ap: 0.172308, graph_auroc: 0.580712, graph_accuracy: 0.548387}
    - seed: 2
      status: ok
      cpu_seconds: 4.0894
      metrics: {score: 0.515524, scorable_graphs: 48, pooled_auroc: 0.510452, pooled_ap: 0.119364, graph_auroc: 0.603377, graph_accuracy: 0.55914}
    - seed: 3
      status: ok
      cpu_seconds: 4.0978
      metrics: {score: 0.58981, scorable_graphs: 48, pooled_auroc: 0.519433, pooled_ap: 0.119589, graph_auroc: 0.572387, graph_accuracy: 0.526882}
    - seed: 4
      status: ok
      cpu_seconds: 4.2384
      metrics: {score: 0.670836, scorable_graphs: 48, pooled_auroc: 0.632311, pooled_ap: 0.211047, graph_auroc: 0.573774, graph_accuracy: 0.526882}
  pheme-ottawashooting[setting=new-graphs]:
    version: 1
    fingerprint: 77786ec1fa1a0a66bb15fe77192835ae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.789
      metrics: {score: 0.478381, scorable_graphs: 118, pooled_auroc: 0.495239, pooled_ap: 0.163262, graph_auroc: 0.537741, graph_accuracy: 0.550562}
    - seed: 1
      status: ok
      cpu_seconds: 3.9567
      metrics: {score: 0.625433, scorable_graphs: 118, pooled_auroc: 0.592763, pooled_ap: 0.207675, graph_auroc: 0.525329, graph_accuracy: 0.522472}
    - seed: 2
      status: ok
      cpu_seconds: 3.8034
      metrics: {score: 0.508573, scorable_graphs: 118, pooled_auroc: 0.530622, pooled_ap: 0.195942, graph_auroc: 0.551545, graph_accuracy: 0.52809}
    - seed: 3
      status: ok
      cpu_seconds: 3.6662
      metrics: {score: 0.511993, scorable_graphs: 118, pooled_auroc: 0.504734, pooled_ap: 0.1754, graph_auroc: 0.583333, graph_accuracy: 0.561798}
    - seed: 4
      status: ok
      cpu_seconds: 3.7195
      metrics: {score: 0.569788, scorable_graphs: 118, pooled_auroc: 0.547548, pooled_ap: 0.175971, graph_auroc: 0.491641, graph_accuracy: 0.550562}
  pheme-sydneysiege[setting=new-graphs]:
    version: 1
    fingerprint: 57b86cb0de025fa3769dce88c93cecab
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.996
      metrics: {score: 0.640535, scorable_graphs: 155, pooled_auroc: 0.597515, pooled_ap: 0.226204, graph_auroc: 0.627953, graph_accuracy: 0.606557}
    - seed: 1
      status: ok
      cpu_seconds: 4.1593
      metrics: {score: 0.608261, scorable_graphs: 155, pooled_auroc: 0.579058, pooled_ap: 0.200587, graph_auroc: 0.620742, graph_accuracy: 0.57377}
    - seed: 2
      status: ok
      cpu_seconds: 4.319
      metrics: {score: 0.589328, scorable_graphs: 155, pooled_auroc: 0.574269, pooled_ap: 0.174216, graph_auroc: 0.622734, graph_accuracy: 0.586066}
    - seed: 3
      status: ok
      cpu_seconds: 4.2572
      metrics: {score: 0.679114, scorable_graphs: 155, pooled_auroc: 0.606011, pooled_ap: 0.270315, graph_auroc: 0.615385, graph_accuracy: 0.610656}
    - seed: 4
      status: ok
      cpu_seconds: 4.1122
      metrics: {score: 0.642322, scorable_graphs: 155, pooled_auroc: 0.592134, pooled_ap: 0.208844, graph_auroc: 0.620673, graph_accuracy: 0.610656}

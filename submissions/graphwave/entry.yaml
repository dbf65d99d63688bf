format: 1
name: graphwave
method: graphwave
options: {}
family: other
built_in: true
authors: igibench contributors
description: An MLP on heat wavelets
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
      cpu_seconds: 4.0052
      metrics: {score: 0.498902, scorable_graphs: 400, pooled_auroc: 0.508558, pooled_ap: 0.359046, accuracy: 0.337736, macro_f1: 0.208678, mean_iou: 0.131675, nmi: 0.010208, ari: 0.000296, subgraph_score: 0.48625, graph_auroc: 0.952704, graph_accuracy: 0.8475}
    - seed: 1
      status: ok
      cpu_seconds: 3.7879
      metrics: {score: 0.54789, scorable_graphs: 400, pooled_auroc: 0.542187, pooled_ap: 0.403262, accuracy: 0.360724, macro_f1: 0.225386, mean_iou: 0.142902, nmi: 0.051415, ari: 0.001188, subgraph_score: 0.87125, graph_auroc: 0.921597, graph_accuracy: 0.7625}
    - seed: 2
      status: ok
      cpu_seconds: 3.681
      metrics: {score: 0.494639, scorable_graphs: 400, pooled_auroc: 0.491519, pooled_ap: 0.337989, accuracy: 0.327675, macro_f1: 0.282149, mean_iou: 0.171563, nmi: 0.009744, ari: 0.001742, subgraph_score: 0.359583, graph_auroc: 0.949076, graph_accuracy: 0.835}
    - seed: 3
      status: ok
      cpu_seconds: 3.9183
      metrics: {score: 0.480221, scorable_graphs: 400, pooled_auroc: 0.484219, pooled_ap: 0.326209, accuracy: 0.329137, macro_f1: 0.26318, mean_iou: 0.16107, nmi: 0.00579, ari: 0.000773, subgraph_score: 0.20625, graph_auroc: 0.943132, graph_accuracy: 0.83}
    - seed: 4
      status: ok
      cpu_seconds: 3.8899
      metrics: {score: 0.474313, scorable_graphs: 400, pooled_auroc: 0.482641, pooled_ap: 0.332977, accuracy: 0.326102, macro_f1: 0.246951, mean_iou: 0.154004, nmi: 0.013368, ari: 0.000987, subgraph_score: 0.2275, graph_auroc: 0.911575, graph_accuracy: 0.7725}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.5402
      metrics: {score: 0.742471, scorable_graphs: 192, pooled_auroc: 0.744311, pooled_ap: 0.743477, accuracy: 0.680904, macro_f1: 0.680896, mean_iou: 0.516183, nmi: 0.09684, ari: 0.130837, subgraph_score: 0.977481, graph_auroc: 0.9011, graph_accuracy: 0.845}
    - seed: 1
      status: ok
      cpu_seconds: 3.2774
      metrics: {score: 0.739485, scorable_graphs: 192, pooled_auroc: 0.742119, pooled_ap: 0.738846, accuracy: 0.678505, macro_f1: 0.678374, mean_iou: 0.513324, nmi: 0.094764, ari: 0.127389, subgraph_score: 0.980382, graph_auroc: 0.9025, graph_accuracy: 0.84}
    - seed: 2
      status: ok
      cpu_seconds: 2.5295
      metrics: {score: 0.743435, scorable_graphs: 192, pooled_auroc: 0.745493, pooled_ap: 0.744145, accuracy: 0.682374, macro_f1: 0.682355, mean_iou: 0.517865, nmi: 0.09854, ari: 0.132974, subgraph_score: 0.97861, graph_auroc: 0.903, graph_accuracy: 0.83}
    - seed: 3
      status: ok
      cpu_seconds: 2.5431
      metrics: {score: 0.742612, scorable_graphs: 192, pooled_auroc: 0.74488, pooled_ap: 0.743968, accuracy: 0.6816, macro_f1: 0.681573, mean_iou: 0.516967, nmi: 0.097734, ari: 0.131847, subgraph_score: 0.979022, graph_auroc: 0.9029, graph_accuracy: 0.845}
    - seed: 4
      status: ok
      cpu_seconds: 2.5795
      metrics: {score: 0.740859, scorable_graphs: 192, pooled_auroc: 0.743916, pooled_ap: 0.742095, accuracy: 0.679124, macro_f1: 0.67909, mean_iou: 0.514117, nmi: 0.095061, ari: 0.128274, subgraph_score: 0.97594, graph_auroc: 0.9019, graph_accuracy: 0.835}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.9211
      metrics: {score: 0.703749, scorable_graphs: 197, pooled_auroc: 0.701308, pooled_ap: 0.6798, accuracy: 0.647122, macro_f1: 0.646491, mean_iou: 0.477821, nmi: 0.063711, ari: 0.08651, subgraph_score: 0.904465, graph_auroc: 0.7336, graph_accuracy: 0.67}
    - seed: 1
      status: ok
      cpu_seconds: 1.9627
      metrics: {score: 0.698037, scorable_graphs: 197, pooled_auroc: 0.695582, pooled_ap: 0.671389, accuracy: 0.644419, macro_f1: 0.643321, mean_iou: 0.474502, nmi: 0.061701, ari: 0.083357, subgraph_score: 0.900862, graph_auroc: 0.7238, graph_accuracy: 0.655}
    - seed: 2
      status: ok
      cpu_seconds: 1.9719
      metrics: {score: 0.70898, scorable_graphs: 197, pooled_auroc: 0.708484, pooled_ap: 0.686676, accuracy: 0.659946, macro_f1: 0.659642, mean_iou: 0.492224, nmi: 0.075265, ari: 0.102262, subgraph_score: 0.907658, graph_auroc: 0.7363, graph_accuracy: 0.68}
    - seed: 3
      status: ok
      cpu_seconds: 1.9633
      metrics: {score: 0.690786, scorable_graphs: 197, pooled_auroc: 0.691037, pooled_ap: 0.664685, accuracy: 0.641483, macro_f1: 0.64112, mean_iou: 0.471904, nmi: 0.058666, ari: 0.079999, subgraph_score: 0.886523, graph_auroc: 0.7316, graph_accuracy: 0.685}
    - seed: 4
      status: ok
      cpu_seconds: 1.967
      metrics: {score: 0.700356, scorable_graphs: 197, pooled_auroc: 0.69845, pooled_ap: 0.677636, accuracy: 0.647045, macro_f1: 0.646488, mean_iou: 0.477796, nmi: 0.063588, ari: 0.086419, subgraph_score: 0.897851, graph_auroc: 0.7298, graph_accuracy: 0.67}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.1184
      metrics: {score: 0.743789, scorable_graphs: 195, pooled_auroc: 0.742391, pooled_ap: 0.738011, accuracy: 0.678557, macro_f1: 0.678557, mean_iou: 0.513497, nmi: 0.094225, ari: 0.127463, subgraph_score: 0.970229, graph_auroc: 0.9032, graph_accuracy: 0.82}
    - seed: 1
      status: ok
      cpu_seconds: 2.3159
      metrics: {score: 0.743179, scorable_graphs: 195, pooled_auroc: 0.742117, pooled_ap: 0.737916, accuracy: 0.678167, macro_f1: 0.678167, mean_iou: 0.51305, nmi: 0.093821, ari: 0.126906, subgraph_score: 0.9729, graph_auroc: 0.9049, graph_accuracy: 0.81}
    - seed: 2
      status: ok
      cpu_seconds: 2.0236
      metrics: {score: 0.743007, scorable_graphs: 195, pooled_auroc: 0.742254, pooled_ap: 0.739609, accuracy: 0.67887, macro_f1: 0.678814, mean_iou: 0.513807, nmi: 0.094339, ari: 0.127909, subgraph_score: 0.97322, graph_auroc: 0.9046, graph_accuracy: 0.81}
    - seed: 3
      status: ok
      cpu_seconds: 2.032
      metrics: {score: 0.745682, scorable_graphs: 195, pooled_auroc: 0.744127, pooled_ap: 0.741212, accuracy: 0.679963, macro_f1: 0.679923, mean_iou: 0.515074, nmi: 0.095542, ari: 0.129478, subgraph_score: 0.976532, graph_auroc: 0.9057, graph_accuracy: 0.795}
    - seed: 4
      status: ok
      cpu_seconds: 2.5405
      metrics: {score: 0.74314, scorable_graphs: 195, pooled_auroc: 0.742214, pooled_ap: 0.73845, accuracy: 0.678948, macro_f1: 0.678918, mean_iou: 0.513919, nmi: 0.094459, ari: 0.128021, subgraph_score: 0.973455, graph_auroc: 0.9008, graph_accuracy: 0.81}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 4.4855
      metrics: {score: 0.725991, scorable_graphs: 200, pooled_auroc: 0.718183, pooled_ap: 0.195132, accuracy: 0.46017, macro_f1: 0.41111, mean_iou: 0.273312, nmi: 0.033061, ari: -0.026461, edge_score: 0.783537, subgraph_score: 0.983583, graph_auroc: 0.81525, graph_accuracy: 0.7275}
    - seed: 1
      status: ok
      cpu_seconds: 4.6279
      metrics: {score: 0.714658, scorable_graphs: 200, pooled_auroc: 0.706771, pooled_ap: 0.186402, accuracy: 0.461209, macro_f1: 0.411455, mean_iou: 0.273795, nmi: 0.03193, ari: -0.025526, edge_score: 0.772314, subgraph_score: 0.979833, graph_auroc: 0.79895, graph_accuracy: 0.7325}
    - seed: 2
      status: ok
      cpu_seconds: 4.4847
      metrics: {score: 0.694849, scorable_graphs: 200, pooled_auroc: 0.690103, pooled_ap: 0.183437, accuracy: 0.440806, macro_f1: 0.396036, mean_iou: 0.260155, nmi: 0.02556, ari: -0.029231, edge_score: 0.743417, subgraph_score: 0.97025, graph_auroc: 0.77365, graph_accuracy: 0.6825}
    - seed: 3
      status: ok
      cpu_seconds: 4.5559
      metrics: {score: 0.70739, scorable_graphs: 200, pooled_auroc: 0.702063, pooled_ap: 0.193387, accuracy: 0.515853, macro_f1: 0.445948, mean_iou: 0.307934, nmi: 0.032336, ari: -0.004238, edge_score: 0.761739, subgraph_score: 0.982667, graph_auroc: 0.789225, graph_accuracy: 0.705}
    - seed: 4
      status: ok
      cpu_seconds: 4.4814
      metrics: {score: 0.725331, scorable_graphs: 200, pooled_auroc: 0.721018, pooled_ap: 0.204942, accuracy: 0.468897, macro_f1: 0.417189, mean_iou: 0.278959, nmi: 0.034325, ari: -0.023666, edge_score: 0.779581, subgraph_score: 0.982583, graph_auroc: 0.81875, graph_accuracy: 0.75}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.0904
      metrics: {score: 0.840883, scorable_graphs: 100, pooled_auroc: 0.8417, pooled_ap: 0.410633, accuracy: 0.728961, macro_f1: 0.572781, mean_iou: 0.448783, nmi: 0.100188, ari: 0.128254, subgraph_score: 1.0, graph_auroc: 0.937, graph_accuracy: 0.85}
    - seed: 1
      status: ok
      cpu_seconds: 2.0926
      metrics: {score: 0.837788, scorable_graphs: 100, pooled_auroc: 0.836383, pooled_ap: 0.406545, accuracy: 0.756354, macro_f1: 0.588735, mean_iou: 0.467978, nmi: 0.101074, ari: 0.150969, subgraph_score: 0.997143, graph_auroc: 0.9317, graph_accuracy: 0.86}
    - seed: 2
      status: ok
      cpu_seconds: 2.7227
      metrics: {score: 0.835276, scorable_graphs: 100, pooled_auroc: 0.835216, pooled_ap: 0.400814, accuracy: 0.769365, macro_f1: 0.595717, mean_iou: 0.476787, nmi: 0.100318, ari: 0.161467, subgraph_score: 0.997143, graph_auroc: 0.9321, graph_accuracy: 0.865}
    - seed: 3
      status: ok
      cpu_seconds: 2.4578
      metrics: {score: 0.840748, scorable_graphs: 100, pooled_auroc: 0.840279, pooled_ap: 0.41245, accuracy: 0.73208, macro_f1: 0.572525, mean_iou: 0.449597, nmi: 0.094697, ari: 0.128183, subgraph_score: 1.0, graph_auroc: 0.9409, graph_accuracy: 0.865}
    - seed: 4
      status: ok
      cpu_seconds: 2.2241
      metrics: {score: 0.838779, scorable_graphs: 100, pooled_auroc: 0.840174, pooled_ap: 0.402203, accuracy: 0.752321, macro_f1: 0.585385, mean_iou: 0.464464, nmi: 0.098413, ari: 0.146183, subgraph_score: 1.0, graph_auroc: 0.9261, graph_accuracy: 0.855}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4894
      metrics: {score: 0.957849, scorable_graphs: 100, pooled_auroc: 0.955971, pooled_ap: 0.751274, accuracy: 0.715081, macro_f1: 0.517259, mean_iou: 0.410104, nmi: 0.095143, ari: 0.085051, edge_score: 0.995456, subgraph_score: 1.0, graph_auroc: 0.9999, graph_accuracy: 0.995}
    - seed: 1
      status: ok
      cpu_seconds: 3.64
      metrics: {score: 0.970406, scorable_graphs: 100, pooled_auroc: 0.970743, pooled_ap: 0.835268, accuracy: 0.94137, macro_f1: 0.76583, mean_iou: 0.665469, nmi: 0.379664, ari: 0.501329, edge_score: 0.997289, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 2
      status: ok
      cpu_seconds: 3.4988
      metrics: {score: 0.970871, scorable_graphs: 100, pooled_auroc: 0.970774, pooled_ap: 0.823734, accuracy: 0.846606, macro_f1: 0.622606, mean_iou: 0.519734, nmi: 0.189306, ari: 0.22965, edge_score: 0.997917, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 1.0}
    - seed: 3
      status: ok
      cpu_seconds: 3.5041
      metrics: {score: 0.975277, scorable_graphs: 100, pooled_auroc: 0.973337, pooled_ap: 0.762493, accuracy: 0.680906, macro_f1: 0.497847, mean_iou: 0.387965, nmi: 0.093419, ari: 0.066038, edge_score: 0.997547, subgraph_score: 1.0, graph_auroc: 0.9992, graph_accuracy: 0.985}
    - seed: 4
      status: ok
      cpu_seconds: 3.5385
      metrics: {score: 0.966224, scorable_graphs: 100, pooled_auroc: 0.965714, pooled_ap: 0.814086, accuracy: 0.721038, macro_f1: 0.521966, mean_iou: 0.414778, nmi: 0.10131, ari: 0.090186, edge_score: 0.997515, subgraph_score: 1.0, graph_auroc: 1.0, graph_accuracy: 0.995}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5547
      metrics: {score: 0.606929, scorable_graphs: 702, pooled_auroc: 0.610968, pooled_ap: 0.321122, accuracy: 0.415318, macro_f1: 0.379184, mean_iou: 0.244574, nmi: 0.00273, ari: -0.012929}
    - seed: 1
      status: ok
      cpu_seconds: 1.6022
      metrics: {score: 0.572361, scorable_graphs: 702, pooled_auroc: 0.595006, pooled_ap: 0.308737, accuracy: 0.480722, macro_f1: 0.421632, mean_iou: 0.284756, nmi: 0.004766, ari: -0.005767}
    - seed: 2
      status: ok
      cpu_seconds: 1.2674
      metrics: {score: 0.597196, scorable_graphs: 702, pooled_auroc: 0.611437, pooled_ap: 0.310072, accuracy: 0.36125, macro_f1: 0.341504, mean_iou: 0.211639, nmi: 0.002194, ari: -0.0177}
    - seed: 3
      status: ok
      cpu_seconds: 2.2827
      metrics: {score: 0.587774, scorable_graphs: 702, pooled_auroc: 0.593397, pooled_ap: 0.3008, accuracy: 0.406369, macro_f1: 0.371204, mean_iou: 0.238221, nmi: 0.001253, ari: -0.009388}
    - seed: 4
      status: ok
      cpu_seconds: 2.1016
      metrics: {score: 0.58386, scorable_graphs: 702, pooled_auroc: 0.591957, pooled_ap: 0.301862, accuracy: 0.448132, macro_f1: 0.399637, mean_iou: 0.264086, nmi: 0.002711, ari: -0.008478}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.4435
      metrics: {score: 0.953306, scorable_graphs: 184, pooled_auroc: 0.931541, pooled_ap: 0.535251, accuracy: 0.868614, macro_f1: 0.694808, mean_iou: 0.581589, nmi: 0.250232, ari: 0.34064, edge_score: 0.964391, subgraph_score: 0.9768, graph_auroc: 0.982622, graph_accuracy: 0.928105}
    - seed: 1
      status: ok
      cpu_seconds: 3.8201
      metrics: {score: 0.95085, scorable_graphs: 184, pooled_auroc: 0.929091, pooled_ap: 0.532951, accuracy: 0.803433, macro_f1: 0.628123, mean_iou: 0.510169, nmi: 0.185711, ari: 0.220514, edge_score: 0.957038, subgraph_score: 0.960692, graph_auroc: 0.98391, graph_accuracy: 0.927015}
    - seed: 2
      status: ok
      cpu_seconds: 3.5501
      metrics: {score: 0.960955, scorable_graphs: 184, pooled_auroc: 0.938974, pooled_ap: 0.55861, accuracy: 0.880092, macro_f1: 0.709699, mean_iou: 0.597489, nmi: 0.269243, ari: 0.369601, edge_score: 0.968163, subgraph_score: 0.983318, graph_auroc: 0.9832, graph_accuracy: 0.923747}
    - seed: 3
      status: ok
      cpu_seconds: 3.1895
      metrics: {score: 0.95314, scorable_graphs: 184, pooled_auroc: 0.928789, pooled_ap: 0.534719, accuracy: 0.86969, macro_f1: 0.69616, mean_iou: 0.583028, nmi: 0.251919, ari: 0.343242, edge_score: 0.961879, subgraph_score: 0.980199, graph_auroc: 0.983896, graph_accuracy: 0.924837}
    - seed: 4
      status: ok
      cpu_seconds: 2.6571
      metrics: {score: 0.958179, scorable_graphs: 184, pooled_auroc: 0.933499, pooled_ap: 0.551202, accuracy: 0.877479, macro_f1: 0.705663, mean_iou: 0.593289, nmi: 0.262351, ari: 0.361796, edge_score: 0.968666, subgraph_score: 0.98376, graph_auroc: 0.980438, graph_accuracy: 0.917211}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 3.3783
      metrics: {score: 0.78027, scorable_graphs: 112, pooled_auroc: 0.780447, pooled_ap: 0.156417, accuracy: 0.661463, macro_f1: 0.497607, mean_iou: 0.381597, nmi: 0.052221, ari: 0.055884, edge_score: 0.735732, subgraph_score: 0.706498, graph_auroc: 0.971089, graph_accuracy: 0.925697}
    - seed: 1
      status: ok
      cpu_seconds: 3.0625
      metrics: {score: 0.759899, scorable_graphs: 112, pooled_auroc: 0.772614, pooled_ap: 0.149603, accuracy: 0.647113, macro_f1: 0.490425, mean_iou: 0.372982, nmi: 0.052752, ari: 0.049687, edge_score: 0.692181, subgraph_score: 0.710958, graph_auroc: 0.971454, graph_accuracy: 0.913313}
    - seed: 2
      status: ok
      cpu_seconds: 3.5875
      metrics: {score: 0.786853, scorable_graphs: 112, pooled_auroc: 0.776607, pooled_ap: 0.169004, accuracy: 0.715955, macro_f1: 0.530781, mean_iou: 0.418359, nmi: 0.064422, ari: 0.088675, edge_score: 0.757499, subgraph_score: 0.720056, graph_auroc: 0.97909, graph_accuracy: 0.923633}
    - seed: 3
      status: ok
      cpu_seconds: 3.8505
      metrics: {score: 0.753025, scorable_graphs: 112, pooled_auroc: 0.770298, pooled_ap: 0.150904, accuracy: 0.661996, macro_f1: 0.499098, mean_iou: 0.382612, nmi: 0.055158, ari: 0.057267, edge_score: 0.68908, subgraph_score: 0.698624, graph_auroc: 0.976329, graph_accuracy: 0.926729}
    - seed: 4
      status: ok
      cpu_seconds: 2.7023
      metrics: {score: 0.764479, scorable_graphs: 112, pooled_auroc: 0.770127, pooled_ap: 0.151563, accuracy: 0.65836, macro_f1: 0.496303, mean_iou: 0.37987, nmi: 0.052911, ari: 0.054756, edge_score: 0.709899, subgraph_score: 0.684072, graph_auroc: 0.972568, graph_accuracy: 0.916409}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.484
      metrics: {score: 0.942576, scorable_graphs: 47, pooled_auroc: 0.951001, pooled_ap: 0.375656, accuracy: 0.72033, macro_f1: 0.477262, mean_iou: 0.389568, nmi: 0.065455, ari: 0.052329, edge_score: 0.857228, subgraph_score: 0.845063, graph_auroc: 0.975864, graph_accuracy: 0.927984}
    - seed: 1
      status: ok
      cpu_seconds: 2.2423
      metrics: {score: 0.918786, scorable_graphs: 47, pooled_auroc: 0.938247, pooled_ap: 0.363689, accuracy: 0.718874, macro_f1: 0.475449, mean_iou: 0.388122, nmi: 0.059574, ari: 0.050448, edge_score: 0.810122, subgraph_score: 0.81369, graph_auroc: 0.97504, graph_accuracy: 0.925926}
    - seed: 2
      status: ok
      cpu_seconds: 2.0367
      metrics: {score: 0.939334, scorable_graphs: 47, pooled_auroc: 0.948632, pooled_ap: 0.371248, accuracy: 0.809122, macro_f1: 0.527453, mean_iou: 0.447012, nmi: 0.087687, ari: 0.099648, edge_score: 0.843672, subgraph_score: 0.809979, graph_auroc: 0.975428, graph_accuracy: 0.923868}
    - seed: 3
      status: ok
      cpu_seconds: 1.8932
      metrics: {score: 0.942704, scorable_graphs: 47, pooled_auroc: 0.953954, pooled_ap: 0.369006, accuracy: 0.747986, macro_f1: 0.491883, mean_iou: 0.406638, nmi: 0.07045, ari: 0.064135, edge_score: 0.841823, subgraph_score: 0.801436, graph_auroc: 0.977076, graph_accuracy: 0.925926}
    - seed: 4
      status: ok
      cpu_seconds: 1.6102
      metrics: {score: 0.941635, scorable_graphs: 47, pooled_auroc: 0.948665, pooled_ap: 0.393846, accuracy: 0.828045, macro_f1: 0.541043, mean_iou: 0.46127, nmi: 0.099449, ari: 0.116301, edge_score: 0.86609, subgraph_score: 0.860819, graph_auroc: 0.97693, graph_accuracy: 0.925926}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 2.2901
      metrics: {score: 0.968402, scorable_graphs: 203, pooled_auroc: 0.973951, pooled_ap: 0.671152, accuracy: 0.819272, macro_f1: 0.621692, mean_iou: 0.510486, nmi: 0.199596, ari: 0.220656, edge_score: 0.983307, subgraph_score: 0.833333, graph_auroc: 0.955958, graph_accuracy: 0.89661}
    - seed: 1
      status: ok
      cpu_seconds: 2.5615
      metrics: {score: 0.94446, scorable_graphs: 203, pooled_auroc: 0.959458, pooled_ap: 0.620861, accuracy: 0.808149, macro_f1: 0.610351, mean_iou: 0.499039, nmi: 0.183027, ari: 0.202501, edge_score: 0.97193, subgraph_score: 0.666667, graph_auroc: 0.956811, graph_accuracy: 0.894915}
    - seed: 2
      status: ok
      cpu_seconds: 2.1978
      metrics: {score: 0.988861, scorable_graphs: 203, pooled_auroc: 0.985075, pooled_ap: 0.731823, accuracy: 0.820367, macro_f1: 0.623788, mean_iou: 0.512317, nmi: 0.208722, ari: 0.22403, edge_score: 0.996078, subgraph_score: 0.833333, graph_auroc: 0.954583, graph_accuracy: 0.891525}
    - seed: 3
      status: ok
      cpu_seconds: 2.8244
      metrics: {score: 0.972385, scorable_graphs: 203, pooled_auroc: 0.977503, pooled_ap: 0.677626, accuracy: 0.807227, macro_f1: 0.611325, mean_iou: 0.499426, nmi: 0.193827, ari: 0.203979, edge_score: 0.980289, subgraph_score: 0.833333, graph_auroc: 0.955105, graph_accuracy: 0.89322}
    - seed: 4
      status: ok
      cpu_seconds: 2.2926
      metrics: {score: 0.989325, scorable_graphs: 203, pooled_auroc: 0.98393, pooled_ap: 0.736373, accuracy: 0.802559, macro_f1: 0.607146, mean_iou: 0.495061, nmi: 0.189704, ari: 0.197422, edge_score: 0.997374, subgraph_score: 0.833333, graph_auroc: 0.95443, graph_accuracy: 0.889831}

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

format: 1
name: kmeans
method: kmeans
options: {}
family: clustering
built_in: true
authors: igibench contributors
description: k-means on node features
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
      cpu_seconds: 0.1724
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 1
      status: ok
      cpu_seconds: 0.1682
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 2
      status: ok
      cpu_seconds: 0.1831
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 3
      status: ok
      cpu_seconds: 0.168
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
    - seed: 4
      status: ok
      cpu_seconds: 0.1816
      metrics: {score: 0.501061, scorable_graphs: 400, pooled_auroc: 0.499826, pooled_ap: 0.333256, accuracy: 0.33161, macro_f1: 0.200469, mean_iou: 0.127732, nmi: 1.0e-06, ari: -1.2e-05, subgraph_score: 0.496667}
  sbm-heterophily:
    version: 1
    fingerprint: 282e0478521129e309e403fccd182991
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.7312
      metrics: {score: 0.674914, scorable_graphs: 192, pooled_auroc: 0.677598, pooled_ap: 0.681775, accuracy: 0.629062, macro_f1: 0.628996, mean_iou: 0.458804, nmi: 0.048566, ari: 0.066556, subgraph_score: 0.771093}
    - seed: 1
      status: ok
      cpu_seconds: 1.5109
      metrics: {score: 0.675261, scorable_graphs: 192, pooled_auroc: 0.677832, pooled_ap: 0.681345, accuracy: 0.630455, macro_f1: 0.630395, mean_iou: 0.460293, nmi: 0.049636, ari: 0.068002, subgraph_score: 0.769906}
    - seed: 2
      status: ok
      cpu_seconds: 1.3774
      metrics: {score: 0.680938, scorable_graphs: 192, pooled_auroc: 0.684066, pooled_ap: 0.688351, accuracy: 0.634633, macro_f1: 0.634562, mean_iou: 0.464752, nmi: 0.052903, ari: 0.072433, subgraph_score: 0.780649}
    - seed: 3
      status: ok
      cpu_seconds: 1.3951
      metrics: {score: 0.675147, scorable_graphs: 192, pooled_auroc: 0.677863, pooled_ap: 0.681839, accuracy: 0.629759, macro_f1: 0.629688, mean_iou: 0.459542, nmi: 0.049095, ari: 0.067277, subgraph_score: 0.761002}
    - seed: 4
      status: ok
      cpu_seconds: 1.5861
      metrics: {score: 0.675697, scorable_graphs: 192, pooled_auroc: 0.678184, pooled_ap: 0.681251, accuracy: 0.628753, macro_f1: 0.628618, mean_iou: 0.458422, nmi: 0.048309, ari: 0.066237, subgraph_score: 0.777241}
  sbm-hierarchy:
    version: 1
    fingerprint: f1c0d494965b00b6a02f1b3bcac44aae
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.6157
      metrics: {score: 0.544346, scorable_graphs: 197, pooled_auroc: 0.538944, pooled_ap: 0.51833, accuracy: 0.507068, macro_f1: 0.492572, mean_iou: 0.331072, nmi: 0.000121, ari: 0.000126, subgraph_score: 0.578111}
    - seed: 1
      status: ok
      cpu_seconds: 1.4528
      metrics: {score: 0.543764, scorable_graphs: 197, pooled_auroc: 0.538775, pooled_ap: 0.517507, accuracy: 0.506296, macro_f1: 0.49164, mean_iou: 0.3303, nmi: 9.2e-05, ari: 8.5e-05, subgraph_score: 0.574199}
    - seed: 2
      status: ok
      cpu_seconds: 1.55
      metrics: {score: 0.551032, scorable_graphs: 197, pooled_auroc: 0.546267, pooled_ap: 0.520978, accuracy: 0.510081, macro_f1: 0.49458, mean_iou: 0.333142, nmi: 0.000274, ari: 0.000333, subgraph_score: 0.588955}
    - seed: 3
      status: ok
      cpu_seconds: 1.5451
      metrics: {score: 0.546619, scorable_graphs: 197, pooled_auroc: 0.541198, pooled_ap: 0.519503, accuracy: 0.5073, macro_f1: 0.493149, mean_iou: 0.331477, nmi: 0.00013, ari: 0.00014, subgraph_score: 0.579825}
    - seed: 4
      status: ok
      cpu_seconds: 1.6559
      metrics: {score: 0.543606, scorable_graphs: 197, pooled_auroc: 0.538725, pooled_ap: 0.516775, accuracy: 0.509927, macro_f1: 0.494925, mean_iou: 0.333297, nmi: 0.000264, ari: 0.000321, subgraph_score: 0.578267}
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5825
      metrics: {score: 0.666676, scorable_graphs: 195, pooled_auroc: 0.665606, pooled_ap: 0.647769, accuracy: 0.618999, macro_f1: 0.618787, mean_iou: 0.448064, nmi: 0.041769, ari: 0.056569, subgraph_score: 0.737595}
    - seed: 1
      status: ok
      cpu_seconds: 1.6399
      metrics: {score: 0.674197, scorable_graphs: 195, pooled_auroc: 0.671824, pooled_ap: 0.65602, accuracy: 0.625088, macro_f1: 0.625068, mean_iou: 0.454623, nmi: 0.045831, ari: 0.062515, subgraph_score: 0.734375}
    - seed: 2
      status: ok
      cpu_seconds: 1.3717
      metrics: {score: 0.668373, scorable_graphs: 195, pooled_auroc: 0.666148, pooled_ap: 0.653329, accuracy: 0.622044, macro_f1: 0.622043, mean_iou: 0.451424, nmi: 0.043512, ari: 0.059505, subgraph_score: 0.728841}
    - seed: 3
      status: ok
      cpu_seconds: 1.6111
      metrics: {score: 0.67022, scorable_graphs: 195, pooled_auroc: 0.66814, pooled_ap: 0.652984, accuracy: 0.62259, macro_f1: 0.62256, mean_iou: 0.451978, nmi: 0.044032, ari: 0.06004, subgraph_score: 0.730864}
    - seed: 4
      status: ok
      cpu_seconds: 1.4332
      metrics: {score: 0.677501, scorable_graphs: 195, pooled_auroc: 0.675353, pooled_ap: 0.659351, accuracy: 0.627664, macro_f1: 0.627657, mean_iou: 0.457364, nmi: 0.047706, ari: 0.065119, subgraph_score: 0.741355}
  sbm-pattern:
    version: 1
    fingerprint: 6b25d8a875eea18b7ed62a9049cbc1e9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.2146
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 1
      status: ok
      cpu_seconds: 0.1977
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 2
      status: ok
      cpu_seconds: 0.1825
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 3
      status: ok
      cpu_seconds: 0.1958
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
    - seed: 4
      status: ok
      cpu_seconds: 0.1973
      metrics: {score: 0.499115, scorable_graphs: 200, pooled_auroc: 0.498384, pooled_ap: 0.099369, accuracy: 0.365136, macro_f1: 0.328968, mean_iou: 0.207359, nmi: 1.0e-06, ari: 0.00032, edge_score: 0.505307, subgraph_score: 0.489958}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 1.5946
      metrics: {score: 0.528344, scorable_graphs: 100, pooled_auroc: 0.52269, pooled_ap: 0.082662, accuracy: 0.504794, macro_f1: 0.395216, mean_iou: 0.279191, nmi: 0.000242, ari: 6.8e-05, subgraph_score: 0.560095}
    - seed: 1
      status: ok
      cpu_seconds: 1.6293
      metrics: {score: 0.540569, scorable_graphs: 100, pooled_auroc: 0.532301, pooled_ap: 0.087009, accuracy: 0.512251, macro_f1: 0.400889, mean_iou: 0.2842, nmi: 0.000697, ari: 0.000461, subgraph_score: 0.570024}
    - seed: 2
      status: ok
      cpu_seconds: 1.5778
      metrics: {score: 0.531745, scorable_graphs: 100, pooled_auroc: 0.524674, pooled_ap: 0.084069, accuracy: 0.50837, macro_f1: 0.398295, mean_iou: 0.281761, nmi: 0.000512, ari: 0.000234, subgraph_score: 0.555595}
    - seed: 3
      status: ok
      cpu_seconds: 1.4259
      metrics: {score: 0.529933, scorable_graphs: 100, pooled_auroc: 0.521878, pooled_ap: 0.0853, accuracy: 0.511186, macro_f1: 0.399192, mean_iou: 0.283059, nmi: 0.000411, ari: 0.000338, subgraph_score: 0.551095}
    - seed: 4
      status: ok
      cpu_seconds: 1.4292
      metrics: {score: 0.528936, scorable_graphs: 100, pooled_auroc: 0.522758, pooled_ap: 0.082246, accuracy: 0.508522, macro_f1: 0.396843, mean_iou: 0.281115, nmi: 0.000217, ari: 0.00018, subgraph_score: 0.557024}
  roles-house:
    version: 1
    fingerprint: 73bf8dbae412dbb6e6d7e830e6025d4d
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.2427
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 1
      status: ok
      cpu_seconds: 0.2406
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 2
      status: ok
      cpu_seconds: 0.2385
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 3
      status: ok
      cpu_seconds: 0.2395
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
    - seed: 4
      status: ok
      cpu_seconds: 0.2405
      metrics: {score: 0.61762, scorable_graphs: 100, pooled_auroc: 0.613395, pooled_ap: 0.061458, accuracy: 0.479621, macro_f1: 0.364034, mean_iou: 0.257045, nmi: 0.004168, ari: -0.002401, edge_score: 0.662786, subgraph_score: 0.758115}
  pheme:
    version: 1
    fingerprint: af3f448dcb63a6fd9f3ae27749674bb2
    setting: seen
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.6401
      metrics: {score: 0.603298, scorable_graphs: 702, pooled_auroc: 0.586398, pooled_ap: 0.315999, accuracy: 0.596614, macro_f1: 0.477706, mean_iou: 0.349986, nmi: 0.003808, ari: 0.014495}
    - seed: 1
      status: ok
      cpu_seconds: 0.6299
      metrics: {score: 0.602225, scorable_graphs: 702, pooled_auroc: 0.588622, pooled_ap: 0.308895, accuracy: 0.58938, macro_f1: 0.474804, mean_iou: 0.346129, nmi: 0.003895, ari: 0.013407}
    - seed: 2
      status: ok
      cpu_seconds: 0.7308
      metrics: {score: 0.598805, scorable_graphs: 702, pooled_auroc: 0.587709, pooled_ap: 0.324236, accuracy: 0.580356, macro_f1: 0.46994, mean_iou: 0.340655, nmi: 0.003499, ari: 0.011332}
    - seed: 3
      status: ok
      cpu_seconds: 0.5317
      metrics: {score: 0.600941, scorable_graphs: 702, pooled_auroc: 0.587588, pooled_ap: 0.310426, accuracy: 0.572899, macro_f1: 0.467571, mean_iou: 0.337047, nmi: 0.003934, ari: 0.010634}
    - seed: 4
      status: ok
      cpu_seconds: 0.5368
      metrics: {score: 0.597789, scorable_graphs: 702, pooled_auroc: 0.586333, pooled_ap: 0.246231, accuracy: 0.581326, macro_f1: 0.469747, mean_iou: 0.340852, nmi: 0.00324, ari: 0.011112}
  mol-alkane-carbonyl:
    version: 1
    fingerprint: 61fcca6248faaa189840c1f6802fa29c
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.4946
      metrics: {score: 0.893249, scorable_graphs: 184, pooled_auroc: 0.877107, pooled_ap: 0.25742, accuracy: 0.729593, macro_f1: 0.566845, mean_iou: 0.445122, nmi: 0.132374, ari: 0.129123, edge_score: 0.922505, subgraph_score: 0.845201}
    - seed: 1
      status: ok
      cpu_seconds: 0.422
      metrics: {score: 0.894274, scorable_graphs: 184, pooled_auroc: 0.875808, pooled_ap: 0.244285, accuracy: 0.742711, macro_f1: 0.569712, mean_iou: 0.451123, nmi: 0.113022, ari: 0.133484, edge_score: 0.896824, subgraph_score: 0.818145}
    - seed: 2
      status: ok
      cpu_seconds: 0.4836
      metrics: {score: 0.8747, scorable_graphs: 184, pooled_auroc: 0.862575, pooled_ap: 0.235341, accuracy: 0.723956, macro_f1: 0.560726, mean_iou: 0.439413, nmi: 0.121219, ari: 0.121325, edge_score: 0.907762, subgraph_score: 0.848204}
    - seed: 3
      status: ok
      cpu_seconds: 0.396
      metrics: {score: 0.889883, scorable_graphs: 184, pooled_auroc: 0.874084, pooled_ap: 0.242491, accuracy: 0.710787, macro_f1: 0.550174, mean_iou: 0.428578, nmi: 0.110847, ari: 0.108147, edge_score: 0.903685, subgraph_score: 0.838513}
    - seed: 4
      status: ok
      cpu_seconds: 0.4125
      metrics: {score: 0.894451, scorable_graphs: 184, pooled_auroc: 0.87675, pooled_ap: 0.247739, accuracy: 0.712939, macro_f1: 0.552241, mean_iou: 0.430555, nmi: 0.113895, ari: 0.110645, edge_score: 0.905517, subgraph_score: 0.831121}
  mol-amine-ether-benzene:
    version: 1
    fingerprint: 3ad5c84ce8949103d6846b0368fa6d43
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.4443
      metrics: {score: 0.740763, scorable_graphs: 112, pooled_auroc: 0.707901, pooled_ap: 0.114519, accuracy: 0.458283, macro_f1: 0.376638, mean_iou: 0.256273, nmi: 0.022839, ari: -0.014284, edge_score: 0.660061, subgraph_score: 0.668145}
    - seed: 1
      status: ok
      cpu_seconds: 0.4037
      metrics: {score: 0.741904, scorable_graphs: 112, pooled_auroc: 0.708291, pooled_ap: 0.117456, accuracy: 0.496146, macro_f1: 0.398468, mean_iou: 0.278082, nmi: 0.023492, ari: -0.00514, edge_score: 0.729859, subgraph_score: 0.688558}
    - seed: 2
      status: ok
      cpu_seconds: 0.4068
      metrics: {score: 0.750213, scorable_graphs: 112, pooled_auroc: 0.711806, pooled_ap: 0.115621, accuracy: 0.454017, macro_f1: 0.37394, mean_iou: 0.253739, nmi: 0.022248, ari: -0.015085, edge_score: 0.665987, subgraph_score: 0.669903}
    - seed: 3
      status: ok
      cpu_seconds: 0.4057
      metrics: {score: 0.737935, scorable_graphs: 112, pooled_auroc: 0.708852, pooled_ap: 0.116038, accuracy: 0.505502, macro_f1: 0.404212, mean_iou: 0.283721, nmi: 0.024885, ari: -0.002951, edge_score: 0.667326, subgraph_score: 0.691055}
    - seed: 4
      status: ok
      cpu_seconds: 0.3978
      metrics: {score: 0.744078, scorable_graphs: 112, pooled_auroc: 0.713601, pooled_ap: 0.116959, accuracy: 0.464537, macro_f1: 0.38058, mean_iou: 0.259996, nmi: 0.023721, ari: -0.013061, edge_score: 0.665356, subgraph_score: 0.674006}
  mol-fluoride-carbonyl:
    version: 1
    fingerprint: 8e9b7c7b8e55ef5e95e706dd8f9b5fe9
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.3238
      metrics: {score: 0.956314, scorable_graphs: 47, pooled_auroc: 0.946668, pooled_ap: 0.320627, accuracy: 0.820281, macro_f1: 0.538009, mean_iou: 0.456884, nmi: 0.10752, ari: 0.113411, edge_score: 0.818295, subgraph_score: 0.966141}
    - seed: 1
      status: ok
      cpu_seconds: 0.322
      metrics: {score: 0.960209, scorable_graphs: 47, pooled_auroc: 0.952633, pooled_ap: 0.330792, accuracy: 0.694226, macro_f1: 0.463727, mean_iou: 0.373804, nmi: 0.060874, ari: 0.042597, edge_score: 0.833795, subgraph_score: 0.952906}
    - seed: 2
      status: ok
      cpu_seconds: 0.3388
      metrics: {score: 0.95977, scorable_graphs: 47, pooled_auroc: 0.951133, pooled_ap: 0.328502, accuracy: 0.681708, macro_f1: 0.457247, mean_iou: 0.36632, nmi: 0.058099, ari: 0.038299, edge_score: 0.830119, subgraph_score: 0.952906}
    - seed: 3
      status: ok
      cpu_seconds: 0.3321
      metrics: {score: 0.962081, scorable_graphs: 47, pooled_auroc: 0.95296, pooled_ap: 0.331243, accuracy: 0.696458, macro_f1: 0.46489, mean_iou: 0.375147, nmi: 0.06139, ari: 0.043396, edge_score: 0.834762, subgraph_score: 0.948004}
    - seed: 4
      status: ok
      cpu_seconds: 0.3186
      metrics: {score: 0.959622, scorable_graphs: 47, pooled_auroc: 0.951555, pooled_ap: 0.328765, accuracy: 0.696458, macro_f1: 0.46489, mean_iou: 0.375147, nmi: 0.06139, ari: 0.043396, edge_score: 0.835056, subgraph_score: 0.948004}
  mol-mutagenicity:
    version: 1
    fingerprint: 0b990340e14be7aee9838d0e07f86224
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.2455
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 1
      status: ok
      cpu_seconds: 0.2337
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 2
      status: ok
      cpu_seconds: 0.2274
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 3
      status: ok
      cpu_seconds: 0.2465
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}
    - seed: 4
      status: ok
      cpu_seconds: 0.2392
      metrics: {score: 0.699306, scorable_graphs: 203, pooled_auroc: 0.701536, pooled_ap: 0.195289, accuracy: 0.48542, macro_f1: 0.373464, mean_iou: 0.263096, nmi: 0.003095, ari: -0.001816, edge_score: 0.920258, subgraph_score: 0.555556}

format: 1
name: mean-of-nodes
method: method.py:MeanOfNodes
options: {}
family: graph MIL
built_in: false
authors: igibench contributors
description: 'The example method: logistic regression on each graph''s mean of node and neighbourhood
  features, then applied to single nodes.'
links:
  code: null
  paper: null
declarations:
  tuned_per_dataset: false
  pretrained: false
  outside_data: false
  node_truth: false
created: '2027-01-05'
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
  sbm-majority:
    version: 1
    fingerprint: 62adf445d97bdce911959f22198358f4
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0742
      metrics: {score: 0.7693273691209042, scorable_graphs: 195, pooled_auroc: 0.7767209919048423, pooled_ap: 0.7754029501178962, subgraph_score: 0.9716534391534392}
    - seed: 1
      status: ok
      cpu_seconds: 0.0749
      metrics: {score: 0.7693273691209042, scorable_graphs: 195, pooled_auroc: 0.7767209919048423, pooled_ap: 0.7754029501178962, subgraph_score: 0.9716534391534392}
    - seed: 2
      status: ok
      cpu_seconds: 0.0754
      metrics: {score: 0.7693273691209042, scorable_graphs: 195, pooled_auroc: 0.7767209919048423, pooled_ap: 0.7754029501178962, subgraph_score: 0.9716534391534392}
    - seed: 3
      status: ok
      cpu_seconds: 0.0772
      metrics: {score: 0.7693273691209042, scorable_graphs: 195, pooled_auroc: 0.7767209919048423, pooled_ap: 0.7754029501178962, subgraph_score: 0.9716534391534392}
    - seed: 4
      status: ok
      cpu_seconds: 0.0802
      metrics: {score: 0.7693273691209042, scorable_graphs: 195, pooled_auroc: 0.7767209919048423, pooled_ap: 0.7754029501178962, subgraph_score: 0.9716534391534392}
  sbm-presence:
    version: 1
    fingerprint: 39a8cafd0679ba76bea29bd6386e0e06
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.0722
      metrics: {score: 0.8501242129438142, scorable_graphs: 100, pooled_auroc: 0.8542708791190049, pooled_ap: 0.4217888233740167, subgraph_score: 0.9965714285714286}
    - seed: 1
      status: ok
      cpu_seconds: 0.0739
      metrics: {score: 0.8501242129438142, scorable_graphs: 100, pooled_auroc: 0.8542708791190049, pooled_ap: 0.4217888233740167, subgraph_score: 0.9965714285714286}
    - seed: 2
      status: ok
      cpu_seconds: 0.0752
      metrics: {score: 0.8501242129438142, scorable_graphs: 100, pooled_auroc: 0.8542708791190049, pooled_ap: 0.4217888233740167, subgraph_score: 0.9965714285714286}
    - seed: 3
      status: ok
      cpu_seconds: 0.0753
      metrics: {score: 0.8501242129438142, scorable_graphs: 100, pooled_auroc: 0.8542708791190049, pooled_ap: 0.4217888233740167, subgraph_score: 0.9965714285714286}
    - seed: 4
      status: ok
      cpu_seconds: 0.076
      metrics: {score: 0.8501242129438142, scorable_graphs: 100, pooled_auroc: 0.8542708791190049, pooled_ap: 0.4217888233740167, subgraph_score: 0.9965714285714286}
  mol-nci-amide:
    version: 1
    fingerprint: c27a25669f526549519b7d7f492f0ecd
    setting: new-graphs
    runs:
    - seed: 0
      status: ok
      cpu_seconds: 0.9598
      metrics: {score: 0.9661731274432991, scorable_graphs: 133, pooled_auroc: 0.9493029463187446, pooled_ap: 0.2784498996645178, edge_score: 0.9424309943747772, subgraph_score: 0.9894736842105263}
    - seed: 1
      status: ok
      cpu_seconds: 0.7397
      metrics: {score: 0.9661731274432991, scorable_graphs: 133, pooled_auroc: 0.9493029463187446, pooled_ap: 0.2784498996645178, edge_score: 0.9424309943747772, subgraph_score: 0.9894736842105263}
    - seed: 2
      status: ok
      cpu_seconds: 0.5306
      metrics: {score: 0.9661731274432991, scorable_graphs: 133, pooled_auroc: 0.9493029463187446, pooled_ap: 0.2784498996645178, edge_score: 0.9424309943747772, subgraph_score: 0.9894736842105263}
    - seed: 3
      status: ok
      cpu_seconds: 0.7816
      metrics: {score: 0.9661731274432991, scorable_graphs: 133, pooled_auroc: 0.9493029463187446, pooled_ap: 0.2784498996645178, edge_score: 0.9424309943747772, subgraph_score: 0.9894736842105263}
    - seed: 4
      status: ok
      cpu_seconds: 0.5162
      metrics: {score: 0.9661731274432991, scorable_graphs: 133, pooled_auroc: 0.9493029463187446, pooled_ap: 0.2784498996645178, edge_score: 0.9424309943747772, subgraph_score: 0.9894736842105263}

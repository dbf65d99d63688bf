version: 1
fingerprint: "26456bf02563d9a75e801794349d6c09"
summary: The IGI paper's own synthetic set, whose label is the class of most nodes.
task: Each graph has nodes of two classes, and its label is the class of 80% of them. A node's truth
  is its class. Graphs are linked to one another. The test graphs, and the nodes that the new-nodes
  setting holds back, are the authors'; the validation graphs are a quarter of their training graphs.
weaknesses:
- An unsupervised mixture of two Gaussians separates the classes perfectly from the features, and
  graph labels only name its clusters. The set checks an implementation, and cannot rank methods.
- In the source files the last 20 nodes of each graph are the minority, so position gives the truth
  away. They are shuffled here.
- There are only 20 test graphs, so scores are noisy.
- The source repository has no licence file.
builder: igibench.data.builders.igi_synthetic:IgiSynthetic
setting: new-graphs
suites:
- paper
sources:
  features:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/x_list.txt
    sha256: 621f0c42b6e0c374e64c66518c6a3a901b4e486d147df26f601252519f7a7f65
  edges:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/edge_index_list.txt
    sha256: dfaebf41a47dcae80b069e9fc975b79360fad7e6839a64864a9cab303ec9d93d
  truth:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/user_label_list.txt
    sha256: 4b677c6bf727827920c85087165bcedc831caadc56a9a7f56bf704e54c633dc2
  labels:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/group_label_list.txt
    sha256: a715aa263bf0e4aa5ce1b1cf8809627e46d00220af09397271ba5cf6d4d870fd
  links:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/group_edge_index_list.txt
    sha256: 26a67d19161496441b940bc8f0904b7d07833acd5d08f347a99ba27d87d88714
  test_graphs:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/testGroup.txt
    sha256: 02c1765fb78b4cd84f8fbc5e4f72b5bf79d1118b4038d52dea39bcd22338b51a
  new_nodes:
    path: IGIproblem/IGIproblem/189c89ca5d1c513769ae965cdc528b1702dea972/dataset/synthetic_data/testNode.txt
    sha256: c0be4ad8210d8d6cfa1bc254fa81cfadf96465b8d0baef2edd847ec62920bff7
licence: 'None stated: the source repository has no licence file.'
citation: Bian et al. 2020 (arXiv 2007.05970); repository IGIproblem/IGIproblem.

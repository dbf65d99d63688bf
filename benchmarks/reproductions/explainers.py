"""Explainers.

Integrated gradients must add up to the change in the logit between blank features and the graph's.
What is left over is the error of the sum that stands for the integral, and falls with its points.

Our GNNExplainer and PyG's explain one GIN, copied into stock `GINConv` layers, from the same random
start, with the published 100 steps. PyG's goes graph by graph. The figure is the mean difference of
the masks.

GSAT's figure is the AUROC of its edge attention, pooled over the mutagens of a split, with one
seed. The published one, from the GMT paper's Table 1, is for mutagens that overlap the training
set, and ours is for new ones. `published=true` takes the authors' sizes and schedule, and keeps
the last weights. It still has our residual GIN, readouts and balanced batches, so it is not their
network; which difference lowers its figure has not been isolated.
"""

import copy
import time
from dataclasses import asdict, replace

import numpy as np

import igibench
from reproductions import Figure


def fitted(method, data):
    method.fit(*data.for_fit, igibench.Context(**asdict(data.task)))
    return method


def stock_gin(network):
    """The classifier in PyG's layers, with our weights."""
    import torch
    from torch_geometric.nn import GINConv

    class Stock(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.encoder = copy.deepcopy(network.encoder)
            self.head = copy.deepcopy(network.readouts[-1].head)
            self.convs = torch.nn.ModuleList()
            for layer in self.encoder.layers:
                self.convs.append(GINConv(torch.nn.Identity(), eps=layer.eps.item()))
                self.convs[-1].nn = torch.nn.Sequential(layer.first, torch.nn.ReLU(), layer.second)

        def forward(self, x, edge_index):
            h = self.encoder.embed(x)
            for conv, norm in zip(self.convs, self.encoder.norms, strict=True):
                h = h + norm(conv(h, edge_index)).relu()
            return self.head(h).mean(dim=0, keepdim=True)

    return Stock().eval()


def stock_masks(model, batch, start, steps):
    """PyG's node and edge masks for class 1 of a batch of one graph, from these first logits."""
    import torch
    from torch_geometric.explain import Explainer, GNNExplainer

    class FromStart(GNNExplainer):
        def _initialize_masks(self, x, edge_index):
            self.node_mask = torch.nn.Parameter(start[0].clone())
            self.edge_mask = torch.nn.Parameter(start[1][:, 0].clone())

    task = {"mode": "multiclass_classification", "task_level": "graph", "return_type": "raw"}
    explain = Explainer(model, FromStart(steps), "phenomenon", task, "object", "object")
    edge_index = torch.stack([batch.edges.source, batch.edges.owner])
    found = explain(batch.x, edge_index, target=torch.tensor([1]))
    return found.node_mask, found.edge_mask[:, None]


def completeness(data, steps):
    import torch

    from igibench.methods.integrated_gradients import IntegratedGradients

    method = fitted(IntegratedGradients(steps=steps), data)
    batch = next(method.source(data.valid).chunks())
    with torch.no_grad():
        blank = method.network(replace(batch, x=0 * batch.x)).graphs
        change = (method.network(batch).graphs - blank).diff()
    for points, bound in ((method.points, 0.1), (50, 0.03), (300, 0.005)):
        method.points = points
        sums = batch.graphs.sum(method.attributions(batch)).diff()
        error = float((sums - change).abs().mean() / change.abs().mean())
        what = f"Integrated gradients, {points} points: relative error of the sum"
        yield Figure(what, f"{error:.2%}", "0 in the limit", error < bound)


def agreement(data, graphs, steps, timed):
    import torch

    from igibench.methods.gnnexplainer import GNNExplainer

    method = fitted(GNNExplainer(published=True, steps=steps), data)
    source, model = method.source(graphs), stock_gin(method.network)
    whole = source.batch(np.arange(len(graphs)))
    first = method.start(whole, np.random.default_rng(0))

    def start(batch):
        return first[0][batch.node_index], first[1][batch.edge_index]

    def masks(explain, batches):
        began = time.process_time()
        found = [explain(batch) for batch in batches]
        return [torch.cat(rows) for rows in zip(*found, strict=True)], time.process_time() - began

    ours, our_time = masks(
        lambda batch: method.masks(batch, torch.ones(len(batch.index)).long(), start(batch)),
        source.chunks(),
    )
    theirs, their_time = masks(
        lambda batch: stock_masks(model, batch, start(batch), method.mask_steps),
        map(source.batch, np.arange(len(graphs))[:, None]),
    )
    for kind, logits, mask in zip(("node", "edge"), ours, theirs, strict=True):
        gap = float((logits.sigmoid() - mask)[mask > 0].abs().mean())  # PyG blanks idle rows.
        yield Figure(
            f"GNNExplainer: {kind} masks' distance from PyG's", f"{gap:.0e}", "", gap < 1e-3
        )
    if timed:
        what = f"GNNExplainer: time for the {len(graphs)} test graphs of {data.name}"
        ratio = their_time / our_time
        yield Figure(
            what, f"{our_time:.1f} s ({ratio:.0f}× faster)", f"{their_time:.0f} s", ratio >= 10
        )


def gsat_on_mutagens():
    from sklearn.metrics import roc_auc_score

    from igibench.methods.gsat import GSAT

    data = igibench.load("mol-mutagenicity")
    graphs, truth = data.test, data.edge_truth("test")
    owner = graphs.batch[graphs.edge_index[0]]
    mutagen = np.isin(owner, owner[truth == 1])
    for name, published in (("gsat", False), ("gsat[published=true]", True)):
        scores = fitted(GSAT(published=published), data).predict_edges(graphs)
        auroc = 100 * roc_auc_score(truth[mutagen], scores[mutagen])
        yield Figure(f"`{name}`: edge AUROC on mol-mutagenicity", f"{auroc:.2f}", "99.35")


def run(small):
    data = igibench.load("sbm-presence")
    steps = 50 if small else 1500
    yield from completeness(data, steps)
    yield from agreement(data, data.test.take(slice(3)) if small else data.test, steps, not small)
    if not small:
        yield from gsat_on_mutagens()

"""Time igibench beside its peers, on one thread, and update docs/speed.md.

python benchmarks/speed.py [gmgcn|epochs|evaluate|gnnexplainer|scoring|imports ...]
"""

import argparse
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import stock
import torch
from reproductions.explainers import fitted, stock_gin, stock_masks
from sklearn.metrics import roc_auc_score
from timing import HERE, figure, least, process, record, seconds
from torch_geometric.data import Batch
from torch_geometric.loader import DataLoader

import igibench
from igibench.errors import check_choice
from igibench.methods.gmgcn import GMGCN
from igibench.methods.gnnexplainer import GNNExplainer
from igibench.methods.nn import trainer

EVALUATE = """
import sys, igibench
results = igibench.evaluate("gin-cam", sys.argv[1], seeds=1, jobs=1, split="valid", cache=False)
print(results.to_pandas().score.item())
"""


def report(work, data, peer, times, target, note=""):
    ours, theirs = times
    met = "" if theirs / ours >= target else " (missed)"
    row = {"Work": work, "Data": data, "Peer": peer, "igibench": figure(ours)}
    row |= {"Peer's": figure(theirs), "Ratio": f"{theirs / ours:.1f}", "Goal": f"{target}{met}"}
    record("pairs", row | {"Scores": note}, keys=2)


def race(repeats, *sides):
    return least(repeats, *(partial(seconds, side) for side in sides))


def plain_graphs(source):
    """A list of PyG graphs with the features that our network takes, and nothing else to batch."""
    graphs = replace(source.graphs, x=source.x, edge_attr=None, x_codes=None, edge_codes=None)
    return list(graphs)


def gmgcn_steps(name):
    data = igibench.load(name)
    method = fitted(GMGCN(published=True, steps=1), data)
    source = method.source(data.for_fit[0])
    losses, optimiser = method.losses(source), trainer.AdamW(method.network.parameters(), 1e-3)
    method.network.train()
    step = stock.stepper(stock.GMGCN(method, source.x.shape[1]), method)
    batch, links = Batch.from_data_list(plain_graphs(source)), torch.tensor(source.graphs.links)
    return lambda: optimiser.step(next(losses)), lambda: step(batch, links)


def gmgcn():
    for name, repeats, target in (("sbm-majority", 3, 4), ("igi-synthetic", 8, 3)):
        times = race(repeats, *gmgcn_steps(name))
        report("A GMGCN step, as released", name, "`GATConv`", times, target)


def epoch_pair(encoder, name):
    data = igibench.load(name)
    method = fitted(igibench.Composed(encoder=encoder, steps=1), data)
    source = method.source(data.train)
    size = len(next(source.draws([np.arange(len(data.train))], method.batch_nodes, 0)).index)
    loader = DataLoader(plain_graphs(source), size, shuffle=True)
    step = stock.stepper(stock.Cam(method, source.x.shape[1]), method)
    method.steps = len(loader)

    def ours():
        order = np.random.permutation(len(data.train))
        batches = map(source.batch, np.split(order, range(size, len(order), size)))
        losses = (method.loss(method.network(each), each) for each in batches)
        trainer.train(method.network, losses, method)

    return ours, lambda: [step(batch) for batch in loader]


def epochs():
    for encoder, target in (("gin", 2), ("gat", 2), ("gcn", 3)):
        for name in ("sbm-majority", "mol-mutagenicity"):
            times = race(7, *epoch_pair(encoder, name))
            peer = f"`{encoder.upper()}Conv`, `DataLoader`"
            report(f"An epoch of {encoder.upper()}", name, peer, times, target)


def save_for_plain_script(data, path):
    splits = []
    for split in ("train", "valid"):
        graphs = data.graphs(split)
        truths = torch.tensor(data.node_truth(split)).split(graphs.sizes.tolist())
        splits.append(
            [
                {"x": each.x, "edge_index": each.edge_index, "y": each.y, "z": truth}
                for each, truth in zip(graphs, truths, strict=True)
            ]
        )
    torch.save(splits, path)


def evaluate():
    for name in ("sbm-majority", "mol-mutagenicity"):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "graphs.pt")
            save_for_plain_script(igibench.load(name), path)
            runs = process("-c", EVALUATE, name), process(HERE / "plain_gin.py", path)
        scores = " against ".join(f"{float(run.output):.3f}" for run in runs)
        times = [run.seconds for run in runs]
        report('`evaluate("gin-cam")`', name, "`plain_gin.py`", times, 2, scores)


def gnnexplainer():
    data = igibench.load("sbm-presence")
    method = fitted(GNNExplainer(published=True, steps=100), data)
    model, source = stock_gin(method.network), method.source(data.test)
    singles = [source.batch(index) for index in np.arange(len(data.test))[:, None]]
    starts = [method.start(each, np.random.default_rng(0)) for each in singles]
    times = race(
        1,
        lambda: method.predict(data.test),
        lambda: list(map(partial(stock_masks, model, steps=method.mask_steps), singles, starts)),
    )
    report("GNNExplainer on `test`, 100 steps", data.name, "PyG's, graph by graph", times, 10)


def scoring():
    data = igibench.load("sbm-majority", graphs=6400)
    graphs, truth, evaluator = data.train, data.node_truth("train"), igibench.Evaluator(data)
    scores, found = truth + np.random.default_rng(0).normal(size=len(truth)), {}

    def ours():
        found["ours"] = np.nanmean(evaluator.per_graph(scores, "train"))

    def theirs():
        pairs = zip(*(np.split(each, graphs.ptr[1:-1]) for each in (truth, scores)), strict=True)
        found["theirs"] = np.mean([roc_auc_score(z, s) for z, s in pairs if z.min() < z.max()])

    *times, every, peer = race(3, ours, lambda: evaluator.eval(scores, "train"), theirs)
    note = f"{found['ours']:.6f} against {found['theirs']:.6f}"
    size, loop = f"{graphs.num_nodes:,} nodes", "a loop over `roc_auc_score`"
    report("Scoring: `score`", size, loop, (*times, peer), 100, note)
    report("Scoring: every figure of `eval`", size, "that loop, for `score`", (every, peer), 100)


def imports():
    commands = ("-c", "import igibench"), ("-m", "igibench", "--help")
    sides = [*commands, ("-c", "import torch_geometric")]
    *ours, peer = least(3, *(lambda side=side: process(*side).seconds for side in sides))
    for work, time in zip(("`import igibench`", "`igibench --help`"), ours, strict=True):
        report(work, "", "`import torch_geometric`", (time, peer), 10)


def main():
    pairs = {f.__name__: f for f in (gmgcn, epochs, evaluate, gnnexplainer, scoring, imports)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=list(pairs))
    torch.set_num_threads(1)
    for name in parser.parse_args().pairs:
        check_choice("pair", name, pairs)
        pairs[name]()


if __name__ == "__main__":
    main()

"""Measure how CPU time and memory grow with the data, and update docs/scale.md.

python benchmarks/growth.py [sizes|evaluate|overhead ...]
"""

import argparse
import contextlib
import json
import tempfile
import threading
from functools import partial

import psutil
from timing import figure, process, record

from igibench.errors import check_choice


def ten_graphs(nodes):
    """Ten communities a graph, with about the standard mean degree."""
    return (
        f"sbm-majority[graphs=10,min_communities=10,max_communities=10,min_size={nodes // 10},"
        f"max_size={nodes // 10},p={30 / nodes},q={1.5 / nodes}]"
    )


MANY = "sbm-majority[graphs=100000]"
SIZES = {
    "1,000 graphs": "sbm-majority",
    "10,000 graphs": "sbm-majority[graphs=10000]",
    "100,000 graphs": MANY,
    "10 graphs of 10,000 nodes": ten_graphs(10_000),
    "10 graphs of 100,000 nodes": ten_graphs(100_000),
}

# Each is a program of its own, so that it has its own peak. It prints the seconds of its last part.
START = "import sys, time, igibench, igibench.data.registry, pyarrow.parquet\n"
CLOCK = "start = time.process_time()\n{}\nprint(time.process_time() - start)"
LOAD = "data = igibench.load(sys.argv[1])\n"
SCORE = """
import numpy as np
scores = np.random.default_rng(0).normal(size=(len(data.node_truth("test")), 2))
evaluator = igibench.Evaluator(data)
"""
EPOCH = """
from dataclasses import asdict
from igibench.methods.registry import entry
make, train = entry("gin-cam").load(), data.train
# A step takes at least one graph of each class.
steps = min(-(-train.num_nodes // make().batch_nodes), len(train) // data.task.num_classes)
arguments = train, data.valid.without_labels(), igibench.Context(**asdict(data.task))
"""
STAGES = {
    "Generate": START + CLOCK.format(LOAD),
    "Load": START + CLOCK.format(LOAD),
    "Score": START + LOAD + SCORE + CLOCK.format("evaluator.eval(scores)"),
    "Epoch": START + LOAD + EPOCH + CLOCK.format("make(steps=steps).fit(*arguments)"),
}

# Workers are killed, so their time is read just before: nobody would be told of it afterwards.
EVALUATE = """
import json, sys, time, igibench, psutil
from igibench.runs import workers
spent, kill = [], workers.kill_tree
workers.kill_tree = lambda pid: (spent.extend(psutil.Process(pid).cpu_times()[:4]), kill(pid))
method, data, seeds = sys.argv[1:]
runs = igibench.evaluate(
    method, data, seeds=int(seeds), jobs=1, split="valid", cache=False, progress=False
).runs
own = sum(run.cpu_seconds for run in runs)
print(json.dumps([time.process_time() + sum(spent), own, runs[0].score("valid")]))
"""


def sizes(home):
    for label, name in SIZES.items():
        row = {"Data": label}
        for stage, code in STAGES.items():
            usage = process("-c", code, name, IGIBENCH_HOME=home)
            row[stage] = f"{figure(float(usage.output))} s, {usage.gib:.2f} GiB"
        record("growth", row)


@contextlib.contextmanager
def sampled():
    """A list that gains the resident GiB of all descendants together, 50 times a second."""
    samples, done = [], threading.Event()

    def sample():
        while not done.wait(0.02):
            with contextlib.suppress(psutil.Error):
                family = psutil.Process().children(recursive=True)
                samples.append(sum(each.memory_info().rss for each in family) / 2**30)

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield samples
    finally:
        done.set()


def evaluated(home, method, data, seeds=1):
    """The CPU seconds of all processes, those of the method alone, and its score."""
    return json.loads(process("-c", EVALUATE, method, data, seeds, IGIBENCH_HOME=home).output)


def evaluate(home):
    with sampled() as gib:
        total, own, score = evaluated(home, "gin-cam", MANY)
    row = {"Data": "100,000 graphs", "Method": "`gin-cam`", "CPU s": figure(total)}
    row |= {"In the method": figure(own), "Peak GiB": f"{max(gib):.2f}"}
    record("growth-evaluate", row | {"Score on `valid`": f"{score:.3f}"})


def overhead(home, more=10):
    process("-c", START + LOAD, "sbm-majority", IGIBENCH_HOME=home)
    for method in ("degree", "kmeans[clusters=2]", "gin-cam[steps=1]"):
        runs = map(partial(evaluated, home, method, "sbm-majority"), (1, 2, 2 + more))
        one, two, many = (total - own for total, own, _ in runs)
        row = {"Method": f"`{method}`", "A call with one run": f"{one:.2f}"}
        record("growth-overhead", row | {"Each later run": f"{(many - two) / more:.2f}"})


if __name__ == "__main__":
    parts = {each.__name__: each for each in (sizes, evaluate, overhead)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for part in parser.parse_args().parts:
        check_choice("part", part, parts)
        with tempfile.TemporaryDirectory() as folder:
            parts[part](folder)

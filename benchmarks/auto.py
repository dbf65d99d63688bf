"""Measure `auto`, and update the tables of docs/auto.md.

python benchmarks/auto.py [target|time|ablation|unseen ...]
"""

import argparse
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import ClassVar
from unittest.mock import patch

from auto_tasks import tasks
from timing import record

import igibench
from igibench.board import published
from igibench.board.compare import difference
from igibench.board.ranking import Board
from igibench.errors import check_choice
from igibench.methods.auto.blocks import suits
from igibench.methods.auto.method import NETWORKS, Auto

CORE = [name for name in igibench.list_datasets(suite="core") if name != "pheme"]
# The strongest other methods, trained for about as long as `auto`.
LONGER = ("gated-gcn[steps=2400,patience=96]", "graph-lstm[steps=1600,patience=64]")


class Ablated(Auto):
    def __init__(self, without):
        self.parts = Auto.parts - set(without.split("+"))


class FittedOnce:
    """A network that ablations share: the same labels and seed would train it the same again."""

    fitted: ClassVar = {}

    def __init__(self, make):
        self.make = make

    def fit(self, train, valid, context):
        key = (self.make, train.num_nodes, train.y.tobytes(), context.seed)
        if key not in self.fitted:
            self.fitted[key] = self.make()
            self.fitted[key].fit(train, valid, context)
        network = self.fitted[key]
        self.predict, self.predict_graphs = network.predict, network.predict_graphs


def means(methods, data, jobs=1, **options):
    """A row for each dataset and a column for each method: mean scores, and CPU seconds."""
    frame = igibench.evaluate(methods, data, jobs=jobs, **options).to_pandas()
    assert (frame.status == "ok").all(), frame.error.dropna()
    return (
        frame.pivot_table(values, "dataset", "method", sort=False)
        for values in ("score", "cpu_seconds")
    )


def target():
    """From the board, so nothing runs."""
    board = Board.of(published.around(Path()))
    others = [name for name, each in board.entries.items() if each.record.built_in]
    others.remove("auto")
    for on in [*CORE, "pheme", "core"]:
        best = next(row.entry for row in board.rows(on) if row.entry in others)
        datasets = CORE if on == "core" else [on]
        pair = difference(board.entries["auto"], board.entries[best], on, datasets, 0.05)
        row = {"Dataset": on.replace("core", "mean, without PHEME")}
        row |= {"Ceiling": f"{board.ceiling(on):.3f}", "`auto`": f"{pair.a:.3f}"}
        row |= {"Best other": f"{pair.b:.3f} `{best}`"}
        row |= {"Lead": f"{pair.difference:+.3f} ({pair.low:+.3f} to {pair.high:+.3f})"}
        record("auto-target", row | {"CPU s": f"{board.cell('auto', on).cpu_seconds:.0f}"})


def time():
    """The row of `auto` is its first seed on the board."""
    board = Board.of(published.around(Path()))

    def report(method, score, seconds):
        row = {"Method": f"`{method}`", "Mean": f"{score:.3f}"}
        row |= {"Shortfall": f"{board.ceiling('core') - score:.3f}"}
        record("auto-time", row | {"CPU s": f"{seconds:.0f}"})

    runs = [board.entries["auto"].record.datasets[name].runs[0] for name in CORE]
    report("auto", fmean(run.metrics["score"] for run in runs), fmean(r.cpu_seconds for r in runs))
    for method in LONGER:
        report(method, *(each.mean().item() for each in means(method, CORE, seeds=1, split="test")))


def unseen():
    others = ["gin-cam", "graph-lstm", "abmil"]
    for data in tasks():
        scores, _ = means(["auto", *others], data, seeds=2, split="test")
        cells = {f"`{name}`": f"{value:.3f}" for name, value in scores.iloc[0].items()}
        record("auto-unseen", {"Task": data.name, "Rule": f"`{data.rule}`", **cells})


def ablation():
    """A part that cannot run on a dataset is not left out there, since that changes nothing."""
    spare = "+".join(name for name in NETWORKS if name != "shapes")
    shared = {name: partial(FittedOnce, make) for name, make in NETWORKS.items()}
    for name in CORE:
        data = igibench.load(name)
        FittedOnce.fitted.clear()
        parts = {
            "rules": "rules" * (data.rule == "presence"),
            "blocks": "blocks" * suits(data.train, 2),
            "links": "links" * bool(data.train.links.size),
            "judge": "judge",
            "four networks": spare,
        }
        methods = ["auto", *(Ablated(each) for each in parts.values() if each)]
        with patch.dict(NETWORKS, shared):
            scores = iter(next(means(methods, data, seeds=1, split="valid", jobs=0)).iloc[0])
        row = {"Dataset": name, "`auto`": f"{next(scores):.3f}"}
        row |= {f"No {part}": f"{next(scores):.3f}" if on else "" for part, on in parts.items()}
        record("auto-ablation", row)


def main():
    tables = {each.__name__: each for each in (target, time, ablation, unseen)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(tables))
    for name in parser.parse_args().tables:
        check_choice("table", name, tables)
        tables[name]()


if __name__ == "__main__":
    main()

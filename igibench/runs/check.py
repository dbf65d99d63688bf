"""Try a method on tiny data, through the same `Runner` as a real run."""

import pickle
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.options import Options
from igibench.methods.protocol import Context
from igibench.runs.candidates import candidates
from igibench.runs.check_data import partly_labelled, reordered, tiny
from igibench.runs.recipe import Recipe
from igibench.runs.run import Inputs, Outcome
from igibench.runs.workers import InProcess
from igibench.task import Task

STEPS = 20  # Of the shared trainer: enough to run all of a method's code.
ROUNDING = 1e-3  # The share of the scores' range that a change of order may move one by.
SAMPLING = 1.5  # A sampler's scores may move this many times as far as another seed moves them.
TASKS = {
    "shapes": (Task(rule="presence"), "Make it run on two classes"),
    "several classes": (
        Task(rule="majority", num_classes=3),
        "Make it handle context.num_classes above 2, or raise NotApplicable in fit",
    ),
    "real labels": (
        Task(rule="mean", label_kind="real"),
        "Make it handle context.label_kind 'real', or raise NotApplicable in fit",
    ),
    "real truth": (
        Task(rule="sum", label_kind="real", truth_kind="real", num_classes=0),
        "Make it handle context.truth_kind 'real', or raise NotApplicable in fit",
    ),
}


@dataclass(frozen=True)
class Finding:
    """One check of one method. `status` is `ok`, `failed` or `not-applicable`."""

    method: str
    check: str
    status: str
    message: str = ""
    traceback: str | None = None


def check(method: object, options: Mapping[str, Any] | None = None) -> list[Finding]:
    """Try a method, or a list of them, in any form that `evaluate` takes."""
    trials = []
    for each in candidates(method, options or {}, packed=False):
        assert isinstance(each.recipe, Recipe)
        InProcess().call("check", each.recipe, each.name)
        trials.append(_Trial(each.name, each.recipe))
    return [finding for trial in trials for finding in trial.findings()]


class _Trial:
    def __init__(self, name: str, recipe: Recipe) -> None:
        self.name, self.recipe = name, recipe

    def findings(self) -> Iterator[Finding]:
        """Each kind of task, and then the other checks on the first kind that worked."""
        working = []
        for name, (task, remedy) in TASKS.items():
            outcome = self.run(task)
            yield self.finding(name, outcome, remedy)
            if outcome.status == "ok":
                working.append((task, outcome))
        if not working:
            return
        task, first = working[0]
        again = self.run(task)
        if again.status == "ok" and not _same(first, again):
            again = Outcome("failed", error="two runs with one seed gave different scores.")
        yield self.finding("same seed", again, "Seed every generator from context.seed")
        yield self.finding(
            "node order",
            self.order(task, first),
            "Score each node by its features and edges, or set samples = True if it samples",
        )
        odd = tiny(task, 12, 2, odd=True).without_labels()
        views = {"mixed": odd, "one node": odd.take([0]), "no edges": odd.take([2, 3])}
        yield self.finding(
            "one-node and edgeless graphs",
            self.run(task, (tiny(task, 36, 0, odd=True), tiny(task, 12, 1, odd=True)), views),
            "Make it handle graphs with one node, and nodes with no neighbour",
        )
        train, valid, seen = (partly_labelled(tiny(task, 36, seed)) for seed in range(3))
        yield self.finding(
            "unlabelled graphs",
            self.run(task, (train, valid), {"seen": seen}),
            "Use the labels only of the graphs in graphs.labelled",
        )

    def finding(self, name: str, outcome: Outcome, remedy: str) -> Finding:
        message = f"{remedy}: {outcome.error}" if outcome.status == "failed" else outcome.error
        return Finding(self.name, name, outcome.status, message or "", outcome.traceback)

    def run(
        self,
        task: Task,
        for_fit: tuple[Graphs, Graphs] | None = None,
        views: Mapping[str, Graphs] | None = None,
        seed: int = 0,
    ) -> Outcome:
        def make() -> object:
            method = self.method = self.recipe.make(self.recipe.load())
            ours = isinstance(method, Options) and "steps" not in self.recipe.options
            if ours and isinstance(getattr(method, "steps", None), int):
                method.steps = min(method.steps, STEPS)
            return method

        train, valid = for_fit or (tiny(task, 36, 0), tiny(task, 12, 1))
        views = views or {"plain": _shown(task), "reordered": reordered(_shown(task))[0]}
        runner = InProcess()
        runner.show(pickle.dumps(Inputs(train, valid, views, ("node", "edge", "graph"))))
        outcome: Outcome = runner.call("run", Recipe(make, {}), Context(**asdict(task), seed=seed))
        if outcome.wants_subgraphs:
            last = runner.call("predict_subgraphs", {key: views[key].batch for key in views})
            return outcome if last.status == "ok" else last
        return outcome

    def order(self, task: Task, first: Outcome) -> Outcome:
        """Whether the scores follow their nodes and edges to their new places."""
        other = self.run(task, seed=1) if getattr(self.method, "samples", False) else None
        if other and other.status != "ok":
            return other
        for level, places in reordered(_shown(task))[1].items():
            if (before := first.predictions["plain"].get(level)) is None:
                continue
            moved = np.abs(_contrasts(first.predictions["reordered"][level], before[places]))
            excess = moved.max() - ROUNDING * np.ptp(before) - 1e-5 * np.abs(before).max()
            if other:
                noise = np.abs(_contrasts(other.predictions["plain"][level], before))
                excess = min(excess, moved.mean() - SAMPLING * noise.mean())
            if excess > 0:
                more = ", which is more than another seed moves them" if other else ""
                error = f"reordering the nodes moved {level} scores by up to {moved.max():.2g}"
                return Outcome("failed", error=f"{error}{more}.")
        return Outcome()


def _shown(task: Task) -> Graphs:
    return tiny(task, 24, 2).without_labels()


def _contrasts(one: Array, other: Array) -> Array:
    """The difference of two sets of scores, without any shift common to a row of logits."""
    change = one.reshape(len(one), -1) - other.reshape(len(other), -1)
    return change - change.mean(axis=1, keepdims=True) if change.shape[1] > 1 else change


def _same(one: Outcome, other: Outcome) -> bool:
    return all(
        np.array_equal(values, other.predictions[view][level])
        for view, levels in one.predictions.items()
        for level, values in levels.items()
    )

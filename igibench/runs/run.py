"""One run, as the method's process sees it. Nothing here has a `Dataset`, or any truth."""

import pickle
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from igibench.errors import IgibenchError, NotApplicable
from igibench.graphs import Array, Graphs
from igibench.methods.protocol import Context
from igibench.runs.recipe import Recipe, brief
from igibench.runs.seeding import Seeded
from igibench.runs.shipping import Packed, unpack
from igibench.runs.sources import Watcher
from igibench.scoring.predictions import check

Status = Literal["ok", "failed", "not-applicable"]
Level = Literal["node", "edge", "subgraph", "graph"]
_CALLS: dict[Level, str] = {
    "node": "predict",
    "edge": "predict_edges",
    "subgraph": "predict_subgraphs",
    "graph": "predict_graphs",
}


@dataclass(frozen=True)
class Inputs:
    """All that a method is shown. A view is one argument of `predict`: a split, or every graph."""

    train: Graphs
    valid: Graphs
    views: Mapping[str, Graphs]
    levels: tuple[Level, ...]


@dataclass
class Outcome:
    """What a run gave.

    Attributes:
        predictions: checked arrays, by view and then by level.
        sources: the stamps of the files that a user's method depends on.
        wants_subgraphs: whether the method is waiting for `Runner.predict_subgraphs`.
    """

    status: Status = "ok"
    predictions: dict[str, dict[str, Array]] = field(default_factory=dict)
    cpu_seconds: float | None = None
    error: str | None = None
    traceback: str | None = None
    sources: dict[str, str] = field(default_factory=dict)
    wants_subgraphs: bool = False


class Runner:
    """Makes, fits and asks one method. Each run's process holds one, and calls it on request."""

    def __init__(self) -> None:
        self._watcher: Watcher | None = None
        self._method: Any = None

    def call(self, name: str, *arguments: object) -> Any:
        return getattr(self, name)(*arguments)

    def watch(self) -> None:
        """From now on, note the files that this process reads."""
        self._watcher = Watcher()

    def check(self, recipe: Recipe | Packed, name: str) -> None:
        with Seeded(0).active():
            _opened(recipe).check(name)

    def check_device(self, device: str) -> None:
        import torch

        try:
            torch.zeros(1, device=device).cpu()
        except Exception as error:
            raise IgibenchError(
                f"torch cannot use the device {device!r} on this machine: choose 'cpu', or one "
                "such as 'cuda:0' that this build of torch supports."
            ) from error

    def show(self, inputs: Inputs | bytes) -> None:
        """Keep the run's inputs, which may come pickled."""
        self._inputs: Inputs = pickle.loads(inputs) if isinstance(inputs, bytes) else inputs

    def run(self, recipe: Recipe | Packed, context: Context) -> Outcome:
        """Fit, and predict every level but subgraphs."""
        inputs = self._inputs
        self._views, self._context, self._seeded = inputs.views, context, Seeded(context.seed)
        self._outcome, self._method = Outcome(), None
        with self._guarded():
            recipe = _opened(recipe)
            loaded = recipe.load()
            self._seeded.reseed()
            self._method = recipe.make(loaded)
            try:
                with self._timed():
                    self._method.fit(inputs.train, inputs.valid, context)
            except NotApplicable as reason:
                self._outcome = Outcome("not-applicable", error=brief(reason))
                return self._outcome
            for view, graphs in inputs.views.items():
                counts = {"node": graphs.num_nodes, "edge": graphs.num_edges, "graph": len(graphs)}
                for level in inputs.levels:
                    if level == "node" or self._offers(level):
                        self._ask(view, level, counts[level])
            self._outcome.wants_subgraphs = self._offers("subgraph")
        return self._outcome

    def predict_subgraphs(self, subgraphs: Mapping[str, Array]) -> Outcome:
        """Ask the last run's method about subgraphs. The outcome holds only these predictions."""
        self._outcome = Outcome(cpu_seconds=self._outcome.cpu_seconds)
        with self._guarded():
            for view, number in subgraphs.items():
                self._ask(view, "subgraph", int(number.max(initial=-1)) + 1, number.copy())
        return self._outcome

    def _offers(self, level: Level) -> bool:
        return callable(getattr(self._method, _CALLS[level], None))

    def _ask(self, view: str, level: Level, count: int, *more: Array) -> None:
        self._seeded.reseed()
        with self._timed():
            values = getattr(self._method, _CALLS[level])(self._views[view], *more)
        checked = check(values, count, self._context, level)
        self._outcome.predictions.setdefault(view, {})[level] = checked

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = self._seeded.cpu_seconds()
        try:
            yield
        finally:
            spent = self._seeded.cpu_seconds() - start
            self._outcome.cpu_seconds = (self._outcome.cpu_seconds or 0.0) + spent

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._seeded.active():
                yield
        except (Exception, SystemExit) as error:
            self._outcome = Outcome(
                "failed",
                cpu_seconds=self._outcome.cpu_seconds,
                error=brief(error),
                traceback=traceback.format_exc(),
            )
        else:
            if self._watcher:
                package = type(self._method).__module__.partition(".")[0]
                self._outcome.sources = self._watcher.stamps(package)


def _opened(recipe: Recipe | Packed) -> Recipe:
    return unpack(recipe) if isinstance(recipe, Packed) else recipe

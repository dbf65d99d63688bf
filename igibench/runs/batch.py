"""`Batch`: the runs of one call to `evaluate`. It finds those in the cache, then does the rest."""

import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from igibench.data.dataset import Dataset
from igibench.runs import cache
from igibench.runs.candidates import Candidate
from igibench.runs.cluster import Cluster
from igibench.runs.execute import Shown, by_split, show
from igibench.runs.pool import Pool
from igibench.runs.results import Run
from igibench.runs.score import Scorer
from igibench.runs.targets import Target, targets


@dataclass(frozen=True, kw_only=True)
class Options:
    seeds: int
    splits: tuple[str, ...]
    device: str

    @property
    def predicted(self) -> tuple[str, ...]:
        """`valid` always comes first, so a method that keeps state gives one answer on `test`."""
        return ("valid", "test") if "test" in self.splits else ("valid",)


@dataclass(frozen=True)
class Job:
    method: Candidate
    target: Target
    seed: int


class Batch:
    def __init__(
        self, options: Options, pool: Pool | Cluster, store: cache.RunCache | None
    ) -> None:
        self.runs: dict[tuple[str, str, int], Run] = {}
        self.datasets: list[str] = []
        self.pending: list[Job] = []
        self._options, self._pool, self._store = options, pool, store
        self._checked: set[str] = set()
        self._loading, self._scoring = threading.Lock(), threading.Lock()
        self._open: dict[str, tuple[Dataset, Shown, Scorer]] = {}
        self._left: Counter[str] = Counter()

    def plan(self, methods: list[Candidate], sources: list[str | Dataset]) -> None:
        """Load each dataset once, take what the cache has, and raise for any user's mistake."""
        options = self._options
        if self._store is None:
            self._pool.warm(options.seeds * len(sources), methods[0])
        for target, data in targets(sources):
            self.datasets.append(target.name)
            scorer = Scorer(target.name, data, options.splits)
            for method, seed in product(methods, range(options.seeds)):
                path = self._store and self._store.path(method.identity, data, seed)
                if path and (outcome := cache.read(path, options.splits)):
                    self._keep(scorer(method.name, seed, outcome, cached=True))
                else:
                    self.pending.append(Job(method, target, seed))
            if self.pending and self.pending[-1].target is target:
                scorer.check()
                self._prepare(target, data)
        self._left.update(job.target.name for job in self.pending)

    def _prepare(self, target: Target, data: Dataset) -> None:
        first = self.pending[0].method
        self._pool.warm(len(self.pending), first)
        if not self._open:
            self._opened(target, data)
            if self._store:
                self._store.check_writable()
            if self._options.device != "cpu":
                self._pool.ask(first, "check_device", self._options.device)
        for method in (job.method for job in self.pending):
            if method.needs_check and method.name not in self._checked:
                self._checked.add(method.name)
                self._pool.ask(method, "check", method.recipe, method.name)

    def _opened(self, target: Target, data: Dataset | None = None) -> tuple[Dataset, Shown, Scorer]:
        with self._loading:
            if target.name not in self._open:
                data = target.load() if data is None else data
                shown = show(data, self._options.predicted, self._options.device)
                self._open[target.name] = (
                    data,
                    shown,
                    Scorer(target.name, data, self._options.splits),
                )
            return self._open[target.name]

    def _keep(self, run: Run) -> None:
        self.runs[run.method, run.dataset, run.seed] = run

    def finish(self, report: Callable[[Run], None]) -> None:
        """Do the pending runs. The threads only wait for workers, and score what they return."""
        if self.pending:
            from joblib import Parallel, delayed

            threads = max(1, min(self._pool.size, len(self.pending)))
            parallel = Parallel(threads, backend="threading", batch_size=1)
            parallel(delayed(self._do)(job, report) for job in self.pending)

    def _do(self, job: Job, report: Callable[[Run], None]) -> None:
        method, options = job.method, self._options
        data, shown, scorer = self._opened(job.target)
        outcome = self._pool.run(method, shown, job.seed)
        with self._scoring:
            outcome = by_split(outcome, data, options.predicted)
            run = scorer(method.name, job.seed, outcome)
            if self._store and run.status == "ok":
                cache.write(self._store.path(method.identity, data, job.seed), outcome)
            self._keep(run)
            if not self._pool.closed:
                report(run)
        with self._loading:
            self._left[job.target.name] -= 1
            if not self._left[job.target.name]:
                self._open.pop(job.target.name, None)

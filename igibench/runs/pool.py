"""`Pool`: the workers of one machine. Each machine of a cluster has one too."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import replace

from igibench.errors import IgibenchError
from igibench.runs.candidates import Candidate
from igibench.runs.execute import Shown
from igibench.runs.run import Outcome
from igibench.runs.shipping import Packed
from igibench.runs.workers import InProcess, Limits, Worker, WorkerDiedError


class Pool:
    """Workers for `size` threads, started when needed and lent to one thread at a time."""

    def __init__(self, size: int, limits: Limits) -> None:
        self.size, self.closed = size, False
        self._limits = limits
        self._all: list[Worker] = []
        self._idle: list[Worker] = []
        self._libraries: dict[str, list[str]] = {}
        self._lock = threading.Lock()

    def warm(self, count: int, method: Candidate) -> None:
        """Have `count` workers start, and import libraries, while the caller does other things."""
        with self._lock:
            while len(self._all) < min(count, self.size):
                self._idle.append(self._start())
                self._idle[-1].post("warm", *method.libraries)

    def ask(self, method: Candidate, name: str, *arguments: object) -> None:
        """Call one of `Runner`'s checks."""
        # A method that crashes or hangs here does so again in its runs, which report it.
        with contextlib.suppress(WorkerDiedError), self._lend(method) as worker:
            worker.call(name, *arguments)

    def run(self, method: Candidate, shown: Shown, seed: int) -> Outcome:
        try:
            with self._lend(method) as worker:
                worker.call("show", shown.inputs)
                outcome = worker.call("run", method.recipe, replace(shown.context, seed=seed))
                if outcome.wants_subgraphs and shown.subgraphs:
                    # Subgraphs can give truth away, so they leave once the other answers are here.
                    earlier, outcome = outcome, worker.call("predict_subgraphs", shown.subgraphs)
                    for view, levels in outcome.predictions.items():
                        levels.update(earlier.predictions[view])
                return outcome
        except WorkerDiedError as death:
            return Outcome("failed", error=str(death))
        except IgibenchError as error:
            return Outcome("failed", error=str(error))

    @contextlib.contextmanager
    def _lend(self, method: Candidate) -> Iterator[Worker | InProcess]:
        if self.size == 0:
            with (here := InProcess()).fresh():
                yield here
            return
        worker = self._take()
        libraries = self._libraries.setdefault(method.identity, list(method.libraries))
        try:
            with worker.fresh(libraries, self._limits):
                if isinstance(method.recipe, Packed):
                    worker.call("watch")
                yield worker
        finally:
            with self._lock:
                self._idle.append(worker)

    def _take(self) -> Worker:
        with self._lock:
            if self.closed:
                raise WorkerDiedError("The run was cancelled.")
            while self._idle:
                if (worker := self._idle.pop()).alive:
                    return worker
                self._all.remove(worker)
                worker.close()
            return self._start()

    def _start(self) -> Worker:
        self._all.append(Worker())
        return self._all[-1]

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for worker in self._all:
                worker.close() if worker in self._idle else worker.kill()

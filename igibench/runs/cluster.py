"""`Cluster`: does what a `Pool` does, by asking the `Pool` of a Dask worker."""

import contextlib
import pickle
import sys
import threading
import uuid
import warnings
import weakref
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import cache
from typing import Any

from igibench.errors import IgibenchError
from igibench.runs.cache import environment
from igibench.runs.candidates import Candidate
from igibench.runs.execute import Shown
from igibench.runs.pool import Pool
from igibench.runs.recipe import brief
from igibench.runs.run import Outcome
from igibench.runs.sources import as_found_here, portable
from igibench.runs.workers import Limits

CONNECT_SECONDS = 10
_LEAST_JOBS = 16  # Queued runs make an adaptive cluster grow, and occupy workers that join late.

# On a Dask worker: the pool of each call to `evaluate`.
_pools: dict[str, Pool] = {}
_environment = cache(environment)


def _pool(token: str, limits: Limits) -> Pool:
    return _pools.setdefault(token, Pool(1, limits))


def _close(token: str) -> None:
    """The closed pool stays, to refuse a task that was already on its way."""
    _pool(token, Limits()).close()


def _task(token: str, expected: str, call: bytes, inputs: bytes | None) -> Outcome | None:
    if _environment() != expected:
        raise IgibenchError(
            "A worker of the cluster has another version of igibench, Python, NumPy, SciPy, "
            "scikit-learn, torch or PyG, which could change scores: install the same ones there."
        )
    limits, method, *arguments = pickle.loads(call)
    if inputs is None:
        _pool(token, limits).ask(method, *arguments)
        return None
    shown, seed = arguments
    outcome = _pool(token, limits).run(method, replace(shown, inputs=inputs), seed)
    return replace(outcome, sources=portable(outcome.sources))


def _connect(scheduler: object) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise IgibenchError(
            "A scheduler needs Dask: install igibench with its `cluster` extra, or run "
            "`pip install distributed`."
        ) from error
    if isinstance(scheduler, Client):
        return scheduler
    if not isinstance(scheduler, str) or not scheduler.strip():
        raise IgibenchError("scheduler must be a Dask Client, or an address: tcp://HOST:PORT.")
    try:
        return Client(scheduler.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise IgibenchError(
            f"No Dask scheduler answers at {scheduler!r}: give the address that `dask scheduler` "
            "prints, as in tcp://HOST:PORT."
        ) from error


class Cluster:
    """Dask places the runs, and repeats those of a worker that is lost."""

    def __init__(self, scheduler: object, size: int | None, limits: Limits) -> None:
        self._client = _connect(scheduler)
        if self._client.status != "running":
            raise IgibenchError("The Dask Client is not running: pass one that is connected.")
        self._ours = self._client is not scheduler
        threads = sum(self._client.nthreads().values())
        if not threads:
            print("The cluster has no worker yet, so runs will wait for one.", file=sys.stderr)
        self.size, self.closed = size or max(threads, _LEAST_JOBS), False
        self._limits, self._token, self._environment = limits, uuid.uuid4().hex, environment()
        self._inputs: weakref.WeakKeyDictionary[Shown, Any] = weakref.WeakKeyDictionary()
        self._futures: weakref.WeakSet[Any] = weakref.WeakSet()
        self._want_subgraphs: set[str] = set()
        self._lock = threading.Lock()

    def warm(self, count: int, method: Candidate) -> None:
        """Nothing starts early, since Dask has yet to choose the workers."""

    def ask(self, method: Candidate, name: str, *arguments: object) -> None:
        self._call(None, method, name, *arguments)

    def run(self, method: Candidate, shown: Shown, seed: int) -> Outcome:
        # Subgraphs can give truth away, so they stay here until a method has asked for them.
        wanted = method.identity in self._want_subgraphs
        rest = replace(shown, inputs=b"", subgraphs=shown.subgraphs if wanted else {})
        outcome: Outcome = self._call(shown, method, rest, seed)
        if outcome.wants_subgraphs and shown.subgraphs and not wanted:
            self._want_subgraphs.add(method.identity)
            return self.run(method, shown, seed)
        return replace(outcome, sources=as_found_here(outcome.sources))

    def _call(self, shown: Shown | None, *arguments: object) -> Any:
        from distributed import KilledWorker

        call = pickle.dumps((self._limits, *arguments))
        try:
            with self._lock:
                if self.closed:
                    raise CancelledError
                if shown and shown not in self._inputs:
                    # A task, not `scatter`: the scheduler can make it again if a worker is lost.
                    self._inputs[shown] = self._submit(bytes, pickle.dumps(shown.inputs, 5))
                inputs = shown and self._inputs[shown]
                future = self._submit(_task, self._token, self._environment, call, inputs)
            return future.result()
        except KilledWorker:
            return Outcome("failed", error="Each Dask worker that took this run was lost.")
        except IgibenchError:
            raise
        except Exception as error:
            raise IgibenchError(
                f"The cluster failed ({brief(error)}): check that it is up and has igibench "
                "installed, then repeat the call, which reuses the cached runs."
            ) from error

    def _submit(self, *call: object) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            future = self._client.submit(*call, key=f"igibench-{uuid.uuid4().hex}")
        self._futures.add(future)
        return future

    def close(self) -> None:
        with self._lock:
            self.closed = True
        if self._client.status == "running":
            with contextlib.suppress(Exception):  # A lost cluster has been reported already.
                self._client.cancel(list(self._futures))
                self._client.run(_close, self._token, on_error="ignore")
        if self._ours:
            self._client.close()

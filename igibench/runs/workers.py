"""Worker processes that can each be killed and replaced, so that a crash costs one run only."""

import contextlib
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import Any

from igibench.errors import IgibenchError
from igibench.runs.run import Runner
from igibench.runs.serve import kill_tree

# A new interpreter, not `multiprocessing`, which would run the user's script again.
_START = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from igibench.runs.serve import serve; serve(int(sys.argv[2]))"
)
_SPARE = 3  # Idle workers kept for methods that were checked and have not had their turn.
_THREADS = ("OMP", "MKL", "OPENBLAS", "BLIS", "NUMEXPR")
_ENVIRONMENT = {f"{library}_NUM_THREADS": "1" for library in _THREADS} | {
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
}


class WorkerDiedError(Exception):
    """The method's process ended before it answered."""


class Worker:
    """A `Runner` in a process of its own.

    Attributes:
        owner: the user's method that it runs, or "" for the built-in ones.
        showing: which inputs it holds.
    """

    def __init__(self, owner: str = "") -> None:
        self.owner, self.showing = owner, ""
        path = json.dumps([str(folder) for folder in sys.path])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, path, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ENVIRONMENT,
        )
        if owner:
            self.post("watch")

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def post(self, name: str, *arguments: object, wants_reply: bool = False) -> None:
        """Start a call. If the process has died, the next `call` says so."""
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            pickle.dump((name, arguments, wants_reply), self._process.stdin)
            self._process.stdin.flush()

    def call(self, name: str, *arguments: object) -> Any:
        assert self._process.stdout is not None
        self.post(name, *arguments, wants_reply=True)
        try:
            reply = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(5)
            self.kill()
            raise WorkerDiedError(_cause(self._process.returncode)) from None
        if isinstance(reply, IgibenchError):
            raise reply
        return reply

    def kill(self) -> None:
        """Stop the process. Any thread may do so."""
        if self.alive:
            kill_tree(self._process.pid)
        self._process.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            assert pipe is not None
            with contextlib.suppress(OSError):
                pipe.close()


class InProcess(Runner):
    """Stands in for a `Worker` when `jobs=0`."""

    showing = ""

    def call(self, name: str, *arguments: object) -> Any:
        with contextlib.redirect_stdout(sys.stderr):
            return super().call(name, *arguments)


def _cause(code: int) -> str:
    if code >= 0:
        return f"The method's process exited with code {code}."
    hint = ", which often means that memory ran out" if code == -signal.SIGKILL else ""
    return f"The method's process died of signal {-code} ({signal.strsignal(-code)}){hint}."


class Pool:
    """Workers for `size` threads, started when needed and lent to one thread at a time."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._all: list[Worker] = []
        self._idle: list[Worker] = []
        self._lock = threading.Lock()
        self.closed = False

    def warm(self, count: int, owner: str, recipe: object) -> None:
        """Have `count` workers start, and import a method, while the caller does other things."""
        with self._lock:
            while len(self._all) < min(count, self.size):
                self._idle.append(self._start(owner))
                self._idle[-1].post("warm", recipe)

    @contextlib.contextmanager
    def lend(self, owner: str) -> Iterator[Worker | InProcess]:
        if self.size == 0:
            yield InProcess()
            return
        worker = self._take(owner)
        try:
            yield worker
        finally:
            with self._lock:
                self._idle.append(worker)

    def _take(self, owner: str) -> Worker:
        with self._lock:
            if self.closed:
                raise KeyboardInterrupt
            for worker in reversed(self._idle):
                if worker.owner == owner and worker.alive:
                    self._idle.remove(worker)
                    return worker
            if len(self._all) == self.size + _SPARE:
                spare = next((each for each in self._idle if not each.alive), self._idle[-1])
                self._idle.remove(spare)
                self._all.remove(spare)
                spare.close()
            return self._start(owner)

    def _start(self, owner: str) -> Worker:
        self._all.append(Worker(owner))
        return self._all[-1]

    def close(self) -> None:
        with self._lock:
            self.closed = True
            for worker in self._all:
                worker.close() if worker in self._idle else worker.kill()

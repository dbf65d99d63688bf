"""Worker processes. Each run has a process to itself, so nothing that it does reaches another."""

import contextlib
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import psutil

from igibench.errors import IgibenchError
from igibench.runs.imports import loaded_modules
from igibench.runs.run import Inputs, Runner
from igibench.runs.serve import kill_tree

# A new interpreter, not `multiprocessing`, which would run the user's script again.
_START = (
    "import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from igibench.runs.serve import serve; serve(int(sys.argv[2]))"
)
_THREADS = ("OMP", "MKL", "OPENBLAS", "BLIS", "NUMEXPR")
_ENVIRONMENT = {f"{library}_NUM_THREADS": "1" for library in _THREADS} | {
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTORCH_NVML_BASED_CUDA_CHECK": "1",  # Asking for a GPU then leaves CUDA usable after a fork.
    # Else glibc hands back each step's tensors, and the next step faults their pages in again.
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
}
FORKS = sys.platform == "linux"


class WorkerDiedError(Exception):
    """The method's process ended before it answered."""


@dataclass(frozen=True)
class Limits:
    """What one run may take: seconds, and gigabytes (by default, most of those that are free)."""

    timeout: float | None = None
    memory: float | None = None


class Worker:
    """A process that gives each run a fresh `Runner`: in a copy of itself, or else only once."""

    def __init__(self) -> None:
        path = json.dumps([str(folder) for folder in sys.path])
        self._forks, self._stopped = FORKS, ""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, path, str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ENVIRONMENT,
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def post(self, name: str, *arguments: object) -> None:
        """Start a call. If the process has died, the next `call` says so."""
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            # Protocol 5 streams arrays from where they are, without a copy on either side.
            pickle.dump((name, arguments), self._process.stdin, protocol=5)
            self._process.stdin.flush()

    def call(self, name: str, *arguments: object) -> Any:
        self.post(name, *arguments)
        return self._reply()

    def _reply(self) -> Any:
        assert self._process.stdout is not None
        try:
            reply = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(5)
            self.kill()
            raise WorkerDiedError(self._stopped or _cause(self._process.returncode)) from None
        if isinstance(reply, IgibenchError):
            raise reply
        return reply

    @contextlib.contextmanager
    def fresh(self, libraries: list[str], limits: Limits) -> Iterator[None]:
        """Calls in this block reach a new process. `libraries` gains those that it imported."""
        self.post("warm", *libraries)
        self.call("fork" if self._forks else "begin")
        done, reusable = threading.Event(), False
        guard = threading.Thread(target=self._guard, args=[limits, done], daemon=True)
        guard.start()
        try:
            yield
            with contextlib.suppress(WorkerDiedError):
                used = self.call("end")
                if self._forks:
                    libraries += [name for name in used if name not in libraries]
                    reusable = self._reply() is None
        finally:
            done.set()
            guard.join()
            if not reusable:
                self.kill()

    def _guard(self, limits: Limits, done: threading.Event) -> None:
        start = time.monotonic()
        most = limits.memory or 0.9 * psutil.virtual_memory().available / 1e9
        while not (self._stopped or done.wait(0.2)):
            if limits.timeout and time.monotonic() - start > limits.timeout:
                self._stopped = f"The run passed its limit of {limits.timeout} s."
            elif self._gigabytes() > most:
                self._stopped = f"The run passed its limit of {most:.3g} GB of memory."
        if self._stopped:
            self.kill()

    def _gigabytes(self) -> float:
        """The memory of the run's process, and of those that it started."""
        total = 0
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(self._process.pid)
            for process in root.children(recursive=True) + ([] if self._forks else [root]):
                total += process.memory_info().rss
        return total / 1e9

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

    def call(self, name: str, *arguments: object) -> Any:
        with contextlib.redirect_stdout(sys.stderr):
            return super().call(name, *arguments)

    def show(self, inputs: Inputs | bytes) -> None:
        """Keep a copy, since torch can write to any array."""
        super().show(inputs if isinstance(inputs, bytes) else pickle.dumps(inputs, protocol=5))

    @contextlib.contextmanager
    def fresh(self) -> Iterator[None]:
        """Forget the user's modules that this block imports, and so what a run left in them."""
        before = set(sys.modules)
        try:
            yield
        finally:
            for name, module in loaded_modules(sys.modules.keys() - before).items():
                del sys.modules[name]
                parent, _, last = name.rpartition(".")
                if getattr(sys.modules.get(parent), last, None) is module:
                    delattr(sys.modules[parent], last)


def _cause(code: int) -> str:
    if code >= 0:
        return f"The method's process exited with code {code}."
    hint = ", which often means that memory ran out" if code == -signal.SIGKILL else ""
    return f"The method's process died of signal {-code} ({signal.strsignal(-code)}){hint}."

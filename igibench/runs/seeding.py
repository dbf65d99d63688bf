"""Make a run depend on its seed alone: not on earlier runs, on imports or on the core count."""

import importlib
import random
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits


def _torch() -> Any:
    """torch, if it has been imported to the end. Importing it for nothing costs seconds."""
    torch = sys.modules.get("torch")
    return None if torch is None or getattr(torch.__spec__, "_initializing", False) else torch


@contextmanager
def _random_state_kept() -> Iterator[None]:
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        if torch := _torch():
            stack.callback(torch.set_rng_state, torch.get_rng_state())
        yield


class Seeded:
    """The conditions of one run, and a clock of its CPU time without imports."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._import_seconds = 0.0
        self._importing = False

    def reseed(self) -> None:
        random.seed(self.seed)
        np.random.seed(self.seed)
        self._seed_torch()

    def _seed_torch(self) -> None:
        if torch := _torch():
            torch.manual_seed(self.seed)
            torch.set_num_threads(1)

    def cpu_seconds(self) -> float:
        return time.process_time() - self._import_seconds

    @contextmanager
    def active(self) -> Iterator[None]:
        """Seed, use one thread and watch imports; then leave the process as it was found."""
        machinery: Any = importlib._bootstrap
        load, thread = machinery._find_and_load, threading.get_ident()

        def watched(name: str, *more: Any) -> Any:
            if name in sys.modules or threading.get_ident() != thread:
                return load(name, *more)
            with self._import(name):
                return load(name, *more)

        with ExitStack() as stack:
            stack.enter_context(_random_state_kept())
            if torch := _torch():
                stack.callback(torch.set_num_threads, torch.get_num_threads())
            stack.enter_context(threadpool_limits(1))
            # Every first import passes through here, by statement or by `import_module`.
            stack.callback(setattr, machinery, "_find_and_load", load)
            machinery._find_and_load = watched
            self.reseed()
            yield

    @contextmanager
    def _import(self, name: str) -> Iterator[None]:
        """A library may be imported already, so an import must use no time and no random number."""
        outermost, self._importing = not self._importing, True
        start = time.process_time()
        try:
            with ExitStack() as stack:
                if outermost:
                    stack.enter_context(_random_state_kept())
                    if not _torch():
                        stack.callback(self._seed_torch)
                yield
            if name == "torch":
                self._seed_torch()
        finally:
            if outermost:
                self._importing = False
                self._import_seconds += time.process_time() - start

"""The main loop of a worker process: answer calls to a `Runner` until the parent goes.

A worker that forks runs no method itself. It imports libraries, and each run gets a copy of it.
"""

import contextlib
import faulthandler
import importlib
import mmap
import os
import pickle
import signal
import sys
import threading
import time
from pathlib import Path
from typing import BinaryIO

import psutil

from igibench.errors import IgibenchError

# What a worker may import ahead of a run: slow to import, and no user's code.
LIBRARIES = ("torch", "torch_geometric", "sklearn", "scipy", "pandas")
serving = False


def kill_tree(pid: int) -> None:
    """Kill a process and every process that it started."""
    with contextlib.suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in [*root.children(recursive=True), root]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def _die_with(parent: int) -> None:
    def watch() -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        kill_tree(os.getpid())

    threading.Thread(target=watch, daemon=True).start()


def _libraries() -> list[str]:
    return [
        name
        for name in list(sys.modules)
        if name.startswith("igibench.methods.")
        or (name.count(".") < 2 and name.partition(".")[0] in LIBRARIES)
    ]


def _send(reply: object, replies: BinaryIO) -> None:
    sys.stderr.flush()
    pickle.dump(reply, replies, protocol=5)
    replies.flush()


def serve(parent: int) -> None:
    global serving
    serving = True
    # The pipes move aside: a method finds no input, and what it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    del sys.argv[1:]
    with contextlib.suppress(OSError):  # When memory runs out, Linux kills this process first.
        Path("/proc/self/oom_score_adj").write_text("1000", encoding="utf-8")
    _die_with(parent)
    importlib.import_module("igibench.runs.run")
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            name, arguments = pickle.load(requests)
            if name == "warm":
                for library in arguments:
                    with contextlib.suppress(Exception):  # The run that needs it reports it.
                        importlib.import_module(library)
            elif name == "fork":
                _fork(requests, replies)
            else:
                _answer(requests, replies)
                break
    kill_tree(os.getpid())


def _fork(requests: BinaryIO, replies: BinaryIO) -> None:
    """Lend the pipes to a copy of this process. If the copy dies, die in the same way."""
    finished, worker = mmap.mmap(-1, 1), os.getpid()
    if not (copy := os.fork()):
        try:
            _die_with(worker)
            _answer(requests, replies)
            finished[0] = 1
        finally:
            kill_tree(os.getpid())
    code = os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])
    if not finished[0]:
        if code < 0:
            signal.raise_signal(-code)
        os._exit(code)
    _send(None, replies)


def _answer(requests: BinaryIO, replies: BinaryIO) -> None:
    """Serve one run. At its end, tell the parent which libraries it used."""
    from igibench.runs.recipe import brief
    from igibench.runs.run import Runner

    # A forked child that kept this pipe open would hide a crash from the parent.
    os.register_at_fork(after_in_child=lambda: os.dup2(0, replies.fileno()))
    faulthandler.enable()
    runner, before = Runner(), set(_libraries())
    _send(None, replies)
    while (request := pickle.load(requests))[0] != "end":
        try:
            reply = runner.call(request[0], *request[1])
        except (Exception, SystemExit) as error:
            reply = IgibenchError(brief(error))
        del request
        _send(reply, replies)
    _send([name for name in _libraries() if name not in before], replies)

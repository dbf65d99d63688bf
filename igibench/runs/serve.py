"""The main loop of a worker process: answer calls to a `Runner` until the parent goes."""

import contextlib
import faulthandler
import os
import pickle
import sys
import threading
import time

import psutil

from igibench.errors import IgibenchError

serving = False


def kill_tree(pid: int) -> None:
    """Kill a process and every process that it started."""
    with contextlib.suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        for process in [*root.children(recursive=True), root]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def _die_with(parent: int) -> None:
    with contextlib.suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    kill_tree(os.getpid())


def serve(parent: int) -> None:
    global serving
    serving = True
    # The pipes move aside: a method finds no input, and what it prints goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    del sys.argv[1:]
    if hasattr(os, "register_at_fork"):
        # A forked child that kept this pipe open would hide a crash from the parent.
        os.register_at_fork(after_in_child=lambda: os.dup2(nothing, replies.fileno()))
    faulthandler.enable()
    threading.Thread(target=_die_with, args=[parent], daemon=True).start()

    from igibench.runs.recipe import brief
    from igibench.runs.run import Runner

    runner = Runner()
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            name, arguments, wants_reply = pickle.load(requests)
            try:
                reply = runner.call(name, *arguments)
            except (Exception, SystemExit) as error:
                reply = IgibenchError(brief(error))
            sys.stderr.flush()
            if wants_reply:
                pickle.dump(reply, replies)
                replies.flush()
    kill_tree(os.getpid())

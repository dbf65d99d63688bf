"""Runs in worker processes: isolation, agreement, and what is left behind."""

import gc
import os
import random
import signal
import subprocess
import sys
import threading
import time
from functools import partial

import numpy as np
import psutil
import pytest
from toys import toy

import igibench

evaluate = partial(igibench.evaluate, seeds=1, jobs=1, cache=False, progress=False)


class Noisy:
    def fit(self, train, valid, context):
        self.noise = random.random()

    def predict(self, graphs):
        return graphs.x[:, 1] + np.random.randn(graphs.num_nodes) * self.noise


def scores(results):
    assert not results.failures, results.failures[0].traceback
    return {(run.method, run.fingerprint, run.seed): run.metrics for run in results.runs}


def test_solo_reordered_parallel_and_resumed_runs_agree(empty_home):
    methods, data = [Noisy, "random"], [toy(), toy("majority", setting="seen")]
    expected = scores(evaluate(methods, data, seeds=2, jobs=0))
    assert scores(evaluate(methods[::-1], data[::-1], seeds=2, jobs=2)) == expected
    assert scores(evaluate(Noisy, data[1], cache=True)).items() <= expected.items()
    resumed = evaluate(methods, data, seeds=2, cache=True)
    assert sum(run.cached for run in resumed.runs) == 1
    assert scores(resumed) == expected


def test_torch_is_seeded_and_has_one_thread_even_if_imported_late(monkeypatch):
    class Late:
        def fit(self, train, valid, context):
            import torch

            assert torch.get_num_threads() == 1
            self.weights = torch.randn(train.num_features).numpy() + random.random()

        def predict(self, graphs):
            return graphs.x @ self.weights

    monkeypatch.setenv("OMP_NUM_THREADS", "4")
    assert scores(evaluate(Late, toy(), seeds=2)) == scores(evaluate(Late, toy(), seeds=2, jobs=0))


def test_a_run_cannot_change_the_next():
    class Messy(Noisy):
        runs = 0

        def fit(self, train, valid, context):
            import ctypes

            Messy.runs += 1
            self.noise = 0
            assert Messy.runs == 1
            assert train.x.any()
            ctypes.memset(train.x.ctypes.data, 0, train.x.nbytes)
            np.left_behind = True

    class Next(Noisy):
        def fit(self, train, valid, context):
            self.noise = 0
            assert not hasattr(np, "left_behind")

    assert len(scores(evaluate([Messy, Next], toy(), seeds=2))) == 4


def test_no_dataset_is_in_the_methods_process():
    class Searches(Noisy):
        def predict(self, graphs):
            kinds = {type(each).__name__ for each in gc.get_objects()}
            assert "Graphs" in kinds
            assert not kinds & {"Dataset", "Content", "Evaluator"}
            assert graphs.y is None
            return super().predict(graphs)

    assert scores(evaluate(Searches, toy()))


def test_a_crash_or_a_prompt_costs_one_run(capfd):
    class Unlucky(Noisy):
        def fit(self, train, valid, context):
            print("from Python")
            os.write(1, b"from C\n")
            if context.seed == 0:
                os._exit(3)
            if context.seed == 1:
                os.kill(os.getpid(), signal.SIGKILL)
            if context.seed == 2:
                input("Continue?")
            super().fit(train, valid, context)

    before = psutil.Process().children()
    runs = evaluate(Unlucky, toy(), seeds=4).runs
    assert [run.status for run in runs] == ["failed"] * 3 + ["ok"]
    for run, cause in zip(runs, ["code 3", "signal 9", "EOFError"], strict=False):
        assert cause in run.error
    printed = capfd.readouterr()
    assert printed.out == ""
    assert printed.err.count("from Python") == printed.err.count("from C") == 4
    assert set(psutil.Process().children()) <= set(before)


def test_an_interrupt_that_a_method_raises_is_named():
    class Stops(Noisy):
        def fit(self, train, valid, context):
            raise KeyboardInterrupt

    assert evaluate(Stops, toy()).failures[0].error == "KeyboardInterrupt"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to the worker")
def test_what_a_run_starts_ends_with_it(tmp_path):
    pids = tmp_path / "pids"

    class Starts(Noisy):
        def fit(self, train, valid, context):
            subprocess.run(["sh", "-c", 'sleep 60 & echo $! >> "$0"', pids], check=True)
            if context.seed == 0:
                os._exit(3)
            super().fit(train, valid, context)

    assert [run.status for run in evaluate(Starts, toy(), seeds=2).runs] == ["failed", "ok"]
    assert [psutil.pid_exists(int(pid)) for pid in pids.read_bytes().split()] == [False] * 2


def test_a_hang_is_stopped():
    class Hangs(Noisy):
        def fit(self, train, valid, context):
            time.sleep(600 * (context.seed == 0))
            super().fit(train, valid, context)

    late, fine = evaluate(Hangs, toy(), seeds=2, timeout=3).runs
    assert (late.status, fine.status) == ("failed", "ok")
    assert "limit of 3 s" in late.error


def test_what_cannot_be_sent_is_explained():
    method = Noisy()
    method.lock = threading.Lock()
    with pytest.raises(igibench.IgibenchError, match="make that object inside fit"):
        evaluate(method, toy())


SCRIPT = """
import os, subprocess, sys, time
import igibench

class Sleeps:
    def fit(self, train, valid, context):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        os.write(2, f"{os.getpid()} {child.pid}\\n".encode())
        time.sleep(600)
    def predict(self, graphs): ...

igibench.evaluate(Sleeps, "sbm-majority", jobs=2, progress=False)
"""


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_workers_go_with_their_parent(tmp_path, sent):
    igibench.load("sbm-majority")
    script = tmp_path / "unguarded.py"
    script.write_text(SCRIPT, encoding="utf-8")
    with subprocess.Popen(
        [sys.executable, script],
        stderr=subprocess.PIPE,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.default_int_handler),
    ) as parent:
        try:
            pids = [int(pid) for _ in range(2) for pid in parent.stderr.readline().split()]
            assert len(pids) == 4
            parent.send_signal(sent)
            # Every one of them holds this pipe, so it closes only when the last has gone.
            parent.communicate(timeout=60)
        finally:
            parent.kill()
    assert parent.returncode == -sent

"""Runs on a real Dask scheduler with two worker processes, all on 127.0.0.1."""

import importlib
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from dataclasses import replace
from functools import partial

import distributed
import numpy as np
import psutil
import pytest
from toys import toy

import igibench
from igibench import IgibenchError
from igibench.runs import cluster

evaluate = partial(igibench.evaluate, seeds=1, cache=False, progress=False)
WORKER = """
import asyncio, sys, distributed
async def main():
    options = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    async with distributed.Worker(sys.argv[1], nthreads=1, **options) as worker:
        await worker.finished()
asyncio.run(main())
"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    with (
        distributed.LocalCluster(
            n_workers=0,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as local,
        distributed.Client(local, set_as_default=False) as client,
    ):
        command = [sys.executable, "-c", WORKER, local.scheduler_address]
        environment = os.environ | {"IGIBENCH_HOME": str(folder / "home")}
        workers = [subprocess.Popen(command, cwd=folder, env=environment) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            yield client
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert not (folder / "home").exists()


class Noisy:
    def fit(self, train, valid, context): ...

    def predict(self, graphs):
        return graphs.x[:, 1] + np.random.randn(graphs.num_nodes)


class WithSubgraphs(Noisy):
    def predict_subgraphs(self, graphs, subgraph):
        return np.bincount(subgraph, graphs.x[:, 1])


def metrics(results):
    assert not results.failures, results.failures[0].traceback or results.failures[0].error
    return [run.metrics for run in results.runs]


def with_subgraphs():
    data = toy("majority")
    return replace(data, content=replace(data.content, subgraph=data.content.node_truth))


def left_behind(client):
    pids = client.run(os.getpid).values()
    return [child for pid in pids for child in psutil.Process(pid).children(recursive=True)]


@pytest.mark.usefixtures("empty_home")
def test_a_cluster_gives_the_same_scores_and_shares_the_cache(client):
    call = partial(evaluate, [Noisy, WithSubgraphs, "random"], with_subgraphs(), seeds=2)
    expected = metrics(call(jobs=0))
    assert metrics(call(scheduler=client.scheduler.address, cache=True)) == expected
    assert not left_behind(client)
    again = call(jobs=1, cache=True)
    assert all(run.cached for run in again.runs)
    assert metrics(again) == expected


def test_the_users_files_travel(client, tmp_path, monkeypatch):
    (tmp_path / "far_helper.py").write_text("VALUE = 7", encoding="utf-8")
    (tmp_path / "far.py").write_text(
        "class Far:\n"
        "    def fit(self, train, valid, context): ...\n"
        "    def predict(self, graphs):\n"
        "        import far_helper\n"
        "        return [far_helper.VALUE] * graphs.num_nodes\n",
        encoding="utf-8",
    )
    # The folder goes once the method is packed, so no worker can read it.
    module = importlib.import_module("igibench.runs.evaluate")
    expand = module.expand
    gone = tmp_path.with_name("gone")
    monkeypatch.setattr(module, "expand", lambda data: tmp_path.rename(gone) and expand(data))
    (run,) = evaluate(f"{tmp_path}/far.py:Far", toy(), scheduler=client).runs
    assert run.predictions["test"]["node"][0] == 7


def test_no_truth_is_sent(client, monkeypatch):
    sent, submit, data = [], client.submit, with_subgraphs()

    def recorded(*call, **options):
        sent.extend(each for each in call if isinstance(each, bytes))
        return submit(*call, **options)

    monkeypatch.setattr(client, "submit", recorded)
    assert metrics(evaluate(Noisy, data, scheduler=client))
    everything = b"".join(sent)
    assert data.test.x.tobytes() in everything
    for secret in (data.content.node_truth, data.node_truth("test"), data.subgraphs("test")):
        assert secret.tobytes() not in everything
    holder = Noisy()
    holder.data = data
    with pytest.raises(IgibenchError, match="truth must stay here"):
        evaluate(holder, data, scheduler=client)


def test_a_hang_or_a_crash_costs_one_run(client):
    class Unlucky(Noisy):
        def fit(self, train, valid, context):
            time.sleep(600 * (context.seed == 0))
            if context.seed == 1:
                os._exit(3)

    runs = evaluate(Unlucky, toy(), seeds=3, timeout=2, scheduler=client).runs
    assert [run.status for run in runs] == ["failed", "failed", "ok"]
    assert "limit of 2 s" in runs[0].error


def test_ctrl_c_stops_the_clusters_runs(client, tmp_path):
    started, main = tmp_path / "started", threading.get_ident()

    class Sleeps(Noisy):
        def fit(self, train, valid, context):
            started.touch()
            time.sleep(600)

    def interrupt():
        while not started.exists():
            time.sleep(0.05)
        signal.pthread_kill(main, signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Thread(target=interrupt, daemon=True).start()
        with pytest.raises(KeyboardInterrupt):
            evaluate(Sleeps, toy(), seeds=4, scheduler=client)
    finally:
        signal.signal(signal.SIGINT, before)
    assert not psutil.wait_procs(left_behind(client), timeout=10)[1]


def test_other_versions_are_refused(client, monkeypatch):
    monkeypatch.setattr(cluster, "environment", lambda: "other")
    with pytest.raises(IgibenchError, match="another version"):
        evaluate("random", toy(), scheduler=client)


def test_a_worker_is_killed_part_way(client, tmp_path):
    """Last among the cluster's tests, since it leaves one worker."""
    pids, once = set(client.run(os.getpid).values()), tmp_path / "killed"

    class Kills(Noisy):
        def fit(self, train, valid, context):
            if context.seed == 2 and not once.exists():
                once.touch()
                (pid,) = pids & {each.pid for each in psutil.Process().parents()}
                os.kill(pid, signal.SIGKILL)
                time.sleep(600)

    results = evaluate(Kills, toy(), seeds=5, scheduler=client)
    assert len(client.nthreads()) == 1
    assert metrics(results) == metrics(evaluate(Noisy, toy(), seeds=5, jobs=0))


def test_an_unreachable_scheduler_or_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(IgibenchError, match="No Dask scheduler answers"):
            evaluate("random", toy(), scheduler=address)
        with pytest.raises(IgibenchError, match="must be a Dask Client"):
            evaluate("random", toy(), scheduler=True)
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(IgibenchError, match="`cluster` extra"):
            evaluate("random", toy(), scheduler=address)

"""No state passes between runs, and a run sees the user's modules as they are in memory."""

import importlib
import os
import sys
import time
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from toys import toy

import igibench
from igibench.runs import workers
from igibench.runs.pool import Pool

evaluate = partial(igibench.evaluate, seeds=1, jobs=1, cache=False, progress=False)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes modules that can be imported, and forgets them afterwards."""

    def write(**files):
        for name, text in files.items():
            path = tmp_path / f"{name.replace('__', '/')}.py"
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        importlib.invalidate_caches()

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    before = set(sys.modules)
    yield write
    for name in sys.modules.keys() - before:
        if name.startswith("own_"):
            del sys.modules[name]


def answers(*arguments, **options):
    results = evaluate(*arguments, **options)
    assert not results.failures, results.failures[0].traceback or results.failures[0].error
    return [run.predictions["test"]["node"][0] for run in results.runs]


REMEMBERS = """
class Remembers:
    def fit(self, train, valid, context):
        import own_stash
        self.kept = own_stash.KEPT
        self.kept.append(1)
    def predict(self, graphs):
        return [len(self.kept)] * graphs.num_nodes
    def predict_subgraphs(self, graphs, subgraph):
        self.kept.extend(subgraph)
        return [0] * (subgraph.max() + 1)
"""


@pytest.mark.parametrize("way", ["fork", "new process", "in process", "plug-in"])
def test_nothing_reaches_the_next_run(write, tmp_path, monkeypatch, way):
    write(own_stash="KEPT = []", own_method=REMEMBERS)
    method, data = "own_method.py:Remembers", toy("majority")
    data = replace(data, content=replace(data.content, subgraph=data.content.node_truth))
    if way == "new process":
        monkeypatch.setattr(workers, "FORKS", False)
    if way == "plug-in":
        method, record = "remembers", tmp_path / "own-1.dist-info"
        record.mkdir()
        (record / "METADATA").write_text("Name: own\nVersion: 1\n", encoding="utf-8")
        point = "[igibench.methods]\nremembers = own_method:Remembers\n"
        (record / "entry_points.txt").write_text(point, encoding="utf-8")
    assert answers(method, data, seeds=2, jobs=int(way != "in process")) == [1, 1]


@pytest.mark.skipif(not workers.FORKS, reason="only Linux forks")
def test_a_library_is_imported_ahead_of_later_runs():
    class Late:
        def fit(self, train, valid, context):
            name = "".join(["sci", "py"])
            self.warm = name in sys.modules
            importlib.import_module(name)

        def predict(self, graphs):
            return [int(self.warm)] * graphs.num_nodes

    assert answers(Late, toy(), seeds=3) == [0, 1, 1]


LAZY = """
import importlib
class Lazy:
    def fit(self, train, valid, context): ...
    def predict(self, graphs):
        {}
        return [value] * graphs.num_nodes
"""
SETTINGS = "K = 1\ndef get():\n    return K\n"


@pytest.mark.usefixtures("empty_home")
@pytest.mark.parametrize("more", ["", "import threading\nLOCK = threading.Lock()"])
@pytest.mark.parametrize(
    "line",
    [
        "from own_package import settings; value = settings.K",
        "value = importlib.import_module('own_package.settings').get()",
        "from own_package.between import value",
        "import own_package.settings as s; s.K += 1; value = s.get() - 1; s.K -= 1",
    ],
)
def test_a_setting_changed_in_memory_is_used(write, line, more):
    write(
        own_package__settings=SETTINGS + more,
        own_package__between="from .settings import K as value",
        own_method=LAZY.format(line),
    )
    settings = importlib.import_module("own_package.settings")
    methods = [importlib.import_module("own_method").Lazy, "own_method.py:Lazy"]
    for value in (1, -1):
        settings.K = value
        assert answers(methods, toy(), cache=True) == [value] * 2
    assert answers(methods, toy(), jobs=0) == [-1] * 2
    assert all(run.cached for run in evaluate(methods, toy(), cache=True).runs)


def test_a_loaded_module_is_never_silently_read_from_disk(write):
    line = "value = importlib.import_module('_'.join(['own', 'settings'])).K"
    write(own_settings=SETTINGS, own_method=LAZY.format(line))
    importlib.import_module("own_settings").K = -1
    (failure,) = evaluate("own_method.py:Lazy", toy()).failures
    assert "name it in an import statement" in failure.error


def test_a_run_that_takes_too_much_memory_fails_alone():
    class Greedy:
        def fit(self, train, valid, context):
            if sys.platform == "linux":
                with open("/proc/self/oom_score_adj", encoding="utf-8") as file:  # noqa: PTH123
                    assert file.read().strip() == "1000"
            if context.seed == 0:
                self.held = np.ones(300_000_000, np.uint8)
                time.sleep(60)
            if context.seed == 1:
                raise MemoryError
            if context.seed == 2:
                os._exit(0)

        def predict(self, graphs):
            return graphs.degree

    runs = evaluate(Greedy, toy(), seeds=4, memory=0.2).runs
    assert [run.status for run in runs] == ["failed"] * 3 + ["ok"]
    for run, cause in zip(runs, ["0.2 GB of memory", "MemoryError", "code 0"], strict=False):
        assert cause in run.error


def test_a_hang_while_loading_is_stopped(write):
    write(own_method="import time; time.sleep(600)")
    (failure,) = evaluate("own_method.py:Never", toy(), timeout=0.3).failures
    assert "limit of 0.3 s" in failure.error


@pytest.mark.usefixtures("empty_home")
def test_an_interrupted_call_resumes(monkeypatch):
    expected = answers("random", toy(), seeds=3)
    run = Pool.run

    def interrupted(pool, method, shown, seed):
        if seed == 2:
            raise KeyboardInterrupt
        return run(pool, method, shown, seed)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Pool, "run", interrupted)
        evaluate("random", toy(), seeds=3, cache=True)
    runs = evaluate("random", toy(), seeds=3, cache=True).runs
    assert [run.cached for run in runs] == [True, True, False]
    assert [run.predictions["test"]["node"][0] for run in runs] == expected

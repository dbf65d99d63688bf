"""The run cache never answers with another run's predictions."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from toys import toy

import igibench
from igibench.runs import cache

evaluate = partial(igibench.evaluate, seeds=1, jobs=1, progress=False)
pytestmark = pytest.mark.usefixtures("empty_home")


def only(method, data=None, **arguments):
    (run,) = evaluate(method, data or toy(), **arguments).runs
    assert run.status == "ok", run.traceback
    return run


def test_a_cached_run_is_the_same_and_starts_no_worker(monkeypatch):
    first = only("random")
    monkeypatch.setattr(subprocess, "Popen", None)
    again = only("random")
    assert (first.cached, again.cached) == (False, True)
    assert (again.metrics, again.cpu_seconds) == (first.metrics, first.cpu_seconds)
    assert only("random", split="valid").cached


def test_valid_does_not_answer_for_test():
    assert list(only("degree", split="valid").predictions) == ["valid"]
    assert not only("degree", split="test").cached


def test_cache_off_neither_reads_nor_writes(empty_home):
    only("degree", cache=False)
    only("degree", jobs=0)
    assert not (empty_home / "runs").exists()
    only("degree")
    assert not only("degree", cache=False).cached


def test_the_key_covers_everything_but_the_name(monkeypatch):
    data = toy("majority")

    def key(identity="a", data=data, seed=0, device="cpu"):
        return cache.RunCache(device).path(identity, data, seed)

    assert key() == key(data=replace(data, name="other"))
    keys = [key(), key("b"), key(seed=1), key(device="cuda")]
    keys += [key(data=toy("majority", seed=1)), key(data=replace(data, setting="seen"))]
    for name, value in {"EVALUATOR_VERSION": 0, "_LIBRARIES": (), "_OWN_CODE": ()}.items():
        monkeypatch.setattr(cache, name, value)
        keys.append(key())
    assert len(set(keys)) == len(keys)


def test_a_damaged_entry_is_a_miss(empty_home):
    expected = only("random").metrics
    (path,) = (empty_home / "runs").iterdir()
    good = path.read_bytes()
    for damaged in (b"", good[:-30], good[:300] + bytes([good[300] ^ 1]) + good[301:]):
        path.write_bytes(damaged)
        assert cache.read(path, ["valid", "test"]) is None
    assert only("random").metrics == expected
    assert only("random").cached


FILES = {
    "mine.py": """
from pathlib import Path
from base import Base
class Mine(Base):
    def fit(self, train, valid, context):
        import late
        self.total = 1 + self.inherited + late.VALUE + int(Path("value.txt").read_text())
""",
    "base.py": """
class Base:
    inherited = 1
    def predict(self, graphs):
        return [self.total] * graphs.num_nodes
""",
    "late.py": "VALUE = 1",
    "value.txt": "1",
}


def test_an_edit_to_any_file_is_noticed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "compileall", "-q", "-l", "."], check=True)
    assert only("mine.py:Mine").predictions["test"]["node"][0] == 4
    assert only("mine.py:Mine").cached
    for total, (name, text) in enumerate(FILES.items(), 5):
        # The size and the date stay, which is enough to make Python run its old bytecode.
        then = (tmp_path / name).stat()
        (tmp_path / name).write_text(text.replace("1", "2"), encoding="utf-8")
        os.utime(tmp_path / name, ns=(then.st_atime_ns, then.st_mtime_ns))
        assert only("mine.py:Mine").predictions["test"]["node"][0] == total


CELL = """
def scale():
    return SCALE
class Mine:
    def __init__(self, shift=0):
        self.shift = shift
    def fit(self, train, valid, context): ...
    def predict(self, graphs):
        return [10 * scale() + self.shift] * graphs.num_nodes
"""


def test_a_notebook_class_is_known_by_its_code_globals_and_state():
    def run(cell=CELL, scale=1, shift=None, **arguments):
        notebook = {"__name__": "__main__", "SCALE": scale}
        exec(cell, notebook)
        result = only(notebook["Mine"](shift) if shift else notebook["Mine"], **arguments)
        return result.predictions["test"]["node"][0], result.cached

    assert [run(), run()] == [(10, False), (10, True)]
    assert run(CELL.replace("10", "30")) == (30, False)
    assert run(scale=2) == (20, False)
    assert [run(shift=1), run(shift=2), run(shift=1)] == [(11, False), (12, False), (11, True)]
    assert run(options={"shift": 3}) == (13, False)


def test_a_module_is_run_as_it_is_in_memory(tmp_path, monkeypatch):
    (tmp_path / "tuned_by_hand.py").write_text(f"SCALE = 1{CELL}", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    import tuned_by_hand

    for scale in (1, 2):
        tuned_by_hand.SCALE = scale
        assert np.all(only(tuned_by_hand.Mine).predictions["test"]["node"] == 10 * scale)


def test_a_failed_run_is_not_kept(empty_home):
    class Fails:
        def fit(self, train, valid, context): ...

        def predict(self, graphs): ...

    assert evaluate(Fails, toy()).failures
    assert not list(empty_home.glob("runs/*"))


def test_an_environment_variable_is_noticed(monkeypatch):
    class Swept:
        def fit(self, train, valid, context): ...

        def predict(self, graphs):
            return [int(os.getenv("SWEPT", "1"))] * graphs.num_nodes

    assert [only(Swept).cached, only(Swept).cached] == [False, True]
    monkeypatch.setenv("SWEPT", "2")
    assert only(Swept).predictions["test"]["node"][0] == 2


def test_a_scripts_class_is_recognised_by_the_next_process():
    script = f"""SCALE = 1{CELL}
Mine.words = Mine.same = {{"one", "two", "three", "four"}}
from igibench.runs.shipping import pack, unpack
copy = unpack(pack(Mine))
assert copy.words == Mine.words and copy.words is copy.same
print(pack(Mine))
"""
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(printed) == 1

import json
import os
import subprocess
import sys

import pytest

import igibench
from igibench.cli import main


@pytest.fixture
def command(capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        return stop.value.code, *capfd.readouterr()

    return run


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, env=os.environ | environment, check=False
    )


def test_listings(command):
    assert command("--version")[:2] == (0, f"igibench {igibench.__version__}\n")
    for name, names in (
        ("methods", igibench.list_methods()),
        ("datasets", igibench.list_datasets()),
    ):
        assert [row["name"] for row in json.loads(command(name, "--json")[1])] == names
        assert [line.split()[0] for line in command(name)[1].splitlines()[2:]] == names
    assert json.loads(command("datasets", "sbm-majority", "--json")[1])["name"] == "sbm-majority"
    assert "majority" in command("datasets", "sbm-majority")[1]


def test_download_builds_into_the_cache(command, empty_home):
    code, out, _ = command("download", "sbm-majority", "--json")
    assert code == 0
    assert list(empty_home.rglob("sbm-majority*.parquet"))
    assert json.loads(out)[0]["fingerprint"] == igibench.load("sbm-majority").fingerprint


@pytest.mark.parametrize(
    "on", [("--on", "sbm-majority", "sbm-presence"), ("--on=sbm-majority", "--on", "sbm-presence")]
)
def test_run_takes_several_datasets(command, on):
    more = ["--seeds", "1", "--split", "valid", "--jobs", "0", "--json"]
    code, out, err = command("run", "random", "degree", *on, *more)
    assert code == 0
    assert [(row["method"], row["dataset"], row["status"]) for row in json.loads(out)] == [
        (method, data, "ok")
        for method in ("random", "degree")
        for data in ("sbm-majority", "sbm-presence")
    ]
    assert "[4/4] degree on sbm-presence, seed 0: valid 0." in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run gin-can --on quick", "did you mean 'gin-cam'"),
        ("run degree --on sbm-majorty", "did you mean 'sbm-majority'"),
        ("run degree[width=3] --on sbm-majority", "width"),
        ("run degree --on quick --seeds 0", "seeds must"),
        ("datasets phem", "did you mean 'pheme'"),
        ("download quik", "did you mean 'quick'"),
    ],
)
def test_a_mistake_is_one_line(command, arguments, message):
    code, out, err = command(*arguments.split())
    assert (code, out) == (2, "")
    assert message in err
    assert len(err.splitlines()) == 1


def test_an_unusable_cache_is_one_line(command, empty_home):
    empty_home.touch()
    code, _, err = command("run", "degree", "--on", "sbm-majority")
    assert code == 2
    assert "IGIBENCH_HOME" in err.splitlines()[-1]


METHODS = """
class Größe:
    def fit(self, train, valid, context):
        print("größer")
    def predict(self, graphs):
        return graphs.degree
class Broken(Größe):
    def predict(self, graphs):
        raise RuntimeError("kaputt ✗")
"""


@pytest.mark.parametrize("utf8", ["0", "1"])
def test_a_failure_exits_non_zero_after_the_rest_in_any_locale(tmp_path, utf8):
    file = tmp_path / "méthodes.py"
    file.write_text(METHODS, encoding="utf-8-sig", newline="\r\n")
    arguments = ["-m", "igibench", "run", f"{file}:Broken", f"{file}:Größe", "--on", "sbm-majority"]
    arguments += ["--seeds", "1", "--jobs", "1", "--split", "valid"]
    locale = {"LC_ALL": "C", "PYTHONUTF8": utf8, "PYTHONCOERCECLOCALE": "0"}
    done = python(*arguments, "--json", **locale)
    assert done.returncode == 1, done.stderr
    rows = [(row["method"], row["status"], row["error"]) for row in json.loads(done.stdout)]
    assert rows == [("Broken", "failed", "RuntimeError: kaputt ✗"), ("Größe", "ok", None)]
    assert b"line 9, in predict" in done.stderr
    assert b"failed: RuntimeError: kaputt" in python(*arguments, **locale).stdout


QUIET = """
import sys, threading
events = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and events.append(event))
import igibench, igibench.cli
assert not {"numpy", "rich", "tabulate"} & set(sys.modules)
for name in set(igibench.__all__) - {"Composed", "igel_embedding"}:  # These two train networks.
    getattr(igibench, name)
assert not events and threading.active_count() == 1
results = igibench.evaluate("degree", "sbm-majority", seeds=1, cache=False)
print(results, results.records())
assert not {"torch", "sklearn"} & set(sys.modules)
"""


def test_import_is_light_and_opens_no_socket_and_starts_no_thread():
    done = python("-c", QUIET)
    assert done.returncode == 0, done.stderr.decode()

import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import submitting
from submitting import DATA, STORED, change_table, command

import igibench
from igibench.board import entry, entry_files, entry_predictions
from igibench.board.verify import verify
from igibench.errors import IgibenchError
from igibench.scoring.evaluator import EVALUATOR_VERSION

ROOT = Path(__file__).parents[2]
FORMAT_1 = Path(__file__).with_name("entry-format-1")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return submitting.entry(tmp_path_factory.mktemp("original")).folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "submissions" / original.name)


def rejection(folder):
    status, out, _ = command("verify", folder, "--json")
    (row,) = json.loads(out)
    assert (status, row["status"], row["rescored"]) == (1, "rejected", False)
    return row["error"]


def runs(fields):
    return fields["datasets"][DATA]["runs"]


def raised(key, by):
    def edit(fields):
        runs(fields)[2]["metrics"][key] += by

    return edit


def setting(*path, to):
    def edit(fields):
        for key in path[:-1]:
            fields = fields[key]
        fields[path[-1]] = to

    return edit


RUN = ("datasets", DATA, "runs", 1)
RECORDS = {
    "edited score": (raised("score", 0.1), "scores cannot be edited"),
    "score edited slightly": (raised("score", 1e-9), f"score of seed 2 of {DATA} is recorded as"),
    "other figure edited": (raised("pooled_ap", 0.01), "pooled_ap of seed 2"),
    "invented figure": (setting(*RUN, "metrics", "edge_score", to=1.0), "edge_score of seed 1"),
    "NaN score": (setting(*RUN, "metrics", "score", to=float("nan")), "NaN"),
    "missing seed": (lambda fields: runs(fields).pop(), "seed 4 is missing"),
    "repeated seed": (setting(*RUN, "seed", to=0), "seed 0 is repeated"),
    "hidden seed": (setting(*RUN, to={"seed": 1, "status": "failed"}), "whether seed 1"),
    "dataset version": (setting("datasets", DATA, "version", to=2), "another dataset version"),
    "fingerprint": (setting("datasets", DATA, "fingerprint", to="f"), "another dataset version"),
    "setting": (setting("datasets", DATA, "setting", to="seen"), "with the setting new-graphs"),
    "evaluator": (setting("evaluator_version", to=0), "evaluator version 0"),
    "later format": (setting("format", to=2), "upgrade igibench"),
    "name leaves": (setting("name", to="../mine"), "at name: '../mine' must be"),
    "other name": (setting("name", to="yours"), "its folder must be too"),
    "method leaves": (setting("method", to="../../x.py:Mine"), "at method"),
    "dataset leaves": (setting("datasets", to={"../data": {}}), "a built-in dataset"),
    "file link": (setting("links", "code", to="file:///etc/passwd"), "http(s) address"),
    "not built in": (setting("built_in", to=True), "only a built-in method"),
    "own checks": (setting("checks", to=["rerun"]), "at checks"),
    "undeclared": (lambda fields: fields["declarations"].pop("node_truth"), "node_truth"),
}


@pytest.mark.parametrize(("edit", "cause"), RECORDS.values(), ids=RECORDS)
def test_rejected_records(folder, edit, cause):
    with submitting.record(folder) as fields:
        edit(fields)
    assert cause in rejection(folder)


def first_score(value):
    return lambda t: t.assign(score=t.score.where(t.index > 0, value))


TABLES = {
    "missing seed": (STORED, lambda t: t[t.seed != 3], "Seed 3 is missing"),
    "repeated seed": (STORED, lambda t: t.replace({"seed": {3: 1}}), "Seed 1 is repeated"),
    "other seed": (STORED, lambda t: t.replace({"seed": {3: 7}}), "rows for seed 7"),
    "wrong length": (STORED, lambda t: t[:-1], "Seed 4 has the wrong length"),
    "NaN": (STORED, first_score(np.nan), "NaN at row 0"),
    "infinity": (STORED, first_score(np.inf), "infinity at row 0"),
    "text": (STORED, lambda t: t.assign(score="high"), "not of numbers"),
    "other predictions": (STORED, lambda t: t.assign(score=-t.score), "its predictions give"),
    "shuffled graphs": (
        "per-graph.parquet",
        lambda t: t.assign(score=t.score.where(t.score < 0, t.score[t.score >= 0].mean().round())),
        "per-graph",
    ),
    "better examples": ("examples.parquet", first_score(99), "examples.parquet is wrong"),
}


@pytest.mark.parametrize(("name", "change", "cause"), TABLES.values(), ids=TABLES)
def test_rejected_tables(folder, name, change, cause):
    change_table(folder / name, change)
    assert cause in rejection(folder)


@pytest.mark.parametrize("name", [STORED, "per-graph.parquet", "examples.parquet", "entry.yaml"])
def test_truncated_or_missing_files(folder, name):
    os.truncate(folder / name, (folder / name).stat().st_size - 30)
    error = rejection(folder)
    assert Path(name).name in error
    assert ("not plain, whole YAML" if name == "entry.yaml" else "truncated") in error
    (folder / name).unlink()
    error = rejection(folder)
    assert f"{name} is missing" in error or f"has no {name}" in error


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        (STORED, 25_000_001, "predictions on core are too large"),
        (STORED, 50_000_001, "entry is too large"),
        ("entry.yaml", 500_001, "entry.yaml is too large"),
    ],
)
def test_oversized_files(folder, name, size, cause):
    os.truncate(folder / name, size)
    assert cause in rejection(folder)


@pytest.mark.parametrize("name", [STORED, "per-graph.parquet"])
def test_a_file_that_only_unpacks_large_is_not_unpacked(folder, name, monkeypatch):
    zeros = np.zeros(1_000_000, np.int8)
    pq.write_table(pa.table({"seed": zeros, "score": zeros}), folder / name)
    assert (folder / name).stat().st_size < 20_000
    read = pq.ParquetFile.iter_batches

    def small_only(file, *arguments, **options):
        assert file.metadata.num_rows < len(zeros)
        return read(file, *arguments, **options)

    monkeypatch.setattr(pq.ParquetFile, "iter_batches", small_only)
    assert "too large when unpacked" in rejection(folder)


@pytest.mark.parametrize(
    ("column", "rows"),
    [({"score": np.zeros(10**6, np.int8)}, "131,072"), ({"dataset": ["a" * 10**6]}, "1")],
)
def test_reading_stops_at_the_limit_whatever_the_footer_says(tmp_path, monkeypatch, column, rows):
    pq.write_table(pa.table(column), tmp_path / "a.parquet")
    monkeypatch.setattr(entry_files, "_check_declared", lambda *_: None)
    with pytest.raises(IgibenchError, match=f"too large when unpacked, at {rows} rows"):
        entry_files.read_table(tmp_path / "a.parquet", 100_000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: &a [1, 1]\nb: [*a, *a]\n", "alias"),
        ("a: !!python/name:os.getcwd\n", "tag"),
        (f"a: {'[' * 50}{']' * 50}\n", "nested too deeply"),
        ("name: mine\n", "repeated"),
    ],
)
def test_yaml_that_grows_or_misleads(folder, text, cause):
    with (folder / "entry.yaml").open("a", encoding="utf-8") as file:
        file.write(text)
    assert cause in rejection(folder)


@pytest.mark.parametrize("name", [STORED, "predictions", "method.py", "entry.yaml", "."])
def test_a_link_that_leaves_the_folder(folder, tmp_path, name):
    (folder / name).rename(tmp_path / "outside")
    (folder / name).symlink_to(tmp_path / "outside")
    assert "symbolic link" in rejection(folder)


class Trace:
    """Unpickling it makes a folder."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.mark.parametrize(("name", "protocol"), [(STORED, 5), ("model.pkl", 0)])
def test_a_pickle_is_never_opened(folder, tmp_path, name, protocol):
    (folder / name).write_bytes(pickle.dumps(Trace(tmp_path / "opened"), protocol))
    assert "is a pickle" in rejection(folder)
    assert not (tmp_path / "opened").exists()


@pytest.mark.parametrize("name", ["checks.json", "predictions/sbm-majority.parquet"])
def test_a_stray_file(folder, name):
    (folder / name).write_text("{}", encoding="utf-8")
    assert f"{name} is no part of this entry" in rejection(folder)


def test_it_imports_no_torch_and_runs_no_submitted_code(folder, tmp_path):
    (folder / "method.py").write_text("open('ran', 'w')", encoding="utf-8")
    script = "import sys, igibench.cli\nsys.modules['torch'] = None\nigibench.cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", script, "verify", "."],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, "Rescored" in done.stdout) == (0, True), done.stderr
    assert "Node truth is public" in done.stderr
    assert not list(tmp_path.rglob("ran"))


def test_checks_are_kept_only_when_asked_and_only_for_the_same_bytes(folder):
    assert command("verify", folder)[0] == 0
    assert entry.read(folder).checks == ()
    assert command("verify", folder, "--record")[0] == 0
    assert entry.read(folder).checks == ("rescored",)
    with (folder / "method.py").open("a", encoding="utf-8") as file:
        file.write("\n")
    assert entry.read(folder).checks == ()


def test_a_dataset_that_cannot_be_had_is_not_held_against_an_entry(folder, monkeypatch):
    command("verify", folder, "--record")

    def offline(name):
        raise IgibenchError("Could not fetch it.")

    monkeypatch.setattr(entry_predictions.registry, "load", offline)
    assert command("verify", folder, "--record") == (2, "", "Could not fetch it.\n")
    assert entry.read(folder).checks == ("rescored",)


def test_one_bad_entry_does_not_hide_the_others(folder):
    shutil.copytree(folder, folder.with_name("copy"))
    status, out, _ = command("verify", folder.parent, "--json")
    assert (status, [row["status"] for row in json.loads(out)]) == (1, ["rejected", "ok"])


def test_format_1_still_opens():
    """Never write this entry again: it stands for all those that people have made."""
    old = entry.read(FORMAT_1)
    assert (
        entry_files.digest(FORMAT_1)
        == "ae544a20b103e3e3d43a3616b167928d9ab876c32159ec94d3deb0ce997d1cd8"
    )
    assert (old.record.method, old.record.options) == ("method.py:Coarse", {"steps": 2})
    assert [run.status for run in old.runs] == ["ok"] * 4 + ["failed"] + ["not-applicable"] * 5
    assert old.runs[0].score("test") == 0.46134708907576266
    assert np.isnan(old.runs[0].per_graph["test"]).sum() == 100
    assert [each.shape for each in old.examples[DATA].values()] == [(53, 2), (45, 2), (60, 2)]
    versions = (old.record.evaluator_version, old.record.datasets[DATA].version)
    if versions == (EVALUATOR_VERSION, igibench.load(DATA).version):
        verify(FORMAT_1)


def test_the_example_entry_is_the_example_method():
    example = verify(ROOT / "submissions/mean-of-nodes")
    assert list(example.record.datasets) == igibench.list_datasets("quick")
    code = (example.folder / "method.py").read_text(encoding="utf-8")
    assert code == (ROOT / "examples/my_method.py").read_text(encoding="utf-8")

"""Saved folders, and the datasets of other packages."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from kinds import KINDS
from toys import toy

import igibench
from igibench import IgibenchError, load
from igibench.data.formats import folder as folders
from igibench.runs.targets import expand, targets

FORMAT_1 = Path(__file__).parent / "saved-format-1"


def names(*sources):
    return [target.name for target, _ in targets(expand(list(sources)))]


def edit(folder, old, new):
    text = (folder / "dataset.yaml").read_text(encoding="utf-8")
    assert old in text
    (folder / "dataset.yaml").write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_a_saved_dataset_is_the_same_dataset(kind, tmp_path):
    data, folder = KINDS[kind], tmp_path / "a [copy]"
    data.save(str(folder), summary="Ünïcode: yes", weaknesses=["Small."])
    for loaded in (load(folder), load(str(folder)), igibench.Evaluator(folder).data):
        assert (loaded.name, loaded.setting) == (data.name, data.setting)
        assert loaded.fingerprint == data.fingerprint
        assert (loaded.about["summary"], loaded.about["weaknesses"]) == ("Ünïcode: yes", ["Small."])
        assert np.array_equal(loaded.valid.x, data.valid.x)


def test_format_1_opens_in_every_release():
    """Never write this folder again: it stands for those on users' disks."""
    data = load(FORMAT_1)
    assert (data.name, data.fingerprint) == ("format-1", "e543542934bdbe8d8a4a49613e28810d")
    assert (len(data), data.rule, data.about["licence"]) == (20, "majority", "MIT")
    result = igibench.Evaluator(data).eval(np.eye(3)[data.node_truth("train")], "train")
    assert result["score"] == 1


def test_evaluate_takes_a_folder():
    sources = [FORMAT_1, f"{FORMAT_1}[setting=seen]"]
    rows = igibench.evaluate("random", sources, seeds=1, jobs=0, split="valid").records()
    expected = [("format-1", "ok"), ("format-1[setting=seen]", "ok")]
    assert [(row["dataset"], row["status"]) for row in rows] == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_edits_are_read_as_typed_and_survive_another_save(encoding, tmp_path):
    toy().save(tmp_path)
    edit(tmp_path, "name: toy-presence", "name: 2024")
    edit(tmp_path, "licence: ''", "\nlicence: no")
    path = tmp_path / "dataset.yaml"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    toy().save(tmp_path, citation="Us")
    data = load(tmp_path)
    assert (data.name, data.about["licence"], data.about["citation"]) == ("2024", "no", "Us")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "upgrade igibench"),
        ("format: 1", "", "no format number"),
        ("licence:", "license:", "did you mean 'licence'"),
        ("summary: ''", "summary: a: b", "not valid YAML"),
        ("summary: ''", "summary: [a]", "give text"),
        ("fingerprint: ", "fingerprint: ../", "damaged"),
        ("setting: new-graphs", "setting: sen", "did you mean 'seen'"),
    ],
)
def test_a_bad_record_is_named(old, new, message, tmp_path):
    toy().save(tmp_path)
    edit(tmp_path, old, new)
    with pytest.raises(IgibenchError, match=message):
        load(tmp_path)


def test_damaged_swapped_or_missing_data_is_refused(tmp_path):
    toy().save(tmp_path)
    [path], [other] = tmp_path.glob("*.parquet"), FORMAT_1.glob("*.parquet")
    for content, message in ((path.read_bytes()[:-99], "again"), (other.read_bytes(), "not the")):
        path.write_bytes(content)
        with pytest.raises(IgibenchError, match=message):
            load(tmp_path)
    path.unlink()
    with pytest.raises(IgibenchError, match="lacks"):
        load(tmp_path)
    with pytest.raises(IgibenchError, match="no folder"):
        load(str(tmp_path / "absent"))


def test_a_save_destroys_nothing_and_leaves_no_half(tmp_path, monkeypatch):
    (tmp_path / "dataset.yaml").write_text("mine: true", encoding="utf-8")
    with pytest.raises(IgibenchError, match="did not write"):
        toy().save(tmp_path, overwrite=True)
    (tmp_path / "dataset.yaml").rename(tmp_path / "data.parquet")
    toy().save(tmp_path)
    before = set(tmp_path.iterdir())
    with pytest.raises(IgibenchError, match="overwrite=True"):
        toy(seed=1).save(tmp_path)

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(folders, "atomic", full)
        for folder in (tmp_path, tmp_path / "new"):
            with pytest.raises(IgibenchError, match="No space"):
                toy(seed=1).save(folder, overwrite=True)
    assert set(tmp_path.iterdir()) == before and load(tmp_path).fingerprint == toy().fingerprint
    toy(seed=1).save(tmp_path, overwrite=True)
    assert load(tmp_path).fingerprint == toy(seed=1).fingerprint
    assert len(list(tmp_path.iterdir())) == 3 and (tmp_path / "data.parquet").exists()


def test_only_the_same_content_passes_for_a_standard_dataset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    real = load("sbm-presence", setting="seen")
    real.save("copy")
    toy().save("sbm-presence", name="sbm-presence")
    toy().save("variant", name="sbm-presence[graphs=50]")
    assert (load("copy").version, load(Path("sbm-presence")).version) == (real.version, 0)
    assert load("sbm-presence").fingerprint == real.fingerprint
    assert names("copy", "copy[setting=new-graphs]", Path("sbm-presence"), "variant") == [
        "sbm-presence[setting=seen]",
        "sbm-presence",
        "user:sbm-presence",
        "user:sbm-presence[graphs=50]",
    ]


def test_codes_beside_the_features_are_content_too():
    content = toy().content
    graphs = replace(content.graphs, x_codes=content.node_truth[:, None])
    assert replace(content, graphs=graphs).fingerprint != content.fingerprint


@pytest.fixture
def package(tmp_path, monkeypatch):
    """An installed distribution with entry points."""
    files = {
        "their_data.py": "from toys import toy\n"
        "def made(seed=0): return toy(seed=seed)\n"
        f"def saved(): return {str(FORMAT_1)!r}\n"
        "def wrong(): return 3\n",
        "their_data-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: their-data\nVersion: 1\n",
        "their_data-1.dist-info/entry_points.txt": "[igibench.datasets]\n"
        "made = their_data:made\nsaved = their_data:saved\nwrong = their_data:wrong\n"
        "broken = absent_module:made\nsbm-presence = their_data:made\ncore = their_data:made\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)


def test_other_packages_add_datasets(package, tmp_path):
    built_in = igibench.list_datasets("all")
    assert igibench.list_datasets() == [*built_in, "broken", "made", "saved", "wrong"]
    data = load("made[seed=2]", setting="seen")
    assert (data.name, data.version) == ("made[seed=2,setting=seen]", 0)
    assert data.fingerprint == toy(seed=2).fingerprint
    assert load("saved").fingerprint == load(FORMAT_1).fingerprint
    assert load("sbm-presence").version
    toy(seed=5).save(tmp_path / "other", name="made")
    assert names("made", tmp_path / "other") == ["made", "user:made"]
    errors = {
        "wrong": "returned",
        "broken": "reinstall",
        "made[sed=1]": "takes seed",
        "mad": "made",
    }
    for name, message in errors.items():
        with pytest.raises(IgibenchError, match=message):
            load(name)


def test_a_cached_load_looks_for_no_entry_point():
    load("sbm-presence")
    code = (
        "import sys, igibench; igibench.load('sbm-presence'); "
        "assert not {'igibench.data.plugins', 'torch', 'pydantic'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

import shutil
import subprocess
import sys

import numpy as np
import pytest

import igibench
from igibench import IgibenchError
from igibench.data import pin, recipe, registry
from igibench.paths import shipped


@pytest.fixture
def edit(tmp_path, monkeypatch, empty_home):
    """Replace text in a private copy of sbm-majority's manifest."""
    shutil.copytree(shipped("datasets"), tmp_path / "datasets")
    monkeypatch.setattr(registry, "shipped", lambda name: tmp_path / name)
    path = tmp_path / "datasets" / "sbm-majority" / "dataset.yaml"

    def edit(old, new):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    return edit


def test_suites():
    assert igibench.list_datasets("quick") == ["sbm-majority", "sbm-presence", "mol-nci-amide"]
    assert not any(registry.manifest(name).sources for name in igibench.list_datasets("quick"))
    assert igibench.list_datasets("all") == igibench.list_datasets()
    assert all(map(igibench.list_datasets, registry.list_suites()))
    with pytest.raises(IgibenchError, match="did you mean 'molecules'"):
        igibench.list_datasets("molecule")


def test_changed_options_are_in_the_name_and_the_name_loads():
    data = igibench.load(
        "sbm-majority", setting="seen", seed=np.int64(7), graphs=20, delta=2, p=0.3
    )
    assert data.name == "sbm-majority[delta=2.0,graphs=20,seed=7,setting=seen]"
    for name in (data.name, "sbm-majority[seed=7, setting=seen, graphs=20.0, delta=2]"):
        again = igibench.load(name)
        assert (again.name, again.fingerprint) == (data.name, data.fingerprint)
        assert again.setting == "seen"
    other = igibench.load(data.name, seed=8, setting="new-graphs")
    assert other.name == "sbm-majority[delta=2.0,graphs=20,seed=8]"
    assert other.fingerprint != data.fingerprint


def test_standard_options_give_the_standard_dataset():
    data = igibench.load("sbm-majority[delta=1,setting=new-graphs]", seed=0)
    assert (data.name, data.fingerprint) == ("sbm-majority", igibench.load(data.name).fingerprint)


@pytest.mark.parametrize("name", igibench.list_datasets("synthetic"))
def test_every_option_of_a_generator_changes_its_content(name):
    record = registry.manifest(name)
    base = recipe.Recipe(record, {"graphs": 100})
    seen = {base.build().fingerprint}
    for option in base.standard:
        value = getattr(base.builder, option)
        if isinstance(value, int):
            value = not value if isinstance(value, bool) else value + 1
        else:
            value = 0.7 * value if value else 0.3
        fingerprint = recipe.Recipe(record, {"graphs": 100, option: value}).build().fingerprint
        assert fingerprint not in seen, option
        seen.add(fingerprint)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("sbm-majorty", "did you mean 'sbm-majority'"),
        ("../datasets/absent", "no folder"),
        ("quick", "is a suite"),
        (None, "is text"),
        ("sbm-majority[sed=1]", "did you mean 'seed'"),
        ("sbm-majority[seed]", "Cannot read the options"),
        ("sbm-majority[seed=-1]", "seed=-1 .* greater than or equal to 0"),
        ("sbm-majority[seed=true]", "valid integer"),
        ("sbm-majority[graphs=10.5]", "valid integer"),
        ("sbm-majority[p=2]", "less than or equal to 1"),
        ("sbm-majority[delta=nan]", "delta='nan'"),
        ("sbm-majority[min_size=20]", "at most max_size"),
        ("sbm-majority[features=3]", "at least 6"),
        ("sbm-majority[graphs=1000000]", "fewer graphs"),
        ("sbm-majority[setting=sean]", "did you mean 'seen'"),
        ("sbm-presence[setting=new-nodes]", "needs the majority rule"),
        ("sbm-pattern[p=0,graphs=10]", "no decoy"),
        ("mol-nci-amide[smarts=C]", "Unknown option"),
        ("mol-nci-amide[split_by=year]", "'molecule' or 'scaffold'"),
        ("pheme[min_rumours=9]", "less than or equal to 4"),
    ],
)
def test_mistakes_are_explained(name, message):
    with pytest.raises(IgibenchError, match=message):
        igibench.load(name)


def test_changed_data_is_refused_until_it_is_pinned_as_a_new_version(edit, empty_home):
    old = registry.manifest("sbm-majority")
    edit("setting:", "options: {graphs: 20}\nsetting:")
    with pytest.raises(IgibenchError, match=f"has {old.fingerprint}"):
        igibench.load("sbm-majority")
    assert not list(empty_home.rglob("*.parquet"))
    pin.pin("sbm-majority")
    data = igibench.load("sbm-majority")
    assert (data.name, len(data), data.version) == ("sbm-majority", 20, old.version + 1)
    assert pin.pin("sbm-majority") == "sbm-majority: unchanged"


def test_a_variant_is_not_served_from_a_stale_cache(edit, monkeypatch):
    before = igibench.load("sbm-majority[graphs=20]").fingerprint
    edit("setting:", "options: {delta: 3}\nsetting:")
    assert igibench.load("sbm-majority[graphs=20]").fingerprint != before
    variant = recipe.Recipe(registry.manifest("sbm-majority"), {"graphs": 20})
    keys = {variant.key()}
    monkeypatch.setattr(recipe, "version", lambda _: "another library")
    keys.add(variant.key())
    monkeypatch.setattr(recipe.Path, "read_bytes", lambda _: b"edited source")
    assert len(keys | {variant.key()}) == 3


def test_a_cached_load_imports_nothing_heavy():
    names = ["mol-nci-amide", "sbm-majority[graphs=20]"]
    for name in names:
        igibench.load(name)
    code = f"import igibench, sys; [igibench.load(n).train for n in {names}]; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code]).decode().split()
    assert not {"torch", "rdkit", "pandas", "ogb", "scipy", "pooch"} & set(loaded)

import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
from toys import toy

from igibench import IgibenchError
from igibench.data import store
from igibench.data.content import one_hot


def full():
    """A content with every optional field."""
    content = toy("majority", links=30).content
    graphs, random = content.graphs, np.random.RandomState(0)
    x_codes = random.randint(0, (3, 200), (graphs.num_nodes, 2))
    edge_codes = random.randint(0, 4, (graphs.num_edges, 1))
    return replace(
        content,
        graphs=replace(
            graphs,
            x=one_hot(x_codes, (3, 200)),
            x_codes=x_codes,
            edge_attr=one_hot(edge_codes, (4,)),
            edge_codes=edge_codes,
            y=np.where(np.arange(60) % 7, graphs.y, -1),
        ),
        split={name: index[::-1] for name, index in content.split.items()},
        x_levels=(3, 200),
        edge_levels=(4,),
        edge_truth=random.randint(-1, 2, graphs.num_edges),
        subgraph=random.randint(0, 129, graphs.num_nodes),
        smiles=tuple(f"Cé{index}" for index in range(60)),
        atom_index=np.arange(graphs.num_nodes) * 2**33,
    )


def real():
    """Real values with gaps, and plain edge features."""
    content = toy("sum").content
    attr = np.linspace(0, 1, content.graphs.num_edges, dtype=np.float32)[:, None]
    y = np.where(np.arange(60) % 7, content.y, np.nan)
    return replace(content, graphs=replace(content.graphs, y=y, edge_attr=attr))


def edgeless():
    content = toy().content
    return replace(content, graphs=replace(content.graphs, edge_index=np.zeros((2, 0), np.int64)))


def assert_same(left, right):
    for each in fields(left):
        a, b = getattr(left, each.name), getattr(right, each.name)
        if each.name == "graphs":
            assert_same(a, b)
        elif isinstance(a, np.ndarray):
            np.testing.assert_array_equal(a, b, strict=True)
        else:
            np.testing.assert_equal(a, b)


@pytest.mark.parametrize("make", [full, real, edgeless])
def test_any_content_round_trips(make, tmp_path):
    store.write(make(), tmp_path / "données.parquet")
    assert_same(make(), store.read(tmp_path / "données.parquet"))


def test_damage_anywhere_in_the_file_is_never_read(tmp_path):
    path, content = tmp_path / "a.parquet", full()
    store.write(content, path)
    good = path.read_bytes()
    flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :] for at in range(0, len(good), 97)]
    for damaged in [b"", good[: len(good) // 2], *flipped]:
        path.write_bytes(damaged)
        assert_same(content, store.cached(path, lambda: content, content.fingerprint))


def test_edited_values_and_other_formats_are_refused(tmp_path, monkeypatch):
    path = tmp_path / "a.parquet"
    store.write(toy().content, path)
    table = pq.read_table(path)
    place, column = table.column_names.index("node_truth"), table["node_truth"]
    pq.write_table(table.set_column(place, "node_truth", [[column[0].as_py()[::-1]]]), path)
    with pytest.raises(IgibenchError, match="does not match its fingerprint"):
        store.read(path)
    monkeypatch.setattr(store, "FORMAT", 2)
    with pytest.raises(IgibenchError, match="format 1"):
        store.read(path)


def test_a_sound_file_of_other_content_is_rebuilt(tmp_path):
    path, wanted = tmp_path / "a.parquet", toy().content
    store.write(toy(seed=1).content, path)
    assert store.cached(path, lambda: wanted, wanted.fingerprint).fingerprint == wanted.fingerprint


def test_a_cache_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(IgibenchError, match="IGIBENCH_HOME"):
        store.cached(tmp_path / "file" / "a.parquet", full)


def job(path, body):
    code = f"""
import os, pathlib, sys, time
from toys import toy
from igibench.data import store
def build():
    {body}
    return toy().content
print(store.cached(pathlib.Path(sys.argv[1]), build).fingerprint)
"""
    command = [sys.executable, "-c", code, path]
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE)


def test_of_two_jobs_one_builds(tmp_path):
    jobs = [job(tmp_path / "a.parquet", "print('built'); time.sleep(1)") for _ in range(2)]
    lines = b"".join(each.communicate(timeout=120)[0] for each in jobs).decode().split()
    assert sorted(lines) == sorted(["built", *[toy().fingerprint] * 2])


def test_a_job_killed_while_writing_leaves_no_file_and_no_lock(tmp_path):
    path = tmp_path / "a.parquet"
    dies = "lambda _, to, **__: (to.write_bytes(b'PAR1'), os._exit(9))"
    killed = job(path, f"import pyarrow.parquet as pq; pq.write_table = {dies}")
    killed.communicate(timeout=120)
    assert killed.returncode == 9
    assert not path.exists()
    assert store.cached(path, full).fingerprint == full().fingerprint

"""Real entries on generated data, and ways to alter them."""

import contextlib
import io

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import yaml

from igibench.board.submit import submit
from igibench.cli import main

DATA = "sbm-presence"
STORED = f"predictions/{DATA}.parquet"
SAID = {"name": "mine", "authors": "A test", "description": "The features' sum."}
WORDS = [word for key, value in SAID.items() for word in (f"--{key}", value)]
METHOD = """
import numpy as np

class Mine:
    def __init__(self, noise=0.1):
        self.noise = noise

    def fit(self, train, valid, context):
        self.random = np.random.default_rng(context.seed)

    def predict(self, graphs):
        return graphs.x.sum(axis=1) + self.noise * self.random.normal(size=graphs.num_nodes)
"""


def method(folder, text=METHOD):
    (folder / "code.py").write_text(text, encoding="utf-8")
    return f"{folder / 'code.py'}:Mine"


def entry(folder, text=METHOD, on=(DATA,), **options):
    """Submits the class `Mine` to `folder/submissions`."""
    to = folder / "submissions"
    return submit(method(folder, text), SAID, on=on, to=to, jobs=0, progress=False, **options)


def command(*arguments):
    """The exit status, standard output and standard error of `igibench`."""
    out, err = io.StringIO(), io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        pytest.raises(SystemExit) as stop,
    ):
        main(list(map(str, arguments)))
    return stop.value.code, out.getvalue(), err.getvalue()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextlib.contextmanager
def record(folder):
    """Yields the fields of `entry.yaml`, and writes them back."""
    fields = yaml.safe_load((folder / "entry.yaml").read_text(encoding="utf-8"))
    yield fields
    (folder / "entry.yaml").write_text(yaml.safe_dump(fields), encoding="utf-8")


def change_table(path, change):
    """Rewrites a Parquet file as `change` of its DataFrame."""
    frame = change(pq.read_table(path).to_pandas())
    pq.write_table(pa.table({name: frame[name].to_numpy() for name in frame}), path)

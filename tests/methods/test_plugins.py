"""A user's PyG module is a method, and a package can give it a name."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import pytest
import torch
from torch_geometric.nn import GAT, GCN, GIN, GCNConv, GraphSAGE, global_mean_pool
from toys import toy

import igibench
from igibench import Composed, Context, IgibenchError
from igibench.runs.check import check
from igibench.runs.check_data import tiny
from igibench.task import Task


def fit(method, data=None):
    data = data or toy()
    method.fit(*data.for_fit, Context(**asdict(data.task)))
    return method


@pytest.mark.parametrize("model", [GraphSAGE, GCN, GIN, GAT, partial(GAT, v2=True), GCNConv])
def test_stock_models_pass_the_check(model):
    assert {each.status for each in check(Composed(encoder=model, steps=3))} == {"ok"}


def test_a_module_gets_what_pyg_would_give_it():
    class Spy(torch.nn.Linear):
        def __init__(self, inputs, edge_dim, width=7):
            super().__init__(inputs, width)
            self.edge_dim = edge_dim

        def forward(self, x, edge_index, batch, edge_attr=None):
            self.seen = {"edge_index": edge_index, "batch": batch, "edge_attr": edge_attr}
            return [x, super().forward(x)]

    graphs, method = tiny(Task(), 12, 0), Composed(encoder=Spy, steps=2)
    method.fit(graphs, graphs, Context())
    method.predict(graphs)
    spy, expected = method.network.encoder.module, next(iter(graphs.loader(12)))
    assert all(torch.equal(value, expected[name]) for name, value in spy.seen.items())
    assert (spy.edge_dim, method.network.encoder.widths) == (2, [5, 7])


def test_every_form_gives_one_score_in_a_worker():
    class Mine(torch.nn.Module):
        def __init__(self, inputs):
            super().__init__()
            self.conv, self.own = GCNConv(inputs, 9), torch.nn.Linear(inputs, 9)

        def forward(self, x, edge_index):
            return (self.conv(x, edge_index) + self.own(x)).relu()

    class Subclass(Composed):
        encoder, steps = Mine, 100

    data, instance = toy(), Composed(encoder=Mine, steps=100)
    settings = {"seeds": 1, "split": "valid", "cache": False}
    rows = igibench.evaluate([Subclass, instance], data, jobs=1, **settings).records()
    rows += igibench.evaluate(
        Composed, data, jobs=0, options={"encoder": Mine, "steps": 100}, **settings
    ).records()
    assert [row["score"] for row in rows] == [rows[2]["score"]] * 3
    assert rows[0]["score"] > 0.8
    assert rows[0]["method"] == "Subclass"
    assert rows[2]["method"] == instance.__name__ == "Composed[encoder=Mine,steps=100]"


def test_class_attributes_are_defaults():
    class Plain(Composed):
        width, shrink = 64, 0
        extra: int = 3

    @dataclass(kw_only=True)
    class Decorated(Plain):
        depth = 2

    assert (Plain().width, Plain(width=32).width, Plain(extra=4).extra) == (64, 32, 4)
    assert (Decorated().width, Decorated().depth, Composed().width) == (64, 2, 32)
    with pytest.raises(IgibenchError, match="width"):
        Plain(width=1)


def test_mistakes_name_their_remedy():
    class Pools(GCNConv):
        def forward(self, x, edge_index, batch):
            return global_mean_pool(x, batch)

    with pytest.raises(IgibenchError, match="as its class, GCNConv"):
        Composed(encoder=GCNConv(4, 4))
    with pytest.raises(IgibenchError, match="value for heads"):
        fit(Composed(encoder=lambda inputs, heads: None))
    with pytest.raises(IgibenchError, match="leave the pooling"):
        fit(Composed(encoder=Pools))


def test_the_example_package_installs_its_method(tmp_path):
    source = shutil.copytree(Path(__file__).parents[2] / "examples" / "plugin", tmp_path / "source")
    target = tmp_path / "packages"

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target)}
        command = [sys.executable, "-m", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    pip = ["pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
    python(*pip, "--target", target, source)
    assert "sage-cam" in python("igibench", "methods")
    rows = json.loads(python("igibench", "check", "sage-cam[width=8]", "--json"))
    assert {(row["method"], row["status"]) for row in rows} == {("sage-cam[width=8]", "ok")}

"""Every neural method keeps its tensors on the device that it is given."""

from copy import deepcopy
from dataclasses import asdict, replace

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only
from toys import toy

import igibench
from igibench.cli import main
from igibench.methods.nn import layers, wide_gat
from igibench.methods.nn.batches import Source
from igibench.methods.nn.norms import OwnNorm
from igibench.methods.registry import BUILT_IN

NOT_NEURAL = {"random", "degree", "kmeans", "gmm", "mi-svm"}
NEURAL = [name for name in BUILT_IN if name not in NOT_NEURAL]
QUICK = {
    "sdcn": {"pretraining": 1, "clusters": 2},
    "vgae": {"clusters": 2},
    "gnnexplainer": {"mask_steps": 2},
    "integrated-gradients": {"points": 1},
    "walkrnn": {"pretrain_steps": 1, "walks": 1, "walk_length": 2},
}
AWAY, aten = torch.device("meta"), torch.ops.aten
needs_cuda = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA device")


class Away(torch.Tensor):
    """Says that it is on another device, and so has no `.numpy()`. Its values are in `held`."""

    @staticmethod
    def __new__(cls, held):
        self = torch.Tensor._make_wrapper_subclass(
            cls, held.shape, held.stride(), held.storage_offset(), dtype=held.dtype, device=AWAY
        )
        self.held = held
        return self

    @classmethod
    def __torch_dispatch__(cls, *call):
        raise NotImplementedError


class SecondDevice(TorchDispatchMode):
    """CUDA's rules for mixing devices, with the arithmetic done on the CPU."""

    used = False

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        # Copies may cross, as may single numbers and the indices into a tensor that is away.
        crossing = op in (aten.index.Tensor, aten.index_put_.default) and isinstance(args[0], Away)
        checked = (
            args[:1] if op is aten.copy_.default else args[::2] if crossing else (args, kwargs)
        )
        tensors = [each for each in tree_leaves(checked) if isinstance(each, torch.Tensor)]
        away = any(isinstance(each, Away) for each in tensors)
        if away and any(each.ndim and not isinstance(each, Away) for each in tensors):
            raise RuntimeError(f"{op} got tensors on two devices")
        if device := (kwargs or {}).get("device"):
            away, kwargs = device == AWAY, kwargs | {"device": torch.device("cpu")}
        self.used |= away
        args, kwargs = tree_map_only(Away, lambda each: each.held, (args, kwargs or {}))
        result = op(*args, **kwargs)
        return tree_map_only(torch.Tensor, Away, result) if away else result


def options(name):
    return {} if name == "auto" else {"steps": 2, **QUICK.get(name, {})}


def predictions(name, data, device):
    method = BUILT_IN[name].load()(**options(name))
    method.fit(*data.for_fit, replace(igibench.Context(**asdict(data.task)), device=device))
    calls = [getattr(method, each, None) for each in ("predict", "predict_edges", "predict_graphs")]
    return [call(data.for_predict("test")) for call in calls if call]


def test_the_stand_in_catches_what_cuda_would():
    with SecondDevice():
        there = torch.ones(3).to(AWAY)
        assert (there * torch.tensor(2.0))[torch.arange(2)].cpu().tolist() == [2, 2]
        for mistake in (there.numpy, lambda: there + torch.ones(3)):
            with pytest.raises((RuntimeError, TypeError)):
                mistake()
        with pytest.raises(RuntimeError, match="two devices"):
            torch.ones(3)[torch.arange(2, device=AWAY)]


@pytest.mark.parametrize("name", NEURAL)
def test_a_method_works_on_a_second_device(name, brief_auto):
    brief_auto(steps=2)
    for data in toy(graphs=20, links=60), toy("majority", graphs=20, classes=3):
        with SecondDevice() as device:
            found = predictions(name, data, str(AWAY))
        assert device.used
        assert len(found[0]) == data.test.num_nodes
        assert all(np.isfinite(each).all() for each in found)


@needs_cuda
@pytest.mark.parametrize("graphs", [1, 20])
@pytest.mark.parametrize(
    ("make", "over"),
    [
        (lambda: layers.GCN(4, 6), "edges"),
        (lambda: layers.GIN(4, 6), "edges"),
        (lambda: layers.GAT(4, 6, 3), "edges"),
        (lambda: layers.Gated(4, 6), "edges"),
        (lambda: layers.LSTM(4, 6), "edges"),
        (lambda: wide_gat.WideGAT(4, 3, 8, 5, True), "edges"),
        (lambda: OwnNorm(4), "graphs"),
    ],
)
def test_a_layer_on_cuda_equals_itself_on_the_cpu(make, over, graphs):
    torch.manual_seed(0)
    train, layer, found = toy("majority").train, make(), []
    for device in "cpu", "cuda":
        batch = Source(train, train.x, torch.device(device)).batch(np.arange(graphs))
        moved, x = deepcopy(layer).to(device), batch.x.requires_grad_()
        output = moved(x, getattr(batch, over))
        pooled = [getattr(batch.graphs, name)(output) for name in ("mean", "max", "softmax")]
        loss = torch.cat(pooled).sin().sum()
        found.append([*pooled, *torch.autograd.grad(loss, [x, *moved.parameters()])])
    torch.testing.assert_close(*found, atol=1e-4, rtol=1e-4, check_device=False)


@needs_cuda
def test_every_neural_method_runs_on_cuda():
    methods = [igibench.names.format_name(name, options(name)) for name in NEURAL]
    results = igibench.evaluate(
        methods, toy(links=200), seeds=1, jobs=1, cache=False, device="cuda", progress=False
    )
    assert [(run.method, run.error) for run in results.runs if run.status != "ok"] == []


def test_a_missing_gpu_is_one_error_before_any_run(monkeypatch, capfd):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    with pytest.raises(SystemExit) as stop:
        main(
            ["run", "degree", "--on", "sbm-majority[graphs=20]", "--device", "cuda", "--jobs", "1"]
        )
    out, err = capfd.readouterr()
    assert (stop.value.code, out) == (2, "")
    (line,) = err.splitlines()
    assert "'cuda'" in line
    assert "GPU" in line

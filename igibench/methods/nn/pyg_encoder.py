"""A user's PyG module as an encoder. Nothing here imports PyG."""

import inspect
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from igibench.errors import IgibenchError
from igibench.methods.nn.batches import Batch

Maker = Callable[..., nn.Module]
WIDTHS = ("width", "hidden", "hidden_channels", "hidden_dim", "out_channels", "out_dim")
DEPTHS = ("depth", "num_layers")


def maker_name(maker: Any) -> str:
    """The name of a class or function, or of the one that a `partial` wraps."""
    return getattr(getattr(maker, "func", maker), "__name__", type(maker).__name__)


class PyGEncoder(nn.Module):
    """Builds the module, and finds the `widths` of its states by trying it on `sample`."""

    def __init__(self, maker: Maker, sample: Batch, width: int, depth: int) -> None:
        super().__init__()
        self.name = maker_name(maker)
        self.module = maker(sample.x.shape[1], **_arguments(maker, sample, width, depth))
        if not isinstance(self.module, nn.Module):
            raise IgibenchError(f"The encoder {self.name} must make a torch.nn.Module.")
        self.takes = set(inspect.signature(self.module.forward).parameters)
        with torch.no_grad():
            self.widths = [state.shape[1] for state in self.to(sample.x.device).eval()(sample)]

    def forward(self, batch: Batch) -> list[Tensor]:
        more: dict[str, Tensor | None] = {}
        if "edge_attr" in self.takes:
            values = batch.source.graphs.edge_attr
            more["edge_attr"] = None if values is None else batch.tensor(values[batch.edge_index])
        if "batch" in self.takes:
            more["batch"] = batch.graphs.owner
        found = self.module(batch.x, torch.stack([batch.edges.owner, batch.edges.source]), **more)
        states = found if isinstance(found, list) and found else [found]
        for state in states:
            if not isinstance(state, Tensor) or state.ndim != 2 or len(state) != len(batch.x):
                got = list(state.shape) if isinstance(state, Tensor) else type(state).__name__
                raise IgibenchError(
                    f"The encoder {self.name} returned {got} for {len(batch.x)} nodes: return a "
                    "row for each node, and leave the pooling to the readout."
                )
        return states


def _arguments(maker: Maker, sample: Batch, width: int, depth: int) -> dict[str, int | None]:
    """What the constructor needs after the input width. Its own defaults are left alone."""
    sizes = dict.fromkeys(WIDTHS, width) | dict.fromkeys(DEPTHS, depth)
    parameters = inspect.signature(maker).parameters
    arguments = {}
    for each in list(parameters.values())[1:]:
        if each.default is not each.empty or each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            continue
        if each.name not in (*sizes, "edge_dim"):
            raise IgibenchError(
                f"The encoder {maker_name(maker)} needs a value for {each.name}: give it a "
                "default, or set it with functools.partial."
            )
        arguments[each.name] = sizes.get(each.name)
    edge_attr = sample.source.graphs.edge_attr
    stock = getattr(getattr(maker, "func", maker), "supports_edge_attr", False)
    if edge_attr is not None and (stock or "edge_dim" in parameters):
        arguments["edge_dim"] = edge_attr.shape[1]
    return arguments

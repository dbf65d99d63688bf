"""Most neural baselines: features, an encoder and a readout, on the shared trainer."""

import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields

import numpy as np
import torch
from torch import nn

from igibench.errors import IgibenchError, check_choice
from igibench.graphs import Array, Graphs
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.encoders import ENCODERS
from igibench.methods.nn.pyg_encoder import Maker, PyGEncoder, maker_name
from igibench.methods.nn.readouts import READOUTS, Output
from igibench.methods.nn.supervised import Supervised
from igibench.methods.options import within
from igibench.methods.protocol import Context
from igibench.names import format_name

# Each is made from the training graphs, and then maps graphs to a float32 row for each node.
FEATURES = {
    "raw": "raw:RawFeatures",
    "local": "context:LocalFeatures",
    "graphwave": "graphwave:WaveFeatures",
    "igel": "igel:IgelFeatures",
}


class Network(nn.Module):
    """A readout on each of an encoder's states, each trained on the graph's label.

    A node's score is the mean over them: deep states alone smear evidence over the neighbours,
    and shallow ones alone miss large patterns. The last readout predicts the graph.
    """

    def __init__(self, encoder: nn.Module, readouts: list[nn.Module], shrink: float) -> None:
        super().__init__()
        self.encoder, self.readouts, self.shrink = encoder, nn.ModuleList(readouts), shrink

    def forward(self, batch: Batch) -> Output:
        states = self.encoder(batch)
        outputs = [read(h, batch) for read, h in zip(self.readouts, states, strict=True)]
        nodes = torch.stack([each.nodes for each in outputs])
        penalty = self.shrink * len(outputs) * nodes.square().mean()
        others = [each.graphs for each in outputs[:-1]]
        others += [more for each in outputs for more in each.others]
        return Output(nodes.mean(dim=0), outputs[-1].graphs, penalty, tuple(others))


@dataclass(kw_only=True, eq=False)
class Composed(Supervised):
    """An encoder of `depth` layers, each `width` wide, under a readout.

    `encoder` is a name, or the class of a PyG module: that is built from the input width, and
    called as `(x, edge_index)`. A subclass sets its own defaults as class attributes.
    `shrink` weighs a penalty on the nodes' squared scores, which pooling leaves free to cancel.
    """

    features: str = "raw"
    encoder: str | Maker = "gin"
    readout: str = "mean"
    width: int = within(32, 2, 4096)
    depth: int = within(3, 1, 100)
    shrink: float = within(1e-3)

    def __init_subclass__(cls) -> None:
        """Make class attributes the options' defaults, which `__init__` would otherwise hide."""
        changed = [each for each in fields(cls) if each.name in vars(cls)]
        if changed and "__init__" in vars(cls):
            raise IgibenchError(
                f"{cls.__name__} has its own __init__: pass {changed[0].name} to "
                "super().__init__, and not as a class attribute."
            )
        annotations = {each.name: each.type for each in changed} | inspect.get_annotations(cls)
        if annotations:
            cls.__annotations__ = annotations
        # A class that calls `field` has the decorator, and would lose those fields to a second.
        if annotations and not any(isinstance(each, Field) for each in vars(cls).values()):
            for each in changed:
                setattr(cls, each.name, field(default=vars(cls)[each.name], metadata=each.metadata))
            dataclass(kw_only=True, eq=False)(cls)

    @property
    def __name__(self) -> str:
        """What results call an instance: its class, with the options that it changes."""
        changed = {
            each.name: maker_name(value) if callable(value) else value
            for each in fields(self)
            if each.init and (value := getattr(self, each.name)) != each.default
        }
        return format_name(maker_name(type(self)), changed)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("features", self.features, FEATURES)
        if isinstance(self.encoder, nn.Module):
            raise IgibenchError(
                f"Give the encoder as its class, {type(self.encoder).__name__}: each run builds "
                "its own, from the dataset's input width."
            )
        if not callable(self.encoder):
            check_choice("encoder", self.encoder, ENCODERS)
        check_choice("readout", self.readout, READOUTS)

    def make_features(self, train: Graphs) -> Callable[[Graphs], Array]:
        return pkgutil.resolve_name(f"igibench.methods.features.{FEATURES[self.features]}")(train)

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self.sample = train.take(slice(8))
        super().fit(train, valid, context)

    def build(self, inputs: int) -> nn.Module:
        if isinstance(self.encoder, str):
            encoder = ENCODERS[self.encoder](inputs, self.width, self.depth)
            widths = [self.width] * encoder.num_states
        else:
            sample = self.source(self.sample).batch(np.arange(len(self.sample)))
            encoder = PyGEncoder(self.encoder, sample, self.width, self.depth)
            widths = encoder.widths
        readouts = [READOUTS[self.readout](width, self.context) for width in widths]
        return Network(encoder, readouts, self.shrink)

"""Most neural baselines: features, an encoder and a readout, on the shared trainer."""

from dataclasses import dataclass

import torch
from torch import nn

from igibench.errors import check_choice
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.encoders import ENCODERS
from igibench.methods.nn.readouts import READOUTS, Output
from igibench.methods.nn.supervised import Supervised
from igibench.methods.options import within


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

    `shrink` weighs a penalty on the nodes' squared scores, which pooling leaves free to cancel.
    """

    encoder: str = "gin"
    readout: str = "mean"
    width: int = within(32, 2, 4096)
    depth: int = within(3, 1, 100)
    shrink: float = within(1e-3)

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("encoder", self.encoder, ENCODERS)
        check_choice("readout", self.readout, READOUTS)

    def build(self, inputs: int) -> nn.Module:
        encoder = ENCODERS[self.encoder](inputs, self.width, self.depth)
        readout = READOUTS[self.readout]
        readouts = [readout(self.width, self.context) for _ in range(encoder.num_states)]
        return Network(encoder, readouts, self.shrink)

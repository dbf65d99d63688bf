"""Most neural baselines: features, an encoder and a readout, on the shared trainer."""

from typing import Any

from torch import nn

from igibench.errors import check_choice
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.encoders import ENCODERS
from igibench.methods.nn.readouts import READOUTS, Output
from igibench.methods.nn.supervised import Supervised


class Network(nn.Module):
    def __init__(self, encoder: nn.Module, readout: nn.Module) -> None:
        super().__init__()
        self.encoder, self.readout = encoder, readout

    def forward(self, batch: Batch) -> Output:
        return self.readout(self.encoder(batch), batch)


class Composed(Supervised):
    """An encoder of `depth` layers, each `width` wide, under a readout."""

    def __init__(
        self,
        encoder: str = "gin",
        readout: str = "mean",
        width: int = 32,
        depth: int = 3,
        **schedule: Any,
    ) -> None:
        super().__init__(**schedule)
        check_choice("encoder", encoder, ENCODERS)
        check_choice("readout", readout, READOUTS)
        self.encoder, self.readout, self.width, self.depth = encoder, readout, width, depth

    def build(self, inputs: int) -> nn.Module:
        encoder = ENCODERS[self.encoder](inputs, self.width, self.depth)
        return Network(encoder, READOUTS[self.readout](self.width, self.context))

"""What the explainers share: the GIN that they explain, and a way to mask its messages."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

import torch
from torch import Tensor

from igibench.errors import check_choice
from igibench.graphs import Array, Graphs
from igibench.methods.composed import Composed
from igibench.methods.nn.batches import Batch
from igibench.methods.nn.sparse import Adjacency
from igibench.methods.nn.supervised import to_scores
from igibench.methods.options import Published


class _Messages(NamedTuple):
    neighbours: Callable[[Tensor], Tensor]


def with_messages(batch: Batch, neighbours: Callable[[Tensor], Tensor]) -> Batch:
    """The batch with another sum over neighbours, which is all that a GIN asks of its edges."""
    return replace(batch, edges=cast(Adjacency, _Messages(neighbours)))


@dataclass(kw_only=True, eq=False)
class Explainer(Published, Composed):
    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("encoder", self.encoder, ["gin"])

    def by_batch(self, score: Callable[[Batch], Tensor], graphs: Graphs) -> Array:
        return to_scores(torch.cat([score(each).detach() for each in self.source(graphs).chunks()]))

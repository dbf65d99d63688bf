"""What a worker is shown of a dataset, and how its answers are cut to the splits."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

from igibench.data.dataset import Dataset
from igibench.graphs import Array
from igibench.methods.protocol import Context
from igibench.runs.run import Inputs, Level, Outcome

_WHOLE = "all"


@dataclass(frozen=True, eq=False)
class Shown:
    """What workers are sent of one dataset. It holds no node truth and no hidden label."""

    inputs: Inputs | bytes
    subgraphs: dict[str, Array]
    context: Context


def show(data: Dataset, splits: Sequence[str], device: str) -> Shown:
    apart = data.setting == "new-graphs"
    views = {split: split for split in splits} if apart else {_WHOLE: splits[0]}
    levels: list[Level] = ["node"]
    if data.content.edge_truth is not None:
        levels.append("edge")
    if apart:
        levels.append("graph")
    graphs = {view: data.for_predict(split) for view, split in views.items()}
    return Shown(
        inputs=Inputs(*data.for_fit, graphs, tuple(levels)),
        subgraphs={
            view: number
            for view in views
            if (number := data.subgraphs(view if apart else None)) is not None
        },
        context=Context(**asdict(data.task), device=device),
    )


def by_split(outcome: Outcome, data: Dataset, splits: Sequence[str]) -> Outcome:
    """The outcome with each split's own predictions, as float32 where that loses nothing."""
    predictions = outcome.predictions
    if _WHOLE in predictions:
        predictions = {split: _cut(predictions[_WHOLE], data, split) for split in splits}
    return replace(
        outcome,
        predictions={
            split: {level: _narrow(values) for level, values in levels.items()}
            for split, levels in predictions.items()
        },
    )


def _cut(levels: dict[str, Array], data: Dataset, split: str) -> dict[str, Array]:
    selection = data.select(split)
    rows = {"node": selection.nodes, "edge": selection.edges}
    if "subgraph" in levels:
        whole, own = data.subgraphs(None), data.subgraphs(split)
        assert whole is not None and own is not None
        rows["subgraph"] = whole[selection.nodes][np.unique(own, return_index=True)[1]]
    return {level: values[rows[level]] for level, values in levels.items()}


def _narrow(values: Array) -> Array:
    with np.errstate(over="ignore", under="ignore"):
        narrow = values.astype(np.float32)
    return narrow if np.array_equal(narrow, values) else values

"""One run, as the parent sees it: show a worker the graphs, and cut its answers to the splits."""

import pickle
import threading
import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

from igibench.data.dataset import Dataset
from igibench.graphs import Array
from igibench.methods.protocol import Context
from igibench.runs.recipe import Recipe
from igibench.runs.run import Inputs, Level, Outcome
from igibench.runs.workers import InProcess, Worker, WorkerDiedError

_WHOLE = "all"


@dataclass(frozen=True)
class Shown:
    """What workers are sent of one dataset. It holds no node truth and no hidden label."""

    token: str
    inputs: bytes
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
        token=uuid.uuid4().hex,
        inputs=pickle.dumps(Inputs(*data.for_fit, graphs, tuple(levels))),
        subgraphs={
            view: number
            for view in views
            if (number := data.subgraphs(view if apart else None)) is not None
        },
        context=Context(**asdict(data.task), device=device),
    )


def execute(
    worker: Worker | InProcess,
    recipe: Recipe | bytes,
    shown: Shown,
    seed: int,
    timeout: float | None = None,
) -> Outcome:
    """Do one run. It needs no `Dataset`, so any machine that can start a `Worker` may call it."""
    late = threading.Event()

    def stop() -> None:
        assert isinstance(worker, Worker)
        late.set()
        worker.kill()

    timer = threading.Timer(timeout or 0, stop)
    try:
        if worker.showing != shown.token:
            worker.call("show", shown.inputs)
            worker.showing = shown.token
        if timeout:
            timer.start()
        outcome: Outcome = worker.call("run", recipe, replace(shown.context, seed=seed))
        if outcome.wants_subgraphs and shown.subgraphs:
            # Subgraphs can give truth away, so they leave only once the other answers are here.
            earlier, outcome = outcome, worker.call("predict_subgraphs", shown.subgraphs)
            for view, levels in outcome.predictions.items():
                levels.update(earlier.predictions[view])
        return outcome
    except WorkerDiedError as death:
        error = f"The run passed its limit of {timeout} s." if late.is_set() else str(death)
        return Outcome("failed", error=error)
    finally:
        timer.cancel()
        if timer.is_alive():
            timer.join()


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

"""Score a run's predictions. This happens in the parent, the only process that holds truth."""

from functools import cache, partial

import numpy as np

from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.runs.results import Run
from igibench.runs.run import Outcome
from igibench.scoring.evaluator import Evaluator


@cache
def _paper_suite() -> list[str]:
    return registry.list_datasets("paper")


class Scorer:
    """Turns outcomes on one dataset into the runs that results hold."""

    def __init__(self, name: str, data: Dataset, splits: tuple[str, ...]) -> None:
        self._evaluator, self._splits = Evaluator(data), splits
        self._paper = name.partition("[")[0] in _paper_suite()
        self._run = partial(
            Run,
            dataset=name,
            splits=splits,
            setting=data.setting,
            version=data.version,
            fingerprint=data.fingerprint,
        )

    def check(self) -> None:
        """Raise an `IgibenchError` if a split has nothing to score, whatever the method."""
        for split in self._splits:
            self._evaluator.per_graph(np.zeros(self._shape(split)), split)

    def _shape(self, split: str) -> tuple[int, ...]:
        data = self._evaluator.data
        nodes, classes = data.graphs(split).num_nodes, data.task.num_classes
        return (nodes, classes) if classes > 2 else (nodes,)

    def __call__(self, method: str, seed: int, outcome: Outcome, *, cached: bool = False) -> Run:
        run = partial(
            self._run, method=method, seed=seed, cpu_seconds=outcome.cpu_seconds, cached=cached
        )
        if outcome.status != "ok":
            return run(status=outcome.status, error=outcome.error, traceback=outcome.traceback)
        predictions = {split: outcome.predictions[split] for split in self._splits}
        metrics, per_graph = {}, {}
        try:
            for split, levels in predictions.items():
                nodes = levels["node"]
                others = {f"{level}s": levels[level] for level in levels if level != "node"}
                metrics[split] = dict(self._evaluator.eval(nodes, split, **others))
                if self._paper and nodes.ndim == 2:
                    metrics[split] |= self._evaluator.paper_metrics(nodes, split)
                per_graph[split] = self._evaluator.per_graph(nodes, split)
        except IgibenchError as error:
            return run(status="failed", error=str(error))
        return run(status="ok", metrics=metrics, per_graph=per_graph, predictions=predictions)

"""Score a run's predictions. This happens in the parent, the only process that holds truth."""

from functools import partial

from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.runs.results import Run
from igibench.runs.run import Outcome
from igibench.scoring.evaluator import Evaluator


class Scorer:
    """Turns outcomes on one dataset into the runs that results hold."""

    def __init__(self, name: str, data: Dataset, splits: tuple[str, ...]) -> None:
        self._evaluator, self._splits = Evaluator(data), splits
        base = name.partition("[")[0]
        self._paper = base in registry.list_datasets() and "paper" in registry.manifest(base).suites
        self._run = partial(
            Run,
            dataset=name,
            splits=splits,
            setting=data.setting,
            version=data.version,
            fingerprint=data.fingerprint,
        )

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

"""The audit's ceiling at each step of a sweep, trained only where no earlier one can be reused."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from igibench.board.curves import Point
from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.names import format_name, parse_name
from igibench.runs import audit, cache
from igibench.runs.run import Outcome
from igibench.runs.score import Scorer
from igibench.runs.sources import stamp
from igibench.scoring.evaluator import Evaluator


def check(names: Sequence[str]) -> None:
    """Raise an `IgibenchError` if one of the datasets has a split that a ceiling cannot use."""
    for name in dict.fromkeys(map(_whatever_the_labels, names)):
        Scorer(name, registry.load(name), ("train", "valid", "test")).check()


def ceilings(
    names: Sequence[str], split: str, jobs: int | None, report: Callable[[str], None]
) -> dict[str, Point]:
    """Each dataset's ceiling: from its saved audit, or the run cache, or else trained now."""
    from joblib import Parallel, delayed

    sources = {name: _whatever_the_labels(name) for name in names}
    known = {source: _known(source, split) for source in dict.fromkeys(sources.values())}
    points = {source: point for source, point in known.items() if point}
    if missing := [source for source in known if source not in points]:
        report(f"Training the ceiling at {len(missing)} values; --no-ceiling skips this.")
        parallel = Parallel(-1 if jobs is None else min(jobs, len(missing)) or 1)
        trained = parallel(delayed(_train)(each, split, _path(each)) for each in missing)
        points |= dict(zip(missing, trained, strict=True))
    return {name: points[source] for name, source in sources.items()}


def _whatever_the_labels(name: str) -> str:
    """The ceiling reads no graph label, and `labelled` changes nothing else."""
    base, options = parse_name(name)
    return format_name(base, {key: value for key, value in options.items() if key != "labelled"})


def _path(name: str) -> Path:
    code = stamp(str(Path(audit.__file__).with_name("ceiling.py")))
    return cache.RunCache("cpu").path(cache.digest("ceiling", code), registry.load(name), 0)


def _known(name: str, split: str) -> Point | None:
    data = registry.load(name)
    if record := audit.stored(data.name, data.fingerprint):
        saved = record["audit" if split == "test" else "audit_valid"]
        return Point(score=saved["ceiling"], low=saved["ceiling_low"], high=saved["ceiling_high"])
    outcome = cache.read(_path(name), [split])
    return _scored(data, outcome, split) if outcome else None


def _train(name: str, split: str, path: Path) -> Point:
    from igibench.runs.audit.ceiling import ceiling

    data = registry.load(name)
    scores = ceiling(data)[1]
    outcome = Outcome(predictions={each: {"node": scores[each]} for each in scores})
    cache.write(path, outcome)
    return _scored(data, outcome, split)


def _scored(data: Dataset, outcome: Outcome, split: str) -> Point:
    from igibench.runs.audit.record import interval

    figures = Evaluator(data).per_graph(outcome.predictions[split]["node"], split)
    score, (low, high) = float(np.nanmean(figures)), interval(figures)
    return Point(score=round(score, 4), low=round(low, 4), high=round(high, 4))

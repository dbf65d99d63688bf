"""`sweep`: run methods on a generated dataset at each value of one option."""

import pkgutil
import shlex
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from igibench.board import curves_ceiling
from igibench.board.curves import FORMAT, Curve, Point, Step
from igibench.board.ranking import rounded
from igibench.board.record import validating
from igibench.data import registry
from igibench.data.builders.generator import Generator
from igibench.data.recipe import Recipe
from igibench.errors import IgibenchError, check_choice
from igibench.names import format_name
from igibench.runs.evaluate import SPLITS, evaluate
from igibench.runs.results import Results, Run
from igibench.scoring.evaluator import EVALUATOR_VERSION
from igibench.scoring.intervals import Field, Sample

MAX_VALUES = 100


def sweep(
    methods: Sequence[str],
    dataset: str,
    option: str,
    values: Sequence[object],
    *,
    seeds: int = 5,
    split: str = "test",
    jobs: int | None = None,
    ceiling: bool = True,
    title: str | None = None,
    note: str = "",
    report: Callable[[str], None] = lambda line: None,
) -> tuple[Curve, Results]:
    """The curve, and the runs behind it. A mistake is raised before anything trains.

    Args:
        methods, seeds, split, jobs: as in `evaluate`.
        dataset: a generated dataset's name, with any options that stay fixed.
        ceiling: whether to find the audit's ceiling at each value.
        report: is told when ceilings have to be trained.
    """
    check_choice("split", split, SPLITS)
    option = option.replace("-", "_")
    names = variants(dataset, option, values)
    if ceiling:
        curves_ceiling.check(list(names.values()))
    results = evaluate(list(methods), list(names.values()), seeds=seeds, split=split, jobs=jobs)
    tops = curves_ceiling.ceilings(list(names.values()), split, jobs, report) if ceiling else {}
    cells: dict[str, dict[str, list[Run]]] = {}
    for run in results.runs:
        cells.setdefault(run.dataset, {}).setdefault(run.method, []).append(run)
    command = ["igibench", "sweep", *methods, "--on", dataset, "--option", option, "--values"]
    command += [*map(str, names), "--seeds", str(seeds), "--split", split]
    fields = {
        "format": FORMAT,
        "title": title or f"Score against {option}",
        "note": note,
        "command": shlex.join(command + ["--no-ceiling"] * (not ceiling)),
        "dataset": dataset,
        "option": option,
        "split": split,
        "seeds": seeds,
        "evaluator_version": EVALUATOR_VERSION,
        "steps": [
            Step(
                value=value,
                fingerprint=next(iter(cell.values()))[0].fingerprint,
                methods={method: _point(runs, split) for method, runs in cell.items()},
                ceiling=tops.get(name),
            )
            for (value, name), cell in zip(names.items(), cells.values(), strict=True)
        ],
    }
    with validating("The curve"):
        return Curve.model_validate(fields), results


def variants(dataset: str, option: str, values: Sequence[object]) -> dict[Any, str]:
    """The dataset's name at each value, as the generator reads it, in rising order."""
    base, fixed = registry.locate(dataset)
    if not isinstance(base, str) or not _is_generated(base):
        generated = ", ".join(filter(_is_generated, registry.list_datasets("all")))
        raise IgibenchError(f"{dataset} is not a generated dataset: choose from {generated}.")
    about = registry.manifest(base)
    check_choice(f"option of {base}", option, Recipe(about, {}).standard)
    if option in fixed:
        raise IgibenchError(f"{option} is the option that varies: take it out of {dataset}.")
    if not 2 <= len(values) <= MAX_VALUES:
        raise IgibenchError(f"A curve needs 2 to {MAX_VALUES} values, not {len(values)}.")
    others = {key: value for key, value in fixed.items() if key != "setting"}
    names: dict[Any, str] = {}
    for given in values:
        value = getattr(Recipe(about, others | {option: given}).builder, option)
        if value in names:
            raise IgibenchError(f"The value {value} of {option} is given twice: give each once.")
        names[value] = format_name(base, fixed | {option: value})
    return dict(sorted(names.items(), key=lambda item: (item[0] is not None, item[0])))


def _is_generated(name: str) -> bool:
    built_in = name in registry.manifest_files()
    return built_in and issubclass(pkgutil.resolve_name(registry.manifest(name).builder), Generator)


def _point(runs: list[Run], split: str) -> Point:
    """A mean over only the seeds that finished would flatter a method, so there is none."""
    for status in ("failed", "not-applicable"):
        if lost := [run for run in runs if run.status == status]:
            words = f"{status.replace('-', ' ')} on {len(lost)} of {len(runs)} seeds"
            return Point(status=lost[0].status, note=words)
    if len(runs) == 1:
        return Point(score=rounded(runs[0].score(split)))
    figures = np.array([run.per_graph[split] for run in runs])
    field = Field({runs[0].dataset: [Sample.of(figures[:, ~np.isnan(figures[0])])]})
    low, high = field.intervals()
    return Point(score=rounded(field.scores[0]), low=rounded(low[0]), high=rounded(high[0]))

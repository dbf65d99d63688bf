"""`evaluate`: methods and datasets in, `Results` out."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import product
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from igibench.data.content import Content
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError, check_choice
from igibench.runs import serve
from igibench.runs.batch import Batch, Options
from igibench.runs.cache import RunCache
from igibench.runs.candidates import candidates
from igibench.runs.cluster import Cluster
from igibench.runs.pool import Pool
from igibench.runs.progress import reporting
from igibench.runs.results import Results
from igibench.runs.targets import expand
from igibench.runs.workers import Limits

SPLITS = ("valid", "test")
MAX_SEEDS = 10_000


def evaluate(
    method: object,
    data: str | Path | Dataset | Sequence[str | Path | Dataset],
    *,
    seeds: int = 5,
    jobs: int | None = None,
    cache: bool = True,
    split: str | None = None,
    device: str = "cpu",
    options: Mapping[str, Any] | None = None,
    timeout: float | None = None,
    memory: float | None = None,
    scheduler: object = None,
    progress: bool = True,
) -> Results:
    """Run each method on each dataset, and score it.

    A mistake in the arguments raises `IgibenchError` before anything trains. A method that
    raises, crashes or returns bad predictions gives a failed run, and the other runs go on.

    Args:
        method: a registered name, a class, an instance (copied for each run), `"file.py:Class"`,
            or a list of these. A name may carry options, as in `"gin-cam[width=32]"`.
        data: a suite, a dataset's name, a `Dataset`, or a list of these.
        seeds: how many seeds to run, from 0.
        jobs: how many runs at once, each in a process with one thread; by default, one a core.
            0 runs them in this process and without the cache, for debuggers.
        cache: whether to reuse finished runs, and keep new ones.
        split: `"valid"` or `"test"`; by default, both.
        device: the torch device that methods are told to use.
        options: keyword arguments for every method's constructor.
        timeout: the seconds after which a run is stopped, and counts as failed.
        memory: the gigabytes past which it is; by default, 90% of those free when it starts.
        scheduler: the address of a Dask scheduler, or a `Client`, whose workers do the runs.
        progress: whether to report each finished run on standard error.
    """
    refuse_nested("evaluate")
    seeds = whole_number("seeds", seeds, 1, MAX_SEEDS)
    jobs = checked_jobs(jobs)
    apart, remote = jobs != 0, scheduler is not None
    if remote and not apart:
        raise IgibenchError("jobs=0 runs methods in this process: drop it, or the scheduler.")
    if split is not None:
        check_choice("split", split, SPLITS)
    for name, limit, unit in (("timeout", timeout, "seconds"), ("memory", memory, "gigabytes")):
        if limit is not None and not (apart and isinstance(limit, Real) and 0 < limit < 1e9):
            raise IgibenchError(f"{name} must be a positive number of {unit}, with jobs above 0.")
    if not isinstance(options, Mapping | None) or not all(
        type(key) is str for key in options or ()
    ):
        raise IgibenchError("options must map names to values, as in options={'width': 32}.")
    methods = candidates(method, options or {}, packed=apart, refused=(Content,) if remote else ())
    sources, limits = expand(data), Limits(timeout, memory)
    chosen = Options(seeds=seeds, splits=(split,) if split else SPLITS, device=str(device))
    pool = Cluster(scheduler, jobs, limits) if remote else Pool(cores(jobs), limits)
    with closing(pool):
        batch = Batch(chosen, pool, RunCache(chosen.device) if cache and apart else None)
        batch.plan(methods, sources)
        with reporting(len(batch.pending), len(batch.runs), shown=progress) as report:
            batch.finish(report)
    order = product([each.name for each in methods], batch.datasets, range(seeds))
    return Results([batch.runs[key] for key in order])


def refuse_nested(call: str) -> None:
    if serve.serving:
        raise IgibenchError(
            f"{call} was called while a method was loaded or run: in the method's file, put "
            "that call under `if __name__ == '__main__':`."
        )


def checked_jobs(jobs: object) -> int | None:
    """None, like joblib's -1, means one a core."""
    return None if jobs is None or jobs == -1 else whole_number("jobs", jobs, 0, 4096)


def cores(jobs: int | None) -> int:
    if jobs is None:
        from joblib import cpu_count

        return cpu_count()
    return jobs


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        raise IgibenchError(f"{name} must be a whole number from {least} to {most}, not {value!r}.")
    return int(value)

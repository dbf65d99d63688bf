"""Progress on standard error: a line for each finished run, and a bar if it is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from igibench.runs.results import Run
from igibench.text import printable


@contextmanager
def reporting(total: int, cached: int, *, shown: bool) -> Iterator[Callable[[Run], None]]:
    """Yield the function to call with each of `total` runs as it finishes."""
    console = Console(stderr=True, quiet=not shown, force_jupyter=False)
    bar = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        refresh_per_second=2,
        redirect_stdout=False,
        redirect_stderr=False,
        disable=not (shown and total and console.is_terminal),
    )
    task, numbers = bar.add_task("runs", total=total), count(1)

    def report(run: Run) -> None:
        if run.status == "ok":
            scores = ", ".join(f"{split} {run.score(split):.3f}" for split in run.splits)
            result = f"{scores} ({run.cpu_seconds:.1f} s)"
        else:
            result = f"{run.status}: {run.error}"
        line = f"[{next(numbers)}/{total}] {run.method} on {run.dataset}, seed {run.seed}: {result}"
        console.out(printable(line), highlight=False)
        bar.advance(task)

    console.out(f"Runs: {total} to do, {cached} from the cache.", highlight=False)
    if bar.disable:
        yield report
    else:
        with bar:
            yield report

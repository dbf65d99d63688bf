"""`igibench run`."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from igibench.cli.output import AsJson, print_json, say


class SeveralAfterOn(TyperCommand):
    """A command that reads `--on a b` as `--on a --on b`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        after_on = False
        for word in args:
            if word.startswith("-"):
                after_on = word.partition("=")[0] == "--on"
            elif after_on and spread[-1] != "--on":
                spread.append("--on")
            spread.append(word)
        return super().parse_args(ctx, spread)


def run(
    methods: Annotated[
        list[str],
        typer.Argument(
            metavar="METHOD",
            help="A name or file.py:Class, with any options: gin-cam[width=32].",
        ),
    ],
    on: Annotated[list[str], typer.Option(metavar="NAME|SUITE...", help="Datasets or suites.")],
    seeds: Annotated[int, typer.Option(metavar="N", help="How many seeds, from 0.")] = 5,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Runs at once: one a core by default, 0 for this process."),
    ] = None,
    split: Annotated[
        str | None, typer.Option(metavar="valid|test", help="Score only this split.")
    ] = None,
    cache: Annotated[bool, typer.Option(help="Reuse finished runs, and keep new ones.")] = True,
    device: Annotated[str, typer.Option(help="The torch device.")] = "cpu",
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Fail a run that takes longer.")
    ] = None,
    memory: Annotated[
        float | None, typer.Option(metavar="GB", help="Fail a run that takes more memory.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Evaluate methods on datasets, and rank them."""
    from igibench.runs.evaluate import evaluate

    results = evaluate(
        methods,
        on,
        seeds=seeds,
        jobs=jobs,
        cache=cache,
        split=split,
        device=device,
        timeout=timeout,
        memory=memory,
        scheduler=scheduler,
    )
    for failure in {(each.method, each.error): each for each in results.failures}.values():
        say(f"{failure.method} failed on {failure.dataset}, seed {failure.seed}:")
        for line in (failure.traceback or failure.error or "").splitlines():
            say(line)
    if as_json:
        print_json(results.records())
    else:
        print(results)
    if results.failures:
        raise typer.Exit(1)

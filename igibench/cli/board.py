"""`igibench leaderboard`."""

from pathlib import Path
from typing import Annotated

import typer

from igibench.cli.output import AsJson, print_json


def leaderboard(
    to: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write.")] = Path(
        "leaderboard"
    ),
    as_json: AsJson = False,
) -> None:
    """Run every built-in method on the quick suite, and write the ranking."""
    from igibench.methods.registry import BUILT_IN
    from igibench.paths import atomic
    from igibench.runs.evaluate import evaluate

    results = evaluate(list(BUILT_IN), "quick")
    with atomic(to / "README.md") as file:
        page = f"# Leaderboard\n\nWritten by `igibench leaderboard`.\n\n```\n{results}\n```\n"
        file.write_text(page, encoding="utf-8")
    if as_json:
        print_json(results.records())
    else:
        print(results)
    if results.failures:
        raise typer.Exit(1)

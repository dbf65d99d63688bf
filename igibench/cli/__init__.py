"""The `igibench` command. Its modules import what they need inside each command, to start fast."""

import io
import os
import sys
from typing import Annotated

import typer

from igibench import __version__
from igibench.cli import (
    audit,
    board,
    card,
    catalogue,
    check,
    export,
    identify,
    run,
    submit,
    sweep,
    verify,
)
from igibench.cli.output import say
from igibench.errors import IgibenchError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(catalogue.datasets)
app.command()(catalogue.methods)
app.command()(catalogue.download)
app.command(cls=run.SeveralAfterOn)(run.run)
app.command()(check.check)
app.command(cls=run.SeveralAfterOn)(submit.submit)
app.command(cls=run.SeveralAfterOn)(verify.verify)
app.command()(identify.identify)
app.command()(board.leaderboard)
app.command()(board.compare)
app.command(cls=sweep.SeveralValues)(sweep.sweep)
app.command()(export.export)
app.command()(audit.audit)
app.command()(card.card)


def _version(asked: bool) -> None:
    if asked:
        print(f"igibench {__version__}")
        raise typer.Exit


@app.callback()
def _igibench(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Benchmarks for Inverse Graph Identification: from labels on graphs to each node's class."""


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout is sys.__stdout__:
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="igibench")
    except IgibenchError as error:
        say(str(error))
        sys.exit(2)
    except OSError as error:
        where = f" {os.fsdecode(error.filename)}" if isinstance(error.filename, str) else " a file"
        say(
            f"Cannot use{where} ({error.strerror or error}): check the path, its permissions and "
            "the free space, or set IGIBENCH_HOME to move the cache."
        )
        sys.exit(2)

"""`igibench export`."""

from pathlib import Path
from typing import Annotated

import typer

from igibench.cli.output import say
from igibench.errors import check_choice


def export(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME|FOLDER", help="A dataset, with any options: sbm-majority[setting=seen]."
        ),
    ],
    kind: Annotated[
        str, typer.Option("--format", metavar="huggingface|ogb|tu", help="The format to write.")
    ],
    to: Annotated[Path, typer.Option(metavar="FOLDER", help="A new or empty folder.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier export in that folder.")
    ] = False,
) -> None:
    """Write a dataset in another ecosystem's format."""
    from igibench.data.formats import export as formats
    from igibench.data.registry import load

    kind = kind.lower()
    check_choice("format", kind, formats.WRITERS)
    data = load(name)
    formats.export(data, kind, to, overwrite=overwrite)
    say(f"Wrote {data.name} to {to}. Its README.md says what each file is.")

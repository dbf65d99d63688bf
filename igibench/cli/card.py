"""`igibench card`."""

from typing import Annotated

import typer

from igibench.cli.output import say
from igibench.errors import IgibenchError
from igibench.text import printable


def card(
    names: Annotated[
        list[str], typer.Argument(metavar="NAME|SUITE|FOLDER", help="Audited datasets.")
    ],
) -> None:
    """Write each dataset's card and Croissant metadata, and list the files that changed."""
    from igibench.board import cards, cards_facts
    from igibench.runs.targets import expand

    changed, built_in, failed = [], False, False
    for name in map(str, expand(names)):
        try:
            about = cards_facts.card(name)
            changed += cards.write(cards.pages(about) | cards.picture(about))
            built_in |= about.kind != "saved"
        except IgibenchError as error:
            say(str(error))
            failed = True
    if built_in:
        changed += cards.write(cards.index())
    for path in changed:
        print(printable(str(path)))
    if failed:
        raise typer.Exit(2)

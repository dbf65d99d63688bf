"""`igibench audit`."""

from typing import Annotated

import typer

from igibench.cli.output import AsJson, print_record, say
from igibench.errors import IgibenchError


def audit(
    name: Annotated[str, typer.Argument(metavar="NAME|FOLDER", help="The dataset.")],
    save: Annotated[
        bool, typer.Option("--save", help="Keep it beside the dataset, for its card.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Score the shortcuts and the supervised ceiling, and look for graphs in two splits."""
    from igibench.data.registry import load
    from igibench.runs import audit as audits

    data, path = load(name), audits.audit_file(name)
    if save and path is None:
        raise IgibenchError(f"{name} has no folder to keep an audit in: save the dataset first.")
    say(f"Auditing {data.name}. Training the ceiling takes up to a minute on most datasets.")
    record = audits.audit(data)
    if save and path is not None:
        audits.save(record, path)
    print_record(record, as_json=as_json)
    if shared := record["audit"]["shared_graphs"]:
        say(f"{shared} graphs of valid or test also stand in another split: keep twins together.")
        raise typer.Exit(1)

"""`igibench check`."""

from dataclasses import asdict
from typing import Annotated

import typer

from igibench.cli.output import AsJson, print_json, print_records, say


def check(
    methods: Annotated[
        list[str],
        typer.Argument(metavar="METHOD", help="A name or file.py:Class, with any options."),
    ],
    as_json: AsJson = False,
) -> None:
    """Try a method in seconds, on tiny data."""
    from igibench.runs.check import check

    findings = check(methods)
    failures = [each for each in findings if each.status == "failed"]
    for trace in {each.traceback or "": None for each in failures}:
        for line in trace.splitlines():
            say(line)
    records = [asdict(each) for each in findings]
    if as_json:
        print_json(records)
    else:
        rows = [{key: row[key] for key in row if key != "traceback"} for row in records]
        print_records(rows, as_json=False)
    if failures:
        raise typer.Exit(1)

"""What the commands share: results go to standard output, everything else to standard error."""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import typer

from igibench.text import one_line, printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")]


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def print_records(records: Sequence[Mapping[str, Any]], *, as_json: bool) -> None:
    if as_json:
        print_json(records)
        return
    from tabulate import tabulate

    rows = [{key: _text(value) for key, value in record.items()} for record in records]
    print(tabulate(rows, "keys", disable_numparse=True))


def print_record(record: Mapping[str, Any], *, as_json: bool) -> None:
    if as_json:
        print_json(record)
        return
    from tabulate import tabulate

    rows = []
    for key, value in record.items():
        if isinstance(value, Mapping) and value:
            rows += [(f"{key}.{name}", _text(each) or "-") for name, each in value.items()]
        else:
            rows.append((key, _text(value) or "-"))
    print(tabulate(rows, tablefmt="plain", disable_numparse=True, maxcolwidths=[None, 100]))


def _text(value: object) -> str:
    if isinstance(value, Mapping):
        return "; ".join(f"{key}: {_text(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    if isinstance(value, float):
        return f"{value:.4g}"
    return "" if value is None else one_line(value)

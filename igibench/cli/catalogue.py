"""`igibench datasets`, `methods` and `download`."""

from typing import Annotated, Any

import typer

from igibench.cli.output import AsJson, print_record, print_records, say


def datasets(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="A dataset to describe, or a suite to list."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the datasets, or load and describe one."""
    from igibench.data import registry

    if name is None or name in registry.list_suites():
        print_records([_listed(each) for each in registry.list_datasets(name)], as_json=as_json)
    else:
        from igibench.data.describe import describe
        from igibench.runs.audit import stored

        data = registry.load(name)
        figures = (stored(name, data.fingerprint) or {}).get("audit")
        print_record(describe(data) | {"audit": figures}, as_json=as_json)


def _listed(name: str) -> dict[str, Any]:
    from igibench.data.registry import manifest

    about = manifest(name)
    return {
        "name": name,
        "version": about.version,
        "suites": list(about.suites),
        "summary": about.summary,
    }


def methods(as_json: AsJson = False) -> None:
    """List the methods."""
    from igibench.methods.registry import entries

    records = [
        {"name": name, "family": entry.family, "summary": entry.summary}
        for name, entry in entries().items()
    ]
    print_records(records, as_json=as_json)


def download(
    names: Annotated[list[str], typer.Argument(metavar="NAME|SUITE", help="What to fetch.")],
    as_json: AsJson = False,
) -> None:
    """Download and build datasets, so that later runs need no network."""
    from igibench.data.registry import load
    from igibench.runs.targets import expand

    sources, records = expand(names), []
    for number, name in enumerate(sources, 1):
        say(f"[{number}/{len(sources)}] {name}")
        data = load(str(name))
        records.append(
            {
                "name": data.name,
                "version": data.version,
                "graphs": len(data),
                "fingerprint": data.fingerprint,
            }
        )
    print_records(records, as_json=as_json)

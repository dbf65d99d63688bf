"""`igibench verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from igibench.cli.output import AsJson, print_json, say
from igibench.errors import IgibenchError
from igibench.text import printable

if TYPE_CHECKING:
    from igibench.board.entry import Entry


def verify(
    folders: Annotated[
        list[Path], typer.Argument(metavar="FOLDER...", help="Entries, or a folder of entries.")
    ],
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Also repeat the runs. This runs the entry's code.")
    ] = False,
    on: Annotated[
        list[str] | None, typer.Option(metavar="NAME|SUITE...", help="Rerun only these datasets.")
    ] = None,
    seeds: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=5, help="Rerun only N seeds, from 0.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Reruns at once.")] = None,
    record: Annotated[
        bool, typer.Option("--record", help="For maintainers: keep what passed in checks.json.")
    ] = False,
    built_in: Annotated[
        bool, typer.Option(help="Accept built-in entries, which have no predictions to rescore.")
    ] = True,
    as_json: AsJson = False,
) -> None:
    """Validate entries and rescore their predictions, without running any of their code."""
    from igibench.board import entry_checks
    from igibench.board.entry_predictions import UnavailableError
    from igibench.board.verify import verify as rescore

    if not rerun and (on or seeds):
        raise IgibenchError("--on and --seeds narrow a rerun: add --rerun, or leave them out.")
    wanted, rows = _datasets(on) if on else None, []
    for folder in _entries(folders):
        row: dict[str, Any] = {"folder": str(folder), "status": "ok", "error": None}
        row |= {"rescored": False, "rerun": {}, "above_ceiling": []}
        try:
            entry = rescore(folder)
            if entry.record.built_in and not built_in:
                raise IgibenchError("It claims to be built in, and only maintainers add those.")
            row["rescored"] = not entry.record.built_in and bool(entry.examples)
            row["above_ceiling"] = entry.above_ceiling
            if rerun:
                row["rerun"] = _rerun(entry, wanted, seeds or 5, jobs)
        except UnavailableError:
            raise
        except IgibenchError as error:
            row |= {"status": "rejected", "error": str(error)}
            if record:
                entry_checks.forget(folder.absolute().parent, folder.absolute().name)
        else:
            if record:
                passed = entry.passed.plus(rescored=row["rescored"], rerun=row["rerun"])
                entry_checks.keep(entry.folder.parent, entry.name, passed)
        rows.append(row)
        if not as_json:
            print(printable(f"{folder}: {_verdict(row)}"), flush=True)
    if as_json:
        print_json(rows)
    if any(row["error"] for row in rows):
        raise typer.Exit(1)
    if rerun and not any(row["rerun"] for row in rows):
        raise IgibenchError("Nothing was rerun: name an entry with code, and datasets that it has.")
    if any(row["rescored"] and not row["rerun"] for row in rows):
        say("Node truth is public: rescoring proves the scores, not how the predictions were made.")


def ceiling_flag(datasets: list[str]) -> str:
    return f"Flagged: clearly above the supervised ceiling on {', '.join(datasets)}."


def _entries(paths: list[Path]) -> list[Path]:
    from igibench.board import entry, entry_checks, record

    found = []
    for path in paths:
        if not path.exists():
            raise IgibenchError(f"There is no folder {path}: name one that `submit` wrote.")
        if path.name in ("README.md", entry_checks.FILE) and path.is_file() and len(paths) > 1:
            continue  # From `submissions/*`.
        inside = [] if (path / record.FILE).exists() or path.is_symlink() else entry.folders(path)
        found += inside if any((each / record.FILE).exists() for each in inside) else [path]
    return found


def _datasets(on: list[str]) -> set[str]:
    """The names that entries give these datasets, in which a standard setting is not spelled."""
    from igibench.board.entry_predictions import Sheet
    from igibench.runs.targets import expand

    return {Sheet(name).data.name if "[" in name else name for name in map(str, expand(on))}


def _rerun(entry: "Entry", wanted: set[str] | None, seeds: int, jobs: int | None) -> dict[str, int]:
    from igibench.board.verify_rerun import TOLERANCE, Rerun

    names = [name for name in entry.record.datasets if wanted is None or name in wanted]
    if not names:
        say(f"{entry.name} has none of the datasets after --on, so it is not rerun.")
        return {}
    if entry.record.method is None:
        say(f"{entry.name} holds no code, so it cannot be rerun.")
        return {}
    say(
        f"Rerunning {entry.name}. This runs the entry's code ({entry.record.method}) with your "
        f"rights, in no sandbox. Each dataset's mean score must repeat within {TOLERANCE}."
    )
    Rerun(entry, seeds, say, {"jobs": jobs}).check(names)
    return dict.fromkeys(names, seeds)


def _verdict(row: dict[str, Any]) -> str:
    if row["error"]:
        return f"rejected. {row['error']}"
    parts = ["ok."]
    if row["rescored"]:
        parts.append("Rescored: its predictions give its scores.")
    if row["rerun"]:
        count = sum(row["rerun"].values())
        parts.append(f"Rerun: {count} run{'s' * (count > 1)} held up.")
    elif not row["rescored"]:
        parts.append("It is consistent, but has no predictions: only --rerun checks its scores.")
    if row["above_ceiling"]:
        parts.append(ceiling_flag(row["above_ceiling"]))
    return " ".join(parts)

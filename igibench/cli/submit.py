"""`igibench submit`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from igibench.cli.output import say
from igibench.text import printable

if TYPE_CHECKING:
    from igibench.board.entry import Entry


def _text(help: str, metavar: str = "TEXT") -> Any:
    return typer.Option(metavar=metavar, help=help, show_default=False)


def submit(
    method: Annotated[
        str | None, typer.Argument(help="A name or file.py:Class, with any options.")
    ] = None,
    name: Annotated[str | None, _text("The entry's name, and its folder's.")] = None,
    authors: Annotated[str | None, _text("Who made the method.")] = None,
    description: Annotated[str | None, _text("What it does, in a few sentences.")] = None,
    on: Annotated[
        list[str] | None, _text("Datasets or suites; core by default.", "NAME|SUITE...")
    ] = None,
    to: Annotated[Path, typer.Option(metavar="PARENT", help="Where entries are.")] = Path(
        "submissions"
    ),
    predictions: Annotated[
        Path | None, _text("Score these Parquet or CSV files, and run nothing.", "FOLDER")
    ] = None,
    code: Annotated[str | None, _text("A link to the code.", "URL")] = None,
    paper: Annotated[str | None, _text("A link to the paper.", "URL")] = None,
    family: Annotated[str | None, _text("clustering, MIL, graph MIL, explainer or other.")] = None,
    hardware: Annotated[str | None, _text("What it ran on, if not on this machine.")] = None,
    tuned: Annotated[
        bool, typer.Option("--tuned-per-dataset", help="Declare options chosen for each dataset.")
    ] = False,
    pretrained: Annotated[bool, typer.Option("--pretrained", help="Declare pretraining.")] = False,
    outside: Annotated[bool, typer.Option("--outside-data", help="Declare outside data.")] = False,
    truth: Annotated[
        bool, typer.Option("--node-truth", help="Declare use of node truth: it is not ranked.")
    ] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the entry.")] = False,
    extend: Annotated[
        bool, typer.Option("--extend", help="Keep the entry's results, and add those it lacks.")
    ] = False,
    jobs: Annotated[int | None, _text("Runs at once: one a core by default.", "N")] = None,
    cache: Annotated[bool, typer.Option(help="Reuse finished runs, and keep new ones.")] = True,
    device: Annotated[str, typer.Option(help="The torch device.")] = "cpu",
) -> None:
    """Run a method with five seeds, or take its predictions, and write its leaderboard entry."""
    from igibench.board.submit import submit as write

    said = {
        "name": name,
        "authors": authors,
        "description": description,
        "links": {"code": code, "paper": paper},
        "family": family,
        "hardware": hardware,
        "declarations": {
            "tuned_per_dataset": tuned,
            "pretrained": pretrained,
            "outside_data": outside,
            "node_truth": truth,
        },
    }
    entry = write(
        method,
        said,
        predictions=predictions,
        on=on or (),
        to=to,
        overwrite=overwrite,
        extend=extend,
        jobs=jobs,
        cache=cache,
        device=device,
    )
    if method and not entry.record.method:
        say("The method imports files beside it, so it was not copied: link to it with --code.")
    _report(entry, to / entry.name)
    if method and any(run.status == "failed" for run in entry.runs):
        raise typer.Exit(1)


def _report(entry: "Entry", folder: Path) -> None:
    from igibench.cli.verify import ceiling_flag
    from igibench.runs.table import ranking

    print(ranking(list(entry.runs), "test"))
    failed = {(run.dataset, run.error) for run in entry.runs if run.status == "failed"}
    for dataset, error in sorted(failed, key=str):
        say(f"Recorded as failed on {dataset}: {error or 'no reason was given'}")
    if entry.above_ceiling:
        say(ceiling_flag(entry.above_ceiling))
    declared = ", ".join(key for key, value in entry.record.declarations if value)
    none = "no per-dataset tuning, pretraining, outside data or use of node truth"
    place, path = f"submissions/{entry.name}", printable(shlex.quote(str(folder)))
    print(f"\nWrote {path}. It declares {declared or none}.")
    print(f"Check it with: igibench verify {path}")
    print(f"To open the pull request, have it as {place} in your fork of igibench, and run:")
    print(f"  git switch -c entry-{entry.name}\n  git add {place}")
    print(f'  git commit -m "Add the entry {entry.name}"\n  git push -u origin HEAD')
    print("Then follow the link that git prints, or run: gh pr create --fill")

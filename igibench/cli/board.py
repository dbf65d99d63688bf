"""`igibench leaderboard` and `igibench compare`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from igibench.cli.output import AsJson, print_json, print_records, say
from igibench.errors import IgibenchError, check_choice


def leaderboard(
    submissions: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Rank only the entries in this folder.")
    ] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where to write: leaderboard by default.")
    ] = None,
    on: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME|SUITE", help="Print these tables. May be repeated."),
    ] = None,
    form: Annotated[
        str, typer.Option("--format", metavar="text|markdown|csv|json|latex", help="How to print.")
    ] = "text",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON record for each run, as `run` does.")
    ] = False,
    site: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also build the static site here.")
    ] = None,
    prune: Annotated[
        bool, typer.Option("--prune", help="Let a checkout's board lose entries that are gone.")
    ] = False,
) -> None:
    """Rank the entries in submissions/, write leaderboard/, and print the ranking.

    Outside a checkout, they are ranked with the entries that igibench ships.
    """
    from igibench.board import entry, published, tables
    from igibench.board.ranking import Board

    check_choice("format", form, tables.FORMATS)
    if as_json and form != "text":
        raise IgibenchError("--json prints runs and --format prints the ranking: give only one.")
    if submissions and not submissions.expanduser().is_dir():
        raise IgibenchError(f"There is no folder {submissions}: name one that holds entries.")
    if submissions and (submissions.expanduser() / "entry.yaml").exists():
        raise IgibenchError(f"{submissions} is one entry: name the folder that holds it.")
    board = Board.of(entry.read_all(submissions) if submissions else published.around(Path()))
    usual = tables.headline if form == "text" else tables.filled
    shown = tables.chosen(board, on) if on else usual(board)
    if to or board.sources or published.is_checkout(Path()):
        folder = (to or Path("leaderboard")).expanduser()
        published.write(board, folder, prune=prune)
        say(f"Every table is in {folder / published.PAGE}.")
    left_out: list[str] = []
    if site:
        from igibench.board.site import build

        left_out = build(board, site.expanduser())
        for warning in left_out:
            say(warning)
        say(f"The site starts at {site / 'index.html'}.")
    if as_json:
        records = board.results().records()
        print_json([each for each in records if not on or each["dataset"] in shown])
    else:
        print(tables.render(board, shown, form), end="")
    if left_out:  # So that a workflow does not publish a site that lacks pictures.
        raise typer.Exit(1)


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="An entry's name or folder.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Another.")],
    as_json: AsJson = False,
) -> None:
    """Say where one entry is really better than another."""
    from igibench.board import compare as pairs

    entries = {"A": pairs.find(a), "B": pairs.find(b)}
    rows = pairs.compare(*entries.values())
    if as_json:
        print_json([asdict(row) for row in rows])
        return
    same = entries["A"].name == entries["B"].name
    names = {side: side if same else each.name for side, each in entries.items()}
    for side, each in entries.items():
        print(f"{side} is {'; '.join([each.name, *each.marks()])}.")
    print()
    table = [
        {
            "On": row.on,
            "A": f"{row.a:.3f}",
            "B": f"{row.b:.3f}",
            "A - B": f"{row.difference:+.3f}",
            "Interval": f"{row.low:+.3f} to {row.high:+.3f}",
            "Better": names[row.better] if row.better else "not clear",
        }
        for row in rows
    ]
    print_records(table, as_json=False)
    print("\nA suite's interval is a 95% one. The datasets' hold together with 95% confidence.")
    for side, each in entries.items():
        if left := [on for on in each.record.datasets if on not in each.per_graph]:
            print(f"{side} has runs without a score on {', '.join(left)}.")

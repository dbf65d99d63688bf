"""`igibench identify`."""

import warnings
from pathlib import Path
from typing import Annotated, cast

import typer

from igibench.cli.output import AsJson, print_json, say
from igibench.task import Rule


def identify(
    path: Annotated[
        str,
        typer.Argument(
            metavar="PATH",
            help="A table with SMILES, a .smi or SDF file, or a folder or zip of graphs.",
        ),
    ],
    label: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The label, if there are several.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where the scores go.")] = Path(
        "scores.csv"
    ),
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write this HTML page.")
    ] = None,
    positive: Annotated[
        str | None, typer.Option(metavar="CLASS", help="The class that is sought.")
    ] = None,
    rule: Annotated[
        str | None,
        typer.Option(metavar="presence|majority|mean|sum|unknown", help="How nodes make a label."),
    ] = None,
    smiles: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column of SMILES.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="A workbook's sheet.")] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A column that is no feature. May be repeated."),
    ] = None,
    categorical: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="A column whose numbers are categories. Likewise."),
    ] = None,
    method: Annotated[
        str, typer.Option(metavar="NAME", help="A name or file.py:Class, with any options.")
    ] = "auto",
    seeds: Annotated[
        int, typer.Option(metavar="N", help="How many fits; each holds out another part.")
    ] = 4,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", help="Fits at once: one a core by default, 0 for this process."),
    ] = None,
    device: Annotated[str, typer.Option(help="The torch device.")] = "cpu",
    as_json: AsJson = False,
) -> None:
    """Find the nodes that matter in your own labelled graphs."""
    from igibench.identification import run

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", run.NothingLearnedWarning)  # The summary starts with it.
        result = run.identify(
            path,
            label=label,
            positive=positive,
            rule=cast("Rule | None", rule),
            smiles=smiles,
            sheet=sheet,
            ignore=ignore or (),
            categorical=categorical or (),
            method=method,
            seeds=seeds,
            jobs=jobs,
            device=device,
            out=out,
            report=report,
        )
    if as_json:
        print_json(result.record())
    else:
        print(result, flush=True)
    say(f"Wrote {out}{f' and {report}' if report else ''}.")

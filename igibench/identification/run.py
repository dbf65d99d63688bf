"""`identify`: labelled graphs in, an `Identification` out."""

import os
import re
import sys
import warnings
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from igibench.data.readers import Reading, read
from igibench.errors import IgibenchError
from igibench.identification import output
from igibench.identification.fits import TRAIN_NODES, Fit, fit_all
from igibench.identification.folds import Folds, divide
from igibench.identification.mining import find_motifs
from igibench.identification.motifs import targets
from igibench.identification.result import Identification
from igibench.identification.trust import assess, graph_predictions
from igibench.runs.candidates import candidates
from igibench.runs.evaluate import checked_jobs, cores, refuse_nested, whole_number
from igibench.runs.pool import Pool
from igibench.runs.workers import Limits
from igibench.task import Rule
from igibench.text import printable

MAX_SEEDS = 20


class NothingLearnedWarning(UserWarning):
    """The scores that `identify` returns mean nothing."""


def identify(
    source: Any,
    *,
    label: str | None = None,
    positive: object = None,
    rule: Rule | None = None,
    smiles: str | None = None,
    sheet: str | None = None,
    ignore: str | Iterable[str] = (),
    categorical: str | Iterable[str] = (),
    method: object = "auto",
    options: Mapping[str, Any] | None = None,
    seeds: int = 4,
    jobs: int | None = None,
    device: str = "cpu",
    out: output.Place | None = None,
    report: output.Place | None = None,
    progress: bool = True,
) -> Identification:
    """Score each node of your own labelled graphs, and say how far the scores can be trusted.

    Args:
        source: a file, a folder, a DataFrame, or a list of PyG or networkx graphs.
        label: the column, property or attribute with the label. None takes the only candidate.
        positive: the class that is sought. Of several classes, it is set against the rest.
        rule: how nodes make the label: `presence`, `majority`, `mean`, `sum` or `unknown`.
        smiles: the column of SMILES.
        sheet: the sheet of a workbook.
        ignore: node and edge columns that must not become features.
        categorical: node and edge columns whose numbers are categories.
        method: one method, in any form that `evaluate` takes.
        options: keyword arguments for its constructor.
        seeds: how many times to fit it. Each seed holds out a different part of the graphs.
        jobs: how many seeds at once; by default, one a core. 0 runs them in this process.
        device: the torch device that the method is told to use.
        out: where to write the scores, as CSV.
        report: where to write the report, as HTML.
        progress: whether to report each step on standard error.
    """
    refuse_nested("identify")
    seeds = whole_number("seeds", seeds, 2, MAX_SEEDS)
    jobs = checked_jobs(jobs)
    chosen, *others = candidates(method, options or {}, packed=jobs != 0)
    if others:
        raise IgibenchError("identify runs one method: name only one.")
    path = Path(source).expanduser().resolve() if isinstance(source, str | os.PathLike) else None
    output.checked(out, report, path)

    def say(text: str) -> None:
        if progress:
            print(printable(text), file=sys.stderr)

    with closing(Pool(cores(jobs), Limits())) as pool:
        pool.warm(seeds, chosen)
        reading = read(
            source,
            label=label,
            positive=positive,
            rule=rule,
            smiles=smiles,
            sheet=sheet,
            ignore=ignore,
            categorical=categorical,
        )
        for leak in reading.leaks:  # Said before the fits too, which may take minutes.
            say(leak)
        if chosen.needs_check:
            pool.ask(chosen, "check", chosen.recipe, chosen.name)
        if device != "cpu":
            pool.ask(chosen, "check_device", str(device))
        sought = f" = {reading.classes[1]}" if len(reading.classes) == 2 else ""
        count = len(reading.graphs)
        say(f"Fitting {chosen.name} {seeds} times on {count:,} graphs: {reading.label}{sought}.")
        folds = divide(reading, seeds)
        fits = fit_all(reading, folds, chosen, pool, seeds, str(device), say)
    result = _conclude(reading, folds, fits, chosen.name, path)
    result.save(out, report)
    if result.trust.verdict == "nothing":
        warnings.warn(result.trust.headline, NothingLearnedWarning, stacklevel=2)
    return result


def _conclude(
    reading: Reading, folds: Folds, fits: list[Fit], method: str, source: Path | None
) -> Identification:
    scores = sum((each.nodes for each in fits[1:]), fits[0].nodes) / len(fits)
    predictions = graph_predictions(reading.graphs, fits, folds, reading.task.rule)
    trust = assess(reading.graphs, fits, folds, predictions)
    sought, learned = targets(reading, scores), trust.verdict != "nothing"
    rules = [each.sentences for each in fits if each.sentences and learned]
    notes = list(reading.notes)
    if folds.unit == "molecules":
        notes.append(
            "The scaffolds are too few to hold out, so single molecules were: the figure says "
            "nothing of new scaffolds."
        )
    if any(each.sampled for each in fits):
        notes.append(
            f"Each seed learned from its own sample of {TRAIN_NODES:,} nodes. All were scored."
        )
    return Identification(
        reading=reading,
        method=method,
        seeds=len(fits),
        scores=scores,
        predictions=predictions,
        folds=folds,
        trust=trust,
        targets=sought,
        motifs=find_motifs(reading, scores, sought) if learned else [],
        rule=[_named(each, reading) for each in rules[0]] if rules else [],
        seeds_with_rule=len(rules),
        notes=notes,
        source=source,
    )


def _named(sentence: str, reading: Reading) -> str:
    """A method's sentence, with the user's name for the class that it starts with."""
    found = re.match(r"class (\d+)\b", sentence)
    if not found or int(found[1]) >= len(reading.classes):
        return sentence
    return f"{reading.label} = {reading.classes[int(found[1])]}{sentence[found.end() :]}"

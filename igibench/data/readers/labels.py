"""Choose the label's column, and turn its cells into classes or real values."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

import numpy as np

from igibench.data.coded import coded
from igibench.data.formats.inputs import infer_task
from igibench.data.readers.reading import MIN_LABELLED, Reading, Request, listed
from igibench.data.readers.table import SPLIT_NAMES, Table, fold, is_id, is_list, key
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs, is_known
from igibench.task import Rule, Task

LABEL_NAMES = ("label", "labels", "y", "target", "class", "graphlabel", "active", "activity")
MAX_CLASSES = 100
MAX_NUMBERED_CLASSES = 20
MAX_STRAY_NUMBERS = 5
_YES = {"true", "t", "yes", "y", "positive", "pos", "+", "active", "toxic", "hit"}
_NO = {"false", "f", "no", "n", "negative", "neg", "-", "inactive", "none", "normal", "benign"}


def choose_label(table: Table, request: Request, taken: Collection[str | None] = ()) -> str:
    """The column that was asked for, or the only one that can be a label."""
    if not len(table):
        raise too_few(0, request)
    if request.label is not None:
        name = table.need([request.label, f"column {request.label}"], "the label")
        if name in taken:
            raise IgibenchError(f"{name!r} cannot also be the label: name another column.")
        return name
    skipped = {*SPLIT_NAMES, *map(key, request.ignore)}
    single = [name for name, values in table.columns.items() if not is_list(values)]
    free = [name for name in single if not (name in taken or key(name) in skipped or is_id(name))]
    candidates = [name for name in free if key(name) in LABEL_NAMES]
    if len(candidates) != 1:
        candidates = [name for name in free if name in candidates or _can_be_label(table, name)]
    if not candidates and len(free) == 1 and len(table.words(free[0])[0]) < 3:
        candidates = free  # Its own fault, such as a single class, makes the better message.
    if len(candidates) != 1:
        others = [name for name in single if name not in taken]
        if not others:
            raise IgibenchError(f"There is no label in {table.file}: give one value to each graph.")
        raise IgibenchError(
            f"There are {len(candidates) or 'no'} columns that look like a label in {table.file}: "
            f"choose one with --label (label= in Python) from {listed(candidates or others, 50)}."
        )
    return table.need(candidates, "the label")


def _can_be_label(table: Table, name: str) -> bool:
    numbers, other = table.numbers(name)
    numbers = numbers[~np.isnan(numbers)]
    if len(numbers) > other.sum():
        count = len(np.unique(numbers))
        return count > 1 and (count < len(numbers) or bool((numbers % 1).any()))
    words, codes = table.words(name)
    return 1 < len(words) <= min(MAX_CLASSES, (codes >= 0).sum() / 2)


def finish(
    graphs: Graphs,
    table: Table,
    label: str,
    request: Request,
    truth: Table | None = None,
    rule: Rule | None = None,
    **fields: Any,
) -> Reading:
    """The `Reading` of unlabelled graphs that have a row each in `table`.

    Args:
        graphs: with `no_features` in place of those that `fields` gives levels for.
        truth: one column, with a row for each node.
        rule: the source's own, if it has one.
    """
    names, y = _values(table, label, replace(request, rule=request.rule or rule))
    number, classes = _order(names, y, label, request) if names else (np.zeros(0, int), ())
    y = np.append(number, -1)[y] if names else y
    if (count := int(is_known(y).sum())) < MIN_LABELLED:
        raise too_few(count, request)
    if not names and request.positive is not None:
        raise IgibenchError(f"{label!r} holds real values, not classes: leave out positive.")
    if not names and np.nanmin(y) == np.nanmax(y):
        raise IgibenchError(f"Every label in {label!r} is the same: give graphs that differ.")
    usual: Rule = "presence" if "smiles" in fields and len(classes) == 2 else "unknown"
    rule = request.rule or rule or usual
    if classes:
        task = Task(rule=rule, num_classes=len(classes))
    else:
        task = Task(rule=rule, label_kind="real", truth_kind="real", num_classes=0)
    request.notes.insert(0, _summary(label, classes, y))
    request.notes.insert(1, f"The rule is {rule!r}{'' if request.rule else ' (see --rule)'}.")
    if truth is not None:
        values = _truth(truth, names, number)
        task, y, fields["node_truth"] = infer_task(rule, y, values, real=not classes)
    if (split := table.find(SPLIT_NAMES)) and split != label:
        fields.setdefault("split", np.array(table.text(split).to_pylist(), dtype=object))
    levels = {"x": fields.get("x_levels"), "edge_attr": fields.get("edge_levels")}
    unusable = {row[:2]: row for row in reversed(request.unusable)}
    return Reading(
        graphs=coded(replace(graphs, y=y), {name: each for name, each in levels.items() if each}),
        task=task,
        label=label,
        classes=classes,
        unusable=tuple(sorted(unusable.values())),
        notes=tuple(request.notes),
        **fields,
    )


def too_few(count: int, request: Request) -> IgibenchError:
    left_out = ""
    if request.unusable:
        file, line, cause = request.unusable[0]
        rows = len({row[:2] for row in request.unusable})
        left_out = f" ({rows:,} rows cannot be used, such as line {line} of {file}: {cause})"
    return IgibenchError(
        f"Too few graphs: {count} have a label{left_out}. Give at least {MIN_LABELLED}."
    )


def _values(table: Table, label: str, request: Request) -> tuple[list[str], Array]:
    """The names of the classes and each row's class, or no names and each row's real value."""
    numbers, other = table.numbers(label)
    known = ~np.isnan(numbers)
    adds_up = request.rule in ("mean", "sum")
    if other.sum() > known.sum():
        names, codes = table.words(label)
        # Measurements, most of them like ">10000", are not classes.
        measured = request.positive is None and len(np.unique(numbers[known])) > MAX_STRAY_NUMBERS
        if adds_up or measured or len(names) > MAX_CLASSES:
            raise IgibenchError(
                f"{label!r} holds {len(names):,} different texts, such as "
                f"{table.first(other, label)}: give plain numbers, or else up to {MAX_CLASSES} "
                "classes and a rule other than 'mean' or 'sum'."
            )
        alone = np.isin(codes, np.flatnonzero(np.bincount(codes[codes >= 0]) == 1))
        if len(names) > 2 and alone.any():
            request.notes.append(
                f"The label {table.first(alone, label)} is alone in its class: is it misspelled?"
            )
        return names, codes
    request.notes.extend(table.doubts(label, other))
    values = np.unique(numbers[known])
    counted = request.rule in ("majority", "presence") or request.positive is not None
    most = MAX_CLASSES if counted else min(MAX_NUMBERED_CLASSES, max(2, known.sum() // 2))
    if adds_up or (values % 1).any() or len(values) > most:
        if request.rule in ("majority", "presence"):
            raise IgibenchError(
                f"The {request.rule} rule needs classes, and {label!r} holds real values: "
                "use the rule 'mean', 'sum' or 'unknown'."
            )
        return [], numbers
    if len(values) > 2 and values[0] == -1 and values[1] == 0 and str(request.positive) != "-1":
        values, known = values[1:], numbers >= 0
        request.notes.append("A label of -1 counts as missing; if it is a class, give it a word.")
    if not len(values):
        return [], numbers
    return [str(int(each)) for each in values], np.where(known, values.searchsorted(numbers), -1)


def _order(
    names: list[str], y: Array, label: str, request: Request
) -> tuple[Array, tuple[str, ...]]:
    """Each name's class, and each class's name."""
    if len(names) < 2:
        raise IgibenchError(
            f"{label!r} has only one class, {listed(names)}: give graphs of at least two classes."
        )
    if request.positive is not None:
        wanted = fold(str(request.positive))
        spellings = (wanted, wanted.removesuffix(".0"), {"true": "1", "false": "0"}.get(wanted))
        found = [at for at, name in enumerate(names) if fold(name) in spellings]
        if not found:
            raise IgibenchError(
                f"{label!r} has no class {str(request.positive)!r}: choose from {listed(names)}."
            )
        positive = found[0]
    elif len(names) == 2:
        positive = _positive(names, np.bincount(y[y >= 0], minlength=2))
    else:
        return np.arange(len(names)), tuple(names)
    negative = names[1 - positive] if len(names) == 2 else f"not {names[positive]}"
    return (np.arange(len(names)) == positive).astype(np.int64), (negative, names[positive])


def _positive(names: list[str], counts: Array) -> int:
    """The larger number, the word that says yes, or else the rarer class."""
    if all(re.fullmatch(r"-?\d+", name) for name in names):
        return 1
    words = [key(name) or name for name in names]

    def rank(at: int) -> tuple[int, int, int]:
        word, other = words[at], words[1 - at]
        denied = other in _NO or bool(re.fullmatch(f"(no|non|not|in|un){re.escape(word)}", other))
        return (word in _YES) + denied, -counts[at], at

    return max((0, 1), key=rank)


def _truth(table: Table, names: list[str], number: Array) -> Array:
    """Node truth in the labels' classes. Beside two classes of words, 1 is the positive."""
    (name,) = table.columns
    numbers, other = table.numbers(name)
    words, codes = table.words(name)
    if not names and not other.any():
        return numbers
    classes = {fold(each): int(at) for each, at in zip(names, number, strict=True)}
    if not other.any():
        values, codes = np.unique(np.nan_to_num(numbers, nan=np.inf), return_inverse=True)
        words = [f"{each:g}" for each in values]
    flags = {"0": 0, "1": 1, "false": 0, "true": 1, "no": 0, "yes": 1}
    missing = {"-1": -1, "inf": -1}
    folded = [*map(fold, words)]
    meaning = missing | classes
    if number.max(initial=1) == 1 and set(folded) - set(meaning):
        meaning = missing | flags if set(folded) <= {*missing, *flags} else meaning
    result = np.array([*(meaning.get(word, -2) for word in folded), -1])[codes]
    if (result == -2).any():
        raise IgibenchError(
            f"The node truth {table.first(result == -2, name)} is no graph's label: give "
            f"{listed(names) or 'numbers'}, or leave it empty where it is not known."
        )
    return result


def _summary(label: str, classes: tuple[str, ...], y: Array) -> str:
    known = y[is_known(y)]
    if len(classes) == 2:
        what = (
            f"{classes[1]!r} is taken as positive ({known.sum():,} graphs) and {classes[0]!r} as "
            f"negative ({len(known) - known.sum():,})"
        )
    elif classes:
        what = f"its {len(classes)} classes are {listed(classes)}"
    else:
        what = f"it is a real value, from {known.min():g} to {known.max():g}"
    gaps = len(y) - len(known)
    missing = f"; {gaps:,} {'graph has' if gaps == 1 else 'graphs have'} no label" if gaps else ""
    return f"The label is {label!r}: {what}{missing}."

"""Turn the columns of a table of nodes or edges into features."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from igibench.data.coded import no_features
from igibench.data.readers.reading import Reading, Request, check_limit, listed
from igibench.data.readers.table import SPLIT_NAMES, Table, is_id, is_list, key
from igibench.errors import IgibenchError
from igibench.graphs import Array, is_known, offsets

MAX_LEVELS = 128
_ANSWERS = ("label", "nodelabel", "graphlabel", "truth", "nodetruth", "edgetruth", "groundtruth")


class Features(NamedTuple):
    """`values` has no columns where `codes` stand for it."""

    values: Array
    names: tuple[str, ...]
    codes: Array | None = None
    levels: tuple[int, ...] = ()


class _Block(NamedTuple):
    """Numbers with one name, or codes with a name for each."""

    values: Array
    names: list[str]


def features(
    table: Table, unit: str, label: str, request: Request, levels: Sequence[int]
) -> Features:
    """Every column but ids, labels, truth, splits and those to be ignored.

    Args:
        unit: what a row is, `node` or `edge`.
        levels: the number of values of each code, where the source states them.
    """
    asked = {*map(key, request.ignore), key(request.node_truth or "")}
    barred = {key(label), key(label.split("[")[0]), *_ANSWERS, *SPLIT_NAMES}
    categorical = set(map(key, request.categorical))
    names = [name for name in table.columns if key(name).removesuffix("(2)") not in asked]
    left = [name for name in names if is_id(name) and key(name) not in categorical]
    left += [name for name in names if key(name).removesuffix("(2)") in barred]
    if said := [name for name in left if not name.startswith("Unnamed: ")]:
        request.notes.append(
            f"Ids, labels and splits are never features: {listed(said)} of {table.file}."
        )
    blocks: list[_Block] = []
    used = []
    for name in names:
        if name in left:
            continue
        before = len(blocks)
        if is_list(table.columns[name]):
            blocks += _vector(table, name, key(name) in categorical, request, levels)
        else:
            blocks += _column(table, name, key(name) in categorical, request)
        used += [name] * (len(blocks) > before)
    if used:
        request.notes.append(f"The {unit} features are {listed(used)}.")
    titles = tuple(name for block in blocks for name in block.names)
    check_limit(len(table) * len(titles), "feature values", table.file)
    if blocks and all(block.values.dtype.kind == "i" for block in blocks):
        codes = np.stack([block.values for block in blocks], axis=1)
        return Features(no_features(codes), titles, codes, tuple(len(b.names) for b in blocks))
    values, start = np.zeros((len(table), len(titles)), dtype=np.float32), 0
    for block in blocks:
        if block.values.dtype.kind == "i":
            values[np.arange(len(table)), start + block.values] = 1
        else:
            values[:, start] = block.values
        start += len(block.names)
    return Features(values, titles)


def leaks(reading: Reading) -> list[str]:
    """A sentence for each feature that is the label or the truth under another name."""
    graphs = reading.graphs
    assert graphs.y is not None
    labels, said = graphs.y[graphs.batch], []
    x = graphs.x_codes if reading.x_levels else graphs.x
    attr = graphs.edge_codes if reading.edge_levels else graphs.edge_attr
    nodes = x, reading.feature_names, reading.x_levels
    edges = attr, reading.edge_feature_names, reading.edge_levels
    for what, answer, (values, names, levels) in (
        ("label of every node", labels, nodes),
        ("node truth of every node", reading.node_truth, nodes),
        ("label of every edge", labels[graphs.edge_index[0]], edges),
    ):
        if answer is None or values is None or (known := is_known(answer)).sum() < 2:
            continue
        names = tuple(names[at] for at in offsets(levels)[:-1]) if levels else names
        said += [
            f"The feature {name.partition('=')[0]!r} gives away the {what}: "
            "unless methods are meant to see it, leave it out with ignore."
            for name, column in zip(names, values.T, strict=True)
            if _copies(column[known], answer[known])
        ]
    return [*dict.fromkeys(said)]


def _copies(column: Array, answer: Array) -> bool:
    """Whether it varies, and only with the class, or else in line with a real answer."""
    if column.min() == column.max() or answer.min() == answer.max():
        return False
    if answer.dtype.kind == "f":
        return bool(abs(np.corrcoef(column, answer)[0, 1]) > 1 - 1e-9)
    by_class = np.zeros(answer.max() + 1, dtype=column.dtype)
    by_class[answer] = column
    return bool((by_class[answer] == column).all())


def _column(table: Table, name: str, categorical: bool, request: Request) -> Iterator[_Block]:
    numbers, other = table.numbers(name)
    if not categorical and other.sum() <= (~np.isnan(numbers)).sum():
        request.notes.extend(table.doubts(name, other))
        yield from _numeric(numbers, name, table.file)
        return
    words, codes = table.words(name)
    counts = np.bincount(codes[codes >= 0], minlength=len(words))
    if not categorical and len(words) > max(10, counts.sum() / 2):
        request.notes.append(
            f"{name!r} of {table.file} is not a feature: its cells are mostly different texts, "
            f"such as {table.first(codes >= 0, name)}."
        )
        return
    names = [f"{name}={word}" for word in words]
    if len(words) > MAX_LEVELS:
        request.notes.append(
            f"Of {name!r}, all but the {MAX_LEVELS} commonest values count as one."
        )
        common = np.sort(np.argsort(-counts, kind="stable")[:MAX_LEVELS])
        number = np.full(len(words), MAX_LEVELS)
        number[common] = np.arange(MAX_LEVELS)
        names = [*(names[each] for each in common), f"{name} is another"]
        codes = np.append(number, -1)[codes]
    if (codes < 0).any():
        codes, names = np.where(codes < 0, len(names), codes), [*names, f"{name} is missing"]
    if words:
        yield _Block(codes, names)


def _numeric(numbers: Array, name: str, file: str) -> Iterator[_Block]:
    """A gap takes the column's mean, and a second feature marks it."""
    gaps = np.isnan(numbers)
    if gaps.all():
        return
    if np.nanmax(np.abs(numbers)) > np.finfo(np.float32).max:
        raise IgibenchError(f"{name!r} of {file} has a value too large for float32: rescale it.")
    filled = np.where(gaps, np.nanmean(numbers, dtype=np.float64), numbers)
    yield _Block(filled.astype(np.float32), [name])
    if gaps.any():
        yield _Block(gaps.astype(np.float32), [f"{name} is missing"])


def _vector(
    table: Table, name: str, categorical: bool, request: Request, levels: Sequence[int]
) -> Iterator[_Block]:
    """Vectors of integers hold categories, as in OGB, unless they are all 0 or 1."""
    matrix = table.matrix(name)
    whole = pa.types.is_integer(table.columns[name].type.value_type) and matrix.dtype.kind != "f"
    coded = categorical or (whole and not np.isin(matrix, (0, 1)).all())
    if coded and not (levels or categorical):
        request.notes.append(f"The integers of {name!r} are taken as categories.")
    if levels and (not whole or len(levels) != len(matrix.T) or (matrix >= levels).any()):
        raise IgibenchError(f"{name!r} has been changed since it was exported: export it again.")
    for at, column in enumerate(matrix.T):
        title = name if len(matrix.T) == 1 else f"{name}[{at}]"
        if levels:
            yield _Block(column.astype(np.int64), [f"{title}={code}" for code in range(levels[at])])
        elif coded and len(values := np.unique(column)) <= 8 * MAX_LEVELS:
            yield _Block(values.searchsorted(column), [f"{title}={each}" for each in values])
        else:
            yield from _numeric(column.astype(np.float64), title, table.file)

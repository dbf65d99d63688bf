"""Make a `Content` from a `Reading` that has node truth."""

import warnings

import numpy as np
from numpy.random import RandomState

from igibench.data import chemistry
from igibench.data.content import SPLITS, Content
from igibench.data.readers.reading import Reading, listed
from igibench.data.splits import STANDARD_SHARES, draw_new_nodes, grouped
from igibench.data.twins import graph_hashes
from igibench.errors import IgibenchError
from igibench.graphs import Array, is_known

_PARTS = {"train": 0, "training": 0, "test": 2, "testing": 2, "": 0} | dict.fromkeys(
    ("valid", "val", "validation", "dev"), 1
)


def to_content(reading: Reading) -> Content:
    graphs = reading.graphs
    assert reading.node_truth is not None and graphs.y is not None
    if reading.unusable:
        file, line, cause = reading.unusable[0]
        _warn(f"Left out {len(reading.unusable):,} rows, such as line {line} of {file}: {cause}.")
    for leak in reading.leaks:
        _warn(leak)
    part = _divide(reading, graphs.y)
    if empty := [name for at, name in enumerate(SPLITS) if not (part == at).any()]:
        raise IgibenchError(
            f"The {empty[0]} split would be empty, since equal graphs stay in one split: "
            "give more graphs that differ."
        )
    if not is_known(graphs.y[part == 0]).any():
        raise IgibenchError("No training graph has a label: put labelled graphs in 'train'.")
    majority = reading.task.rule == "majority"
    return Content(
        graphs=graphs,
        task=reading.task,
        split={name: np.flatnonzero(part == at) for at, name in enumerate(SPLITS)},
        node_truth=reading.node_truth,
        new_nodes=draw_new_nodes(graphs, RandomState(0)) if majority else None,
        x_levels=reading.x_levels,
        edge_levels=reading.edge_levels,
        smiles=reading.smiles,
        atom_index=reading.atom_index,
    )


def _divide(reading: Reading, y: Array) -> Array:
    """Each graph's place in `SPLITS`: the source's own where it has one, with twins together."""
    names = [] if reading.split is None else [each.casefold() for each in reading.split]
    if unknown := sorted(set(names) - set(_PARTS)):
        _warn(
            f"The splits {listed(unknown, 5)} are not train, valid or test, so new ones are drawn."
        )
    part = np.array([_PARTS[name] for name in names] if names and not unknown else [0] * len(y))
    if reading.exported:
        return part
    if reading.smiles is None:
        twins = np.unique(graph_hashes(reading.graphs), return_inverse=True)[1]
    else:
        twins = chemistry.identities(chemistry.parse([each])[0] for each in reading.smiles)
    earliest = np.full(len(y), len(SPLITS))
    np.minimum.at(earliest, twins, part)
    if moved := (earliest[twins] != part).sum():
        _warn(f"Moved {moved:,} graphs to the earlier split in which each has a twin.")
    drawn = [0, *(at for at in (1, 2) if at not in part)]
    part = earliest[twins]
    if len(drawn) > 1 and len(train := np.flatnonzero(part == 0)):
        strata = y[train] if y.dtype.kind == "f" else y[train] + 1
        shares = [STANDARD_SHARES[at] for at in drawn]
        chosen = grouped(strata, twins[train], shares, RandomState(0))
        for at, index in zip(drawn, chosen, strict=True):
            part[train[index]] = at
    return part


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)

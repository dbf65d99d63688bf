"""Read a user's own graphs, from whatever holds them."""

import os
import zipfile
import zlib
from collections.abc import Iterable
from typing import Any, get_args

from igibench.data.readers.reading import Reading, Request, Unusable
from igibench.errors import IgibenchError, check_choice
from igibench.task import Rule

__all__ = ["Reading", "Unusable", "read"]


def read(
    source: Any,
    *,
    label: str | None = None,
    positive: object = None,
    rule: Rule | None = None,
    smiles: str | None = None,
    sheet: str | None = None,
    ignore: str | Iterable[str] = (),
    categorical: str | Iterable[str] = (),
    node_truth: str | None = None,
) -> Reading:
    """Read labelled graphs from a file, a folder or a Python object.

    Args:
        label: the column, property or attribute with the label. None takes the only candidate.
        positive: the class that is sought. Of several classes, it is set against the rest.
        rule: how nodes make the label. None is `presence` for molecules of two classes, and
            otherwise `unknown`.
        smiles: the column of SMILES.
        sheet: the sheet of a workbook.
        ignore: node and edge columns that must not become features.
        categorical: node and edge columns whose numbers are categories.
        node_truth: the column or attribute with each node's truth. It never becomes a feature.
    """
    from pyarrow import ArrowException

    from igibench.data.readers.sources import dispatch

    if rule is not None:
        check_choice("rule", rule, get_args(Rule))
    request = Request(
        label=None if label is None else str(label),
        positive=positive,
        rule=rule,
        smiles=smiles,
        sheet=sheet,
        ignore=(ignore,) if isinstance(ignore, str) else tuple(ignore),
        categorical=(categorical,) if isinstance(categorical, str) else tuple(categorical),
        node_truth=node_truth,
    )
    try:
        return dispatch(source, request)
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, ArrowException) as error:
        name = source if isinstance(source, str | os.PathLike) else "the data"
        raise IgibenchError(
            f"Cannot read {name} ({getattr(error, 'strerror', None) or error}): "
            "check that it exists, is whole, and has the format that its name says."
        ) from error

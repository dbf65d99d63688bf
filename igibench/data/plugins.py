"""Datasets of other packages, from the entry point group `igibench.datasets`.

An entry point names a function that returns a `Dataset`, or the path of a saved one.
"""

import inspect
import os
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from igibench.data.dataset import Dataset
from igibench.data.formats import folder
from igibench.errors import IgibenchError


def installed() -> dict[str, EntryPoint]:
    """The entry points by name. Listing them imports none of them."""
    points = entry_points(group="igibench.datasets")
    return {point.name: point for point in sorted(points, key=lambda point: point.name)}


def call(point: EntryPoint, options: Mapping[str, Any]) -> Dataset:
    """The dataset of an entry point, whose function gets the options as keywords."""
    try:
        function = point.load()
        signature = inspect.signature(function)
    except Exception as error:
        raise IgibenchError(
            f"Cannot load the function {point.value} of the dataset {point.name} ({error!r}): "
            "mend or reinstall its package."
        ) from error
    try:
        signature.bind(**options)
    except TypeError as error:
        raise IgibenchError(
            f"Bad options for {point.name} ({error}): it takes "
            f"{', '.join([*signature.parameters, 'setting'])}."
        ) from None
    found = function(**options)
    if isinstance(found, str | os.PathLike):
        return folder.read(Path(found))
    if not isinstance(found, Dataset):
        raise IgibenchError(
            f"{point.value} returned a {type(found).__name__} for the dataset {point.name}: "
            "make it return a Dataset, or the folder of a saved one."
        )
    return found

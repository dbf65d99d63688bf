"""What methods and datasets are called in results, where one name must mean one thing."""

from collections.abc import Collection
from itertools import count
from typing import Any

from igibench.errors import IgibenchError

USER = "user:"  # Marks a user's method or dataset that has the name of a registered one.


def as_list(value: object, kind: str) -> list[Any]:
    values = list(value) if isinstance(value, list | tuple) else [value]
    if not values:
        raise IgibenchError(f"There is nothing to run: name at least one {kind}.")
    return values


def unused(name: str, taken: Collection[str]) -> str:
    """`name`, or else the first of `name#2`, `name#3` and so on that is not taken."""
    if name not in taken:
        return name
    return next(other for number in count(2) if (other := f"{name}#{number}") not in taken)

"""Checks of each method against its source.

Each module here checks one system. Its docstring is that system's section of the docs page: the
first line is the heading, and the rest explains every difference from the published figures. Its
`run(small)` yields `Figure`s; with `small`, on inputs that take seconds.
"""

import pkgutil
from typing import NamedTuple

SYSTEMS = sorted(each.name for each in pkgutil.iter_modules(__path__) if each.name[0] != "_")


class Figure(NamedTuple):
    """One of our figures, the published one, and whether ours meets its bound, if it has one."""

    what: str
    ours: str
    published: str = ""
    holds: bool | None = None

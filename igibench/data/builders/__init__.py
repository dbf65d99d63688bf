"""Builders, a file a family. A manifest names one, and its fields are the options of `load`."""

from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from igibench.data.content import Content
from igibench.data.manifest import Record

Files: TypeAlias = Mapping[str, Path]


class Builder(Record):
    """Makes a dataset's content, the same on every machine.

    So it draws from `RandomState` alone, calls no BLAS or LAPACK, and rounds real features.
    """

    @abstractmethod
    def build(self, files: Files) -> Content:
        """The content, finished with `Content.shuffled`. `files` holds the manifest's sources."""

"""Graphs read from a store, whose one-hot features are built only for the graphs in use."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from igibench.data.content import one_hot
from igibench.graphs import Array, Graphs, Selection, read_only

CODES = {"x": "x_codes", "edge_attr": "edge_codes"}


class CodedGraphs(Graphs):
    """`Graphs` that keep codes until `x` or `edge_attr` is read. Any part or copy is plain."""

    _bare: Graphs
    _levels: Mapping[str, tuple[int, ...]]

    def __new__(cls, **fields: Any) -> Any:
        return Graphs(**fields)  # What `dataclasses.replace` calls.

    def __reduce__(self) -> tuple[Any, ...]:
        return coded, (self._bare, self._levels)

    @cached_property
    def x(self) -> Array:
        return self._features(self._bare, "x")

    @cached_property
    def edge_attr(self) -> Array:
        return self._features(self._bare, "edge_attr")

    @property
    def num_features(self) -> int:
        return sum(self._levels["x"]) if "x" in self._levels else self._bare.num_features

    def gather(self, selection: Selection) -> Graphs:
        part = self._bare.gather(selection)
        return replace(part, **{name: self._features(part, name) for name in self._levels})

    def _features(self, graphs: Graphs, name: str) -> Array:
        return read_only(one_hot(getattr(graphs, CODES[name]), self._levels[name]))


def coded(bare: Graphs, levels: Mapping[str, tuple[int, ...]]) -> Graphs:
    """`bare`, with each feature named in `levels` being the one-hot form of its codes."""
    if not levels:
        return bare
    graphs = object.__new__(CodedGraphs)
    given = {name: each for name, each in bare.__getstate__().items() if name not in levels}
    vars(graphs).update(given, _bare=bare, _levels=levels)
    return graphs


def no_features(codes: Array) -> Array:
    """What stands for the features of `codes` in the `bare` graphs."""
    return np.zeros((len(codes), 0), dtype=np.float32)

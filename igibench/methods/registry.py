"""Methods by name. Listing them imports none of them."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import entry_points
from typing import Any

from igibench.errors import check_choice
from igibench.methods.protocol import Method


@dataclass(frozen=True)
class Entry:
    """A named method: the class at `target` (`module:Class`), made with `options`."""

    family: str
    summary: str
    target: str
    options: Mapping[str, Any] = field(default_factory=dict)

    def load(self) -> Callable[..., Method]:
        """Import the method. Keyword arguments to the result override the entry's options."""
        return partial(pkgutil.resolve_name(self.target), **self.options)


def _row(family: str, summary: str, target: str, **options: Any) -> Entry:
    return Entry(family, summary, f"igibench.methods.{target}", options)


def _composed(family: str, summary: str, encoder: str, readout: str, **options: Any) -> Entry:
    return _row(family, summary, "composed:Composed", encoder=encoder, readout=readout, **options)


BUILT_IN: dict[str, Entry] = {
    "random": _row("floor", "A random score for each node", "floors:Random"),
    "degree": _row("floor", "The node's number of neighbours", "floors:Degree"),
    "label-copy": _row(
        "floor", "An MLP trained on nodes, each given its graph's label", "label_copy:LabelCopy"
    ),
    "kmeans": _row("clustering", "k-means on node features", "clustering:KMeans"),
    "gmm": _row("clustering", "A Gaussian mixture on node features", "clustering:GaussianMixture"),
    "mi-net": _composed("MIL", "An MLP whose node predictions are pooled", "mlp", "instance"),
    "abmil": _composed("MIL", "An MLP with gated attention pooling", "mlp", "attention"),
    "gcn-cam": _composed("graph MIL", "A GCN read by class activation maps", "gcn", "mean"),
    "gin-cam": _composed("graph MIL", "A GIN read by class activation maps", "gin", "mean"),
    "gat-cam": _composed("graph MIL", "A GAT read by class activation maps", "gat", "mean"),
    "gmgcn": _row(
        "IGI paper", "GAT, Gaussian mixture layer, hierarchy and consensus loss", "gmgcn:GMGCN"
    ),
}


def entries() -> dict[str, Entry]:
    """The built-in methods, then those of other packages' `igibench.methods` entry points."""
    plugged = {
        point.name: Entry("plug-in", f"From {point.module}", point.value)
        for point in entry_points(group="igibench.methods")
        if point.name not in BUILT_IN
    }
    return BUILT_IN | plugged


def entry(name: str) -> Entry:
    known = BUILT_IN if name in BUILT_IN else entries()
    check_choice("method", name, known)
    return known[name]


def list_methods() -> list[str]:
    """The names that `evaluate` accepts."""
    return list(entries())

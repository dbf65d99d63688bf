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
    "kmeans": _row("clustering", "k-means on node features", "clustering:KMeans", clusters=16),
    "gmm": _row(
        "clustering",
        "A Gaussian mixture on node features",
        "clustering:GaussianMixture",
        clusters=16,
    ),
    "vgae": _row("clustering", "k-means on a variational graph autoencoder", "vgae:VGAE"),
    "sdcn": _row("clustering", "An autoencoder and a GCN that cluster together", "sdcn:SDCN"),
    "dmon": _row("clustering", "A GCN trained for modularity", "dmon:DMoN"),
    "mi-svm": _row("MIL", "A linear SVM that relabels nodes until they settle", "mi_svm:MiSVM"),
    "mi-net": _composed("MIL", "An MLP whose node predictions are pooled", "mlp", "instance"),
    "abmil": _composed("MIL", "An MLP with gated attention pooling", "mlp", "attention"),
    "dsmil": _composed("MIL", "An MLP with attention around its top node", "mlp", "dual"),
    "gcn-cam": _composed("graph MIL", "A GCN read by class activation maps", "gcn", "mean"),
    "gin-cam": _composed("graph MIL", "A GIN read by class activation maps", "gin", "mean"),
    "gat-cam": _composed("graph MIL", "A GAT read by class activation maps", "gat", "mean"),
    "gin-conjunctive": _composed(
        "graph MIL", "A GIN with conjunctive pooling", "gin", "conjunctive"
    ),
    "sm-abmil": _composed(
        "graph MIL", "Attention MIL on vectors smoothed along edges", "mlp", "smooth"
    ),
    "integrated-gradients": _row(
        "explainer",
        "A GIN's gradients, integrated from blank features",
        "integrated_gradients:IntegratedGradients",
    ),
    "gnnexplainer": _row(
        "explainer", "Masks that keep a GIN's prediction", "gnnexplainer:GNNExplainer"
    ),
    "gsat": _row("explainer", "Stochastic attention, trained with its GIN", "gsat:GSAT"),
    "gmgcn": _row(
        "IGI paper", "GAT, Gaussian mixture layer, hierarchy and consensus loss", "gmgcn:GMGCN"
    ),
    "attgcn": _row("IGI paper", "GMGCN with attention in place of the mixture", "attgcn:ATTGCN"),
    "gmgcn-no-hierarchy": _row("IGI paper", "GMGCN without links", "gmgcn:GMGCN", hierarchy=False),
    "gmgcn-no-consensus": _row(
        "IGI paper", "GMGCN with a linear classifier", "gmgcn:GMGCN", consensus=False
    ),
    "gated-gcn": _composed(
        "other", "The residual gated graph ConvNet", "gated-blocks", "mean", steps=400
    ),
    "graph-lstm": _composed("other", "A graph LSTM", "lstm", "mean", depth=2, steps=400),
    "graphwave": _composed("other", "An MLP on heat wavelets", "mlp", "mean", features="graphwave"),
    "igel": _composed(
        "other", "An MLP on IGEL's structural counts", "mlp", "mean", features="igel"
    ),
    "walkrnn": _row("other", "An LSTM language model of random walks", "walkrnn.method:WalkRNN"),
    "auto": _row(
        "ours", "Motif rules, a block model and networks, judged by the labels", "auto.method:Auto"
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

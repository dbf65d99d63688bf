"""GraphWave (Donnat et al. 2018): a node's role, from how heat spreads out of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.methods.features.heat import heat_rows
from igibench.methods.features.inputs import as_graphs
from igibench.methods.features.raw import Standardiser
from igibench.methods.options import Options, within

FIXED_SCALES = (0.5, 2.0)
MAX_SCALE = 1000


@dataclass(kw_only=True, eq=False)
class _Sampling(Options):
    points: int = within(25, 2, 10_000)
    max_time: float = within(100.0, 1e-6, 1e6)
    comparable: bool = False


def graphwave(
    graphs: Any,
    scales: Sequence[float] | None = None,
    *,
    points: int = 25,
    max_time: float = 100.0,
    comparable: bool = False,
) -> Array:
    """Sample the characteristic function of each node's heat wavelet, in its own graph alone.

    Args:
        graphs: `Graphs`, a networkx graph, or a PyG `Data` or `Batch`.
        scales: for how long heat spreads. By default, the authors' two for each graph's size.
        points: how many evenly spaced samples to take, from 0 to `max_time` inclusive.
        comparable: make a role look alike in graphs of any size `n`. The default scales are then
            fixed, and the function `f` becomes `n * (f - 1)`, to which cold nodes add nothing.

    Returns:
        A float64 row for each node, ordered by scale, then sample, then real and imaginary part.
    """
    _Sampling(points=points, max_time=max_time, comparable=comparable)
    graphs = as_graphs(graphs)
    scales = FIXED_SCALES if scales is None and comparable else scales
    fixed = None if scales is None else _checked(scales)

    def scales_for(size: int) -> Array:
        return -np.log([0.95, 0.8]) * (size / 2) ** 0.5 if fixed is None else fixed

    columns = len(scales_for(1))
    values = np.empty((graphs.num_nodes, columns, points), dtype=np.complex128)
    for nodes, heat in heat_rows(graphs, scales_for):
        size = heat.shape[2]
        for column, rows in enumerate(heat):
            sums = _power_sums(rows * (max_time / (points - 1)), points)
            values[nodes, column] = sums - size if comparable else sums / size
    return values.view(np.float64).reshape(graphs.num_nodes, 2 * columns * points)


def _checked(scales: Any) -> Array:
    values = np.asarray(scales).ravel()
    numeric = values.size and values.dtype.kind in "iuf"
    if not numeric or not ((values > 0) & (values <= MAX_SCALE)).all():
        raise IgibenchError(
            f"scales must be numbers above 0 and at most {MAX_SCALE}, not {scales!r}."
        )
    return values.astype(np.float64)


def _power_sums(angles: Array, count: int) -> Array:
    """Each row's sum of `exp(i k angle)` for `k` below `count`.

    These are powers of one number, so an entry costs one cosine and one sine in all.
    """
    turn = np.empty(angles.shape, dtype=np.complex128)
    np.cos(angles, out=turn.real)
    np.sin(angles, out=turn.imag)
    power = np.ones_like(turn)
    ones = power[0].copy()
    sums = np.full((count, len(angles)), len(ones), dtype=np.complex128)
    for k in range(1, count):
        power *= turn
        np.matmul(power, ones, out=sums[k])
    return sums.T


def role_features(graphs: Graphs) -> Array:
    """A short embedding that is comparable across graphs, rounded so that equal roles are equal."""
    return graphwave(graphs, points=9, max_time=130, comparable=True).round(6).astype(np.float32)


class WaveFeatures:
    """The node's features and its GraphWave embedding."""

    def __init__(self, train: Graphs) -> None:
        self.train, self.train_roles = train, role_features(train)
        self.own, self.roles = Standardiser(train.x), Standardiser(self.train_roles)

    def __call__(self, graphs: Graphs) -> Array:
        roles = self.train_roles if graphs is self.train else role_features(graphs)
        constant = np.ones((graphs.num_nodes, 1), dtype=np.float32)
        return np.hstack([self.own(graphs.x), self.roles(roles), constant])

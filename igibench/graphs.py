"""`Graphs`: many graphs as flat arrays. It is all that a method sees, and it has no node truth."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array
    from torch.utils.data import DataLoader
    from torch_geometric.data import Batch, Data

Array: TypeAlias = NDArray[Any]


def offsets(sizes: ArrayLike) -> Array:
    """Where each of consecutive runs of these sizes starts, then where the last one ends."""
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def ranges(starts: Array, sizes: Array) -> Array:
    """`arange(start, start + size)` for every pair, concatenated."""
    ends = offsets(sizes)
    return np.repeat(starts - ends[:-1], sizes) + np.arange(ends[-1])


def undirected(pairs: ArrayLike, num_nodes: int) -> tuple[Array, Array]:
    """Put `[2, n]` pairs in the form that `Graphs` holds: both ways, sorted, no loop or repeat.

    Also returns which pair each edge came from. Both directions take the first that names them.
    """
    ends = np.asarray(pairs, dtype=np.int64).reshape(2, -1)
    proper = np.flatnonzero(ends[0] != ends[1])
    low, high = ends.min(axis=0)[proper], ends.max(axis=0)[proper]
    keys, first = np.unique(low * num_nodes + high, return_index=True)
    keys = np.concatenate([keys, high[first] * num_nodes + low[first]])
    order = np.argsort(keys)
    return np.stack(np.divmod(keys[order], num_nodes)), np.tile(proper[first], 2)[order]


def is_known(values: Array) -> Array:
    """Which labels are given: a class is missing as -1, and a real value as NaN."""
    return ~np.isnan(values) if values.dtype.kind == "f" else values >= 0


def read_only(array: Array) -> Array:
    """A view of `array` that refuses writes."""
    view = array.view()
    view.flags.writeable = False
    return view


class Selection(NamedTuple):
    """Where some graphs' nodes and edges are, and their edges and `ptr` once renumbered."""

    nodes: Array
    edges: Array
    edge_index: Array
    ptr: Array


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Graphs:
    """Undirected graphs, stored end to end in read-only NumPy arrays.

    Attributes:
        x: float32 node features, `[num_nodes, num_features]`.
        edge_index: `[2, num_edges]` in global node numbers, as `undirected` returns it.
        ptr: graph `i` holds nodes `ptr[i]` up to `ptr[i + 1]`.
        y: a label a graph (-1 or NaN if it is unlabelled), or None where labels are hidden.
        edge_attr: float32 edge features, `[num_edges, num_edge_features]`, or None.
        links: `[2, num_links]`, links between these graphs, in the same form as `edge_index`.
        x_codes: the integer codes whose one-hot form is `x`, or None.
        edge_codes: the same for `edge_attr`.
    """

    x: Array
    edge_index: Array
    ptr: Array
    y: Array | None = None
    edge_attr: Array | None = None
    links: Array = field(default_factory=lambda: np.zeros((2, 0), dtype=np.int64))
    x_codes: Array | None = None
    edge_codes: Array | None = None

    def __post_init__(self) -> None:
        for name, value in self.__getstate__().items():
            object.__setattr__(self, name, None if value is None else read_only(value))

    def __getstate__(self) -> dict[str, Array | None]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __setstate__(self, state: dict[str, Array | None]) -> None:
        self.__dict__.update(state)
        self.__post_init__()

    def __len__(self) -> int:
        return len(self.ptr) - 1

    def __repr__(self) -> str:
        return (
            f"Graphs({len(self)} graphs, {self.num_nodes} nodes, {self.num_edges // 2} edges, "
            f"{self.num_features} features, labels {'hidden' if self.y is None else 'shown'})"
        )

    @property
    def num_nodes(self) -> int:
        return int(self.ptr[-1])

    @property
    def num_edges(self) -> int:
        """The number of columns of `edge_index`, which counts each edge in both directions."""
        return int(self.edge_index.shape[1])

    @property
    def num_features(self) -> int:
        return int(self.x.shape[1])

    @cached_property
    def sizes(self) -> Array:
        """Each graph's number of nodes."""
        return read_only(np.diff(self.ptr))

    @cached_property
    def batch(self) -> Array:
        """Each node's graph."""
        return read_only(np.repeat(np.arange(len(self)), self.sizes))

    @cached_property
    def degree(self) -> Array:
        """Each node's number of neighbours."""
        return read_only(np.bincount(self.edge_index[0], minlength=self.num_nodes))

    @cached_property
    def edge_ptr(self) -> Array:
        """Graph `i` holds edges `edge_ptr[i]` up to `edge_ptr[i + 1]`."""
        return read_only(np.searchsorted(self.edge_index[0], self.ptr))

    @cached_property
    def reverse(self) -> Array:
        """For each edge, the position of the same edge in the other direction."""
        start, end = self.edge_index.astype(np.int64, copy=False)
        return read_only(np.argsort(end * self.num_nodes + start))

    @property
    def labelled(self) -> Array:
        """Which graphs show a label."""
        return np.zeros(len(self), dtype=bool) if self.y is None else is_known(self.y)

    def adjacency(self) -> csr_array:
        """A SciPy matrix with a float32 1 for each edge, stored in the order of `edge_index`."""
        from scipy.sparse import csr_array

        parts = np.ones(self.num_edges, np.float32), self.edge_index[1].copy(), offsets(self.degree)
        return csr_array(parts, shape=(self.num_nodes, self.num_nodes))

    def parts(self, nodes: int, index: Array | None = None) -> list[Array]:
        """Cut these graph numbers (by default all) into runs of about that many nodes."""
        index = np.arange(len(self)) if index is None else index
        return np.split(index, np.flatnonzero(np.diff(np.cumsum(self.sizes[index]) // nodes)) + 1)

    def select(self, index: Array) -> Selection:
        """Locate the graphs numbered `index`, in that order."""
        sizes, first_edge = self.sizes[index], self.edge_ptr[index]
        edge_counts = self.edge_ptr[index + 1] - first_edge
        ptr, edges = offsets(sizes), ranges(first_edge, edge_counts)
        shift = np.repeat(ptr[:-1] - self.ptr[index], edge_counts)
        edge_index = self.edge_index.take(edges, axis=1) + shift
        return Selection(ranges(self.ptr[index], sizes), edges, edge_index, ptr)

    def take(self, index: ArrayLike | slice) -> Graphs:
        """A copy of some graphs (by number, mask or slice), with the links between them."""
        if not isinstance(index, slice):
            index = np.atleast_1d(np.asarray(index))
            index = index if index.size else slice(0)
        chosen = np.arange(len(self))[index]
        return replace(
            self.gather(self.select(chosen)),
            y=None if self.y is None else self.y[chosen],
            links=self._links_between(chosen),
        )

    def _links_between(self, chosen: Array) -> Array:
        """The links in `chosen`'s numbering. A graph chosen twice has its links in both places."""
        copies = np.bincount(chosen, minlength=len(self))
        places, first = np.argsort(chosen), offsets(copies)
        start, end = self.links
        for _ in range(2):  # Renumber one end, then swap the ends.
            counts = copies[start]
            start, end = np.repeat(end, counts), places[ranges(first[start], counts)]
        return undirected([start, end], len(chosen))[0]

    def gather(self, selection: Selection) -> Graphs:
        """The selected nodes and edges with their features. Labels and links stay as they are."""
        nodes, edges, edge_index, ptr = selection
        rows = {"x": nodes, "x_codes": nodes, "edge_attr": edges, "edge_codes": edges}
        features = {
            name: values.take(at, axis=0)
            for name, at in rows.items()
            if (values := getattr(self, name)) is not None
        }
        return replace(self, edge_index=edge_index, ptr=ptr, **features)

    def keep_nodes(self, keep: Array) -> Graphs:
        """The same graphs with only the nodes in the mask `keep`, and the edges between those."""
        place = offsets(keep)
        edges = np.flatnonzero(keep[self.edge_index].all(axis=0))
        edge_index = place[self.edge_index.take(edges, axis=1)]
        return self.gather(Selection(np.flatnonzero(keep), edges, edge_index, place[self.ptr]))

    def without_labels(self) -> Graphs:
        return replace(self, y=None)

    @overload
    def __getitem__(self, index: int) -> Data: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | Array) -> Graphs: ...
    def __getitem__(self, index: Any) -> Data | Graphs:
        """One graph as a PyG `Data`; or, for a slice, a mask or several numbers, `take(index)`."""
        if isinstance(index, slice) or np.ndim(index):
            return self.take(index)
        from igibench.pyg import to_data

        return to_data(self, range(len(self))[operator.index(index)])

    def __iter__(self) -> Iterator[Data]:
        return map(self.__getitem__, range(len(self)))

    def loader(self, batch_size: int = 32, shuffle: bool = False) -> DataLoader[Batch]:
        """PyG batches, sliced from the arrays. Each pass shuffles anew, by torch's random state."""
        from igibench.pyg import loader

        return loader(self, batch_size, shuffle)

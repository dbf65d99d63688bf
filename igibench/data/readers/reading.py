"""What every reader is given, and what it returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.task import Rule, Task

MIN_LABELLED = 10
LIMITS = {
    "bytes": 2_000_000_000,
    "files": 10_000,
    "columns": 10_000,
    "graphs": 1_000_000,
    "nodes": 30_000_000,
    "edges": 100_000_000,
    "feature values": 1_000_000_000,
}


def check_limit(count: float, unit: str, where: str = "The data") -> None:
    if count > LIMITS[unit]:
        raise IgibenchError(
            f"{where} has more than {LIMITS[unit]:,} {unit}, which is the limit: give a part of it."
        )


def listed(values: Sequence[object], most: int = 20, width: int = 60) -> str:
    """Users' names or values for a message: quoted, and cut short."""
    more = f" and {len(values) - most:,} more" if len(values) > most else ""
    texts = [str(each) for each in values[:most]]
    texts = [each if len(each) <= width else f"{each[:width]}..." for each in texts]
    return ", ".join(f"'{each}'" if each.isprintable() else repr(each) for each in texts) + more


class Unusable(NamedTuple):
    """A row that was left out. `line` counts from 1; in a source without lines, it is the row."""

    file: str
    line: int
    cause: str


@dataclass(frozen=True, kw_only=True)
class Request:
    """The options of `read`, and what the reader has to tell the user so far."""

    label: str | None = None
    positive: object = None
    rule: Rule | None = None
    smiles: str | None = None
    sheet: str | None = None
    ignore: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    node_truth: str | None = None
    notes: list[str] = field(default_factory=list)
    unusable: list[Unusable] = field(default_factory=list)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Reading:
    """A user's graphs, with all that is needed to speak of them in the user's own terms.

    Attributes:
        graphs: in the source's order. `y` is -1 or NaN where a label is missing.
        label: the name of the label's column.
        classes: each class's name; of two, 1 is the positive. Empty for real labels.
        graph_ids: each graph's id. A molecule's is its data row or record, counted from 0.
        node_ids: each node's id. An atom's is its RDKit index.
        feature_names: a name for each column of `graphs.x`, such as `age` or `element=N`.
        edge_feature_names: the same for `graphs.edge_attr`.
        x_levels: how many values each column of `graphs.x_codes` takes, if there are codes.
        edge_levels: the same for `graphs.edge_codes`.
        smiles: each molecule as the user wrote it; for an SDF, as RDKit writes it.
        atom_index: each node's atom in `chemistry.parse`'s reading of that SMILES.
        elements: each atom's symbol.
        split: each graph's split as the source names it ("" for none), if the source has splits.
        node_truth: in the classes of the labels, and only if it was asked for.
        exported: whether igibench exported the source, so that its splits stand as they are.
        unusable: the rows that were left out.
        notes: sentences for the user on every choice that was made for them.
        leaks: those of the notes that name a feature which gives the label or the truth away.
    """

    graphs: Graphs
    task: Task
    label: str
    classes: tuple[str, ...]
    graph_ids: Array
    node_ids: Array
    feature_names: tuple[str, ...]
    edge_feature_names: tuple[str, ...] = ()
    x_levels: tuple[int, ...] = ()
    edge_levels: tuple[int, ...] = ()
    smiles: tuple[str, ...] | None = None
    atom_index: Array | None = None
    elements: Array | None = None
    split: Array | None = None
    node_truth: Array | None = None
    exported: bool = False
    unusable: tuple[Unusable, ...] = ()
    notes: tuple[str, ...] = ()
    leaks: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"Reading({self.graphs}, label {self.label!r}, {len(self.unusable)} unusable rows)"

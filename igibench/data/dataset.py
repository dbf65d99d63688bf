"""`Dataset`: a `Content` with a name, and a setting that decides what a method is shown."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from igibench.data.content import SPLITS, Content
from igibench.data.splits import stratified
from igibench.errors import IgibenchError, check_choice
from igibench.graphs import Array, Graphs, Selection, read_only
from igibench.task import Rule, Task

if TYPE_CHECKING:
    from datasets import DatasetDict
    from torch import Tensor
    from torch_geometric.data import Data

    from igibench.data.formats.pyg_dataset import PygDataset

Setting = Literal["new-graphs", "seen", "new-nodes"]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Dataset:
    """Graphs with labels, fixed splits, and the truth that predictions are scored against.

    Attributes:
        name: what results call it. Options that differ from the standard ones are part of the
            name, as in `sbm-majority[seed=7]`.
        version: the registered version, or 0 for a user's own data.
        about: the summary, task, licence, citation and weaknesses, where they are known.
    """

    content: Content
    name: str = "custom"
    setting: Setting = "new-graphs"
    version: int = 0
    about: Mapping[str, Any] = field(default_factory=dict)
    _shown: dict[str, Graphs] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        check_choice("setting", self.setting, get_args(Setting))
        if self.setting == "new-nodes" and self.content.new_nodes is None:
            raise IgibenchError(
                f"The new-nodes setting needs the majority rule, and {self.name} has the rule "
                f"{self.rule!r}: use new-graphs or seen."
            )

    @classmethod
    def from_pyg(
        cls,
        graphs: Iterable[Data],
        *,
        node_truth: str,
        split: Mapping[str, ArrayLike] | None = None,
        rule: Rule = "unknown",
        name: str = "custom",
        setting: Setting = "new-graphs",
        **more: Any,
    ) -> Dataset:
        """A dataset of PyG graphs. `content_from_pyg` describes the arguments."""
        from igibench.data.formats.pyg import content_from_pyg

        content = content_from_pyg(graphs, node_truth=node_truth, split=split, rule=rule, **more)
        return cls(content=content, name=name, setting=setting)

    @classmethod
    def read(
        cls,
        source: Any,
        *,
        node_truth: str,
        name: str = "custom",
        setting: Setting = "new-graphs",
        **options: Any,
    ) -> Dataset:
        """A dataset of a user's file, folder or objects. `readers.read` describes the options.

        `about["summary"]` says what was chosen for the user, such as the positive class.
        """
        from igibench.data.readers import read
        from igibench.data.readers.content import to_content

        if not isinstance(node_truth, str) or not node_truth:
            raise IgibenchError("node_truth is the name of a column, as in node_truth='truth'.")
        reading = read(source, node_truth=node_truth, **options)
        about = {"summary": " ".join(reading.notes)}
        return cls(content=to_content(reading), name=name, setting=setting, about=about)

    def save(
        self, folder: str | os.PathLike[str], *, overwrite: bool = False, **about: Any
    ) -> None:
        """Write a folder that `igibench.load` opens. Other files in it are left alone.

        Args:
            overwrite: replace a different dataset that was saved there.
            about: `name`, `summary`, `task`, `licence`, `citation` and `weaknesses` (a list), for
                `dataset.yaml`. Saving the same content again keeps what was edited there.
        """
        from igibench.data.formats.folder import save

        save(self, Path(folder).expanduser(), about, overwrite=overwrite)

    def to_pyg(self, split: str | None = None) -> PygDataset:
        """A split, or all graphs, as a PyG dataset. It has no node truth and no hidden label."""
        from igibench.data.formats.pyg_dataset import PygDataset

        return PygDataset(self, split)

    def to_huggingface(self, *, truth: bool = False) -> DatasetDict:
        """The splits in the Hub's graph columns. `truth` adds those that no method may see."""
        from igibench.data.formats.huggingface import to_dataset_dict

        return to_dataset_dict(self, truth=truth)

    def get_idx_split(self) -> dict[str, Tensor]:
        """Each split's graph numbers as a tensor, as in OGB. `index` gives them without torch."""
        import torch

        return {name: torch.from_numpy(self.index(name)).long() for name in SPLITS}

    def __getitem__(self, index: Any) -> Any:
        """`to_pyg()[index]`: one graph as a `Data`, or several as a PyG dataset."""
        if isinstance(index, str):
            raise IgibenchError(f"A dataset is indexed by graph numbers: use to_pyg({index!r}).")
        return self._pyg[index if isinstance(index, slice) else _as_index(index)]

    @cached_property
    def _pyg(self) -> PygDataset:
        return self.to_pyg()

    def __repr__(self) -> str:
        sizes = ", ".join(f"{len(self.content.split[name])} {name}" for name in SPLITS)
        return f"Dataset({self.name!r}, {sizes}, rule {self.rule}, setting {self.setting})"

    def __len__(self) -> int:
        return len(self.content.graphs)

    @property
    def task(self) -> Task:
        return self.content.task

    @property
    def rule(self) -> Rule:
        return self.task.rule

    @property
    def fingerprint(self) -> str:
        return self.content.fingerprint

    @property
    def train(self) -> Graphs:
        return self.graphs("train")

    @property
    def valid(self) -> Graphs:
        return self.graphs("valid")

    @property
    def test(self) -> Graphs:
        return self.graphs("test")

    @cached_property
    def shown_labels(self) -> Array:
        """Every graph's label, with -1 or NaN in place of those that the setting hides."""
        y = self.content.y.copy()
        if self.setting == "new-graphs":
            y[self.content.split["test"]] = np.nan if y.dtype.kind == "f" else -1
        return read_only(y)

    def index(self, split: str) -> Array:
        """The numbers of a split's graphs in the whole dataset."""
        check_choice("split", split, SPLITS)
        return self.content.split[split].copy()

    def select(self, split: str) -> Selection:
        """Where a split's nodes and edges are in the whole dataset."""
        return self.content.graphs.select(self.index(split))

    def graphs(self, split: str) -> Graphs:
        """One split. In the `new-graphs` setting, `test` has no labels."""
        if split not in self._shown:
            graphs = self.content.graphs.take(self.index(split))
            hidden = split == "test" and self.setting == "new-graphs"
            self._shown[split] = graphs.without_labels() if hidden else graphs
        return self._shown[split]

    def node_truth(self, split: str) -> Array:
        """The truth of a split's nodes, for analysis. A method must never read it."""
        return self.content.node_truth[self.select(split).nodes]

    def edge_truth(self, split: str) -> Array | None:
        """The truth of each column of a split's `edge_index`, if the dataset has any."""
        truth = self.content.edge_truth
        return None if truth is None else truth[self.select(split).edges]

    def subgraphs(self, split: str | None) -> Array | None:
        """Each node's subgraph, numbered from 0 across a split (or all graphs, for None).

        They are numbered in the order of their first nodes, so the number says nothing of truth.
        """
        if self.content.subgraph is None:
            return None
        inside = self.content.subgraph
        graphs = self.content.graphs
        if split is not None:
            inside, graphs = inside[self.select(split).nodes], self.graphs(split)
        ids, rank = np.unique(inside, return_inverse=True)
        _, first, number = np.unique(
            graphs.batch * len(ids) + rank, return_index=True, return_inverse=True
        )
        return np.argsort(np.argsort(first))[number]

    def scored_nodes(self, split: str) -> Array:
        """The mask of a split's nodes that this setting scores."""
        nodes = self.select(split).nodes
        if self.setting == "new-nodes":
            assert self.content.new_nodes is not None
            return self.content.new_nodes[nodes]
        return np.ones(len(nodes), dtype=bool)

    @cached_property
    def for_fit(self) -> tuple[Graphs, Graphs]:
        """The `train` and `valid` arguments of a method's `fit` in this setting."""
        if self.setting == "new-graphs":
            return self.train, self.valid
        graphs = self.content.graphs
        if self.setting == "new-nodes":
            assert self.content.new_nodes is not None
            graphs = graphs.keep_nodes(~self.content.new_nodes)
        train, valid = stratified(self.content.y, (4, 1), np.random.RandomState(0))
        return graphs.take(train), graphs.take(valid)

    def for_predict(self, split: str) -> Graphs:
        """What `predict` is given to score `split`: that split without labels, or every graph."""
        check_choice("split", split, SPLITS)
        if self.setting == "new-graphs":
            return self.graphs(split).without_labels()
        return replace(self.content.graphs)


def _as_index(index: Any) -> Any:
    """A number, or an array of the two types that PyG takes: int64 and bool."""
    array = np.asarray(index.cpu() if hasattr(index, "cpu") else index)
    if array.dtype.kind in "iu" or not array.size:
        array = array.astype(np.int64)
    return array if array.ndim else array.item()

"""Pictures of the example graphs: the truth, and each entry's scores on the same layout."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from igibench import pictures
from igibench.board.entry import Entry, example_graphs
from igibench.board.ranking import Board
from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.scoring import predictions
from igibench.scoring.ranking import margins


@dataclass(frozen=True, kw_only=True)
class Example:
    """One graph of a dataset in one setting.

    Attributes:
        stem: what the paths of its page and pictures start with.
        by_class: whether an entry's picture shows its likeliest classes, and not its scores.
        figures: for each entry that is drawn, the score of that seed on this graph.
    """

    number: int
    stem: str
    by_class: bool
    figures: dict[str, float] = field(default_factory=dict)

    @property
    def page(self) -> str:
        return f"{self.stem}.html"

    @property
    def truth(self) -> str:
        return f"{self.stem}.svg"

    def picture(self, entry: str) -> str:
        return f"{self.stem}/{entry}.svg"


class Gallery:
    """Draws every picture. It loads only the datasets on which some entry has kept predictions.

    Attributes:
        examples: by dataset, as results name it.
        unavailable: the datasets that could not be loaded.
        warnings: a sentence for each of those, and for each entry whose predictions do not fit.
    """

    def __init__(self, board: Board, write: Callable[[str, str], None]) -> None:
        self.examples: dict[str, list[Example]] = {}
        self.unavailable: set[str] = set()
        self._write, self._warnings = write, dict[str, None]()
        for on, ground in board.datasets.items():
            ranked = [board.sources.get(row.entry) for row in board.rows(on)]
            entries = [entry for entry in ranked if entry and on in entry.examples]
            if entries and (data := self._load(ground.base, on)) is not None:
                stem = f"datasets/{ground.base}/{ground.setting}"
                self.examples[on] = [
                    self._draw(data, number, f"{stem}-{number}", entries)
                    for number in example_graphs(data)
                ]

    @property
    def warnings(self) -> list[str]:
        return list(self._warnings)

    def _load(self, base: str, on: str) -> Dataset | None:
        if base not in self.unavailable:
            try:
                return registry.load(on)
            except IgibenchError as error:
                self.unavailable.add(base)
                self._warnings[f"The site has no example graphs of {base}. {error}"] = None
        return None

    def _draw(self, data: Dataset, number: int, stem: str, entries: list[Entry]) -> Example:
        example = Example(number=number, stem=stem, by_class=data.task.num_classes > 2)
        place = data.index("test").tolist().index(number)
        nodes = slice(*data.test.ptr[place : place + 2])
        truth = np.where(data.scored_nodes("test")[nodes], data.node_truth("test")[nodes], -1)
        self._write(example.truth, pictures.draw(data, number, truth))
        for entry in entries:
            runs = [run for run in entry.runs if run.dataset == data.name and run.status == "ok"]
            try:
                given = entry.examples[data.name][number]
                scores = predictions.check(given, len(truth), data.task, "node")
                example.figures[entry.name] = float(runs[0].per_graph["test"][place])
            except (LookupError, IgibenchError):
                self._warnings[
                    f"Some example predictions of {entry.name} do not fit their graphs, and are "
                    "not drawn: submit the entry again."
                ] = None
                continue
            if scores.shape[1:] == (2,):  # As they are scored: by the difference of the logits.
                scores = 2 * margins(scores)[:, 1]
            self._write(example.picture(entry.name), pictures.draw(data, number, scores))
        return example

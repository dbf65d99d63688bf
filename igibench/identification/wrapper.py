"""What runs in a worker in place of the chosen method."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from igibench.graphs import Array, Graphs
from igibench.methods.protocol import Context
from igibench.runs.recipe import Recipe
from igibench.runs.shipping import Packed, unpack
from igibench.scoring.predictions import What, check

PART_NODES = 100_000


class Wrapper:
    """Asks a method about some graphs at a time, and keeps the rule that it states.

    It predicts the labels of only the graphs numbered `asked`, and gives 0 for the others.
    A run returns only arrays, so each seed leaves its sentences in a file in `folder`.
    """

    def __init__(
        self,
        recipe: Recipe | Packed,
        names: tuple[Sequence[str], Sequence[str]],
        asked: Array,
        folder: Path,
    ) -> None:
        recipe = unpack(recipe) if isinstance(recipe, Packed) else recipe
        self._method, self._names, self._folder = recipe.make(recipe.load()), names, folder
        if callable(getattr(self._method, "predict_graphs", None)):
            self.predict_graphs = partial(self._predict_graphs, np.union1d(asked, [0]))

    def fit(self, train: Graphs, valid: Graphs, context: Context) -> None:
        self._context = context
        self._method.fit(train, valid, context)
        explain = getattr(self._method, "explain", None)
        sentences = [str(each) for each in explain(*self._names)] if callable(explain) else []
        (self._folder / str(context.seed)).write_text(json.dumps(sentences), encoding="utf-8")

    def predict(self, graphs: Graphs) -> Array:
        return self._ask(self._method.predict, "node", graphs, np.arange(len(graphs)))

    def _predict_graphs(self, asked: Array, graphs: Graphs) -> Array:
        asked = np.arange(len(graphs)) if graphs.links.size else asked
        answers = self._ask(self._method.predict_graphs, "graph", graphs, asked)
        result = np.zeros((len(graphs), *answers.shape[1:]))
        result[asked] = answers
        return result

    def _ask(
        self, predict: Callable[[Graphs], Any], what: What, graphs: Graphs, index: Array
    ) -> Array:
        whole = graphs.links.size > 0  # Parts would cut the links.
        answers = []
        for part in [graphs] if whole else map(graphs.take, graphs.parts(PART_NODES, index)):
            count = part.num_nodes if what == "node" else len(part)
            answers.append(check(predict(part), count, self._context, what))
        return np.concatenate(answers)


def stated(folder: Path, seed: int) -> list[str]:
    """The sentences that this seed's `Wrapper` left."""
    return json.loads((folder / str(seed)).read_text(encoding="utf-8"))

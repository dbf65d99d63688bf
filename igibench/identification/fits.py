"""Fit the method once for each seed, on the runner's workers."""

import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from igibench.data.coded import CODES, coded, no_features
from igibench.data.readers import Reading
from igibench.errors import IgibenchError
from igibench.graphs import Array, Graphs
from igibench.identification.folds import Folds
from igibench.identification.wrapper import Wrapper, stated
from igibench.methods.protocol import Context
from igibench.runs.candidates import Candidate
from igibench.runs.execute import Shown
from igibench.runs.pool import Pool
from igibench.runs.recipe import Recipe
from igibench.runs.run import Inputs
from igibench.scoring.ranking import margins

# The most nodes that one seed trains on, and stops on. Every node is scored.
TRAIN_NODES, VALID_NODES = 500_000, 100_000


@dataclass(frozen=True, eq=False)
class Fit:
    """One seed's answers: a column for each of several classes, or else one.

    Attributes:
        graphs: for the graphs in `Folds.unseen`; None if the method has no `predict_graphs`.
        sentences: the rule that the method states.
        sampled: whether it learned from only a part of the graphs that it could have had.
    """

    nodes: Array
    graphs: Array | None
    sentences: list[str]
    sampled: bool


def fit_all(
    reading: Reading,
    folds: Folds,
    method: Candidate,
    pool: Pool,
    seeds: int,
    device: str,
    say: Callable[[str], None],
) -> list[Fit]:
    from joblib import Parallel, delayed

    graphs, y, hidden = reading.graphs, reading.graphs.y, _without_labels(reading)
    assert y is not None
    context = Context(**asdict(reading.task), device=device)
    names = reading.feature_names, reading.edge_feature_names

    def fit(seed: int, folder: Path) -> Fit:
        train, valid = folds.for_fit(y, graphs.labelled, seed)
        kept = sample(graphs, train, TRAIN_NODES, seed), sample(graphs, valid, VALID_NODES, seed)
        inputs = Inputs(
            graphs.take(kept[0]), graphs.take(kept[1]), {"all": hidden}, ("node", "graph")
        )
        options = {"names": names, "asked": folds.unseen(seed), "folder": folder}
        recipe = Recipe(Wrapper, {"recipe": method.recipe, **options})
        outcome = pool.run(replace(method, recipe=recipe), Shown(inputs, {}, context), seed)
        if outcome.status != "ok":
            if outcome.traceback and method.needs_check:  # The fault may be in the user's code.
                for line in outcome.traceback.splitlines():
                    say(line)
            what = "failed" if outcome.status == "failed" else "cannot do this task"
            raise IgibenchError(
                f"{method.name} {what} ({(outcome.error or '').rstrip('.')}): mend that, or choose "
                "another method with --method (method= in Python)."
            )
        say(f"Seed {seed} is done ({outcome.cpu_seconds:.1f} s).")
        answers = {level: _columns(each) for level, each in outcome.predictions["all"].items()}
        sampled = len(kept[0]) < len(train)
        return Fit(answers["node"], answers.get("graph"), stated(folder, seed), sampled)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        parallel = Parallel(max(1, min(pool.size, seeds)), backend="threading", batch_size=1)
        return parallel(delayed(fit)(seed, Path(folder)) for seed in range(seeds))


def sample(graphs: Graphs, index: Array, nodes: int, seed: int = 0) -> Array:
    """About that many nodes' worth of these graphs: each class in turn, and the unlabelled last."""
    assert graphs.y is not None
    index = np.random.default_rng(seed).permutation(index)
    labelled = graphs.labelled[index]
    kind = labelled if graphs.y.dtype.kind == "f" else graphs.y[index]
    order, turn = np.argsort(kind, kind="stable"), np.empty(len(index), dtype=np.int64)
    turn[order] = np.arange(len(index)) - np.searchsorted(kind[order], kind[order])
    index = index[np.lexsort((turn, ~labelled))]
    count = np.searchsorted(np.cumsum(graphs.sizes[index]), nodes) + 2 * len(np.unique(kind))
    return np.sort(index[:count])


def _columns(values: Array) -> Array:
    """Logits as log-odds of each class. Of two classes, only those of the positive."""
    if values.ndim == 1:
        return values[:, None]
    return 2 * margins(values)[:, 1:] if values.shape[1] == 2 else 2 * margins(values)


def _without_labels(reading: Reading) -> Graphs:
    """Like `Graphs.without_labels`, but one-hot features stay as codes, which are far smaller."""
    graphs = reading.graphs
    given = {"x": reading.x_levels, "edge_attr": reading.edge_levels}
    levels = {name: each for name, each in given.items() if each}
    codes = {name: getattr(graphs, name) for name in CODES.values()}
    features = {
        name: no_features(codes[CODES[name]]) if name in levels else getattr(graphs, name)
        for name in CODES
    }
    shape = {"edge_index": graphs.edge_index, "ptr": graphs.ptr, "links": graphs.links}
    return coded(Graphs(**shape, **codes, **features), levels)

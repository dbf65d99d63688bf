"""Tables of predictions, the same in an entry and from a submitter, and what they score."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
from pydantic import TypeAdapter

from igibench.board import entry_files
from igibench.board.entry import STEPS, example_graphs
from igibench.board.record import SEEDS, DatasetName, validating
from igibench.data import registry
from igibench.errors import IgibenchError, check_choice
from igibench.graphs import Array
from igibench.names import parse_name
from igibench.runs.results import Run
from igibench.runs.run import Level, Outcome, Status
from igibench.runs.score import Scorer
from igibench.scoring.predictions import check

CORE_BYTES = 25_000_000
Levels = Mapping[str, Array]


class UnavailableError(IgibenchError):
    """This machine cannot get a released dataset, which says nothing about any entry."""


def check_dataset(name: str) -> None:
    """Only released data is on the board, and no entry can make `verify` build anything else."""
    with validating("The dataset"):
        TypeAdapter(DatasetName).validate_python(name)
    check_choice("dataset", parse_name(name)[0], registry.manifest_files())


def stem(dataset: str, level: str) -> str:
    return dataset if level == "node" else f"{dataset}.{level}"


def stored_name(dataset: str, level: str) -> str:
    return f"{entry_files.PREDICTIONS}/{stem(dataset, level)}.parquet"


def check_core_size(files: Mapping[str, int]) -> None:
    core = registry.list_datasets("core")
    size = sum(size for name, size in files.items() if Path(name).name.partition(".")[0] in core)
    if size > CORE_BYTES:
        raise IgibenchError(
            f"The predictions on core are too large, at {size / 1e6:.1f} MB where the limit is "
            f"{CORE_BYTES // 10**6} MB: give one score in place of two logits, or round them."
        )


def as_steps(per_graph: Array) -> Array:
    return np.nan_to_num(np.rint(per_graph * STEPS), nan=-1).astype(np.int16)


def as_float32(values: Array) -> Array:
    largest = np.finfo(np.float32).max
    return values.astype(np.float64).clip(-largest, largest).astype(np.float32)


@dataclass
class Sheet:
    """One dataset's `test` split: it reads, writes and scores predictions."""

    name: str

    def __post_init__(self) -> None:
        check_dataset(self.name)
        base, options = parse_name(self.name)
        try:
            standard = registry.load(base)
        except IgibenchError as error:
            raise UnavailableError(str(error)) from error
        self.data = registry.load(self.name) if options else standard
        self._scorer = Scorer(self.data.name, self.data, ("test",))

    @cached_property
    def counts(self) -> dict[Level, int]:
        """How many rows one seed has, at each level that can be scored."""
        data, graphs = self.data, self.data.test
        counts: dict[Level, int] = {"node": graphs.num_nodes}
        if data.content.edge_truth is not None:
            counts["edge"] = graphs.num_edges
        if (member := data.subgraphs("test")) is not None:
            counts["subgraph"] = int(member.max()) + 1
        return counts | {"graph": len(graphs)}

    def max_rows(self, level: Level) -> int:
        """Enough to tell a repeated seed from a file that is far too long."""
        return 2 * len(SEEDS) * self.counts[level]

    def score(self, seed: int, levels: Levels) -> Run:
        run = self._scorer("", seed, Outcome(predictions={"test": dict(levels)}))
        if run.error:
            raise IgibenchError(f"Seed {seed} of {self.name} cannot be scored: {run.error}")
        return run

    def unscored(self, seed: int, status: Status) -> Run:
        return self._scorer("", seed, Outcome(status))

    def narrowed(self, run: Run) -> Levels:
        """Its predictions as float32, at each level where that moves no figure by over 0.0001."""

        def harmless(levels: Levels) -> bool:
            before, after = run.metrics["test"], self.score(run.seed, levels).metrics["test"]
            return not any(abs(after.get(key, np.inf) - before[key]) > 1e-4 for key in before)

        kept = dict(run.predictions["test"])
        narrow = {level: as_float32(values) for level, values in kept.items()}
        if harmless(narrow):
            return narrow
        for level, values in narrow.items():
            if harmless(kept | {level: values}):
                kept[level] = values
        return kept

    def examples(self, nodes: Array) -> dict[int, Array]:
        parts = np.split(as_float32(nodes), self.data.test.ptr[1:-1])
        index = self.data.index("test").tolist()
        return {graph: parts[index.index(graph)] for graph in example_graphs(self.data)}

    def by_seed(
        self, table: pa.Table, file: str, level: Level, seeds: Sequence[int]
    ) -> list[Array]:
        """The checked scores of each of `seeds`, which must be all that the table holds."""
        names, count = set(table.column_names), self.counts[level]
        columns = _columns(len(names) - 1 if "score" not in names else 0)
        if names != {"seed", *columns}:
            raise IgibenchError(
                f"{file} has the columns {', '.join(table.column_names)[:200]}: it needs seed and "
                "score, or seed and score_0, score_1 and so on, with no others."
            )
        seed, *scores = (_numbers(table, name, file) for name in ["seed", *columns])
        values = scores[0] if len(scores) == 1 else np.stack(scores, axis=1)
        if len(other := seed[~np.isin(seed, seeds)]):
            raise IgibenchError(
                f"{file} has rows for seed {other[0]:g}: give only the seeds whose runs are ok, "
                f"here {', '.join(map(str, seeds)) or 'none'}."
            )
        parts = {each: values[seed == each] for each in seeds}
        for each, part in sorted(parts.items(), key=lambda item: -len(item[1])):
            if len(part) != count:
                again = "is repeated" if len(part) else "is missing"
                raise IgibenchError(
                    f"Seed {each} {'has the wrong length' if len(part) % count else again} in "
                    f"{file}: it has {len(part):,} rows, and needs one for each of the "
                    f"{count:,} {level}s of the test split."
                )
            try:
                parts[each] = check(part, count, self.data.task, level)
            except IgibenchError as error:
                raise IgibenchError(f"{file}, seed {each}: {error}") from None
        return list(parts.values())

    def read(self, folder: Path, seeds: Sequence[int]) -> list[Run]:
        """Score what an entry's folder holds for these seeds."""
        found: dict[str, list[Array]] = {}
        for level in self.counts:
            name = stored_name(self.data.name, level)
            if (folder / name).is_file():
                table = entry_files.read_table(folder / name, self.max_rows(level))
                found[level] = self.by_seed(table, name, level, seeds)
            elif level == "node":
                raise IgibenchError(f"{name} is missing: submit the entry again.")
        return self.score_all(found, seeds)

    def score_all(self, found: Mapping[str, list[Array]], seeds: Iterable[int]) -> list[Run]:
        return [
            self.score(seed, {level: parts[place] for level, parts in found.items()})
            for place, seed in enumerate(seeds)
        ]

    def write(self, folder: Path, by_seed: Mapping[int, Levels]) -> None:
        shapes = [{key: each.shape for key, each in levels.items()} for levels in by_seed.values()]
        if any(each != shapes[0] for each in shapes):
            raise IgibenchError(
                f"The seeds' predictions on {self.name} differ in shape: make them all alike."
            )
        for level, shape in shapes[0].items():
            # The seeds take turns, so that those which agree cost next to nothing.
            values = np.stack([levels[level] for levels in by_seed.values()], axis=1)
            names = _columns(shape[1] if shape[1:] else 0)
            entry_files.write_table(
                folder / stored_name(self.data.name, level),
                {"seed": np.tile(np.array(list(by_seed), dtype=np.int8), shape[0])}
                | dict(zip(names, values.reshape(-1, len(names)).T, strict=True)),
            )


def _columns(classes: int) -> list[str]:
    return [f"score_{each}" for each in range(classes)] or ["score"]


def _numbers(table: pa.Table, name: str, file: str) -> Array:
    try:
        column = table[name].cast(pa.float64(), safe=False)
    except pa.ArrowException as error:
        raise IgibenchError(
            f"The column {name} of {file} must hold numbers, as in -0.5 ({str(error)[:100]})."
        ) from None
    return np.asarray(column.to_numpy())

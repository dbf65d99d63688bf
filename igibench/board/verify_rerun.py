"""Repeat an entry's runs, and try it on data that it cannot have seen. This runs its code."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from igibench.board.entry import Entry
from igibench.board.record import METHOD_FILE, SEEDS
from igibench.data import registry
from igibench.data.builders.generator import Generator
from igibench.data.dataset import Dataset
from igibench.data.recipe import Recipe
from igibench.errors import IgibenchError
from igibench.runs.evaluate import evaluate
from igibench.runs.results import Run

TOLERANCE = 0.02  # Between a dataset's recorded and repeated mean score.
# An entry fails if it scores this much lower on each of so many draws. An honest method can fall
# that far on one draw, and memorised answers fall on all.
FALL, DRAWS = 0.1, 6


@dataclass
class Rerun:
    """Repeats the first `seeds` seeds of an entry that has a method. `say` gets each result."""

    entry: Entry
    seeds: int = len(SEEDS)
    say: Callable[[str], None] = print
    running: dict[str, Any] = field(default_factory=dict)

    def check(self, datasets: Sequence[str]) -> None:
        """Raise an `IgibenchError` unless the entry holds up on each of these datasets."""
        repeated = self._run(list(datasets))
        for name in datasets:
            said = [r for r in self.entry.runs if r.dataset == name and r.seed < self.seeds]
            self._compare(name, said, [run for run in repeated if run.dataset == name])
            if scored := [run for run in said if run.status == "ok"]:
                self._try_fresh(name, scored)

    def _run(self, data: list[str] | Dataset) -> list[Run]:
        about = self.entry.record
        assert about.method is not None
        in_file = about.method.startswith(f"{METHOD_FILE}:")
        return evaluate(
            str(self.entry.folder / about.method) if in_file else about.method,
            data,
            options=about.options,
            seeds=self.seeds,
            split="test",
            cache=False,
            **self.running,
        ).runs

    def _compare(self, name: str, said: list[Run], found: list[Run]) -> None:
        for before, now in zip(said, found, strict=True):
            if before.status != now.status:
                raise IgibenchError(
                    f"Seed {now.seed} of {name} is recorded as {before.status}, but its rerun is "
                    f"{now.status}{f' ({now.error})' if now.error else ''}."
                )
        if any(run.status == "ok" for run in said):
            recorded, repeated = _mean(said), _mean(found)
            line = f"{name} is recorded at {recorded:.4f} and reruns at {repeated:.4f}"
            if abs(recorded - repeated) > TOLERANCE:
                raise IgibenchError(f"{line}, which is outside the tolerance of {TOLERANCE}.")
            self.say(f"{line}.")

    def _try_fresh(self, name: str, scored: list[Run]) -> None:
        # A rerun of one lucky seed must not hold the method to more than it usually scores.
        usual = _mean([run for run in self.entry.runs if run.dataset == name])
        recorded, seeds = min(_mean(scored), usual), [run.seed for run in scored]
        if not isinstance(Recipe(manifest := registry.manifest(name), {}).builder, Generator):
            return
        for _ in range(DRAWS):
            seed = 1 + secrets.randbelow(2**32 - 1)
            content = Recipe(manifest, {"seed": seed}).build()
            setting = self.entry.record.datasets[name].setting
            data = Dataset(content=content, name=f"fresh {name}", setting=setting)
            runs = [run for run in self._run(data) if run.seed in seeds]
            errors = [run.error for run in runs if run.status != "ok"]
            outcome = f"fails ({errors[0]})" if errors else f"scores {_mean(runs):.4f}"
            self.say(f"On a fresh draw of {name} (seed={seed}) it {outcome}.")
            if not errors and max(_mean(runs), 0.5) >= recorded - FALL:
                return
        raise IgibenchError(
            f"{name} is recorded at {recorded:.4f}, but on {DRAWS} fresh draws it fails or falls "
            f"by more than {FALL}, as memorised answers do; on the last it {outcome}."
        )


def _mean(runs: list[Run]) -> float:
    return fmean(run.score("test") for run in runs if run.status == "ok")

"""What the board keeps of an entry: enough to rank it and to pair it with any later one."""

from __future__ import annotations

import base64
import zlib
from math import fsum
from statistics import fmean
from typing import TYPE_CHECKING, Literal

import numpy as np

from igibench.board.record import SEEDS, Record
from igibench.data import manifest
from igibench.runs.results import Run
from igibench.runs.run import Status
from igibench.scoring.intervals import Sample

if TYPE_CHECKING:
    from igibench.board.entry import Entry

_STEPS = 50_000  # The mean of five figures with four decimals is a whole number of these.
DECLARATIONS = {
    "node_truth": "used node truth",
    "tuned_per_dataset": "tuned per dataset",
    "pretrained": "pretrained",
    "outside_data": "outside data",
}
ABOVE_CEILING = "above the ceiling"


class PerGraph(manifest.Record):
    """An entry's figures on one dataset's test graphs.

    Attributes:
        scorable: a checksum of which graphs are scorable.
        means: base64 of each scorable graph's mean over the seeds, as little-endian uint16.
        noise: as in `Sample`.
    """

    scorable: int
    means: str
    noise: float

    @classmethod
    def of(cls, runs: list[Run]) -> PerGraph:
        figures = np.array([run.per_graph["test"] for run in runs])
        scorable = ~np.isnan(figures[0])
        sample = Sample.of(figures[:, scorable])
        steps = np.rint(sample.graphs * _STEPS).astype("<u2")
        return cls(
            scorable=zlib.crc32(scorable.tobytes()),
            means=base64.b64encode(steps.tobytes()).decode(),
            noise=float(f"{round(sample.noise, 14):.5g}"),
        )


class Listing(manifest.Record):
    """An entry without its predictions. The text in `record` is a submitter's: escape it.

    Attributes:
        record: the entry's, with every figure but `score` cut to six decimals.
        checks, above_ceiling: as in `Entry`.
        per_graph: for each dataset on which every seed has a score.
    """

    record: Record
    checks: tuple[str, ...]
    above_ceiling: tuple[str, ...]
    per_graph: dict[str, PerGraph]

    @classmethod
    def of(cls, entry: Entry) -> Listing:
        record = entry.record.model_dump()
        for run in (run for each in record["datasets"].values() for run in each["runs"]):
            figures = run["metrics"].items()
            run["metrics"] = {key: x if key == "score" else round(x, 6) for key, x in figures}
        return cls(
            record=Record.model_validate(record),
            checks=entry.checks,
            above_ceiling=tuple(entry.above_ceiling),
            per_graph={
                name: PerGraph.of([run for run in entry.runs if run.dataset == name])
                for name, each in entry.record.datasets.items()
                if len(each.scored) == len(SEEDS)
            },
        )

    @property
    def name(self) -> str:
        return self.record.name

    def marks(self, dataset: str | None = None) -> tuple[str, ...]:
        """Its declarations, and whether it is above the ceiling of this dataset, or of any."""
        said = [text for key, text in DECLARATIONS.items() if dict(self.record.declarations)[key]]
        above = dataset in self.above_ceiling if dataset else bool(self.above_ceiling)
        return (*said, *[ABOVE_CEILING] * above)

    def status(self, dataset: str) -> Status | Literal["missing"]:
        """`ok` if every seed has a score, and otherwise the worst that happened."""
        if dataset not in self.record.datasets:
            return "missing"
        found = {run.status for run in self.record.datasets[dataset].runs}
        return "failed" if "failed" in found else "ok" if found == {"ok"} else "not-applicable"

    def sample(self, dataset: str) -> Sample:
        runs = sorted(self.record.datasets[dataset].runs, key=lambda run: run.seed)
        kept = self.per_graph[dataset]
        graphs = np.frombuffer(base64.b64decode(kept.means), "<u2") / _STEPS
        return Sample(np.array([run.metrics["score"] for run in runs], float), graphs, kept.noise)

    def metrics(self, dataset: str) -> dict[str, float]:
        """The mean of each figure that every seed has."""
        runs = [run.metrics for run in self.record.datasets[dataset].runs]
        shared = [key for key in runs[0] if all(key in run for run in runs)]
        return {key: round(fsum(run[key] / len(runs) for run in runs), 6) for key in shared}

    def cpu_seconds(self, datasets: list[str]) -> float | None:
        """The mean for a run, if every run was timed."""
        seconds = [run.cpu_seconds for name in datasets for run in self.record.datasets[name].runs]
        known = [each for each in seconds if each is not None]
        return round(fmean(known), 3) if len(known) == len(seconds) else None

"""`Identification`: what `identify` found."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from igibench.data.readers import Reading, Unusable
from igibench.graphs import Array
from igibench.identification import output, report
from igibench.identification.folds import Folds
from igibench.identification.motifs import Motif, Target
from igibench.identification.trust import Trust
from igibench.text import printable

if TYPE_CHECKING:
    import pandas as pd

LISTED_ROWS, LISTED_MOTIFS = 20, 5


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Identification:
    """A score for each node of a user's graphs, with the reasons to trust it or not.

    Attributes:
        scores: the mean over seeds, with a column for each of several classes, or else one.
        predictions: in the same columns, each graph's place from 0 to 1 by its predicted label.
        motifs: what recurs among the top nodes. Empty if nothing was learned.
        rule: the rule that the method states, a sentence a clause.
        seeds_with_rule: how many seeds found one. `rule` is that of the first.
        notes: every choice that was made for the user.
        source: the file or folder that was read, if there was one.
    """

    reading: Reading
    method: str
    seeds: int
    scores: Array
    predictions: Array
    folds: Folds
    trust: Trust
    targets: list[Target]
    motifs: list[Motif]
    rule: list[str]
    seeds_with_rule: int
    notes: list[str]
    source: Path | None

    @property
    def unusable(self) -> tuple[Unusable, ...]:
        """The rows that were left out, with their lines and causes."""
        return self.reading.unusable

    @property
    def leaks(self) -> tuple[str, ...]:
        """A sentence for each feature that copies the label. Any of them voids the verdict."""
        return self.reading.leaks

    def to_pandas(self) -> pd.DataFrame:
        """A row for each node, as in `scores.csv`."""
        import pandas as pd

        reading, owner = self.reading, self.reading.graphs.batch
        scores = self.scores.astype(np.float32)
        columns = {
            "graph": reading.graph_ids[owner],
            "node": reading.node_ids,
            "score": scores.max(axis=1),
        }
        if scores.shape[1] > 1:
            columns["class"] = np.array(reading.classes, dtype=object)[scores.argmax(axis=1)]
            columns |= {f"score_{name}": scores[:, at] for at, name in enumerate(reading.classes)}
        if reading.smiles is not None and reading.elements is not None:
            columns["smiles"] = np.array(reading.smiles, dtype=object)[owner]
            columns["element"] = reading.elements
        return pd.DataFrame(columns).infer_objects()

    def to_html(self) -> str:
        """The report, as one page that needs no other file."""
        return report.render(self, whole=True)

    def _repr_html_(self) -> str:
        return report.render(self, whole=False)

    def save(self, out: output.Place | None = None, report: output.Place | None = None) -> None:
        """Write the scores as CSV, the report, or both. A failure leaves both as they were."""
        table, page = output.checked(out, report, self.source)
        writers: dict[Path, Callable[[Path], object]] = {}
        if table:
            writers[table] = partial(output.write_csv, self.to_pandas())
        if page:
            writers[page] = partial(Path.write_text, data=self.to_html(), encoding="utf-8")
        output.write(writers)

    def record(self) -> dict[str, Any]:
        """All but the scores, as values that JSON can hold."""
        reading = self.reading
        return {
            "verdict": self.trust.verdict,
            "headline": self.trust.headline,
            "leaks": list(self.leaks),
            "trust": asdict(self.trust),
            "method": self.method,
            "seeds": self.seeds,
            "graphs": len(reading.graphs),
            "nodes": reading.graphs.num_nodes,
            "label": reading.label,
            "classes": list(reading.classes),
            "positive": reading.classes[1] if len(reading.classes) == 2 else None,
            "rule": reading.task.rule,
            "stated_rule": self.rule,
            "motifs": [
                {key: value for key, value in asdict(each).items() if key != "example"}
                for each in self.motifs
            ],
            "notes": self.notes,
            "unusable": [each._asdict() for each in self.unusable],
        }

    def __repr__(self) -> str:
        lines = [report.LEAKED, *self.leaks, ""] if self.leaks else []
        lines += [self.trust.headline, *self.trust.evidence, ""]
        lines += [note for note in self.notes if note not in self.leaks]
        if count := len(self.unusable):
            lines += [
                "",
                f"{count:,} unusable {'row was' if count == 1 else 'rows were'} left out:",
            ]
            lines += ["  {}, line {}: {}".format(*each) for each in self.unusable[:LISTED_ROWS]]
            if count > LISTED_ROWS:
                lines.append(f"  and {count - LISTED_ROWS:,} more, which --json lists.")
        for target in self.targets:
            if own := [each for each in self.motifs if each.towards == target.name]:
                what = report.rate_name(self.reading, target)
                lines += ["", f"Motifs that point to {target.name} ({what}):"]
                lines += [f"  {each.motif}: {self._counts(each)}" for each in own[:LISTED_MOTIFS]]
        return "\n".join(map(printable, lines))

    def _counts(self, motif: Motif) -> str:
        rate = partial(report.rate, self.reading)
        has, lacks = report.sides(motif)
        return (
            f"{rate(motif.rate_with)} in the {motif.graphs_with:,} {has}, "
            f"{rate(motif.rate_without)} in the {motif.graphs_without:,} {lacks}"
        )

"""`Curve`: scores against one option of a generator, and the file that keeps them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, model_validator

from igibench.board.record import validating
from igibench.data.manifest import Record
from igibench.errors import IgibenchError
from igibench.paths import atomic, shipped
from igibench.runs.run import Status
from igibench.scoring.evaluator import EVALUATOR_VERSION

FORMAT: Literal[1] = 1
CEILING = "supervised ceiling"
Score = Annotated[float, Field(ge=0, le=1)]


class Point(Record):
    """A mean over the seeds, with its 95% interval. There is none unless every seed has a score.

    Attributes:
        note: how many runs have no score, and why.
    """

    status: Status = "ok"
    score: Score | None = None
    low: Score | None = None
    high: Score | None = None
    note: str = ""

    @model_validator(mode="after")
    def _scored_if_ok(self) -> Self:
        if (self.status == "ok") == (self.score is None):
            raise ValueError("a point has a score if, and only if, its status is ok")
        return self


class Step(Record):
    """One value of the option, with the fingerprint of the data that it gives."""

    value: StrictBool | int | float | None
    fingerprint: str
    methods: dict[str, Point]
    ceiling: Point | None = None


class Curve(Record):
    """The result of a sweep. Its text is a user's: escape it.

    Attributes:
        note: the author's words, which start the caption.
        command: the command that makes these figures again.
    """

    format: Literal[1]
    title: str
    note: str = ""
    command: str
    dataset: str
    option: str
    split: Literal["valid", "test"]
    seeds: Annotated[int, Field(ge=1)]
    evaluator_version: int
    steps: Annotated[tuple[Step, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _same_methods(self) -> Self:
        if len({frozenset(step.methods) for step in self.steps}) > 1:
            raise ValueError("every step must have the same methods")
        return self

    @property
    def caption(self) -> str:
        """Plain text that says what is shown, and which points are missing."""
        runs = f"the mean of {self.seeds} seeds, with its 95% interval"
        parts = [
            self.note,
            f"Score on the {self.split} split of {self.dataset} as {self.option} varies: "
            f"{runs if self.seeds > 1 else 'one seed, with no interval'}. Chance is 0.5.",
        ]
        if any(step.ceiling for step in self.steps):
            parts.append("The ceiling is a model trained on node truth.")
        parts += [
            f"{method} has no score at {step.value}: {point.note}."
            for step in self.steps
            for method, point in step.methods.items()
            if point.status != "ok"
        ]
        return " ".join(filter(None, parts))

    def series(self) -> dict[str, list[Point]]:
        """Each method's point at each step, then the ceiling's under `CEILING`."""
        lines = {name: [s.methods[name] for s in self.steps] for name in self.steps[0].methods}
        ceilings = [step.ceiling for step in self.steps if step.ceiling]
        return lines | ({CEILING: ceilings} if len(ceilings) == len(self.steps) else {})

    def records(self) -> list[dict[str, Any]]:
        """A row for each value and method, the ceiling included. All have the same keys."""
        series = self.series()
        return [
            {"value": step.value, "method": name, **points[place].model_dump()}
            for place, step in enumerate(self.steps)
            for name, points in series.items()
        ]

    def svg(self) -> str:
        """An `<svg>` element, fit for a file or a page."""
        from igibench.board.curves_plot import picture

        return picture(self, "svg").decode()


def write(curve: Curve, path: Path) -> None:
    with atomic(path) as draft:
        text = json.dumps(curve.model_dump(exclude_defaults=True), indent=1) + "\n"
        draft.write_bytes(text.encode())


def read(path: Path) -> Curve:
    try:
        fields = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        raise IgibenchError(
            f"{path} is not whole JSON: write it anew with `igibench sweep --save`."
        ) from None
    if isinstance(fields, dict) and fields.get("format", FORMAT) != FORMAT:
        raise IgibenchError(f"{path} is not of format {FORMAT}: upgrade igibench to read it.")
    with validating(str(path)):
        return Curve.model_validate(fields)


def published() -> list[Curve]:
    """The curves in the shipped `leaderboard/curves`, in the order of their files' names."""
    found = {path: read(path) for path in sorted(shipped("leaderboard").glob("curves/*.json"))}
    for path, curve in found.items():
        if curve.evaluator_version != EVALUATOR_VERSION:
            raise IgibenchError(
                f"{path} was scored by evaluator version {curve.evaluator_version}, and this "
                f"igibench has version {EVALUATOR_VERSION}: run its command again."
            )
    return list(found.values())

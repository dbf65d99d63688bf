"""`entry.yaml`: what an entry says of itself. All its text is a submitter's: escape it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    AfterValidator,
    Field,
    JsonValue,
    StrictBool,
    StrictFloat,
    StrictInt,
    ValidationError,
    model_validator,
)

from igibench.data import manifest
from igibench.data.dataset import Setting
from igibench.errors import IgibenchError
from igibench.methods.registry import BUILT_IN
from igibench.runs.results import Run
from igibench.runs.run import Status

FORMAT = 1
FILE = "entry.yaml"
METHOD_FILE = "method.py"
SEEDS = (0, 1, 2, 3, 4)
MAX_BYTES, MAX_DEPTH = 500_000, 12
# The families that any entry may join. The others hold built-in methods alone.
FAMILIES = ("clustering", "MIL", "graph MIL", "explainer", "other")
# The files beside the entries, and names that no folder on Windows can have.
_TAKEN = re.compile(r"checks\.json|readme\.md|(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def _shaped(pattern: str, rule: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"{text[:80]!r} must be {rule}")
        return text

    return AfterValidator(check)


Name = Annotated[
    str,
    _shaped(
        r"[A-Za-z0-9]([\w.-]{0,62}[A-Za-z0-9])?",
        "up to 64 letters and digits, with any of - _ . between them",
    ),
]
DatasetName = Annotated[
    str,
    _shaped(
        r"[a-z0-9-]{1,64}(\[setting=[a-z-]{1,16}\])?",
        "a built-in dataset, with no option but its setting",
    ),
]
MethodName = Annotated[
    str, _shaped(r"method\.py:[^/\\\[\]:\s]{1,100}|\w[\w.-]{0,100}", "a name or method.py:Class")
]
Link = Annotated[str, _shaped(r"https?://[!#-;=?-\[\]_a-z~]{1,500}", "an http(s) address")]
Seconds = Annotated[float, Field(ge=0, le=1e12)]
Count = Annotated[StrictInt, Field(ge=0, le=10**9)]
Line = Annotated[str, Field(max_length=500), _shaped(r"(?s)\s*\S.*", "some text")]
Paragraph = Annotated[str, Field(max_length=5000), _shaped(r"(?s)\s*\S.*", "some text")]


class Links(manifest.Record):
    code: Link | None = None
    paper: Link | None = None


class Declarations(manifest.Record):
    """What the method used beyond the protocol. An entry that used node truth is not ranked."""

    tuned_per_dataset: StrictBool
    pretrained: StrictBool
    outside_data: StrictBool
    node_truth: StrictBool


class RunRecord(manifest.Record):
    """One seed. `metrics` are on `test`, and only an `ok` run has them."""

    seed: StrictInt
    status: Status
    cpu_seconds: Seconds | None = None
    error: Line | None = None
    metrics: dict[Name, Count | StrictFloat] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _scored_if_ok(self) -> Self:
        if self.status == "ok" and not 0 <= self.metrics.get("score", -1) <= 1:
            raise ValueError("an ok run needs a score from 0 to 1")
        if self.status != "ok" and self.metrics:
            raise ValueError(f"a run that is {self.status} has no metrics")
        return self


class DatasetRecord(manifest.Record):
    version: StrictInt
    fingerprint: Line
    setting: Setting
    runs: tuple[RunRecord, ...]

    @model_validator(mode="after")
    def _each_seed_once(self) -> Self:
        check_seeds([run.seed for run in self.runs])
        return self

    @property
    def scored(self) -> list[int]:
        """The seeds whose runs are `ok`, in order."""
        return sorted(run.seed for run in self.runs if run.status == "ok")


class About(manifest.Record):
    """The part of a record that is known before anything runs.

    Attributes:
        method: what `verify --rerun` runs: a registered name, or `method.py:Class` in the entry's
            folder. None if the predictions were made elsewhere.
        built_in: a built-in method under its own name, with no options. It holds no predictions.
        versions: of igibench, Python and the main libraries.
    """

    format: Literal[1]
    name: Name
    method: MethodName | None
    options: dict[Line, JsonValue] = Field(default_factory=dict)
    family: Line
    built_in: StrictBool
    authors: Line
    description: Paragraph
    links: Links = Links()
    declarations: Declarations
    created: Annotated[str, _shaped(r"\d{4}-\d\d-\d\d", "a quoted date, as in '2026-01-31'")]
    hardware: Line
    versions: dict[Name, Line]
    evaluator_version: StrictInt

    @model_validator(mode="after")
    def _is_what_it_says(self) -> Self:
        if self.built_in:
            if self.name not in BUILT_IN or self.method != self.name or self.options:
                raise ValueError("only a built-in method under its own name can be built_in")
        elif plain(self.name) in map(plain, BUILT_IN) or _TAKEN.fullmatch(self.name.lower()):
            raise ValueError(f"the name {self.name} is reserved, so choose another")
        elif self.family not in FAMILIES:
            raise ValueError(f"the family must be one of {', '.join(FAMILIES)}")
        return self


class Record(About):
    """A whole `entry.yaml`. `datasets` has results' names, such as `pheme[setting=new-graphs]`."""

    datasets: Annotated[dict[DatasetName, DatasetRecord], Field(min_length=1)]

    def runs(self) -> list[Run]:
        """Its runs as `evaluate` gives them, without arrays."""
        return [
            Run(
                method=self.name,
                dataset=name,
                splits=("test",),
                metrics={"test": run.metrics} if run.metrics else {},
                **each.model_dump(exclude={"runs"}),
                **run.model_dump(exclude={"metrics"}),
            )
            for name, each in self.datasets.items()
            for run in sorted(each.runs, key=lambda run: run.seed)
        ]


def plain(name: str) -> str:
    """Names that differ only in case or punctuation are one name."""
    return re.sub(r"[-_.]", "", name).casefold()


def check_seeds(seeds: list[int]) -> None:
    """Raise an `IgibenchError` unless each of `SEEDS` is there once."""
    for seed in sorted({*SEEDS, *seeds}):
        if seed not in SEEDS or seeds.count(seed) != 1:
            fault = "unknown" if seed not in SEEDS else "repeated" if seed in seeds else "missing"
            raise IgibenchError(f"seed {seed} is {fault}, and an entry has seeds 0 to 4 once each")


@contextmanager
def validating(what: str) -> Iterator[None]:
    """Turn pydantic's report into one sentence."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(str(part)[:80] for part in problem["loc"] if part != "[key]")
        reason = problem["msg"].removeprefix("Value error, ")
        if isinstance(problem["input"], float) and problem["input"] != problem["input"]:
            reason = "it is NaN"
        raise IgibenchError(f"{what} is not valid{where and f' at {where}'}: {reason}.") from None


def read(path: Path) -> Record:
    if path.stat().st_size > MAX_BYTES:
        raise IgibenchError(f"{FILE} is too large: the limit is {MAX_BYTES:,} bytes.")
    try:
        fields = _load(path.read_text(encoding="utf-8-sig"))
    except (yaml.YAMLError, ValueError) as error:
        reason = " ".join(str(error).split())[:300]
        raise IgibenchError(f"{FILE} is not plain, whole YAML in UTF-8: {reason}.") from None
    if isinstance(fields, dict) and fields.get("format", FORMAT) != FORMAT:
        raise IgibenchError(f"{FILE} is not of format {FORMAT}: upgrade igibench to read it.")
    with validating(FILE):
        return Record.model_validate(fields)


def write(record: Record, path: Path) -> None:
    fields = record.model_dump(mode="json")
    for each in fields["datasets"].values():
        each["runs"] = [
            {k: v for k, v in run.items() if v not in (None, {})} for run in each["runs"]
        ]
    runs = {"datasets": fields.pop("datasets")}
    text = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=100)
    text += yaml.safe_dump(runs, sort_keys=False, default_flow_style=None, width=10_000)
    path.write_text(text, encoding="utf-8", newline="\n")


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise ValueError(f"a key is repeated, from line {node.start_mark.line + 1} on")
        return mapping


def _load(text: str) -> Any:
    """Refuse what lets a small file grow large, or read differently to people and to programs."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise ValueError("it has an alias, an anchor or a tag")
        if depth > MAX_DEPTH or len(getattr(event, "value", "")) > 20_000:
            raise ValueError("it is nested too deeply, or a value is too long")
    return yaml.load(text, _Loader)

"""The record behind each dataset: `datasets/<name>/dataset.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from igibench.data.dataset import Setting

Suite = Literal["quick", "core", "paper", "synthetic", "molecules"]


class Record(BaseModel):
    """Values that are checked once and never change. An unknown field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Source(Record):
    """A raw file. Its `path` is `<owner>/<repository>/<commit>/<file>` on the download host."""

    path: str
    sha256: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Manifest(Record):
    """What a dataset is, where it comes from, and the content that it must have.

    Attributes:
        task: what the task and its truth mean, in a paragraph for the card.
        weaknesses: what a user should know before trusting a score, a sentence or two each.
        builder: `module:Class` of a `Builder`.
        arguments: the builder's fields that define this dataset, and which no option can change.
        options: standard values of options, where they are not the builder's defaults.
        sources: the files to download, under the names by which the builder asks for them.
    """

    name: str
    version: PositiveInt
    fingerprint: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    summary: str
    task: str = ""
    weaknesses: tuple[str, ...] = ()
    builder: Annotated[str, Field(pattern=r"^[\w.]+:\w+$")]
    arguments: dict[str, Any] = {}
    options: dict[str, Any] = {}
    setting: Setting
    suites: tuple[Suite, ...]
    sources: dict[str, Source] = {}
    licence: str
    citation: str

"""Find datasets by name, and load them from the cache, building them when they are not there."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import yaml

from igibench.data import store
from igibench.data.content import Content
from igibench.data.dataset import Dataset, Setting
from igibench.errors import IgibenchError, check_choice
from igibench.names import format_name, parse_name
from igibench.paths import home, shipped

if TYPE_CHECKING:
    from igibench.data.manifest import Manifest

SUITES = ("quick", "core", "paper", "synthetic", "molecules", "all")
FAMILIES = ("sbm", "roles", "igi", "pheme", "mol")


def list_suites() -> list[str]:
    """The names of the suites."""
    return list(SUITES)


def list_datasets(suite: str | None = None) -> list[str]:
    """The names of a suite's datasets, or of all: generated ones first, then by name."""
    if suite is None or suite == "all":
        return list(manifest_files())
    check_choice("suite", suite, SUITES)
    return [name for name in manifest_files() if suite in _record(name)["suites"]]


def manifest(name: str) -> Manifest:
    """The validated record of a dataset. Options in its name are ignored."""
    from igibench.data.manifest import Manifest

    return Manifest.model_validate(_record(parse_name(name)[0]))


def load(name: str, *, setting: Setting | None = None, **options: object) -> Dataset:
    """A dataset by name. The first call downloads and builds it, and later ones read the cache.

    Options are keywords or part of the name: `load("sbm-majority", seed=7)` is
    `load("sbm-majority[seed=7]")`. A keyword overrides the same option in the name.
    """
    if not isinstance(name, str):
        raise IgibenchError(f"A dataset's name is text such as 'sbm-majority', not {name!r}.")
    base, named = parse_name(name)
    record = _record(base)
    given: dict[str, Any] = {"setting": record["setting"], **named, **options}
    in_name = given.pop("setting")
    chosen = in_name if setting is None else setting
    check_choice("setting", chosen, get_args(Setting))
    content, changed = _variant(base, given) if given else (None, {})
    if chosen != record["setting"]:
        changed["setting"] = chosen
    return Dataset(
        content=content or _standard(base, record["fingerprint"]),
        name=format_name(base, changed),
        setting=chosen,
        version=record["version"],
    )


def manifest_files() -> dict[str, Path]:
    """Where each dataset's manifest is, in the order in which datasets are listed."""

    def place(path: Path) -> tuple[int, str]:
        name = path.parent.name
        return (*FAMILIES, family := name.partition("-")[0]).index(family), name

    paths = sorted(shipped("datasets").glob("*/dataset.yaml"), key=place)
    return {path.parent.name: path for path in paths}


def cache_file(name: str, key: str) -> Path:
    """Where a dataset's content is cached. The key changes whenever the content may."""
    return home() / "datasets" / f"{name}-{key}.parquet"


def _record(name: str) -> dict[str, Any]:
    """A manifest as written. Importing pydantic to validate it would slow every cached load."""
    files = manifest_files()
    if name in SUITES:
        raise IgibenchError(
            f"{name!r} is a suite: name one of its datasets ({', '.join(list_datasets(name))})."
        )
    check_choice("dataset", name, files)
    return {"name": name, **yaml.safe_load(files[name].read_text(encoding="utf-8"))}


def _standard(name: str, fingerprint: str) -> Content:
    def build() -> Content:
        from igibench.data.recipe import Recipe

        return Recipe(manifest(name), {}).build_pinned()

    return store.cached(cache_file(name, fingerprint), build, fingerprint)


def _variant(name: str, options: dict[str, Any]) -> tuple[Content | None, dict[str, object]]:
    """The content with these options and those that changed it, or None if all are standard."""
    from igibench.data.recipe import Recipe

    recipe = Recipe(manifest(name), options)
    if not recipe.changed:
        return None, {}
    return store.cached(cache_file(name, recipe.key()), recipe.build), dict(recipe.changed)

"""Find datasets by name, and load them from the cache, building them when they are not there."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import yaml

from igibench.data import store
from igibench.data.content import Content
from igibench.data.dataset import Dataset, Setting
from igibench.data.formats import folder
from igibench.errors import IgibenchError, check_choice, unknown_name
from igibench.names import format_name, parse_name
from igibench.paths import home, shipped

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from igibench.data.manifest import Manifest

SUITES = ("quick", "core", "paper", "synthetic", "molecules", "all")
FAMILIES = ("sbm", "roles", "igi", "pheme", "mol")


def list_suites() -> list[str]:
    """The names of the suites."""
    return list(SUITES)


def list_datasets(suite: str | None = None) -> list[str]:
    """The names of a suite's datasets, or of all: generated ones first, then by name.

    Other packages' datasets come last, and are in no suite, not even `all`.
    """
    if suite is None:
        return [*manifest_files(), *_plugged_in()]
    if suite == "all":
        return list(manifest_files())
    check_choice("suite", suite, SUITES)
    return [name for name in manifest_files() if suite in _record(name)["suites"]]


def manifest(name: str) -> Manifest:
    """The validated record of a dataset. Options in its name are ignored."""
    from igibench.data.manifest import Manifest

    base = parse_name(name)[0]
    if base not in manifest_files() and (point := _plugged_in().get(base)):
        return Manifest.model_construct(
            name=base, version=0, suites=(), summary=f"From {point.module}"
        )
    return Manifest.model_validate(_record(base))


def load(
    name: str | os.PathLike[str], *, setting: Setting | None = None, **options: object
) -> Dataset:
    """A dataset by name, or from a folder that `Dataset.save` wrote.

    The first call downloads and builds a named dataset, and later ones read the cache. Text is a
    folder only if it is no dataset's name, and a `Path` always is.

    Options are keywords or part of the name: `load("sbm-majority", seed=7)` is
    `load("sbm-majority[seed=7]")`. A keyword overrides the same option in the name.
    """
    source, named = locate(name)
    given: dict[str, Any] = named | options | ({} if setting is None else {"setting": setting})
    if isinstance(source, Path):
        for option in given:
            check_choice("option of a saved dataset", option, ["setting"])
        return _from_outside(folder.read(source), given.get("setting"))
    if source in manifest_files():
        return _built_in(source, given)
    from igibench.data import plugins

    chosen = given.pop("setting", None)
    data = plugins.call(_plugged_in()[source], given)
    return _from_outside(replace(data, name=format_name(source, given)), chosen)


def locate(name: object, kind: str = "dataset") -> tuple[str | Path, dict[str, Any]]:
    """The registered name or the folder that `name` means, and its options. Nothing is loaded."""
    if isinstance(name, os.PathLike):
        return Path(name).expanduser(), {}
    if not isinstance(name, str):
        raise IgibenchError(f"A dataset's name is text such as 'sbm-majority', not {name!r}.")
    if "[" in name and os.path.isdir(name):  # noqa: PTH112
        return Path(name), {}
    base, named = parse_name(name)
    if base in SUITES:
        raise IgibenchError(
            f"{base!r} is a suite: name one of its datasets ({', '.join(list_datasets(base))})."
        )
    if base in manifest_files() or base in _plugged_in():
        return base, named
    path = os.path.expanduser(base)  # noqa: PTH111
    if os.path.exists(path):  # noqa: PTH110
        return Path(path), named
    if "/" in base or os.sep in base:
        raise IgibenchError(f"There is no folder {base!r}: name one that Dataset.save wrote.")
    raise unknown_name(kind, base, [*list_datasets(), *(SUITES if "suite" in kind else ())])


def _plugged_in() -> dict[str, EntryPoint]:
    """Other packages' datasets. None can take a built-in name."""
    from igibench.data.plugins import installed

    taken = {*manifest_files(), *SUITES}
    return {name: point for name, point in installed().items() if name not in taken}


def _from_outside(data: Dataset, setting: Setting | None) -> Dataset:
    """A saved or plugged-in dataset. It has a version only if it is the released one."""
    chosen = data.setting if setting is None else setting
    plain = re.sub(r"\[setting=[\w-]+\]$", "", data.name)
    if plain in manifest_files() and (record := _record(plain))["fingerprint"] == data.fingerprint:
        name = format_name(plain, {} if chosen == record["setting"] else {"setting": chosen})
        return replace(data, name=name, setting=chosen, version=record["version"])
    name = data.name
    if chosen != data.setting:
        base, options = parse_name(name) if "=" in name else (name, {})
        name = format_name(base, options | {"setting": chosen})
    return replace(data, name=name, setting=chosen, version=0)


def _built_in(base: str, options: dict[str, Any]) -> Dataset:
    record = _record(base)
    given: dict[str, Any] = {"setting": record["setting"], **options}
    chosen = given.pop("setting")
    check_choice("setting", chosen, get_args(Setting))
    content, changed = _variant(base, given) if given else (None, {})
    if chosen != record["setting"]:
        changed["setting"] = chosen
    return Dataset(
        content=content or _standard(base, record["fingerprint"]),
        name=format_name(base, changed),
        setting=chosen,
        version=record["version"],
        about={key: record[key] for key in folder.ABOUT if key in record},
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

"""Find the user's own modules that some code imports, without importing any."""

import contextlib
import dis
import importlib.util
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType

from igibench.runs.sources import is_local


@dataclass(frozen=True)
class Source:
    """A module's text. `folders` is the `__path__` of a package, and None otherwise."""

    file: str | None
    text: bytes
    folders: list[str] | None

    def compiled(self) -> CodeType:
        return compile(self.text, self.file or "<package>", "exec", dont_inherit=True)


def loaded_modules(among: Iterable[str] | None = None) -> dict[str, ModuleType]:
    """The user's own modules that this process has imported, the main script aside."""
    return {
        name: module
        for name in list(sys.modules if among is None else among)
        if (module := sys.modules.get(name)) is not None
        and isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
        and file.endswith(".py")
        and module.__name__ == name != "__main__"
        and is_local(file)
    }


def imported_by(code: CodeType, package: str | None) -> Iterator[str]:
    """Every name that `code` may import as a module, each after its parents."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    names = []
    for at, step in enumerate(steps):
        if step.opname == "IMPORT_NAME":
            level, members = steps[at - 2].argval, steps[at - 1].argval
            with contextlib.suppress(ImportError):
                name = importlib.util.resolve_name("." * level + step.argval, package)
                names += [name, *(f"{name}.{member}" for member in members or ())]
    if {"import_module", "__import__"} & {*code.co_names, *code.co_varnames}:
        names += [each for each in code.co_consts if isinstance(each, str)]
    for name in names:
        yield from lineage(name)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imported_by(inner, package)


def lineage(name: str) -> list[str]:
    """`a`, `a.b` and `a.b.c` for `a.b.c`; nothing for a text that is no module's name."""
    parts = name.split(".")
    count = len(parts) if all(map(str.isidentifier, parts)) else 0
    return [".".join(parts[: end + 1]) for end in range(count)]


def find_source(name: str, first: Sequence[str]) -> Source | None:
    """The module that `import name` would find, looking in `first` first, if it is the user's."""
    parent, _, last = name.rpartition(".")
    if module := sys.modules.get(name):
        file, folders = (getattr(module, "__dict__", {}).get(k) for k in ("__file__", "__path__"))
    else:
        if parent:
            package = find_source(parent, first)
            spec = PathFinder.find_spec(last, package.folders or []) if package else None
        else:
            spec = PathFinder.find_spec(name, [*first, *sys.path]) or importlib.util.find_spec(name)
        if spec is None:
            return None
        file, folders = spec.origin, spec.submodule_search_locations
    folders = None if folders is None else list(folders)
    if file is None:
        return Source(None, b"", folders) if folders and all(map(is_local, folders)) else None
    if file.endswith(".py") and is_local(file) and Path(file).is_file():
        return Source(file, Path(file).read_bytes(), folders)
    return None

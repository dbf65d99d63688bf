"""Turn the `method` argument of `evaluate` into named recipes, without importing any method."""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from igibench.errors import IgibenchError
from igibench.methods.registry import BUILT_IN, entries, entry
from igibench.names import format_name, parse_name
from igibench.runs.cache import digest
from igibench.runs.naming import USER, as_list, unused
from igibench.runs.recipe import InFile, Recipe, brief, is_maker
from igibench.runs.serve import LIBRARIES
from igibench.runs.shipping import Packed, pack


@dataclass(frozen=True)
class Candidate:
    """A method to evaluate.

    Attributes:
        name: what results call it.
        recipe: packed, if it holds a user's objects and must reach a worker.
        identity: a digest of its code, state and options, as far as they are in memory.
        libraries: the modules that a worker should import before it forks for this method.
        needs_check: whether it, or its options, may be mistaken.
    """

    name: str
    recipe: Recipe | Packed
    identity: str
    libraries: tuple[str, ...]
    needs_check: bool


def candidates(
    methods: object, options: Mapping[str, Any], *, packed: bool, refused: tuple[type, ...] = ()
) -> list[Candidate]:
    found: list[Candidate] = []
    seen = set()
    for method in as_list(methods, "method"):
        each = _candidate(method, options, packed, refused)
        if (each.name, each.identity) not in seen:
            seen.add((each.name, each.identity))
            found.append(replace(each, name=unused(each.name, [other.name for other in found])))
    return found


def _candidate(
    method: object, options: Mapping[str, Any], packed: bool, refused: tuple[type, ...]
) -> Candidate:
    base, source, options = _resolve(method, options)
    recipe, name = Recipe(source, dict(sorted(options.items()))), format_name(base, options)
    built_in = base in BUILT_IN and all(map(_is_plain, options.values()))
    if built_in:
        module = BUILT_IN[base].target.partition(":")[0]
        return Candidate(name, recipe, digest(name), (module,), bool(options))
    if not packed:
        return Candidate(
            name, recipe, method if isinstance(method, str) else str(id(method)), (), True
        )
    try:
        sent = pack(recipe, refused)
    except Exception as error:
        raise IgibenchError(
            f"{name} cannot be sent to a worker process ({brief(error)}): make that object "
            "inside fit, or pass jobs=0."
        ) from error
    # The folders decide which file a relative path, or an import inside `fit`, means.
    identity = digest(hashlib.sha256(sent.payload).hexdigest(), str(Path.cwd()), str(sys.path))
    # A guess, which costs only time if it is wrong. Workers learn the rest from the first run.
    libraries = tuple(each for each in LIBRARIES if each.encode() in sent.payload)
    return Candidate(name, sent, identity, libraries, True)


def _resolve(method: Any, options: Mapping[str, Any]) -> tuple[str, object, Mapping[str, Any]]:
    """A method's name without options, its source, and all its options."""
    if isinstance(method, partial) and not method.args:
        return _resolve(method.func, {**method.keywords, **options})
    if not isinstance(method, str):
        base = getattr(method if is_maker(method) else type(method), "__name__", "method")
        return _users(base), method, options
    file, separator, rest = method.rpartition(".py:")
    base, own = parse_name(rest)
    if twice := sorted(own.keys() & options.keys()):
        raise IgibenchError(f"The option {twice[0]} of {method} is given twice: drop one.")
    if not separator:
        if base.endswith(".py"):
            raise IgibenchError(f"Name the class in {base} too, as in {base}:MyMethod.")
        return base, entry(base), {**own, **options}
    path = Path(f"{file}.py").expanduser().absolute()
    if not path.is_file():
        raise IgibenchError(f"There is no file {path}: check the path in {method!r}.")
    # In an ASCII locale, a command line's other bytes arrive undecoded.
    base = base.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return _users(base), InFile(path, base, path.read_bytes()), {**own, **options}


def _users(name: str) -> str:
    return USER + name if name in entries() else name


def _is_plain(value: object) -> bool:
    """Whether a name spells this value out in full."""
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or type(value) in (bool, int, float, str)

"""What a new entry says of itself, from the submitter's words and from this machine."""

from __future__ import annotations

import ast
import json
import platform
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from igibench import __version__
from igibench.board.record import FORMAT, METHOD_FILE, About, Declarations, validating
from igibench.errors import IgibenchError
from igibench.methods.registry import BUILT_IN
from igibench.runs.candidates import candidates
from igibench.runs.recipe import InFile, Recipe
from igibench.scoring.evaluator import EVALUATOR_VERSION

CONTRIBUTORS = "igibench contributors"
LIBRARIES = ("numpy", "scipy", "scikit-learn", "torch", "torch-geometric")


@dataclass(frozen=True)
class Source:
    """How an entry names its method, and the text of the method's file if that is all of it."""

    method: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    code: bytes | None = None


def source(method: str) -> Source:
    (candidate,) = candidates(method, {}, packed=False)
    recipe = candidate.recipe
    assert isinstance(recipe, Recipe)
    try:
        options = json.loads(json.dumps(recipe.options, allow_nan=False))
    except (TypeError, ValueError):
        raise IgibenchError(
            f"The options of {method} cannot be recorded: use finite numbers, text and lists."
        ) from None
    if not isinstance(recipe.source, InFile):
        return Source(candidate.name.partition("[")[0], options)
    path = recipe.source.path
    if _imports_neighbours(path):
        return Source(None, options)
    return Source(f"{METHOD_FILE}:{recipe.source.attribute}", options, path.read_bytes())


def _imports_neighbours(path: Path) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
    except (SyntaxError, ValueError):
        return False  # Running it says what is wrong.
    modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    tops = {module.partition(".")[0] for module in modules} - {"", "igibench", path.stem}
    return any(
        (path.parent / f"{top}.py").is_file() or any((path.parent / top).glob("*.py"))
        for top in tops
    )


def about(source: Source, said: Mapping[str, Any], *, ran_here: bool, device: str) -> About:
    """`said` has fields of `About`, which replace what can be found out; None is left unsaid."""
    fields: dict[str, Any] = {
        "format": FORMAT,
        "method": source.method,
        "options": source.options,
        "family": "other",
        "built_in": False,
        "declarations": dict.fromkeys(Declarations.model_fields, False),
        "created": datetime.now(UTC).date().isoformat(),
        "hardware": _hardware(device) if ran_here else "not stated",
        "versions": {"igibench": __version__} | (_versions() if ran_here else {}),
        "evaluator_version": EVALUATOR_VERSION,
    }
    said = {key: value for key, value in said.items() if value is not None}
    known = BUILT_IN.get(source.method or "")
    if known and said.get("name", source.method) == source.method and not source.options:
        fields |= {"name": source.method, "authors": CONTRIBUTORS, "description": known.summary}
        said |= {"built_in": True, "family": known.family}
    fields |= said
    if missing := [key for key in ("name", "authors", "description") if key not in fields]:
        raise IgibenchError(f"The entry needs more: give --{' and --'.join(missing)}.")
    with validating("The entry"):
        return About.model_validate(fields)


def _versions() -> dict[str, str]:
    found = {name: each.version for name in LIBRARIES for each in distributions(name=name)}
    return {"python": platform.python_version(), **found}


def _hardware(device: str) -> str:
    facts = Path("/proc/cpuinfo")
    text = facts.read_text(encoding="utf-8") if facts.is_file() else ""
    model = re.search(r"model name\s*: (.+)", text)
    parts = [model[1].strip() if model else platform.machine(), platform.system()]
    if device.startswith("cuda"):
        import torch

        device = torch.cuda.get_device_name(device) if torch.cuda.is_available() else device
    return ", ".join(parts + [device] * (device != "cpu"))

"""Names that carry options, such as `gin-cam[width=32]` or `sbm-majority[seed=7,setting=seen]`."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from igibench.errors import IgibenchError

_WORDS = {"true": True, "false": False, "none": None}
_NEXT_OPTION = re.compile(r""",(?=\s*[\w-]+\s*=)(?=(?:[^'"]|'[^']*'|"[^"]*")*$)""")


def parse_name(name: str) -> tuple[str, dict[str, Any]]:
    """Split a name from its options. A value is a Python literal, or else plain text."""
    match = re.fullmatch(r"([^\[]*)\[(.*)\]", name.strip())
    if not match:
        return name.strip(), {}
    options: dict[str, Any] = {}
    for item in _NEXT_OPTION.split(match[2]) if match[2].strip() else ():
        key, _, value = (part.strip() for part in item.partition("="))
        key = key.replace("-", "_")
        if not key.isidentifier() or not value or key in options:
            raise IgibenchError(
                f"Cannot read the options in {name!r}: write each once, as name[key=1,other=2]."
            )
        options[key] = _read(value)
    return match[1].strip(), options


def format_name(base: str, options: Mapping[str, Any]) -> str:
    """The one spelling of a name with these options, which `parse_name` reads back."""
    items = ",".join(f"{key}={_write(options[key])}" for key in sorted(options))
    return f"{base}[{items}]" if items else base


def _read(text: str) -> Any:
    try:
        return _WORDS[text.lower()] if text.lower() in _WORDS else ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return text


def _write(value: Any) -> str:
    if isinstance(value, str):
        plain = re.fullmatch(r"[\w./-]+", value) and _read(value) == value
        return value if plain else repr(value)
    if isinstance(value, list | tuple):
        items = ",".join(repr(each) if isinstance(each, str) else _write(each) for each in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    return str(getattr(value, "__name__", value))

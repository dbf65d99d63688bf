"""Dataset names that carry options, such as `sbm-majority[seed=7,setting=seen]`."""

import re
from collections.abc import Mapping

from igibench.errors import IgibenchError


def join_name(base: str, options: Mapping[str, object]) -> str:
    """The one way to write `base` with these options."""
    listed = ",".join(f"{key}={options[key]}" for key in sorted(options))
    return f"{base}[{listed}]" if listed else base


def split_name(name: str) -> tuple[str, dict[str, str]]:
    """A name's dataset and its options, as text."""
    base, bracket, rest = name.strip().partition("[")
    items = [item for item in rest.removesuffix("]").split(",") if item.strip()]
    pairs = [re.fullmatch(r"\s*([\w-]+)\s*=\s*([^\s=\[\]]+)\s*", item) for item in items]
    options = {pair[1]: pair[2] for pair in pairs if pair}
    if len(options) < len(items) or (bracket and not rest.endswith("]")):
        raise IgibenchError(
            f"Cannot read the options in {name!r}: give each once, "
            "as in 'sbm-majority[seed=7,setting=seen]'."
        )
    return base.strip(), options

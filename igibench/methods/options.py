"""Built-in methods are dataclasses, whose fields are their options."""

import math
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any, Literal, get_args, get_origin

from igibench.errors import IgibenchError, check_choice


def within(default: Any, least: float = 0, most: float = math.inf) -> Any:
    """A numeric option with these bounds. Any other numeric option must be above 0."""
    return field(default=default, metadata={"bounds": (least, most)})


@dataclass(kw_only=True, eq=False)
class Options:
    """Refuses a bad option when the method is made, rather than part-way through a run."""

    def __post_init__(self) -> None:
        for option in fields(self):
            value, kind = getattr(self, option.name), option.type
            if get_origin(kind) is Literal:
                check_choice(option.name, value, get_args(kind))
            elif kind is bool and not isinstance(value, bool):
                raise IgibenchError(f"{option.name} must be true or false, not {value!r}.")
            elif kind in (int, float):
                least, most = option.metadata.get("bounds", (math.ulp(0), math.inf))
                numeric = isinstance(value, Integral if kind is int else Real)
                if isinstance(value, bool) or not numeric or not least <= value <= most:
                    span = "above 0" if 0 < least < 1e-300 else f"of at least {least}"
                    span += f" and at most {most}" if most < math.inf else ""
                    what = "a whole number" if kind is int else "a number"
                    raise IgibenchError(f"{option.name} must be {what} {span}, not {value!r}.")

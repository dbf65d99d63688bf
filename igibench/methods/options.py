"""Built-in methods are dataclasses, whose fields are their options."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from numbers import Integral, Real
from typing import Any, ClassVar, Literal, Self, get_args, get_origin, get_type_hints

from igibench.errors import IgibenchError, check_choice


def within(default: Any, least: float = 0, most: float = math.inf) -> Any:
    """A numeric option with these bounds. Any other numeric option must be above 0."""
    return field(default=default, metadata={"bounds": (least, most)})


@dataclass(kw_only=True, eq=False)
class Options:
    """Refuses a bad option when the method is made, rather than part-way through a run."""

    def __post_init__(self) -> None:
        kinds = get_type_hints(type(self))
        # A subclass that only changes an option's default keeps the option's bounds.
        bounds = {
            option.name: option.metadata["bounds"]
            for owner in reversed(type(self).__mro__[:-1])
            if is_dataclass(owner)
            for option in fields(owner)
            if "bounds" in option.metadata
        }
        for option in fields(self):
            value, kind = getattr(self, option.name), kinds[option.name]
            if get_origin(kind) is Literal:
                check_choice(option.name, value, get_args(kind))
            elif kind is bool and not isinstance(value, bool):
                raise IgibenchError(f"{option.name} must be true or false, not {value!r}.")
            elif kind in (int, float):
                least, most = bounds.get(option.name, (math.ulp(0), math.inf))
                numeric = isinstance(value, Integral if kind is int else Real)
                if isinstance(value, bool) or not numeric or not least <= value <= most:
                    span = "above 0" if 0 < least < 1e-300 else f"of at least {least}"
                    span += f" and at most {most}" if most < math.inf else ""
                    what = "a whole number" if kind is int else "a number"
                    raise IgibenchError(f"{option.name} must be {what} {span}, not {value!r}.")


@dataclass(kw_only=True, eq=False)
class Published(Options):
    """With `published`, every option that is not given takes its value in `PUBLISHED`."""

    PUBLISHED: ClassVar[Mapping[str, Any]] = {}

    published: bool = False

    def __new__(cls, **given: Any) -> Self:
        # Only here can an option that was given be told from one left at its default.
        self = super().__new__(cls)
        if given.get("published") is True:
            vars(self)["_preset"] = {
                name: value for name, value in cls.PUBLISHED.items() if name not in given
            }
        return self

    def __post_init__(self) -> None:
        vars(self).update(vars(self).pop("_preset", {}))
        super().__post_init__()

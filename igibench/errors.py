"""The errors that igibench raises on purpose."""

import difflib
from collections.abc import Iterable


class IgibenchError(ValueError):
    """A mistake that the user can mend. The message names the cause and the remedy."""


class NotApplicable(IgibenchError):  # noqa: N818
    """Raised at the start of a method's `fit` to say that it cannot do this kind of task."""


def unknown_name(kind: str, name: object, known: Iterable[str]) -> IgibenchError:
    """The error for a name that is not in `known`, suggesting the nearest ones."""
    names = list(known)
    nearest = difflib.get_close_matches(str(name).strip().lower(), names, n=3, cutoff=0.55)
    if nearest:
        remedy = f"did you mean {' or '.join(map(repr, nearest))}?"
    else:
        remedy = f"choose from {', '.join(names)}." if names else "there are none to choose from."
    return IgibenchError(f"Unknown {kind} {name!r}: {remedy}")


def check_choice(kind: str, name: object, known: Iterable[str]) -> None:
    """Raise `unknown_name` unless `name` is one of `known`."""
    names = list(known)
    if name not in names:
        raise unknown_name(kind, name, names)

"""`Recipe`: how to make a fresh copy of a method, in whichever process runs it."""

import copy
import importlib.util
import inspect
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from igibench.errors import IgibenchError, check_choice
from igibench.methods.registry import Entry


@dataclass(frozen=True)
class InFile:
    """A method that a Python file defines."""

    path: Path
    attribute: str
    text: bytes

    def load(self) -> Any:
        """Run the file anew, so that no run sees what another did to its globals."""
        if str(self.path.parent) not in sys.path:
            sys.path.insert(0, str(self.path.parent))
        spec = importlib.util.spec_from_file_location("igibench_method_file", self.path)
        assert spec is not None
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        exec(compile(self.text, self.path, "exec", dont_inherit=True), vars(module))
        if not hasattr(module, self.attribute):
            classes = [
                name
                for name, value in vars(module).items()
                if hasattr(value, "fit") and getattr(value, "__module__", None) == spec.name
            ]
            check_choice(f"class in {self.path.name}", self.attribute, classes)
        return getattr(module, self.attribute)


@dataclass(frozen=True)
class Recipe:
    """`source` is an `Entry`, an `InFile`, a class or function that makes a method, or a method."""

    source: Any
    options: Mapping[str, Any]

    def load(self) -> Any:
        """Import what makes the method."""
        return self.source.load() if isinstance(self.source, Entry | InFile) else self.source

    def make(self, loaded: Any) -> Any:
        return loaded(**copy.deepcopy(self.options)) if is_maker(loaded) else copy.deepcopy(loaded)

    def check(self, name: str) -> None:
        """Raise an `IgibenchError` if the method cannot be found, or cannot take these options."""
        try:
            loaded = self.load()
        except IgibenchError:
            raise
        except (Exception, SystemExit) as error:
            raise IgibenchError(f"Mend {name}, which cannot be loaded: {brief(error)}") from error
        if is_maker(loaded):
            self._check_signature(name, inspect.signature(loaded))
        elif self.options:
            raise IgibenchError(f"{name} is an instance, which takes no options: pass its class.")
        try:
            method = self.make(loaded)
        except (Exception, SystemExit) as error:
            if self.options and isinstance(error, TypeError | ValueError):
                raise IgibenchError(f"{name} refuses its options: {error}") from error
            return  # A fault in the method's own code: its runs will fail, with a traceback.
        for needed in ("fit", "predict"):
            if not callable(getattr(method, needed, None)):
                raise IgibenchError(
                    f"{name} has no {needed}: a method needs fit(train, valid, context) "
                    "and predict(graphs)."
                )

    def _check_signature(self, name: str, signature: inspect.Signature) -> None:
        if all(each.kind != each.VAR_KEYWORD for each in signature.parameters.values()):
            for option in self.options:
                check_choice(f"option of {name}", option, signature.parameters)
        try:
            signature.bind(**self.options)
        except TypeError as error:
            raise IgibenchError(
                f"{name} cannot be made ({error}): give it in the options, or give it a default."
            ) from error


def is_maker(source: object) -> bool:
    """Whether `source` is called to get a method, as opposed to being one."""
    return isinstance(source, type | partial) or inspect.isfunction(source)


def brief(error: BaseException) -> str:
    """An exception in one line."""
    text = " ".join(str(error).split())
    if isinstance(error, IgibenchError):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__

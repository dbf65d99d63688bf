"""Send a user's objects to a worker exactly as they are in memory, and the same way each time.

The bytes are never stored. Their digest is how the run cache recognises code and state.
"""

import contextlib
import importlib
import io
import pickle
import re
import sys
from typing import Any

import cloudpickle

from igibench.runs.sources import is_local


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.imports: set[str] = set()
        self._sets: dict[int, tuple[int, object]] = {}

    def persistent_id(self, value: Any) -> object:
        """Sort sets of text, whose order differs between processes. The number tells them apart."""
        if type(value) not in (set, frozenset) or any(type(each) is not str for each in value):
            return None
        number, _ = self._sets.setdefault(id(value), (len(self._sets), value))
        return number, type(value), sorted(value)

    def reducer_override(self, value: Any) -> Any:
        reduced = super().reducer_override(value)
        if not isinstance(value, type) or reduced is NotImplemented:
            return reduced
        if any(base.__name__ == "MessagePassing" for base in value.__mro__):
            self.imports.add(value.__module__)  # PyG looks up the module of each of its layers.
        # cloudpickle tags a class with a random id. Without it the bytes repeat, and each load
        # makes a new class, so class attributes do not carry over from one run to the next.
        make, arguments, *rest = reduced
        return make, tuple(None if _is_tag(each) else each for each in arguments), *rest


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self._sets: dict[int, object] = {}

    def persistent_load(self, saved: Any) -> object:
        number, kind, items = saved
        return self._sets.setdefault(number, kind(items))


def _is_tag(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) is not None


def _dumps(value: object) -> bytes:
    file = io.BytesIO()
    pickler = _Pickler(file)
    pickler.dump(value)
    return pickle.dumps((sorted(pickler.imports), file.getvalue()))


def pack(value: object) -> bytes:
    """Pickle `value` with the code and globals that it uses from the user's own modules."""
    already = cloudpickle.list_registry_pickle_by_value()
    local = [
        module
        for name, module in list(sys.modules.items())
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
        and file.endswith(".py")
        and module.__name__ == name
        and name not in already
        and is_local(file)
    ]
    for module in local:
        cloudpickle.register_pickle_by_value(module)
    try:
        with contextlib.suppress(TypeError, pickle.PicklingError):
            return _dumps(value)
    finally:
        for module in local:
            cloudpickle.unregister_pickle_by_value(module)
    # A module holds something that cannot travel, such as a lock: the worker imports it instead.
    return _dumps(value)


def unpack(packed: bytes) -> Any:
    imports, body = pickle.loads(packed)
    for name in imports:
        importlib.import_module(name)
    return _Unpickler(io.BytesIO(body)).load()

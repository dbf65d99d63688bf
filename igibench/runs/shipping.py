"""Send a user's objects to a worker exactly as they are in memory, and the same way each time.

The user's own modules that the objects import go with them, so a worker needs none on its disk.
The bytes are never stored. Their digest is how the run cache recognises code and state.
"""

import contextlib
import importlib.util
import inspect
import io
import pickle
import re
import sys
from dataclasses import dataclass
from importlib.machinery import ModuleSpec
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from igibench.methods.registry import Entry
from igibench.runs.imports import Source, find_source, imported_by, lineage, loaded_modules
from igibench.runs.recipe import InFile

_PLACE = ("__file__", "__package__", "__path__")
_MACHINERY = {"__builtins__", "__cached__", "__loader__", "__spec__", "__warningregistry__"}


@dataclass(frozen=True)
class Packed:
    """`payload` holds the objects. `left` names the caller's own modules that it does not hold."""

    payload: bytes
    left: tuple[str, ...]


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Pickles `modules` by value, and notes which modules the pickled code may import."""

    def __init__(self, modules: dict[str, ModuleType], refused: tuple[type, ...]) -> None:
        self.file = io.BytesIO()
        super().__init__(self.file)
        self.wanted: list[str] = []
        self.layers: set[str] = set()
        self.folders: list[str] = []
        self._refused = refused
        self._sets: dict[int, tuple[int, object]] = {}
        self._modules = {id(each): name for name, each in modules.items()}
        self._globals = {id(vars(each)): name for name, each in modules.items()}

    def persistent_id(self, value: Any) -> object:
        if name := self._modules.get(id(value)):
            self.wanted += lineage(name)
            return "module", name
        if name := self._globals.get(id(value)):
            return "globals", name, {key: value[key] for key in _PLACE if key in value}
        if type(value) not in (set, frozenset) or any(type(each) is not str for each in value):
            return None
        # Sets of text have another order in each process. The number tells equal sets apart.
        number, _ = self._sets.setdefault(id(value), (len(self._sets), value))
        return "set", number, type(value), sorted(value)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, self._refused):
            raise pickle.PicklingError("it holds a Dataset, whose truth must stay here")
        reduced = super().reducer_override(value)
        self._note(value, by_name=reduced is NotImplemented)
        if reduced is NotImplemented:
            return reduced
        make, arguments, *rest = reduced
        if isinstance(value, type):
            # cloudpickle tags a class with a random id. Without it the bytes repeat.
            arguments = tuple(None if _is_tag(each) else each for each in arguments)
        elif isinstance(value, FunctionType) and id(value.__globals__) in self._globals:
            # A function shares its module's variables, where cloudpickle would give it copies.
            arguments = tuple(value.__globals__ if type(it) is dict else it for it in arguments)
        return make, arguments, *rest

    def _note(self, value: Any, *, by_name: bool) -> None:
        if isinstance(value, InFile):
            self.folders.append(str(value.path.parent))
            self.scan(Source(str(value.path), value.text, None), None)
        elif isinstance(value, Entry):
            self.wanted += lineage(value.target.partition(":")[0])
        elif isinstance(value, ModuleType):
            self.wanted += lineage(value.__name__)
        elif isinstance(value, type | FunctionType) and by_name:
            self.wanted += lineage(str(value.__module__))
        elif isinstance(value, FunctionType):
            self.scan(value.__code__, value.__globals__.get("__package__"))
        elif isinstance(value, type) and any(
            base.__name__ == "MessagePassing" for base in value.__mro__
        ):
            self.layers.add(value.__module__)  # PyG looks up the module of each of its layers.
            self.wanted += lineage(value.__module__)[:-1]

    def scan(self, code: CodeType | Source, package: str | None) -> None:
        with contextlib.suppress(SyntaxError, ValueError):  # The worker reports it.
            self.wanted += imported_by(
                code.compiled() if isinstance(code, Source) else code, package
            )


class _Unpickler(pickle.Unpickler):
    def __init__(self, body: bytes, modules: dict[str, ModuleType]) -> None:
        super().__init__(io.BytesIO(body))
        self._modules = modules
        self._sets: dict[int, object] = {}

    def persistent_load(self, saved: Any) -> object:
        kind, key, *more = saved
        if kind == "set":
            return self._sets.setdefault(key, more[0](more[1]))
        module = self._modules.setdefault(key, ModuleType(key))
        vars(module).update(*more)
        return module if kind == "module" else vars(module)


def _is_tag(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{32}", value) is not None


def pack(value: object, refused: tuple[type, ...] = ()) -> Packed:
    """Pickle `value` with what it uses of the user's own modules, and no `refused` object."""
    loaded = loaded_modules()
    added = loaded.keys() - cloudpickle.list_registry_pickle_by_value()
    for name in added:
        cloudpickle.register_pickle_by_value(loaded[name])
    try:
        with contextlib.suppress(Exception):
            return _pack(value, loaded, loaded, refused)
    finally:
        for name in added:
            cloudpickle.unregister_pickle_by_value(loaded[name])
    # A module holds something that cannot travel, such as a lock. So modules go as their text,
    # with those of their variables that can.
    return _pack(value, loaded, {}, refused)


def _pack(
    value: object,
    loaded: dict[str, ModuleType],
    by_value: dict[str, ModuleType],
    refused: tuple[type, ...],
) -> Packed:
    pickler = _Pickler(by_value, refused)
    pickler.dump(value)
    whole: list[str] = []
    texts: dict[str, tuple[Source, dict[str, bytes]]] = {}
    seen = {"__main__"}

    def send_text(name: str) -> None:
        if source := find_source(name, pickler.folders):
            pickler.scan(source, name if source.folders else name.rpartition(".")[0])
            variables = {}
            for key, each in _variables(loaded.get(name)).items():
                if not (_is_code(each) or type(each) is object):
                    with contextlib.suppress(Exception):
                        (one := _Pickler({}, refused)).dump(each)
                        variables[key] = one.file.getvalue()
                        pickler.wanted += one.wanted
            texts[name] = source, variables

    while pickler.wanted or pickler.layers - seen - texts.keys():
        if not pickler.wanted:
            send_text(name := min(pickler.layers - seen - texts.keys()))
            seen.add(name)
        elif (name := pickler.wanted.pop(0)) not in seen:
            seen.add(name)
            if name in by_value:
                whole.append(name)
                pickler.dump(_variables(by_value[name]))
            else:
                send_text(name)
    payload = pickle.dumps((whole, texts, sorted(pickler.layers), pickler.file.getvalue()))
    return Packed(payload, tuple(sorted(loaded.keys() - seen)))


def _variables(module: ModuleType | None) -> dict[str, Any]:
    return (
        {key: each for key, each in vars(module).items() if key not in _MACHINERY} if module else {}
    )


def _is_code(value: object) -> bool:
    return isinstance(value, type | ModuleType) or inspect.isroutine(value)


@dataclass
class _Importer:
    """Imports the modules that came as text."""

    texts: dict[str, tuple[Source, dict[str, bytes]]]
    left: tuple[str, ...]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in self.left:
            raise ImportError(
                f"{name} is loaded in your process, and was not sent with the method: name it in "
                "an import statement in the method's code."
            )
        if name not in self.texts:
            return None
        source = self.texts[name][0]
        spec = ModuleSpec(name, self, origin=source.file)  # type: ignore[arg-type]
        spec.submodule_search_locations, spec.has_location = source.folders, bool(source.file)
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        source, variables = self.texts[module.__name__]
        exec(source.compiled(), vars(module))
        vars(module).update({key: _Unpickler(each, {}).load() for key, each in variables.items()})


def unpack(packed: Packed) -> Any:
    """Load the objects, and make their modules this process's own. For workers only."""
    whole, texts, layers, body = pickle.loads(packed.payload)
    sys.meta_path.insert(0, _Importer(texts, packed.left))
    modules = {name: importlib.util.module_from_spec(ModuleSpec(name, None)) for name in whole}
    sys.modules.update(modules)
    unpickler = _Unpickler(body, modules)
    value = unpickler.load()
    for name in whole:
        vars(modules[name]).update(unpickler.load())
    for name in whole:
        parent, _, last = name.rpartition(".")
        if parent:  # A package without an `__init__.py` came as text, and lacks its modules.
            vars(importlib.import_module(parent)).setdefault(last, modules[name])
    for name in layers:
        importlib.import_module(name)
    return value

"""The files and variables that a user's method reads, so that the run cache notices a change."""

import hashlib
import os
import site
import sys
import sysconfig
import time
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parents[1]
_VARIABLE = "$"  # Marks the name of an environment variable among absolute paths.
_INSTALLED = "@"  # Marks a path that is relative to `sys.path`.
_SYSTEM = ("/proc", "/sys", "/dev", "/etc")


@cache
def _not_local() -> tuple[str, ...]:
    folders = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    folders += [*site.getsitepackages(), site.getusersitepackages(), str(PACKAGE), *_SYSTEM]
    # Packages can be installed anywhere on the path, as on clusters.
    folders += [each for each in sys.path if each and any(Path(each).glob("*.dist-info"))]
    return tuple(f"{form}{os.sep}" for each in folders for form in (each, Path(each).resolve()))


def is_local(path: str) -> bool:
    """Whether a file is the user's own, and not part of Python, igibench or another package."""
    return not path.startswith(_not_local())


def stamp(path: str) -> str:
    """A text that changes when the file does: a local file's digest, another's size and date."""
    if path.startswith(_VARIABLE):
        value = repr(os.environ.get(path.removeprefix(_VARIABLE)))
        return hashlib.sha256(value.encode()).hexdigest()
    if not Path(path).is_file():
        return "missing"
    status = Path(path).stat()
    if not is_local(path):
        return f"{status.st_size}:{status.st_mtime_ns}"
    # File clocks are coarse, so the dates of a file that was just written prove nothing.
    settled = time.time() - status.st_ctime > 3
    digest = _digest if settled else _digest.__wrapped__
    return digest(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)
def _digest(path: str, version: tuple[int, ...]) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def portable(sources: dict[str, str]) -> dict[str, str]:
    """`sources` for another machine: installed files by their place on the path, and content."""
    roots = sorted((Path(each) for each in sys.path if each), key=lambda root: -len(root.parts))
    found = {}
    for path, then in sources.items():
        root = next((root for root in roots if Path(path).is_relative_to(root)), None)
        if root and not is_local(path) and Path(path).is_file():
            found[_INSTALLED + Path(path).relative_to(root).as_posix()] = _content(Path(path))
        elif not path.startswith(str(PACKAGE)):
            found[path] = then
    return found


def as_found_here(sources: dict[str, str]) -> dict[str, str]:
    """Undo `portable`. A file that differs here keeps a stamp that never matches."""
    found = {}
    for path, then in sources.items():
        if path.startswith(_INSTALLED):
            places = (Path(root, path.removeprefix(_INSTALLED)).absolute() for root in sys.path)
            here = next((place for place in places if place.is_file()), None)
            if here and _content(here) == then:
                path, then = str(here), stamp(str(here))
        found[path] = then
    return found


def _content(path: Path) -> str:
    return _digest(str(path), (path.stat().st_size, path.stat().st_mtime_ns))


class Watcher:
    """Stamps each local file, code or data, as this process first reads it. For workers only."""

    def __init__(self) -> None:
        self._read: dict[str, str] = {}
        self._known: set[str] = set()
        _not_local()  # Found now, since the hook must not start imports of its own.
        sys.dont_write_bytecode = True
        sys.addaudithook(self._hear)
        self._watch_environment()

    def _watch_environment(self) -> None:
        """Also stamp the environment variables that the user's own code reads."""
        kind: Any = type(os.environ)
        get = kind.__getitem__
        at_start = {name: stamp(_VARIABLE + name) for name in os.environ}
        unset = stamp(_VARIABLE)

        def watched(environment: object, name: str) -> str:
            caller: Any = sys._getframe(1)
            while caller.f_back and caller.f_code.co_filename.startswith("<frozen"):
                caller = caller.f_back
            if isinstance(name, str) and is_local(caller.f_code.co_filename):
                self._read[_VARIABLE + name] = at_start.get(name, unset)
            return get(environment, name)

        kind.__getitem__ = watched

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            self._note(os.fsdecode(arguments[0]), writing=bool(arguments[2] & os.O_CREAT))
        elif event == "import" and arguments[1]:  # A compiled extension.
            self._note(arguments[1], writing=False)

    def _note(self, name: str, *, writing: bool) -> None:
        path = str(Path(name).absolute())
        if not is_local(path):
            return
        if path.endswith(".pyc") and "__pycache__" in path:
            # Python trusts bytecode by date, to the second. Refused, it reads the source instead.
            raise FileNotFoundError(path)
        if path not in self._known:
            self._known.add(path)
            if not writing:
                self._read[path] = stamp(path)

    def stamps(self, own_package: str) -> dict[str, str]:
        """The files read so far, one of each installed package, and all those of `own_package`."""
        installed = {
            file: stamp(file)
            for name, module in list(sys.modules.items())
            if ("." not in name or name.startswith(f"{own_package}."))
            and name not in sys.stdlib_module_names
            and isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str)
            and not is_local(file)
        }
        return installed | self._read

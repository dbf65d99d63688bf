"""Where igibench keeps and finds files."""

import os
import shutil
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from igibench.errors import IgibenchError


def home() -> Path:
    """The cache folder: `IGIBENCH_HOME`, or the user's usual one."""
    chosen = os.environ.get("IGIBENCH_HOME") or platformdirs.user_cache_dir("igibench")
    return Path(chosen).expanduser().absolute()


def shipped(name: str) -> Path:
    """A top-level folder of the repository, which a wheel carries inside the package."""
    package = Path(__file__).parent
    return package / "_shipped" / name if (package / "_shipped").is_dir() else package.parent / name


def probe(path: Path) -> None:
    """Raise now the `OSError` that writing this file would raise after a long job."""
    nearest = next(each for each in path.absolute().parents if each.exists())
    tempfile.TemporaryFile(dir=nearest).close()
    if path.exists():
        path.open("ab").close()


def write_generated(files: Mapping[Path, str], mark: str, remedy: str) -> list[Path]:
    """Write the files that have changed, and return them.

    A file without `mark` in it is someone's own: then none is written.
    """
    old = {path: path.read_bytes() for path in files if path.exists()}
    for path, content in old.items():
        if mark.encode() not in content:
            raise IgibenchError(f"{path} was not {mark[0].lower()}{mark[1:]}: {remedy}.")
    changed = [path for path, text in files.items() if text.encode() != old.get(path)]
    for path in changed:
        with atomic(path) as draft:
            draft.write_bytes(files[path].encode())
    return changed


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write. It replaces `path` only if the block finishes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}{path.suffix}")
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: Path, *, replace: bool = False) -> Iterator[Path]:
    """Yield a hidden folder to fill. It becomes `path` only if the block finishes."""
    draft = path.with_name(f".{uuid.uuid4().hex}")
    old = path.with_name(f"{draft.name}-old")
    draft.mkdir(parents=True)
    try:
        yield draft
        if replace and path.exists():
            path.rename(old)
        draft.rename(path)
    finally:
        if old.exists() and not path.exists():
            old.rename(path)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)

"""Where igibench keeps and finds files."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def home() -> Path:
    """The cache folder: `IGIBENCH_HOME`, or the user's usual one."""
    chosen = os.environ.get("IGIBENCH_HOME") or platformdirs.user_cache_dir("igibench")
    return Path(chosen).expanduser().absolute()


def shipped(name: str) -> Path:
    """A top-level folder of the repository, which a wheel carries inside the package."""
    package = Path(__file__).parent
    return package / "_shipped" / name if (package / "_shipped").is_dir() else package.parent / name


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

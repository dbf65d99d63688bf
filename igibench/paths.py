"""Where igibench keeps and finds files."""

import os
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

"""Fetch raw files, checked against their pinned SHA-256."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from igibench.data.manifest import Source
from igibench.errors import IgibenchError
from igibench.paths import home

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 20.0
RETRIES = 2


def fetch(source: Source) -> Path:
    """The local copy of a raw file. It is fetched again if it is missing or damaged."""
    import pooch

    base = os.environ.get("IGIBENCH_MIRROR") or HOST
    downloader: Callable[..., Any]
    if base.lower().startswith(("http://", "https://")):
        address = f"{base.rstrip('/')}/{source.path}"
        downloader, retries = pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS), RETRIES
    else:
        address = str(Path(base).expanduser() / source.path)
        downloader, retries = lambda origin, target, _: shutil.copyfile(origin, target), 0
    name = f"{source.sha256[:16]}-{Path(source.path).name}"
    folder = home() / "downloads"
    files = pooch.Pooch(folder, "", {name: source.sha256}, {name: address}, retries)
    logger = pooch.get_logger()
    level = logger.level
    logger.setLevel("WARNING")
    try:
        return Path(files.fetch(name, downloader=downloader))
    except (OSError, ValueError) as error:
        raise IgibenchError(
            f"Could not fetch {address} ({_cause(error)}): try again, or set IGIBENCH_MIRROR "
            "to a folder or URL that holds the original file."
        ) from error
    finally:
        logger.setLevel(level)


def _cause(error: Exception) -> str:
    if not isinstance(error, OSError):
        return "its SHA-256 is not the pinned one"
    if (response := getattr(error, "response", None)) is not None:
        return f"the server answered {response.status_code}"
    return error.strerror or "the connection failed, stalled or was cut short"

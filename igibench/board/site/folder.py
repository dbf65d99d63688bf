"""The site's folder. It is replaced whole, and only if igibench wrote every file in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from igibench.errors import IgibenchError
from igibench.paths import atomic_folder

CONTENTS = "igibench-site.json"
FORMAT = 1
_LITTER = (".DS_Store", "Thumbs.db")  # File managers leave these in any folder that they show.


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield a draft to fill. It becomes `folder` only if the block finishes."""
    target = folder.resolve()
    if Path.cwd().is_relative_to(target):
        raise IgibenchError(
            f"The site would replace {target}, which you are in: give --site a new folder."
        )
    _check(target)
    with atomic_folder(target, replace=True) as draft:
        yield draft
        contents = {"format": FORMAT, "files": sorted(_files(draft))}
        (draft / CONTENTS).write_text(json.dumps(contents, indent=0) + "\n", encoding="utf-8")
        _check(target)  # A file may have been put there meanwhile.


def _files(folder: Path) -> Iterator[str]:
    """Everything inside, folders included."""
    for path in folder.rglob("*"):
        if path.name not in _LITTER:
            yield path.relative_to(folder).as_posix()


def _written(folder: Path) -> set[str]:
    """The files of the site that is there. Any other folder has none."""
    try:
        contents = json.loads((folder / CONTENTS).read_bytes())
        return {CONTENTS, *contents["files"]} if contents["format"] == FORMAT else set()
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()


def _check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise IgibenchError(f"{folder} is a file: give --site a new or empty folder.")
    ours = _written(folder)
    if other := next((name for name in _files(folder) if name not in ours), None):
        raise IgibenchError(
            f"{folder} holds {other}, which igibench does not know as part of a site: move it "
            "away, or give --site a new or empty folder."
        )

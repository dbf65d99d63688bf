"""Which reader a source goes to."""

import os
from pathlib import Path
from typing import Any

from igibench.data.readers import files, molecules
from igibench.data.readers.reading import Reading, Request


def dispatch(source: Any, request: Request) -> Reading:
    if not isinstance(source, str | os.PathLike):
        return molecules.from_table(files.from_frame(source), request)
    path = Path(source).expanduser()
    if files.suffix(path) in (".smi", ".smiles", ".ism"):
        return molecules.from_smi(path, request)
    if files.suffix(path) in (".sdf", ".sd"):
        return molecules.from_sdf(path, request)
    return molecules.from_file(path, request)

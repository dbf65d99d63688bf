"""The run cache. It keeps the predictions of finished runs, never scores: those are recomputed."""

import contextlib
import hashlib
import json
import platform
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import numpy as np

from igibench import paths
from igibench.data.dataset import Dataset
from igibench.runs.run import Outcome
from igibench.runs.sources import PACKAGE, stamp
from igibench.scoring.evaluator import EVALUATOR_VERSION

FORMAT = 1
_LIBRARIES = ("numpy", "scipy", "scikit-learn", "torch", "torch-geometric")
# The parts of igibench that decide what a method is shown and what it does.
_OWN_CODE = ("*.py", "methods/**/*.py", "runs/*.py", "data/dataset.py", "data/splits.py")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:40]


def environment() -> str:
    """A digest of what every run depends on."""
    files = sorted(file for pattern in _OWN_CODE for file in PACKAGE.glob(pattern))
    code = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
    versions = [[each.version for each in metadata.distributions(name=name)] for name in _LIBRARIES]
    return digest(FORMAT, EVALUATOR_VERSION, platform.python_version(), versions, code)


class RunCache:
    """One file a run. Beside the predictions it lists the files that the method read."""

    def __init__(self, device: str) -> None:
        self._folder = paths.home() / "runs"
        self._common = digest(environment(), device)

    def check_writable(self) -> None:
        """Fail before a run trains, rather than after."""
        paths.probe(self._folder / "run.npz")

    def path(self, identity: str, data: Dataset, seed: int) -> Path:
        key = digest(self._common, identity, data.fingerprint, data.setting, seed)
        return self._folder / f"{key}.npz"


def read(path: Path, splits: Sequence[str]) -> Outcome | None:
    """The stored run, unless it is missing, damaged, out of date or lacks one of the splits."""
    # Damage shows as any of a dozen errors from zipfile, zlib, json and NumPy.
    with contextlib.suppress(Exception), path.open("rb") as file, np.load(file) as stored:
        record = json.loads(stored["record"].tobytes())
        if (record["format"], record["key"]) == (FORMAT, path.stem) and all(
            stamp(source) == then for source, then in record["sources"].items()
        ):
            predictions = {
                split: {level: stored[f"{split}.{level}"] for level in record["levels"][split]}
                for split in splits
            }
            return Outcome(predictions=predictions, cpu_seconds=record["cpu_seconds"])
    return None


def write(path: Path, outcome: Outcome) -> None:
    record = {
        "format": FORMAT,
        "key": path.stem,
        "cpu_seconds": outcome.cpu_seconds,
        "sources": outcome.sources,
        "levels": {split: list(levels) for split, levels in outcome.predictions.items()},
    }
    arrays = {
        f"{split}.{level}": values
        for split, levels in outcome.predictions.items()
        for level, values in levels.items()
    }
    arrays["record"] = np.frombuffer(json.dumps(record).encode(), dtype=np.uint8)
    with paths.atomic(path) as temporary, temporary.open("wb") as file:
        np.savez(file, **arrays)  # type: ignore[arg-type]

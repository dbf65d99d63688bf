"""How large an entry on `core` gets: python benchmarks/entry_size.py

Each row is five seeds of random predictions, which compress worse than any method's.
"""

import tempfile
from pathlib import Path

import numpy as np

import igibench
from igibench.board.entry_predictions import CORE_BYTES, Sheet
from igibench.board.record import SEEDS

VALUES = {
    "normal": lambda random, shape: random.normal(size=shape),
    "any magnitude": lambda random, shape: (
        random.normal(size=shape) * 10 ** random.uniform(-30, 30, shape)
    ),
    # Float32 would tie the rest, so they are kept as float64.
    "saturated": lambda random, shape: 1 / (1 + np.exp(-random.normal(20, 5, shape))),
    "near 1e-100": lambda random, shape: 1e-100 * random.normal(size=shape),
}


def size(sheet, draw, *, logits, every_level):
    random, classes = np.random.default_rng(0), sheet.data.task.num_classes
    shapes = {
        level: (count, classes) if logits or classes > 2 else (count,)
        for level, count in sheet.counts.items()
        if every_level or level == "node"
    }
    runs = [sheet.score(seed, {k: draw(random, v) for k, v in shapes.items()}) for seed in SEEDS]
    with tempfile.TemporaryDirectory() as folder:
        sheet.write(Path(folder), {run.seed: sheet.narrowed(run) for run in runs})
        return sum(path.stat().st_size for path in Path(folder).rglob("*.parquet"))


if __name__ == "__main__":
    sheets = [Sheet(name) for name in igibench.list_datasets("core")]
    print(f"MB, where the limit is {CORE_BYTES / 1e6:g}.")
    print("values | nodes, a score | nodes, logits | all levels, a score | all levels, logits")
    for name, draw in VALUES.items():
        sizes = [
            sum(size(sheet, draw, logits=logits, every_level=every) for sheet in sheets)
            for every in (False, True)
            for logits in (False, True)
        ]
        print(name, *(f"{each / 1e6:.1f}" for each in sizes), sep=" | ", flush=True)

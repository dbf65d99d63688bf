"""Entries with made-up scores, written as real folders. No dataset is loaded."""

import zlib
from functools import cache

import numpy as np

from igibench.board import entry, entry_files, record
from igibench.data import registry
from igibench.scoring.evaluator import EVALUATOR_VERSION

manifest = cache(registry.manifest)
DECLARED = dict.fromkeys(record.Declarations.model_fields, False)


def random_for(*words):
    return np.random.RandomState(zlib.crc32(" ".join(words).encode()))


def figures(name, dataset, level, graphs):
    """Whole ten-thousandths. Graphs differ much, in the same way for every entry."""
    own = random_for(name, dataset)
    values = level + random_for(dataset).uniform(-0.15, 0.15, graphs)
    values = values + 0.001 * own.randn(5, 1) + 0.01 * own.randn(5, graphs)
    steps = np.rint(values.clip(0, 1) * entry.STEPS).astype(np.int16)
    steps[:, 0] = -1
    return steps


def write(parent, name, level, on, *, graphs=40, failed=(), claims=None, declared=(), **about):
    """An entry that scores near `level`. On the datasets in `failed`, seed 4 fails."""
    datasets, columns = {}, {"dataset": [], "seed": [], "score": []}
    for dataset in on:
        runs = []
        for seed, steps in enumerate(figures(name, dataset, level, graphs)):
            if dataset in failed and seed == 4:
                runs.append({"seed": seed, "status": "failed", "error": about["description"]})
                continue
            score = float(steps[1:].mean() / entry.STEPS)
            metrics = {"score": score, "pooled_ap": score / 2, "subgraph_score": score / 3}
            runs.append({"seed": seed, "status": "ok", "cpu_seconds": seed + 1, "metrics": metrics})
            columns["dataset"] += [dataset] * graphs
            columns["seed"] += [seed] * graphs
            columns["score"] += steps.tolist()
        known = manifest(dataset).model_dump(include={"version", "fingerprint", "setting"})
        if "[" in dataset:
            known["setting"] = dataset.partition("=")[2][:-1]
        datasets[dataset] = known | {"runs": runs} | (claims or {})
    fields = {
        "format": 1,
        "name": name,
        "method": None,
        "family": "other",
        "built_in": False,
        "authors": "A test",
        "description": "Made up.",
        "declarations": DECLARED | dict.fromkeys(declared, True),
        "created": "2027-01-01",
        "hardware": "None",
        "versions": {},
        "evaluator_version": EVALUATOR_VERSION,
        "datasets": datasets,
    }
    folder = parent / name
    folder.mkdir(parents=True, exist_ok=True)
    record.write(record.Record.model_validate(fields | about), folder / record.FILE)
    entry_files.write_table(folder / entry_files.PER_GRAPH, columns)
    example = {"dataset": [on[0]], "graph": [0], "node": [0], "score": [0.0]}
    entry_files.write_table(folder / entry_files.EXAMPLES, example)
    return folder

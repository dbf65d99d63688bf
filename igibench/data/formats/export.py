"""Write a dataset in another ecosystem's format, with a README, whole or not at all."""

import json
import os
import shutil
import textwrap
import uuid
from pathlib import Path

from igibench.data.content import SPLITS
from igibench.data.dataset import Dataset
from igibench.data.describe import describe
from igibench.data.formats import huggingface, text
from igibench.errors import IgibenchError, check_choice

FORMAT = 1
RECORD = "igibench-export.json"
WRITERS = {"huggingface": huggingface.write, "ogb": text.write_ogb, "tu": text.write_tu}
_SETTINGS = {
    "new-graphs": "Train on `train`, and choose among models by the labels of `valid`. Predict one "
    "split at a time, from its graphs and the links inside it, without its labels. The labels of "
    "`test` and the links between splits are hidden.",
    "seen": "Train on and predict all graphs together, with every label and link. The splits only "
    "say whose nodes are scored.",
    "new-nodes": "Train on all graphs, labels and links, but first remove the new nodes and their "
    "edges. Restore them to predict. Give every node a score; only the new ones count.",
}


def export(
    dataset: Dataset, kind: str, folder: str | os.PathLike[str], *, overwrite: bool = False
) -> None:
    """Write `dataset` in the format `kind`. `overwrite` replaces an export, and nothing else."""
    check_choice("format", kind, WRITERS)
    target = Path(folder).expanduser().resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}") if target.name else target
    old = Path(f"{draft}-old")
    try:
        _check_free(target, overwrite=overwrite)
        draft.mkdir(parents=True)
        try:
            _fill(dataset, kind, draft)
            _check_free(target, overwrite=overwrite)
            if target.exists():
                target.rename(old)
            draft.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise IgibenchError(
            f"Cannot export to {folder} ({error.strerror or error}): "
            "choose a new folder in a place that is writable and has room."
        ) from error
    shutil.rmtree(old, ignore_errors=True)


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _check_free(folder: Path, *, overwrite: bool) -> None:
    if folder == Path.cwd():
        raise IgibenchError("An export cannot replace the current folder: name a new one in it.")
    if not folder.exists() or not any(folder.iterdir()):
        return
    try:
        ours = {RECORD, *json.loads((folder / RECORD).read_text(encoding="utf-8"))["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        raise IgibenchError(
            f"{folder} is neither empty nor an earlier export: name a new folder."
        ) from None
    if not overwrite:
        raise IgibenchError(f"{folder} holds an export: name a new folder, or pass --overwrite.")
    if others := [name for name in _files(folder) if name not in ours]:
        raise IgibenchError(
            f"{folder} holds {others[0]}, which is no part of the export: "
            "move it, or name a new folder."
        )


def _fill(dataset: Dataset, kind: str, folder: Path) -> None:
    contents = WRITERS[kind](dataset, folder)
    head = huggingface.front_matter(dataset) if kind == "huggingface" else ""
    (folder / "README.md").write_text(head + _readme(dataset, kind, contents), encoding="utf-8")
    record = {
        "format": FORMAT,
        "ecosystem": kind,
        **describe(dataset),
        "x_levels": dataset.content.x_levels,
        "edge_levels": dataset.content.edge_levels,
        "about": dict(dataset.about),
        "files": _files(folder),
    }
    (folder / RECORD).write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def _readme(dataset: Dataset, kind: str, contents: dict[str, str]) -> str:
    task = dataset.task
    facts = {
        "name": dataset.name,
        **{key: dataset.about.get(key) for key in ("summary", "licence", "citation")},
        "version": str(dataset.version),
        "fingerprint": dataset.fingerprint,
        "rule": task.rule,
    }
    # An indented block, so that a user's text is never read as Markdown or HTML.
    about = "\n".join(
        f"    {key}: {''.join(each if each.isprintable() else ' ' for each in value)}"
        for key, value in facts.items()
        if value
    )
    reading = {
        "huggingface": huggingface.READING,
        "ogb": text.OGB_READING,
        "tu": text.TU_READING.format(prefix=text.tu_prefix(dataset)),
    }[kind]
    rows = "\n".join(f"| `{name}` | {meaning} |" for name, meaning in contents.items())
    sizes = dataset.content.graphs.sizes
    counts = ", ".join(f"{sizes[dataset.index(name)].sum()} for `{name}`" for name in SPLITS)
    score = {
        0: "one score, higher for a higher value",
        2: "one score, higher for class 1, or a logit for each class",
    }.get(task.num_classes, f"a logit for each of the {task.num_classes} classes")
    paragraphs = [
        "## What a method may see",
        f"Nothing in `truth/`: it is for scoring and analysis. The setting is `{dataset.setting}`. "
        + _SETTINGS[dataset.setting],
        "## The order of predictions",
        f"Give each node {score}. Take a split's graphs in the order in which it lists them, and "
        f"each graph's nodes in the order of their rows. That makes this many rows: {counts}. "
        "Optional scores for edges (each direction has its row), subgraphs and graphs go graph by "
        "graph in the same way. `igibench.Evaluator(name).eval(scores, split)` scores them.",
    ]
    return (
        f"# An igibench dataset\n\nFind each node's truth from labels on whole graphs.\n\n{about}\n"
        f"\n## Reading it\n\n{reading}\n\n| Where | What |\n|---|---|\n{rows}\n"
        f"| `{RECORD}` | the task, sizes and fingerprint, for programs |\n\n"
        + "\n\n".join(textwrap.fill(each, 100, break_on_hyphens=False) for each in paragraphs)
        + "\n"
    )

"""Which reader a source goes to."""

import json
import os
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from igibench.data.readers import files, huggingface, molecules, objects, tables
from igibench.data.readers.parts import assemble
from igibench.data.readers.reading import LIMITS, Reading, Request, check_limit, listed
from igibench.data.readers.table import Table
from igibench.errors import IgibenchError

_KINDS = (
    "a table with a SMILES column, a .smi or SDF file, a folder of node, edge and graph tables, "
    "or a TU, OGB or Hugging Face folder"
)


def dispatch(source: Any, request: Request) -> Reading:
    if isinstance(source, str | os.PathLike):
        if not os.fspath(source) or not (path := Path(source).expanduser()).exists():
            raise IgibenchError(
                f"There is no file or folder {listed([source], width=500)}: check the path."
            )
        return _folder(path, request) if path.is_dir() else _file(path, request)
    if _is(source, "pandas", "DataFrame"):
        return _table(files.from_frame(source), request)
    if _is(source, "datasets", "Dataset") or _is(source, "datasets", "DatasetDict"):
        return _table(huggingface.from_object(source), request)
    return _collection(source, request)


def _is(value: Any, module: str, name: str) -> bool:
    """`isinstance` without an import: what was never imported has no instances."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _table(table: Table, request: Request, record: Mapping[str, Any] | None = None) -> Reading:
    if table.find(["edge_index"]) and request.smiles is None:
        return assemble(huggingface.to_parts(table, record or {}, request), request)
    return molecules.from_table(table, request)


def _collection(source: Any, request: Request) -> Reading:
    ids = None
    if isinstance(source, Mapping):
        if source and all(_is(each, "pandas", "DataFrame") for each in source.values()):
            frames = {
                tables.role(name) or name: files.from_frame(each, f"the {name}")
                for name, each in source.items()
            }
            return assemble(tables.from_tables(frames, request), request)
        ids, source = np.fromiter(source, dtype=object), source.values()
    if _is(source, "torch_geometric.data", "Batch"):
        source = source.to_data_list()
    iterable = hasattr(source, "__iter__") or hasattr(source, "__getitem__")
    graphs = list(islice(source, LIMITS["graphs"] + 1)) if iterable else []
    check_limit(len(graphs), "graphs")
    if graphs and all(_is(each, "networkx", "Graph") for each in graphs):
        return assemble(objects.from_networkx(graphs, ids), request)
    if graphs and all(_is(each, "torch_geometric.data", "Data") for each in graphs):
        return assemble(objects.from_pyg(graphs, ids, request), request)
    raise IgibenchError(
        f"Cannot read this {type(source).__name__} as graphs: give a path, a DataFrame, a Hugging "
        "Face dataset, or a list of PyG or networkx graphs."
    )


def _file(path: Path, request: Request) -> Reading:
    kind = files.suffix(path)
    if kind in (".smi", ".smiles", ".ism"):
        return molecules.from_smi(path, request)
    if kind in (".sdf", ".sd"):
        return molecules.from_sdf(path, request)
    if kind in huggingface.SUFFIXES:
        return _table(huggingface.joined(path.name, [("", huggingface.read_file(path))]), request)
    if kind in (*files.TEXT, *files.WORKBOOKS, ""):
        return molecules.from_file(path, request)
    if kind != ".zip":
        raise IgibenchError(f"Cannot read {kind} files: give {_KINDS}.")
    with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as scratch:
        check_limit(sum(each.file_size for each in archive.infolist()), "bytes", path.name)
        check_limit(len(archive.infolist()), "files", path.name)
        try:
            archive.extractall(folder := Path(scratch, path.name))
        except RuntimeError as error:
            raise IgibenchError(f"{path.name} is locked or unusual: unpack it first.") from error
        return _folder(folder, request)


def _folder(folder: Path, request: Request) -> Reading:
    """The data in `folder`, in its `raw/`, or in the one folder that it holds."""
    from igibench.data.readers import raw

    root = folder = folder.resolve()
    record: Mapping[str, Any] = {}
    for _ in range(5):
        paths = [each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))]
        check_limit(len(paths), "files", folder.name)
        if not record:
            root = folder.parent if folder.name == "raw" else folder
            record = _record(folder)
        names = raw.stems(folder)
        if "dataset.yaml" in names and any(folder.glob("data-*.parquet")):
            raise IgibenchError(
                f"{listed([folder.name])} is a saved dataset: score methods on it with `igibench "
                "run`, or write it with `igibench export` and give that folder."
            )
        if "num-node-list" in names:
            return assemble(raw.from_ogb(folder, root, record, request), request)
        if any(name.endswith(raw.INDICATOR) for name in names):
            return assemble(raw.from_tu(folder, root, record, request), request)
        if tables.in_folder(paths):
            return assemble(tables.from_folder(sorted(paths), request), request)
        inner = [path for path in paths if path.is_dir()]
        ours = ("truth", "extra", "split") if record else ()
        inner = [each for each in inner if each.name == "raw"] or [
            each for each in inner if each.name not in ours
        ]
        hub = any(files.suffix(path) in huggingface.SUFFIXES for path in paths)
        if hub or "dataset_dict.json" in names or record.get("ecosystem") == "huggingface":
            return _table(huggingface.from_folder(folder, record, request), request, record)
        if len(paths) == 1 and not inner:
            return _file(paths[0], request)
        if len(inner) != 1:
            break
        folder = inner[0]
    raise IgibenchError(f"Cannot find graphs in the folder {listed([folder.name])}: give {_KINDS}.")


def _record(folder: Path) -> Mapping[str, Any]:
    from igibench.data.formats.export import FORMAT, RECORD

    if not (path := folder / RECORD).exists():
        return {}
    try:
        record = json.loads(files.read_text(path))
        if record["format"] != FORMAT:
            raise ValueError(f"it has format {record['format']}, and not {FORMAT}")
    except (ValueError, LookupError, TypeError) as error:
        raise IgibenchError(f"Cannot read {RECORD} ({error}): export the data again.") from error
    return record

"""A saved dataset: `dataset.yaml`, which its owner may edit, beside one Parquet file.

The Parquet file is named after its fingerprint and `dataset.yaml` is written last, so a folder
holds the old dataset or the new one whenever a save is cut short.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from igibench.data import store
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError, check_choice
from igibench.paths import atomic

FORMAT = 1
RECORD = "dataset.yaml"
MAX_RECORD_BYTES = 1_000_000
ABOUT = ("summary", "task", "licence", "citation", "weaknesses")
_HEADER = f"# You may edit name, setting, {', '.join(ABOUT)}.\n"


def save(dataset: Dataset, folder: Path, about: Mapping[str, Any], *, overwrite: bool) -> None:
    """See `Dataset.save`."""
    for key in about:
        check_choice("keyword of save", key, ("name", *ABOUT))
    old = _replaceable(folder, dataset.fingerprint, overwrite=overwrite)
    same = old.get("fingerprint") == dataset.fingerprint
    edits = {key: old[key] for key in ("name", *ABOUT) if old[key]} if same else {}
    described = _described({"name": dataset.name, **dataset.about, **edits, **about}, "save")
    record = {
        "format": FORMAT,
        "fingerprint": dataset.fingerprint,
        "setting": dataset.setting,
        **described,
    }
    text = _HEADER + yaml.safe_dump(record, sort_keys=False, allow_unicode=True, width=100)
    data, is_new = _data_file(folder, dataset.fingerprint), not folder.exists()
    try:
        store.write(dataset.content, data)
        with atomic(folder / RECORD) as draft:
            draft.write_text(text, encoding="utf-8")
    except BaseException as error:
        with suppress(OSError):
            if not same:
                data.unlink(missing_ok=True)
            if is_new:
                folder.rmdir()
        if isinstance(error, OSError):
            raise IgibenchError(
                f"Cannot save in {folder} ({error.strerror or error}): "
                "choose a folder that is writable and has room."
            ) from error
        raise
    if old and not same:
        _data_file(folder, old["fingerprint"]).unlink(missing_ok=True)


def read(folder: Path) -> Dataset:
    """The dataset in `folder`, once its content is shown to have the recorded fingerprint."""
    record = read_record(folder)
    path = _data_file(folder, record["fingerprint"])
    if not path.is_file():
        raise IgibenchError(
            f"{folder} lacks {path.name}, which the fingerprint in its {RECORD} names: "
            "copy the whole folder again, or save the dataset again."
        )
    content = store.read(path)
    if content.fingerprint != record["fingerprint"]:
        raise IgibenchError(
            f"{path} has the fingerprint {content.fingerprint}, and not the one in {RECORD}: "
            "copy the whole folder again, or save the dataset again."
        )
    about = {key: record[key] for key in ABOUT}
    return Dataset(content=content, name=record["name"], setting=record["setting"], about=about)


def read_record(folder: Path) -> dict[str, Any]:
    """A folder's `dataset.yaml`, checked, with every descriptive field present."""
    path = folder / RECORD
    try:
        if path.stat().st_size > MAX_RECORD_BYTES:
            raise IgibenchError(f"{path} is over {MAX_RECORD_BYTES:,} bytes: shorten it.")
        # Every value is read as text, so that a name of 2024 or a licence of `no` stays as typed.
        record = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise IgibenchError(
            f"Cannot read {path} ({error.strerror}): name a folder that Dataset.save wrote. "
            "Dataset.read takes other files that hold node truth, and `igibench identify` those "
            "that do not."
        ) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise IgibenchError(
            f"{path} is not valid YAML in UTF-8 ({' '.join(str(error).split())}): "
            "mend it, and put quotes around text that has a colon."
        ) from error
    if not isinstance(record, dict) or not re.fullmatch("[0-9]{1,9}", str(record.get("format"))):
        raise IgibenchError(
            f"{path} has no format number, so it is not a saved dataset's: name a folder that "
            "Dataset.save wrote, or give a built-in dataset by its name."
        )
    if int(record["format"]) > FORMAT:
        raise IgibenchError(
            f"{folder} has format {record['format']}, and this igibench reads up to {FORMAT}: "
            "upgrade igibench."
        )
    for key in record:
        check_choice(f"field of {path}", key, ("format", "fingerprint", "setting", "name", *ABOUT))
    if not re.fullmatch("[0-9a-f]{32}", str(record.get("fingerprint"))):
        raise IgibenchError(f"The fingerprint in {path} is damaged: restore it from a copy.")
    return {"setting": "new-graphs", **record, **_described(record, str(path))}


def _described(given: Mapping[str, Any], where: str) -> dict[str, Any]:
    """The name and the descriptive fields: text, and for `weaknesses` a list of texts."""
    fields: dict[str, Any] = {key: given.get(key) or "" for key in ("name", *ABOUT)}
    listed = fields.pop("weaknesses") or []
    weaknesses = list(listed) if isinstance(listed, list | tuple) else [listed]
    for key, value in [*fields.items(), *(("weaknesses", each) for each in weaknesses)]:
        if not isinstance(value, str):
            raise IgibenchError(
                f"In {where}, {key} holds a {type(value).__name__}: give text, in quotes."
            )
    fields["name"] = fields["name"].strip()
    if not fields["name"] or not fields["name"].isprintable():
        raise IgibenchError(f"In {where}, the name is empty or not one line: give a short one.")
    return fields | {"weaknesses": weaknesses}


def _replaceable(folder: Path, fingerprint: str, *, overwrite: bool) -> dict[str, Any]:
    """The record that a save would replace, if there is one and it may be replaced."""
    if not (folder / RECORD).exists():
        return {}
    try:
        old = read_record(folder)
    except IgibenchError as error:
        raise IgibenchError(
            f"{folder} has a {RECORD} that this igibench did not write or cannot read: "
            "move that file, or save in another folder."
        ) from error
    if old["fingerprint"] != fingerprint and not overwrite:
        raise IgibenchError(
            f"{folder} holds another dataset: save in another folder, or pass overwrite=True."
        )
    return old


def _data_file(folder: Path, fingerprint: str) -> Path:
    return folder / f"data-{fingerprint}.parquet"

"""Audits: what shortcuts score on a dataset, and what supervision on node truth reaches."""

import json
from pathlib import Path
from typing import Any

from igibench.data import registry
from igibench.data.dataset import Dataset
from igibench.errors import IgibenchError
from igibench.paths import atomic


def audit(data: Dataset) -> dict[str, Any]:
    """Compute the record: figures on `test` under `audit`, and on `valid` under `audit_valid`."""
    from igibench.runs.audit.record import Audit

    return Audit(data).record()


def audit_file(source: str | Path) -> Path | None:
    """Where the audit of a registered name or a saved folder is kept. A variant has no place."""
    if isinstance(source, str) and source in (manifests := registry.manifest_files()):
        return manifests[source].with_name("audit.json")
    return Path(source, "audit.json") if Path(source).is_dir() else None


def stored(source: str | Path, fingerprint: str | None = None) -> dict[str, Any] | None:
    """The saved audit, if there is one and it is of content with this fingerprint."""
    path = audit_file(source)
    if path is None or not path.is_file():
        return None
    try:
        record = json.loads(path.read_text(encoding="utf-8"))
        return record if fingerprint in (None, record["fingerprint"]) else None
    except (ValueError, KeyError, TypeError) as error:
        raise IgibenchError(
            f"{path} is damaged: write it anew with `igibench audit --save`."
        ) from error


def save(record: dict[str, Any], path: Path) -> None:
    with atomic(path) as file:
        file.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")

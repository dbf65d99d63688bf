"""A card as Croissant 1.0 metadata."""

import hashlib
from pathlib import PurePosixPath
from typing import Any

from igibench.board.cards_facts import Card
from igibench.data.download import HOST

# The terms of Croissant's own vocabulary. Others are schema.org's.
TERMS = """citeAs column equivalentProperty extract field fileProperty fileObject fileSet format
includes isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated replace
samplingRate separator source subField transform"""
CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    **{term: f"cr:{term}" for term in TERMS.split()},
}
MEDIA_TYPES = {
    ".csv": "text/csv",
    ".txt": "text/plain",
    ".zip": "application/zip",
    ".parquet": "application/x-parquet",
}
COLUMNS = {"name": "sc:Text", "graphs": "sc:Integer", "nodes": "sc:Integer", "edges": "sc:Integer"}


def croissant(card: Card, comment: str) -> dict[str, Any]:
    """The description, the files that the dataset is built from or kept in, and the splits."""
    files = [_file(f"{HOST}/{each.path}", each.sha256) for each in card.sources.values()]
    if card.kind == "saved":
        for path in card.folder.glob(f"*{card.fingerprint}.parquet"):
            with path.open("rb") as file:
                files.append(_file(path.name, hashlib.file_digest(file, "sha256").hexdigest()))
    rows = [{"name": name, **each.model_dump()} for name, each in card.sizes.splits.items()]
    record = {
        "@context": CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "comment": comment,
        "name": card.name,
        "description": f"{card.summary} {card.task}".strip() or card.name,
        "version": card.version and f"{card.version}.0.0",
        "identifier": card.fingerprint,
        "license": card.licence,
        "citeAs": card.citation,
        "keywords": ["inverse graph identification", "graphs", "weak supervision"],
        "rai:dataLimitations": [*card.findings(), *card.weaknesses],
        "distribution": files,
        "recordSet": [
            {
                "@type": "cr:RecordSet",
                "@id": "splits",
                "name": "splits",
                "description": "The size of each fixed split. igibench.load gives its graphs.",
                "key": {"@id": "splits/name"},
                "field": [
                    {"@type": "cr:Field", "@id": f"splits/{name}", "name": name, "dataType": kind}
                    for name, kind in COLUMNS.items()
                ],
                "data": [{f"splits/{name}": row[name] for name in COLUMNS} for row in rows],
            }
        ],
    }
    return {key: value for key, value in record.items() if value}


def _file(address: str, sha256: str) -> dict[str, str]:
    path = PurePosixPath(address)
    return {
        "@type": "cr:FileObject",
        "@id": path.name,
        "name": path.name,
        "contentUrl": address,
        "encodingFormat": MEDIA_TYPES.get(path.suffix, "application/octet-stream"),
        "sha256": sha256,
    }

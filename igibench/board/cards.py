"""The generated files beside each dataset, and the index of the built-in ones."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2

from igibench import pictures
from igibench.board.cards_croissant import croissant
from igibench.board.cards_facts import FIGURES, Card, card
from igibench.data import registry
from igibench.errors import IgibenchError
from igibench.paths import atomic, shipped
from igibench.runs.naming import printable

# A file without these words is someone's own, and is never replaced.
MARK = "Written by igibench card"
PICTURE = "example.svg"


def markdown(value: object) -> str:
    """Any text as one line of Markdown that shows just that text."""
    line = printable(" ".join(str(value).split()))
    line = re.sub(r"[\\`*\[\]<>&|~#$@]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", line)
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))", r"\1\\", line)


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("igibench.board"),
        undefined=jinja2.StrictUndefined,
        finalize=markdown,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"FIGURES": FIGURES, "MARK": MARK, "PICTURE": PICTURE}
    environment.filters["figure"] = lambda value: "–" if value is None else f"{value:.3f}"
    environment.filters["number"] = "{:,}".format
    return environment


def pages(about: Card) -> dict[Path, str]:
    """The text of README.md and croissant.json."""
    metadata = croissant(about, f"{MARK}: do not edit.")
    return {
        about.folder / "README.md": _templates().get_template("card.md.j2").render(card=about),
        about.folder / "croissant.json": json.dumps(metadata, indent=1) + "\n",
    }


def picture(about: Card) -> dict[Path, str]:
    """The example picture, which loads the dataset. Other people's data gets none."""
    if about.kind == "real":
        return {}
    data = registry.load(about.folder if about.kind == "saved" else about.name)
    svg = pictures.draw(data, pictures.example(data))
    return {about.folder / PICTURE: f"<!-- {MARK}, from {about.fingerprint}. -->\n{svg}"}


def index() -> dict[Path, str]:
    """The text of datasets/README.md. A dataset without an audit has an empty row."""
    cards: dict[str, Card | None] = dict.fromkeys(registry.list_datasets("all"))
    for name in cards:
        with suppress(IgibenchError):
            cards[name] = card(name)
    text = _templates().get_template("datasets.md.j2").render(cards=cards)
    return {shipped("datasets") / "README.md": text}


def write(files: dict[Path, str]) -> list[Path]:
    """Write the files that have changed, and return them. If one is not ours, write none."""
    old = {path: path.read_bytes() for path in files if path.exists()}
    for path, content in old.items():
        if MARK.encode() not in content:
            raise IgibenchError(
                f"{path} was not written by igibench card: move it away, and put its text in "
                "dataset.yaml."
            )
    changed = [path for path, text in files.items() if text.encode() != old.get(path)]
    for path in changed:
        with atomic(path) as draft:
            draft.write_bytes(files[path].encode())
    return changed

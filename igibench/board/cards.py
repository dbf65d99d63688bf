"""The generated files beside each dataset, and the index of the built-in ones."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2

from igibench import pictures
from igibench.board.cards_croissant import croissant
from igibench.board.cards_facts import FIGURES, Card, card
from igibench.data import registry
from igibench.errors import IgibenchError
from igibench.paths import shipped, write_generated
from igibench.text import markdown

MARK = "Written by igibench card"
PICTURE = "example.svg"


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
    return write_generated(files, MARK, "move it away, and put its text in dataset.yaml")

"""Where each page is, and how templates become pages. All text is escaped on the way."""

from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup

from igibench import __version__
from igibench.board import tables
from igibench.board.ranking import Board
from igibench.board.site import prose, views
from igibench.text import one_line


def entry_page(name: str) -> str:
    return f"entries/{name}.html"


def table_page(board: Board, on: str) -> str:
    """The page of a suite, or of a dataset in any setting."""
    if on in board.datasets:
        return f"datasets/{board.datasets[on].base}/index.html"
    return "index.html" if on == "core" else f"suites/{on}.html"


def _visible(value: object) -> object:
    """Text with its line breaks, and with control characters spelled out."""
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return "\n".join(map(one_line, value.splitlines()))


class Pages:
    """Writes files into a site's folder, starting with those that all pages share."""

    def __init__(self, board: Board, folder: Path) -> None:
        self._folder = folder
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader(__package__),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=_visible,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= {"figure": tables.figure, "prose": prose.html}
        self._templates.globals |= {
            "board": board,
            "tables": tables,
            "views": views,
            "version": __version__,
            "entry_page": entry_page,
            "table_page": lambda on: table_page(board, on),
        }
        for name in ("site.css", "site.js", "icon.svg"):
            self.write(name, (files(__package__) / "static" / name).read_text(encoding="utf-8"))

    def write(self, path: str, text: str) -> None:
        file = self._folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")

    def render(self, template: str, path: str, **values: object) -> None:
        """Templates start their links with `root`, the way back from `path`."""
        page = self._templates.get_template(f"{template}.html")
        self.write(path, page.render(root="../" * path.count("/"), **values))

"""The leaderboard as static pages, which open from disk with no network."""

from pathlib import Path

from igibench.board import cards, curves, findings, tables
from igibench.board.cards_facts import card
from igibench.board.ranking import Board
from igibench.board.site import views
from igibench.board.site.examples import Gallery
from igibench.board.site.folder import replacing
from igibench.board.site.pages import Pages, entry_page, table_page
from igibench.board.site.plot import Plot


def build(board: Board, folder: Path) -> list[str]:
    """Write the whole site or nothing. Returns a sentence for each thing that it had to leave out.

    Only a folder that is new, empty or an earlier site is written to.
    """
    with replacing(folder) as draft:
        pages = Pages(board, draft)
        gallery = Gallery(board, pages.write)
        _suites(board, pages)
        _datasets(board, pages, gallery)
        _entries(board, pages, gallery)
        _curves(pages)
        pages.render("findings", "findings.html", text=findings.markdown(board))
    return gallery.warnings


def _suites(board: Board, pages: Pages) -> None:
    filled = tables.filled(board)
    matrices = {suite: views.matrix(board, suite) for suite in board.suites}
    shown = [
        suite
        for suite, matrix in matrices.items()
        if (suite in filled if suite in board.overall else matrix.entries)
    ]
    for suite in shown:
        ranking = views.ranking(board, suite) if suite in board.overall else None
        pages.render(
            "suite",
            table_page(board, suite),
            suite=suite,
            suites=sorted(shown, key=lambda name: name != "core"),
            ranking=ranking,
            plots=Plot.wide_and_narrow(ranking) if ranking else {},
            matrix=matrices[suite],
        )


def _datasets(board: Board, pages: Pages, gallery: Gallery) -> None:
    about = {name: card(name) for name in board.suites["all"]}
    pages.render("datasets", "datasets.html", cards=about)
    for name, each in about.items():
        settings = [on for on, ground in board.datasets.items() if ground.base == name]
        if each.kind == "generated":
            picture = (each.folder / cards.PICTURE).read_text(encoding="utf-8")
            pages.write(f"datasets/{name}/{cards.PICTURE}", picture)
        text = cards.pages(each)[each.folder / "README.md"]
        pages.render(
            "dataset",
            table_page(board, name),
            card=each,
            sections=text[text.index("\n## ") :],
            rankings=[views.ranking(board, on) for on in settings],
            gallery=gallery,
        )
    for on, examples in gallery.examples.items():
        for example in examples:
            ground = board.datasets[on]
            pages.render("example", example.page, ground=ground, example=example, others=examples)


def _entries(board: Board, pages: Pages, gallery: Gallery) -> None:
    pages.render("entries", "entries.html")
    for name, listing in board.entries.items():
        rows = [board.cell(name, on) for on in (*board.overall, *board.datasets)]
        always = ("core", *listing.record.datasets)
        pages.render(
            "entry",
            entry_page(name),
            entry=listing,
            rows=[row for row in rows if row.score is not None or row.on in always],
            problems=[run for run in listing.record.runs() if run.status != "ok"],
            gallery=gallery,
        )


def _curves(pages: Pages) -> None:
    found = {f"curves/{number}.svg": curve for number, curve in enumerate(curves.published(), 1)}
    for path, curve in found.items():
        pages.write(path, curve.svg())
    pages.render("curves", "curves.html", curves=found)

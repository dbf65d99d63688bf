"""Markdown as HTML. Tags stay text, only http(s) links are links, and nothing is fetched."""

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from igibench.board.cards import PICTURE

_SCROLL = '<div class="scroll" tabindex="0" role="group" aria-label="Table">'


def html(text: str) -> Markup:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.add_render_rule("table_open", lambda *_: f"{_SCROLL}<table>\n")
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    blocks = parser.parse(text)
    for block in blocks:
        block.children = _contained(block.children or [])
    return Markup(parser.renderer.render(blocks, parser.options, {}))


def _contained(tokens: list[Token]) -> list[Token]:
    """Other links become their words, as do all pictures but a card's own."""
    kept, linked = [], False
    for token in tokens:
        if token.type == "link_open":
            linked = str(token.attrs["href"]).startswith(("http://", "https://"))
        if token.type == "image" and token.attrs["src"] != PICTURE:
            kept.append(Token("text", "", 0, content=token.content))
        elif linked or token.type not in ("link_open", "link_close"):
            kept.append(token)
    return kept

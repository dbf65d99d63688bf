"""Users' text, written so that it stays text in a terminal, in Markdown and in a spreadsheet."""

import re

_FORMULA = re.compile(r"(?![-+]?\d+(\.\d+)?\Z)(\s*[-=+@＝＋－＠]|[\t\r])")


def printable(text: str) -> str:
    """Text with line breaks and terminal escapes spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def one_line(value: object) -> str:
    """Printable text whose runs of white space are single spaces."""
    return printable(" ".join(str(value).split()))


def markdown(value: object) -> str:
    """Any text as one line of Markdown that shows just that text."""
    line = re.sub(r"[\\`*\[\]<>&|~#$@]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", one_line(value))
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))", r"\1\\", line)


def no_formula(text: str) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    return f"'{text}" if _FORMULA.match(text) else text

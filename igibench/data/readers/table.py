"""`Table`: named columns whose rows remember their lines, and the meaning of their cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from igibench.data.readers.reading import Request, Unusable, check_limit, listed
from igibench.errors import IgibenchError
from igibench.graphs import Array, offsets

SPLIT_NAMES = ("split", "splits", "set", "subset", "fold", "partition")
_MISSING = ("", "na", "n/a", "nan", "null", "#n/a", "<na>", "?", "-", "–", "—")
_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"
_GROUPED = r"^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$"
_EITHER_WAY = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$"
_ID = re.compile(
    r"(?i:(.*[\W_]|graph|node|parent|user|author|thread|tweet|post|mol|row)?(id|idx|index|uuid)"
    r"|gid|graph|node|parent|num|no\.?|name|cas|cid|unnamed: \d+)|.*[a-z]I[dD]"
)


def key(name: object) -> str:
    """A name without what people vary: letter case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", fold(str(name)))


def fold(word: str) -> str:
    """A word whatever its letter case, its spaces, and the way its accents are stored."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def is_id(name: str) -> bool:
    return bool(_ID.fullmatch(name))


def to_arrow(values: Any) -> Any:
    """A column as one Arrow array. Values of mixed types become text."""
    if not isinstance(values, pa.Array | pa.ChunkedArray):
        try:
            values = pa.array(values, from_pandas=True)
        except (pa.ArrowException, TypeError, OverflowError):
            values = pa.array(["" if each is None else str(each) for each in values], pa.string())
    if isinstance(values, pa.ChunkedArray):
        values = values.combine_chunks()
    return values.dictionary_decode() if pa.types.is_dictionary(values.type) else values


def is_list(values: Any) -> bool:
    return hasattr(values.type, "value_type")


def vectors(matrix: Array) -> Any:
    """A column with one row of `matrix` in each cell."""
    return pa.FixedSizeListArray.from_arrays(pa.array(matrix.ravel()), matrix.shape[1])


def distinct(values: Any) -> tuple[list[str], Array]:
    """The different texts in order of appearance, and each row's number among them."""
    encoded = values.dictionary_encode()
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy().astype(np.int64)


def mask(values: Any) -> Array:
    return values.to_numpy(zero_copy_only=False)


def _matches(text: Any, pattern: str) -> Array:
    return mask(pc.match_substring_regex(text, pattern))


@dataclass(frozen=True, eq=False)
class Table:
    """Columns are Arrow arrays. `semicolons` says that `1,234` has a decimal comma."""

    file: str
    columns: Mapping[str, Any]
    lines: Array
    semicolons: bool = False

    @classmethod
    def of(cls, file: str, columns: Mapping[str, Any]) -> Table:
        """A table of columns that have no lines, so that their rows count from 1."""
        arrays = {name: to_arrow(each) for name, each in columns.items()}
        return cls(file, arrays, np.arange(max(map(len, arrays.values()), default=0)) + 1)

    def __len__(self) -> int:
        return len(self.lines)

    def take(self, rows: Array) -> Table:
        columns = {name: each.take(rows) for name, each in self.columns.items()}
        return replace(self, columns=columns, lines=self.lines[rows])

    def matrix(self, name: str) -> Array:
        """A column of vectors as the rows of an array. An empty cell is a row of NaN."""
        values = self.columns[name]
        lengths = mask(pc.list_value_length(values).fill_null(0))
        flat = mask(values.flatten()) if lengths.any() else np.zeros(0)
        width = lengths.max(initial=0)
        if flat.dtype.kind not in "biuf" or not np.isin(lengths, (0, width)).all():
            raise IgibenchError(
                f"{name!r} of {self.file} holds lists that are not numbers, or differ in length: "
                "make them alike, or leave the column out with ignore."
            )
        flat = np.where(np.isinf(flat), np.nan, flat) if flat.dtype.kind == "f" else flat
        if lengths.all():
            return flat.reshape(len(self), width)
        result = np.full((len(self), width), np.nan)
        result[lengths > 0] = flat.reshape(np.count_nonzero(lengths), width)
        return result

    def spread(self) -> Table:
        """Each column of vectors as `name[0]`, `name[1]`..., or as `name` if of length one."""
        columns = {}
        for name, values in self.columns.items():
            lengths = mask(pc.list_value_length(values).fill_null(0)) if is_list(values) else None
            if lengths is None or not np.isin(lengths, (0, width := lengths.max(initial=0))).all():
                columns[name] = values
                continue
            check_limit(width, "columns", self.file)
            for at in range(width):
                rows = pa.array(offsets(lengths)[:-1] + at, mask=lengths == 0)
                columns[name if width == 1 else f"{name}[{at}]"] = values.flatten().take(rows)
        return replace(self, columns=columns)

    def find(self, names: Iterable[str]) -> str | None:
        """The column with the first of these names that the table has, however it is spelled."""
        for name in names:
            found = [each for each in self.columns if key(each) == key(name)]
            if found:
                name = name if name in found else found[0]
                if f"{name} (2)" in self.columns:
                    raise IgibenchError(f"{self.file} has two columns {name!r}: rename one.")
                return name
        return None

    def need(self, names: Iterable[str], what: str) -> str:
        names = list(names)
        if (found := self.find(names)) is None:
            raise IgibenchError(
                f"{self.file} has no column {names[0]!r} for {what}: "
                f"its columns are {listed([*self.columns])}."
            )
        return found

    def text(self, name: str) -> Any:
        """The cells as text without outer spaces. An empty one is ""."""
        values = self.columns[name]
        if pa.types.is_floating(values.type):
            numbers = mask(values.cast(pa.float64()))
            gaps = np.isnan(numbers)
            whole = ((numbers == np.floor(numbers)) & (abs(numbers) < 2**63) | gaps).all()
            values = pa.array(numbers, mask=gaps)
            values = values.cast(pa.int64()) if whole else values
        try:
            values = values.cast(pa.large_string())
        except pa.ArrowException:
            cells = ["" if each is None else str(each) for each in values.to_pylist()]
            values = pa.array(cells, pa.large_string())
        return pc.utf8_trim_whitespace(values.fill_null(""))

    def words(self, name: str) -> tuple[list[str], Array]:
        """The different values whatever their case, sorted, and each row's; -1 if it is missing."""
        texts, codes = distinct(self.text(name))
        folded = [*map(fold, texts)]
        missing = set(_MISSING) - ({"-"} if "+" in folded else set())
        spelling = dict(zip(reversed(folded), reversed(texts), strict=True))
        number = {word: at for at, word in enumerate(sorted(set(folded) - missing))}
        renumber = np.array([number.get(word, -1) for word in folded], dtype=np.int64)
        return [spelling[word] for word in number], renumber[codes]

    def numbers(self, name: str) -> tuple[Array, Array]:
        """The cells as numbers or NaN, and the mask of those that hold something else."""
        values = self.columns[name]
        if pa.types.is_integer(values.type) or pa.types.is_floating(values.type):
            numbers = mask(values.cast(pa.float64(), safe=False))
            return np.where(np.isinf(numbers), np.nan, numbers), np.isinf(numbers)
        text = self.text(name)
        missing = mask(pc.is_in(pc.utf8_lower(text), pa.array(_MISSING, text.type)))
        plain = _matches(text, _NUMBER)
        if not (plain | missing).all():
            text = self._with_points(text)
            plain = _matches(text, _NUMBER)
        numbers = np.full(len(text), np.nan)
        numbers[plain] = mask(text.filter(plain).cast(pa.float64()))
        numbers[np.isinf(numbers)] = np.nan
        return numbers, np.isnan(numbers) & ~missing

    def doubts(self, name: str, other: Array) -> list[str]:
        """What the user must hear of a column that was read as numbers, with `other` cells."""
        said = []
        if other.any():
            said.append(
                f"Cells of {name!r} that are not numbers count as missing: {other.sum():,}, "
                f"such as {self.first(other, name)}."
            )
        text = self.text(name)
        marked = _matches(text, "[.,]" if self.semicolons else ",") & ~other
        if marked.any() and _matches(text.filter(marked), _EITHER_WAY).all():
            said.append(
                f"{self.first(marked, name)} is read as {self.numbers(name)[0][marked][0]:g}; if "
                f"that is wrong, save {name!r} with decimal points and no thousands separators."
            )
        return said

    def _with_points(self, text: Any) -> Any:
        """Numbers in any country's spelling, as Python spells them."""
        text = pc.replace_substring(text, "−", "-")
        text = pc.replace_substring_regex(text, r"(\d)[\pZ'’](\d{3})", r"\1\2")
        commas, grouped = _matches(text, r"^[+-]?[\d.]*,[\d,.eE+-]+$"), _matches(text, _GROUPED)
        if not commas.any():
            return text
        if grouped[commas].all() and (not self.semicolons or _matches(text, r",\d+[.,]").any()):
            return pc.if_else(grouped, pc.replace_substring(text, ",", ""), text)
        dotted = _matches(text, r"^[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$")
        if (_matches(text, r"^[+-]?\d*\.\d+$") & ~dotted).any():
            dotted = dotted & commas
        text = pc.if_else(dotted, pc.replace_substring(text, ".", ""), text)
        return pc.replace_substring(text, ",", ".")

    def reject(self, rows: Array, cause: str, name: str, request: Request) -> None:
        """Report the rows in a mask as unusable. `{}` in `cause` is their cell of column `name`."""
        cells = self.text(name).filter(rows).to_pylist() if rows.any() else []
        request.unusable.extend(
            Unusable(self.file, line, cause.replace("{}", listed([cell]), 1))
            for line, cell in zip(self.lines[rows].tolist(), cells, strict=True)
        )

    def first(self, rows: Array, name: str) -> str:
        """The first cell in a mask, and where it is, for a message."""
        row = int(np.argmax(rows))
        return f"{listed([self.text(name)[row].as_py()])} on line {self.lines[row]} of {self.file}"

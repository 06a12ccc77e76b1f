"""A file as people save it, made into a table of clean cells."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from catalog.importers.drafts import FileRefused, Problem
from catalog.importers.lexicon import COLUMNS
from catalog.text import normalized

LARGEST_FILE = 100_000_000
MOST_ROWS = 200_000
MOST_COLUMNS = 500
MOST_CELLS = 20_000_000
LONGEST_CELL = 1_000_000
HEADER_WITHIN = 20
DELIMITERS = ",;\t|"
SAVE_AS = "save the products as CSV or as an Excel workbook (.xlsx)"

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\u2060\ufeff]")
# What spreadsheets add to keep a cell from being read as a number or a formula.
_GUARDED = re.compile(r"""="([^"]*)"|'([=+@-].*|[\d.,]+|[^'\s]*\d)""", re.DOTALL)

csv.field_size_limit(LONGEST_CELL)


KnownHeadings = Callable[[Sequence[str]], int]
"""Counts the headings in a row that some format knows."""


class Figure(str):
    """A cell that the file stores as a number, so that its point can only be a decimal mark."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]

    def get(self, column: int | None) -> str:
        return "" if column is None else self.cells[column]


@dataclass
class Table:
    header: list[str]
    folder: Path
    delimiter: str = ","
    """Empty where the file is not delimited text."""
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    described: set[str] = field(default_factory=set)
    """The headings that the file itself gives as products' attributes."""
    unpacked: set[int] = field(default_factory=set)
    """The columns whose names and values have been laid out in others."""

    def add_column(self, heading: str, cells: Iterable[str]) -> int:
        """A cell for each row. Gives the column's index."""
        for row, cell in zip(self.rows, cells, strict=True):
            row.cells.append(cell)
        self.header.append(heading)
        return len(self.header) - 1

    def column(self, index: int | None) -> list[str]:
        return [] if index is None else [row.cells[index] for row in self.rows]

    def restore_whole_numbers(self, index: int | None) -> None:
        """Some programs save a column of ids as 11.0, 12.0 and so on."""
        if index is not None and all(re.fullmatch(r"\d+\.0|", row.cells[index]) for row in self.rows):
            for row in self.rows:
                row.cells[index] = row.cells[index].removesuffix(".0")


def delimited(data: bytes, encoding: str, path: Path, known_headings: KnownHeadings) -> Table:
    """The known headings in a row find the header and the delimiter together.

    Sniffing the delimiter from the shape of the rows goes wrong with a title line or with list cells.
    """
    headers = {
        delimiter: header_among(top, known_headings)
        for delimiter in DELIMITERS
        if (top := _first_rows(data, encoding, delimiter))
    }
    if not headers:
        raise FileRefused(f"{path.name} holds no table.")
    delimiter, header = max(
        headers.items(), key=lambda one: (known_headings(one[1].cells[: MOST_COLUMNS + 1]), len(one[1].cells))
    )
    return tabled(header, islice(_rows(data, encoding, delimiter), header.number, None), path, delimiter)


def header_among(rows: Sequence[Row], known_headings: KnownHeadings) -> Row:
    """The row with the most known headings, else the first that is too full to be a title."""
    best = max(rows, key=lambda row: known_headings(row.cells[: MOST_COLUMNS + 1]))
    if known_headings(best.cells[: MOST_COLUMNS + 1]) > 1:  # one may be a mere cell, such as "No"
        return best
    filled = [sum(map(bool, row.cells)) for row in rows]
    return next((row for row, count in zip(rows, filled, strict=True) if count * 2 > max(filled)), best)


def tabled(header: Row, rows: Iterable[Row], path: Path, delimiter: str = "") -> Table:
    width, size = len(header.cells), 0
    if not width:
        raise FileRefused(f"{path.name} holds no table.")
    check_size(path.name, 0, width)
    table = Table([" ".join(cell.split()) for cell in header.cells], path.parent, delimiter)
    for row in rows:
        if not any(row.cells) or row.cells == header.cells:
            continue
        check_size(path.name, len(table.rows) + len(table.problems) + 1, width)
        # Workbooks and lists of variants can repeat a long text at no cost in the file's size.
        if (size := size + (length := sum(map(len, row.cells)))) > LARGEST_FILE:
            raise FileRefused(f"{path.name} holds over {LARGEST_FILE // 10**6} MB of text; split it.")
        if length > LONGEST_CELL and max(map(len, row.cells)) > LONGEST_CELL:
            raise FileRefused(f"Row {row.number} has a cell of over {LONGEST_CELL:,} characters.")
        if any(row.cells[width:]):
            advice = f"; quote cells that hold {delimiter!r}" if delimiter else ""
            cause = f"it has {len(row.cells)} cells for {width} columns{advice}"
            table.problems.append(Problem(row.number, "", cause))
        elif _is_total(row):
            table.notes.append(f"Row {row.number} is a line of totals, and is left out.")
        else:
            row.cells[width:] = [""] * (width - len(row.cells))
            table.rows.append(row)
    return table


def _is_total(row: Row) -> bool:
    filled = filter(None, row.cells)
    return next(filled).lower().rstrip(":") in COLUMNS.totals and not any(
        re.search(r"[^\W\d]{4}", cell) for cell in filled
    )


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise FileRefused(f"{name} has too many columns; the limit is {MOST_COLUMNS}.")
    if rows > MOST_ROWS or rows * columns > MOST_CELLS:
        most = f"{MOST_ROWS:,} rows" if rows > MOST_ROWS else f"{MOST_CELLS:,} cells"
        raise FileRefused(f"{name} has more than {most}; split it into smaller files.")


def _first_rows(data: bytes, encoding: str, delimiter: str) -> list[Row]:
    found = []
    with suppress(FileRefused):  # quotes make no sense under the wrong delimiter
        for row in islice(_rows(data, encoding, delimiter, strict=False), HEADER_WITHIN):
            if any(row.cells):
                found.append(row)
    return found


def _rows(data: bytes, encoding: str, delimiter: str, *, strict: bool = True) -> Iterator[Row]:
    lines = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    rows: Iterable[list[str]] = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    if strict and delimiter == "\t" and _is_unquoted(data, encoding):
        rows = ([_unquoted(cell) for cell in line.split("\t")] for line in lines)
    number, cleaned = 0, lru_cache(maxsize=20_000)(clean)  # cells repeat, and then share their memory
    try:
        for number, cells in enumerate(rows, 1):
            yield Row(number, [cleaned(cell) if cell else "" for cell in cells])
    except csv.Error as error:
        if "field limit" in str(error):
            raise FileRefused(f"Row {number + 1} has a cell of over {LONGEST_CELL:,} characters.") from error
        # Where the cell ends is unknown, so no later row can be trusted.
        raise FileRefused(
            f"Row {number + 1} has a quotation mark that is not closed at the end of its cell; "
            'write a mark within a cell as "", and put quotes round the cell.'
        ) from error


def _is_unquoted(data: bytes, encoding: str) -> bool:
    """Marketplaces write tabbed files with no quoting, in which a name may begin with a quotation mark."""
    lines = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
    return len({line.count("\t") for line in lines if line.strip()}) == 1


def _unquoted(cell: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"\s*', cell)
    return quoted[1].replace('""', '"') if quoted else cell


def clean(cell: str) -> str:
    if not cell.isascii():
        cell = normalized("NFC", cell).replace("\xa0", " ").replace("\u202f", " ")
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", cell).replace("\r\n", "\n").replace("\r", "\n")
    cell = cell.strip()
    if cell.startswith(("'", "=")) and (guarded := _GUARDED.fullmatch(cell)):
        return (guarded[1] or guarded[2] or "").strip()
    return cell

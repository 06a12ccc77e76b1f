"""An Excel workbook as a table, with each cell as the spreadsheet shows it."""

import io
import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import openpyxl
from openpyxl.utils import range_boundaries

from catalog.importers import reading, xml_files
from catalog.importers.drafts import FileRefused
from catalog.importers.lexicon import COLUMNS
from catalog.importers.reading import Figure, KnownHeadings, Row, Table

LARGEST_UNPACKED = 300_000_000
MOST_PARTS = 10_000
MOST_SHEETS = 50
LAST_ROW = 1_048_576

_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    LookupError,
    ValueError,
    OverflowError,
    TypeError,
    SyntaxError,
    RuntimeError,
)
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read(data: bytes, path: Path, known_headings: KnownHeadings) -> Table:
    try:
        # openpyxl warns of every feature that it leaves unread.
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check(archive, path.name)
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            with closing(book):
                sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
                return _table(sheets[:MOST_SHEETS], archive, path, known_headings)
    except _DAMAGE as error:
        raise FileRefused(
            f"{path.name} is a damaged workbook or archive; save the products as CSV."
        ) from error


def _check(archive: ZipFile, name: str) -> None:
    if "xl/workbook.xml" not in archive.namelist():
        raise FileRefused(f"{name} is an archive or another program's document; {reading.SAVE_AS}.")
    # zipfile never unpacks more than a part's stated size.
    parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise FileRefused(
            f"{name} unpacks to over {LARGEST_UNPACKED // 10**6} MB or {MOST_PARTS:,} parts; "
            "split it, or save the products as CSV."
        )
    for part in parts:
        if part.file_size > xml_files.LONGEST_TOKEN:
            with archive.open(part) as file:
                xml_files.check_tokens(file, name)


def _table(sheets: list[Any], archive: ZipFile, path: Path, known_headings: KnownHeadings) -> Table:
    headers = []
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state them wrongly
        if top := list(_rows(sheet, 1, reading.HEADER_WITHIN, reading.MOST_COLUMNS + 1)):
            headers.append((reading.header_among(top, known_headings), sheet))
    if not headers:
        raise FileRefused(f"{path.name} holds no table.")
    header, sheet = max(headers, key=lambda found: known_headings(found[0].cells))
    while not header.cells[-1]:
        header.cells.pop()
    merged = _merged(archive, sheet._worksheet_path)
    rows = _rows(sheet, header.number + 1, LAST_ROW, len(header.cells))
    table = reading.tabled(header, _filled_down(rows, merged), path)
    if len(headers) > 1:
        table.notes.append(f"Only the sheet '{sheet.title}' was read.")
    return table


def _merged(archive: ZipFile, part: str) -> dict[tuple[int, int], int]:
    """The last row of each merged range, by its first row and column.

    In read-only mode openpyxl shows neither these, nor formulas that were saved without a value.
    """
    found, text = {}, b""
    with archive.open(part) as file:
        while chunk := file.read(2**20):
            text = text[-10_000:] + chunk
            if b"<f" in text and (formula := _UNCALCULATED.search(text)):
                raise FileRefused(
                    f"The formula in cell {formula[1].decode()} has no value yet; "
                    "open the file in a spreadsheet program and save it again."
                )
            for span in _MERGED.findall(text):
                column, first, _, last = (bound or 0 for bound in range_boundaries(span.decode()))
                found[first, column - 1] = last
    return found


def _filled_down(rows: Iterator[Row], merged: dict[tuple[int, int], int]) -> Iterator[Row]:
    above: dict[int, tuple[int, str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells if merged else ()):
            if last := merged.get((row.number, index)):
                above[index] = last, cell
            elif index in above and row.number <= above[index][0]:
                row.cells[index] = above[index][1]
        yield row


def _rows(sheet: Any, first: int, last: int, width: int) -> Iterator[Row]:
    previous = None
    for number, found in enumerate(sheet.iter_rows(first, last, max_col=width), first):
        if found is not previous:  # one tuple stands for all the absent rows
            cells = ["" if cell.value is None else _shown(cell) for cell in found]
            if any(cells):
                yield Row(number, cells)
        previous = found


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return reading.clean(str(value))


def _number(value: float, style: str) -> Figure:
    if re.fullmatch("0{2,40}", style) and value == int(value):
        return Figure(str(int(value)).zfill(len(style)))
    if style.endswith("0%"):
        return Figure(f"{value * 100:.15g}%")
    figure = str(value) if isinstance(value, int) else f"{value:.15g}"  # the digits that spreadsheets keep
    sign = next((sign for sign in COLUMNS.currency_signs if sign in style), "")
    return Figure(f"{figure} {sign}".strip())

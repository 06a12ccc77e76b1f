"""Telling from its content what kind of file this is."""

import re
from pathlib import Path

import chardet

from catalog.importers import json_files, reading, workbooks, xml_files
from catalog.importers.drafts import FileRefused
from catalog.importers.reading import KnownHeadings, Table

_UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls) or a workbook with a password",
    b"\x1f\x8b": "a compressed archive",
    b"Rar!\x1a": "a compressed archive",
    b"7z\xbc\xaf": "a compressed archive",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a word processor's document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# What spreadsheets and shops' programs write. Rarer ones would be taken for these in a file with few accents.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"),
    *(f"cp{page}" for page in (932, 949, 1250, 1251, 1252, 1253, 1254)),
)


def read_table(path: Path, known_headings: KnownHeadings) -> Table:
    data = _bytes(path)
    if data.startswith(b"PK\x03\x04"):
        return workbooks.read(data, path, known_headings)
    for start, kind in _UNREAD.items():
        if data.startswith(start):
            raise FileRefused(f"{path.name} is {kind}; {reading.SAVE_AS}.")
    found = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=_ENCODINGS)
    try:
        return _text_table(data, found["encoding"] or "utf-8", path, known_headings)
    except UnicodeError as error:
        raise FileRefused(
            f"{path.name} is not text in any known encoding; save it as CSV in UTF-8."
        ) from error


def _text_table(data: bytes, encoding: str, path: Path, known_headings: KnownHeadings) -> Table:
    top = data[:4000].decode(encoding, "ignore").lstrip("\ufeff \t\r\n")
    if re.match(r"<(!doctype html|html|table)\b", top, re.IGNORECASE):
        raise FileRefused(f"{path.name} is a web page; {reading.SAVE_AS}.")
    if re.match(r"<[?!]|<[\w:.-]+(\s[^<>]*)?>\s*<", top):
        table = xml_files.read(_text(data, encoding), path, known_headings)
    elif re.match(r"""(?:(?:```|//|/\*).*\s+)?(?:\[\s*[\[\]{]|\{\s*["'}])""", top):
        table = json_files.read(_text(data, encoding), path, known_headings)
    else:
        table = reading.delimited(data, encoding, path, known_headings)
    if not encoding.startswith(("utf", "ascii")):
        table.notes.append(f"The file is not UTF-8 and was read as {encoding}; check its accented letters.")
    return table


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(reading.LARGEST_FILE + 1)
    except OSError as error:
        raise FileRefused(f"Cannot read {path}: {(error.strerror or 'unknown cause').lower()}.") from error
    if len(data) > reading.LARGEST_FILE:
        raise FileRefused(
            f"{path.name} is over {reading.LARGEST_FILE // 10**6} MB; split it into smaller files."
        )
    return data


def _text(data: bytes, encoding: str) -> str:
    text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    return text.replace("\r\n", "\n").replace("\r", "\n")

"""JSON and JSON Lines as a table."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from catalog.importers import reading, records
from catalog.importers.drafts import FileRefused, Problem
from catalog.importers.reading import Figure, KnownHeadings, Row, Table

# Numbers keep their digits, so that a long id is not rounded.
_DECODER = json.JSONDecoder(parse_float=Figure, parse_int=Figure, parse_constant=lambda _: None, strict=False)


def read(text: str, path: Path, known_headings: KnownHeadings) -> Table:
    problems: list[Problem] = []
    try:
        items = _items(text, path.name, known_headings, problems)
    except RecursionError:
        raise records.too_deep(path.name) from None
    if items and all(isinstance(item, list) for _, item in items):
        rows = [Row(number, [records.scalar(cell) or "" for cell in item]) for number, item in items]
        header = reading.header_among(rows[: reading.HEADER_WITHIN], known_headings)
        return reading.tabled(header, (row for row in rows if row.number > header.number), path)
    problems += [Problem(n, "", "it is not an object") for n, item in items if not isinstance(item, dict)]
    table = records.table(((n, item) for n, item in items if isinstance(item, dict)), path)
    table.problems += problems
    return table


def _items(
    text: str, name: str, known_headings: KnownHeadings, problems: list[Problem]
) -> list[tuple[int, Any]]:
    try:
        found = _products(_DECODER.decode(text), known_headings)
    except json.JSONDecodeError as error:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if text.lstrip().startswith("[") or not any(_is_record(line) for _, line in lines[:2]):
            raise FileRefused(
                f"{name} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
            ) from error
        reading.check_size(name, len(lines), 1)
        return list(_lines(lines, problems))
    reading.check_size(name, len(found), 1)
    return list(enumerate(found, 1))


def _is_record(line: str) -> bool:
    with suppress(json.JSONDecodeError):
        return isinstance(_DECODER.decode(line.rstrip().removesuffix(",")), dict)
    return False


def _lines(lines: list[tuple[int, str]], problems: list[Problem]) -> Iterator[tuple[int, Any]]:
    for number, line in lines:
        try:
            yield number, _DECODER.decode(line.strip().removeprefix("\ufeff").removesuffix(","))
        except json.JSONDecodeError as error:
            problems.append(Problem(number, "", f"it is not valid JSON at column {error.colno}: {error.msg}"))


def _products(document: Any, known_headings: KnownHeadings) -> list[Any]:
    """The list whose records look most like products, else the document as one product."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else []

    def likeness(items: list[Any]) -> tuple[int, int]:
        keys = {
            key for item in items[:20] if isinstance(item, dict) for key in islice(item, reading.MOST_COLUMNS)
        }
        return known_headings(list(keys)), len(items)

    found = max([*_lists(document, 1), [document]], key=likeness)
    if isinstance(currency := document.get("currency"), str):
        return [{"currency": currency} | item if isinstance(item, dict) else item for item in found]
    return found


def _lists(holder: dict[str, Any], depth: int) -> Iterator[list[Any]]:
    values = list(holder.values())
    if len(values) > 1 and all(isinstance(one, dict) and one.keys() & values[0].keys() for one in values):
        yield [{"id": key} | value for key, value in holder.items()]  # products by their ids
        return
    for key, value in holder.items():
        if isinstance(value, list) and key.lower() not in records.VARIANTS:
            if any(isinstance(item, dict) for item in value):
                yield value
        elif isinstance(value, dict) and depth < 4:
            yield from _lists(value, depth + 1)
            if key.lower() == "product":
                yield [value]

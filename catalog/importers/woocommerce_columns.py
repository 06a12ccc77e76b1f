"""Finding the columns of a WooCommerce export, whose headings are in the shop's language."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from catalog.importers import cells
from catalog.importers.lexicon import WOOCOMMERCE
from catalog.importers.reading import Table
from catalog.text import fold, words

KINDS = {"simple", "variable", "variation", "grouped", "external"}
_VISIBILITIES = {"visible", "catalog", "search", "hidden"}
_FIELDS = {"".join(words(name)): field for field, names in WOOCOMMERCE.headings.items() for name in names}
# A full export's columns, by their distance from two that can be found in any language.
_FROM_VISIBILITY = {"name": -3, "published": -2, "visibility": 0, "short description": 1, "description": 2}
_FROM_VISIBILITY |= {"sale_starts": 3, "sale_ends": 4, "in stock": 7, "stock": 8}
_FROM_WEIGHT = {
    "backorders": -2,
    "weight": 0,
    "length": 1,
    "width": 2,
    "height": 3,
    "sale_price": 6,
    "price": 7,
}
_FROM_WEIGHT |= {"categories": 8, "tags": 9, "images": 11, "parent": 14}


def by_heading(header: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for index, heading in enumerate(header):
        if field := _FIELDS.get("".join(words(re.split("[(（]", heading[:100])[0]))):
            found.setdefault(field, index)
    return found


def by_order(table: Table) -> dict[str, int]:
    """Empty unless the table is laid out as a full export. Versions differ by a column here and there."""
    width = len(table.header)
    kind = next((i for i in range(1, min(width, 3)) if holds(table, i, KINDS)), None)
    if kind is None or width < kind + 33:
        return {}
    visibility = next((i for i in (kind + 5, kind + 6) if holds(table, i, _VISIBILITIES)), None)
    if visibility is None:
        return {}
    for weight in (visibility + 11, visibility + 12):
        if all(re.search("[(（].+[)）]", heading) for heading in table.header[weight : weight + 4]):
            return (
                {"id": kind - 1, "type": kind, "sku": kind + 1}
                | {field: visibility + step for field, step in _FROM_VISIBILITY.items()}
                | {field: weight + step for field, step in _FROM_WEIGHT.items()}
            )
    return {}


def holds(table: Table, index: int | None, known: Collection[str]) -> bool:
    """Whether most of a column is these words, which WooCommerce does not translate."""
    filled = [cell for cell in table.column(index) if cell]
    return sum(cell.partition(",")[0].lower() in known for cell in filled) * 2 > len(filled)


def attributes(table: Table) -> list[dict[str, int]]:
    """The columns of each numbered attribute: its name, its values and, if there, whether it is visible."""
    numbers = ["".join(re.findall(r"\d+", heading)) for heading in table.header]
    found: dict[str, dict[str, int]] = {}
    for index, heading in enumerate(table.header):
        if numbers[index] and _has(heading, WOOCOMMERCE.attribute):
            parts = (part for part, stems in WOOCOMMERCE.attribute_parts.items() if _has(heading, stems))
            found.setdefault(numbers[index], {}).setdefault(next(parts, ""), index)
    found = {number: parts for number, parts in found.items() if {"name", "values"} <= parts.keys()}
    for number, run in groupby(range(len(numbers)), numbers.__getitem__):
        indexes = list(run)
        flags = [cell for index in indexes[2:4] for cell in table.column(index) if cell]
        if number and len(indexes) >= 4 and all(cells.yes_or_no(cell) is not None for cell in flags):
            found.setdefault(number, dict(zip(("name", "values", "visible"), indexes, strict=False)))
    return list(found.values())


def _has(heading: str, stems: list[str]) -> bool:
    return any(word.startswith(tuple(map(fold, stems))) for word in words(heading.replace("_", " ")))

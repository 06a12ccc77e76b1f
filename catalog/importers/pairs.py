"""Options and attributes whose names stand in cells, and not in headings."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from catalog.importers import cells, privacy, reading
from catalog.importers.reading import Figure, Row, Table
from catalog.text import fold

MOST_NAMES = 150

Pairs = Iterable[tuple[str, str]]


def numbered(header: Sequence[str], names: str, values: str) -> list[tuple[int, int]]:
    """The columns of 'Option 1 name' and 'Option 1 value', by patterns whose group is the number."""
    keys = [cells.squeezed(heading) for heading in header]
    first, second = (
        {found[1]: index for index, key in enumerate(keys) if (found := re.fullmatch(pattern, key))}
        for pattern in (names, values)
    )
    return [(index, second[number]) for number, index in first.items() if number in second]


def in_columns(row: Row, at: Sequence[tuple[int, int]], above: Row) -> Pairs:
    """A name that the row lacks is that of the row `above`."""
    for number, (name, value) in enumerate(at, 1):
        if row.cells[value]:
            yield row.cells[name] or above.cells[name] or f"Option {number}", row.cells[value]


def in_cell(cell: str, pattern: str) -> Pairs:
    """By a pattern with the groups `name` and `value`."""
    for found in re.finditer(pattern, cell[: cells.LONGEST_LIST]):
        yield _bare(found["name"]), _bare(found["value"])


def _bare(text: str) -> str:
    """An inch mark is no quotation mark."""
    text = text.strip()
    return (
        text.strip('"') if text.startswith('"') else text.removesuffix('"') if text[-2:-1].isalpha() else text
    )


def in_json(cell: str) -> Pairs:
    """Of {"Material": "Steel"}, or a list of objects with a name and a value each."""
    found = cells.literal(cell)
    for item in [found] if isinstance(found, dict) else found if isinstance(found, list) else ():
        if isinstance(item, dict):
            named = {str(key).lower().rpartition("_")[2]: value for key, value in item.items()}
            name = named.get("name") or named.get("key")
            for key, value in [(name, named["value"])] if name and "value" in named else item.items():
                if isinstance(value, str | int | float):
                    text = reading.clean(cells.storable(str(value)))
                    yield cells.storable(str(key)), text if isinstance(value, str) else Figure(text)


def spread(table: Table, by_row: Iterable[Pairs]) -> list[int]:
    """Add a column for each of the commonest names, and give their indexes."""
    spellings: dict[str, str] = {}

    @cache
    def spelt(written: str) -> str:
        name = " ".join(reading.clean(written).split())
        return spellings.setdefault(fold(name), name)

    rows: list[dict[str, str]] = []
    for found in by_row:
        own: dict[str, str] = {}
        rows.append(own)
        for written, value in found:
            if value and (name := spelt(written[:200])):
                own[name] = f"{own[name]} | {value}" if name in own else value
    room = min(MOST_NAMES, reading.MOST_CELLS // max(len(rows), 1) - len(table.header))
    counts = Counter(name for own in rows for name in own)
    common = {name for name, _ in counts.most_common(max(room, 0))}
    if len(common) < len(counts):
        table.notes.append(
            f"Of {len(counts):,} attributes named in cells, the {len(common)} commonest are read."
        )
    return [table.add_column(name, (own.get(name, "") for own in rows)) for name in counts if name in common]


def as_cell(options: Pairs) -> str:
    """For the column that a reader takes a row's options from."""
    return json.dumps(found) if (found := dict(options)) else ""


def unpack(table: Table, withheld: Collection[str]) -> int | None:
    """Lay out a plain table's pairs as columns, unless under a `withheld` heading, which is folded.

    Gives the column of its options, if it names any in cells.
    """
    packed = [
        index
        for index, heading in enumerate(table.header)
        if re.search("attributes|spec(s|ifications?)$|properties|features|details", cells.squeezed(heading))
        and not (fold(heading) in withheld or privacy.is_business(heading))
        and any(next(iter(in_json(row.cells[index])), None) for row in table.rows[:1000])
    ]
    described, chosen = (
        numbered(table.header, rf"(?:variant)?{word}(\d+)name", rf"(?:variant)?{word}(\d+)values?")
        + numbered(table.header, rf"{word}name(\d*)", rf"{word}value(\d*)")
        for word in ("(?:attribute|spec|property)", "option")
    )
    if packed or described:
        found = (
            [*in_columns(row, described, row), *(pair for at in packed for pair in in_json(row.cells[at]))]
            for row in table.rows
        )
        table.described.update(table.header[index] for index in spread(table, found))
    options, above = [], None
    for row in table.rows if chosen else ():
        above = row if above is None or any(row.cells[name] for name, _ in chosen) else above
        options.append(as_cell(in_columns(row, chosen, above)))
    table.unpacked.update(packed, *described, *chosen)
    if not chosen:
        return None
    table.unpacked.add(index := table.add_column("", options))
    return index

"""Which columns of a plain table tell a product's variants apart."""

import re
from collections.abc import Collection, Sequence

from catalog.importers import cells
from catalog.importers.columns import Mapping
from catalog.importers.reading import Row
from catalog.text import fold

Groups = Sequence[Sequence[Row]]


def varies(index: int, groups: Groups) -> bool:
    return any(
        len({fold(row.cells[index]) for row in rows if not cells.is_empty(row.cells[index])}) > 1
        for rows in groups
    )


def needed(
    groups: Groups, mapping: Mapping, found: Collection[int], free: Sequence[int], unsure: Sequence[int]
) -> set[int]:
    """More options, for rows that differ in SKU or price and in none yet found.

    One of the `unsure`, which may not be meant for shoppers, is taken only if it alone tells the rows apart.
    """
    clashes = _clashes(groups, mapping, found)
    rows = [row for clash in clashes for row in clash]
    short, doubted = (
        [i for i in some if varies(i, clashes) and all(len(r.cells[i]) <= cells.LONGEST_ITEM for r in rows)]
        for some in (free, unsure)
    )
    more = {index for index in short if any(re.search(r"[^\W\d]", row.cells[index]) for row in rows)}
    # Bare numbers are more often ratings or codes than choices, so they serve only where nothing else does.
    for index in short:
        if varies(index, _clashes(clashes, mapping, more)):
            more.add(index)
    left = _clashes(clashes, mapping, more)
    telling = [index for index in doubted if varies(index, left)]
    return more | set(telling if len(telling) == 1 else ())


def _clashes(groups: Groups, mapping: Mapping, options: Collection[int]) -> list[list[Row]]:
    at = mapping.roles
    offer = [at[role] for role in ("sku", "price", "sale_price", "id") if role in at]
    found = []
    for rows in groups:
        # Two names under one id are a slip, not two variants.
        if "group" not in at and len({fold(row.get(at.get("name"))) for row in rows} - {""}) > 1:
            continue
        alike: dict[tuple[str, ...], list[Row]] = {}
        for row in rows:
            alike.setdefault(tuple(fold(row.cells[index]) for index in options), []).append(row)
        found += [same for same in alike.values() if any(varies(index, [same]) for index in offer)]
    return found

"""Refs for a table with no identifiers. They don't depend on prices, stock or the order of the rows."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from django.utils.text import slugify

from catalog.importers.columns import Mapping
from catalog.importers.reading import Row
from catalog.text import fold


def slug_of(name: str) -> str:
    return slugify(name[:1000], allow_unicode=True)[:200] or "product"


def made_up(rows: Sequence[Row], mapping: Mapping, options: Sequence[int]) -> dict[str, list[Row]]:
    """Each product's rows by its ref: its name, with a fingerprint where products share one."""
    namesakes: dict[str, list[Row]] = {}
    for row in rows:
        namesakes.setdefault(slug_of(row.get(mapping.roles["name"])), []).append(row)
    brand, description, price = (mapping.roles.get(role) for role in ("brand", "description", "price"))
    groups = {}
    for slug, found in namesakes.items():
        choices = {tuple(fold(row.cells[index]) for index in options) for row in found}
        if len(choices) == len(found) and len({fold(row.get(brand)) for row in found}) == 1:
            groups[slug] = found
            continue
        products: dict[tuple[str, ...], list[Row]] = {}
        telling = [mapping.roles["name"], brand, description, *mapping.having("image")]
        for row in found:
            # Variants may differ in price; without options, another price means another product.
            offer = "" if len(choices) > 1 else row.get(price)
            products.setdefault((*(row.get(index) for index in telling), offer), []).append(row)
        seen: Counter[str] = Counter()
        for key, own in sorted(products.items()):
            ref = (
                f"{slug}-{hashlib.sha256(repr(key[:-1]).encode()).hexdigest()[:6]}"
                if len(products) > 1
                else slug
            )
            seen[ref] += 1
            groups[ref if seen[ref] == 1 else f"{ref}-{seen[ref]}"] = own
    return groups

"""Working out from its heading what each column of a plain table holds."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from catalog.importers import cells, numbers, privacy
from catalog.importers.cells import heading_words
from catalog.importers.drafts import ColumnsNeeded, FileRefused
from catalog.importers.lexicon import COLUMNS
from catalog.importers.numbers import currency_in, currency_named
from catalog.importers.reading import Table

ROLES = {
    "name": "Name",
    "price": "Price",
    "sale_price": "Sale price",
    "compare_at_price": "Former price",
    "discount_percent": "Discount, as a percentage",
    "discount": "Discount, as an amount",
    "sale_active": "Whether the sale applies",
    "sale_starts": "Start of the sale",
    "sale_ends": "End of the sale",
    "currency": "Currency",
    "id": "Product ID",
    "group": "Parent product's ID",
    "sku": "SKU",
    "barcode": "Barcode",
    "stock": "Stock",
    "availability": "In stock or not",
    "sold_out": "Sold out: yes means none left",
    "tracked": "Whether stock is counted",
    "undeliverable": "Whether it is a gift card or download",
    "published": "Published: yes means for sale",
    "unpublished": "Withdrawn: yes means not for sale",
    "brand": "Brand",
    "category": "Category",
    "subcategory": "Subcategory",
    "tags": "Tags",
    "description": "Description",
    "image": "Image",
    "attribute": "Attribute that shoppers see",
    "option": "Option that shoppers choose, such as size",
    "private": "Private: never stored",
    "ignore": "Leave out",
}
"""What a column can be taken for, and how to say so to a merchant."""
WITHHELD = ("private", "ignore")
OPEN_TO_ANY = ("attribute", *WITHHELD)
"""The roles that a column can be given in a platform's own format."""
SWITCHES = ("published", "unpublished")
SHARED = (*WITHHELD, *SWITCHES, "image", "attribute", "option")
"""The roles that several columns can have."""
PRICES = ("price", "sale_price", "compare_at_price")
DISCOUNTS = ("discount_percent", "discount")
SALE_TERMS = ("sale_active", "sale_starts", "sale_ends")
MEAN_YES = "are read as yes, with no limit. If each is a count of one, mark the column as the stock."
SAMPLES = 3

_RANKS = {
    heading.replace(" ", ""): (role, rank)
    for role, headings in COLUMNS.roles.items()
    for rank, heading in enumerate(headings)
}
_SHAPING = {*PRICES, *DISCOUNTS, *SALE_TERMS, *SWITCHES}


@dataclass
class Mapping:
    roles: dict[str, int] = field(default_factory=dict)
    """The columns whose role only one can have."""
    others: dict[int, str] = field(default_factory=dict)
    """The rest: each has a SHARED role, is 'held' back from shoppers, or is 'doubtful' and asked about."""
    chosen: dict[int, str] = field(default_factory=dict)
    """What the merchant said. It settles which of the attributes are options."""
    sources: dict[int, str] = field(default_factory=dict)
    """The columns that are read through one that was worked out from them, each with what it is for."""

    def having(self, *roles: str) -> list[int]:
        return sorted(index for index, role in self.others.items() if role in roles)

    def by_column(self) -> dict[int, str]:
        """As keys of ROLES."""
        others = {index: role for index, role in self.others.items() if role in ROLES}
        summed = {index: role for index, role in self.sources.items() if role == "stock"}
        return summed | others | {index: role for role, index in self.roles.items()} | self.chosen

    def choose(self, index: int, role: str) -> None:
        self.chosen[index] = role
        if role in SHARED:
            self.others[index] = role
        else:
            self.roles[role] = index


@lru_cache(maxsize=5000)
def role_of(heading: str) -> tuple[str, int] | None:
    """A role, and how well the heading fits it: lower is better."""
    if len(heading) > 100:
        return None
    found = heading_words(heading.replace("%", " percent "))
    if "price" in found and not (_is_per_measure(heading) or privacy.is_private(heading)):
        found = [word for word in heading_words(heading.partition("(")[0]) if word != "in"]
    bare = [word for word in found if not (currency_named(word) or word in COLUMNS.cent_words)]
    if _RANKS.get("".join(bare), ("",))[0] in (*PRICES, "discount") or "price" in bare:
        found = bare
    prefixed = found[:1] in (["product"], ["item"])
    if prefixed and (role := _RANKS.get("".join(found[1:]))):
        return role[0], role[1] * 2  # "product_id" names the product better than "id" beside it
    role = _RANKS.get("".join(found)) or _RANKS.get(re.sub("^(product|item)", "", "".join(found)))
    return (role[0], role[1] * 2 + 1) if role else None


def _is_per_measure(heading: str) -> bool:
    """'Price per kg', 'Price (per 100)' or 'Monthly price'."""
    text = cells.spaced(heading).lower()
    per = re.search(r"(?:\bper |/ ?)(?:\d+ ?)?([^\W\d]\w*)", text)
    measured = per[1].removesuffix("s") in COLUMNS.measure_words if per else re.search(r"\bper \d", text)
    return bool(measured or COLUMNS.recurring_words & {*heading_words(heading)})


def known_headings(header: Sequence[str]) -> int:
    return len({role[0] for heading in header if (role := role_of(heading))})


def is_option(heading: str) -> bool:
    return not COLUMNS.option_words.isdisjoint(heading_words(heading))


def labels(table: Table) -> list[str]:
    """The headings, with blank and repeated ones told apart by their place."""
    found, seen = [], {""}
    for index, heading in enumerate(table.header):
        found.append(f"{heading} (column {index + 1})".strip() if heading in seen else heading)
        seen.add("" if index in table.unpacked else heading)
    return found


def _filled(table: Table, index: int, most: int) -> list[str]:
    return list(islice((cell for row in table.rows if not cells.is_empty(cell := row.cells[index])), most))


def shown(
    table: Table, roles: dict[int, str], only: Collection[int] | None = None
) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The role and a few cells of each column, for the merchant to check."""
    found, samples = {}, {}
    for index, label in enumerate(labels(table)):
        if (only is None or index in only) and ((filled := _filled(table, index, 50)) or table.header[index]):
            found[label] = roles.get(index, "ignore")
            few = [] if found[label] == "private" else list(dict.fromkeys(filled))[:SAMPLES]
            samples[label] = [cell[:80] for cell in few]
    return found, samples


def _chosen(table: Table, given: dict[str, str]) -> Mapping:
    mapping, names = Mapping(), labels(table)
    for label, role in given.items():
        if label not in names:
            found = ", ".join(map(cells.shown, names[:30]))
            raise FileRefused(f"The file has no column {cells.shown(label)}. The headings are {found}.")
        if role not in ROLES:
            raise FileRefused(f"A column cannot hold {cells.shown(role)}; choose from {', '.join(ROLES)}.")
        if role in mapping.roles:
            both = f"{cells.shown(names[mapping.roles[role]])} and {cells.shown(label)}"
            roles = work_out(table, {}).by_column() | {
                names.index(n): r for n, r in given.items() if n in names
            }
            raise ColumnsNeeded(f"{both} are both marked '{ROLES[role]}'; keep one.", *shown(table, roles))
        mapping.choose(names.index(label), role)
    return mapping


def work_out(table: Table, given: dict[str, str], currency: str = "") -> Mapping:
    """Give roles to the columns that have one. `given` holds the merchant's own choices, by label."""
    mapping = _chosen(table, given)
    if is_index(table):
        mapping.others.setdefault(0, "ignore")
    fits = {
        index: fit
        for index in range(len(table.header))
        if index not in mapping.chosen and index not in table.unpacked and (fit := fit_of(table, index))
    }
    for index in _in_other_currencies(table, mapping, fits, currency):
        mapping.others[index] = "ignore"
        del fits[index]
    filled = {i: len(_filled(table, i, len(table.rows))) for i, fit in fits.items() if fit[0] == "price"}
    for index, count in filled.items():  # a "Final price" that only some rows have is a sale price
        if count < max(filled.values()) and _is_reduced(table.header[index]):
            fits[index] = "sale_price", len(_RANKS)
    for index in sorted(fits, key=lambda index: fits[index][1]):
        _fit(mapping, table, index, fits[index][0])
    _last_resorts(mapping, table, "name")
    at = mapping.roles
    for role, stand_in in (
        ("price", "compare_at_price"),
        ("price", "sale_price"),
        ("category", "subcategory"),
    ):
        # A file with no names updates products, whose price no recommended or sale price may replace.
        if (
            role not in at
            and stand_in in at
            and ("name" in at or "regular" in heading_words(table.header[at[stand_in]]))
        ):
            at[role] = at.pop(stand_in)
    _last_resorts(mapping, table, "price", "id", "stock")
    _check_sale(mapping, table)
    _check_stock(mapping, table)
    return mapping


def _check_stock(mapping: Mapping, table: Table) -> None:
    """Under a heading that asks, ones and zeros are answers and no counts."""
    at = mapping.roles
    if "stock" not in at or "availability" in at or at["stock"] in mapping.chosen:
        return
    heading = table.header[at["stock"]]
    if cells.squeezed(heading) not in ("instock", "isinstock", "available", "availability"):
        return
    said = {*table.column(at["stock"])}
    if {"1", "1.0"} & said and said <= {"", "0", "1", "0.0", "1.0"}:
        at["availability"] = at.pop("stock")
        table.notes.append(f"The ones under '{heading}' {MEAN_YES}")


def fit_of(table: Table, index: int) -> tuple[str, int] | None:
    """`role_of` its heading, if its cells agree. Of what the file calls attributes, only a brand fits."""
    fit = role_of(heading := table.header[index])
    return (
        fit
        if fit and (fit[0] == "brand" or heading not in table.described) and _holds(fit[0], table, index)
        else None
    )


def _is_reduced(heading: str) -> bool:
    return not {"final", "current", "selling", "sale", "discounted"}.isdisjoint(heading_words(heading))


def _fit(mapping: Mapping, table: Table, index: int, role: str) -> None:
    if role == "stock" and role in mapping.roles and _holds("availability", table, index):
        role = "availability"
    elif role == "stock" and cells.squeezed(table.header[index]) == "available":  # what is not yet promised
        mapping.others |= {mapping.roles.pop(role): "ignore"} if role in mapping.roles else {}
    if role in SWITCHES:
        mapping.others[index] = role
    elif mapping.roles.setdefault(role, index) != index:
        if role in _SHAPING:
            mapping.others[index] = "doubtful"
        elif role in ("group", "id", "sku", "barcode", "currency", "stock", "availability"):
            mapping.others[index] = "ignore"


def _in_other_currencies(
    table: Table, mapping: Mapping, fits: dict[int, tuple[str, int]], stores: str
) -> list[int]:
    """Of prices in several currencies, the store's are taken."""
    priced = {i: currency_in(table.header[i]) for i, fit in fits.items() if fit[0] in PRICES}
    offered = {code for i, code in priced.items() if fits[i][0] == "price" and _filled(table, i, 1)}
    if "price" in mapping.roles:
        stores = currency_in(table.header[mapping.roles["price"]])
    elif len(offered) < 2:
        stores = next(iter(offered), "")
    elif stores not in offered and "" not in offered:
        raise ColumnsNeeded(
            f"The file has prices in {' and '.join(sorted(offered))}; say which column holds the price.",
            *shown(table, {i: fit[0] for i, fit in fits.items() if i not in priced} | mapping.chosen),
        )
    return [index for index, code in priced.items() if stores and code not in ("", stores)]


def _check_sale(mapping: Mapping, table: Table) -> None:
    """A discount is taken off only where the price can't be the reduced one already."""
    at = mapping.roles
    reduced = at.keys() & PRICES[1:] or "price" not in at or _is_reduced(table.header[at["price"]])
    for role in at.keys() & DISCOUNTS:
        if at[role] not in mapping.chosen and (reduced or not _is_plain(role, table, at[role])):
            mapping.others[at.pop(role)] = "doubtful"
    if at.keys().isdisjoint({"sale_price", *DISCOUNTS}):
        for role in at.keys() & SALE_TERMS:
            mapping.others[at.pop(role)] = "doubtful"


def _is_plain(role: str, table: Table, index: int) -> bool:
    """Under 'Discount', 10 may be a percentage or an amount; under 'Discount %', so may 0.1 be a tenth."""
    filled = [cell for cell in _filled(table, index, 1000) if re.search("[1-9]", cell)]
    if role == "discount_percent":
        return not all(re.fullmatch(r"-?0?[.,]\d+", cell) for cell in filled)
    heading = table.header[index]
    is_amount = "amount" in heading_words(heading) or currency_in(heading)
    return bool(is_amount) or not any(re.fullmatch(r"[-\d., ]+", cell) for cell in filled)


def is_index(table: Table) -> bool:
    """Whether the first column only numbers the rows. 'No.' is an id: stores have refs that came from it."""
    if role_of(table.header[0]):
        return False
    column = table.column(0)
    counts = ([str(n) for n in range(start, start + len(column))] for start in (0, 1))
    return len(column) > 1 and column in counts and heading_words(table.header[0])[-1:] != ["id"]


def _last_resorts(mapping: Mapping, table: Table, *wanted: str) -> None:
    """Headings with a word of the merchant's own in them, as in 'Lamp name' or 'Price per box'."""
    taken = {*mapping.roles.values(), *mapping.others, *table.unpacked}
    free = {
        index: heading_words(heading)
        for index, heading in enumerate(table.header)
        if index not in taken
        and not (privacy.is_private(heading) or _is_image(heading) or heading in table.described)
    }
    fitting = {
        "name": [index for index, found in free.items() if _may_be_name(found)][:1],
        "price": [i for i, found in free.items() if "price" in found and _may_be_price(table.header[i])],
    }
    if not {"group", "id", "sku"} & mapping.roles.keys():
        ids = (index for index, found in free.items() if found[-1:] == ["id"])
        fitting["id"] = [i for i in ids if len(set(table.column(i)) - {""}) == len(table.rows)][:1]
    counts = [
        index
        for index, found in free.items()
        if COLUMNS.stock_words & {*found}
        and COLUMNS.not_stock_words.isdisjoint(found)
        and (filled := _filled(table, index, 1000))
        and sum(bool(re.fullmatch(r"-?[\d.,]+", cell)) for cell in filled) * 2 > len(filled)
    ]
    fitting["stock"] = counts
    if counts[1:] and "stock" in wanted and "stock" not in mapping.roles:
        totals = (numbers.total([row.cells[index] for index in counts]) for row in table.rows)
        fitting["stock"] = [table.add_column(table.header[counts[0]], totals)]
        table.unpacked.update(fitting["stock"])
        mapping.sources |= dict.fromkeys(counts, "stock")
    for role, indexes in fitting.items():
        # Between two prices there is no guessing.
        if role in wanted and role not in mapping.roles and len(indexes) == 1:
            mapping.roles[role] = indexes[0]


def _may_be_price(heading: str) -> bool:
    """Not 'Buying price' or 'Price per kg'."""
    rest = re.sub(r"(?i)price|sell(ing)?|sales|our|customer|store|list|vat|tax", " ", heading)
    return not (_is_per_measure(heading) or privacy.is_business(rest))


def _may_be_name(found: list[str]) -> bool:
    """Not 'Option1 Name' or 'SEO title'."""
    others = COLUMNS.unused_words | {"option", "attribute", "download", "price"}
    return found[-1:] in (["name"], ["title"]) and others.isdisjoint(
        word.rstrip("0123456789") for word in found
    )


def _holds(role: str, table: Table, index: int) -> bool:
    """'Status' may hold anything, such as 'refurbished', and 'Vendor' beside 'Vendor code' is a supplier."""
    filled = _filled(table, index, 1000)
    answer = {"published": cells.is_published, "availability": cells.in_stock}.get(role, cells.yes_or_no)
    if role in (*SWITCHES, "sale_active", "availability", "sold_out", "tracked", "undeliverable"):
        known = sum(answer(cell) is not None for cell in filled)
        return known * 2 > len(filled) or (role == "sale_active" and not filled)
    if role == "stock":  # "Quantity" may be what a pack holds
        return sum(map(privacy.is_measure, filled)) * 2 <= len(filled)
    if role == "brand" and privacy.is_private(table.header[index]):
        return sum("vendor" in heading_words(heading) for heading in table.header) == 1
    return bool(filled) or role not in ("group", "id")


def _is_image(heading: str) -> bool:
    core = {word.rstrip("0123456789") for word in heading_words(heading)} - COLUMNS.image_fillers - {""}
    return bool(core) and core <= COLUMNS.image_words


def _is_unused(found: list[str]) -> bool:
    is_unit = len(found) > 1 and found[-1] in ("unit", "uom") and "per" not in found
    return (
        not found
        or is_unit
        or " ".join(found) in COLUMNS.unused_headings
        or bool(COLUMNS.unused_words & {*found})
    )


def is_doubtful(heading: str) -> bool:
    found = {*heading_words(heading), cells.squeezed(heading)}
    return bool(COLUMNS.doubtful_words & found) or (role_of(heading) or ("",))[0] in _SHAPING - {*SWITCHES}


def place(mapping: Mapping, table: Table, index: int, public: Collection[str]) -> None:
    """Settle a column that has no role. `public` holds the names that the merchant shows to shoppers."""
    heading = table.header[index]
    found = heading_words(heading)
    if _is_image(heading):
        role = "image"
    elif cells.attribute_key(heading) in public or privacy.is_listed(heading):
        role = "attribute"
    elif privacy.is_private(heading):
        role = "private"
    elif is_doubtful(heading) and ("price" in found or COLUMNS.unused_words.isdisjoint(found)):
        role = "doubtful"
    elif _is_unused(found):
        role = "ignore"
    elif heading in table.described:
        role = "held" if privacy.is_business(heading) else "attribute"
    else:
        rows = list(islice((row for row in table.rows if row.cells[index]), privacy.LOOKED_AT))
        told = [mapping.roles.get(role) for role in ("name", "description")]
        texts = [" ".join(row.get(at)[:2000] for at in told) for row in rows]
        role = "attribute" if privacy.describes(heading, [r.cells[index] for r in rows], texts) else "held"
    mapping.others[index] = role

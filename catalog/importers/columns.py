"""Working out from its heading what each column of a plain table holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from catalog.importers import cells
from catalog.importers.drafts import ColumnsNeeded, FileRefused
from catalog.importers.lexicon import COLUMNS
from catalog.importers.numbers import currency_named
from catalog.importers.reading import Table
from catalog.text import words

ROLES = {
    "name": "Name",
    "price": "Price",
    "sale_price": "Sale price",
    "compare_at_price": "Former price",
    "currency": "Currency",
    "id": "Product ID",
    "group": "Parent product's ID",
    "sku": "SKU",
    "barcode": "Barcode",
    "stock": "Stock",
    "published": "On sale or not",
    "brand": "Brand",
    "category": "Category",
    "subcategory": "Subcategory",
    "tags": "Tags",
    "description": "Description",
    "image": "Image",
    "attribute": "Attribute, such as material",
    "option": "Option that shoppers choose, such as size",
    "private": "Private: never stored",
    "ignore": "Leave out",
}
"""What a column can be taken for, and how to say so to a merchant."""
WITHHELD = ("private", "ignore")
SAMPLES = 3

_RANKS = {
    heading.replace(" ", ""): (role, rank)
    for role, headings in COLUMNS.roles.items()
    for rank, heading in enumerate(headings)
}
_NEVER_ATTRIBUTES = {
    "group",
    "id",
    "sku",
    "barcode",
    "price",
    "sale_price",
    "compare_at_price",
    "currency",
    "stock",
}


@dataclass
class Mapping:
    roles: dict[str, int] = field(default_factory=dict)
    """Columns by the role names of data/columns.yaml."""
    images: list[int] = field(default_factory=list)
    attributes: list[int] = field(default_factory=list)
    private: list[int] = field(default_factory=list)
    chosen: dict[int, str] = field(default_factory=dict)
    """What the merchant said. It settles which of the attributes are options."""

    def withhold(self, index: int, role: str) -> None:
        """Take a column out of the place that was found for it. `role` is one of WITHHELD."""
        self.roles = {name: at for name, at in self.roles.items() if at != index}
        self.images = [at for at in self.images if at != index]
        self.attributes = [at for at in self.attributes if at != index]
        self.chosen[index] = role
        if role == "private":
            self.private.append(index)

    def by_column(self) -> dict[int, str]:
        return (
            dict.fromkeys(self.attributes, "attribute")
            | dict.fromkeys(self.images, "image")
            | dict.fromkeys(self.private, "private")
            | {index: role for role, index in self.roles.items()}
            | self.chosen
        )


def spaced(heading: str) -> str:
    """'heelHeight' and 'heel_height' as 'heel height'."""
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[A-Z]{2})", " ", heading)
    return " ".join(heading.replace("_", " ").split())


def heading_words(heading: str) -> list[str]:
    return words(spaced(heading))


@lru_cache(maxsize=5000)
def role_of(heading: str) -> tuple[str, int] | None:
    """A role, and how well the heading fits it: lower is better."""
    if len(heading) > 100:
        return None
    found = [word for word in heading_words(heading) if not currency_named(word)]
    if "price" in found:
        found = [word for word in heading_words(heading.partition("(")[0]) if not currency_named(word)]
        found = [word for word in found if word != "in"]
    prefixed = found[:1] in (["product"], ["item"])
    if prefixed and (role := _RANKS.get("".join(found[1:]))):
        return role[0], role[1] * 2  # "product_id" names the product better than "id" beside it
    role = _RANKS.get("".join(found)) or _RANKS.get(re.sub("^(product|item)", "", "".join(found)))
    return (role[0], role[1] * 2 + 1) if role else None


def known_headings(header: Sequence[str]) -> int:
    return len({role[0] for heading in header if (role := role_of(heading))})


def is_option(heading: str) -> bool:
    return not COLUMNS.option_words.isdisjoint(heading_words(heading))


@lru_cache(maxsize=5000)
def is_private(heading: str) -> bool:
    found = heading_words(heading)
    return " ".join(found) in COLUMNS.private_headings or not COLUMNS.private_words.isdisjoint(found)


def labels(table: Table) -> list[str]:
    """The headings, with blank and repeated ones told apart by their place."""
    return [
        heading
        if heading and heading not in table.header[:index]
        else f"{heading} (column {index + 1})".strip()
        for index, heading in enumerate(table.header)
    ]


def shown(table: Table, roles: dict[int, str]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The role and a few cells of each column, for the merchant to check."""
    found, samples = {}, {}
    for index, label in enumerate(labels(table)):
        filled = list(islice(filter(None, (row.cells[index] for row in table.rows)), 50))
        if filled or table.header[index]:
            found[label] = roles.get(index, "ignore")
            few = [] if found[label] == "private" else list(dict.fromkeys(filled))[:SAMPLES]
            samples[label] = [cell[:80] for cell in few]
    return found, samples


def _chosen(table: Table, given: dict[str, str]) -> Mapping:
    mapping, names = Mapping(), labels(table)
    several = {"image": mapping.images, "private": mapping.private, "ignore": []}
    several |= {"attribute": mapping.attributes, "option": mapping.attributes}
    for label, role in given.items():
        if label not in names:
            found = ", ".join(map(cells.shown, names[:30]))
            raise FileRefused(f"The file has no column {cells.shown(label)}. The headings are {found}.")
        if role not in ROLES:
            raise FileRefused(f"A column cannot hold {cells.shown(role)}; choose from {', '.join(ROLES)}.")
        index = names.index(label)
        mapping.chosen[index] = role
        if role in several:
            several[role].append(index)
        elif (other := mapping.roles.setdefault(role, index)) != index:
            both = f"{cells.shown(names[other])} and {cells.shown(label)}"
            roles = work_out(table, {}).by_column() | {
                names.index(n): r for n, r in given.items() if n in names
            }
            raise ColumnsNeeded(f"{both} are both marked '{ROLES[role]}'; keep one.", *shown(table, roles))
    return mapping


def work_out(table: Table, given: dict[str, str]) -> Mapping:
    """`given` holds the merchant's own choices, as roles by label."""
    mapping = _chosen(table, given)
    if is_index(table):
        mapping.chosen.setdefault(0, "ignore")
    fits = {
        index: fit
        for index, heading in enumerate(table.header)
        if index not in mapping.chosen and (fit := role_of(heading)) and _holds(fit[0], table.column(index))
    }
    for index in sorted(fits, key=lambda index: fits[index][1]):
        mapping.roles.setdefault(fits[index][0], index)
    for role, stand_in in (
        ("price", "compare_at_price"),
        ("price", "sale_price"),
        ("category", "subcategory"),
    ):
        if role not in mapping.roles and stand_in in mapping.roles:
            mapping.roles[role] = mapping.roles.pop(stand_in)
    for index, heading in enumerate(table.header):
        if (
            index not in {*mapping.roles.values(), *mapping.chosen}
            and fits.get(index, ("",))[0] not in _NEVER_ATTRIBUTES
        ):
            _place(mapping, index, heading_words(heading))
    _last_resorts(mapping, table)
    mapping.attributes.sort()
    mapping.images.sort()
    return mapping


def is_index(table: Table) -> bool:
    """Whether the first column only numbers the rows. 'No.' is an id: stores have refs that came from it."""
    if role_of(table.header[0]):
        return False
    column = table.column(0)
    counts = ([str(n) for n in range(start, start + len(column))] for start in (0, 1))
    return len(column) > 1 and column in counts and heading_words(table.header[0])[-1:] != ["id"]


def _last_resorts(mapping: Mapping, table: Table) -> None:
    """Headings with a word of the merchant's own in them, as in 'Lamp name' or 'Price per box'."""
    taken = {*mapping.roles.values(), *mapping.images, *mapping.private, *mapping.chosen}
    free = {index: heading_words(heading) for index, heading in enumerate(table.header) if index not in taken}
    fitting = {
        "name": [index for index, found in free.items() if _may_be_name(found)][:1],
        "price": [index for index, found in free.items() if "price" in found],
    }
    if not {"group", "id", "sku"} & mapping.roles.keys():
        distinct = (i for i in free if len(set(table.column(i)) - {""}) == len(table.rows))
        fitting["id"] = [index for index in distinct if free[index][-1:] == ["id"]][:1]
    for role, indexes in fitting.items():
        if role not in mapping.roles and len(indexes) == 1:  # between two prices there is no guessing
            mapping.roles[role] = indexes[0]
            mapping.attributes = [index for index in mapping.attributes if index != indexes[0]]


def _may_be_name(found: list[str]) -> bool:
    """Not 'Option1 Name' or 'SEO title'."""
    others = COLUMNS.unused_words | {"option", "attribute", "download"}
    return found[-1:] in (["name"], ["title"]) and others.isdisjoint(
        word.rstrip("0123456789") for word in found
    )


def _holds(role: str, column: Sequence[str]) -> bool:
    """'Status' may hold anything, such as 'refurbished'."""
    filled = [cell for cell in column if cell]
    if role == "published":
        return sum(cells.is_published(cell) is not None for cell in filled) * 2 > len(filled)
    return bool(filled) or role not in ("group", "id")


def place_other(mapping: Mapping, index: int, heading: str) -> None:
    """A column that a format with fixed columns doesn't know."""
    if fit := role_of(heading):
        mapping.roles.setdefault(fit[0], index)
    else:
        _place(mapping, index, heading_words(heading))


def _place(mapping: Mapping, index: int, found: list[str]) -> None:
    whole = " ".join(found)
    core = {word.rstrip("0123456789") for word in found} - COLUMNS.image_fillers - {""}
    if core and core <= COLUMNS.image_words:
        mapping.images.append(index)
    elif is_private(whole):
        mapping.private.append(index)
    elif found and whole not in COLUMNS.unused_headings and COLUMNS.unused_words.isdisjoint(found):
        mapping.attributes.append(index)

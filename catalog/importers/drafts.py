"""What a file says, in a form common to every format. None means that the file has no such column."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from catalog.text import fold

RowKey = int | tuple[str, frozenset[tuple[str, str]]]
"""A variant's id, or its product's ref and its `identity`."""
HELD = "Columns held back from shoppers, until you mark them as attributes"
MARK = "As exported"
DELETED = f"has been deleted since the export; to bring it back, empty the cell under '{MARK}'"


class FileRefused(Exception):
    """Nothing can be imported. The text names the cause."""


class ColumnsNeeded(FileRefused):
    """A plain table that can be read once the merchant says what its columns hold."""

    def __init__(self, cause: str, roles: dict[str, str], samples: dict[str, list[str]]) -> None:
        super().__init__(cause)
        self.roles, self.samples = roles, samples


class BadCell(ValueError):
    def __init__(self, cause: str, column: str = "") -> None:
        super().__init__(cause)
        self.column = column


class Unpriced(BadCell):
    """The row's price is 0, or missing."""


@dataclass(frozen=True)
class Problem:
    row: int
    """As a spreadsheet numbers it."""
    column: str
    cause: str
    skipped: bool = True
    """Whether the whole row was left out, or only this cell."""

    def __str__(self) -> str:
        place = f"Row {self.row}, column '{self.column[:100]}'" if self.column else f"Row {self.row}"
        return f"{place}: {self.cause}. The {'row' if self.skipped else 'value'} is skipped."


@dataclass(frozen=True)
class AttributeDraft:
    key: str
    name: str
    kind: str
    unit: str = ""


@dataclass(frozen=True)
class Known:
    """What the store has already, and a later file must agree with."""

    attributes: Mapping[str, AttributeDraft] = field(default_factory=dict)
    """By key, and by name in the form of a key."""
    options: frozenset[str] = frozenset()
    """The keys of variants' options."""
    currency: str = ""
    has_products: bool = False
    options_of: Callable[[str], frozenset[str]] = lambda ref: frozenset()
    """The keys of one product's options, by its ref or alias."""
    applied: Callable[[str], Mapping[RowKey, tuple[int, str]]] = lambda export: {}
    """The variant of each row of an export whose edits were imported, and what the row then held."""
    choices: Sequence[tuple[str, Mapping[str, str]]] = ()
    """What the merchant said of earlier files, oldest first: their `Draft.layout`, and roles by heading."""


@dataclass(frozen=True, slots=True)
class Stock:
    quantity: int | None
    """None: not tracked."""
    backorder: bool | None = None
    counted: bool = field(default=True, compare=False)
    """False where the file gives no usable count, so that units which the store has counted stay."""


SOLD_OUT = Stock(0, backorder=False)


@dataclass(slots=True)
class VariantDraft:
    price: Decimal
    """Of no meaning if it is among those `kept`."""
    options: dict[str, str] = field(default_factory=dict)
    sku: str | None = None
    compare_at_price: Decimal | None = None
    stock: Stock | None = None
    barcode: str | None = None
    pool: str | None = None
    sale_price: Decimal | None = None
    sale_starts: datetime | None = None
    sale_ends: datetime | None = None
    kept: frozenset[str] = frozenset()
    """Fields of Variant that stay as they are stored."""
    unedited: frozenset[str] = frozenset()
    """Those that are as they were exported, and so stay too."""
    dearer: bool = False
    """It evidently costs more than the one price that the file has for all variants."""
    pk: int | None = None
    """The variant that its row was exported from."""
    row: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class StoredPicture:
    name: str


@dataclass(frozen=True, slots=True)
class ImageDraft:
    source: Path | StoredPicture | str
    """A local file, one of the store's own pictures, or a web address."""
    alt: str | None = None


@dataclass(slots=True)
class ProductDraft:
    ref: str
    name: str
    """Empty leaves the stored one."""
    description: str | None = None
    brand: str | None = None
    tags: str | None = None
    published: bool | None = None
    demo: bool | None = None
    expires: datetime | None = None
    categories: list[tuple[str, ...]] | None = None
    """Each a path from the top."""
    values: dict[str, list[str]] = field(default_factory=dict)
    variants: list[VariantDraft] = field(default_factory=list)
    images: list[ImageDraft] = field(default_factory=list)
    whole: bool = True
    """False once a row of it is skipped: its absent variants may not have been withdrawn."""
    new: bool = True
    """Whether it may be added, if the store doesn't have it."""
    kept: frozenset[str] = frozenset({"expires"})
    """What stays as it is stored: fields of this class, and attributes as `value_field` names them."""
    unedited: frozenset[str] = frozenset()
    """What is as it was exported, and so stays too."""
    one_price: bool = False
    """Whether the file gives only the lowest of its variants' prices."""
    imageless: bool = False
    """Whether having no images means that the stored ones go."""
    alias: str = ""
    """The id that its platform knows it by, which outlasts a change of SKU."""
    firm: bool = True
    """Whether the ref is an id, and not a SKU or name that may have changed."""
    former: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Each ref and name under which its rows may be stored as products."""
    absorbs: tuple[int, ...] = ()
    """The stored products that are really variants of it."""
    newest: int | None = None
    """The highest id among its variants when it was exported."""
    row: int = field(default=0, compare=False)

    def keeps(self, name: str) -> bool:
        return name in self.kept or name in self.unedited


def value_field(key: str) -> str:
    return f"attribute:{key}"


@dataclass
class Draft:
    format: str
    products: list[ProductDraft] = field(default_factory=list)
    attributes: list[AttributeDraft] = field(default_factory=list)
    unpriced: list[ProductDraft] = field(default_factory=list)
    """What rows that were held back say of the stock and status of products that the store may have."""
    withdrawn: list[str] = field(default_factory=list)
    """Keys of the stored attributes whose columns are private."""
    misread: list[str] = field(default_factory=list)
    """Keys of those that reading this file as a plain table would have filled."""
    currency: str = ""
    sign: str = ""
    """What stands beside the prices, such as '$'."""
    has_compare_at_prices: bool = False
    has_sales: bool = False
    has_options: bool = True
    relative: bool = False
    """Whether its variants' prices are amounts to add to the product's own."""
    exact: bool = False
    """Whether brands and categories are spelt and placed as in a store."""
    spared: set[int] = field(default_factory=set)
    """Variants that are not to be removed, though their rows were skipped."""
    applied: dict[tuple[str, RowKey], str] = field(default_factory=dict)
    """What an export's edited rows hold now, by export and variant, as `Mark.entries`."""
    layout: str = ""
    """The same for all files with these headings."""
    columns: list[tuple[str, str]] = field(default_factory=list)
    """Each column's heading, and what it was taken for."""
    roles: dict[str, str] = field(default_factory=dict)
    """The headings that the merchant can correct, each with its key in columns.ROLES."""
    choices: dict[str, list[str]] = field(default_factory=dict)
    """The roles open to a heading, where not all are."""
    samples: dict[str, list[str]] = field(default_factory=dict)
    """A few cells under each of those headings; none of a private column."""
    questions: list[str] = field(default_factory=list)
    """About columns that may change prices or what is for sale, and were not applied."""
    notes: list[str] = field(default_factory=list)
    listed: dict[str, list[str]] = field(default_factory=dict)
    """Notes that each go on to name some products or columns."""
    problems: list[Problem] = field(default_factory=list)

    def note(self, text: str, name: str = "") -> None:
        """Once, however often it is said. With a `name`, the note lists all that it was said of."""
        if name:
            self.listed.setdefault(text, []).append(name)
        elif text not in self.notes:
            self.notes.append(text)

    def skip(self, row: int, error: BadCell, *, whole_row: bool = True) -> None:
        self.problems.append(Problem(row, error.column, str(error), whole_row))


def identity(options: Mapping[str, str]) -> frozenset[tuple[str, str]]:
    """What tells a variant from the product's others."""
    return frozenset((fold(name), fold(value)) for name, value in options.items())

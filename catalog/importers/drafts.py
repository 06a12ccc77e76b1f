"""What a file says, in a form common to every format. None means that the file has no such column."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from catalog.text import fold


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


@dataclass(frozen=True, slots=True)
class Stock:
    quantity: int | None
    """None: not tracked."""
    backorder: bool | None = None


@dataclass(slots=True)
class VariantDraft:
    price: Decimal
    options: dict[str, str] = field(default_factory=dict)
    sku: str | None = None
    compare_at_price: Decimal | None = None
    stock: Stock | None = None
    barcode: str | None = None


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
    description: str | None = None
    brand: str | None = None
    tags: str | None = None
    published: bool | None = None
    demo: bool | None = None
    categories: list[tuple[str, ...]] | None = None
    """Each a path from the top."""
    values: dict[str, list[str]] = field(default_factory=dict)
    variants: list[VariantDraft] = field(default_factory=list)
    images: list[ImageDraft] = field(default_factory=list)
    whole: bool = True
    """False once a row of it is skipped: its absent variants may not have been withdrawn."""


@dataclass
class Draft:
    format: str
    products: list[ProductDraft] = field(default_factory=list)
    attributes: list[AttributeDraft] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    """Keys of the stored attributes whose columns the merchant has marked private."""
    currency: str = ""
    has_compare_at_prices: bool = False
    has_options: bool = True
    exact: bool = False
    """Whether brands and categories are spelt and placed as in a store."""
    columns: list[tuple[str, str]] = field(default_factory=list)
    """Each column's heading, and what it was taken for."""
    roles: dict[str, str] = field(default_factory=dict)
    """The headings that the merchant can correct, each with its key in columns.ROLES."""
    choices: dict[str, list[str]] = field(default_factory=dict)
    """The roles open to a heading, where not all are."""
    samples: dict[str, list[str]] = field(default_factory=dict)
    """A few cells under each of those headings; none of a private column."""
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def skip(self, row: int, error: BadCell, *, whole_row: bool = True) -> None:
        self.problems.append(Problem(row, error.column, str(error), whole_row))


def identity(options: Mapping[str, str]) -> frozenset[tuple[str, str]]:
    """What tells a variant from the product's others."""
    return frozenset((fold(name), fold(value)) for name, value in options.items())

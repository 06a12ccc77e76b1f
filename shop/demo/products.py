"""The demo's products, from departments/*.yaml to a table with pictures beside it, as a merchant has them."""

import csv
import random
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import yaml
from django.utils.text import slugify
from pydantic import BaseModel, ConfigDict

from shop.demo.pictures import pictures

HERE = Path(__file__).parent

Value = int | float | str


class Offer(NamedTuple):
    """A variant."""

    options: dict[str, Value]
    sku: str
    price: Decimal
    was: Decimal | None
    stock: int


class Entry(BaseModel):
    """A product, with what its group gives as defaults. Any other key is a column of the table."""

    model_config = ConfigDict(extra="allow")

    department: str
    category: str
    name: str
    ref: str = ""
    brand: str
    text: str
    price: Decimal
    was: Decimal | None = None
    options: dict[str, list[Value] | dict[Value, Decimal]] = {}
    """One option with its values, or with the price of each."""
    stock: int | list[int] | None = None
    """For all variants, or for each. None: a few of each."""
    drawing: str
    emblem: str = ""
    """For a cover: a drawing in the department's emblems folder, about 100 across and centred on 0,0."""
    paints: list[str] = []
    """The main and the detail colour, where they are not those of its Color and Detail color."""

    @property
    def columns(self) -> dict[str, str]:
        flags = {True: "yes", False: "no"}
        extra = self.model_extra or {}
        return {key: flags[value] if isinstance(value, bool) else str(value) for key, value in extra.items()}

    @property
    def identifier(self) -> str:
        return self.ref or slugify(self.name)

    def offers(self) -> Iterator[Offer]:
        option, values = next(iter(self.options.items()), ("", [""]))
        chance = random.Random(self.identifier)
        for place, value in enumerate(values):
            price = values[value] if isinstance(values, dict) else self.price
            stock = self.stock[place] if isinstance(self.stock, list) else self.stock
            yield Offer(
                {option: value} if option else {},
                slugify(f"demo {self.identifier} {value}".replace(".", "-")).upper(),
                price,
                self.was + price - self.price if self.was else None,
                chance.randint(3, 24) if stock is None else stock,
            )


def entries() -> list[Entry]:
    found = []
    for path in sorted((HERE / "departments").glob("*.yaml")):
        for group in yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # noqa: S506
            shared = {key: value for key, value in group.items() if key != "products"}
            found += [Entry(department=path.stem, **shared | product) for product in group["products"]]
    # The order of import is the order of an unsorted grid, which should not show twenty of a kind in a row.
    return sorted(found, key=lambda entry: random.Random(entry.name).random())


def lay_out(folder: Path, wanted: Iterable[Entry]) -> Path:
    """The table names no currency, so the store keeps its own."""
    rows = [row for entry in wanted for row in _rows(entry, folder)]
    path = folder / "catalog.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def drawn(entry: Entry) -> list[str]:
    columns = entry.columns
    paints = entry.paints or [columns[key].lower() for key in ("Color", "Detail color") if key in columns]
    byline = columns.get("Author", entry.brand)
    emblem = entry.emblem and f"{entry.department}/emblems/{entry.emblem}"
    return pictures(f"{entry.department}/{entry.drawing}", paints, entry.name, byline, emblem)


def _rows(entry: Entry, folder: Path) -> Iterator[dict[str, object]]:
    ref = entry.identifier
    own: dict[str, object] = {"Name": entry.name, "Brand": entry.brand, "Category": entry.category}
    own |= {"Description": entry.text, **entry.columns}
    for number, picture in enumerate(drawn(entry), 1):
        own[f"Image {number}"] = name = f"{ref}-{number}.svg"
        (folder / name).write_text(picture, encoding="utf-8")
    for place, offer in enumerate(entry.offers()):
        yield {
            "ID": ref,
            "SKU": offer.sku,
            "Price": offer.price,
            "Compare at price": offer.was or "",
            "Stock": offer.stock,
            **offer.options,
            **(own if place == 0 else {}),
        }

"""The demo's products, from departments/*.yaml to a table with pictures beside it, as a merchant has them."""

import csv
import random
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import yaml
from django.utils.text import slugify
from pydantic import BaseModel, ConfigDict

from shop.demo.pictures import pictures

HERE = Path(__file__).parent

Value = int | float | str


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


def entries() -> list[Entry]:
    found = []
    for path in sorted((HERE / "departments").glob("*.yaml")):
        for group in yaml.load(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # noqa: S506
            shared = {key: value for key, value in group.items() if key != "products"}
            found += [Entry(department=path.stem, **shared | product) for product in group["products"]]
    # The order of import is the order of an unsorted grid, which should not show twenty of a kind in a row.
    return sorted(found, key=lambda entry: random.Random(entry.name).random())


def lay_out(folder: Path) -> Path:
    rows = [row for entry in entries() for row in _rows(entry, folder)]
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
    ref = entry.ref or slugify(entry.name)
    own: dict[str, object] = {"Name": entry.name, "Brand": entry.brand, "Category": entry.category}
    own |= {"Description": entry.text, **entry.columns}
    for number, picture in enumerate(drawn(entry), 1):
        own[f"Image {number}"] = name = f"{ref}-{number}.svg"
        (folder / name).write_text(picture, encoding="utf-8")
    option, values = next(iter(entry.options.items()), ("", [""]))
    chance = random.Random(ref)
    for place, value in enumerate(values):
        price = values[value] if isinstance(values, dict) else entry.price
        stock = entry.stock[place] if isinstance(entry.stock, list) else entry.stock
        yield {
            "ID": ref,
            "SKU": slugify(f"demo {ref} {value}".replace(".", "-")).upper(),
            "Price (USD)": price,
            "Compare at price": entry.was + price - entry.price if entry.was else "",
            "Stock": chance.randint(3, 24) if stock is None else stock,
            **({option: value} if option else {}),
            **(own if place == 0 else {}),
        }

"""What store.yaml and the articles hold."""

from decimal import Decimal
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel


class DemoOrder(BaseModel):
    days_ago: int
    lines: list[tuple[str, dict[str, str], int]]
    status: str
    paid: bool = True
    events: list[tuple[int, str, str]] = []
    """Days after the order, status and place."""
    returned: bool = False


class Settings(BaseModel):
    rates: dict[str, Decimal]
    fit_rules: list[tuple[str, str, str]]
    sizes: list[tuple[str, str, str, str, str]]
    """Category, wearer, and the size on the US, UK and EU scales. The products have the first."""
    shipping_methods: list[dict[str, str]]
    tax_rates: dict[str, Decimal]
    discount_codes: list[dict[str, str]]
    payment_instructions: str
    orders: list[DemoOrder]


@cache
def demo_settings() -> Settings:
    return Settings.model_validate(yaml.safe_load(Path(__file__).with_name("store.yaml").read_text()))


@cache
def demo_articles() -> list[dict[str, str]]:
    found = []
    for path in sorted(Path(__file__).with_name("articles").glob("*.txt")):
        title, _, body = path.read_text(encoding="utf-8").partition("\n")
        found.append({"slug": path.stem, "title": title, "body": body.strip()})
    return found

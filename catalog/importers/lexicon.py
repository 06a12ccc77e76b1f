"""The importers' general knowledge, from the files in data/."""

from pathlib import Path

import yaml
from pydantic import BaseModel


class Columns(BaseModel):
    roles: dict[str, list[str]]
    image_words: frozenset[str]
    image_fillers: frozenset[str]
    private_words: frozenset[str]
    private_headings: frozenset[str]
    unused_words: frozenset[str]
    unused_headings: frozenset[str]
    option_words: frozenset[str]
    code_words: frozenset[str]
    yes: frozenset[str]
    no: frozenset[str]
    empty: frozenset[str]
    in_stock: frozenset[str]
    sold_out: frozenset[str]
    published: frozenset[str]
    unpublished: frozenset[str]
    currencies: frozenset[str]
    currency_signs: dict[str, str]


class Measures(BaseModel):
    units: dict[str, list[str]]
    usual: dict[str, dict[str, tuple[float, float]]]


class WooCommerce(BaseModel):
    headings: dict[str, list[str]]
    attribute: list[str]
    attribute_parts: dict[str, list[str]]


def _load(name: str) -> object:
    return yaml.safe_load((Path(__file__).parent / "data" / name).read_text(encoding="utf-8"))


COLUMNS = Columns.model_validate(_load("columns.yaml"))
WOOCOMMERCE = WooCommerce.model_validate(_load("woocommerce.yaml"))
MEASURES = Measures.model_validate(_load("measures.yaml"))

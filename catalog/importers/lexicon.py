"""The importers' general knowledge, from the files in data/."""

from pathlib import Path

import yaml
from pydantic import BaseModel


class Columns(BaseModel):
    roles: dict[str, list[str]]
    image_words: frozenset[str]
    image_fillers: frozenset[str]
    doubtful_words: frozenset[str]
    stock_words: frozenset[str]
    not_stock_words: frozenset[str]
    recurring_words: frozenset[str]
    cent_words: frozenset[str]
    measure_words: frozenset[str]
    unused_words: frozenset[str]
    totals: frozenset[str]
    unused_headings: frozenset[str]
    option_words: frozenset[str]
    number_words: frozenset[str]
    code_words: frozenset[str]
    yes: frozenset[str]
    no: frozenset[str]
    empty: frozenset[str]
    in_stock: frozenset[str]
    preorder: frozenset[str]
    sold_out: frozenset[str]
    published: frozenset[str]
    unpublished: frozenset[str]
    currency_signs: dict[str, str]
    shared_signs: dict[str, frozenset[str]]


class Descriptive(BaseModel):
    private_words: str
    private_headings: frozenset[str]
    business_words: str
    product_headings: frozenset[str]
    places: frozenset[str]
    product_words: dict[str, str]
    product_endings: tuple[str, ...]
    not_by_ending: frozenset[str]


class Measures(BaseModel):
    units: dict[str, list[str]]
    usual: dict[str, dict[str, tuple[float, float]]]


class WooCommerce(BaseModel):
    headings: dict[str, list[str]]
    attribute: list[str]
    attribute_parts: dict[str, list[str]]


def load(name: str) -> object:
    return yaml.safe_load((Path(__file__).parent / "data" / name).read_text(encoding="utf-8"))


COLUMNS = Columns.model_validate(load("columns.yaml"))
DESCRIPTIVE = Descriptive.model_validate(load("descriptive.yaml"))
WOOCOMMERCE = WooCommerce.model_validate(load("woocommerce.yaml"))
MEASURES = Measures.model_validate(load("measures.yaml"))

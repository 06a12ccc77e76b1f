"""The Filter value, its checks and its SQL."""

import math
import operator as operators
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict

from catalog.schema import KIND, ON_SALE, Key, Schema
from catalog.text import fold, leading_number, opposites_joined, plain_number, searchable

Operator = Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in"]
Scalar = bool | float | str
Side = Literal["wanted", "excluded", "upper", "lower"]

MOST_VALUES = 200
LONGEST_VALUE = 200
LARGEST_NUMBER = 1e12

_SIDES: dict[Operator, Side] = {
    "==": "wanted",
    "in": "wanted",
    "!=": "excluded",
    "not in": "excluded",
    "<": "upper",
    "<=": "upper",
    ">": "lower",
    ">=": "lower",
}
COMPARE = {"<": operators.lt, "<=": operators.le, ">": operators.gt, ">=": operators.ge}
_YES_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class FilterError(ValueError):
    """Its text can be shown to the shopper."""


class Filter(BaseModel):
    model_config = ConfigDict(frozen=True)

    key: str
    operator: Operator = "=="
    value: Scalar | tuple[Scalar, ...]
    label: str = ""
    """The word that these values stand for, such as 'blue' for three shades of it."""
    by: Literal["shopper", "advisor", "search"] = "shopper"
    """'search': read from the words in the search box."""
    aspect: str = ""
    """What it is about where the key doesn't tell ('who', 'kind', 'color'): a later wish replaces it."""

    @classmethod
    def of(cls, key: str, values: Iterable[Scalar], *, exclude: bool = False, label: str = "") -> "Filter":
        unique = tuple(dict.fromkeys(values))
        if len(unique) == 1:
            return cls(key=key, operator="!=" if exclude else "==", value=unique[0], label=label)
        return cls(key=key, operator="not in" if exclude else "in", value=unique, label=label)

    @property
    def values(self) -> tuple[Scalar, ...]:
        return self.value if isinstance(self.value, tuple) else (self.value,)

    @property
    def side(self) -> Side:
        return _SIDES[self.operator]

    @property
    def titles_only(self) -> bool:
        """A kind or line of product is sought in titles, handles and tags: descriptions name others too."""
        return self.key == "text" and self.aspect in ("kind", "name", "series")

    @property
    def names_kind(self) -> bool:
        """Whether it says what sort of thing is wanted, and not only who or what it is for."""
        kind = self.aspect == "kind" or (self.key in ("category", KIND) and self.aspect not in ("who", "use"))
        return kind and self.side == "wanted"

    @property
    def is_bound(self) -> bool:
        return self.operator in COMPARE

    @property
    def number(self) -> float:
        return float(self.values[0])


IN_STOCK = Filter(key="available", value=True)


def as_text(value: Scalar) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else plain_number(value)


def same(one: Scalar, other: Scalar) -> bool:
    return fold(as_text(one)) == fold(as_text(other))


def checked(given: Filter, schema: Schema) -> Filter:
    """The filter with its values in the catalog's type and spelling, or a FilterError."""
    key = schema.keys.get(given.key.lower())
    if key is None:
        raise FilterError(f"There is no filter called '{given.key[:50]}'.")
    listed = given.operator in ("in", "not in")
    if listed != isinstance(given.value, tuple):
        raise FilterError(f"'{given.operator}' takes {'a list of values' if listed else 'one value'}.")
    if not 1 <= len(given.values) <= MOST_VALUES:
        raise FilterError(f"A filter takes 1 to {MOST_VALUES} values.")
    if given.is_bound and key.kind in ("boolean", "text"):
        raise FilterError(f"'{key.key}' cannot be compared with '{given.operator}'.")
    values = tuple(checked_value(value, key, given.is_bound) for value in given.values)
    return given.model_copy(update={"key": key.key, "value": values if listed else values[0]})


def checked_value(value: Scalar, key: Key, bound: bool = False) -> Scalar:
    if bound or key.kind == "number":
        try:
            number = math.nan if isinstance(value, bool) else float(value)
        except ValueError:
            number = math.nan
        if not abs(number) < LARGEST_NUMBER:
            raise FilterError(f"'{key.key}' needs a number here, below {LARGEST_NUMBER:,.0f}.")
        return number
    text = as_text(value).strip()
    if key.kind == "boolean":
        if text.lower() not in _YES_NO:
            raise FilterError(f"'{key.key}' is true or false.")
        return _YES_NO[text.lower()]
    if known := key.values.get(fold(text)):
        return known.label
    if not 1 <= len(text) <= LONGEST_VALUE or not text.isprintable():
        raise FilterError(f"A value for '{key.key}' takes 1 to {LONGEST_VALUE} printable characters.")
    return text


def where(filters: Iterable[Filter], schema: Schema) -> tuple[str, list[object]]:
    """A condition on `catalog_offer o`, made for checking a few rows. Every value travels as a parameter."""
    parts, parameters = ["TRUE"], list[object]()
    for one in filters:
        condition, own = _condition(one, schema)
        parts.append(f"({condition}) IS NOT TRUE" if one.side == "excluded" else f"({condition})")
        parameters += own
    return " AND ".join(parts), parameters


def _condition(one: Filter, schema: Schema) -> tuple[str, list[object]]:
    key = schema.keys.get(one.key)
    if key is None:  # the merchant removed it while a visit still held the filter
        return "FALSE", []
    if key.key == "available":
        return "o.available = ANY(%s::bool[])", [[bool(value) for value in one.values]]
    if key is ON_SALE:
        reduced = "SELECT (compare_at_price > price) IS TRUE FROM catalog_variant WHERE id = o.variant_id"
        return f"({reduced}) = ANY(%s::bool[])", [[bool(value) for value in one.values]]
    if key.key == "text":
        holds, sought = mention(one)
        return f"SELECT {holds} FROM catalog_document WHERE product_id = o.product_id", sought
    if key.kind == "number":
        numbers = [Decimal(str(value)) for value in one.values if isinstance(value, float)]
        column = "o.price" if key.key == "price" else "(o.numbers ->> %s)::numeric"
        named: list[object] = [] if key.key == "price" else [key.key]
        if one.is_bound:
            return f"{column} {one.operator} %s", [*named, numbers[0]]
        return f"{column} = ANY(%s::numeric[])", [*named, numbers]
    ids = term_ids(one, key)
    return "o.terms && %s::int[]", [[*ids, *(own for own, head in schema.spellings.items() if head in ids)]]


def mention(one: Filter) -> tuple[str, list[object]]:
    """A `text` filter as a condition on `catalog_document`."""
    # Weight D holds attribute values, which `text` does not cover.
    weights = "a,b" if one.titles_only else "a,b,c"
    texts = [as_text(value) for value in one.values]
    # The index may hold "gluten free" as one word.
    sought: list[object] = list(dict.fromkeys(map(searchable, (*texts, *map(opposites_joined, texts)))))
    phrases = " || ".join(["phraseto_tsquery('english', %s)"] * len(sought))
    return f"text @@ ({phrases}) AND ts_filter(text, '{{{weights}}}') @@ ({phrases})", sought * 2


def term_ids(one: Filter, key: Key) -> list[int]:
    if one.is_bound:
        holds = COMPARE[one.operator]
        numbers = {value.id: leading_number(value.label) for value in key.values.values()}
        return [id_ for id_, number in numbers.items() if number is not None and holds(number, one.number)]
    found = (key.values.get(fold(as_text(value))) for value in one.values)
    return [value.id for value in found if value]

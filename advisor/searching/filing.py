"""Where things stand in the merchant's tree of categories."""

from collections.abc import Collection, Sequence

from advisor.language.lexicon import lexicon
from catalog.facets import Facet
from catalog.filters import Filter, as_text
from catalog.schema import Value, schema
from catalog.spellings import usual
from catalog.text import fold


def _covering(labels: Collection[str], *, above: bool) -> str:
    known = schema()
    lines = [[*([] if above else [fold(label)]), *known.above(label)] for label in labels]
    shared = (name for line in lines[:1] for name in line if all(name in other for other in lines))
    value = known.keys["category"].values.get(next(shared, ""))
    return value.label if value else ""


def parent(labels: Collection[str]) -> str:
    """The nearest category above all of these; '' if there is none."""
    return _covering(labels, above=True)


def outermost(one: Filter) -> Filter:
    """Without the categories that lie within another of its own."""
    if one.key != "category":
        return one
    names = {fold(as_text(value)) for value in one.values}
    outer = [value for value in one.values if names.isdisjoint(schema().above(as_text(value)))]
    return Filter.of(one.key, outer or one.values, label=one.label)


def places(one: Filter) -> set[str]:
    """The categories in which some product has one of the filter's values."""
    key = schema().keys.get(one.key)
    values = (key.values.get(fold(as_text(value))) for value in one.values) if key else ()
    ids = {value.id for value in values if value}
    return {label for label, terms in lexicon().vocabulary.terms_in.items() if not ids.isdisjoint(terms)}


def home(filters: Sequence[Filter]) -> str:
    """The narrowest category that holds all products with these values; '' if there is none."""
    found = [labels for one in filters if one.side == "wanted" and (labels := places(one))]
    shared = set.intersection(*found) if found else set()
    higher = {name for label in shared for name in schema().above(label)}
    return _covering([label for label in shared if fold(label) not in higher], above=False)


def branches(facet: Facet, total: int) -> list[tuple[Value, int]]:
    """The highest categories that divide the matches, with their counts, the largest first."""
    partial = {fold(value.label): (value, count) for value, count in facet.counts if count < total}
    above = {name: schema().parents.get(name, "") for name in partial}
    return [
        pair
        for name, pair in partial.items()
        if above[name] not in partial and not usual([above[name], name])
    ]

"""Checks cards against filters from the records, with none of the search's SQL."""

from collections.abc import Sequence

from advisor.evaluation.playing import Played
from catalog.bulk import rows
from catalog.filters import COMPARE, Filter, Scalar, as_text, same
from catalog.indexing import option_key
from catalog.records import Record, VariantRecord, record
from catalog.schema import schema
from catalog.text import affirmed, leading_number
from shop.visit.commands import ShowProducts


def _values(key: str, product: Record, variant: VariantRecord) -> list[Scalar]:
    own: dict[str, list[Scalar]] = {
        **{read: [*values] for read, values in product.traits.items()},
        "price": [float(variant.price)],
        "available": [variant.available],
        "on_sale": [(variant.compare_at_price or 0) > variant.price],
        "brand": [product.brand],
        "category": [name for filed in product.categories for name in (filed, *schema().above(filed))],
    }
    options = [value for name, value in variant.options.items() if option_key(name) == key]
    return own.get(key) or [*options, *(product.details[key].values if key in product.details else ())]


def _mentions(product: Record, phrase: str, titles_only: bool) -> bool:
    """Only the stemming is PostgreSQL's."""
    described = "" if titles_only else affirmed(product.description)
    text = " ".join([affirmed(product.name, title=True), product.ref, product.tags, described])
    query = "SELECT to_tsvector('english', %s) @@ phraseto_tsquery('english', %s)"
    return bool(rows(query, [text.replace("-", " "), phrase.replace("-", " ")])[0][0])


def _holds(one: Filter, product: Record, variant: VariantRecord) -> bool:
    values = _values(one.key, product, variant)
    if one.is_bound:
        numbers = (leading_number(as_text(value)) for value in values)
        return any(number is not None and COMPARE[one.operator](number, one.number) for number in numbers)
    if one.key == "text":
        found = any(_mentions(product, as_text(phrase), one.titles_only) for phrase in one.values)
    else:
        found = any(same(value, wanted) for value in values for wanted in one.values)
    return found == (one.side == "wanted")


def meeting(product: Record, filters: Sequence[Filter]) -> list[VariantRecord]:
    return [v for v in product.variants if all(_holds(one, product, v) for one in filters)]


def disobedience(played: Played) -> str:
    """Empty if each result is in stock at its price, on one variant that meets its search's filters."""
    if played.answer.outcome != "results":
        return ""
    if not played.refs or len(set(played.refs)) < len(played.refs):
        return "a card is shown twice" if played.refs else "there are no cards"
    searches = {search.id: search for search in played.state.searches}
    owners = {
        ref: searches.get(command.search, played.state.search)
        for finding in played.findings.values()
        for command in finding.commands
        if isinstance(command, ShowProducts) and command.search
        for ref in command.refs
    }
    for card in (pick.card for pick in played.answer.picks):
        product, filters = record(card.ref), owners.get(card.ref, played.state.search).filters
        if product is None:
            return f"{card.ref} is not on sale"
        if card.price not in {v.price for v in meeting(product, filters) if v.available}:
            return f"{card.ref} has no variant in stock at {card.price} that meets the filters"
    return ""

"""Checks cards against filters from the records, with none of the search's SQL."""

from catalog.filters import COMPARE, as_text, same
from catalog.indexing import option_key
from catalog.records import record
from catalog.schema import schema
from catalog.search import rows
from catalog.text import leading_number
from shop.visit.commands import ShowProducts


def _values(key, product, variant):
    own = {
        "price": [float(variant.price)],
        "available": [variant.available],
        "on_sale": [(variant.compare_at_price or 0) > variant.price],
        "brand": [product.brand],
        "category": [name for filed in product.categories for name in (filed, *schema().above(filed))],
    }
    options = [value for name, value in variant.options.items() if option_key(name) == key]
    return own.get(key) or [*options, *(product.details[key].values if key in product.details else ())]


def _mentions(product, phrase, titles_only):
    """Only the stemming is PostgreSQL's."""
    text = " ".join([product.name, product.ref, product.tags, "" if titles_only else product.description])
    query = "SELECT to_tsvector('english', %s) @@ phraseto_tsquery('english', %s)"
    return rows(query, [text.replace("-", " "), phrase.replace("-", " ")])[0][0]


def _holds(one, product, variant):
    values = _values(one.key, product, variant)
    if one.is_bound:
        numbers = (leading_number(as_text(value)) for value in values)
        return any(number is not None and COMPARE[one.operator](number, one.number) for number in numbers)
    if one.key == "text":
        found = any(_mentions(product, as_text(phrase), one.titles_only) for phrase in one.values)
    else:
        found = any(same(value, wanted) for value in values for wanted in one.values)
    return found == (one.side == "wanted")


def assert_cards_obey(played):
    """Each result is in stock at its price, on one variant that meets all the filters of its search."""
    if played.answer.outcome != "results":
        return
    searches = {search.id: search for search in played.state.searches}
    owners = {
        ref: searches[command.search]
        for finding in played.findings.values()
        for command in finding.commands
        if isinstance(command, ShowProducts) and command.search
        for ref in command.refs
    }
    assert played.refs
    assert len(set(played.refs)) == len(played.refs)
    for pick in played.answer.picks:
        product, filters = record(pick.card.ref), owners.get(pick.card.ref, played.state.search).filters
        matching = [v for v in product.variants if all(_holds(one, product, v) for one in filters)]
        assert pick.card.price in {v.price for v in matching if v.available}, (product.ref, filters)

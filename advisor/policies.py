"""What the merchant's articles and shipping methods say to a question."""

import re
from itertools import pairwise

from advisor.agent import Fact, fact
from advisor.language.knowledge import FUNCTION_WORDS, lemmas, load
from advisor.language.words import english
from catalog.text import words
from shop.articles import Quote, nearest
from shop.checkout import countries
from shop.checkout.shipping import active
from shop.demo.terms import is_demo_store
from shop.describing import listed
from shop.models import ShippingMethod
from shop.store import money, store

# Cosine similarity below which a paragraph is about something else.
RELEVANT = 0.4
MOST_METHODS, MOST_COUNTRIES = 5, 3


def article_on(question: str) -> Quote | None:
    quotes = (one for one in nearest(question) if one.similarity >= RELEVANT)
    return next((one for one in quotes if not _is_beside(question, one)), None)


def _compounds(text: str) -> set[tuple[str, ...]]:
    pairs = (pair for part in re.split(r"[,.;:!?]", text) for pair in pairwise(words(part)))
    return {lemmas(" ".join(pair)) for pair in pairs if FUNCTION_WORDS.isdisjoint(pair)}


def _is_beside(question: str, quote: Quote) -> bool:
    """Whether it has only the first half of what is asked about: 'gift wrapping' for 'gift card'."""
    own = _compounds(f"{quote.title}. {quote.heading}. {quote.paragraph}")
    subject = set(lemmas(f"{quote.title} {quote.heading}"))
    general = set(lemmas(" ".join(load("words")["terms"])))
    return any(
        pair not in own
        and pair[0] in subject
        and pair[1] not in subject | general
        and any(pair[0] == one[0] for one in own)
        for pair in _compounds(question)
        if all(map(english.is_noun, pair)) and pair[0] not in general
    )


def shipping(question: str, *, otherwise: bool) -> Fact | None:
    """For what it costs, how long it takes and where it goes. `otherwise`: an article answers too."""
    text, cues = f" {' '.join(words(question))} ", load("words")["shipping"]
    said = {name for name, listed_ in cues.items() if any(f" {cue} " in text for cue in listed_)}
    methods = active(demo=is_demo_store()) if "subject" in said and "other" not in said else []
    country = countries.named_in(question)
    timed = "time" in said and all(method.description for method in methods)
    if not methods or (otherwise and not (country or timed or ("cost" in said and "time" not in said))):
        return None
    if country and not (methods := [method for method in methods if method.serves(country)]):
        return fact("no_shipping", store=store().name, country=countries.name_of(country))
    ways = "; ".join(_terms(method, places=not country) for method in methods[:MOST_METHODS])
    return (
        fact("shipping_to", country=countries.name_of(country), ways=ways)
        if country
        else fact("shipping", ways=ways)
    )


def all_shipping() -> list[str]:
    methods = active(demo=is_demo_store())[:MOST_METHODS]
    return [_terms(method, places=True).replace(" or nothing ", " or free ") for method in methods]


def _terms(method: ShippingMethod, *, places: bool) -> str:
    names = [countries.name_of(code) for code in countries.codes_in(method.countries)] if places else []
    where = listed(names) if len(names) <= MOST_COUNTRIES else f"{len(names)} countries"
    notes = ", ".join(filter(None, [method.description, where and f"to {where}"]))
    free = (
        f", or nothing on orders from {money(method.free_above)}"
        if method.free_above and method.price
        else ""
    )
    cost = f"costs {money(method.price)}{free}" if method.price and method.free_above != 0 else "is free"
    return f"{method.name} ({notes}) {cost}" if notes else f"{method.name} {cost}"

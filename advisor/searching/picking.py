"""Chooses which matches to show, and says why from their records."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from textwrap import shorten

from advisor.goods.finding import LIKELY, POSSIBLE, finder, is_broad
from advisor.goods.kinds import goods
from advisor.goods.needs import WEIGHED, meeting_each
from advisor.goods.quoting import MEETS, meeting, opening
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, lemmas, squash
from advisor.searching.describing import is_who, kind_name
from advisor.searching.phrasing import phrase
from catalog.filters import IN_STOCK, Filter
from catalog.records import Record, records
from catalog.schema import KIND
from catalog.search import RELEVANCE, Card, Query, search
from catalog.text import affirmed, fold, sentences, words
from shop.advice import Pick
from shop.describing import listed
from shop.views.picker import preselected

CANDIDATES, ENOUGH = 24, 4
SURE = 0.7
LONGEST_QUOTE, LONGEST_REASON = 90, 180
FEW_LEFT = 2


def likeliest(query: Query, size: int, skip: Sequence[str] = ()) -> list[Card]:
    """The first matches that are in stock and true to the kind asked for."""
    return _candidates(query, size, skip)[0][:size]


def _candidates(query: Query, size: int, skip: Sequence[str]) -> tuple[list[Card], int]:
    found = search(replace(query, filters=(*query.filters, IN_STOCK), suggesting=True), CANDIDATES, skip=skip)
    cards = _true_to_kind(found.cards, query, size)
    if query.need and query.sort == RELEVANCE and _are_of_several_sorts(cards, query):
        scores = meeting_each(query.need, [card.ref for card in cards[:WEIGHED]])
        cards = sorted(cards, key=lambda card: -scores.get(card.ref, 0))
    return cards, found.total


def best(query: Query, size: int, skip: Sequence[str] = ()) -> tuple[list[Card], int]:
    """A varied choice of the likeliest, and how many there are to choose from."""
    cards, total = _candidates(query, size, skip)
    if query.sort != RELEVANCE or query.like or query.need:
        return cards[:size], total
    # Variety matters less where the order reflects the shopper's own words.
    penalty = (
        2 if query.text or query.wishes or any(one.key == "text" for one in query.filters) else CANDIDATES / 4
    )
    # A title that names what was ruled out, if only as a trim, would read as not having listened.
    banned = {fold(one.label or str(one.values[0])) for one in query.filters if one.side == "excluded"}
    cards = sorted(_titled(cards, query.filters), key=lambda card: not banned.isdisjoint(words(card.name)))
    left, chosen = list(enumerate(cards)), list[Card]()
    while left and len(chosen) < size:
        brands, names = Counter(card.brand for card in chosen), Counter(card.name for card in chosen)
        pick = min(
            left, key=lambda pair: pair[0] + penalty * (brands[pair[1].brand] + 2 * names[pair[1].name])
        )
        left.remove(pick)
        chosen.append(pick[1])
    return chosen, total


def _are_of_several_sorts(cards: Sequence[Card], query: Query) -> bool:
    entries = (goods().vocabulary.by_ref.get(card.ref) for card in cards)
    nouns = {label.split()[-1] for entry in entries if entry for label in entry.kinds[:1]}
    return is_broad(query.filters) or (any(one.names_kind for one in query.filters) and len(nouns) > ENOUGH)


def _true_to_kind(cards: list[Card], query: Query, size: int) -> list[Card]:
    """Without those that are hardly what was asked for, which a filter can't always leave out."""
    kinds = [one for one in query.filters if one.names_kind]
    read = [one.label for one in kinds if one.aspect == "kind" and one.key != "category" and one.label]
    name = read[-1] if read else kind_name(kinds)
    weighed = any(one.key == KIND and one.aspect == "kind" for one in query.filters) or read
    if name and weighed and (any(one.key == KIND for one in kinds) or goods().called(name.split()[-1])):
        rivals = [finder(one).chances([card.ref for card in cards]) for one in name.split(" or ")]
        chances = dict(zip(cards, map(max, zip(*rivals, strict=True)), strict=True))
        last = 0 if any(one.key == "category" for one in kinds) else POSSIBLE
        tiers = (SURE, LIKELY, last) if query.sort == RELEVANCE else (LIKELY, last)
        found = [[card for card in cards if chances[card] >= least] for least in tiers]
        enough = next((own for own in found[:-1] if len(own) >= ENOUGH), None)
        return enough or list(dict.fromkeys(chain(*found)))[: max(ENOUGH, len(found[-2]))] or cards
    if query.sort != RELEVANCE or query.need or not any(one.key == "category" for one in kinds):
        return cards
    labels = goods().called(name) or goods().ending_in(name.rpartition(" ")[2])
    entries = goods().vocabulary.by_ref
    read_as = {card: entries[card.ref].kinds if card.ref in entries else () for card in cards}
    named = [card for card in cards if not labels.isdisjoint(read_as[card])]
    if len(named) >= max(size, len(cards) / 2):
        return named
    filed = [card for card in cards if not any(knowledge().differ(label, name) for label in read_as[card])]
    return filed if len(filed) >= size else cards


def _titled(cards: list[Card], filters: Sequence[Filter]) -> list[Card]:
    """A material in the title is the product's own. In the description it may be a button's."""
    written = (one for one in filters if one.key == "text" and one.side == "wanted")
    for one in (one for one in written if squash(str(one.values[0])) in knowledge().materials):
        forms = [set(lemmas(str(value))) for value in one.values]
        titled = [card for card in cards if any(form <= set(lemmas(card.name)) for form in forms)]
        cards = titled if len(titled) >= ENOUGH - 1 else cards
    return cards


def with_reasons(cards: Sequence[Card], query: Query, group: str = "", first: int = 1) -> list[Pick]:
    return picks_of(cards, records([card.ref for card in cards]), query, group, first)


def picks_of(
    cards: Sequence[Card], found: Sequence[Record], query: Query, group: str, first: int
) -> list[Pick]:
    """`found` are their records."""
    products = {product.ref: product for product in found}
    return [
        Pick(
            card=card,
            group=group,
            number=number,
            options=preselected(products[card.ref], {}, query.filters),
            reason=_reason(products[card.ref], query, list(products.values())),
        )
        for number, card in enumerate(cards, first)
        if card.ref in products
    ]


def _reason(product: Record, query: Query, others: Sequence[Record]) -> str:
    parts = _quote(product, query)
    asked = {one.key for one in query.filters if one.is_bound or one.side == "excluded"} | {
        query.sort.lstrip("-")
    }
    who = {one.key for one in query.filters if is_who(one)}

    titled = set(words(product.name))

    def interest(key: str) -> tuple[bool, bool, bool]:
        """What was asked about comes first, then what its name and the other picks don't have."""
        own = product.details[key]
        shared = all(other.details.get(key) == own for other in others)
        return key not in asked, titled.issuperset(words(own.text)), shared

    keys = [
        key
        for key, detail in product.details.items()
        if detail.kind != "text" and key not in who and detail.values != (False,)
    ]
    parts += list(dict.fromkeys(phrase(product.details[key], product) for key in sorted(keys, key=interest)))[
        :2
    ]
    parts += _scarcity(product)
    parts = parts[:3] or _untitled(product) or [", ".join(product.categories) or "in stock"]
    return "; ".join(part[:1].upper() + part[1:] for part in parts)


def _scarcity(product: Record) -> list[str]:
    """The card's own menu lists the options, so they are mentioned only where few are left."""
    notes = []
    for name, values in product.options.items():
        stocked = {variant.options.get(name) for variant in product.variants if variant.available}
        left = [value for value in values if value in stocked]
        if 0 < len(left) <= FEW_LEFT < len(values):
            notes.append(f"only in {name.lower()} {listed(left, 'or')}")
    return notes


def _untitled(product: Record) -> list[str]:
    """For a product with no attributes: how its description opens."""
    return (
        [f"“{text.rstrip('.')}”"]
        if (text := shorten(opening(product), LONGEST_QUOTE, placeholder=" …"))
        else []
    )


def _quote(product: Record, query: Query) -> list[str]:
    text = _wished(product, query)
    return [f"“{shorten(text, LONGEST_QUOTE, placeholder=' …').rstrip('.')}”"] if text else []


def _wished(product: Record, query: Query) -> str:
    """The sentence of its description that has the words that were wished for, or speaks to the need."""
    wanted = (one for one in query.filters if one.key == "text" and one.side == "wanted")
    said = " ".join([query.wishes, query.text, *(str(value) for one in wanted for value in one.values)])
    wished = set(lemmas(said)) - FUNCTION_WORDS - set(lemmas(product.name))
    own = sentences(product.description) if wished else []
    held = {one: len(wished.intersection(lemmas(affirmed(one)))) for one in own}
    worded = max(filter(held.get, held), key=lambda one: held[one], default="")
    if query.need and not (worded and held[worded] > len(wished) / 2):
        quote = meeting(query.need, product)
        return quote.text if quote and quote.score >= MEETS else worded
    return worded


def why(product: Record, query: Query) -> str:
    """The merchant's own words in its favour, if it has any."""
    return shorten(_wished(product, query) or opening(product), LONGEST_REASON, placeholder=" …")

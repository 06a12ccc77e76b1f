"""Singles out one of several products, for reasons that their records bear out."""

from collections.abc import Sequence
from dataclasses import dataclass

from advisor.agent import Fact, fact
from advisor.goods.measures import BASES, measures_in
from advisor.goods.quoting import MEETS, Quote, meeting
from advisor.language.keys import factor, measure_of
from advisor.language.knowledge import lemmas
from advisor.language.lexicon import lexicon
from advisor.language.reading import REDUCTION, Enquiry
from advisor.searching.describing import end_of, has_role, in_sentence
from catalog.indexing import option_key
from catalog.models import Product, Trait
from catalog.records import Record, records
from catalog.search import RELEVANCE, Card
from catalog.text import affirmed, sentences
from shop.describing import counts_things, key_name, listed
from shop.store import money
from shop.visit.values import Search

MOST_DISTINCTIONS, MOST_WEIGHED = 2, 12


@dataclass(frozen=True)
class Candidate:
    card: Card
    product: Record

    @property
    def saving(self) -> float:
        """As a share of the earlier price."""
        was = self.card.compare_at_price
        return float(1 - self.card.price / was) if was else 0

    def figure(self, key: str) -> tuple[float, str] | None:
        """A number to order by, and its wording."""
        if key == "price":
            return float(self.card.price), money(self.card.price)
        if key in BASES:
            extents = (
                e for text in self.product.traits.get(key, ()) for m in measures_in(text) for e in m.extents
            )
            return max(((one.to(BASES[Trait.Key(key)]), one.text) for one in extents), default=None)
        detail = self.product.details.get(key)
        return (detail.values[0], detail.text) if detail and isinstance(detail.values[0], float) else None

    def labels(self, key: str) -> list[str]:
        """Its values of a key that is no number, such as '25 ft'."""
        options = {option_key(name): values for name, values in self.product.options.items()}
        detail = self.product.details.get(key)
        return options.get(key) or ([str(value) for value in detail.values] if detail else [])


def candidates(cards: Sequence[Card]) -> list[Candidate]:
    products = {product.ref: product for product in records([card.ref for card in cards])}
    return [Candidate(card, products[card.ref]) for card in cards if card.ref in products]


def preferred(among: list[Candidate], enquiry: Enquiry, search: Search) -> tuple[str, list[Fact]]:
    """The ref that comes out on top, if any does, and what to say."""
    if enquiry.extreme == REDUCTION:
        return _most_reduced(among)
    if enquiry.extreme:
        return extreme(among, enquiry.extreme)
    named = Product.objects.filter(ref__in=[one.card.ref for one in among])
    allowed = set(named.exclude(advice=Product.Advice.NEVER).values_list("ref", flat=True))
    if not (among := [one for one in among if one.card.ref in allowed]):
        return "", [fact("no_pick")]
    among = [one for one in among if one.card.available] or among
    facts = [fact("match", name="these")] if "match" in enquiry.topics else []
    matters = (enquiry.question or " ".join(enquiry.terms)) if enquiry.terms else search.need
    if matters and (found := _best_for(matters, enquiry.terms, among)):
        one, text = found
        return one.card.ref, [fact("pick_quoted", name=one.card.name, price=money(one.card.price), text=text)]
    if enquiry.terms:
        facts.append(fact("pick_untold", words=listed([f"“{term}”" for term in enquiry.terms], "or")))
    best, reason = _best(among, search)
    facts.append(fact("pick", name=best.card.name, price=money(best.card.price), reason=reason))
    if own := _distinctions(best, among):
        facts.append(fact("pick_differs", details=listed(own)))
    return best.card.ref, facts


def _best_for(matters: str, terms: tuple[str, ...], among: list[Candidate]) -> tuple[Candidate, str] | None:
    """The one whose description speaks most to what matters, with that sentence. A denial is no praise."""
    wished, weighed = set(lemmas(" ".join(terms))), list[tuple[float, Candidate, str]]()
    for one in among[:MOST_WEIGHED]:
        told = sentences(one.product.description) if wished else []
        shares = (Quote(len(wished & set(lemmas(text))) / len(wished), text) for text in told)
        holding = max(shares, key=lambda own: own.score, default=None)
        quote = holding if holding and holding.score > 1 / 2 else meeting(matters, one.product)
        if quote and quote.score >= MEETS:
            denied = wished & set(lemmas(quote.text)) - set(lemmas(affirmed(quote.text)))
            denied = set() if "free" in wished else denied  # then the lack is what is wanted
            weighed += [] if denied else [(quote.score, one, quote.text)]
    return max(weighed, key=lambda found: found[0])[1:] if weighed else None


def extreme(among: list[Candidate], order: str) -> tuple[str, list[Fact]]:
    key, falling = order.removeprefix("-"), order.startswith("-")
    unit = next((found[1] for one in among for label in one.labels(key) if (found := measure_of(label))), "")
    figures, facts = [], []
    for one in among:
        measures = [(found, label) for label in one.labels(key) if (found := measure_of(label))]
        own = [(size * (factor(its, unit) or 1), label) for (size, its), label in measures]
        if figure := one.figure(key) or (max if falling else min)(own, default=None):
            figures.append((*figure, one.card))
        else:
            facts.append(fact("untold", name=one.card.name, topic=f"the {key_name(key)}"))
    figures.sort(key=lambda figure: figure[0], reverse=falling)
    if len(figures) < 2:
        return "", [*facts, *(fact("detail", name=c.name, key=key_name(key), value=t) for _, t, c in figures)]
    top, text, card = figures[0]
    if top == figures[-1][0] and not facts:
        return "", [fact("tie", key=key_name(key), value=text)]
    facts.append(fact("extreme", name=card.name, end=end_of(order), key=key_name(key), value=text))
    if level := [other.name for figure, _, other in figures[1:] if figure == top]:
        return "", [*facts, fact("level", names=listed(level))]
    return card.ref, facts


def _most_reduced(among: list[Candidate]) -> tuple[str, list[Fact]]:
    best = max(among, key=lambda one: (one.card.available, one.saving))
    if not best.card.compare_at_price:
        return "", [fact("none_reduced")]
    prices = {"price": money(best.card.price), "was": money(best.card.compare_at_price)}
    return best.card.ref, [fact("most_reduced", name=best.card.name, share=f"{best.saving:.0%}", **prices)]


def _best(among: list[Candidate], search: Search) -> tuple[Candidate, str]:
    if len(among) == 1:
        return among[0], "it's the only one here"
    wished = f"{search.text} {search.wishes}".strip()
    first = next((one for one in among if (one.card.ref,) == search.shown[:1]), None)
    if first and wished and search.sort == RELEVANCE and not search.like:
        return first, f"it's the closest match to “{wished}”"
    for key in lexicon().keys.measured_by(("rating",)):
        rated = [(figure, one) for one in among if (figure := one.figure(key.key))]
        if len({figure for figure, _ in rated}) > 1:
            (_, text), best = max(rated, key=lambda pair: pair[0])
            return best, f"none of these has a higher {key_name(key.key)} ({text})"
    reduced = max(among, key=lambda one: one.saving)
    if reduced.card.compare_at_price:
        return (
            reduced,
            f"it's down from {money(reduced.card.compare_at_price)}, and none of these is reduced more",
        )
    return min(among, key=lambda one: one.card.price), "none of these costs less"


def _distinctions(best: Candidate, among: list[Candidate]) -> list[str]:
    others = [one.product for one in among if one is not best]
    own = (
        f"being {key_name(key)}"
        if detail.kind == "boolean"
        else f"{key_name(key)} ({in_sentence(key, detail.text)})"
        for key, detail in best.product.details.items()
        if others
        and detail.kind != "text"
        and detail.values != (False,)
        and not has_role(key, "color", "gender", "use")
        if detail.kind != "number" or detail.unit or counts_things(key)  # a bare score says nothing
        if all(key in other.details and other.details[key] != detail for other in others)
    )
    return list(dict.fromkeys(own))[:MOST_DISTINCTIONS]

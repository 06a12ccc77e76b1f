"""Searches for agents that put several products together. `advisor.public` has them."""

from collections.abc import Sequence
from itertools import combinations

from advisor.goods.kinds import goods
from advisor.goods.needs import sorts
from advisor.grounding.mending import mended
from advisor.grounding.part import Part
from advisor.grounding.requests import RequestReader
from advisor.language.audience import wearer
from advisor.language.frame import Clause, Language, Role, Span
from advisor.language.knowledge import knowledge, lemmas, squash
from advisor.language.lexicon import lexicon
from advisor.language.scene import Scene
from advisor.searching.choosing import Chooser
from catalog.filters import IN_STOCK, Filter
from catalog.fitting import Item, accessories_for, misfits, rules
from catalog.records import Record, records
from catalog.schema import KIND, schema
from catalog.search import RELEVANCE, Query, closeness, ranked, vectors_of
from catalog.text import fold
from shop.visit.values import VisitState

WEIGHED = 60
RIVAL = 0.55
"""The cosine from which two products do one job, so that a set needs only one."""


def understood(*said: tuple[Role, str], language: Language = "en") -> Query | None:
    """The search that the advisor makes of these words in these roles. None for a kind that isn't sold."""
    text, spans = "", list[Span]()
    for role, words in said:
        spans.append(Span(role=role, text=words, start=len(text)))
        text += f"{words} ; "
    part = Part(Clause(act="search", text=text, spans=tuple(spans)), language, Scene(VisitState()))
    request, chooser = RequestReader(mended(part)).read(), Chooser(())
    if request.unsold:
        return None
    chooser.apply(request, request.needs.implied, ())
    sort = request.sort or RELEVANCE
    return Query((*chooser.filters, IN_STOCK), "", request.ranking, sort, suggesting=True, need=request.need)


def _heads(product: Record) -> set[str]:
    return {lemmas(kind)[-1] for kind in product.traits.get(KIND, ())}


def sorts_for(query: Query, besides: Sequence[Record] = ()) -> list[Filter]:
    """A filter for each sort of goods among the best matches, the best first, less the sorts of `besides`."""
    seen, found = set[str]().union(*map(sorts, besides)), list[Filter]()
    taken, heads = [one.ref for one in besides], set[str]().union(*map(_heads, besides))
    for product in records(ranked(query, WEIGHED).refs):
        own = [Filter(key="category", value=name) for name in product.categories]
        own += [Filter(key=KIND, value=kind) for kind in product.traits.get(KIND, ())]
        # A sort that is named after one of `besides` is no rival of it.
        serves = bool(own) and not heads.isdisjoint(lemmas(str(own[0].value))[:-1])
        alike = not serves and max(closeness(vectors_of([product.ref])[0], taken), default=0) >= RIVAL
        if own and seen.isdisjoint(sorts(product)) and not alike:
            found.append(own[0])
            taken.append(product.ref)
        seen |= sorts(product)
    return found


def companions(product: Record) -> list[tuple[Filter, ...]]:
    """What else goes with it: by the fit rules, then what is made for its kind, then from its department."""
    known, ruled = schema(), [tuple(one) for one in accessories_for(Item(product))]
    heads = _heads(product)
    made_for = {
        kind
        for entry in goods().vocabulary.entries
        for kind in entry.kinds
        if heads.intersection((*entry.fits, *lemmas(kind)[:-1])) and lemmas(kind)[-1] not in heads
    }
    lines = [[fold(name), *known.above(name)] for name in product.categories]
    filed = [
        line for line in lines if len(line) > 1 and not lexicon().kinds.is_everything({_label(line[-1])})
    ]
    # The other shelves of a department such as shoes hold only more of the same.
    filed = [
        line
        for line in filed
        if not any(line[-1] in one.under for one in knowledge().kinds_called.get(squash(line[-2]), ()))
    ]
    within = [Filter.of(KIND, sorted(made_for))] if made_for and not filed else []
    if filed:  # its own shelf, and those beside it, hold its rivals
        rivals = Filter.of("category", map(_label, filed[0][:-1]), exclude=True)
        within = [Filter(key="category", value=_label(filed[0][-1])), rivals]
    near = (
        sorts_for(Query((*within, IN_STOCK), like=product.ref, suggesting=True), [product]) if within else []
    )
    # A department also holds things that have nothing to do with it.
    own = [one for one in near if heads.intersection(lemmas(str(one.value))) or one.value in made_for]
    near = own if len(own) > 1 else near
    covered = {value for filters in ruled for value in filters[0].values}
    return [*ruled, *((one,) for one in near if one.value not in covered)]


def _label(category: str) -> str:
    value = schema().keys["category"].values.get(category)
    return value.label if value else category


def go_together(*products: Record) -> bool:
    """Whether they fit, by the rules or else by a part's size, and are not for a man and a woman."""
    items = [Item(product) for product in products]
    clash = (
        misfits(r, a, b, items) or misfits(r, b, a, items) for r in rules() for a, b in combinations(items, 2)
    )
    keys = [
        key.key for key in lexicon().keys.with_role("fitting") if len(lemmas(key.name)) > 1 and not key.option
    ]
    parts = ([set(own) for item in items if (own := item.values(key))] for key in keys if not rules())
    return (
        not any(clash)
        and all(set.intersection(*own) for own in parts if own)
        and len(set(filter(None, (wearer(lexicon(), one) for one in products)))) < 2
    )

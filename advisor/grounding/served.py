"""What the goods that are asked for are to go with: 'a case for it', 'a filter for my tank'."""

import re
from collections.abc import Iterator
from itertools import takewhile

from advisor.goods.finding import kind_counts, kind_filter
from advisor.goods.kinds import goods, likeness, nouns
from advisor.grounding.heads import LONGEST_NAME, end_of_noun
from advisor.grounding.part import Part
from advisor.grounding.pointing import point
from advisor.grounding.series import series, series_of
from advisor.language.frame import Span
from advisor.language.knowledge import ACCESSORIES, FUNCTION_WORDS, lemmas
from advisor.language.phrase import Term
from advisor.language.reading import Option
from advisor.language.sense import Sense
from catalog.filters import MOST_VALUES, Filter
from catalog.models import Trait
from catalog.schema import KIND
from catalog.search import count_each
from catalog.text import singular

AKIN, CLOSE = 0.55, 0.1
"""The least cosine between a noun and a kind that stands in for it, and the most that one trails the best."""
OWNED = "for (?:an?|my|our|his|her)$"
_ASKED_FOR = r"(?:(?:ask|look|search|shop|hop|wish|sav|beg|go)\w*(?: up)?|market) for(?: \w+)?$"


def _pointed_at(part: Part) -> list[str]:
    return [one.refs[0] for own in part.phrases("ref") for one in point(own, part.scene) if one.refs]


def mains(part: Part, span: Span) -> Iterator[str]:
    """The nouns for what this kind is to go with: an animal, the shopper's own goods, or those in view."""
    scene, rest = part.scene, part.phrase(f"{span.text} {part.clause.between(span, None)}")
    after, others = rest.words[end_of_noun(rest) :], part.without(span)
    led = (one for one in part.clause.having("need") if part.before(one).says("for(?: an?| my| our)?$"))
    whose = [*part.phrases("for"), *(part.phrase(one.text) for one in led)]
    yield from (
        singular(one.words[-1]) for one in whose if len(one.words) <= LONGEST_NAME and not one.having("who")
    )
    owned = re.finditer(r"\b(?:my|our|his|her|(?:for|own) an?|for the)((?: \w+){1,3})", others.text)
    words = (word for one in owned for word in takewhile(lambda w: w not in FUNCTION_WORDS, one[1].split()))
    yield from (singular(word) if word.endswith("s") else word for word in words if goods().called(word))
    held = re.match(r"(?:for|to \w+(?: with| on)?) (?:it|one|them|that|this|these|those)\b", " ".join(after))
    for product in scene.records(_pointed_at(part) or (scene.in_hand[:1] if held else ())):
        yield from (noun[-1] for kind in product.traits.get(KIND, ()) for noun in nouns(kind))


def served_series(part: Part, kind: Option) -> Sense | None:
    """The name of the product that is pointed at, where goods of this kind are made for it."""
    led = (one for one in part.clause.having("want") if part.before(one).says("(?:for|fits?) the$"))
    scene, said = part.scene, " ".join(span.text for span in (*part.clause.having("ref"), *led))
    pointed = said or part.whole.says("(?:for|fits?) (?:it|that|this|one)")
    if not (kind and (pointed or _follows_series(part, kind))):
        return None
    written = (one for one in scene.state.search.filters if one.key == "text" and one.side == "wanted")
    searched = [f"{one.values[0]} {said}" for one in written]
    titles = [one.name for one in scene.records(_pointed_at(part) or scene.in_hand[: scene.holds_one])]
    senses = (series(series_of(text), itself=False) for text in (*titles, *searched))
    return next((one for one in senses if one and count_each([(*kind, *one.options[0])])[0]), None)


def _follows_series(part: Part, kind: Option) -> bool:
    """Whether the search under way is for some model itself, and this is another kind with no maker named."""
    filters = part.scene.state.search.filters
    sought = any(one.key == "text" and one.names_kind and series_of(one.label) for one in filters)
    return sought and not part.whole.having("brand") and not count_each([(*kind, *filters)])[0]


def among_served(head: Term, name: str) -> Term:
    """Where none of its kind is made for this name, those that are may go by another noun."""
    named = series(name, itself=False)
    if not named or (head.role == "kind" and count_each([(*head.sense.options[0], *named.options[0])])[0]):
        return head
    near = {label: likeness(label, head.sense.word) for label in kind_counts(named.options[0])}
    least = max(AKIN, max(near.values(), default=0) - CLOSE)
    labels = [label for label, own in near.items() if own >= least]
    option = (kind_filter(labels, head.sense.word),)
    return Term(head.places, Sense("kind", head.sense.word, (option,))) if labels else head


def is_served(part: Part, span: Span) -> bool:
    """Whether the name in this span is what other goods are sought for, and is not sought itself."""
    lead, filters = part.before(span), part.scene.state.search.filters
    searched = (str(label) for one in filters if one.names_kind for label in one.values)
    return (
        bool(part.clause.having("kind"))
        or (lead.says(r"(?:for|fits?)(?: \w+)?$") and not lead.says(_ASKED_FOR))
        or (bool(part.clause.having("need")) and lead.says(r"my|\.$"))
        or any(not ACCESSORIES.isdisjoint(lemmas(label)) for label in searched)
    )


def is_owned_make(part: Part, span: Span) -> bool:
    """Whether it names the maker of what a kind is sought for, and no product in view."""
    phrase = part.phrase(span.text)
    owned = part.clause.having("kind") and part.before(span).says(OWNED) and phrase.having("brand")
    return bool(owned) and not any(one.in_view and len(one.refs) == 1 for one in point(phrase, part.scene))


def is_served_maker(part: Part, maker: Sense, kind: Option) -> bool:
    """Whether more of this kind are made for the maker's goods than by the maker."""
    if not (kind and (labels := goods().serving(maker.word))):
        return False
    served = Filter.of(Trait.Key.FITS, labels[:MOST_VALUES])
    made_for, made_by = count_each([(*kind, served), (*kind, *maker.options[0])])
    return made_for > made_by and not part.whole.says("by|from|brand|genuine|official")

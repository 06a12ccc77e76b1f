"""Which products a reference means: by place, name, description, comparison or pronoun."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from advisor.goods.kinds import goods
from advisor.goods.measures import measures_in
from advisor.grounding.extents import is_given_in
from advisor.grounding.names import Name, name_in
from advisor.grounding.ordering import measure_in
from advisor.language.audience import audience
from advisor.language.keys import PLAIN
from advisor.language.knowledge import lemmas
from advisor.language.phrase import Phrase, Term
from advisor.language.reading import Option, Target
from advisor.language.scene import Scene
from advisor.language.sense import HEADS
from advisor.language.words import english
from advisor.language.words.classes import ORDINALS
from advisor.language.words.tokens import tokenize
from catalog.filters import Filter
from catalog.search import Query, ranked
from catalog.text import affirmed, singular

MOST_IMPLIED, MOST_FOUND, MOST_NAMED = 8, 6, 50
HIGHEST_PLACE = 24
SEVERAL = "both|all|each|every|everything|the lot|(?:the|these|those) [2-8]|[2-8] of them"
_DESCRIBING = (*HEADS, "color", "brand", "value", "style", "word", "who", "size", "foreign", "use")
_COUNTED = (
    r"(?:(?:numbers?|no|items?|options?|lines?|result|pair) )?\d+(?: (?:,|and|or|to|versus) (?:number )?\d+)*"
)
_WITH = re.compile(r"(?i) (?:with |w/|\+ )")

Refs = tuple[str, ...]


@dataclass(frozen=True)
class Pointer:
    refs: Refs
    """No ref: nothing fits. Several: it could be any of them."""
    by: Literal["place", "name", "description", "extreme", "pronoun"]
    words: str = ""
    in_view: bool = True

    @property
    def target(self) -> Target:
        return Target(refs=self.refs, words=self.words)


def each_of(refs: Sequence[str]) -> list[Pointer]:
    return [Pointer((ref,), "pronoun") for ref in refs]


def places_in(phrase: Phrase, length: int) -> list[int]:
    """From 0, and negative from the end, in a list of this length."""
    words = [word for word in phrase.words if word not in ("the", "very", "of", "them", "these", "those")]
    counts = [int(t.number) for t in phrase.tokens if t.is_figure and t.number and t.number <= HIGHEST_PLACE]
    if phrase.says(r"(?:first|top|last|final|bottom) [2-8]|[2-8] (?:first|last)"):
        return list(range(counts[0]) if phrase.says("first|top") else range(-counts[0], 0))
    if ordinals := [ORDINALS.index(word) for word in words if word in ORDINALS]:
        backwards = phrase.says(r"(?:to|from) (?:the )?(?:last|end|bottom)|(?:second|third) last")
        return [-ordinals[0] - 1] if backwards else ordinals + [-1] * ("last" in words)
    if phrase.says(r"last|final|latter|latest|bottom (?:one|pair|item)|at the (?:end|bottom)"):
        return [-2 if phrase.says("but one|next to last") else -1]
    if phrase.says(r"former|top (?:one|pair|item|result|pick)|at the top|(?:number|item|option) one"):
        return [0]
    if phrase.says("middle"):
        return [length // 2]
    numbered = phrase.says(rf"^{_COUNTED}$|(?:numbers?|item|option|line) \d+")
    return [count - 1 for count in counts] if numbered else []


def at_place(refs: Sequence[str], index: int) -> Refs:
    return (refs[index],) if -len(refs) <= index < len(refs) else ()


def implied(scene: Scene, phrase: Phrase | None = None, *, choosing: bool = False) -> list[Pointer]:
    """What 'it', 'both' or no word at all stands for."""
    state = scene.state
    several = state.focus if len(state.focus) > 1 else ()
    if phrase and phrase.says(SEVERAL):
        offered = question.refs if (question := scene.asked("product")) and len(question.refs) > 1 else ()
        group = offered or several or (scene.listing if scene.has_listing else ())
        count = (
            2 if phrase.says("both") else next((t.number for t in phrase.tokens if t.is_figure), len(group))
        )
        if group and count == len(group):
            return each_of(group[:MOST_IMPLIED])
        if not scene.holds_one or phrase.says("both"):
            return [Pointer(group, "pronoun")]
    if state.favourite in state.focus and not choosing:
        return each_of([state.favourite])
    if state.open_product and (not state.focus or (several and phrase and phrase.says("this"))):
        return each_of([state.open_product])
    return [Pointer(state.focus or state.listing or (), "pronoun")]


def point(phrase: Phrase, scene: Scene, *, among: Refs | None = None) -> list[Pointer]:
    """Empty for a pronoun. `among` are the only products that can be meant, if there is such a bound."""
    name, described = name_in(phrase), Description(phrase, scene)
    if name and name.exact and name.strong and (pointer := described.named(name, among)).refs:
        return [pointer]
    listing = scene.listing if among is None and scene.has_seen_listing else among or ()
    if places := places_in(phrase, len(listing)):
        if phrase.says("former|latter") and len(scene.state.focus) == 2:
            listing = scene.state.focus
        pool = (described.terms and described.fitting(listing, loose=False)) or listing
        return [Pointer(at_place(pool, index), "place", phrase.text) for index in places]
    bare = not (described.terms or described.loose or described.figures)
    if bare and among is None and (beside := _beside(phrase, scene)):
        return [Pointer(beside, "place", phrase.text)]
    if phrase.graded and (phrase.graded.grade != PLAIN or phrase.graded.nouns == ("price",)):
        pool = among or (scene.state.focus if len(scene.state.focus) > 1 else listing)
        if (pool := described.fitting(pool, loose=False)) and (len(pool) > 1 or among):
            return [Pointer(_extreme(phrase, pool, scene), "extreme", phrase.text)]
    if bare:
        return []
    for pool in _pools(scene) if among is None else [among]:
        if found := described.fitting(pool):
            return [Pointer(found, "name" if name and name.strong else "description", phrase.text)]
    if among is not None:
        return [Pointer((), "description", phrase.text)]
    if phrase.says("ones?$") and scene.has_listing and (told := described.told_of(listing)):
        return [Pointer(told, "description", phrase.text)]
    if name and (name.own or name.exact):
        return [described.named(name, None)]
    if len(measured := described.measured()) == 1:
        return [Pointer(measured, "name", phrase.text)]
    return [Pointer(measured or described.in_catalog(), "description", phrase.text, in_view=False)]


def _beside(phrase: Phrase, scene: Scene) -> Refs:
    """'The other one', 'the one after that'."""
    state, listing = scene.state, scene.state.listing or ()
    if phrase.says("other"):
        pair = state.focus if len(state.focus) == 2 else listing if len(listing) == 2 else ()
        rest = tuple(ref for ref in pair if ref != state.favourite and (ref,) != state.focus)
        return rest or tuple(ref for ref in listing if ref not in state.focus)
    step = 1 if phrase.says("next|after|following") else -1 if phrase.says("previous|before") else 0
    if not step or len(state.focus) != 1 or state.focus[0] not in listing:
        return ()
    index = listing.index(state.focus[0]) + step
    return at_place(listing, index) if index >= 0 else ()


def _extreme(phrase: Phrase, pool: Refs, scene: Scene) -> Refs:
    """All of them, where their records don't tell."""
    order = measure_in(phrase, scene.keys_of(pool))
    key = order.removeprefix("-")
    figures = {ref: own[0] for ref in pool if (own := scene.figures([ref], key))}
    if not figures:
        return pool
    best = (max if order.startswith("-") else min)(figures.values())
    return tuple(ref for ref in figures if figures[ref] == best)


def _pools(scene: Scene) -> list[Refs]:
    state, question = scene.state, scene.state.question
    return [
        tuple(ref for one in (question, *question.others) for ref in one.refs) if question else (),
        state.focus or ((state.open_product,) if state.open_product else ()),
        scene.listing if scene.has_listing else (),
        scene.in_cart,
        state.search.shown,
    ]


class Description:
    """A noun phrase such as 'the small red one'."""

    def __init__(self, phrase: Phrase, scene: Scene) -> None:
        self.phrase, self.scene = phrase, scene
        graded = phrase.graded.places if phrase.graded and phrase.graded.grade != PLAIN else ()
        self.terms = [
            term
            for term in phrase.having(*_DESCRIBING)
            if term.places.start not in graded
            and (term.role in HEADS or any(map(phrase.is_telling, term.places)))
            if phrase.text_at(term.places) != "top" or not phrase.says("top one|the top$")
        ]
        self.figures = [figure for figure in phrase.figures if not figure.is_bare]
        titled = phrase.lexicon.vocabulary.titled
        words = [phrase.word(place) for place in phrase.loose]
        # Of the words that no title has, only a noun can say that something else is meant.
        self.loose = [word for word in words if singular(word) in titled or english.is_noun(word)]

    def fitting(self, refs: Sequence[str], *, loose: bool = True) -> Refs:
        products = self.scene.records(refs)
        titles = {p.ref: set(lemmas(" ".join([p.name, p.brand, p.tags, *p.categories]))) for p in products}
        for product in products:
            titles[product.ref].update(
                w for values in product.options.values() for w in lemmas(" ".join(values))
            )
        # A tuner is not the bundle that comes with one.
        extras = {one.ref for one in products if self._is_extra(one.name)}
        titles = {ref: own for ref, own in titles.items() if ref not in extras}
        left = tuple(ref for ref in titles if not loose or set(lemmas(" ".join(self.loose))) <= titles[ref])
        for term in self.terms:
            found = (self.scene.matching(left, option) for option in self._options(term))
            linked, said = next(filter(None, found), ()), set(lemmas(term.sense.word))
            named = tuple(p.ref for p in products if p.ref in left and said <= set(lemmas(p.name)))
            filed = any(said <= set(lemmas(" ".join(p.categories))) for p in products if p.ref in linked)
            # A title that has the shopper's own word beats a kind that only includes it.
            left = named if named and term.role in HEADS and not filed else linked or named
        left = self._of_its_kind(left) or left
        for figure in self.figures:
            left = tuple(
                ref for ref in left if self._has_figure(ref, figure.values[0], money=figure.is_money)
            )
        return left

    def _of_its_kind(self, refs: Refs) -> Refs:
        """Of titles that all have its last word, those of that kind: candles, not a candle snuffer."""
        known, noun = goods(), "".join(self.phrase.words[-1:])
        entries = [known.vocabulary.by_ref[ref] for ref in refs if ref in known.vocabulary.by_ref]
        if len(entries) < 2 or not all(one.kinds and singular(noun) in one.title for one in entries):
            return refs
        return tuple(one.ref for one in entries if not known.ending_in(noun).isdisjoint(one.kinds))

    def _is_extra(self, title: str) -> bool:
        """Whether it is a kind of goods here, which this title has only among what comes with the product."""
        own, *extras = _WITH.split(title)
        head = lemmas(self.phrase.text)[-1:]
        named = extras and not self.phrase.says("with|one") and goods().ending_in(self.phrase.text)
        return bool(named) and set(head).isdisjoint(lemmas(own))

    def told_of(self, refs: Sequence[str]) -> Refs:
        """Those whose descriptions have all its telling words."""
        said = {token.lemma for at, token in enumerate(self.phrase.tokens) if self.phrase.is_telling(at)}
        products = self.scene.records(refs)
        return tuple(one.ref for one in products if said and said <= set(lemmas(affirmed(one.description))))

    def _has_figure(self, ref: str, value: float, *, money: bool) -> bool:
        if money:
            return any(abs(price - value) < 1 for price in self.scene.figures([ref], "price"))
        product = self.scene.records([ref])[0]
        options = (value for values in product.options.values() for value in values)
        written = " ".join([product.name, *options, *(one.text for one in product.details.values())])
        return value in (token.number for token in tokenize(written))

    def _options(self, term: Term) -> Sequence[Option]:
        sense = term.sense
        if sense.person:
            return audience(self.phrase.lexicon, sense.group, named=True) if sense.group else ((),)
        if sense.role == "everything":
            return ((),)
        written = (Filter(key="text", value=sense.word),)
        return (written,) if sense.role in ("unsold", "foreign", "use") else sense.options

    def named(self, name: Name, among: Refs | None) -> Pointer:
        refs = tuple(entry.ref for entry in name.entries if among is None or entry.ref in among)
        refs = (tuple(ref for ref in refs if ref in self.scene.nearby) or refs)[:MOST_NAMED]
        if len(refs) > 1:
            refs = self.fitting(refs, loose=False) or refs
        return Pointer(refs, "name", self.phrase.text)

    def measured(self) -> Refs:
        """Those whose titles have its measures, in any spelling, and all its other words."""
        text, known = self.phrase.typed, self.phrase.lexicon.vocabulary
        asked = measures_in(text, spoken=True)
        for one in reversed(asked):
            text = text[: one.start] + text[one.end :]
        rest = Phrase(text, self.phrase.language)
        said = [singular(word) for at, word in enumerate(rest.words) if rest.is_telling(at)]
        places = sorted(known.with_words(said))[:MOST_NAMED] if asked else []
        products = self.scene.records([known.entries[place].ref for place in places])
        return tuple(one.ref for one in products if all(is_given_in(own, one.name) for own in asked))

    def in_catalog(self) -> Refs:
        """Among the kind that is being searched, and then anywhere."""
        filters = [one for term in self.terms for one in next(iter(self._options(term)), ())]
        if self.loose or not any(term.role in ("kind", "brand") for term in self.terms):
            return ()
        kind = [one for one in self.scene.state.search.filters if one.key == "category"]
        found = (tuple(ranked(Query([*filters, *extra]), MOST_FOUND).refs) for extra in (kind, ()))
        refs = next(filter(None, found), ())
        return refs if len(refs) == MOST_FOUND else self.fitting(refs) or refs

"""Reads one request: each of its spans goes, by its role, to names, amounts, keys or the order."""

import re

from advisor.goods.finding import is_broad
from advisor.goods.needs import WELL_MET, how_well
from advisor.grounding import ordering
from advisor.grounding.likeness import Likeness, same_kind
from advisor.grounding.measures import Measurer
from advisor.grounding.mentions import Naming
from advisor.grounding.names import code_in, name_in
from advisor.grounding.part import AMOUNTS, SURE, Part
from advisor.grounding.wishes import needs_in, wishes_in
from advisor.grounding.written import share_in
from advisor.language.filtering import mention_filter, text_filter
from advisor.language.frame import Span
from advisor.language.keys import PLAIN
from advisor.language.knowledge import lemmas
from advisor.language.lexicon import lexicon
from advisor.language.phrase import Phrase
from advisor.language.reading import REDUCTION, Request, Wish
from advisor.language.scene import kind_categories
from catalog.filters import Filter
from catalog.schema import ON_SALE
from catalog.search import Query, ranked
from catalog.text import singular
from shop.visit.commands import LONGEST_NEED
from shop.visit.state import changed

_EXAMPLES = 6
_STORY, _LONG_STORY, _TALE = 2, 4, 6
"""So many words that the catalog doesn't explain tell of something: alone, beside wishes, beside a kind."""
_ALONE = "alone|solo|(?:on|by) (?:my|your|his|her|him) ?(?:own|self)"
_OTHER = "other|another|different"


class RequestReader:
    def __init__(self, part: Part) -> None:
        self.likeness = Likeness(part)
        self.part, self.scene, self.active = self.likeness.rest, part.scene, part.scene.state.search
        self.naming = Naming(self.part, kind_categories(self.active.filters))
        self.categories = list(self.naming.among)
        kinds = tuple(one for one in self.active.filters if one.key == "category" or one.aspect == "kind")
        self.measurer = Measurer(self.part, self.categories, self.naming.option or kinds)
        self.named, self.measured = self.naming.found, self.measurer.found
        self.released: list[str] = []
        self.varied: list[str] = []
        self.extra: list[Wish] = []
        self.left: list[str] = []
        self.sort = ""
        self.code = code_in(part.clause)

    def read(self) -> Request:
        part, named, whole = self.part, self.named, self.part.whole
        for span in (one for one in part.clause.spans if not self.code or self.code not in one.text):
            sure = span.confidence >= SURE or span.role in ("need", "key") or span.text == part.clause.text
            (self._span if sure else self._unsure)(span, part.phrase(span.text))
        if not (part.clause.spans or self.likeness.similar or self.code):
            self._bare()
        self.sort = self.sort or ordering.by_outlay(whole)
        if whole.says(_ALONE) and not whole.says("not|never|no"):
            self.measurer.read_party(1)
        wishes = wishes_in(part, named, self.categories)
        # Of two amounts for one limit, the later stands.
        amounts = {(w.stance, *((f.key, f.side) for f in w.options[0])): w for w in self.measured.wishes}
        wanted = [one.sense for one in named.mentions if one.span.role not in ("not", "allow")]
        unlisted = [one.word for one in wanted if one.role in ("word", "size") and not one.options]
        suggested = (one.use.suggests[0] for one in wanted if one.use and one.role == "use")
        ranking = [one.word for one in wanted if one.ranks or one.role == "word"]
        ranking += [*filter(lexicon().mentions, suggested), *named.ranking]
        kept = (term.sense.key for term in whole.having("key") if whole.word(term.places.start - 1) == "same")
        return Request(
            wishes=(*wishes, *amounts.values(), *self.likeness.wishes(wishes), *self.extra),
            needs=needs_in(part, named, self.categories),
            released=tuple(dict.fromkeys(self.released)),
            varied=tuple(dict.fromkeys(self.varied)),
            kept=() if self.likeness.by_maker else tuple(kept),
            sort=self.sort,
            ranking=" ".join(dict.fromkeys(" ".join(ranking).split())),
            need=self._need(),
            text=self.code,
            like=self.likeness.ref,
            unsold=() if self.code else tuple(named.unsold),
            instead=named.instead,
            foreign_brands=tuple(named.foreign),
            unapplied=tuple(dict.fromkeys([*self.measured.unapplied, *unlisted])),
            conversions=tuple(self.measured.conversions),
            total=self.measured.total,
            only=not whole.says("too|also|as well|include|back"),
            definite=self._is_definite(),
        )

    def _need(self) -> str:
        """The whole of it, where it tells of a need: the story around the marked words says the most."""
        clause, whole = self.part.clause, self.part.whole
        least = _TALE if self.naming.heads else _LONG_STORY if clause.spans else _STORY
        unmarked = self.part.without(*(one for one in clause.spans if one.role != "ref"))
        purpose = (
            unmarked.loose
            and unmarked.says("for|that|which")
            and is_broad(self.naming.option or self.active.filters)
        )
        story = len(whole.loose) >= least
        story = story and clause.act == "search" and not clause.having("allow", "not", "max", "than", "most")
        story = story and (self.active.empty or how_well(clause.text) >= WELL_MET)
        told = story or purpose or any(map(_tells_need, self.part.phrases("need")))
        return " ".join(clause.text.split())[-LONGEST_NEED:] if told and self.part.language == "en" else ""

    def _is_definite(self) -> bool:
        clause = self.part.clause
        nouns = clause.having("kind") or [
            one for one in clause.having("want", "for") if one.text.endswith("s")
        ]
        return bool(nouns) and self.part.before(clause.spans[0]).says("(?:the|those|these|same|my)$")

    def _span(self, span: Span, phrase: Phrase) -> None:
        if span.role == "want" and self.part.before(span).says("size$") and not lexicon().keys.size:
            named = self.part.phrase(text := f"size {span.text}")
            span, phrase = (changed(span, text=text), named) if _is_titled(named) else (span, phrase)
        role, figure = span.role, next(iter(phrase.figures), None)
        valued = role in ("want", "not", "allow")
        if role == "want" and share_in(span.text):
            self._name(span, phrase)
            listed = any(one.span == span and one.sense.role == "word" for one in self.named.mentions)
            self.measured.unapplied += [] if listed else [span.text.split()[0]]
        elif role in AMOUNTS:
            self.left += [] if self.measurer.read(span, figure) else [span.text]
        elif (valued or role == "key") and self._bare_key(span, phrase):
            return
        elif role in ("than", "most") or (role in ("want", "not", "need") and self._is_degree(phrase)):
            self._order(span, phrase)
        elif valued and _is_amount(phrase) and not _is_titled(phrase) and self.measurer.read(span, figure):
            return
        elif valued and _is_titled(phrase):
            option = (text_filter([span.text], "", "measure"),)
            self.extra.append(
                Wish(words=span.text, options=(option,), stance="avoid" if role == "not" else "want")
            )
        elif valued or role in ("kind", "need", "for") or (role == "age" and not figure):
            self._name(changed(span, role="for") if role == "age" else span, phrase)

    def _name(self, span: Span, phrase: Phrase) -> None:
        before = len(self.named.mentions)
        self.naming.read(span)
        if span.role == "kind" and _is_amount(phrase):  # "a 2 person tent"
            self.measurer.read(span, phrase.figures[0])
        if span.role == "kind" and phrase.graded and not phrase.term_at(phrase.graded.places.start):
            self.sort = self.sort or self._measure(phrase)  # "a short book"
        if len(self.named.mentions) == before and span.role == "allow":
            self._lift(unnamed=not phrase.loose)
        elif len(self.named.mentions) == before and span.role == "not" and phrase.loose:
            self.left.append(span.text)

    def _unsure(self, span: Span, phrase: Phrase) -> None:
        """It ranks if it was a wish. If it may rule a value out, the shopper is asked."""
        values = [term for term in phrase.having("color", "brand", "value", "style") if term.sense.options]
        options = values[0].sense.options if values else tuple(lexicon().values.options(phrase.text))
        chosen = {term.role for one in self.part.phrases("want") for term in one.terms}
        if span.role in ("kind", "want", "than", "most"):
            self.named.ranking += [token.text for token in phrase.tokens if token.is_content]
        elif any(one.text == span.text and one.confidence >= SURE for one in self.part.clause.having("not")):
            return  # it is ruled out again, more clearly
        elif span.role == "not" and options and not (values and values[0].role in chosen):
            wish = Wish(words=values[0].sense.word if values else phrase.text, options=options, unsure=True)
            self.extra += [wish, changed(wish, stance="avoid")]
        elif span.role in (*AMOUNTS, "allow") or (span.role == "not" and not options):
            self.left.append(span.text)

    def _lift(self, *, unnamed: bool) -> None:
        """Words that allow something and name no value mean the latest exclusion; 'it', the latest filter."""
        filters = [one for one in self.active.filters if one.key != "category" or one.side == "excluded"]
        if excluded := [one for one in filters if one.side == "excluded" and one.aspect != "who"]:
            last = excluded[-1]
            options = ((Filter.of(last.key, last.values),),)
            self.extra.append(Wish(words=last.label or str(last.values[0]), options=options, stance="allow"))
        elif unnamed and not self.scene.asked("filter"):
            self.released += [one.key for one in filters[-1:]]

    def _bare_key(self, span: Span, phrase: Phrase) -> bool:
        """Whether it names a key with no value: 'any colour', 'another brand'."""
        keys = [term.sense.key for term in phrase.having("key") if not lexicon().keys.flag(term.sense.key)]
        if any(term.role != "key" and term.sense.options for term in phrase.terms):
            return span.role == "key"
        if span.role == "allow":
            sides = [f"@{side}" for side in ("minimum", "maximum") if phrase.says(f"{side}|{side[:3]}")]
            others = {"brand": "makes?", "price": "expense|amount|ceiling|pay|paying|spending"}
            implied = (
                self._measure(phrase).removeprefix("-"),
                *(k for k, w in others.items() if phrase.says(w)),
            )
            keys = sides or keys or list(filter(None, implied))[:1]
            self.released += keys
            return bool(keys)
        if phrase.figures or phrase.graded or phrase.loose or not keys:
            return span.role == "key"
        if span.role == "not" or phrase.says(_OTHER) or self.part.before(span).says(f"(?:{_OTHER})$"):
            self.varied += keys
        return True

    def _is_degree(self, phrase: Phrase) -> bool:
        as_typed = (term for term in phrase.terms if term.sense.word == phrase.text_at(term.places))
        if (
            not phrase.graded
            or phrase.loose
            or phrase.figures
            or any(term.sense.options for term in as_typed)
        ):
            return False
        return (
            phrase.graded.nouns == ("price",) or phrase.graded.grade != PLAIN or bool(self._measure(phrase))
        )

    def _measure(self, phrase: Phrase) -> str:
        """The order that it asks for, if the kind in question has that number."""
        if not phrase.graded and not phrase.says(f"to|ascending|descending|{ordering.REDUCED}"):
            return ""
        kinds = (head.sense.options[0] for head in self.naming.heads.values() if head and head.role == "kind")
        kind, examples = next(kinds, ()), self.likeness.model or self.scene.in_hand
        if phrase.graded and phrase.graded.nouns == ("price",):
            examples = ()
        elif kind:
            examples = tuple(ranked(Query(kind), _EXAMPLES).refs)
        named = [term.sense.key for other in self.part.phrases("key") for term in other.having("key")]
        order = ordering.measure_in(phrase, self.scene.keys_of(examples), named=named)
        key = lexicon().keys.number(order.removeprefix("-"))
        kind = kind or tuple(one for one in self.active.filters if one.key == "category")
        return order if order == REDUCTION or (key and ordering.is_recorded(key, kind)) else ""

    def _order(self, span: Span, phrase: Phrase) -> None:
        part = self.part
        if span.role == "most" and not phrase.graded:  # "the most" may stand apart from "pages"
            phrase = part.phrase(" ".join([phrase.typed, *(one.text for one in part.clause.having("key"))]))
        elif not phrase.graded and (longer := part.phrase(f"{span.text} {part.after(span).word(0)}")).graded:
            phrase = longer  # "less" may stand apart from "money"
        order = self._measure(phrase) or (
            ordering.turned(phrase, self.active.sort) if span.role == "most" else ""
        )
        if order == REDUCTION:
            on_sale = Wish(words="on sale", options=((Filter(key=ON_SALE.key, value=True),),))
            self.extra += [on_sale] if ON_SALE in lexicon().keys.schema.keys.values() else []
            return
        if not order:
            self.measured.unapplied += [phrase.text] if phrase.graded and not phrase.terms else []
            if not (phrase.graded or phrase.says("too|less")) or phrase.having("use", "style", "value"):
                self.naming.read(changed(span, role="than"))  # "more formal"
            return
        negated = (
            span.role == "not"
            or phrase.says("^not")
            or part.before(span).says("(?:not|nothing)(?: so| as| that)?$")
        )
        order = ordering.reversed_order(order) if negated and not phrase.says("too") else order
        if span.role != "than" or phrase.says("first"):
            # Among products that all have one value, there is no most.
            fixed = [one.key for one in self.active.filters if one.operator == "=="]
            self.sort, self.released = (
                order,
                self.released + [key for key in fixed if key == order.removeprefix("-")],
            )
        elif not part.clause.having(*AMOUNTS):
            new_kind = self.naming.named and not kind_categories(self.active.filters)
            shown = () if new_kind else self.scene.state.focus or self.scene.state.listing or ()
            self.sort, bounds = ordering.beyond(order, self.likeness.model or shown, self.scene)
            self.extra += bounds

    def _bare(self) -> None:
        """With no span at all. After 'does it fold?', 'is there one that does?' seeks that word."""
        whole, scene, words = self.part.whole, self.scene, " ".join(self.scene.last_terms)
        if self.part.clause.act == "back" and len(scene.state.searches) == 1:
            self._lift(unnamed=False)  # with no earlier search, only a value can come back
        elif words and scene.studies_one and not whole.loose and self.part.clause.act != "more":
            sense = lexicon().sense(words)
            options = sense.options if sense and sense.role in ("value", "word") else ()
            written = ((text_filter([words], "", "name"),), (mention_filter(words),))
            self.extra.append(Wish(words=words, options=(*options, *written)))
            for product in scene.records(() if kind_categories(self.active.filters) else scene.state.focus):
                self.extra += same_kind(product)
        elif not whole.having("key") and (order := ordering.turned(whole, self.active.sort)):
            self.sort = order
        else:
            self.named.unexplained += map(whole.word, whole.loose)
            if whole.says("something|anything") or not scene.has_listing:
                self.named.ranking += filter(lexicon().mentions, map(whole.word, whole.loose))


def _tells_need(phrase: Phrase) -> bool:
    """That it is a gift, or for a birthday, says nothing of what would do."""
    giving = {at for t in phrase.terms if t.sense.use and "gift" in t.sense.use.suggests for at in t.places}
    return any(phrase.is_telling(at) for at in range(len(phrase.words)) if at not in giving)


def _is_titled(phrase: Phrase) -> bool:
    """'12-54' may be a gauge that titles give, and no range of prices; so may '7B' and 'size 3'."""
    if phrase.says(r"^size \w+$") and not lexicon().keys.size:
        return tuple(map(singular, phrase.words)) in lexicon().vocabulary.pairs
    if re.fullmatch(r"\d+[A-Za-z]", phrase.typed) and not any(one.unit for one in phrase.figures):
        return phrase.typed.lower() in lexicon().vocabulary.titled
    return bool(re.fullmatch(r"\d+-\d+", phrase.typed)) and lemmas(phrase.typed) in lexicon().vocabulary.pairs


def _is_amount(phrase: Phrase) -> bool:
    """Whether it has a figure that is no part of a value's name, or of a title as a model's number is."""
    if not phrase.figures or ((name := name_in(phrase)) and name.exact and name.strong):
        return False
    start = phrase.figures[0].places.start
    term, pair = phrase.term_at(start), (*lemmas(phrase.word(start - 1))[:1], phrase.word(start))
    return (
        not (term and term.role != "key" and len(term.places) > 1) and pair not in lexicon().vocabulary.pairs
    )

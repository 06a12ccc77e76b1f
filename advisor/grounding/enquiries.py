"""Reads a question about particular products: which they are, and what is asked of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from advisor.goods.needs import sorts
from advisor.goods.quoting import ANSWERS, answer
from advisor.grounding.fits import fitting_search, whether_fits
from advisor.grounding.likeness import same_kind
from advisor.grounding.ordering import listed_order, measure_in
from advisor.grounding.part import Part
from advisor.grounding.pointing import Pointer, Refs, each_of, implied, point
from advisor.grounding.searches import searching
from advisor.grounding.wishes import age_in
from advisor.language import sense
from advisor.language.frame import Role
from advisor.language.keys import PLAIN, SUPERLATIVE
from advisor.language.knowledge import FUNCTION_WORDS, QUALITIES, lemmas, load
from advisor.language.options import choose
from advisor.language.phrase import Phrase
from advisor.language.reading import REDUCTION, Enquiry, Reading, Request, Searching, Target, Wish
from advisor.language.words import english
from advisor.language.words.tokens import tokenize
from catalog.embeddings import embed
from catalog.filters import Filter
from catalog.indexing import option_key
from catalog.schema import ON_SALE
from catalog.search import Query, ranked
from shop.visit.state import changed

MOST_COMPARED, MOST_TERMS, MOST_WEIGHED = 4, 4, 500
ALIKE, SAME_FLAG = 0.42, 0.6
"""The least cosine at which a question asks for a key that it doesn't name; and for one with a yes or no."""
_SOUGHT_IN_RECORD: tuple[sense.Role, ...] = ("word", "use", "value", "style", "unsold", "kind", "foreign")
_QUESTION_ROLES: tuple[Role, ...] = ("topic", "key", "want", "variant", "most", "than", "if", "about")


@cache
def _called(topic: str) -> str:
    return "|".join(
        " ".join(token.text for token in tokenize(name)) for name in load("keys")["topics"][topic]
    )


def subjects(part: Part, earlier: Sequence[Pointer]) -> list[Pointer]:
    """`earlier` are the products that the message has already pointed at."""
    phrases = part.phrases("ref") or (part.phrases("kind") if part.clause.act != "pick" else [])
    found = [point(phrase, part.scene) for phrase in phrases]
    explicit = [pointer for own in found for pointer in own]
    if _is_of_the_one_in_hand(part, explicit):
        return implied(part.scene)
    if _is_of_each_shown(part, phrases):
        return each_of(part.scene.listing)
    pronoun = next((phrase for phrase, own in zip(phrases, found, strict=True) if not own), None)
    choosing = part.clause.act in ("compare", "pick")
    meant = list(earlier) or implied(part.scene, pronoun or part.whole, choosing=choosing)
    if pronoun and choosing and explicit:
        return [*meant, *explicit] if len(meant[0].refs) == 1 else explicit
    # A description that fits nothing is the subject only where no pronoun is.
    fitting = [one for one in explicit if one.refs and (one.in_view or not pronoun)]
    return (fitting if pronoun else explicit) or meant


def _is_of_each_shown(part: Part, phrases: Sequence[Phrase]) -> bool:
    """'Are they waterproof?' is answered for each, where only a few are shown."""
    scene, plural = part.scene, [one.text for one in phrases] in (["they"], ["these"], ["those"])
    few = scene.has_listing and 1 < len(scene.listing) < MOST_COMPARED and not scene.state.focus
    return plural and few and part.clause.act == "ask" and scene.state.activity == "search"


def _is_of_the_one_in_hand(part: Part, explicit: Sequence[Pointer]) -> bool:
    """'The lid' is no product in view, but a part of the one that is: its description has the word."""
    if part.clause.act != "ask" or not part.scene.holds_one or not part.clause.having("topic"):
        return False
    told = {word for one in part.scene.records(part.scene.in_hand) for word in lemmas(one.description)}
    others = [one for one in explicit if one.refs != part.scene.in_hand]
    return bool(others) and all(
        not one.in_view and len(one.refs) != 1 and told.issuperset(lemmas(one.words)) for one in others
    )


def enquiry(part: Part, pointers: list[Pointer]) -> Reading:
    scene, act = part.scene, part.clause.act
    if fit := whether_fits(part):
        return Reading(enquiry=fit)
    if act == "pick" and (picked := _among_shown(part, pointers)):
        return picked
    compare = act in ("compare", "pick")
    pointers = _compared(part, pointers) if compare else pointers
    refs = tuple(ref for pointer in pointers for ref in pointer.refs)
    targets = tuple(dict.fromkeys(pointer.target for pointer in pointers))
    if act == "like":
        return Reading(
            enquiry=Enquiry(targets=targets, admired=True, wanted=_Asked(part, refs).variant_words())
        )
    asked = _Asked(part, refs)
    if sizing := _sizing(part, asked.phrase, refs):
        return sizing
    topics, wanted, age = asked.topics(), asked.variant_words(), asked.age()
    terms = asked.terms(qualities=not topics)
    if act == "pick" and not (topics or terms) and part.clause.having("need"):
        terms = list(asked.qualities())
    if age is not None:
        topics, terms, wanted = ["suitable"], [], ()
    if not compare and {"price", "match"} & set(topics):
        terms = []
    if not (topics or terms or wanted or part.clause.having("topic")) and scene.state.activity == "product":
        topics, terms = list(scene.topics), list(scene.last_terms)  # the last question, of another product
    if scene.asked("product") and not (topics or terms):
        topics, terms = list(scene.topics), list(scene.last_terms)
    graded = asked.phrase.graded
    found = Enquiry(
        targets=targets,
        topics=tuple(dict.fromkeys(topics)),
        compare=compare and len(pointers) > 1,
        purpose="pick" if act == "pick" and len(pointers) > 1 else "",
        extreme=measure_in(asked.phrase, asked.held) or listed_order(asked.phrase, asked.products)
        if graded and graded.grade != PLAIN
        else "",
        wanted=wanted,
        terms=tuple(terms[:MOST_TERMS]),
        question=asked.question(),
        age=age,
    )
    if asked.phrase.says("how much (?:more|less|cheaper|dearer|extra)") and len(scene.state.focus) > 1:
        pair = tuple(Target(refs=(ref,)) for ref in scene.state.focus)
        found = changed(found, targets=pair, compare=True)
    return Reading(
        enquiry=found, searching=_other_colors(part, asked.phrase, refs), unexplained=tuple(asked.loose)
    )


def _compared(part: Part, pointers: list[Pointer]) -> list[Pointer]:
    """One product names the other: the one in focus. None: all in focus, else the first few shown."""
    if len(pointers) != 1:
        return _alike(part, pointers)
    only, scene = pointers[0], part.scene
    if len(only.refs) > 1:
        return each_of(only.refs[:MOST_COMPARED])
    if only.by != "extreme" and len(scene.state.focus) == 1 and scene.state.focus != only.refs:
        return [*each_of(scene.state.focus), only]
    if only.by == "pronoun" and not only.refs and scene.has_listing:
        return each_of(scene.listing[:MOST_COMPARED])
    return pointers


def _alike(part: Part, pointers: list[Pointer]) -> list[Pointer]:
    """Beside a chair, 'the teak one' is a chair too."""
    settled = part.scene.records([one.refs[0] for one in pointers if len(one.refs) == 1])
    known = set[str]().union(*map(sorts, settled))

    def narrowed(refs: Refs) -> Refs:
        shared = {one.ref: len(known & sorts(one)) for one in part.scene.records(refs)}
        return tuple(ref for ref in shared if shared[ref] == max(shared.values()))

    return [replace(one, refs=narrowed(one.refs)) if len(one.refs) > 1 else one for one in pointers]


def _among_shown(part: Part, pointers: list[Pointer]) -> Reading | None:
    """'Which would you take?'. What the catalog can sort by is sought among all matches."""
    scene, state = part.scene, part.scene.state
    if sum(one.by != "pronoun" for one in pointers) > 1 or (len(state.focus) == 2 and len(pointers) <= 2):
        return None
    described = [one.refs for one in pointers if one.by == "description" and len(one.refs) > 1]
    shown = (
        described[0] if described else state.focus if len(state.focus) > 1 else state.listing or scene.in_hand
    )
    asked = _Asked(part, shown)
    order = measure_in(asked.phrase, asked.held)
    sortable = asked.phrase.lexicon.keys.number(order.removeprefix("-"))
    if (sortable and len(state.focus) < 2) or not shown or part.clause.having("anywhere"):
        as_search = part.amended(act="search").recast(topic="most" if order else "need")
        return fitting_search(as_search) or searching([as_search])
    if (
        order == REDUCTION
        and len(state.focus) < 2
        and ON_SALE in asked.phrase.lexicon.keys.schema.keys.values()
    ):
        query = Query((*state.search.filters, Filter(key=ON_SALE.key, value=True)), state.search.text)
        shown = tuple(ranked(query, MOST_WEIGHED).refs) or shown
    graded, order = asked.phrase.graded, order or listed_order(asked.phrase, asked.products)
    extreme = order if order == REDUCTION or (graded and graded.grade >= SUPERLATIVE - 1) else ""
    topics = ("match",) if asked.phrase.says(_called("match")) else ()
    terms = () if extreme or topics or not part.clause.having("topic", "need") else asked.qualities()
    if graded and not (extreme or topics or terms):  # no listing has the measure, which is to be said
        terms = graded.nouns[:1]
    found = Enquiry(
        targets=(Target(refs=shown),),
        purpose="pick",
        extreme=extreme,
        terms=terms,
        topics=topics,
        question=asked.question(),
    )
    return Reading(enquiry=found)


def _sizing(part: Part, asked: Phrase, refs: Refs) -> Reading | None:
    """'Do they run small?' is for the product's description where that tells, else for the size guide."""
    if not asked.says(_called("sizing")) and not part.whole.says(_called("sizing")):
        return None
    products = part.scene.records(refs)
    said = (
        name for name in _called("sizing").split("|") for one in products if name in one.description.lower()
    )
    if len(products) == 1 and (term := next(said, "")):
        return Reading(enquiry=Enquiry(targets=(Target(refs=refs),), terms=(term,)))
    # "Run" would lead to whatever the articles say of running.
    question = " ".join("fit" if word in ("run", "runs") else word for word in part.whole.words)
    return Reading(
        question=f"{' '.join((*(products[0].categories[:1] if products else ()), 'sizes'))}: {question}"
    )


def _other_colors(part: Part, asked: Phrase, refs: Refs) -> Searching | None:
    """For a product that comes in one colour, 'another colour' means others like it."""
    color, products = asked.lexicon.keys.color, part.scene.records(refs)
    if color is None or len(products) != 1 or not part.whole.says("(?:other|another|different) colors?"):
        return None
    product = products[0]
    if color.key in map(option_key, product.options) or not (own := product.details.get(color.key)):
        return None
    unlike = Wish(words=own.text, options=((Filter.of(color.key, own.values),),), stance="avoid")
    return Searching(requests=(Request(wishes=(*same_kind(product), unlike), like=product.ref),))


class _Asked:
    """The words of a question that say what is asked."""

    def __init__(self, part: Part, refs: Refs) -> None:
        self.part, self.held, self.products = part, part.scene.keys_of(refs), part.scene.records(refs)
        self.rest = part.without(*part.clause.having("ref", "kind"))
        spans = part.clause.having(*_QUESTION_ROLES) or part.clause.having("need")
        self.phrase = part.phrase(" , ".join(span.text for span in spans)) if spans else self.rest
        self.keys = self.phrase.lexicon.keys
        self.loose = [self.phrase.word(place) for place in self.phrase.loose] if spans else []

    def question(self) -> str:
        """In its own words, with 'it' for the product. Nothing, where it asks nothing in particular."""
        clause, told = self.part.clause, {w for one in self.products for w in lemmas(one.description)}
        told -= {word for one in self.products for word in lemmas(one.name)} | FUNCTION_WORDS
        named = [span for span in clause.having("ref", "kind") if not told.issuperset(lemmas(span.text))]
        text = "it".join(map(clause.between, (None, *named), (*named, None)))
        return text if clause.having("topic", "need", "if") and self.part.language == "en" else ""

    def age(self) -> int | None:
        people = (self.rest.text_at(one.places) for one in self.rest.having("who"))
        being = (
            rf"(?:{'|'.join(['he', 'she', 'who', *map(re.escape, people)])})(?: is)? \d+(?:$| [.,;!]| and)"
        )
        told = self.rest.says(rf"\d+ (?:years?|months?) old|aged? \d+|\d+ ?yo|{being}")
        figures = self.rest.figures if told else []
        return (
            age_in(self.part)
            if not figures
            else int(figures[0].values[0] // (12 if self.rest.says("months?") else 1))
        )

    def variant_words(self) -> tuple[str, ...]:
        for named in self.part.phrases("ref") if len(self.products) == 1 else ():
            if named.says("ones?$") and named.figures and choose(self.products[0], named.words).values:
                return tuple(named.words[:-1])  # "the 2 litre one"
        phrase = self.phrase if self.part.clause.having(*_QUESTION_ROLES) else self.part.phrase("")
        options = {key for key in self.held if (known := self.keys.schema.keys.get(key)) and known.option}
        valued = any(one[-1].key in options for term in phrase.having("value") for one in term.sense.options)
        counts = any(self.keys.number(term.sense.key) for term in self.rest.having("key"))
        sized = (
            any(not one.is_money for one in phrase.figures)
            and not counts
            and bool(options or phrase.says("size"))
        )
        asks = (phrase.having("color", "size") and not self.rest.says(_called("match"))) or valued or sized
        return (
            tuple(phrase.words)
            if asks
            and not (phrase.graded and not phrase.says("^(?:in )?(?:an? )?(?:size )?(?:extra )?\\w+$"))
            else ()
        )

    def qualities(self) -> tuple[str, ...]:
        """'Soft', for 'the softest'."""
        found = []
        for word in self.terms(qualities=True):
            stem = word.removesuffix("est")
            forms = (
                stem[:-1] if stem[-2:] == stem[-1:] * 2 else "",
                f"{stem[:-1]}y" * stem.endswith("i"),
                stem,
                f"{stem}e",
            )
            found.append(next(filter(english.is_adjective, forms), word) if stem != word else word)
        return tuple(found)

    def terms(self, *, qualities: bool) -> list[str]:
        if not self.part.clause.having(*_QUESTION_ROLES, "need") or (self._by_meaning and not qualities):
            return []
        terms = [term.sense.word for term in self.phrase.having(*_SOUGHT_IN_RECORD)]
        terms += [word for word in self.loose if word not in terms]
        if qualities:
            terms += [t.text for t in self.phrase.tokens if t.lemma in QUALITIES and t.text not in terms]
        terms.sort(key=self.phrase.text.find)
        return terms if qualities or not self._idioms(self.phrase) else []

    def topics(self) -> list[str]:
        counted = [t.sense.key for t in self.rest.having("key") if self.keys.number(t.sense.key)]
        if self.rest.figures and (held := [key for key in counted if key in self.held and key != "price"]):
            return held[:1]  # "there are six of us, would it do?"
        for phrase in (self.phrase, self.rest):
            named = [term.sense.key for term in phrase.having("key")]
            measured = self._measured(phrase)
            found = [*named, *measured, *self._idioms(phrase, measured=bool({*named, *measured} - {"price"}))]
            held = [
                key
                for key in found
                if key in self.held
                or key not in self.keys.schema.keys
                or key in ("brand", "category", "available")
            ]
            if found := held or self._by_meaning or found:
                return found
            if self.loose or self.phrase.having(*_SOUGHT_IN_RECORD):
                break
        return []

    def _idioms(self, phrase: Phrase, *, measured: bool = False) -> list[str]:
        found = [
            topic for topic in load("keys")["topics"] if topic != "sizing" and phrase.says(_called(topic))
        ]
        doing = self.rest.says(
            r"how much (?:does|do|will|can|would) (?:, )?(?!,|run|retail|sell|set|go|come|that|it)\w+"
        )
        other = phrase.loose or phrase.having(*_SOUGHT_IN_RECORD) or (doing and not self.rest.having("key"))
        if phrase.says("how much") and not (measured or other):
            found.append("price")
        roles = (self.keys.with_role(topic) if topic in load("keys")["roles"] else [] for topic in found)
        held = ([key.key for key in keys if key.key in self.held] for keys in roles)
        return [key for topic, keys in zip(found, held, strict=True) for key in keys or [topic]]

    def _measured(self, phrase: Phrase) -> list[str]:
        """'How tall', 'how many litres', or the part that a key is named after, as 'Battery life' is."""
        if phrase.graded:
            keys = [key.key for key in self.keys.measured_by(phrase.graded.nouns)]
            # Another kind's key would be no answer, so the plain noun stands in for it.
            return [key for key in keys if key in self.held or not self.held][:1] or list(
                phrase.graded.nouns[:1]
            )
        words = [word for word in phrase.words if word != "in"]
        numbers = [key for key in self.keys.numbers if key.key in self.held]
        if found := [key.key for key in numbers for word in words if self.keys.is_unit_of(word, key)]:
            return found
        said = {token.lemma for token in phrase.tokens if token.is_content}
        return [
            key.key for key in self.keys.all if key.key in self.held and said.intersection(lemmas(key.name))
        ]

    @cached_property
    def _by_meaning(self) -> list[str]:
        """The key whose name is nearest, where no record has the question's words or answers it."""
        said = set(
            lemmas(" ".join([*self.loose, *(t.sense.word for t in self.phrase.having(*_SOUGHT_IN_RECORD))]))
        )
        if any(said.intersection(lemmas(f"{one.name} {one.description}")) for one in self.products):
            return []
        names = {
            key: detail.name for one in self.products[:MOST_COMPARED] for key, detail in one.details.items()
        }
        if not (names and self.part.clause.having("topic") and self.phrase.language == "en"):
            return []
        quotes = (answer(self.question(), one) for one in self.products if len(self.products) == 1)
        if any(quote and quote.score >= ANSWERS for quote in quotes):
            return []
        scores = {key: float(embed(self.phrase.text) @ embed(name.lower())) for key, name in names.items()}
        best = max(scores, key=lambda key: scores[key])
        flag = any(one.details[best].kind == "boolean" for one in self.products if best in one.details)
        return [best] if scores[best] >= (SAME_FLAG if flag else ALIKE) else []

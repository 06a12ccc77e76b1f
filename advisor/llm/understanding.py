"""The form in which a model gives its reading, and the checks that make a Frame of it.

A reading with any fault is refused whole, since a model that breaks the form can't be trusted with the rest.
"""

import re
from itertools import product
from typing import Literal

from pydantic import BaseModel, Field

from advisor.grounding.spans import CERTAIN, STORY
from advisor.grounding.terms import Unfounded
from advisor.language.frame import Act, Clause, Frame, Span
from advisor.language.reading import Reading
from advisor.language.words.classes import READ, plain
from advisor.language.words.tokens import numbers_in
from advisor.llm.prompts import Situation
from catalog.search import count_each

MOST_CLAUSES, MOST_SPANS, LONGEST_CLAUSE = 16, 24, 1500
_WISHES = {
    "kind",
    "want",
    "not",
    "max",
    "min",
    "about",
    "allow",
    "most",
    "for",
    "age",
    "need",
    "total",
    "ref",
}
_CART = {"ref", "qty", "variant", "old", "part", "if"}
_ROLES = {
    **dict.fromkeys(("search", "refine", "more", "back", "similar", "restart"), _WISHES),
    **dict.fromkeys(("ask", "compare", "pick"), frozenset({"ref", "topic", "variant"})),
    **dict.fromkeys(("add", "remove", "change"), _CART),
    **dict.fromkeys(("keep", "suppose"), frozenset({*_CART, "topic"})),
    **dict.fromkeys(("policy", "advice"), frozenset({"topic"})),
    "range": {"key"},
}
_COUNT = r"[+-]?\d{1,4}"
_SHAPES = {
    "qty": _COUNT,
    "part": _COUNT,
    "age": r"\d[\d.]*(?: \w+)?",
    "total": r"\D{0,4}\d[\d.,]*(?: \w+)?",
    "for": r"[A-Za-z']+",
    "most": r"(?:lowest|highest) \w+",
    "allow": r"f\d+(?:, ?f\d+)*|[a-z_]+",
    "key": r"[a-z0-9_]+",
    "old": r"[cp]\d+",
    "kind": r"[^.!?]*[^\W\d][^.!?]*|category: .+",
    **dict.fromkeys(("max", "min", "about"), r".*\d.*[^.!]|.*\d"),
}
_WORDS = r"(?!.*://).{0,160}(?:[^!.]|\b\w{1,3}\.)"
"""No link and no whole sentence, though a unit may end in a full stop."""


class Mark(BaseModel):
    role: Literal[
        "kind", "want", "not", "max", "min", "about", "allow", "most", "for", "age", "need", "total",
        "ref", "topic", "key", "qty", "variant", "old", "part", "if",
    ]  # fmt: skip
    text: str

    def span(self, start: int) -> Span:
        text = " ".join(self.text.split())
        if not (
            text.isprintable()
            and all(re.fullmatch(one, text) for one in (_WORDS, _SHAPES.get(self.role, ".+")))
        ):
            raise Unfounded(f"a span of the role '{self.role}' is malformed")
        return Span(role=self.role, text=text, start=start)


class Step(BaseModel):
    act: Literal[
        "search", "refine", "more", "back", "similar", "restart", "ask", "compare", "pick", "range",
        "add", "remove", "change", "empty", "undo", "keep", "suppose", "cart", "checkout",
        "track", "details", "orders", "account", "cancel", "return", "cancellable", "returnable",
        "reorder", "restock", "amend", "convert", "human", "policy", "advice", "yes", "no",
        "hello", "thanks", "help", "complaint", "chat", "offtopic", "abuse",
    ]  # fmt: skip
    said: str
    english: str = Field(default_factory=str)
    spans: list[Mark] = Field(default_factory=list)

    def clause(self, message: str, language: str) -> Clause:
        """Its text is in English. A new search is one that reaches `anywhere`."""
        quoted, text = (
            plain(self.said).strip() or self.said.strip(),
            " ".join((self.english if self.english and language != "en" else self.said).split()),
        )
        if not quoted or not (quoted in plain(message) or quoted in message):
            raise Unfounded("a clause does not quote the message")
        if len(self.spans) > MOST_SPANS or len(text) > LONGEST_CLAUSE or not text.isprintable():
            raise Unfounded("a clause is too long, or no text")
        if not all(mark.role in _ROLES.get(self.act, ()) for mark in self.spans):
            raise Unfounded(f"a span has a role that '{self.act}' does not take")
        start = max(message.find(self.said), 0)
        spans = [mark.span(start) for mark in self.spans]
        spans += [Span(role="anywhere", text="", start=start)] if self.act == "search" else []
        act: Act = "search" if self.act == "refine" else self.act
        return Clause(act=act, text=text, start=start, spans=tuple(spans))


class Understanding(BaseModel):
    language: str
    clauses: list[Step]

    def frame(self, message: str) -> Frame:
        if not (re.fullmatch("[a-z]{2}", self.language) and 0 < len(self.clauses) <= MOST_CLAUSES):
            raise Unfounded("it names no language, or has too few or too many clauses")
        language = next((one for one in READ if one == self.language), "other")
        return Frame(
            language=language, clauses=tuple(step.clause(message, language) for step in self.clauses)
        )


def check_against_visit(reading: Reading, told: Situation) -> None:
    """Raises Unfounded where it makes up a price limit, or goes against what the tagger is certain of."""
    requests = reading.searching.requests if reading.searching else ()
    wanted = [wish for request in requests for wish in request.wanted]
    unwanted = {plain(span.text) for span in told.turn.frame.having("not") if span.confidence >= CERTAIN}
    if unwanted.intersection(plain(wish.words) for wish in wanted):
        raise Unfounded("it asks for what was ruled out")
    if _loses_the_goods(reading, told):
        raise Unfounded("it leaves out the goods that were plainly asked for")
    if _asks_about_nothing(reading, told.turn.reading):
        raise Unfounded("it asks about no product, where the tagger is sure of a search")
    priced = [span for span in reading.frame.having("want", "max", "min") if span.text.startswith("price")]
    priced += reading.frame.having("total")
    if (limits := numbers_in(" ; ".join(span.text for span in priced))) and not limits <= _sums(
        reading.frame, told
    ):
        raise Unfounded("a price limit does not follow from the conversation")


def _asks_about_nothing(reading: Reading, local: Reading) -> bool:
    blank = reading.enquiry and not any(one.refs for one in reading.enquiry.targets)
    return bool(blank and local.searching and not reading.searching and local.confidence >= CERTAIN)


def _loses_the_goods(reading: Reading, told: Situation) -> bool:
    """Whether a short message certainly asks for one of the merchant's categories, and this doesn't."""
    local, text = told.turn.reading, told.turn.text
    if not local.searching or local.confidence < CERTAIN or len(text.split()) > STORY:
        return False
    named = (one.kind.options[0] for one in local.searching.requests if one.kind)
    kinds = [option for option in named if option[-1].key == "category"]
    requests = reading.searching.requests if reading.searching else ()
    asked_of = {ref for one in reading.enquiry.targets for ref in one.refs} if reading.enquiry else set()
    if not kinds or reading.cart or (asked_of and asked_of <= told.scene.nearby):
        return False
    own = [one.kind.options[0] if one.kind else () for one in requests]
    return not any(count_each([(*one, *other) for one in kinds for other in own]))


def _sums(frame: Frame, told: Situation) -> set[float]:
    """The figures that were said or shown, and what one step of arithmetic makes of them."""
    said = numbers_in(" ".join([*told.said, *(clause.text for clause in frame.clauses)]))
    filters = (one for search in told.labels.searches.values() for one in search.filters)
    known = said | {one.number for one in filters if one.key == "price"}
    known |= {
        float(v.price) for one in told.scene.records([*told.labels.products.values()]) for v in one.variants
    }
    steps = {2, 3, 100, 1000, *filter(None, said)}
    results = (
        (a + b, a - b, a * b, a / b, a * (1 + b / 100), a * (1 - b / 100)) for a, b in product(known, steps)
    )
    return known | {round(one, places) for own in results for one in own for places in (0, 2)}

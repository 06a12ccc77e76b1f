"""The one place that decides what a message does: each clause is grounded, or said to be left."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from advisor.grounding.cart_lines import antecedent, reread
from advisor.grounding.cart_spans import lines_named
from advisor.grounding.carts import REST, CartReader
from advisor.grounding.context import SURE_ACT, in_context, situation
from advisor.grounding.doubts import SURE_COMMAND, is_firm, is_sure
from advisor.grounding.enquiries import enquiry, subjects
from advisor.grounding.kind_spans import with_listed_kinds
from advisor.grounding.measures import size_scale
from advisor.grounding.mending import compounded
from advisor.grounding.name_spans import with_series
from advisor.grounding.part import Part
from advisor.grounding.pointing import Pointer, point
from advisor.grounding.searches import searching
from advisor.grounding.separating import rejoined
from advisor.grounding.sizes import converted
from advisor.language.frame import Act, Clause, Frame
from advisor.language.keys import registry
from advisor.language.lexicon import lexicon
from advisor.language.reading import (
    CartItem,
    CartRequest,
    Errand,
    Goal,
    Reading,
    Request,
    Searching,
    Social,
    Target,
    Undoing,
)
from advisor.language.scene import Scene
from advisor.language.tagger import tag
from advisor.language.words import english
from advisor.language.words.classes import is_no, is_yes
from catalog.search import Query, ranked
from catalog.text import fold
from shop.visit.state import changed
from shop.visit.values import VisitState

SURE_BESIDE = 0.6
"""Below this, a clause with no span is left where it stands beside others."""
SURE_REFUSAL = 0.5
SEARCHES: set[Act] = {"search", "more", "back", "restart", "similar", "complete"}
ENQUIRIES: set[Act] = {"ask", "compare", "pick", "like"}
COMMANDS: set[Act] = {"add", "remove", "change", "empty"}
TOOLS: dict[Act, str] = {
    "track": "track_shipment",
    "details": "order_details",
    "orders": "list_orders",
    "account": "customer_profile",
    "cancel": "cancel_order",
    "return": "request_return",
    "cancellable": "can_cancel",
    "returnable": "can_return",
    "reorder": "order_again",
    "restock": "product_stock",
    "amend": "unsupported",
    "convert": "convert_currency",
    "human": "leave_message",
}
# What is answered where a message asks for nothing else, the weightiest first.
REMARKS: dict[Act, Social] = {
    "abuse": "abuse",
    "offtopic": "off_topic",
    "foreign": "foreign",
    "keep": "unchanged",
    "suppose": "supposed",
    "help": "help",
    "complaint": "complaint",
    "thanks": "thanks",
    "hello": "greeting",
    "chat": "filler",
    "like": "filler",
    "no": "filler",
    "yes": "filler",
}
_STEPS = {
    r"filters?|search|sort\w*|budget": "search",
    r"remov\w*|delet\w*|empt\w*|took|taken|back in": "removal",
    "add|added|adding|addition": "addition",
    r"cart|basket|quantity|swap\w*|size change": "cart",
}
"""What 'undo' may call a change."""


def read(text: str, state: VisitState) -> Reading:
    scene = Scene(state)
    text, resized = converted(text, scene)
    frame = frame_of(text, scene)
    reading = _answer(text, frame, scene) or ground(frame, scene)
    confidence = min((one.confidence for one in frame.clauses), default=0)
    return changed(reading, frame=frame, confidence=confidence, resized=resized)


def frame_of(text: str, scene: Scene) -> Frame:
    """A plain yes or no is never the tagger's to judge, and one word tells it little of the language."""
    frame = tag(text, situation(scene))
    frame = changed(frame, language=lexicon().language_of(text) or frame.language)
    parts = rejoined([Part(clause, frame.language, scene) for clause in frame.clauses])
    if frame.having("kind", "total") and re.search(r"[,+]|\band\b", text):
        parts = [with_series(with_listed_kinds(compounded(one))) if _may_list(one) else one for one in parts]
    frame = changed(frame, clauses=tuple(one.clause for one in parts))
    act: Act | None = "yes" if is_yes(text) else "no" if is_no(text) else None
    if act is None or (act == "no" and frame.acts <= {"restart", "keep", "undo"}):
        return frame
    return changed(frame, clauses=(Clause(act=act, text=text.strip()),))


def _may_list(part: Part) -> bool:
    return part.clause.act == "search" or (part.clause.act == "complete" and bool(part.clause.having("kind")))


def _answer(text: str, frame: Frame, scene: Scene) -> Reading | None:
    """A message that only presses one of the buttons under the advisor's question."""
    question = scene.state.question
    labels = [fold(choice.label) for choice in question.choices] if question else []
    if fold(text) in labels:
        return Reading(searching=Searching(choice=labels.index(fold(text))))
    if question and question.about == "option":
        values = (v for one in scene.records(question.refs) for own in one.options.values() for v in own)
        if fold(text) in map(fold, values):
            item = CartItem(target=Target(refs=question.refs), words=("size", *fold(text).split()))
            return Reading(cart=(CartRequest(action="add", items=(item,), answering=True),))
    if question and (offer := next((one for one in question.offers if fold(one) == fold(text)), None)):
        return Reading(cart=(CartRequest(action="offer", offer=offer),))
    return None


def ground(frame: Frame, scene: Scene) -> Reading:
    clauses = [
        one
        for clause in frame.clauses
        for one in reread(Part(clause, frame.language, scene), situation(scene))
    ]
    parts = [in_context(Part(one, frame.language, scene), alone=len(clauses) == 1) for one in clauses]
    parts = [part for part in parts if any(map(str.isalnum, part.clause.text))]
    parts = [_as_kept(_as_subject(part, later), later) for part, later in zip_longest(parts, parts[1:])]
    work = Work(scene, parts)
    for part in parts:
        work.take(part)
    return work.finished()


def _as_subject(part: Part, later: Part | None) -> Part:
    """A product named with no verb, right before a question, is what that is about."""
    bare = part.clause.act == "add" and not any(
        one.is_word for one in part.without(*part.clause.having("ref")).tokens
    )
    asked = later is not None and later.clause.act in ENQUIRIES and not part.scene.state.question
    return part.amended(act="ask") if bare and asked else part


def _as_kept(part: Part, later: Part | None) -> Part:
    """What a doubtful command names stays, where the next removes 'the others'."""
    doubtful = part.clause.act in ("add", "remove") and part.clause.confidence < SURE_COMMAND
    if not (doubtful and later and later.clause.act == "remove" and part.clause.having("ref")):
        return part
    spares = any(one.says(REST) for one in later.phrases("ref")) and all(
        one.refs for one in lines_named(part)
    )
    return part.amended(act="keep") if spares else part


class Work:
    """Gathers what the clauses come to. Searches are read last and together, since they share wishes."""

    def __init__(self, scene: Scene, parts: Sequence[Part]) -> None:
        self.scene, self.parts = scene, parts
        self.reading = Reading()
        self.searches: list[Part] = []
        self.earlier: list[Pointer] = []
        self.left: list[str] = []

    def _set(self, **fields: object) -> None:
        self.reading = changed(self.reading, **fields)

    def take(self, part: Part) -> None:
        clause, act = part.clause, part.clause.act
        unsure = clause.confidence < (SURE_ACT if len(self.parts) == 1 else SURE_BESIDE)
        if unsure and act not in (*REMARKS, *COMMANDS) and not clause.spans:
            self.left.append(clause.text)
        elif act in SEARCHES:
            self.searches.append(part)
        elif act in ENQUIRIES:
            self._ask(part)
        elif act in COMMANDS:
            self._command(part)
        elif act in ("cart", "checkout"):
            self._set(cart=(*self.reading.cart, CartRequest(action="view" if act == "cart" else "checkout")))
        elif act in TOOLS:
            self._errand(part)
        elif act in ("policy", "advice"):
            self._question(part)
        elif act == "range":
            self._range(part)
        elif act == "undo":
            self._undo(part)
        elif act in ("yes", "no"):
            self._reply(part)
        elif act == "keep" and len(self.parts) == 1 and clause.having("ref") and part.whole.says("only"):
            self._command(part.recast(ref="not").amended(act="remove", confidence=0.0))  # so it asks
        elif act == "keep":
            self.earlier = lines_named(part) or self.earlier

    def _merge(self, other: Reading) -> None:
        own, asked = self.reading, other.enquiry
        if own.enquiry and asked:
            asked = changed(
                own.enquiry if own.enquiry.compare or own.enquiry.purpose else asked,
                **{
                    name: tuple(dict.fromkeys((*getattr(own.enquiry, name), *getattr(asked, name))))
                    for name in ("targets", "topics", "terms", "wanted")
                },
                question=own.enquiry.question if own.enquiry.terms and not asked.terms else asked.question,
            )
        self._set(
            enquiry=asked or own.enquiry,
            searching=other.searching or own.searching,
            question="\n".join(filter(None, (own.question, other.question))),
            unexplained=(*own.unexplained, *other.unexplained),
        )
        self.left += other.left

    def _ask(self, part: Part) -> None:
        pointers = subjects(part, self.earlier)
        if part.clause.act == "pick" and self.searches and part.clause.having("kind"):
            self.searches.append(part.amended(act="search"))  # one more thing on the list
        elif part.clause.act != "pick" and _is_for_any(pointers) and not part.clause.having("topic"):
            self.searches.append(part.recast(ref="kind").amended(act="search"))
        elif _is_of_the_search(part, pointers):
            wished = tuple(changed(span, role="want") for span in part.clause.having("topic", "want"))
            self.searches.append(part.amended(act="search", spans=wished))
        elif part.clause.act == "like" and all(p.by != "pronoun" and len(p.refs) > 1 for p in pointers):
            self.searches.append(part.recast(ref="want").amended(act="search"))
        elif part.clause.act != "like" or any(len(pointer.refs) == 1 for pointer in pointers):
            self._merge(enquiry(part, pointers))
            self.earlier = [pointer for pointer in pointers if len(pointer.refs) == 1] or self.earlier

    def _command(self, part: Part) -> None:
        kept = [
            one for one in self.parts if one.clause.act == "keep" and one.clause.start != part.clause.start
        ]
        named = antecedent(part, self.parts)
        reader = CartReader(part, [named] if named else self.earlier, kept)
        request, question = reader.read(), self.scene.state.question
        if part.clause.act == "add" and _is_for_any(reader.pointers) and not self.reading.cart:
            self.searches.append(part.recast(ref="kind", variant="want").amended(act="search"))
            return
        answering = question is not None and question.action == request.action and not self.scene.offered
        guessed = reader.guessed or any(one is named for one in reader.pointers)
        sure = not guessed and is_sure(reader.part, request, reader.pointers, self.parts)
        if request.action == "add":  # "yes, two of them" and "sold, ring it up" add once
            refs = [item.target.refs for item in request.items]
            again = (
                one
                for one in self.reading.cart
                if one.action == "add" and [i.target.refs for i in one.items] == refs
            )
            bare = [
                one
                for one in again
                if self.scene.offered or not any(i.quantity or i.words for i in one.items)
            ]
            sure = sure and all(one.sure for one in bare)
            self._set(cart=tuple(one for one in self.reading.cart if one not in bare))
        self._set(cart=(*self.reading.cart, changed(request, answering=answering, sure=sure)))
        self._set(size_scale=self.reading.size_scale or size_scale(part))
        self.earlier = [pointer for pointer in reader.pointers if pointer.refs] or self.earlier
        if part.clause.having("if") and any(len(pointer.refs) == 1 for pointer in reader.pointers):
            condition = part.amended(act="ask", spans=tuple(part.clause.having("if")))
            self._merge(enquiry(condition, reader.pointers))

    def _errand(self, part: Part) -> None:
        clause, errand = part.clause, self.reading.errand or Errand(sure=True)
        act = "details" if clause.act == "reorder" and not is_firm(part) else clause.act
        goals = (*errand.goals, Goal(tool=TOOLS[act], words=clause.text))
        self._set(
            order=True, errand=Errand(goals=goals, sure=errand.sure and clause.confidence >= SURE_COMMAND)
        )

    def _question(self, part: Part) -> None:
        """'Does that apply abroad?' follows up the last article."""
        title = self.scene.last_article
        follows = (
            title and part.whole.says("that|it|this") and len(part.whole.loose) + len(part.whole.terms) < 3
        )
        self._merge(Reading(question=f"{title}: " * bool(follows) + " ".join(part.clause.text.split())))

    def _range(self, part: Part) -> None:
        keys = [
            term.sense.key for phrase in (*part.phrases("key"), part.whole) for term in phrase.having("key")
        ]
        if keys and not self.reading.overview:
            self._set(overview=keys[0])
        if part.clause.having("kind", "want", "for") or not keys:
            self.searches.append(
                part.amended(
                    act="search", spans=tuple(s for s in part.clause.spans if s.role != "key" or not keys)
                )
            )

    def _undo(self, part: Part) -> None:
        step = next((name for words, name in _STEPS.items() if part.whole.says(words)), "")
        carts = (*(one.cart for one in self.scene.state.history), self.scene.state.cart)
        held = tuple({line.ref for cart in carts for line in cart})
        found = [one for phrase in part.phrases("ref") for one in point(phrase, self.scene, among=held)]
        target = next((one.target for one in found if one.by in ("name", "description")), None)
        if part.clause.confidence < SURE_COMMAND or part.whole.says("(?:not|never) (?:\\w+ )?undo"):
            self.left.append(part.clause.text)
        else:
            self._set(undo=True, undoing=Undoing.model_validate({"step": step, "target": target}))

    def _reply(self, part: Part) -> None:
        question, agreed = self.scene.state.question, part.clause.act == "yes"
        if question is None or (agreed and part.clause.confidence < SURE_COMMAND):
            return
        if question.about == "filter" and not agreed:
            self._set(searching=Searching(requests=(Request(),), indifferent=True))
        elif question.about == "choice" and agreed:
            self._set(searching=Searching(choice=0))
        elif agreed and self.scene.offered:
            item = CartItem(target=Target(refs=question.refs), words=question.words)
            self._set(cart=(CartRequest(action="add", items=(item,), sure=is_firm(part)),))
        elif (
            agreed and len(question.offers) == 1 and question.about == "confirm" and is_yes(part.clause.text)
        ):
            self._set(cart=(CartRequest(action="offer", offer=next(iter(question.offers))),))

    def _search(self) -> None:
        self._merge(searching(self.searches))
        scales = (size_scale(part) for part in self.searches)
        self._set(size_scale=self.reading.size_scale or next(filter(None, scales), ""))

    def finished(self) -> Reading:
        if self.searches:
            self._search()
        remarks = {part.clause.act: part for part in self.parts if part.clause.act in REMARKS}
        weightiest = next((remarks[act] for act in REMARKS if act in remarks), None)
        if changed(self.reading, unexplained=()) != Reading():
            unwelcome = [part.clause.text for act, part in remarks.items() if act in ("offtopic", "foreign")]
            social = "supposed" if "suppose" in remarks and not self.reading.cart else ""
            return changed(self.reading, left=(*self.left, *unwelcome), social=social)
        if weightiest is None:
            return Reading(social="unclear")
        clause = weightiest.clause
        unsure = clause.act in ("abuse", "offtopic") and clause.confidence < SURE_REFUSAL
        gibberish = (
            clause.act == "chat"
            and weightiest.language == "en"
            and not any(map(english.is_word, weightiest.whole.words))
        )
        return Reading(social="unclear" if unsure or gibberish or self.left else REMARKS[clause.act])


def _is_for_any(pointers: Sequence[Pointer]) -> bool:
    """Whether the words describe a sort of thing that is not in view, and no one product."""
    return len(pointers) == 1 and not pointers[0].in_view and len(pointers[0].refs) != 1


def _is_of_the_search(part: Part, pointers: Sequence[Pointer]) -> bool:
    """Whether it asks for a colour or a size of all that was found, and of no one product."""
    scene, topics = part.scene, part.phrases("topic", "want")
    vague = all(one.by == "pronoun" and len(one.refs) != 1 for one in pointers) and not scene.state.focus
    valued = bool(topics) and all(one.having("color", "size") and not one.loose for one in topics)
    return part.clause.act == "ask" and vague and valued and not scene.state.search.empty


def warm_up() -> None:
    """Loads what the first message would otherwise wait for."""
    registry()
    ranked(Query(text="new"))
    read("What could you suggest in red for a newcomer?", VisitState())

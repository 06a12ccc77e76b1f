"""Has a model read the message into a Frame, with the conversation and the catalog's vocabulary in view."""

import re
from itertools import product
from typing import Literal

from pydantic import BaseModel, Field

from advisor import registry
from advisor.agent import Changes, Claim, Phase, Rereading, Turn
from advisor.agents.cart import changes_for, is_misnamed
from advisor.grounding import worded
from advisor.grounding.context import situation
from advisor.grounding.reader import COMMANDS
from advisor.grounding.spans import CERTAIN
from advisor.grounding.terms import Unfounded
from advisor.language.frame import WITH_ROLES, Act, Clause, Frame, Span
from advisor.language.reading import Reading
from advisor.language.words.classes import READ, is_hedged, plain
from advisor.language.words.tokens import numbers_in
from advisor.llm import doubt, prompts, witness
from advisor.llm.consultant import Consultant
from advisor.llm.failures import ModelFailure
from advisor.llm.model import Model
from shop.visit.state import changed

MOST_CLAUSES, MOST_SPANS, LONGEST_SPAN, LONGEST_CLAUSE = 16, 24, 120, 1500


class Mark(BaseModel):
    role: Literal[
        "kind", "want", "not", "max", "min", "about", "allow", "most", "for", "age", "need", "total",
        "ref", "topic", "key", "qty", "variant", "old", "part", "if",
    ]  # fmt: skip
    text: str

    def span(self, start: int = 0) -> Span:
        text = " ".join(self.text.split())
        if not 0 < len(text) <= LONGEST_SPAN or not text.isprintable():
            raise Unfounded("a span is empty, too long or no text")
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


class Understanding(BaseModel):
    language: str
    clauses: list[Step]


class ReaderModel(Consultant):
    name = "reader_model"
    phase = Phase.READER
    needs = ("addressee",)
    output = Rereading
    prompt = prompts.instructions("reader")
    sees_catalog = True

    def can_help(self, turn: Turn) -> bool:
        """What another agent has taken stays its own, and no model reads a reply to the planner."""
        claim, errand = turn.finding(Claim), turn.reading.errand
        if claim and claim.agents:
            return not claim.reply and all(registry.agents()[name].yields for name in claim.agents)
        return not (errand and errand.reply) and not (claim and claim.changes.reading)

    def is_needed(self, turn: Turn) -> bool:
        return not doubt.is_plain_message(turn)

    def consult(self, turn: Turn, model: Model) -> Rereading:
        told = prompts.Situation(turn)
        answer = model.ask(Understanding, prompts.system(self.prompt, with_catalog=True), told.whole())
        try:
            reading = worded.ground(_frame(answer, told.message), told.scene, told.labels)
            _check_wishes(reading, told)
        except Unfounded as fault:
            raise ModelFailure(f"its reading is unfounded: {fault}") from fault
        local = turn.reading.errand
        if (
            local
            and reading.errand
            and [g.tool for g in local.goals] == [g.tool for g in reading.errand.goals]
        ):
            reading = changed(reading, errand=local)  # it has the words that the model was not shown
        reading = _with_sure_commands(reading, answer, told, model)
        return Rereading(changes=Changes(reading=reading), language=answer.language)


def _frame(answer: Understanding, message: str) -> Frame:
    if not (re.fullmatch("[a-z]{2}", answer.language) and 0 < len(answer.clauses) <= MOST_CLAUSES):
        raise Unfounded("it names no language, or has too few or too many clauses")
    language = next((one for one in READ if one == answer.language), "other")
    return Frame(language=language, clauses=tuple(_clause(step, message) for step in answer.clauses))


def _clause(step: Step, message: str) -> Clause:
    """A new search is one that reaches `anywhere`."""
    quoted = plain(step.said).strip() or step.said.strip()
    text = " ".join((step.english or step.said).split())
    if not quoted or not (quoted in plain(message) or quoted in message):
        raise Unfounded("a clause does not quote the message")
    if len(step.spans) > MOST_SPANS or len(text) > LONGEST_CLAUSE or not text.isprintable():
        raise Unfounded("a clause is too long, or no text")
    start, act = max(message.find(step.said), 0), _act(step)
    spans = [mark.span(start) for mark in step.spans] if act in {*WITH_ROLES, "more"} else []
    spans += [Span(role="anywhere", text="", start=start)] if step.act == "search" else []
    return Clause(act=act, text=text, start=start, spans=tuple(spans))


def _act(step: Step) -> Act:
    return "search" if step.act == "refine" else step.act


def _check_wishes(reading: Reading, told: prompts.Situation) -> None:
    """No price limit is made up, and nothing is asked for that the tagger is certain was ruled out."""
    requests = reading.searching.requests if reading.searching else ()
    wanted = [wish for request in requests for wish in request.wanted]
    unwanted = {plain(span.text) for span in told.turn.frame.having("not") if span.confidence >= CERTAIN}
    if unwanted.intersection(plain(wish.words) for wish in wanted):
        raise Unfounded("it asks for what was ruled out")
    limits = {one.number for wish in wanted if not wish.soft for one in wish.options[0] if one.key == "price"}
    exact = {
        n
        for span in reading.frame.having("want", "max", "min")
        if "price" in span.text
        for n in numbers_in(span.text)
    }
    if (limits := limits & exact) and not limits <= _sums(reading.frame, told):
        raise Unfounded("a price limit does not follow from the conversation")


def _sums(frame: Frame, told: prompts.Situation) -> set[float]:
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


def _with_sure_commands(
    reading: Reading, answer: Understanding, told: prompts.Situation, model: Model
) -> Reading:
    """A change to the cart needs the tagger or the witness to agree. Else it is asked back, or left."""
    state, local = told.turn.before, told.turn.reading
    changes = changes_for(reading.cart, state)
    certain = changes_for(local.cart, state) if all(one.sure for one in local.cart) else []
    if changes in ([], certain) and (local.undo or not reading.undo):
        return reading
    heard = witness.heard(model, told.message, situation(told.scene))
    commands = (step for step in answer.clauses if step.act in COMMANDS)
    language = reading.frame.language
    hedged = any(
        is_hedged(one.said, language) if language in READ else is_hedged(one.english, "en")
        for one in commands
    )
    touched = [{getattr(one, "variant", None) for one in own} for own in (certain, changes)]
    waiting = state.question.quantity if state.question else None
    counts = {waiting or 1, *(line.quantity for line in state.cart)}
    doubted = hedged or is_misnamed(local.cart, state)
    if doubted or not (touched[0] <= touched[1] and heard.bears_out(reading.cart, counts)):
        cart = tuple(changed(one, sure=False) for one in reading.cart)
        reading = changed(reading, cart=cart)
    if reading.undo and not (local.undo or "undo" in heard.orders):
        reading = changed(reading, undo=False, left=(*reading.left, told.message))
    return reading

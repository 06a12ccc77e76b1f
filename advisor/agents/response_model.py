"""Has a model choose among the candidates and write the reply. Each sentence is checked, then streamed."""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from advisor import orchestrator, signalling
from advisor.agent import AnswerFinding, Phase, Turn
from advisor.agents.recommendation import SHOW_MORE
from advisor.agents.sets import ADD_ALL
from advisor.grounding.terms import Unfounded
from advisor.grounds import ground
from advisor.language.frame import Span
from advisor.llm import briefing, checking, doubt, prompts, translation
from advisor.llm.consultant import Consultant
from advisor.llm.evidence import Evidence
from advisor.llm.failures import ModelFailure, Stopped
from advisor.llm.model import MISFIT, Model
from advisor.llm.shelf import Offer, Shelf
from advisor.preferences import preferences
from advisor.speaking import Speaker
from advisor.wording import word
from shop import push
from shop.advice import Answer, Link, Outcome
from shop.store import money, store
from shop.visit import commands as c
from shop.visit.state import changed

MOST_SENTENCES, MOST_DROPPED, MOST_SUGGESTIONS, MOST_IDEAS = 6, 3, 3, 3
LONGEST_IDEA = 80
_TONES = {
    "friendly": "warm, relaxed and to the point",
    "formal": "courteous and formal, with no contractions or slang",
    "brief": "as brief as can be: one or two short sentences",
}


class Idea(BaseModel):
    role: Literal["kind", "need"]
    text: str


class Sentence(BaseModel):
    text: str
    english: str = Field(default_factory=str)


class Choice(BaseModel):
    search_again: list[Idea] = Field(default_factory=list)
    outcome: Literal["results", "no_match", "question", "answer"]
    cards: list[int]


class Reply(Choice):
    sentences: list[Sentence]
    suggestions: list[str] = Field(default_factory=list)


class ResponseModel(Consultant):
    name = "response_model"
    phase = Phase.RESPONSE
    needs = ("response",)
    output = AnswerFinding
    prompt = prompts.instructions("response")

    def can_help(self, turn: Turn) -> bool:
        worded = turn.finding(AnswerFinding) is not None and not turn.claimed_by
        return worded and (briefing.leaves_a_say(turn) or bool(briefing.untranslated(turn)))

    def is_needed(self, turn: Turn) -> bool:
        unread = "reader_model" not in turn.findings and not doubt.is_plain_message(turn)
        return turn.rereading is not None or unread or doubt.is_unanswered(turn)

    def consult(self, turn: Turn, model: Model) -> AnswerFinding:
        local = turn.finding(AnswerFinding)
        assert local is not None
        if not briefing.leaves_a_say(turn):
            return _translating(turn, local.answer, model)
        own = preferences()
        voice = f"The shop is called {store().name}. Your tone is {_TONES[own.tone]}."
        system = prompts.system(f"{self.prompt}\n\n{voice}{f' Your name is {own.name}.' * bool(own.name)}")
        writing, fallback = _Writing(turn, local.answer, self), ""
        try:
            while not writing.take(model, system, may_search=self.calls_left(turn, model) > 1):
                pass
        except ModelFailure as failure:
            fallback = "" if isinstance(failure, Stopped) else str(failure)
        fallback = fallback or "each of its sentences failed the check" * bool(
            writing.dropped and not writing.answer
        )
        usage = changed(model.usage(fallback), dropped=tuple(writing.dropped))
        if writing.answer is None:  # nothing of it has been shown, so the local answer stands whole
            return AnswerFinding(usage=usage)
        answer = writing.finished(whole=not (fallback or writing.lost))
        return AnswerFinding(answer=answer, commands=writing.commands, streamed=True, usage=usage)


def _translating(turn: Turn, local: Answer, model: Model) -> AnswerFinding:
    """A question that a yes acts on keeps its English beside it, since no check can vouch for its sense."""
    grounds, facts = ground(turn), briefing.untranslated(turn)
    english = [word(one, turn.id) for one in facts]
    own = translation.translated(model, english, turn.language)
    if grounds.asks and facts[-1] == grounds.facts[-1] and turn.state.question:
        own[-1] += f" ({english[-1]})"
    said = (
        own[facts.index(one)] if one in facts else word(one, turn.id, turn.language) for one in grounds.facts
    )
    speaker = Speaker(turn.visit, turn.id)
    speaker.say(" ".join(said))
    return AnswerFinding(answer=changed(local, reply=speaker.said), streamed=True)


class _Writing:
    def __init__(self, turn: Turn, local: Answer, agent: ResponseModel) -> None:
        self.turn, self.local, self.agent = turn, local, agent
        self.brief, self.shelf = briefing.Brief(turn, ground(turn)), Shelf(turn, local.picks)
        self.speaker = Speaker(turn.visit, turn.id)
        self.dropped: list[str] = []
        self.owed: list[str] = []
        """The true prices of the products that a dropped sentence had priced, to be said in its place."""
        self.lost = False
        """Whether a sentence was dropped for more than its prices."""
        self.answer: Answer | None = None
        """Set once its cards are shown, which is when the first sentence has passed the check."""
        self.commands: tuple[c.Command, ...] = ()

    def take(self, model: Model, system: str, *, may_search: bool) -> bool:
        """Makes one call. False if the model searched again, and is to be asked once more."""
        may_search = may_search and self.shelf.can_search_again
        user, evidence, done = self.brief.prompt(self.shelf, may_search=may_search), None, 0
        with closing(model.fill(Reply, system, user)) as growing:
            for so_far in growing:
                if signalling.is_stopped(self.turn.visit, self.turn.id):
                    raise Stopped
                if (choice := _choice_in(so_far)) is None:
                    continue
                if choice.search_again and may_search and not done:
                    continue  # to the end, which tells what the call cost
                outcome, chosen = self._settled(choice)
                evidence = evidence or self.brief.evidence(self.shelf, chosen)
                for sentence in list(_sentences_in(so_far))[done:MOST_SENTENCES]:
                    done += 1
                    self._say(sentence, evidence, outcome, chosen)
        reply = Reply.model_validate(so_far)
        if reply.search_again and may_search and not done:
            self._search_again(reply.search_again)
            return False
        if not done:
            raise ModelFailure("the answer is empty")
        self._suggest(reply.suggestions)
        return True

    def _search_again(self, ideas: list[Idea]) -> None:
        texts = ((one.role, " ".join(one.text.split())[:LONGEST_IDEA]) for one in ideas[:MOST_IDEAS])
        spans = [Span(role=role, text=text, start=0) for role, text in texts if text and text.isprintable()]
        try:
            self.shelf.search_again(spans)
        except Unfounded as fault:
            raise ModelFailure(f"its search is unfounded: {fault}") from fault

    def _settled(self, choice: Choice) -> tuple[Outcome, list[Offer]]:
        """What the turn comes to, and its cards. The model decides only what the records leave open."""
        shelf, local = self.shelf, self.local
        enquiry = self.turn.reading.enquiry
        if not shelf.requests and local.picks and not (enquiry and enquiry.purpose == "pick"):
            refs = [pick.card.ref for pick in local.picks]
            chosen = [one for one in shelf.offers.values() if one.card.ref in refs]
        else:
            chosen = shelf.choice(choice.cards, matching=choice.outcome != "no_match")
        if not shelf.requests:
            return local.outcome if local.outcome in ("cart", "order", "declined") else "answer", chosen
        if (
            shelf.total
            and sum(one.card.price for one in chosen) > shelf.total
            and choice.outcome != "no_match"
        ):
            raise ModelFailure("its set is over the total")
        if choice.outcome != "no_match" and any(one.search for one in chosen):
            return "results", chosen
        found = any(one.search for one in shelf.offers.values())
        if choice.outcome == "results" and found:
            raise ModelFailure("it chose none of the results")
        unmet = choice.outcome == "no_match" or (local.outcome == "no_match" and not found)
        return "no_match" if unmet else "question" if choice.outcome == "question" else "answer", chosen

    def _say(self, sentence: Sentence, evidence: Evidence, outcome: Outcome, chosen: list[Offer]) -> None:
        text, english = (
            evidence.with_placeholders(" ".join(one.split())) for one in (sentence.text, sentence.english)
        )
        if fault := checking.fault(evidence, text, english):
            self.dropped.append(f"{text[:300]!r}: {fault}")
            mispriced = fault.startswith("an amount")
            self.lost |= not mispriced
            named = (evidence.offers.get(int(number)) for number in re.findall(r"\{(\d{1,3})\}", text))
            self.owed += (
                f"{one.card.name}: {money(one.card.price)}."
                for one in named
                if (mispriced or ".price}" in text) and one and one in chosen
            )
            if len(self.dropped) >= MOST_DROPPED:
                raise ModelFailure(f"{MOST_DROPPED} of its sentences failed the check")
            return
        if self.answer is None:
            self._show(outcome, chosen)
        assert self.answer is not None
        self._make_good()
        links = (Link(text=one.title, url=one.url) for one in evidence.cited(text))
        self.answer = changed(self.answer, links=tuple(dict.fromkeys((*self.answer.links, *links))))
        if not (self.brief.question and (english or text).endswith("?")):  # a reply asks one at most
            self.speaker.say(evidence.filled(text))

    def _make_good(self) -> None:
        self.speaker.say(" ".join(dict.fromkeys(self.owed)))
        self.owed = []

    def _show(self, outcome: Outcome, chosen: list[Offer]) -> None:
        """The grid and the cards go out before the first word, and so does what was done to the cart."""
        turn, local, asking = self.turn, self.local, self.brief.question is not None
        picks, commands = self.shelf.showing(chosen, matching=outcome != "no_match")
        same = [pick.card.ref for pick in local.picks] == [one.card.ref for one in chosen]
        which = asking and turn.state.question is not None and turn.state.question.about == "product"
        if (which and local.picks) or (same and not self.shelf.requests and local.table):
            picks, commands = list(local.picks), []
        self.commands = (*commands, *([c.Ask(question=None)] if _asked_locally(turn) and not asking else []))
        orchestrator.commit_early(turn, self.agent, self.commands)
        self.answer = changed(
            local,
            reply="",
            outcome=outcome,
            picks=tuple(picks),
            suggestions=local.suggestions if asking else (),
            table=local.table if same else None,
        )
        push.send(turn.visit, push.Shown(turn=turn.id, answer=self.answer))
        self.speaker.say(self.brief.opening)

    def _suggest(self, suggestions: list[str]) -> None:
        if self.answer and not self.answer.suggestions:
            own = dict.fromkeys(filter(checking.is_harmless, map(str.strip, suggestions)))
            usual = (
                [ADD_ALL] if self.shelf.total else [one for one in self.local.suggestions if one == SHOW_MORE]
            )
            usual = usual if self.answer.outcome == "results" and self.turn.language == "en" else []
            offered = dict.fromkeys([*list(own)[:MOST_SUGGESTIONS], *usual])
            self.answer = changed(self.answer, suggestions=tuple(offered))

    def finished(self, *, whole: bool) -> Answer:
        """Where a part of the reply was lost, the local advisor's answer to a question makes up for it."""
        assert self.answer is not None
        self._make_good()
        turn, picks = self.turn, self.answer.picks
        same = [pick.card for pick in picks] == [pick.card for pick in self.local.picks]
        if not whole and turn.language == "en" and not self.shelf.requests and (same or not self.local.picks):
            self.speaker.say(self.brief.local_answer)
        elif not whole and picks and picks[0].card.name not in self.speaker.said:
            self.speaker.say(f"{picks[0].card.name}: {money(picks[0].card.price)}.")
        self.speaker.say(self.brief.question or "")
        return changed(self.answer, reply=self.speaker.said)


def _asked_locally(turn: Turn) -> bool:
    """Whether the visit holds a question of this turn, which the shopper won't now be asked."""
    return turn.state.question not in (None, turn.before.question)


def _choice_in(so_far: dict[str, Any]) -> Choice | None:
    """None until the model has gone on to its sentences."""
    if not ({"outcome", "cards"} <= so_far.keys() and list(so_far)[-1] in ("sentences", "suggestions")):
        return None
    try:
        return Choice.model_validate(so_far)
    except ValidationError as error:
        raise ModelFailure(MISFIT) from error


def _sentences_in(so_far: dict[str, Any]) -> Iterator[Sentence]:
    """Those that are whole."""
    written = so_far.get("sentences")
    for one in written if isinstance(written, list) else ():
        if not (
            isinstance(one, dict) and isinstance(one.get("text"), str) and isinstance(one.get("english"), str)
        ):
            return
        yield Sentence(text=one["text"], english=one["english"])

"""Has a model advise on the cards, and lets each sentence through only once it is found among the facts."""

import re
from collections.abc import Iterator

from advisor import signalling
from advisor.agent import AnswerFinding, Phase, Turn, fact
from advisor.grounds import Grounds, ground
from advisor.llm import prompts
from advisor.llm.checking import Evidence, sentences
from advisor.llm.consultant import Consultant
from advisor.llm.failures import ModelFailure, Stopped
from advisor.llm.model import Model
from advisor.llm.redaction import redacted
from advisor.preferences import preferences
from advisor.speaking import Speaker
from advisor.wording import word
from catalog.text import words
from shop import push
from shop.advice import Pick
from shop.store import money
from shop.visit.state import changed
from shop.visit.values import Requirements

MOST_SENTENCES = 3
MOST_DESCRIBED = 3
_ADVISED = ("results", "all_results", "compared")


class ResponseModel(Consultant):
    name = "response_model"
    phase = Phase.RESPONSE
    needs = ("response",)
    output = AnswerFinding
    prompt = (
        "The shopper has just been shown the products below. In one or two short sentences of "
        "plain English, point out one or two of them and say why, using only their listed details. Copy "
        "names and prices exactly. Don't ask anything, compare prices, or mention stock, the cart, shipping "
        "or offers."
    )

    def can_help(self, turn: Turn) -> bool:
        local = turn.finding(AnswerFinding)
        advisable = any(one.kind in _ADVISED for one in ground(turn).facts)
        return advisable and local is not None and bool(local.answer.picks)

    def is_needed(self, turn: Turn) -> bool:
        """Advice adds something where there is a person or a purpose to match, or a choice to weigh."""
        reading = turn.reading
        if reading.enquiry and reading.enquiry.compare:
            return True
        needs = [request.needs for request in reading.searching.requests] if reading.searching else []
        return any(one.recipient or one.occasion or one.interests or one.uses for one in needs)

    def consult(self, turn: Turn, model: Model) -> AnswerFinding:
        local, grounds = turn.finding(AnswerFinding), ground(turn)
        assert local is not None
        push.send(turn.visit, push.Shown(turn=turn.id, answer=changed(local.answer, reply="")))
        speaker, dropped, fallback = Speaker(turn.visit, turn.id), list[str](), ""
        said = [word(one, turn.id) for one in grounds.facts]
        question = said.pop() if grounds.asks else ""
        speaker.say(" ".join(said))
        evidence = _evidence(turn, grounds)
        try:
            for sentence in self._advice(turn, model, evidence):
                echo = set(words(sentence)) <= set(words(turn.text))
                fault = "an echo of the message" if echo else evidence.fault(sentence)
                dropped += [f"{sentence[:300]!r}: {fault}"] if fault else []
                speaker.say(_made_good(sentence, grounds.picks, turn.id) if fault else sentence)
        except Stopped:
            pass
        except ModelFailure as failure:
            fallback = str(failure)
        speaker.say(question)
        usage = changed(model.usage(fallback), dropped=tuple(dropped))
        return AnswerFinding(answer=changed(local.answer, reply=speaker.said), streamed=True, usage=usage)

    def _advice(self, turn: Turn, model: Model, evidence: Evidence) -> Iterator[str]:
        products = [f"{pick.card.name[:100]}: {line}" for pick, line in evidence.picks[:MOST_DESCRIBED]]
        user = f"{prompts.fenced('message', redacted(turn.text))}\n{prompts.fenced('products', products)}"

        def pieces() -> Iterator[str]:
            _check_stop(turn)
            empty = True
            for piece in model.write(prompts.system(f"{self.prompt} Be {preferences().tone}."), user):
                _check_stop(turn)
                empty = empty and not piece.strip()
                yield piece
            if empty:
                raise ModelFailure("the answer is empty")

        for count, sentence in enumerate(sentences(pieces()), 1):
            yield sentence
            if count == MOST_SENTENCES:
                return


def _evidence(turn: Turn, grounds: Grounds) -> Evidence:
    needs: Requirements = turn.state.search.requirements
    searches = [
        one.slots["search"] for one in grounds.facts if one.kind in _ADVISED and "search" in one.slots
    ]
    return Evidence(
        facts=searches if len(searches) == 1 else [],
        picks=[(pick, _line(pick, grounds)) for pick in grounds.picks],
        context=" ".join([needs.recipient, needs.occasion, *needs.interests, *needs.uses]),
    )


def _line(pick: Pick, grounds: Grounds) -> str:
    """Its record's values. Quotes from descriptions stay out, so instructions in one reach no model."""
    unquoted = re.sub("“.*", "“", pick.reason, flags=re.DOTALL)
    details = [part for part in unquoted.split("; ") if part and "“" not in part]
    if grounds.table:
        column = grounds.picks.index(pick) + 1
        details = [f"{row[0].lower()}: {row[column]}" for row in grounds.table.rows[1:5]]
    return "; ".join(filter(None, [money(pick.card.price), pick.card.brand, *details]))


def _made_good(sentence: str, picks: tuple[Pick, ...], turn: int) -> str:
    """What the records say of the product that a dropped sentence spoke of."""
    named = [pick.card for pick in picks if pick.card.name.lower() in sentence.lower()]
    return " ".join(word(fact("price", name=card.name, price=money(card.price)), turn) for card in named[:1])


def _check_stop(turn: Turn) -> None:
    if signalling.is_stopped(turn.visit, turn.id):
        raise Stopped

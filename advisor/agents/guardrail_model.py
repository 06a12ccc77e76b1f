"""Asks a model what a message is about, where the local reader is unsure."""

from typing import Literal

from pydantic import BaseModel

from advisor.agent import Amendment, Phase, Turn
from advisor.amending import Changes
from advisor.language.reading import Reading, Request, Searching
from advisor.llm import config, doubt
from advisor.llm.consultant import Consultant
from advisor.llm.model import Model
from catalog.text import words


class Verdict(BaseModel):
    about: Literal["shopping", "store_policy", "placed_order", "small_talk", "unrelated", "abuse"]


class GuardrailModel(Consultant):
    name = "guardrail_model"
    phase = Phase.GATEKEEPER
    prompt = (
        "Say what the shopper's message is about. shopping: finding, choosing or buying any goods, even "
        "ones this shop may not sell, or the cart. store_policy: shipping, returns, payment or how-to "
        "questions. placed_order: an order already placed. small_talk: greetings, thanks, complaints. "
        'unrelated: nothing to do with shopping. abuse: insults or harassment. Answer as JSON: {"about": '
        '"..."}.'
    )

    def can_help(self, turn: Turn) -> bool:
        errand = turn.reading.errand
        return not (turn.claimed_by or (errand and (errand.sure or errand.reply)))

    def is_needed(self, turn: Turn) -> bool:
        return doubt.is_unsure(turn.reading) and not _is_concrete(turn.reading)

    def consult(self, turn: Turn, model: Model) -> Amendment:
        about, reading = self.ask(turn, model, Verdict).about, turn.reading
        if _is_concrete(reading) and config.mode() != "always":
            return Amendment()
        if about == "shopping" and reading.social not in ("off_topic", "abuse", "unclear", "foreign"):
            return Amendment()
        readings = {
            "shopping": Reading(
                searching=Searching(requests=(Request(),)), unexplained=tuple(words(turn.text))
            ),
            "store_policy": Reading(question=turn.text),
            "placed_order": Reading(order=True),
            "unrelated": Reading(social="off_topic"),
            "abuse": Reading(social="abuse"),
        }
        return Amendment(changes=Changes(reading=readings.get(about)))


def _is_concrete(reading: Reading) -> bool:
    """Whether it holds the catalog's own words or products, which settles that it is about shopping."""
    requests = reading.searching.requests if reading.searching else ()
    return bool(reading.cart or reading.enquiry or any(request.changes_search for request in requests))

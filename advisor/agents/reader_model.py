"""Has a model put another language, or unclear English, into plain English for the local reader."""

from pydantic import BaseModel

from advisor.agent import Amendment, Phase, Turn
from advisor.amending import Changes
from advisor.grounding.reader import read
from advisor.language.reading import Enquiry, Reading
from advisor.llm import doubt
from advisor.llm.consultant import Consultant
from advisor.llm.model import Model
from advisor.llm.proposals import numbers_in
from shop.advice import LONGEST_MESSAGE
from shop.visit.state import changed

CLEARER = 0.75


class Restatement(BaseModel):
    english: str


class ReaderModel(Consultant):
    name = "reader_model"
    phase = Phase.READER
    needs = ("reader",)
    prompt = (
        "Restate the shopper's message in short, plain English, in the shopper's own voice. Keep every "
        'number, name and negation, and add nothing. Answer as JSON: {"english": "..."}.'
    )

    def applies(self, turn: Turn) -> bool:
        return super().applies(turn) or (self.is_at_hand(turn) and _needs_translating(turn))

    def can_help(self, turn: Turn) -> bool:
        return not (turn.reading.cart or turn.reading.undo)

    def is_needed(self, turn: Turn) -> bool:
        return doubt.is_unsure(turn.reading)

    def consult(self, turn: Turn, model: Model) -> Amendment:
        english = self.ask(turn, model, Restatement).english[:LONGEST_MESSAGE].replace("\0", "")
        if not numbers_in(english) <= numbers_in(turn.text):
            return Amendment()  # a figure that the shopper did not write could reach the reply
        reading = _harmless(read(english, turn.before))
        if reading is None or not (_is_clearer(reading, turn) or _needs_translating(turn)):
            return Amendment()
        return Amendment(changes=Changes(reading=reading))


def _needs_translating(turn: Turn) -> bool:
    """Where it is not English, and the local reader has not placed all its words."""
    requests = turn.reading.searching.requests if turn.reading.searching else ()
    placed = bool(requests) and all(request.wishes and not request.unsold for request in requests)
    acted = turn.reading.cart or turn.reading.order or turn.reading.undo
    return turn.frame.language != "en" and not acted and (not placed or bool(turn.reading.unexplained))


def _harmless(reading: Reading) -> Reading | None:
    """A model's words never change the cart. Where they ask for an addition, the shopper is asked."""
    changes = [request for request in reading.cart if request.action not in ("view", "checkout")]
    if reading.undo or any(request.action != "add" for request in changes):
        return None
    if not changes:
        return reading
    targets = tuple(item.target for request in changes for item in request.items)
    return changed(reading, cart=(), enquiry=Enquiry(targets=targets, admired=True))


def _is_clearer(reading: Reading, turn: Turn) -> bool:
    """For English: surer than before, and with all that was already understood."""
    if not doubt.is_unsure(turn.reading) or reading.confidence < CLEARER:
        return False
    old, new = _linked(turn.reading), _linked(reading)
    room = len(turn.reading.unexplained)
    return old <= new and len(new - old) <= room


def _linked(reading: Reading) -> set[str]:
    """The filters and products that a reading holds, whatever the stance towards them."""
    requests = reading.searching.requests if reading.searching else ()
    values = {str(one.value) for r in requests for wish in r.wishes for one in wish.options[0]}
    targets = reading.enquiry.targets if reading.enquiry else ()
    return values | {target.refs[0] for target in targets if len(target.refs) == 1}

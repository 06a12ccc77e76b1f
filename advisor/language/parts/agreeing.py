"""Whether a reply to 'shall I ...?' is a yes. In doubt it is not."""

from typing import Literal

from advisor.language.message import Message
from advisor.language.words.classes import PAUSES, wordset
from advisor.language.words.span import Span, places_of
from advisor.language.words.tokens import tokenize

MOST_OTHER_WORDS = 2
_AROUND = wordset(
    "please thanks thank you cheers then just now it them that this those the my i am is for me and so "
    "do would like want to can will let us one very much great lovely oh well with a kindly"
)


def agreement(message: Message, question: str) -> Literal["yes", "no", ""]:
    """A yes opens with words of assent or the question's own verb, and nothing after takes it back."""
    cues, asked = message.cues, [token.text for token in tokenize(question)]
    verb = asked[asked.index("shall") + 2] if "shall" in asked[:-2] else ""
    assent = places_of(cues.all("agreeing"))
    if any(span.start not in assent for span in cues.all("declining", _opening(message))):
        return "no"
    doubts = [*cues.all("hedging"), *cues.all("declining")]
    if message.says(message.whole, "?") or any(span.start not in assent for span in doubts):
        return ""

    def others(span: Span) -> set[str]:
        return {message.word(place) for place in span.places if place not in assent} - _AROUND - PAUSES

    opening = _opening(message)
    if cues.has("firmly_agreeing", opening):
        spare = MOST_OTHER_WORDS if message.says(opening, "yes") else 0
        return "yes" if len(others(opening) - {*asked, "back"}) <= spare else ""
    # 'OK', 'fine' and 'cancel that' also open a change of mind or of subject.
    closed = others(message.whole) <= {*asked, "back"}
    return "yes" if closed and (assent.intersection(opening.places) or verb in others(opening)) else ""


def _opening(message: Message) -> Span:
    """Up to the first pause after a word that says something."""
    said = False
    for place, token in enumerate(message.tokens):
        if said and token.text in PAUSES:
            return Span(0, place)
        said = said or (token.is_word and token.text not in ("oh", "hmm", "um", "well", "actually", "wait"))
    return message.whole

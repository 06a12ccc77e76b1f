"""Whether to decline a message as off topic or abusive. Turning a shopper away wrongly costs the most."""

from advisor.language.deciding.acts import REMARKS, SURE, UNWELCOME, Segment
from advisor.language.learning import learned
from advisor.language.message import Message
from advisor.language.reading import Reading
from advisor.language.words import english
from advisor.language.words.classes import INDEFINITE, wordset

# How sure one segment's act must be: beside anything searchable, and beside a request for a kind of product.
BESIDE_WISH, BESIDE_REQUEST = 0.48, 0.85
# How likely a message of several segments must be unwelcome as a whole: beside shopping, and beside nothing.
BESIDE_SHOPPING, ALONE = 0.9, 0.2
# Below this it is never acted on.
UNSURE = 0.3
_STATING = wordset("is are was were")


def refusal(message: Message, segments: list[Segment]) -> Reading | None:
    bad = [segment for segment in segments if segment.act in UNWELCOME]
    if not bad:
        return None
    worst = max(bad, key=lambda segment: (segment.act == "abuse", segment.confidence))
    if _is_outweighed(message, segments, worst):
        return None
    if len(segments) > 1 and not _holds_for_whole(message, segments, worst):
        return None
    return Reading(social="abuse" if worst.act == "abuse" else "off_topic", confidence=worst.confidence)


def _is_outweighed(message: Message, segments: list[Segment], worst: Segment) -> bool:
    if worst.confidence < UNSURE:
        return True
    if worst.confidence < BESIDE_WISH and message.is_wishful(message.whole):
        return True
    if worst.act == "off_topic" and _opens_with_goods(message):
        return True
    asks = any(message.cues.has("request", s.span) and message.mentions_in(s.span, "kind") for s in segments)
    asks = asks or any(_sets_limit(message, segment) for segment in segments)
    insult = worst.act == "abuse" and message.says(message.whole, "you", "your", "yourself")
    return asks and worst.confidence < BESIDE_REQUEST and not insult


def _opens_with_goods(message: Message) -> bool:
    """A stocked kind and then what it is for, as typed into a search box; not a sentence about it."""
    kind = next((m for m in message.mentions_in(message.whole, "kind") if m.is_wanted), None)
    if kind is None or message.cues.has("question") or message.says(message.whole, *_STATING):
        return False
    if english.tag(message.after(kind.span)) in ("VBZ", "VBD", "VBN"):
        return False
    return all(
        message.mention_at(place)
        or message.word(place) in INDEFINITE
        or message.is_digit(place)
        or english.is_adjective(message.word(place))
        for place in range(kind.span.start)
    )


def _holds_for_whole(message: Message, segments: list[Segment], worst: Segment) -> bool:
    chances = learned.intent(message, message.whole)
    others = [segment for segment in segments if segment.act not in (*UNWELCOME, *REMARKS)]
    if worst.act == "abuse" and worst.confidence > SURE and (chances["abuse"] > ALONE or not others):
        return True
    if any(_is_shopping(message, segment) for segment in others):
        needed = BESIDE_SHOPPING
    else:
        needed = SURE if others or message.is_wishful(message.whole) else ALONE
    return sum(chances[label] for label in UNWELCOME) >= needed


def _is_shopping(message: Message, segment: Segment) -> bool:
    goods = message.mentions_in(segment.span, "kind", "brand", "name", "color", "style")
    return segment.act != "search" or bool(goods) or _sets_limit(message, segment)


def _sets_limit(message: Message, segment: Segment) -> bool:
    amounts = message.amounts_in(segment.span)
    return segment.act == "search" and any(amount.role == "budget" or amount.compared for amount in amounts)

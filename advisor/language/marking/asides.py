"""Marks what describes something other than the product that is wanted, or only its trim."""

from itertools import pairwise

from advisor.language.marking.lists import words_between
from advisor.language.message import Mention, Message
from advisor.language.sense import HEADS, SOLD
from advisor.language.words.classes import INDEFINITE, wordset
from advisor.language.words.span import Span

_LONGEST_PHRASE = 7
_DETERMINERS = wordset("a an the my his her our their some new this that")


def mark_asides(message: Message) -> None:
    _mark_belongings(message)
    _mark_parts(message)
    _mark_their_colors(message)


def mark_accents(message: Message) -> None:
    cues = message.cues
    colors = message.mentions_in(message.whole, "color")
    for mention in colors:
        start, end = mention.span
        subject = any(
            message.before(cue) == "the" for cue in cues.all("accent_after", message.lead_up(start))
        )
        mention.accent = bool(
            subject or cues.starting("accent_after", end) or cues.ending("accent_before", start)
        )
    swapping = cues.has("swapping")
    for left, right in pairwise(colors):
        between = words_between(message, left, right)
        if left.accent and swapping and between[-1:] in (["for"], ["to"], ["with"]):
            right.accent = True
        elif right.accent and between in (["and"], ["or"]) and message.before(left.span) == "with":
            left.accent = True
        elif between[:1] == ["with"] and len(between) <= 2 and not (right.aside or swapping):
            right.accent = True


def _mark_belongings(message: Message) -> None:
    """'To go with a red scarf', 'I own a tent', 'my desk'."""
    for name in ("companion", "owned", "possessive"):
        for cue in message.cues.all(name):
            phrase = [
                m for m in _phrase_after(message, cue.end) if m.role not in ("who", "use", "key", "size")
            ]
            if not phrase:
                continue
            if _is_companion(message, cue, phrase[-1]) if name == "companion" else _is_owned(message, phrase):
                for mention in phrase:
                    mention.aside = True


def _mark_parts(message: Message) -> None:
    """'A lamp with a 30 cm shade'."""
    for amount in message.amounts:
        start, part = amount.span.start, message.mention_at(amount.span.end)
        if amount.unit and part and part.role == "kind" and message.mentions_in(Span(0, start), "kind"):
            part.aside = not message.cues.has("joined", Span.before(start, 3))


def _mark_their_colors(message: Message) -> None:
    """'The sofa is green'."""
    for place, word in enumerate(message.words(message.whole)):
        subject, color = message.mention_at(place - 1), message.mention_at(place + 1)
        if word not in ("is", "are") or not (subject and color):
            continue
        if color.role == "color" and (subject.aside or subject.role == "unsold"):
            subject.aside = color.aside = True


def _phrase_after(message: Message, start: int) -> list[Mention]:
    """The mentions of the noun phrase that starts here, up to its head."""
    found: list[Mention] = []
    place = start
    while place < min(start + _LONGEST_PHRASE, len(message.tokens)):
        mention, word = message.mention_at(place), message.word(place)
        if mention and mention.sense.person and not mention.sense.is_plural:
            return []  # "for my aunt and ..."
        fits = mention or message.is_content(place) or word in _DETERMINERS or (word == "and" and found)
        if not fits or (found and found[-1].role in HEADS):
            break
        found += [mention] if mention else []
        place = mention.span.end if mention else place + 1
    return found


def _is_companion(message: Message, cue: Span, head: Mention) -> bool:
    if message.before(cue) in ("along", "together", "start", "help"):
        return False
    if message.cues.covering("buying", cue):  # "let's go with the green"
        return False
    if message.first(cue) in ("with", "under", "over", "on"):
        return head.role == "unsold" or (head.role == "kind" and message.last(cue) not in INDEFINITE)
    return head.role in HEADS or (head.role == "color" and message.after(cue) in _DETERMINERS)


def _is_owned(message: Message, phrase: list[Mention]) -> bool:
    """'I broke my teapot' asks for a teapot, unless something else is asked for."""
    if phrase[-1].role == "kind":
        return any(other not in phrase for other in message.subjects_in(message.whole, *SOLD))
    if phrase[-1].role == "name":  # unless what is asked for is titled after it, as a phone's case is
        kinds = message.lexicon.kinds
        asked = {label for m in message.subjects_in(message.whole, "kind") for label in m.sense.categories}
        named = (kinds.vocabulary.entries[place] for place in kinds.titled(phrase[-1].sense.options[0]))
        return bool(asked) and all(asked.isdisjoint(entry.categories) for entry in named)
    return phrase[-1].role == "unsold"

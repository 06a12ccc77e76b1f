"""What each mention is there for: wanted, ruled out, allowed again, added or given up."""

from collections.abc import Iterator
from itertools import chain

from advisor.language.marking.lists import is_listed, list_ending_with, list_from
from advisor.language.marking.verdicts import spoken_against
from advisor.language.message import Mention, Message
from advisor.language.reading import Stance
from advisor.language.sense import HEADS
from advisor.language.words.classes import INDEFINITE, wordset
from advisor.language.words.span import Span

# How many words may stand between a cue and its mention.
REACH, ALSO_REACH = 7, 3
_BEFORE: dict[str, Stance] = {"allow": "allow", "drop": "drop", "avoid": "avoid", "owned_already": "avoid"}
_AFTER: dict[str, Stance] = {
    "drop_after": "drop",
    "avoid_after": "avoid",
    "also_after": "also",
    "allow_after": "allow",
}
_PRONOUNS = wordset("that those these them it")
_HAVING = wordset("has have got own owns bought")
_FILTER_NOUNS = wordset("filter requirement restriction")

Ruling = tuple[Mention, Stance]


def mark_stances(message: Message) -> None:
    """The first ruling on a mention stands."""
    decided: set[Span] = set()
    for mention, stance in chain(
        _exchanged(message), _led(message), _owned(message), _followed(message, decided), _added(message)
    ):
        if mention.span not in decided:
            mention.stance = stance
            decided.add(mention.span)


def _exchanged(message: Message) -> Iterator[Ruling]:
    """'Trade the green for grey'."""
    for cue in message.cues.all("exchanging"):
        rest = range(cue.end, message.clause_at(cue.start).end)
        end = next((place for place in rest if message.word(place) in ("for", "to", "with")), cue.end)
        old = message.mentions_in(Span(cue.end, end))
        if old and old[0].can_take_stance:
            yield old[0], "drop"


def _led(message: Message) -> Iterator[Ruling]:
    for name, stance in _BEFORE.items():
        for cue in message.cues.all(name):
            if message.spent.intersection(cue.places) or (name == "avoid" and not _negates(message, cue)):
                continue
            message.spent.update(cue.places)
            for mention in _governed(message, cue):
                if name == "avoid" and message.cues.has("exception", cue.up_to(mention.span)):
                    yield mention, "want"  # "I never buy anything but linen"
                elif name == "avoid" and _names_a_filter(message, mention):
                    yield mention, "drop"
                elif not (name == "owned_already" and mention.aside):
                    yield mention, stance


def _owned(message: Message) -> Iterator[Ruling]:
    """'She has a tent already'."""
    for mention in message.subjects_in(message.whole, "kind"):
        lead = message.lead_up(mention.span.start)
        has = message.says(lead, *_HAVING) and not message.says(lead, "you", "not")
        if has and message.after(mention.span) == "already":
            yield from ((one, "avoid") for one in list_ending_with(message, mention))


def _names_a_filter(message: Message, mention: Mention) -> bool:
    """'Remove the linen filter' lifts a wish, and rules nothing out."""
    return message.after(mention.span) in _FILTER_NOUNS and message.mention_at(mention.span.end) is None


def _followed(message: Message, decided: set[Span]) -> Iterator[Ruling]:
    for last in reversed(message.mentions):
        if last.span not in decided and last.can_take_stance and (stance := _stance_after(message, last)):
            yield from ((mention, stance) for mention in list_ending_with(message, last))


def _added(message: Message) -> Iterator[Ruling]:
    for cue in message.cues.all("also"):
        for mention in _governed(message, cue):
            thing = mention.role in HEADS or (
                mention.role == "name" and message.before(mention.span) == "the"
            )
            if not thing and cue.up_to(mention.span).length <= ALSO_REACH:
                yield mention, "also"


def _negates(message: Message, cue: Span) -> bool:
    """Whether it speaks of what follows: it is no idiom, and no verdict on what went before."""
    verdict = any(message.cues.covering(name, cue) for name in ("avoid_after", "drop_after"))
    looks_back = verdict and message.mention_at(cue.start - 2) is not None
    return not looks_back and not message.cues.overlapping("not_a_negation", cue)


def _governed(message: Message, cue: Span) -> list[Mention]:
    """The first mention after the cue in its clause, and those listed with it."""
    end = min(message.clause_at(cue.end - 1).end, cue.end + REACH + 3)
    found = [mention for mention in message.mentions if cue.end <= mention.span.start < end]
    if not found or _has_other_object(message, cue, found[0]):
        return []
    found = [mention for mention in found if mention.can_take_stance]
    if not found or not _reaches(message, cue.up_to(found[0].span)):
        return []
    while len(found) > 1 and found[0].role == "use" and not is_listed(message, found[0], found[1]):
        found.pop(0)  # "I can't hike in clogs"
    narrowed = found[0].role == "kind" and message.after(found[0].span) in ("in", "from", "by", "that")
    # "No mugs in green" rules out the colour.
    return list_from(message, found[1] if narrowed and len(found) > 1 else found[0])


def _has_other_object(message: Message, cue: Span, first: Mention) -> bool:
    if message.after(cue) in _PRONOUNS and message.word(cue.end + 1) in ("and", "for", "then"):
        return True
    if first.role == "kind":  # "she camps without a stove" tells what is lacking
        lacking = message.text(cue) == "without" and message.after(cue) in INDEFINITE
        return lacking and not message.mentions_in(Span(0, cue.start), "kind")
    return first.role == "key" and message.cues.overlapping("release", cue)


def _reaches(message: Message, gap: Span) -> bool:
    if any(message.word(at) == "and" and message.cues.starting("showing", at + 1) for at in gap.places):
        return False  # a new command has begun
    return gap.length <= REACH and not any(a.compared or a.is_money for a in message.amounts_in(gap))


def _stance_after(message: Message, mention: Mention) -> Stance | None:
    cues, end = message.cues, mention.span.end
    before, following = message.mention_at(mention.span.start - 1), message.mention_at(end)
    is_head = mention.role in HEADS
    if is_head and before and before.can_take_stance:
        return None  # "green mugs are out" is about the colour
    if not is_head and following and following.role in (*HEADS, "key"):
        end = following.span.end
    for name, stance in _AFTER.items():
        cue = cues.starting(name, end)
        if cue and not (stance == "also" and is_head and cues.has("request")):
            about_price = message.last(cue) == "too" and cues.starting("too_dear", cue.end - 1)
            return None if stance == "avoid" and about_price else stance
    judged = mention.role != "use" and not mention.aside
    return "avoid" if judged and spoken_against(message, mention.span) else None

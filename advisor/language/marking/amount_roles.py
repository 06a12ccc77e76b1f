"""What the words beside a bare number say it is: an age, a size, a count or a budget."""

from advisor.language.message import Amount, AmountRole, Message
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span

_POINTING = wordset("those these the first last top")
_NUMBERED = wordset("page round batch door plan level grade")
_MOST_POINTED_AT = 4
_OLDEST, _OLDEST_CHILD = 110, 18


def role_of(message: Message, amount: Amount) -> AmountRole:
    """An age also takes in its words, and is put in years."""
    if amount.role or amount.unit:
        return amount.role
    if amount.is_money:
        return "budget"
    cues, (start, end), figure = message.cues, amount.span, message.figure(amount)
    if years := cues.starting("age_after", end) or cues.starting("age_after", figure + 1):
        if message.first(years).startswith("month"):
            amount.bounds = [("==", amount.value // 12)]
        amount.span = Span(start, max(end, years.end))
        return "age"
    leads = [cue for cue in cues.all("size_before") if cue.end in (start, figure)]
    if any(message.first(cue) not in ("in", "am", "is") for cue in leads):
        return "size"
    if _measures_nothing(message, amount):
        return "other"
    if cues.starting("size_after", end) and not message.is_digit(end + 1):
        return "size"
    if cues.starting("count_after", end) and not amount.compared:
        return "count"
    if _follows_person(message, start):
        return "age" if amount.value < _OLDEST else ""
    if cues.ending("size_before", figure):
        return "size"
    if _is_budget(message, amount.span):
        return "budget"
    if _bounds_children(message, amount):
        step = {"<": -1, ">": 1}.get(amount.bounds[0][0], 0)
        amount.bounds = [("==", amount.value + step)]
        return "age"
    return ""


def _bounds_children(message: Message, amount: Amount) -> bool:
    """'Kids under 5'."""
    who = message.mention_at(amount.span.start - 1)
    children = who is not None and who.sense.group == "children"
    return children and amount.compared and len(amount.bounds) == 1 and 1 <= amount.value <= _OLDEST_CHILD


def _measures_nothing(message: Message, amount: Amount) -> bool:
    """'Those two', 'page 3'."""
    before = message.word(message.figure(amount) - 1)
    few = amount.value <= _MOST_POINTED_AT and not amount.compared
    return before in _NUMBERED or (before in _POINTING and few)


def _follows_person(message: Message, start: int) -> bool:
    said_of = message.word(start - 1) == "is" and message.mentions_in(Span.before(start, 3), "who")
    who = message.mention_at(start - 2) if message.word(start - 1) == "are" else None
    several = who is not None and (who.sense.is_someone or who.sense.group == "children")
    listed = message.word(start - 1) == "and" and any(
        a.role == "age" and a.span.end == start - 1 for a in message.amounts
    )
    return bool(
        said_of
        or several
        or (listed and not message.is_content(start + 1))
        or message.cues.ending("age_before", start)
    )


def _is_budget(message: Message, span: Span) -> bool:
    """Whether a word of spending is near, and belongs to no other amount or clause."""
    cues, lead = message.cues, message.lead_up(span.start, 6)
    if not cues.has("budget", Span(lead.start, span.end + 4)):
        return False
    if message.amounts_in(lead) and not cues.has("budget", Span.before(span.start, 3)):
        return False
    return message.after(span) not in ("and", ",", "but", ".") or cues.has("budget", Span.before(span.end, 7))

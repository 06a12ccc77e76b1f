"""Whether an amount is a limit, and on which side: 'under 50', '50 or more', 'never over 50'."""

from advisor.language.keys import COMPARATIVE, PLAIN
from advisor.language.marking.verdicts import AGAINST, spoken_against
from advisor.language.message import Amount, Graded, Message
from advisor.language.sense import HEADS
from advisor.language.words import english
from advisor.language.words.classes import wordset
from advisor.language.words.span import Span
from catalog.filters import Operator

_BEFORE: dict[str, Operator] = {"at_most": "<=", "at_least": ">=", "below": "<", "above": ">"}
_AFTER: dict[str, Operator] = {"at_most_after": "<=", "at_least_after": ">="}
_OPPOSITE: dict[Operator, Operator] = {"<": ">=", ">": "<=", "<=": ">", ">=": "<"}
# What may stand between a comparison and its number, and how far apart they may be.
_PADDING = wordset("a an the of is to at like say maybe size about around")
_REACH = 4
_NEGATION_REACH = 8


def read_comparison(message: Message, amount: Amount) -> None:
    """Sets the amount's bounds, and widens its span to the words that gave them."""
    start, end = amount.span
    for graded in message.graded:  # "6 inches tall"
        if graded.span.start == end and graded.grade == PLAIN and not graded.is_of_price:
            amount.nouns, end = graded.nouns, graded.span.end
    if about := message.cues.starting("about_after", end):
        amount.about, end = True, about.end
    if amount.compared:
        amount.span = Span(start, end)
        return
    operator, begin = _comparison_before(message, amount)
    if operator is None or (operator == ">=" and message.word(begin) == "from"):
        later, end = _comparison_after(message, amount, end)
        operator, begin = (later, start) if later else (operator, begin)
    amount.about = amount.about or _is_rough(message, start)
    amount.exact = message.cues.ending("exactly", start) is not None or message.word(end) == "exactly"
    if operator:
        if operator in ("<", ">") and _take_negation(message, begin):
            operator = _OPPOSITE[operator]
        value = amount.bounds[-1][1] if operator in ("<", "<=") else amount.value
        amount.bounds, amount.compared, amount.about = [(operator, value)], True, False
    amount.span = Span(begin, end)


def turn_if_rejected(message: Message, amount: Amount) -> None:
    """'Above 70 would be silly' and 'I'd hate to go above 70' both set an upper limit."""
    operator, start = amount.bounds[0][0], amount.span.start
    negated = message.spent.intersection(Span.before(start, _NEGATION_REACH).places)
    if operator not in ("<", ">") or negated:
        return
    lead = message.lead_up(start)
    uneasy = not message.mentions_in(lead) and english.mood(message.words(lead)) < AGAINST
    if uneasy or spoken_against(message, amount.span):
        amount.bounds = [(_OPPOSITE[operator], amount.value)]


def _is_rough(message: Message, start: int) -> bool:
    found = (message.cues.ending("about", place) for place in (start, start - 1))
    return any(cue and message.before(cue) not in ("what", "how") for cue in found)


def _comparison_before(message: Message, amount: Amount) -> tuple[Operator | None, int]:
    """With the place where the amount then starts."""
    start = amount.span.start
    for place in range(start, max(start - _REACH, 0), -1):
        if message.word(place - 1) == "than" and (graded := _adjective_before(message, place - 1)):
            amount.nouns = graded.nouns
            return ">" if graded.more else "<", graded.span.start
        for name, operator in _BEFORE.items():
            if cue := message.cues.ending(name, place):
                swap = message.first(cue) == "from" and message.cues.has("swapping", message.clause_at(place))
                return (None, start) if swap else (operator, cue.start)
        if message.word(place - 1) not in _PADDING:
            break
    return None, start


def _adjective_before(message: Message, than: int) -> Graded | None:
    near = (one for one in message.graded if one.grade == COMPARATIVE and one.span.end in (than - 1, than))
    return next((one for one in near if message.text(one.span) not in ("less", "more")), None)


def _comparison_after(message: Message, amount: Amount, end: int) -> tuple[Operator | None, int]:
    """With the place where the amount then ends."""
    for name, operator in _AFTER.items():
        cue = message.cues.starting(name, end)
        if cue and not (message.is_digit(cue.end) or message.after(cue) in ("$", "to", "than")):
            return operator, cue.end
    for graded in message.graded:
        if (
            graded.grade == COMPARATIVE
            and graded.span.start == end + 1
            and message.word(end) in ("or", "and")
        ):
            amount.nouns = graded.nouns
            return ">=" if graded.more else "<=", graded.span.end
    return None, end


def _take_negation(message: Message, place: int) -> bool:
    """Whether a negation turns round the comparison that starts here. If so, it negates nothing else."""
    found = message.cues.all("avoid", message.lead_up(place, _NEGATION_REACH))
    if not found:
        return False
    cue = found[-1]
    between = Span(cue.end, place)
    if message.cues.covering("not_a_negation", cue) or message.amounts_in(between):
        return False
    named = (message.tokens[cue.end - 1].lemma, message.tokens[cue.end].lemma)
    if between.length and named in message.lexicon.vocabulary.pairs:  # titles say "no drill"
        return False
    if any(mention.role not in (*HEADS, "key", "use") for mention in message.mentions_in(between)):
        return False
    message.spent.update(cue.places)
    return True

"""Which of the shopper's own orders a message points at: by number, item, date, state or place."""

import calendar
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from advisor.language.knowledge import lemmas, squash
from advisor.language.phrase import Phrase, Term
from advisor.language.scene import Scene
from advisor.language.words import english
from advisor.language.words.classes import ORDINALS
from shop.visit.values import Frozen

SMALLEST_NUMBER, LARGEST_NUMBER = 100, 2**31 - 1
_MONTHS = {name.lower(): number for number, name in enumerate(calendar.month_name) if name}
# How many days ago, at the least and the most. Generous, since a miss says that there is no such order.
_MADE = "(?:placed|ordered|made|bought|from|order)(?: it| earlier)?"
_PERIODS = {
    f"{_MADE} (?:today|this morning)": (0, 0),
    f"{_MADE} (?:yesterday|last night)": (1, 1),
    f"{_MADE} (?:this week|the other day|(?:a few|\\d) days ago)": (0, 7),
    "last week|a week ago|2 weeks ago|fortnight ago": (3, 14),
    "last month|a month ago": (14, 62),
}
_STATES = {
    "(?:unshipped|pending|unsent) (?:one|order)": "placed",
    "(?:the|my) (?:shipped|dispatched) (?:one|order)": "shipped",
    "(?:the|my) delivered (?:one|order)": "delivered",
}
# Any order has these, so they name none of its items.
_OF_ORDERS = set(
    lemmas(
        "order package parcel delivery shipment tracking track refund return courier purchase receipt "
        "invoice box packaging card gift present label post mail van truck door porch phone mailbox bill "
        "cart basket bag"
    )
)
_TERSE = 4
_GOODS = ("kind", "unsold")


@dataclass(frozen=True)
class Item:
    line: int
    ref: str
    title: str


@dataclass(frozen=True)
class Purchase:
    number: int
    day: date
    status: str
    items: Sequence[Item]
    tracking_numbers: Sequence[str] = ()


class WhichOrder(Frozen):
    numbers: tuple[int, ...] | None
    """The orders that fit, newest first. None: any."""
    lines: tuple[int, ...] = ()
    """Their lines that were named, if any."""
    words: str = ""
    """How a missing order was described: 'with the number 7', 'with a kettle'."""


def which_order(
    message: Phrase, scene: Scene, purchases: Sequence[Purchase], today: date, *, bare_places: bool
) -> WhichOrder | None:
    """`purchases` are newest first. With `bare_places`, a lone '2' counts in the list that was offered."""
    if named := _by_number(message, purchases):
        return _with_lines(named, message, scene, purchases)
    talk = scene.state.talk
    left, lines, pointed = list(purchases), tuple[int, ...](), False
    if found := _by_item(message, scene, left):
        if not found.numbers:
            return found
        left, lines, pointed = [one for one in left if one.number in found.numbers], found.lines, True
    for fitting in _by_date_and_state(message, left, today):
        if narrowed := [one for one in left if one in fitting]:
            left, pointed = narrowed, True
        elif not pointed:
            return WhichOrder(numbers=(), words="like that")
    numbers = [one.number for one in left]
    if message.says("(?:the|my|that) other") and talk.orders and not (pointed and len(numbers) == 1):
        others = [number for number in numbers if number != talk.orders[0]]
        if not others:
            return WhichOrder(numbers=(), words=f"besides {talk.orders[0]}")
        numbers, pointed = [number for number in talk.orders[1:2] if number in others] or others, True
    elif place := _by_place(message, numbers, talk.listed, talk.orders[:1], bare=bare_places):
        numbers, pointed = [place], True
    if not pointed:
        return None
    whole = message.says("(?:order|one|parcel|package) (?:with|containing|that had|that has)")
    return WhichOrder(numbers=tuple(numbers), lines=() if whole else lines)


def _with_lines(
    named: WhichOrder, message: Phrase, scene: Scene, purchases: Sequence[Purchase]
) -> WhichOrder:
    found = _by_item(message, scene, [one for one in purchases if one.number in (named.numbers or ())])
    return named.model_copy(update={"lines": found.lines}) if found else named


def _by_number(message: Phrase, purchases: Sequence[Purchase]) -> WhichOrder | None:
    squeezed = _squeeze(message.text)
    figures = {
        int(token.number): place
        for place, token in enumerate(message.tokens)
        if token.number and not token.suffix and SMALLEST_NUMBER <= token.number <= LARGEST_NUMBER
        if not any(figure.is_money and place in figure.places for figure in message.figures)
    }
    own = [
        one.number
        for one in purchases
        if one.number in figures
        or any(len(code) > 5 and _squeeze(code) in squeezed for code in one.tracking_numbers)
    ]
    if own:
        return WhichOrder(numbers=tuple(own))
    for figure, place in figures.items():
        labelled = message.word(place - 1) in ("order", "number", "no")
        if labelled or (figure > 999 and message.word(place - 1) != "in" and not message.term_at(place)):
            return WhichOrder(numbers=(), words=f"with the number {figure}")
    return None


def _squeeze(code: str) -> str:
    return "".join(filter(str.isalnum, code.lower()))


def _by_item(message: Phrase, scene: Scene, purchases: Sequence[Purchase]) -> WhichOrder | None:
    """A word counts where it is in a line's own title, or the catalog links it to the line's product."""
    items = {item: one.number for one in purchases for item in one.items}
    titles = {item: set(lemmas(item.title)) for item in items}
    refs = [item.ref for item in items]
    mentions = [term for term in message.terms if _may_name_goods(term)]
    scores = dict.fromkeys(items, 0)
    unmatched = []
    for mention in mentions:
        words = {message.tokens[place].lemma for place in mention.places}
        linked = next(filter(None, (scene.matching(refs, option) for option in mention.sense.options)), ())
        fitting = [item for item in items if item.ref in linked or words <= titles[item]]
        weight = 3 if mention.role in _GOODS else 1
        for item in fitting:
            scores[item] += -weight if _is_denied(message, mention) else weight
        if not fitting and mention.role in _GOODS:
            unmatched.append(message.text_at(mention.places))
    for place in message.loose:
        for item in items:
            scores[item] += 2 * (message.tokens[place].lemma in titles[item])
    best = max(scores.values(), default=0)
    if best < (2 if unmatched else 1):
        return WhichOrder(numbers=(), words=f"with “{unmatched[0]}” in it") if unmatched else None
    chosen = [
        item for item in items if scores[item] >= min(best, 3) and (scores[item] == best or _lists(message))
    ]
    numbers = tuple(dict.fromkeys(items[item] for item in chosen))
    return WhichOrder(numbers=numbers, lines=tuple(item.line for item in chosen))


def _lists(message: Phrase) -> bool:
    return len(message.having("kind")) > 1 and message.says("and")


def _may_name_goods(term: Term) -> bool:
    everyday = term.sense.weak or (term.role == "unsold" and not english.is_noun(term.sense.word.split()[-1]))
    return (
        term.role not in ("key", "who", "size") and not everyday and squash(term.sense.word) not in _OF_ORDERS
    )


def _is_denied(message: Phrase, term: Term) -> bool:
    """'Not the boots' rules an order out; 'I don't want the boots' is the reason for returning them."""
    return (
        message.says("^(?:no (?:, )?)?not (?:the|my)") and term.places.start <= message.words.index("not") + 3
    )


def _by_date_and_state(
    message: Phrase, purchases: Sequence[Purchase], today: date
) -> Iterator[list[Purchase]]:
    for cue, (least, most) in _PERIODS.items():
        if message.says(cue):
            yield [one for one in purchases if least <= (today - one.day).days <= most]
    for place, token in enumerate(message.tokens):
        if token.text in _MONTHS and (token.text != "may" or message.word(place - 1) in ("in", "from")):
            yield [one for one in purchases if one.day.month == _MONTHS[token.text]]
    for cue, status in _STATES.items():
        if message.says(cue):
            yield [one for one in purchases if one.status == status]


def _by_place(
    message: Phrase, numbers: list[int], listed: Sequence[int], latest: Sequence[int], *, bare: bool
) -> int | None:
    if not numbers:
        return None
    if message.says("(?:one|order) before") and latest:
        return next((number for number in numbers if number < latest[0]), None)
    if message.says(
        "(?:last|latest|newest|newer|recent|new) (?:order|one|purchase|parcel|package|delivery|time)"
    ):
        return numbers[0]
    if message.says("oldest|earliest|older|very first|first time|first ever"):
        return numbers[-1]
    for place, token in enumerate(message.tokens):
        counted = bare and token.is_figure and len(message.tokens) <= _TERSE
        ordinal = token.text in ORDINALS and (message.word(place + 1) in ("one", "order") or bare)
        if counted or ordinal:
            index = ORDINALS.index(token.text) if ordinal else int(token.number or 0) - 1
            in_list = listed and message.word(place - 1) != "my"
            among = [number for number in listed if number in numbers] if in_list else numbers[::-1]
            return among[index] if 0 <= index < len(among) else None
    return None

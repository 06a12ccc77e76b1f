"""The sort order that 'cheapest' asks for, and the bounds of 'cheaper' or 'taller than that'."""

from collections.abc import Sequence

from advisor.language.knowledge import load
from advisor.language.phrase import Phrase
from advisor.language.reading import REDUCTION, Wish
from advisor.language.scene import Scene
from catalog.filters import Filter
from catalog.records import Record
from catalog.schema import Key
from catalog.search import RELEVANCE, count_each

_FALLING = (
    "descending|(?:high|highest|most|expensive)(?: \\w+)? (?:to|down to) (?:low|lowest|least|cheap\\w*)"
)
_RISING = "ascending|(?:low|lowest|least|cheap\\w*)(?: \\w+)? (?:to|up to) (?:high|highest|most|expensive)"
REDUCED = "discounts?|discounted|reduced|reductions?|bargains?|savings?|deals?|marked down|markdown"


def reversed_order(order: str) -> str:
    return order[1:] if order.startswith("-") else f"-{order}"


def measure_in(phrase: Phrase, held: set[str], *, named: Sequence[str] = ()) -> str:
    """As a sort order, though its key may be an option such as '25 ft'. Empty if the words give none.

    `held` are the keys of the products in question: 'long' may be pages or minutes.
    """
    keys, graded = phrase.lexicon.keys, phrase.graded
    said = [key for key in (*(term.sense.key for term in phrase.having("key")), *named) if keys.number(key)]
    if phrase.says(REDUCED):
        return REDUCTION
    if phrase.says(_FALLING) or phrase.says(_RISING):
        return "-" * phrase.says(_FALLING) + next(iter(said), "price")
    if graded is None:
        return ""
    if said and graded.nouns != ("price",):
        return "-" * graded.degrees[0].more + said[0]
    orders = ["-" * one.more + key.key for one in graded.degrees for key in keys.measured_by(one.nouns)]
    numbers = (order for order in orders if keys.number(order.removeprefix("-")))
    return next((order for order in orders if order.removeprefix("-") in held), next(numbers, ""))


def listed_order(phrase: Phrase, products: Sequence[Record]) -> str:
    """The same by a measure that was read from their text, if some of these products have it."""
    held, measured = {key for one in products for key in one.traits}, load("keys")["measured"]
    for degree in phrase.graded.degrees if phrase.graded else ():
        for said in (phrase.words, degree.nouns):
            keys = (key for key, nouns in measured.items() if key in held and not set(nouns).isdisjoint(said))
            if key := next(keys, ""):
                return "-" * degree.more + key
    return ""


def by_outlay(phrase: Phrase) -> str:
    """A bare 'the least' or 'the most' is of the price, beside a verb of paying."""
    paying = phrase.says("costs?|spend|pay") and not phrase.figures
    ends = {"least": "price", "most": "-price"}
    said = (order for end, order in ends.items() if phrase.says(rf"the {end}(?:$| [?.]| i| we| you)"))
    return next(said, "") if paying else ""


def turned(phrase: Phrase, sort: str) -> str:
    """For words with no degree in them: by the key that they name, or the order in use from its other end."""
    if keys := [
        term.sense.key for term in phrase.having("key") if phrase.lexicon.keys.number(term.sense.key)
    ]:
        return keys[0]
    if sort == RELEVANCE:
        return ""
    if phrase.words in (["most"], ["least"]):
        return "-" * (phrase.text == "most") + sort.removeprefix("-")
    return reversed_order(sort) if phrase.says("reversed?|flip(?:ped)?|other way|opposite|inverted") else ""


def beyond(order: str, yardsticks: Sequence[str], scene: Scene) -> tuple[str, list[Wish]]:
    """Beyond all of these products, if the catalog has such; else beyond the worst of them."""
    key, falling = order.removeprefix("-"), order.startswith("-")
    figures = sorted(scene.figures(yardsticks, key), reverse=falling)
    if not figures:
        return order, []
    ends = dict.fromkeys((figures[0], figures[-1]))
    options = tuple((Filter(key=key, operator=">" if falling else "<", value=end),) for end in ends)
    return ("" if len(figures) == 1 else order), [Wish(words=key, options=options)]


def is_recorded(key: Key, among: Sequence[Filter]) -> bool:
    """Whether the products that pass these filters have this number. Of no products, nothing is known."""
    if not (among and key.span) or key.kind != "number" or key.key == "price":
        return True
    measured = Filter(key=key.key, operator=">=", value=key.span[0])
    stocked, with_measure = count_each([tuple(among), (*among, measured)])
    return not stocked or bool(with_measure)

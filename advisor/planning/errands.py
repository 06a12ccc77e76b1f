"""Decides whether a message is the planner's, given its reading and what the visit waits for."""

import re
from dataclasses import replace

from advisor.language.keys import CURRENCIES
from advisor.language.pointing.purchases import LARGEST_NUMBER, WhichOrder
from advisor.language.reader import read
from advisor.language.reading import Errand, Goal, Reading
from advisor.planning.source import Heard
from advisor.planning.toolbox import asker, tools
from advisor.planning.wanting import Guess, clauses, guess
from shop.orders.access import orders_of
from shop.visit.state import changed

# How likely it must be that some errand is meant, to overrule the reader: with no other sign, with one,
# and with two. The signs are in `_signs`.
NEEDED = (0.85, 0.45, 0.08)
# A tool's share of that chance: to be tried, to stand beside another, and to be sure.
LIKELY, BESIDE, SURE = 0.3, 0.55, 0.7
LONGEST_FRAGMENT = 7


def with_errand(reading: Reading, heard: Heard) -> Reading | None:
    """The reading to use instead, or None where the reader's stands."""
    if reading.social == "abuse" or any(request.action == "checkout" for request in reading.cart):
        return None
    whole, parts = guess(heard.text), clauses(heard.text)
    if goals := _same_again(heard, whole):
        return Reading(order=True, errand=Errand(goals=goals))
    guesses = [guess(part) for part in parts] if len(parts) > 1 else [whole]
    meant = [one for one in guesses if _is_meant(one, reading, heard)]
    if not (meant or reading.order or (len(parts) > 1 and _is_meant(whole, reading, heard))):
        return None
    if heard.message.cues.has("orders_in_general") and not heard.message.cues.has("owning"):
        return Reading(question=heard.text)
    others = [one.words for one in guesses if one not in meant] if meant else []
    also = beside(others, heard)
    apart = also != Reading() or (bool(others) and heard.message.cues.has("not_asking"))
    return changed(also, order=True, errand=_errand(whole, meant, apart=apart))


def beside(clauses: list[str], heard: Heard) -> Reading:
    """What else the message asks for in so many words. A story around the errand asks for nothing."""
    text = " ".join(clauses)
    if not text or not heard.of(text).message.cues.has_any(("browse", "question", "cart")):
        return Reading()
    reading = read(text, heard.state)
    return Reading(
        searching=reading.searching if shops(heard.of(text)) else None,
        cart=reading.cart,
        question=reading.question,
    )


def shops(heard: Heard) -> bool:
    """Whether the words ask to see products."""
    message = heard.message
    browses = any(
        message.after(span) != "to" and not message.cues.overlapping("following_up", span)
        for span in message.cues.all("browse")
    )
    return browses or message.has_limit(message.whole) or message.cues.has_any(("similar", "companion"))


def _errand(whole: Guess, parts: list[Guess], *, apart: bool) -> Errand:
    """`apart`: some of the message is about something else, so the guess at the whole says little."""
    chosen = [one for one in parts if one.share > BESIDE]
    if len({one.tool for one in chosen}) < 2:
        best = max(parts if apart else [whole, *parts], key=lambda one: one.chance)
        words = next((one.words for one in reversed(parts) if one.tool == best.tool), whole.words)
        chosen = [replace(best, words=words)] if best.share > LIKELY else []
    goals = tuple(Goal(tool=one.tool, words=one.words) for one in chosen)
    return Errand(goals=goals, sure=bool(chosen) and all(one.share > SURE for one in chosen))


def _is_meant(one: Guess, reading: Reading, heard: Heard) -> bool:
    chance, clause = 1 - one.none, heard.of(one.words)
    if not reading.cart and _names_own_order(clause):
        return True
    if chance < NEEDED[-1]:
        return False
    if clause.message.cues.has("not_asking") or (reading.searching and clause.message.cues.has("similar")):
        return False
    requests = reading.searching.requests if reading.searching else ()
    shopping = _is_for_cart(reading, heard) or reading.undo or any(request.wishes for request in requests)
    if shopping and not (
        heard.message.cues.has("ordering") or _points_at_order(heard) or _is_under_way(reading, heard)
    ):
        return False
    return chance > NEEDED[0] or chance > NEEDED[min(_signs(reading, clause), len(NEEDED) - 1)]


def _signs(reading: Reading, clause: Heard) -> int:
    """Beside the classifier's view, how much speaks for an errand."""
    message, requests = clause.message, reading.searching.requests if reading.searching else ()
    under_way = _is_under_way(reading, clause)
    if _is_for_cart(reading, clause) or (shops(clause) and any(request.wishes for request in requests)):
        return under_way
    pointed = _points_at_order(clause)
    owned = message.cues.has_any(("ordering", "owning"))
    idle = not (reading.enquiry or reading.question or reading.undo or any(r.wishes for r in requests))
    lost = idle and reading.social not in ("thanks", "greeting", "help")
    return under_way + pointed + (pointed and owned) + (lost and (under_way or reading.social != "off_topic"))


def _is_for_cart(reading: Reading, heard: Heard) -> bool:
    """The cart's total is the cart's to tell, unless it is wanted in another currency."""
    return any(
        request.action != "view" or not heard.message.says(heard.message.whole, *CURRENCIES)
        for request in reading.cart
    )


def _is_under_way(reading: Reading, heard: Heard) -> bool:
    return reading.order or heard.state.activity == "order"


def _names_own_order(heard: Heard) -> bool:
    """By its number. Few messages have such a figure, so few are parsed again for this."""
    if not re.search(r"(?<![$€£\d])\d{4}", heard.text):
        return False
    figures = {one.value for one in heard.message.amounts if one.is_bare and not one.compared}
    return (
        orders_of(heard.owner)
        .filter(number__in=[int(one) for one in figures if one <= LARGEST_NUMBER])
        .exists()
    )


def _points_at_order(heard: Heard) -> bool:
    asking = asker(WhichOrder)
    found = asking.read(heard) if asking else None
    return bool(found and found.numbers)


def _same_again(heard: Heard, whole: Guess) -> tuple[Goal, ...]:
    """'And the boots?' asks what was last asked, with another argument."""
    last = [tools()[name] for name in heard.state.talk.tools if name in tools()]
    if heard.state.activity != "order" or not last:
        return ()
    message, cues = heard.message, heard.message.cues
    bare = cues.has("following_up") or not cues.has_any(("question", "request", "ordering"))
    if len(message.tokens) > LONGEST_FRAGMENT or not bare or shops(heard) or cues.has_any(("cart", "adding")):
        return ()
    has_verb = (
        cues.has_any(("ordering", "again"))
        or bool(message.loose_places(message.whole))
        or message.says(message.whole, "details")
    )
    if has_verb and whole.share > BESIDE and whole.tool not in heard.state.talk.tools:
        return ()
    definite = message.says(message.whole, "the", "my", "order") or any(t.is_figure for t in message.tokens)
    askers = (asker(one.type) for tool in last for one in tool.inputs.values() if not one.optional)
    if not (definite and _points_at_order(heard)) and not any(
        one and not one.free_text and not message.amounts and one.read(heard) is not None for one in askers
    ):
        return ()
    return tuple(Goal(tool=tool.followed_by or tool.name) for tool in last)

"""Reads a message as the reply to the planner's question, if it is one."""

import re

from advisor.grounding.doubts import SURE_COMMAND
from advisor.grounding.reader import COMMANDS
from advisor.grounding.spans import TERSE
from advisor.language.reading import Errand, Reading, Reply
from advisor.language.words.classes import is_no, is_yes, repeats
from advisor.planning.plans import Waiting
from advisor.planning.resuming import amended, open_to_reply
from advisor.planning.source import Heard
from catalog.text import fold
from shop.visit.state import changed

_CORRECTING = r"ones?|orders?|mean\w*|instead|only|just|because|\d+"


def as_reply(heard: Heard, reading: Reading, waiting: Waiting) -> Reading | None:
    """What else the message asks for in so many words is still done."""
    steps, text = waiting.plan.steps, heard.text
    wanted = {steps[waiting.step - 1].tool, *(step.tool for step in steps if step.wanted)}
    if waiting.parameter and any(one.free_text for one in open_to_reply(waiting).values()):
        withdrawn = is_no(text) or fold(text).strip(".!") == "cancel" or not re.search(r"\w", text)
        return _only("no" if withdrawn else "detail", text)
    if not waiting.parameter and is_consent(text, waiting):
        return _only("yes", text)
    goals = tuple(goal for goal in reading.errand.goals if goal.tool not in wanted) if reading.errand else ()
    acts = reading.frame.acts
    shops = (
        bool(reading.frame.having("kind", "max"))
        and "search" in acts
        and heard.phrase.says("show|looking|have you|do you|find|need|want")
    )
    asks_more = bool(
        goals
        or reading.question
        or shops
        or (acts & (COMMANDS | {"cart", "checkout"}) and heard.phrase.says("cart|basket|add|checkout"))
    )
    said = reading.frame.clauses[0] if reading.frame.clauses else None
    if asks_more and said and said.act in ("yes", "no") and not waiting.parameter:
        reply: Reply = "no" if said.act == "no" else "unclear"
        return changed(reading, order=True, errand=Errand(reply=reply, words=said.text, goals=goals))
    # "The boots" and "1003" sound like questions about an order, but here they are answers.
    points = len(heard.phrase.tokens) <= 5 and all(goal.tool == "order_details" for goal in goals)
    # To a yes-or-no question, a refusal or a longer remark corrects nothing unless it says so.
    remarks = (acts == {"no"} and not heard.phrase.having("kind")) or len(heard.phrase.tokens) > TERSE + 2
    aside = remarks and not waiting.parameter and not heard.phrase.says(_CORRECTING)
    keeps = "keep" in acts or heard.phrase.says("keep")
    gives = not (keeps or aside) and amended(waiting, heard) is not None
    # A doubtful reading yields to the very detail that was asked for.
    answers = gives and waiting.parameter and reading.confidence < SURE_COMMAND
    if asks_more and not (points and goals) and not answers:
        return None
    if gives:
        return _only("detail", text)
    if acts & {"no", "keep", "undo", "thanks", "restart"} and "yes" not in acts:
        return _only("no", text)
    hesitant = "yes" in acts or heard.phrase.says("^(?:yes|ok|sure|fine)") or (reading.errand and not goals)
    return _only("unclear", text) if hesitant and not waiting.parameter else None


def is_consent(text: str, waiting: Waiting) -> bool:
    """The question's own button, or nothing but a yes. That may repeat the question's verb: 'cancel it'."""
    if waiting.yes and fold(text) == fold(waiting.yes):
        return True
    asked = re.match(r"Shall I (\w+) (?:order (\d+))?", waiting.question)
    return is_yes(text) or (asked is not None and repeats(text, asked[1], asked[2] or ""))


def _only(reply: Reply, text: str) -> Reading:
    return Reading(order=True, errand=Errand(reply=reply, words=text))

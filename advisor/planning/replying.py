"""Reads a message as the reply to the planner's question, if it is one."""

from advisor.language.parts.agreeing import agreement
from advisor.language.reading import Errand, Goal, Reading, Reply
from advisor.language.words.span import Span
from advisor.planning.errands import NEEDED, SURE, beside, shops
from advisor.planning.plans import Waiting
from advisor.planning.resuming import amended, open_to_reply
from advisor.planning.source import Heard
from advisor.planning.wanting import clauses, guess
from shop.visit.state import changed


def as_reply(heard: Heard, waiting: Waiting) -> Reading | None:
    if not waiting.parameter and (more := _with_more(heard, waiting)):
        return more
    reply = _reply(heard, waiting)
    return Reading(order=True, errand=Errand(reply=reply, words=heard.text)) if reply else None


def _wanted(waiting: Waiting) -> set[str]:
    steps = waiting.plan.steps
    return {steps[waiting.step - 1].tool, *(step.tool for step in steps if step.wanted)}


def _with_more(heard: Heard, waiting: Waiting) -> Reading | None:
    """A yes or a no, and then a new request."""
    first, *rest = clauses(heard.text) or [heard.text]
    said = agreement(heard.of(first).message, waiting.question) if rest else ""
    if not said or (
        said == "yes" and heard.of(" ".join(rest)).message.cues.has_any(("hedging", "declining"))
    ):
        return None
    further = [one for one in map(guess, rest) if one.chance > NEEDED[1] and one.tool not in _wanted(waiting)]
    goals = tuple(Goal(tool=one.tool, words=one.words) for one in further)
    also = Reading() if goals else beside(rest, heard)
    if not goals and also == Reading():
        return None
    return changed(also, order=True, errand=Errand(reply=said, words=first, goals=goals))


def _reply(heard: Heard, waiting: Waiting) -> Reply:
    cues, said = heard.message.cues, agreement(heard.message, waiting.question)
    if waiting.parameter and any(one.free_text for one in open_to_reply(waiting).values()):
        words = [place for place, token in enumerate(heard.message.tokens) if token.is_word]
        return "no" if not words or cues.covering("withdrawing", Span(words[0], words[-1] + 1)) else "detail"
    if said == "yes" and not waiting.parameter:
        return "yes"
    whole = guess(heard.text)
    same = whole.tool in _wanted(waiting)
    other_errand = (
        not same
        and whole.chance > NEEDED[1]
        and whole.share > SURE
        and cues.has_any(("ordering", "question"))
    )
    if other_errand or (shops(heard) and not cues.has("similar")):
        return ""
    if amended(waiting, heard) is not None and not (said == "no" and cues.has("keeping")):
        return "detail"
    if said == "no":
        return "no"
    hesitant = cues.has("agreeing") and not cues.has_any(("question", "request"))
    return "unclear" if not waiting.parameter and (hesitant or (same and whole.chance > NEEDED[1])) else ""

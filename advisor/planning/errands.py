"""'And the boots?': a fragment that asks the planner's last question again, with another argument."""

from advisor.grounding.purchases import WhichOrder
from advisor.language.reading import Errand, Goal, Reading
from advisor.planning.source import Heard
from advisor.planning.toolbox import asker, tools

LONGEST_FRAGMENT = 7
_LEADS = "^(?:(?:ok|now) (?:, )?)?(?:and|what about|how about|same for|also)"


def same_again(heard: Heard, reading: Reading) -> Reading | None:
    """None where the reader's reading stands."""
    last = [tools()[name] for name in heard.state.talk.tools if name in tools()]
    phrase, frame = heard.phrase, reading.frame
    if heard.state.activity != "order" or not last or len(phrase.tokens) > LONGEST_FRAGMENT:
        return None
    verbless = frame.acts <= {"details", "ask", "chat", "search", "convert"} and not frame.having(
        "topic", "max"
    )
    if (
        not verbless
        or phrase.says("details|what is|what was|how much|show")
        or (phrase.loose and not phrase.says(_LEADS))
    ):
        return None
    which = asker(WhichOrder)
    found = which.read(heard) if which and (phrase.says("the|my|order") or phrase.figures) else None
    askers = (asker(one.type) for tool in last for one in tool.inputs.values() if not one.optional)
    others = (
        one and not one.free_text and not phrase.figures and one.read(heard) is not None for one in askers
    )
    if not (found and found.numbers) and not any(others):
        return None
    return Reading(
        order=True, errand=Errand(goals=tuple(Goal(tool=one.followed_by or one.name) for one in last))
    )

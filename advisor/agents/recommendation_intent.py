"""Knows when to stop asking and show."""

from advisor.agent import Agent, Finding, Phase, Turn
from advisor.agents.requirements import is_gift
from advisor.language.reading import Request
from advisor.searching.describing import is_purpose
from catalog.schema import schema

# A range this small is quicker to look at than to narrow.
SMALL_RANGE = 8
MOST_BLIND_QUESTIONS = 2


class Readiness(Finding):
    ready: bool


class RecommendationIntent(Agent):
    name = "recommendation_intent"
    phase = Phase.GATEKEEPER
    output = Readiness

    def applies(self, turn: Turn) -> bool:
        return turn.reading.searching is not None

    def run(self, turn: Turn) -> Readiness:
        searching, search = turn.reading.searching, turn.state.search
        assert searching is not None
        told = any(map(_tells, searching.requests))
        if searching.move == "reset":
            return Readiness(ready=told or searching.just_show)
        asked = searching.more or searching.just_show or searching.indifferent or searching.choice is not None
        under_way = not search.empty or searching.move.startswith("resume")
        worn_out = len(search.settled) >= MOST_BLIND_QUESTIONS or schema().products <= SMALL_RANGE
        return Readiness(ready=told or asked or under_way or worn_out)


def _tells(request: Request) -> bool:
    """Whether it gives anything to choose by. The occasion of a gift doesn't."""
    needs = request.needs
    occasion = needs.occasion if is_gift(needs) else ""
    ranks = not all(is_purpose(word, occasion) for word in request.ranking.split())
    asked = request.wishes or request.sort or request.like or request.released
    return bool(asked or request.text or request.need or ranks or needs.implied or needs.interests)

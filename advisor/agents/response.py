"""Words the turn's facts, and adds none of its own."""

from advisor.agent import Agent, AnswerFinding, Phase, Turn, fact
from advisor.grounds import ground
from advisor.wording import word
from shop.advice import Answer


class Response(Agent):
    name = "response"
    phase = Phase.RESPONSE
    output = AnswerFinding
    essential = True

    def applies(self, turn: Turn) -> bool:
        return True

    def run(self, turn: Turn) -> AnswerFinding:
        grounds = ground(turn)
        facts = grounds.facts or ([fact("unclear"), fact("ask_open")] if turn.text else [])
        return AnswerFinding(
            answer=Answer(
                reply=" ".join(word(one, turn.id, turn.language) for one in facts),
                outcome=grounds.outcome,
                picks=grounds.picks,
                suggestions=grounds.suggestions,
                table=grounds.table,
                links=grounds.links,
                fragments=grounds.fragments,
            )
        )

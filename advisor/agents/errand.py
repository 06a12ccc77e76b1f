"""Picks out what carries on from the planner's last step: replies to its questions, and fragments."""

from advisor.agent import Agent, Amendment, Changes, Phase, Turn
from advisor.planning.errands import same_again
from advisor.planning.replying import as_reply
from advisor.planning.resuming import waiting_in
from advisor.planning.rounds import heard_in


class ErrandReader(Agent):
    name = "errand"
    phase = Phase.READER
    needs = ("reader",)
    output = Amendment

    def applies(self, turn: Turn) -> bool:
        question = turn.before.question
        return bool(turn.text) and (turn.before.activity == "order" or bool(question and question.waiting))

    def run(self, turn: Turn) -> Amendment:
        heard, waiting = heard_in(turn), waiting_in(turn)
        reading = (as_reply(heard, turn.reading, waiting) if waiting else None) or same_again(
            heard, turn.reading
        )
        return Amendment(changes=Changes(reading=reading))

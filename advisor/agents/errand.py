"""Picks out the messages that are the planner's: requests for a tool, and replies to its questions."""

from advisor.agent import Agent, Amendment, Phase, Turn
from advisor.amending import Changes
from advisor.planning.errands import with_errand
from advisor.planning.replying import as_reply
from advisor.planning.resuming import waiting_in
from advisor.planning.rounds import heard_in


class ErrandReader(Agent):
    name = "errand"
    phase = Phase.READER
    needs = ("reader", "reader_model")
    output = Amendment

    def applies(self, turn: Turn) -> bool:
        return bool(turn.text)

    def run(self, turn: Turn) -> Amendment:
        heard, waiting = heard_in(turn), waiting_in(turn)
        reading = (as_reply(heard, waiting) if waiting else None) or with_errand(turn.reading, heard)
        return Amendment(changes=Changes(reading=reading))

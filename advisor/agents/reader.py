"""Reads the message once, for all the other agents."""

from advisor.agent import Agent, Phase, ReadingFinding, Turn
from advisor.grounding.reader import read


class Reader(Agent):
    name = "reader"
    phase = Phase.READER
    output = ReadingFinding
    essential = True

    def applies(self, turn: Turn) -> bool:
        return bool(turn.text)

    def run(self, turn: Turn) -> ReadingFinding:
        return ReadingFinding(reading=read(turn.text, turn.before))

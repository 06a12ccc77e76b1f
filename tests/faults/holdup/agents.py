import os
import time
from pathlib import Path

from advisor.public import Agent, Finding, Phase


def gate():
    return Path(os.environ["HOLDUP_GATE"])


class Holdup(Agent):
    """While the gate's file exists, it holds each message before its turn has changed anything."""

    name = "holdup"
    phase = Phase.GATEKEEPER

    def applies(self, turn):
        return bool(turn.text) and gate().exists()

    def run(self, turn):
        gate().write_text(str(turn.id))
        while gate().exists():
            time.sleep(0.05)
        return Finding()

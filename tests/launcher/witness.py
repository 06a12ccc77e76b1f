"""An outside app's agent, which notes where and when each message was worked on."""

import os
import time
from pathlib import Path

from advisor.public import Agent, Finding, Phase


class Witness(Agent):
    name = "witness"
    phase = Phase.GATEKEEPER

    def applies(self, turn):
        return bool(turn.text)

    def run(self, turn):
        with Path(os.environ["WITNESS_FILE"]).open("a", buffering=1) as notes:
            notes.write(f"began {turn.id} {os.getpid()}\n")
            time.sleep(0.05)  # Long enough for the other worker to barge in, if it could.
            notes.write(f"ended {turn.id} {os.getpid()}\n")
        return Finding()

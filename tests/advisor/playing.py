"""The product's player, with each turn taken by the worker's own task."""

from advisor import tasks
from advisor.evaluation import playing


class Chat(playing.Chat):
    """With `strict`, a turn fails the test if an agent raised or nothing worded an answer."""

    strict = True

    def work(self, given=None):
        tasks.advance(str(self.visit))

    def _play(self, before, turn, given):
        played = super()._play(before, turn, given)
        if self.strict:
            assert not played.errors, played.errors
            assert "response" in played.findings, "the orchestrator failed; see the log"
        return played

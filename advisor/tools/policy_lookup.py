from typing import NewType

from advisor.agent import Finding
from advisor.agents.knowledge import from_articles
from advisor.planning.source import Heard, source
from advisor.planning.tool import Result, tool

Topic = NewType("Topic", str)


@source("message", "topic", ask="What would you like to know?")
def topic(heard: Heard) -> Topic | None:
    return Topic(heard.text)


class Policy(Result):
    found: Finding

    def answer(self) -> Finding:
        return self.found


@tool("Reading the store's help pages", outcome="answer")
def policy_lookup(topic: Topic) -> Policy:
    """What the merchant's articles say about shipping, returns, payment or the like."""
    return Policy(found=from_articles(topic))

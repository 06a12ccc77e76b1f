"""Answers from the merchant's own articles, with a link, or says that it doesn't know."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from shop.advice import Link
from shop.articles import nearest

# Cosine similarity below which a paragraph is about something else.
RELEVANT = 0.4


class Knowledge(Agent):
    name = "knowledge"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.question)

    def run(self, turn: Turn) -> Finding:
        return from_articles(turn.reading.question)


def from_articles(question: str) -> Finding:
    quote = nearest(question)
    if quote is None or quote.similarity < RELEVANT:
        return Finding(facts=(fact("no_article"),), outcome="answer")
    return Finding(
        facts=(fact("article", paragraph=quote.paragraph),),
        links=(Link(text=quote.title, url=quote.url),),
        outcome="answer",
    )

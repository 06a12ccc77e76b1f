"""Answers from the merchant's own articles, with a link, or says that it doesn't know."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.language.scene import ARTICLE
from shop.advice import Link
from shop.articles import nearest
from shop.visit.commands import Focus

# Cosine similarity below which a paragraph is about something else.
RELEVANT = 0.4
MOST_QUESTIONS = 4


class Knowledge(Agent):
    name = "knowledge"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.question)

    def run(self, turn: Turn) -> Finding:
        reading, state = turn.reading, turn.state
        answers = [from_articles(question) for question in reading.question.splitlines()[:MOST_QUESTIONS]]
        found = Finding(
            facts=tuple(one for answer in answers for one in answer.facts),
            links=tuple(dict.fromkeys(link for answer in answers for link in answer.links)),
            outcome="answer",
        )
        requests = reading.searching.requests if reading.searching else ()
        if not found.links and any(" or " in wish.words for one in requests for wish in one.wanted):
            return Finding(facts=(fact("no_view"),))
        if not found.links or reading.searching or reading.enquiry or reading.cart:
            return found
        topics = (ARTICLE + found.links[0].text,)  # for a question that follows this one up
        focus = Focus(refs=state.focus, topics=topics, activity=state.activity, favourite=state.favourite)
        return found.model_copy(update={"commands": (focus,)})


def from_articles(question: str) -> Finding:
    quote = nearest(question)
    if quote is None or quote.similarity < RELEVANT:
        return Finding(facts=(fact("no_article"),), outcome="answer")
    return Finding(
        facts=(fact("article", paragraph=quote.paragraph),),
        links=(Link(text=quote.title, url=quote.url),),
        outcome="answer",
    )

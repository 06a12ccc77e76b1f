"""Answers from the store's shipping methods and the merchant's articles, or says that it doesn't know."""

import re

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.language.scene import ARTICLE
from advisor.policies import article_on, shipping
from shop.advice import Link
from shop.visit.commands import Focus

MOST_QUESTIONS = 4
_VERDICT = re.compile(r"(?i)^(?:yes|no)[.,!:] *(?=\w)")


class Knowledge(Agent):
    name = "knowledge"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.question)

    def run(self, turn: Turn) -> Finding:
        reading, state = turn.reading, turn.state
        answers = [_answer(question) for question in reading.question.splitlines()[:MOST_QUESTIONS]]
        found = Finding(
            facts=tuple(one for answer in answers for one in answer.facts),
            links=tuple(dict.fromkeys(link for answer in answers for link in answer.links)),
            outcome="answer",
        )
        requests = reading.searching.requests if reading.searching else ()
        if not found.links and any(" or " in wish.words for one in requests for wish in one.wanted):
            return Finding(facts=(fact("no_view"),))
        if (
            not found.links
            and any(one.need for one in requests)
            and reading.frame.acts == {"search", "advice"}
        ):
            return Finding()  # it asked what meets the need
        if not found.links or reading.searching or reading.enquiry or reading.cart:
            return found
        topics = (ARTICLE + found.links[0].text,)  # for a question that follows this one up
        focus = Focus(refs=state.focus, topics=topics, activity=state.activity, favourite=state.favourite)
        return found.model_copy(update={"commands": (focus,)})


def _answer(question: str) -> Finding:
    """Checkout goes by the shipping methods, so they come before an article that may be out of date."""
    quoted = from_articles(question)
    terms = shipping(question, otherwise=bool(quoted.links))
    return quoted.model_copy(update={"facts": (terms,)}) if terms else quoted


def from_articles(question: str) -> Finding:
    if (quote := article_on(question)) is None:
        return Finding(facts=(fact("no_article"),), outcome="answer")
    # Its "Yes" answers the merchant's question, which may not be the shopper's.
    paragraph = _VERDICT.sub("", quote.paragraph)
    return Finding(
        facts=(fact("article", paragraph=paragraph),),
        links=(Link(text=quote.title, url=quote.url),),
        outcome="answer",
    )

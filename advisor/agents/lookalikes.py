"""Answers a shopper's photo with the matches that look most like it."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.agents.recommendation import CARDS
from advisor.searching.describing import describe
from advisor.searching.picking import best, with_reasons
from catalog.photos import dropped
from shop.visit.commands import SetWishes, ShowProducts


class Lookalikes(Agent):
    name = "lookalikes"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        like = turn.state.search.like
        return dropped.is_token(like) and SetWishes(like=like) in turn.clicks

    def run(self, turn: Turn) -> Finding:
        search = turn.state.search
        cards, count = best(search.query, CARDS)
        words = describe(search.filters, search.text)
        if not cards:
            return Finding(facts=(fact("no_match", search=words),), outcome="no_match")
        return Finding(
            commands=(ShowProducts(refs=tuple(card.ref for card in cards), search=search.id),),
            facts=(fact("like_photo", search=words),),
            picks=tuple(with_reasons(cards, search.query)),
            suggestions=("Show more",) if count > len(cards) else (),
            outcome="results",
        )

"""Shared by the agents that speak of particular products: their cards, and asking which one was meant."""

from collections.abc import Sequence

from advisor.agent import Finding, fact
from advisor.language.reading import Target
from advisor.wording import in_a_list
from catalog.search import cards_for
from shop.advice import Pick
from shop.store import money
from shop.visit.commands import Ask, Command, ShowProducts
from shop.visit.values import Question, VisitState

MOST_OFFERED = 8
MOST_NAMED = 3


def shown(refs: Sequence[str], state: VisitState) -> tuple[tuple[Pick, ...], tuple[Command, ...]]:
    """Cards keep the numbers that they have in the latest list; several others start a new list."""
    listing = state.listing or ()
    renumber = len(refs) > 1 and not set(refs) <= set(listing)
    order = list(refs if renumber else listing)
    picks = tuple(
        Pick(card=card, number=order.index(card.ref) + 1 if card.ref in order else None)
        for card in cards_for(refs, state.search.filters)
    )
    return picks, (ShowProducts(refs=tuple(refs)),) if renumber else ()


def which(target: Target, state: VisitState, question: Question, language: str = "en") -> Finding:
    """Never guess: ask, and remember what the answer is for."""
    refs = target.refs[:MOST_OFFERED]
    picks, commands = shown(refs, state)
    names = [f"{pick.card.name} ({money(pick.card.price)})" for pick in picks]
    return Finding(
        commands=(*commands, Ask(question=question.model_copy(update={"refs": refs}))),
        facts=(fact("no_such_product", words=target.words),) if target.words and not refs else (),
        question=fact("ask_among", names=in_a_list(names, "or", language))
        if 1 < len(names) <= MOST_NAMED
        else fact("ask_product"),
        suggestions=tuple(f"Number {pick.number}" for pick in picks if pick.number)[:4],
        picks=picks,
        outcome="question",
    )

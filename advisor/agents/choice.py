"""Names one of the products shown when asked to, and makes it the one that 'that' means."""

from advisor import pointing
from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.language.reading import Target
from advisor.preferring import candidates, preferred
from catalog.search import cards_for
from shop.visit.commands import Ask, Focus
from shop.visit.values import Question


class Choice(Agent):
    name = "choice"
    phase = Phase.EXECUTOR
    needs = ("recommendation",)

    def applies(self, turn: Turn) -> bool:
        enquiry = turn.reading.enquiry
        return bool(_leader(turn)) or (
            enquiry is not None and enquiry.purpose == "pick" and not enquiry.compare
        )

    def run(self, turn: Turn) -> Finding:
        enquiry, state = turn.reading.enquiry, turn.state
        if leader := _leader(turn):
            return Finding(commands=(Focus(refs=leader, activity="search"),))
        assert enquiry is not None
        among = candidates(cards_for(enquiry.targets[0].refs, state.search.filters))
        if not among:
            return pointing.which(Target(), state, Question(about="product", action="ask"))
        ref, facts = preferred(among, enquiry, state.search)
        if not ref:
            return Finding(facts=tuple(facts), outcome="answer")
        return Finding(
            commands=(Focus(refs=(ref,)), Ask(question=Question(about="product", action="add", refs=(ref,)))),
            facts=tuple(facts),
            question=fact("ask_add"),
            picks=pointing.shown((ref,), state)[0],
            suggestions=("Add it to my cart", "More like this"),
            outcome="answer",
        )


def _leader(turn: Turn) -> tuple[str, ...]:
    """The first card, where the search asked for the top of an order and the reply names it."""
    searching, shown = turn.reading.searching, turn.findings.get("recommendation")
    if not (searching and searching.singles_out and shown and len(searching.requests) == 1):
        return ()
    return (shown.picks[0].card.ref,) if any(one.kind == "first" for one in shown.facts) else ()

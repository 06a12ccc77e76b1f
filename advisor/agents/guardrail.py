"""Declines abuse, and what has nothing to do with shopping here. The search stays as it is."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.searching.describing import describe
from shop.store import store


class Guardrail(Agent):
    name = "guardrail"
    phase = Phase.GATEKEEPER

    def applies(self, turn: Turn) -> bool:
        return bool(turn.text)

    def run(self, turn: Turn) -> Finding:
        social, search = turn.reading.social, turn.state.search
        if social not in ("off_topic", "abuse"):
            return Finding()
        facts = [fact(social, store=store().name)]
        if (search.filters or search.text) and turn.language == "en":
            facts.append(fact("search_kept", search=describe(search.filters, search.text)))
        return Finding(facts=tuple(facts), outcome="declined", stop=True)

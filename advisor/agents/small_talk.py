"""Answers greetings, thanks, complaints and 'what can you do?'."""

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.preferences import preferences
from advisor.stock import departments, what_is_sold
from shop.store import store


class SmallTalk(Agent):
    name = "small_talk"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.social)

    def run(self, turn: Turn) -> Finding:
        social, kinds = turn.reading.social, departments()
        facts = [fact(social, store=store().name)]
        own = preferences()
        if social in ("unchanged", "supposed"):
            return Finding(
                facts=tuple(facts),
                outcome="answer" if turn.reading.frame.acts - {"keep", "suppose"} else "cart",
            )
        if social == "greeting" and own.greeting:
            facts = [Fact(kind="greeting", text=own.greeting)]
        if social == "help" and own.name:
            facts.insert(0, fact("introduction", name=own.name))
        facts += what_is_sold() if social == "help" else []
        opening = social in ("greeting", "help", "unclear", "foreign") or (
            social == "filler" and turn.state.search.empty
        )
        return Finding(
            facts=tuple(facts),
            question=fact("ask_open") if opening and not facts[0].text.endswith("?") else None,
            suggestions=tuple(kinds) if opening and turn.state.search.empty else (),
            outcome="answer",
        )

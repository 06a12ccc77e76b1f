"""Answers 'which colours do you have?' for the search under way."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.searching.describing import describe, in_sentence, spoken
from catalog.facets import facets
from catalog.filters import IN_STOCK, Filter
from shop.describing import key_name, listed, values_in_words

MOST_NAMED = 10


class Overview(Agent):
    name = "overview"
    phase = Phase.EXECUTOR

    def applies(self, turn: Turn) -> bool:
        return bool(turn.reading.overview)

    def run(self, turn: Turn) -> Finding:
        key, search = turn.reading.overview, turn.state.search
        others = [one for one in search.filters if one.key != key]
        slots = {"key": key_name(key), "search": describe(others, search.text)}
        facet = next(
            (f for f in facets([*others, IN_STOCK], search.text, widen=False) if f.key.key == key), None
        )
        if facet is None:
            return Finding(facts=(fact("overview_none", **slots),), outcome="answer")
        if facet.span:
            low, high = (values_in_words(Filter(key=key, value=end)) for end in facet.span)
            return Finding(facts=(fact("overview_span", low=low, high=high, **slots),), outcome="answer")
        values = [f"{in_sentence(key, value.label)} ({count})" for value, count in facet.counts[:MOST_NAMED]]
        values += [f"one of {len(facet.counts) - MOST_NAMED} more"] if len(facet.counts) > MOST_NAMED else []
        return Finding(
            facts=(fact("overview", values=listed(values, "or"), **slots),),
            suggestions=tuple(
                spoken(Filter(key=key, value=value.label)).capitalize() for value, _ in facet.counts[:4]
            ),
            outcome="answer",
        )

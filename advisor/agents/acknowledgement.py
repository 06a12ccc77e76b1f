"""Hears every click, and speaks when a filter was chosen or the clicks have left nothing."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.preferences import AdvisorSettings, preferences
from advisor.searching.describing import describe
from advisor.searching.ways_out import ways_out
from catalog.search import count_each
from shop.describing import listed
from shop.visit.commands import AddFilter, Ask, SetText
from shop.visit.values import Question


class Acknowledgement(Agent):
    name = "acknowledgement"
    phase = Phase.ANALYST

    def applies(self, turn: Turn) -> bool:
        return (
            any(isinstance(click, AddFilter | SetText) for click in turn.clicks)
            and not turn.state.search.empty
            and preferences().on_clicks != AdvisorSettings.OnClicks.NEVER
        )

    def run(self, turn: Turn) -> Finding:
        search = turn.state.search
        words, count = describe(search.filters, search.text), count_each([search.filters], search.text)[0]
        if count:
            chose = any(isinstance(click, AddFilter) for click in turn.clicks)
            speaks = chose and preferences().on_clicks == AdvisorSettings.OnClicks.FILTERS
            return Finding(facts=(fact("heard_filter", search=words, count=count),) if speaks else ())
        ways = ways_out(search.filters, search.text)
        if not ways:
            return Finding(facts=(fact("heard_nothing_left", search=words),))
        return Finding(
            commands=(Ask(question=Question(about="choice", choices=tuple(way.choice for way in ways))),),
            facts=(
                fact("heard_nothing_left", search=words),
                fact("ways_out", ways=listed([f"{way.count} {way.phrase}" for way in ways])),
            ),
            suggestions=tuple(way.choice.label for way in ways),
        )

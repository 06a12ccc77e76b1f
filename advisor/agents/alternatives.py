"""Makes sure that no match is never a dead end: counted ways out, and the nearest products."""

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.contradiction import Conflict
from advisor.agents.filter import Applied, Filtering
from advisor.searching.describing import describe, kind_name
from advisor.searching.picking import best, with_reasons
from advisor.searching.ways_out import ways_out
from advisor.stock import departments, what_is_sold
from catalog.embeddings import embed
from catalog.search import Query, closeness
from shop.describing import listed
from shop.visit.commands import Ask, ShowProducts
from shop.visit.values import Question

CARDS = 4
NEAR = 0.28
"""The cosine from which a product may stand in for a thing that isn't sold."""


class Alternatives(Agent):
    name = "alternatives"
    phase = Phase.EXECUTOR
    needs = ("filter", "contradiction", "cart")

    def applies(self, turn: Turn) -> bool:
        filtering, searching = turn.finding(Filtering), turn.reading.searching
        if filtering is None or searching is None:
            return False
        return bool(_unmet(filtering)) or (
            not filtering.applied and any(r.unsold or r.foreign_brands for r in searching.requests)
        )

    def run(self, turn: Turn) -> Finding:
        filtering, searching = turn.finding(Filtering), turn.reading.searching
        assert filtering is not None
        assert searching is not None
        if not filtering.applied:
            for request in (one for one in searching.requests if one.instead):
                things = " ".join(request.unsold)
                offer = _offering(Query(request.instead, wishes=things), [])
                if max(closeness(embed(things), [pick.card.ref for pick in offer.picks]), default=0) >= NEAR:
                    return offer
            return Finding(facts=tuple(what_is_sold()), suggestions=tuple(departments()), outcome="no_match")
        unmet = _unmet(filtering)
        searches = [search for one in unmet for search in turn.state.searches if search.id == one.search] or [
            turn.state.search
        ]
        facts = [
            fact("no_match", search=describe(s.filters, s.text, gift=s.requirements.gift))
            for s, one in zip(searches, unmet, strict=False)
            if not one.count
        ]
        search = searches[-1]
        if len(unmet) < len(filtering.applied):  # the other requests have cards of their own
            return Finding(facts=tuple(facts))
        if unmet[-1].count:
            return _offering(search.query, facts)
        ways = ways_out(search.filters, search.text)
        if not ways:
            return Finding(
                facts=tuple(facts),
                question=fact("ask_open"),
                suggestions=("Start a new search",),
                outcome="no_match",
            )
        facts.append(fact("ways_out", ways=listed([f"{way.count:,} {way.phrase}" for way in ways])))
        filters = ways[0].choice.filters
        # Within a wider kind, what is most like the one that was asked for comes first.
        missed = kind_name([one for one in search.filters if one not in filters])
        query = Query(filters, search.text, f"{missed} {search.wishes}".strip())
        seen = (turn.state.listing or ()) if searching.more and not unmet[-1].changed else ()
        found = _offering(query, facts, seen if len(seen) < ways[0].count else ())
        conflict = turn.finding(Conflict)
        asking = (
            "ask_one_way_out"
            if len(ways) == 1
            else "ask_give_way"
            if conflict and conflict.blocked
            else "ask_way_out"
        )
        question = Question(about="choice", choices=tuple(way.choice for way in ways))
        return found.model_copy(
            update={
                "commands": (*found.commands, Ask(question=question)),
                "question": fact(asking),
                "suggestions": tuple(way.choice.label for way in ways),
            }
        )


def _unmet(filtering: Filtering) -> list[Applied]:
    return [one for one in filtering.applied if not one.count or one.foreign]


def _offering(query: Query, facts: list[Fact], skip: tuple[str, ...] = ()) -> Finding:
    cards, _ = best(query, CARDS, skip)
    return Finding(
        commands=(ShowProducts(refs=tuple(card.ref for card in cards)),) if cards else (),
        facts=(*facts, *([fact("alternatives")] if cards else [])),
        picks=tuple(with_reasons(cards, query, "Alternatives")),
        outcome="no_match",
    )

"""Shows varied matches for each request, with a reason from each one's record."""

from collections.abc import Iterator

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.filter import Filtering
from advisor.agents.recommendation_intent import Readiness
from advisor.searching.describing import describe, end_of
from advisor.searching.picking import with_reasons
from advisor.searching.spreading import handful
from catalog.records import record
from catalog.schema import schema
from catalog.search import RELEVANCE, Card
from shop.advice import Pick
from shop.describing import key_name
from shop.store import money
from shop.visit.commands import Command, ShowProducts, Undo
from shop.visit.values import Search

CARDS, MOST_CARDS = 6, 8


class Recommendation(Agent):
    name = "recommendation"
    phase = Phase.EXECUTOR
    needs = ("filter", "recommendation_intent", "cart")

    def applies(self, turn: Turn) -> bool:
        return bool(_searches(turn))

    def run(self, turn: Turn) -> Finding:
        searches, searching, filtering = _searches(turn), turn.reading.searching, turn.finding(Filtering)
        size = CARDS if len(searches) == 1 else MOST_CARDS // len(searches)
        picks: list[Pick] = []
        facts: list[Fact] = []
        commands: list[Command] = []
        left = 0
        for search in searches:
            unchanged = filtering is not None and not any(one.changed for one in filtering.applied)
            more = bool(
                searching
                and searching.more
                and search.shown
                and (unchanged or searching.move.startswith("resume"))
            )
            skip = [
                *(search.shown if more else ()),
                *(pick.card.ref for pick in picks),
                *filter(None, [search.like]),
            ]
            cards, count = handful(search, size, skip)
            left = count - len(cards)
            words = describe(search.filters, search.text, gift=search.requirements.gift)
            facts += _facts(search, words, cards, count, more=more)
            if cards:
                refs = tuple(card.ref for card in cards)
                commands.append(ShowProducts(refs=refs, search=search.id, more=more, append=bool(picks)))
                group = words[:1].upper() + words[1:] if len(searches) > 1 else ""
                picks += with_reasons(cards, search.query, group, len(picks) + 1)
        return Finding(
            commands=tuple(commands),
            facts=tuple(facts),
            picks=tuple(picks),
            suggestions=("Show more",) if left > 0 and len(searches) == 1 else (),
            outcome="results" if picks else "answer",
        )


def _searches(turn: Turn) -> list[Search]:
    if any(isinstance(command, Undo) for command in turn.committed):
        restored = turn.state.search
        return [restored] if not restored.empty and turn.state.cart == turn.before.cart else []
    filtering, readiness = turn.finding(Filtering), turn.finding(Readiness)
    if filtering is None or readiness is None or not readiness.ready:
        return []
    ids = [one.search for one in filtering.applied if one.count and not one.foreign]
    return [search for wanted in ids for search in turn.state.searches if search.id == wanted]


def _facts(search: Search, words: str, cards: list[Card], count: int, *, more: bool) -> Iterator[Fact]:
    if not cards:
        yield (
            fact("no_more", search=words, count=len(search.shown))
            if more
            else fact("only_listed", search=words)
        )
        return
    if more:
        yield fact("more" if len(cards) > 1 else "one_more", shown=len(cards), search=words)
        if count == len(cards):
            yield fact("last")
        return
    if count == 1:
        yield fact("one_result", search=words, name=cards[0].name, price=money(cards[0].price))
        return
    yield fact(
        "all_results" if count == len(cards) else "results", shown=len(cards), count=count, search=words
    )
    if search.like and (model := record(search.like)):
        yield fact("like", name=model.name)
    elif value := _leading_value(search, cards[0]):
        end = end_of(search.sort)
        yield fact(
            "first", end=end, key=key_name(search.sort.removeprefix("-")), value=value, name=cards[0].name
        )


def _leading_value(search: Search, first: Card) -> str:
    """The first card's value of the number that the search is sorted by."""
    if search.sort == "price":
        return money(first.price)
    product = record(first.ref) if search.sort not in (RELEVANCE, "name", "-name") else None
    if product is None:
        return ""
    if search.sort == "-price":
        dearest = max(variant.price for variant in product.variants if variant.available)
        narrowed = any(
            one.key == "price" or schema().keys[one.key].option
            for one in search.filters
            if one.key in schema().keys
        )
        return money(first.price if narrowed else dearest)
    detail = product.details.get(search.sort.removeprefix("-"))
    return detail.text if detail else ""

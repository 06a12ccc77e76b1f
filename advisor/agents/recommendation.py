"""Shows varied matches for each request, with a reason from each one's record."""

from collections.abc import Iterator

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.filter import Filtering
from advisor.agents.recommendation_intent import Readiness
from advisor.goods.needs import WELL_MET
from advisor.searching.describing import describe, end_of
from advisor.searching.needs import is_open_need, remedies
from advisor.searching.picking import picks_of, why
from advisor.searching.spreading import handful
from advisor.stock import what_is_sold
from catalog.ranking.remedies import remedy
from catalog.records import Record, record, records
from catalog.schema import schema
from catalog.search import RELEVANCE, Card, closeness
from shop.advice import Pick
from shop.describing import key_name
from shop.store import money
from shop.visit.commands import Command, ShowProducts, Undo
from shop.visit.values import Search

CARDS, MOST_CARDS, FOR_NEED = 6, 8, 4
SHOW_MORE = "Show more"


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
            words = describe(search.filters, search.text, gift=search.requirements.gift)
            needed = is_open_need(search)
            cards, count = (
                (remedies(search.query, skip), 0)
                if needed
                else handful(search, FOR_NEED if search.need and size == CARDS else size, skip)
            )
            products, left = records([card.ref for card in cards]), 1 if needed else count - len(cards)
            leader = next((one for one in products if one.ref == cards[0].ref), None)
            if needed:
                facts += (
                    [_remedy(search, leader, cards[0])] if leader else [fact("no_remedy"), *what_is_sold()]
                )
            else:
                facts += _facts(
                    search, words, cards, count, more=more, leader=leader if len(searches) == 1 else None
                )
            if cards:
                refs = tuple(card.ref for card in cards)
                commands.append(ShowProducts(refs=refs, search=search.id, more=more, append=bool(picks)))
                group = words[:1].upper() + words[1:] if len(searches) > 1 else ""
                picks += picks_of(cards, products, search.query, group, len(picks) + 1)
        return Finding(
            commands=tuple(commands),
            facts=tuple(facts),
            picks=tuple(picks),
            suggestions=(SHOW_MORE,) if left > 0 and picks and len(searches) == 1 else (),
            outcome="results" if picks else "no_match" if fact("no_remedy") in facts else "answer",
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


def _facts(
    search: Search, words: str, cards: list[Card], count: int, *, more: bool, leader: Record | None
) -> Iterator[Fact]:
    if not cards:
        yield (
            fact("no_more", search=words, count=f"{len(search.shown):,}")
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
        kind = "named_result" if cards[0].name.lower() in words.lower() and "“" in words else "one_result"
        yield fact(kind, search=words, name=cards[0].name, price=money(cards[0].price))
        return
    value = "" if search.like else _leading_value(search, cards[0])
    if value:
        end, key = end_of(search.sort), key_name(search.sort.removeprefix("-"))
        yield fact("first", end=end, key=key, value=value, name=cards[0].name)
    elif leader:
        yield _lead("lead", leader, cards[0], why(leader, search.query))
    yield fact(
        "all_results" if count == len(cards) else "results" if len(cards) > 1 else "one_of_results",
        shown=len(cards),
        count=f"{count:,}",
        search=words,
    )
    if search.like and (model := record(search.like)):
        yield fact("like", name=model.name)


def _lead(kind: str, product: Record, card: Card, reason: str) -> Fact:
    slots = {"name": product.name, "price": money(card.price)}
    return fact(f"{kind}_why", reason=reason, **slots) if reason else fact(kind, **slots)


def _remedy(search: Search, product: Record, card: Card) -> Fact:
    if closeness(remedy(search.need), [card.ref])[0] < WELL_MET:
        return _lead("nearest", product, card, "")
    return _lead("remedy", product, card, why(product, search.query))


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

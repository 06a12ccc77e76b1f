"""Asks the one question that best splits what is left, and never one that was already asked or answered."""

import math
from dataclasses import dataclass

from advisor.agent import Agent, Fact, Finding, Phase, Turn, fact
from advisor.agents.filter import Filtering
from advisor.agents.recommendation_intent import Readiness
from advisor.language.kinds import phrases_of
from advisor.language.knowledge import knowledge
from advisor.language.lexicon import lexicon
from advisor.searching.describing import has_role, in_sentence, is_kind, is_who, spoken
from advisor.searching.filing import branches
from advisor.searching.needs import is_open_need
from catalog.facets import Facet, facets
from catalog.filters import IN_STOCK, Filter
from catalog.schema import KIND as KIND_KEY
from catalog.search import count_each
from shop.describing import key_name, listed
from shop.store import money
from shop.visit.commands import Ask, Settle
from shop.visit.refining import with_filter
from shop.visit.values import Choice, Question, Search

FEW_ENOUGH = 8
MOST_QUESTIONS = 3
MOST_CHOICES = 4
# Scores, against the 2 bits at most that another key's answer gives. The wrong kind or range is no use at
# all, however lopsided the split.
KIND, AUDIENCE, BUDGET = 6, 5, 1.2
# What a key's bits are worth. Taste and technical detail wait until the budget is known.
PURPOSE, SIZE, MINOR = 1.5, 1.3, 0.55
# A key is asked about only where this share of the matches has a value for it.
MOSTLY = 0.7
RECIPIENT = "@recipient"


@dataclass(frozen=True)
class Split:
    key: str
    score: float
    question: Fact
    answers: list[tuple[str, Filter]]


class FollowUp(Agent):
    name = "follow_up"
    phase = Phase.ANALYST
    needs = ("filter", "recommendation_intent")

    def applies(self, turn: Turn) -> bool:
        filtering, reading = turn.finding(Filtering), turn.reading
        if (
            filtering is None
            or reading.searching is None
            or len(filtering.applied) != 1
            or reading.cart
            or reading.enquiry
        ):
            return False
        applied = filtering.applied[0]
        paging = reading.searching.more and not applied.changed
        return applied.count > 0 and not (
            applied.foreign or paging or reading.searching.move.startswith("resume")
        )

    def run(self, turn: Turn) -> Finding:
        search, filtering, readiness = turn.planned.search, turn.finding(Filtering), turn.finding(Readiness)
        assert filtering is not None
        ready, count = readiness is not None and readiness.ready, filtering.applied[0].count
        outcome = None if ready else "question"
        needs = search.requirements
        if is_open_need(search):
            return Finding()
        narrowed = any(one.key != "price" for one in search.filters)
        if needs.gift and not (needs.recipient or needs.gender or narrowed or RECIPIENT in search.settled):
            return Finding(commands=(Settle(key=RECIPIENT),), question=fact("ask_recipient"), outcome=outcome)
        if ready and len(search.settled) >= MOST_QUESTIONS:
            return Finding()
        best = _best_split(search, count)
        if best is None or (ready and count <= FEW_ENOUGH and best.key != "category"):
            return Finding() if ready else Finding(question=fact("ask_open"), outcome=outcome)
        choices = tuple(
            Choice(label=label, filters=with_filter(search.filters, one, replace=True))
            for label, one in best.answers
        )
        return Finding(
            commands=(
                Settle(key=best.key),
                Ask(question=Question(about="filter", key=best.key, choices=choices)),
            ),
            question=best.question,
            suggestions=tuple(choice.label for choice in choices),
            outcome=outcome,
        )


def _best_split(search: Search, total: int) -> Split | None:
    found = facets((*search.filters, IN_STOCK), search.text, widen=False)
    if any(lexicon().keys.is_author(facet.key.key) for facet in found):
        found = [facet for facet in found if facet.key.key != "brand"]  # nobody chooses by publisher
    filed = any(facet.key.key == "category" for facet in found)
    found = [facet for facet in found if not facet.key.read or (facet.key.key == KIND_KEY and not filed)]
    splits = [(facet, split) for facet in found if (split := _split(facet, search, total))]
    for facet, split in sorted(splits, key=lambda pair: -pair[1].score):
        valued = (
            [Filter.of(facet.key.key, (value.label for value, _ in facet.counts))] if facet.counts else []
        )
        if count_each([(*search.filters, *valued)], search.text)[0] >= MOSTLY * total:
            return split
    return None


def _split(facet: Facet, search: Search, total: int) -> Split | None:
    key, keys = facet.key, lexicon().keys
    own = [one for one in search.filters if one.key == key.key and one.side != "excluded"]
    if key.key in search.settled or key.kind == "boolean" or key is keys.accent:
        return None
    if key.key == "category":
        return _by_category(facet, search, total)
    if own or (keys.gender and key.key == keys.gender.key and any(map(is_who, search.filters))):
        return None
    if key.key == "price" and facet.span:
        return _by_price(*facet.span)
    top = facet.counts[:MOST_CHOICES]
    if len(top) < 2:
        return None
    answers = [(spoken(one := Filter(key=key.key, value=value.label)), one) for value, _ in top]
    answers = [(label[:1].upper() + label[1:], one) for label, one in answers]
    if keys.gender and key.key == keys.gender.key:
        return Split(key.key, AUDIENCE, fact("ask_gender"), answers)
    return Split(key.key, _worth(key.key) * _information(facet, total), _question(facet), answers)


def _worth(key: str) -> float:
    size = lexicon().keys.size
    if size and key == size.key:
        return SIZE
    if has_role(key, "use", "sort"):
        return PURPOSE
    minor = key == "brand" or " " in key_name(key) or has_role(key, "color", "material", "author")
    return MINOR if minor else 1


def _question(facet: Facet) -> Fact:
    key, size = facet.key.key, lexicon().keys.size
    if size and key == size.key:
        return fact("ask_size", key=key_name(key))
    values = listed([in_sentence(key, value.label) for value, _ in facet.counts[:MOST_CHOICES]], "or")
    if has_role(key, "use"):
        return fact("ask_use", values=values)
    return fact(
        "ask_value" if len(facet.counts) <= MOST_CHOICES else "ask_any_value",
        key=key_name(key),
        values=values,
    )


def _information(facet: Facet, total: int) -> float:
    """Bits that an answer gives, discounted by the products that the quick replies don't cover."""
    counts = [count for _, count in facet.counts[:MOST_CHOICES]]
    shares = [count / sum(counts) for count in counts]
    if min(counts) == total:
        return 0
    return -sum(share * math.log2(share) for share in shares) * min(sum(counts) / total, 1)


def _by_category(facet: Facet, search: Search, total: int) -> Split | None:
    top = branches(facet, total)[: MOST_CHOICES + 2]
    kinds = [one for one in search.filters if is_kind(one)]
    if (
        len(top) < 2
        or top[1][1] * 10 < total
        or any(one.aspect == "kind" or " or " in one.label for one in kinds)
    ):
        return None
    named = [
        knowledge().kinds_called.get("".join(phrase), [phrase])[0]
        for value, _ in top
        for phrase in phrases_of(value.label)[:1]
    ]
    if kinds and (len(set(named)) < len(top) or len(top) > MOST_CHOICES):
        return None  # spellings of one kind, or its women's and men's halves
    styled = any(one.aspect in ("style", "use") for one in search.filters)
    answers = [
        (value.label[:1].upper() + value.label[1:], Filter(key="category", value=value.label))
        for value, _ in top
    ]
    values = listed([value.label.lower() for value, _ in top], "or")
    question = fact("ask_kind" if kinds else "ask_department", values=values)
    return Split("category", 1 if styled and not kinds else KIND, question, answers)


def _by_price(low: float, high: float) -> Split | None:
    if high < low * 2 or high < 20:
        return None
    step = 10 ** math.floor(math.log10(high / 4))
    limits = sorted({math.ceil((low + (high - low) * share) / step) * step for share in (0.15, 0.35, 0.6)})
    answers = [
        (f"Up to {money(limit)}", Filter(key="price", operator="<=", value=limit))
        for limit in limits
        if limit < high
    ]
    return Split("price", BUDGET, fact("ask_budget"), answers)

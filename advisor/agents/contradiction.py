"""Says when two wishes can't both hold, and asks which should."""

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.agents.filter import Filtering
from advisor.language.reading import Wish
from advisor.searching.applying import avoided
from advisor.searching.conflicts import self_contradiction
from advisor.searching.describing import is_implied, is_kind, is_who, quoted, spoken
from catalog.search import count_each
from shop.describing import listed
from shop.visit.commands import Ask
from shop.visit.refining import Filters, with_filter
from shop.visit.values import Choice, Question


class Conflict(Finding):
    blocked: bool = False
    """An earlier filter leaves no room for the new wish."""


class Contradiction(Agent):
    name = "contradiction"
    phase = Phase.ANALYST
    needs = ("filter",)
    output = Conflict

    def applies(self, turn: Turn) -> bool:
        filtering = turn.finding(Filtering)
        return filtering is not None and (
            _pair(turn) is not None or any(not one.count for one in filtering.applied)
        )

    def run(self, turn: Turn) -> Conflict:
        search = turn.planned.search
        if pair := _pair(turn):
            choices = tuple(_choice(wish, search.filters) for wish in pair)
            return Conflict(
                commands=(Ask(question=Question(about="choice", choices=choices)),),
                facts=(
                    fact("unsure", words=f"“{pair[0].words}”")
                    if pair[0].unsure
                    else fact("contradiction", one=choices[0].label.lower(), other=choices[1].label.lower()),
                ),
                question=fact("ask_which_wish"),
                suggestions=tuple(choice.label for choice in choices),
                outcome="question",
            )
        filtering = turn.finding(Filtering)
        assert filtering is not None
        added = filtering.applied[-1].added
        before = [one for one in search.filters if one not in added]
        if filtering.applied[-1].count or not added or not count_each([before], search.text)[0]:
            return Conflict()
        earlier = [one for one in before if not (is_kind(one) or is_who(one) or is_implied(one))]
        counts = count_each(
            [[other for other in search.filters if other != one] for one in earlier], search.text
        )
        culprit = next((one for one, count in zip(earlier, counts, strict=True) if count), None)
        if culprit is None or not (new := quoted(added)):
            return Conflict()
        return Conflict(facts=(fact("conflict", old=quoted([culprit]), new=new),), blocked=True)


def _pair(turn: Turn) -> tuple[Wish, Wish] | None:
    searching = turn.reading.searching
    return next(filter(None, map(self_contradiction, searching.requests if searching else ())), None)


def _choice(wish: Wish, filters: Filters) -> Choice:
    own = avoided((), wish) if wish.stance == "avoid" else wish.options[0]
    for one in own:
        filters = with_filter(filters, one, replace=True)
    label = listed([spoken(one) for one in own])
    return Choice(label=label[:1].upper() + label[1:], filters=filters)

"""Gathers who it is for and what for: recipient, age, occasion, interests and use."""

from advisor.agent import Agent, Finding, Phase, Turn
from advisor.agents.context_shift import Move, Shift
from advisor.language.knowledge import knowledge, squash
from advisor.language.reading import Needs, Wish
from shop.visit.values import Frozen, Requirements, VisitState

MOST_KEPT = 5


class Gathered(Frozen):
    requirements: Requirements
    implied: tuple[Wish, ...]


class Gathering(Finding):
    by_request: tuple[Gathered, ...] = ()


class RequirementsAgent(Agent):
    name = "requirements"
    phase = Phase.ANALYST
    needs = ("context_shift",)
    output = Gathering

    def applies(self, turn: Turn) -> bool:
        searching = turn.reading.searching
        return searching is not None and bool(searching.requests) and turn.finding(Shift) is not None

    def run(self, turn: Turn) -> Gathering:
        searching, shift = turn.reading.searching, turn.finding(Shift)
        assert searching is not None
        assert shift is not None
        return Gathering(
            by_request=tuple(
                Gathered(
                    requirements=_merged(_known(move, turn.state), request.needs),
                    implied=request.needs.implied,
                )
                for request, move in zip(searching.requests, shift.moves, strict=True)
            )
        )


def is_gift(needs: Needs) -> bool:
    """Said outright, or told by the occasion."""
    occasion = knowledge().uses.get(squash(needs.occasion))
    return needs.gift or (occasion is not None and "gift" in occasion.suggests)


def _known(move: Move, state: VisitState) -> Requirements:
    known = next((search for search in state.searches if search.id == move.search), state.search).requirements
    if move.kind in ("refine", "resume"):
        return known
    if not move.same_person:
        return Requirements()
    return Requirements(
        recipient=known.recipient, gender=known.gender, age=known.age, child=known.child, gift=known.gift
    )


def _merged(known: Requirements, new: Needs) -> Requirements:
    if new.recipient and known.recipient and new.recipient != known.recipient:
        known = Requirements(gift=known.gift, occasion=known.occasion)
    return Requirements(
        recipient=new.recipient or known.recipient,
        gender=new.gender or known.gender,
        age=known.age if new.age is None else new.age,
        child=new.child or (known.child and new.age is None),
        gift=is_gift(new) or known.gift,
        occasion=new.occasion or known.occasion,
        interests=tuple(dict.fromkeys((*known.interests, *new.interests)))[-MOST_KEPT:],
        uses=tuple(dict.fromkeys((*known.uses, *new.uses)))[-MOST_KEPT:],
    )

"""Decides which search each request belongs to: the active one, a new one or an earlier one."""

from collections.abc import Iterator
from typing import Literal

from advisor.agent import Agent, Finding, Phase, Turn, fact
from advisor.goods.needs import WELL_MET, how_well
from advisor.language.audience import OTHER, audience
from advisor.language.knowledge import knowledge, lemmas, squash
from advisor.language.lexicon import lexicon
from advisor.language.reading import NEW_SEARCH, Request, Searching, Wish
from advisor.searching.describing import has_role, is_kind, is_who, kind_name
from catalog.facets import facets
from catalog.filters import IN_STOCK, Filter, same
from catalog.ranking.remedies import remedy
from catalog.schema import schema
from catalog.search import count_each
from shop.visit.commands import Ask, Command
from shop.visit.values import Frozen, Search, VisitState

# Shares of a newly named kind that lie within the present one: from RELATED on it refines the search, and
# from INSIDE on the present kind still holds beside it.
RELATED, INSIDE = 0.5, 0.75
ELSEWHERE = 0.6
TERSE = 14
"""In words."""


class Move(Frozen):
    kind: Literal["refine", "switch", "reset", "resume"] = "refine"
    search: int | None = None
    """The search to resume."""
    carried: tuple[Filter, ...] = ()
    """Filters that follow into a new search, unless they would leave nothing."""
    same_person: bool = True
    keep_kind: bool = False


class Shift(Finding):
    moves: tuple[Move, ...] = ()


class ContextShift(Agent):
    name = "context_shift"
    phase = Phase.ANALYST
    output = Shift

    def applies(self, turn: Turn) -> bool:
        reading = turn.reading
        question = turn.state.question
        # A button that changes the cart holds only for the very next message.
        moved_on = question and (
            reading.cart or reading.enquiry or reading.undo or (turn.text and question.offers)
        )
        declined = question and question.action and not reading.frame.acts.isdisjoint(("no", "keep"))
        return reading.searching is not None or bool(moved_on or declined)

    def run(self, turn: Turn) -> Shift:
        state, searching = turn.state, turn.reading.searching
        commands: tuple[Command, ...] = (Ask(question=None),) if state.question else ()
        if searching is None:
            return Shift(commands=commands)
        moves = [
            _as_stated(request, state, place) or _move(request, searching, state, place)
            for place, request in enumerate(searching.requests)
        ]
        said = {"reset": "reset", "resume": "resumed"}
        return Shift(
            commands=commands,
            moves=tuple(moves),
            facts=tuple(fact(said[m.kind]) for m in moves if m.kind in said),
        )


def _as_stated(request: Request, state: VisitState, place: int) -> Move | None:
    """Where a language model has said which search is meant."""
    if request.search is None:
        return None
    if request.search == NEW_SEARCH:
        return Move(kind="switch", same_person=False)
    stays = request.search == state.search.id and place == 0
    return Move() if stays else Move(kind="resume", search=request.search)


def _move(request: Request, searching: Searching, state: VisitState, place: int) -> Move:
    active, wording = state.search, searching.move
    kind = request.kind or next((wish for wish in request.needs.implied if wish.role == "kind"), None)
    if place > 0:
        return _switch(request, active, wording)
    if wording == "reset":
        return Move(kind="reset", same_person=False)
    if (earlier := _earlier(request, searching, state)) is not None:
        return Move(kind="resume", search=earlier.id, keep_kind=True)
    named = [wish for wish in request.wanted if wish.role == "name" or "brand" in wish.keys]
    if wording == "anywhere" or (wording == "fresh" and (kind or named or not request.changes_search)):
        return Move(kind="switch", same_person=False)
    if active.empty or wording == "these":
        return Move()
    if request.text and not count_each([active.filters], request.text)[0]:
        return _switch(request, active, wording)
    if kind:
        return _for_kind(kind, request, active, wording)
    if request.need and not request.wishes and _is_beyond(request.need, active):
        return _switch(request, active, wording)
    if wording == "moving_on" and _is_for_another(request, active) and request.needs.recipient:
        return _switch(request, active, wording)
    present = [one for one in active.filters if is_kind(one)]
    apart = [wish.options[0] for wish in request.wanted if wish.role == "who" or wish in named]
    stands_alone = len(apart) > 1 or (apart and wording == "moving_on")
    if present and stands_alone and not count_each([(*present, *(f for option in apart for f in option))])[0]:
        return _switch(request, active, wording)  # another audience and maker, with none of this kind
    lines = [wish.options[0] for wish in named if wish.role == "name" and not wish.soft]
    authors = [wish.options[0] for wish in request.wanted if any(map(lexicon().keys.is_author, wish.keys))]
    filed = lexicon().kinds.filed_under(present)
    if filed and authors and not lexicon().kinds.have(filed, authors[0][-1].key):
        return _switch(request, active, wording)
    others = [one for one in active.filters if one.aspect not in ("name", "series")]
    if lines and not count_each([(*others, *lines[0])], active.text)[0]:
        return _switch(request, active, wording)
    return Move()


def _is_beyond(need: str, active: Search) -> bool:
    """Whether other goods meet it far better than those being searched, and it doesn't speak of these."""
    said = lemmas(need)
    if not {"they", "them", "it", "these", "those"}.isdisjoint(said if len(said) <= TERSE else said[:2]):
        return False
    if active.need and not active.filters:  # a second trouble, and no more about the first
        return float(remedy(need) @ remedy(active.need)) < ELSEWHERE and how_well(need) >= WELL_MET
    return any(map(is_kind, active.filters)) and how_well(need, active.filters) < ELSEWHERE * how_well(need)


def _for_kind(kind: Wish, request: Request, active: Search, wording: str) -> Move:
    present = tuple(one for one in active.filters if is_kind(one) and one.aspect != "use")
    if not present:
        if active.text and not count_each([kind.options[0]], active.text)[0]:
            return _switch(request, active, wording)
        return (
            _switch(request, active, wording)
            if _is_for_another(request, active) and request.needs.recipient
            else Move()
        )
    whole = (*present, *(one for one in active.filters if one.aspect == "kind" and one.side == "excluded"))
    new, old, both = count_each([kind.options[0], whole, (*whole, *kind.options[0])])
    if _is_for_another(request, active) and request.needs.recipient and wording != "keep":
        return _switch(request, active, wording)
    if both and (both >= RELATED * new or request.definite):
        return Move(
            keep_kind=request.definite
            or (both >= INSIDE * new and kind.options[0][-1].key != present[-1].key)
        )
    if both and both >= INSIDE * old:  # a broader word for what is being searched already
        return Move(
            keep_kind=lemmas(kind_name(present))[-1:] == lemmas(kind.words)[-1:] and " " not in kind.words
        )
    return _switch(request, active, wording)


def _is_for_another(request: Request, active: Search) -> bool:
    needs, known = request.needs, active.requirements
    if needs.gender and known.gender:
        return needs.gender != known.gender
    return bool(needs.recipient and known.recipient and needs.recipient != known.recipient)


def _switch(request: Request, active: Search, wording: str) -> Move:
    same_person = not _is_for_another(request, active)
    everything = wording == "keep" and not request.kept
    carried = tuple(
        one
        for one in active.filters
        if not is_kind(one)
        and one.key not in request.released
        and (same_person if is_who(one) or one.aspect == "age" else everything or one.key in request.kept)
    )
    if wording == "matching" and same_person:
        taken = {one.key for one in carried if one.side == "wanted"}
        carried += tuple(one for one in _outfit(active) if one.key not in taken)
    return Move(kind="switch", carried=carried, same_person=same_person)


def _outfit(active: Search) -> Iterator[Filter]:
    """The audience and the use that all matches share, which what goes with them should have too."""
    gender = lexicon().keys.gender
    for facet in facets((*active.filters, IN_STOCK), active.text, widen=False):
        if len(facet.counts) != 1:
            continue
        label = facet.counts[0][0].label
        if has_role(facet.key.key, "use"):
            yield Filter(key=facet.key.key, value=label, aspect="use")
        elif gender and facet.key.key == gender.key:
            person = knowledge().people.get(squash(label))
            if person and person.gender in OTHER:
                yield from audience(lexicon(), person.gender, named=True)[0]


def _earlier(request: Request, searching: Searching, state: VisitState) -> Search | None:
    """The remembered search that the request calls up, if any."""
    *earlier, active = state.searches
    asked = searching.move.startswith("resume")
    if not earlier or not (asked or request.definite):
        return None
    if searching.move == "resume_oldest":
        earlier = sorted(earlier, key=lambda search: -search.id)
    if not (request.wishes or request.needs.recipient):
        return earlier[-1] if asked else None
    best = max(reversed(earlier), key=lambda search: _likeness(request, search))
    score, present = _likeness(request, best), _likeness(request, active)
    return best if score and (score > present or (asked and score == present)) else None


def _overlap(named: Filter, old: Filter) -> bool:
    """'The games' also calls up a search for board games."""
    above = (
        [name for value in old.values for name in schema().above(str(value))] if old.key == "category" else []
    )
    return any(same(a, b) for a in named.values for b in (*old.values, *above))


def _likeness(request: Request, search: Search) -> int:
    def holds(wish: Wish) -> bool:
        offered = [one for option in wish.options[: 1 if wish.role == "who" else None] for one in option[-1:]]
        return (
            any(
                one.key == old.key and one.side == old.side and _overlap(one, old)
                for one in offered
                for old in search.filters
            )
            or wish.words in f"{search.text} {search.wishes}"
        )

    if request.kind and not holds(request.kind):
        return 0
    # "Bring back the Fila ones" reads as allowing them.
    named = [wish for wish in request.wishes if wish.stance in ("want", "allow")]
    recipient = bool(request.needs.recipient) and request.needs.recipient == search.requirements.recipient
    return 2 * recipient + sum(map(holds, (*named, *request.needs.implied)))

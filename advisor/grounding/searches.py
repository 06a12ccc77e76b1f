"""Reads the searching clauses of a message: their requests, and what they mean for the search under way."""

from collections.abc import Sequence

from advisor.grounding.fits import fitting_search
from advisor.grounding.part import Part
from advisor.grounding.requests import RequestReader
from advisor.grounding.separating import separated
from advisor.grounding.series import series_in
from advisor.grounding.spans import is_of_these
from advisor.language.reading import Move, Reading, Request, Searching
from advisor.language.scene import Scene
from shop.visit.refining import signature
from shop.visit.state import changed

MOST_REQUESTS = 4


def searching(parts: Sequence[Part]) -> Reading:
    scene, acts = parts[0].scene, {part.clause.act for part in parts}
    for part in parts:
        if part.clause.act != "back" and (fitting := fitting_search(part)):
            return changed(
                fitting, left=tuple(one.clause.text for one in parts if one is not part and one.clause.spans)
            )
    wishful = [part for part in parts if part.clause.spans or part.clause.act in ("search", "similar")]
    each = separated(wishful or parts[-1:])
    readers = [RequestReader(part) for part in each[:MOST_REQUESTS]]
    requests = _sharing_budget(_sharing_purpose([reader.read() for reader in readers], each[-1]), parts)
    left = [
        *(text for reader in readers for text in reader.left),
        *(p.clause.text for p in each[MOST_REQUESTS:]),
    ]
    unexplained = [word for reader in readers for word in reader.named.unexplained]
    changes = any(request.changes_search for request in requests)
    move = _move(parts, requests)
    if not move and _restates(scene, requests):
        return Reading(searching=Searching(choice=0))
    asked = changes or any(r.unsold or r.unapplied or r.foreign_brands for r in requests) or left
    indifferent = not asked and not move and "more" not in acts and scene.asked("filter") is not None
    shows = any(part.whole.says("show|see|browse|whatever|anything|everything|surprise") for part in parts)
    # With nothing new asked for, the same cards again would be no answer.
    idle = not (move or asked or unexplained) and bool(scene.state.search.shown)
    top = [phrase for part in parts for phrase in part.phrases("most")]
    found = Searching(
        requests=requests,
        move=move,
        more="more" in acts or idle,
        just_show=shows and not any(request.needs.gift for request in requests) and not changes,
        singles_out=bool(top)
        and not any(part.whole.says("first|ones|are|sort|sorted|order|to") for part in parts),
        indifferent=indifferent,
    )
    return Reading(searching=found, left=tuple(left), unexplained=tuple(unexplained))


def _move(parts: Sequence[Part], requests: tuple[Request, ...]) -> Move:
    acts, state = {part.clause.act for part in parts}, parts[0].scene.state

    def says(pattern: str) -> bool:
        return any(part.whole.says(pattern) for part in parts)

    if "back" in acts and len(state.searches) > 1:
        named = any(request.wishes or request.needs.recipient for request in requests)
        return "resume_oldest" if not named and says("first|original|started|beginning") else "resume"
    if "restart" in acts:
        names_goods = any(w.role != "plain" or "brand" in w.keys for r in requests for w in r.wanted)
        # "Never mind that, green" only corrects the last wish.
        corrects = any(r.changes_search for r in requests) and not names_goods
        return "" if corrects and not says("start|over|scratch|everything|all|reset|clear") else "reset"
    if any(part.clause.having("anywhere") for part in parts):
        return "anywhere"
    if "similar" in acts and any(wish.role == "name" for r in requests for wish in r.wanted):
        return "fresh"
    if all(map(is_of_these, parts)):
        return "these"
    if says("same"):
        return "keep"
    if says("(?:all|everything)(?: of)? (?:your|you|from|by)"):
        return "fresh"
    return "matching" if "complete" in acts else "moving_on" if says("^now|[,.] now|next") else ""


def _sharing_purpose(requests: list[Request], last: Part) -> list[Request]:
    """Whom they are 'all' for, or what a list ends by being 'for', holds for each that names none."""
    named = series_in(last) if len(requests) > 1 else None
    roles = {"who"} if last.whole.says("(?:all|both|each)(?: of them)? for") else set()
    roles |= {"name"} if named and last.before(named).says(r"for(?: \w+)?$") else set()
    shared = [wish for wish in requests[-1].wanted if wish.role in roles]
    return [
        changed(
            one, wishes=(*one.wishes, *(w for w in shared if w.role not in {own.role for own in one.wishes}))
        )
        for one in requests
    ]


def _sharing_budget(requests: list[Request], parts: Sequence[Part]) -> tuple[Request, ...]:
    """A budget for each, or for all together, also holds for the requests that have none."""
    budgets = [[wish for wish in request.wishes if wish.keys == {"price"}] for request in requests]
    if not any(r.total for r in requests) and not any(part.whole.says("each|both|apiece") for part in parts):
        return tuple(requests)
    last = [wish for own in budgets for wish in own][-1:]
    shared = zip(requests, budgets, strict=True)
    return tuple(
        request if own else changed(request, wishes=(*request.wishes, *last)) for request, own in shared
    )


def _restates(scene: Scene, requests: tuple[Request, ...]) -> bool:
    """After a dead end, naming only part of the search again gives up the rest."""
    question, filters = scene.asked("choice"), scene.state.search.filters
    wishes = [wish for request in requests for wish in request.wishes]
    if not (question and question.choices and filters and wishes):
        return False
    if any(request.released or request.varied or request.sort for request in requests):
        return False
    kept = signature(filters) & signature(question.choices[0].filters)
    return all(wish.stance == "want" and signature(wish.options[0]) <= kept for wish in wishes)

"""Chooses one product of each kind, which fit each other and a total. It uses only `advisor.public`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from typing import Literal

from pydantic import BaseModel

from advisor.public import (
    Agent,
    Card,
    Filter,
    Finding,
    Frame,
    Phase,
    Pick,
    Query,
    Record,
    Role,
    Span,
    Turn,
    commands,
    companions,
    go_together,
    likeliest,
    money,
    record,
    saying,
    search,
    sorts_for,
    understood,
)

MOST_PIECES, MOST_UNNAMED = 6, 4
LONGEST, APART = 40, 3
"""The characters of a span that are remembered, and the words that part a limit from a kind."""
BEST, CHEAPEST, BEAM = 12, 4, 60
"""Candidates for each piece, and the partial sets that are kept at each step."""
ADD_ALL = "Add them all to my cart"
_TOGETHER = re.compile(
    r"(?i)\b((al)?together|outfit|one of each|between them|all in|in (all|total)|all (three|four)"
    r"|for (both|everything|the (lot|set|two|three)))\b"
)
_FOR = re.compile(r"(?i)\b(for|fits?)( an?| the| my| his| her| our)?( new)? $")
_OWNED = re.compile(r"(?i)\b(for|got|have|has|own|owns|bought)( an?| the| my| his| her| our)( new)? $")
_EACH = re.compile(r"(?i)(?<!one of )\b(each|apiece|per)\b")
_OTHER = re.compile(
    r"(?i)\b(different|another|other (?!two|three|one)|swap|trade|change|replace|else"
    r"|instead|rather|in place)"
)
_WITHOUT = re.compile(
    r"(?i)\b(other (two|three|one)|rest|skip|drop|forget|without|already|no need|leave out)\b"
)
_AS_WELL = re.compile(r"(?i)\b(also|too|as well|plus|add|throw in)\b")
_CHEAPER = re.compile(r"(?i)cheap|smaller|less|too (pric|expens|dear|much)")
_DEARER = re.compile(r"(?i)better|nicer|bigger|larger|dearer|pricier|more expens")
"""The price stands in for worth and size, which few listings give."""
_SHARED: tuple[Role, ...] = ("for", "age", "need")
_OWN: tuple[Role, ...] = ("want", "not", "about", "min", "max", "key", "most")
_ASIDES = {"hello", "thanks", "chat", "yes", "no", "keep"}

Said = tuple[Role, str]


class Piece(BaseModel):
    name: str
    said: list[Said] = []
    filters: tuple[Filter, ...] = ()
    """For a piece that the shopper didn't name."""
    chosen: str = ""
    refused: list[str] = []


class Plan(BaseModel):
    pieces: list[Piece]
    shared: list[Said] = []
    total: float | None = None
    beside: str = ""
    """The product that they must all go with."""


class Sets(Agent):
    name = "sets"
    phase = Phase.EXECUTOR
    yields = True

    def claims(self, turn: Turn) -> bool:
        return self._plan(turn) is not None

    def applies(self, turn: Turn) -> bool:
        return self.name in turn.claimed_by

    def hears(self, turn: Turn) -> bool:
        return False  # the cart takes "add them all", since it can ask for sizes

    def _plan(self, turn: Turn) -> Plan | None:
        frame, last = turn.frame, self.recall(turn, Plan)
        shown = last and tuple(piece.chosen for piece in last.pieces) == turn.before.listing
        in_cart = any(line.ref in (turn.before.listing or ()) for line in turn.before.cart)
        edits = {"remove", "change"} if shown and not in_cart else set()
        if shown and not turn.before.cart and frame.acts - _ASIDES == {"cart"}:
            return last  # it asks for the total
        if not frame.acts - _ASIDES or frame.acts - {"search", "complete", "pick", *edits, *_ASIDES}:
            return None
        if "pick" in frame.acts:  # "choose one of each"
            return _named(turn)
        amended = _amended(last, turn) if last and shown else None
        return _named(turn) or amended or _of_searches(turn) or _unnamed(turn)

    def run(self, turn: Turn) -> Finding:
        plan = self._plan(turn)
        assert plan is not None
        offers = [(piece, _candidates(piece, plan, turn.frame)) for piece in plan.pieces[:MOST_PIECES]]
        lacking = [_lacking(piece) for piece, cards in offers if not cards]
        earlier = {one.name: one for one in (self.recall(turn, Plan) or plan).pieces}
        for at, (piece, cards) in enumerate(offers):
            if piece.refused and not cards and (kept := earlier.get(piece.name)):
                offers[at] = kept, _candidates(kept, plan, turn.frame)
        lacking += [
            f"I've left out “{piece.name}”: {MOST_PIECES} things are the most."
            for piece in plan.pieces[MOST_PIECES:]
        ]
        offers = _affordable([(piece, cards) for piece, cards in offers if cards], plan)
        if not (cards := _chosen([cards for _, cards in offers], plan)):
            return saying(*lacking, "I can't make a set of that which goes together.", outcome="no_match")
        pieces = [
            piece.model_copy(update={"chosen": card.ref})
            for (piece, _), card in zip(offers, cards, strict=True)
        ]
        picks = [
            Pick(card=card, number=number, reason=f"For “{piece.name}”" if piece.said else piece.name)
            for number, (piece, card) in enumerate(zip(pieces, cards, strict=True), 1)
        ]
        return saying(
            *_worded(cards, plan),
            *lacking,
            picks=tuple(picks),
            suggestions=(ADD_ALL, *(f"Different {piece.name.lower()}" for piece in pieces[:3])),
            commands=(
                commands.ShowProducts(refs=tuple(card.ref for card in cards)),
                self.remember(plan.model_copy(update={"pieces": pieces})),
            ),
            outcome="results",
        )


def _lacking(piece: Piece) -> str:
    if piece.refused:
        return f"I have no other {piece.name.lower()} of that sort, so I've kept this one."
    return f"I can't find anything for “{piece.name}”."


def _affordable(offers: list[tuple[Piece, list[Card]]], plan: Plan) -> list[tuple[Piece, list[Card]]]:
    """Without those pieces that the shopper didn't name and the total leaves no room for."""
    kept, least = [], Decimal(0)
    for piece, cards in offers:
        price = min(card.price for card in cards)
        if piece.said or not _excess(least + price, plan):
            kept.append((piece, cards))
            least += price
    return kept or offers[:1]


def _said(spans: Sequence[Span]) -> list[Said]:
    return [(span.role, span.text[:LONGEST]) for span in spans[:4]]


def _total(frame: Frame, spans: Sequence[Span]) -> float | None:
    """The last of these that is a sum, in the store's currency."""
    limits = (understood(("max", span.text), language=frame.language) for span in reversed(spans))
    return next(
        (one.number for query in limits if query for one in query.filters if one.key == "price"), None
    )


def _pieces(frame: Frame, shared: Sequence[Span]) -> Iterator[Piece]:
    """A word belongs to the kind that it leads up to, else to the one before it."""
    for clause in frame.clauses:
        kinds, own = clause.having("kind"), dict[Span, list[Span]]()
        for span in (one for one in clause.having(*_OWN, *_SHARED) if kinds and one not in shared):
            later = next((kind for kind in kinds if kind.start > span.start), kinds[-1])
            earlier = next((kind for kind in reversed(kinds) if kind.start < span.start), later)
            parted = (
                re.search(r",|\band\b", clause.between(span, later)) if later.start > span.start else True
            )
            own.setdefault(earlier if parted else later, []).append(span)
        yield from (Piece(name=kind.text[:LONGEST], said=_said([kind, *own.get(kind, ())])) for kind in kinds)


def _named(turn: Turn) -> Plan | None:
    """Several kinds that are wanted together. One limit that stands apart from them all is their total."""
    frame, kinds, limits = turn.frame, turn.frame.having("kind"), turn.frame.having("max")
    if len(kinds) < 2 or _EACH.search(turn.text):
        return None
    together = _TOGETHER.search(turn.text)
    apart = len(limits) == 1 and len(turn.text[kinds[-1].end : limits[0].start].split()) > APART
    sums = frame.having("total") or (limits if len(limits) == 1 and (together or apart) else [])
    if not ((total := _total(frame, sums)) or together):
        return None
    several = {role for role in ("for", "age") if len({span.text.lower() for span in frame.having(role)}) > 1}
    shared = [span for span in frame.having(*_SHARED) if span.role not in several]
    shared += _served(turn)
    pieces = {piece.name.lower(): piece for piece in _pieces(frame, [*shared, *sums])}
    return Plan(pieces=list(pieces.values()), shared=_said(shared), total=total) if len(pieces) > 1 else None


def _served(turn: Turn) -> list[Span]:
    """What a list opens or ends by being for, unless a piece is for something of its own."""
    wishes, kinds = turn.frame.having("want"), turn.frame.having("kind")
    led = [span for span in wishes if _FOR.search(turn.text[: span.start])]
    if len(led) == 1 and led[0].start > kinds[-1].start:
        return led
    opening = (
        span for span in wishes if re.search(r"[,.;!?]| need| want", turn.text[span.end : kinds[0].start])
    )
    return [span for span in opening if _OWNED.search(turn.text[: span.start]) and set(led) <= {span}]


def _of_searches(turn: Turn) -> Plan | None:
    """A total for the several kinds that were just shown side by side."""
    frame, listing = turn.frame, set(turn.before.listing or ())
    shown = [one for one in turn.before.searches if listing.intersection(one.shown) and one.filters]
    if len(shown) < 2 or frame.having("kind") or not (total := _total(frame, frame.having("total"))):
        return None
    names = (next((own for own in one.filters if own.names_kind), one.filters[0]) for one in shown)
    pieces = (
        Piece(name=own.label or str(own.values[0]), filters=one.filters)
        for own, one in zip(names, shown, strict=True)
    )
    return Plan(pieces=list(pieces), total=total)


def _unnamed(turn: Turn) -> Plan | None:
    """What else is needed beside the product in hand, or all that a purpose needs."""
    frame, state, shared = turn.frame, turn.before, _said(turn.frame.having(*_SHARED))
    if "complete" not in frame.acts or frame.having("kind"):
        return None
    in_cart = [line.ref for line in reversed(state.cart)]
    held = (*state.focus[: len(state.focus) == 1], state.open_product, *in_cart)
    product, purpose = (
        next(filter(None, map(record, held)), None),
        understood(*shared, language=frame.language),
    )
    found = companions(product) if product else []
    if not found and purpose and purpose.need:
        found = [(one,) for one in sorts_for(purpose, [product] if product else [])]
    missing = islice((one for one in found if not search(Query(one), only=in_cart).total), MOST_UNNAMED)
    pieces = [Piece(name=str(one[0].values[0]), filters=one) for one in missing]
    total, beside = _total(frame, frame.having("total", "max")), product.ref if product else ""
    return Plan(pieces=pieces, shared=shared, total=total, beside=beside) if pieces else None


def _amended(plan: Plan, turn: Turn) -> Plan | None:
    """Another total or person, a piece left out or added, or another product or kind for one piece."""
    frame, text, person = turn.frame, turn.text.lower(), turn.frame.having("for", "age")
    meant = {
        span: piece
        for span in frame.having("kind", "ref", "not", "old")
        if (piece := _meant(span, plan, frame))
    }
    strangers = [span for span in frame.having("kind") if span not in meant]
    named = [
        one for one in plan.pieces if one in meant.values() or one.name.lower().rpartition(" ")[2] in text
    ]
    unwanted = [piece for span, piece in meant.items() if span.role in ("not", "old")]
    swapping = _OTHER.search(text) or frame.having("want", "than")
    if strangers:
        dropped, swapped = (unwanted or named[-1:]) if _OTHER.search(text) else unwanted, []
    elif swapping:
        dropped, swapped = [], (unwanted or named)[:1]
    else:
        dropped, swapped = named if "remove" in frame.acts or _WITHOUT.search(text) else unwanted, []
    total = _new_total(plan, frame, () if swapped else ("max", "about"))
    owned = frame.having("not") and _WITHOUT.search(text)  # it may name nothing that is in the set
    if not (dropped or swapped or owned or (_AS_WELL.search(text) if strangers else person or total)):
        return None
    wishes = [span for span in frame.having("want", "not", "max") if span not in meant]
    cheaper = bool(frame.having("than") and _CHEAPER.search(text))
    dearer = bool(frame.having("than") and _DEARER.search(text))
    pieces = [
        _swapped(one, wishes, "<" if cheaper else ">" if dearer else None) if one in swapped else one
        for one in plan.pieces
        if one not in dropped
    ]
    pieces += [Piece(name=span.text[:LONGEST], said=_said([span])) for span in strangers]
    shared = [*(one for one in plan.shared if one[0] == "need"), *_said(person)] if person else plan.shared
    return (
        Plan(pieces=pieces, shared=shared, total=total or plan.total, beside=plan.beside) if pieces else None
    )


def _new_total(plan: Plan, frame: Frame, roles: Sequence[Role]) -> float | None:
    for role, sign in (("up", 1), ("down", -1)):
        if plan.total and (
            step := _total(frame, [span for span in frame.having("up", "down") if span.role == role])
        ):
            return max(plan.total + sign * step, 1)
    return _total(frame, frame.having("total") or frame.having(*roles))


def _swapped(piece: Piece, wishes: Sequence[Span], price: Literal["<", ">"] | None) -> Piece:
    filters = [one for one in piece.filters if one.key != "price"]
    if price and (was := record(piece.chosen)):
        filters.append(
            Filter(key="price", operator=price, value=float(min(one.price for one in was.variants)))
        )
    said, refused = [*piece.said[:3], *_said(wishes[:2])], [*piece.refused[-3:], piece.chosen]
    return Piece(name=piece.name, said=said, filters=tuple(filters), refused=refused)


def _meant(span: Span, plan: Plan, frame: Frame) -> Piece | None:
    """The one piece that these words name, by its kind or its product."""
    query = understood(("kind", span.text), language=frame.language)
    named = [piece for piece in plan.pieces if span.text.lower() in piece.name.lower() and len(span.text) > 2]
    if not named and query and len(query.filters) > 1:
        refs = [card.ref for card in search(query, only=[piece.chosen for piece in plan.pieces]).cards]
        named = [piece for piece in plan.pieces if piece.chosen in refs]
    return named[0] if len(named) == 1 else None


def _candidates(piece: Piece, plan: Plan, frame: Frame) -> list[Card]:
    """The best first, but for the one that it has already, and some cheap ones last."""
    query = understood(*piece.said, *plan.shared, language=frame.language)
    if query is None:
        return []
    query = replace(query, filters=(*query.filters, *piece.filters), like="" if piece.said else plan.beside)
    query = replace(query, wishes=query.wishes or " ".join(one.name for one in plan.pieces))
    skip = [*piece.refused, plan.beside]
    cards = [*likeliest(query, BEST, skip), *likeliest(replace(query, sort="price"), CHEAPEST, skip)]
    return sorted(dict.fromkeys(cards), key=lambda card: card.ref != piece.chosen)


def _chosen(offers: list[list[Card]], plan: Plan) -> list[Card]:
    """The set that stands highest in its lists and keeps the total, else the cheapest."""
    products: dict[str, Record] = {
        ref: one
        for ref in (plan.beside, *(card.ref for cards in offers for card in cards))
        if (one := record(ref))
    }
    sets: list[tuple[int, list[Card]]] = [(0, [])]
    kept = {piece.chosen for piece in plan.pieces}  # a piece changes only if it must
    for step, cards in enumerate(offers):
        rest = sum(min(card.price for card in later) for later in offers[step + 1 :])
        grown = [
            (rank + place + BEAM * (cards[0].ref in kept and place > 0), [*chosen, card])
            for rank, chosen in sets
            for place, card in enumerate(cards)
            if card not in chosen
        ]
        grown.sort(key=lambda one: (_excess(_sum(one[1]) + rest, plan), one[0]))  # used at once
        fitting = (
            one
            for one in grown
            if go_together(*(products[r] for r in (plan.beside, *(c.ref for c in one[1])) if r in products))
        )
        sets = list(islice(fitting, BEAM))
    return sets[0][1] if sets else []


def _sum(cards: Sequence[Card]) -> Decimal:
    return sum((card.price for card in cards), Decimal(0))


def _excess(amount: Decimal, plan: Plan) -> Decimal:
    return max(amount - Decimal(str(plan.total)), Decimal(0)) if plan.total else Decimal(0)


def _worded(cards: list[Card], plan: Plan) -> Iterator[str]:
    *others, last = (f"{card.name} ({money(card.price)})" for card in cards)
    beside = record(plan.beside)
    lead = f"To go with {beside.name}, I'd take" if beside else "I'd take"
    yield f"{lead} {', '.join(others)} and {last}." if others else f"{lead} {last}."
    amount = _sum(cards)
    if excess := _excess(amount, plan):
        yield f"That comes to {money(amount)}, the least that I can do, and {money(excess)} over your total."
    else:
        yield f"That comes to {money(amount)}" + (
            f", within your {money(plan.total)}." if plan.total else "."
        )

"""The only writer of a visit: lock, check, apply, and store the state with its event."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from django.db import connection, transaction

from catalog.filters import MOST_VALUES, FilterError, checked
from catalog.schema import schema
from catalog.search import check_sort
from shop import cart, push
from shop.advice import advisor
from shop.errors import Refused
from shop.models import FrontendEvent, Visit
from shop.orders.access import owner_of
from shop.visit import commands as c
from shop.visit import storing
from shop.visit.errands import carry_out
from shop.visit.retention import Retention
from shop.visit.state import apply, apply_batch, changed, identity, is_undoable, preview
from shop.visit.values import VisitState
from shop.visit.yielding import OVERTAKEN, overtaken, restoring, touched

MOST_FILTERS = 40
EXPIRED = c.Expire(state=VisitState()).type


@dataclass(frozen=True)
class Clicked:
    state: VisitState
    number: int
    turn: int | None
    """The advisor's turn that will hear it; None for a repeat of a known key."""


@dataclass(frozen=True)
class Committed:
    state: VisitState
    commands: list[c.Command]
    refusals: list[str]


def state_of(visit: Visit) -> VisitState:
    return VisitState.model_validate(visit.state)


def locked(visit_id: uuid.UUID) -> Visit:
    assert connection.in_atomic_block, "a lock lasts only as long as its transaction"
    if visit := storing.read(visit_id, lock=True):
        return visit
    raise Visit.DoesNotExist(f"There is no visit {visit_id}.")


def click(
    visit_id: uuid.UUID, *batch: c.Command, tab: str = "", key: str = "", urgent: bool = False
) -> Clicked:
    """Apply what the shopper did, or raise Refused. `tab` has the result, so nothing is pushed there."""
    with transaction.atomic():
        visit = locked(visit_id)
        state = after = state_of(visit)
        if key and visit.events.filter(key=key).exists():
            return Clicked(state, visit.last_event, None)
        accepted = []
        for command in batch:
            accepted.append(_checked(after, command))
            after = apply(after, accepted[-1])
        event = FrontendEvent(actor=FrontendEvent.Actor.SHOPPER, key=key)
        after = _store(visit, state, accepted, event, tab)
        return Clicked(after, event.number, advisor().hear_event(event, urgent=urgent))


def start_over(visit_id: uuid.UUID, *page: c.ViewProduct | c.ViewOrder) -> VisitState:
    """Erase the conversation and every event. One takes their place, with the cart and the open page."""
    with transaction.atomic():
        visit = locked(visit_id)
        state = state_of(visit)
        visit.events.all().delete()
        transaction.on_commit(partial(push.send, visit_id, push.Erased(turn=advisor().forget(visit))))
        event = FrontendEvent(actor=FrontendEvent.Actor.SHOPPER)
        return _store(visit, state, [c.StartOver(cart=state.cart), *page], event, "")


def expire(visit: Visit, cutoff: datetime) -> Retention:
    """Erase the older events, and what only they gave the state. Call it with the visit locked."""
    visit.events.filter(type=EXPIRED).delete()
    old = visit.events.filter(at__lt=cutoff)
    newer = {event: c.BATCH.validate_python(event.commands) for event in visit.events.filter(at__gte=cutoff)}
    retention = Retention(
        [one for event in old for one in c.BATCH.validate_python(event.commands)],
        [one for batch in newer.values() for one in batch],
    )
    old.delete()
    for event, batch in newer.items():
        if (kept := list(map(retention.command, batch))) != batch:
            event.commands = c.BATCH.dump_python(kept, mode="json")
            event.save(update_fields=("commands",))
    state, event = state_of(visit), FrontendEvent(actor=FrontendEvent.Actor.ADVISOR)
    _store(visit, state, [c.Expire(state=retention.state(state))], event, "")
    return retention


def commit(
    visit_id: uuid.UUID,
    batch: Sequence[c.Command],
    *,
    key: str,
    seen: int,
    check: Callable[[], None] = lambda: None,
) -> Committed:
    """Apply the advisor's commands, but for those that a click after event `seen` has overtaken.

    `check` runs once the visit is locked, and raises to call it off.
    """
    with transaction.atomic():
        visit = locked(visit_id)
        check()
        state = after = state_of(visit)
        since = storing.events_after(visit, seen)
        for event in since:
            if event.type == c.StartOver().type:  # the turn belongs to the erased conversation
                return Committed(state, [], [])
            if event.key == key:
                done = [one for one in c.BATCH.validate_python(event.commands) if one != c.Advised()]
                return Committed(state, done, event.refusals)
        clicked = {name for e in since if e.actor == FrontendEvent.Actor.SHOPPER for name in e.touched}
        accepted, refusals = [], []
        for command in batch:
            if overtaken(command, clicked, state):
                refusals.append(OVERTAKEN)
                continue
            try:
                if isinstance(command, c.OrderCommand):
                    carry_out(command, owner_of(visit_id))
                accepted.append(_checked(after, command))
            except Refused as refusal:
                refusals.append(str(refusal))
            else:
                after = apply(after, accepted[-1])
        restored = list(restoring(clicked, state, after))
        accepted += restored
        if accepted:
            event = FrontendEvent(actor=FrontendEvent.Actor.ADVISOR, key=key, refusals=refusals)
            undoable = is_undoable(state, accepted, preview(after, restored))
            after = _store(visit, state, [*accepted, c.Advised()] if undoable else accepted, event, "")
        return Committed(after, accepted, refusals)


def _checked(state: VisitState, command: c.Command) -> c.Command:
    try:
        match command:
            case c.AddFilter():
                command = changed(command, filter=checked(command.filter, schema()))
                _check_size(apply(state, command))
            case c.Refine():
                command = changed(command, add=tuple(checked(one, schema()) for one in command.add))
                _check_size(apply(state, command))
            case c.OpenSearch():
                check_sort(command.sort, schema())
                command = changed(command, filters=tuple(checked(one, schema()) for one in command.filters))
                _check_size(apply(state, command))
            case c.RemoveFilter(key=key) if key not in schema().keys:
                if not any(one.key == key for one in state.search.filters):
                    raise FilterError(f"There is no filter called '{key[:50]}'.")
            case c.SetSort():
                check_sort(command.sort, schema())
            case c.ViewProduct() | c.PickVariant():
                cart.on_sale(command.ref)
            case c.AddToCart():
                product, variant = cart.check(state, command)
                command = changed(command, price=variant.price, name=product.name)
            case c.SetQuantity():
                cart.check(state, command)
    except FilterError as error:
        raise Refused("bad_filter", str(error)) from error
    return command


def _check_size(state: VisitState) -> None:
    if len(state.search.filters) > MOST_FILTERS:
        raise FilterError(f"A search holds at most {MOST_FILTERS} filters.")
    for one in state.search.filters:
        if len(one.values) > MOST_VALUES:
            raise FilterError(f"A filter takes 1 to {MOST_VALUES} values.")


def _store(
    visit: Visit, state: VisitState, batch: list[c.Command], event: FrontendEvent, tab: str
) -> VisitState:
    after = apply_batch(state, batch)
    visit.state = after.model_dump(mode="json", exclude_defaults=True)
    visit.last_event += 1
    event.visit, event.number, event.type = visit, visit.last_event, batch[0].type
    event.commands = c.BATCH.dump_python(batch, mode="json")
    event.touched = touched(state, after)
    storing.write(visit, event)
    change = push.Change(
        number=event.number,
        search=(identity(after.search), after.search.page) != (identity(state.search), state.search.page),
        cart=after.cart != state.cart,
        picks=(after.listing or ()) if after.listing != state.listing else None,
        by_advisor=event.actor == FrontendEvent.Actor.ADVISOR,
        tab=tab,
    )
    # Also where nothing shows, so that a socket can tell a lost push by the numbers.
    transaction.on_commit(partial(push.send, visit.pk, change))
    return after

"""State + commands → state. Pure, so that a visit's events replay to its stored state."""

from collections.abc import Sequence
from typing import TypeVar, assert_never

from pydantic import BaseModel

from shop.visit import commands as c
from shop.visit.refining import signature, with_filter, without
from shop.visit.undoing import changes, reverted
from shop.visit.values import CartLine, Checkpoint, Search, VisitState

MOST_SEARCHES = 8
MOST_UNDOS = 8
MOST_SHOWN = 400

F = TypeVar("F", bound=BaseModel)


def changed(value: F, **fields: object) -> F:
    return value.model_copy(update=fields)


def apply_batch(state: VisitState, batch: Sequence[c.Command]) -> VisitState:
    """One click or one turn's commands, which 'undo' takes back together."""
    after = preview(state, batch)
    if not is_undoable(state, batch, after):
        return after
    checkpoint = Checkpoint(searches=state.searches, cart=state.cart, by_advisor=c.Advised() in batch)
    return changed(after, history=(*state.history, checkpoint)[-MOST_UNDOS:])


def is_undoable(state: VisitState, batch: Sequence[c.Command], after: VisitState) -> bool:
    final = any(isinstance(command, c.Undo | c.CheckOut | c.StartOver | c.Expire) for command in batch)
    return not final and (after.cart != state.cart or identity(after.search) != identity(state.search))


def preview(state: VisitState, batch: Sequence[c.Command]) -> VisitState:
    for command in batch:
        state = apply(state, command)
    return state


def identity(search: Search) -> tuple[object, ...]:
    """What decides the grid, paging aside."""
    return signature(search.filters), search.text, search.sort, search.wishes, search.need, search.like


def apply(state: VisitState, command: c.Command) -> VisitState:
    if isinstance(command, c.SearchCommand):
        return _with_search(state, _edit(state.search, command))
    if isinstance(command, c.CartCommand):
        return changed(_edit_cart(state, command), activity="cart")
    if isinstance(command, c.OrderCommand | c.Advised):
        return state
    match command:
        case c.OpenSearch():
            return _open(state, command)
        case c.StartSearch():
            return _activate(state, Search(id=max(search.id for search in state.searches) + 1))
        case c.ResumeSearch(id=wanted):
            return _activate(state, next((s for s in state.searches if s.id == wanted), state.search))
        case c.ShowProducts():
            return _show(state, command)
        case c.Focus() | c.Ask() | c.Await() | c.Remember():
            return _note(state, command)
        case c.ViewProduct() | c.PickVariant() | c.ViewOrder() | c.CheckOut():
            return _go_to(state, command)
        case c.Discuss():
            return _discuss(state, command)
        case c.StartOver() | c.Expire():
            return command.state if isinstance(command, c.Expire) else VisitState(cart=command.cart)
        case c.Undo(step=step):
            return _undo(state, len(state.history) - 1 if step is None else step)
        case _:
            assert_never(command)


def _note(state: VisitState, command: c.Focus | c.Ask | c.Await | c.Remember) -> VisitState:
    match command:
        case c.Focus(refs=refs, topics=topics, activity=activity, favourite=favourite):
            return changed(state, focus=refs, topics=topics, activity=activity, favourite=favourite)
        case c.Ask(question=question):
            return changed(state, question=question)
        case c.Await(asker=asker):
            return changed(state, asker=asker)
        case c.Remember(agent=agent, memory=memory):
            kept = state.memories | {agent: memory}
            return changed(state, memories={name: one for name, one in kept.items() if one is not None})


def _undo(state: VisitState, step: int) -> VisitState:
    if not 0 <= step < len(state.history):
        return state
    steps = changes(state)
    *later, now = (reverted(after, *steps[step]) for _, after in steps[step:])
    if not later:
        now = steps[step][0]
    if identity(now.searches[-1]) != identity(state.search):
        state = changed(_unasked(state), listing=None)
    return changed(state, searches=now.searches, cart=now.cart, history=(*state.history[:step], *later))


def _go_to(
    state: VisitState, command: c.ViewProduct | c.PickVariant | c.ViewOrder | c.CheckOut
) -> VisitState:
    match command:
        case c.ViewProduct(ref=ref):
            picked = state.picked_variant if ref == state.open_product else None
            state = changed(_off_product(state), open_product=ref, picked_variant=picked)
            return changed(state, focus=(ref,), activity="product")
        case c.ViewOrder(number=number):
            return changed(_discuss(_off_product(state), c.Discuss(order=number)), open_order=number)
        case c.CheckOut(number=number):
            return changed(apply(state, c.ViewOrder(number=number)), cart=(), history=(), question=None)
        case c.PickVariant(ref=ref, variant=variant):
            return changed(state, open_product=ref, focus=(ref,), picked_variant=variant)


def _edit(search: Search, command: c.SearchCommand) -> Search:
    match command:
        case c.AddFilter(filter=new):
            return changed(search, filters=with_filter(search.filters, new, replace=False))
        case c.Refine(remove=remove, add=add):
            kept = (one for one in search.filters if one not in remove and one not in add)
            return changed(search, filters=(*kept, *add))
        case c.RemoveFilter(key=key, values=values, side=side):
            return changed(search, filters=without(search.filters, key, values, side))
        case c.ClearFilters():
            return Search(id=search.id, sort=search.sort)
        case c.SetText(text=text):
            return changed(search, text=" ".join(text.split()), wishes="", need="", like="")
        case c.SetSort(sort=sort):
            return changed(search, sort=sort)
        case c.SetPage(page=page):
            return changed(search, page=page)
        case c.SetWishes(wishes=wishes, need=need, like=like):
            return changed(search, wishes=wishes, need=need, like=like)
        case c.SetRequirements(requirements=requirements):
            return changed(search, requirements=requirements)
        case c.Settle(key=key):
            return changed(search, settled=tuple(dict.fromkeys((*search.settled, key))))
        case _:
            assert_never(command)


def _with_search(state: VisitState, search: Search) -> VisitState:
    if identity(search) != identity(state.search):
        search = changed(search, page=1, shown=())
        state = _to_grid(_unasked(state))
    elif search.page != state.search.page:
        state = _to_grid(state)
    return changed(state, searches=(*state.searches[:-1], search))


def _unasked(state: VisitState) -> VisitState:
    """A question's choices are whole searches, so answering it later would take back the change since."""
    return changed(state, question=None) if state.question and state.question.choices else state


def _off_product(state: VisitState) -> VisitState:
    return changed(state, open_product="", open_order=None, picked_variant=None, activity="search")


def _to_grid(state: VisitState) -> VisitState:
    return changed(_off_product(state), listing=None, focus=())


def _activate(state: VisitState, search: Search) -> VisitState:
    others = [other for other in state.searches if other.id != search.id and not other.empty]
    state = state if search is state.search else _unasked(state)
    return changed(_to_grid(state), searches=(*others, search)[-MOST_SEARCHES:])


def _open(state: VisitState, command: c.OpenSearch) -> VisitState:
    """An address that a remembered search has brings that search back, with what the address can't hold."""
    for search in reversed(state.searches):
        if (signature(search.filters), search.text) == (signature(command.filters), command.text):
            state = _off_product(state) if search is state.search else _activate(state, search)
            break
    else:
        state = apply(state, c.StartSearch())
        state = _with_search(state, changed(state.search, filters=command.filters, text=command.text))
    return preview(state, [c.SetSort(sort=command.sort), c.SetPage(page=command.page)])


def _show(state: VisitState, command: c.ShowProducts) -> VisitState:
    searches = tuple(
        changed(search, shown=(*(search.shown if command.more else ()), *command.refs)[-MOST_SHOWN:])
        if search.id == command.search
        else search
        for search in state.searches
    )
    listing = (*(state.listing or ()), *command.refs) if command.append else command.refs
    state = changed(state, searches=searches, listing=listing, focus=listing if len(listing) == 1 else ())
    return changed(state, activity="search") if command.search else state


def _discuss(state: VisitState, command: c.Discuss) -> VisitState:
    talk = changed(state.talk, **command.model_dump(include={"listed", "tools"}, exclude_none=True))
    if command.order is not None:
        talk = changed(talk, orders=tuple(dict.fromkeys((command.order, *talk.orders)))[:2])
    elif command.listed is None:
        return changed(state, talk=talk)
    return changed(state, talk=talk, activity="order")


def _edit_cart(state: VisitState, command: c.CartCommand) -> VisitState:
    match command:
        case c.AddToCart(ref=ref, variant=variant, options=options, quantity=quantity, replaces=replaces):
            fewer = (
                changed(line, quantity=line.quantity - quantity if command.part else 0)
                if line.variant == replaces
                else line
                for line in state.cart
            )
            rest = [line for line in fewer if line.quantity > 0]
            quantity += sum(line.quantity for line in rest if line.variant == variant)
            new = CartLine(
                ref=ref,
                variant=variant,
                options=options,
                quantity=quantity,
                price=command.price,
                name=command.name,
            )
            lines = {line.variant: line for line in (*rest, new)}
            return changed(state, cart=tuple(lines.values()), focus=(ref,))
        case c.SetQuantity(variant=variant, quantity=quantity):
            cart = (
                changed(line, quantity=quantity) if line.variant == variant else line for line in state.cart
            )
            return changed(state, cart=tuple(cart))
        case c.RemoveFromCart(ref=ref, variant=gone):
            cart = (line for line in state.cart if line.ref != ref or gone not in (None, line.variant))
            return changed(state, cart=tuple(cart))
        case c.EmptyCart():
            return changed(state, cart=())
        case _:
            assert_never(command)

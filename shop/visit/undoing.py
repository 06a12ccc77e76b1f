"""Takes one earlier change back, and leaves all that was done since."""

from collections.abc import Iterator
from itertools import pairwise

from shop.visit.values import CartLine, Checkpoint, Search, VisitState

Searches = tuple[Search, ...]


def changes(state: VisitState) -> list[tuple[Checkpoint, Checkpoint]]:
    """What stood before and after each change that can be undone, oldest first."""
    points = [*state.history, Checkpoint(searches=state.searches, cart=state.cart)]
    return list(pairwise(points))


def reverted(now: Checkpoint, before: Checkpoint, after: Checkpoint) -> Checkpoint:
    cart = tuple(_cart(now.cart, before.cart, after.cart))
    return now.model_copy(
        update={"cart": cart, "searches": _searches(now.searches, before.searches, after.searches)}
    )


def _cart(*carts: tuple[CartLine, ...]) -> Iterator[CartLine]:
    now, before, after = ({line.variant: line.quantity for line in cart} for cart in carts)
    for variant, line in {line.variant: line for line in (*carts[1], *carts[0])}.items():
        quantity = now.get(variant, 0) + before.get(variant, 0) - after.get(variant, 0)
        if (quantity := min(quantity, max(now.get(variant, 0), before.get(variant, 0)))) > 0:
            yield line.model_copy(update={"quantity": quantity})


def _searches(now: Searches, before: Searches, after: Searches) -> Searches:
    old, new = before[-1], after[-1]
    if old.id != new.id:
        return before if now[-1].id == new.id else now
    return tuple(_search(search, old, new) if search.id == old.id else search for search in now)


def _search(now: Search, old: Search, new: Search) -> Search:
    if (now.filters, now.text, now.sort) == (new.filters, new.text, new.sort):
        return old if (old.filters, old.query) != (new.filters, new.query) else now
    kept = [one for one in now.filters if one in old.filters or one not in new.filters]
    chosen = {(one.key, one.side) for one in kept if one not in new.filters}
    back = [one for one in old.filters if one not in new.filters and (one.key, one.side) not in chosen]
    fields = ("text", "sort", "wishes", "need", "like")
    restored = {name: getattr(old, name) for name in fields if getattr(now, name) == getattr(new, name)}
    return now.model_copy(update={"filters": (*kept, *back), "page": 1, "shown": (), **restored})

"""The first step of a request: all that it releases, drops, rules out or lets back in."""

from advisor.language.reading import Request, Wish
from advisor.language.scene import kind_categories
from advisor.searching import applying
from advisor.searching.describing import is_who
from shop.visit.refining import Filters
from shop.visit.state import changed


def subtract(base: Filters, request: Request, wishes: list[Wish]) -> tuple[Filters, list[Wish]]:
    """The filters that are left, and the wishes that still have to be added to them."""
    filters = tuple(one for one in base if one not in request.dropped)
    for key in request.released:
        filters = applying.released(filters, key)
    for key in request.varied:
        filters = applying.varied(filters, key)
    wishes = [_in_context(wish, base, filters, only=request.only) for wish in wishes]
    wanted = [wish for wish in wishes if wish.stance == "want"]
    for wish in wishes:
        if wish.stance in ("allow", "also"):
            widened = applying.allowed(filters, wish)
            filters = filters if widened is None else widened
            wanted += [wish] if widened is None else []
        elif _rules_out(wish, filters, wanted):
            filters = applying.avoided(filters, wish)
        elif wish.stance != "want":
            filters = applying.dropped(filters, wish)
    ruled_out = any(wish.role == "kind" and wish.stance == "avoid" for wish in wishes)
    if ruled_out and not (kind_categories(filters) or any(wish.role in ("kind", "name") for wish in wanted)):
        filters = (*applying.department(kind_categories(base)), *filters)  # what stands beside that kind
    return filters, wanted


def _in_context(wish: Wish, base: Filters, filters: Filters, *, only: bool) -> Wish:
    """What came before can turn a stance round."""
    excluded = applying.is_excluded(filters, wish)
    if wish.stance == "want" and excluded and not only:
        return changed(wish, stance="allow")
    after_exclusion = bool(base) and base[-1].side == "excluded" and not is_who(base[-1])
    chosen = any(old.side == "wanted" and old.key in wish.keys for old in base)
    continues = after_exclusion and base[-1].key in wish.keys and wish.role == "plain"
    if wish.stance == "also" and continues and not (chosen or excluded):
        return changed(wish, stance="avoid")  # "no black", then "navy too"
    return wish


def _rules_out(wish: Wish, filters: Filters, wanted: list[Wish]) -> bool:
    if wish.stance == "drop":  # a flag that was never set: "needs no assembly"
        is_flag = bool(wish.options[0]) and wish.options[0][0].value is True
        return is_flag and not any(one.key in wish.keys for one in filters)
    if wish.stance != "avoid":
        return False
    # "Not formal, casual" needs no exclusion, but "shoes, no boots" does.
    outdone = wish.role in ("kind", "style", "who") and any(
        (other.role, other.keys) == (wish.role, wish.keys) for other in wanted
    )
    return not outdone or _is_part_of(wish, wanted)


def _is_part_of(avoided: Wish, wanted: list[Wish]) -> bool:
    labels = kind_categories(avoided.options[0])
    if not labels:
        return avoided.role == "kind"
    kinds = (wish.options[0][0] for wish in wanted if wish.role == "kind")
    return any(one.key == "category" and applying.narrowed(labels, one) for one in kinds)

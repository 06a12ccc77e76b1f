"""What one wish does to a set of filters. No counting happens here."""

from advisor.language.filtering import category_filter
from advisor.language.knowledge import knowledge, lemmas
from advisor.language.lexicon import lexicon
from advisor.language.reading import Option, Wish
from advisor.language.scene import kind_categories
from advisor.searching.describing import is_kind, is_who
from advisor.searching.filing import parent, places
from catalog.filters import Filter, Side, same
from catalog.schema import schema
from catalog.text import fold
from shop.visit.refining import Filters, with_filter, without

SIDES: dict[str, Side] = {"@minimum": "lower", "@maximum": "upper"}


def negated(one: Filter) -> Filter:
    if isinstance(one.value, bool):
        return one.model_copy(update={"value": not one.value})
    flipped = Filter.of(one.key, one.values, exclude=one.side == "wanted", label=one.label)
    return flipped.model_copy(
        update={"aspect": one.aspect if is_who(one) else "name" if one.titles_only else ""}
    )


def released(filters: Filters, key: str) -> Filters:
    keys = lexicon().keys
    if key in SIDES:
        return without(filters, "price", side=SIDES[key])
    if key in ("color", keys.color and keys.color.key):
        return tuple(
            f for f in filters if f.key not in (key, keys.accent and keys.accent.key) and f.aspect != "color"
        )
    if key == "category":  # "any type" frees the most specific choice
        narrow = [
            f for f in filters if f.key != "category" and (f.aspect in ("kind", "style") or "type" in f.key)
        ]
        return (
            tuple(f for f in filters if f not in narrow)
            if narrow
            else tuple(f for f in filters if not is_kind(f))
        )
    return tuple(f for f in filters if f.key != key and f.aspect != key)


def varied(filters: Filters, key: str) -> Filters:
    """'Another colour': anything but the present one."""
    for old in filters:
        if old.key == key and old.side == "wanted" and not isinstance(old.values[0], float):
            return with_filter(filters, negated(old), replace=True)
    return without(filters, key)


def dropped(filters: Filters, wish: Wish) -> Filters:
    for option in wish.options:
        for one in option[-1:]:
            filters = without(filters, one.key, one.values, one.side if one.is_bound else "wanted")
    return filters


def avoided(filters: Filters, wish: Wish) -> Filters:
    """A word that fits several keys is ruled out on each, by its narrowest reading there."""
    options = wish.options[:1] if wish.role == "who" else wish.options
    possible = [*options[:1], *(option for option in options[1:] if not _is_void(option))]
    lasts = [option[-1] for option in possible if option and not option[-1].is_bound]
    by_key = {one.key: one for one in reversed(lasts)}
    for one in reversed(by_key.values()):
        filters = with_filter(filters, negated(one), replace=True)
    return filters


def _is_void(option: Option) -> bool:
    """A category with a value that none of its products has."""
    labels = kind_categories(option[:-1])
    return bool(labels) and bool(found := places(option[-1])) and found.isdisjoint(labels)


def is_excluded(filters: Filters, wish: Wish) -> bool:
    """By the shopper, and not only as what came with a kind or a name."""
    filters = tuple(one for one in filters if one.aspect not in ("kind", "series"))
    offered = [option[-1] for option in wish.options if option and option[-1].side == "wanted"]
    return wish.role != "who" and any(
        without(filters, one.key, one.values, "excluded") != filters for one in offered
    )


def allowed(filters: Filters, wish: Wish) -> Filters | None:
    """'Black is fine too' lifts an exclusion, or widens a choice. None: it is simply a wish."""
    offered = [option[-1] for option in wish.options if option]
    lifted = filters
    for one in offered:
        lifted = without(lifted, one.key, one.values, "excluded")
    if lifted != filters:
        return lifted
    if wish.role == "who" and (wish.stance == "also" or any(map(is_who, filters))):
        return tuple(f for f in filters if not is_who(f))
    for one in offered:
        if one.key != "text" and any(old.key == one.key and old.side == "wanted" for old in filters):
            return with_filter(filters, one, replace=False)
    return None


def for_anyone(filters: Filters) -> Filters:
    """Before a change of audience, widen categories that are named after one."""

    def widened(one: Filter) -> Filter:
        labels = kind_categories([one])
        grouped = labels and all(set(lemmas(label)) & knowledge().people.keys() for label in labels)
        twins = lexicon().kinds.for_anyone(labels) if grouped else set()
        return (
            category_filter(twins, one.label or " ".join(labels[0].split()[1:]), one.aspect)
            if twins - set(labels)
            else one
        )

    return tuple(map(widened, filters))


def _within(label: str, others: list[str]) -> bool:
    return any(fold(other) in (fold(label), *schema().above(label)) for other in others)


def narrowed(current: list[str], offered: Filter) -> list[str]:
    labels = [str(value) for value in offered.values]
    return list(
        dict.fromkeys(
            [*(c for c in current if _within(c, labels)), *(c for c in labels if _within(c, current))]
        )
    )


def wanted(filters: Filters, base: Filters, wish: Wish, option: Option, *, keep_kind: bool) -> Filters | None:
    """`base` are the filters from before this message. None: this reading doesn't go with the others."""
    had = kind_categories(filters)
    filters = tuple(f for f in filters if f not in base or not _gives_way(f, wish, option, keep_kind))
    if wish.role != "kind" and not kind_categories((*filters, *option)):
        filters = (*filters, *department(had))  # another style of the same things
    for one in option:
        current = kind_categories(filters)
        if one.key == "category" and one.aspect != "who" and current:
            labels = narrowed(current, one)
            if not labels and wish.role != "kind":
                # "Ski boots", then "she snowboards": the same thing for another sport.
                earlier = current == kind_categories(base)
                labels = sorted(lexicon().kinds.siblings(current, map(str, one.values))) if earlier else []
                if not labels:
                    return None
            if labels and set(labels) != set(one.values):
                old = next(f for f in filters if f.key == "category" and is_kind(f))
                one = old if set(labels) == set(current) else category_filter(labels, "", old.aspect)  # noqa: PLW2901
        filters = filters if one in filters else with_filter(filters, one, replace=True)
    return filters


def department(labels: list[str]) -> Filters:
    above = parent(labels)
    return (category_filter([above], ""),) if above and not lexicon().kinds.is_everything({above}) else ()


def _is_beside(exclusion: Filter, labels: list[str]) -> bool:
    """Whether it rules out another category, or a value of a key that these categories don't have."""
    key = schema().keys.get(exclusion.key)
    if not (labels and key and key.values) or is_who(exclusion):
        return False
    every = Filter.of(key.key, (value.label for value in key.values.values()))
    return places(exclusion if key.key == "category" else every).isdisjoint(labels)


def _gives_way(old: Filter, wish: Wish, option: Option, keep_kind: bool) -> bool:
    """On a change, release all that the old word set."""
    if wish.role == "who":
        return is_who(old)
    if old.side == "excluded" and old.aspect in ("kind", "series"):  # it came with a kind or a name
        return (wish.role == "kind" and not keep_kind) or (wish.role, old.aspect) == ("name", "series")
    if old.side != "wanted":
        return old.side == "excluded" and wish.role == "kind" and _is_beside(old, kind_categories(option))
    aspects = {one.aspect for one in option} | ({"name"} if wish.role == "name" else set())
    if aspects & {"style", "use"} and old.aspect in ("style", "use") and old.key in wish.keys:
        return (
            not any(same(a, b) for one in option for a in one.values for b in old.values)
            or old.key != option[-1].key
        )
    if wish.role == "kind":
        if old.aspect == "use" and old.key == option[0].key == "category":
            return not narrowed(kind_categories([old]), option[0])  # the sport says which of the kind
        return (
            (is_kind(old) and not keep_kind)
            or old.aspect == "use"
            or (old.aspect == "name" and not keep_kind)
        )
    if old.key == "text" and old.aspect and old.aspect != "kind":
        color = lexicon().keys.color
        return old.aspect in aspects or (
            old.aspect == "color" and color is not None and color.key in wish.keys
        )
    return False

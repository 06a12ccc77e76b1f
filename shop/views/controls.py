"""The listing's buttons and forms, and the commands that they stand for."""

from django.http import QueryDict

from catalog.filters import Filter, FilterError, Operator, as_text, checked
from catalog.schema import schema
from catalog.text import fold
from shop.advice import Sentence, advisor
from shop.errors import Refused
from shop.views.address import filter_from, search_words
from shop.views.undo import undoing
from shop.visit import commands as c
from shop.visit.values import Search, VisitState

REMOVALS, MOST_REMOVALS = "\t\t", 8
"""What parts the filters that one button removes."""
_ENDS: dict[str, Operator] = {"min": ">=", "max": "<="}


def commands_for(form: QueryDict, state: VisitState) -> list[c.Command]:
    try:
        return _commands(form, state)
    except FilterError as error:
        raise Refused("bad_filter", str(error)) from error


def _commands(form: QueryDict, state: VisitState) -> list[c.Command]:
    active = state.search
    if "add" in form:
        name, _, value = form.get("add", "").partition("=")
        return _adding(checked(filter_from(name, [value]), schema()), active)
    if "remove" in form:
        return [_removing(one) for one in form.get("remove", "").split(REMOVALS, MOST_REMOVALS)]
    if "range" in form:
        return _ranging(form, active)
    if "q" in form:
        return _searching(search_words(form.get("q", "")), active)
    if "sort" in form:
        return [c.SetSort(sort=form.get("sort", ""))]
    if "clear" in form:
        return [c.ClearFilters()]
    if "undo" in form:
        return [undoing(state, "search")]
    raise Refused("bad_event", "The form names no change to the search.")


def _removing(removal: str) -> c.RemoveFilter:
    name, _, listed = removal.partition("=")
    named, values = filter_from(name, [listed]), tuple(listed.split("\t")) if listed else ()
    if not all(value.isprintable() for value in values):
        raise FilterError("A filter's value takes printable characters.")
    return c.RemoveFilter(key=named.key, side=named.side, values=values)


def _searching(typed: str, active: Search) -> list[c.Command]:
    """The filters that earlier words set go with them. Others stay, unless the new words choose afresh."""
    read = advisor().read_search(typed) if typed != active.text else Sentence(text=typed)
    chosen = {one.key for one in read.filters if one.side == "wanted"}
    old = [
        one
        for one in active.filters
        if (one.by == "search" and typed != active.text) or (one.side == "wanted" and one.key in chosen)
    ]
    return [
        c.SetText(text=read.text),
        *([c.Refine(remove=tuple(old))] if old else []),
        *(c.AddFilter(filter=one.model_copy(update={"by": "search"})) for one in read.filters),
        *([c.SetSort(sort=read.sort)] if read.sort else []),
    ]


def _adding(new: Filter, active: Search) -> list[c.Command]:
    """A category takes the place of those above and below it: beside them it would change nothing."""
    commands: list[c.Command] = [c.AddFilter(filter=new)]
    if (new.key, new.side) == ("category", "wanted"):
        known, name = schema(), as_text(new.values[0])
        held = [
            as_text(v)
            for one in active.filters
            if one.key == "category" and one.aspect != "who"
            for v in one.values
        ]
        related = tuple(
            old for old in held if fold(old) in known.above(name) or fold(name) in known.above(old)
        )
        if related:
            commands.append(c.RemoveFilter(key="category", values=related, side="wanted"))
    return commands


def _ranging(form: QueryDict, active: Search) -> list[c.Command]:
    key, commands, numbers = form.get("range", ""), list[c.Command](), []
    for end, operator in _ENDS.items():
        bound = Filter(key=key, operator=operator, value=form.get(end, "").strip())
        old = next((one for one in active.filters if (one.key, one.side) == (key, bound.side)), None)
        if bound.value:
            bound = checked(bound, schema())
            numbers.append(bound.number)
            if old is None or round(old.number, 2) != bound.number:  # an untouched 'under' stays 'under'
                commands.append(c.AddFilter(filter=bound))
        elif old:
            commands.append(c.RemoveFilter(key=key, side=bound.side))
    if numbers != sorted(numbers):
        raise FilterError("The lower end of a range cannot be above its upper end.")
    return commands

"""A search as the listing's address, and back. docs/storefront.md lists the parameters."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from catalog.filters import Filter, FilterError, Operator, Scalar, as_text, checked
from catalog.schema import schema
from catalog.search import RELEVANCE, check_sort
from shop.visit.commands import LAST_PAGE, LONGEST_QUERY, OpenSearch
from shop.visit.dispatch import MOST_FILTERS
from shop.visit.refining import signature
from shop.visit.values import Search

LONGEST_LABEL = 200
EVERYTHING = "all"  # the query of a search with nothing in it, since the bare address is the home page

_BOUNDS: dict[str, Operator] = {"min": ">=", "max": "<=", "over": ">", "under": "<"}
_WORDS = {operator: word for word, operator in _BOUNDS.items()}
# The word in front keeps a merchant's key called 'page' or 'sort' apart from ours.
_PARAMETER = re.compile(r"(is|not|min|max|over|under)\d{0,2}\.(.+)")


@dataclass(frozen=True)
class Reading:
    search: Search
    problems: list[str]
    """What the address asked for in vain. The rest of it still holds."""


def word_for(one: Filter) -> str:
    return _WORDS.get(one.operator) or ("not" if one.side == "excluded" else "is")


def spelled(value: Scalar) -> str:
    """Numbers keep every digit, or a converted measure would come back as another filter."""
    return repr(value).removesuffix(".0") if isinstance(value, float) else as_text(value)


def address_of(search: Search) -> str:
    pairs = [("q", search.text)] if search.text else []
    seen = Counter[tuple[str, str]]()
    for one in search.filters:
        word = word_for(one)
        seen[word, one.key] += 1
        name = f"{word}{seen[word, one.key] if seen[word, one.key] > 1 else ''}.{one.key}"
        pairs += [(name, spelled(value)) for value in one.values]
        if one.label:
            pairs.append((f"label.{name}", one.label))
        if one.aspect not in ("", one.key):
            pairs.append((f"aspect.{name}", one.aspect))
    if search.sort != RELEVANCE:
        pairs.append(("sort", search.sort))
    if search.page > 1:
        pairs.append(("page", str(search.page)))
    return f"{_path()}?{urlencode(pairs) or EVERYTHING}"


@cache
def _path() -> str:
    return reverse("listing")


def is_home(query: QueryDict) -> bool:
    """Whether it asks for no listing. A campaign's tracking parameters don't."""
    return not any(name in ("q", "sort", "page", EVERYTHING) or _PARAMETER.fullmatch(name) for name in query)


def address_with(key: str, value: str) -> str:
    return address_of(Search(filters=(Filter(key=key, value=value),)))


def filter_from(name: str, values: list[str]) -> Filter:
    """The unchecked filter that a parameter such as 'not.color' stands for."""
    found = _PARAMETER.fullmatch(name)
    if found is None or not name.isprintable():
        raise FilterError(f"There is no filter called {name[:50]!r}.")
    word, key = found.groups()
    if word in _BOUNDS:
        return Filter(key=key, operator=_BOUNDS[word], value=values[-1])
    return Filter.of(key, values, exclude=word == "not")


def _notes(query: QueryDict, name: str) -> dict[str, str]:
    notes = {field: query.get(f"{field}.{name}", "") for field in ("label", "aspect")}
    return {field: text for field, text in notes.items() if text.isprintable() and len(text) <= LONGEST_LABEL}


def search_words(text: str) -> str:
    text = " ".join(text.replace("\0", " ").split())
    if len(text) > LONGEST_QUERY:
        raise FilterError(f"A search can be at most {LONGEST_QUERY} characters long.")
    return text


def read(query: QueryDict) -> Reading:
    known, filters, problems = schema(), [], []
    names = [name for name in query if _PARAMETER.fullmatch(name)]
    if len(names) > MOST_FILTERS:
        problems.append(f"A search holds at most {MOST_FILTERS} filters.")
    for name in names[:MOST_FILTERS]:
        try:
            given = filter_from(name, query.getlist(name)).model_copy(update=_notes(query, name))
            filters.append(checked(given, known))
        except FilterError as error:
            problems.append(str(error))
    try:
        text = search_words(query.get("q", ""))
    except FilterError as error:
        text = ""
        problems.append(str(error))
    try:
        check_sort(sort := query.get("sort") or RELEVANCE, known)
    except FilterError as error:
        sort = RELEVANCE
        problems.append(str(error))
    page = query.get("page") or "1"
    if not (re.fullmatch("[0-9]{1,9}", page) and 1 <= int(page) <= LAST_PAGE):
        page = "1"
        problems.append(f"A page is a whole number from 1 to {LAST_PAGE:,}.")
    return Reading(Search(text=text, filters=tuple(filters), sort=sort, page=int(page)), problems)


def same_but_for_page(one: Search, other: Search) -> bool:
    return (signature(one.filters), one.text, one.sort) == (signature(other.filters), other.text, other.sort)


def opening(search: Search) -> OpenSearch:
    return OpenSearch(text=search.text, filters=search.filters, sort=search.sort, page=search.page)

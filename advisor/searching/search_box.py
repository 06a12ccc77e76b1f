"""Reads filters from a sentence in the search box. What is in doubt stays words, since nobody can ask."""

from collections.abc import Sequence

from advisor.language.filtering import text_filter
from advisor.language.message import Message
from advisor.language.reader import parse, read
from advisor.language.reading import REDUCTION, Request, Wish
from advisor.language.scene import Scene
from advisor.language.words.span import Span, places_of
from advisor.searching.choosing import Chooser
from catalog.search import count_each, is_title
from shop.advice import Sentence
from shop.visit.commands import LONGEST_QUERY
from shop.visit.refining import Filters
from shop.visit.values import VisitState

KEPT = 0.8
"""A guess must keep this share of the matches that have its words in their titles."""


def sentence(text: str) -> Sentence:
    as_typed, fresh = Sentence(text=text), VisitState()
    if len(text.split()) < 2 or is_title(text):
        return as_typed
    searching = read(text, fresh).searching
    if searching is None or len(searching.requests) != 1:
        return as_typed
    [request], message = searching.requests, parse(text, Scene(fresh))
    sort = "" if request.sort == REDUCTION else request.sort
    plain = [wish for wish in request.wishes if _is_plain(wish, message)]
    rest = _rest(message, plain, sort)
    usable = [wish for wish in plain if _loses_nothing(wish, plain, rest)]
    # What was said in so many words holds even if it leaves nothing: the page then says so.
    stated = [wish for wish in usable if _is_stated(wish, message)]
    guesses = [wish for wish in usable if wish not in stated]
    if not _chosen(guesses, _rest(message, usable, sort)).count:
        usable = stated
    rest = _rest(message, usable, sort)
    filters = _chosen(usable, rest).filters
    return Sentence(text=rest[:LONGEST_QUERY], filters=filters, sort=sort) if filters or sort else as_typed


def _chosen(wishes: Sequence[Wish], rest: str) -> Chooser:
    chooser = Chooser((), rest)
    chooser.apply(Request(wishes=tuple(wishes)), (), ())
    return chooser


def _span(wish: Wish, message: Message) -> Span | None:
    words = wish.words.split()
    spans = (Span.ahead(place, len(words)) for place in message.whole.places)
    return next((span for span in spans if message.words(span) == words), None)


def _is_stated(wish: Wish, message: Message) -> bool:
    span = _span(wish, message)
    return wish.stance == "avoid" or bool(span and message.has_limit(span))


def _is_plain(wish: Wish, message: Message) -> bool:
    if wish.soft or wish.stance not in ("want", "avoid") or not _span(wish, message):
        return False
    if _is_stated(wish, message):
        return True
    keys = {one.key for one in wish.options[0]}  # the ranking makes more of words than a `text` filter does
    return wish.role in ("plain", "who", "kind") and keys.isdisjoint(("text", "price"))


def _loses_nothing(wish: Wish, among: Sequence[Wish], rest: str) -> bool:
    filters: Filters = _chosen([wish], rest).filters
    if not filters or wish.stance == "avoid" or any(map(str.isdigit, wish.words)):
        return bool(filters)
    others = _chosen([other for other in among if other != wish], rest).filters
    titled = (*others, text_filter([wish.words], "", "name"))
    before, after = count_each([titled, (*titled, *filters)], rest)
    return after >= KEPT * before


def _rest(message: Message, taken: Sequence[Wish], sort: str) -> str:
    """The words that are left, less the small ones that led up to what was taken."""
    spans = [span for wish in taken if (span := _span(wish, message))]
    spans += [one.span for one in message.graded if sort]
    gone = places_of([*spans, *(one.span for one in message.mentions if one.sense.is_someone)])

    def is_small(place: int) -> bool:
        telling = message.is_telling(place) or message.tokens[place].is_figure
        return message.role_at(place) == "key" or not (telling or message.mention_at(place))

    for place in reversed(message.whole.places):
        if is_small(place) and (place + 1 in gone or place + 1 == message.whole.end):
            gone.add(place)
    left = [place for place in message.whole.places if place not in gone]
    first = next((spot for spot, place in enumerate(left) if not is_small(place)), len(left))
    return " ".join(map(message.word, left[first:]))

"""Reads filters from a sentence in the search box. What is in doubt stays words, since nobody can ask."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from advisor.language.filtering import text_filter
from advisor.language.knowledge import lemmas
from advisor.language.message import Message
from advisor.language.reader import parse, read
from advisor.language.reading import REDUCTION, Request, Wish
from advisor.language.scene import Scene
from advisor.language.words.span import Span, places_of
from advisor.searching.choosing import Chooser
from catalog.search import count_each, is_title
from catalog.text import words
from shop.advice import Sentence
from shop.visit.commands import LONGEST_QUERY
from shop.visit.refining import Filters
from shop.visit.state import changed
from shop.visit.values import VisitState

KEPT = 0.8
"""A guess must keep this share of the matches that have its words in their titles."""
SHORT = 3
_REQUEST = "show me "  # whatever is typed in the box is a search, however it may sound
_MINUS = re.compile(r"(?<=\s)-(?=[^\W\d])")


def sentence(text: str) -> Sentence:
    as_typed, fresh, said = Sentence(text=text), VisitState(), _MINUS.sub("not ", text)
    if len(said.split()) < 2 or is_title(said):
        return as_typed
    said = _REQUEST + said
    searching = read(said, fresh).searching
    if searching is None or not searching.requests:
        return as_typed
    request, message = searching.requests[-1], parse(said, Scene(fresh))
    sort = "" if request.sort == REDUCTION else request.sort
    plain = [wish for wish in request.wishes if _is_plain(wish, message)]
    if len(searching.requests) > 1:  # one grid shows them all, so the kinds stay words
        plain = [wish for wish in plain if _is_stated(wish, message)]
    plain += _ruled_out(message, plain)
    rest = _rest(said, message, plain, sort)
    usable = [wish for wish in plain if _loses_nothing(wish, plain, rest)]
    # What was said in so many words holds even if it leaves nothing: the page then says so.
    stated = [wish for wish in usable if _is_stated(wish, message)]
    guesses = [wish for wish in usable if wish not in stated]
    if not _chosen(guesses, _rest(said, message, usable, sort)).count:
        usable = stated
    rest = _rest(said, message, usable, sort)
    filters = _chosen(usable, rest).filters
    return Sentence(text=rest[:LONGEST_QUERY], filters=filters, sort=sort) if filters or sort else as_typed


def _ruled_out(message: Message, taken: Sequence[Wish]) -> Iterator[Wish]:
    """Keeps out of titles the words after 'not' that no value stands for: left in, they would be sought."""
    valued = places_of(span for one in taken if "category" not in one.keys and (span := _span(one, message)))
    for cue in message.cues.all("avoid"):
        if message.cues.overlapping("not_a_negation", cue):
            continue
        place = next((at for at in range(cue.end, cue.end + 3) if message.is_content(at)), cue.end)
        if is_title(message.text(Span(cue.start, place + 1))):  # "no drill" may be what it is called
            continue
        while message.is_content(place) and message.role_at(place) != "key":
            mention = message.mention_at(place)
            span = mention.span if mention else Span.at(place)
            if not (place in valued or message.graded_in(span)):
                name = message.text(span)
                yield Wish(words=name, options=((text_filter([name], "", "name"),),), stance="avoid")
            if message.after(span) not in ("and", "or", "nor"):
                break
            place = span.end + 1


def _chosen(wishes: Sequence[Wish], rest: str) -> Chooser:
    chooser = Chooser((), rest)
    chooser.apply(Request(wishes=tuple(changed(wish, soft=False) for wish in wishes)), (), ())
    return chooser


def _span(wish: Wish, message: Message) -> Span | None:
    spans = (Span.ahead(place, len(wish.words.split())) for place in message.whole.places)
    return next((span for span in spans if message.text(span) == wish.words), None)


def _is_stated(wish: Wish, message: Message) -> bool:
    span = _span(wish, message)
    return wish.stance == "avoid" or bool(span and message.has_limit(span))


def _is_plain(wish: Wish, message: Message) -> bool:
    if not (wish.stance == "avoid" or (wish.stance == "want" and not wish.soft)) or not _span(wish, message):
        return False
    if _is_stated(wish, message):
        return True
    keys = {one.key for one in wish.options[0]}  # the ranking makes more of words than a `text` filter does
    if wish.role == "kind" and is_title(wish.words):
        named = " ".join(str(value) for one in wish.options[0] for value in one.values)
        if not set(lemmas(wish.words)) <= set(lemmas(named)):  # a broader category would lose the detail
            return False
    return wish.role in ("plain", "who", "kind") and keys.isdisjoint(("text", "price"))


def _loses_nothing(wish: Wish, among: Sequence[Wish], rest: str) -> bool:
    filters: Filters = _chosen([wish], rest).filters
    if not filters or wish.stance == "avoid" or any(map(str.isdigit, wish.words)):
        return bool(filters)
    others = _chosen([other for other in among if other != wish], rest).filters
    titled = (*others, text_filter([wish.words], "", "name"))
    before, after = count_each([titled, (*titled, *filters)], rest)
    return after >= KEPT * before


def _rest(said: str, message: Message, taken: Sequence[Wish], sort: str) -> str:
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
    return _as_spelt([message.word(place) for place in left[first:]], said)


def _as_spelt(read_as: Sequence[str], said: str) -> str:
    """The reader cuts '1/2' apart and mends slips; the ranking wants them as they were typed."""
    chunks = said.split()
    typed = [(word, place) for place, chunk in enumerate(chunks) for word in words(chunk)]
    found: dict[int | str, str] = {}
    for word in filter(words, read_as):
        slips = int(word.isalpha() and len(word) > SHORT)
        near = process.extractOne(word, [one for one, _ in typed], scorer=OSA.distance, score_cutoff=slips)
        if near:
            found[typed[near[2]][1]] = chunks[typed[near[2]][1]].strip(",.;")
        else:
            found[word] = word
    return " ".join(found.values())

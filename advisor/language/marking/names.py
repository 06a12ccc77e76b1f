"""Finds the names of particular products in a message."""

from collections.abc import Callable, Collection, Container, Iterable

from advisor.language.filtering import mention_filter, text_filter
from advisor.language.knowledge import FUNCTION_WORDS, VAGUE, knowledge
from advisor.language.message import Mention, Message, Name
from advisor.language.sense import Role, Sense
from advisor.language.words import english
from advisor.language.words.span import Span
from catalog.text import singular
from catalog.vocabulary import Entry

MOST_CANDIDATES = 50
MOST_EXAMINED = 1000
LONGEST_NAME = 20
# What the catalog itself explains; a title can't take these words for its own.
_FIRM: tuple[Role, ...] = ("kind", "everything", "brand", "color", "who", "style", "size", "value", "key")


def find_names(message: Message, nearby: Collection[str]) -> None:
    """`nearby` are the refs in front of the shopper, which a short name is enough for."""
    place = 0
    while place < len(message.tokens):
        name = _work_at(message, place)
        if name is None and _can_start(message, place):
            name = _name_at(message, place, nearby)
        if name:
            message.names.append(name)
            _claim(message, name)
        place = name.span.end if name else place + 1


def _word(message: Message, place: int) -> str:
    return singular(message.word(place))


def _holders(message: Message, place: int, among: set[int] | None = None) -> set[int]:
    words, word = message.lexicon.vocabulary, _word(message, place)
    titled, filed = words.titled.get(word, set()), words.filed.get(word, set())
    return titled | filed if among is None else (among & titled) | (among & filed)


def _paired(message: Message, place: int) -> bool:
    """Whether some title has this word and the next side by side."""
    return (_word(message, place), _word(message, place + 1)) in message.lexicon.vocabulary.pairs


def _work_at(message: Message, start: int) -> Name | None:
    """In a work's title, a colour or a kind says nothing of the product: 'The Red Shoes' is a book."""
    for end in range(min(start + LONGEST_NAME, len(message.tokens)), start + 1, -1):
        span = Span(start, end)
        entries = message.lexicon.works.get(tuple(_word(message, place) for place in span.places), [])
        if not (entries and message.mentions_in(span, *_FIRM)):
            continue
        only_describes = all(message.role_at(place) in set(_FIRM) - {"key"} for place in span.places)
        if not only_describes or message.tokens[end - 1].capital:
            return Name(span, tuple(span.places), tuple(entry.ref for entry in entries[:MOST_CANDIDATES]))
    return None


def _can_start(message: Message, place: int) -> bool:
    token, mention = message.tokens[place], message.mention_at(place)
    if mention and mention.span.start < place:
        return False
    if any(place in graded.span.places and graded.span.length > 2 for graded in message.graded):
        return False
    return token.is_word and (token.capital or token.text not in FUNCTION_WORDS)


def _carries_on(message: Message, place: int) -> bool:
    """A small word or a number belongs to a name only where a title has it just so."""
    token = message.tokens[place]
    if token.text in FUNCTION_WORDS:
        return _paired(message, place - 1)
    return token.number is None or _paired(message, place - 1) or message.role_at(place - 1) == "brand"


def _run(message: Message, start: int) -> tuple[Span, set[int]]:
    """How far the words from here all belong to one product, and which products those are."""
    holders, end = set[int](), start
    found = _holders(message, start)
    for place in range(start, min(start + LONGEST_NAME, len(message.tokens))):
        token = message.tokens[place]
        if place > start:
            found = _holders(message, place, found) if _carries_on(message, place) else set()
        if not found or not token.is_word:
            break
        if token.text not in FUNCTION_WORDS or (token.capital and place > start):
            holders, end = found, place + 1
    return Span(start, end), holders


def _name_at(message: Message, start: int, nearby: Collection[str]) -> Name | None:
    span, holders = _run(message, start)
    words = message.lexicon.vocabulary
    own = tuple(
        place
        for place in span.places
        if message.role_at(place) not in _FIRM
        and not holders.isdisjoint(words.titled.get(_word(message, place), ()))
    )
    if all(message.word(place) in FUNCTION_WORDS for place in own):
        return _whole_title(message, span, holders)
    if _is_other_phrase(message, span, own):
        return None
    entries = [words.entries[place] for place in sorted(holders)[:MOST_EXAMINED]]
    said = {_word(message, place) for place in span.places}
    whole = _said_whole(message, entries, said, own)
    exact = [entry for entry in whole if len(entry.title) > 1 and set(entry.title) <= said]
    if exact:
        longest = max(len(entry.title) for entry in exact)
        whole = [entry for entry in exact if len(entry.title) == longest]
    close = [entry for entry in entries if entry.ref in nearby]
    spelt_out = bool(exact) and span.length > 2 and any(map(message.is_telling, own))
    if not spelt_out and not _is_strong(message, span, own, whole=bool(whole), close=bool(close)):
        return None
    best = [entry for entry in whole if entry.ref in nearby] or whole or close or entries
    return Name(span, own, tuple(entry.ref for entry in best[:MOST_CANDIDATES]))


def _is_other_phrase(message: Message, span: Span, own: tuple[int, ...]) -> bool:
    """An amount, or the start of a longer mention."""
    numeric = message.tokens[span.start].number is not None
    if numeric and (message.role_at(span.start + 1) == "key" or not _paired(message, span.start)):
        return True
    return any(m.span.start <= own[-1] and m.span.end > span.end for m in message.mentions)


def _whole_title(message: Message, span: Span, holders: set[int]) -> Name | None:
    """A title made of the catalog's ordinary words is a name only when given in full, with capitals."""
    if sum(message.tokens[place].capital for place in span.places) < 2:
        return None
    said = {_word(message, place) for place in span.places} | knowledge().families.keys()
    entries = (message.lexicon.vocabulary.entries[place] for place in sorted(holders))
    refs = tuple(entry.ref for entry in entries if len(entry.title) > 1 and set(entry.title) - {"in"} <= said)
    return Name(span, (), refs[:MOST_CANDIDATES]) if refs else None


def _said_whole(message: Message, entries: list[Entry], said: set[str], own: tuple[int, ...]) -> list[Entry]:
    """Those whose titles hold nothing telling that was left unsaid."""
    named = {_word(message, place) for place in own}
    kinds, known = message.lexicon.kinds, knowledge()
    needless: tuple[Container[str], ...] = (
        *(said, kinds.by_head, kinds.by_modifier),
        *(known.people, known.families_of, known.kinds_called),
    )
    words = {word for entry in entries for word in entry.title}
    telling = {word for word in words if not any(word in table for table in needless)}
    return [
        entry
        for entry in entries
        if not named.isdisjoint(entry.title)
        and all(word in entry.brand.lower() for word in telling.intersection(entry.title))
    ]


def _is_strong(message: Message, span: Span, own: tuple[int, ...], *, whole: bool, close: bool) -> bool:
    """Whether it is meant as a name. `whole`: it is all of some title. `close`: it fits a nearby product."""
    tokens = [message.tokens[place] for place in own]
    if all(token.number is not None for token in tokens):
        return False
    free = [place for place in own if message.mention_at(place) is None]
    telling = [place for place in own if message.is_telling(place)]
    branded = bool(message.mentions_in(span, "brand"))
    definite = message.before(span) == "the"
    if any(token.capital and token.number is None for token in tokens):
        unexplained = free and any(token.lemma not in VAGUE for token in tokens)
        backed = definite or telling or message.mentions_in(span, "kind")
        return bool(unexplained or branded or (whole and backed))
    if branded and whole:
        return True
    if not telling:
        return False
    strange = any(english.frequency(message.word(p)) < english.RARE for p in telling if p in free)
    weighed = message.cues.has("comparing") and bool(message.mentions_in(span, "kind"))
    if strange or message.mentions_in(span, "foreign") or (whole and (definite or weighed)):
        return True
    phrase = any(place + 1 in own and _paired(message, place) for place in own)
    return bool(free) and (phrase or branded or (definite and close))


def _claim(message: Message, name: Name) -> None:
    """Each stretch of the name's own words becomes a mention, in place of what else it might have been."""
    for stretch in _runs(name.own, lambda _: True):
        phrases = _runs(stretch.places, lambda place: _paired(message, place))
        texts = [message.text(one) for one in phrases if not FUNCTION_WORDS.issuperset(message.words(one))]
        message.mentions = [m for m in message.mentions if not m.span.overlaps(stretch)]
        message.graded = [one for one in message.graded if not one.span.overlaps(stretch)]
        if option := tuple(text_filter([text], "", "name") for text in texts):
            option = (mention_filter(texts[0]),) if _is_character(message, name, stretch) else option
            message.put(Mention(stretch, Sense("name", message.text(stretch), (option,))))


def _is_character(message: Message, name: Name, stretch: Span) -> bool:
    """A name within a work's title, which other works may only have in their descriptions."""
    said, works = tuple(_word(message, place) for place in stretch.places), message.lexicon.works
    if len(said) != 2 or said in works or not FUNCTION_WORDS.isdisjoint(said):
        return False
    return _paired(message, stretch.start) and any(e.ref in name.refs for es in works.values() for e in es)


def _runs(places: Iterable[int], joins_next: Callable[[int], bool]) -> list[Span]:
    runs: list[Span] = []
    for place in places:
        if runs and runs[-1].end == place and joins_next(place - 1):
            runs[-1] = Span(runs[-1].start, place + 1)
        else:
            runs.append(Span.at(place))
    return runs

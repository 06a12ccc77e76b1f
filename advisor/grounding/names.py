"""Finds the products whose titles a phrase gives, whole or in part."""

import re
from dataclasses import dataclass

from advisor.language.filtering import mention_filter, text_filter
from advisor.language.frame import Clause
from advisor.language.knowledge import FUNCTION_WORDS, knowledge
from advisor.language.phrase import Phrase
from advisor.language.reading import Option
from advisor.language.sense import Role
from advisor.language.words import english
from catalog.search import coded
from catalog.text import fold, singular
from catalog.vocabulary import Entry

MOST_EXAMINED = 1000
_CODE = re.compile(r"(?<![\w$€£])(?=[\w./-]*\d)\w[\w./-]{2,40}\w")
_LONG_NUMBER = 6
# What the catalog itself explains; a title can't take these words for its own.
_FIRM: tuple[Role, ...] = ("kind", "everything", "brand", "color", "who", "style", "size", "value", "key")


@dataclass(frozen=True)
class Name:
    entries: list[Entry]
    """The products that it fits best."""
    own: tuple[int, ...]
    """The places of the words that only a title explains."""
    exact: bool
    """Whether it gives all of a title."""
    strong: bool
    """Whether it can hardly be anything but a name."""


def code_in(clause: Clause) -> str:
    """A product's SKU, barcode or maker's number. Not a limit or a count, nor a short number in prose."""
    for found in _CODE.finditer(clause.text):
        start = clause.start + found.start()
        taken = any(
            one.start <= start < one.end for one in clause.having("max", "min", "total", "age", "qty")
        )
        announced = re.search(
            r"(?i)^\W*$|\b(?:sku|code|part|number|no|ref|item|model)\W*$", clause.text[: found.start()]
        )
        plain = len(found[0]) < _LONG_NUMBER and not re.search(r"[^\W\d]", found[0])
        if (announced or not (taken or plain)) and coded(found[0]):
            return found[0]
    return ""


def name_in(phrase: Phrase) -> Name | None:
    known = phrase.lexicon.vocabulary
    if refs := coded(phrase.typed) if _CODE.fullmatch(phrase.typed) else ():
        return Name([known.by_ref[ref] for ref in refs if ref in known.by_ref], (), exact=True, strong=True)
    said = {place: singular(token.text) for place, token in enumerate(phrase.tokens) if token.is_word}
    for place in list(said)[:1]:
        if said[place] in ("the", "a", "an"):
            del said[place]
    if works := _works(phrase, said):
        return Name(works, tuple(said), exact=True, strong=True)
    # A title may spell out a number that the phrase has as a figure.
    typed = {singular(word) for word in re.findall(r"\w+", fold(phrase.typed))}
    spelled = {at for at, word in said.items() if phrase.tokens[at].is_figure and word not in typed}
    if spelled and phrase.language == "en" and any(token.capital for token in phrase.tokens):
        said = {place: word for place, word in said.items() if place not in spelled}
    holders: set[int] | None = None
    colors = {place for term in phrase.having("color") for place in term.places}
    # Colours go last, so that one which the product doesn't come in hides no name.
    for place, word in sorted(said.items(), key=lambda one: one[0] in colors):
        term, nobody = phrase.term_at(place), set[int]()
        titled, filed = known.titled.get(word, nobody), known.filed.get(word, nobody)
        found = titled | filed if holders is None else (holders & titled) | (holders & filed)
        describes = term is not None and term.role in _FIRM and not term.sense.weak
        if phrase.word(place) in FUNCTION_WORDS or (not found and (describes or _is_idle(phrase, place))):
            continue
        if not found:
            return None
        holders = found
    if not holders:
        return None
    entries = [known.entries[place] for place in sorted(holders)[:MOST_EXAMINED]]
    words = set(said.values()) | (typed if spelled else set())
    if "plus" in words:  # a function word elsewhere, but in a name it tells two models apart
        entries = [entry for entry in entries if "plus" in entry.title] or entries
    own = tuple(
        place
        for place, word in said.items()
        if not _is_firm(phrase, place) and not holders.isdisjoint(known.titled.get(word, ()))
    )
    exact = [entry for entry in entries if set(entry.title) <= words and (own or len(entry.title) > 1)]
    longest = max((len(entry.title) for entry in exact), default=0)
    exact = [entry for entry in exact if len(entry.title) == longest]
    telling = [place for place in own if phrase.word(place) not in FUNCTION_WORDS]
    itself = [entry for entry in entries if words.intersection(entry.subject)]
    best = exact or _said_whole(phrase, entries, words) or itself or entries
    return Name(best, own if telling else (), bool(exact), _is_strong(phrase, telling, exact=bool(exact)))


def _is_idle(phrase: Phrase, place: int) -> bool:
    return not phrase.is_telling(place) and phrase.tokens[place].number is None


def _is_firm(phrase: Phrase, place: int) -> bool:
    term = phrase.term_at(place)
    return term is not None and term.role in _FIRM


def _works(phrase: Phrase, said: dict[int, str]) -> list[Entry]:
    """In a work's title, a colour or a kind says nothing of the product: 'The Red Shoes' is a book."""
    works = phrase.lexicon.works.get(tuple(said.values()), [])
    only_describes = all(_is_firm(phrase, place) for place in said) and not phrase.having("key")
    return works if works and (not only_describes or phrase.tokens[max(said)].capital) else []


def _said_whole(phrase: Phrase, entries: list[Entry], said: set[str]) -> list[Entry]:
    """Those whose titles hold nothing telling that was left unsaid."""
    kinds, known = phrase.lexicon.kinds, knowledge()
    needless = (said, kinds.by_head, kinds.by_modifier, known.people, known.families_of, known.kinds_called)
    words = {word for entry in entries for word in entry.title}
    telling = {word for word in words if not any(word in table for table in needless)}
    return [e for e in entries if all(word in e.brand.lower() for word in telling.intersection(e.title))]


def _is_strong(phrase: Phrase, own: list[int], *, exact: bool) -> bool:
    tokens = [phrase.tokens[place] for place in own]
    if all(token.number is not None and not token.suffix for token in tokens):
        return exact and sum(token.capital for token in phrase.tokens) > 0 and len(phrase.tokens) > 1
    strange = any(
        english.frequency(phrase.word(place)) < english.RARE for place in own if place in phrase.loose
    )
    paired = any(place + 1 in own and _is_paired(phrase, place) for place in own)
    capital = any(token.capital for token in tokens)
    return exact or strange or capital or bool(phrase.having("brand")) or (paired and bool(phrase.loose))


def _is_paired(phrase: Phrase, place: int) -> bool:
    """Whether some title has this word and the next side by side."""
    return (singular(phrase.word(place)), singular(phrase.word(place + 1))) in phrase.lexicon.vocabulary.pairs


def as_option(phrase: Phrase, name: Name) -> Option:
    """A filter for each run of the name's own words."""
    runs: list[list[str]] = []
    for place in name.own:
        if place - 1 not in name.own or not _is_paired(phrase, place - 1):
            runs.append([])
        runs[-1].append(phrase.word(place))
    texts = [" ".join(run) for run in runs if not FUNCTION_WORDS.issuperset(run)]
    if name.exact and len(texts) > 1 and phrase.figures:  # the title may spell its number out
        return (text_filter([" ".join(name.entries[0].title)], phrase.typed, "name"),)
    works = (entry for entries in phrase.lexicon.works.values() for entry in entries)
    if len(name.own) == 2 and len(texts) == 1 and not name.exact and name.entries[0] in works:
        return (mention_filter(texts[0]),)  # a character, whom other works have only in their descriptions
    return tuple(text_filter([text], "", "name") for text in texts)

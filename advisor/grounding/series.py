"""Names such as 'Nimbus 7 Plus', which stand in the titles of a product and of all that is made for it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from advisor.goods.finding import excluding
from advisor.goods.kinds import goods
from advisor.grounding.part import Part
from advisor.language.filtering import mention_filter, text_filter
from advisor.language.frame import Span
from advisor.language.knowledge import FUNCTION_WORDS, knowledge, squash
from advisor.language.sense import Sense
from advisor.language.words import english
from catalog.filters import MOST_VALUES, Filter
from catalog.models import Trait
from catalog.text import singular, words
from catalog.vocabulary import Entry

LONGEST = 4
"""In words."""
SEVERAL = 2
_MARKED = re.compile(r"\d|[A-Z]\w* [A-Z]")
_JOINING = FUNCTION_WORDS - {"plus"}


def _is_marked(text: str) -> bool:
    """Whether it has a figure, two capitals, or a word that is a maker's name or no English."""
    brands = goods().vocabulary.schema.keys["brand"].values
    return bool(_MARKED.search(text)) or any(
        word in brands or not english.is_word(word) for word in words(text)
    )


def _is_noun(text: str) -> bool:
    return squash(text) in knowledge().kinds_called


def _is_kind(text: str) -> bool:
    """'Paint Sprayer' has capitals in titles, and things are made for it too."""
    last = singular(words(text)[-1])
    return not re.search(r"\d", text) and len(last) > 2 and goods().worded[last] > SEVERAL


def _holders(name: tuple[str, ...]) -> list[Entry]:
    known = goods().vocabulary
    return [known.entries[place] for place in known.with_words(name, tags=False)]


def _is_makers_own(name: tuple[str, ...]) -> bool:
    """Whether a maker's name and a noun are the name of its goods, and other makers' are for just those."""
    if len(name) != 2 or name[0] not in goods().vocabulary.schema.keys["brand"].values:
        return False
    named = [one for one in _holders(name) if name in pairwise(one.title)]
    others = [one for one in named if words(one.brand) != [name[0]] and name in pairwise(one.fits)]
    return len(others) > SEVERAL


def _name(text: str) -> tuple[str, ...]:
    """Its words, if it opens with a word, looks like a name, and goods are made for it."""
    name = tuple(map(singular, words(text)))
    shaped = len(name) > 1 and name[0].isalpha() and _JOINING.isdisjoint(name) and _is_marked(text)
    if not shaped or not goods().vocabulary.pairs.issuperset(pairwise(name)):
        return ()
    if (_is_noun(name[-1]) or _is_kind(text)) and not _is_makers_own(name):
        return ()
    pairs = set(pairwise(name))
    served = (one for one in _holders(name) if pairs <= {*pairwise(one.fits), *pairwise(one.purpose)})
    return name if len(list(islice(served, SEVERAL))) == SEVERAL else ()


def series_of(title: str) -> str:
    """The longest such name in a text, as it is written there."""
    found = list(re.finditer(r"[\w+]+", title)) if _is_marked(title) else []
    for length in range(LONGEST, 1, -1):
        for first, last in zip(found, found[length - 1 :], strict=False):
            said = title[first.start() : last.end()]
            if not re.search(r"[,(]| - ", said) and _name(said):
                return said
    return ""


def series_in(part: Part) -> Span | None:
    """The longest such name in the clause, as a wish."""
    said, clause = series_of(part.clause.text), part.clause
    return Span(role="want", text=said, start=clause.start + clause.text.index(said)) if said else None


def series(text: str, *, itself: bool) -> Sense | None:
    """What bears this name and no longer one. `itself`: not what is made for it, if the store has it."""
    if not (name := _name(text)):
        return None
    holders, numbered = _holders(name), any(map(str.isdigit, text))  # with no figure it names a whole range
    longer = Counter(word for one in holders for word in _following(name, one))
    others = [f"{text} {word}" for word, count in sorted(longer.items()) if count >= SEVERAL and numbered]
    unwanted = [_unwanted("text", others, "series")] if others else []
    extras, own = ([one for one in holders if _is_extra(name, one) == extra] for extra in (True, False))
    kinds = Counter(label for one in extras for label in one.kinds)
    kinds -= Counter(label for one in own for label in one.kinds)
    if itself and kinds and own:
        served = goods().serving(words(text)[0])[:MOST_VALUES] if not any(one.fits for one in own) else []
        unwanted += [_unwanted(Trait.Key.FITS, served, "kind")] if served else []
        return Sense("kind", text, ((excluding(kinds), *unwanted, text_filter([text], text, "kind")),))
    # In a list of what it fits, the first word stands only once: "for Nimbus 6, 6 Plus and 7 Plus".
    forms = [text, *([text.split(maxsplit=1)[1]] if numbered and len(name) > 2 and " " in text else [])]
    return Sense(
        "name", text, ((*unwanted, text_filter(forms, text, "name")), (*unwanted, mention_filter(text)))
    )


def _unwanted(key: str, values: Sequence[str], aspect: str) -> Filter:
    label = "accessories" if aspect == "kind" else ""
    return Filter.of(key, values, exclude=True, label=label).model_copy(update={"aspect": aspect})


def _is_extra(name: tuple[str, ...], entry: Entry) -> bool:
    served = "for" in entry.title and name[-1] not in entry.subject
    return served or not goods().accessories.isdisjoint(entry.kinds)


def _following(name: tuple[str, ...], entry: Entry) -> Iterator[str]:
    """The word that makes a longer name of it, where it is no noun for goods."""
    for at in range(len(name), len(entry.title)):
        word, rest = entry.title[at], " ".join(entry.title[at : at + 2])
        plain = word.isalpha() and word not in _JOINING and word in entry.fits
        if entry.title[at - len(name) : at] == name and plain and not any(map(_is_noun, (word, rest))):
            yield word

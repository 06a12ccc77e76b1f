"""What sort of thing a shopper's noun phrase asks for: a category of the merchant's, or else the kinds of
the products that it likely names. Only where words and meaning both find nothing is it not sold."""

import re
from collections.abc import Iterable
from dataclasses import replace

from advisor.goods.finding import LIKELY, NEAR, POSSIBLE, excluding, finder, kind_filter
from advisor.goods.kinds import SAME, goods, in_plural, likeness
from advisor.goods.names import other_names
from advisor.language.filtering import mention_filter
from advisor.language.keys import degrees
from advisor.language.knowledge import (
    ACCESSORIES,
    PACKAGING,
    PREPOSITIONS,
    QUALITIES,
    knowledge,
    lemma,
    lemmas,
    squash,
)
from advisor.language.lexicon import lexicon
from advisor.language.phrase import Phrase, Term
from advisor.language.reading import Option
from advisor.language.sense import HEADS, Sense
from advisor.language.words import english
from catalog.facets import facets
from catalog.filters import Filter
from catalog.schema import schema
from catalog.search import count_each
from catalog.text import fold, singular

LONGEST_NAME, MOST_WEIGHED = 3, 30
MANY = 0.25
_DESCRIBING = ("color", "brand", "who", "size", "value", "foreign")


def end_of_noun(phrase: Phrase) -> int:
    return next(
        (at for at, word in enumerate(phrase.words) if at and word in PREPOSITIONS), len(phrase.words)
    )


def head_of(phrase: Phrase) -> Term | None:
    """The term that says what sort of thing the phrase is, if the catalog or general knowledge has it."""
    end = end_of_noun(phrase)
    heads = [term for term in phrase.having(*HEADS) if term.places.start < end]
    if len(heads) > 1 and phrase.word(heads[0].places.stop) == "of" and heads[0].sense.word not in PACKAGING:
        return heads[0]
    last = heads[-1] if heads else None
    stray = last and any(
        last.places.stop <= at < end and english.is_noun(phrase.word(at)) for at in phrase.loose
    )
    if last is None or (stray and phrase.language == "en"):
        return None
    for purpose in (term for term in phrase.having(*HEADS) if term.places.start > end):
        turned = phrase.lexicon.sense(f"{purpose.sense.word} {last.sense.word}")  # "straps for watches"
        if turned and turned.role == "kind":
            return Term(range(last.places.start, purpose.places.stop), turned)
    return last


def sought(phrase: Phrase) -> Term | None:
    """The same, for a phrase that is known to ask for goods."""
    filed, places = head_of(phrase), _noun_group(phrase)
    if (
        not places
        or not goods().holders
        or _is_maker(phrase, places)
        or (filed and filed.role == "everything")
    ):
        return filed
    if filed and _is_shelf(filed) and _describe(phrase, range(places.start, filed.places.start), filed):
        return _shelved(filed)
    if named := _by_value(filed) if filed else _by_name(phrase, places[-1:]):
        return named
    if not filed and _is_no_noun(phrase, places[-1]):
        return None
    name, shelf = phrase.text_at(places), filed.sense if filed and filed.role == "kind" else None
    other = None if shelf and not shelf.ranks and shelf.categories else _by_other_name(name)
    found = _by_likelihood(phrase, places, other or shelf)
    if not (found and found.role == "kind") and (sense := other or _as_broader(name)):
        return Term(places, sense)
    return found or _unsold(phrase, places, filed)


def made_for(head: Term, phrase: Phrase, mains: Iterable[str]) -> Term:
    """'A base for it' is an umbrella base, where some bases are and 'it' is one of these kinds."""
    own, said = head.sense.options[:1], phrase.text_at(head.places)
    for main in mains if head.role == "kind" and len(head.places) == 1 and not head.sense.categories else ():
        name = f"{main} {said}"
        if (
            lemma(main) not in lemmas(said)
            and finder(name).best >= LIKELY
            and (option := finder(name).option())
        ):
            found, both = count_each([option, (*option, *own[0])])
            if both > found / 2:
                return Term(head.places, Sense("kind", name, (option,)))
    return head


def _noun_group(phrase: Phrase) -> range:
    """The last noun, with the words that lead up to it: 'kitchen sink' in 'a white kitchen sink'."""

    def is_naming(place: int) -> bool:
        term, token = phrase.term_at(place), phrase.tokens[place]
        described = term is not None and term.role in _DESCRIBING and not term.sense.weak
        # "Can" and "bit" are goods after "trash" and "drill".
        listed = token.is_word and goods().ending_in(
            phrase.text_at(range(max(place - (not token.is_content), 0), place + 1))
        )
        return bool(listed) or (
            not described and (phrase.is_telling(place) or (term is not None and term.role in HEADS))
        )

    naming = [place for place in range(end_of_noun(phrase)) if is_naming(place)]
    joined = bool(goods().called(phrase.text)) and "of" in phrase.words  # "chest of drawers"
    if not naming or "or" in phrase.words:
        return range(0)
    start = end = naming[-1]
    while end - start + 1 < LONGEST_NAME and (start - 1 in naming or (joined and start)):
        start -= 1
    while start < end and _is_wish(phrase, range(start, end + 1)):
        start += 1
    return range(start, end + 1)


def _is_wish(phrase: Phrase, places: range) -> bool:
    """Whether the first word is a wish of its own, such as a material, and no part of the kind's name."""
    token, term = phrase.tokens[places.start], phrase.term_at(places.start)
    if token.lemma in ("replacement", "spare"):
        return True
    valued = term is not None and term.role not in (*HEADS, "style") and bool(term.sense.options)
    plain = token.lemma in QUALITIES or english.is_plain_adjective(token.text)
    name, pair = phrase.text_at(places), tuple(map(singular, phrase.words[places.start : places.start + 2]))
    if (
        plain
        and token.lemma not in QUALITIES
        and token.text not in degrees()
        and pair in goods().vocabulary.pairs
    ):
        plain = False  # titles tell wet food from dry
    return (valued or plain or token.capital) and not (goods().ending_in(name) or goods().aliases(name))


def _is_maker(phrase: Phrase, places: range) -> bool:
    name = phrase.text_at(places)
    in_part = goods().ending_in(name) and fold(name) not in schema().keys["brand"].values  # "Acme Doors"
    return not in_part and any(one.places == places and not one.sense.weak for one in phrase.having("brand"))


def _is_no_noun(phrase: Phrase, place: int) -> bool:
    word = phrase.word(place)
    strange = phrase.language != "en" and not phrase.lexicon.mentions(word) and not english.is_word(word)
    return strange or (not goods().called(word) and (lemma(word) in QUALITIES or english.is_adjective(word)))


def _is_shelf(filed: Term) -> bool:
    """Whether the merchant files just this kind so. 'Hats & Scarves' holds more than hats."""
    sense = filed.sense
    if filed.role != "kind" or all(one.key == "text" for one in sense.options[0]):
        return False
    joined = (label for label in sense.categories if re.search(r"[&,/]| and ", label))
    return not goods().called(sense.word) or all(squash(label) == squash(sense.word) for label in joined)


def _describe(phrase: Phrase, places: range, filed: Term) -> bool:
    """Whether these words before a category's name are said of some of its products, or name no sort."""
    loose = [phrase.word(at) for at in places if english.is_noun(phrase.word(at)) and at in phrase.loose]
    return all(count_each([(*filed.sense.options[0], mention_filter(word)) for word in loose]))


def _shelved(filed: Term) -> Term:
    """The category, unless it holds accessories too, or much of its kind is filed elsewhere."""
    sense, option = filed.sense, filed.sense.options[0]
    shelves = ((label, lexicon().kinds.categories(squash(label))) for label in goods().called(sense.word))
    # A kind with a category of its own is one that the merchant keeps apart.
    labels = {label for label, own in shelves if not own or not own.isdisjoint(sense.categories)}
    department = any(fold(label) in schema().parents.values() for label in sense.categories)
    if not labels or not sense.categories or len(option) > 1 or sense.ranks:
        return filed
    named, extras = kind_filter(labels, sense.word), goods().made_for(sense.word)
    inside, own, every, mixed = count_each(
        [(*option, named), option, (named,), (*option, kind_filter(extras or {""}, sense.word))]
    )
    if every - inside <= max(MANY * own, 1) and (department or not mixed):
        return filed
    found = finder(sense.word).option(option, exact=True)
    if not found or found == option:
        return filed
    others = (found[:1] + one for one in sense.options[1:] if found[1:] == option)
    return replace(filed, sense=replace(sense, options=(found, *others)))


def _by_name(phrase: Phrase, places: range) -> Term | None:
    """A word of titles that is no word of the language names a model. What is made for that is left out."""
    known, name = goods(), phrase.text_at(places)
    word = singular(name)
    if (english.is_word(word) and not english.is_name(word)) or known.called(name) or len(word) < 4:
        return None
    titled = phrase.lexicon.kinds.in_titles([name], name)
    entries = [known.vocabulary.entries[place] for place in phrase.lexicon.kinds.titled(titled)]
    own = [
        one
        for one in entries
        if word not in one.fits and not (one.kinds and known.accessories >= {*one.kinds})
    ]
    unwanted = {label for one in entries for label in one.kinds} - {k for one in own for k in one.kinds}
    option = (excluding(unwanted), *titled) if unwanted else titled
    return Term(places, Sense("kind", name, (option,))) if own else None


def _by_likelihood(phrase: Phrase, places: range, filed: Sense | None) -> Term | None:
    """By as many of its words as some products bear out. The rest may make it a thing that isn't sold."""
    for core in (range(start, places.stop) for start in places):
        name = phrase.text_at(core)
        shelf = filed.options[0] if filed else ()
        # Meaning alone would take any tank for a scuba tank.
        worded = phrase.lexicon.mentions(phrase.text_at(core[:-1])) or goods().called(name)
        least = POSSIBLE if shelf or goods().called(name) else LIKELY
        option = finder(name).option(shelf) if worded and finder(name).best >= least else ()
        if not option and len(core) > 1 and (near := finder(name).namesakes()):
            option = (kind_filter(near, name),)
        if option:
            wider = range(core.start - 1, places.stop)
            if core == places or _may_be(phrase, wider, option):
                return Term(core, Sense("kind", name, (option,)))
            return Term(wider, Sense("unsold", phrase.text_at(wider), (option,)))
    return None


def _by_other_name(name: str) -> Sense | None:
    """The category that goes by another of its names."""
    for other in other_names(name):
        term = head_of(said := Phrase(other, "en"))
        whole = term and term.role == "kind" and len(term.places) == len(said.words) and not term.sense.ranks
        filed = term.sense.categories if term and whole and _is_shelf(term) else ()
        if term and any(squash(label) == squash(other) or likeness(label, name) >= NEAR for label in filed):
            return replace(term.sense, word=name)
    return None


def _as_broader(name: str) -> Sense | None:
    """Where the listings say no more than 'candle', it may be a scented one."""
    for broader in (above for kind in knowledge().kinds_called.get(squash(name), ()) for above in kind.under):
        plain = [label for label in goods().called(broader) if _is_named(label, broader)]
        if plain and knowledge().kind[broader].under:
            return Sense("kind", name, ((kind_filter(plain, broader),),), ranks=True)
    return None


def _is_named(label: str, kind: str) -> bool:
    return squash(label) in map(squash, knowledge().kind[kind].names)


def _may_be(phrase: Phrase, places: range, option: Option) -> bool:
    """A plain mirror may be a hallway mirror, but a loft bed is no dog bed."""
    word, name = phrase.word(places.start), phrase.text_at(places[1:])
    if squash(phrase.text_at(places)) in knowledge().kinds_called:
        return False
    plain = squash(name) in map(squash, goods().ending_in(name)) and lemma(name) not in ACCESSORIES
    if plain or not english.is_noun(word):
        return True
    return bool(count_each([(*option, mention_filter(word))])[0])


def _unsold(phrase: Phrase, places: range, filed: Term | None) -> Term | None:
    """With what comes nearest to it. None where it may be a word for what the descriptions speak of."""
    name, head, words = phrase.text_at(places), phrase.tokens[places[-1]].lemma, phrase.lexicon.vocabulary
    if filed and filed.role == "kind" and any(one.key != "text" for one in filed.sense.options[0]):
        return filed
    if filed and filed.role == "unsold" and filed.sense.options:
        return filed
    if phrase.language != "en" or (not filed and words.described[head] > 1 and head not in words.titled):
        return filed
    near = finder(name).nearest()
    return Term(places, Sense("unsold", name, ((kind_filter(near, name),),) if near else ()))


def _by_value(unsold: Term) -> Term | None:
    """A cookbook may be a book whose genre is cooking."""
    if unsold.role != "unsold" or not unsold.sense.options or goods().called(unsold.sense.word):
        return None
    broader, name = unsold.sense.options[0], unsold.sense.word
    keys, noun = lexicon().keys, next(iter(unsold.sense.categories), "")
    sorts = (
        one for one in facets(broader, widen=False) if not one.key.read and keys.has_role(one.key, "sort")
    )
    values = [value for facet in sorts for value, _ in facet.counts[:MOST_WEIGHED]]
    best = max(values, key=lambda value: likeness(f"{value.label} {noun}", in_plural(name)), default=None)
    if best is None or likeness(f"{best.label} {noun}", in_plural(name)) < SAME:
        return None
    return Term(unsold.places, Sense("kind", name, ((*broader, Filter(key=best.key, value=best.label)),)))

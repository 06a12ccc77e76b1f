"""What sort of thing a shopper's noun phrase asks for: by the merchant's categories, the kinds that were
read, the words of titles, or meaning. Only where all four find nothing is it not sold."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from advisor.goods.kinds import SAME, goods, in_plural, likeness, nouns
from advisor.language.filtering import text_filter
from advisor.language.frame import Language
from advisor.language.knowledge import (
    ACCESSORIES,
    PACKAGING,
    PORTIONS,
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
from advisor.language.scene import kind_categories
from advisor.language.sense import HEADS, Sense
from advisor.language.words import english
from catalog.facets import facets
from catalog.filters import MOST_VALUES, Filter
from catalog.records import records
from catalog.schema import KIND, schema
from catalog.search import Query, count_each, ranked
from catalog.text import fold, singular
from catalog.version import per_version

ANOTHER_WORD, SORT_OF, NEAR = 0.78, 0.58, 0.45
"""Cosines of two names: for one thing, for one sort of a thing that both name, and for a stand-in."""
LONGEST_NAME = 3
NEIGHBOURS, MOST_WEIGHED = 20, 30
FEW_TITLES = 3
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
    found, settled = _remembered()(phrase.typed, phrase.language)
    return found if settled else _by_meaning(phrase, _noun_group(phrase), found) or found


@per_version
def _remembered() -> Callable[[str, Language], tuple[Term | None, bool]]:
    return lru_cache(maxsize=4096)(_by_name)


def _by_name(text: str, language: Language) -> tuple[Term | None, bool]:
    """And whether that settles it. Meaning is not remembered, since vectors arrive within a version."""
    phrase = Phrase(text, language)
    filed, places = head_of(phrase), _noun_group(phrase)
    branded = any(term.places == places and not term.sense.weak for term in phrase.having("brand"))
    name = phrase.text_at(places)
    in_part = goods().ending_in(name) and fold(name) not in schema().keys["brand"].values  # "Acme Doors"
    if (branded and not in_part) or not places or not goods().holders:
        return filed, True
    read = _by_words(phrase, places)
    option = next(iter(filed.sense.options), ()) if filed and filed.role == "kind" else ()
    if filed and (filed.role == "everything" or any(one.key != "text" for one in option)):
        return read if read and _outgrows(read, option) else _without_accessories(filed, option), True
    found = _by_titles(phrase, places, filed, read) or read
    return found or filed, found is not None


def made_for(head: Term, phrase: Phrase, mains: Iterable[str]) -> Term:
    """'A base for it' is an umbrella base, where there are such and 'it' is one of these kinds."""
    for main in mains if head.role == "kind" and len(head.places) == 1 and not head.sense.categories else ():
        name = f"{main} {phrase.text_at(head.places)}"
        if goods().ending_in(main) and (labels := goods().ending_in(name)):
            return Term(head.places, Sense("kind", name, ((_kind_filter(labels, name),),)))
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
    return range(start, end + 1)


def _kind_filter(labels: Collection[str], name: str) -> Filter:
    largest = sorted(labels, key=lambda label: (-len(goods().holders[label]), label))[:MOST_VALUES]
    return Filter.of(KIND, largest, label=in_plural(name) if len(labels) > 1 else "").model_copy(
        update={"aspect": "kind"}
    )


def _term(places: range, phrase: Phrase, *option: Filter) -> Term:
    return Term(places, Sense("kind", phrase.text_at(places), (option,)))


def _by_words(phrase: Phrase, places: range) -> Term | None:
    cores = [range(start, places.stop) for start in places]
    if phrase.tokens[places[-1]].lemma in PORTIONS and len(places) > 1:  # not just any set
        found = [_narrowed(phrase, places, core, goods().called(phrase.text_at(core))) for core in cores[:-1]]
        return _best([*found, _by_words(phrase, places[:-1])])
    found = [_narrowed(phrase, places, core, goods().called(phrase.text_at(core))) for core in cores]
    loose = _narrowed(phrase, places, cores[-1], goods().called(phrase.word(places[-1]), loosely=True))
    found += [loose] if loose and loose.role == "kind" and len(loose.places) > 1 else []
    return _best(found)


def _best(found: Iterable[Term | None]) -> Term | None:
    """The one that explains the most words, and then the one that finds the most."""
    terms = [term for term in found if term]
    counts = count_each([term.sense.options[0] for term in terms])
    scored = zip(terms, counts, strict=True)
    return (
        max(scored, key=lambda pair: (pair[0].role == "kind", len(pair[0].places), pair[1]))[0]
        if terms
        else None
    )


def _narrowed(phrase: Phrase, places: range, core: range, labels: set[str]) -> Term | None:
    """The kinds that `core` names, narrowed by the words before it as far as labels and titles have them."""
    known, name = goods(), phrase.text_at(core)
    if not labels:
        return None
    for place in reversed(range(places.start, core.start)):
        word, wider = phrase.word(place), range(place, core.stop)
        titled = known.leading_up(word, labels)
        named = {label for label in labels if lemma(word) in lemmas(label)}
        term = phrase.term_at(place)
        if (
            lemma(word) in QUALITIES
            or english.is_plain_adjective(word)
            or (term and term.role == "color" and not named)
        ):
            break
        if titled - known.holding(named) and (named or len(titled) >= FEW_TITLES):
            written = text_filter([word], in_plural(phrase.text_at(wider)), "kind")
            having = {label for label in labels if not titled.isdisjoint(known.holders[label])}
            return _term(wider, phrase, _kind_filter(having | named, name), written)
        if not (named or titled) and _is_sort(phrase, place):
            near = _nearest(phrase.text_at(wider), labels - known.accessories, SORT_OF)
            named = (
                near
                if squash(phrase.text_at(wider)) not in knowledge().kinds_called
                else {one for one in near if likeness(one, phrase.text_at(wider)) >= SAME}
            )
            if not named and english.is_noun(word) and not _may_be(word, labels, name):
                return Term(wider, Sense("unsold", phrase.text_at(wider), ((_kind_filter(labels, name),),)))
            named = set() if squash(name) in map(squash, named) else named
        if not named:
            break
        labels, core, name = named, wider, phrase.text_at(wider)
    return _term(core, phrase, _kind_filter(labels, name))


def _is_sort(phrase: Phrase, place: int) -> bool:
    """Whether the word says which sort of a thing is meant, and is no name or material."""
    term = phrase.term_at(place)
    plain = term is None or term.role in (*HEADS, "use")
    return plain and not phrase.tokens[place].capital


def _may_be(word: str, labels: set[str], name: str) -> bool:
    """A plain mirror may be a hallway mirror, but a loft bed is no dog bed."""
    if squash(f"{word} {name}") in knowledge().kinds_called:
        return False
    mentioned = count_each([(_kind_filter(labels, name), text_filter([word], "", ""))])[0]
    return bool(mentioned) or squash(name) in map(squash, labels) or squash(word) in knowledge().uses


def _nearest(name: str, labels: Collection[str], least: float) -> set[str]:
    """Those that mean the most like this name."""
    largest = sorted(labels, key=lambda label: (-len(goods().holders[label]), label))[:MOST_WEIGHED]
    scores = {label: likeness(label, in_plural(name)) for label in largest}
    return {label for label, score in scores.items() if score >= max(least, max(scores.values()) - 0.05)}


def _outgrows(read: Term, filed: Option) -> bool:
    """Whether the categories hold little else, and much of the kind is filed elsewhere, as under 'Sale'."""
    if read.role != "kind" or not kind_categories(filed):
        return False
    option, kinds = read.sense.options[0], lexicon().kinds
    named = sorted(set[str]().union(*kinds.called.values(), kind_categories(filed)))
    unfiled = Filter.of("category", [one for one in named if not kinds.is_everything({one})], exclude=True)
    loose, own, both, every = count_each([(*option, unfiled), filed, (*filed, *option), option])
    if every * MANY >= own and both >= own / 2 and all(one.key == "category" for one in filed):
        return True
    return loose > max(MANY * own, 1) and own - both <= MANY / 2 * own


def _without_accessories(filed: Term, option: Option) -> Term:
    """A category of grills may hold their covers too. A department, such as 'Coffee', is meant to."""
    word, labels = filed.sense.word, filed.sense.categories
    if (
        not ACCESSORIES.isdisjoint(lemmas(" ".join([word, *labels])))
        or goods().called(word) & goods().accessories
    ):
        return filed
    counts = next((one.counts for one in facets(option, widen=False) if one.key.key == KIND), [])
    department = any(fold(label) in schema().parents.values() for label in labels)
    unwanted = {value.label for value, _ in counts if goods().is_made_for(value.label, word)}
    if department or not unwanted:
        return filed
    excluded = excluding(unwanted)
    if not count_each([(*option, excluded)])[0]:
        return filed
    options = tuple((excluded, *one) for one in filed.sense.options or [()])
    return replace(filed, sense=replace(filed.sense, role="kind", options=options))


def excluding(labels: Collection[str]) -> Filter:
    unwanted = Filter.of(KIND, _kind_filter(labels, "accessories").values, exclude=True, label="accessories")
    return unwanted.model_copy(update={"aspect": "kind"})


def _by_titles(phrase: Phrase, places: range, filed: Term | None, read: Term | None) -> Term | None:
    """For goods that only titles or tags call so, less those that are made for them."""
    known, kinds = goods(), phrase.lexicon.kinds
    titled = next(iter(filed.sense.options), ()) if filed and filed.role == "kind" else ()
    places = filed.places if filed and (titled or len(filed.places) > 1) else places[-1:]
    name = phrase.text_at(places)
    if lemma(name) in PORTIONS or (read and (read.role != "kind" or len(read.places) > len(places))):
        return None
    titled = titled or kinds.in_titles([name], name)
    names = [str(value) for one in titled if one.key == "text" for value in one.values]
    holders = kinds.titled(titled) - known.holding(known.called(name, loosely=True))
    right = {place for place in holders if not any(_is_another(place, one) for one in names)}
    entries = (known.vocabulary.entries[place] for place in right)
    unread = sum(not one.kinds or not any(lemmas(name)[-1] in one.title for name in names) for one in entries)
    if not right or (read and unread <= MANY * count_each([read.sense.options[0]])[0]):
        return None
    wrong, kept = ({k for at in own for k in known.vocabulary.entries[at].kinds} for own in (holders, right))
    unwanted = wrong - kept - known.called(name)
    found = _term(places, phrase, *([excluding(unwanted)] if unwanted else []), *titled)
    return found if filed or not english.is_adjective(name) else None


def _is_another(place: int, name: str) -> bool:
    """Whether a product that has this name in its title is something else: a bit, where a drill is sought.

    A model's name is still what is sought, as 'a Kindle' is.
    """
    entry, last = goods().vocabulary.entries[place], name.rpartition(" ")[2]
    word = singular(last)
    if any(knowledge().is_a(name, noun[-1]) for label in entry.kinds for noun in nouns(label)):
        return False
    ordinary = (english.is_word(word) and not english.is_name(word)) or squash(
        name
    ) in knowledge().kinds_called
    misleads = word in entry.title[:-1] and (ordinary or goods().accessories.issuperset(entry.kinds))
    included = ("with", word) in pairwise(entry.title)
    return word in entry.fits or bool(entry.kinds and (misleads or included))


def _by_value(unsold: Term) -> Term | None:
    """A cookbook may be a book whose genre is cooking."""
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


def _by_meaning(phrase: Phrase, places: range, filed: Term | None) -> Term | None:
    """The catalog's own word for it, else what comes nearest to it."""
    known, name, head = knowledge(), phrase.text_at(places), phrase.tokens[places[-1]].lemma
    if (
        phrase.language != "en"
        or head in QUALITIES
        or (not filed and english.is_adjective(phrase.word(places[-1])))
    ):
        return None
    products = records(ranked(Query(wishes=name), NEIGHBOURS).refs)
    labels = {label for one in products for label in one.traits.get(KIND, ())} & goods().holders.keys()
    # A word in front only says what it is for, and general knowledge tells its own kinds apart.
    others = {
        label
        for label in labels
        if head not in lemmas(label) and not (filed and squash(label) in known.kinds_called)
    }
    if same := _nearest(name, others - goods().accessories, ANOTHER_WORD):
        return _term(places, phrase, _kind_filter(set[str]().union(*map(goods().called, same)), name))
    if filed and filed.role == "unsold" and filed.sense.options:
        return _by_value(filed)
    if (
        not filed
        and phrase.lexicon.vocabulary.described[head] > 1
        and head not in phrase.lexicon.vocabulary.titled
    ):
        return None
    near = _nearest(name, labels, NEAR)
    return Term(places, Sense("unsold", name, ((_kind_filter(near, name),),) if near else ()))

"""The kinds that products were read to be, and which of them a shopper's noun means."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from advisor.language.knowledge import ACCESSORIES, PORTIONS, PREPOSITIONS, Kind, knowledge, lemmas, squash
from advisor.language.words import english
from catalog.embeddings import embed
from catalog.text import singular, words
from catalog.version import per_version
from catalog.vocabulary import Vocabulary, vocabulary

MOSTLY = 0.6
SAME, RELATED = 0.72, 0.35
"""Cosines: from which two names mean one thing, and a word of several meanings has the one at hand."""


def nouns(label: str) -> Iterator[tuple[str, ...]]:
    """Its words up to each that may say what it is: a 'drill bit set' is a set, and it is drill bits."""
    said = lemmas(label)
    yield said
    said = said[
        : next((at for at, word in enumerate(said) if at and word in (*PREPOSITIONS, "of", "de")), None)
    ]
    yield said
    while len(said) > 1 and said[-1] in PORTIONS:
        yield (said := said[:-1])


def in_plural(name: str) -> str:
    *others, last = name.split()
    return name if "of" in others else " ".join([*others, english.plural(last)])


def likeness(one: str, other: str) -> float:
    return float(embed(one.lower()) @ embed(other.lower()))


class Goods:
    def __init__(self, known: Vocabulary) -> None:
        self.vocabulary, self.holders = known, known.of_kind
        self._ending: dict[str, set[str]] = defaultdict(set)
        for label in self.holders:
            for noun in nouns(label):
                for start in range(len(noun)):
                    self._ending["".join(noun[start:])].add(label)
        self.accessories = {label for label in self.holders if self._is_accessory(label)}
        self._join_short_names()

    def _is_accessory(self, label: str) -> bool:
        return any(ACCESSORIES.intersection(noun[-1:]) for noun in nouns(label)) or self._mostly_fits(label)

    def _mostly_fits(self, label: str) -> bool:
        made_for = sum(bool(self.vocabulary.entries[place].fits) for place in self.holders[label])
        return made_for > MOSTLY * len(self.holders[label]) > 1

    def is_made_for(self, label: str, name: str) -> bool:
        """Whether the goods of this label, standing among those of this name, are their accessories."""
        own = label in self.accessories and not knowledge().is_a(label, name)
        return own and (lemmas(name)[-1] in lemmas(label)[:-1] or self._mostly_fits(label))

    def _join_short_names(self) -> None:
        """Pendants are pendant lights where their own titles mostly say 'light'. Grills are no covers."""
        for pair in {lemmas(label)[-2:] for label in self.holders.keys() - self.accessories}:
            if len(pair) == 2 and (short := self._ending.get(pair[0])):
                places = self.holding(short)
                if (
                    len(places & self.vocabulary.titled.get(singular(pair[1]), set()))
                    > MOSTLY * len(places)
                    > 1
                ):
                    short |= self._ending["".join(pair)]
                    self._ending["".join(pair)] = set(short)

    def holding(self, labels: Iterable[str]) -> set[int]:
        return set[int]().union(*(self.holders[label] for label in labels))

    def leading_up(self, word: str, labels: set[str]) -> set[int]:
        """The products of these kinds whose titles have this word before the noun of their kind."""
        found, word = set[int](), singular(word)
        for label in labels:
            noun = singular(words(label)[-1])
            for place in self.holders[label] & self.vocabulary.titled.get(word, set()):
                title = self.vocabulary.entries[place].title
                before = title[: len(title) - title[::-1].index(noun)] if noun in title else title
                found |= {place} if word in before or word not in title else set()
        return found

    def ending_in(self, name: str) -> set[str]:
        """The labels that end in these words, or are made of just these."""
        said = lemmas(name)
        turned = self._ending.get(said[0], ()) if len(said) > 1 else ()
        return {
            *self._ending.get("".join(said), ()),
            *(one for one in turned if sorted(lemmas(one)) == sorted(said)),
        }

    def called(self, name: str, *, loosely: bool = False) -> set[str]:
        """With those of its synonyms and of narrower kinds.

        A merchant who uses both of two near names means them apart, unless they are taken `loosely`.
        """
        known, own = knowledge(), self.ending_in(name)
        kinds = known.kinds_called.get(squash(name), [])
        found = {label for label in own if not is_namesake(label, name)} or set(own)
        for kind in (one for broad in kinds for one in _with_narrower(broad)):
            least = SAME if own and kind in kinds and not loosely else RELATED
            for key in {key for key in map(squash, kind.names) if not squash(name).endswith(key)}:
                clear = least == RELATED and len(kinds) == len(known.kinds_called[key]) == 1
                labels = self._ending.get(key, set()) - found
                found |= {
                    one
                    for one in labels
                    if (clear and key == squash(kind.name) and (kind in kinds or squash(one) == key))
                    or likeness(one, name) > least
                }
        return found


def is_namesake(label: str, name: str) -> bool:
    """A dog bed is no bed."""
    known, said = knowledge(), lemmas(label)
    tails = (" ".join(said[start:]) for start in range(len(said) - len(lemmas(name))))
    longest = next((tail for tail in tails if squash(tail) in known.kinds_called), "")
    homes = {
        top.name for kind in known.kinds_called.get(squash(name), ()) for top in (kind, *known.above(kind))
    }
    own = {
        top.name for kind in known.kinds_called.get(squash(longest), ()) for top in (kind, *known.above(kind))
    }
    return bool(homes and own) and homes.isdisjoint(own)


def _with_narrower(kind: Kind) -> list[Kind]:
    children = (knowledge().kind[name] for name in knowledge().children.get(kind.name, ()))
    return [kind, *(one for child in children for one in _with_narrower(child))]


@per_version
def goods() -> Goods:
    return Goods(vocabulary())

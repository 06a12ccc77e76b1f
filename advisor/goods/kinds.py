"""The kinds that products were read to be, and which of them a shopper's noun means."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from advisor.goods.names import Names, other_names
from advisor.language.knowledge import ACCESSORIES, PORTIONS, PREPOSITIONS, Kind, knowledge, lemmas, squash
from advisor.language.words import english
from catalog.embeddings import embed
from catalog.models import Trait
from catalog.version import per_version
from catalog.vocabulary import Vocabulary, vocabulary

MOSTLY = 0.6
SAME = 0.72
"""The cosine from which two names mean one thing."""


def nouns(label: str) -> Iterator[tuple[str, ...]]:
    """Its words up to each that may say what it is: a 'drill bit set' is a set, and it is drill bits."""
    said = lemmas(label)
    if not said:
        return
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
        self.worded = Counter[str]()
        """How many products have a word in their kind."""
        for label in self.holders:
            self.worded.update(dict.fromkeys(lemmas(label), len(self.holders[label])))
            for noun in nouns(label):
                for start in range(len(noun)):
                    self._ending["".join(noun[start:])].add(label)
        self._fitting = set(filter(self._mostly_fits, self.holders))
        named = (label for label in self.holders if any(noun[-1] in ACCESSORIES for noun in nouns(label)))
        self.accessories = self._fitting.union(named)
        self.called = lru_cache(maxsize=4096)(self._called)

    def _mostly_fits(self, label: str) -> bool:
        made_for = sum(bool(self.vocabulary.entries[place].fits) for place in self.holders[label])
        return made_for > MOSTLY * len(self.holders[label]) > 1

    def is_made_for(self, label: str, name: str) -> bool:
        """Whether the goods of this label, standing among those of this name, are their accessories."""
        own = label in self.accessories and label not in self.called(name)
        return own and (label in self._fitting or lemmas(name)[-1] in lemmas(label)[:-1])

    def made_for(self, name: str) -> set[str]:
        """The accessories that goods of this name may have been filed with. None, if those are such too."""
        if not ACCESSORIES.isdisjoint(lemmas(name)) or self.called(name) & self.accessories:
            return set()
        return {label for label in self.accessories if self.is_made_for(label, name)}

    def serving(self, word: str) -> list[str]:
        """The labels for what goods are made for that have this word, the commonest first."""
        key = self.vocabulary.schema.keys.get(Trait.Key.FITS)
        values = [one for name, one in key.values.items() if word in name.split()] if key else []
        return [one.label for one in sorted(values, key=lambda one: -one.products)]

    def largest(self, labels: Iterable[str], most: int) -> list[str]:
        return sorted(labels, key=lambda label: (-len(self.holders.get(label, ())), label))[:most]

    def holding(self, labels: Iterable[str]) -> set[int]:
        return set[int]().union(*(self.holders[label] for label in labels))

    def ending_in(self, name: str) -> set[str]:
        """The labels that end in these words, or are made of just these."""
        said = lemmas(name)
        turned = self._ending.get(said[0], ()) if len(said) > 1 else ()
        return {
            *self._ending.get("".join(said), ()),
            *(one for one in turned if sorted(lemmas(one)) == sorted(said)),
        }

    def aliases(self, name: str) -> dict[str, Names]:
        """Those of its `other_names` that end some label, in the plural."""
        return {in_plural(one): own for one, own in other_names(name).items() if self._in_either_number(one)}

    def _in_either_number(self, name: str) -> set[str]:
        """'Cover' and 'covers' are two lemmas."""
        return self.ending_in(name) | self.ending_in(in_plural(name))

    def _called(self, name: str) -> frozenset[str]:
        """Those that end in it, in a synonym of it or in a narrower kind. Some may be namesakes."""
        if not lemmas(name):
            return frozenset()
        forms = {name, in_plural(name)}
        known = (kind for form in forms for kind in knowledge().kinds_called.get(squash(form), ()))
        names = {squash(word) for broad in known for kind in _with_narrower(broad) for word in kind.names}
        return frozenset[str]().union(
            *map(self._in_either_number, (name, *self.aliases(name))),
            *(self._ending.get(key, ()) for key in names),
        )


def _with_narrower(kind: Kind) -> list[Kind]:
    children = (knowledge().kind[name] for name in knowledge().children.get(kind.name, ()))
    return [kind, *(one for child in children for one in _with_narrower(child))]


@per_version
def goods() -> Goods:
    return Goods(vocabulary())

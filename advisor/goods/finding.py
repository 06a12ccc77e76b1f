"""Finds the products that a noun names, and the filters that come closest to holding just those."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from heapq import nlargest, nsmallest
from statistics import fmean
from typing import NamedTuple

import numpy as np

from advisor.goods.kinds import goods, in_plural, likeness
from advisor.goods.matching import ALIKE, Noun
from advisor.goods.names import Names
from advisor.language.filtering import mention_filter, text_filter
from advisor.language.knowledge import knowledge, squash
from advisor.language.reading import Option
from catalog.arrays import Scores
from catalog.embeddings import Vector, embed
from catalog.facets import facets
from catalog.filters import MOST_VALUES, Filter
from catalog.ranking.remedies import unit
from catalog.records import Record, records
from catalog.schema import KIND
from catalog.search import Query, closeness, ranked, vectors_of
from catalog.text import singular
from catalog.version import Part, per_version

NEAR, CLOSE = 0.45, 0.8
"""A kind may stand in for another from this cosine, or from this share of the best chance."""
LIKELY, POSSIBLE, WORTH_A_LOOK = 0.5, 0.3, 0.15
"""The chances from which a product is taken for the thing, has a place in the grid, and stands in for it."""
NEAREST, MOST_LABELS, EACH = 20, 40, 3
"""The products that are weighed: the nearest by words and by meaning, and a few of each likely kind."""
UNLINKED = 0.65
"""The share of the best chance that a kind needs which no word links to the noun."""
FILED = 0.6
"""The least chance of a product that the merchant has filed under this very name."""
ALIASES, ALIAS, MEANT = 3, 0.9, 0.3
"""So many other names are tried. They count for this share, from this cosine of a product to their sense."""
FEW = 30
"""Kinds that may be left out of the products that are titled so."""
SIMPLER, OUTGROWN = 0.9, 0.75
"""The share of the best filters' worth at which simpler ones win, and the merchant's own category."""


class _Choice(NamedTuple):
    option: Option
    worth: float
    allowance: float = 1


def kind_filter(labels: Collection[str], name: str) -> Filter:
    chosen = Filter.of(KIND, goods().largest(labels, MOST_VALUES), label=in_plural(name))
    return chosen.model_copy(update={"aspect": "kind"})


def excluding(labels: Collection[str]) -> Filter:
    unwanted = Filter.of(KIND, goods().largest(labels, MOST_VALUES), exclude=True, label="accessories")
    return unwanted.model_copy(update={"aspect": "kind"})


def kind_counts(filters: Sequence[Filter]) -> dict[str, int]:
    """How many of their matches were read to be of each kind."""
    found = (one.counts for one in facets(filters, widen=False) if one.key.key == KIND)
    return {value.label: count for value, count in next(found, [])}


def is_broad(filters: Sequence[Filter]) -> bool:
    """Whether they ask for a noun that covers several kinds."""
    return any(one.key == KIND and one.names_kind and len(one.values) > 2 for one in filters)


class Finder:
    """For one noun, in the plural."""

    def __init__(self, name: str) -> None:
        self.name, self._chances, self._called = name, dict[str, float](), _linked(name)
        self.option = lru_cache(maxsize=8)(self._option)
        aliases = dict(nlargest(ALIASES, goods().aliases(name).items(), key=lambda pair: _stocked(pair[0])))
        queries = (Query(need=name), *(Query(wishes=one) for one in (name, *aliases)))
        near = [ref for query in queries for ref in ranked(query, NEAREST).refs]
        self._typical = set(self._samples(self._called))
        """Products that stand for their kinds, since they were not chosen for being near."""
        products = records(list(dict.fromkeys([*near, *sorted(self._typical)])))
        self._nouns = [
            (Noun(one, products, _vectors(products)), _sense(one, aliases.get(one, ())))
            for one in ((name, *aliases) if products else ())
        ]
        self.best = float(self._by_any_name(products).max(initial=0))
        self._weigh(products)
        others = {label for ref in near if self._chances.get(ref, 0) >= LIKELY for label in _kinds_of(ref)}
        self._typical.update(self._samples(others - self._called))
        self.chances(sorted(self._typical))
        self._weighed = list(self._chances)

    def chances(self, refs: Sequence[str]) -> list[float]:
        """That each of these is such a thing."""
        self._weigh(records([ref for ref in refs if ref not in self._chances]))
        return [self._chances.get(ref, 0) for ref in refs]

    def nearest(self) -> set[str]:
        """The kinds that may stand in for it: the least unlikely, else those nearest by name or product."""
        if self.best >= WORTH_A_LOOK:
            return {
                label
                for ref in self._weighed
                if self._chances[ref] > CLOSE * self.best
                for label in _kinds_of(ref)
            }
        cosines = defaultdict[str, float](float)
        for ref, own in zip(self._weighed, closeness(embed(self.name), self._weighed), strict=True):
            for label in _kinds_of(ref):
                cosines[label] = max(cosines[label], (own + likeness(label, self.name)) / 2)
        least = max([NEAR, *(cosine - 0.05 for cosine in cosines.values())])
        return {label for label, cosine in cosines.items() if cosine >= least}

    def namesakes(self) -> set[str]:
        """The nearest kinds, if they are possible and all end in its last word: hoods, for a cooker hood."""
        near = self.nearest() if self.best >= POSSIBLE else set()
        return near if near <= goods().ending_in(self.name.split()[-1]) else set()

    def _weigh(self, products: Sequence[Record]) -> None:
        """Beside sure ones, a doubtful product is seldom right."""
        if products and self._nouns:
            chances = self._by_any_name(products)
            chances *= (chances / self.best).clip(0, 1) ** 0.5
            self._chances |= dict(zip((one.ref for one in products), chances.tolist(), strict=True))

    def _by_any_name(self, products: Sequence[Record]) -> Scores:
        vectors, best = _vectors(products), np.zeros(len(products), np.float32)
        for noun, sense in self._nouns:
            chances = noun.chances(products, vectors)
            if sense is not None:
                labels = goods().ending_in(noun.name)
                named = [not labels.isdisjoint(_kinds_of(one.ref)) for one in products]
                chances *= ALIAS * np.array(named) * (vectors @ sense >= MEANT)
            best = np.maximum(best, chances)
        return best

    def _samples(self, labels: Collection[str]) -> Iterator[str]:
        """Of each kind some whose titles have all the noun's words, and some that lack one."""
        known = goods().vocabulary
        titled = known.with_words(map(singular, self.name.split()[:-1] or [self.name]))
        for label in goods().largest(labels, MOST_LABELS):
            for places in (known.of_kind[label] & titled, known.of_kind[label] - titled):
                yield from (known.entries[place].ref for place in nsmallest(EACH, places))

    def _option(self, filed: Option = (), *, exact: bool = False) -> Option:
        """Empty if none is worth showing. `filed` are filters that the catalog has for the noun, or for more.

        If they are `exact`, their products are taken for such things unless they are accessories.
        """
        *leading, head = self.name.split()
        narrowing = [
            *((text_filter([word], self.name, "kind"),) for word in leading),
            *((mention_filter(word).model_copy(update={"label": word}),) for word in (*leading, self.name)),
        ]
        titled = [(text_filter([words], self.name, "kind"),) for words in dict.fromkeys((self.name, head))]
        choices = [
            *([self._all_but(filed, FILED)._replace(allowance=OUTGROWN)] if exact else []),
            self._only(())._replace(allowance=SIMPLER),
            *map(self._only, (*filter(None, [filed]), *narrowing)),
            *map(self._all_but, (*filter(None, [filed]), *titled)),
        ]
        most = max(one.worth for one in choices)
        return next((one.option for one in choices if 0 < one.worth >= one.allowance * most), ())

    def _only(self, base: Option) -> _Choice:
        likely = {label: worth for label, worth in self._worth(base).items() if label and worth > 0}
        return _Choice((kind_filter(likely, self.name), *base), sum(likely.values()))

    def _all_but(self, base: Option, least: float = 0) -> _Choice:
        """It keeps the products whose kind was not read. `least` is the chance that each has anyway."""
        worth = self._worth(base, least)
        unlikely = [label for label, own in worth.items() if label and own < 0]
        kept = sum(own for label, own in worth.items() if label not in unlikely)
        return _Choice((excluding(unlikely), *base) if unlikely else base, kept * (len(unlikely) <= FEW))

    def _worth(self, base: Option, least: float = 0) -> dict[str, float]:
        """By kind, how many right products these filters hold, less the cost of the wrong ones."""
        counts = kind_counts(base)
        nearest = ranked(Query(base, wishes=self.name), NEAREST if base else 0)
        counts[""] = max(nearest.total - sum(counts.values()), 0)
        refs = [*ranked(Query(base), len(self._weighed), only=self._weighed).refs, *nearest.refs]
        weighed = defaultdict[str, dict[str, float]](dict)
        for ref, chance in zip(refs, self.chances(refs), strict=True):
            for label in _kinds_of(ref) or [""]:
                weighed[label][ref] = chance
        return {label: self._of_kind(label, n, weighed[label], least) for label, n in counts.items() if n}

    def _of_kind(self, label: str, count: int, weighed: dict[str, float], least: float) -> float:
        """Its products that were not weighed are taken to be like its typical ones."""
        known, (_, *last) = goods(), self.name.split()
        floor = 0 if known.is_made_for(label, self.name) else least
        if len(last) > 1 and label in known.ending_in(" ".join(last)):  # the first of three words adds little
            floor = max(floor, LIKELY)
        typical = [weighed[ref] for ref in weighed if ref in self._typical]
        usual = fmean(typical) if typical else label in known.ending_in(self.name)
        right = sum(max(one, floor) for one in weighed.values()) + (count - len(weighed)) * max(usual, floor)
        return right - count * (
            POSSIBLE if label in self._called or least else max(LIKELY, UNLINKED * self.best)
        )


def _stocked(name: str) -> int:
    return len(goods().holding(goods().ending_in(name)))


def _sense(alias: str, names: Names) -> Vector | None:
    """What its other names mean. A globe is a light bulb only if it is near that."""
    others = [embed(one) for one in names if in_plural(one) != alias]
    return unit(np.sum(others, axis=0)) if others else None


def _linked(name: str) -> frozenset[str]:
    """The kinds that words link it to: by its whole name, its last word, or what it is a sort of."""
    broader = (above for kind in knowledge().kinds_called.get(squash(name), ()) for above in kind.under)
    known = goods()
    linked = known.called(name).union(*map(known.ending_in, broader))
    if known.ending_in(name):
        linked = frozenset(label for label in linked if likeness(label, name) > ALIKE)
    return linked.union(known.called(name.rsplit(maxsplit=1)[-1]), *map(known.ending_in, known.aliases(name)))


def _kinds_of(ref: str) -> tuple[str, ...]:
    entry = goods().vocabulary.by_ref.get(ref)
    return entry.kinds if entry else ()


def _vectors(products: Sequence[Record]) -> Vector:
    """Its kind stands in for a product that is still to be embedded."""
    vectors = vectors_of([one.ref for one in products])
    for row, product in enumerate(products):
        if not vectors[row].any():
            vectors[row] = embed(next(iter(product.traits.get(KIND, ())), product.name).lower())
    return vectors


class _per_embedding(per_version[Callable[[str], Finder]]):  # noqa: N801  # used as a decorator
    parts = (Part.CATALOG, Part.VECTORS)


@_per_embedding
def _finders() -> Callable[[str], Finder]:
    # It waits here for the new catalog, or a finder could keep what it saw of the old one.
    goods()
    ranked(Query(), 0)
    return lru_cache(maxsize=256)(Finder)


def finder(name: str) -> Finder:
    """One for all spellings of a name, until the catalog changes."""
    listed = (word for kind in knowledge().kinds_called.get(squash(name), ()) for word in kind.names)
    return _finders()(in_plural(next((word for word in listed if squash(word) == squash(name)), name)))

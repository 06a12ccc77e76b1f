"""Which of this catalog's products a kind of product means."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from advisor.language.filtering import text_filter
from advisor.language.knowledge import FUNCTION_WORDS, Kind, knowledge, lemmas, squash
from advisor.language.reading import Option
from advisor.language.scene import kind_categories
from catalog.filters import Filter
from catalog.schema import KIND
from catalog.spellings import usual
from catalog.text import fold, words
from catalog.vocabulary import Vocabulary

NEARLY_ALL = 0.9
OWN_SHARE = 0.35
LONGEST_PART = 3
# A parent category is mostly other things when it is this many times the size of its chosen children.
MOSTLY_OTHER = 3


def parts_of(phrase: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Every short run of its words."""
    for start in range(len(phrase)):
        for end in range(start + 1, min(start + LONGEST_PART, len(phrase)) + 1):
            yield phrase[start:end]


def ends_in_small_word(name: str) -> bool:
    return len(words(name)) > 1 and lemmas(name)[-1] in FUNCTION_WORDS


def _without_groups(phrase: tuple[str, ...]) -> tuple[str, ...]:
    people = knowledge().people
    return tuple(word for word in phrase if not (word in people and people[word].group))


def phrases_of(label: str) -> list[tuple[str, ...]]:
    """The kinds that a category's name lists, less who they are for: two in "Men's Hats & Scarves"."""
    label = re.split(r"\b(?:for|with)\b", label.lower())[0]
    parts = [part for part in re.split(r"[&,/+]|\band\b", label) if words(part)]
    if parts and parts[-1].strip().endswith("s"):  # "Ski & Snowboard Boots" lists no skis
        parts = [part for part in parts if part.strip().endswith("s")]
    bare = (_without_groups(lemmas(part)) for part in parts)
    return [phrase for phrase in bare if phrase]


class Kinds:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.sizes = {v.label: v.products for v in vocabulary.schema.keys["category"].values.values()}
        self.by_name: dict[str, set[str]] = defaultdict(set)
        self.by_head: dict[str, set[str]] = defaultdict(set)
        self.by_modifier: dict[str, set[str]] = defaultdict(set)
        self.called: dict[str, set[str]] = defaultdict(set)
        """Categories by the general kind that they are."""
        self.within: dict[str, set[str]] = defaultdict(set)
        """Categories by the general kinds that they fall under."""
        self.phrases: set[tuple[str, ...]] = set()
        for label in self.sizes:
            self._file(label)
        self.holding = lru_cache(maxsize=1024)(self._holding)

    @cached_property
    def range_name(self) -> str:
        """What everything here is, in a shop of one kind of thing."""
        names = [name for name, labels in self.within.items() if self.is_everything(self._pruned(labels))]
        return max(names, key=lambda name: len(knowledge().above(knowledge().kind[name])), default="products")

    def _file(self, label: str) -> None:
        known, whole = knowledge(), _without_groups(lemmas(label))
        if whole:
            self.phrases.add(whole)
            self.by_name["".join(whole)].add(label)
        # "Hats" is the child of "Hats & Scarves" that has that name, and not the whole.
        parents = self.vocabulary.schema.parents
        children = {lemmas(child) for child in parents if parents[child] == fold(label) and "and" in whole}
        own = [phrase for phrase in phrases_of(label) if phrase not in children]
        written = words(label)
        if len(written) == 2 and written[0].endswith("s") and squash(written[0]) in known.kinds_called:
            own.append(whole[:1])  # two plurals, the second only a department's name
        for phrase in own:
            self._file_kind(label, phrase)
        for part in set(parts_of(whole)) - children:
            if label not in self.by_head.get("".join(part), ()) and FUNCTION_WORDS.isdisjoint(part):
                self.by_modifier["".join(part)].add(label)
                self.phrases.add(part)

    def _file_kind(self, label: str, phrase: tuple[str, ...]) -> None:
        known = knowledge()
        self.by_name["".join(phrase)].add(label)
        tails = [phrase[start:] for start in range(len(phrase))]
        self.phrases.update(tails)
        for tail in tails:
            self.by_head["".join(tail)].add(label)
        called = next(filter(None, (known.kinds_called.get("".join(tail)) for tail in tails)), [])
        exact = [kind for kind in called if squash(kind.name) in map("".join, tails)]
        for kind in exact or called:
            self.called[kind.name].add(label)
            for broader in (kind, *known.above(kind)):
                self.within[broader.name].add(label)

    def categories(self, key: str) -> set[str]:
        """Those that the phrase names, by its own words or as a synonym, and those below it."""
        known = knowledge()
        found = self.by_name.get(key, set()) | self.by_head.get(key, set())
        exact = {label for label in found if squash(label) == key}
        wholes = {name for label in exact for name in self.vocabulary.schema.above(label)}
        if any(fold(label) in wholes for label in found):
            return exact
        called = known.kinds_called.get(key, [])
        meant = [k for k in called if squash(k.name) == key or found & self.within.get(k.name, set())]
        kinds = meant if found else called
        synonyms = set[str]().union(*(self.called.get(kind.name, ()) for kind in kinds)) - found
        # Two names side by side under one parent are two things here, whatever they are elsewhere.
        rivals = {label for label in synonyms if any(self._are_side_by_side(label, one) for one in exact)}
        own = self._pruned(found | (synonyms - rivals))
        wide = self._pruned(own.union(*(self.within.get(kind.name, ()) for kind in kinds))) - rivals
        # A merchant with "Tops" and "Cardigans" means them apart, unless the broad one is only a leftover.
        apart = self._size(own) >= OWN_SHARE * self._size(wide) and not self.is_everything(wide)
        return own if apart else wide

    def _are_side_by_side(self, one: str, other: str) -> bool:
        parents = self.vocabulary.schema.parents
        return fold(one) in parents and parents[fold(one)] == parents.get(fold(other))

    def have(self, labels: Collection[str], key: str) -> bool:
        """Whether any product of these categories has one of this key's listed values."""
        words = self.vocabulary
        values = words.schema.keys[key].values.values()
        return any(value.id in words.terms_in.get(label, ()) for value in values for label in labels)

    def at_home(self) -> set[str]:
        """The words for the general kinds that this store sells, or sells the like of."""
        kinds = (kind for kind in knowledge().kind.values() if kind.name in self.within or self.broader(kind))
        return {words(name)[-1] for kind in kinds for name in kind.names}

    def _size(self, labels: set[str]) -> int:
        return sum(self.sizes[label] for label in labels)

    def _pruned(self, labels: set[str]) -> set[str]:
        """Without those that a chosen parent covers, and without a parent that is mostly other things."""
        above = {label: set(self.vocabulary.schema.above(label)) for label in labels}

        def mostly_other(label: str) -> bool:
            parts = (other for other in labels if fold(label) in above[other] and not usual([label, other]))
            below = sum(self.sizes[other] for other in parts)
            return 0 < below * MOSTLY_OTHER < self.sizes[label]

        return self.outermost({label for label in labels if not mostly_other(label)})

    def outermost(self, labels: set[str]) -> set[str]:
        folded = set(map(fold, labels))
        return {label for label in labels if folded.isdisjoint(self.vocabulary.schema.above(label))}

    def is_everything(self, labels: set[str]) -> bool:
        return self._size(labels) >= NEARLY_ALL * self.vocabulary.schema.products > 0

    def near(self, kind: Kind) -> set[str]:
        found = [self.categories(squash(name)) for name in kind.near]
        if set(kind.near) & set(kind.under):  # the broader kind is the stand-in; the rest are second best
            return next(filter(None, found), set())
        return set().union(*found)

    def broader(self, kind: Kind) -> set[str]:
        return next(filter(None, (self.within.get(above.name) for above in knowledge().above(kind))), set())

    def in_titles(self, names: Iterable[str], word: str, kind: Kind | None = None) -> Option:
        """Filters for the products that their titles, handles or tags call by one of these names."""
        forms = []
        for name in names:
            phrase = lemmas(name)
            pairs = all(pair in self.vocabulary.pairs for pair in pairwise(phrase))
            found = self.vocabulary.with_words(phrase) if pairs else set()
            if kind and not self.broader(kind) and self.within:
                # In a shop of other things the word may only describe: a "cat" print, a "laptop" charger.
                found = self._headed(found, phrase)
            if found:
                forms.append(name)
                if ends_in_small_word(name):  # the index has no "on" for "slip-ons" to find
                    forms.append(" ".join([*words(name)[:-1], phrase[-1]]))
        forms = list(dict.fromkeys(forms))
        return (text_filter(forms, word, "kind"),) if forms else ()

    def titled(self, option: Option) -> set[int]:
        names = [str(value) for one in option if one.key == "text" for value in one.values]
        labels = [
            str(value) for one in option if one.key == KIND and one.side == "wanted" for value in one.values
        ]
        if labels:
            return set().union(*(self.vocabulary.of_kind.get(label, ()) for label in labels))
        return set().union(*(self.vocabulary.with_words(lemmas(name)) for name in names))

    def _holding(self, option: Option) -> list[str]:
        """The categories that most of the products titled so are filed under."""
        places = self.titled(option)
        counts = Counter(label for place in places for label in self.vocabulary.entries[place].categories)
        return [label for label, count in counts.items() if count / len(places) >= NEARLY_ALL]

    def filed_under(self, filters: Sequence[Filter]) -> list[str]:
        """The categories of the kind that is sought, though it may be known only from titles."""
        titled = tuple(one for one in filters if one.aspect == "kind" and one.side == "wanted")
        return kind_categories(filters) or self.holding(titled)

    def _headed(self, places: set[int], phrase: tuple[str, ...]) -> set[int]:
        filed = set[str]().union(*self.within.values())
        entries = ((place, self.vocabulary.entries[place]) for place in places)
        return {
            place
            for place, entry in entries
            if filed.isdisjoint(entry.categories)
            or (entry.title[-1:] == phrase[-1:] and len(entry.title) > len(phrase))
        }

    def for_anyone(self, labels: Iterable[str]) -> set[str]:
        """These categories and their twins for other groups: "Women's Knitwear" for "Men's Knitwear"."""
        return {
            twin for label in labels for phrase in phrases_of(label) for twin in self.by_name["".join(phrase)]
        }

    def siblings(self, labels: Iterable[str], among: Iterable[str]) -> set[str]:
        """Those of `among` that end in the same word as one of `labels`."""
        heads = {phrase[-1] for label in labels for phrase in phrases_of(label)}
        return {other for other in among if any(phrase[-1] in heads for phrase in phrases_of(other))}

"""The words that this catalog answers to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

import yaml

from catalog.bulk import rows
from catalog.models import Synonym, Trait
from catalog.schema import KIND, Schema, schema
from catalog.text import affirmed, singular, words
from catalog.version import per_version

DESCRIPTION_READ = 2000


@dataclass(frozen=True, slots=True)
class Entry:
    ref: str
    title: tuple[str, ...]
    """In singular form, as are all words here."""
    categories: tuple[str, ...]
    brand: str
    kinds: tuple[str, ...] = ()
    """Labels of what it was read to be."""
    fits: tuple[str, ...] = ()
    """Words for what it was read to be made for."""

    @property
    def subject(self) -> tuple[str, ...]:
        """Its title up to 'for'."""
        return self.title[: self.title.index("for")] if "for" in self.title else self.title

    @property
    def purpose(self) -> tuple[str, ...]:
        """Its title after 'for'."""
        return self.title[len(self.subject) + 1 :]


@dataclass
class Vocabulary:
    schema: Schema
    entries: list[Entry] = field(default_factory=list)
    by_ref: dict[str, Entry] = field(default_factory=dict)
    titled: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    """Entries by a word of their title or handle."""
    tagged: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    of_kind: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    """Entries by the label of a kind that they were read to be."""
    filed: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    """Entries by a word of their brand or categories."""
    pairs: set[tuple[str, str]] = field(default_factory=set)
    """Words that follow each other in a title or handle."""
    described: Counter[str] = field(default_factory=Counter)
    """How many descriptions hold a word."""
    spellings: set[str] = field(default_factory=set)
    """Words of titles, handles, tags and values, as written."""
    terms_in: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    """Ids of the terms that occur in a category."""
    cheapest_in: dict[str, float] = field(default_factory=dict)
    synonyms: dict[str, dict[str, str]] = field(default_factory=dict)
    """By language; those for all languages are under ''."""

    def with_words(self, phrase: Iterable[str], *, tags: bool = True) -> set[int]:
        """Entries whose title, handle or tags hold every one of these words."""
        empty: set[int] = set()
        sets = [(self.titled.get(w, empty), self.tagged.get(w, empty) if tags else empty) for w in phrase]
        sets.sort(key=lambda pair: len(pair[0]) + len(pair[1]))  # only the rarest word's are copied
        found = sets[0][0] | sets[0][1] if sets else empty
        for titled, tagged in sets[1:]:
            found = (found & titled) | (found & tagged)
        return found


@cache
def translations() -> dict[str, dict[str, str]]:
    """By language, the English for the words of common goods."""
    text = Path(__file__).with_name("translations.yaml").read_text("utf-8")
    listed = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))  # noqa: S506  # a safe loader
    return {
        language: {word: means for means, words in own.items() for word in words}
        for language, own in listed.items()
    }


@per_version
def vocabulary() -> Vocabulary:
    made = Vocabulary(schema())
    for language, word, means in Synonym.objects.order_by("pk").values_list("language", "word", "means"):
        made.synonyms.setdefault(language, {})[word] = means
    for value in made.schema.terms.values():
        made.spellings.update(words(value.label) if not made.schema.keys[value.key].read else ())
    found = rows(
        """
        SELECT p.ref, p.name, p.tags, left(p.description, %s), o.price, o.terms
        FROM catalog_product p JOIN (
            SELECT product_id, min(price) AS price, array_agg(DISTINCT term) AS terms
            FROM catalog_offer LEFT JOIN unnest(terms) term ON TRUE GROUP BY product_id
        ) o ON o.product_id = p.id ORDER BY p.id
        """,
        [DESCRIPTION_READ],
    )
    for ref, name, tags, description, price, terms in found:
        _add(made, ref, name, tags, float(price), made.schema.widened(terms))
        made.described.update({singular(word) for word in set(words(affirmed(description)))})
    return made


def _add(made: Vocabulary, ref: str, name: str, tags: str, price: float, terms: list[int]) -> None:
    values = [made.schema.terms[term] for term in terms if term in made.schema.terms]
    categories = tuple(value.label for value in values if value.key == "category")
    brand = next((value.label for value in values if value.key == "brand"), "")
    place = len(made.entries)
    handle = words(ref) if sum(word.isalpha() for word in words(ref)) > 1 else []  # a bare id says nothing
    made.spellings.update(words(name), handle, words(tags))
    kinds = tuple(value.label for value in values if value.key == KIND)
    fits = " ".join(value.label for value in values if value.key == Trait.Key.FITS)
    title, made_for = (tuple(map(singular, words(text))) for text in (name, fits))
    made.entries.append(Entry(ref, title, categories, brand, kinds, made_for))
    made.by_ref[ref] = made.entries[-1]
    for phrase in (title, tuple(map(singular, handle))):
        made.pairs.update(pairwise(phrase))
        for word in phrase:
            made.titled[word].add(place)
    for label in kinds:
        made.of_kind[label].add(place)
    for word in words(tags):
        made.tagged[singular(word)].add(place)
    for word in words(" ".join([brand, *categories])):
        made.filed[singular(word)].add(place)
    for category in categories:
        made.terms_in[category].update(terms)
        made.cheapest_in[category] = min(price, made.cheapest_in.get(category, price))

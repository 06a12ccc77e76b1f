"""How likely a product is to be the thing that a noun names, and no accessory, namesake or neighbour of it.

A small network weighs the signs of it. `./run train --nouns` fits that to the shops in training/shops.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from advisor.goods.kinds import nouns
from advisor.language.knowledge import ACCESSORIES, FUNCTION_WORDS, PORTIONS, knowledge, lemmas, squash
from advisor.language.words import english
from catalog.arrays import Scores
from catalog.embeddings import Vector, embed
from catalog.models import Trait
from catalog.ranking.remedies import remedy, unit
from catalog.records import Record
from catalog.text import singular, words

WEIGHTS = Path(__file__).with_name("matching.npz")
LONGEST_TEXT, LONGEST_OPENING = 600, 80
SHARPNESS = 6.0
"""How far the likeliest products outweigh the rest in showing what the noun means here."""
KNOWN = 0.7
"""The least chance of a product that a synonym or the end of its title vouches for."""
RELATED, ALIKE = 0.35, 0.47
"""The cosine that a synonym needs; and where the catalog has the very name too, and may keep them apart."""
APART, OTHER = 0.5, 0.5
"""Beside products of the very name, one whose noun has a lower cosine keeps this share of its chance."""
_OPENING = re.compile(r"(?i)(?<=\w)(?:(?<!\d) (?:in|with|for|fits) | w/|(?:,| -) | ?\()")
_ASIDES = {"with", "w", "for", "fit", "include", "incl", "including"}
_NAMED = ("ends in the head", "same kind", "same head", "narrower kind", "shortened")
_LEADING = (
    "ends in the whole",
    "ends in the head",
    "same kind",
    "label's meaning",
    "meaning",
    "whole in all",
)
"""These signs choose the likeliest products, before the network has seen any."""
_RIVALLED = (
    *_LEADING, "whole in its name", "whole in title", "narrower kind", "remedy", "label's remedy",
    "leading meaning",
)  # fmt: skip

Signs = dict[str, float]


class Noun:
    """A name for goods, as one catalog's products bear on it."""

    def __init__(self, name: str, products: Sequence[Record], vectors: Vector) -> None:
        """`products` are those that it may mean, with a row of `vectors` each."""
        self.name, self.words = name, _singulars(name)
        *self.leading, self.head = self.words
        self._patterns = [_pattern([word]) for word in self.words]
        others = (word for kind in knowledge().kinds_called.get(squash(name), ()) for word in kind.names)
        self._names = [_pattern(_singulars(one)) for one in (name, *others)]
        self._known = dict[str, Signs]()
        own = self._signs_of(products, vectors)
        first = np.array([sum(one[sign] for sign in _LEADING) for one in own])
        weights = np.exp(SHARPNESS * (first - first.max()))
        self._centre = unit(weights @ vectors)
        self._label_centre = unit(weights @ np.array([embed(self._label(one)) for one in products]))
        self._best = {sign: max(one[sign] for one in own) for sign in _RIVALLED}
        self._said = any(map(_is_said, own))
        headed = [one for one in own if one["ends in the head"]]
        self._usual = [
            _share([one[sign] for one in headed]) for sign in ("leading in text", "leading in title")
        ]

    def chances(self, products: Sequence[Record], vectors: Vector) -> Scores:
        hidden, bias, out, shift = _weights()
        scores = np.maximum(self.signs(products, vectors) @ hidden + bias, 0) @ out + shift
        chances: Scores = 1 / (1 + np.exp(-scores))
        least = ALIKE if self._best["ends in the whole"] else RELATED
        sorted_by_adjective = bool(
            self.leading and english.is_plain_adjective(self.leading[0]) and self._said
        )
        for at, (product, own) in enumerate(zip(products, self._signs_of(products, vectors), strict=True)):
            if sorted_by_adjective and not own["all said"]:
                chances[at] *= OTHER**2
            elif (
                _is_known(own, least)
                or self._is_titled(product)
                or self._is_defined(product)
                or (sorted_by_adjective and _is_said(own))
            ):
                chances[at] = max(chances[at], KNOWN)
            elif self._best["whole in its name"] and _is_other(own):
                chances[at] *= OTHER
        return chances

    def _is_titled(self, product: Record) -> bool:
        """Whether the title, up to any aside, ends in a name of several words, whatever it was read as."""
        return (
            bool(self.leading)
            and _singulars(_OPENING.split(product.name)[0])[-len(self.words) :] == self.words
        )

    def _is_defined(self, product: Record) -> bool:
        """Whether its description opens by saying that it is one: 'Hanging bird feeder for finches.'"""
        opening = words(re.split(r"[.:;!]", _OPENING.split(product.description[:LONGEST_OPENING])[0])[0])
        leading = opening[: -len(self.words)]
        plain = not any(
            one in FUNCTION_WORDS or one.endswith("s") or english.tag(one) == "VB" for one in leading
        )
        return (
            plain
            and bool(opening)
            and not opening[-1].endswith("s")
            and _singulars(" ".join(opening))[-len(self.words) :] == self.words
        )

    def _signs_of(self, products: Sequence[Record], vectors: Vector) -> list[Signs]:
        for product, vector in zip(products, vectors, strict=True):
            if product.ref not in self._known:
                self._known[product.ref] = self._own(product, vector)
        return [self._known[product.ref] for product in products]

    def signs(self, products: Sequence[Record], vectors: Vector) -> Scores:
        """A row for each: its own signs, and how they stand beside the best of the others."""
        rows = []
        for product, vector, own in zip(products, vectors, self._signs_of(products, vectors), strict=True):
            kinship = vector @ self._centre, embed(self._label(product)) @ self._label_centre
            rows.append([*own.values(), *self._best.values(), *kinship, *self._usual])
        return np.array(rows, np.float32)

    def _label(self, product: Record) -> str:
        """The one of its kinds that is nearest to the name. With none, how its title opens."""
        labels = [label.lower() for label in product.traits.get(Trait.Key.KIND, ()) if lemmas(label)]
        opening = _OPENING.split(product.name)[0].lower()
        unread = opening if lemmas(opening) else "product"
        return max(labels, key=lambda one: embed(one) @ embed(self.name), default=unread)

    def _own(self, product: Record, vector: Vector) -> Signs:
        label, title = self._label(product), _singulars(product.name)
        text = f"{product.name} {product.description[:LONGEST_TEXT]} {product.tags}".lower()
        filed = " ".join(product.categories[-1:]).lower()
        signs = _of_label(self.name, label) | dict(self._of_title(title, _singulars(label)))
        *told, headed = (bool(pattern.search(text)) for pattern in self._patterns)
        named = any(signs[sign] for sign in _NAMED)
        fits = _singulars(" ".join(product.traits.get(Trait.Key.FITS, ())))
        return signs | {
            "no kind": Trait.Key.KIND not in product.traits,
            "made for some": bool(fits),
            "made for it": self.head in fits,
            "leading in text": _share(told),
            "head in text": headed,
            "whole in text": bool(self._names[0].search(text)),
            "synonym in text": any(name.search(text) for name in self._names[1:]),
            "called so": bool(re.search(rf"\bth(?:is|ese) (?:\S+ ){{0,3}}{re.escape(self.head)}", text)),
            "named": named
            or (signs["whole in title"] and not (signs["head before the kind"] or signs["head in an aside"])),
            "all said": all(told) or signs["same kind"] or signs["narrower kind"],
            "whole in all": named and all(told),
            "whole in its name": named and signs["leading in title"] == 1,
            "filed": bool(filed),
            "filed under the head": self.head in _singulars(filed),
            "leading filed": _share([word in _singulars(filed) for word in self.leading]),
            "category's meaning": float(embed(filed) @ embed(self.name)) if filed else 0,
            "meaning": float(vector @ embed(self.name)),
            "leading meaning": float(vector @ embed(" ".join(self.name.split()[:-1]))) if self.leading else 0,
            "remedy": float(vector @ remedy(self.name)),
        }

    def _of_title(self, title: tuple[str, ...], label: tuple[str, ...]) -> Iterator[tuple[str, float]]:
        def last(word: str) -> int:
            return max((at for at, own in enumerate(title) if own == word), default=-1)

        head, noun = last(self.head), last(label[-1])
        aside = next((at for at, word in enumerate(title) if at and word in _ASIDES), len(title))
        runs = {"".join(title[at:end]) for at in range(len(title)) for end in range(at + 1, at + 5)}
        yield "whole in title", "".join(self.words) in runs
        yield "leading in title", _share([word in title for word in self.leading])
        yield (
            "leading like the title's",
            _share([any(_is_alike(word, one) for one in title) for word in self.leading]),
        )
        yield "leading in an aside", _share([last(word) > aside for word in self.leading])
        yield "head in title", head >= 0
        yield "head before the kind", 0 <= head < noun
        yield "head after the kind", noun < head < aside
        yield (
            "noun after the head",
            any(
                english.is_noun(one) and one.isalpha() and len(one) > 2
                for one in title[head + 1 : min(aside, head + 2)]
            )
            and head >= 0,
        )
        yield "head in an aside", head > aside
        yield "accessory after the head", head >= 0 and not ACCESSORIES.isdisjoint(title[head + 1 : aside])


def _singulars(text: str) -> tuple[str, ...]:
    """A title has 'stand' where the name has 'stands', which as a lemma is another word."""
    return tuple(map(singular, lemmas(text)))


def _is_known(signs: Signs, least: float) -> bool:
    """Whether general knowledge says so: it is a synonym, or a broader kind whose text has the name.

    Where the names share a word, the network is the better judge.
    """
    linked = signs["same kind"] or (signs["broader kind"] and signs["whole in text"])
    shared = signs["ends in the head"] or (signs["leading in label"] and not signs["one word"])
    return bool(linked) and signs["label's meaning"] > least and not (shared or signs["made for it"])


def _is_said(signs: Signs) -> bool:
    """Whether its text has all the words of the name, and does not speak of another product by them."""
    other = signs["made for some"] or signs["label's accessory"]
    return bool(signs["all said"] and signs["head in text"]) and not other


def _is_other(signs: Signs) -> bool:
    """Whether it was read to be a thing of another name and meaning: a bath, where a feeder is sought."""
    return not (signs["named"] or signs["no kind"]) and signs["head's meaning"] < APART


def _pattern(said: Sequence[str]) -> re.Pattern[str]:
    """For these lemmas in any form, joined or apart."""
    return re.compile(r"\b" + r"\w{0,3}[ -]?".join(re.escape(word.removesuffix("i")) for word in said))


def _is_short_for(short: str, long: str) -> bool:
    return 2 < len(short) < min(len(long), 5) and long.startswith(short)


def _is_alike(one: str, other: str) -> bool:
    return one == other or _is_short_for(*sorted((one, other), key=len))


def _share(found: Sequence[float]) -> float:
    return sum(found) / len(found) if found else 1


@lru_cache(maxsize=8192)
def _of_label(name: str, label: str) -> Signs:
    known, said, own = knowledge(), lemmas(name), lemmas(label)
    forms = list(nouns(label))
    heads, head = {form[-1] for form in forms}, said[-1]
    tails = [" ".join(form[start:]) for form in forms for start in range(len(form))]
    kinds = known.kinds_called.get(squash(name), [])
    longest = next((tail for tail in tails if squash(tail) in known.kinds_called), "")
    same = any(kind in kinds for kind in known.kinds_called.get(squash(longest), ()))
    related = (kind for one in heads for kind in known.kinds_called.get(one, ()))
    return {
        "is the whole": squash(name) == squash(label),
        "ends in the whole": squash(name) in map(squash, tails),
        "ends in the head": head in heads,
        "ends like the head": any(one.endswith(head) for one in heads),
        "the head ends like it": any(head.endswith(one) for one in heads),
        "shortened": any(_is_short_for(*sorted((one, head), key=len)) for one in heads),
        "head in label": head in own and head not in heads,
        "leading in label": _share([word in own for word in said[:-1]]),
        "leading like the label's": _share([any(_is_alike(word, one) for one in own) for word in said[:-1]]),
        "leadings' meaning": float(embed(" ".join(said[:-1])) @ embed(" ".join(own[:-1])))
        if said[1:] and own[1:]
        else 0,
        "is the leading": not heads.isdisjoint(said[:-1]),
        "other leading": not set(own[:-1]) <= set(said),
        "one word": len(said) == 1,
        "three words": len(said) > 2,
        "portion": head in PORTIONS,
        "label's portion": own[-1] in PORTIONS,
        "accessory": head in ACCESSORIES,
        "label's accessory": not ACCESSORIES.isdisjoint(heads),
        "known": bool(kinds),
        "label known": bool(longest),
        "same kind": same,
        "same head": any(kind in known.kinds_called.get(head, ()) for kind in related),
        "narrower kind": known.is_a(longest, name),
        "broader kind": known.is_a(name, longest),
        "narrower head": known.is_a(longest, head),
        "label's meaning": float(embed(label) @ embed(name)),
        "head's meaning": float(embed(label.rsplit(maxsplit=1)[-1]) @ embed(name.rsplit(maxsplit=1)[-1])),
        "label's remedy": float(embed(label) @ remedy(name)),
    }


@cache
def _weights() -> list[Scores]:
    with np.load(WEIGHTS) as stored:
        return [stored[name] for name in ("hidden", "bias", "out", "shift")]

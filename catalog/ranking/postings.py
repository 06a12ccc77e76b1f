"""Which products hold a word, and where. Products are known by their place in the list given."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from catalog.arrays import Grouped, Mask, Places, Scores
from catalog.ranking.tokens import parted, stem, tokens


class Fields(NamedTuple):
    title: str
    labels: str
    """Brand, categories, attribute and option values."""
    tags: str
    body: str
    ref: str = ""
    """It only matches whole, since it may be made of the title's words."""
    codes: Sequence[str] = ()
    """SKUs, barcodes and makers' numbers."""


# What a word counts for in a title, in its aside ("with ..."), and in the other fields in their order.
WEIGHTS = (1.0, 0.8, 0.9, 0.6, 0.35)
SHORTEST_CODE, SHORTEST_PART, MOST_CODED = 3, 5, 200
_TITLE_PARTS, _BODY = 2, len(WEIGHTS) - 1
_NOWHERE = np.empty(0, np.intp)


class Postings:
    def __init__(self, products: Iterable[Fields]) -> None:
        numbers: dict[str, int] = defaultdict(count().__next__)
        found, lengths, refs, codes = array("i"), array("i"), array("q"), list[str]()
        for product in products:
            in_order = [tokens(part) for part in parted(product.title)]
            for field in (*in_order, *(set(tokens(text)) for text in product[1:4])):
                found.extend(map(numbers.__getitem__, field))
                lengths.append(len(field))
            refs.append(hash(_bare(product.ref)))
            codes.append(f" {' '.join(map(_bare, product.codes))} ")
        self.size = len(lengths) // len(WEIGHTS)
        self._refs, self._codes = np.array(refs), "".join(codes)
        self._code_ends = np.cumsum([len(own) for own in codes])
        self._stems = {one: number for number, one in enumerate(dict.fromkeys(map(stem, numbers)))}

        spellings = np.array(found, np.intp)
        stems = np.array([self._stems[stem(token)] for token in numbers], np.intp)[spellings]
        owners, fields = np.divmod(np.repeat(np.arange(len(lengths)), lengths), len(WEIGHTS))
        self._holders = Grouped(stems * len(WEIGHTS) + fields, owners, len(self._stems) * len(WEIGHTS))

        titled = np.flatnonzero(fields < _TITLE_PARTS)
        self.title_lengths = np.bincount(owners[titled], minlength=self.size)
        self._title_stems, self._title_owners = stems[titled], owners[titled]
        followed = np.flatnonzero(self._title_owners[1:] == self._title_owners[:-1])
        self._spots = Grouped(self._title_stems[followed], followed, len(self._stems))

        named = np.bincount(spellings[fields != _BODY], minlength=len(numbers))
        self.names = sorted(token for token, number in numbers.items() if named[number] and token.isalpha())
        """Words as written, outside descriptions."""

    def __contains__(self, token: str) -> bool:
        return stem(token) in self._stems

    def weights(self, token: str) -> Scores:
        """For each product, the weight of the best field that holds this word."""
        found = np.zeros(self.size, np.float32)
        if (number := self._stems.get(stem(token))) is not None:
            for field in sorted(range(len(WEIGHTS)), key=WEIGHTS.__getitem__):
                found[self._holders[number * len(WEIGHTS) + field]] = WEIGHTS[field]
        return found

    def titled(self, token: str) -> Mask:
        found = np.zeros(self.size, bool)
        found[self._holding(token, _TITLE_PARTS)] = True
        return found

    def naming(self, token: str) -> Places:
        """Products that hold this word outside their description, some more than once."""
        return self._holding(token, _BODY)

    def _holding(self, token: str, fields: int) -> Places:
        if (number := self._stems.get(stem(token))) is None:
            return _NOWHERE
        return self._holders.of_all(number * len(WEIGHTS) + np.arange(fields))

    def side_by_side(self, first: str, second: str) -> Places:
        """Products in whose title one word follows the other."""
        if first not in self or second not in self:
            return _NOWHERE
        spots = self._spots[self._stems[stem(first)]]
        followed: Mask = self._title_stems[spots + 1] == self._stems[stem(second)]
        return self._title_owners.take(spots[followed])

    def coded(self, text: str) -> Places:
        """Products with this code, else with a code that holds it. What titles have as words is no code."""
        bare = _bare(text)
        if len(bare) < SHORTEST_CODE or ((text.isalpha() or text.isdigit()) and text.lower() in self):
            return _NOWHERE
        whole = np.union1d(np.flatnonzero(self._refs == hash(bare)), self._having_code(f" {bare} "))
        partial = len(bare) >= SHORTEST_PART and not bare.isalpha() and len(text.split()) == 1
        if len(whole) or not partial or all(len(self.naming(token)) for token in tokens(text)):
            return whole
        return self._having_code(bare)

    def _having_code(self, part: str) -> Places:
        spots = [found.start() for found in islice(re.finditer(re.escape(part), self._codes), MOST_CODED)]
        return np.unique(np.searchsorted(self._code_ends, spots, side="right"))

    def beginning(self, start: str) -> list[str]:
        return self.names[bisect_left(self.names, start) : bisect_left(self.names, f"{start}\U0010ffff")]

    def halves(self, token: str) -> list[tuple[str, str]]:
        """The ways to cut it into two words that the catalog has."""
        cuts = range(1, len(token) - 1) if token.isalpha() else ()
        return [(token[:cut], token[cut:]) for cut in cuts if token[:cut] in self and token[cut:] in self]


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code.casefold()))

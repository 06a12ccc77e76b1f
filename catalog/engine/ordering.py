"""The order of a query's matches."""

from dataclasses import dataclass

import numpy as np

from catalog.arrays import Mask, Places, Scores, lowest
from catalog.embeddings import embed
from catalog.engine.loaded import Index, remembered
from catalog.engine.matching import matching, pictured, signals
from catalog.engine.offers import Numbers
from catalog.photos.matching import by_photo
from catalog.query import RELEVANCE, Query
from catalog.ranking import fusion
from catalog.ranking.remedies import remedy
from catalog.schema import KIND


@dataclass(frozen=True)
class Matches:
    products: Places
    in_stock: Mask
    keys: Numbers | Scores
    """The lowest comes first."""

    def only(self, kept: Mask) -> "Matches":
        return Matches(self.products[kept], self.in_stock[kept], self.keys[kept])

    def first(self, most: int) -> Places:
        """The sold-out stand last."""
        parts = list[Places]()
        for part in (self.in_stock, ~self.in_stock):
            parts.append(self.products[part][lowest(self.keys[part], most - sum(map(len, parts)))])
        return np.concatenate(parts)


@remembered
def ordered(made: Index, query: Query) -> Matches:
    offers, hits = made.offers, matching(made, query.filters, query.text)
    if query.suggesting:
        hits &= ~offers.unsuggested[offers.owners]
    products, in_stock = np.flatnonzero(offers.holders(hits)), offers.holders(hits & made.available)
    key, sign = query.sort.removeprefix("-"), -1 if query.sort.startswith("-") else 1
    keys: Numbers | Scores
    if key == RELEVANCE:
        keys = -(_likeness(made, query.like, products) if query.like else _scores(made, query, products))
    elif key == "price":  # downwards by the dearest version, so that the top price does come first
        priced = hits & (made.available | ~in_stock[offers.owners])
        keys = np.minimum.reduceat(
            sign * offers.prices[priced], np.searchsorted(offers.owners[priced], products)
        )
    else:
        column = offers.name_ranks if key == "name" else offers.numbers.get(key, np.zeros(offers.size))
        keys = np.nan_to_num(sign * column[products], nan=np.inf)
    return Matches(products, in_stock[products], keys)


def _likeness(made: Index, like: str, products: Places) -> Scores:
    looks = pictured(made, by_photo(like))[products]
    if (place := made.offers.places.get(like)) is None:
        return looks
    return made.meanings.cosines(made.meanings.vectors[place], products) + fusion.PHOTO * looks


def _scores(made: Index, query: Query, products: Places) -> Scores:
    boosts: Scores = made.offers.boosted[products] * np.float32(fusion.BOOST)
    wanted = [one for one in query.filters if one.side == "wanted"]
    demanded = [str(value) for one in wanted if one.key == "text" for value in one.values]
    named = [one.label for one in wanted if one.key == KIND]
    scores = np.zeros(len(products), np.float32)
    if text := " ".join(filter(None, [query.text, query.wishes, *demanded, *named])):
        known, lengths = signals(made, text, products), made.postings.title_lengths[products]
        scores = fusion.scores(known, lengths, lambda some: made.meanings.vectors[products[some]])
    if query.need:
        named_kind = any(one.names_kind for one in wanted)
        weight, vector = (
            (fusion.NEED, embed(query.need)) if named_kind else (fusion.OPEN_NEED, remedy(query.need))
        )
        scores = scores + np.float32(weight) * made.meanings.cosines(vector, products)
    return boosts + scores

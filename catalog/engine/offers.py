"""Every offer as a row of arrays. Products and offers are known by their place in them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from catalog.arrays import Grouped, Mask, Places
from catalog.bulk import rows
from catalog.filters import COMPARE, Filter, mention, term_ids
from catalog.models import Product
from catalog.schema import ON_SALE, Schema

Numbers = NDArray[np.float64]


class Offers:
    """By product id, and within a product the cheapest first."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        found = rows(
            """
            SELECT o.product_id, o.variant_id, o.price::float8, coalesce(v.compare_at_price > v.price, FALSE),
                o.terms, o.numbers::text
            FROM catalog_offer o JOIN catalog_variant v ON v.id = o.variant_id ORDER BY 1, 3, 2
            """
        )
        products, variants, prices, reduced, terms, numbers = zip(*found, strict=True) if found else [()] * 6
        self.ids, firsts, self.owners = np.unique(
            np.array(products, np.int64), return_index=True, return_inverse=True
        )
        self.size = len(self.ids)
        self.variants, self.prices = np.array(variants, np.int64), np.array(prices, np.float64)
        self._reduced = np.array(reduced, bool)
        self.numbers: dict[str, Numbers] = defaultdict(lambda: np.full(self.size, np.nan))
        for place, first in enumerate(firsts.tolist()):
            for key, number in json.loads(numbers[first]).items():
                self.numbers[key][place] = number
        self.numbers = dict(self.numbers)
        terms = tuple(map(schema.widened, terms))
        self._file_terms(np.fromiter(chain.from_iterable(terms), np.intp), [len(own) for own in terms])
        self._name_products()

    def _file_terms(self, terms: Places, lengths: list[int]) -> None:
        offers = np.repeat(np.arange(len(lengths)), lengths)
        self._term_count = size = 1 + max([int(terms.max(initial=0)), *self.schema.terms])
        self._by_term = Grouped(terms, offers, size)
        # A cell is a product with a term. Most hold for all its offers, and are counted without them.
        cells, cell_of, held = np.unique(
            self.owners[offers] * size + terms, return_inverse=True, return_counts=True
        )
        owners, self._cell_terms = np.divmod(cells, size)
        shared = held == np.bincount(self.owners)[owners]
        self.terms = Grouped(owners, self._cell_terms, self.size)
        self._shared = Grouped(owners[shared], self._cell_terms[shared], self.size)
        own = ~shared[cell_of]
        self._own_cells = Grouped(offers[own], cell_of[own], len(lengths))

    def _name_products(self) -> None:
        sql = "SELECT id, ref, advice, dense_rank() OVER (ORDER BY lower(name)) FROM catalog_product"
        named = {row[0]: row[1:] for row in rows(sql)}
        found = [named.get(id_, ("", "", 0)) for id_ in self.ids.tolist()]  # it may just have been deleted
        self.refs: list[str] = [ref for ref, _, _ in found]
        self.places = {ref: place for place, ref in enumerate(self.refs)}
        self.boosted = np.array([advice == Product.Advice.BOOST for _, advice, _ in found], bool)
        self.unsuggested = np.array([advice == Product.Advice.NEVER for _, advice, _ in found], bool)
        self.name_ranks = np.array([rank for _, _, rank in found], np.float64)

    def meeting(self, one: Filter) -> Mask:
        """The offers that pass. It must agree with `filters.where`, which checks the cards."""
        return ~self._having(one) if one.side == "excluded" else self._having(one)

    def _having(self, one: Filter) -> Mask:
        key, found = self.schema.keys.get(one.key), np.zeros(len(self.owners), bool)
        if key is None:
            return found
        if key is ON_SALE:
            return among(self._reduced, one)
        if key.key == "text":
            condition, parameters = mention(one)
            holding = ids(f"SELECT product_id FROM catalog_document WHERE {condition}", parameters)  # noqa: S608
            return np.isin(self.ids, holding)[self.owners]
        if key.key == "price":
            return among(self.prices, one)
        if key.kind == "number":
            return among(self.numbers[key.key], one)[self.owners] if key.key in self.numbers else found
        found[self._by_term.of_all(np.array(term_ids(one, key), np.intp))] = True
        return found

    def holders(self, offers: Mask) -> Mask:
        """The products of these offers."""
        found = np.zeros(self.size, bool)
        found[self.owners[offers]] = True
        return found

    def term_counts(self, offers: Mask) -> Places:
        """By term id, how many products have it on one of these offers."""
        cells = np.zeros(len(self._cell_terms), bool)
        cells[self._own_cells.of_all(np.flatnonzero(offers))] = True
        shared = self._shared.of_all(np.flatnonzero(self.holders(offers)))
        return np.bincount(np.concatenate([shared, self._cell_terms[cells]]), minlength=self._term_count)


def among(column: Numbers | Mask, one: Filter) -> Mask:
    """Where a column has one of a filter's values, or is within its bound."""
    if one.is_bound:
        within: Mask = COMPARE[one.operator](column, one.number)
        return within
    found = np.zeros(len(column), bool)
    for value in one.values:  # np.isin is many times slower for so few
        found |= column == value
    return found


def ids(sql: str, parameters: Sequence[object] = ()) -> NDArray[np.int64]:
    """A column of ids, sent as one string of bytes: as rows they would take ten times as long."""
    [(packed,)] = rows(f"SELECT string_agg(int8send(id), '') FROM ({sql}) f (id)", parameters)  # noqa: S608
    return np.frombuffer(packed or b"", ">i8").astype(np.int64)

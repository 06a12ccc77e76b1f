"""The index, and the SQL that checks its cards, against a plain reading of the rules, on seeded catalogs."""

import operator
import random

import pytest

from catalog.cards import matching_cards
from catalog.facets import facets
from catalog.filters import Filter, checked
from catalog.schema import schema
from catalog.search import Query, count_each, search
from tests.catalogs import product, stock, variant

BOUNDS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
VALUES = {
    "price": [5, 9.99, 10, 20.5, 40],
    "depth": [0.1, 0.3, 2, 7.5],
    "size": ["8", "9", "9.5", "10"],
    "color": ["red", "blue", "dark blue"],
    "trim": ["gold", "silver", "red"],
    "brand": ["acme", "zenith"],
    "category": ["home", "lamps", "desk lamps", "garden"],
    "text": ["oak", "brass", "linen"],
    "folding": [True, False],
    "available": [True, False],
}
PATHS = ["home", "home > lamps", "home > lamps > desk lamps", "garden"]


def random_catalog(rng):
    """Each variant as its ref and a set of values for each key."""
    products, offers = [], []
    for number in range(60):
        ref, word, brand = f"p{number}", rng.choice(VALUES["text"]), rng.choice([*VALUES["brand"], ""])
        paths = rng.sample(PATHS, rng.randint(0, 2))
        own = {key: rng.choice(VALUES[key]) for key in ("depth", "color", "folding") if rng.random() < 0.7}
        shared = {key: {value} for key, value in own.items()} | {"text": {word}, "brand": {brand} - {""}}
        own["trim"] = rng.sample(VALUES["trim"], rng.randint(0, 2))
        shared |= {"trim": set(own["trim"]), "category": {name for p in paths for name in p.split(" > ")}}
        variants = []
        for size in rng.sample(VALUES["size"], rng.randint(0, 3)) or [None]:
            price, level, backorder = (
                rng.choice(VALUES["price"]),
                rng.choice([None, 0, 0, 2]),
                rng.random() < 0.2,
            )
            variants.append(
                variant(price, stock=level, backorder=backorder, **({"Size": size} if size else {}))
            )
            values = {"price": {price}, "size": {size} - {None}, "available": {level != 0 or backorder}}
            offers.append((ref, shared | values))
        products.append(product(ref, f"{word} thing", variants=variants, brand=brand, category=paths, **own))
    stock(*products)
    return offers


def random_filter(rng):
    key = rng.choice(list(VALUES))
    op = rng.choice(["==", "!=", "in", "not in", *(BOUNDS if key in ("price", "depth", "size") else ())])
    return Filter(
        key=key, operator=op, value=rng.sample(VALUES[key], 2) if "in" in op else rng.choice(VALUES[key])
    )


def holds(one, offer):
    values = offer.get(one.key, set())
    if one.operator in BOUNDS:
        return any(BOUNDS[one.operator](float(value), float(one.value)) for value in values)
    return values.isdisjoint(one.values) == (one.operator in ("!=", "not in"))


def matching(offers, filters):
    return [(ref, offer) for ref, offer in offers if all(holds(one, offer) for one in filters)]


@pytest.mark.parametrize("seed", range(3))
def test_search_agrees_with_a_plain_reading(db, seed):
    rng = random.Random(seed)
    offers, partial = random_catalog(rng), 0
    for _ in range(120):
        given = [random_filter(rng) for _ in range(rng.randint(1, 3))]
        filters = [checked(one, schema()) for one in given]
        best = {}
        for ref, offer in matching(offers, given):
            rank = (False in offer["available"], *offer["price"])
            best[ref] = min(best.get(ref, rank), rank)
        partial += 0 < len(best) < 60

        results = search(Query(filters, sort="price"), 100)
        ranks = {card.ref: (not card.available, float(card.price)) for card in results.cards}
        assert (results.total, ranks) == (len(best), best), given
        assert {card.ref for card in matching_cards([ref for ref, _ in offers], filters)} == set(best)
        assert list(ranks.values()) == sorted(best.values())
        assert count_each([filters, []])[0] == sum(not sold_out for sold_out, _ in best.values())

        counted = {facet.key.key: {v.label: n for v, n in facet.counts} for facet in facets(filters)}
        for key in ("size", "color", "trim", "brand", "category"):
            others = matching(offers, [one for one in given if one.key != key])
            expected = {
                v: len({ref for ref, offer in others if v in offer.get(key, ())}) for v in VALUES[key]
            }
            assert counted.get(key, {}) == {value: n for value, n in expected.items() if n}, (key, given)
    assert partial > 60

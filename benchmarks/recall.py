"""The store's nearest products against an exact scan by pgvector. Runs inside a store."""

import random
from statistics import mean

from django.db import connection

from benchmarks import catalogs
from catalog.filters import IN_STOCK, Filter, checked, where
from catalog.models import Product
from catalog.schema import schema
from catalog.search import Query, search

NEAREST = 20
PROBES = 10  # for each set of filters
MATCHING = "SELECT DISTINCT product_id FROM catalog_offer o WHERE {}"
# Sold-out products stand last. Ordering by that first also keeps any vector index out of the plan.
EXACT = """
    SELECT p.ref FROM (
        SELECT product_id, bool_or(available) AS available FROM catalog_offer o WHERE {} GROUP BY product_id
    ) hit JOIN catalog_embedding e USING (product_id) JOIN catalog_product p ON p.id = product_id
    ORDER BY available DESC, e.vector <=> (
        SELECT vector FROM catalog_embedding JOIN catalog_product ON id = product_id WHERE ref = %s
    ) LIMIT %s
"""


def _cases() -> dict[str, list[Filter]]:
    name, department = next(iter(catalogs.WORDS.departments.items()))
    shelf, category, _ = department.kinds[0]
    colors = catalogs.WORDS.colors
    return {
        "no filter": [],
        "in stock, under 100": [IN_STOCK, Filter(key="price", operator="<", value=100)],
        "a department": [Filter(key="category", value=name)],
        "a shelf": [Filter(key="category", value=shelf)],
        "a category": [Filter(key="category", value=category)],
        "a brand": [Filter(key="brand", value=catalogs.BRANDS[name][4])],
        "a category and a colour": [
            Filter(key="category", value=category),
            Filter(key="color", value=colors[6]),
        ],
    }


def measure() -> list[tuple[str, float, float]]:
    """For each set of filters: its name, the share of the catalog that it leaves, and the mean recall."""
    dice, size, results = random.Random(1), Product.objects.count(), []
    with connection.cursor() as cursor:
        for name, given in _cases().items():
            filters = [checked(one, schema()) for one in given]
            condition, parameters = where(filters, schema())
            cursor.execute(MATCHING.format(condition), parameters)  # type: ignore[arg-type]
            share, recalls = cursor.rowcount / size, []
            for ref in map(catalogs.ref, dice.sample(range(size), PROBES)):
                cursor.execute(EXACT.format(condition), [*parameters, ref, NEAREST])  # type: ignore[list-item]
                exact = {one for (one,) in cursor.fetchall()}
                found = {card.ref for card in search(Query(filters, like=ref), NEAREST).cards}
                recalls.append(len(exact & found) / len(exact) if exact else float(not found))
            results.append((name, share, mean(recalls)))
    return results

"""What a merchant changes in admin reaches the advisor. The catalog changes, so the store is their own."""

import pytest

from tests.catalogs import write_csv

CATALOG = [
    {"id": "mug", "name": "Enamel mug", "category": "Mugs", "price": "12.50", "color": "Blue"},
    {"id": "teapot", "name": "Stoneware teapot", "category": "Teapots", "price": "34.00", "color": "White"},
    {"id": "sofa", "name": "Linen sofa", "category": "Sofas", "price": "640.00", "color": "Grey"},
]


@pytest.fixture(scope="module")
def own_store(start_store, tmp_path_factory):
    return start_store(catalog=write_csv(tmp_path_factory.mktemp("catalog") / "products.csv", CATALOG))


@pytest.fixture
def page(new_context, own_store):
    return new_context(base_url=own_store.url).new_page()

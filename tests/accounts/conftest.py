import pytest

from tests.accounts.people import customer
from tests.storefront.shelves import stock_shelves


@pytest.fixture(autouse=True)
def _store(db):
    stock_shelves()


@pytest.fixture
def ada():
    return customer("ada@example.com")


@pytest.fixture
def bob():
    return customer("bob@example.com")

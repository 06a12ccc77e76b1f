import pytest

from tests.accounts.people import customer
from tests.storefront.shelves import stock_shelves


@pytest.fixture(autouse=True)
def _store(db, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow
    stock_shelves()


@pytest.fixture
def ada():
    return customer("ada@example.com")


@pytest.fixture
def bob():
    return customer("bob@example.com")

import pytest

from tests.checkout.buyers import Buyer, open_store


@pytest.fixture
def shop(db):
    open_store()


@pytest.fixture
def committing_shop(transactional_db):
    """For threads, and for what happens after a commit."""
    open_store()


@pytest.fixture
def buyer(shop):
    return Buyer().add("tee")

import pytest

from shop import throttle
from tests.storefront.conftest import shelves, tab  # noqa: F401


@pytest.fixture(autouse=True)
def _counting(settings, monkeypatch):
    settings.FLOORWALKER_RATE_LIMITS = True
    monkeypatch.setattr(throttle, "_own", throttle._OwnCounts())

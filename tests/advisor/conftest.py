"""Conversations with no worker and no web server.

    def test_a_budget(small_shop, chat):
        played = chat.say("books under $10")
        assert ("price", "<", 10) in played.filters

Without `small_shop`, fill the store with tests/catalogs.py. The shop stays loaded until its module ends.
"""

import pytest
from django.db import connection, transaction

from catalog import version
from catalog.models import Attribute, Category, FitRule
from shop.demo import loading
from shop.importing import import_file
from shop.models import Article, ExchangeRate
from tests.advisor.playing import Chat
from tests.catalogs import SMALL_SHOP, embed_pending
from tests.harness.stores import PATIENCE


@pytest.fixture(scope="module")
def _small_shop_loaded(django_db_setup, django_db_blocker):
    """Loaded once, in a transaction that each test's own is nested in."""
    with django_db_blocker.unblock(), transaction.atomic():
        import_file(SMALL_SHOP)
        for accessory in Category.objects.filter(name__in=["Tampers", "Filter baskets"]):
            main, size = (
                Category.objects.get(name="Coffee machines"),
                Attribute.objects.get(key="portafilter_size"),
            )
            FitRule.objects.create(accessory=accessory, main=main, attribute=size)
        ExchangeRate.objects.create(currency="EUR", worth="1.10")
        ExchangeRate.objects.create(currency="GBP", worth="1.30")
        loading.load_articles()
        Article.objects.update(demo=False)  # or they would not hold for these products
        version.bump()
        embed_pending()
        connection.check_constraints()  # now, or every test's teardown would do it again
        yield
        transaction.set_rollback(True)
    version.forget()


@pytest.fixture
def small_shop(_small_shop_loaded, db):
    """small_shop.csv, with articles, rates and fit rules. What a test changes is rolled back."""


@pytest.fixture
def chat(db, settings):
    settings.FLOORWALKER_TURN_DEADLINE = PATIENCE  # the first turn loads the models
    return Chat()

"""The whole demo, loaded once for this folder."""

import pytest
from django.db import connection, transaction
from django.test import override_settings

from catalog import version
from shop.demo import loading
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import embed_pending


@pytest.fixture(scope="package")
def demo_report(django_db_setup, django_db_blocker, tmp_path_factory):
    with (
        django_db_blocker.unblock(),
        override_settings(MEDIA_ROOT=tmp_path_factory.mktemp("media")),
        transaction.atomic(),
    ):
        report = loading.load()
        embed_pending()
        connection.check_constraints()  # now, or every test's teardown would do it again
        yield report
        transaction.set_rollback(True)
    version.forget()


@pytest.fixture(autouse=True)
def demo(demo_report, db):
    """What a test changes is rolled back."""

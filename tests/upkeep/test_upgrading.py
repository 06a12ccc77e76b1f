"""What an earlier release stored opens whole in this one."""

from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from advisor.models import AgentRun, Turn
from catalog import version
from shop.models import Order, Visit
from shop.visit import commands, dispatch
from shop.visit.state import apply_batch
from shop.visit.values import VisitState
from tests.storefront.shelves import Tab

ROWS = Path(__file__).with_name("stored-by-0.1.0.sql")
RELEASED = [
    ("catalog", "0003_advice"),
    ("shop", "0008_catalog_import"),
    ("advisor", "0005_demand_and_conversations"),
]
# The store that wrote the rows had these, and mailed this link.
TOKEN = SECRET_KEY = "upgrade-test"
ORDER_LINK = "/orders/1001/link/8Pr1DUrd3z8TK5j2WnE1LiUyFcimVsK4Q05PgP9AnwI/"


@pytest.fixture
def upgraded(db, settings):
    """All inside the test's transaction, so the run gets its own tables back."""
    settings.SECRET_KEY = SECRET_KEY
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {', '.join(connection.introspection.table_names())} CASCADE")
        cursor.execute("DROP SEQUENCE shop_order_number")
        MigrationExecutor(connection).migrate(RELEASED)
        cursor.execute(ROWS.read_text())
        # As if they were written a moment ago, so that nothing has expired in the years since.
        cursor.execute("UPDATE shop_visit SET started = now(); UPDATE shop_order SET placed = now()")
        cursor.execute("UPDATE shop_frontendevent SET at = now()")
        cursor.execute("UPDATE advisor_turn SET created = now(), started = now(), finished = now()")
    connection.check_constraints()  # as a commit would
    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate(executor.loader.graph.leaf_nodes())
    version.forget()


def test_a_released_visit_replays_and_is_served(upgraded, client, django_user_model):
    visit, replayed = Visit.objects.get(), VisitState()
    for event in visit.events.order_by("number"):
        replayed = apply_batch(replayed, commands.BATCH.validate_python(event.commands))
    assert (visit.last_event, replayed) == (6, dispatch.state_of(visit))
    assert (Turn.objects.count(), AgentRun.objects.count()) == (5, 19)

    state = client.get("/api/v1/visit", headers={"Authorization": f"Bearer {TOKEN}"}).json()
    assert [(one["key"], one["value"]) for one in state["filters"]] == [("price", 50), ("color", "red")]
    assert (state["grid"], [line["ref"] for line in state["cart"]]) == (["desk", "wall"], ["wall"])

    tab = Tab()
    session = tab.session
    session["visit"] = str(visit.pk)
    session.save()
    assert "We have 2 lamps under $50" in tab.get("/cart/").text
    tab.send("/products/floor/add/", key="one")
    assert [line.ref for line in tab.state.cart] == ["wall", "floor"]

    order = Tab().get(ORDER_LINK, follow=True).text
    assert ("Desk lamp" in order, "$46.00" in order, Order.objects.get().lines.get().quantity) == (
        True,
        True,
        2,
    )

    client.force_login(django_user_model.objects.create(username="ada", is_staff=True, is_superuser=True))
    assert "add two desk lamps" in client.get(f"/admin/advisor/conversation/{visit.pk}/change/").text

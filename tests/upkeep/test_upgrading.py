"""What an earlier release stored opens whole in this one."""

from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from advisor.evaluation.playing import Chat
from advisor.evaluation.replaying import replay
from advisor.models import AgentRun, Turn
from catalog import version
from catalog.models import Synonym
from shop.demo import terms
from shop.models import ExchangeRate, Order, TaxRate, Visit
from shop.visit import commands, dispatch
from shop.visit.state import apply_batch
from shop.visit.values import VisitState
from tests.harness.stores import PATIENCE
from tests.storefront.shelves import Tab

RELEASED = {
    "0.1.0": {
        "catalog": "0003_advice",
        "shop": "0008_catalog_import",
        "advisor": "0005_demand_and_conversations",
    },
    "0.2.0": {"catalog": "0004_photo_vectors", "shop": "0011_hashed_sessions", "advisor": "0007_held_turns"},
}
# The store that wrote the rows had these, and mailed this link.
TOKEN = SECRET_KEY = "upgrade-test"
ORDER_LINK = "/orders/1001/link/8Pr1DUrd3z8TK5j2WnE1LiUyFcimVsK4Q05PgP9AnwI/"


def upgrade(release, also=""):
    """All inside the test's transaction, so the run gets its own tables back. `also` is SQL for more rows."""
    with connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE {', '.join(connection.introspection.table_names())} CASCADE")
        cursor.execute("DROP SEQUENCE shop_order_number")
        MigrationExecutor(connection).migrate(list(RELEASED[release].items()))
        cursor.execute(Path(__file__).with_name(f"stored-by-{release}.sql").read_text() + also)
        # As if they were written a moment ago, so that nothing has expired in the years since.
        cursor.execute("UPDATE shop_visit SET started = now(); UPDATE shop_order SET placed = now()")
        cursor.execute("UPDATE shop_frontendevent SET at = now()")
        cursor.execute("UPDATE advisor_turn SET created = now(), started = now(), finished = now()")
    connection.check_constraints()  # as a commit would
    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate(executor.loader.graph.leaf_nodes())
    version.forget()


def replayed(visit):
    state = VisitState()
    for event in visit.events.order_by("number"):
        state = apply_batch(state, commands.BATCH.validate_python(event.commands))
    return state


def test_a_released_visit_replays_and_is_served(db, settings, client, django_user_model):
    settings.SECRET_KEY = SECRET_KEY
    upgrade("0.1.0")
    visit = Visit.objects.get()
    assert (visit.last_event, replayed(visit)) == (6, dispatch.state_of(visit))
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


def test_turns_that_the_rules_read_replay_and_their_visit_goes_on(db, settings):
    settings.FLOORWALKER_TURN_DEADLINE = PATIENCE
    upgrade("0.2.0")
    visit = Visit.objects.get()
    assert (visit.last_event, replayed(visit)) == (9, dispatch.state_of(visit))
    assert list(Synonym.objects.values_list("word", "means", "language")) == [("lantern", "lamp", "")]

    for turn in Turn.objects.all():  # from the findings of then, the same answer but for its wording
        [response] = replay(turn.pk, "response").agents
        assert [one for one in response.difference if not one.startswith("answer.reply")] == []
    assert [one.difference for one in replay(1, "filter").agents] == [[]]
    for turn in (1, 2, 6):  # and read anew, the same answer, which may now lead with a pick
        then, now = replay(turn).replies
        assert then in now

    chat = Chat()
    chat.visit = visit.pk
    assert [(line.ref, line.quantity) for line in chat.say("yes").state.cart] == [("desk", 2), ("wall", 1)]
    assert [line.ref for line in chat.say("undo").state.cart] == ["desk"]


@pytest.mark.parametrize(
    ("demo", "rates", "taxed"), [(True, {"GBP", "EUO"}, {"DE"}), (False, {"EUR", "GBP", "EUO"}, {"DE", "US"})]
)
def test_only_the_demos_unedited_terms_stop(db, demo, rates, taxed):
    upgrade(
        "0.2.0",
        f"""
        INSERT INTO shop_exchangerate (currency, worth) VALUES ('EUR', 1.1), ('GBP', 1.27), ('EUO', 1);
        INSERT INTO shop_taxrate (country, percent, demo) VALUES ('US', 7, {demo}), ('DE', 21, {demo});
        """,
    )
    assert {rate.currency for rate in terms.in_force(ExchangeRate, demo=False)} == rates
    assert {rate.country for rate in terms.in_force(TaxRate, demo=False)} == taxed

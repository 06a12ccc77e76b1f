from datetime import timedelta
from importlib import import_module

from asgiref.sync import async_to_sync
from django.contrib.sessions.backends import db as plain
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from shop.accounts.session_store import SessionStore
from shop.api import tokens
from shop.models import Order, Visit
from shop.orders import links, mail
from tests.accounts.people import customer, order, shopping, who
from tests.limits.spending import cookie_of
from tests.storefront.shelves import Tab

DAY = timedelta(days=1)


def holding(key):
    tab = Tab()
    tab.cookies["sessionid"] = key
    return tab


def test_a_token_lasts_while_it_is_used_and_is_seldom_written(tab):
    headers = {"Authorization": f"Bearer {tab.post('/api/v1/visits').json()['token']}"}

    def after(time):
        Visit.objects.update(token_used=F("token_used") - time)
        with CaptureQueriesContext(connection) as queries:
            response = tab.get("/api/v1/visit", headers=headers)
        return response.status_code, sum(one["sql"].startswith("UPDATE") for one in queries)

    assert after(timedelta(minutes=5)) == (200, 0)
    assert after(tokens.LIFETIME - DAY) == after(tokens.LIFETIME - DAY) == (200, 1)
    assert after(tokens.LIFETIME + DAY) == (401, 0)
    assert "expired after 30 days" in tab.get("/api/v1/visit", headers=headers).json()["error"]["message"]


def test_what_the_database_holds_of_a_session_signs_nobody_in(shelves):
    ada = customer("ada@example.com")
    key = cookie_of(shopping(ada))
    stored = Session.objects.get().pk
    assert (key in stored, who(holding(stored)), who(holding(key))) == (False, "", ada.username)
    Session.objects.update(expire_date=timezone.now())
    assert who(holding(key)) == ""


def test_a_session_from_before_hashing_is_kept(shelves):
    ada = customer("ada@example.com")
    hashed = shopping(ada)
    old = plain.SessionStore()
    old.update(dict(hashed.session))
    old.create()
    with connection.cursor() as cursor:
        cursor.execute(import_module("shop.migrations.0011_hashed_sessions").HASH)
    assert not Session.objects.filter(pk=old.session_key).exists()
    assert who(holding(old.session_key)) == who(hashed) == ada.username


def test_async_code_finds_the_same_sessions(db):
    async def scenario():
        session = SessionStore()
        await session.aset("kept", 1)
        await session.asave()
        key = session.session_key
        found = await SessionStore(key).aget("kept"), await Session.objects.filter(pk=key).aexists()
        await session.aflush()
        return found, await Session.objects.acount()

    assert async_to_sync(scenario)() == ((1, False), 0)


def test_an_orders_link_ages_from_the_last_mail(tab, settings, django_capture_on_commit_callbacks):
    placed = order("ada@example.com")
    link = links.signed_address(placed).removeprefix(settings.FLOORWALKER_URL)
    Order.objects.update(link_sent=timezone.now() - links.LIFETIME + DAY)
    assert tab.get(link).status_code == 303
    Order.objects.update(link_sent=F("link_sent") - 2 * DAY)
    assert tab.get(f"/orders/{placed.number}/thanks/").status_code == 200
    late = Tab()
    refused = late.get(link)
    assert (refused.status_code, "That link has expired" in refused.text) == (410, True)
    assert late.get(f"/orders/{placed.number}/").status_code == 404
    with django_capture_on_commit_callbacks(execute=True):
        mail.send(placed, "Cancelled", "shop/mail/cancelled.txt")
    assert late.get(link).status_code == 303

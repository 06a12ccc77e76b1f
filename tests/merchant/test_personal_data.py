"""Expiry of conversations, and exporting or erasing one shopper. Sam is the outsider."""

from datetime import timedelta
from io import StringIO

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission, User
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone

from advisor.models import Message, Turn
from shop import cart
from shop.accounts import visits
from shop.accounts.session_store import SessionStore
from shop.models import CustomerMessage, FrontendEvent, Order, Visit
from shop.orders import lifecycle, shipments
from tests.advisor.playing import Chat

PAGE = "/admin/advisor/advisorsettings/shopper/"
ROBIN = "Robin@example.com"


def everything():
    models = [model for model in apps.get_models() if model._meta.app_label != "catalog"]
    return "".join(serializers.serialize("json", model._default_manager.all()) for model in models)


@pytest.fixture
def lived(robin, orders):
    """Robin has talked, left a message and signed out; so has Sam."""
    Order.objects.filter(pk=orders.foreign.pk).update(name="Sam Quince")
    for message in ("where are my socks?", "tell the shop that my gate code is xyzzy", "yes"):
        robin.say(message)
    visits.end([robin.visit])
    sam = Chat()
    Visit.objects.filter(pk=sam.visit).update(customer=orders.foreign.customer)
    sam.say("show me green lamps")
    orders.socks.visits.add(sam.visit)  # was sent the link
    return sam


def finish(orders):
    lifecycle.cancel(orders.shirt, "test")
    shipments.mark_delivered(orders.socks, "test")
    lifecycle.mark_paid(orders.socks, "test")


def test_the_export_holds_their_data_and_nobody_elses(lived, admin_client):
    assert "1 conversation " in admin_client.post(PAGE, {"who": ROBIN}).text
    answer = admin_client.post(PAGE, {"who": ROBIN, "action": "export"})
    assert "attachment" in answer["Content-Disposition"]
    assert [order["number"] for order in answer.json()["orders"]] == [1002, 1001]
    assert all(word in answer.text for word in ("where are my socks?", "xyzzy", "Mill Lane", "PP4471GB"))
    assert not any(word in answer.text for word in ("sam@", "Quince", "green lamps", "password"))


def test_erasing_leaves_no_trace_and_keeps_the_books(lived, robin, orders, admin_client):
    finish(orders)
    session = SessionStore()
    session.update({"visit": str(robin.visit), "checkout": {"street": "Mill Lane"}})
    session.create()
    account = User.objects.get(email__iexact=ROBIN)
    passwords = dict.fromkeys(["password1", "password2"], "nine blue teapots")
    assert admin_client.post(f"/admin/shop/customer/{account.pk}/password/", passwords).status_code == 302
    admin_client.post(PAGE, {"who": ROBIN, "action": "erase"})
    assert Visit.objects.filter(pk=robin.visit).exists()  # not confirmed

    assert admin_client.post(PAGE, {"who": ROBIN, "action": "erase", "sure": "1"}).status_code == 302
    left = everything()
    assert not [
        word for word in ("robin@", "Ashby", "Mill Lane", "xyzzy", "PP4471GB", "Leeds") if word in left
    ]
    assert all(word in left for word in ("sam@", "Quince Row", "green lamps"))
    assert not SessionStore().exists(session.session_key)
    assert Order.objects.get(number=1001).total == orders.socks.total


@pytest.mark.parametrize(
    ("who", "cause"),
    [(ROBIN, "Finish it first"), ("admin@example.com", "staff account"), ("robin", "Enter an e-mail")],
)
def test_a_refusal_names_its_cause_and_erases_nothing(lived, admin_client, who, cause):
    assert cause in admin_client.post(PAGE, {"who": who, "action": "erase", "sure": "1"}).text
    assert (User.objects.count(), CustomerMessage.objects.count(), Visit.objects.count()) == (3, 1, 2)


def test_an_account_that_still_holds_permissions_is_not_erased_as_a_shopper(admin_client):
    former = User.objects.create(username="former@example.com")
    former.user_permissions.add(Permission.objects.get(codename="change_order"))
    assert (
        "staff account"
        in admin_client.post(PAGE, {"who": former.username, "action": "erase", "sure": "1"}).text
    )


def test_a_guest_is_erased_by_the_conversations_id(orders, chat, admin_client):
    chat.say("show me lamps")
    admin_client.post(PAGE, {"who": str(chat.visit), "action": "erase", "sure": "1"})
    assert not Message.objects.exists()


def test_each_action_has_its_permission(orders, client):
    clerk = User.objects.create(username="clerk", is_staff=True)
    client.force_login(clerk)
    assert client.get(PAGE).status_code == 403
    clerk.user_permissions.add(Permission.objects.get(codename="export_shopper"))
    assert client.post(PAGE, {"who": ROBIN, "action": "export"}).status_code == 200
    assert client.post(PAGE, {"who": ROBIN, "action": "erase", "sure": "1"}).status_code == 403


def test_old_conversations_expire_and_orders_stay(orders, chat):
    idle = Chat()
    idle.say("show me lamps")
    orders.socks.visits.add(idle.visit)
    chat.say("show me socks")
    long_ago = timezone.now() - timedelta(days=91)
    Visit.objects.update(started=long_ago)
    Turn.objects.update(created=long_ago)
    FrontendEvent.objects.update(at=long_ago)
    chat.click(cart.addition("lamp", {}))
    chat.say("show me shirts")

    call_command("expire_conversations", stdout=StringIO())

    assert [visit.pk for visit in Visit.objects.all()] == [chat.visit]
    assert [message.text for message in Message.objects.all()] == ["show me shirts"]
    assert len(chat.state.cart) == 1
    assert Order.objects.count() == 3

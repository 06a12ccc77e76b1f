"""Every way in which a session ends, as the pages, the advisor and the socket see it."""

import asyncio

import pytest
from django.contrib.auth.models import User
from django.db import close_old_connections

from advisor.models import Message
from shop.advice import advisor
from shop.consumers import CLOSED_WITHOUT_VISIT, in_thread
from tests.accounts.people import (
    NEW_PASSWORD,
    PASSWORD,
    order,
    reach,
    reset_link,
    shopping,
    sign_in,
    sign_up,
    who,
)
from tests.harness.stores import PATIENCE
from tests.storefront.shelves import Tab
from tests.storefront.test_socket import communicator, frame, opened


@pytest.fixture(autouse=True)
def _give_connections_back(monkeypatch):
    """The communicator switches this off, and each thread would keep its connection."""
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)


def in_admin(user, action, fields):
    merchant = Tab()
    merchant.force_login(User.objects.create_superuser("merchant"))
    assert merchant.post(f"/admin/shop/customer/{user.pk}/{action}/", fields).status_code == 302


def sign_out(tab, user):
    tab.post("/account/sign-out/")


def sign_out_of_admin(tab, user):
    User.objects.filter(pk=user.pk).update(is_staff=True)
    tab.post("/admin/logout/")


def sign_in_as_another(tab, user):
    sign_in(tab, "bob@example.com")


def sign_up_as_another(tab, user):
    sign_up(tab, "new@example.com")


def change_password_elsewhere(tab, user):
    shopping(user).post("/account/password/", {"old_password": PASSWORD, **NEW_PASSWORD})


def reset_password_elsewhere(tab, user):
    other = Tab()
    other.post(other.get(reset_link(user.email)).url, NEW_PASSWORD)


def set_password_in_admin(tab, user):
    in_admin(user, "password", dict.fromkeys(["password1", "password2"], "nine blue teapots"))


def deactivate_in_admin(tab, user):
    in_admin(
        user, "change", {"username": user.username, "date_joined_0": "2020-01-01", "date_joined_1": "9:00"}
    )


def delete_in_admin(tab, user):
    in_admin(user, "delete", {"post": "yes"})


def set_password_in_a_shell(tab, user):
    user.set_password("nine blue teapots")
    user.save()


def deactivate_in_a_shell(tab, user):
    User.objects.filter(pk=user.pk).update(is_active=False)


ON_A_PAGE = [
    sign_out,
    sign_out_of_admin,
    sign_in_as_another,
    sign_up_as_another,
    change_password_elsewhere,
    reset_password_elsewhere,
    set_password_in_admin,
    deactivate_in_admin,
    delete_in_admin,
]
IN_A_SHELL = [set_password_in_a_shell, deactivate_in_a_shell]


@pytest.mark.parametrize("end", ON_A_PAGE + IN_A_SHELL)
def test_nothing_is_left_for_the_next_person(ada, bob, end):
    tab, outsider = shopping(ada), shopping(bob)
    visit = tab.visit
    advisor().hear_message(visit.pk, "any lanterns?")
    order(ada.email, customer=ada)
    order("friend@example.com", visit=visit.pk)
    kept = {order(bob.email, customer=bob), order("friend@example.com", visit=outsider.visit.pk)}
    session = tab.session
    session["typed"] = "1 Mill Lane"
    session.save()

    end(tab, ada)

    if end in ON_A_PAGE:
        assert reach(visit) == set()
    page = tab.get("/cart/")
    assert ("Your cart is empty" in page.text, "any lanterns?" in page.text) == (True, False)
    assert who(tab) != ada.email
    assert "typed" not in tab.session
    assert reach(visit) == set()
    assert (who(outsider), reach(outsider.visit)) == (bob.email, kept)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("end", [sign_out, reset_password_elsewhere, *IN_A_SHELL])
def test_the_socket_closes_and_the_old_cookie_opens_no_other(ada, bob, end):
    tab, outsider, copy = shopping(ada), shopping(bob), Tab()
    copy.cookies["sessionid"] = tab.cookies["sessionid"].value

    async def scenario():
        async with opened(tab, "seen=99") as socket, opened(outsider, "seen=99") as other:
            await in_thread(end, tab, ada)
            if end in IN_A_SHELL:
                await socket.send_json_to({"text": "my orders"})
            again = communicator(copy)
            await again.connect(PATIENCE)
            for closed in (socket, again):
                assert (await closed.receive_output(PATIENCE))["code"] == CLOSED_WITHOUT_VISIT
            await other.send_json_to({"text": "still here"})
            assert {(await frame(other))["kind"], (await frame(other))["kind"]} == {"accepted", "said"}

    asyncio.run(scenario())
    assert list(Message.objects.values_list("text", flat=True)) == ["still here"]


def test_a_click_in_a_dead_session_reloads_the_page(ada):
    tab = shopping(ada)
    deactivate_in_a_shell(tab, ada)
    assert tab.click("/cart/")["HX-Refresh"] == "true"


def test_the_browser_that_changes_the_password_keeps_its_visit(ada):
    tab = shopping(ada)
    visit = tab.visit
    assert "entered incorrectly" in tab.post("/account/password/", {"old_password": "x", **NEW_PASSWORD}).text
    assert tab.post("/account/password/", {"old_password": PASSWORD, **NEW_PASSWORD}).url == "/account/"
    assert (tab.visit, tab.visit.customer, who(tab)) == (visit, ada, ada.email)


def test_signing_out_takes_a_post_and_leaves_the_customers_other_browser_alone(ada):
    tab, other = shopping(ada), shopping(ada)
    assert tab.get("/account/sign-out/").status_code == 405
    sign_out(tab, ada)
    assert (who(tab), who(other), other.visit.customer) == ("", ada.email, ada)

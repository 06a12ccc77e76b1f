from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth.models import User
from django.core import mail
from django.db import connection

from shop.accounts.forms import TAKEN, SignUpForm
from shop.advice import advisor
from shop.models import Visit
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


def test_the_address_is_the_name_in_any_letter_case():
    first, second = Tab(), Tab()
    assert sign_up(first, "Ada@Example.com", name="<b>Ada</b>").url == "/account/"
    assert "&lt;b&gt;Ada&lt;/b&gt; · ada@example.com" in first.get("/account/").text
    assert TAKEN in sign_up(second, "ADA@example.com").text
    assert "don’t match an account" in sign_in(second, "ada@example.com", "wrong").text
    assert who(second) == ""
    sign_in(second, " aDa@example.COM ")
    assert who(second) == "ada@example.com"


def test_a_user_made_in_admin_signs_in_by_their_address():
    User.objects.create_user("Grace", "Grace@example.com", PASSWORD)
    tab = Tab()
    assert TAKEN in sign_up(tab, "grace@example.com").text
    sign_in(tab, "grace@example.com")
    assert who(tab) == "Grace"


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"email": "ada"}, "valid email"),
        ({"email": "a" * 140 + "@example.com"}, "at most 150"),
        ({"name": "A\0"}, "Null characters"),
        ({"password": "password"}, "too common"),
        ({"password2": "another one"}, "didn’t match"),
    ],
)
def test_a_bad_sign_up_names_the_cause(fields, error):
    assert error in sign_up(Tab(), "ada@example.com", **fields).text
    assert not User.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_two_simultaneous_sign_ups_make_one_account(monkeypatch):
    both_checked, create_user = Barrier(2, timeout=PATIENCE), SignUpForm.create_user

    def together(form):
        both_checked.wait()
        return create_user(form)

    def attempt(address):
        try:
            return sign_up(Tab(), address)
        finally:
            connection.close()

    monkeypatch.setattr(SignUpForm, "create_user", together)
    with ThreadPoolExecutor() as pool:
        responses = list(pool.map(attempt, ["ada@example.com", "ADA@example.com"]))
    refused, accepted = sorted(responses, key=lambda response: response.status_code)
    assert (TAKEN in refused.text, accepted.status_code, User.objects.count()) == (True, 302, 1)


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/cart/", "/cart/"), ("//elsewhere.example/", "/account/"), ("javascript:alert(1)", "/account/")],
)
def test_only_an_address_of_the_store_comes_next(ada, wanted, reached):
    assert sign_in(Tab(), ada.email, next=wanted).url == reached
    assert sign_up(Tab(), "new@example.com", next=wanted).url == reached


@pytest.mark.parametrize("enter", [sign_in, sign_up])
def test_a_guests_cart_conversation_and_own_orders_survive(ada, enter):
    address = ada.email if enter is sign_in else "new@example.com"
    tab, outsider = shopping(), shopping()
    visit = tab.visit
    advisor().hear_message(visit.pk, "any lanterns?")
    own = order(address.upper(), visit=visit.pk)
    gift = order("friend@example.com", visit=visit.pk)
    opened, unseen = (order(address, visit=outsider.visit.pk) for _ in range(2))
    opened.visits.add(visit)

    enter(tab, address)

    assert (tab.visit, tab.visit.customer.email, len(tab.state.cart)) == (visit, address, 1)
    assert "any lanterns?" in tab.get("/cart/").text
    assert list(tab.visit.customer.orders.all()) == [own]
    assert reach(visit) == {own, gift, opened}
    assert reach(outsider.visit) == {opened, unseen}


def test_a_visit_started_while_signed_in_is_the_customers(ada):
    tab = Tab()
    sign_in(tab, ada.email)
    assert not Visit.objects.exists()
    tab.send("/chat/start/")
    assert (tab.visit.customer, shopping().visit.customer) == (ada, None)


def test_the_account_lists_its_own_orders_by_the_page(ada, bob):
    own = [order(ada.email, customer=ada) for _ in range(11)]
    order(ada.email)
    order(bob.email, customer=bob)
    tab = shopping(ada)
    pages = [tab.get(f"/account/?page={number}") for number in ("x", 2)]
    assert [list(page.context["orders"]) for page in pages] == [own[:0:-1], own[:1]]
    assert f"Order {own[0].number}</a>" in pages[1].text
    assert "no-store" in pages[1]["Cache-Control"]
    assert Tab().get("/account/").url == "/account/sign-in/?next=/account/"


def test_a_reset_request_says_the_same_to_everyone_and_links_to_the_stores_own_address(ada, settings):
    settings.FLOORWALKER_URL = "https://shop.example"
    answers = [
        Tab().post("/account/reset/", {"email": address}, headers={"Host": "localhost:81"}, follow=True)
        for address in ("ADA@example.com", "nobody@example.com")
    ]
    assert all("a link is on its way" in answer.text for answer in answers)
    [sent] = mail.outbox
    assert sent.to == [ada.email]
    assert "\nhttps://shop.example/account/reset/" in sent.body


def test_a_reset_link_works_once_and_for_its_own_account(ada, bob):
    link, tab = reset_link(ada.email), Tab()
    bobs = reset_link(bob.email).split("/")[3]
    assert "has expired" in tab.get(link.replace(link.split("/")[3], bobs, 1)).text
    assert tab.post(tab.get(link).url, NEW_PASSWORD).url == "/account/sign-in/"
    assert "has expired" in Tab().get(link).text
    assert sign_in(tab, ada.email).status_code == 200
    assert sign_in(tab, ada.email, NEW_PASSWORD["new_password1"]).status_code == 302

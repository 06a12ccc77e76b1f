"""The store's currency and its exchange rates, in admin."""

from decimal import Decimal

import pytest
from django.contrib.admin.models import LogEntry

from catalog import currencies
from catalog.models import Variant
from shop.currency_change import change_currency
from shop.errors import Refused
from shop.models import ExchangeRate, ShippingMethod, Store
from shop.store import store
from tests.checkout.buyers import Buyer, buy, open_store, visit_with


@pytest.fixture(autouse=True)
def dollars(db):
    open_store()
    ExchangeRate.objects.create(currency="EUR", worth="1.25")
    ExchangeRate.objects.create(currency="GBP", worth="1.5")


def save(client, currency):
    address = f"/admin/shop/store/{Store.objects.get().pk}/change/"
    return client.post(address, {"name": "Lamps", "currency": currency}, follow=True)


def confirm(client, asked):
    return client.post(asked.redirect_chain[-1][0], {"seen": asked.context["seen"]}, follow=True)


def rates():
    return dict(ExchangeRate.objects.values_list("currency", "worth"))


def test_the_codes_are_those_of_iso_4217():
    assert {"USD", "GEL", "XOF", "KWD", "ZWG", "XCG", "SVC", "BGN"} <= currencies.CODES
    assert currencies.CODES.isdisjoint({"EUO", "CNH", "BTC", "RMB"})


@pytest.mark.parametrize("code", ["EUO", "CNH", "EU", "€", "123"])
def test_no_other_code_is_accepted(admin_client, code):
    assert "No currency has the code" in save(admin_client, code).text
    added = admin_client.post("/admin/shop/exchangerate/add/", {"currency": code, "worth": 1})
    assert "No currency has the code" in added.text
    assert "No currency has" in admin_client.post(f"/admin/currency/?to={code}", follow=True).text
    with pytest.raises(Refused, match="No currency has"):
        change_currency(code)
    assert (Store.objects.get().currency, set(rates())) == ("USD", {"EUR", "GBP"})


def test_a_rate_is_for_another_currency_once_in_any_letter_case(admin_client):
    for code, error in (("usd", "needs no rate"), ("eur", "already exists"), ("gel", "was added")):
        sent = {"currency": code, "worth": 2}
        assert error in admin_client.post("/admin/shop/exchangerate/add/", sent, follow=True).text
    assert set(rates()) == {"EUR", "GBP", "GEL"}


def test_a_change_is_explained_and_waits_for_confirmation(admin_client):
    order, prices = buy(visit_with(lamp=1)), list(Variant.objects.values_list("price", flat=True))
    asked = save(admin_client, "eur")
    assert "What costs $19.90 today will cost €19.90." in " ".join(asked.text.split())
    assert (store().name, store().currency, rates()["EUR"]) == ("Lamps", "USD", Decimal("1.25"))

    for _ in range(2):  # a double click changes the rates once
        confirm(admin_client, asked)
        assert (store().currency, store().rates) == ("EUR", {"USD": Decimal("0.8"), "GBP": Decimal("1.2")})
    assert list(Variant.objects.values_list("price", flat=True)) == prices
    assert ShippingMethod.objects.values_list("price", "free_above").first() == (6, 75)
    assert "$70.95" in admin_client.get(f"/admin/shop/order/{order.pk}/change/").text
    assert buy(visit_with(lamp=1)).currency == "EUR"


def test_without_a_rate_for_the_new_currency_the_rates_go(admin_client):
    asked = save(admin_client, "JPY")
    assert ("so they are deleted" in asked.text, "JPY has no decimals" in asked.text) == (True, True)
    confirm(admin_client, asked)
    assert (store().currency, rates()) == ("JPY", {})
    assert "EUR 1.250000, GBP 1.500000" in LogEntry.objects.latest("pk").change_message


def test_a_rate_that_no_longer_fits_goes():
    ExchangeRate.objects.create(currency="IRR", worth="0.000001")
    ExchangeRate.objects.create(currency="XAU", worth=3000)
    change_currency("IRR")
    assert set(rates()) == {"USD", "EUR", "GBP"}


def test_a_page_that_is_out_of_date_asks_again(admin_client):
    asked = save(admin_client, "EUR")
    ExchangeRate.objects.filter(currency="EUR").delete()
    assert "have changed since" in confirm(admin_client, asked).text
    assert (Store.objects.get().currency, set(rates())) == ("USD", {"GBP"})


def test_an_order_reviewed_in_the_old_currency_is_not_placed():
    buyer = Buyer().add("lamp")
    reviewed = buyer.review()
    change_currency("EUR")
    assert "Your order changed after you reviewed it" in buyer.pay(reviewed).text


def test_a_stored_code_that_is_unknown_still_opens_and_can_be_corrected(admin_client):
    Store.objects.update(currency="EUO")
    rate = ExchangeRate.objects.create(currency="GPB", worth=1)
    save(admin_client, "EUO")
    admin_client.post(f"/admin/shop/exchangerate/{rate.pk}/change/", {"currency": "GPB", "worth": 2})
    assert (store().name, store().rates["GPB"]) == ("Lamps", 2)
    assert "70.95 EUO" in Buyer().add("lamp").pay(card="").text

    confirm(admin_client, save(admin_client, "EUR"))
    assert (store().currency, "EUO" in rates()) == ("EUR", False)

import random
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from catalog import version
from catalog.models import Product
from shop import payments
from shop.checkout.placing import Payment
from shop.checkout.quoting import quote
from shop.errors import Refused
from shop.models import DiscountCode, Order, ShippingMethod, Store, TaxRate
from shop.orders import stock
from shop.payments.card import DECLINES, PAYS
from shop.store import money, rounded
from tests.checkout.buyers import INVOICE, buy, cart_of, details, left, variants, visit_with

pytestmark = pytest.mark.usefixtures("shop")


def card(number):
    return Payment("test_card", {"number": number})


def amounts(order):
    return " ".join(
        f"{one:.2f}" for one in (order.subtotal, order.discount, order.shipping, order.tax, order.total)
    )


def sell_in(currency):
    Store.objects.update(currency=currency)
    version.bump()


def test_an_order_takes_the_cart_the_stock_and_the_code():
    visit = visit_with(tee=2)
    order = buy(visit, code=" once ")
    assert amounts(Order.objects.get()) == "40.00 4.00 6.00 3.15 45.15"
    assert (cart_of(visit), left("tee"), DiscountCode.objects.get().uses) == ((), 1, 1)
    assert order.number > 1000
    assert [one.pk for one in order.visits.all()] == [visit]
    assert order.history.get().text == "Placed. Invoice or on delivery: not yet paid."


@pytest.mark.parametrize(("price", "code", "cost"), [("74.99", "", 6), (75, "", 0), (80, "ONCE", 6)])
def test_shipping_is_free_from_an_amount_after_the_discount(price, code, cost):
    variants("lamp").update(price=price)
    assert buy(visit_with(lamp=1), code=code).shipping == cost


def test_the_country_decides_methods_and_tax():
    express = ShippingMethod.objects.get(name="Express").pk
    assert amounts(buy(visit_with(lamp=1), method=express)) == "60.00 0.00 15.00 5.63 80.63"
    assert amounts(buy(visit_with(lamp=1), method=express, country="DE")) == "60.00 0.00 6.00 0.00 66.00"
    with pytest.raises(Refused, match="ship to Japan"):
        buy(visit_with(lamp=1), country="JP")


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"active": False}, "don’t know"),
        ({"ends": timezone.now() - timedelta(seconds=1)}, "expired"),
        ({"uses": 1}, "used up"),
        ({"least_subtotal": 50}, r"\$50 or more"),
    ],
)
def test_a_code_that_does_not_apply_says_why(fields, why):
    DiscountCode.objects.update(**fields)
    with pytest.raises(Refused, match=why):
        buy(visit_with(tee=1), code="ONCE")


def test_a_code_worth_more_than_the_goods_leaves_nothing_to_pay():
    ShippingMethod.objects.all().delete()
    DiscountCode.objects.update(kind="amount", value=500)
    order = buy(visit_with(tee=1), Payment(""), code="ONCE")
    assert (amounts(order), order.payment_status) == ("20.00 20.00 0.00 0.00 0.00", "void")


@pytest.mark.parametrize(
    "payment", [card(DECLINES), card("4111111111111111"), card(""), Payment("cheque")], ids=range(4)
)
def test_a_failed_payment_loses_nothing(payment, django_capture_on_commit_callbacks):
    visit = visit_with(tee=3)
    before = cart_of(visit)
    with django_capture_on_commit_callbacks() as afterwards, pytest.raises(Refused):
        buy(visit, payment, code="ONCE")
    assert (cart_of(visit), left("tee"), DiscountCode.objects.get().uses) == (before, 3, 0)
    assert (Order.objects.count(), afterwards) == (0, [])
    assert buy(visit, card(PAYS.replace(" ", "")), code="ONCE").payment_status == "paid"


def test_the_test_card_is_off_until_switched_on():
    Store.objects.all().delete()
    assert list(payments.offered()) == ["invoice"]
    with pytest.raises(Refused, match="ways to pay"):
        buy(visit_with(tee=1), card(PAYS))


def test_only_a_provider_that_took_the_money_pays_it_back(settings):
    by_card, by_invoice = (buy(visit_with(lamp=1), payment) for payment in (card(PAYS), INVOICE))
    assert (payments.refund(by_card), payments.refund(by_invoice)) == (True, False)
    settings.FLOORWALKER_PAYMENT_PROVIDERS = []
    assert not payments.refund(by_card)


def test_a_backorder_takes_and_returns_only_what_there_was():
    order = buy(visit_with(rug=4, lamp=2))
    assert ([line.taken for line in order.lines.all()], left("rug"), left("lamp")) == ([1, 0], 0, None)
    for lines in [list(order.lines.all()) for _ in range(2)]:
        stock.put_back(lines)
    assert (left("rug"), left("lamp")) == (1, None)


@pytest.mark.parametrize(("currency", "unit"), [("USD", Fraction(1, 100)), ("JPY", Fraction(1))])
def test_every_amount_is_the_nearest_payable_one_and_they_add_up(currency, unit):
    def nearest(exact):
        return (exact / unit + Fraction(1, 2)) // 1 * unit

    sell_in(currency)
    rng, (line,) = random.Random(5), cart_of(visit_with(lamp=1))
    for _ in range(60):
        price, off, rate = (Decimal(rng.randrange(top)) / 100 for top in (20_000, 10_001, 3_000))
        quantity = rng.randint(1, 9)
        variants("lamp").update(price=price)
        DiscountCode.objects.update(value=off)
        TaxRate.objects.update(percent=rate)
        order = quote([line.model_copy(update={"quantity": quantity})], details("ONCE")).order
        subtotal = nearest(Fraction(price)) * quantity
        goods = subtotal - nearest(subtotal * Fraction(off) / 100)
        taxed = goods + (0 if goods >= 75 else 6)
        assert Fraction(order.total) == taxed + nearest(taxed * Fraction(rate) / 100)
        assert order.total == order.subtotal - order.discount + order.shipping + order.tax


def test_money_is_shown_as_its_currency_has_it():
    assert (rounded(Decimal("2.665")), rounded(Decimal("2.5"), "JPY")) == (Decimal("2.67"), 3)
    shown = [money(1250), money(1250, cents=True), money(1250.5, "JPY", cents=True), money(3.5, "CHF")]
    assert shown == ["$1,250", "$1,250.00", "¥1,251", "3.50 CHF"]


def test_an_order_keeps_its_own_copy(buyer):
    page = buyer.add("rug").pay().request["PATH_INFO"]
    Product.objects.filter(ref="tee").update(name="Renamed")
    variants("tee").update(price=99)
    for rows in (Product.objects.filter(ref="rug"), ShippingMethod.objects.all(), TaxRate.objects.all()):
        rows.delete()
    sell_in("EUR")
    text = buyer.get(page).text
    for kept in (
        "Plain tee",
        "1 × $20.00",
        "Wool rug (Small)",
        "Shipping (Standard)",
        "Tax (7.5%)",
        "$65.58",
    ):
        assert kept in text
    assert Order.objects.get().lines.last().sku == "R-1"


@pytest.mark.parametrize(
    ("row", "why"),
    [
        (ShippingMethod(name="Post", price=1, countries="GB, UK"), "code UK"),
        (TaxRate(country="XX", percent=1), "code XX"),
        (DiscountCode(code="ALL", value=101), "at most 100"),
        (DiscountCode(code="FEW", value=1, uses=3, most_uses=2), "used 3 times"),
    ],
)
def test_terms_that_make_no_sense_are_refused(row, why):
    with pytest.raises(ValidationError, match=why):
        row.full_clean()

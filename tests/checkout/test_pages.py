import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.views.debug import ExceptionReporter

from catalog.models import Product
from shop.models import DiscountCode, Order, ShippingMethod, Store, TaxRate
from shop.payments import card
from shop.views.checkout import CODE_GUESSES
from tests.checkout.buyers import ADDRESS, Buyer, left, variants


def landed(response):
    return response.request["PATH_INFO"]


def tables_holding(text):
    with connection.cursor() as cursor:
        found = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT FROM {table} t WHERE t::text LIKE %s", [f"%{text}%"])
            found += [table] * bool(cursor.rowcount)
    return found


def test_a_guest_buys(buyer):
    assert 'href="/checkout/"' in buyer.get("/cart/").text
    assert landed(buyer.post("/checkout/", ADDRESS, follow=True)) == "/checkout/shipping/"
    express = ShippingMethod.objects.get(name="Express").pk
    assert "$37.63" in buyer.post("/checkout/shipping/", {"method": express}, follow=True).text
    assert "−$2.00" in buyer.enter("once").text
    assert tables_holding("Alder Row") == []  # the session's row is encoded
    thanks, order = buyer.pay(card=None), Order.objects.get()
    for shown in ("Thank you", "$35.48", "Not yet paid", "account 12-34", "12 Alder Row", "United States"):
        assert shown in thanks.text
    assert (order.customer, buyer.events[-1], buyer.state.open_order) == (None, "checked_out", order.number)
    assert tables_holding("Alder Row") == ["shop_order"]


def test_a_store_with_nothing_set_up_can_sell(buyer):
    for model in (ShippingMethod, TaxRate, Store):
        model.objects.all().delete()
    buyer.post("/checkout/", ADDRESS | {"country": "JP"})
    review = buyer.post("/checkout/shipping/", {"method": ""}, follow=True)
    assert (landed(review), "Test card" in review.text) == ("/checkout/review/", False)
    buyer.pay(buyer.review(country="JP"), card=None)
    assert Order.objects.get().total == 20


def test_a_customer_starts_from_their_last_address(shop):
    user, buyer, later = User.objects.create_user("robin", "own@example.com"), Buyer(), Buyer()
    for client in (buyer, later):
        client.force_login(user)
        client.add("tee")
    assert 'value="own@example.com"' in buyer.get("/checkout/").text
    buyer.pay()
    assert Order.objects.get().customer == user
    assert 'value="12 Alder Row"' in later.get("/checkout/").text


@pytest.mark.parametrize(
    ("field", "text", "why"),
    [
        ("email", "robin@example.com\nBcc: x@example.com", "valid email"),
        ("name", " ", "required"),
        ("street", "a\0b", "Null"),
        ("city", "x" * 101, "at most 100"),
        ("country", "JP", "ship to that country"),
    ],
    ids=range(5),
)
def test_a_bad_address_is_named_and_the_rest_kept(buyer, field, text, why):
    page = buyer.post("/checkout/", ADDRESS | {"postcode": "K1A", field: text}).text
    assert why in page
    assert 'value="K1A"' in page


@pytest.mark.parametrize("step", ["shipping", "review", "code", "pay"])
def test_a_step_out_of_turn_leads_back(buyer, step):
    def go(client):
        send = client.post if step in ("code", "pay") else client.get
        return landed(send(f"/checkout/{step}/", follow=True))

    assert (go(Buyer()), go(buyer)) == ("/cart/", "/checkout/")
    buyer.review()
    buyer.post("/cart/change/", {"empty": 1})
    assert go(buyer) == "/cart/"


def test_a_new_price_is_shown_before_paying(buyer):
    variants("tee").update(price=25)
    form = buyer.review()
    for address in ("/cart/", "/checkout/", "/checkout/review/"):
        assert "changed from $20 to $25" in buyer.get(address).text
    buyer.pay(form)
    assert Order.objects.get().subtotal == 25


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda _: variants("tee").update(price=25), "Now: Plain tee, 1 × $25.00"),
        (lambda _: TaxRate.objects.update(percent=20), "Now: tax $4.80; total $28.80"),
        (lambda _: DiscountCode.objects.update(uses=1), "ONCE has been used up"),
        (lambda tab: tab.add("lamp"), "Now: Desk lamp, 1 × $60.00"),
        (lambda tab: tab.review(street="9 Birch Way"), "Now: delivery to Robin Vale, 9 Birch Way"),
        (lambda _: variants("tee").update(stock=0), "Plain tee is sold out"),
        (lambda _: Product.objects.filter(ref="tee").delete(), "is no longer sold"),
    ],
)
def test_a_change_after_the_review_stops_the_payment(buyer, change, said):
    buyer.review()
    buyer.enter("ONCE")
    form = buyer.review()
    change(buyer)
    response = buyer.pay(form)
    assert (landed(response), Order.objects.count()) == ("/checkout/review/", 0)
    assert said in response.text


def test_too_little_stock_is_shown_in_place_of_the_payment(buyer):
    buyer.add("tee", 2)
    variants("tee").update(stock=2)
    assert buyer.review() == {}
    assert "Only 2 left of Plain tee" in buyer.get("/checkout/review/").text


@pytest.mark.parametrize("spoilt", [{"terms": ""}, {"terms": "e30:1:x"}, {"key": ""}, {"key": "k" * 51}])
def test_paying_needs_the_review_page(buyer, spoilt):
    assert "out of date" in buyer.pay(buyer.review() | spoilt).text
    assert not Order.objects.exists()


def test_no_card_number_is_kept_or_shown(buyer, caplog):
    real = "5555 5555 5555 4444"
    declined, unknown = buyer.pay(card=card.DECLINES), buyer.pay(card=real)
    assert ("was declined" in declined.text, real in unknown.text, left("tee")) == (True, False, 3)
    session = str(dict(buyer.session))
    assert "Paid" in buyer.pay().text
    for number in (real, card.DECLINES, card.PAYS):
        for spelling in (number, number.replace(" ", "")):
            assert tables_holding(spelling) == []
            assert spelling not in session + str(dict(buyer.session)) + caplog.text


def test_no_card_number_reaches_an_error_report(buyer, monkeypatch):
    monkeypatch.setattr(card, "_same", lambda *_: 1 / 0)
    number = "5555" * 4
    buyer.raise_request_exception = False
    response = buyer.pay(card=number)
    report = ExceptionReporter(response.wsgi_request, *response.exc_info).get_traceback_html()
    assert ("ZeroDivisionError" in report, number in report) == (True, False)


def test_a_code_can_be_removed_and_guesses_are_limited(buyer):
    buyer.review()
    buyer.enter("ONCE")
    assert "Discount (" not in buyer.enter("").text
    assert "know that discount code" in buyer.enter("a\0%").text
    for _ in range(CODE_GUESSES.most - 2):
        buyer.post("/checkout/code/", {"code": "GUESS"})
    page = buyer.enter("ONCE").text
    assert ("Too many tries" in page, "Discount (" in page) == (True, False)

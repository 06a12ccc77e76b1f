import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from shop.admin.terms import DiscountCodeForm
from shop.models import CustomerMessage, DiscountCode, Order, TaxRate
from shop.orders import lifecycle
from tests.orders.looking import history, in_stock, line_ids, states
from tests.orders.making import make_order, ship

MARKUP = "<img src=x onerror=alert(1)>"
NEW_SHIPMENT = "/admin/shop/shipment/add/"


def page_of(row):
    return f"/admin/shop/{row._meta.model_name}/{row.pk}/change/"


def press(client, row, name, **typed):
    return client.post(f"/admin/shop/{row._meta.model_name}/{row.pk}/press/{name}/", typed, follow=True)


def buttons(client, row):
    response = client.get(page_of(row))
    assert response.status_code == 200
    return re.findall(r'formaction="[^"]*/press/([\w-]+)/"', response.text)


def shipment_form(order, number="PP1", status="", place=""):
    event = {"status": status, "place": place, "at_0": "2026-03-02", "at_1": "10:00"}
    return {
        "order": order.pk,
        "carrier": "Parcel Pigeon",
        "tracking_number": number,
        "events-TOTAL_FORMS": int(bool(status or place)),
        "events-INITIAL_FORMS": 0,
    } | {f"events-0-{name}": value for name, value in event.items()}


def return_of(order, reason=""):
    ship(order)
    return lifecycle.request_return(order, line_ids(order), reason, "robin")


def test_the_page_offers_only_the_moves_allowed_now(merchant, order):
    assert buttons(merchant, order) == ["paid", "cancel"]
    press(merchant, order, "paid")
    assert buttons(merchant, order) == ["cancel"]
    page = press(merchant, order, "cancel").text
    assert "Enter a shipment" not in page
    assert "Cancelled. $50.00 is to be paid back." in page
    assert buttons(merchant, order) == ["refunded"]
    press(merchant, order, "refunded")
    assert buttons(merchant, order) == []
    assert "already cancelled" in press(merchant, order, "cancel").text
    assert {entry.by for entry in order.history.all()} == {"clerk0"}
    assert in_stock() == [5, 5]


def test_not_even_the_owner_adds_edits_or_deletes_an_order(admin_client, order):
    assert admin_client.get("/admin/shop/order/add/").status_code == 403
    assert admin_client.post(page_of(order), {"status": "delivered", "total": 0}).status_code == 403
    assert admin_client.post(f"/admin/shop/order/{order.pk}/delete/", {"post": "yes"}).status_code == 403
    assert states(order) == ("placed", "due")


def test_a_button_needs_a_post_with_its_token(admin_user, order):
    client = Client(enforce_csrf_checks=True)
    client.force_login(admin_user)
    assert client.get(f"/admin/shop/order/{order.pk}/press/cancel/").status_code == 405
    assert press(client, order, "cancel").status_code == 403
    assert states(order) == ("placed", "due")


def test_staff_who_may_only_view_change_nothing(staff, order):
    viewer, request = staff("view_order"), return_of(order)
    shipment = order.shipments.get()
    assert buttons(viewer, order) == buttons(viewer, request) == buttons(viewer, shipment) == []
    refused = [
        press(viewer, order, "paid"),
        press(viewer, request, "restock"),
        viewer.post(NEW_SHIPMENT, shipment_form(order)),
        viewer.post(page_of(shipment), shipment_form(order)),
        staff().get(page_of(order)),
    ]
    assert {response.status_code for response in refused} == {403}
    assert len(history(order)) == 1


def test_a_customer_is_sent_to_sign_in(staff, client, order):
    for outsider in (client, staff("change_order", is_staff=False)):
        assert "/admin/login/" in outsider.get(page_of(order)).url
        assert "/admin/login/" in press(outsider, order, "cancel").redirect_chain[0][0]
    assert states(order) == ("placed", "due")


def test_a_shipment_is_entered_once_corrected_and_delivered(merchant, order):
    assert merchant.post(NEW_SHIPMENT, shipment_form(order)).url == page_of(order)
    assert "already has a parcel" in merchant.post(NEW_SHIPMENT, shipment_form(order)).text
    assert buttons(merchant, order) == ["paid", "delivered"]
    merchant.post(page_of(order.shipments.get()), shipment_form(order, "PP2", "delivered", "Porch"))
    assert states(order)[0] == "delivered"
    assert history(order) == [
        "Shipped: Parcel Pigeon PP1.",
        "Shipment corrected from Parcel Pigeon PP1 to Parcel Pigeon PP2.",
        "Parcel Pigeon PP2: Delivered, Porch",
        "Delivered.",
    ]


def test_events_are_added_but_never_rewritten(merchant, order):
    shipment = ship(order, events=[("in_transit", "Leeds")])
    form = shipment_form(order, status="delivered", place="Rewritten") | {
        "events-TOTAL_FORMS": 2,
        "events-INITIAL_FORMS": 1,
        "events-0-id": shipment.events.get().pk,
        "events-1-status": "delayed",
        "events-1-at_0": "2026-03-02",
        "events-1-at_1": "10:00",
    }
    merchant.post(page_of(shipment), form)
    assert set(shipment.events.values_list("status", "place")) == {("in_transit", "Leeds"), ("delayed", "")}


def test_a_shipment_that_cannot_be_saved_stays_in_its_form(merchant, order):
    page = merchant.post(NEW_SHIPMENT, shipment_form(order, place="Leeds")).text
    assert "This field is required" in page
    assert 'value="Leeds"' in page
    lifecycle.cancel(order, "robin")
    page = merchant.post(NEW_SHIPMENT, shipment_form(order)).text
    assert "is cancelled" in page
    assert 'value="PP1"' in page
    assert not order.shipments.exists()


def test_a_return_is_approved_and_paid_back(merchant, order):
    lifecycle.mark_paid(order, "ada")
    request = return_of(order)
    assert buttons(merchant, request) == ["restock", "approve", "refuse"]
    assert "$50.00" in merchant.get(page_of(request)).text
    assert "Write an answer" in press(merchant, request, "refuse").text
    press(merchant, request, "restock", answer="Sorry about that.")
    assert buttons(merchant, request) == ["paid-back"]
    press(merchant, request, "paid-back")
    request.refresh_from_db()
    assert (request.answer, in_stock()) == ("Sorry about that.", [5, 5])
    assert request.paid_back


def test_markup_stays_text(admin_client, order):
    Order.objects.update(name=MARKUP, street=MARKUP, discount_code=MARKUP, shipping_method=MARKUP)
    order.lines.update(name=MARKUP, options={"Size": MARKUP})
    shipment = ship(order, MARKUP, MARKUP, [("delayed", MARKUP)])
    request = return_of(order, MARKUP)
    press(admin_client, request, "refuse", answer=MARKUP)
    message = CustomerMessage.objects.create(email="robin@example.com", text=MARKUP)
    lists = [f"/admin/shop/{name}/" for name in ("order", "shipment", "customermessage")]
    for address in [*map(page_of, (order, shipment, request, message)), *lists]:
        page = admin_client.get(address).text
        assert "&lt;img src=x" in page, address
        assert MARKUP not in page, address


def test_search_finds_an_order_once(merchant, order):
    wanted = make_order(name="Ines Varga", email="ines@example.org")
    ship(wanted, tracking_number="ZZ900A")
    ship(wanted, tracking_number="ZZ900B")
    for words in (wanted.number, f"#{wanted.number}", "ines@example.org", "varga", "zz900"):
        found = merchant.get("/admin/shop/order/", {"q": words}).context["cl"].result_list
        assert list(found) == [wanted], words


@pytest.mark.parametrize("name", ["order", "shipment", "returnrequest"])
def test_a_longer_list_takes_no_more_queries(merchant, order, name):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert merchant.get(f"/admin/shop/{name}/").status_code == 200
        return len(made)

    return_of(order)
    queries()  # fills the caches
    few = queries()
    for _ in range(4):
        return_of(make_order(lines=[("socks", {}, 1)]))
    assert queries() == few


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"value": 101}, "at most 100"),
        ({"most_uses": 2}, "already been used 3 times"),
        ({"code": "other"}, "already a code other"),
    ],
)
def test_a_bad_discount_code_is_explained(admin_client, typed, error):
    DiscountCode.objects.create(code="OTHER", value=5)
    code = DiscountCode.objects.create(code="TEN", value=10, uses=3)
    good = {"code": "TEN", "kind": "percent", "value": 10, "least_subtotal": 0}
    page = admin_client.post(page_of(code), good | typed).text
    assert error in page
    assert "is violated" not in page


def test_saving_a_code_keeps_a_use_made_meanwhile(admin_client, monkeypatch):
    code = DiscountCode.objects.create(code="TEN", value=10, uses=3)

    def used_after_admin_read_it(form):
        DiscountCode.objects.update(uses=4)
        return "TEN"

    monkeypatch.setattr(DiscountCodeForm, "clean_code", used_after_admin_read_it)
    admin_client.post(page_of(code), {"code": "TEN", "kind": "amount", "value": 150, "least_subtotal": 0})
    code.refresh_from_db()
    assert (code.value, code.uses) == (150, 4)


def test_a_tax_rates_country_is_chosen_by_name(admin_client):
    assert '<option value="DE">Germany</option>' in admin_client.get("/admin/shop/taxrate/add/").text
    for country in ("DE", "DE", "XX"):
        admin_client.post("/admin/shop/taxrate/add/", {"country": country, "percent": 19})
    assert TaxRate.objects.get().country == "DE"
    assert "Germany" in admin_client.get("/admin/shop/taxrate/").text


def test_a_message_is_marked_handled_but_not_reworded(admin_client):
    first, second = (CustomerMessage.objects.create(email="a@example.com", text="Hello") for _ in range(2))
    admin_client.post(page_of(first), {"handled": "on", "text": "Changed"})
    admin_client.post(
        "/admin/shop/customermessage/", {"action": "mark_handled", "_selected_action": second.pk}
    )
    assert list(CustomerMessage.objects.values_list("text", "handled")) == [("Hello", True)] * 2

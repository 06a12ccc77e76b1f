"""A store with terms of sale, and shoppers who buy from it with and without HTTP."""

import re
import uuid

from catalog.models import Variant
from shop import cart
from shop.checkout.details import Address, Details
from shop.checkout.placing import Payment, place
from shop.models import DiscountCode, ShippingMethod, Store, TaxRate, Visit
from shop.payments.card import PAYS
from shop.visit import dispatch
from tests.catalogs import product, stock, variant
from tests.storefront.shelves import Tab

ADDRESS = {
    "email": "robin@example.com",
    "name": "Robin Vale",
    "street": "12 Alder Row",
    "city": "Springfield",
    "country": "US",
}
INVOICE = Payment("invoice")


def open_store():
    stock(
        product("tee", "Plain tee", price=20, stock=3),
        product("lamp", "Desk lamp", price=60),
        product("rug", "Wool rug", variants=[variant(35, stock=1, backorder=True, sku="R-1", Size="Small")]),
    )
    Store.objects.create(test_card=True, payment_instructions="Pay to account 12-34 within 14 days.")
    ShippingMethod.objects.create(name="Standard", price=6, free_above=75, countries="US, DE")
    ShippingMethod.objects.create(name="Express", price=15, countries="us")
    TaxRate.objects.create(country="US", percent="7.5")
    DiscountCode.objects.create(code="ONCE", value=10, most_uses=1)


def variants(ref):
    return Variant.objects.filter(product__ref=ref)


def left(ref):
    return variants(ref).get().stock


def details(code="", method=None, **address):
    return Details(address=Address(**ADDRESS | address), code=code, method=method)


def visit_with(**quantities):
    visit = Visit.objects.create().pk
    dispatch.click(visit, *(cart.addition(ref, {}, quantity) for ref, quantity in quantities.items()))
    return visit


def cart_of(visit):
    return dispatch.state_of(Visit.objects.get(pk=visit)).cart


def buy(visit, payment=INVOICE, **given):
    return place(visit, details(**given), payment, key="form")


class Buyer(Tab):
    def add(self, ref, quantity=1):
        self.post(f"/products/{ref}/add/", {"quantity": quantity, "key": uuid.uuid4().hex}, follow=True)
        return self

    def review(self, **address):
        """The hidden fields of the form that pays."""
        self.post("/checkout/", ADDRESS | address)
        page = self.get("/checkout/review/").text
        return dict(re.findall(r'type="hidden" name="(key|terms)" value="([^"]*)"', page))

    def pay(self, form=None, card=PAYS):
        way = {"provider": "test_card", "test_card-number": card} if card else {"provider": "invoice"}
        return self.post("/checkout/pay/", (form or self.review()) | way, follow=True)

    def enter(self, code):
        return self.post("/checkout/code/", {"code": code}, follow=True)

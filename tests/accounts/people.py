"""Customers, their orders, and what they do in a browser."""

import itertools
import re

from django.contrib.auth.models import User
from django.core import mail

from shop.models import Order
from shop.orders.access import orders_of, owner_of
from tests.storefront.shelves import Tab

PASSWORD = "seven green kettles"
NEW_PASSWORD = {"new_password1": "nine blue teapots", "new_password2": "nine blue teapots"}
_numbers = itertools.count(1001)


def customer(address):
    return User.objects.create_user(address, address, PASSWORD)


def sign_in(tab, address, password=PASSWORD, **fields):
    return tab.post("/account/sign-in/", {"username": address, "password": password, **fields})


def sign_up(tab, address, password=PASSWORD, **fields):
    given = {"email": address, "password1": password, "password2": password, **fields}
    return tab.post("/account/sign-up/", given)


def shopping(user=None):
    """A browser with a lamp in its cart."""
    tab = Tab()
    if user:
        sign_in(tab, user.username)
    tab.send("/products/lamp/add/", key="one", quantity="1")
    return tab


def who(tab):
    return tab.get("/cart/").context["user"].get_username()


def order(email, *, customer=None, visit=None):
    number = next(_numbers)
    made = Order.objects.create(
        number=number,
        key=f"{visit}:{number}",
        customer=customer,
        email=email,
        currency="USD",
        subtotal=60,
        total=60,
    )
    if visit:
        made.visits.add(visit)
    return made


def reach(visit):
    """The orders that the advisor can see in this visit."""
    return set(orders_of(owner_of(visit.pk)))


def reset_link(address):
    Tab().post("/account/reset/", {"email": address})
    return re.search(r"/account/reset/\S+", mail.outbox[-1].body)[0]

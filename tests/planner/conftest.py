"""Robin has an order of socks under way and one for a shirt that has not shipped. Sam is an outsider."""

from dataclasses import dataclass
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from advisor.planning import toolbox
from advisor.planning.rounds import Planned
from catalog import version
from shop import articles
from shop.models import Article, ExchangeRate, Order, Visit
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import product, stock, variant
from tests.llm.conftest import _only_loopback, pushed, server, use  # noqa: F401
from tests.orders.making import make_order, ship

RETURNS = "You have 30 days from delivery to return something."


@dataclass
class Orders:
    socks: Order
    shirt: Order
    foreign: Order


@pytest.fixture
def orders(db):
    stock(
        product("socks", "Everyday Crew", price=11, stock=9, category="Socks", color="White"),
        product(
            "shirt", "Breeze", variants=[variant(33, stock=5, Size="M")], category="Shirts", color="Yellow"
        ),
        product("lamp", "Heron Lamp", price=77, stock=4, category="Lamps", color="Green"),
    )
    ExchangeRate.objects.create(currency="EUR", worth="1.10")
    articles.index(Article.objects.create(title="Returns", slug="returns", body=RETURNS))
    version.bump()
    robin, sam = (
        User.objects.create(username=f"{n}@example.com", email=f"{n}@example.com") for n in ("robin", "sam")
    )
    last_week = timezone.now() - timedelta(days=6)
    made = Orders(
        socks=make_order(robin, lines=[("socks", {}, 1)], number=1001, placed=last_week),
        shirt=make_order(robin, lines=[("shirt", {}, 1)], number=1002),
        foreign=make_order(sam, lines=[("lamp", {}, 1)], number=1003, street="9 Quince Row"),
    )
    made.foreign.lines.update(name="Heirloom", price=913)
    Order.objects.filter(number=1003).update(total=913)
    ship(made.socks, tracking_number="PP4471GB", events=[("in_transit", "Leeds")])
    return made


@pytest.fixture
def robin(orders, chat):  # noqa: F811
    Visit.objects.filter(pk=chat.visit).update(customer=orders.socks.customer)
    return chat


@pytest.fixture
def add_to_toolbox(monkeypatch):
    """As if these tools and sources were in a file of advisor/tools/."""

    def forget():
        toolbox.tools.cache_clear()
        toolbox.sources.cache_clear()

    def add(*declared):
        names = {getattr(one, "name", "") for one in declared if isinstance(one, toolbox.Tool)}
        others = [
            one for one in toolbox._declared() if not (isinstance(one, toolbox.Tool) and one.name in names)
        ]
        monkeypatch.setattr(toolbox, "_declared", lambda: [*others, *declared])
        forget()

    yield add
    forget()


def rounds(played):
    return next(one.rounds for one in played.findings.values() if isinstance(one, Planned) and one.rounds)


def endings(played):
    return [one.ending for one in rounds(played)]


def steps(played, place=0):
    return [str(step) for step in rounds(played)[place].plan.steps]


def status(order):
    order.refresh_from_db()
    return order.status

from collections import Counter
from importlib import import_module
from io import StringIO
from xml.etree import ElementTree

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client

from catalog.exporting import csv_lines
from catalog.models import Attribute, Brand, Category, FitRule, Product, ProductImage, Synonym, Variant
from catalog.schema import schema
from catalog.search import Query, search
from shop import articles, cart, payments
from shop.checkout import discounts
from shop.checkout.details import Details
from shop.checkout.placing import Payment, place
from shop.demo import customer
from shop.demo.loading import load
from shop.demo.products import HERE, entries
from shop.errors import Refused
from shop.importing import import_file
from shop.models import Article, DiscountCode, ExchangeRate, Order, ShippingMethod, Store, TaxRate, Visit
from shop.orders.access import DEMO_USERNAME, Owner, orders_of, owner_of
from shop.payments.card import PAYS
from shop.store import money, store
from tests.catalogs import product, stock

DEMO_MODELS = (Product, Variant, Brand, Category, Attribute, FitRule, Article, Order, ShippingMethod, TaxRate)


def test_it_loads_whole(demo_report):
    assert demo_report.draft.problems == []
    products = Product.objects.all()
    assert len(products) == len(entries()) >= 600
    assert all(one.demo for one in products)
    assert len({one.description for one in products}) == len({one.name for one in products}) == len(products)
    cards = search(Query(), len(products)).cards
    assert sum(bool(card.compare_at_price) for card in cards) > 30
    assert sum(not card.available for card in cards) > 10
    assert all(card.image for card in cards)
    assert articles.nearest("can I send something back?")[0].title == "Returns and refunds"
    assert set(store().rates) == {"EUR", "GBP"}


def test_every_picture_is_an_svg_and_every_drawing_is_used():
    for image in ProductImage.objects.all():
        with image.file.open() as file:
            assert ElementTree.parse(file).getroot().tag.endswith("svg")
    used = {f"{entry.department}/{entry.drawing}" for entry in entries()}
    assert {f"{path.parent.name}/{path.stem}" for path in HERE.glob("drawings/*/*.svg")} == used


@pytest.mark.parametrize("language", ["et", "de", "es", "fr"])
def test_its_categories_and_colours_have_names_in_other_languages(language):
    keys = schema().keys
    named = set(Synonym.objects.filter(language=language, demo=True).values_list("means", flat=True))
    assert {*keys["category"].values, *keys["color"].values} - named == set()


def test_the_terms_agree_with_the_article():
    article, methods = Article.objects.get(slug="shipping").body, ShippingMethod.objects.all()
    for method in methods:
        method.full_clean()
        assert f"{method.name} shipping costs {money(method.price)}" in article
    assert f"free on orders of {money(methods.get(name='Standard').free_above)} or more" in article
    assert Store.objects.get().test_card


def test_loading_again_restores_the_orders_and_leaves_the_terms():
    before = [model.objects.count() for model in DEMO_MODELS]
    orders = list(Order.objects.values_list("number", "status"))
    Store.objects.update(test_card=False)
    Order.objects.update(status="cancelled")
    assert load() is None
    assert [model.objects.count() for model in DEMO_MODELS] == before
    assert list(Order.objects.values_list("number", "status")) == orders
    assert not Store.objects.get().test_card


def test_its_export_imports_without_a_change(tmp_path):
    (tmp_path / "demo.csv").write_bytes("".join(csv_lines()).encode())
    report = import_file(tmp_path / "demo.csv")
    assert (report.unchanged, report.added, report.draft.problems) == (Product.objects.count(), 0, [])


def test_it_is_not_mixed_into_a_real_catalog():
    stock(product("lamp"))
    with pytest.raises(CommandError, match="products of its own"):
        call_command("load_demo", stdout=StringIO())


def test_one_click_signs_in_as_the_demo_customer(client):
    assert "demo customer" in client.get("/account/sign-in/").text
    assert client.get("/account/demo/").status_code == 405
    page = client.post("/account/demo/", follow=True).text
    assert all(name in page for name in ("Pacer Running Socks", "Orchard Linen Shirt"))
    assert Counter(Order.objects.values_list("status", flat=True)).keys() == set(Order.Status.values)


def test_an_order_placed_as_the_demo_customer_stays_with_its_visit(chat):
    Visit.objects.filter(pk=chat.visit).update(customer=customer.on_offer())
    chat.click(cart.addition("walnut-tamper-58-mm", {}))
    order = place(chat.visit, Details(address=customer.ADDRESS), Payment("invoice"), key="k")
    assert order in orders_of(owner_of(chat.visit))
    assert order not in orders_of(Owner(customer.on_offer().pk))


@pytest.mark.parametrize(
    "change",
    [
        lambda: stock(product("lamp")),
        lambda: User.objects.filter(username=DEMO_USERNAME).update(is_staff=True),
    ],
    ids=["a product of its own", "made staff"],
)
def test_that_click_is_for_the_demo_only(client, change):
    user, earlier = customer.on_offer(), Client()
    user.set_password("set in admin")
    user.save()
    earlier.post("/account/demo/")
    assert earlier.get("/account/").status_code == 200

    change()
    assert "demo customer" not in client.get("/account/sign-in/").text
    assert client.post("/account/demo/").status_code == 404
    for address, name in (("/account/sign-in/", user.email), ("/admin/login/", user.username)):
        refused = client.post(address, {"username": name, "password": "set in admin"})
        assert refused.context["form"].has_error("__all__", "invalid_login")
    assert [earlier.get(address).status_code for address in ("/admin/", "/account/")] == [302, 302]


def test_its_customer_has_no_password_and_can_get_none(client, mailoutbox):
    client.post("/account/reset/", {"email": customer.ADDRESS.email})
    assert (customer.on_offer().has_usable_password(), mailoutbox) == (False, [])


def test_its_test_card_stops_at_a_real_product_unless_the_merchant_wants_it(admin_client, chat):
    address = f"/admin/shop/store/{Store.objects.get().pk}/change/"
    ticked = {"name": "Lamps", "currency": "USD", "test_card": "on"}
    assert admin_client.post(address, ticked).status_code == 302  # as the form came
    assert "test_card" in payments.offered()

    stock(product("lamp"))
    chat.click(cart.addition("lamp", {}))
    paying = (chat.visit, Details(address=customer.ADDRESS), Payment("test_card", {"number": PAYS}))
    with pytest.raises(Refused, match="ways to pay"):
        place(*paying, key="k")
    assert admin_client.get(address).context["adminform"].form["test_card"].value() is False

    admin_client.post(address, ticked)
    assert place(*paying, key="k").payment_status == "paid"


def test_its_code_stops_at_a_real_product_unless_the_merchant_adopts_it():
    assert discounts.usable("WELCOME10", 50)
    stock(product("lamp"))
    with pytest.raises(Refused, match="know that discount code"):
        discounts.usable("WELCOME10", 50)
    DiscountCode.objects.update(demo=False)
    assert discounts.usable("WELCOME10", 50)


def test_an_older_demos_test_card_stops_too():
    Store.objects.update(demo_card=False)
    import_module("shop.migrations.0009_demo_card").mark(apps, None)
    stock(product("lamp"))
    assert list(payments.offered()) == ["invoice"]


def test_removing_it_leaves_an_empty_store(client):
    call_command("remove_demo", stdout=StringIO())
    assert not [model for model in (*DEMO_MODELS, DiscountCode, ExchangeRate, User) if model.objects.exists()]
    assert (Store.objects.get().test_card, Store.objects.get().demo_removed) == (False, True)
    assert schema().products == 0
    assert (list(payments.offered()), client.post("/account/demo/").status_code) == (["invoice"], 404)
    assert client.get("/").status_code == 200


def test_removing_it_in_admin_keeps_the_merchants_own(admin_client, client):
    stock(product("clog", brand="Larkmoor", category="Shoes > Boots", color="Red"))
    ExchangeRate.objects.filter(currency="EUR").update(worth="1.2")
    client.force_login(User.objects.create(username="clerk", is_staff=True))
    assert client.post("/admin/demo/remove/").status_code == 403
    assert "/admin/demo/remove/" in admin_client.get("/admin/").text
    assert admin_client.get("/admin/demo/remove/").status_code == 200
    assert Product.objects.count() > 1

    assert "/admin/demo/remove/" not in admin_client.post("/admin/demo/remove/", follow=True).text
    (card,) = search(Query()).cards
    assert (card.ref, card.brand) == ("clog", "Larkmoor")
    assert {category.name for category in Category.objects.all()} == {"Shoes", "Boots"}
    assert [rate.currency for rate in ExchangeRate.objects.all()] == ["EUR"]

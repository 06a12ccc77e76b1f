"""The demo's terms hold for demo goods alone, and what the merchant edits is theirs."""

import re
from decimal import Decimal
from io import StringIO

import pytest
from django.core.management import call_command
from django.db.models import F
from django.forms import FileField
from django.urls import reverse

from advisor.policies import all_shipping
from catalog import changes, version
from catalog.models import Brand, Category, FitRule, Product, Size, Synonym, Variant
from shop import articles
from shop.checkout import discounts
from shop.currency_change import change_currency
from shop.demo import edits, removing, terms
from shop.demo.loading import load
from shop.models import Article, DiscountCode, ExchangeRate, Order, ShippingMethod, Store, TaxRate
from shop.store import store
from tests.catalogs import product, stock
from tests.checkout.buyers import Buyer

TAMPER, NOTHING_TO_PAY = "walnut-tamper-58-mm", "nothing to pay and no goods are sent"
EDITS = [
    (TaxRate, {"country": "DE"}, {"percent": Decimal(21)}),
    (TaxRate, {"country": "DE"}, {"country": "EE"}),
    (ShippingMethod, {"name": "Express"}, {"price": Decimal(12)}),
    (ShippingMethod, {"name": "Express"}, {"active": False}),
    (DiscountCode, {"code": "WELCOME10"}, {"most_uses": 5}),
    (DiscountCode, {"code": "WELCOME10"}, {"code": "HELLO"}),
    (ExchangeRate, {"currency": "EUR"}, {"worth": Decimal("1.08")}),
    (Article, {"slug": "returns"}, {"body": "Returns are taken for 14 days."}),
    (Article, {"slug": "returns"}, {"slug": "refunds"}),
    (Synonym, {"word__iexact": "schuh", "language": "de"}, {"means": "boots"}),
    (Size, {"wearer": "men", "listed": "9"}, {"eu": "43"}),
    (FitRule, {"accessory__name": "Tampers"}, {"main_id": F("accessory_id")}),
]


@pytest.fixture
def lamp():
    stock(product("lamp", price=40))


def save_in_admin(client, row, **changed):
    """Sends the row's page back as a browser would."""
    address = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    context = client.get(address).context
    forms = [context["adminform"].form]
    for inline in context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.initial_forms]
    sent = {}
    for field in (field for form in forms for field in form):
        value = field.value()
        if value is not None and value is not False and not isinstance(field.field, FileField):
            sent[field.html_name] = value.replace("\n", "\r\n") if isinstance(value, str) else value
            sent[field.html_initial_name] = sent[field.html_name]
    assert client.post(address, sent | changed).status_code == 302
    row.refresh_from_db()


def order_of(*refs):
    buyer = Buyer()
    for ref in refs:
        buyer.add(ref)
    page = buyer.pay(card="").text
    return Order.objects.exclude(demo=True).latest("pk"), page, buyer


@pytest.mark.parametrize("refs", [["lamp"], ["lamp", TAMPER]])
def test_they_do_not_apply_to_a_real_order(lamp, refs, mailoutbox, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        order, page, buyer = order_of(*refs)
    assert (order.shipping, order.tax, order.payment_status) == (0, 0, "due")
    assert NOTHING_TO_PAY not in page + mailoutbox[0].body
    assert "Japan" in buyer.add("lamp").get("/checkout/").text

    Product.objects.filter(ref="lamp").delete()
    assert NOTHING_TO_PAY not in buyer.get(f"/orders/{order.number}/").text


@pytest.mark.parametrize("beside_real_goods", [False, True])
def test_they_apply_to_demo_goods(beside_real_goods):
    if beside_real_goods:
        stock(product("lamp"))
    order, page, _ = order_of(TAMPER)
    assert (order.shipping, order.tax_percent, NOTHING_TO_PAY in page) == (6, 7, True)


def test_what_is_edited_or_unmarked_in_admin_applies_to_a_real_order(lamp, admin_client):
    save_in_admin(admin_client, ShippingMethod.objects.get(name="Express"), price="12")
    save_in_admin(admin_client, TaxRate.objects.get(country="US"), demo="")
    save_in_admin(admin_client, DiscountCode.objects.get(), value="5")
    save_in_admin(admin_client, Store.objects.get(), payment_instructions="Pay to account 12-34.")
    order, page, _ = order_of("lamp")
    assert (order.shipping_method, order.shipping, order.tax_percent) == ("Express", 12, 7)
    assert "Pay to account 12-34." in page
    assert discounts.usable("WELCOME10", 50).value == 5


def test_an_edit_in_admin_is_for_good_but_saving_alone_is_none(admin_client):
    for model in terms.TERMS:
        for row in model.objects.all():
            save_in_admin(admin_client, row)
        assert len(terms.unedited(model)) == model.objects.count() > 0
    rate = TaxRate.objects.get(country="US")
    for percent in ("8", "7"):
        save_in_admin(admin_client, rate, percent=percent)
    assert rate in terms.in_force(TaxRate, demo=False)


def test_its_articles_shipping_and_rates_are_not_told_of_real_goods(client, chat):
    def told():
        replies = [
            chat.say(text).answer.reply for text in ("how much is shipping?", "what is your return policy?")
        ]
        pages = client.get("/").text + client.get("/sitemap-pages.xml").text
        return [
            "$6" in replies[0],
            "30 days" in replies[1],
            "/help/" in pages,
            client.get("/help/returns/").status_code == 200,
            bool(all_shipping()),
            bool(store().rates),
        ]

    assert all(told())
    stock(product("lamp"))
    assert not any(told())

    Article.objects.filter(slug="returns").update(title="Returns")
    version.bump()
    assert [one.slug for one in articles.shown()] == ["returns"]
    assert "30 days" in chat.say("what is your return policy?").answer.reply


@pytest.mark.parametrize(("model", "which", "edit"), EDITS)
def test_an_edited_row_outlives_loading_and_removing(model, which, edit):
    """Edited as an earlier release did it, with the mark left on."""
    row = model.objects.filter(pk=model.objects.get(**which).pk)
    row.update(**edit)
    edited, count = row.values().get(), model.objects.count()
    load()
    assert (row.values().get(), model.objects.count()) == (edited, count)
    removing.remove()
    assert list(model.objects.values()) == [edited | ({"demo": False} if "demo" in edited else {})]
    assert not removing.is_present()


def test_edited_products_outlive_loading_and_removing(admin_client):
    assert edits.edited_products() == []
    tagged, saved, hidden, repriced = Product.objects.exclude(ref=TAMPER)[:4]
    save_in_admin(admin_client, tagged, tags="mine")
    save_in_admin(admin_client, saved)
    save_in_admin(admin_client, hidden, published="", **{"variants-0-stock": 500})
    repriced.variants.update(price=1)
    Product.objects.filter(ref=TAMPER).update(name="My tamper", published=False)
    changes.publish(Product.objects.filter(ref=TAMPER).values_list("pk", flat=True))
    brand, category = saved.brand, saved.categories.first()
    save_in_admin(admin_client, brand, name="My brand")
    save_in_admin(admin_client, category, name="My things")

    before = list(Product.objects.values()), list(Variant.objects.values())
    call_command("load_demo", stdout=StringIO())
    assert (list(Product.objects.values()), list(Variant.objects.values())) == before

    page = " ".join(admin_client.get("/admin/demo/remove/").text.split())
    assert re.search("You edited 3 demo products.*My tamper", page)
    removing.remove()
    assert set(Product.objects.values_list("ref", "demo")) == {
        (ref, False) for ref in (tagged.ref, repriced.ref, TAMPER)
    }
    assert (brand in Brand.objects.all(), category in Category.objects.all()) == (True, True)


def test_loading_again_restocks_and_brings_back_products():
    before = set(Variant.objects.values_list("sku", "stock", "price"))
    Variant.objects.filter(product__ref="pacer-running-socks").update(stock=0)
    Product.objects.filter(ref=TAMPER).delete()
    assert load().added == 1
    assert set(Variant.objects.values_list("sku", "stock", "price")) == before


def test_the_merchants_settings_outlive_removing_and_loading(admin_client):
    for ticked in ("", "on"):
        save_in_admin(admin_client, Store.objects.get(), test_card=ticked, payment_instructions="By cheque.")
    change_currency("EUR")
    fields = Store.objects.values_list("test_card", "demo_card", "payment_instructions", "currency")
    for step in (load, removing.remove, load):
        step()
        assert fields.get() == (True, False, "By cheque.", "EUR")
    assert not ExchangeRate.objects.exists()


def test_admin_lists_the_demos_terms_until_each_is_settled(lamp, admin_client):
    page = admin_client.get("/admin/").text
    for task in ("Set up shipping", "Set up tax", "Write your policies", "Write payment instructions"):
        assert task in page

    TaxRate.objects.filter(country="DE").update(percent=21)
    page = admin_client.get("/admin/").text
    assert ("Set up tax" in page, "CA, FR, GB and US" in page) == (False, True)
    TaxRate.objects.exclude(country="DE").delete()
    assert "demo’s tax rates" not in admin_client.get("/admin/").text

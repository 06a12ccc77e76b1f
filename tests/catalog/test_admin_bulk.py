"""The product list: its filters, and changes to many products at once."""

from decimal import Decimal

import pytest
from asgiref.sync import async_to_sync
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from catalog.models import Brand, Category, Product, ProductImage, Variant
from catalog.search import Query, search
from tests.catalogs import product, stock, variant

LIST = "/admin/catalog/product/"


@pytest.fixture(autouse=True)
def shelf(db):
    sizes = [variant("10.05", Size="S"), variant(20, was=25, stock=3, Size="L")]
    return stock(
        product("lamp", variants=sizes, brand="Lumo", category="Home > Lights"),
        product("rug", price=40, stock=0, category="Home"),
    )


@pytest.fixture
def act(admin_client, shelf):
    """Choose an action for the lamp; with fields, send its form too."""

    def send(action, query="", **fields):
        chosen = {"action": action, "_selected_action": [shelf["lamp"].pk]}
        return admin_client.post(LIST + query, chosen | fields)

    return send


def prices(ref="lamp"):
    rows = Variant.objects.filter(product__ref=ref).values_list("price", "compare_at_price")
    return " ".join(f"{price}/{was}" if was else str(price) for price, was in rows)


@async_to_sync
async def downloaded(response):
    return b"".join([piece async for piece in response.streaming_content]).decode()


def levels():
    return list(Variant.objects.values_list("stock", flat=True))


def price_form(how, figure, **more):
    return {"post": "yes", "how": how, "figure": figure, "step": "0.01"} | more


def test_filters_and_search(admin_client, shelf):
    def refs(**query):
        names = ("categories__id__exact", "brand__id__exact", "status", "stock", "advice", "sale", "origin")
        untouched = dict.fromkeys(names, "")  # as the filters' form sends them
        return [row.ref for row in admin_client.get(LIST, untouched | query).context["cl"].result_list]

    Product.objects.filter(ref="rug").update(advice="never", published=False)
    assert refs(categories__id__exact=Category.objects.get(name="Home").pk) == ["lamp", "rug"]
    assert refs(brand__id__exact=Brand.objects.get().pk) == refs(q="lumo") == ["lamp"]
    assert refs(stock="in") == refs(sale="yes") == ["lamp"]
    assert refs(stock="out") == refs(advice="never") == refs(status="unpublished") == ["rug"]
    assert refs(o="-4") == ["rug", "lamp"]
    for bad in ({"stock": "x"}, {"categories__id__exact": "x"}, {"brand__id__exact": "x"}):
        assert admin_client.get(LIST, bad).url == f"{LIST}?e=1"


def test_the_list_shows_thumbnails_and_does_not_grow_with_the_catalog(admin_client, shelf):
    def page():
        with CaptureQueriesContext(connection) as made:
            return admin_client.get(LIST).text, len(made)

    page()  # fills the caches
    _, few = page()
    more = stock(*(product(f"vase-{n}", brand=f"Kiln {n}") for n in range(5)))
    ProductImage.objects.bulk_create(
        ProductImage(product=row, file="products/a.jpg") for row in more.values()
    )
    Brand.objects.create(name="Unused brand")
    page()
    text, many = page()
    assert (many, text.count("/160/products/a.jpg"), "Unused brand" in text) == (few, 5, False)


@pytest.mark.parametrize(
    ("form", "after"),
    [
        (price_form("lower_percent", 10), "9.05 18.00/25.00"),  # 9.045 goes up
        (price_form("lower_percent", 10, sale="on", step="1"), "9.00/10.05 18.00/25.00"),
        (price_form("raise_percent", 50), "15.08 30.00"),
        (price_form("raise", "0.95"), "11.00 20.95/25.00"),
        (price_form("set", 7), "7.00 7.00/25.00"),
    ],
)
def test_prices_change_and_reach_search(act, form, after):
    assert act("change_prices", **form).status_code == 302
    assert (prices(), prices("rug")) == (after, "40.00")
    assert search(Query(), only=["lamp"]).cards[0].price == Decimal(after.split()[0].split("/")[0])


def test_a_sale_ends_and_the_history_tells_both(act, admin_client, shelf):
    act("change_prices", **price_form("lower", 1, sale="on"))
    act("end_sale", post="yes")
    assert prices() == "10.05 25.00"
    history = admin_client.get(f"{LIST}{shelf['lamp'].pk}/history/").text
    assert "S: price 10.05 → 9.05, former price none → 10.05." in history
    assert "L: price 19.00 → 25.00, former price 25.00 → none." in history


def test_a_bad_change_names_its_cause_and_changes_nothing(act):
    for action, form, cause in [
        ("change_prices", price_form("lower", 15), "Lamp (S): its price of 10.05 would fall to -4.95"),
        ("change_prices", price_form("lower_percent", 100), "would fall to 0.00"),
        ("change_prices", price_form("set", 12, sale="on"), "must be below 10.05"),
        ("change_prices", price_form("raise", "9999999980"), "Lamp (L): its price would pass the limit"),
        ("change_prices", price_form("set", "NaN"), "Enter a number"),
        ("change_stock", {"post": "yes", "how": "add", "units": -4}, "Lamp (L): its stock would be -1"),
        ("change_stock", {"post": "yes", "how": "set"}, "Say how many"),
    ]:
        assert cause in act(action, **form).text
    assert (prices(), levels(), LogEntry.objects.count()) == ("10.05 20.00/25.00", [None, 3, 0], 0)


def test_rounding_alone_makes_nothing_free(act):
    Variant.objects.update(price="0.40")
    assert "would fall to 0.00" in act("change_prices", **price_form("lower", 0, step="1")).text
    act("change_prices", **price_form("set", 0))
    assert prices() == "0.00 0.00/25.00"


def test_stock_is_added_set_and_no_longer_tracked(act):
    def after(how, units=""):
        act("change_stock", post="yes", how=how, units=units)
        return levels(), search(Query(), only=["lamp"]).cards[0].available

    assert after("add", 2) == ([None, 5, 0], True)
    assert after("set", 0) == ([0, 0, 0], False)
    assert after("untrack") == ([None, None, 0], True)


def test_the_form_asks_first_counts_the_whole_list_and_works_once(act):
    asked = act("change_prices", "?q=", select_across=1, index=0)
    assert ("Apply to 2 products" in asked.text, prices("rug")) == (True, "40.00")
    form = price_form("lower_percent", 50, **asked.context["kept"], seen=asked.context["seen"])
    del form["action"]
    assert act("change_prices", **form).status_code == 302
    assert "have changed since" in act("change_prices", **form).text
    assert prices("rug") == "20.00"


def test_locks_are_taken_in_the_order_of_imports_and_checkout(act):
    with CaptureQueriesContext(connection) as made:
        act("change_stock", post="yes", how="add", units=1)
    first, second, *_ = (
        query["sql"] for query in made if "advisory" in query["sql"] or " FOR " in query["sql"]
    )
    assert "pg_advisory_xact_lock" in first
    assert second.endswith('ORDER BY "catalog_variant"."id" ASC FOR NO KEY UPDATE')


def test_advice_is_set(act):
    act("advise", post="yes", advice="never")
    assert list(Product.objects.values_list("advice", flat=True)) == ["never", "normal"]


def test_staff_who_may_only_view_can_export_and_change_nothing(act, admin_client):
    viewer = User.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_product"))
    admin_client.force_login(viewer)
    act("change_prices", **price_form("set", 1))
    act("unpublish", post="yes")
    assert (prices(), Product.objects.filter(published=True).count()) == ("10.05 20.00/25.00", 2)
    exported = downloaded(act("export"))
    assert ("Lamp" in exported, "Rug" in exported, ",USD," in exported) == (True, False, True)


def test_a_name_with_markup_stays_text(act, admin_client):
    Product.objects.update(name="<i>Lamp</i>")
    for page in (admin_client.get(LIST), act("change_prices", **price_form("lower", 15))):
        assert ("&lt;i&gt;Lamp" in page.text, "<i>Lamp" in page.text) == (True, False)


def test_ending_the_sale_calls_off_its_dates(act):
    planned = {"sale_price": 5, "sale_starts": "2090-01-01T00:00Z", "sale_ends": "2090-02-01T00:00Z"}
    Variant.objects.filter(product__ref="lamp").update(**planned)
    act("end_sale", post="yes")
    assert set(Variant.objects.values_list(*planned)) == {(None, None, None)}

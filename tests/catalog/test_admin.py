import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from catalog import indexing, version
from catalog.filters import Filter
from catalog.models import Attribute, Brand, Category, Embedding, FitRule, Product, Size, Synonym
from catalog.records import record
from catalog.schema import schema
from catalog.search import Query, search
from shop import articles
from shop.models import Article, ExchangeRate, FrontendEvent, ShippingMethod, Store, Visit
from shop.store import store
from tests.catalog.pages import Page, picture, staff, url
from tests.catalogs import embed_pending, product, stock, variant


@pytest.fixture(autouse=True)
def lamp(db):
    sizes = [variant(10, Size="S"), variant(20, Size="L", stock=3)]
    return stock(
        product("lamp", variants=sizes, brand="Lumo", category="Home > Lights > Desk", color="Red", depth=2),
        product("rug", color="Blue"),
    )["lamp"]


def refs(key=None, value=None):
    return [card.ref for card in search(Query([Filter(key=key, value=value)] if key else [])).cards]


@pytest.fixture
def submit(admin_client):
    """Send a page's form back as a browser would, with some fields changed. Gives the errors."""

    return lambda row, changes: Page(admin_client, row).save(changes)


def test_every_page_opens_for_staff_and_for_nobody_else(admin_client, client, lamp):
    home = Category.objects.get(name="Home")
    FitRule.objects.create(accessory=home, main=home, attribute=Attribute.objects.first())
    Synonym.objects.create(word="light", means="lamp")
    ExchangeRate.objects.create(currency="EUR", worth=1)
    Article.objects.create(title="Help", slug="help", body="Ask.")
    Visit.objects.create()
    for model in (Product, Brand, Category, Attribute, FitRule, Synonym, Store, ExchangeRate, Article, Visit):
        listing = url(model(pk=None) if model is not Visit else Visit(id=None), "changelist")
        assert admin_client.get(listing, {"q": "a"}, follow=True).status_code == 200
        assert admin_client.get(url(model.objects.first())).status_code == 200
        assert client.get(listing).url.startswith(reverse("admin:login"))
    assert not admin.site.is_registered(Embedding)


def test_an_edit_shows_in_search_and_is_embedded_again(
    submit, lamp, valkey, django_capture_on_commit_callbacks
):
    embed_pending()
    before = list(Embedding.objects.get(product=lamp).vector)
    edits = {
        "name": "Brass lantern",
        "variants-0-price": 7,
        "variants-1-options": "Size: XL",
        "values-0-value": "Gold",
    }
    with django_capture_on_commit_callbacks(execute=True):
        assert submit(lamp, edits) == ""
    assert (
        refs("text", "lantern") == refs("color", "gold") == refs("size", "xl") == refs("price", 7) == ["lamp"]
    )
    assert (indexing.pending(), valkey.llen("index")) == (1, 1)
    embed_pending()
    assert list(Embedding.objects.get(product=lamp).vector) != before


def test_a_product_is_added_with_a_price_and_a_picture(submit):
    fields = {
        "name": "Vase",
        "ref": "vase",
        "variants-0-price": 8,
        "images-TOTAL_FORMS": 1,
        "images-0-position": 0,
    }
    assert submit(Product(), fields | {"images-0-file": picture()}) == ""
    [card] = search(Query(), only=["vase"]).cards
    assert (card.price, card.image, record("vase").options) == (8, "/media/products/vase.png", {})


def test_a_variants_last_option_can_be_cleared(submit, lamp):
    assert submit(lamp, {"variants-0-options": "", "variants-1-DELETE": "on"}) == ""
    assert (record("lamp").options, refs("size", "s")) == ({}, [])


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ({"variants-0-options": "small"}, "one option a line"),
        ({"variants-0-options": "Size: S\nsize: M"}, "given twice"),
        ({"variants-0-options": "size: l"}, "same options"),
        ({"variants-0-price": -1}, "greater than or equal to 0"),
        ({"variants-0-DELETE": "on", "variants-1-DELETE": "on"}, "needs a variant"),
        ({"variants-0-options": "Colour: Red"}, "One has Colour, and another Size"),
        ({"variants-0-options": ""}, "One has none, and another Size"),
        ({"variants-0-options": "size: S"}, "spelt alike"),
        (
            {"variants-0-options": "Size: S\nFit: Slim", "variants-1-options": "Fit: slim\nSize: L"},
            "spelt both",
        ),
        ({"variants-0-compare_at_price": -1}, "above the price"),
        ({"variants-0-compare_at_price": 10}, "above the price"),
        ({"variants-0-stock": 2**31 - 1}, "Stock may be up to"),
        ({"images-TOTAL_FORMS": 1, "images-0-address": "ftp://pictures.test/a.jpg"}, "https or http"),
        ({"values-1-value": "2 cm"}, "takes a number"),
        ({"images-TOTAL_FORMS": 1, "images-0-file": SimpleUploadedFile("a.html", b"x")}, "is not allowed"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(submit, lamp, edits, cause):
    before = record("lamp")
    assert cause in submit(lamp, {"name": "Changed"} | edits)
    assert record("lamp") == before


def test_one_choice_takes_one_value(submit, lamp):
    color = Attribute.objects.get(key="color")
    assert "takes one value" in submit(lamp, {"values-1-attribute": color.pk, "values-1-value": "Blue"})


def test_bulk_actions_reach_search(admin_client, lamp):
    def act(action, query=""):
        fields = {"action": action, "_selected_action": [lamp.pk], "post": "yes"}
        admin_client.post(url(Product(), "changelist") + query, fields)
        return refs(), schema().products

    assert act("unpublish", "?published__exact=1") == (["rug"], 1)
    assert act("publish") == (["lamp", "rug"], 2)
    assert act("delete_selected", "?q=lamp") == (["rug"], 1)


def test_the_delete_page_does_not_list_the_index(admin_client, lamp):
    page = admin_client.get(url(lamp, "delete")).text
    assert ("Variants: 2" in page, "Offer" in page, "Document" in page) == (True, False, False)


def test_renaming_reaches_the_products_below(submit):
    assert submit(Category.objects.get(name="Home"), {"name": "House"}) == ""
    assert submit(Brand.objects.get(), {"name": "Luma"}) == ""
    assert submit(Attribute.objects.get(key="color"), {"key": "shade"}) == ""
    assert refs("category", "house") == refs("brand", "luma") == refs("shade", "red") == ["lamp"]
    assert refs("category", "home") == refs("brand", "lumo") == []


def test_deleting_a_term_takes_it_out_of_search(admin_client):
    for row in (Brand.objects.get(), Category.objects.get(name="Desk"), Attribute.objects.get(key="color")):
        assert admin_client.post(url(row, "delete"), {"post": "yes"}).status_code == 302
    assert refs("brand", "lumo") == refs("category", "home") == refs("color", "red") == []
    assert refs() == ["lamp", "rug"]


def test_an_attributes_kind_changes_only_where_its_values_allow(submit):
    assert "takes a number" in submit(Attribute.objects.get(key="color"), {"kind": "number"})
    assert submit(Attribute.objects.get(key="depth"), {"kind": "choice"}) == ""
    assert list(schema().keys["depth"].values) == ["2"]


def test_clashing_names_and_loops_are_refused(submit):
    assert "built-in" in submit(Attribute(), {"name": "Price"})
    assert "already exists" in submit(Attribute(), {"name": "COLOR"})
    assert submit(Brand(), {"name": "LUMO"})
    assert "below itself" in submit(
        Category.objects.get(name="Home"), {"parent": Category.objects.get(name="Desk").pk}
    )


def test_settings_synonyms_and_fit_rules_renew_the_caches(submit):
    home, color = Category.objects.get(name="Home").pk, Attribute.objects.get(key="color").pk
    for row, fields in [
        (Store.objects.create(), {"name": "Glow"}),
        (ExchangeRate(), {"currency": "EUR", "worth": 2}),
        (Synonym(), {"word": "light", "means": "lamp"}),
        (FitRule(), {"accessory": home, "main": home, "attribute": color}),
    ]:
        before = version.current()
        assert submit(row, fields) == ""
        assert version.current() != before
    assert (store().name, store().rates) == ("Glow", {"EUR": 2})


def test_a_saved_article_can_be_quoted(submit):
    assert (
        submit(Article(), {"title": "Returns", "slug": "returns", "body": "Return it within 9 days."}) == ""
    )
    assert submit(Article.objects.get(), {"body": "Return it within 30 days."}) == ""
    assert articles.nearest("can I return it?")[0].paragraph == "Return it within 30 days."


def test_a_visit_is_shown_as_text_and_cannot_be_changed(admin_client):
    visit = Visit.objects.create(token_hash="secret-hash")
    FrontendEvent.objects.create(visit=visit, number=1, actor="shopper", type="x", commands=["<b>hello</b>"])
    page = admin_client.get(url(visit)).text
    assert ("&lt;b&gt;hello" in page, "<b>hello" in page, "secret-hash" in page) == (True, False, False)
    assert admin_client.post(url(visit), {}).status_code == 403
    assert admin_client.post(url(visit, "delete"), {"post": "yes"}).status_code == 403


def test_a_product_with_more_fields_than_django_allows_by_default_can_be_saved(submit):
    wide = stock(product("wide", variants=[variant(5, Size=str(size)) for size in range(130)]))["wide"]
    assert submit(wide, {"variants-129-price": "7"}) == ""
    assert record("wide").variants[-1].price == 7


@pytest.mark.parametrize("more", [(), ("view_variant",), ("change_variant",)])
def test_whoever_adds_a_product_gives_it_a_variant(more):
    page = Page(staff("add_product", *more), Product())
    assert "needs a variant" in page.save({"name": "Vase", "ref": "vase"})
    assert page.save({"variants-0-price": 8}) == ""
    assert record("vase").variants[0].price == 8


def test_staff_who_cannot_add_a_variant_cannot_replace_the_last_ones(lamp):
    page = Page(staff("change_product", "view_variant", "delete_variant"), lamp)
    new = {"variants-TOTAL_FORMS": 3, "variants-2-price": 5}
    assert "needs a variant" in page.save({"variants-0-DELETE": "on", "variants-1-DELETE": "on"} | new)


def test_a_product_that_was_stored_with_faults_can_be_edited(submit, lamp):
    lamp.variants.filter(price=10).update(options={}, compare_at_price=-1)
    lamp.values.create(attribute=Attribute.objects.get(key="color"), value="Red")
    lamp.images.create(address="https://no_such_name/a.jpg")
    assert submit(lamp, {"name": "Lantern", "variants-0-price": 11, "values-1-value": 3}) == ""
    assert (record("lamp").name, record("lamp").variants[0].price) == ("Lantern", 11)
    lamp.variants.all().delete()
    assert submit(lamp, {"name": "Bare"}) == ""


def test_several_choices_are_each_given_once_and_cannot_become_one(submit, lamp):
    color = Attribute.objects.get(key="color")
    assert submit(color, {"kind": "choices"}) == ""
    assert "twice" in submit(lamp, {"values-1-attribute": color.pk, "values-1-value": "red"})
    assert submit(lamp, {"values-1-attribute": color.pk, "values-1-value": "Blue"}) == ""
    assert "Lamp has several values" in submit(color, {"kind": "choice"})


def test_a_term_that_is_there_already_is_refused(submit):
    home, color = Category.objects.get(name="Home").pk, Attribute.objects.get(key="color").pk
    rule = {"accessory": home, "main": home, "attribute": color}
    for model, first, twin in [
        (Synonym, {"word": "Café", "means": "cup"}, {"word": "cafe"}),
        (Brand, {"name": "Old Oak"}, {"name": "old  oak"}),
        (Category, {"name": "Desk"}, {"name": "DESK"}),
        (FitRule, rule, {}),
        (Size, {"listed": "8", "uk": "6"}, {"listed": "9"}),
    ]:
        assert submit(model(), first) == ""
        assert "already" in submit(model(), first | twin)
    assert submit(Synonym(), {"word": "cafe", "means": "cup", "language": "fr"}) == ""


def test_twins_that_are_stored_can_be_edited(submit):
    twins = [Synonym.objects.create(word=word, means="lamp") for word in ("light", "Light")]
    assert submit(twins[0], {"means": "lantern"}) == ""


def test_terms_that_could_never_work_are_refused(submit):
    assert "one word" in submit(Synonym(), {"word": "?!", "means": "lamp"})
    assert "one scale" in submit(Size(), {"listed": "8"})
    assert "built-in" in submit(Attribute(), {"name": "Listed color"})
    assert "at most 100" in submit(Attribute(), {"name": "İ" * 100})
    home, color = Category.objects.get(name="Home"), Attribute.objects.get(key="color")
    care = Attribute.objects.create(name="Care", key="care", kind="text")
    assert "cannot be matched" in submit(
        FitRule(), {"accessory": home.pk, "main": home.pk, "attribute": care.pk}
    )
    FitRule.objects.create(accessory=home, main=home, attribute=color)
    assert "cannot be matched" in submit(color, {"kind": "text"})


def test_a_count_typed_for_one_variant_holds_for_those_that_share_its_stock(submit, lamp):
    both = {"variants-0-pool": "shade", "variants-1-pool": "shade"}
    assert "need one and the same count" in submit(lamp, both)
    assert submit(lamp, both | {"variants-0-stock": 5}) == ""
    assert submit(lamp, {"variants-0-stock": 7, "variants-1-price": 21}) == ""
    assert [one.stock for one in lamp.variants.all()] == [7, 7]


@pytest.mark.parametrize(
    ("typed", "error", "price"),
    [
        ({"sale_price": 8, "sale_ends": "2090-01-01T00:00"}, "", 8),
        ({"sale_price": 8, "sale_starts": "2090-01-01T00:00"}, "", 10),
        ({"sale_price": 12}, "below the price", 10),
        ({"sale_ends": "2090-01-01T00:00"}, "needs a sale price", 10),
        ({"sale_price": 8, "compare_at_price": 12}, "reduced already", 10),
        ({"sale_price": 8, "sale_ends": "2020-01-01T00:00"}, "still to come", 10),
    ],
)
def test_a_sale_can_be_planned_on_the_products_page(submit, lamp, typed, error, price):
    errors = submit(lamp, {f"variants-0-{name}": value for name, value in typed.items()})
    assert (error in errors, bool(errors), record("lamp").variants[0].price) == (True, bool(error), price)
    planned = list(lamp.variants.values())
    assert (submit(lamp, {"name": "Lantern"}), list(lamp.variants.values())) == ("", planned)


def test_a_variant_that_joins_a_shared_stock_takes_its_count(submit, lamp, admin_client):
    lamp.variants.update(pool="shade", stock=2)
    new = {"variants-TOTAL_FORMS": 3, "variants-2-options": "Size: XL", "variants-2-price": 30}
    new["variants-2-pool"] = "Shade"
    assert "one and the same count" in submit(lamp, new | {"variants-2-stock": 4})
    assert submit(lamp, new) == ""
    assert list(lamp.variants.values_list("pool", "stock")) == [("shade", 2)] * 3
    assert admin.site.get_model_admin(Product).stock(lamp) == "2"


def test_a_new_price_must_stay_above_a_planned_sale_and_ends_a_sale_that_it_reaches(submit, lamp):
    lamp.variants.filter(price=10).update(sale_price=8, sale_starts="2090-01-01T00:00Z")
    lamp.variants.filter(price=20).update(compare_at_price=25)
    assert "must be below the price" in submit(lamp, {"variants-0-price": 7})
    assert (submit(lamp, {"variants-1-price": 30}), lamp.variants.last().compare_at_price) == ("", None)


def test_an_open_page_does_not_restore_revoked_access_or_old_terms(admin_client):
    clerk = User.objects.create(username="clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename="view_order"))
    post = ShippingMethod.objects.create(name="Post", price=15)
    pages = Page(admin_client, clerk), Page(admin_client, post)
    clerk.user_permissions.clear()
    ShippingMethod.objects.update(price=9)
    assert (pages[0].save({"first_name": "Kim"}), pages[1].save({"name": "Mail"})) == ("", "")
    assert not clerk.user_permissions.exists()
    assert ShippingMethod.objects.values_list("name", "price").get() == ("Mail", 9)

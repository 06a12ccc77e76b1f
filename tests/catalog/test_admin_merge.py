"""A page that is saved after others have changed what it shows."""

from datetime import UTC, datetime

import pytest
from django import forms
from unfold.widgets import UnfoldAdminSplitDateTimeWidget

from catalog.admin.forms import VariantForm
from catalog.admin.products import VariantInline
from catalog.models import Brand, Category, Product, ProductImage, Variant
from tests.catalog.pages import Page, picture, staff
from tests.catalogs import product, snapshot, stock, variant


@pytest.fixture
def lamp(db):
    sizes = [variant(10, Size="S", stock=3), variant(20, Size="L")]
    lamp = stock(product("lamp", variants=sizes, brand="Lumo", category="Home", color="Red", depth=2))["lamp"]
    lamp.images.create(address="https://pictures.test/a.jpg")
    return lamp


@pytest.fixture
def page(admin_client, lamp):
    return Page(admin_client, lamp)


def sizes():
    return {v.options["Size"]: v.price for v in Variant.objects.all()}


def change_everything(lamp):
    Product.objects.update(
        ref="new", name="New", description=" a\nb ", tags="x,\ny", published=False, demo=True, advice="boost"
    )
    Brand.objects.all().delete()
    lamp.categories.set([Category.objects.create(name=name) for name in "AB"])
    lamp.variants.update(price=5, compare_at_price=30, stock=1, backorder=True, barcode="12345678")
    lamp.variants.filter(options__Size="S").update(options={"Size": "X:  S"})
    lamp.values.filter(value="Red").update(value="Green")
    lamp.images.update(file="products/copy.png", alt="A lamp", position=4)


@pytest.mark.parametrize("error", ["never", "before", "after"])
def test_only_what_this_person_changed_is_saved(page, lamp, error):
    edits = {
        "variants-0-sku": "L-1",
        "values-1-value": "3",
        "images-0-address": page.data["images-0-address"],
    }
    if error == "before":
        assert "takes a number" in page.save({"values-1-value": "deep"})
    change_everything(lamp)
    theirs = snapshot()
    if error == "after":
        assert "takes a number" in page.save({"values-1-value": "deep"})
    assert page.save(edits) == ""
    assert (
        lamp.variants.filter(sku="L-1").update(sku="") == lamp.values.filter(value="3").update(value=2) == 1
    )
    assert snapshot() == theirs


def test_a_field_that_both_changed_is_saved_only_when_asked_again(page, lamp):
    Product.objects.update(name="<b>Theirs</b>", brand=Brand.objects.create(name="Other"), advice="never")
    lamp.variants.filter(stock=3).update(stock=2)
    theirs = snapshot()
    errors = page.save({"name": "Mine", "brand": "", "advice": "boost", "variants-0-stock": 9, "tags": "new"})
    assert all(f"{value}” while" in errors for value in ("Theirs&lt;/b&gt;", "Other", "Never recommend", "2"))
    assert ("<b>Theirs" in page.text, snapshot()) == (False, theirs)
    lamp.variants.filter(stock=2).update(stock=1)
    assert "“1”" in page.save()
    assert page.save() == ""
    assert Product.objects.values_list("name", "brand", "advice", "tags").get() == (
        "Mine",
        None,
        "boost",
        "new",
    )
    assert lamp.variants.first().stock == 9


def test_the_same_change_by_both_is_no_conflict(page, lamp):
    lamp.variants.update(price=8)
    assert page.save({"variants-0-price": "8"}) == ""


def test_rows_that_came_and_went_stay_so(page, lamp):
    lamp.variants.first().delete()
    lamp.variants.create(options={"Size": "M"}, price=15)
    lamp.images.all().delete()
    new = {"variants-TOTAL_FORMS": 3, "variants-2-options": "Size: XL", "variants-2-price": 30}
    assert page.save({"variants-1-price": 21} | new) == ""
    assert (sizes(), lamp.images.count()) == ({"L": 21, "M": 15, "XL": 30}, 0)


def test_an_edited_row_that_went_is_offered_as_a_new_one(page, lamp):
    lamp.variants.first().delete()
    assert "was deleted" in page.save({"variants-0-price": 11})
    assert sizes() == {"L": 20}
    assert page.save() == ""
    assert sizes() == {"L": 20, "S": 11}


def test_a_row_that_was_changed_is_deleted_only_when_asked_again(page, lamp):
    lamp.variants.update(price=8)
    assert "Not deleted" in page.save({"variants-0-DELETE": "on"})
    assert page.save({"variants-0-DELETE": "on"}) == ""
    assert sizes() == {"L": 8}


def test_edits_find_the_rows_that_an_import_stored_anew(page, lamp, load):
    before = set(lamp.values.values_list("pk")), set(lamp.images.values_list("pk"))
    pictures = "https://pictures.test/b.jpg|https://pictures.test/a.jpg"
    load(f"id,name,price,color,depth,image\nlamp,Lamp,10,Red,7,{pictures}\n")
    assert not before[0] & set(lamp.values.values_list("pk"))
    assert not before[1] & set(lamp.images.values_list("pk"))
    assert page.save({"values-0-value": "Gold", "images-0-alt": "Lit"}) == ""
    assert sorted(lamp.values.values_list("value", flat=True)) == ["7", "Gold"]
    assert [(image.address[-5:], image.alt) for image in lamp.images.all()] == [
        ("b.jpg", ""),
        ("a.jpg", "Lit"),
    ]


def test_the_rows_are_checked_together_with_those_of_others(page, lamp, admin_client):
    other = Page(admin_client, lamp)
    assert other.save({"variants-1-DELETE": "on"}) == ""
    assert "needs a variant" in page.save({"variants-0-DELETE": "on"})
    lamp.variants.create(options={"Size": "M"}, price=15)
    assert "same options" in page.save({"variants-0-DELETE": None, "variants-0-options": "Size: M"})


def test_a_picture_that_both_replaced_is_kept_until_asked_again(page, lamp):
    lamp.images.update(file="products/theirs.png")
    lamp.images.create(address="https://pictures.test/first.jpg")
    assert "theirs.png" in page.save({"images-0-file": picture("mine.png")})
    assert page.save() == ""
    assert [image.file.name for image in ProductImage.objects.all()] == ["products/mine.png", ""]


def test_staff_who_only_see_the_variants_leave_them_alone(lamp):
    page = Page(staff("change_product", "view_variant"), lamp)
    lamp.variants.first().delete()
    lamp.variants.update(price=8)
    assert page.save({"name": "Lantern"}) == ""
    assert (Product.objects.get().name, sizes()) == ("Lantern", {"L": 8})


def test_a_field_of_several_inputs_needs_no_code_of_its_own(admin_client, lamp, monkeypatch):
    ends = {variant.pk: datetime(2030, 1, 1, 12, tzinfo=UTC) for variant in lamp.variants.all()}

    class TimedForm(VariantForm):
        ends = forms.SplitDateTimeField(widget=UnfoldAdminSplitDateTimeWidget)

        def __init__(self, *args, **kwargs):
            super().__init__(*args, **kwargs)
            self.initial["ends"] = ends.get(self.instance.pk)

        def save(self, commit=True):
            ends[self.instance.pk] = self.cleaned_data["ends"]
            return super().save(commit)

    monkeypatch.setattr(VariantInline, "form", TimedForm)
    monkeypatch.setattr(VariantInline, "fields", (*VariantInline.fields, "ends"))
    page = Page(admin_client, lamp)
    ends.update({pk: time.replace(year=2031) for pk, time in ends.items()})
    assert "2031-01-01" in page.save({"variants-0-sku": "L-1", "variants-1-ends_0": "2032-01-01"})
    assert page.save() == ""
    assert [time.year for time in ends.values()] == [2031, 2032]


def test_other_pages_of_the_catalog_merge_too(admin_client, lamp):
    page = Page(admin_client, Category.objects.get())
    lamp.categories.update(parent=Category.objects.create(name="All"))
    assert page.save({"name": "House"}) == ""
    assert Category.objects.get(name="House").parent.name == "All"


def test_a_product_that_was_deleted_is_not_brought_back(page, lamp):
    lamp.delete()
    page.save({"name": "Lantern"})
    assert not Product.objects.exists()

"""A product's page in admin, while others change the product and after errors."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.merchant import sign_in
from tests.catalogs import write_csv

CATALOG = [
    {"id": ref, "name": ref.title(), "category": "Home", "price": "20", "color": "Blue"}
    for ref in ("mug", "vase", "bowl", "jug")
]


@pytest.fixture(scope="module")
def own_store(start_store, tmp_path_factory):
    return start_store(catalog=write_csv(tmp_path_factory.mktemp("catalog") / "products.csv", CATALOG))


@pytest.fixture
def page(new_context, own_store):
    page = new_context(base_url=own_store.url).new_page()
    sign_in(page, own_store)
    return page


@pytest.fixture
def picture(tmp_path):
    def make(name):
        Image.new("RGB", (9, 9), name).save(tmp_path / f"{name}.png")
        return tmp_path / f"{name}.png"

    return make


def open_product(page, name):
    page.goto("/admin/catalog/product/")
    page.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).click()


def halve_price(page, name):
    other = page.context.new_page()
    other.goto(f"/admin/catalog/product/?q={name}")
    other.locator("[name=_selected_action]").check()
    other.select_option("[name=action]", "change_prices")
    other.locator("button[name=index]").click()
    other.fill("[name=figure]", "50")
    other.get_by_role("button", name="Apply to 1 product").click()
    expect(other.get_by_text("Changed 1 product.")).to_be_visible()
    other.close()


def stored(store, ref, columns, table="catalog_variant"):
    return store.sql(
        f"SELECT {columns} FROM {table} t JOIN catalog_product p ON p.id = t.product_id "
        f"WHERE ref = '{ref}' ORDER BY t.id"
    )


def test_a_page_opened_before_a_change_of_prices_keeps_it_through_an_error(page, own_store):
    open_product(page, "Mug")
    page.fill("[name=name]", "")
    page.fill("[name=variants-0-sku]", "M-1")
    halve_price(page, "Mug")
    save(page)
    expect(page.locator("[name=variants-0-price]")).to_have_value("10.00")
    halve_price(page, "Mug")
    page.fill("[name=name]", "Tin mug")
    save(page)
    assert stored(own_store, "mug", "name, sku, price") == [("Tin mug", "M-1", 5)]


def test_a_price_that_both_changed_is_asked_about(page, own_store):
    open_product(page, "Bowl")
    page.fill("[name=variants-0-price]", "25")
    halve_price(page, "Bowl")
    save(page)
    expect(page.locator("#variants-group")).to_contain_text("changed to “10.00”")
    assert stored(own_store, "bowl", "price") == [(10,)]
    save(page)
    assert stored(own_store, "bowl", "price") == [(25,)]


def test_chosen_pictures_outlast_errors_and_stay_with_their_rows(page, own_store, picture):
    open_product(page, "Vase")
    for row, name in enumerate(("red", "green", "blue")):
        page.locator("#images-group").get_by_text("Add another").click()
        page.set_input_files(f"[name=images-{row}-file]", picture(name))
        page.fill(f"[name=images-{row}-alt]", name)
    page.fill("[name=name]", "")
    save(page)
    save(page)
    expect(page.get_by_label("Upload green.png")).to_be_checked()
    page.locator("#images-group").get_by_text("delete", exact=True).first.click()
    page.fill("[name=name]", "Vase")
    save(page)
    images = stored(own_store, "vase", "alt, file", "catalog_productimage")
    assert images == [("green", "products/green.png"), ("blue", "products/blue.png")]
    with own_store.request("/media/products/blue.png") as answer:
        assert answer.read() == picture("blue").read_bytes()


def test_the_logo_outlasts_an_error(page, own_store, picture):
    page.goto("/admin/shop/store/")
    page.set_input_files("[name=logo]", picture("teal"))
    page.fill("[name=name]", "")
    save(page)
    page.fill("[name=name]", "Pots")
    save(page)
    assert own_store.sql("SELECT name, logo FROM shop_store") == [("Pots", "store/teal.png")]


def test_a_text_file_and_unlike_options_are_refused(page, own_store, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    open_product(page, "Jug")
    page.locator("#images-group").get_by_text("Add another").click()
    page.set_input_files("[name=images-0-file]", tmp_path / "notes.png")
    page.locator("#variants-group").get_by_text("Add another").click()
    page.fill("[name=variants-1-options]", "Size: L")
    page.fill("[name=variants-1-price]", "30")
    save(page)
    assert stored(own_store, "jug", "price") == [(20,)]
    expect(page.locator("#images-group")).to_contain_text("not a picture")
    expect(page.locator("#variants-group")).to_contain_text("same option names")


def test_a_sale_that_starts_while_the_page_is_open_is_no_edit(page, own_store):
    jug = "product_id = (SELECT id FROM catalog_product WHERE ref = 'jug') RETURNING id"
    dates = "sale_starts = '2090-01-01 10:00Z', sale_ends = '2090-01-02 23:59:59Z'"
    own_store.sql(f"UPDATE catalog_variant SET price = 20, sale_price = 15, {dates} WHERE {jug}")
    open_product(page, "Jug")
    started = "price = 15, compare_at_price = 20, sale_price = NULL, sale_starts = NULL"
    own_store.sql(f"UPDATE catalog_variant SET {started} WHERE {jug}")
    page.fill("[name=tags]", "tall")
    save(page)
    expect(page.get_by_text("was changed successfully")).to_be_visible()
    assert stored(own_store, "jug", "price, extract(second FROM sale_ends)") == [(15, 59)]

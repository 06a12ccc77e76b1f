"""What a merchant changes reaches the advisor. The catalog changes, so the store is their own."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.merchant import sign_in
from tests.browser.shopping import frames_of, say
from tests.catalogs import write_csv
from tests.harness.stores import eventually

CATALOG = [
    {"id": "mug", "name": "Enamel mug", "category": "Mugs", "price": "12.50", "color": "Blue"},
    {"id": "teapot", "name": "Stoneware teapot", "category": "Teapots", "price": "34.00", "color": "White"},
    {"id": "sofa", "name": "Linen sofa", "category": "Sofas", "price": "640.00", "color": "Grey"},
]


@pytest.fixture(scope="module")
def own_store(start_store, tmp_path_factory):
    return start_store(catalog=write_csv(tmp_path_factory.mktemp("catalog") / "products.csv", CATALOG))


@pytest.fixture
def page(new_context, own_store):
    return new_context(base_url=own_store.url).new_page()


def test_a_merchant_imports_a_file_and_the_advisor_finds_its_products(page, own_store, tmp_path):
    rows = [
        {"Title": "Arc floor lamp", "Type": "Lamps", "Price": "90", "Made by": "Lumewick", "We pay": "41.17"},
        {"Title": "Clip desk lamp", "Type": "Lamps", "Price": "30", "Made by": "Larkmoor", "We pay": "12.40"},
    ]
    sign_in(page, own_store)
    page.get_by_role("link", name="Import and export").first.click()
    page.get_by_role("link", name="Import products").click()
    page.get_by_label("Your product file").set_input_files(write_csv(tmp_path / "lamps.csv", rows))
    page.get_by_role("button", name="Upload and check").click()
    expect(page.locator("#added")).to_contain_text("Arc floor lamp")
    expect(page.get_by_label("Made by")).to_have_value("ignore")
    page.get_by_label("Made by").select_option(label="Brand")
    page.get_by_label("We pay").select_option("private")
    page.get_by_role("button", name="Update the preview first").click()
    page.get_by_role("button", name="Import these products").click()
    page.get_by_role("link", name="See the products").click()
    expect(page.locator("#result_list")).to_contain_text("Lumewick")
    assert own_store.sql("SELECT 1 FROM catalog_attributevalue WHERE value = '41.17'") == []

    page.goto("/")
    expect(say(page, "show me Lumewick lamps").locator(".pick .name")).to_have_text(["Arc floor lamp"])


def test_a_word_that_was_not_understood_works_once_the_merchant_explains_it(page, own_store):
    message = "do you have plimmies?"
    page.goto("/")
    expect(say(page, message).locator(".pick")).to_have_count(0)
    eventually(lambda: own_store.sql("SELECT 1 FROM advisor_demand WHERE text = 'plimmies'"))

    sign_in(page, own_store)
    page.get_by_role("link", name="All unmet demand").click()
    row = page.locator(".demand", has_text="plimmies")
    expect(row).to_contain_text("Not understood")
    row.get_by_label("“plimmies” means").fill("teapots")
    row.get_by_role("button", name="Add synonym").click()
    expect(page.get_by_text("The advisor now reads “plimmies” as “teapots”.")).to_be_visible()
    expect(row).to_have_count(0)

    page.goto("/")
    expect(say(page, message).locator(".pick .name")).to_have_text(["Stoneware teapot"])


def test_a_file_imported_by_command_is_embedded_and_its_long_lists_fit_the_socket(page, own_store, tmp_path):
    rows = [f"{n},Mug {n},{10 + n % 40},Maker {n % 150},Mugs" for n in range(450)]
    rows.append("sofa,Wool rug,640,,Floors")
    (tmp_path / "mugs.csv").write_text("\n".join(["id,name,price,brand,category", *rows]))
    own_store.manage("import_catalog", tmp_path / "mugs.csv")
    own_store.wait_until_ready()
    with own_store.request("/api/v1/products?q=carpet") as answer:
        assert [card["name"] for card in json.load(answer)["products"]] == ["Wool rug"]

    frames = frames_of(page)
    page.goto("/")
    say(page, "mugs under 45 dollars")
    expect(page).to_have_url(re.compile("price"))
    assert max(len(json.dumps(frame)) for frame in frames) > 2**16

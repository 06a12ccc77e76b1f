"""What only a browser shows of an import. Nothing is confirmed, since the store is shared."""

from playwright.sync_api import expect

from catalog.importers.reading import LARGEST_FILE
from tests.browser.merchant import sign_in
from tests.catalogs import write_csv

UPLOAD = "/admin/shop/catalogimport/add/"


def test_the_preview_arrives_with_javascript_off(shopper, live_store, tmp_path):
    page = shopper(java_script_enabled=False)
    sign_in(page, live_store)
    page.goto(UPLOAD)
    file = write_csv(tmp_path / "lamps.csv", [{"name": "Arc floor lamp", "price": "90"}])
    page.get_by_label("Your product file").set_input_files(file)
    page.get_by_role("button", name="Upload and check").click()
    expect(page.locator("#added")).to_contain_text("Arc floor lamp")
    expect(page.get_by_role("link", name="Remove the demo")).to_be_visible()
    page.get_by_role("button", name="Discard the file").click()
    expect(page.get_by_role("heading", name="lamps.csv was not imported")).to_be_visible()


def test_a_file_over_the_limit_is_refused_before_it_is_sent(page, live_store, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    sign_in(page, live_store)
    page.goto(UPLOAD)
    page.get_by_label("Your product file").set_input_files(file.name)
    expect(page.get_by_role("alert")).to_contain_text("over 100 MB")
    expect(page.locator("[type=file]:invalid")).to_be_attached()

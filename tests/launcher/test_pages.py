"""What a browser gets from a store started by `up`."""

from playwright.sync_api import expect

SCRIPTED_SVG = '<svg xmlns="http://www.w3.org/2000/svg" id="calm" onload="this.id = \'ran\'"/>'


def test_the_generated_password_opens_a_styled_admin(live_store, page):
    with page.expect_response("**/static/unfold/css/styles.css") as styles:
        page.goto(f"{live_store.url}/admin/")
    assert styles.value.status == 200
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", live_store.admin_password)
    page.click("[type=submit]")
    expect(page.locator("#logout-form")).to_be_attached()


def test_an_uploaded_picture_cannot_run_script(live_store, page):
    media = live_store.data_dir / "media"
    media.mkdir(exist_ok=True)
    (media / "scripted.svg").write_text(SCRIPTED_SVG)
    page.goto(f"{live_store.url}/media/scripted.svg")
    assert page.evaluate("document.documentElement.id") == "calm"

    page.goto("about:blank")
    page.set_content(SCRIPTED_SVG)  # The same picture does run where nothing stops it.
    expect(page.locator("svg")).to_have_id("ran")

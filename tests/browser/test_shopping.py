"""The pages, with no help from the advisor."""

import re

from playwright.sync_api import expect

from tests.browser.shopping import chips, is_marked, mark, names, tick

SNEAKER = "/products/harbor-canvas-sneaker/"
PHONE = {"width": 390, "height": 844}


def hold(page, address):
    """Keep the next request to this address from the server; the result lets it go."""
    held = []
    page.route(address, lambda route, _: held.append(route), times=1)

    def release():
        while not held:
            page.evaluate("0")
        held[0].continue_()

    return release


def test_back_forward_reload_and_a_shared_link(page, shopper):
    page.goto("/?all")
    mark(page)
    tick(page, "Shoes").click()
    expect(chips(page)).to_have_text(["Shoes"])
    all_shoes = names(page).all_inner_texts()
    page.get_by_label("Exclude Black").click()
    expect(page).to_have_url("/?is.category=Shoes&not.color=Black")
    not_black = names(page).all_inner_texts()
    assert not_black != all_shoes

    names(page).get_by_role("link").first.click()
    expect(page.locator("h1")).to_have_text(not_black[0])
    page.go_back()
    expect(names(page)).to_have_text(not_black)
    page.go_back()
    expect(names(page)).to_have_text(all_shoes)
    page.go_forward()
    expect(names(page)).to_have_text(not_black)
    assert is_marked(page)

    friend = shopper()
    friend.goto(page.url)
    page.reload()
    for one in (page, friend):
        expect(names(one)).to_have_text(not_black)
        expect(chips(one)).to_have_text(["Shoes", "Not Black"], ignore_case=True)


def test_back_returns_to_the_same_place_in_the_grid(page):
    page.goto("/?all")
    last = names(page).get_by_role("link").last
    last.click()
    expect(page.locator("#buy")).to_be_in_viewport()
    page.go_back()
    expect(last).to_be_in_viewport()
    page.get_by_role("link", name="Next").click()
    expect(page).to_have_url("/?page=2")
    expect(page.locator("h1")).to_be_in_viewport()


def test_clicks_faster_than_the_server_all_count(page):
    page.goto("/?is.category=Shoes")
    page.locator("#summary-more-brand").click()
    release = hold(page, "**/refine/")
    for label in ("Larkmoor", "Quillstep", "Women"):
        tick(page, label).click()
    release()
    expect(chips(page)).to_have_text(["Shoes", "Larkmoor or Quillstep", "Women"])


def test_search_sort_slider_and_undo_by_keyboard(page):
    page.goto("/")
    page.get_by_role("combobox", name="Search").fill("watering can")
    page.keyboard.press("Enter")
    expect(names(page).first).to_contain_text("Watering Can")
    page.get_by_label("Sort").select_option("-price")
    expect(page).to_have_url("/?q=watering+can&sort=-price")

    slider = page.get_by_label("Highest price")
    cap = int(slider.input_value()) - 1
    slider.press("ArrowLeft")
    expect(chips(page).last).to_have_text(f"Up to ${cap:,}")
    expect(slider).to_be_focused()
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page).to_have_url("/?q=watering+can&sort=-price")
    page.locator(".chip").press("Enter")
    expect(page.get_by_role("combobox", name="Search")).to_have_value("")


def test_picking_a_size_and_filling_the_cart(page):
    page.goto(SNEAKER)
    add = page.get_by_role("button", name="Add to cart")
    add.click()
    expect(page.locator("#buy .note")).to_contain_text("Which size")

    release = hold(page, re.compile(r"option\.Size"))
    page.get_by_role("link", name="10", exact=True).click()
    add.dblclick()  # before the size has been drawn
    release()
    expect(page.locator("#buy .note")).to_contain_text("Added")
    page.get_by_role("link", name="View the cart").click()
    expect(page.locator("h1")).to_have_text("Your cart")
    expect(page.locator(".line")).to_contain_text("Size: 10")
    expect(page.locator("#cart-count")).to_have_text("1")

    page.get_by_label("One more").click()
    expect(page.locator("#total")).to_contain_text("$118")
    page.get_by_label("Quantity of").fill("500")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("left of Harbor Canvas Sneaker")
    expect(page.get_by_label("Quantity of")).to_have_value("2")


def test_a_second_tab_follows_and_keeps_what_is_being_typed(page):
    page.goto("/?is.category=Shoes")
    other = page.context.new_page()
    other.goto("/?is.category=Shoes")
    other.get_by_label("Message to the advisor").fill("half a thou")
    other.get_by_label("Price up to").fill("7")
    tick(page, "Larkmoor").click()
    expect(tick(other, "Larkmoor")).to_be_checked()
    expect(other).to_have_url("/?is.category=Shoes&is.brand=Larkmoor")
    other.keyboard.type("5")
    expect(other.get_by_label("Price up to")).to_have_value("75")
    expect(other.get_by_label("Message to the advisor")).to_have_value("half a thou")


def test_a_half_typed_quantity_is_not_sent_when_another_tab_changes_the_cart(page):
    page.goto("/products/emma/")
    page.get_by_role("button", name="Add to cart").click()
    expect(page.locator("#cart-count")).to_have_text("1")
    other = page.context.new_page()
    other.goto("/cart/")
    other.get_by_label("Quantity of Emma").press_sequentially("0")
    typed = other.get_by_label("Quantity of Emma").input_value()
    page.goto("/products/persuasion/")
    sent = []
    other.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.get_by_role("button", name="Add to cart").click()
    expect(other.locator(".line")).to_have_count(2)
    expect(other.get_by_label("Quantity of Emma")).to_have_value(typed)
    assert sent == []


def test_the_socket_comes_back_after_a_clean_close_and_catches_up(page):
    page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(u) { super(u); window.ws = this; } }"
    )
    page.goto("/?all")
    tick(page, "Books").click()
    page.wait_for_function("() => window.ws?.readyState === 1")
    page.evaluate("ws.close(1000)")
    other = page.context.new_page()
    other.goto("/?is.category=Coffee")
    expect(chips(page)).to_have_text(["Coffee"])


def test_an_overlong_message_is_refused_and_kept(page):
    page.goto("/")
    box = page.get_by_label("Message to the advisor")
    box.fill("x" * 1001)
    box.press("Enter")
    expect(page.locator("#chat-error")).to_contain_text("at most 1,000 characters")
    expect(box).to_have_value("x" * 1001)


def test_a_closed_advisor_stays_closed(page):
    page.goto("/")
    page.get_by_label("Close the advisor").click()
    page.reload()
    expect(page.locator("#message")).to_be_hidden()
    page.get_by_role("button", name="Ask the advisor").click()
    expect(page.locator("#message")).to_be_focused()


def test_on_a_phone(shopper):
    page = shopper(viewport=PHONE)
    page.goto("/?all")
    page.get_by_role("link", name="Filters").click()
    tick(page, "Books").click()
    expect(tick(page, "Books")).to_be_checked()
    page.get_by_role("button", name=re.compile(r"Show \d+ products")).click()
    expect(page.locator("#filters")).to_be_hidden()
    for address in (page.url, "/", SNEAKER, "/cart/", "/help/returns/"):
        page.goto(address)
        page.get_by_role("button", name="Ask the advisor").click()
        expect(page.locator("#message")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_without_javascript(shopper):
    page = shopper(java_script_enabled=False)
    page.goto("/?is.category=Casual+shoes")
    tick(page, "Larkmoor").click()
    expect(chips(page)).to_have_text(["Casual shoes", "Larkmoor"])
    page.get_by_role("link", name="Harbor Canvas Sneaker").click()
    page.get_by_role("link", name="10", exact=True).click()
    page.get_by_role("button", name="Add to cart").click()
    page.get_by_label("Quantity of").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#cart-count")).to_have_text("3")


def test_a_strict_content_security_policy_holds(page):
    page.add_init_script(
        """
        new MutationObserver((_, observer) => {
          if (!document.head) return;
          observer.disconnect();
          const policy = {httpEquiv: "Content-Security-Policy", content: "default-src 'self'"};
          document.head.prepend(Object.assign(document.createElement("meta"), policy));
        }).observe(document, {childList: true, subtree: true});
        """
    )
    page.goto("/")
    page.locator(".tiles").get_by_role("link", name="Books").click()
    page.get_by_label("Highest price").press("ArrowLeft")
    expect(chips(page)).to_have_count(2)
    page.get_by_role("combobox", name="Search").fill("persuas")
    page.get_by_role("option", name="Persuasion").first.click()
    page.get_by_role("button", name="Add to cart").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator("meta[http-equiv]")).to_have_count(1)  # a breach would show in the console

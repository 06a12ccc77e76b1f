"""Who may open what, over every address of admin, whichever app adds it."""

import re

from django.urls import URLResolver, get_resolver

# Open to all staff: they show nothing of the store that the user may not see.
OWN_PAGES = {"", "login/", "logout/", "password_change/", "password_change/done/", "jsi18n/", "search/"}
# Django's: these only lead to another address of admin, or to the storefront.
FORWARDING = re.compile(r"<path:object_id>/$|^admin/r/|\(\?P<url>")
SAMPLES = {"uuid": "00000000-0000-0000-0000-000000000001", "slug": "paid"}


def routes(patterns, prefix=""):
    for entry in patterns:
        route = prefix + str(entry.pattern).strip("^$")
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def addresses():
    found = [route for route in routes(get_resolver().url_patterns) if route.startswith("admin/")]
    for route in found:
        if not FORWARDING.search(route):
            route = re.sub(r"\(\?P<app_label>.*\)", "shop", route)  # noqa: PLW2901
            yield "/" + re.sub(r"<(?:(\w+):)?\w+>", lambda part: SAMPLES.get(part[1], "1"), route)


def sidebar(client):
    groups = client.get("/admin/password_change/").context["sidebar_navigation"]
    return {item["title"]: item["link"] for group in groups for item in group["items"]}


def test_a_customer_is_sent_to_sign_in_everywhere(staff):
    customer = staff("view_order", "change_product", is_staff=False)
    for address in set(addresses()) - {"/admin/login/", "/admin/logout/"}:
        assert customer.get(address).url.startswith("/admin/login/"), address


def test_staff_without_permissions_are_refused_everywhere(staff):
    clerk, every = staff(), [one for one in addresses() if one.removeprefix("/admin/") not in OWN_PAGES]
    assert {"/admin/demo/remove/", "/admin/shop/order/1/press/paid/", "/admin/catalog/product/"} <= set(every)
    answers = {address: (clerk.get(address), clerk.post(address)) for address in every}
    assert {
        address: statuses
        for address, pair in answers.items()
        if (statuses := {answer.status_code for answer in pair} - {405}) != {403}
    } == {"/admin/shop/": {404}}  # how Django refuses an app's list of pages


def test_the_sidebar_shows_only_what_the_user_may_see(staff):
    assert list(sidebar(staff())) == ["Dashboard"]
    seen = sidebar(staff("view_order", "change_brand"))
    assert list(seen) == ["Dashboard", "Brands", "Orders", "Shipments", "Returns"]


def test_the_owner_reaches_every_list_and_nothing_loads_from_elsewhere(admin_client):
    links = sidebar(admin_client)
    assert {"Products", "Orders", "Synonyms", "Store", "Staff groups"} <= set(links)
    for title, link in links.items():
        page = admin_client.get(link, follow=True)
        assert page.status_code == 200, title
        assert not re.search(r'<(script|link)[^>]+(src|href)="(https?:)?//', page.text), title

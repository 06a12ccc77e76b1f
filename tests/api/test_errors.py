import pytest

from advisor.models import Turn
from shop.advice import LONGEST_MESSAGE
from shop.api.errors import LARGEST_BODY
from shop.models import Visit

MESSAGES, EVENTS = "visit/messages", "visit/events"


@pytest.fixture
def refused(api):
    """The status, code and message of a call that must change nothing."""
    api.event("filter_added", key="color", value="red")

    def stored():
        return list(Visit.objects.values()), Turn.objects.count()

    def call(*request):
        before, response = stored(), api.call(*request)
        assert stored() == before, request
        assert "error" in response.json(), request
        error = response.json()["error"]
        return response.status_code, error["code"], error["message"]

    return call


def test_bad_bodies(refused):
    for path in (MESSAGES, EVENTS):
        for body in (b"", b"{", b"[]", b"null", b'"hi"', b"\xff\xfe\xfd", b"[" * 50_000, b"9" * 5000):
            assert refused("POST", path, body)[:2] == (400, "bad_json"), body[:20]
        status, code, message = refused("POST", path, {"text": "x" * LARGEST_BODY})
        assert (status, code, f"{LARGEST_BODY:,}" in message) == (413, "body_too_large", True)


def test_bad_messages(refused):
    for body, code in [
        ({"text": ""}, "empty_message"),
        ({"text": " \n\t"}, "empty_message"),
        ({}, "bad_message"),
        ({"text": ["hi"]}, "bad_message"),
        ({"text": "a\0b"}, "bad_message"),
        ({"text": "\ud800"}, "bad_message"),
    ]:
        assert refused("POST", MESSAGES, body)[:2] == (400, code), body
    status, code, message = refused("POST", MESSAGES, {"text": "x" * (LONGEST_MESSAGE + 1)})
    assert (status, code, f"{LONGEST_MESSAGE:,}" in message) == (400, "message_too_long", True)


def test_malformed_events_name_the_field(refused):
    for type_, fields, field in [
        (None, {}, "type"),
        ("products_shown", {"refs": ["lamp"]}, "type"),  # the advisor's own command
        ("filter_added", {"value": "red"}, "key"),
        ("filter_added", {"key": "color"}, "value"),
        ("filter_added", {"key": "color", "value": {"a": 1}}, "value"),
        ("filter_added", {"key": "color", "value": "red", "operator": "~"}, "operator"),
        ("filter_removed", {"key": "color", "value": "a\0"}, "value"),
        ("filter_removed", {"key": "color", "value": "\ud800"}, "value"),
        ("product_viewed", {"ref": "x" * 256}, "ref"),
        ("cart_added", {"ref": "lamp", "quantity": 0}, "quantity"),
        ("cart_added", {"ref": "lamp", "quantity": 1.5}, "quantity"),
        ("cart_added", {"ref": "lamp", "quantity": True}, "quantity"),
        ("cart_added", {"ref": "lamp", "options": ["M"]}, "options"),
        ("searched", {"text": "x" * 201}, "text"),
        ("searched", {"text": "\ud800"}, "text"),
        ("searched", {"text": 0}, "text"),
        ("paged", {"page": 0}, "page"),
    ]:
        status, code, message = refused("POST", EVENTS, {"type": type_, **fields})
        assert (status, code, f"'{field}'" in message) == (400, "bad_event", True), (type_, fields)


def test_filters_that_the_catalog_cannot_take(refused):
    for key, operator, value in [
        ("flavour", "==", "mint"),
        ("price", "<", "cheap"),
        ("price", "<", 1e300),
        ("price", "<", 10**400),
        ("price", "<", float("nan")),
        ("available", "==", "maybe"),
        ("available", ">", 1),
        ("color", "==", ""),
        ("color", "==", "a\0"),
        ("color", "==", "\ud800"),
        ("color", "==", "x" * 201),
        ("color", "==", ["red"]),
        ("color", "in", "red"),
        ("color", "in", []),
        ("color", "in", [str(number) for number in range(201)]),
    ]:
        event = {"type": "filter_added", "key": key, "operator": operator, "value": value}
        assert refused("POST", EVENTS, event)[:2] in [(400, "bad_filter"), (400, "bad_event")], event
    assert refused("POST", EVENTS, {"type": "filter_removed", "key": "flavour"})[:2] == (400, "bad_filter")
    assert refused("POST", EVENTS, {"type": "sorted", "sort": "color"})[:2] == (400, "bad_filter")


def test_unknown_products_and_routes(refused):
    for type_ in ("product_viewed", "cart_added", "cart_removed"):
        assert refused("POST", EVENTS, {"type": type_, "ref": "gone"})[:2] == (404, "unknown_product")
    for ref in ("gone", "%00"):
        assert refused("GET", f"products/{ref}")[:2] == (404, "unknown_product")
    for path in ("", "visit/", "orders"):
        assert refused("GET", path)[:2] == (404, "unknown_route")


def test_bad_queries(refused):
    for query in ("limit=0", "limit=101", "limit=", "limit=%C2%B2", "offset=-1", f"q={'x' * 201}"):
        assert refused("GET", f"products?{query}")[:2] == (400, "bad_query"), query


def test_wrong_methods(api, refused):
    for path in ("visits", MESSAGES, EVENTS):
        assert refused("GET", path)[:2] == (405, "wrong_method")
    for path in ("visit", "products", "products/lamp"):
        assert refused("DELETE", path)[:2] == (405, "wrong_method")
    assert api.call("PUT", "visits")["Allow"] == "POST"


def test_bad_tokens(api, refused):
    token, visit = api.authorization.split()[1], Visit.objects.get()
    for given in (
        "",
        "Bearer",
        "Bearer é",
        f"Basic {token}",
        f"Bearer {visit.pk}",
        f"Bearer {visit.token_hash}",
    ):
        api.authorization = given
        assert refused("GET", "visit")[:2] == (401, "bad_token")
        assert refused("POST", MESSAGES, {"text": "hi"})[:2] == (401, "bad_token")
        assert refused("POST", EVENTS, {"type": "filters_cleared"})[:2] == (401, "bad_token")


def test_a_fault_is_json_and_tells_no_details(refused, monkeypatch):
    def broken(*_):
        raise RuntimeError("a detail")

    monkeypatch.setattr("shop.api.views.search", broken)
    status, code, message = refused("GET", "products")
    assert (status, code, "a detail" in message) == (500, "server_error", False)

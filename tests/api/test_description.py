import json
import re

import pytest
from jsonschema import ValidationError
from openapi_spec_validator import OpenAPIV31SpecValidator

from shop.api import urls
from shop.api.errors import ERRORS
from shop.api.openapi import document
from shop.api.views import ROUTES
from tests.api import described


def operations(api):
    return {(method, path): one for path, found in api["paths"].items() for method, one in found.items()}


def test_the_description_is_valid_openapi(client):
    OpenAPIV31SpecValidator(client.get("/api/v1/openapi.json").json()).validate()


def test_every_route_and_method_that_answers_is_described(db, client):
    answering = set()
    for pattern in urls.urlpatterns:
        if pattern.name not in ("api_description", "api_reference") and pattern.callback is not urls.unknown:
            path = re.sub(r"<\w+:(\w+)>", r"{\1}", f"/api/v1/{pattern.pattern}")
            for method in ("get", "post", "put", "patch", "delete"):
                if client.generic(method.upper(), path).status_code != 405:
                    answering.add((method, path))
    assert answering == set(operations(document()))
    assert all(one["summary"] for one in operations(document()).values())


def test_every_error_belongs_to_a_route():
    assert {code for route in ROUTES for code in route.codes} == set(ERRORS) - {
        "unknown_route",
        "wrong_method",
    }


@pytest.mark.parametrize(
    ("status", "answer"),
    [
        (201, {}),
        (201, {"token": 1}),
        (201, {"token": "a", "more": 1}),
        (500, {"error": {"code": "bad_json", "message": ""}}),
    ],
)
def test_the_check_notices_an_answer_that_departs(status, answer):
    with pytest.raises(ValidationError):
        described.check(document(), "POST", "/api/v1/visits", status, answer)


def test_the_reference_page_is_whole_and_needs_nothing_from_elsewhere(db, client):
    response = client.get("/api/v1/reference")
    page = response.text
    assert all(path in page for path in document()["paths"])
    assert all(code in page for code in ERRORS)
    linked = set(re.findall(r'href="#(\w+)"', page))
    assert set(document()["components"]["schemas"]) < linked <= set(re.findall(r'id="(\w+)"', page))
    assert ("<script" in page, "//" in page, response.cookies) == (False, False, {})


def test_a_running_store_answers_as_it_describes(live_store):
    api, headers, succeeded = json.load(live_store.request("/api/v1/openapi.json")), {}, set()

    def call(path, body=None, status=200):
        with live_store.request(f"/api/v1/{path}", body, headers) as response:
            answer = json.load(response)
            assert (response.status, response.headers["Content-Type"]) == (status, "application/json"), answer
        operation = described.check(api, "GET" if body is None else "POST", f"/api/v1/{path}", status, answer)
        if status < 400:
            succeeded.add(operation)
        return answer

    call("visit", status=401)
    headers["Authorization"] = f"Bearer {call('visits', {}, 201)['token']}"
    ref = call("products?q=sneakers&limit=3")["products"][0]["ref"]
    assert call(f"products/{ref}")["variants"]
    assert call("visit/messages", {"text": "red or blue sneakers under $150"})["cards"]
    turn = call("visit/messages", {"text": "compare the first two"})
    assert turn["table"]
    call("visit/feedback", {"turn": turn["id"], "rating": "up"})
    assert call("visit/events", {"type": "cart_added", "ref": ref})["refused"] == "variant_needed"
    assert call("visit/events", {"type": "cart_added", "ref": "piccola-espresso-machine"})["state"]["cart"]
    call("visit")
    call("visit/start-over", {})
    for path, body, status in [
        ("products?limit=0", None, 400),
        ("products/gone", None, 404),
        ("visit/messages", [], 400),
        ("visit/messages", {"text": " "}, 400),
        ("visit/messages", {"text": "x" * 70_000}, 413),
        ("visit/events", {"type": "sorted", "sort": "mood"}, 400),
        ("visit/feedback", {"turn": 0, "rating": "up"}, 404),
        ("visit/photos", {}, 404),
        ("visits", None, 405),
        ("orders", None, 404),
    ]:
        call(path, body, status)
    # This store has photo search off; test_photos.py holds that route to the description.
    assert succeeded == {one["operationId"] for one in operations(api).values()} - {"send_photo"}

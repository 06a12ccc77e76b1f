"""The OpenAPI description, made from the routes and the shapes that they use."""

import inspect
import re
from functools import cache
from itertools import groupby
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from shop.api.errors import ERRORS
from shop.api.protocol import Route
from shop.api.shapes import Error
from shop.api.views import ROUTES

Json = dict[str, Any]

BASE = "/api/v1"
INTRODUCTION = """\
Search the catalog, fill a cart and talk to the advisor. Messages and events take the same path as those from
the shop's own pages. No route uses cookies. Fields and routes may be added, so ignore those you don't know.

An error is `{"error": {"code", "message"}}`, and a 4xx changes nothing. Besides each route's own errors,
an unknown address gets 404 `unknown_route`, and a wrong method 405 `wrong_method`.
A 429 says in `Retry-After` how many seconds to wait."""
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
_IN_PATH = re.compile(r"<\w+:(\w+)>")


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # it would only repeat the field's name


@cache
def document() -> Json:
    adapters = {
        (route.view.__name__, part): adapter
        for route in ROUTES
        for part, adapter in route.adapters.items()
        if part != "query"
    } | {("", "error"): TypeAdapter(Error)}
    mode: JsonSchemaMode = "validation"
    schemas, shared = TypeAdapter.json_schemas(
        [(key, mode, adapter) for key, adapter in adapters.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=_Untitled,
    )
    paths: dict[str, Json] = {}
    for route in ROUTES:
        own = {
            part: schema for ((name, part), _), schema in schemas.items() if name in (route.view.__name__, "")
        }
        path = _IN_PATH.sub(r"{\1}", f"{BASE}/{route.path}")
        paths.setdefault(path, {})[route.method.lower()] = _operation(route, own)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Floorwalker API", "version": "1", "description": INTRODUCTION},
        "paths": paths,
        "components": {
            "schemas": shared["$defs"],
            "securitySchemes": {
                "visit": {"type": "http", "scheme": "bearer", "description": f"From `POST {BASE}/visits`."}
            },
        },
    }


def _operation(route: Route, schemas: dict[str, Json]) -> Json:
    summary, _, description = (inspect.getdoc(route.view) or "").partition("\n\n")
    operation = {
        "operationId": route.view.__name__,
        "summary": summary,
        "description": description,
        "security": [{"visit": []}] if "own" in route.types else [],
        "parameters": _parameters(route),
        "responses": {str(route.status): {"description": "Done.", **_content(schemas["return"])}}
        | _errors(route, schemas["error"]),
    }
    if "body" in schemas:
        operation["requestBody"] = {"required": True, **_content(schemas["body"])}
    elif "upload" in route.types:
        picture = {"schema": {"type": "string", "format": "binary"}}
        operation["requestBody"] = {"required": True, "content": {"image/*": picture}}
    return operation


def _parameters(route: Route) -> list[Json]:
    found: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in _IN_PATH.findall(route.path)
    ]
    if query := route.adapters.get("query"):
        for name, schema in query.json_schema(schema_generator=_Untitled)["properties"].items():
            description = schema.pop("description", "")
            found.append({"name": name, "in": "query", "description": description, "schema": schema})
    return found


def _errors(route: Route, error: Json) -> Json:
    responses = {}
    by_status = sorted(route.codes, key=lambda code: ERRORS[code].status)
    for status, group in groupby(by_status, key=lambda code: ERRORS[code].status):
        codes = list(group)
        narrowed = error | {"properties": {"error": {"properties": {"code": {"enum": codes}}}}}
        meanings = "\n\n".join(f"`{code}`: {ERRORS[code].meaning}" for code in codes)
        responses[str(status)] = {"description": meanings, **_content(narrowed)}
    responses["429"]["headers"] = {"Retry-After": _RETRY_AFTER}
    return responses


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}

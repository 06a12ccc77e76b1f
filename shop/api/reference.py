"""The description, served as JSON and as a page. The page says nothing that the JSON doesn't."""

import json
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt

from shop.api.openapi import Json, document

_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_BOUNDS = {
    "minimum": "at least {:,}",
    "maximum": "at most {:,}",
    "maxLength": "at most {:,} characters",
}


@dataclass(frozen=True)
class Row:
    name: str
    type: str
    notes: list[str]
    description: str


@require_safe
def description(request: HttpRequest) -> JsonResponse:
    return JsonResponse(document())


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    api = document()
    context = {
        "introduction": _prose(api["info"]),
        "operations": [
            _operation(method, path, operation)
            for path, methods in api["paths"].items()
            for method, operation in methods.items()
        ],
        "shapes": [
            {"name": name, "description": _prose(shape), "rows": _fields(shape)}
            for name, shape in api["components"]["schemas"].items()
        ],
    }
    return render(request, "shop/api/reference.html", context)


def _operation(method: str, path: str, operation: Json) -> Json:
    return operation | {
        "method": method.upper(),
        "path": path,
        "description": _prose(operation),
        "parameters": [
            _row(one["name"], one["schema"] | one, required=one.get("required", False))
            for one in operation["parameters"]
        ],
        "body": _content(operation["requestBody"]) if "requestBody" in operation else "",
        "responses": {
            status: _content(response) if status < "400" else _prose(response)
            for status, response in operation["responses"].items()
        },
    }


def _content(holder: Json) -> SafeString:
    return _either([_type(one["schema"]) for one in holder["content"].values()])


def _fields(shape: Json) -> list[Row]:
    required = shape.get("required", ())
    return [_row(name, field, required=name in required) for name, field in shape["properties"].items()]


def _row(name: str, schema: Json, *, required: bool) -> Row:
    notes = [] if required else ["optional"]
    notes += [wording.format(schema[bound]) for bound, wording in _BOUNDS.items() if bound in schema]
    if schema.get("default"):
        notes.append(f"default {schema['default']}")
    return Row(name, _type(schema), notes, _prose(schema))


def _type(schema: Json) -> SafeString:
    match schema:
        case {"$ref": ref}:
            return format_html('<a href="#{0}">{0}</a>', ref.rpartition("/")[2])
        case {"const": value}:
            return format_html("<code>{}</code>", json.dumps(value))
        case {"enum": values}:
            return _either([_type({"const": value}) for value in values])
        case {"anyOf": members} | {"oneOf": members}:
            return _either([_type(member) for member in members])
        case {"items": item}:
            return format_html("list of ({})" if "anyOf" in item else "list of {}", _type(item))
        case {"additionalProperties": dict(value)}:
            return format_html("map of ({})" if "anyOf" in value else "map of {}", _type(value))
        case {"patternProperties": patterns}:
            return _type({"additionalProperties": next(iter(patterns.values()))})
        case _:
            return format_html("{} {}", schema.get("format", ""), schema["type"])


def _either(types: list[SafeString]) -> SafeString:
    return format_html_join(" | ", "{}", [(one,) for one in types])


def _prose(described: Json) -> SafeString:
    return SafeString(_MARKDOWN.render(described.get("description", "")))  # HTML in it is escaped

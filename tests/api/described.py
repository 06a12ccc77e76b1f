"""Holds answers to the OpenAPI description."""

import re

from jsonschema import Draft202012Validator


def check(api, method, path, status, answer):
    """Returns the operation's id. No field may be missing from the description, nor a status or a code."""
    path = path.partition("?")[0]
    methods = next(
        (
            found
            for pattern, found in api["paths"].items()
            if re.fullmatch(re.sub("{.*}", ".+", pattern), path)
        ),
        None,
    )
    operation = methods and methods.get(method.lower())
    if operation:
        assert str(status) in operation["responses"], (method, path, status, answer)
        schema = operation["responses"][str(status)]["content"]["application/json"]["schema"]
    else:
        assert (status, answer["error"]["code"]) == (
            (405, "wrong_method") if methods else (404, "unknown_route")
        )
        schema = {"$ref": "#/components/schemas/Error"}
    closed = {
        name: shape | {"additionalProperties": False} for name, shape in api["components"]["schemas"].items()
    }
    Draft202012Validator(schema | {"components": {"schemas": closed}}).validate(answer)
    return operation and operation["operationId"]

"""A route is a typed function. Its signature both checks requests and describes the route."""

import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from django.http import HttpRequest, JsonResponse
from pydantic import BaseModel, TypeAdapter, ValidationError

from shop.api.errors import LARGEST_BODY, error
from shop.api.tokens import bearer, token_in
from shop.errors import Refused
from shop.pacing.rates import READS, Rate
from shop.throttle import TooMany, client_address

logger = logging.getLogger(__name__)

View = Callable[..., BaseModel]


@dataclass(eq=False)
class Route:
    """The view may take `own` (the token's visit), `body`, `query` and the names in its path.

    One whose body is a picture takes `upload`: the request, unread.
    """

    view: View
    method: str
    path: str
    status: int
    malformed: str
    """The error's code where `body` or `query` does not fit its type."""
    refuses: tuple[str, ...]
    """The codes that the view itself raises."""
    rate: Rate

    csrf_exempt = True  # Routes take a bearer token and no cookie, so there is no request to forge.

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.view, include_extras=True)

    @cached_property
    def adapters(self) -> dict[str, TypeAdapter[Any]]:
        return {
            name: TypeAdapter(self.types[name]) for name in ("body", "query", "return") if name in self.types
        }

    @property
    def codes(self) -> list[str]:
        return [
            *(["bad_token"] if "own" in self.types else []),
            *(["bad_json", "body_too_large"] if "body" in self.types else []),
            *([self.malformed] if self.malformed else []),
            *self.refuses,
            "too_many_attempts",
            "server_error",
        ]

    def __call__(self, request: HttpRequest, **in_path: str) -> JsonResponse:
        if request.method != self.method:
            response = error("wrong_method", f"This route takes {self.method}.")
            response["Allow"] = self.method
            return response
        try:
            self.rate.count(client_address(request), token_in(request))
            answer = self.view(**self._arguments(request), **in_path)
            return JsonResponse(answer.model_dump(mode="json"), status=self.status)
        except TooMany as refusal:
            return error(refusal.code, str(refusal), refusal.seconds)
        except Refused as refusal:
            return error(refusal.code, str(refusal))
        except Exception:
            logger.exception("%s %s failed", request.method, request.path)
            return error("server_error", "The store could not answer. Try again.")

    def _arguments(self, request: HttpRequest) -> dict[str, object]:
        arguments: dict[str, object] = {}
        if "own" in self.types:
            arguments["own"] = bearer(request)
        if "upload" in self.types:
            arguments["upload"] = request
        if "query" in self.types:
            arguments["query"] = self._checked("query", request.GET.dict())
        if "body" in self.types:
            arguments["body"] = self._checked("body", _json(request))
        return arguments

    def _checked(self, name: str, given: dict[str, Any]) -> object:
        try:
            return self.adapters[name].validate_python(given)
        except ValidationError as problem:
            first = problem.errors()[0]
            # In a union, the place of a fault begins with the member's `type`.
            field = next((part for part in first["loc"] if part != given.get("type")), "type")
            raise Refused(self.malformed, f"'{field}' is wrong: {first['msg'][:400]}.") from problem


def route(
    method: str,
    path: str,
    *,
    status: int = 200,
    malformed: str = "",
    refuses: tuple[str, ...] = (),
    rate: Rate = READS,
) -> Callable[[View], Route]:
    return lambda view: Route(view, method, path, status, malformed, refuses, rate)


def _json(request: HttpRequest) -> dict[str, Any]:
    raw = request.read(LARGEST_BODY + 1)
    if len(raw) > LARGEST_BODY:
        raise Refused("body_too_large", f"A request's body can be at most {LARGEST_BODY:,} bytes.")
    try:
        found = json.loads(raw)
    except (ValueError, RecursionError) as problem:
        raise Refused("bad_json", "The body is not valid JSON.") from problem
    if not isinstance(found, dict):
        raise Refused("bad_json", "The body must be a JSON object.")
    return found

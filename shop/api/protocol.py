"""JSON in, JSON out, tokens and errors."""

import hashlib
import json
import logging
import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from shop.errors import Refused
from shop.models import Visit

logger = logging.getLogger(__name__)

LARGEST_BODY = 64 * 1024
STATUS = {
    "bad_token": 401,
    "unknown_product": 404,
    "unknown_turn": 404,
    "unknown_route": 404,
    "wrong_method": 405,
    "body_too_large": 413,
    "too_many_messages": 429,
    "advisor_unavailable": 503,
}

Json = dict[str, Any]


def error(code: str, message: str, status: int) -> JsonResponse:
    return JsonResponse({"error": {"code": code, "message": message}}, status=status)


def route(
    method: str | None, status: int = 200
) -> Callable[[Callable[..., Json]], Callable[..., JsonResponse]]:
    """Routes take a bearer token and no cookie, so there is no request to forge."""

    def decorate(view: Callable[..., Json]) -> Callable[..., JsonResponse]:
        @csrf_exempt
        @wraps(view)
        def answer(request: HttpRequest, **arguments: str) -> JsonResponse:
            try:
                if method and request.method != method:
                    raise Refused("wrong_method", f"This route takes {method}.")
                return JsonResponse(view(request, **arguments), status=status)
            except Refused as refusal:
                response = error(refusal.code, str(refusal), STATUS.get(refusal.code, 400))
                if method and refusal.code == "wrong_method":
                    response["Allow"] = method
                elif refusal.code == "bad_token":
                    response["WWW-Authenticate"] = "Bearer"
                return response
            except Exception:
                logger.exception("%s %s failed", request.method, request.path)
                return error("server_error", "The store could not answer. Try again.", 500)

        return answer

    return decorate


def body(request: HttpRequest) -> Json:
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


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_token() -> str:
    token = secrets.token_urlsafe(32)
    Visit.objects.create(token_hash=_hashed(token))
    return token


def bearer(request: HttpRequest) -> Visit:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    visit = Visit.objects.filter(token_hash=_hashed(token.strip())).first()
    if scheme.lower() != "bearer" or visit is None:
        raise Refused(
            "bad_token", "Send 'Authorization: Bearer TOKEN' with a token from POST /api/v1/visits."
        )
    return visit

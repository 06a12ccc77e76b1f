"""Every error that the API answers with."""

from typing import NamedTuple

from django.http import JsonResponse

from catalog.photos import dropped
from shop.advice import LONGEST_MESSAGE
from shop.api.shapes import Error, Problem

LARGEST_BODY = 64 * 1024
SHORT_WAIT_SECONDS = 5


class Kind(NamedTuple):
    status: int
    meaning: str


ERRORS = {
    "bad_json": Kind(400, "The body is not a JSON object."),
    "bad_message": Kind(400, "`text` is missing, or is not text."),
    "empty_message": Kind(400, "`text` is blank."),
    "message_too_long": Kind(400, f"`text` is longer than {LONGEST_MESSAGE:,} characters."),
    "bad_event": Kind(400, "The event's type is unknown, or a field is missing or malformed."),
    "bad_filter": Kind(400, "The catalog cannot filter or sort that way, or the search is full."),
    "bad_query": Kind(400, "A query parameter is malformed or out of range."),
    "bad_rating": Kind(400, "`turn` or `rating` is missing or malformed."),
    "bad_photo": Kind(400, "The body is not a picture that can be read."),
    "bad_token": Kind(401, "The token is missing, unknown or expired."),
    "unknown_product": Kind(404, "No published product has this ref."),
    "unknown_turn": Kind(404, "This visit has no such turn with a reply."),
    "unknown_route": Kind(404, "The API has no such route."),
    "photo_search_off": Kind(404, "This store does not search by photos."),
    "wrong_method": Kind(405, "The route takes another method, which the `Allow` header names."),
    "body_too_large": Kind(413, f"The body is larger than {LARGEST_BODY:,} bytes."),
    "photo_too_large": Kind(413, f"The photo is over {dropped.LARGEST // 10**6} MB, or has too many pixels."),
    "too_many_attempts": Kind(429, "This visit or its network is past a rate limit."),
    "too_many_messages": Kind(429, "Too many of this visit's messages are waiting for an answer."),
    "server_error": Kind(500, "The store could not answer."),
    "photo_search_unavailable": Kind(503, "The photo model is busy or broken, or has seen no product yet."),
    "advisor_unavailable": Kind(
        503, "The message is stored and will be answered when a worker runs, so don't send it again."
    ),
}


def error(code: str, message: str, retry_after: int = SHORT_WAIT_SECONDS) -> JsonResponse:
    body = Error(error=Problem(code=code, message=message))
    response = JsonResponse(body.model_dump(), status=ERRORS[code].status if code in ERRORS else 400)
    if code == "bad_token":
        response["WWW-Authenticate"] = "Bearer"
    if response.status_code == 429:
        response["Retry-After"] = retry_after
    return response

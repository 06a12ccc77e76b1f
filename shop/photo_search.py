"""A shopper's photo becomes a click: the active search is ordered by likeness to it."""

import logging
import uuid

from django.conf import settings
from django.http import HttpRequest

from catalog.embeddings import ModelUnavailable
from catalog.photos import dropped, gallery
from catalog.photos.encoding import Busy
from catalog.photos.pictures import BadPhoto, TooLarge
from catalog.search import RELEVANCE
from shop.errors import Refused
from shop.pacing.rates import PHOTOS
from shop.throttle import client_address
from shop.visit import commands as c
from shop.visit import dispatch

logger = logging.getLogger(__name__)

UNAVAILABLE = "photo_search_unavailable"


def check_switch() -> None:
    if not settings.FLOORWALKER_PHOTO_SEARCH:
        raise Refused("photo_search_off", "This store does not search by photo.")


def hear_photo(visit_id: uuid.UUID, request: HttpRequest) -> int:
    """The advisor's turn that answers it. The photo is the request's whole body, so no upload is stored."""
    check_switch()
    PHOTOS.count(client_address(request), str(visit_id))
    if gallery.current() is None:
        raise Refused(UNAVAILABLE, "There are no product photos to compare it with yet.")
    try:
        token = dropped.remember(request.read(dropped.LARGEST + 1))
    except TooLarge as error:
        raise Refused("photo_too_large", str(error)) from error
    except BadPhoto as error:
        raise Refused("bad_photo", str(error)) from error
    except Busy as error:
        raise Refused(UNAVAILABLE, "Photo search is busy. Try again in a moment.") from error
    except ModelUnavailable as error:
        logger.warning("%s", error)
        raise Refused(UNAVAILABLE, "Photo search is out of order. Try describing it instead.") from error
    turn = dispatch.click(visit_id, c.SetWishes(like=token), c.SetSort(sort=RELEVANCE), urgent=True).turn
    assert turn is not None
    return turn

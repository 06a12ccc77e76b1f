from catalog.photos.dropped import LARGEST, is_token
from shop.models import Visit
from shop.visit.dispatch import state_of
from tests.photos.colours import picture
from tests.photos.conftest import items, seen  # noqa: F401


def test_a_photo_becomes_the_search_and_is_answered(api, items, settings):  # noqa: F811
    def refusal(body):
        response = api.call("POST", "visit/photos", body)
        return response.status_code, response.json()["error"]["code"]

    turn = api.call("POST", "visit/photos", picture("blue")).json()
    assert (turn["outcome"], bool(turn["cards"])) == ("results", True)
    assert is_token(state_of(Visit.objects.get()).search.like)
    assert refusal(b"no picture") == (400, "bad_photo")
    assert refusal(bytes(LARGEST + 1)) == (413, "photo_too_large")
    settings.FLOORWALKER_PHOTO_SEARCH = False
    assert refusal(picture("blue")) == (404, "photo_search_off")

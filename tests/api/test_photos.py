from catalog.photos.dropped import LARGEST
from tests.photos.colours import picture
from tests.photos.conftest import items, seen  # noqa: F401


def test_a_photo_is_answered_with_what_looks_like_it(api, items, settings):  # noqa: F811
    def refusal(body):
        response = api.call("POST", "visit/photos", body)
        return response.status_code, response.json()["error"]["code"]

    turn = api.call("POST", "visit/photos", picture("blue")).json()
    assert (turn["outcome"], turn["cards"][0]["ref"]) == ("results", "a1")
    assert refusal(b"no picture") == (400, "bad_photo")
    assert refusal(bytes(LARGEST + 1)) == (413, "photo_too_large")
    settings.FLOORWALKER_PHOTO_SEARCH = False
    assert refusal(picture("blue")) == (404, "photo_search_off")

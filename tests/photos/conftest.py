import uuid

import pytest

from catalog.photos import encoding
from tests.advisor.conftest import chat  # noqa: F401
from tests.catalogs import product, stock
from tests.photos.colours import Colours, embed_photos, photograph


@pytest.fixture
def seen(db, settings, monkeypatch, tmp_path):
    """Switches photo search on with the stand-in model. The value is what that was asked to embed."""
    settings.FLOORWALKER_PHOTO_SEARCH, settings.MEDIA_ROOT = True, tmp_path / "media"
    settings.FLOORWALKER_PHOTO_MODEL = f"tests/{uuid.uuid4()}"  # a process caches by the model's name
    monkeypatch.setattr(encoding, "ENCODER", "tests.photos.colours.Colours")
    monkeypatch.setattr(Colours, "seen", [])
    return Colours.seen


@pytest.fixture
def items(seen):
    """Products whose text says nothing of how they look."""
    looks = {"a1": ["blue"], "a2": ["lime", "red"], "a3": ["orangered"], "a4": ["lime"], "a5": []}
    made = stock(*(product(ref, f"Item {ref}", price=10 * int(ref[1])) for ref in looks), embed=True)
    for ref, colours in looks.items():
        photograph(made[ref], *colours)
    embed_photos()
    return made

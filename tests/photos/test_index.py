"""Embedding the photos, and scoring products by them."""

import pytest
from django.core.cache import cache
from django.core.files.storage import default_storage

from catalog import embeddings, preparing, tasks, version
from catalog import indexing as texts
from catalog.importers import importing
from catalog.models import Embedding, PhotoVector, Product, ProductImage
from catalog.photos import dropped, encoding, indexing
from catalog.photos.matching import MATCH, by_photo, by_words
from tests.catalogs import embed_pending, product, stock, write_csv
from tests.photos.colours import embed_photos, photograph, picture


def matches(likeness):
    refs = dict(Product.objects.values_list("id", "ref"))
    ranked = sorted(zip(-likeness.scores, likeness.products, strict=True))
    return [refs[pk] for score, pk in ranked if -score >= MATCH]


def test_words_find_the_best_of_a_products_photos(items):
    found = by_words("red things")
    assert list(found.products) == sorted(items[ref].pk for ref in ("a1", "a2", "a3", "a4"))
    assert (matches(found), found.scores.dtype) == (["a2", "a3"], "float32")
    assert matches(by_words("zxcvb")) == []


def test_a_product_is_likened_by_its_main_photo(items):
    assert matches(by_photo("a2")) == ["a2", "a4"]
    assert by_photo("a5") is None
    assert by_photo("no-such") is None


def test_a_shoppers_photo_lasts_as_a_vector_until_it_expires(items, valkey):
    valkey.flushall()
    token = dropped.remember(picture("red", "JPEG"))
    assert matches(by_photo(token)) == ["a2", "a3"]
    assert [0 < valkey.ttl(key) <= dropped.HOURS * 3600 for key in valkey.scan_iter()] == [True]
    cache.clear()
    assert by_photo(token) is None


def test_a_query_is_embedded_once_for_all_processes(items, seen):
    by_words("Red  things")
    encoding._of_words.cache_clear()
    by_words("red things")
    assert seen.count("red things") == 1


def test_new_photos_come_in_and_hidden_products_go(items):
    photograph(items["a5"], "red")
    assert (indexing.pending(), matches(by_words("red"))) == (1, ["a2", "a3"])
    embed_photos()
    assert matches(by_words("red")) == ["a2", "a5", "a3"]
    Product.objects.filter(ref="a2").update(published=False)
    version.bump()
    assert matches(by_words("red")) == ["a5", "a3"]


def test_the_work_is_resumed_and_no_photo_is_embedded_twice(seen, tmp_path):
    for number in range(6):
        (tmp_path / f"{number}.png").write_bytes(picture((number, 0, 0)))
    rows = [{"id": n, "name": f"Item {n}", "price": 5, "image": f"{n % 6}.png"} for n in range(7)]
    importing.store(importing.read(write_csv(tmp_path / "all.csv", rows)))
    assert (indexing.pending(), indexing.embed_batch(), indexing.progress()) == (6, True, (4, 0, 2))
    ProductImage.objects.all().delete()
    importing.store(importing.read(tmp_path / "all.csv"))
    photograph(Product.objects.first(), picture((5, 0, 0)))  # the same bytes under another name
    embed_photos()
    assert (sorted(seen), indexing.progress()) == ([(n, 0, 0) for n in range(6)], (7, 0, 0))


def test_unreadable_and_remote_photos_are_not_pending(seen):
    item = stock(product("a"))["a"]
    photograph(item, "blue", b"not a picture", picture("red", "JPEG", (200, 200))[:-300], "red")
    photograph(item, b"<svg/>", suffix="svg")
    default_storage.delete(item.images.first().file.name)
    ProductImage.objects.create(product=item, address="https://photos.invalid/a.jpg")
    embed_photos()
    assert indexing.progress() == (1, 3, 0)
    indexing.tidy()
    assert indexing.progress() == (1, 0, 3)


def test_another_photo_model_starts_afresh(items, settings, monkeypatch):
    token = dropped.remember(picture("red"))
    assert by_words("red")
    settings.FLOORWALKER_PHOTO_MODEL += "-large"
    monkeypatch.setattr(encoding, "ENCODER", "tests.photos.colours.LongerColours")
    assert (by_words("red"), indexing.pending()) == (None, 5)
    embed_photos()
    assert (matches(by_words("red")), by_photo(token)) == (["a2", "a3"], None)
    indexing.tidy()
    assert [len(row.vector) for row in PhotoVector.objects.all()] == [6 * 4] * 5


def test_another_text_model_starts_afresh(db, monkeypatch):
    stock(product("a"), product("b"), embed=True)
    preparing.adopt_text_model()
    assert texts.pending() == 0
    with monkeypatch.context() as patch:
        patch.setattr(embeddings, "MODEL", "tests/other")
        preparing.adopt_text_model()
        assert not Embedding.objects.exists()
    embed_pending()
    preparing.adopt_text_model()
    assert texts.pending() == 2


@pytest.mark.parametrize("on", [True, False])
def test_photos_are_queued_after_the_texts(items, settings, valkey, on):
    photograph(items["a5"], "red")
    settings.FLOORWALKER_PHOTO_SEARCH = on
    valkey.flushall()
    tasks.embed_pending()
    assert (valkey.llen("index"), indexing.pending(), by_words("red") is not None) == (on, on, on)
    tasks.embed_photos()
    assert (valkey.llen("index"), PhotoVector.objects.count()) == (on, 5 + on)

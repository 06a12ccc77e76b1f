"""How a process's copy of the index follows the database."""

import threading

from catalog import indexing, reading, version
from catalog.engine.loaded import index
from catalog.filters import IN_STOCK, Filter
from catalog.models import Offer, Variant
from catalog.search import Query, ranked, search
from catalog.vocabulary import vocabulary
from tests.catalogs import embed_pending, product, stock


def test_stock_and_new_vectors_arrive_without_a_rebuild(db):
    kettle = stock(product("kettle", stock=1), product("scarf"))["kettle"].variants.get()
    reading.read_batch()
    before = index()
    assert (ranked(Query([IN_STOCK])).total, ranked(Query(text="teapot")).refs) == (2, [])
    Variant.objects.filter(pk=kettle.pk).update(stock=0)
    indexing.restock(kettle.pk)
    embed_pending()
    assert (ranked(Query([IN_STOCK])).refs, ranked(Query(text="teapot")).refs) == (["scarf"], ["kettle"])
    assert index() is before


def test_a_copy_that_is_behind_shows_no_card_that_breaks_a_filter(db):
    stock(product("dearer", price=10), product("cheaper", price=10))
    query = Query([Filter(key="price", operator="<", value=20.0)])
    assert search(query).total == 2
    Offer.objects.filter(product__ref="dearer").update(price=30)
    Offer.objects.filter(product__ref="cheaper").update(price=5)
    assert [(card.ref, card.price) for card in search(query).cards] == [("cheaper", 5)]


def test_a_large_catalog_is_served_from_the_old_value_while_the_new_is_built(transactional_db, monkeypatch):
    monkeypatch.setattr(version, "LARGE", 1)
    stock(product("kettle"))
    editions, release = iter(range(9)), threading.Event()

    @version.per_version
    def slow():
        if edition := next(editions):
            assert release.wait(60)
        return edition

    @version.per_version
    def derived():
        return slow()

    assert derived() == 0
    version.bump()
    assert (derived(), derived()) == (0, 0)
    release.set()
    with derived._renewing:  # held until the builder is done
        assert (derived(), slow()) == (1, 1)


def test_the_first_shopper_after_the_reading_of_a_large_catalog_gets_what_was_read(db, monkeypatch):
    stock(product("fan", "Breeza Ceiling Fan"))
    assert not vocabulary().of_kind
    monkeypatch.setattr(version, "LARGE", 1)
    monkeypatch.setattr(version.per_version, "_renew", lambda cache: cache._renewing.release())
    embed_pending()
    assert list(vocabulary().of_kind) == ["Ceiling fans"]

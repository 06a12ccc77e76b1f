"""Embedding beside a reindex."""

import threading

from django.db import connection

from catalog import embeddings, indexing
from catalog.models import Product
from tests.catalogs import product, stock
from tests.harness.stores import eventually


def test_a_rename_during_embedding_leaves_no_stale_vector(transactional_db, monkeypatch):
    stock(product("rug"))
    Product.objects.update(name="Steel kettle")
    embed_all = embeddings.embed_all

    def reindex():
        indexing.reindex()
        connection.close()

    def is_blocked():
        with connection.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()[0]

    def embed_while_reindexing(texts):
        other.start()
        eventually(is_blocked)
        return embed_all(texts)

    other = threading.Thread(target=reindex)
    monkeypatch.setattr(embeddings, "embed_all", embed_while_reindexing)
    assert indexing.embed_batch() == 1
    other.join()
    assert indexing.pending() == 1

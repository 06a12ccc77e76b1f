"""The benchmark's own checks. Running it takes minutes, and is left to `./run benchmark`."""

from itertools import islice

import pytest
from django.db import connection

from benchmarks import catalogs, stores
from benchmarks.conversations import SMALLEST, conversation, fitting
from benchmarks.crowd import faults
from catalog import indexing
from catalog.models import Embedding, Product, Variant
from shop.importing import import_file

TEXTS = ["one", "two"]


def frames_of(turn, text):
    return [
        {"kind": "accepted", "turn": turn},
        {"kind": "said", "turn": turn, "text": text},
        {"kind": "state", "number": turn},
        {"kind": "token", "turn": turn, "number": 0, "text": "Here"},
        {"kind": "token", "turn": turn, "number": 1, "text": " they are."},
        {"kind": "reply", "turn": turn, "text": "Here they are."},
    ]


FRAMES = [*frames_of(7, "one"), *frames_of(9, "two")]


def test_a_made_up_catalog_imports_whole_and_blends_fill_what_was_not_embedded(db, tmp_path):
    import_file(catalogs.write(tmp_path / "catalog.csv", range(60)))
    assert Product.objects.count() == 60
    assert Variant.objects.count() == len(list(catalogs.rows(range(60)))) > 60

    indexing.embed_batch(10)
    real = list(Embedding.objects.values_list("pk", flat=True))
    connection.cursor().execute(stores.BLEND)

    alike = Product.objects.filter(categories__in=Product.objects.filter(pk__in=real).values("categories"))
    assert set(Embedding.objects.values_list("pk", flat=True)) == {one.pk for one in alike} > set(real)


def test_each_message_can_be_met_and_a_stray_product_is_noticed():
    refs = [catalogs.ref(number) for number in range(SMALLEST)]
    for message in islice(conversation(1), 6):
        met = [ref for ref in refs if fitting([ref], message.wants)]
        stray = next(ref for ref in refs if ref not in met)
        assert fitting(met, message.wants)
        assert not fitting([*met, stray], message.wants)


def test_a_whole_conversation_has_no_faults():
    assert faults(TEXTS, FRAMES) == (0, 0)


@pytest.mark.parametrize("place", [6, 7, 9, 10, 11])
def test_a_lost_frame_is_noticed(place):
    assert faults(TEXTS, FRAMES[:place] + FRAMES[place + 1 :]) == (1, 0)


@pytest.mark.parametrize(("one", "other"), [(1, 7), (2, 8), (3, 4), (4, 5), (5, 9)])
def test_swapped_frames_are_noticed(one, other):
    frames = list(FRAMES)
    frames[one], frames[other] = frames[other], frames[one]
    assert faults(TEXTS, frames) == (0, 1)


def test_a_repeated_reply_is_noticed():
    assert faults(TEXTS, [*FRAMES, FRAMES[-1]]) == (0, 1)

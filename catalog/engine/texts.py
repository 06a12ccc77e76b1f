"""Reads what the ranking needs of the catalog's text."""

import re
from collections.abc import Iterator

from catalog import bulk
from catalog.engine.offers import Offers
from catalog.models import Attribute, AttributeValue, Product, Synonym, Variant
from catalog.ranking.postings import Fields
from catalog.ranking.tokens import stem, tokens
from catalog.ranking.wording import Synonyms
from catalog.schema import KIND
from catalog.text import affirmed

BATCH = 5000
LONGEST_BODY = 4000
_CODE = re.compile(r"(?=.*\d)\S{3,40}")


def fields(offers: Offers) -> Iterator[Fields]:
    """In the order of the offers' products."""
    keys = offers.schema.keys
    # A product that is waterproof answers to "waterproof", not to "yes".
    labels = {
        id_: {"yes": keys[value.key].name, "no": ""}.get(value.label, value.label)
        for id_, value in offers.schema.terms.items()
        if not keys[value.key].read or value.key == KIND  # the others are in the text already
    }
    written = AttributeValue.objects.filter(attribute__kind=Attribute.Kind.TEXT)
    for start in range(0, offers.size, BATCH):
        ids = offers.ids[start : start + BATCH].tolist()
        products = bulk.of_products(Product.objects.all(), ids, "id")
        texts = {row[0]: row[1:] for row in products.values_list("id", "name", "tags", "description")}
        values, codes = (
            bulk.by_product(written, ids, "value"),
            bulk.by_product(Variant.objects.all(), ids, "sku", "barcode"),
        )
        for place, id_ in enumerate(ids, start):
            (name, tags, description), ref = texts.get(id_, ("", "", "")), offers.refs[place]
            own = [value for (value,) in values[id_]]
            yield Fields(
                title=name,
                labels=" ".join(labels.get(term, "") for term in offers.terms[place].tolist()),
                tags=tags if any(map(str.isdigit, ref)) and "-" not in ref else f"{tags} {ref}",
                body=" ".join([*own, affirmed(description[:LONGEST_BODY])])[:LONGEST_BODY],
                ref=ref,
                codes=[
                    *(code for pair in codes[id_] for code in pair if code),
                    *filter(_CODE.fullmatch, own),
                ],
            )


def synonyms() -> Synonyms:
    pairs = Synonym.objects.filter(language__in=("", "en")).values_list("word", "means")
    return {tuple(map(stem, tokens(word))): tokens(means) for word, means in pairs}

"""What the merchant has changed of the demo's catalog."""

import json
from collections.abc import Iterator
from decimal import Decimal

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import Model

from catalog.models import FitRule, Product, Size, Synonym
from catalog.vocabulary import translations
from shop.demo.products import Entry, entries
from shop.demo.settings import demo_settings

# Hiding, boosting or restocking a product is running the demo, and makes nothing of the merchant's.
_RUNNING = {"published", "advice", "stock", "sell when out of stock", "demo data"}


def edited_products() -> list[int]:
    """The ids of those marked as demo data whose words or prices differ, or that were edited on their page.

    Only admin's history tells of pictures, categories and attributes, since the importer has a say in those.
    """
    given = {entry.identifier: entry for entry in entries()}
    on_page = {pk for pk, message in _history(Product) if _tells_of_edit(message)}
    return [
        product.pk
        for product in Product.objects.filter(demo=True).prefetch_related("variants")
        if product.pk in on_page or (product.ref in given and not _is_as_given(product, given[product.ref]))
    ]


def changed_in_admin(model: type[Model]) -> set[int]:
    return {pk for pk, _ in _history(model)}


def unedited_advice() -> Iterator[tuple[type[Model], list[int]]]:
    """The ids of the synonyms, sizes and fit rules that are as the demo loaded them."""
    settings, words = demo_settings(), translations()
    synonyms = Synonym.objects.filter(demo=True)
    yield Synonym, [one.pk for one in synonyms if words.get(one.language, {}).get(one.word) == one.means]
    sizes = Size.objects.values_list("pk", "category__name", "wearer", "us", "uk", "eu", "listed")
    yield Size, [row[0] for row in sizes if row[1:-1] in settings.sizes and row[-1] == row[3]]
    rules = FitRule.objects.values_list("pk", "accessory__name", "main__name", "attribute__key")
    yield FitRule, [row[0] for row in rules if row[1:] in settings.fit_rules]


def _is_as_given(product: Product, entry: Entry) -> bool:
    prices: list[tuple[Decimal, Decimal | None]] = [
        (variant.price, variant.compare_at_price) for variant in product.variants.all()
    ]
    return (product.name, product.description.split(), prices) == (
        entry.name,
        entry.text.split(),
        [(offer.price, offer.was) for offer in entry.offers()],
    )


def _history(model: type[Model]) -> Iterator[tuple[int, str]]:
    """Ids with what admin noted of each change. It notes '[]' for a form that was saved as it came."""
    entries = LogEntry.objects.filter(
        content_type=ContentType.objects.get_for_model(model), action_flag=CHANGE
    )
    for pk, message in entries.exclude(change_message="[]").values_list("object_id", "change_message"):
        yield int(pk or 0), message


def _tells_of_edit(message: str) -> bool:
    """A product's page notes its changes as JSON, and a bulk change as a sentence."""
    parts = json.loads(message) if message.startswith("[{") else []
    return any(
        "changed" not in part or {label.lower() for label in part["changed"]["fields"]} - _RUNNING
        for part in parts
    )

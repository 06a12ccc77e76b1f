"""Importing into this store: the catalog knows nothing of the store's currency."""

from pathlib import Path

from django.db import transaction

from catalog.importers import importing
from catalog.importers.cells import shown
from catalog.importers.drafts import FileRefused
from catalog.importers.numbers import may_mean
from catalog.importers.report import Report
from catalog.models import Product
from shop.currency_change import change_currency
from shop.models import CatalogImport, Store


def import_file(
    path: Path,
    *,
    dry_run: bool = False,
    demo: bool = False,
    mapping: dict[str, str] | None = None,
    lenient: bool = False,
    progress: importing.Progress | None = None,
    copy_images: bool = False,
) -> Report:
    """`mapping` corrects what columns are taken for, and may name ones that the file lacks if `lenient`.
    What finished imports were told of their columns holds too.

    `copy_images` has the worker fetch the web images.
    """
    if progress:
        progress(importing.READING, 0, 1)
    choices = [] if demo else _earlier_choices()
    draft = importing.read(path, mapping, lenient=lenient, currency=Store.current().currency, choices=choices)
    with transaction.atomic():
        store = Store.current()
        ours = demo or draft.sign == store.currency or may_mean(draft.sign, store.currency)
        if draft.sign and not (draft.currency or ours):
            raise FileRefused(
                f"The prices in {path.name} are in {shown(draft.sign)}, and the store sells in "
                f"{store.currency}: put their currency's code in the price's heading, as in 'Price (SEK)', "
                "or change the currency in the admin's Store settings."
            )
        if draft.currency and draft.currency != store.currency:
            if Product.objects.exists():
                raise FileRefused(
                    f"The prices in {path.name} are in {draft.currency}, and the store sells in "
                    f"{store.currency}: convert them, or change the currency in the admin's Store settings."
                )
            draft.notes.append(f"The store was empty, so its currency becomes {draft.currency}.")
            if not dry_run:
                change_currency(draft.currency)
        return importing.store(draft, dry_run=dry_run, demo=demo, progress=progress, copy_images=copy_images)


def _earlier_choices() -> list[tuple[str, dict[str, str]]]:
    finished = CatalogImport.objects.filter(state=CatalogImport.State.DONE).exclude(mapping={})
    return list(finished.order_by("pk").values_list("report__layout", "mapping"))

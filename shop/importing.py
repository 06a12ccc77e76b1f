"""Importing into this store: the catalog knows nothing of the store's currency."""

from pathlib import Path

from django.db import transaction

from catalog.importers import importing
from catalog.importers.drafts import FileRefused
from catalog.importers.report import Report
from catalog.models import Product
from shop.models import Store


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

    `copy_images` has the worker fetch the web images.
    """
    if progress:
        progress(importing.READING, 0, 1)
    draft = importing.read(path, mapping, lenient=lenient)
    with transaction.atomic():
        store = Store.current()
        if draft.currency and draft.currency != store.currency:
            if Product.objects.exists():
                raise FileRefused(
                    f"The prices in {path.name} are in {draft.currency}, and the store sells in "
                    f"{store.currency}: convert them, or change the currency in the admin's Store settings."
                )
            draft.notes.append(f"The store was empty, so its currency becomes {draft.currency}.")
            store.currency = draft.currency
            if not dry_run:
                store.save()
        return importing.store(draft, dry_run=dry_run, demo=demo, progress=progress, copy_images=copy_images)

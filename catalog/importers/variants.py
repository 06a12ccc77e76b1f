"""Bringing stored variants into line with a file's: which are the same, and what changes in each."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import replace
from operator import attrgetter

from django.utils import timezone

from catalog import bulk, sales
from catalog.importers.drafts import DELETED, SOLD_OUT, BadCell, Draft, ProductDraft, VariantDraft, identity
from catalog.importers.report import Change, assign
from catalog.models import Variant

LEFT_ALONE = "The file has no options, so the variants of these products keep their prices and stock"
_FIELDS = ("sku", "barcode", *sales.FIELDS, "stock", "backorder", "pool", "options")


class Variants:
    """Of one batch of products. Nothing is stored before `save`."""

    def __init__(self, draft: Draft, product_ids: Iterable[int]) -> None:
        self.draft = draft
        self.stored: dict[int, list[Variant]] = defaultdict(list)
        for variant in Variant.objects.filter(product_id__in=product_ids):
            self.stored[variant.product_id].append(variant)
        self.new: list[Variant] = []
        self.changed: dict[int, Variant] = {}
        self.gone: list[int] = []

    def update(self, pk: int, product: ProductDraft, name: str) -> list[Change]:
        stored = self.stored.get(pk, [])
        given = self._meant(product, stored, name)
        matches, unmatched = _match(given, stored)
        if not (product.whole and self._lists_variants(stored)):
            unmatched = []
        gone = [
            one
            for one in unmatched
            if (product.newest is None or one.pk <= product.newest) and one.pk not in self.draft.spared
        ]
        staying = sorted(set(stored) - set(gone), key=attrgetter("pk"))
        unlisted = {identity(one.options) for one in set(staying) - set(matches.values())}
        prices = {variant.price for variant in stored}
        changes, added, counted = [], [], {}
        for index, one in enumerate(given):
            variant = matches.get(index)
            # Those at the file's price follow it, or else the cheapest. The merchant has priced the others.
            if (
                product.one_price
                and variant
                and variant.price != (one.price if one.price in prices else min(prices))
            ):
                one.kept |= set(sales.FIELDS)
            elif one.dearer:
                one.stock, one.pool = SOLD_OUT, ""
            fields = self._fields(variant, one)
            if variant and one.sale_price is not None and "price" in one.kept:
                fields = self._on_stored_price(variant, one, fields)
            if variant and "options" in fields and identity(one.options) in unlisted:
                self.draft.skip(one.row, BadCell("another variant has these options"))
            elif variant:
                if fields.get("pool", variant.pool) and "stock" in fields and one.stock:
                    counted[variant.pk] = one.stock.quantity
                    del fields["stock"]
                changes += self._changed(variant, fields)
            elif "price" in one.kept:
                continue
            elif one.pk:
                self.draft.skip(one.row, BadCell(f"its variant {DELETED}"))
            else:
                added.append(variant := Variant(product_id=pk, **fields))
                if one.sale_price is not None:
                    sales.advance(variant, timezone.now())
        self.new += added
        self.gone += [variant.pk for variant in gone]
        changes += self._share([*staying, *added], counted)
        if stored:
            changes += [Change.of("variants added", "", _summary(one), str(one)) for one in added]
        return changes + [Change.of("variants removed", _summary(one), "", str(one)) for one in gone]

    def save(self) -> None:
        Variant.objects.filter(pk__in=self.gone).delete()
        Variant.objects.bulk_create(
            self.changed.values(), update_conflicts=True, unique_fields=["id"], update_fields=_FIELDS
        )
        rows = [
            (v.product_id, *(getattr(v, name) for name in _FIELDS[:-1]), json.dumps(v.options))
            for v in self.new
        ]
        bulk.insert(Variant, ("product_id", *_FIELDS), rows)

    def _lists_variants(self, stored: list[Variant]) -> bool:
        """A price list can speak of a variant, but not of which variants there are."""
        return self.draft.has_options or not any(variant.options for variant in stored)

    def _meant(self, product: ProductDraft, stored: list[Variant], name: str) -> list[VariantDraft]:
        """The file's variants, less those that it may not add and the store doesn't have."""
        if self.draft.relative or (product.new and self._lists_variants(stored)):
            return product.variants
        found = []
        for given in product.variants:
            wanted = identity(given.options)
            alike = [one for one in stored if given.sku and one.sku == given.sku]
            alike = alike if len(alike) == 1 else [one for one in stored if wanted <= identity(one.options)]
            pooled = len({one.pool or one.pk for one in alike}) == 1 and "price" in given.kept
            if len(alike) == 1 or pooled:
                found.append(replace(given, options=alike[0].options))
            elif wanted:
                self.draft.skip(given.row, BadCell("its options name no one variant of the store's"))
            else:
                self.draft.note(LEFT_ALONE, name)
        return found

    def _fields(self, stored: Variant | None, given: VariantDraft) -> dict[str, object]:
        codes = {"sku": given.sku, "barcode": given.barcode, "pool": given.pool}
        fields: dict[str, object] = {name: code for name, code in codes.items() if code is not None}
        fields |= {"price": given.price, "options": given.options}
        if self.draft.has_compare_at_prices:
            fields["compare_at_price"] = given.compare_at_price
        if self.draft.has_sales:
            fields |= {name: getattr(given, name) for name in sales.PLAN}
        if given.stock and (given.stock.counted or not (stored and stored.stock)):
            fields["stock"] = given.stock.quantity
        if given.stock and given.stock.backorder is not None:
            fields["backorder"] = given.stock.backorder
        kept = given.kept | given.unedited if stored else given.kept
        fields = {name: value for name, value in fields.items() if name not in kept}
        if stored and fields.get("price", stored.price) != stored.price:
            if stored.sale_price is None:  # the end of its sale would take the new price away again
                fields.setdefault("sale_ends", None)
            if stored.compare_at_price and stored.compare_at_price <= given.price:
                fields.setdefault("compare_at_price", None)
        return fields

    def _on_stored_price(
        self, stored: Variant, given: VariantDraft, fields: dict[str, object]
    ) -> dict[str, object]:
        """A sale with no regular price beside it replaces a running one, and starts from its former price."""
        now = timezone.now()
        trial = replace(given, price=stored.price, compare_at_price=stored.compare_at_price)
        if not (given.sale_starts and given.sale_starts > now):
            trial.price, trial.compare_at_price = (
                max(stored.price, stored.compare_at_price or stored.price),
                None,
            )
        if fault := sales.fault(trial, now):
            self.draft.skip(given.row, BadCell(fault[1]), whole_row=False)
            return {name: value for name, value in fields.items() if name not in sales.PLAN}
        return {"price": trial.price, "compare_at_price": trial.compare_at_price} | fields

    def _changed(self, variant: Variant, fields: dict[str, object]) -> list[Change]:
        if fields.get("sale_price") is not None:  # it may be due at once
            trial = copy(variant)
            assign(trial, fields)
            sales.advance(trial, timezone.now())
            fields |= {name: getattr(trial, name) for name in sales.FIELDS}
        if changes := assign(variant, fields, str(variant) if variant.options else ""):
            self.changed[variant.pk] = variant
        return changes

    def _share(self, variants: list[Variant], counted: dict[int, int | None]) -> list[Change]:
        """The count that the file gives one of a pool is the count of all; of several, the lowest is."""
        changes = []
        for pool in {variant.pool for variant in variants} - {""}:
            sharing = [variant for variant in variants if variant.pool == pool]
            told = [counted[one.pk] for one in sharing if one.pk in counted]
            told = told or [one.stock for one in sharing if one.pk] or [one.stock for one in sharing]
            count = min((stock for stock in told if stock is not None), default=None)
            for variant in sharing:
                changes += self._changed(variant, {"stock": count}) if variant.pk else []
                variant.stock = count
        return changes


def _summary(variant: Variant) -> str:
    stock = "" if variant.stock is None else f"{variant.stock:,} in stock"
    return ", ".join(filter(None, (variant.sku, f"{variant.price:.2f}", stock)))


def _match(given: list[VariantDraft], stored: list[Variant]) -> tuple[dict[int, Variant], list[Variant]]:
    """Pair drafts, by index, with the variants whose ids carts hold; and the variants left over."""
    matches: dict[int, Variant] = {}
    if not stored:
        return matches, []
    left = {variant.pk: variant for variant in stored}
    # Options first: SKUs are often missing or shared. An SKU then finds a variant whose option was respelt.
    keys: list[Callable[[Variant | VariantDraft], Hashable]] = [
        lambda variant: variant.pk or object(),
        lambda variant: identity(variant.options),
        lambda variant: variant.sku or object(),
    ]
    for key in keys:
        free = {key(variant): variant for variant in reversed(left.values())}
        for index, draft in enumerate(given):
            if index not in matches and (found := free.pop(key(draft), None)):
                matches[index] = left.pop(found.pk)
    return matches, list(left.values())

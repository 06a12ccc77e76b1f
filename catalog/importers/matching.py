"""Which stored product each of a file's is, where its ref alone does not say."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from catalog.importers import cells
from catalog.importers.drafts import DELETED, SOLD_OUT, BadCell, Draft, ProductDraft, identity, value_field
from catalog.importers.refs import slug_of
from catalog.models import AttributeValue, Product, Variant
from catalog.text import fold

MOST_NAMESAKES = 20
"""How many stored products of one name are compared with a file's."""
RECOGNISED = "Recognised under another id or SKU than they were imported with"


class _Stored(NamedTuple):
    pk: int
    ref: str
    name: str
    alias: str


def resolve(draft: Draft) -> None:
    """Give the file's products the refs that the store has them under, and drop those that it can't take."""
    if draft.exact:
        _check_export(draft)
        return
    store, found = _Store(draft), dict[str, ProductDraft]()
    for product in draft.products:
        store.identify(product)
        if product.ref not in store.by_ref and not product.new:
            cause = f"the store has no product with the id or SKU {cells.shown(product.ref)}"
            draft.skip(product.row, BadCell(cause))
        elif (first := found.setdefault(product.ref, product)) is not product:
            first.variants += product.variants
    for product in draft.unpriced:
        if one := store.by_ref.get(product.ref) or store.by_alias.get(product.ref):
            product.ref = one.ref
            product.kept |= {value_field(attribute.key) for attribute in draft.attributes}
            if (first := found.setdefault(one.ref, product)) is not product:
                first.variants += product.variants
    draft.products, draft.unpriced = list(found.values()), []
    if draft.relative:
        _add_own_prices(draft)


class _Store:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        stored = Product.objects.values_list(*_Stored._fields)
        self.by_ref = {one.ref: one for one in map(_Stored._make, stored)}
        self.by_alias = {one.alias: one for one in self.by_ref.values() if one.alias}
        self.by_number = {alias.partition(":")[2]: one for alias, one in self.by_alias.items()}
        known = [(p, self.by_alias[p.alias]) for p in draft.products if p.alias in self.by_alias]
        self.same_shop = sum(self._is_another(*pair) for pair in known) * 2 < len(known)
        """Two shops on one platform number their products alike, but then few of them agree."""
        self.claims: dict[str, _Stored] = {}
        """The stored product of each ref in the file that is sure of one."""
        self.taken = set[str]()
        for find in (self._by_alias, self._by_ref) if self.by_ref else ():
            for product in draft.products:
                if product.ref not in self.claims and (one := find(product)) and one.ref not in self.taken:
                    self.claims[product.ref] = one
                    self.taken.add(one.ref)
        self.taken.update(Product.objects.filter(demo=True).values_list("ref", flat=True))
        self.listed = {product.ref for product in draft.products}

    @cached_property
    def by_name(self) -> dict[str, list[_Stored]]:
        found = defaultdict(list)
        for one in self.by_ref.values():
            found[fold(one.name)].append(one)
        return found

    @cached_property
    def by_sku(self) -> dict[str, list[tuple[str, dict[str, str]]]]:
        """The product's ref and the options of each variant."""
        found = defaultdict(list)
        for sku, ref, options in Variant.objects.exclude(sku="").values_list(
            "sku", "product__ref", "options"
        ):
            found[sku].append((ref, options))
        return found

    @cached_property
    def with_skus(self) -> set[str]:
        return {ref for variants in self.by_sku.values() for ref, _ in variants}

    @cached_property
    def namesakes(self) -> Counter[str]:
        return Counter(fold(product.name) for product in self.draft.products)

    def identify(self, product: ProductDraft) -> None:
        if not self.by_ref:
            return
        same = [self.claims[product.ref]] if product.ref in self.claims else []
        same += self._by_former_refs(product)
        if not same and self._as_variant(product):
            return
        same = same or self._by_name(product)
        if not same and product.ref in self.by_ref and product.new:  # another product has its ref
            free = (f"{product.ref[:240]}-{n}" for n in count(2))
            product.alias = product.alias or product.ref
            product.ref = next(ref for ref in free if ref not in self.by_ref and ref not in self.listed)
        if same:
            first, *rest = dict.fromkeys(same)
            self.taken.update(one.ref for one in same)
            if first.ref != product.ref and first.alias != (product.alias or product.ref):
                self.draft.note(RECOGNISED, first.name)
            if first.ref != product.ref:
                product.alias, product.ref = product.alias or product.ref, first.ref
            product.absorbs = tuple(one.pk for one in rest)

    def _shares_sku(self, product: ProductDraft, stored: _Stored) -> bool:
        holders = (self.by_sku.get(variant.sku or "", ()) for variant in product.variants)
        return any(ref == stored.ref for found in holders for ref, _ in found)

    def _is_another(self, product: ProductDraft, one: _Stored) -> bool:
        """Whether its name and its SKUs both say so."""
        if product.name and fold(product.name) == fold(one.name):
            return False
        both_have_skus = one.ref in self.with_skus and any(variant.sku for variant in product.variants)
        return both_have_skus and not self._shares_sku(product, one)

    def _by_alias(self, product: ProductDraft) -> _Stored | None:
        if product.firm and not product.new and product.ref in self.by_number:  # a list by the platform's ids
            one = self.by_ref.get(product.ref)
            return self.by_number[product.ref] if one is None or one.alias else None
        one = self.by_alias.get(product.alias or product.ref)
        if one is None or (product.firm and not product.alias and product.ref in self.by_ref):
            return None
        return one if one.ref == product.ref or self.same_shop or not self._is_another(product, one) else None

    def _by_ref(self, product: ProductDraft) -> _Stored | None:
        """A SKU may happen to be another product's id."""
        one = self.by_ref.get(product.ref)
        doubtful = not product.firm and (product.name or product.ref in self.by_sku)
        return None if one is None or (doubtful and self._is_another(product, one)) else one

    def _by_former_refs(self, product: ProductDraft) -> list[_Stored]:
        return [
            one
            for ref, name in product.former
            if (one := self.by_ref.get(ref))
            and ref not in self.taken
            and (fold(one.name) == fold(name) or self._shares_sku(product, one))
        ]

    def _as_variant(self, product: ProductDraft) -> bool:
        """A row that is known by its SKU alone may speak of one variant of a stored product."""
        holders = self.by_sku.get(product.ref, [])
        if len({ref for ref, _ in holders}) != 1 or [v.sku or product.ref for v in product.variants] != [
            product.ref
        ]:
            return False
        ref, options = holders[0]
        if holders[1:] and not product.new:  # they all have their product's SKU
            product.ref = ref
            return True
        names = sorted((fold(product.name), fold(self.by_ref[ref].name)), key=len)
        if product.new and (names[0] not in names[1] or (ref in self.taken and not options)):
            return False
        product.ref = ref
        if options:
            product.variants = [replace(product.variants[0], options=options, sku=None)]
            product.name, product.whole, product.alias = "", False, ""
            product.kept |= {"description", "brand", "tags", "published", "categories", "images", "expires"}
            product.kept |= {value_field(attribute.key) for attribute in self.draft.attributes}
            if product.published is False:
                product.variants[0] = replace(product.variants[0], stock=SOLD_OUT, pool="")
                product.variants[0].kept -= {"stock"}
        return True

    def _by_name(self, product: ProductDraft) -> list[_Stored]:
        alike = [one for one in self.by_name.get(fold(product.name), ()) if one.ref not in self.taken]
        if not alike or not product.name:
            return []
        if sharing := [one for one in alike if self._shares_sku(product, one)]:
            return sharing[:1]
        unique = self.namesakes[fold(product.name)] == 1
        if product.alias:  # the file may have been imported as a table with no ids
            made_up = re.compile(rf"{re.escape(slug_of(product.name))}(-[0-9a-f]{{6}}(-\d+)?)?")
            if named := [one for one in alike if not one.alias and made_up.fullmatch(one.ref)]:
                return named[: len(product.variants) if unique else 1]
        if product.firm:
            return []
        by_name_alone = product.ref.startswith(slug_of(product.name)) and len(alike) <= MOST_NAMESAKES
        if not by_name_alone and (not unique or len(alike) > 1 or (product.alias and alike[0].alias)):
            return []
        fitting = [one for one in alike if not _differs(product, one.pk)]
        return fitting if len(fitting) == 1 else []


def _differs(product: ProductDraft, pk: int) -> bool:
    """Whether anything that both state, besides the price and the SKU, says that they are two things."""
    brand, description = Product.objects.values_list("brand__name", "description").get(pk=pk)
    variants = {
        identity(options): barcode
        for options, barcode in Variant.objects.filter(product=pk).values_list("options", "barcode")
    }
    if variants.keys() != {identity(variant.options) for variant in product.variants}:
        return True
    stated: list[tuple[set[str | None], set[str | None]]] = [
        ({product.brand}, {brand}),
        ({product.description}, {description}),
        ({variant.barcode for variant in product.variants}, {*variants.values()}),
    ]
    values = list(AttributeValue.objects.filter(product=pk).values_list("attribute__key", "value"))
    stated += [({*own}, {v for k, v in values if k == key}) for key, own in product.values.items()]
    folded = ([{fold(text) for text in texts if text} for texts in pair] for pair in stated)
    return any(ours and theirs and ours.isdisjoint(theirs) for ours, theirs in folded)


def _add_own_prices(draft: Draft) -> None:
    """Once a product has its variants, its own price is what the one that adds least implies."""
    stored = defaultdict(list)
    listed = Variant.objects.filter(product__ref__in=[product.ref for product in draft.products])
    for ref, options, *prices in listed.values_list("product__ref", "options", "price", "compare_at_price"):
        stored[ref].append((identity(options), max(filter(None, prices), default=0)))
    for product in draft.products:
        extras = {identity(variant.options): variant.price for variant in product.variants}
        implied = (
            (abs(extras.get(key, 0)), price - extras.get(key, 0)) for key, price in stored[product.ref]
        )
        _, own = min(implied, default=(0, 0))
        for variant in product.variants:
            variant.price += own
            if variant.price <= 0:
                draft.skip(variant.row, BadCell(f"the price would be {variant.price}"))
                product.whole = False
        product.variants = [variant for variant in product.variants if variant.price > 0]


def _check_export(draft: Draft) -> None:
    """What was edited is known only against the store that exported it, as its variants' ids show."""
    exported = {v.pk: product.ref for product in draft.products for v in product.variants if v.pk}
    stored = Variant.objects.filter(pk__in=exported).values_list("pk", "product__ref", "product__name")
    refs = set(Product.objects.values_list("ref", flat=True))
    names = {product.ref: product.name for product in draft.products if product.ref not in refs}
    now = {
        exported[pk]: ref
        for pk, ref, name in stored
        if ref == exported[pk] or name == names.get(exported[pk])
    }
    if now:
        for product in draft.products:
            product.ref = now.get(product.ref, product.ref)  # it may have been given another in admin
            if product.newest is not None and product.ref not in refs:
                draft.skip(product.row, BadCell(f"its product {DELETED}"))
        draft.products = [p for p in draft.products if p.newest is None or p.ref in refs]
        return
    if Product.objects.filter(ref__in=[product.ref for product in draft.products]).exists():
        draft.note(
            "The file does not say what this store held when it was exported, so every cell is applied."
        )
    draft.applied = {}
    for product in draft.products:
        product.unedited, product.newest = frozenset(), None
        for variant in product.variants:
            variant.unedited, variant.pk = frozenset(), None

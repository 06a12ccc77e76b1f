"""The catalog as CSV, in the format that `catalog.importers.exported` reads back."""

import csv
import io
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from django.utils import timezone

from catalog import bulk
from catalog.importers import exported, marks, notation
from catalog.importers.drafts import MARK, value_field
from catalog.importers.notation import write_groups, write_list, write_text
from catalog.importers.reading import clean
from catalog.importers.stored import category_paths
from catalog.importers.writer import Filing
from catalog.models import Attribute, AttributeValue, Product, ProductImage, Variant

BATCH = 1000


def csv_lines(product_ids: Iterable[int] | None = None, *, currency: str = "") -> Iterator[str]:
    """These products (None: all), a record at a time. Save it as UTF-8, with the line ends as they are."""
    ids = sorted(set(Product.objects.values_list("id", flat=True) if product_ids is None else product_ids))
    attributes = Attribute.objects.in_bulk()
    header = [*exported.HEADINGS, *map(exported.heading_of, attributes.values()), MARK]
    names = [*exported.HEADINGS, *(value_field(attribute.key) for attribute in attributes.values())]
    figures = {value_field(one.key) for one in attributes.values() if one.kind == Attribute.Kind.NUMBER}
    texts = set(names) - figures - {*exported.AMOUNTS, *exported.MOMENTS, "Stock"}
    export = secrets.token_hex(4)
    yield "\ufeff" + _line(header)  # without the mark, Excel misreads accents
    for start in range(0, len(ids), BATCH):
        for row, variant, newest in _rows(ids[start : start + BATCH], attributes):
            row["Currency"] = currency
            row |= {name: notation.as_text(cell) for name, cell in row.items() if name in texts}
            read_back = {
                name: exported.figure(cell) if name in figures else clean(notation.guarded(cell))
                for name, cell in row.items()
            }
            mark = marks.Mark(export, variant, newest, marks.entries(read_back))
            yield _line([*(row.get(name, "") for name in names), str(mark)])


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(notation.guarded, cells))
    return line.getvalue()


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"


def _moment(moment: datetime | None) -> str:
    return timezone.localtime(moment).isoformat() if moment else ""


def _variant(variant: Variant) -> dict[str, str]:
    amounts = {heading: getattr(variant, field) for heading, field in exported.AMOUNTS.items()}
    return {
        "Options": write_groups(variant.options.items(), exported.CHOICE),
        "SKU": write_text(variant.sku),
        "Barcode": write_text(variant.barcode),
        "Stock": "" if variant.stock is None else str(variant.stock),
        "Backorder": _yes_or_no(variant.backorder),
        "Shared stock": write_text(variant.pool),
        **{heading: "" if amount is None else str(amount) for heading, amount in amounts.items()},
        **{heading: _moment(getattr(variant, field)) for heading, field in exported.MOMENTS.items()},
    }


def _rows(ids: Sequence[int], attributes: dict[int, Attribute]) -> Iterator[tuple[dict[str, str], int, int]]:
    """Each row's cells, with its variant's id and the highest of its product's."""
    variants = defaultdict(list)
    for variant in bulk.of_products(Variant.objects.all(), ids):
        variants[variant.product_id].append(variant)
    values = bulk.by_product(
        AttributeValue.objects.filter(attribute__in=attributes), ids, "attribute", "value"
    )
    pictures = bulk.by_product(ProductImage.objects.all(), ids, "address", "file", "alt")
    filed = bulk.by_product(Filing.objects.order_by("pk"), ids, "category")
    paths = category_paths()
    for product in Product.objects.filter(pk__in=ids).select_related("brand"):
        alts = [alt for _, _, alt in pictures[product.pk]]
        first = {
            "Name": write_text(product.name),
            "Published": _yes_or_no(product.published),
            "Brand": write_text(product.brand.name if product.brand else ""),
            "Categories": write_groups((paths[pk] for (pk,) in filed[product.pk]), exported.STEP),
            "Tags": write_text(product.tags),
            "Description": write_text(product.description),
            "Images": write_list(address or file for address, file, _ in pictures[product.pk]),
            "Image descriptions": write_list(alts) if any(alts) else "",
            "Demo": _yes_or_no(product.demo),
        }
        for attribute in {attribute for attribute, _ in values[product.pk]}:
            own = (value for pk, value in values[product.pk] if pk == attribute)
            first[value_field(attributes[attribute].key)] = write_list(own)
        rows = {variant.pk: _variant(variant) for variant in variants[product.pk]} or {0: {}}
        rows[min(rows)] |= first
        for pk, row in rows.items():
            yield row | {exported.REF: write_text(product.ref)}, pk, max(rows)

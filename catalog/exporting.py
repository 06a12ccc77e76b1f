"""The catalog as CSV, in the format that `catalog.importers.exported` reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from catalog import bulk
from catalog.importers import exported, notation
from catalog.importers.notation import write_groups, write_list, write_text
from catalog.importers.stored import category_paths
from catalog.importers.writer import Filing
from catalog.models import Attribute, AttributeValue, Product, ProductImage, Variant

BATCH = 1000


def csv_lines(product_ids: Iterable[int] | None = None, *, currency: str = "") -> Iterator[str]:
    """These products (None: all), a record at a time. Save it as UTF-8, with the line ends as they are."""
    ids = sorted(set(Product.objects.values_list("id", flat=True) if product_ids is None else product_ids))
    attributes = {attribute.pk: exported.heading_of(attribute) for attribute in Attribute.objects.all()}
    header = [*exported.HEADINGS, *attributes.values()]
    yield "\ufeff" + _line(header)  # without the mark, Excel misreads accents
    for start in range(0, len(ids), BATCH):
        for row in _rows(ids[start : start + BATCH], attributes):
            row["Currency"] = currency
            yield _line(row.get(heading, "") for heading in header)


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(notation.guarded, cells))
    return line.getvalue()


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"


def _rows(ids: Sequence[int], attributes: dict[int, str]) -> Iterator[dict[str, str]]:
    fields = ("options", "sku", "barcode", "price", "compare_at_price", "stock", "backorder")
    variants = bulk.by_product(Variant.objects.all(), ids, *fields)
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
            first[attributes[attribute]] = write_list(v for pk, v in values[product.pk] if pk == attribute)
        rows = [
            {
                "Options": write_groups(options.items(), exported.CHOICE),
                "SKU": write_text(sku),
                "Barcode": write_text(barcode),
                "Price": str(price),
                "Compare-at price": "" if was is None else str(was),
                "Stock": "" if stock is None else str(stock),
                "Backorder": _yes_or_no(backorder),
            }
            for options, sku, barcode, price, was, stock, backorder in variants[product.pk]
        ] or [{}]
        rows[0] |= first
        yield from (row | {exported.REF: write_text(product.ref)} for row in rows)

"""Fills the shop from a made-up catalog. Sizes become child products, and all share one picture."""

import csv
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from django.db import connection, transaction
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Product, ProductCategory, ProductClass, ProductImage
from oscar.apps.partner.models import Partner, StockRecord
from PIL import Image


@transaction.atomic
def load(path: str) -> None:
    Path("media").mkdir(exist_ok=True)
    Image.new("RGB", (600, 600), "grey").save("media/photo.jpg")
    kind, partner = ProductClass.objects.create(name="Goods"), Partner.objects.create(name="Store")
    category = cache(create_from_breadcrumbs)
    products, children, filed, stock = [], [], [], []
    with Path(path).open(newline="") as file:
        for ref, group in groupby(csv.DictReader(file), itemgetter("ID")):
            rows = list(group)
            first = rows[0]
            product = Product(
                structure=Product.PARENT if first["Size"] else Product.STANDALONE,
                product_class=kind,
                slug=ref,
                title=first["Name"],
                description=first["Description"],
            )
            products.append(product)
            filed.append(ProductCategory(product=product, category=category(first["Category"])))
            for row in rows:
                sold = product
                if row["Size"]:
                    sold = Product(structure=Product.CHILD, parent=product, slug=row["SKU"])
                    children.append(sold)
                offer = {"price": row["Sale price"] or row["Price"], "num_in_stock": row["Stock"]}
                stock.append(StockRecord(product=sold, partner=partner, partner_sku=row["SKU"], **offer))
    images = [ProductImage(product=one, original="photo.jpg") for one in products]
    for made in (products, children, filed, stock, images):
        type(made[0]).objects.bulk_create(made, batch_size=1000)
    connection.cursor().execute("ANALYZE")

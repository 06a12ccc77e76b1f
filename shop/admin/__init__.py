from django.contrib import admin

# Importing them registers their pages.
from shop.admin import imports, messages, orders, products, returns, shipments, store, terms, visits  # noqa: F401
from shop.admin.reading import ReadOnly, as_json

__all__ = ["ReadOnly", "as_json"]

admin.site.index_title = "Your store"

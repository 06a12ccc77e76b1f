"""The catalog's product pages, with the one action that needs the store's currency."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse

from catalog.admin.products import ProductAdmin
from catalog.models import Product
from shop.admin.downloads import csv_download

admin.site.unregister(Product)


@admin.register(Product)
class ExportingProductAdmin(ProductAdmin):
    actions = (*ProductAdmin.actions, "export")

    @admin.action(description="Export selected", permissions=["view"])
    def export(self, request: HttpRequest, chosen: QuerySet[Product]) -> StreamingHttpResponse:
        return csv_download("products", list(chosen.values_list("pk", flat=True)))

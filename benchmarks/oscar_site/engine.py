"""Oscar lists a category through Haystack, whose own database backend ignores the category.

This one asks PostgreSQL for a count and a page of ids. It counts no facets, which is to Oscar's advantage.
"""

from typing import Any

from django.apps import apps
from django.utils.tree import Node
from haystack.backends import BaseEngine, BaseSearchBackend, BaseSearchQuery
from haystack.models import SearchResult


def _categories(node: Node) -> list[int]:
    found = []
    for child in node.children:
        if isinstance(child, Node):
            found += _categories(child)
        elif child[0] == "category__in":
            found += child[1]
    return found


class Query(BaseSearchQuery):
    def build_query(self) -> list[int]:
        return _categories(self.query_filter)


class Backend(BaseSearchBackend):
    def search(
        self, categories: list[int], start_offset: int = 0, end_offset: int | None = None, **_: Any
    ) -> dict[str, Any]:
        filed = apps.get_model("catalogue.ProductCategory").objects.filter(category__in=categories)
        ids = filed.order_by("product_id").values_list("product_id", flat=True)[start_offset:end_offset]
        return {"hits": filed.count(), "results": [SearchResult("catalogue", "product", pk, 0) for pk in ids]}


class Engine(BaseEngine):
    backend, query = Backend, Query

"""Reading and writing many products' rows as tuples: model instances would take most of an import's time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection
from django.db.models import Model, QuerySet


def by_product(rows: QuerySet[Any], ids: Iterable[int], *fields: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in rows.filter(product_id__in=ids).values_list("product_id", *fields):
        grouped[row[0]].append(row[1:])
    return grouped


def insert(model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if not rows:
        return
    statement = f"COPY {model._meta.db_table} ({', '.join(columns)}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for row in rows:
            copy.write_row(row)

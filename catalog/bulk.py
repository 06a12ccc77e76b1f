"""Reading and writing many products' rows as tuples: model instances would take most of an import's time."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def rows(sql: str, parameters: Sequence[object] = ()) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)  # type: ignore[arg-type]  # lists are valid parameters in psycopg
        return list(cursor.fetchall())


def locking(rows: QuerySet[M]) -> QuerySet[M]:
    """Reading these locks them. Everyone does so by id, so that no two wait for each other in a circle."""
    return rows.select_for_update(no_key=True).order_by("pk")


def lock(rows: QuerySet[Any]) -> None:
    list(locking(rows).values_list("pk"))


def of_products(rows: QuerySet[Any], ids: Collection[int], field: str = "product_id") -> QuerySet[Any]:
    if not ids:
        return rows.none()
    # The range keeps PostgreSQL to the index while an import's new rows are not yet in its statistics.
    rows = rows.filter(**{f"{field}__gte": min(ids), f"{field}__lte": max(ids)})
    unbroken = len(set(ids)) == max(ids) - min(ids) + 1
    return rows if unbroken else rows.filter(**{f"{field}__in": ids})


def by_product(rows: QuerySet[Any], ids: Collection[int], *fields: str) -> dict[int, list[Any]]:
    grouped = defaultdict(list)
    for row in of_products(rows, ids).values_list("product_id", *fields):
        grouped[row[0]].append(row[1:])
    return grouped


def insert(model: type[Model], columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    if not rows:
        return
    statement = f"COPY {model._meta.db_table} ({', '.join(columns)}) FROM STDIN"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as copy:
        for row in rows:
            copy.write_row(row)

"""The catalog as a download."""

from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice

from asgiref.sync import sync_to_async
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header

from catalog.exporting import csv_lines
from shop.store import store

LINES_A_PIECE = 1000


def may_export(request: HttpRequest) -> bool:
    return request.user.has_perm("catalog.view_product") or request.user.has_perm("catalog.change_product")


def export_catalog(request: HttpRequest) -> StreamingHttpResponse:
    if not may_export(request):
        raise PermissionDenied
    return csv_download("catalog")


def csv_download(title: str, product_ids: Iterable[int] | None = None) -> StreamingHttpResponse:
    name = f"{title}-{timezone.localdate()}.csv"
    return StreamingHttpResponse(
        _pieces(csv_lines(product_ids, currency=store().currency)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)},
    )


async def _pieces(lines: Iterator[str]) -> AsyncIterator[str]:
    """Under ASGI, Django would read a plain iterator into memory before sending any of it."""
    take = sync_to_async(lambda: "".join(islice(lines, LINES_A_PIECE)))
    while piece := await take():
        yield piece

"""Articles, and the page for an address that leads nowhere."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from shop.articles import blocks, shown
from shop.views.responses import page
from shop.views.shopper import shopper_of


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(shown(), slug=slug)
    parts = list(blocks(found.body))
    summary = next((part.text for part in parts if not part.heading), "")
    context = {"article": found, "blocks": parts, "summary": summary}
    return page(request, "shop/article.html", shopper_of(request), context)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, "shop/not_found.html", shopper_of(request), {}, status=404)

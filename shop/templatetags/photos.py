from django import template
from django.conf import settings

from catalog.photos import dropped, indexing
from shop.visit.values import Search

register = template.Library()


@register.simple_tag
def largest_photo() -> int:
    """In bytes; 0 where photo search is off."""
    return dropped.LARGEST if settings.FLOORWALKER_PHOTO_SEARCH else 0


@register.simple_tag
def photo_progress() -> indexing.Progress | None:
    return indexing.progress() if settings.FLOORWALKER_PHOTO_SEARCH else None


@register.filter
def photo_chip(search: Search) -> str:
    if not dropped.is_token(search.like):
        return ""
    return "Your photo has expired" if dropped.recall(search.like) is None else "Like your photo"

"""A facet's values. A listing has hundreds, and as templates they took most of a click's time."""

from collections.abc import Sequence
from html import escape

from django import template
from django.utils.safestring import SafeString

from shop.describing import key_name
from shop.templatetags.storefront import icon, swatch
from shop.views.sidebar import Row

register = template.Library()


@register.simple_tag
def tick(row: Row) -> str:
    """Wants the value, or takes back whatever mark it has."""
    checked, name = "true" if row.mark == "wanted" else "false", "remove" if row.mark else "add"
    value = escape(f"{'not' if row.mark == 'excluded' else 'is'}.{row.key}={row.value}")
    label = escape(row.label[:1].upper() + row.label[1:])
    return SafeString(
        f'<button id="{row.id}" class="tick {row.mark}" type="submit" form="facets" role="checkbox" '
        f'aria-checked="{checked}" name="{name}" value="{value}">{swatch(row.swatch)}'
        f'<span class="label">{label}</span> <span class="tally">{row.count:,}</span></button>'
    )


def _exclude(row: Row) -> str:
    pressed, name = ("true", "remove") if row.mark == "excluded" else ("false", "add")
    label = f"{key_name(row.key)} {row.label}" if "_" in row.key else row.label  # as its chip has it
    return (
        f'<button id="{row.id}-not" class="exclude" type="submit" form="facets" aria-pressed="{pressed}" '
        f'name="{name}" value="{escape(f"not.{row.key}={row.value}")}" title="Exclude" '
        f'aria-label="Exclude {escape(label)}">{icon("ban")}</button>'
    )


@register.simple_tag
def facet_rows(rows: Sequence[Row]) -> str:
    items = (f'<li class="row depth-{row.depth}">{tick(row)}{_exclude(row)}</li>' for row in rows)
    return SafeString("\n".join(items))

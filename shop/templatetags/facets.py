"""A facet's values. A listing has hundreds, and as templates they took most of a click's time."""

from collections.abc import Sequence

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst

from shop.describing import key_name
from shop.templatetags.storefront import icon, swatch
from shop.views.sidebar import Row

register = template.Library()


@register.simple_tag
def tick(row: Row) -> str:
    """Wants the value, or takes back whatever mark it has."""
    return format_html(
        '<button id="{}" class="tick {}" type="submit" form="facets" role="checkbox" aria-checked="{}" '
        'name="{}" value="{}.{}={}">{}<span class="label">{}</span> <span class="tally">{}</span></button>',
        row.id,
        row.mark,
        "true" if row.mark == "wanted" else "false",
        "remove" if row.mark else "add",
        "not" if row.mark == "excluded" else "is",
        row.key,
        row.value,
        swatch(row.swatch),
        capfirst(row.label),
        f"{row.count:,}",
    )


def _exclude(row: Row) -> str:
    return format_html(
        '<button id="{id}-not" class="exclude" type="submit" form="facets" aria-pressed="{pressed}" '
        'name="{name}" value="not.{key}={value}" title="Exclude" aria-label="Exclude {label}">'
        "{icon}</button>",
        id=row.id,
        pressed="true" if row.mark == "excluded" else "false",
        name="remove" if row.mark == "excluded" else "add",
        key=row.key,
        value=row.value,
        label=f"{key_name(row.key)} {row.label}" if "_" in row.key else row.label,  # as its chip has it
        icon=icon("ban"),
    )


@register.simple_tag
def facet_rows(rows: Sequence[Row]) -> str:
    items = ((row.depth, tick(row), _exclude(row)) for row in rows)
    return format_html_join("\n", '<li class="row depth-{}">{}{}</li>', items)

"""A form field's stored value as a browser would send it back, whatever its widget."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict


def _widget(field: forms.Field) -> Any:
    """Admin wraps the widgets of related rows."""
    return getattr(field.widget, "widget", field.widget)


def entries(bound: forms.BoundField) -> dict[str, list[str]]:
    """What its inputs send when they show the stored value."""
    return _entries(_widget(bound.field), bound.html_name, bound.field.prepare_value(bound.initial))


def _entries(widget: Any, name: str, value: Any) -> dict[str, list[str]]:
    if isinstance(widget, forms.FileInput):
        return {}
    if isinstance(widget, forms.CheckboxInput):
        return {name: ["on"] if widget.check_test(value) else []}
    if hasattr(widget, "decompress"):  # several inputs, such as a date and a time
        values = value if isinstance(value, list | tuple) else widget.decompress(value)
        parts = zip(widget.widgets, widget.widgets_names, values, strict=False)
        return {k: v for part, suffix, own in parts for k, v in _entries(part, name + suffix, own).items()}
    text = widget.format_value(value)
    return {name: text if isinstance(text, list) else [text or ""]}


def comparable(bound: forms.BoundField) -> object:
    """JSON that equals `sent_value` where the inputs were left as they were. For a file, its name."""
    if isinstance(bound.field, forms.FileField):
        return str(bound.initial or "")
    return sent_value(bound.field, MultiValueDict(entries(bound)), bound.html_name)


def sent_value(field: forms.Field, data: "QueryDict | MultiValueDict[str, str]", name: str) -> object:
    widget = _widget(field)
    value = widget.value_from_datadict(data, MultiValueDict(), name)
    if isinstance(value, list):
        parts = [str(part or "") for part in value]
        return parts if isinstance(widget, forms.MultiWidget) else sorted(parts)
    if isinstance(value, bool):
        return value
    # A browser has line ends of its own, and drops them from an input of one line.
    return re.sub(r"\r\n?|\n", "\n" if isinstance(widget, forms.Textarea) else "", str(value or "")).strip()


def in_words(bound: forms.BoundField) -> str:
    """The stored value, for a message."""
    field, value = bound.field, comparable(bound)
    parts = [str(part) for part in (value if isinstance(value, list) else [value]) if part != ""]
    if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
        parts = list(map(str, field.queryset.filter(pk__in=parts)))
    elif isinstance(field, forms.ChoiceField):
        labels = {str(key): str(label) for key, label in field.widget.choices}
        parts = [labels.get(part, part) for part in parts]
    return f"“{', '.join(parts)}”" if parts else "empty"

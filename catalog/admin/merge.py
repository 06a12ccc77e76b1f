"""Merges what a person changed on a page with what has been stored since the page was opened.

It rewrites the request's data before any form reads it, so validation sees just what would be stored.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.formsets import DELETION_FIELD_NAME, INITIAL_FORM_COUNT, TOTAL_FORM_COUNT
from django.forms.models import InlineForeignKeyField
from django.http import HttpRequest, QueryDict
from django.utils.datastructures import MultiValueDict

from catalog.admin.values import comparable, entries, in_words, sent_value

Values = dict[str, Any]
"""By field, in the form of `values.comparable`."""
Form = forms.ModelForm[Any]
FormSet = forms.BaseInlineFormSet[Any, Any, Any]

CONFLICT = "conflict"
"""The code of an error that finds no fault with what was entered."""
_CHANGED = "This was changed to {} while your page was open. Save again to replace that with yours."
_KEPT = "Not deleted, since it was changed while your page was open. Delete it again if you still want to."
_GONE = "This row was deleted while your page was open. Save again to add it back, or remove it."


def _editable(form: Form) -> Iterator[forms.BoundField]:
    own = (form.instance._meta.pk.name, DELETION_FIELD_NAME)
    for bound in form:
        if not (bound.name in own or bound.field.disabled or isinstance(bound.field, InlineForeignKeyField)):
            yield bound


def stored_values(form: Form) -> Values:
    return {bound.name: comparable(bound) for bound in _editable(form)}


class Merge:
    """Give it unbound forms of what is stored now, each with the values that the page showed."""

    def __init__(self, request: HttpRequest) -> None:
        self.data: QueryDict = request.POST.copy()
        self.files = request.FILES
        self.untouched: defaultdict[str | None, set[str]] = defaultdict(set)
        self.conflicts: defaultdict[str | None, dict[str | None, str]] = defaultdict(dict)
        """By a form's prefix, then by field. None is the form as a whole."""

    def add_form(self, stored: Form, shown: Values) -> None:
        """A field that was left as shown takes the stored value. One that both changed is a conflict."""
        touched = self._touched(stored, stored.prefix, shown)
        for bound in _editable(stored):
            if bound.name not in touched:
                self.untouched[stored.prefix].add(bound.name)
                for key, texts in entries(bound).items():
                    self.data.setlist(key, texts)
            elif comparable(bound) != shown[bound.name] and self._differs(bound):
                self.conflicts[stored.prefix][bound.name] = _CHANGED.format(in_words(bound))

    def add_rows(self, stored: FormSet, shown: Mapping[str, Values], known_by: Sequence[str]) -> None:
        """The data gets the rows that are stored now, and after them the person's new ones.

        `shown` is by primary key. A row that was stored anew under another key is found by `known_by`.
        """
        blank = stored.empty_form
        id_name = blank.instance._meta.pk.name
        sent = type(stored)(data=self.data, instance=stored.instance, prefix=stored.prefix)
        places = [sent.add_prefix(str(index)) for index in range(sent.total_form_count())]
        old, new = places[: sent.initial_form_count()], places[sent.initial_form_count() :]
        ids = {place: str(self.data.get(f"{place}-{id_name}")) for place in old}
        was = {place: shown.get(pk, {}) for place, pk in ids.items()}
        rows = _paired(stored.initial_forms, ids, was, known_by)
        gone = [
            place
            for place in old
            if place not in rows and not self._deleted(place) and self._touched(blank, place, was[place])
        ]
        first = stored.initial_form_count()
        added = {place: stored.add_prefix(str(index)) for index, place in enumerate(gone + new, first)}
        self._renumber(str(stored.prefix), {place: str(row.prefix) for place, row in rows.items()} | added)
        self.data[stored.add_prefix(INITIAL_FORM_COUNT)] = str(first)
        self.data[stored.add_prefix(TOTAL_FORM_COUNT)] = str(first + len(added))
        for place in gone:
            self.data.pop(f"{added[place]}-{id_name}", None)
            self.conflicts[added[place]][None] = _GONE
        before = {row.prefix: was[place] for place, row in rows.items()}
        for row in stored.initial_forms:
            self.data[row.add_prefix(id_name)] = str(row.instance.pk)
            self._add_row(row, before.get(row.prefix, {}))

    def _add_row(self, row: Form, shown: Values) -> None:
        self.add_form(row, shown)
        if self._deleted(row.prefix) and any(shown.get(n, v) != v for n, v in stored_values(row).items()):
            del self.data[row.add_prefix(DELETION_FIELD_NAME)]
            self.conflicts[row.prefix][None] = _KEPT

    def _deleted(self, prefix: str | None) -> bool:
        return bool(self.data.get(f"{prefix}-{DELETION_FIELD_NAME}"))

    def _touched(self, form: Form, prefix: str | None, shown: Values) -> set[str]:
        names = {name: f"{prefix}-{name}" if prefix else name for name in shown if name in form.fields}
        return {name for name, key in names.items() if self._edited(form.fields[name], key, shown[name])}

    def _edited(self, field: forms.Field, key: str, shown: object) -> bool:
        if isinstance(field, forms.FileField):
            return key in self.files or f"{key}-clear" in self.data
        return sent_value(field, self.data, key) != shown

    def _differs(self, bound: forms.BoundField) -> bool:
        sent = bound.field.widget.value_from_datadict(self.data, self.files, bound.html_name)
        return bound.field.has_changed(bound.initial, sent)

    def _renumber(self, prefix: str, moves: Mapping[str, str]) -> None:
        """Rows that `moves` does not name are dropped."""
        pattern = re.compile(rf"(initial-|)({re.escape(prefix)}-\d+)(-.+)")
        sources: tuple[MultiValueDict[str, Any], ...] = (self.data, self.files)
        for source in sources:
            taken = [(found, source.pop(key)) for key in list(source) if (found := pattern.fullmatch(key))]
            for found, values in taken:
                if found[2] in moves:
                    source.setlist(found[1] + moves[found[2]] + found[3], list(values))

    def applied_to(self, base: type[Form]) -> type[Form]:
        """A form class for the merged data. It reports conflicts, and leaves untouched fields as stored."""
        return type(base.__name__, (_MergedForm, base), {"merge": self})


def _paired(
    stored: Collection[Form], ids: Mapping[str, str], shown: Mapping[str, Values], known_by: Sequence[str]
) -> dict[str, Form]:
    """The stored row for each place on the page that still has one."""
    free = {str(row.instance.pk): row for row in stored}
    rows = {place: free.pop(pk) for place, pk in ids.items() if pk in free}
    anew = {repr([comparable(row[name]) for name in known_by]): row for row in free.values() if known_by}
    for place in ids:
        if place not in rows and (row := anew.pop(repr([shown[place].get(name) for name in known_by]), None)):
            rows[place] = row
    return rows


class _MergedForm(Form):
    merge: Merge

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.prefix and self.instance.pk and self.add_prefix(DELETION_FIELD_NAME) not in self.data:
            self.empty_permitted = True  # so a fault in a row that nobody touched holds up no other change

    @cached_property
    def changed_data(self) -> list[str]:
        return [name for name in super().changed_data if name not in self.merge.untouched[self.prefix]]

    def clean(self) -> dict[str, Any] | None:
        """A field's round trip would trim its text, or drop a time's microseconds."""
        for field in self.instance._meta.concrete_fields:
            if field.name in self.merge.untouched[self.prefix] and field.name in self.cleaned_data:
                stored = getattr(self.instance, field.attname)
                if not field.is_relation and self.initial.get(field.name) == stored:
                    self.cleaned_data[field.name] = stored
        return super().clean()

    def full_clean(self) -> None:
        super().full_clean()
        for name, message in self.merge.conflicts[self.prefix].items():
            self.add_error(name, ValidationError(message, code=CONFLICT))

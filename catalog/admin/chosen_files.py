"""A browser empties a file input when its form comes back with an error, so the store holds the file."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.core.files.storage import storages
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.http import HttpRequest
from django.utils import timezone
from unfold.widgets import UnfoldAdminFileFieldWidget

from catalog import storage
from catalog.admin.merge import CONFLICT

FOLDER = "forms"
KEPT_FOR = timedelta(days=1)
_KEPT, _CLEAR = "-kept", "-clear"
_TICKET = re.compile(r"([0-9a-f]{64})/([\w\W]+\.\w+)")
"""The digest of a file's content, and the name that it came with."""


class _Choice(NamedTuple):
    suffix: str
    value: str
    label: str


class _ChosenFileWidget(UnfoldAdminFileFieldWidget):  # type: ignore[misc]
    """A file input, and below it what was chosen earlier as a ticked box."""

    template_name = "admin/catalog/chosen_file.html"

    def __init__(self, choice: _Choice) -> None:
        super().__init__()
        self.choice = choice
        self.is_required = True  # hides Unfold's own "Clear", which forgets that it was ticked

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return {**super().get_context(name, value, attrs), "choice": self.choice}


def keep(request: HttpRequest, bound_forms: Iterable[forms.BaseForm]) -> None:
    """Have these forms send their files again, except those that are at fault themselves."""
    for bound in (one for form in bound_forms for one in form if isinstance(one.field, forms.FileField)):
        if any(error.code != CONFLICT for error in bound.errors.as_data()):
            continue
        chosen = bound.data
        if chosen is False:
            bound.field.widget = _ChosenFileWidget(_Choice(_CLEAR, "on", "Clear"))
        elif isinstance(chosen, UploadedFile):
            try:
                choice = _Choice(_KEPT, f"{_store(chosen)}/{chosen.name}", f"Upload {chosen.name}")
            except OSError as error:
                messages.error(
                    request, f"Choose {chosen.name} again. It could not be kept: {error.strerror}."
                )
            else:
                bound.field.widget = _ChosenFileWidget(choice)


def _store(file: UploadedFile[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    storage.put(storages["uploads"], f"{FOLDER}/{digest.hexdigest()}", file)
    return digest.hexdigest()


def restore(request: HttpRequest) -> None:
    """Put the kept files among the request's. A lost one comes as an empty file, which stops the save."""
    for key in request.POST:
        field, ticket = key.removesuffix(_KEPT), _TICKET.fullmatch(str(request.POST[key]))
        if field == key or not ticket or field in request.FILES:
            continue
        digest, name = ticket.groups()
        try:
            with storage.as_os_errors(), storages["uploads"].open(f"{FOLDER}/{digest}") as kept:
                content = kept.read()
        except OSError:
            content = b""
            messages.error(request, f"Choose {name} again. The store no longer has it.")
        request.FILES[field] = SimpleUploadedFile(name, content)


def expire() -> None:
    private, limit = storages["uploads"], timezone.now() - KEPT_FOR
    for name in storage.names(private, FOLDER):
        with suppress(FileNotFoundError), storage.as_os_errors():
            if storage.modified(name, private) < limit:
                private.delete(name)

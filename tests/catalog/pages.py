"""Admin's forms, sent back as a browser would send them."""

import io
from html.parser import HTMLParser

from django.contrib.auth.models import Permission, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from PIL import Image

_UNSENT = ("file", "submit", "checkbox", "radio")


def url(row, page="change"):
    return reverse(
        f"admin:{row._meta.app_label}_{row._meta.model_name}_{page}", args=[row.pk] if row.pk else []
    )


def staff(*permissions):
    user = User.objects.create(username=f"clerk{User.objects.count()}", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client = Client()
    client.force_login(user)
    return client


def picture(name="vase.png", kind="PNG"):
    content = io.BytesIO()
    Image.effect_noise((64, 64), 50).convert("RGB").save(content, kind)
    return SimpleUploadedFile(name, content.getvalue())


class Page:
    """A row's page, open in a tab. `data` is what its inputs would send."""

    def __init__(self, client, row):
        self.client, self.address = client, url(row, "change" if row.pk else "add")
        self._show(client.get(self.address))

    def _show(self, answer):
        self.text = answer.text
        self.data = _Inputs(self.text).data

    def save(self, changes=None):
        """Gives the errors, and then holds the page that came back. A change to None unticks a box."""
        data = {name: value for name, value in (self.data | (changes or {})).items() if value is not None}
        answer = self.client.post(self.address, data)
        if answer.status_code == 302:
            return ""
        self._show(answer)
        return str(answer.context["errors"])


class _Inputs(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.data, self.select, self.area = {}, None, None
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "select":
            self.select = name
        elif tag == "option" and "selected" in given:
            self.data.setdefault(self.select, []).append(given["value"])
        elif tag == "textarea":
            self.area, self.data[name] = name, ""
        elif tag == "input" and name and (kind not in _UNSENT or "checked" in given):
            self.data[name] = given.get("value", "on" if kind == "checkbox" else "")

    def handle_data(self, text):
        if self.area:
            self.data[self.area] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.area = None

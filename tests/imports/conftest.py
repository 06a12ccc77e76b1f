import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from shop.models import CatalogImport
from shop.tasks import run_import


class Wizard:
    """A merchant at the pages of one import. The test says when the worker runs."""

    def __init__(self, client, committing):
        self.client, self.committing = client, committing

    def upload(self, text, name="lamps.csv"):
        with self.committing(execute=True):
            file = SimpleUploadedFile(name, text.encode())
            return self.client.post(reverse("admin:shop_catalogimport_add"), {"file": file})

    @property
    def job(self):
        return CatalogImport.objects.first()

    @property
    def address(self):
        return reverse("admin:shop_catalogimport_change", args=[self.job.pk])

    def work(self):
        with self.committing(execute=True):
            run_import(self.job.pk)
        return self.page()

    def page(self):
        return self.client.get(self.address).text

    def press(self, button, roles=None, **more):
        chosen = {column["heading"]: column["role"] for column in self.job.columns} | (roles or {})
        fields = {f"column_{index}": role for index, role in enumerate(chosen.values())}
        with self.committing(execute=True):
            return self.client.post(self.address, fields | {button: ""} | more)

    def preview(self, text, name="lamps.csv"):
        self.upload(text, name)
        return self.work()


@pytest.fixture
def wizard(client, django_user_model, django_capture_on_commit_callbacks, settings, tmp_path):
    private = settings.STORAGES["uploads"]
    options = private["OPTIONS"] | {"location": tmp_path / "uploads"}
    settings.STORAGES = settings.STORAGES | {"uploads": private | {"OPTIONS": options}}
    client.force_login(django_user_model.objects.create(username="ada", is_staff=True, is_superuser=True))
    return Wizard(client, django_capture_on_commit_callbacks)

"""The variables that say where uploads are."""

import json
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from shop.site import storage_choice
from tests.harness import buckets


@pytest.fixture
def settings_with(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(
                f"FLOORWALKER_{name}", json.dumps(value) if isinstance(value, dict) else str(value)
            )
        return runpy.run_module("shop.site.settings.files")

    return read


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


@pytest.mark.parametrize("variable", ["DATA_DIR", "FILES_DIR"])
def test_one_folder_holds_both_kinds(settings_with, variable, tmp_path):
    read = settings_with(**{variable: tmp_path})
    assert read["MEDIA_ROOT"] == tmp_path / "media"
    assert read["STORAGES"]["uploads"]["OPTIONS"]["location"] == tmp_path / "uploads"


def test_a_relative_folder_is_refused(settings_with):
    with pytest.raises(ImproperlyConfigured, match="FLOORWALKER_FILES_DIR must be an absolute path"):
        settings_with(FILES_DIR="shared")


def test_any_backend_gets_its_options(settings_with):
    read = settings_with(MEDIA_STORAGE=buckets.entry("a"), UPLOADS_STORAGE=buckets.entry("b"))["STORAGES"]
    assert (read["default"], read["uploads"]) == (buckets.entry("a"), buckets.entry("b"))


def test_a_bucket_does_not_overwrite_a_namesake(settings_with, monkeypatch, tmp_path):
    (tmp_path / "storages.py").touch()  # as if the extra were installed
    monkeypatch.syspath_prepend(tmp_path)
    read = settings_with(MEDIA_STORAGE={"BACKEND": "storages.backends.s3.S3Storage"})
    assert read["STORAGES"]["default"]["OPTIONS"]["file_overwrite"] is False


@pytest.mark.parametrize(("public", "private"), [("shop", "shop/"), ("", "uploads"), ("a/media", "a")])
def test_private_files_may_not_lie_among_the_pictures(settings_with, public, private):
    with pytest.raises(ImproperlyConfigured, match="overlap"):
        settings_with(MEDIA_STORAGE=buckets.entry(public), UPLOADS_STORAGE=buckets.entry(private))


def test_a_folder_of_another_class_may_not_default_to_the_pictures(settings_with):
    with pytest.raises(ImproperlyConfigured, match="overlap"):
        settings_with(UPLOADS_STORAGE={"BACKEND": "django.core.files.storage.filesystem.FileSystemStorage"})


def test_pictures_may_not_be_served_from_the_folder_of_the_private_files(settings_with, tmp_path):
    whole = {"BACKEND": storage_choice.FOLDER, "OPTIONS": {"location": str(tmp_path)}}
    with pytest.raises(ImproperlyConfigured, match="overlap"):
        settings_with(FILES_DIR=tmp_path, MEDIA_STORAGE=whole)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("s3://key:hunter2@bucket", "must be JSON like"),
        ({"BACKEND": "django.Storage", "options": {"secret_key": "hunter2"}}, "must be JSON like"),
        ({"BACKEND": "django.Storage", "OPTIONS": "hunter2"}, "must be JSON like"),
        ({"BACKEND": "absent.Storage", "OPTIONS": {"secret_key": "hunter2"}}, 'needs the package "absent"'),
    ],
)
def test_a_bad_value_is_named_and_its_key_is_not(settings_with, value, cause):
    with pytest.raises(ImproperlyConfigured, match=f"FLOORWALKER_MEDIA_STORAGE {cause}") as refusal:
        settings_with(MEDIA_STORAGE=value)
    assert "hunter2" not in str(refusal.value)
